"""From a plain table to a catalog, step by step. What `finishing` adds is left out."""

from collections.abc import Collection
from dataclasses import fields, replace
from datetime import datetime
from functools import partial

from engine.catalog.catalog import Catalog, Storefront
from engine.catalog.keys import folded
from engine.ingest.catalog_toml import AttributeSettings, CatalogSettings
from engine.ingest.cells.marks import Marks, mark_of_file, mark_of_language
from engine.ingest.facts.planning import Facts
from engine.ingest.inference.advice import advice
from engine.ingest.inference.attributes import AttributeReader
from engine.ingest.inference.departments import department_column, with_departments
from engine.ingest.inference.derived import (
    with_derived_columns,
    with_sizes_apart,
    without_department_tags,
)
from engine.ingest.inference.evidence import Evidence
from engine.ingest.inference.exposure import Exposure, exposure
from engine.ingest.inference.for_sale import for_sale
from engine.ingest.inference.hidden_cells import check_filters, columns_out_of_sight
from engine.ingest.inference.language import headers_are_known, language_of
from engine.ingest.inference.missing import missing
from engine.ingest.inference.offers import examples_of, offers
from engine.ingest.inference.periods import Periods
from engine.ingest.inference.presentation import products_of
from engine.ingest.inference.prices import PriceReader, Prices
from engine.ingest.inference.public_roles import public_roles
from engine.ingest.inference.roles import with_roles
from engine.ingest.inference.survey import surveyed
from engine.ingest.inference.ties import popularity
from engine.ingest.inference.unit_columns import with_units_joined
from engine.ingest.inference.visibility import Visibility, in_roles
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.shop_answers import shop_answers
from engine.ingest.table.table import Table


def build_catalog(
    table: Table,
    settings: CatalogSettings,
    previous: LoadedCatalog | None,
    now: datetime | None,
    hidden: Collection[str],
) -> LoadedCatalog:
    earlier = previous.settings if previous else CatalogSettings()
    rows, headers_known = len(table), headers_are_known(table)
    language = settings.language or earlier.language or language_of(table)
    marks = Marks(
        mark_of_file(table) or table.hints.decimal,
        mark_of_language(language, table.separator),
        settings.decimal,
        previous.decimal_marks if previous else {},
        {table[name].name: mark for name, mark in settings.decimals.items()},
    )
    visibility = Visibility(settings, hidden)
    infer_roles = partial(with_roles, headers_known=headers_known)
    roles, denied = public_roles(table, settings, earlier, visibility, infer_roles)
    periods = Periods(table, roles, language, now)
    table = with_units_joined(
        for_sale(table, settings, roles, periods, headers_known=headers_known)
    )
    check_filters(table, roles)
    exposures = _exposures(table, roles) | dict.fromkeys(denied, Exposure.UNPROVEN)
    roles = _with_department(table, roles, earlier, exposures, visibility)
    table = _with_variants_and_derived_columns(table, roles, exposures, visibility)
    derived = [name for name in table.columns if name in table.declared and name not in exposures]
    exposures |= dict.fromkeys(
        (n for n in derived if n not in in_roles(roles)), Exposure.SPECIFICATION
    )

    prices = _prices(table, roles, marks, periods)
    currency = (prices and prices.currency) or roles.currency or earlier.currency
    roles = roles.model_copy(update={"language": language, "currency": currency})
    reader = AttributeReader(
        table, roles, marks, prices.amounts if prices else None, earlier.attributes or {}
    )
    old_prices = prices.before if prices else None
    plan, text, entries = surveyed(
        reader, exposures, visibility, Facts(table, settings), old_prices
    )
    resolved = roles.model_copy(update={"departments": plan.asked_in, "attributes": entries})
    popular = popularity(table, roles, plan.attributes, marks)
    catalog = Catalog(
        replace(products_of(table, roles), old_prices=old_prices, popularity=popular),
        plan.attributes,
        _storefront(resolved),
        roles.price or None,
        roles.department or None,
        plan.asked_in,
        text=text,
        answers=shop_answers(settings),
    )
    private = {
        name: visibility.reason(name, seen)
        for name, seen in exposures.items()
        if name not in plan.attributes and name not in in_roles(roles)
    } | columns_out_of_sight(table)
    notes = [
        *table.notes,
        *(prices.notes if prices else ()),
        *periods.notes,
        *(note for name, note in reader.notes.items() if name in plan.attributes),
        *advice(table, settings, resolved),
        *visibility.notes(table, plan.attributes),
    ]
    doubts = [*missing(table, settings, resolved)]
    kept_back = {name: seen for name, seen in exposures.items() if name in private}
    doubts += offers(table, settings, resolved, kept_back, denied)
    return LoadedCatalog(
        catalog,
        resolved,
        table.format,
        rows,
        table.left_out,
        private,
        notes,
        marks.found,
        doubts,
        periods.valid_until,
        examples={name: examples_of(table[name]) for name in private if name in table.columns},
    )


def _exposures(table: Table, roles: CatalogSettings) -> dict[str, Exposure]:
    # Of a title made of year, make and model, the first two are attributes as well.
    taken = (in_roles(roles) | table.unseen) - set((roles.title or [])[:-1])
    evidence = Evidence(table, roles)
    return {c.name: exposure(c, evidence) for c in table if c.name not in taken}


def _with_department(
    table: Table,
    roles: CatalogSettings,
    earlier: CatalogSettings,
    exposures: dict[str, Exposure],
    visibility: Visibility,
) -> CatalogSettings:
    name = roles.department
    if name is None and roles.attributes is None:
        shown = {name: table[name] for name in visibility.shown(exposures)}
        kept = earlier.department if earlier.department in shown else None
        hinted = None if visibility.hides(table.hints.department or "") else table.hints.department
        title = table[roles.title[0]] if roles.title and len(roles.title) == 1 else None
        name = kept or hinted or department_column(table, [*shown.values()], title)
    return roles.model_copy(update={"department": table[name].name if name else ""})


def _with_variants_and_derived_columns(
    table: Table, roles: CatalogSettings, exposures: dict[str, Exposure], visibility: Visibility
) -> Table:
    if roles.department:
        table = with_departments(table, roles.department)
        table = without_department_tags(table, list(exposures), roles.department)
    as_tags = {folded(n) for n, entry in (roles.attributes or {}).items() if entry.kind == "tags"}
    table = with_sizes_apart(table, [name for name in exposures if folded(name) not in as_tags])
    shown = [table[name] for name in visibility.shown(exposures)]
    return with_derived_columns(table, shown, roles.title or ())


def _prices(table: Table, roles: CatalogSettings, marks: Marks, periods: Periods) -> Prices | None:
    if not roles.price:
        return None
    entries = {folded(name): entry for name, entry in (roles.attributes or {}).items()}
    entry = entries.get(folded(roles.price), AttributeSettings())
    return PriceReader(table, roles, marks, entry, periods).read(roles.price)


def _storefront(settings: CatalogSettings) -> Storefront:
    shared = {field.name for field in fields(Storefront)}
    return Storefront(**settings.model_dump(include=shared, exclude_none=True))
