"""Comparing what the shoppers saw, and what the store holds, with a replay of what they sent."""

from collections import Counter

from bot.analytics.totals import Totals
from bot.channels.telegram.formatting import post_of
from bot.conversation import privacy
from bot.conversation.repository import Repository
from engine.dialogue.session import Session
from engine.language.message import Pressed, Typed
from tests.bot.channels.telegram.phone import VENUE

METHODS = {Typed: "sendMessage", Pressed: "editMessageText"}
BROKEN_PROMISES = ("not taken once", "wrong sessions", "unanswered", "taps left spinning")
BROKEN_PROMISES += ("queues out of order", "totals miscounted")


async def audit(crowd, adviser, vault):
    found = Counter(dict.fromkeys(BROKEN_PROMISES, 0))
    found["taps left spinning"] = list(crowd.telegram.taps.values()).count(None)
    counts = Counter()
    for chat, said in crowd.said.items():
        record = await Repository(vault, "telegram").read(f"{chat}:{chat}")
        taken = Counter(record.deliveries)
        found["not taken once"] += sum(taken[update] != 1 for update in said)
        for kind in METHODS:
            sent = [update for update in said if isinstance(said[update], kind)]
            found["queues out of order"] += sent != [u for u in record.deliveries if u in sent]
        session, turns = Session(), []
        for incoming in map(said.get, record.deliveries):
            session, reply, effects = privacy.respond(adviser, session, incoming, "en", VENUE)
            counts.update(effect.measure for effect in effects)
            turns.append((METHODS[type(incoming)], post_of(reply)["text"], session))
        found["wrong sessions"] += session != record.session
        found.update(_replies(turns, Counter(crowd.telegram.shown[chat]), adviser))
    for day in (await Totals(vault).of_last(2)).values():
        counts.subtract({measure: subjects.total() for measure, subjects in day.items()})
    found["totals miscounted"] = sum(map(abs, counts.values()))
    return found


def _replies(turns, shown, adviser):
    """Each turn needs a reply of its own: its very text or, if overtaken, a later screen."""
    found, missing = Counter(), []
    for number, (method, text, _) in enumerate(turns):
        if shown[method, text]:
            shown[method, text] -= 1
        else:
            missing.append((number, method))
    for number, method in missing:
        screens = (adviser.current(session, "en", VENUE) for *_, session in turns[number:])
        later = [text for s in screens if shown[method, text := post_of(s)["text"]]]
        found["answered with a later screen" if later else "unanswered"] += 1
        shown.subtract((method, text) for text in later[:1])
    for (method, _), spare in shown.items():
        found["messages repeated" if method == "sendMessage" else "edits repeated"] += spare
    return found
