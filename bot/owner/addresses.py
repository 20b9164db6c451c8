"""An address that an owner pasted, fetched as if they had sent its file."""

import secrets
from contextlib import suppress
from dataclasses import replace

from yarl import URL

from bot.printable import one_line
from bot.shop.addresses import file_address, web_address
from bot.shop.download import download
from bot.shop.snapshot import Upload
from engine.catalog.errors import CatalogError
from engine.ingest.catalog_toml import parse_settings

LONGEST_FILE_NAME = 120
KEPT_END = 20
LONGEST_ADDRESS = 4000


def pasted_address(text: str) -> URL | None:
    """Reads an http(s) address, which may lack its "https://"."""
    if len(text := text.strip()) <= LONGEST_ADDRESS:
        with suppress(CatalogError):
            url = web_address(text if "://" in text else f"https://{text}")
            return None if " " in str(url.host) else url
    return None


def new_upload(name: str, data: bytes) -> Upload:
    name = one_line(name) or "file"
    if len(name) > LONGEST_FILE_NAME:  # The end says whether it is a catalog.toml.
        end = f"…{name[-KEPT_END:]}"
        name = name[: LONGEST_FILE_NAME - len(end)] + end
    return Upload(secrets.token_hex(10), name, data)


async def upload_from(url: URL) -> Upload:
    """Fetches a product file, which will be followed there, or settings, which are taken once."""
    data, name = await download(file_address(url), guarded=True)
    if not (upload := new_upload(name, data)).is_settings:
        return replace(upload, address=str(url))
    if (settings := parse_settings(upload.text)).source or settings.messages:
        raise CatalogError(
            f"The settings at {url.host} name a file or an address. Take out `source` and "
            "`messages`, and paste the product file's own address."
        )
    return upload
