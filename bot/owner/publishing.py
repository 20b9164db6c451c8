"""An owner's dealings with the catalog: preview a file, publish, restore."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import Literal

from bot.owner.catalog_status import CatalogStatus, catalog_status
from bot.owner.changes import Changes, changes
from bot.owner.owners import Owner
from bot.owner.questions import OpenQuestion, Questions
from bot.owner.waiting import comes_true
from bot.shop.comparison import is_cut_short
from bot.shop.hold import Holds
from bot.shop.shop import Shop
from bot.shop.snapshot import OwnerChoices, Upload
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.uploads import NO_SETTINGS, PREVIOUS, SOURCE, Uploads, target_of
from bot.store.vault import Vault
from engine.adviser import Adviser
from engine.catalog.errors import CatalogError
from engine.ingest.catalog_toml import parse_settings
from engine.ingest.doubts import Answers, Doubt
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.loading import Unsettled
from engine.ingest.table.table import Progress

PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class OfferedVersion:
    """A version that an owner offered, and the `answers` that wait with it.

    `target` and `revision` are what `publish` takes.
    """

    name: str
    target: str
    revision: int
    answers: Answers
    doubts: list[Doubt]


@dataclass(frozen=True)
class NeedsAnswer(OfferedVersion):
    """A version that cannot be previewed until its `doubts` are settled."""

    question: OpenQuestion


@dataclass(frozen=True)
class Preview(OfferedVersion):
    """What a version would do to the shop. Neither the demo nor a closed shop `is_compared`."""

    question: OpenQuestion | None
    overrides_source: bool
    is_followed: bool
    drops_settings: bool
    brings_settings: bool
    old: Adviser
    old_columns: set[str]
    new: Adviser
    loaded: LoadedCatalog
    changes: Changes
    is_compared: bool
    shrunk: bool
    cut_short: bool


# None stands for files that are no longer there.
Offer = Preview | NeedsAnswer | None
Chosen = Literal["chosen", "stale"]


class Publishing:
    """Changes only the store. Each process's watcher, this one's too, follows that.

    Each load is done within `turn`, which may make it wait, and may ask for its progress.
    """

    def __init__(
        self,
        shop: Shop,
        vault: Vault,
        owner: Owner,
        turn: Callable[[], AbstractAsyncContextManager[Progress | None]] = nullcontext,
    ) -> None:
        self.questions = Questions(vault, owner)
        self._shop = shop
        self._vault = vault
        self._owner = owner.id
        self._uploads = Uploads(vault)
        self._turn = turn

    async def status(self) -> CatalogStatus:
        return await catalog_status(self._shop, self._vault)

    async def offer(self, upload: Upload) -> Offer:
        """Keeps a file as the owner's draft and previews it. A bad one raises CatalogError.

        A product file and a catalog.toml may each need the other, so unpublished ones go together,
        and a bad one is kept too, unless that would cost a draft that has been previewed.
        """
        asked, before = await self.questions.draft(), await self._uploads.drafts(self._owner)
        if upload.is_settings:
            parse_settings(upload.text)
        else:
            await self.questions.replace_draft(None)
        await self._uploads.keep_draft(self._owner, upload)
        faults = []
        together = target_of(await self._uploads.drafts(self._owner))
        for target in dict.fromkeys((together, upload.id)):
            try:
                return await self.preview(target, follow=not upload.address)
            except CatalogError as error:
                faults.append(str(error))
        for draft in before:
            was_seen = draft.is_settings == upload.is_settings and draft.id in (asked.target or "")
            if was_seen and upload in await self._uploads.drafts(self._owner):
                await self._uploads.keep_draft(self._owner, draft)
                await self.questions.replace_draft(asked)
        raise CatalogError("\n".join(dict.fromkeys(reversed(faults))))

    async def offer_back(self, *, to_source: bool) -> Offer:
        """Previews the source or the previous version, unless there is none to go back to."""
        now = await self._uploads.selection()
        wanted = (SOURCE, None) if to_source else (now.previous, now.previous_toml)
        if wanted[0] is None or wanted == (now.current, now.toml):
            return None
        return await self.preview(SOURCE if to_source else PREVIOUS)

    async def offer_without_settings(self, name: str) -> Offer:
        """Previews the draft of this name, or else what serves, without the sent catalog.toml."""
        drafts = await self._uploads.drafts(self._owner)
        ids = [draft.id for draft in drafts if draft.name == name and not draft.is_settings]
        return await self.preview("+".join([*ids, NO_SETTINGS]))

    async def preview(self, target: str, *, follow: bool = True) -> Offer:
        """Loads a target as the gate would. Without `follow`, an address is not fetched again."""
        selection = await self._uploads.selection()
        if (chosen := await self._uploads.chosen_by(self._owner, target, selection)) is None:
            return None
        own = (await self.questions.draft()).answers
        choices = OwnerChoices(*chosen, selection.answers | own)
        snapshot = await self._shop.source.fetch(choices, follow=follow)
        brings_settings = snapshot.toml not in (None, selection.toml)
        name = snapshot.name + " + catalog.toml" * brings_settings
        try:
            async with self._turn() as progress:
                old, serving = self._shop.adviser, self._shop.version
                old_columns = {*old.catalog.attributes, *self._shop.loaded.private}
                version, loaded, _ = await load_in_subprocess(
                    snapshot, None, serving.hidden, progress
                )
        except Unsettled as stop:
            if question := await self.questions.next_of(stop.doubts, target):
                return NeedsAnswer(name, target, selection.revision, own, stop.doubts, question)
            raise
        await self.questions.note_shown(version.contents.hex())
        is_compared = self._shop.is_open and not serving.snapshot.is_demo
        return Preview(
            name=name,
            target=target,
            revision=selection.revision,
            answers=own,
            doubts=[doubt for doubt in loaded.doubts if doubt.key not in choices.answers],
            question=await self.questions.next_of(loaded.doubts, target),
            overrides_source=bool(snapshot.upload) and not self._shop.source.is_demo,
            is_followed=bool(snapshot.address),
            drops_settings=snapshot.toml is None and selection.toml is not None,
            brings_settings=brings_settings,
            old=old,
            old_columns=old_columns,
            new=await asyncio.to_thread(snapshot.adviser, loaded),
            loaded=loaded,
            changes=await asyncio.to_thread(changes, old.catalog, loaded.catalog),
            is_compared=is_compared,
            shrunk=is_compared and version.size.is_far_below(serving.size),
            cut_short=is_compared and await asyncio.to_thread(is_cut_short, version, serving),
        )

    async def choose(self, target: str, revision: int) -> Chosen | Preview | NeedsAnswer:
        """Has every replica serve what was previewed.

        If the source or the answers have changed since, it returns a new preview instead.
        """
        draft, selection = await self.questions.draft(), await self._uploads.selection()
        chosen = await self._uploads.chosen_by(self._owner, target, selection)
        if chosen and draft.contents and selection.revision == revision:
            upload, _ = chosen
            can_change = upload is None or upload.address
            has_other_answers = draft.answers and draft.target != target
            if (can_change or has_other_answers) and (again := await self.preview(target)):
                is_as_shown = draft.contents == (await self.questions.draft()).contents
                if isinstance(again, NeedsAnswer) or not is_as_shown:
                    return again
        if not await self._uploads.publish(self._owner, target, revision, draft.answers):
            return "stale"
        await self.questions.replace_draft(None)
        return "chosen"

    async def publish(
        self, target: str, revision: int
    ) -> Literal["serving", "not loaded", "stale"] | Preview | NeedsAnswer:
        """Does what `choose` does, and waits a while for this process to serve the version."""
        if (outcome := await self.choose(target, revision)) != "chosen":
            return outcome
        serves = await comes_true(self._serves_selection, PATIENCE_SECONDS)
        is_ours = (await self._uploads.selection()).target == target
        return "serving" if serves and is_ours else "not loaded"

    async def cancel(self, target: str | None = None) -> None:
        """Drops the drafts of a target, or else all of the owner's."""
        if target is None:
            target = target_of(await self._uploads.drafts(self._owner))
        await self._uploads.drop_drafts(self._owner, target)
        await self.questions.replace_draft(None)

    async def forget_answers(self) -> None:
        await self._uploads.forget_answers()

    async def release(self, tag: str) -> bool:
        """Lets a held version through, and says whether the one with this tag was waiting."""
        return await Holds(self._vault).accept(only=tag) is not None

    async def _serves_selection(self) -> bool:
        now, serving = await self._uploads.selection(), self._shop.snapshot
        chosen = now.current, now.toml, now.answers
        return chosen == (serving.upload, serving.toml, serving.answers)
