"""XML feeds: Google Merchant's RSS and Atom, YML, and any plain list of products."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.formats import commerceml
from engine.ingest.formats.nested import Node, table_from_products
from engine.ingest.formats.text import EncodedText
from engine.ingest.formats.yml import with_shop_lists
from engine.ingest.table.table import Table

_PRODUCTS = {"offer", "item", "entry", "product", "shopitem"}
_OTHER_LISTS = {"categories", "currencies", "promos", "gifts", "brands"}
_MARKUP = {"p", "br", "ul", "ol", "div", "b", "strong", "span"}
_FORMATS = {"yml_catalog": "YML", "rss": "RSS feed", "feed": "Atom feed"}
_NOT_FEEDS = {
    "html": "a web page, not a product file. A shared sheet must be published or exported",
    "workbook": "an Excel 2003 XML workbook. Save it as XLSX or CSV",
}
_ENTITIES = {name[:-1]: text for name, text in html5.items() if name.endswith(";")}


def is_xml(start: str) -> bool:
    return start.startswith("<") and ">" in start and (start[1] in "?!" or "</" in start)


class _Builder(TreeBuilder):
    """Takes each product out of the tree as it ends, so that a long feed is never held whole."""

    def __init__(self) -> None:
        super().__init__()
        self.finished: list[Element] = []
        self.root = Element("")
        self._open: list[Element] = []
        self._product_tag = ""

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        element = super().start(_local(tag), {_local(key): text for key, text in attrs.items()})
        if not self._open:
            self.root = element
            if refusal := _NOT_FEEDS.get(element.tag.lower()):
                raise CatalogError(f"This is {refusal}.")
        self._open.append(element)
        limits.check_depth(len(self._open))
        return element

    def end(self, tag: str) -> Element:
        element: Element = super().end(_local(tag))
        self._open.pop()
        if element.tag.lower() in _PRODUCTS and self._open and self._is_product(element):
            self._product_tag = element.tag
            del self._open[-1][-1]
            self.finished.append(element)
        return element

    def _is_product(self, element: Element) -> bool:
        around = {outer.tag.lower() for outer in self._open[1:]}
        is_listed = around.isdisjoint(_PRODUCTS) and around.isdisjoint(_OTHER_LISTS)
        has_fields = len(element) + len(element.attrib) > 1
        return is_listed and has_fields and self._product_tag in ("", element.tag)


def read_xml(text: EncodedText) -> Table:
    builder = _Builder()
    try:
        table = table_from_products(map(_fields, _products(text, builder)), "XML")
    except DefusedXmlException:
        raise CatalogError(
            "The file defines XML entities, which can be made to grow without end and are never "
            "read. Remove the <!ENTITY> lines."
        ) from None
    except ParseError as error:
        raise CatalogError(
            f'The file is not valid XML: {error}. It may be cut short, or have "&" or "<" in its '
            'text, which must be written "&amp;" and "&lt;".'
        ) from None
    if builder.root.tag == commerceml.ROOT:
        return commerceml.read_commerceml(builder.root)
    table = replace(table, format=_FORMATS.get(builder.root.tag, "XML"))
    return with_shop_lists(table, builder.root)


def _products(text: EncodedText, builder: _Builder) -> Iterator[Element]:
    parser = DefusedXMLParser(target=builder)
    parser.entity.update(_ENTITIES)
    found = False
    for number, piece in enumerate(text.pieces()):
        parser.feed(piece if number else piece.lstrip("\ufeff \t\r\n"))
        found |= bool(builder.finished)
        yield from builder.finished
        builder.finished.clear()
    parser.close()
    is_read = found or builder.finished or builder.root.tag == commerceml.ROOT
    yield from builder.finished if is_read else _longest_list(builder.root)


def _longest_list(root: Element) -> list[Element]:
    """Finds the products of a file that has its own name for them, such as <book> or <wine>."""
    longest: list[Element] = []
    level = [root]
    while level and len(longest) < 2:
        level = [child for outer in level if outer.tag not in _OTHER_LISTS for child in outer]
        rich = [element for element in level if len(element) + len(element.attrib) > 1]
        for tag, count in Counter(element.tag for element in rich).most_common(1):
            if count > len(longest):
                longest = [element for element in rich if element.tag == tag]
    return longest


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _fields(element: Element) -> dict[str, Node]:
    fields: dict[str, Node] = dict(element.attrib)
    for child in element:
        earlier = fields.get(child.tag)
        if isinstance(earlier, list):
            earlier.append(_node(child))
        else:
            fields[child.tag] = _node(child) if earlier is None else [earlier, _node(child)]
    return fields


def _node(element: Element) -> Node:
    text = (element.text or "").strip()
    if len(element) and (text or element[0].tag in _MARKUP):
        return " ".join(" ".join(element.itertext()).split())
    if not len(element) and not element.attrib:
        return text
    fields = _fields(element)
    if len(fields) == 1 and not element.attrib and element.tag.startswith(element[0].tag[:-1]):
        # <tags><tag>a</tag><tag>b</tag></tags> is a list.
        return fields[element[0].tag]
    return fields | {"value": text} if text else fields
