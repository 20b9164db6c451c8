"""The strings that buttons carry."""

import pytest

from engine.catalog.preference import Preference
from engine.dialogue import events, places
from engine.language.actions import OLD, decode, encode
from tests.engine.shops import demo

WITH_ARGUMENTS = [
    events.Prefer({"body": Preference(any_of=("SUV",))}),
    events.Prefer({"price": Preference(low=20000.5, high=30000)}),
    events.Prefer({"price": Preference(high=30000)}),
    events.Skip("body"),
    events.Mean("body"),
    events.Mean(""),
    events.PickNeed(""),
    events.Steer({"price": "less", "power": "more", "body": "other"}, "key"),
    events.Page(2),
    events.Go(places.Question("body", changing=True)),
    events.Go(places.Requesting("key")),
    *(events.Go(places.ProductList(kind)) for kind in ("matches", "options", "saved")),
    *(events.Go(places.ProductList(kind, "key")) for kind in ("same", "like")),
    *(event("key") for event in (events.Reject, events.DropWord, events.Relax, events.Speak)),
    events.Buy(product="key"),
]
for on in (True, False):
    WITH_ARGUMENTS += [
        events.Tick("body", "SUV", on),
        events.TickProduct("key", on),
        events.Insist("body", on),
        events.Save("key", on),
        events.SawReply(3, on),
        events.Go(places.Card("key", on)),
    ]


@pytest.mark.parametrize("event", WITH_ARGUMENTS, ids=lambda event: encode(event, 0))
def test_an_event_comes_back_as_it_was_sent(event):
    assert decode(demo(), encode(event, 1007), 1007) == event


def test_only_an_action_that_depends_on_its_screen_goes_out_of_date():
    card = events.Go(places.Card("key"))
    assert decode(demo(), encode(card, 7), 8) == card
    assert decode(demo(), encode(events.Skip("body"), 7), 8) == OLD
