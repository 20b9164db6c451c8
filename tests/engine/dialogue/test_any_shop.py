"""What holds for any shop and any shopper."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.dialogue.places import Results
from engine.dialogue.session import Session, UnknownSessionFormat
from engine.language.locales import Locales
from engine.retrieval.ranking import Ranking
from tests.engine.oracle import cases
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


@seeded
@given(cases())
def test_a_claim_of_proof_on_screen_is_true(case):
    shopper = Shopper(case.catalog())
    now = replace(shopper.session.now, query=case.query, place=Results())
    shopper.session = Session(now)
    if "your best match is here" in shopper.types("/help"):
        futures, eligible = case.futures(), case.eligible()
        listed = [row for row in eligible if case.owners[row] in shopper.listed]
        assert futures[:, listed].max(axis=1) == pytest.approx(futures[:, eligible].max(axis=1))
    assert len(set(shopper.listed)) == len(shopper.listed)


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
VERBS += ["speak", "done", "several", "matches", "choose", "back", "like"]
junk = st.sampled_from(["", "nan", "inf", "-1", "1e308", "9" * 30, "0", "٣", "en"]) | st.text()


@settings(seeded, max_examples=120)
@given(cases(), st.data())
def test_a_forged_button_never_raises_or_spoils_the_session(case, data):
    shopper = Shopper(case.catalog())
    for _ in range(4):
        real = [part for b in shopper.buttons for part in b.action.split("|")[2:]]
        parts = data.draw(st.lists(st.sampled_from(real or [""]) | junk, max_size=3))
        verb = data.draw(st.sampled_from(VERBS))
        assert shopper.sends_action("|".join([str(shopper.session.turn), verb, *parts]))
        for name, preference in shopper.preferences.items():
            assert shopper.adviser.catalog.attributes[name].kind.accepts(preference)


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
    with pytest.raises(UnknownSessionFormat):
        Session.load(b"\x02" + Session().dump()[1:])
