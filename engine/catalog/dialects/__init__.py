"""Shop platforms' exports, rewritten as a plain table: a full row for each variant."""

from engine.catalog.dialects.options import with_options_as_columns
from engine.catalog.dialects.parents import with_parents_folded_in
from engine.catalog.dialects.shopify import from_shopify, is_shopify
from engine.catalog.dialects.woocommerce import from_woocommerce, is_woocommerce
from engine.catalog.table.stray_rows import without_stray_rows
from engine.catalog.table.table import Table


def plain(table: Table) -> Table:
    if is_shopify(table):
        return from_shopify(table)
    if is_woocommerce(table):
        return from_woocommerce(table)
    if table.has_header_row:
        table = without_stray_rows(table)
    return with_parents_folded_in(with_options_as_columns(table))
