"""An owner's dealings with the catalog: preview, publish, restore, and release a held version."""

import asyncio
from contextlib import suppress

from bot.owner.chat.formatting import button, headed, notice
from bot.owner.chat.preview import preview_message
from bot.shop.hold import Hold, Holds, Size
from bot.shop.shop import Shop
from bot.shop.source import Upload
from bot.shop.subprocess_load import load_apart
from bot.shop.uploads import SOURCE, Choice, Uploads
from bot.store.vault import Vault
from engine.catalog.errors import CatalogError
from engine.language.message import Message
from engine.language.render.draft import Draft
from engine.language.voice import LONGEST_VALUE, Voice, cut

PATIENCE_SECONDS = 60
LOOK_SECONDS = 0.05
LONGEST_REASON = 1500


class Publishing:
    """Only the store is changed here. Each process's watcher, this one's too, follows it."""

    def __init__(self, shop: Shop, vault: Vault) -> None:
        self._shop = shop
        self._uploads = Uploads(vault)
        self._holds = Holds(vault)

    async def status(self, voice: Voice) -> Message:
        choice, shop = await self._uploads.choice(), self._shop
        draft = headed(voice, voice.say("owner-command-catalog"))
        kind = "upload" if shop.upload else "demo" if shop.source.is_demo else "source"
        name = voice.isolated(cut(shop.name, LONGEST_VALUE))
        draft.line(voice.say(f"catalog-{kind}", name=name, count=shop.products))
        draft.line(voice.say("catalog-not-loaded") if choice.current != shop.upload else "")
        draft.line(voice.say("catalog-send-file"))
        if hold := await self._holds.waiting():
            draft.gap()
            _ask_about(draft, hold)
        if choice.previous is not None:
            draft.row(button(voice.say("owner-command-restore"), "restore"))
        if choice.current != SOURCE and not shop.source.is_demo:
            draft.row(button(voice.say("catalog-use-source"), "source"))
        return draft.message()

    async def offer(self, voice: Voice, owner: int, upload: Upload) -> Message:
        if upload.name.lower().endswith(".toml"):
            return notice(voice, "upload-settings")
        try:
            preview = await self._preview(voice, upload, await self._uploads.choice())
        except CatalogError as error:
            return _refusal(voice, error)
        await self._uploads.keep_draft(owner, upload)
        return preview

    async def offer_back(self, voice: Voice, *, to_source: bool) -> Message:
        choice = await self._uploads.choice()
        wanted = SOURCE if to_source else choice.previous
        if wanted is None or wanted == choice.current:
            return notice(voice, "catalog-no-previous")
        try:
            return await self._preview(voice, await self._uploads.file(wanted), choice)
        except CatalogError as error:
            return _refusal(voice, error)

    async def publish(self, voice: Voice, owner: int, revision: int, upload_id: str) -> Message:
        if not await self._uploads.publish(owner, upload_id, revision):
            return notice(voice, "preview-stale")
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while (await self._uploads.choice()).current != self._shop.upload:  # noqa: ASYNC110
                    await asyncio.sleep(LOOK_SECONDS)
        if self._shop.upload != upload_id:
            return await self.status(voice)
        draft = headed(voice, voice.say("catalog-published", count=self._shop.products))
        draft.row(button(voice.say("owner-command-restore"), "restore"))
        return draft.message()

    async def cancel(self, voice: Voice, owner: int, upload_id: str) -> Message:
        await self._uploads.drop_draft(owner, upload_id)
        return notice(voice, "preview-cancelled")

    async def release(self, voice: Voice, size: Size) -> Message:
        accepted = await self._holds.accept(only=size)
        return notice(voice, "held-released" if accepted else "held-stale")

    async def _preview(self, voice: Voice, upload: Upload | None, choice: Choice) -> Message:
        shop, language = self._shop, voice.language.code
        edition = await shop.source.fetch(upload)
        reading = (await load_apart(edition, None)).reading
        overrides = upload and not shop.source.is_demo
        remark = voice.say("preview-overrides") if overrides else ""
        buttons = (
            button(voice.say("preview-cancel"), "cancel", edition.upload),
            button(voice.say("preview-publish"), "publish", choice.revision, edition.upload),
        )

        def worded() -> Message:
            old = shop.adviser.voice(language), shop.reading
            new = edition.adviser(reading).voice(language), reading
            return preview_message(edition.name, old, new, remark, buttons)

        return await asyncio.to_thread(worded)


def held_message(voice: Voice, hold: Hold) -> Message:
    draft = headed(voice, voice.say("owner-command-catalog"))
    _ask_about(draft, hold)
    return draft.message()


def _ask_about(draft: Draft, hold: Hold) -> None:
    say, after = draft.voice.say, hold.after
    draft.line(say("held", before=hold.before.products, after=after.products))
    draft.row(button(say("held-release"), "release", after.rows, after.products))


def _refusal(voice: Voice, error: CatalogError) -> Message:
    draft = headed(voice, voice.say("upload-refused"))
    draft.line(voice.isolated(str(error)[:LONGEST_REASON]))
    return draft.message()
