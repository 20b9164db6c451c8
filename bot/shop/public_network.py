"""Connecting only to the public internet, for an address that an owner gave."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import AddrInfoType

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Some versions of Python take these for global. The last is Azure's own host service.
_SPECIAL = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32")))


def is_public(text: str) -> bool:
    """Judges an IP address in its usual spelling. One that wraps an IPv4 address counts as that."""
    try:
        address = ip_address(text)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if wrapped := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(str(wrapped))
        return address in _GLOBAL_UNICAST and address.is_global
    is_special = any(address in network for network in _SPECIAL)
    return address.is_global and not (address.is_multicast or is_special)


class PublicSockets:
    """Makes each socket of a download, and refuses one for any address that is not public.

    It sees the very address that is about to be connected to, at every redirect, so neither a
    host's spelling nor a name that resolves differently a second time can get past it.
    """

    def __init__(self) -> None:
        self.has_refused = False

    def __call__(self, found: AddrInfoType) -> socket.socket:
        family, kind, protocol, _, address = found
        if not is_public(str(address[0])):
            self.has_refused = True
            raise PermissionError("not a public address")
        return socket.socket(family, kind, protocol)
