import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.bot.model.double import ModelDouble
from tests.bot.pauses import _short_pauses  # noqa: F401
from tests.bot.shops import KETTLE_SETTINGS, open_shop

SETTINGS = KETTLE_SETTINGS.replace('"category"', '"category", must = true')
DELIVERY = '[answers.delivery]\ntext = "We post on Mondays."'


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    folder, colours = tmp_path_factory.mktemp("shop"), ("red", "blue", "green")
    goods = [(kind, colour) for kind in ("Kettle", "Toaster", "Blender") for colour in colours]
    rows = [f"g{n},{k} {n},{c},{20 + n},Grimsby Wholesale" for n, (k, c) in enumerate(goods)]
    (folder / "goods.csv").write_text("\n".join(["id,name,colour,price,supplier", *rows, ""]))
    (folder / "shop.toml").write_text(f'source = "goods.csv"{SETTINGS}{DELIVERY}')
    with ThreadPoolExecutor(1) as thread:  # This thread may already run an event loop.
        return thread.submit(asyncio.run, open_shop(folder / "shop.toml")).result()


@pytest.fixture
async def model():
    async with ModelDouble().listening() as double:
        yield double
