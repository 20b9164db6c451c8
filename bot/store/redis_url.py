"""REDIS_URL, which may name one server, a group watched by Sentinel, or a Cluster."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

_SCHEME = re.compile(r"(rediss?)(?:\+(sentinel|cluster))?")
_PATHS = {
    "single": re.compile(r"/?(?P<db>\d*)"),
    "sentinel": re.compile(r"/(?P<group>[\w.-]+)/?(?P<db>\d*)"),
    "cluster": re.compile(r"/?(?P<db>0?)"),
}


@dataclass(frozen=True, repr=False)
class RedisUrl:
    """A parsed URL. `plain` has the credentials, database and options, as redis-py reads them."""

    plain: str
    kind: str = "single"
    nodes: tuple[tuple[str, int], ...] = ()
    group: str = ""
    sentinel_password: str | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Parses a URL, or raises a ValueError whose text may quote a password."""
        url = urlsplit(text)
        if url.scheme == "unix" and url.path:
            return cls(text)
        if not (scheme := _SCHEME.fullmatch(url.scheme)) or url.fragment:
            raise ValueError
        kind = scheme[2] or "single"
        credentials, at, hosts = url.netloc.rpartition("@")
        path, listed = _PATHS[kind].fullmatch(url.path), hosts.split(",")
        if not path or (kind == "single" and len(listed) > 1):
            raise ValueError
        nodes = tuple(_node(host, 26379 if kind == "sentinel" else 6379) for host in listed)
        options = dict(parse_qsl(url.query))
        password = options.pop("sentinel_password", None)
        plain = f"{scheme[1]}://{credentials}{at}{listed[0]}/{path['db']}?{urlencode(options)}"
        return cls(plain, kind, nodes, path.groupdict().get("group", ""), password)

    @property
    def passwords(self) -> list[str]:
        url = urlsplit(self.plain)
        options = [value for name, value in parse_qsl(url.query) if name.endswith("password")]
        found = [url.password, unquote(url.password or ""), self.sentinel_password, *options]
        return [password for password in found if password]


def _node(text: str, usual_port: int) -> tuple[str, int]:
    address = urlsplit(f"//{text}")
    if not address.hostname or address.port == 0:
        raise ValueError
    return address.hostname, address.port or usual_port
