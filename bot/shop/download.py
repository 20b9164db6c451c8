"""A product file from an http(s) address, within a time and a size."""

import re
from http import HTTPStatus
from importlib.metadata import version

import aiohttp
from yarl import URL

from engine.catalog.errors import CatalogError
from engine.ingest import limits

LONGEST_SILENCE = 30.0
LONGEST_DOWNLOAD = 600.0

_GOOGLE_SHEET = re.compile(r"/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/(\w*))?/*")
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)


def file_address(url: URL, *, every_sheet: bool = False) -> URL:
    """Turns the address of a Google Sheet's page, which owners paste, into that of its workbook.

    Google's CSV has one tab and does not say which rows and columns are hidden. Its XLSX does.
    """
    sheet = _GOOGLE_SHEET.fullmatch(url.path) if url.host == "docs.google.com" else None
    if sheet is None or "output" in url.query or "format" in url.query:
        return url
    published, key, _ = sheet.groups()
    path, option = (f"e/{key}/pub", "output") if published else (f"{key}/export", "format")
    query = {option: "xlsx"}
    tab = re.search(r"\bgid=(\d+)", f"{url.fragment} {url.query_string}")
    if tab and not every_sheet:
        query |= {"gid": tab[1], "single": "true"} if published else {"gid": tab[1]}
    # Some files shared by link open only with this key.
    if resource_key := url.query.get("resourcekey"):
        query["resourcekey"] = resource_key
    return url.with_path(f"/spreadsheets/d/{path}").with_query(query)


async def download(url: URL) -> tuple[bytes, str]:
    """Returns the file and its name. Errors name only the host: the rest may be a secret."""
    try:
        data, name = await _get(url)
    except TimeoutError:
        raise CatalogError(f"{url.host} took too long to send the file. Try again.") from None
    except aiohttp.ClientSSLError:
        raise CatalogError(f"{url.host} has no valid HTTPS certificate.") from None
    except (aiohttp.ClientPayloadError, aiohttp.ServerDisconnectedError):
        raise CatalogError(f"The download from {url.host} broke off. Try again.") from None
    except (aiohttp.ClientError, ValueError):
        raise CatalogError(f"{url.host} cannot be reached. Check the address.") from None
    if _WEB_PAGE.match(data):
        raise CatalogError(
            f"{url.host} sent a web page, not a product file. Use the address that downloads the "
            "file without signing in. For a Google Sheet: File > Share > Publish to web."
        )
    return data, name


async def _get(url: URL) -> tuple[bytes, str]:
    timeout = aiohttp.ClientTimeout(
        total=LONGEST_DOWNLOAD, connect=LONGEST_SILENCE, sock_read=LONGEST_SILENCE
    )
    headers = {"User-Agent": f"whichone/{version('whichone')}"}
    async with (
        aiohttp.ClientSession(timeout=timeout, headers=headers, trust_env=True) as client,
        client.get(url) as response,
    ):
        if response.status != HTTPStatus.OK:
            raise CatalogError(
                f"{url.host} answered with error {response.status}. Check that the address opens "
                "without signing in."
            )
        limits.check_size(response.content_length or 0)
        data = bytearray()
        async for chunk in response.content.iter_any():  # Already unpacked, if it came packed.
            data += chunk
            limits.check_size(len(data))
        offered = response.content_disposition and response.content_disposition.filename
        return bytes(data), offered or (url.name if "." in url.name else str(url.host))
