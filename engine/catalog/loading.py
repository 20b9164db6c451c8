"""A shop's file and its settings, read into a catalog."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import chardet
import numpy as np

from engine.catalog.arrays import Indices
from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog, Shop
from engine.catalog.errors import CatalogError, suggestion
from engine.catalog.kinds import Category, Cyclic, Flag, Kind, Number, Ordinal, Tags
from engine.catalog.needs import needs_of
from engine.catalog.products import Products
from engine.catalog.settings import AttributeSettings, CatalogSettings, parse_settings


@dataclass(frozen=True)
class Reading:
    catalog: Catalog


def load(data: bytes, name: str, settings: CatalogSettings | None = None) -> Reading:
    settings = settings or CatalogSettings()
    encoding = settings.encoding or chardet.detect(data, max_bytes=len(data))["encoding"]
    lines = io.StringIO(data.decode(encoding or "utf-8"), newline="")
    rows = [[cell.strip() for cell in row] for row in csv.reader(lines) if row]
    if len(rows) < 2:
        raise CatalogError(f"{name} has no products.")
    columns = dict(zip(rows[0], zip(*rows[1:], strict=False), strict=False))

    def column(header: str | None) -> Sequence[str]:
        if header and header not in columns:
            raise CatalogError(f'{name} has no column "{header}". {suggestion(header, columns)}')
        return columns[header] if header else ()

    price = settings.price or next(
        (header for header in columns if header.lower() == "price"), None
    )
    listed = dict(settings.attributes or {header: AttributeSettings() for header in columns})
    if price:
        listed.setdefault(price, AttributeSettings(ask=False))
    attributes = {}
    for header, entry in listed.items():
        kind, codes = _kind(column(header), entry)
        attributes[header] = Attribute(
            header, kind, codes, entry.weight, entry.must, entry.ask, entry.better,
            entry.unit or {}, entry.label or {}, entry.question, entry.values,
            entry.also_called, entry.synonyms, entry.more, entry.less,
        )  # fmt: skip
    ids, of_row = _coded(column(settings.id) or [str(row) for row in range(1, len(rows))])
    titles = [" ".join(parts) for parts in zip(*map(column, settings.title or ()), strict=True)]
    texts = map(column, (settings.link, settings.picture, settings.description))
    shop = Shop(
        settings.name,
        {
            language: {str(k): v for k, v in forms.items()}
            for language, forms in settings.noun.items()
        },
        settings.language or "en",
        settings.currency,
        settings.shortlist,
    )
    products, needs = Products(ids, of_row, titles, *texts), needs_of(settings, attributes)
    return Reading(Catalog(products, attributes, shop, price, needs=needs))


def load_path(path: Path) -> Reading:
    if path.suffix.lower() != ".toml":
        return load(path.read_bytes(), path.name)
    settings = parse_settings(path.read_text(encoding="utf-8"))
    source = path.parent / (settings.source or "")
    return load(source.read_bytes(), source.name, settings)


def _coded(cells: Sequence[str], order: Sequence[str] | None = None) -> tuple[list[str], Indices]:
    names = list(order or dict.fromkeys(filter(None, cells)))
    code_of = {name: code for code, name in enumerate(names)}
    return names, np.array([code_of.get(cell, -1) for cell in cells], np.int32)


def _kind(cells: Sequence[str], entry: AttributeSettings) -> tuple[Kind, Indices]:
    numeric = all(cell.replace(".", "", 1).isdigit() for cell in cells if cell)
    match entry.kind or ("ordinal" if entry.order else "number" if numeric else "category"):
        case "number":
            amounts = np.array([float(cell or "nan") for cell in cells])
            return Number.of(amounts, entry.scale or "linear")
        case "flag":
            answers = {"yes": 1, "true": 1, "1": 1, "no": 0, "false": 0, "0": 0}
            return Flag(), np.array([answers.get(cell.lower(), -1) for cell in cells], np.int32)
        case "tags":
            lists = [",".join(sorted({tag.strip() for tag in cell.split(",")})) for cell in cells]
            names, codes = _coded(lists)
            return Tags([tuple(name.split(",")) for name in names]), codes
        case "category":
            names, codes = _coded(cells)
            return Category(names, entry.group_paths), codes
        case ordered:
            names, codes = _coded(cells, entry.order)
            return (Ordinal if ordered == "ordinal" else Cyclic)(names), codes
