"""Shop platforms' exports, rewritten as a plain table: a full row for each variant."""

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.dialects.bigcommerce import from_bigcommerce, is_bigcommerce
from engine.ingest.dialects.google import with_googles_fields
from engine.ingest.dialects.magento import from_magento, is_magento
from engine.ingest.dialects.magento_one import from_magento_one, is_magento_one
from engine.ingest.dialects.options import with_options_as_columns
from engine.ingest.dialects.parents import with_parents_folded_in
from engine.ingest.dialects.prestashop import (
    from_prestashop,
    from_prestashop_list,
    is_prestashop,
    is_prestashop_list,
)
from engine.ingest.dialects.shopify import from_shopify, is_shopify
from engine.ingest.dialects.wix import from_wix, is_wix
from engine.ingest.dialects.woocommerce import from_woocommerce, is_woocommerce
from engine.ingest.table.column import Column
from engine.ingest.table.stray_rows import without_stray_rows
from engine.ingest.table.table import Table

_EXPORTS = (
    (is_shopify, from_shopify),
    (is_wix, from_wix),
    (is_magento_one, from_magento_one),
    (is_magento, from_magento),
    (is_bigcommerce, from_bigcommerce),
    (is_prestashop, from_prestashop),
    (is_prestashop_list, from_prestashop_list),
    (is_woocommerce, from_woocommerce),
)
_CODES = ("id", "group", "published", "hidden", "stock", "option_visible", "size")


def as_plain_table(table: Table, settings: CatalogSettings) -> Table:
    """Rewrites the table. Raises InDoubt where an export leaves a price or a sale open."""
    export = next((rewrite for is_it, rewrite in _EXPORTS if is_it(table)), None)
    if table.has_header_row:
        table = without_stray_rows(table, has_headings=export is None)
    table = table.having(*map(_with_whole_codes, table))
    if export:
        return export(table, settings)
    return with_googles_fields(with_parents_folded_in(with_options_as_columns(table)))


def _with_whole_codes(column: Column) -> Column:
    """Restores the 7 that a program wrote as "7.0" because it took an id or flag for a number."""
    is_a_code = column.header.has(*_CODES)
    if is_a_code and all(text.endswith(".0") or text.isalpha() for text in column.texts):
        return column.mapped(lambda text: text.removesuffix(".0"))
    return column
