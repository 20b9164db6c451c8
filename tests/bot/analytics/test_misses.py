"""What a message leaves in the store when the shop cannot help with it."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

import pytest
import time_machine

from bot.analytics import waiting_phrases
from bot.analytics.figures import recent_figures
from bot.analytics.waiting_phrases import WaitingPhrases
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.store.formats import unpack
from bot.store.sealing import Seal
from engine.dialogue.effects import Measure, Unlisted
from engine.dialogue.venue import Venue
from engine.language.message import Typed
from tests.bot.clocks import days_pass

AT_ONCE, FROM_THREE, NEVER = 1, 3, None
CARD = "/start p-1\n"
# A conversation, words that it may leave in the store, and how many shoppers that takes.
TRACES = [
    ("Ferrari", "ferrari", AT_ONCE),
    ("a diesel suv under $30000", "diesel", AT_ONCE),
    ("a diesel for $20000-30000 plz", "diesel", AT_ONCE),
    ("purple car", "purple", AT_ONCE),
    ("what is the warranty if I move to Canada?", "warranty", AT_ONCE),
    ("what is the warranty if I move to Canada?", "canada", NEVER),
    (CARD + "is it blue?", "blue", AT_ONCE),
    (CARD + "what is it made of?", "material", AT_ONCE),
    (CARD + "does it have a tow bar?", "tow bar", AT_ONCE),
    (CARD + "does it have a minibar?", "minibar", FROM_THREE),
    ("suv with a sunroof", "sunroof", FROM_THREE),
    ("do you do test drives?", "test drives", FROM_THREE),
    ("john smith", "john smith", FROM_THREE),
    ("Rose Green", "rose green", FROM_THREE),
    ("Иван Волков", "волков", FROM_THREE),
    ("I have cancer and need a suv", "cancer", FROM_THREE),
    ("I live on Baker Street", "baker", NEVER),
    ("Baker Street", "baker", NEVER),
    ("a suv, Penny Lane", "penny", NEVER),
    ("Mulholland, 12", "mulholland", NEVER),
    ("Goethestraße", "goethe", NEVER),
    ("ул. Ленина", "ленина", NEVER),
    ("my name is Rose", "rose", NEVER),
    ("zorblax, 0151 234 5678", "zorblax", NEVER),
    ("zorblax five five five", "zorblax", NEVER),
    ("zorblax٣", "zorblax", NEVER),
    ("rose@example.com", "rose", NEVER),
    ("zorblax ＠ example", "zorblax", NEVER),
    ("see zorblax.shop", "zorblax", NEVER),
    ("zorblax quuxly frobnic wibblo", "zorblax", NEVER),
    ("zorblax, and quuxly, and frobnic, and wibblo", "zorblax", NEVER),
    ("/start zorblax_ad", "zorblax", NEVER),
    ("/human\nzorblax", "zorblax", NEVER),
]


@pytest.fixture
def written(monkeypatch):
    """Every value that was ever stored, decrypted. A session inside one is compressed."""
    values, close = [], Seal.close

    def recording(seal, key, plain):
        values.append(plain.decode(errors="ignore").lower())
        return close(seal, key, plain)

    monkeypatch.setattr(Seal, "close", recording)
    return values


@pytest.fixture
def says(demo, vault):
    replicas = [Conversations(demo, vault, Venue("web", takes_requests=True)) for _ in range(2)]
    deliveries = count()

    async def says(shopper, *texts):
        for text in texts:
            number = next(deliveries)
            for replica in (number % 2, 1 - number % 2):
                await replicas[replica].turn(TurnInput(shopper, str(number), Typed(text), "en"))

    return says


async def lines(demo, vault, days=2):
    figures = await recent_figures(vault, demo.adviser.voice(), days)
    return {line.words.lower(): line.number for line in figures.misses}


async def waiting(vault):
    data = await vault.slot("waiting-phrases").read()
    return sorted(map(len, unpack(1, data).values())) if data else []


@pytest.mark.parametrize(("said", "words", "shoppers"), TRACES)
async def test_what_leaves_a_trace(demo, vault, says, written, said, words, shoppers):
    for number in (1, 2, 3):
        await says(f"s{number}", "/start", *said.split("\n"))
        is_kept = shoppers is not NEVER and number >= shoppers
        assert any(words in value for value in written) == is_kept
        shown = [n for line, n in (await lines(demo, vault)).items() if words in line]
        assert shown == [number] * is_kept


async def test_one_shopper_is_never_three(demo, vault, says):
    await says("chat:ann", "/start", "sunroof", "Sunroof!", "/start", "a suv with a sunroof")
    await says("group:ann", "/start", "sunroof", "/forget", "/start", "sunroof")
    await says("ben", "/start", "sunroof")
    assert await lines(demo, vault) == {}
    await asyncio.gather(*(says(name, "/start", "sunroof", "sunroof") for name in ("cyd", "dee")))
    await says("ben", "sunroof")
    assert await lines(demo, vault) == {"sunroof": 4}


async def test_forgetting_takes_a_shoppers_marks_away(demo, vault, says):
    await says("ann", "/start", "sunroof", "john smith")
    await says("ben", "/start", "sunroof")
    await says("ann", "/forget")
    await says("cyd", "/start", "sunroof")
    assert (await waiting(vault), await lines(demo, vault)) == ([2], {})
    for name in ("ben", "cyd"):
        await says(name, "/forget")
    assert await vault.slot("waiting-phrases").read() is None


async def test_marks_expire_and_are_bounded(vault, monkeypatch):
    monkeypatch.setattr(waiting_phrases, "MOST_PHRASES", 5)
    phrases, sunroof = WaitingPhrases(vault), [Unlisted(Measure.UNREAD, "sunroof")]
    with time_machine.travel(datetime.now(UTC)) as clock:
        for name in ("ann", "ben", "cyd"):
            assert await phrases.typed(name, "1", sunroof) == []
            days_pass(clock, 20)
        await phrases.typed("dee", "1", sunroof)
        await phrases.typed("flood", "1", [replace(sunroof[0], phrase="z" * n) for n in range(20)])
        assert await waiting(vault) == [1, 1, 1, 1, 2]
        # A turn that is taken again, because another write came first, is due the same.
        assert [len(await phrases.typed("eve", turn, sunroof)) for turn in "112"] == [3, 3, 0]
        for number in range(20):
            assert len(await phrases.typed(f"s{number}", "1", sunroof)) == 1
        assert max(await waiting(vault)) == waiting_phrases.MOST_TYPISTS
        days_pass(clock, 31)
        assert await waiting(vault) == []
