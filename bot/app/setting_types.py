"""The types of settings, each read as an owner writes it and refused with the fix."""

import re
from ipaddress import ip_network
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, HttpUrl, SecretStr
from pydantic_settings import NoDecode
from yarl import URL

from bot.channels.telegram.options import TOKEN_FIX
from bot.channels.web.options import Network
from bot.owner.audience import origin_of
from bot.store.redis_url import RedisUrl

SHORTEST_SECRET_KEY = 16


def _matching(pattern: str, complaint: str) -> AfterValidator:
    """Refuses text that is not of this form. `complaint` may quote it, as {!r}."""

    def check(given: str | SecretStr) -> str | SecretStr:
        text = given.get_secret_value() if isinstance(given, SecretStr) else given
        if not re.fullmatch(pattern, text, re.ASCII | re.DOTALL):
            raise ValueError(complaint.format(given))
        return given

    return AfterValidator(check)


def _entries(text: object) -> object:
    return list(dict.fromkeys(text.replace(",", " ").split())) if isinstance(text, str) else text


def _redis_url(url: SecretStr) -> SecretStr:
    try:
        RedisUrl.parse(url.get_secret_value())
    except ValueError:  # Its text would quote part of the password.
        raise ValueError(
            "write it as redis://:password@host:6379/0, redis+sentinel://host,host/group or "
            "redis+cluster://host,host, with any of / ? # [ ] in the password percent-encoded."
        ) from None
    return url


def _origin(entry: str) -> str:
    if (origin := origin_of(entry)) and URL(entry).path_qs == "/":
        return origin
    raise ValueError(
        f"{entry!r} is not a site's address. Write each with no path, and commas between them: "
        "https://shop.example, https://www.shop.example"
    )


def _plain_url(complaint: str) -> AfterValidator:
    """Refuses an address that has more than a host and a path."""

    def check(url: HttpUrl) -> HttpUrl:
        if url.username or url.password or url.query or url.fragment:
            raise ValueError(complaint)
        return url

    return AfterValidator(check)


def _network(entry: str) -> Network:
    try:
        network = ip_network(entry, strict=False)
    except ValueError:
        raise ValueError(
            f"{entry!r} is not an IP address or a network. Write them as 127.0.0.1, 10.0.0.0/8"
        ) from None
    if network.prefixlen == 0:
        raise ValueError(f"{entry} would let anyone forge an address. Name only your own proxies.")
    return network


_TOKEN = f"this is not a bot token, which looks like 123456:AbC-d. {TOKEN_FIX}"
_KEY = f"use at least {SHORTEST_SECRET_KEY} random characters, or unset it."
_SHOP = "use a name of up to 64 characters with no colon, or unset it."
_COLOR = "write the colour as six hexadecimal digits, such as 0b7a5c."
_PUBLIC = "write the address at which the web chat opens, such as https://bot.shop.example"
_API_BASE = (
    "write only the API's base, such as http://127.0.0.1:11434/v1, and put any key in "
    "WHICHONE_MODEL_KEY."
)
_NUMBER_ID = "copy the digits of the Phone number ID in Meta's console, not the phone number."
_USER = (
    "{!r} is not a Telegram user id. Send the bot /id to learn yours, and put commas between "
    "several."
)

Item = TypeVar("Item")
CommaSeparated = Annotated[tuple[Item, ...], NoDecode, BeforeValidator(_entries)]
BotToken = Annotated[SecretStr, _matching(r"\d+:[\w-]+", _TOKEN)]
PhoneNumberId = Annotated[str, _matching("[0-9]+", _NUMBER_ID)]
GraphRoot = Annotated[
    HttpUrl, _plain_url("write only an address, such as https://graph.facebook.com")
]
SecretKey = Annotated[SecretStr, _matching(f".{{{SHORTEST_SECRET_KEY},}}", _KEY)]
RedisAddress = Annotated[SecretStr, AfterValidator(_redis_url)]
ApiBase = Annotated[HttpUrl, _plain_url(_API_BASE)]
PublicUrl = Annotated[HttpUrl, _plain_url(_PUBLIC)]
ApiKey = Annotated[SecretStr, _matching("[!-~]+", "copy the key alone, with no spaces.")]
ShopName = Annotated[str, _matching(r"[^:\x00-\x1f]{1,64}", _SHOP)]
UserId = Annotated[str, _matching("[1-9][0-9]{0,15}", _USER)]
Color = Annotated[
    str, _matching("#?[0-9a-fA-F]{6}", _COLOR), AfterValidator(lambda text: f"#{text[-6:]}")
]
WebOrigin = Annotated[str, AfterValidator(_origin)]
Proxy = Annotated[Network, BeforeValidator(_network)]
