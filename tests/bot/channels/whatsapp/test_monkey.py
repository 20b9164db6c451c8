"""A seeded monkey taps old and new messages, and types anything."""

import asyncio
import random
from collections import Counter

from bot.channels.whatsapp.platform import VENUE
from bot.conversation import privacy
from bot.conversation.repository import Repository
from engine.dialogue.session import Session
from engine.language.actions import first_turn
from engine.language.locales import Locales
from engine.language.message import Pressed, Typed
from tests.bot.channels.telegram.test_monkey import TEXTS, awkward, complaints  # noqa: F401
from tests.bot.channels.whatsapp.phone import WhatsAppPhone, running

MOVES = 40


def verb(action):
    return action.split("|")[not action.startswith("more")]


async def monkey(phone, language):
    chance, tried, seen = random.Random(language), Counter(), []
    said = [Typed("/start"), Pressed(f"0|speak|{language}")]
    await phone.types(said[0].text)
    await phone.taps(said[1].action)
    for _ in range(MOVES):
        actions = [action for action in phone.actions if "|speak|" not in action]
        seen += actions
        if (luck := chance.random()) < 0.12 or not actions:
            said.append(Typed(chance.choice(TEXTS)))
            await phone.types(said[-1].text)
            continue
        chance.shuffle(actions)
        action = chance.choice(seen) if luck < 0.25 else min(actions, key=lambda a: tried[verb(a)])
        tried[verb(action)] += 1
        said.append(Pressed(action))
        await phone.taps(action)
    return said, set(tried)


async def unleash(meta, shop, vault, languages):
    phones = [WhatsAppPhone(meta, number, hidden=number % 2) for number in range(len(languages))]
    async with running(meta, shop, vault):
        runs = await asyncio.gather(*map(monkey, phones, languages))
    for phone, (said, _) in zip(phones, runs, strict=True):
        stored = await Repository(vault, "whatsapp").read(f"{phone.chat}:{phone.chat}")
        session = Session(turn=first_turn(str(stored.deliveries[0])))
        for incoming in said:
            session, *_ = privacy.respond(shop.adviser, session, incoming, None, VENUE)
        assert stored.session == session and len(phone.messages) == len(said)
    assert len(meta.attempts) == sum(len(said) for said, _ in runs)
    return set().union(*(verbs for _, verbs in runs))


async def test_the_demo_in_every_language(meta, demo, vault, caplog):
    verbs = await unleash(meta, demo, vault, Locales.shipped().languages)
    assert complaints(caplog) == []
    assert {"is", "in", "skip", "why", "back", "results", "card", "more"} <= verbs


async def test_a_shop_full_of_markup_long_text_and_bad_links(meta, awkward, vault, caplog):  # noqa: F811
    verbs = await unleash(meta, awkward, vault, ["en", "ru", "ar"])
    assert complaints(caplog) == []
    assert "card" in verbs
