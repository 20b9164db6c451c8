"""Changing the draft, and publishing it. Every step is a compare-and-swap, so none is lost."""

import asyncio
import json
from collections.abc import Callable, Mapping

from bot.owner.editing.draft import DraftState, StoredDraft, tag_of
from bot.owner.editing.refusals import EditConflict, EditRefused
from bot.owner.editing.texts import as_setting, text_at
from bot.owner.editing.trials import EditedShop, Trials
from bot.owner.waiting import comes_true
from bot.shop.shop import Shop
from bot.shop.uploads import Uploads
from bot.store.formats import StoredModel
from bot.store.vault import Vault
from engine.catalog.errors import CatalogError
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.edits import EditPath, Edits, as_fragment, edits_in, edits_key, is_words, stated

LARGEST_EDITS = 200_000
PATIENCE_SECONDS = 15

EditTexts = Mapping[EditPath, str]
# Raises EditRefused if the shop, with the new edits, does not do what the owner meant.
Check = Callable[[EditedShop], None]


class Editor:
    """Changes only the store. Each process's watcher follows what is published there."""

    def __init__(self, shop: Shop, vault: Vault) -> None:
        self._shop = shop
        self._vault = vault
        self._uploads = Uploads(vault)
        self._trials = Trials(shop)

    async def state(self) -> DraftState:
        """Raises CatalogError if the draft does not load."""
        stored, published, draft = await self._read()
        settings, has_demo_edits = self._shop.snapshot.settings, False
        if not self._shop.snapshot.is_demo:
            demo = edits_key(is_demo=True)
            has_demo_edits = demo in (await self._uploads.selection()).answers
            has_demo_edits |= bool((await self._stored(demo).read()).edits)
        shops = await self._trials.of(draft), await self._trials.of(published)
        return DraftState(stored, *shops, settings, has_demo_edits)

    async def draft(self) -> EditedShop:
        _, _, draft = await self._read()
        return await self._trials.of(draft)

    async def tag(self) -> str:
        """Gives the state's tag without loading anything."""
        _, published, draft = await self._read()
        return tag_of(published, draft)

    async def rewrite(self, typed: EditTexts, seen: EditTexts, check: Check | None = None) -> None:
        """Saves the texts that differ from those `seen`, unless another owner has changed them."""
        changed = {path: text for path, text in typed.items() if text != seen.get(path, "")}

        def unless_overtaken(draft: EditedShop) -> EditTexts:
            versions = {path: (text_at(draft, path), text) for path, text in changed.items()}
            clashes = {
                path: (theirs, own)
                for path, (theirs, own) in versions.items()
                if theirs not in (own, seen.get(path, ""))
            }
            if clashes:
                raise EditConflict(clashes)
            return changed

        await self.change(unless_overtaken, check)

    async def change(
        self, decide: Callable[[EditedShop], EditTexts], check: Check | None = None
    ) -> None:
        """Saves what `decide` makes of the draft, asking again if another change comes first."""
        while True:
            state = await self.state()
            texts = await asyncio.to_thread(decide, state.draft)
            edits = _with_texts(state, texts)
            if len(json.dumps(as_fragment(edits), ensure_ascii=False)) > LARGEST_EDITS:
                raise EditRefused("full")
            try:
                edited = await self._trials.of(edits)
            except CatalogError as error:
                raise EditRefused("no-load", text=str(error)) from None
            if check:
                await asyncio.to_thread(check, edited)
            if await self._swap(state.stored, edits):
                return

    async def drop(self, tag: str, which: Callable[[DraftState], list[EditPath]]) -> None:
        """Takes some edits out of the draft."""
        state = await self._shown(tag)
        paths = which(state)
        kept = {path: own for path, own in state.draft.edits.items() if path not in paths}
        if not await self._swap(state.stored, kept):
            raise EditRefused("stale")

    async def discard(self, tag: str) -> None:
        stored, published, draft = await self._read()
        if tag != tag_of(published, draft) or not await self._swap(stored, None):
            raise EditRefused("stale")

    async def publish(self, tag: str) -> bool:
        """Publishes the changes that `tag` names, and says whether they serve yet."""
        state = await self._shown(tag)
        old, new = state.published, state.draft.edits
        if not state.changes:
            return await self._serves(new)
        try:
            await self._trials.check(new)
        except CatalogError as error:
            raise EditRefused("no-load", text=str(error)) from None
        # A column that has been hidden stays so, unless an edit shows it.
        hidden = state.draft.loaded.private.keys() - old.loaded.private.keys()
        shown = {path: True for path in new if path[0] == "show" and path[1] in hidden}
        await self._exchange(old.edits, new)

        def note(stored: StoredDraft) -> None:
            stored.undo, stored.undoes = as_fragment({**old.edits, **shown}), tag_of(new)
            stored.settings = stored.settings if state.overruling else state.settings_tag

        await self._stored().change(note)
        return await self._serves(new)

    async def undo(self, tag: str) -> bool:
        """Takes back the last Publish. Its changes stay in the draft."""
        state = await self._shown(tag)
        if not (state.can_undo and await self._swap(state.stored, state.draft.edits)):
            raise EditRefused("stale")
        await self._exchange(state.published.edits, earlier := edits_in(state.stored.undo))
        return await self._serves(earlier)

    async def keep_over_settings(self, tag: str) -> None:
        """Notes that the owners want their edits to win over the present catalog.toml."""
        known = (await self._shown(tag)).settings_tag
        await self._stored().change(lambda stored: setattr(stored, "settings", known))

    async def forget_demo(self) -> None:
        if not self._shop.snapshot.is_demo:
            await self._stored(demo := edits_key(is_demo=True)).slot.write(None)
            await self._uploads.revise(demo, None)

    @property
    def _key(self) -> str:
        return edits_key(is_demo=self._shop.snapshot.is_demo)

    def _stored(self, key: str = "") -> StoredModel[StoredDraft]:
        return StoredModel(self._vault.slot(f"draft-{key or self._key}"), StoredDraft)

    async def _read(self) -> tuple[StoredDraft, Edits, Edits]:
        """Returns the stored draft, the published edits, and the draft's."""
        key = self._key
        stored = await self._stored(key).read()
        published = edits_in((await self._uploads.selection()).answers.get(key, {}))
        return stored, published, published if stored.edits is None else edits_in(stored.edits)

    async def _shown(self, tag: str) -> DraftState:
        if (state := await self.state()).tag != tag:
            raise EditRefused("stale")
        return state

    async def _swap(self, read: StoredDraft, edits: Edits | None) -> bool:
        def swap(stored: StoredDraft) -> bool:
            if is_as_read := stored == read:
                stored.edits = None if edits is None else as_fragment(edits)
            return is_as_read

        return await self._stored().change(swap)

    async def _exchange(self, old: Edits, new: Edits) -> None:
        if not await self._uploads.exchange(self._key, as_fragment(old), as_fragment(new)):
            raise EditRefused("stale")

    async def _serves(self, edits: Edits) -> bool:
        async def is_serving() -> bool:
            return self._shop.snapshot.edits == edits

        return await comes_true(is_serving, PATIENCE_SECONDS)


def _with_texts(state: DraftState, texts: EditTexts) -> Edits:
    """Applies texts to the draft, leaving no edit where one would change nothing."""
    edits, settings = dict(state.draft.edits), state.settings or CatalogSettings()
    for path, text in texts.items():
        if text == text_at(state.draft, path):
            continue
        setting = as_setting(path, text)
        if text and text == text_at(state.published, path) and not _may_follow(path, state, texts):
            setting = state.published.edits.get(path)
        elif not (text or stated(settings, path)):
            setting = None
        edits[path] = setting
    return {path: setting for path, setting in edits.items() if setting is not None}


def _may_follow(path: EditPath, state: DraftState, texts: EditTexts) -> bool:
    """Tells whether another change may reword this, as a new name does a question or a language."""
    changed = (*(change.path for change in state.changes), *texts)
    alike = path[:2] if path[0] == "questions" else path[:1]
    return is_words(path) and any(
        other != path and is_words(other) and other[: len(alike)] == alike for other in changed
    )
