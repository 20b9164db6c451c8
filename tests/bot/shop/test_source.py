import asyncio
import gzip

import pytest
from aiohttp import web
from yarl import URL

from bot.shop import download
from bot.shop.addresses import file_address
from bot.shop.source import Source
from engine.catalog.errors import CatalogError
from engine.ingest import limits
from tests.bot.processes import free_port
from tests.bot.shops import KETTLE_SETTINGS, kettles, open_shop

SHEETS = "https://docs.google.com/spreadsheets/"


async def fetch(catalog):
    return await Source.named(catalog).fetch()


async def test_a_file_comes_from_an_address_through_a_redirect(site):
    async def moved(_):
        raise web.HTTPFound("/export")

    async def export(_):
        offer = {"Content-Disposition": 'attachment; filename="kettles.csv"'}
        return web.Response(text=kettles(), headers=offer)

    site.pages = {"/feed": moved, "/export": export}
    snapshot = await fetch(f"{site.url}/feed")
    assert (snapshot.name, snapshot.data) == ("kettles.csv", kettles().encode())


async def test_a_toml_on_disk_or_on_the_web_finds_its_source(site, home):
    site.pages = {"/a/k.csv": kettles(), "/a/shop.toml": f'source = "k.csv"{KETTLE_SETTINGS}'}
    (home / "shop.toml").write_text(f'source = "{site.url}/a/k.csv"{KETTLE_SETTINGS}')
    for catalog in ("shop.toml", f"{site.url}/a/shop.toml"):
        assert (await open_shop(catalog)).products == 12


@pytest.mark.parametrize("scheme", ["", "file://"])
async def test_a_toml_from_the_web_cannot_read_this_disk(site, home, scheme):
    (home / "private.csv").write_text(kettles())
    site.pages["/shop.toml"] = f'source = "{scheme}{home}/private.csv"'
    with pytest.raises(CatalogError, match=r"error 404|must look like"):
        await fetch(f"{site.url}/shop.toml")


@pytest.mark.parametrize(
    ("pasted", "fetched"),
    [
        ("d/e/2PACX-a_b/pubhtml", "d/e/2PACX-a_b/pub?output=xlsx"),
        ("d/e/2PACX/pubhtml?gid=7&single=true", "d/e/2PACX/pub?output=xlsx&gid=7&single=true"),
        ("u/1/d/1AbC/edit?usp=sharing#gid=42", "d/1AbC/export?format=xlsx&gid=42"),
        ("d/1AbC", "d/1AbC/export?format=xlsx"),
        ("d/1AbC/", "d/1AbC/export?format=xlsx"),
        ("d/1AbC/edit/#gid=4", "d/1AbC/export?format=xlsx&gid=4"),
        ("d/e/2PACX/pubhtml/", "d/e/2PACX/pub?output=xlsx"),
        ("d/1AbC/edit?resourcekey=0-a#gid=4", "d/1AbC/export?format=xlsx&gid=4&resourcekey=0-a"),
        ("d/1AbC/edit?resourcekey=&gid=4", "d/1AbC/export?format=xlsx&gid=4"),
        ("d/e/2PACX/pub?output=xlsx", "d/e/2PACX/pub?output=xlsx"),
        ("d/1AbC/gviz/tq?sheet=A", "d/1AbC/gviz/tq?sheet=A"),
    ],
)
def test_a_google_sheets_page_stands_for_its_cells(pasted, fetched):
    assert str(file_address(URL(SHEETS + pasted))) == SHEETS + fetched


def test_a_named_sheet_needs_the_whole_workbook():
    address = file_address(URL(SHEETS + "d/1AbC/edit#gid=42"), every_sheet=True)
    assert str(address) == SHEETS + "d/1AbC/export?format=xlsx"


async def broken_off(request):
    response = web.StreamResponse(headers={"Content-Length": "900"})
    await response.prepare(request)
    await response.write(b"id,price\n1,13")
    request.transport.close()
    return response


async def silent(_):
    await asyncio.sleep(5)


async def packed(_):
    return web.Response(body=gzip.compress(b"0" * 50_000), headers={"Content-Encoding": "gzip"})


@pytest.mark.parametrize(
    ("page", "reason"),
    [
        (None, "error 404"),
        ("\n<!DOCTYPE html><title>Sign in</title>", "a web page"),
        (broken_off, "broke off"),
        (silent, "too long"),
        ("0" * 1001, "over the limit"),
        (packed, "over the limit"),
    ],
    ids=lambda value: getattr(value, "__name__", str(value)[:9]),
)
async def test_a_failed_download_says_why_and_keeps_the_address_secret(
    site, monkeypatch, page, reason
):
    monkeypatch.setattr(limits, "MOST_BYTES", 1000)
    if page is silent:
        monkeypatch.setattr(download, "LONGEST_DOWNLOAD", 0.05)
    site.pages["/hunter2"] = page
    with pytest.raises(CatalogError, match=reason) as raised:
        await fetch(f"{site.url}/hunter2?key=hunter2")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("catalog", "reason"),
    [
        ("missing.csv", "no file missing.csv"),
        ("folder", "cannot be read"),
        ("large.csv", "over the limit"),
        ("bare.toml", "names no product file"),
        ("latin.toml", "UTF-8"),
        ("ftp://127.0.0.1/a.csv", "must look like"),
        ("http://", "must look like"),
        ("http://127.0.0.1:{port}/a.csv", "cannot be reached"),
    ],
)
async def test_a_source_that_cannot_be_read_says_why(home, monkeypatch, catalog, reason):
    monkeypatch.setattr(limits, "MOST_BYTES", 10_000)
    (home / "folder").mkdir()
    (home / "large.csv").write_text("0" * 10_001)
    (home / "bare.toml").write_text('name = "Shop"')
    (home / "latin.toml").write_bytes(b'name = "Caf\xe9"')
    with pytest.raises(CatalogError, match=reason):
        await fetch(catalog.format(port=free_port()))
