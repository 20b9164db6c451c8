"""BigCommerce's choices, and the rules by which its older layout reprices or bars variants."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.errors import CatalogError
from engine.ingest.table.column import Column

MOST_COMPARED = 5_000_000

_CURRENT = re.compile(r"Type=\w{1,30}\|Name=")
_OLDER = re.compile(r"(?:^|,)(?:\[[A-Z]{1,2}\]|(?=[^,=]{1,60}=))")
_SWATCH = re.compile(r"(?:\[(?:#|https?:)|:#|:https?:).*", re.DOTALL)
_CHANGE = re.compile(r"(?:\[(FIXED|ADD|REMOVE)\])? ?(\d+(?:\.\d+)?)(%?)", re.IGNORECASE)


@dataclass(frozen=True)
class Offers:
    """This holds each row's price as `written` and as read, and whether it cannot be bought."""

    written: Column
    prices: Scores
    sales: Scores
    inherits_price: Mask
    barred: Mask


def choices_in(text: str) -> list[tuple[str, str]]:
    """Reads "Type=Swatch|Name=Color|Value=Red[#f00]..." or "[CS]Color=Red:#f00,[RB]Size=S"."""
    is_current = _CURRENT.match(text)
    parts = (_CURRENT if is_current else _OLDER).split(text)
    pairs = (part.partition("|Value=" if is_current else "=") for part in parts)
    return [(name.strip(), _SWATCH.sub("", value).strip()) for name, _, value in pairs if value]


def with_rules_applied(
    offers: Offers, is_rule: Mask, owners: Indices, parents: Indices, choices: Column, skus: Column
) -> Offers:
    """Applies each rule to the variants that it names, by their SKU or else by their choices."""
    if not is_rule.any():
        return offers
    variants: dict[int, list[int]] = defaultdict(list)
    for row in np.flatnonzero(parents >= 0).tolist():
        variants[int(parents[row])].append(row)
    rules = np.flatnonzero(is_rule).tolist()
    if sum(len(variants[int(owners[rule])]) for rule in rules) > MOST_COMPARED:
        raise CatalogError("The file has too many rules for its variants. Export fewer products.")
    chosen = [*(frozenset(choices_in(text)) for text in choices.texts), frozenset()]
    prices, sales, barred = offers.prices.copy(), offers.sales.copy(), offers.barred.copy()
    for rule in rules:
        rows = np.array(variants[int(owners[rule])], np.int64)
        if skus.stated[rule]:
            rows = rows[skus.codes[rows] == skus.codes[rule]]
        else:
            # A rule may list several values of one option, and any of them will do.
            wanted = chosen[choices.codes[rule]]
            options = len(dict(wanted)) or -1
            rows = rows[[len(wanted & chosen[code]) == options for code in choices.codes[rows]]]
        barred[rows] |= offers.barred[rule]
        # A variant's own price is exported with its rules already applied.
        rows = rows[offers.inherits_price[rows]]
        if change := offers.written[rule]:
            prices[rows] = _changed(prices[rows], change)
            sales[rows] = _changed(sales[rows], change)
    return replace(offers, prices=prices, sales=sales, barred=barred)


def _changed(amounts: Scores, change: str) -> Scores:
    parts = _CHANGE.fullmatch(change)
    if parts is None:
        return np.full(len(amounts), np.nan)
    way, amount = (parts[1] or "FIXED").upper(), float(parts[2])
    if way == "FIXED":
        return np.full(len(amounts), amount)
    step = amounts * amount / 100 if parts[3] else amount
    return np.round(amounts + step if way == "ADD" else amounts - step, 2)
