"""Keeps private columns from reaching shoppers as the title, id, link, picture or description."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.doubts import Answer, InDoubt, in_doubt
from engine.ingest.inference.evidence import Evidence
from engine.ingest.inference.exposure import Exposure, exposure
from engine.ingest.inference.staff_text import (
    holds_contacts,
    holds_staff_pages,
    is_for_a_page,
    is_for_staff,
)
from engine.ingest.inference.visibility import Visibility, in_roles
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.specifications import is_vague

_SEEN = ("id", "group", "title", "link", "picture", "description", "old_price")
# These read the whole file: a hidden column still lowers a price or takes a row off sale.
_APPLIED = ("price", "sale_price", "discount", "tax", "stock")


def public_roles(
    table: Table,
    settings: CatalogSettings,
    earlier: CatalogSettings,
    visibility: Visibility,
    infer: Callable[[Table, CatalogSettings, CatalogSettings], CatalogSettings],
) -> tuple[CatalogSettings, set[str]]:
    """Returns the roles that `infer` finds for public columns, and the columns denied a role."""
    roles, denied = infer(table, settings, earlier), set[str]()
    if roles.price and visibility.forbids(roles.price):
        roles = roles.model_copy(update=dict.fromkeys(("price", "sale_price", "old_price"), ""))
    if roles.price and visibility.hides(roles.price):
        raise _hidden_price_doubt(table[roles.price])
    settled = settings.model_copy(update={role: getattr(roles, role) for role in _APPLIED})
    while found := set(_unfit(table, roles, visibility)) - denied:
        denied |= found
        emptied = table.having(*(table[n].only(np.zeros(len(table), np.bool_)) for n in denied))
        emptied = replace(emptied, hints=_forgetting(table.hints, denied))
        roles = infer(emptied, settled, _forgetting(earlier, denied))
    if settings.description is None and not roles.description:
        chosen = (c for c in table if visibility.adds(c.name) and c.name not in in_roles(roles))
        prose = (c for c in chosen if exposure(c, Evidence(table, roles)) is Exposure.PROSE)
        roles = roles.model_copy(update={"description": next((c.name for c in prose), "")})
    return roles, denied


def _unfit(table: Table, roles: CatalogSettings, visibility: Visibility) -> Iterator[str]:
    for role in _SEEN:
        for name in _names(roles, role):
            is_open = name in table.columns and not visibility.shows(name)
            if is_open and (visibility.hides(name) or _is_unfit(table[name], role)):
                yield name


def _is_unfit(column: Column, role: str) -> bool:
    if role in ("id", "group"):
        return holds_contacts(column)
    if role == "link":
        return holds_staff_pages(column)
    if role == "picture":
        return column.header.suggests("trade")
    # A few words under "Details" are as often for staff as for shoppers.
    if role == "description" and is_vague(column.header) and column.share(is_for_a_page) < 0.5:
        return True
    return not column.header.means("title", "weak_title") and is_for_staff(column)


def _names(roles: CatalogSettings, role: str) -> list[str]:
    said = getattr(roles, role) or []
    return [said] if isinstance(said, str) else said


def _forgetting(roles: CatalogSettings, names: set[str]) -> CatalogSettings:
    taken = (role for role in _SEEN if names.intersection(_names(roles, role)))
    return roles.model_copy(update=dict.fromkeys(taken))


def _hidden_price_doubt(column: Column) -> InDoubt:
    return in_doubt(
        "hidden-price",
        column.name,
        column.texts[0] if column.texts else "",
        Answer(label="show-as-price", settings={"price": column.name}),
        Answer(label="show-no-prices", settings={"price": ""}),
    )
