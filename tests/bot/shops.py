"""Shops for the bot's tests, and a web site to keep their files on."""

from contextlib import asynccontextmanager

from aiohttp import web

from bot.app.startup import open_store
from bot.shop.candidate import load_candidate
from bot.shop.shop import Shop
from bot.shop.source import Source

INBOX = "telegram-inbox"
KETTLE_SETTINGS = """
id = "id"
title = "name"
price = "price"
currency = "USD"
[attributes]
price = { kind = "number" }
colour = { kind = "category" }
"""
TENTS = "id,name,colour,price\n" + "".join(
    f"t{n},Tent {n},{('red', 'blue')[n % 2]},{1200 + 10 * n}\n" for n in range(4)
)


def kettles(count=12, price=100, first=0):
    colours = ("red", "blue", "green")
    rows = [f"k{n},Kettle {n},{colours[n % 3]},{price + n}.69" for n in range(first, count)]
    return "\n".join(["id,name,colour,price", *rows, ""])


async def open_shop(catalog):
    source = Source.named(catalog and str(catalog))
    return Shop(source, load_candidate(await source.fetch()))


@asynccontextmanager
async def open_vault(settings, shop):
    async with open_store(settings) as vaults:
        yield await vaults.open(shop)


class Site:
    """`pages` maps a path to its text, or to a handler."""

    def __init__(self):
        self.pages = {}
        self.application = web.Application()
        self.application.router.add_get("/{path:.*}", self._serve)

    async def _serve(self, request):
        page = self.pages.get(request.path)
        if page is None:
            raise web.HTTPNotFound
        return await page(request) if callable(page) else web.Response(text=page)
