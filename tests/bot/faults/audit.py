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
    own = [(method, text) for method, text, _ in turns]
    allowed = [[reply] for reply in own]
    if Counter(own) - shown:
        screens = [post_of(adviser.current(s, "en", VENUE))["text"] for *_, s in turns]
        allowed = [[(m, text) for text in (t, *screens[n:])] for n, (m, t) in enumerate(own)]
    given = matched(allowed, shown)
    found = Counter(unanswered=len(turns) - len(given))
    found["answered with a later screen"] = sum(own[n] != reply for n, reply in given.items())
    for (method, _), spare in (shown - Counter(given.values())).items():
        found["messages repeated" if method == "sendMessage" else "edits repeated"] += spare
    return found


def matched(allowed, shown):
    """Gives as many turns as possible one of the replies that each allows.

    Turns can have the same text, so one may have to give its reply up and take another.
    """
    copies, holder = list(shown.elements()), {}

    def place(turn, tried):
        for reply in allowed[turn]:
            fitting = [n for n, copy in enumerate(copies) if copy == reply]
            for copy in sorted(fitting, key=holder.__contains__):
                if copy not in tried:
                    tried.add(copy)
                    if copy not in holder or place(holder[copy], tried):
                        holder[copy] = turn
                        return True
        return False

    for turn in range(len(allowed)):
        place(turn, set())
    return {turn: copies[copy] for copy, turn in holder.items()}
