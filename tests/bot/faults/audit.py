"""Comparing what the shoppers saw, and what the store holds, with a replay of what they sent."""

from collections import Counter
from dataclasses import replace
from functools import partial

from bot.analytics.totals import Totals
from bot.conversation import privacy
from bot.conversation.repository import Repository
from engine.dialogue.session import Session
from engine.language.actions import first_turn
from engine.language.message import Pressed, Typed

BROKEN_PROMISES = ("not taken once", "wrong sessions", "unanswered", "taps left spinning")
BROKEN_PROMISES += ("queues out of order", "totals miscounted")


async def audit(crowd, adviser, vault):
    found = Counter(dict.fromkeys(BROKEN_PROMISES, 0))
    messenger, counts = crowd.messenger, Counter()
    found["taps left spinning"] = messenger.taps_left_spinning
    setting = messenger.language, messenger.venue
    for chat, said in crowd.said.items():
        record = await Repository(vault, messenger.venue.channel).read(f"{chat}:{chat}")
        taken = Counter(record.deliveries)
        found["not taken once"] += sum(taken[update] != 1 for update in said)
        for kind in (Typed, Pressed) * messenger.keeps_order:
            sent = [update for update in said if isinstance(said[update], kind)]
            found["queues out of order"] += sent != [u for u in record.deliveries if u in sent]
        session, turns = Session(), []
        for delivery in record.deliveries:
            incoming = said[delivery]
            if not (session.turn or messenger.venue.can_edit):
                session = replace(session, turn=first_turn(str(delivery)))
            session, reply, effects = privacy.respond(adviser, session, incoming, *setting)
            counts.update(effect.measure for effect in effects)
            turns.append((incoming, reply, session))
        found["wrong sessions"] += session != record.session
        found.update(_replies(turns, Counter(messenger.shown(chat)), adviser, messenger))
    for day in (await Totals(vault).of_last(2)).values():
        counts.subtract({measure: subjects.total() for measure, subjects in day.items()})
    found["totals miscounted"] = sum(map(abs, counts.values()))
    return found


def _replies(turns, shown, adviser, messenger):
    """Each turn needs a reply of its own: its very text or, if overtaken, a later screen."""
    as_shown = partial(messenger.as_shown, adviser)
    own = [as_shown(incoming, reply) for incoming, reply, _ in turns]
    allowed = [[reply] for reply in own]
    if Counter(own) - shown:
        screens = [adviser.current(s, messenger.language, messenger.venue) for *_, s in turns]
        for n, (incoming, *_) in enumerate(turns):
            allowed[n] += [as_shown(incoming, screen) for screen in screens[n:]]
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
