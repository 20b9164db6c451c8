"""A conversation goes on when the owner sends a new product file in the middle of it."""

import pytest

from tests.engine.shopper import Shopper
from tests.engine.shops import shop


def lamps(*, with_colour=True, without=""):
    rows = [("id", "name", "price", "material", "colour")]
    for n in range(60):
        material, colour = ("oak", "steel", "glass")[n % 3], ("red", "blue")[n % 2]
        rows.append((f"p{n}", f"Lamp {n}", f"${10 + n}", material, colour))
    kept = (row if with_colour else row[:-1] for row in rows if row[0] != without)
    return shop("\n".join(map(",".join, kept)))


@pytest.mark.parametrize("words", ["cheaper", "cheaper in red"])
def test_a_step_from_a_listed_product_that_has_gone_says_so(words):
    shopper = Shopper(lamps())
    shopper.types("results")
    shopper.moves_to(lamps(without=shopper.listed[0]))
    assert "no longer available" in shopper.types(words)


@pytest.fixture
def outlived():
    """Return a shopper who is being asked a question, and has answered on a column now gone."""
    shopper = Shopper(lamps())
    shopper.types("red, under $60")
    shopper.types("material")
    assert "colour" in shopper.preferences and not shopper.listed
    shopper.moves_to(lamps(with_colour=False))
    return shopper


@pytest.mark.parametrize("words", ["not this one", "save it", "buy it"])
def test_words_about_the_leader_outlive_an_answered_column(outlived, words):
    assert "Lamp" in outlived.types(words)
    assert outlived.preferences.keys() == {"price"}


def test_a_model_is_not_told_of_a_column_that_has_gone(outlived):
    prompt = outlived.adviser.prompt(outlived.session, "something for my zzyzx at dusk", "en")
    assert "colour" not in prompt.user.lower()
