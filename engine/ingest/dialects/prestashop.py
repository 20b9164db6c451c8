"""PrestaShop's product list in any language, and the fuller CSV that it imports."""

import re

import numpy as np

from engine.catalog.arrays import Scores
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.money import as_money
from engine.ingest.dialects.export import (
    SALE_PRICE,
    amount_column,
    amounts_of,
    as_export,
    dropping,
    flag_column,
    found,
    holds,
    name_if_filled,
    unpacked,
    with_sale_dates,
    with_specifications,
)
from engine.ingest.doubts import Answer, InDoubt, in_doubt
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

WITH_TAX = "Price tax included"
# Offered as buttons; any other rate can be typed.
USUAL_RATES = (20, 21)

_NET = ("price tax excluded", "price tax excluded or price tax included")
_PICTURE = re.compile(r"/img/(?:p|tmp)/|/\d+-\w+_default/")
_HINT = re.compile(r"\(.*|[*#]")


def is_prestashop_list(table: Table) -> bool:
    """Looks for: id, picture, name, reference, category, price without and with tax, quantity."""
    columns = list(table)
    if not 8 <= len(columns) <= 10 or columns[0].name not in ("Product ID", "ID"):
        return False
    pictures, net, gross = columns[1], columns[5], columns[6]
    are_prices = net.share(as_money) > 0.9 and gross.share(as_money) > 0.9
    is_marked = pictures.share(_PICTURE.search) > 0.5 or net.name == "Price (tax excl.)"
    return are_prices and is_marked and not gross.header.has("private", "net")


def from_prestashop_list(table: Table, settings: CatalogSettings) -> Table:
    ids, pictures, names, _, categories, _, price, counts, *rest = table
    sold_out = amounts_of(counts) <= 0
    states = [flag_column(counts.name, sold_out)]
    # Some versions write under "Status" whether the product has sold out, not whether it is on.
    if rest and rest[0].is_bits and not np.array_equal(holds(rest[0], "1"), sold_out):
        states.append(rest[0])
    hints = CatalogSettings(
        id=ids.name,
        title=[names.name],
        price=price.name,
        sale_price="",
        picture=name_if_filled(pictures),
        stock=[column.name for column in states],
        department=categories.name if len(categories.texts) > 1 else "",
    )
    return as_export(table.having(*states), "PrestaShop", hints, [], _link_path(ids))


def is_prestashop(table: Table) -> bool:
    names = set(map(_plain, table.columns))
    has_price = not names.isdisjoint((*_NET, WITH_TAX.lower()))
    return has_price and bool(table.find("Active (0/1)", "Name *", "Tax rules ID", "Reference #"))


def from_prestashop(table: Table, settings: CatalogSettings) -> Table:
    by_name = {_plain(name): name for name in reversed([*table.columns])}

    def column(*names: str) -> Column:
        return found(table, *(by_name.get(name, name.capitalize()) for name in names))

    may_oversell = holds(
        column("out of stock action", "action when out of stock", "out of stock"), "1"
    )
    off = {
        column("active"): holds(column("active"), "0"),
        column("visibility"): holds(column("visibility"), "none"),
        column("available for order"): holds(column("available for order"), "0"),
        column("quantity"): (amounts_of(column("quantity")) <= 0) & ~may_oversell,
    }
    states = [flag_column(c.name, rows) for c, rows in off.items() if c.texts]
    gross, net = column(WITH_TAX.lower()), column(*_NET)
    untaxed = net.only(~gross.stated)
    taxed = amounts_of(untaxed) * _tax_factors(
        untaxed, column("tax rules id", "tax rule id"), settings
    )
    prices = np.where(gross.stated, amounts_of(gross), taxed).round(2)
    amount, percent = column("discount amount"), column("discount percent")
    off_price = np.where(
        amounts_of(amount) > 0, amounts_of(amount), prices * amounts_of(percent) / 100
    )
    sales = amount_column(SALE_PRICE, np.where(off_price > 0, prices - off_price, np.nan).round(2))
    start, end = (
        column(name).mapped(lambda text: "" if text.startswith("0000") else text)
        for name in ("discount from", "discount to")
    )
    ids, categories = column("product id", "id"), column("categories")
    hints = CatalogSettings(
        id=next((c.name for c in (ids, column("reference")) if c.fill == 1), ""),
        title=name_if_filled(column("name")) or None,
        price=gross.name,
        sale_price=name_if_filled(sales),
        link="",
        picture=name_if_filled(column("image urls")),
        stock=[state.name for state in states],
        department=categories.name if len(categories.texts) > 1 else "",
    )
    shown = [column(name).name for name in ("manufacturer", "brand", "condition", "tags")]
    features = unpacked(column("feature"), _features)
    # "On sale" only draws a badge, and the expiry is that of a download.
    spent = (amount, percent, column("on sale"), column("expiration date"), column("feature"))
    table = with_sale_dates(dropping(table, *spent), start, end)
    categories = categories.mapped(lambda text: text.replace(",", " | "))
    table = table.having(amount_column(gross.name, prices), sales, categories, *states)
    table = with_specifications(table, features)
    return as_export(table, "PrestaShop", hints, shown, _link_path(ids))


def _tax_factors(net: Column, rules: Column, settings: CatalogSettings) -> Scores:
    """Returns what each price is multiplied by. The file names a tax rule, but not its rate."""
    rules = rules.only(net.stated & ~holds(rules, "0"))
    unknown = [rule for rule in rules.texts if rule not in settings.tax_rules]
    if unknown and settings.price != net.name:
        raise _rate_doubt(net.only(rules.where(unknown[0].__eq__)), unknown[0])
    rates = rules.spread(settings.tax_rules.get(rule, 0) for rule in rules.texts)
    return 1 + np.nan_to_num(rates) / 100


def _rate_doubt(prices: Column, rule: str) -> InDoubt:
    def answer(rate: int) -> Answer:
        label = "add-rate" if rate else "no-tax"
        return Answer(label=label, value=str(rate), settings={"tax_rules": {rule: rate}})

    answers = map(answer, (0, *USUAL_RATES))
    return in_doubt("tax-rule", prices.name, prices[prices.stated.argmax()], *answers, detail=rule)


def _plain(header: str) -> str:
    """Drops the hint from a header such as "Active (0/1)" or "Name *"."""
    return _HINT.sub("", header).strip().lower()


def _features(text: str) -> dict[str, str]:
    """Reads "Name:Value:Position,..."; a feature may be given more than once."""
    features: dict[str, str] = {}
    for name, *rest in (part.strip().split(":") for part in text.split(",")):
        if rest:
            features[name] = f"{features[name]} | {rest[0]}" if name in features else rest[0]
    return features


def _link_path(ids: Column) -> str:
    return f"/index.php?controller=product&id_product={{{ids.name}}}" if ids.fill == 1 else ""
