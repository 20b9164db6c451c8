"""What holds for any shop and any shopper."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.dialogue.places import Results
from engine.dialogue.screens import ClashScreen, Ending
from engine.dialogue.session import Moment, Session
from engine.language.locales import Locales
from engine.retrieval.ranking import Ranking
from engine.stored_format import NewerFormat
from tests.engine.cases import cases
from tests.engine.drawn import for_drawn_cases
from tests.engine.oracle import NOISE
from tests.engine.shopper import Shopper
from tests.engine.shops import demo

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def wander(shopper, chance, steps):
    for _ in range(steps):
        button = chance.choice([button for button in shopper.buttons if button.action])
        shopper.sends_action(button.action)
        assert shopper.message.toast is None, f"{button.label} led nowhere"
        assert all(len(b.action.encode()) <= 64 for b in shopper.buttons if b.action)
        yield button


@seeded
@given(cases(), st.integers(), st.sampled_from(Locales.shipped().languages))
def test_every_button_leads_somewhere_and_none_empties_the_shop(case, seed, language):
    shopper = Shopper(case.catalog(), language)
    for _ in wander(shopper, random.Random(seed), 30):
        assert len(Ranking(shopper.adviser.catalog, shopper.session.now.query).eligible)


def shopper_in(case, shortlist):
    catalog = case.catalog()
    return Shopper(replace(catalog, shop=replace(catalog.shop, shortlist=shortlist)))


def claims_proof(shopper, screen):
    voice = shopper.adviser.voice("en")
    remaining = voice.listed(map(voice.term, screen.open), "or")
    claims = (voice.say("ending-settled", attributes=remaining), voice.say("ending-nothing-left"))
    return any(claim in shopper.message.text for claim in claims)


@for_drawn_cases(
    where=lambda case: case.eligible() and case.open(),
    at_least={"claimed with products left out": 30, "withheld": 30, "would be false": 20},
)
def test_a_claim_of_proof_on_screen_is_true(case):
    futures, eligible = case.futures(), case.eligible()
    for size, choosing in ((1, False), (3, False), (3, True)):
        shopper = shopper_in(case, shortlist=size)
        shopper.session = Session(Moment(case.query, Results(), choosing))
        shopper.types("/help")
        screen = shopper.screen
        if isinstance(screen, ClashScreen):
            assert all("search" in case.misses(row) for row in eligible)
            continue
        listed = [row for row in eligible if case.owners[row] in shopper.listed]
        true = (futures[:, listed].max(axis=1) >= futures[:, eligible].max(axis=1) - NOISE).all()
        assert len(set(shopper.listed)) == len(shopper.listed)
        assert claims_proof(shopper, screen) == (screen.ending is Ending.SETTLED)
        if screen.ending is Ending.SETTLED:
            assert true
            yield "claimed with products left out" if listed != eligible else "claimed"
        else:
            yield "withheld" if true else "would be false"


def test_a_buttons_count_is_the_next_screens():
    shopper, checked = Shopper(demo()), 0
    for button in wander(shopper, random.Random(1), 600):
        count = re.search(r"· (\d+)( cars?)?$", button.label)
        if count and button.action.split("|")[1] in ("is", "in", "done", "need", "steer"):
            assert re.search(rf"^{count[1]} cars? fits?\.", shopper.text, re.MULTILINE)
            checked += 1
    assert checked > 30


VERBS = ["is", "has", "in", "tick", "untick", "skip", "change", "card", "same", "page", "relax"]
VERBS += ["steer", "reject", "restore", "save", "saved", "need", "mean", "must", "compare"]
VERBS += ["speak", "done", "several", "matches", "choose", "back", "like", "with"]
junk = st.sampled_from(["", "nan", "inf", "-1", "1e308", "9" * 30, "0", "٣", "en"]) | st.text()


def test_a_forged_button_never_raises_or_spoils_the_session():
    outcomes = Counter()

    @settings(seeded, max_examples=120)
    @given(cases(), st.data())
    def forge(case, data):
        shopper = shopper_in(case, shortlist=1)
        for _ in range(4):
            actions = [button.action.split("|") for button in shopper.buttons]
            anything = st.sampled_from([p for action in actions for p in action[2:]] or [""]) | junk
            # Random parts almost never decode, so half the actions are a real button's, altered.
            turn, verb, *parts = data.draw(st.sampled_from(actions))
            if data.draw(st.booleans()):
                parts = [data.draw(st.just(part) | anything) for part in parts]
            else:
                verb = data.draw(st.sampled_from(VERBS))
                parts = data.draw(st.lists(anything, max_size=3))
            before = shopper.preferences
            assert shopper.sends_action("|".join([turn, verb, *parts]))
            for name, preference in shopper.preferences.items():
                assert shopper.adviser.catalog.attributes[name].kind.accepts(preference)
            outcomes["refused"] += shopper.message.toast is not None
            outcomes["answered"] += shopper.preferences != before

    forge()
    assert outcomes >= Counter(refused=100, answered=5)


def test_a_long_conversation_stays_small():
    shopper = Shopper(demo())
    assert max(len(shopper.session.dump()) for _ in wander(shopper, random.Random(2), 300)) < 1500


def test_a_session_in_format_1_opens_whole():
    stored = bytes.fromhex(
        "01789cdd92dd4ac4301085df65ae8314f787b5af217ab38864d3691b1a936c3261b72c7d77276d5d15941541"
        "056fc20c937c33e7644e60dd01ca13ec13863e073e608d01adc238a55a610ea4ed1f5d0de5f6418034e61c9b"
        "fcde266304b4ba69a15cae8aa2b82a04932d9eaf3da5485052483808d8b9aa7fc784dbbb7bb8049ee20fa8b5"
        "341107e6c64e7b8fd554c3a332a99a32ae79236721fc0202c66428021754eb5cd4b69939dc01e9e04297c7ba"
        "de8080f5828fc58a8f9b256454ab23b9ecd6f653dfbe3e0c05bd4bc4c96c751e48dae6ed405e365c674749ab"
        "2ebe1831eae0f691b4b3178470cf5ffde2efc81f97e25fa8fff3057f3515b3973fb654590463d3888290b80f"
        "a560a15c0fcfdeca72b8"
    )
    shopper = Shopper(demo())
    shopper.session = Session.load(stored)
    assert "Ваш запрос: до 45 000 $ · Внедорожник" in shopper.types("/help")
    assert "Какой кузов" in shopper.presses("Назад", "Назад")


def test_a_newer_format_is_refused():
    with pytest.raises(NewerFormat):
        Session.load(b"\x02" + Session().dump()[1:])
