"""An owner's dealings with the catalog: see what serves, preview a file, publish, restore."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from bot.owner.changes import Changes, changes
from bot.owner.owners import Owner
from bot.owner.questions import OpenQuestion, Questions
from bot.shop.choices import answers_in
from bot.shop.comparison import is_cut_short
from bot.shop.hold import Hold, Holds
from bot.shop.shop import Shop
from bot.shop.source import OwnerChoices, Upload
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.uploads import PREVIOUS, SOURCE, Uploads, target_of
from bot.store.vault import Vault
from engine.adviser import Adviser
from engine.catalog.errors import CatalogError
from engine.ingest.doubts import Doubt
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.loading import Unsettled

PATIENCE_SECONDS = 60
LOOK_SECONDS = 0.05


@dataclass(frozen=True)
class CatalogStatus:
    """What serves now. It is `behind` while the version that an owner chose has not loaded."""

    origin: Literal["upload", "demo", "source"]
    name: str
    products: int
    has_sent_settings: bool
    behind: bool
    held: Hold | None
    question: OpenQuestion | None
    has_answers: bool
    has_previous: bool
    can_use_source: bool


@dataclass(frozen=True)
class Preview:
    """What a version would do to the shop. `target` and `revision` are what `publish` takes."""

    name: str
    target: str
    revision: int
    overrides_source: bool
    old: Adviser
    new: Adviser
    loaded: LoadedCatalog
    changes: Changes
    shrunk: bool
    cut_short: bool
    question: OpenQuestion | None


@dataclass(frozen=True)
class NeedsAnswer:
    """A version that cannot be previewed until a doubt about it is settled."""

    name: str
    target: str
    question: OpenQuestion


class Publishing:
    """Changes only the store. Each process's watcher, this one's too, follows that."""

    def __init__(self, shop: Shop, vault: Vault, owner: Owner) -> None:
        self.questions = Questions(vault, owner)
        self._shop = shop
        self._vault = vault
        self._owner = owner.id
        self._uploads = Uploads(vault)

    async def status(self) -> CatalogStatus:
        selection, held = await self._uploads.selection(), await Holds(self._vault).waiting()
        serving, is_demo = self._shop.snapshot, self._shop.source.is_demo
        doubts: Sequence[Doubt] = [held.doubt] if held and held.doubt else self._shop.loaded.doubts
        return CatalogStatus(
            origin="upload" if serving.upload else "demo" if is_demo else "source",
            name=serving.name,
            products=self._shop.products,
            has_sent_settings=serving.toml is not None,
            behind=(selection.current, selection.toml) != (serving.upload, serving.toml),
            held=held,
            question=await self.questions.next_of(doubts, None),
            has_answers=bool((await answers_in(self._vault).read()).answers),
            has_previous=selection.previous is not None,
            can_use_source=(selection.current, selection.toml) != (SOURCE, None) and not is_demo,
        )

    async def offer(self, upload: Upload) -> Preview | NeedsAnswer | None:
        """Keeps a file as the owner's draft and previews it. A bad one raises CatalogError.

        A product file and a catalog.toml may each need the other, so unpublished ones go together.
        """
        await self._uploads.keep_draft(self._owner, upload)
        drafts = await self._uploads.drafts(self._owner)
        try:
            return await self.preview(target_of(drafts))
        except CatalogError as together:
            if len(drafts) > 1:
                with suppress(CatalogError):
                    return await self.preview(upload.id)
            raise together

    async def offer_back(self, *, to_source: bool) -> Preview | NeedsAnswer | None:
        """Previews the source or the previous version, unless there is none to go back to."""
        now = await self._uploads.selection()
        wanted = (SOURCE, None) if to_source else (now.previous, now.previous_toml)
        if wanted[0] is None or wanted == (now.current, now.toml):
            return None
        return await self.preview(SOURCE if to_source else PREVIOUS)

    async def preview(self, target: str) -> Preview | NeedsAnswer | None:
        """Loads a target as the gate would. Returns None if its files are no longer there."""
        selection, old, serving = (
            await self._uploads.selection(),
            self._shop.adviser,
            self._shop.version,
        )
        if (chosen := await self._uploads.chosen_by(self._owner, target, selection)) is None:
            return None
        answers = (await answers_in(self._vault).read()).answers
        snapshot = await self._shop.source.fetch(OwnerChoices(*chosen, answers))
        try:
            version, loaded = await load_in_subprocess(snapshot, None, serving.hidden)
        except Unsettled as unsettled:
            if question := await self.questions.next_of(unsettled.doubts, target):
                return NeedsAnswer(snapshot.name, target, question)
            raise
        return Preview(
            name=snapshot.name,
            target=target,
            revision=selection.revision,
            overrides_source=any(chosen) and not self._shop.source.is_demo,
            old=old,
            new=await asyncio.to_thread(snapshot.adviser, loaded),
            loaded=loaded,
            changes=await asyncio.to_thread(changes, old.catalog, loaded.catalog),
            shrunk=version.size.is_far_below(serving.size),
            cut_short=not serving.snapshot.is_demo
            and await asyncio.to_thread(is_cut_short, version, serving),
            question=await self.questions.next_of(loaded.doubts, target),
        )

    async def publish(
        self, target: str, revision: int
    ) -> Literal["serving", "not loaded", "stale"]:
        """Publishes what was previewed, and waits a while for this process to serve it."""
        if not await self._uploads.publish(self._owner, target, revision):
            return "stale"
        await self.questions.next_of((), None)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while True:
                    now, serving = await self._uploads.selection(), self._shop.snapshot
                    if (now.current, now.toml) == (serving.upload, serving.toml):
                        return "serving" if now.target == target else "not loaded"
                    await asyncio.sleep(LOOK_SECONDS)
        return "not loaded"

    async def cancel(self, target: str) -> None:
        await self._uploads.drop_drafts(self._owner, target)
        await self.questions.next_of((), None)

    async def release(self, tag: str) -> bool:
        """Lets a held version through, and says whether the one with this tag was waiting."""
        return await Holds(self._vault).accept(only=tag) is not None
