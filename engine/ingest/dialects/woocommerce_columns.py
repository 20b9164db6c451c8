"""WooCommerce's columns in the order it exports them, and what the cells of each are like."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from engine.ingest.cells.money import as_money

_TYPES = {"simple", "variable", "variation", "grouped", "external", "subscription", "bundle"}


def type_of(text: str) -> str:
    """Reads "simple, virtual" as "simple", and a plugin's "variable-subscription" as "variable"."""
    words = re.split("[-_]", text.partition(",")[0].lower())
    return next((word for word in ("variable", "variation") if word in words), words[0])


def _matching(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern, re.IGNORECASE | re.DOTALL).fullmatch


_flag = _matching("[01]|true|false|yes|no")
_count = _matching(r"-?\d+")
_measure = _matching(r"[\d.,]+")
_date = _matching(r"\d{1,4}([-/.])\d\d?\1\d{1,4}\b.*")
_words = _matching(r"(?!https?://).*[^\W\d_].*")
_reference = _matching(r"(?!https?://).{1,100}")


@dataclass(frozen=True)
class ExportColumn:
    """A column has an English `name`, cells that pass a test, and headers on some `topics`.

    One that is `telling` has cells like no other's. `usual` is the value on most rows of a flag,
    and `prior` is higher for those that owners seldom leave out of an export.
    """

    name: str
    accepts: Callable[[str], object]
    topics: tuple[str, ...] = ()
    prior: float = 0
    telling: bool = False
    usual: str = ""
    never_empty: bool = False


ID = ExportColumn("ID", _matching(r"\d+"), ("id",), 1)
TYPE = ExportColumn("Type", lambda text: type_of(text) in _TYPES, telling=True, never_empty=True)
SKU = ExportColumn("SKU", _reference, ("id",), 1)
NAME = ExportColumn("Name", bool, ("title",), 3, never_empty=True)
PUBLISHED = ExportColumn(
    "Published", _matching("-1|[012]|true|false"), ("published",), 1, usual="1", never_empty=True
)
VISIBILITY = ExportColumn(
    "Visibility in catalog",
    _matching("visible|catalog|search|hidden"),
    ("published",),
    telling=True,
    never_empty=True,
)
SUMMARY = ExportColumn("Short description", _words, ("summary",))
DESCRIPTION = ExportColumn("Description", _words, ("description",), 0.5)
SALE_STARTS = ExportColumn("Date sale price starts", _date, ("sale_start",))
SALE_ENDS = ExportColumn("Date sale price ends", _date, ("sale_end",), 0.5)
TAX_STATUS = ExportColumn("Tax status", _matching("taxable|shipping|none"), telling=True)
IN_STOCK = ExportColumn(
    "In stock?", _matching("[01]|backorder|true|false"), ("stock",), 1, usual="1", never_empty=True
)
STOCK = ExportColumn("Stock", _matching(r"-?\d+|parent"), ("stock",), 0.5)
BACKORDERS = ExportColumn(
    "Backorders allowed?", _matching("[01]|notify"), usual="0", never_empty=True
)
MEASURES = (
    ExportColumn("Weight", _measure, ("weight",), 0.5),
    *(ExportColumn(name, _measure, ("dimension",)) for name in ("Length", "Width", "Height")),
)
REVIEWS = ExportColumn("Allow customer reviews?", _flag, prior=-1, usual="1", never_empty=True)
NOTE = ExportColumn("Purchase note", _words, prior=-1)
SALE = ExportColumn("Sale price", as_money, ("sale",), 0.5)
REGULAR = ExportColumn("Regular price", as_money, ("regular", "price"), 3)
CATEGORIES = ExportColumn("Categories", _words, ("category",), 1)
TAGS = ExportColumn("Tags", _words, ("tags",))
IMAGES = ExportColumn("Images", _matching(r"(?:https?:)?//.*|.*\.\w{3,4}"), ("picture",), 1)
PARENT = ExportColumn("Parent", _reference, ("group",))
EXTERNAL_URL = ExportColumn("External URL", _matching("https?://.*"), ("link",))

IN_ORDER = (
    *(ID, TYPE, SKU),
    ExportColumn("GTIN, UPC, EAN, or ISBN", _matching(r"[\dX-]{8,}")),
    *(NAME, PUBLISHED),
    ExportColumn("Is featured?", _flag, usual="0", never_empty=True),
    *(VISIBILITY, SUMMARY, DESCRIPTION, SALE_STARTS, SALE_ENDS, TAX_STATUS),
    ExportColumn("Tax class", _matching(r"(?![\d-]+$)[\w%-]+"), prior=-1),
    *(IN_STOCK, STOCK),
    ExportColumn("Low stock amount", _count, prior=-1),
    BACKORDERS,
    ExportColumn("Sold individually?", _flag, usual="0", never_empty=True),
    *(*MEASURES, REVIEWS, NOTE, SALE, REGULAR, CATEGORIES, TAGS),
    ExportColumn("Shipping class", _words, prior=-1),
    IMAGES,
    ExportColumn("Download limit", _count, prior=-1),
    ExportColumn("Download expiry days", _count, prior=-1),
    PARENT,
    *(
        ExportColumn(name, bool, prior=-1)
        for name in ("Grouped products", "Upsells", "Cross-sells")
    ),
    EXTERNAL_URL,
    ExportColumn("Button text", _words, prior=-1),
    ExportColumn("Position", _count, usual="0", never_empty=True),
)
