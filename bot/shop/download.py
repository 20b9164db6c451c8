"""A product file from an http(s) address, within a time and a size."""

import re
from http import HTTPStatus
from importlib.metadata import version
from urllib.request import getproxies

import aiohttp
from yarl import URL

from bot.shop.public_network import PublicSockets
from engine.catalog.errors import CatalogError
from engine.ingest import limits

LONGEST_SILENCE = 30.0
LONGEST_DOWNLOAD = 600.0
# For an address that an owner gave. Its file is stored as one value, as an upload is.
LONGEST_OWNERS_DOWNLOAD = 120.0
LARGEST_UPLOAD = 30_000_000

_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)


async def download(url: URL, *, guarded: bool = False) -> tuple[bytes, str]:
    """Returns the file and its name. Errors name only the host: the rest may be a secret.

    A `guarded` download, which is an owner's, reaches only public addresses.
    """
    guard = PublicSockets() if guarded else None
    try:
        data, name = await _get(url, guard)
    except TimeoutError:
        raise CatalogError(f"{url.host} took too long to send the file. Try again.") from None
    except aiohttp.ClientSSLError:
        raise CatalogError(f"{url.host} has no valid HTTPS certificate.") from None
    except (aiohttp.ClientPayloadError, aiohttp.ServerDisconnectedError):
        raise CatalogError(f"The download from {url.host} broke off. Try again.") from None
    except (aiohttp.ClientError, ValueError):
        raise CatalogError(_unreachable(url, guard)) from None
    if _WEB_PAGE.match(data):
        raise CatalogError(
            f"{url.host} sent a web page, not a product file. Use the address that downloads the "
            "file without signing in. For a Google Sheet: File > Share > Publish to web."
        )
    return data, name


def _unreachable(url: URL, guard: PublicSockets | None) -> str:
    if guard and guard.has_refused:
        return f"{url.host} leads to a private network. Use an address that anyone can open."
    text = f"{url.host} cannot be reached. Check the address."
    if guard and url.scheme in getproxies():
        text += " A pasted address is never fetched through this server's proxy; CATALOG is."
    return text


async def _get(url: URL, guard: PublicSockets | None) -> tuple[bytes, str]:
    seconds = LONGEST_OWNERS_DOWNLOAD if guard else LONGEST_DOWNLOAD
    timeout = aiohttp.ClientTimeout(seconds, connect=LONGEST_SILENCE, sock_read=LONGEST_SILENCE)
    check_size = _check_owners_size if guard else limits.check_size
    headers = {"User-Agent": f"whichone/{version('whichone')}"}
    async with (
        aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(socket_factory=guard),
            timeout=timeout,
            headers=headers,
            # A proxy would connect where the guard cannot see, and .netrc is the operator's.
            trust_env=guard is None,
        ) as client,
        client.get(url) as response,
    ):
        if response.status != HTTPStatus.OK:
            raise CatalogError(
                f"{url.host} answered with error {response.status}. Check that the address opens "
                "without signing in."
            )
        check_size(response.content_length or 0)
        data = bytearray()
        async for chunk in response.content.iter_any():  # Already unpacked, if it came packed.
            data += chunk
            check_size(len(data))
        offered = response.content_disposition and response.content_disposition.filename
        return bytes(data), offered or (url.name if "." in url.name else str(url.host))


def _check_owners_size(size: int) -> None:
    if size > LARGEST_UPLOAD:
        raise CatalogError(
            f"The file is over the limit of {LARGEST_UPLOAD / 1e6:g} MB. Export fewer columns, or "
            "have whoever runs the shop give its address as CATALOG."
        )
