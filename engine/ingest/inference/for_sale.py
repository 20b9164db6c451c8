"""The rows that shoppers may be offered."""

from dataclasses import replace

import numpy as np

from engine.catalog.errors import CatalogError
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.doubts import Answer, Fragment, in_doubt
from engine.ingest.inference.availability import unavailable
from engine.ingest.inference.identity import product_ids, repeated_rows
from engine.ingest.inference.language import is_in_unknown_language
from engine.ingest.inference.periods import Periods
from engine.ingest.inference.statuses import check_other_columns, check_statuses
from engine.ingest.table.table import Table


def for_sale(
    table: Table,
    said: CatalogSettings,
    roles: CatalogSettings,
    periods: Periods,
    *,
    headers_known: bool,
) -> Table:
    """Drops the rows not for sale. Ids come first, so one stays when a namesake sells out."""
    table = table.without({"repeats an earlier row": repeated_rows(table)})
    table = replace(table, products=product_ids(table, roles))
    names = [table[name].stated for name in (*(roles.title or ()), roles.id, roles.group) if name]
    reasons = {"has no name": ~np.any(names, axis=0)} if roles.title else {}
    reasons |= unavailable(table, roles)
    offered = ~np.any([np.zeros(len(table), np.bool_), *reasons.values()], axis=0)
    if not offered.any():
        _ask_if_stock_is_kept(table, roles)
    reasons |= periods.expired(table, offered)
    check_statuses(table, roles, offered)
    if said.stock is None and table.hints.stock is None:
        foreign = bool(roles.price) and is_in_unknown_language(table, headers_known=headers_known)
        check_other_columns(table, roles, offered, is_foreign=foreign)
    table = table.without(reasons)
    if not len(table):
        counts = "; ".join(f"{len(gone.rows):,} {gone.reason}" for gone in table.left_out)
        raise CatalogError(f"Every row is left out ({counts}).")
    return table


def _ask_if_stock_is_kept(table: Table, roles: CatalogSettings) -> None:
    """Offers to ignore the columns that leave nothing to sell. The others still count."""
    stock = roles.stock or []

    def empties(name: str) -> bool:
        alone = roles.model_copy(update={"stock": [name], "status": {}})
        return any(rows.all() for rows in unavailable(table, alone).values())

    if unkept := [name for name in stock if empties(name)]:
        settings: Fragment = {"stock": [name for name in stock if name not in unkept]}
        answer = Answer(label="ignore-column", settings=settings)
        raise in_doubt("nothing-left", unkept[0], table[unkept[0]][0], answer)
