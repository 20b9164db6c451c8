"""From advice to a sale: links out and in, requests to the shop, sharing, and the totals."""

import re
from collections import Counter

import pytest

from engine.catalog.preference import Preference
from engine.dialogue.effects import Count, Measure, Request
from engine.dialogue.venue import Venue
from engine.language.links import product_payload, text_payload
from engine.retrieval.demand import nearest
from engine.retrieval.demand_json import demand_from_json
from engine.sharing import shares
from tests.engine.shopper import Shopper
from tests.engine.shops import cars, shop

LAMPS = """id,name,price,link
a,Arc,10,https://shop.example/arc
b/2 é,Bulb,20,https://shop.example/p?id=2%20b#reviews
c,Cone,30,https://shop.example/cone?utm_source=feed
"""
CHAT = Venue("telegram", takes_requests=True, knows_contact=True)
PAGE = Venue("web", takes_requests=True)


def requests(shopper):
    return [effect for effect in shopper.effects if isinstance(effect, Request)]


def totals(*shoppers):
    return Counter(e for shopper in shoppers for e in shopper.effects if isinstance(e, Count))


@pytest.mark.parametrize(
    ("name", "settings", "link"),
    [
        ("arc", "", "/arc?utm_source=whichone&utm_medium=web"),
        ("bulb", "", "/p?id=2%20b&utm_source=whichone&utm_medium=web#reviews"),
        ("cone", "", "/cone?utm_source=feed"),
        ("arc", "campaign = false", "/arc"),
    ],
)
def test_buy_links_carry_a_campaign(name, settings, link):
    shopper = Shopper(shop(LAMPS, settings), venue=PAGE)
    shopper.types(name)
    assert shopper.button("Buy").url == "https://shop.example" + link


@pytest.mark.parametrize(("product_id", "title"), [("a", "Arc"), ("b/2 é", "Bulb")])
def test_a_link_opens_on_a_product(product_id, title):
    payload = product_payload(product_id)
    assert re.fullmatch(r"[\w-]{1,64}", payload, re.ASCII)
    assert f"\n\n{title} · " in Shopper(shop(LAMPS)).types(f"/start {payload}")


@pytest.mark.parametrize("text", ["hybrid suv", "гибрид, кроссовер"])
def test_a_link_opens_on_a_query_and_forgets_the_last_one(text):
    shopper = Shopper(cars())
    shopper.types("7 seats")
    shopper.types(f"/start {text_payload(text)}")
    assert list(shopper.preferences) == ["engine", "body"]


@pytest.mark.parametrize(
    ("payload", "reply"),
    [
        ("xq77z", "Welcome"),
        ("q-_w", "Welcome"),
        ("<>", "Welcome"),
        ("p-999", "no longer available"),
    ],
)
def test_a_link_that_leads_nowhere_just_begins(payload, reply):
    text = Shopper(cars()).types(f"/start {payload}")
    assert reply in text
    assert "What is your budget?" in text


@pytest.mark.parametrize(
    ("payload", "reply"),
    [
        ("hybrid suv", "Hybrid · body: SUV"),
        ("гибрид", "Hybrid"),
        ("toyota_zzqx", "“zzqx”"),
        ("zzqx qqzv", "“zzqx qqzv”"),
    ],
)
def test_a_link_drops_no_word_in_silence(payload, reply):
    assert reply in Shopper(cars()).types(f"/start {payload}")


def test_nothing_is_sent_before_the_shopper_agrees_and_then_only_once():
    shopper = Shopper(cars(), venue=CHAT)
    shopper.types("hybrid")
    shopper.types("camry")
    assert "• Your wishes: Hybrid\n• Your name" in shopper.presses("Ask the shop")
    unseen = shopper.button("Send").action
    assert "“is it in stock?”" in shopper.types("is it in stock?")
    shopper.sends_action(unseen)
    assert requests(shopper) == []
    send = shopper.button("Send").action
    assert "on its way" in shopper.sends_action(send)
    shopper.sends_action(send)
    [request] = requests(shopper)
    assert (request.product.title, request.note) == ("Toyota Camry", "is it in stock?")
    assert list(request.query.preferences) == ["engine"]
    assert "stock" not in repr(shopper.session)


def test_a_shopper_the_channel_cannot_reach_must_say_how():
    shopper = Shopper(cars(), venue=PAGE)
    shopper.types("camry")
    assert "phone number or email" in shopper.presses("Ask the shop")
    shopper.sends_action(f"{shopper.session.turn}|send")
    assert shopper.message.toast
    assert requests(shopper) == []
    assert "under 1,000 characters" in shopper.types("x" * 1001)
    shopper.types("me@shop.example")
    shopper.presses("Send")
    assert requests(shopper)[0].note == "me@shop.example"


def test_with_no_owner_there_is_nobody_to_ask():
    served, shopper = Shopper(cars(), venue=CHAT), Shopper(cars())
    served.types("camry")
    card = shopper.types("camry")
    assert set(served.verbs) - set(shopper.verbs) == {"ask"}
    refusal = shopper.sends_action(served.button("Ask the shop").action)
    assert "nobody at the shop" in refusal and refusal.endswith(card)


def test_shared_cards_meet_every_preference_and_need_no_session():
    adviser = Shopper(shop(LAMPS)).adviser
    found = shares(adviser, "under 25", "en", CHAT)
    assert {share.title for share in found} == {"Arc", "Bulb"}
    buttons = [button for share in found for row in share.message.buttons for button in row]
    assert [(bool(button.url), button.action) for button in buttons] == [(True, None)] * 2
    assert [share.payload for share in shares(adviser, "cone", "en", CHAT)] == ["p-c"]
    assert shares(adviser, "zebra", "en", CHAT) == []
    assert len(shares(adviser, "", "en", CHAT)) == 3


def test_totals_count_each_thing_once_and_tell_where_shoppers_left():
    quitter, buyer = Shopper(cars()), Shopper(cars())
    quitter.presses("up to", "Back", "up to")
    buyer.types("volvo")
    buyer.presses("1. ", "Back", "1. ", "Back")
    counts = totals(quitter, buyer)
    assert counts[Count(Measure.STARTED)] == counts[Count(Measure.ASKED, "price")] == 2
    assert counts[Count(Measure.FINISHED)] == counts[Count(Measure.OPENED, buyer.listed[0])] == 1
    left = Counter()
    for count, number in counts.items():
        left[count.subject] += number * {"reached": 1, "went-on": -1}.get(count.measure, 0)
    assert +left == {f"question:{quitter.session.now.place.attribute}": 1, "results": 1}


def test_unmet_demand_is_the_fewest_preferences_that_nothing_meets():
    catalog = cars()
    shoppers = [Shopper(catalog) for _ in range(3)]
    texts = ("7 seats under 15k", "10-15k, japanese, seven seats", "7 seats under 30k")
    for shopper, text in zip(shoppers, texts, strict=True):
        shopper.types(text)
        shopper.types("not Tesla")
    [(count, number)] = [pair for pair in totals(*shoppers).items() if pair[0].measure == "unmet"]
    preferences = demand_from_json(catalog, count.subject)
    assert preferences == {
        "price": Preference(high=15000, must=True),
        "seats": Preference(any_of=(7,)),
    }
    assert number == 2
    found = nearest(catalog, preferences)
    assert (found.attribute, found.product.cells["price"]) == ("price", 17900)
