"""Product files that an owner sent, and which of them serves in place of the source."""

import zlib
from asyncio import to_thread
from datetime import timedelta

from bot.shop.source import Upload
from bot.store.formats import StoredModel, Versioned, pack, unpack
from bot.store.vault import Vault

VERSION = 1
DRAFT_LIFETIME = timedelta(days=1)
# In place of an upload's id.
SOURCE = ""


class Selection(Versioned):
    """Which upload serves. `revision` rises with each change, so an old preview changes nothing."""

    revision: int = 0
    current: str = SOURCE
    previous: str | None = None


class Uploads:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._selection = StoredModel(vault.slot("uploads"), Selection)

    async def selection(self) -> Selection:
        return await self._selection.read()

    async def file(self, upload_id: str) -> Upload | None:
        """Returns the upload, or None for SOURCE and for a file that has just been replaced."""
        if (data := await self._vault.slot("upload", upload_id).read()) is None:
            return None
        _, name, compressed = unpack(VERSION, data)
        return Upload(upload_id, name, await to_thread(zlib.decompress, compressed))

    async def keep_draft(self, owner: str, upload: Upload) -> None:
        """Stores a file that awaits Publish, in place of this owner's earlier one."""
        parts = upload.id, upload.name, await to_thread(zlib.compress, upload.data, 1)
        await self._vault.slot("upload-draft", owner).write(pack(VERSION, parts), DRAFT_LIFETIME)

    async def drop_draft(self, owner: str, upload_id: str) -> None:
        draft = self._vault.slot("upload-draft", owner)
        await draft.change(lambda data: None if _id_in(data) == upload_id else data)

    async def publish(self, owner: str, upload_id: str, revision: int) -> bool:
        """Selects the owner's draft, the previous upload or SOURCE. It is safe to repeat."""
        before = await self.selection()
        if before.revision != revision or before.current == upload_id:
            return before.current == upload_id
        if upload_id not in (SOURCE, before.previous):
            draft = await self._vault.slot("upload-draft", owner).read()
            if _id_in(draft) != upload_id:
                return (await self.selection()).current == upload_id
            # The file goes in first, so that no replica is pointed at nothing.
            await self._vault.slot("upload", upload_id).write(draft)

        def select(selection: Selection) -> Selection:
            if selection.revision == revision:
                selection.revision += 1
                selection.previous, selection.current = selection.current, upload_id
            return selection

        after = await self._selection.change(select)
        for unused in {before.previous, upload_id} - {after.current, after.previous}:
            if unused:
                await self._vault.slot("upload", unused).write(None)
        await self.drop_draft(owner, upload_id)
        return after.current == upload_id


def _id_in(data: bytes | None) -> str | None:
    return unpack(VERSION, data)[0] if data else None
