"""A conversation goes on when the owner sends a new product file in the middle of it."""

import pytest

from tests.engine.shopper import Shopper
from tests.engine.shops import shop


def lamps(*, with_colour=True, without=""):
    rows = [("id", "name", "price", "colour")]
    rows += [(f"p{n}", f"Lamp {n}", f"${10 + n}", ("red", "blue")[n % 2]) for n in range(20)]
    kept = (row if with_colour else row[:-1] for row in rows if row[0] != without)
    return shop("\n".join(map(",".join, kept)))


@pytest.mark.parametrize("words", ["cheaper", "cheaper in red"])
def test_a_step_from_a_listed_product_that_has_gone_says_so(words):
    shopper = Shopper(lamps())
    shopper.types("results")
    shopper.moves_to(lamps(without=shopper.listed[0]))
    assert "no longer available" in shopper.types(words)
