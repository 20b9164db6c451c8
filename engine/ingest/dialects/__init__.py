"""Shop platforms' exports, rewritten as a plain table: a full row for each variant."""

from engine.ingest.dialects.options import with_options_as_columns
from engine.ingest.dialects.parents import with_parents_folded_in
from engine.ingest.dialects.shopify import from_shopify, is_shopify
from engine.ingest.dialects.woocommerce import from_woocommerce, is_woocommerce
from engine.ingest.table.column import Column
from engine.ingest.table.stray_rows import without_stray_rows
from engine.ingest.table.table import Table

_EXPORTS = ((is_shopify, from_shopify), (is_woocommerce, from_woocommerce))
_CODES = ("id", "group", "published", "hidden", "stock", "option_visible", "size")


def as_plain_table(table: Table) -> Table:
    export = next((rewrite for is_it, rewrite in _EXPORTS if is_it(table)), None)
    if table.has_header_row:
        table = without_stray_rows(table, has_headings=export is None)
    table = table.having(*map(_with_whole_codes, table))
    return export(table) if export else with_parents_folded_in(with_options_as_columns(table))


def _with_whole_codes(column: Column) -> Column:
    """Restores the 7 that a program wrote as "7.0" because it took an id or flag for a number."""
    is_a_code = column.header.has(*_CODES)
    if is_a_code and all(text.endswith(".0") or text.isalpha() for text in column.texts):
        return column.mapped(lambda text: text.removesuffix(".0"))
    return column
