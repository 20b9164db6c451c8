"""Putting a file's doubts to an owner, one at a time, and keeping the answers with the shop."""

import time
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from pydantic import Field

from bot.owner.owners import Owner
from bot.shop.choices import Answered, answers_in
from bot.shop.hold import Holds
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import Vault
from engine.catalog.keys import digest
from engine.ingest.doubts import Doubt, Fragment
from engine.ingest.inference.missing import typed_answer

# For this long after a question, text that answers it is not taken for a shopper's.
TYPING_SECONDS = 3600
MOST_ANSWERS = 1000


class Asked(Versioned):
    """An owner's latest question. `target` is the version previewed, or None for what serves."""

    doubt: Doubt | None = None
    target: str | None = None
    at: float = 0
    skipped: list[str] = Field(default_factory=list)


class OpenQuestion(NamedTuple):
    doubt: Doubt
    others: int


class Questions:
    def __init__(self, vault: Vault, owner: Owner) -> None:
        self._vault = vault
        self._asked = StoredModel(vault.slot("question", owner.id), Asked, timedelta(days=1))

    async def next_of(self, doubts: Sequence[Doubt], target: str | None) -> OpenQuestion | None:
        """Picks an unanswered doubt, going round those that were skipped, and notes it as asked."""
        answers = (await answers_in(self._vault).read()).answers
        left = [doubt for doubt in doubts if doubt.key not in answers]

        def ask(asked: Asked) -> Doubt | None:
            fresh = [doubt for doubt in left if doubt.key not in asked.skipped]
            asked.skipped = asked.skipped if fresh else []
            asked.doubt, asked.target = next(iter(fresh or left), None), target
            asked.at = time.time() if asked.doubt else 0
            return asked.doubt

        doubt = await self._asked.change(ask)
        return OpenQuestion(doubt, len(left) - 1) if doubt else None

    async def choose(self, tag: str, number: int | None) -> Asked | None:
        """Takes an answer by its number, or with None skips. Returns the question, if it stands."""
        asked = await self._asked.read()
        if not (asked.doubt and tag_of(asked.doubt) == tag):
            asked = await self._held()
        if (
            not (doubt := asked.doubt)
            or tag_of(doubt) != tag
            or (number or 0) >= len(doubt.answers)
        ):
            return None
        if number is None:
            await self._asked.change(lambda stored: stored.skipped.append(doubt.key))
        else:
            await self._keep(doubt, doubt.answers[number].settings)
        return asked

    async def expects(self, text: str) -> bool:
        return _typed(await self._open_to_typing(), text) is not None

    async def take_typed(self, text: str) -> Asked | None:
        asked = await self._open_to_typing()
        if not (asked.doubt and (answer := _typed(asked, text))):
            return None
        await self._keep(asked.doubt, answer)
        return asked

    async def forget_answers(self) -> None:
        def clear(answered: Answered) -> None:
            answered.revision, answered.answers = answered.revision + 1, {}

        await answers_in(self._vault).change(clear)

    async def _open_to_typing(self) -> Asked:
        """Returns the owner's latest question or, with none, that which a held version asks."""
        asked = await self._asked.read()
        if asked.doubt and time.time() - asked.at < TYPING_SECONDS:
            return asked
        return await self._held()

    async def _held(self) -> Asked:
        hold = await Holds(self._vault).waiting()
        return Asked(doubt=hold.doubt if hold else None)

    async def _keep(self, doubt: Doubt, answer: Fragment) -> None:
        def add(answered: Answered) -> None:
            answered.revision += 1
            answered.answers = dict(
                [*answered.answers.items(), (doubt.key, answer)][-MOST_ANSWERS:]
            )

        await answers_in(self._vault).change(add)


def tag_of(doubt: Doubt) -> str:
    """Names a doubt briefly enough for a button."""
    return digest(doubt.model_dump_json(include={"topic", "column", "detail", "answers"}))


def _typed(asked: Asked, text: str) -> Fragment | None:
    return typed_answer(asked.doubt, text) if asked.doubt else None
