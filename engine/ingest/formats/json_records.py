"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.cells.numbers import Exact
from engine.ingest.formats.nested import Node, objects_in, table_from_products
from engine.ingest.formats.text import EncodedText
from engine.ingest.table.from_rows import table_from_rows
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of

_START = re.compile(r'\{\s*["\'}/]|\[\s*[\[{\]/]|(?://|/\*)[^{\[]*[{\[]')
_BETWEEN = re.compile(r"[\s,\ufeff\x1a\x1e]*")
_DECODER = json.JSONDecoder(
    parse_float=Exact, parse_int=str, parse_constant=lambda _: None, strict=False
)
DEEPEST_LIST = 5


def is_json(start: str) -> bool:
    return bool(_START.match(start))


def read_json(text: EncodedText) -> Table:
    documents = _documents("".join(text.pieces()))
    first, second = next(documents), next(documents, None)
    if second is not None:
        return table_from_products(_objects(chain([first, second], documents)), "JSON Lines")
    # A lone object may be one product, or a server's {"error": ...}.
    is_named = isinstance(first, dict) and any(header_of(key).means("title") for key in first)
    products = max(_lists(first, 0), key=_likelihood, default=[first] if is_named else [])
    if products and all(isinstance(row, list) for row in products):
        rows = ([_cell(cell) for cell in row] for row in products if isinstance(row, list))
        return replace(table_from_rows(rows), format="JSON")
    return table_from_products(_objects(products), "JSON")


def _documents(whole: str) -> Iterator[Node]:
    place = 0
    while (gap := _BETWEEN.match(whole, place)) and gap.end() < len(whole):
        try:
            document, place = _DECODER.raw_decode(whole, gap.end())
        except json.JSONDecodeError as error:
            raise CatalogError(
                f"The file is not valid JSON at line {error.lineno}, column {error.colno}: "
                f"{error.msg.removesuffix(' at')}. It may be cut short, or have a comment, "
                "single quotes or a stray comma there."
            ) from None
        except RecursionError:
            raise limits.too_deep() from None
        yield document


def _objects(nodes: Iterable[Node]) -> Iterator[dict[str, Node]]:
    return chain.from_iterable(map(objects_in, nodes))


def _lists(node: Node, depth: int) -> Iterator[list[Node]]:
    """Yields whatever might be the products: a list, or an object that holds them by their ids."""
    if isinstance(node, list):
        if any(isinstance(item, dict | list) for item in node[:20]) or not node:
            yield node
    elif isinstance(node, dict) and depth < DEEPEST_LIST:
        keyed = {key: inner for key, inner in node.items() if isinstance(inner, dict)}
        if len(keyed) == len(node) > 1 and _alike(*list(keyed.values())[:2]):
            yield [{"id": key, **inner} for key, inner in keyed.items()]
        elif _is_product(node):
            yield [node]
        else:
            for inner in node.values():
                yield from _lists(inner, depth + 1)


def _alike(one: dict[str, Node], other: dict[str, Node]) -> bool:
    return len(one.keys() & other.keys()) > max(1, min(len(one), len(other)) / 2)


def _is_product(node: Node) -> bool:
    return isinstance(node, dict) and any(
        key == "variants" or (header_of(key).means("price") and not isinstance(inner, list))
        for key, inner in node.items()
    )


def _likelihood(items: list[Node]) -> tuple[bool, int]:
    return any(map(_is_product, items[:20])), len(items)


def _cell(node: Node) -> str:
    return node if isinstance(node, str) else str(node) if isinstance(node, bool) else ""
