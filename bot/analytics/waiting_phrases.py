"""Phrases that are in no dictionary, as keyed hashes, until enough different shoppers type one."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import NamedTuple

from bot.store.clock import CLOCK, DAY_SECONDS
from bot.store.formats import pack, unpack
from bot.store.store import Result, Write
from bot.store.vault import UNREADABLE, Vault
from engine.catalog.text.tokens import key_of
from engine.dialogue.effects import Count, Unlisted, asked_of

VERSION = 1
ENOUGH_SHOPPERS = 3
MOST_PHRASES = 1000
MOST_TYPISTS = 12
# Old marks go at the next write, or with the value: so within twice this, as /privacy promises.
LIFETIME = timedelta(days=30)
_HASH_BYTES = 8

log = logging.getLogger(__name__)


class Typist(NamedTuple):
    """A shopper who typed a phrase. `counted_by` stands for the turn that counted them, if any."""

    mark: bytes
    day: int
    counted_by: bytes = b""


Typists = dict[bytes, list[Typist]]


class WaitingPhrases:
    """A shopper's mark differs from phrase to phrase, so that their phrases cannot be joined."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._writing = asyncio.Lock()

    async def typed(self, person: str, delivery: str, phrases: Sequence[Unlisted]) -> list[Count]:
        """Notes who typed the phrases, and returns the counts now due: the same for a repeat."""

        def note(waiting: Typists) -> list[Count]:
            due = []
            for each in phrases:
                phrase = self._hash(f"{each.measure} {key_of(each.phrase)}")
                mark = self._mark(phrase, person)
                turn, typists = self._hash(f"{mark.hex()} {delivery}"), waiting.pop(phrase, [])
                if all(typist.mark != mark for typist in typists):
                    typists.append(Typist(mark, _day_of(CLOCK.now())))
                if len(typists) >= ENOUGH_SHOPPERS:
                    typists = [t._replace(counted_by=t.counted_by or turn) for t in typists]
                waiting[phrase] = typists[-MOST_TYPISTS:]
                # Which product the earlier shoppers asked about was not kept.
                due += [
                    Count(
                        each.measure, asked_of(each.phrase, each.product if t.mark == mark else "")
                    )
                    for t in typists
                    if t.counted_by == turn
                ]
            return due

        return await self._change(note) or []

    async def forget(self, person: str) -> None:
        def unmark(waiting: Typists) -> None:
            for phrase, typists in waiting.items():
                mark = self._mark(phrase, person)
                typists[:] = (typist for typist in typists if typist.mark != mark)

        await self._change(unmark)

    async def _change(self, edit: Callable[[Typists], Result]) -> Result | None:
        async def decide(data: bytes | None) -> tuple[Write | None, Result]:
            result = edit(waiting := _recent(data))
            kept = _bounded(waiting)
            new = pack(VERSION, kept) if kept else None
            return None if new == data else Write(new, LIFETIME), result

        try:
            async with self._writing:
                return await self._vault.slot("waiting-phrases").update(decide)
        except UNREADABLE:
            log.error("Phrases that were altered, or written by a newer Whichone, were left alone.")
            return None

    def _mark(self, phrase: bytes, person: str) -> bytes:
        return self._hash(f"{phrase.hex()} {person}")

    def _hash(self, text: str) -> bytes:
        return bytes.fromhex(self._vault.seal.disguise(f"phrase {text}"))[:_HASH_BYTES]


def _recent(data: bytes | None) -> Typists:
    """Drops the old marks. One from a clock that was ahead begins to age today."""
    stored = unpack(VERSION, data) if data else {}
    today, expired = _day_of(CLOCK.now()), _day_of(CLOCK.trusted()) - LIFETIME.days
    return {
        phrase: [Typist(mark, min(day, today), by) for mark, day, by in typists if day > expired]
        for phrase, typists in stored.items()
    }


def _bounded(waiting: Typists) -> Typists:
    """Makes room by dropping those with the fewest shoppers, the longest untyped first."""
    ranked = sorted(
        (phrase for phrase in waiting if waiting[phrase]), key=lambda p: len(waiting[p])
    )
    return {phrase: waiting[phrase] for phrase in ranked[-MOST_PHRASES:]}


def _day_of(moment: float) -> int:
    return int(moment // DAY_SECONDS)
