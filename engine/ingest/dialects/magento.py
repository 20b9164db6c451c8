"""Magento 2's and Adobe Commerce's product CSV."""

import re

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.errors import CatalogError, suggestion
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.dialects.export import (
    amounts_of,
    as_export,
    dropping,
    flag_column,
    found,
    holds,
    name_if_filled,
    unpacked,
    with_sale_dates,
)
from engine.ingest.dialects.parents import and_children, childless_rows, from_children, inherited
from engine.ingest.doubts import Answer, in_doubt
from engine.ingest.table.column import Column, alike
from engine.ingest.table.table import Table

PARENT = "Parent SKU"

_MARKS = ("product_online", "attribute_set_code", "store_view_code", "configurable_variations")
_PRICES = ("price", "special_price", "special_price_from_date", "special_price_to_date")
_FROM_THE_PARENT = ("name", "url_key")
_NEXT_PAIR = re.compile(r",(?=[A-Za-z]\w{0,60}=)")
# The export does not say which of a shop's own attributes shoppers see, so only these are known.
_TECHNICAL = re.compile(
    r"(?:store_view|attribute_set|product_(?:type|websites|options|online)|tax_|url_|meta_|new"
    r"|display_|map_|msrp|gift_|custom_|page_layout|use_config|is_|allow_|m(?:in|ax)_cart|notify_"
    r"|manage_|enable_|website|deferred|related|crosssell|upsell|hide_|bundle_|associated|links_"
    r"|downloadable|configurable|has_options|required_options|quantity_and|options_|shipment_"
    r"|samples_|additional_|stock_|low_stock|status$|category_ids|product_name|store_id|_"
    r"|ts_|sale$|weight(?:_type)?$|.*(?:qty|image|_label)).*",
    re.IGNORECASE,
)


def is_magento(table: Table) -> bool:
    is_typed = holds(found(table, "product_type"), "simple", "configurable").any()
    has_own = is_typed and table.find("special_price", "additional_attributes", "is_in_stock")
    return bool(table.find("sku") and table.find("name") and (table.find(*_MARKS) or has_own))


def from_magento(table: Table, settings: CatalogSettings) -> Table:
    table = _in_one_store_view(table, settings.store_view)
    skus, kinds = table["sku"], found(table, "product_type")
    packed = found(table, "additional_attributes")
    for column in unpacked(packed, _attributes):
        own = found(table, column.name)
        table = table.having(own.otherwise(column))
    disabled = holds(found(table, "product_online"), "0", "2", "no", "disabled")
    unlisted = holds(found(table, "visibility"), "1", "not visible individually")
    sold_out = _sold_out(table)
    websites = found(table, "product_websites")
    # A file made for import may name few websites or none.
    nowhere = ~websites.stated & (websites.fill > 0.5)
    parents, choices = _configurations(table)
    # A variation that has a page of its own is still sold there when its parent is not.
    has_page = found(table, "visibility").stated & ~unlisted
    is_gone = disabled | unlisted | sold_out | nowhere
    parents = np.where(is_gone[parents] & has_page, -1, parents)
    is_child = parents >= 0
    states = (
        flag_column("product_online", and_children(disabled, parents)),
        flag_column("visibility", np.where(is_child, unlisted[parents], unlisted)),
        flag_column("is_in_stock", and_children(sold_out, parents)),
    )
    # A bundle's price depends on what is put in it, and its special price is a percentage.
    prices = [found(table, name).only(~holds(kinds, "bundle")) for name in _PRICES]
    table = table.declaring(*(c.otherwise(found(table, c.name)) for c in choices))
    table = table.having(
        *(inherited(c, parents, always=c.name in _FROM_THE_PARENT) for c in table),
        *(*prices, *states),
        inherited(skus, parents, always=True).only(is_child).renamed(PARENT),
    )
    table = with_sale_dates(dropping(table, packed), *prices[2:])
    table = table.having(found(table, "categories").mapped(_paths))
    rows = childless_rows(parents)
    reasons = {
        "is on no website": and_children(nowhere, parents)[rows],
        "is a group of other products": holds(kinds, "grouped")[rows],
        "has no variations to buy": holds(kinds, "configurable")[rows]
        & (found(table, "configurable_variations").stated | ~prices[0].stated)[rows],
    }
    hints = CatalogSettings(
        id=skus.name,
        group=PARENT,
        title=[table["name"].name],
        price=name_if_filled(prices[0]),
        sale_price=name_if_filled(prices[1]),
        stock=[column.name for column in states],
    )
    shown = [name for name in table.columns if not _TECHNICAL.fullmatch(name)]
    link_path = "/{url_key}.html" if found(table, "url_key").texts else ""
    return as_export(table.take(rows).without(reasons), "Magento", hints, shown, link_path)


