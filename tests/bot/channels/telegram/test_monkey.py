"""A seeded monkey taps and types everything, in every language."""

import asyncio
import logging
import random
from collections import Counter

import pytest

from bot.conversation.record import Record
from engine.dialogue.session import Session
from engine.language.locales import Locales
from engine.language.message import Pressed, Typed
from tests.bot.channels.telegram.phone import VENUE, Phone, running
from tests.bot.shops import open_shop

MOVES = 60
TEXTS = ["/start", "/help", "/language", "/x", "why 1", "same 1", "like 1", "4", "=", "-1e999"]
TEXTS += ["<b>", "{ $x }", "🫖" * 2000, "\u202eabc", "price = 30000", "SUV"]


@pytest.fixture
async def awkward(home):
    names = ["<b>Kettle</b> & co", "🫖" * 3000, "{ $x } *_[`", "\u202eКетл\t", "غلاية"]
    links = ["https://shop.example/a b", "localhost/a", "", "https://shop.example/é"]
    rows = [
        f"{'long-id-' * 12}{n},{names[n % 5]} {n},{n * 7 + 1},{names[n % 3]},{n % 4},"
        f"{links[n % 4]},{links[n % 3]},{'Long. ' * 1000}"
        for n in range(30)
    ]
    header = "id,name,price,<i>kind</i>,size,link,picture,about"
    (home / "shop.csv").write_text("\n".join([header, *rows]), "utf-8")
    (home / "shop.toml").write_text("""
        source = "shop.csv"
        encoding = "utf-8"
        id = "id"
        title = "name"
        price = "price"
        link = "link"
        picture = "picture"
        description = "about"
        [attributes]
        price = { kind = "number" }
        size = { kind = "number" }
        "<i>kind</i>" = { kind = "category" }
    """)
    return await open_shop(home / "shop.toml")


async def monkey(phone, seed):
    chance, tried, seen = random.Random(seed), Counter(), []
    said = [Typed("/start")]
    await phone.types("/start")
    for _ in range(MOVES):
        seen += [(action, phone.messages[-1]) for action in phone.actions]
        # Staying in one language is what puts all its screens to the test.
        actions = [action for action in phone.actions if "|speak|" not in action]
        luck = chance.random()
        if luck < 0.12 or not actions:
            said.append(Typed(chance.choice(TEXTS)))
            await phone.types(said[-1].text)
            continue
        if luck < 0.2:
            action, message = chance.choice(seen)
            action = (
                action[: chance.choice([-1, 3])] if luck < 0.16 or "speak" in action else action
            )
        else:
            chance.shuffle(actions)
            action, message = min(actions, key=lambda a: tried[a.split("|")[1]]), None
            tried[action.split("|")[1]] += 1
        said.append(Pressed(action))
        await phone.taps(action, message)
    return said, set(tried)


async def unleash(telegram, shop, vault, languages):
    phones = [Phone(telegram, user, language) for user, language in enumerate(languages, 1)]
    async with running(telegram, shop, vault):
        runs = await asyncio.gather(*(monkey(phone, phone.chat) for phone in phones))
    assert None not in telegram.taps.values()
    for phone, language, (said, _) in zip(phones, languages, runs, strict=True):
        session = Session()
        for incoming in said:
            session, *_ = shop.adviser.respond(session, incoming, language, VENUE)
        stored = await vault.slot("telegram", f"{phone.chat}:{phone.chat}").read()
        assert Record.load(stored).session == session
        assert len(stored) < 4000
        assert len(phone.messages) == sum(isinstance(incoming, Typed) for incoming in said)
    return set().union(*(verbs for _, verbs in runs))


def complaints(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


async def test_the_demo_in_every_language(telegram, demo, vault, caplog):
    verbs = await unleash(telegram, demo, vault, Locales.shipped().languages)
    assert complaints(caplog) == []
    assert {"is", "in", "skip", "why", "back", "results", "card", "answers"} <= verbs


async def test_a_shop_full_of_markup_long_text_and_bad_links(telegram, awkward, vault, caplog):
    verbs = await unleash(telegram, awkward, vault, ["en", "ru", "ar"])
    assert complaints(caplog) == []
    assert "card" in verbs
