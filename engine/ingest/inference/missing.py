"""What a shop can be served without, and its owner is asked for: the currency, and Buy links."""

import re
from collections.abc import Iterator
from urllib.parse import quote, urlsplit

from babel.core import get_global
from babel.numbers import get_territory_currencies

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.money import currency_code, currency_named, is_code
from engine.ingest.doubts import Answer, Doubt, Fragment, Stake
from engine.ingest.table.table import Table

# In small letters these are words that a shopper might type, and not currency codes.
_WORDS = {"all", "bob", "cop", "cup", "gel", "mad", "mop", "pen", "sos", "top", "try"}
# As in /wp-admin, /shopadmin and /admin123, but not /badminton.
_BACK_OFFICE = re.compile(r"(?<![a-z])admin|admin(?![a-z])")


def missing(table: Table, said: CatalogSettings, resolved: CatalogSettings) -> Iterator[Doubt]:
    if resolved.price and not resolved.currency:
        codes = dict.fromkeys((*_currencies_of(resolved.language or "en"), "USD", "EUR", "GBP"))
        answers = (Answer(label="value", value=c, settings={"currency": c}) for c in codes)
        yield Doubt(
            topic="currency",
            stake=Stake.MISSING,
            column=resolved.price,
            example=table[resolved.price].texts[0] if table[resolved.price].texts else "",
            answers=tuple(answers)[:3],
        )
    path = table.link_path
    if path and said.link is None and (not resolved.link or table[resolved.link].fill < 0.5):
        column = path.partition("{")[2].partition("}")[0]
        none = Answer(label="no-links", settings={"link": ""})
        yield Doubt(topic="link", stake=Stake.MISSING, column=column, detail=path, answers=(none,))


def typed_answer(doubt: Doubt, text: str) -> Fragment | None:
    """Reads the currency, tax rate or address that an owner typed, if the doubt asks for one."""
    text = text.strip()
    if doubt.topic == "currency":
        is_word = text in _WORDS or text[:1].lower() + text[1:] in _WORDS
        offered = any(answer.value == text.upper() for answer in doubt.answers)
        code = currency_code(currency_named(text))
        return {"currency": code} if code and is_code(code) and (offered or not is_word) else None
    if doubt.topic == "tax-rule" and (rate := re.fullmatch(r"(\d\d?(?:[.,]\d\d?)?) ?%?", text)):
        return {"tax_rules": {doubt.detail: float(rate[1].replace(",", "."))}}
    if doubt.topic == "link" and (site := _site_in(text)):
        return {"link": site + doubt.detail}
    return None


def _site_in(text: str) -> str | None:
    """Reads "shop.example", or the address of any of its pages, as the site's own address."""
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
        labels = (url.hostname or "").encode("idna").decode().split(".")
        port = f":{url.port}" if url.port else ""
    except ValueError:
        return None
    sound = all(label.replace("-", "").isalnum() for label in labels) and labels[-1][:2].isalpha()
    if not (sound and labels[1:] and url.scheme in ("http", "https") and not url.username):
        return None
    # WordPress may live in a folder, but a product's own page is no part of the site's address.
    folder = url.path.partition("/product")[0].partition("/collections")[0].rstrip("/")
    if labels[0] == "admin" or _BACK_OFFICE.search(folder):
        return None
    return f"{url.scheme}://{'.'.join(labels)}{port}{quote(folder, safe='/%')}"


def _currencies_of(language: str) -> list[str]:
    likeliest = get_global("likely_subtags").get(language, "")
    return get_territory_currencies(likeliest.rpartition("_")[2])[:1]
