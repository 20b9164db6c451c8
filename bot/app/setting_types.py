"""The types of the web chat's settings, each read as an owner writes it."""

import re
from ipaddress import ip_network
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator
from pydantic_settings import NoDecode
from yarl import URL

from bot.channels.web.options import Network

_ORIGIN = re.compile(r"https?://[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?")


def _entries(text: object) -> object:
    return text.replace(",", " ").split() if isinstance(text, str) else text


def _color(text: str) -> str:
    if not re.fullmatch(r"#?[0-9a-fA-F]{6}", text):
        raise ValueError("write the colour as six hexadecimal digits, such as 0b7a5c.")
    return "#" + text.removeprefix("#")


def _origin(entry: str) -> str:
    """Writes an origin as a browser does. It goes into a header, so nothing else may pass."""
    try:
        url = URL(entry)
        port = "" if url.is_default_port() else f":{url.port}"
        origin = f"{url.scheme}://{url.raw_host}{port}"
        if url.path_qs == "/" and not url.user and _ORIGIN.fullmatch(origin):
            return origin
    except ValueError:
        pass
    raise ValueError(
        f"{entry!r} is not a site's address. Write each with no path, and commas between them: "
        "https://shop.example, https://www.shop.example"
    )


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


Color = Annotated[str, AfterValidator(_color)]
Origins = Annotated[
    tuple[Annotated[str, AfterValidator(_origin)], ...], NoDecode, BeforeValidator(_entries)
]
Networks = Annotated[
    tuple[Annotated[Network, BeforeValidator(_network)], ...], NoDecode, BeforeValidator(_entries)
]