def _in_one_store_view(table: Table, said: str | None) -> Table:
    """Keeps a row for each product: its general one, with whatever the store view overrides."""
    views, skus = found(table, "store_view_code"), table["sku"]
    if not views.texts:
        return table
    order = np.argsort(views.stated, stable=True)
    mains = np.empty(len(table), np.int64)
    mains[order] = order[alike([skus.codes[order]], len(table))]
    if said is None:
        said = "default" if "default" in views.texts else _undisputed_view(table, views, mains)
    elif said and said not in views.texts:
        raise CatalogError(f'There is no store view "{said}". {suggestion(said, views.texts)}')
    in_view = np.where(views.where(said.__eq__), mains, -1)
    table = table.having(*(from_children(c, in_view).otherwise(c) for c in table))
    return table.take(np.flatnonzero(mains == np.arange(len(table))))


def _undisputed_view(table: Table, views: Column, mains: Indices) -> str:
    """Returns "" for the general values, unless a store view sells differently."""
    for column in (found(table, name) for name in (*_PRICES, "product_online", "visibility")):
        differs = views.stated & column.stated & (column.codes != column.codes[mains])
        if differs.any():
            codes = views.only(differs).texts[:2]
            answers = [Answer(label="value", value=c, settings={"store_view": c}) for c in codes]
            general = Answer(label="general-values", settings={"store_view": ""})
            raise in_doubt("store-view", views.name, ", ".join(codes), general, *answers)
    return ""


def _sold_out(table: Table) -> Mask:
    own_setting = ~holds(found(table, "use_config_manage_stock"), "1")
    is_managed = ~(holds(found(table, "manage_stock"), "0") & own_setting)
    is_counted = ~holds(found(table, "product_type"), "configurable", "bundle", "grouped")
    is_counted &= ~holds(found(table, "allow_backorders"), "1", "2")
    none_left = is_counted & (amounts_of(found(table, "qty")) <= 0)
    return is_managed & (none_left | holds(found(table, "is_in_stock"), "0"))


def _configurations(table: Table) -> tuple[Indices, list[Column]]:
    """Returns each variation's parent row, and the choices by which its parent lists it."""
    lists, skus = found(table, "configurable_variations"), table["sku"]
    parent_of: dict[str, int] = {}
    choices_of: dict[str, dict[str, str]] = {}
    for row in np.flatnonzero(lists.stated).tolist():
        for choices in map(_attributes, lists[row].split("|")):
            sku = choices.pop("sku", "")
            parent_of.setdefault(sku, row)
            choices_of.setdefault(sku, choices)
    parents = np.where(lists.stated, -1, skus.coded(parent_of.get(sku, -1) for sku in skus.texts))
    choices_of = {sku: _without(c, "default", *_PRICES) for sku, c in choices_of.items()}
    return parents, unpacked(skus.only(parents >= 0), choices_of.__getitem__)


def _without(pairs: dict[str, str], *names: str) -> dict[str, str]:
    return {name: value for name, value in pairs.items() if name not in names}


def _attributes(text: str) -> dict[str, str]:
    """Reads "color=Red,material=Oak|Steel". A value may hold commas, or be in quotation marks."""
    pairs = (part.partition("=") for part in _NEXT_PAIR.split(text))
    return {name: value.strip('"').replace('"|"', "|") for name, _, value in pairs if value}


def _paths(categories: str) -> str:
    """Rewrites "Default Category/Gear/Bags,..." without the root, which shoppers never see."""
    paths = (re.split(r"(?<!\\)/", path) for path in re.split(r",(?! )", categories))
    steps = (path[1:] if path[1:] or path == ["Default Category"] else path for path in paths)
    return " | ".join(" > ".join(path).replace("\\/", "/") for path in steps if path)
