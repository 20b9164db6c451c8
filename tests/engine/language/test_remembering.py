"""What is kept from one turn for the next changes no screen, and stays within bounds."""

import random
from dataclasses import replace

from engine.adviser import Adviser
from engine.dialogue import showing
from engine.language import voice
from engine.language.locales import Locales
from engine.language.message import Pressed
from tests.engine.shopper import Shopper
from tests.engine.shops import houses


def test_a_turn_is_the_same_from_an_adviser_that_remembers_nothing(monkeypatch):
    monkeypatch.setattr(showing, "MOST_CACHED", 10)
    monkeypatch.setattr(voice, "REMEMBERED_PHRASES", 50)
    catalog, chance = houses(), random.Random(1)
    adviser = Adviser(catalog, Locales.shipped())
    shoppers = [Shopper.of(adviser, language) for language in ("en", "en", "ar")]
    for shopper in shoppers * 14:
        action = chance.choice([button.action for button in shopper.buttons if button.action])
        fresh = Adviser(replace(catalog), Locales.shipped())
        expected = fresh.respond(shopper.session, Pressed(action), shopper.language)
        shopper.sends_action(action)
        assert (shopper.session, shopper.message) == expected[:2]
        assert 0 < len(adviser.voice(shopper.language).said) <= 50
        assert 0 < len(showing._CACHE[catalog]) <= 10


def test_a_shoppers_own_words_are_not_kept():
    shopper = Shopper(catalog := houses())
    assert "zorblat" in shopper.types("zorblat")
    shopper.presses(shopper.labels[-1])
    assert "zorblat" not in repr((shopper.adviser.voice("en").said, showing._CACHE[catalog]))
