"""Numbers and money as one language writes them."""

import re
from decimal import Decimal
from functools import lru_cache

from babel.numbers import format_currency, format_decimal

from engine.language.locales import REMEMBERED_PHRASES, Language
from engine.language.typography import END_ISOLATE, ISOLATE

# Below this a number may be a year, which takes no separator.
GROUPED_FROM = 10_000


@lru_cache(REMEMBERED_PHRASES)
def number_text(amount: float, language: Language, currency: str | None, is_price: bool) -> str:
    # Twelve digits drop the noise of float arithmetic and keep every price whole.
    exact, locale = Decimal(f"{amount:.12g}"), language.locale
    if currency:
        pattern = locale.currency_formats["standard"].pattern
        money = (
            format_currency(exact, currency, locale=locale, decimal_quantization=False)
            if exact % 1
            else format_currency(exact, currency, pattern.replace(".00", ""), locale, False)
        )
        if language.right_to_left:
            # Left loose, the sign of "US$" would run with the sentence, and show as "$US".
            money = re.sub(r"[A-Z]+[^\w\s]", rf"{ISOLATE}\g<0>{END_ISOLATE}", money)
        # The CLDR parts a symbol of letters from its number, and Babel does not: "RUB 7,220".
        return re.sub(r"(?<=[A-Z]{2})(?=\d)", "\u00a0", money)
    if is_price and exact % 1:
        return format_decimal(exact, "#,##0.00", locale, decimal_quantization=False)
    grouped = is_price or abs(amount) >= GROUPED_FROM
    return format_decimal(exact, None, locale, False, group_separator=grouped)
