"""The http(s) address of a product file, from what an owner writes or pastes."""

import re

from yarl import URL

from engine.catalog.errors import CatalogError

_GOOGLE_SHEET = re.compile(r"/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/(\w*))?/*")


def web_address(text: str, base: URL | None = None) -> URL:
    try:
        url = base.join(URL(text)) if base else URL(text.strip())
        if url.scheme in ("http", "https") and url.host:
            return url
    except ValueError:
        pass
    raise CatalogError("A catalog's address must look like https://example.com/products.csv.")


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
