"""A column of text as an attribute's kind and codes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.catalog.arrays import Indices, Scores
from engine.catalog.attribute import ANY_LANGUAGE, EMPTY
from engine.catalog.errors import CatalogError
from engine.catalog.kinds import Category, Cyclic, Flag, Kind, Number, Ordinal
from engine.catalog.kinds.number import LARGEST_AMOUNT, Scale
from engine.ingest.catalog_toml import AttributeSettings, KindName
from engine.ingest.cells.blanks import spelling_key, with_one_spelling, without_blanks
from engine.ingest.cells.lists import is_listing, read_tags
from engine.ingest.cells.marks import Marks
from engine.ingest.cells.numbers import written
from engine.ingest.cells.orders import cycle_order, is_clothing_size, scale_order, size_order
from engine.ingest.cells.prose import unescaped
from engine.ingest.cells.quantities import is_quantity, read_quantities
from engine.ingest.cells.states import is_no, is_yes
from engine.ingest.cells.units import unit_named
from engine.ingest.inference.topics import TOPICS, topic_of
from engine.ingest.limits import LONGEST_QUOTE
from engine.ingest.table.column import Column

# A linear scale needs its median well away from both ends.
LEAST_CENTRED = 0.25
MOST_MEGAPIXELS = 250

_SHARE = re.compile(r"[-–:(]? ?\d{1,3}(?:[.,]\d)? ?%\)? ?[-–/]?")
_NEVER_BITS = ("capacity", "party", "rating", "weight", "dimension", "size", "warranty")
_NEVER_LISTS = ("brand", "vendor", "model", "size", "processor", "graphics")


@dataclass(frozen=True)
class Measured:
    """A column is read as a kind and codes. `entry` says how, and `unread` cells are not stated."""

    kind: Kind
    codes: Indices
    entry: AttributeSettings
    unread: Sequence[str] = ()

    def updated(self, **settings: object) -> "Measured":
        return replace(self, entry=self.entry.model_copy(update=settings))


def measured(column: Column, entry: AttributeSettings, marks: Marks) -> Measured:
    column = without_blanks(column, entry.unknown or ())
    name = entry.kind or _implied(entry) or _kind_of(column)
    if entry.better and name in ("category", "cyclic", "tags"):
        raise CatalogError(
            f'"{column.name}" has better = "{entry.better}", but its values have no order. '
            'List them from least to most, as in order = ["Low", "High"].'
        )
    entry = entry.model_copy(update={"kind": name})
    if name == "number":
        return _numbers(column, entry, marks)
    if name == "flag":
        return _coded(Flag(), column, list(map(_answer, column.texts)), entry)
    column = column.mapped(unescaped)
    if name == "tags":
        if _is_a_blend(column):
            column = column.mapped(lambda text: _SHARE.sub(",", text))
        return Measured(*read_tags(column, slash=_has_slashes(column)), entry)
    column = with_one_spelling(column)
    if name == "category":
        spelled = {spelling_key(text): text for text in column.texts if entry.groups}
        groups = {spelled.get(spelling_key(v), v): path for v, path in entry.group_paths.items()}
        return Measured(Category(column.texts, groups), column.codes, entry)
    order = entry.order or _order(column, name)
    places = {spelling_key(value): place for place, value in enumerate(order)}
    codes = [places.get(spelling_key(text), EMPTY) for text in column.texts]
    return _coded(Ordinal(order) if name == "ordinal" else Cyclic(order), column, codes, entry)


def _coded(kind: Kind, column: Column, codes: list[int], entry: AttributeSettings) -> Measured:
    unread = [text for text, code in zip(column.texts, codes, strict=True) if code == EMPTY]
    return Measured(kind, column.coded(codes), entry, unread)


def of_amounts(amounts: Scores, entry: AttributeSettings) -> Measured:
    scale = entry.scale or _scale(amounts[~np.isnan(amounts)])
    return Measured(*Number.of(amounts, scale), entry).updated(kind="number", scale=scale)


def _implied(entry: AttributeSettings) -> KindName | None:
    if entry.order or entry.groups:
        return "ordinal" if entry.order else "category"
    return "number" if entry.scale or entry.unit or entry.decimal else None


def _kind_of(column: Column) -> KindName:
    topic = topic_of(column.name)
    if not column.texts:
        return "category"
    is_a_measure = topic in _NEVER_BITS and all(text[0].isdigit() for text in column.texts)
    if all(_answer(text) != EMPTY for text in column.texts) and not is_a_measure:
        return "flag"
    if topic == "size" and column.share(is_clothing_size) > 0.3:
        return "ordinal"
    if TOPICS[topic].is_measure and is_quantity(column):
        return "number"
    if topic == "size" and column.share(lambda text: text[0].isdigit()) > 0.5:
        return "ordinal"
    if len(column.texts) < 100:
        values = with_one_spelling(column).texts
        if cycle_order(values):
            return "cyclic"
        if scale_order(values):
            return "ordinal"
    is_list = topic not in _NEVER_LISTS and is_listing(column, slash=_has_slashes(column))
    is_list |= _is_a_blend(column)
    has_bars = column.share(lambda text: " | " in text) > 0.1
    is_named_a_list = topic in ("tags", "feature") and column.share(lambda t: "," in t) > 0.3
    return "tags" if is_list or has_bars or is_named_a_list else "category"


def _is_a_blend(column: Column) -> bool:
    """Tells whether cells are like "65% cotton, 35% linen", of which shoppers name one part."""
    return topic_of(column.name) == "material" and column.share(_SHARE.search) > 0.5


def _has_slashes(column: Column) -> bool:
    return topic_of(column.name) == "colour"


def _answer(text: str) -> int:
    if is_yes(text):
        return 1
    return 0 if is_no(text) else EMPTY


def _order(column: Column, kind: KindName) -> list[str]:
    values = column.texts
    known = cycle_order(values) if kind == "cyclic" else scale_order(values)
    return size_order(values) if known is None or topic_of(column.name) == "size" else known


def _numbers(column: Column, entry: AttributeSettings, marks: Marks) -> Measured:
    header, topic = column.header, topic_of(column.name)
    named = unit_named(column.name) if topic != "year" else None
    wanted = next(filter(None, map(unit_named, (entry.unit or {}).values())), None)
    header_unit = header.unit or (named.symbol if named else None)
    read = read_quantities(column, marks, entry.decimal, header_unit, wanted)
    amounts = np.where(abs(read.amounts) < LARGEST_AMOUNT, read.amounts, np.nan)
    if read.unread and np.isnan(amounts).all():
        example = read.unread[0][:LONGEST_QUOTE]
        raise CatalogError(
            f'The column "{column.name}" should hold numbers, but has "{example}". '
            'Correct it, or set kind = "category" for it in catalog.toml.'
        )
    if entry.unknown is None and TOPICS[topic].never_zero:
        amounts[amounts == 0] = np.nan
    for number in filter(None, map(written, entry.unknown or ())):
        amounts[amounts == number.value(".")] = np.nan
    found = replace(of_amounts(amounts, entry), unread=read.unread)
    in_megapixels = header.has("megapixels") and not (amounts > MOST_MEGAPIXELS).any()
    unit = read.unit or ("MP" if in_megapixels else None)
    return found.updated(unit={ANY_LANGUAGE: unit}) if unit and entry.unit is None else found


def _scale(amounts: Scores) -> Scale:
    if len(amounts) < 3 or amounts.min() == amounts.max():
        return "linear"
    middle = (np.median(amounts) - amounts.min()) / (amounts.max() - amounts.min())
    return "linear" if LEAST_CENTRED <= middle <= 1 - LEAST_CENTRED else "rank"
