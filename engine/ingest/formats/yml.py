"""What YML and its marketplace dialects list apart from the offers: categories and rates."""

import re
from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np

from engine.ingest import limits
from engine.ingest.cells.money import currency_named
from engine.ingest.cells.numbers import Exact, written
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table

_PRICES = ("price", "price_promo", "promo_price")
_OF_THE_MARKETPLACE = ("type", "typePrefix", "model", "manufacturer_warranty", "selling_type")
_RATE = re.compile(r"\d{1,9}(?:[.,]\d+)?")


def with_shop_lists(table: Table, root: Element) -> Table:
    categories = table.find("categoryId", "category_id")
    if categories is not None and (paths := _category_paths(root)):
        named = categories.mapped(lambda ids: paths.get(ids.partition(" | ")[0], ""))
        table = table.having(named.renamed(table.unused_name("category")))
    if table.format != "YML":
        return table
    shop_name = (root.findtext("shop/name") or "").strip()
    hints = table.hints.model_copy(update={"language": "ru"})
    if (counts := table.find("count")) and counts.name not in table.declared:
        table = table.having(counts.renamed(table.unused_name("stock")))
    table = _in_one_currency(_with_names(table, shop_name), root)
    return replace(table, hints=hints, withheld=frozenset(_OF_THE_MARKETPLACE))


def _category_paths(root: Element) -> dict[str, str]:
    names, parents = {}, {}
    for category in root.iter("category"):
        key = category.get("id") or category.findtext("id") or ""
        names[key] = " ".join((category.findtext("name") or category.text or "").split())
        names[key] = names[key][: limits.LONGEST_NAME]
        parents[key] = category.get("parentId") or category.findtext("parentId")

    def path(key: str) -> str:
        keys = [key]
        while (up := parents[keys[-1]]) in names and len(keys) < limits.DEEPEST_NESTING:
            if up is None or up in keys:
                break
            keys.append(up)
        return " > ".join(names[key] for key in reversed(keys))

    return {key: path(key) for key in names}


def _with_names(table: Table, shop_name: str) -> Table:
    """Names each offer that has no name by its type, vendor and model."""
    names = table.find("name")
    if names is not None and names.fill == 1:
        return table
    found = map(table.find, ("typePrefix", "vendor", "model"))
    parts = [column.cells for column in found if column is not None]
    if not parts:
        return table
    rows = zip(*parts, strict=True)
    cells = [" ".join(part for part in row if part and part != shop_name) for row in rows]
    composed = Column.of("name", cells)
    return table.having(composed if names is None else names.otherwise(composed))


def _in_one_currency(table: Table, root: Element) -> Table:
    """Converts prices, by the feed's own rates, into the currency whose rate is 1."""
    rates = {
        currency_named(element.get("id", "")): float(rate.replace(",", "."))
        for element in root.iter("currency")
        if _RATE.fullmatch(rate := element.get("rate", "").strip())
    }
    base = next((code for code, rate in rates.items() if rate == 1), None)
    currencies = table.find("currencyId")
    if base and currencies is None:
        return replace(table, hints=table.hints.model_copy(update={"currency": base}))
    if not base or currencies is None or len(currencies.texts) < 2:
        return table
    factors = currencies.spread(rates.get(currency_named(t)) or np.nan for t in currencies.texts)
    for prices in (column for column in map(table.find, _PRICES) if column is not None):
        pairs = zip(prices.cells, factors.tolist(), strict=True)
        table = table.having(Column.of(prices.name, [_converted(*pair) for pair in pairs]))
    converted = currencies.mapped(lambda text: base if rates.get(currency_named(text)) else text)
    return table.having(converted).noting(f"Prices are converted to {base} at the feed's rates.")


def _converted(text: str, factor: float) -> str:
    if factor == 1 or np.isnan(factor):
        return text
    number = written(text)
    return Exact.of(round(number.value(".") * factor, 2)) if number else ""
