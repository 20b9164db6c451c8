"""Which column is the id, the title, the price and so on. What the owner has said stands."""

from collections.abc import Callable

import numpy as np

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.blanks import with_one_spelling
from engine.ingest.cells.prose import address, is_picture, page_address
from engine.ingest.inference.discounts import discount_column
from engine.ingest.inference.language import is_in_unknown_language
from engine.ingest.inference.links import is_pattern
from engine.ingest.inference.price_column import price_column
from engine.ingest.inference.reductions import old_price_column, sale_column
from engine.ingest.inference.stock import stock_columns
from engine.ingest.inference.taxes import tax_column
from engine.ingest.inference.titles import title_columns
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column, alike
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of

LEAST_VARIANT_ROWS = 0.2

# What these columns mean shows in their cells, which change.
_JUDGED_AFRESH = ("stock", "sale_price", "old_price", "discount", "tax")
_OPTIONS = ("size", "colour", "option")


def with_roles(
    table: Table, settings: CatalogSettings, earlier: CatalogSettings, *, headers_known: bool
) -> CatalogSettings:
    """Returns the settings with every role named, by "" where no column has it."""
    roles: dict[str, str | list[str]] = {}

    def settle(role: str, infer: Callable[[], str | list[str]]) -> None:
        said, kept = getattr(settings, role), getattr(earlier, role)
        if said is None and kept and role not in _JUDGED_AFRESH:
            names = [kept] if isinstance(kept, str) else kept
            said = kept if set(names) <= table.columns.keys() - table.unseen else None
        said = getattr(table.hints, role) if said is None else said
        said = infer() if said is None else said
        if isinstance(said, list):
            roles[role] = [table[name].name for name in said]
        else:
            roles[role] = said if not said or is_pattern(said) else table[said].name

    settle("price", lambda: price_column(table, settings.currency, headers_known=headers_known))
    price = str(roles["price"])
    foreign = is_in_unknown_language(table, headers_known=headers_known)
    settle("sale_price", lambda: price and sale_column(table, table[price], is_foreign=foreign))
    settle("old_price", lambda: price and old_price_column(table, table[price]))
    # Whoever names both the price and the sale price has said what shoppers pay.
    is_said = any(None not in (s.price, s.sale_price) for s in (settings, table.hints))
    basis, sale = "" if is_said else price, str(roles["sale_price"])
    # A column that the owner has ruled out as a sale price is not asked about again.
    is_open = basis and settings.sale_price != ""
    settle(
        "discount",
        lambda: discount_column(table, table[price], sale, is_foreign=foreign) if is_open else "",
    )
    settle("tax", lambda: basis and tax_column(table, table[price]))
    settle("title", lambda: title_columns(table) or _code_as_title(table))
    settle("id", lambda: _id(table))
    title = list(roles["title"])
    settle("group", lambda: "" if settings.id else _group(table, str(roles["id"]), title))
    settle("link", lambda: _link(table))
    settle("picture", lambda: _picture(table, headers_known))
    settle("description", lambda: _description(table, title))
    settle("stock", lambda: stock_columns(table))
    return settings.model_copy(update=roles)


def _code_as_title(table: Table) -> list[str]:
    """Picks a part number such as "DIR-878", where no column has names."""
    codes = (column for column in table.meaning("id") if column in table.public)
    named = (c for c in codes if c.fill == 1 and c.share(lambda text: not text.isdigit()) > 0.5)
    return [column.name for column in named][:1]


def _id(table: Table) -> str:
    def rank(column: Column) -> tuple[bool, ...]:
        # A row's number in the list changes whenever a row is added above it.
        counts_rows = column.header.means("row_number")
        is_usual_name = column.name.lower() == "id"
        return (
            not counts_rows,
            column.header.means("id"),
            column.fill > 0.99,
            is_usual_name,
        )

    def is_id(column: Column) -> bool:
        header = column.header
        if header.means("id"):
            is_usual_name = column.name.lower() in ("id", "sku")
            return column.fill > 0.5 and (column.variety > 0.3 or is_usual_name)
        # Under two words for it, as in "SKU code", a code that repeats joins a product's rows.
        if header.topics == {"id"} and header.explained and 0.3 < column.variety < 1:
            return column.fill > 0.5
        # "Journey code" is an id if it leads the row; a "Door code" further on is a secret.
        leads = column.name in list(table.columns)[:2]
        return leads and header.topics == {"id"} and column.fill == column.variety == 1

    best = max(filter(is_id, table.public), key=rank, default=None)
    return "" if best is None else best.name


def _group(table: Table, ids: str, title: list[str]) -> str:
    """Names the column whose value a product's variants share: a group id, or else the title."""
    for column in table.public:
        if column.header.means("group"):
            return column.name
    if len(title) != 1 or (ids and table[ids].variety < 1):
        return ""
    if table.sheet_of is None and (np.diff(table.numbers) == 0).any():
        # Variants that were nested in one product.
        return title[0]
    if table[title[0]].variety > 1 - LEAST_VARIANT_ROWS / 2:
        return ""
    titles = with_one_spelling(table[title[0]])
    topics = {column: topic_of(column.name) for column in table.public}
    options = [c for c, topic in topics.items() if topic in _OPTIONS or _lists_options(c)]
    may_differ = (None, *_OPTIONS, "weight", "dimension", "storage")
    shared = [column for column, topic in topics.items() if topic not in may_differ]

    def distinct(columns: list[Column]) -> int:
        codes = [column.codes for column in (titles, *columns)]
        return len(np.unique(alike(codes, len(table))))

    are_variants = distinct(options) > 0.9 * len(table) and distinct(shared) == distinct([])
    return title[0] if options and are_variants else ""


def _lists_options(column: Column) -> bool:
    """Tells whether cells name their own options, as "SIZE:M|COLOUR:Red" does."""

    def has_one(text: str) -> bool:
        headers = (header_of(part.partition(":")[0]) for part in text[:200].split("|"))
        return any(h.means("size", "colour") or h.suggests("specification") for h in headers)

    return column.share(lambda text: ":" in text) > 0.9 and column.share(has_one) > 0.5


def _link(table: Table) -> str:
    columns = (c for c in table.public if c.header.means("link"))
    pages = (c for c in columns if c.share(page_address) > 0.5 and c.share(is_picture) < 0.5)
    return next((column.name for column in pages), "")


def _picture(table: Table, headers_known: bool) -> str:
    named = [c for c in table.public if c.header.has("picture")]
    found = [column for column in named if column.share(address) > 0.5]
    if not found and not headers_known:
        found = [c for c in table.public if not c.header.matches and c.share(is_picture) > 0.8]
    best = max(found, key=lambda c: (c.header.explained, c.fill > 0.5), default=None)
    return "" if best is None else best.name


def _description(table: Table, title: list[str]) -> str:
    named = (*table.meaning("description"), *table.meaning("summary"))
    found = [column for column in named if column in table.public and column.name not in title]
    best = max(found, key=lambda column: column.fill > 0.5, default=None)
    return "" if best is None else best.name
