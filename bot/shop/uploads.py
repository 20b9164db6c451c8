"""Product files that an owner sent, and which of them serves in place of the source."""

import zlib
from asyncio import to_thread
from datetime import timedelta
from typing import Literal

import msgpack
from pydantic import BaseModel

from bot.shop.source import Upload
from bot.store.sealing import UnknownFormat
from bot.store.stored_model import Kept
from bot.store.vault import Entry, Vault

VERSION = 1
DRAFT_LIFETIME = timedelta(days=1)
# In place of an upload's id.
SOURCE = ""


class Choice(BaseModel):
    """`revision` rises with each change, so that a tap under an old preview changes nothing."""

    format: Literal[1] = 1
    revision: int = 0
    current: str = SOURCE
    previous: str | None = None


class Uploads:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._choice = Kept(vault, Choice, "uploads")

    async def choice(self) -> Choice:
        return await self._choice.read()

    async def file(self, upload_id: str) -> Upload | None:
        """None for SOURCE, and for a file that has just been replaced."""
        return await _opened(await self._vault.read("upload", upload_id))

    async def keep_draft(self, owner: int, upload: Upload) -> None:
        """It replaces the owner's earlier one."""
        await self._put(
            "upload-draft", str(owner), await to_thread(_packed, upload), DRAFT_LIFETIME
        )

    async def drop_draft(self, owner: int, upload_id: str) -> None:
        entry = await self._vault.read("upload-draft", str(owner))
        if (draft := await _opened(entry)) and draft.id == upload_id:
            await self._vault.replace(entry, None)

    async def publish(self, owner: int, upload_id: str, revision: int) -> bool:
        """Serve the owner's draft, the previous upload or SOURCE. It is safe to repeat."""
        before = await self.choice()
        if before.revision != revision or before.current == upload_id:
            return before.current == upload_id
        if upload_id not in (SOURCE, before.previous):
            entry = await self._vault.read("upload-draft", str(owner))
            if (draft := await _opened(entry)) is None or draft.id != upload_id:
                return (await self.choice()).current == upload_id
            # The file goes in first, so that no replica is pointed at nothing.
            await self._put("upload", upload_id, entry.value)

        def choose(choice: Choice) -> Choice:
            if choice.revision == revision:
                choice.revision += 1
                choice.previous, choice.current = choice.current, upload_id
            return choice

        after = await self._choice.change(choose)
        for unused in {before.previous, upload_id} - {after.current, after.previous}:
            if unused:
                await self._put("upload", unused, None)
        await self.drop_draft(owner, upload_id)
        return after.current == upload_id

    async def _put(
        self, section: str, name: str, value: bytes | None, lifetime: timedelta | None = None
    ) -> None:
        while not await self._vault.replace(await self._vault.read(section, name), value, lifetime):
            pass


def _packed(upload: Upload) -> bytes:
    parts = upload.id, upload.name, zlib.compress(upload.data, 1)
    return bytes([VERSION]) + bytes(msgpack.packb(parts))


async def _opened(entry: Entry) -> Upload | None:
    if entry.value is None:
        return None
    if entry.value[0] != VERSION:
        raise UnknownFormat
    upload_id, name, packed = msgpack.unpackb(entry.value[1:])
    return Upload(upload_id, name, await to_thread(zlib.decompress, packed))
