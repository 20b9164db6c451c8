"""Currencies, as signs, words and codes."""

import re
from functools import cache, lru_cache

from babel.core import get_global
from babel.numbers import get_currency_precision, is_currency

from engine.ingest.cells.numbers import Written, written
from engine.ingest.words.vocabulary import says, spellings

# What a sign that several currencies share is taken for, unless the owner names the currency.
_LIKELIEST = {"$": "USD"}
_LOST_SIGN = re.compile(r"[?\ufffd]{1,3}\s?\d[\d.,\s]*|\d[\d.,\s]*\s[?\ufffd]{1,3}\.?")
_THREE_DECIMALS = {"دينار"}


@cache
def _codes_in_use() -> frozenset[str]:
    histories = get_global("territory_currencies").values()
    current = {
        code for history in histories for code, _, end, tender in history if not end and tender
    }
    return frozenset(current | {"BGN", "BYR", "HRK"})


def currency_named(text: str) -> str | None:
    """Returns an ISO code, or the sign itself where several currencies share it."""
    spelling = text.strip(" .").casefold()
    if spelling in spellings("currencies"):
        return spellings("currencies")[spelling]
    return spelling.upper() if spelling.upper() in _codes_in_use() else None


def is_code(currency: str) -> bool:
    return currency.isupper() and is_currency(currency)


def currency_code(currency: str | None) -> str | None:
    return currency if currency is None or is_code(currency) else _LIKELIEST.get(currency)


def has_three_decimals(currency: str) -> bool:
    return currency in _THREE_DECIMALS or get_currency_precision(currency) == 3


def as_money(text: str) -> tuple[Written, str | None] | None:
    """Reads a number and its currency. A cell that says more, as "2 for 5" does, gives None."""
    number = written(text)
    if number is None:
        return None
    if not number.before and not number.after:
        return number, None
    # A file saved in an older encoding has "?" for ₹ or ₽. In "120?" it is the writer's doubt.
    if _LOST_SIGN.fullmatch(text):
        return number._replace(before="", after=""), None
    marks = [_currency_in(affix) for affix in (number.before, number.after)]
    if None in marks:
        return None
    return number, max(filter(None, marks), key=is_code, default=None)


def paid_per(text: str) -> str:
    """Returns the "month" of "£151/month", or "" for the price of one whole thing."""
    money = as_money(text) if "/" in text else None
    per = money[0].after.partition("/")[2].strip(" .") if money else ""
    return "" if says(per, "each") else per


@lru_cache(maxsize=1024)
def _currency_in(affix: str) -> str | None:
    """Reads the currency of "€", "руб./шт" or "USD $": "" for none, None for other words."""
    if not affix or says(affix, "each"):
        return ""
    if currency := currency_named(affix):
        return currency
    for separator in "/ ":
        first, found, rest = affix.partition(separator)
        if found and (currency := currency_named(first) if first else "") is not None:
            per_something = separator == "/" and rest.strip(" .").isalpha()
            if per_something or _currency_in(rest.strip()) is not None:
                return currency
    return None
