"""WooCommerce's product CSV, in any language."""

import re
from collections.abc import Callable
from dataclasses import replace
from operator import itemgetter

from engine.catalog.arrays import Indices
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.numbers import Exact, written
from engine.ingest.cells.states import is_off
from engine.ingest.dialects import woocommerce_columns as woo
from engine.ingest.dialects.export import (
    amounts_of,
    as_export,
    flag_column,
    found,
    holds,
    name_if_filled,
    with_sale_dates,
)
from engine.ingest.dialects.options import with_options_as_columns
from engine.ingest.dialects.parents import (
    and_children,
    childless_rows,
    inherited,
    inheriting,
    rows_by_text,
)
from engine.ingest.dialects.woocommerce_columns import ExportColumn
from engine.ingest.dialects.woocommerce_evidence import accepts
from engine.ingest.dialects.woocommerce_layout import layout_of, with_attributes_in_english
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

PAGE = "Page ID"

_SHOWN = ("category", "brand", "tags", "weight", "dimension")
_OF_THE_VARIATION = (woo.SALE, woo.REGULAR, woo.SALE_STARTS, woo.SALE_ENDS)
# An apostrophe is put before whatever a spreadsheet would take for a formula.
_PROTECTED = ("'=", "'+", "'-", "'@", "'\t", "'\r")

ColumnOf = Callable[[ExportColumn], Column]


def is_woocommerce(table: Table) -> bool:
    """Looks for the values that are never translated, of which one column alone proves little."""
    columns = [column for column in table if column.texts and len(column.texts) < 20]
    types = next((c for c in columns if c.share(woo.TYPE.accepts) > 0.8), None)
    if types is None:
        visibility = any("visible" in c.texts and accepts(woo.VISIBILITY, c) for c in columns)
        tax = any("taxable" in c.texts and accepts(woo.TAX_STATUS, c) for c in columns)
        own = (woo.IN_STOCK, woo.VISIBILITY, woo.SALE_ENDS)
        is_english = table.find("Regular price") and table.find(*(role.name for role in own))
        return bool(is_english or (visibility and tax))
    leads = table.has_header_row and types.name in list(table.columns)[:2]
    is_marked = any(column.header.has("group", "regular") for column in table)
    is_as_written = leads and all(map(str.islower, types.texts))
    is_as_written &= any(woo.type_of(text) in ("simple", "variation") for text in types.texts)
    return is_as_written or (is_marked and bool(table.meaning("id")))


def from_woocommerce(table: Table, settings: CatalogSettings) -> Table:
    quoted = (column for column in table if "'" in map(itemgetter(0), column.texts))
    table = table.having(*(column.mapped(_unprotected) for column in quoted))
    names = {role: column.name for role, column in layout_of(table, settings.headers).items()}

    def column(role: ExportColumn) -> Column:
        return table[names[role]] if role in names else found(replace(table, columns={}), role.name)

    table = with_attributes_in_english(table)
    lists = (*table.meaning("option_value"), column(woo.TAGS))
    table = table.having(*(c.mapped(_with_bars_if_escaped) for c in lists if c.texts))
    table = with_options_as_columns(table)
    table = table.having(*_tidied(column, settings))
    parents, kinds = _parents(column), column(woo.TYPE).mapped(woo.type_of)
    ids = column(woo.ID) if woo.ID in names else column(woo.SKU)
    groups = inherited(ids, parents, always=True).only(parents >= 0).otherwise(column(woo.PARENT))
    own = [column(role) for role in _OF_THE_VARIATION if role in names]
    if woo.NAME in names:
        own.append(inherited(column(woo.NAME), parents, always=True))
    if groups.texts:
        own.append(groups.renamed(column(woo.PARENT).name))
    if column(woo.ID).fill == 1:
        own.append(inherited(ids, parents, always=True).renamed(PAGE))
    table = inheriting(table, parents).having(*own)
    states = _states(column, parents)
    table = table.having(*states)
    hints = _hints(column, settings).model_copy(update={"stock": [c.name for c in states]})
    specifications = (column(role) for role in (woo.CATEGORIES, *woo.MEASURES))
    table = table.declaring(*(c for c in specifications if c.texts and not c.header.means(*_SHOWN)))
    shown = [c.name for c in (*table.meaning(*_SHOWN), column(woo.TAGS))]
    table = with_sale_dates(table, column(woo.SALE_STARTS), column(woo.SALE_ENDS))
    rows = childless_rows(parents)
    reasons = {
        "is a group of other products": holds(kinds, "grouped")[rows],
        "has no variations to buy": holds(kinds, "variable")[rows],
    }
    link_path = f"/?p={{{PAGE}}}" if PAGE in table.columns else ""
    return as_export(table.take(rows).without(reasons), "WooCommerce", hints, shown, link_path)


