"""The HTTP client for an outside service's API."""

from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

MOST_CONNECTIONS = 500


def client_for(root: str, headers: dict[str, str] | None = None) -> aiohttp.ClientSession:
    # Not trust_env, which looks for a proxy and a .netrc file, in a thread, on every call.
    url = URL(root)
    proxy = None if proxy_bypass(url.host or "") else getproxies().get(url.scheme)
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=MOST_CONNECTIONS), proxy=proxy, headers=headers
    )
