"""A nested product, as JSON and XML hold it, as flat records: one for each of its variants."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from engine.ingest import limits
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.table.from_records import table_from_records
from engine.ingest.table.table import Table
from engine.ingest.words.vocabulary import squashed

Node = str | bool | None | list["Node"] | dict[str, "Node"]

BYTES_TO_A_FIELD = 32

_VARIANTS = {"variants", "variant", "variations", "variation", "skus", "combinations", "offers"}
# What these hold is meant for shoppers, and their own names add nothing.
_SPECIFICATIONS = {
    *("specs", "spec", "specifications", "specification", "attributes", "attribute"),
    *("options", "option", "selectedoptions", "param", "params", "parameters", "properties"),
    *("property", "characteristics", "productdetail", "additionalproperty", "dimensions"),
}
_WRAPPERS = {"fields", "node", "edges", "nodes", "data", "product"}
_NAMES = ("name", "key", "attribute_name", "param_name", "label")
_VALUES = ("value", "values", "val", "attribute_value", "option", "options")
_ITSELF = ("value", "amount", "src", "href", "url", "name")
_OF_THE_PRODUCT = {"id", "title", "name", "handle"}


@dataclass
class _Flat:
    fields: dict[str, str] = field(default_factory=dict)
    declared: set[str] = field(default_factory=set)

    def add(self, name: str, node: Node, depth: int = 0, declared: bool = False) -> None:
        if isinstance(node, str | bool):
            self._put(name, node if isinstance(node, str) else str(node).lower(), declared)
            return
        limits.check_depth(depth)
        if isinstance(node, list):
            for item in node:
                self.add(name, item, depth + 1, declared)
        elif node:
            self._add_object(name, node, depth + 1, declared)

    def _add_object(self, name: str, node: Mapping[str, Node], depth: int, declared: bool) -> None:
        lower = {key.lower(): inner for key, inner in node.items()}
        specifies = squashed(name) in _SPECIFICATIONS
        prefix = "" if specifies or not name or squashed(name) in _WRAPPERS else f"{name}."
        label = next((lower[key] for key in _NAMES if key in lower), None)
        value = next((lower[key] for key in _VALUES if key in lower), None)
        unit = lower.get("unit")
        if isinstance(value, str) and value and isinstance(unit, str) and unit:
            value = f"{value} {unit}"
        if name and isinstance(label, str) and value is not None:
            if lower.get("visible") not in (False, "false", "0"):
                self.add(prefix + label, value, depth, specifies)
            return
        itself = next((key for key in _ITSELF if prefix and key in lower), None)
        for key, inner in node.items():
            if key.lower() == itself:
                self.add(name, value if itself == "value" else inner, depth, declared)
            else:
                self.add(prefix + key, inner, depth, declared or specifies)

    def _put(self, name: str, text: str, declared: bool) -> None:
        if declared and name.lower() in {*_OF_THE_PRODUCT, "price"}:
            # An option called "Title" is not the product's title.
            return
        earlier = self.fields.get(name)
        if not earlier:
            self.fields[name] = text
        elif text and text != earlier and len(earlier) < limits.LONGEST_CELL // 100:
            self.fields[name] = f"{earlier} | {text}"
        if declared:
            self.declared.add(name)


def table_from_products(products: Iterable[Mapping[str, Node]], format: str) -> Table:
    declared: set[str] = set()

    def records() -> Iterator[tuple[int, dict[str, str]]]:
        for number, product in enumerate(products, 1):
            for flat in _variants(product):
                declared.update(flat.declared)
                yield number, flat.fields

    table = table_from_records(records())
    hints = CatalogSettings(decimal=".")
    return replace(table, format=format, hints=hints, declared=frozenset(declared))


def _variants(product: Mapping[str, Node]) -> Iterator[_Flat]:
    whole, variants = _Flat(), []
    for key, node in product.items():
        if not isinstance(node, str) and (found := _listed_variants(key, node)):
            variants += found
        else:
            whole.add(key, node)
    if not variants:
        yield whole
    # Each variant takes a copy of every field.
    limits.check_unpacked(len(variants) * len(whole.fields) * BYTES_TO_A_FIELD, 0)
    option_names = _option_names(product)
    for variant in variants:
        flat = _Flat(declared=set(whole.declared))
        for key, node in variant.items():
            if not (key.lower() in _OF_THE_PRODUCT and key in whole.fields):
                flat.add(option_names.get(key, key), node, declared=key in option_names)
        own = {name: text for name, text in flat.fields.items() if text}
        yield replace(flat, fields=whole.fields | own)


def _listed_variants(key: str, node: Node) -> list[dict[str, Node]]:
    if key.lower() not in _VARIANTS:
        return []
    if isinstance(node, dict) and len(node) == 1:
        ((inner_key, inner),) = node.items()
        node = inner if inner_key.lower() in {*_VARIANTS, "offer", *_WRAPPERS} else node
    return objects_in(node)


def objects_in(node: Node) -> list[dict[str, Node]]:
    return [item for item in (node if isinstance(node, list) else [node]) if isinstance(item, dict)]


def _option_names(product: Mapping[str, Node]) -> dict[str, str]:
    """Maps "option1" and so on to their names, which Shopify gives once for the whole product."""
    options = product.get("options")
    listed = options if isinstance(options, list) else []
    names = [option.get("name") if isinstance(option, dict) else option for option in listed]
    return {f"option{n}": name for n, name in enumerate(names, 1) if isinstance(name, str)}