def _tidied(column: ColumnOf, settings: CatalogSettings) -> list[Column]:
    tidied = [column(role).mapped(_with_line_breaks) for role in (woo.SUMMARY, woo.DESCRIPTION)]
    tidied.append(column(woo.CATEGORIES).mapped(_with_bars))
    # A file with no ids was typed by someone, who may have written thousands as they liked.
    marks = [settings.decimal, *(entry.decimal for entry in (settings.attributes or {}).values())]
    if column(woo.ID).fill == 1 and not any(marks):
        tidied += _without_thousands([column(woo.SALE), column(woo.REGULAR)])
    return [one for one in tidied if one.texts]


def _without_thousands(prices: list[Column]) -> list[Column]:
    """Reads "12.500" as twelve and a half, since the exporter never separates thousands."""
    texts = (text for column in prices for text in column.texts)
    marks = {mark for text in texts for mark in ".," if mark in text}

    def exact(text: str) -> str:
        number = written(text) if text[-4:-3] in marks else None
        is_bare = number and number.is_ambiguous and number.digits == text
        return Exact(f"{text.replace(',', '.')}0") if is_bare else text

    return [column.mapped(exact) for column in prices] if len(marks) == 1 else []


def _parents(column: ColumnOf) -> Indices:
    """Finds each variation's parent, named by its SKU or as "id:123", or else by its own name."""
    references, kinds = column(woo.PARENT), column(woo.TYPE).mapped(woo.type_of)
    is_variable = holds(kinds, "variable")
    if references.texts:
        may_be_one = is_variable if is_variable.any() else ~references.stated
        ids = rows_by_text(column(woo.ID).only(may_be_one))
        row_of = ids | {f"id:{text}": row for text, row in ids.items()}
        row_of |= rows_by_text(column(woo.SKU).only(may_be_one))
        return references.coded(row_of.get(text, -1) for text in references.texts)
    row_of = rows_by_text(column(woo.NAME).only(is_variable))
    names = column(woo.NAME).only(holds(kinds, "variation"))
    return names.coded(row_of.get(t.rpartition(" - ")[0], row_of.get(t, -1)) for t in names.texts)


def _states(column: ColumnOf, parents: Indices) -> list[Column]:
    """Rewrites what stops a sale as 1 and 0. A hidden parent hides its variations."""
    published, visibility = column(woo.PUBLISHED), column(woo.VISIBILITY)
    # 0 is private, -1 a draft and 2 awaiting review.
    hidden = {
        published: published.where(lambda text: text == "2" or is_off(text)),
        visibility: visibility.where(is_off),
    }
    off = {c: and_children(rows, parents) for c, rows in hidden.items()}
    in_stock, counts = column(woo.IN_STOCK), column(woo.STOCK)
    if in_stock.texts:
        # This already allows for back orders; the count beside it does not.
        off[in_stock] = in_stock.where(is_off)
    else:
        none = (amounts_of(counts) <= 0) & ~holds(column(woo.BACKORDERS), "1", "notify")
        off[counts] = none | ((parents >= 0) & holds(counts, "parent") & none[parents])
    return [flag_column(c.name, rows) for c, rows in off.items() if c.texts]


def _hints(column: ColumnOf, settings: CatalogSettings) -> CatalogSettings:
    """Names the roles, where the file has them. What a known header settles is left to it."""
    ids = next((c for c in map(column, (woo.ID, woo.SKU)) if c.fill > 0.99), None)
    texts = [column(role) for role in (woo.DESCRIPTION, woo.SUMMARY)]
    categories, price = column(woo.CATEGORIES), name_if_filled(column(woo.REGULAR))
    divides = len(categories.texts) > 1 and not categories.header.means("category")
    return CatalogSettings(
        id=ids.name if ids else None,
        group=None if settings.id else name_if_filled(column(woo.PARENT)) or None,
        title=name_if_filled(column(woo.NAME)) or None,
        price=price or None,
        sale_price=name_if_filled(column(woo.SALE)) if price else None,
        link=name_if_filled(column(woo.EXTERNAL_URL)) or None,
        picture=name_if_filled(column(woo.IMAGES)) or None,
        description=name_if_filled(max(texts, key=lambda c: (c.fill > 0.5, c.fill > 0))),
        department=categories.name if divides else None,
    )


def _unprotected(text: str) -> str:
    return text[1:] if text.startswith(_PROTECTED) else text


def _with_line_breaks(text: str) -> str:
    return re.sub(r"\\(\\?)n", lambda m: "\\n" if m[1] else "\n", text) if "\\n" in text else text


def _with_bars(values: str) -> str:
    """Separates values with bars, not commas. A comma in a value has a backslash before it."""
    return ",".join(part.replace(",", " |") for part in values.split("\\,"))


def _with_bars_if_escaped(values: str) -> str:
    return _with_bars(values) if "\\," in values else values
