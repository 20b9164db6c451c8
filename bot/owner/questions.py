"""Putting a file's doubts to an owner, one at a time or all at once.

An answer about the serving catalog is kept with the shop at once. One about a preview waits with
it, and is kept only if that is published.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field

from bot.owner.owners import Owner
from bot.shop.hold import Holds
from bot.shop.uploads import DRAFT_LIFETIME, Uploads
from bot.store.clock import CLOCK
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import Vault
from engine.catalog.keys import digest
from engine.ingest.doubts import Answers, Doubt, Fragment
from engine.ingest.inference.missing import typed_answer

# For this long after a question, text that answers it is not taken for a shopper's.
TYPING_SECONDS = 3600


class Asked(Versioned):
    """An owner's latest question. `target` is the version previewed, or None for what serves.

    A preview's `answers` wait here, with the `contents` of what the owner was last shown.
    """

    doubt: Doubt | None = None
    target: str | None = None
    at: float = 0
    skipped: list[str] = Field(default_factory=list)
    answers: dict[str, Fragment] = Field(default_factory=dict)
    contents: str = ""


class OpenQuestion(NamedTuple):
    doubt: Doubt
    others: int


class Questions:
    def __init__(self, vault: Vault, owner: Owner) -> None:
        self._vault = vault
        self._live, self._draft = (
            StoredModel(vault.slot(section, owner.id), Asked, DRAFT_LIFETIME)
            for section in ("question", "draft-question")
        )

    async def next_of(self, doubts: Sequence[Doubt], target: str | None) -> OpenQuestion | None:
        """Picks an unanswered doubt, going round those that were skipped, and notes it as asked."""
        answers = (await Uploads(self._vault).selection()).answers
        left = [doubt for doubt in doubts if doubt.key not in answers]

        def ask(asked: Asked) -> Doubt | None:
            fresh = [doubt for doubt in left if doubt.key not in asked.skipped]
            asked.skipped = asked.skipped if fresh else []
            asked.doubt, asked.target = next(iter(fresh or left), None), target
            asked.at = CLOCK.now() if asked.doubt else 0
            return asked.doubt

        doubt = await (self._live if target is None else self._draft).change(ask)
        return OpenQuestion(doubt, len(left) - 1) if doubt else None

    async def choose(self, tag: str, number: int | None) -> Asked | None:
        """Takes an answer by its number, or with None skips. Returns the question, if it stands."""
        for asked, doubt in await self._open():
            if tag_of(doubt) != tag:
                continue
            if number is None:
                place = self._live if asked.target is None else self._draft
                await place.change(lambda stored: stored.skipped.append(doubt.key))  # noqa: B023
                return asked
            if number < len(doubt.answers):
                return await self._keep(asked, doubt, doubt.answers[number].settings)
        return None

    async def answer_serving(self, answers: Answers) -> bool:
        """Keeps answers with the shop. Says False if an owner has already given another to one."""
        uploads = Uploads(self._vault)
        return all([await uploads.answer(key, answer) for key, answer in answers.items()])

    async def draft(self) -> Asked:
        """Returns what waits with the owner's preview."""
        return await self._draft.read()

    async def replace_draft(self, asked: Asked | None) -> None:
        await self._draft.slot.write(asked.dump() if asked else None, DRAFT_LIFETIME)

    async def set_draft_answers(self, answers: Answers) -> None:
        await self._draft.change(lambda draft: setattr(draft, "answers", dict(answers)))

    async def note_shown(self, contents: str) -> None:
        await self._draft.change(lambda draft: setattr(draft, "contents", contents))

    async def expects(self, text: str) -> bool:
        return await self._typed(text) is not None

    async def take_typed(self, text: str) -> Asked | None:
        return await self._keep(*typed) if (typed := await self._typed(text)) else None

    async def _typed(self, text: str) -> tuple[Asked, Doubt, Fragment] | None:
        for asked, doubt in await self._open():
            is_recent = not asked.at or CLOCK.is_since(CLOCK.now() - TYPING_SECONDS, asked.at)
            if is_recent and (answer := typed_answer(doubt, text)):
                return asked, doubt, answer
        return None

    async def _open(self) -> list[tuple[Asked, Doubt]]:
        """Lists the owner's questions, the latest first, and then a held version's."""
        own = sorted([await self._live.read(), await self._draft.read()], key=lambda a: -a.at)
        hold = await Holds(self._vault).waiting()
        return [(a, a.doubt) for a in (*own, Asked(doubt=hold and hold.doubt)) if a.doubt]

    async def _keep(self, asked: Asked, doubt: Doubt, answer: Fragment) -> Asked | None:
        if asked.target is not None:
            await self._draft.change(lambda draft: draft.answers.update({doubt.key: answer}))
        elif not await self.answer_serving({doubt.key: answer}):
            return None
        return asked


def tag_of(doubt: Doubt) -> str:
    """Names a doubt briefly enough for a button."""
    return digest(doubt.model_dump_json(include={"topic", "column", "detail", "answers"}))
