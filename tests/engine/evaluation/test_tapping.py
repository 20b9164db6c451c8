"""The tapping shopper does nothing that a person with the same screens could not."""

from dataclasses import replace
from itertools import islice

import pytest

from engine.catalog.preference import Preference
from engine.dialogue import events
from engine.dialogue.places import ProductList
from engine.dialogue.step import step
from engine.evaluation import tapping
from engine.evaluation.shoppers import shopper_for, shoppers
from engine.evaluation.strategies import strategies
from engine.evaluation.tapping import NEED, Visit
from engine.language.render.draft import Draft
from tests.engine.shopper import Shopper as Person
from tests.engine.shops import demo, shop

MONTHS = "January February March April May June July August September October November December"


def trips(months):
    rows = "".join(f"t{n},{month}\n" for n, month in enumerate(months))
    order = MONTHS.split()
    return shop(f"id,month\n{rows}", f'[attributes]\nmonth = {{kind = "cyclic", order = {order}}}')


def test_every_tap_is_a_button_of_the_rendered_screen(monkeypatch):
    actions, make_button = {}, Draft.button

    def noting(draft, label, event, **options):
        button = make_button(draft, label, event, **options)
        actions[button.action] = event
        return button

    monkeypatch.setattr(Draft, "button", noting)
    person, kinds = Person(demo()), set()
    for shopper in islice(shoppers(demo(), 0), 20):
        visit = Visit(shopper.casual(0.2))
        visit.to_results()
        outcome = visit.to_best_match()
        person.types("/start")
        now = replace(person.session.now, query=shopper.start)
        person.session = replace(person.session, now=now)
        for tap in visit.taps:
            offered = [b.action for b in person.buttons if actions.get(b.action) == tap]
            assert offered, f"{tap} is not among {person.labels}"
            person.sends_action(offered[0])
            kinds.add(type(tap))
        assert (outcome.asked[0], outcome.taps) == (NEED, len(visit.taps))
    assert kinds >= {events.PickNeed, events.Prefer, events.Skip, events.Choose}


def test_turning_a_page_costs_a_tap_but_not_a_question():
    catalog = trips(MONTHS.split() * 2)
    march, october = (Visit(shopper_for(catalog, row)).to_results() for row in (2, 9))
    assert (len(march.asked), march.taps, march.found) == (1, 1, True)
    assert (len(october.asked), october.taps, october.found) == (1, 2, True)


def test_without_their_own_answer_a_shopper_pages_back_to_the_nearest():
    visit = Visit(shopper_for(trips(MONTHS.split()), 1))
    visit.to_results()
    january = events.Prefer({"month": Preference(any_of=("January",))})
    assert visit.taps == [events.Page(1), events.Page(0), january]


def test_a_shopper_who_does_not_care_says_so_at_once():
    visit = Visit(shopper_for(trips(MONTHS.split() * 2), 9).casual(indifference=1))
    visit.to_results()
    assert visit.taps == [events.Skip("month")]


def test_a_best_match_behind_the_results_is_reached_through_a_list():
    # No question is about the crop, so the late one comes last among equals.
    rows = "".join(f"t{n},green,{'late' if n > 8 else 'early'}\n" for n in range(11))
    catalog = shop(f"id,colour,crop\n{rows}", "[attributes]\ncolour = {}\ncrop = { ask = false }")
    shopper = replace(shopper_for(catalog, 10), preferences={"crop": Preference(any_of=("late",))})
    visit = Visit(shopper)
    assert not visit.to_results().found
    assert visit.to_best_match().found
    assert visit.taps == [events.Go(ProductList("matches")), events.Page(1)]


def test_a_proof_on_screen_holds_for_shoppers_who_could_give_every_answer():
    proofs = 0
    for shopper in islice(shoppers(demo(), 0), 30):
        visit = Visit(shopper.casual(0))
        outcome = visit.to_results()
        if outcome.proven and not any(isinstance(tap, events.Skip) for tap in visit.taps):
            proofs += 1
            assert outcome.found
    assert proofs >= 3


@pytest.mark.parametrize("name", ["heaviest_first", "information_gain"])
def test_a_baseline_pays_no_tap_for_putting_its_own_question(name, monkeypatch):
    sent = []
    monkeypatch.setattr(tapping, "step", lambda *turn: sent.append(turn[2]) or step(*turn))
    for shopper in islice(shoppers(demo(), 0), 5):
        outcome = Visit(shopper.casual(0), strategies(shopper.rng(""))[name]).to_results()
        assert outcome.asked[:2] == (NEED, "price")
        assert outcome.taps == len(outcome.asked)
    assert any(isinstance(event, events.Go) for event in sent)
