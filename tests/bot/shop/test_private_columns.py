"""A column that shoppers did not see stays out of sight when the file around it changes."""

import pytest

from tests.bot.shop.test_gate import prices, start

COLUMNS = {
    "Name": [f"Tent {n}" for n in range(12)],
    "Colour": ["red", "blue"] * 6,
    "Cost": range(50, 62),
    "Mover": ["slow", "fast", "dead"] * 4,
    "Haggle": ["yes", "yes", "no", "no"] * 3,
}


def tents(columns, lowest_price):
    columns = {**columns, "Price": range(lowest_price, lowest_price + 12)}
    rows = [columns, *zip(*columns.values(), strict=True)]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize("restarts", [False, True])
async def test_deleting_the_cost_makes_no_other_column_public(home, vault, loads, restarts):
    (home / "k.csv").write_text(tents(COLUMNS, 100))
    shop, tick = await start(vault)
    assert set(shop.adviser.catalog.attributes) == {"Price", "Colour"}

    (home / "k.csv").write_text(tents({n: c for n, c in COLUMNS.items() if n != "Cost"}, 101))
    if restarts:
        shop, tick = await start(vault)
    await tick()
    assert prices(shop)[0] == 101
    assert set(shop.adviser.catalog.attributes) == {"Price", "Colour"}
