"""Whose request this is, as far as a rate limit needs to know."""

import logging
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import hdrs, web

from bot.channels.web.options import Network

Address = IPv4Address | IPv6Address

_PROXY_HEADERS = (hdrs.X_FORWARDED_FOR, hdrs.FORWARDED, hdrs.VIA, "X-Real-IP")
# One subscriber is given a whole /64, and could use a new address in it for each request.
_SUBSCRIBER_BITS = 64

log = logging.getLogger(__name__)


class Clients:
    def __init__(self, proxies: Sequence[Network]) -> None:
        self._proxies = proxies
        self._warned = False

    def name(self, request: web.Request) -> str:
        """Names the client, reading X-Forwarded-For from its end while trusted proxies wrote it."""
        client = _address(request.remote or "")
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        if any(hops) and client and client.is_private and not self._proxies:
            self._warn_once(client)
        while hops and self._is_proxy(client) and (earlier := _address(hops.pop())):
            client = earlier
        if isinstance(client, IPv6Address):
            return str(ip_network((client.packed, _SUBSCRIBER_BITS), strict=False))
        return str(client)

    def is_local_script(self, request: web.Request) -> bool:
        peer = _address(request.remote or "")
        proxied = self._is_proxy(peer) or any(name in request.headers for name in _PROXY_HEADERS)
        return peer is not None and peer.is_loopback and not proxied

    def _is_proxy(self, address: Address | None) -> bool:
        return address is not None and any(address in network for network in self._proxies)

    def _warn_once(self, peer: Address) -> None:
        if not self._warned:
            self._warned = True
            log.warning(
                "Requests seem to come through a proxy, so all its shoppers share one rate limit. "
                "If it is yours, set WHICHONE_TRUSTED_PROXIES=%s",
                peer,
            )


def _address(text: str) -> Address | None:
    """Parses an address. Some proxies add the port: `203.0.113.7:4711`, `[2001:db8::1]:4711`."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
