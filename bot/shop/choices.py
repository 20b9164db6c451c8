"""What owners have chosen for the shop. A key that the store has lost is never such a choice."""

import logging
from asyncio import to_thread

from bot.shop.snapshot import OwnerChoices, Upload
from bot.shop.uploads import SOURCE, Selection, Uploads
from bot.shop.version import Version
from bot.store.vault import Vault
from engine.catalog.errors import CatalogError

_PUT_BACK = "The store had lost what an owner published. It has been put back."

log = logging.getLogger(__name__)


class ChoiceReader:
    """Reads the choices, and remembers the latest so that it can put them back."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._uploads = Uploads(vault)
        self._known = Selection()
        self._upload: Upload | None = None

    async def recall(self, published: Version) -> None:
        """Starts from the choices that a version was made with, in case the store has lost them."""
        made = published.snapshot
        if made.upload and published.file:
            stored = await self._uploads.file(made.upload)
            self._upload = stored or Upload(
                made.upload, made.name, (await to_thread(published.unpacked)).data, made.address
            )
            if not stored and (await self._uploads.selection()).current == made.upload:
                log.error(_PUT_BACK)
                await self._uploads.keep(self._upload)
        if made.upload or made.toml is not None or made.answers:
            answers = dict(made.answers)
            self._known = Selection(
                revision=1, current=made.upload, toml=made.toml, answers=answers
            )

    async def read(self) -> OwnerChoices:
        if (selection := await self._uploads.selection()).revision < self._known.revision:
            log.error(_PUT_BACK)
            await self._vault.check_key()
            selection = await self._uploads.put_back(self._known, self._upload)
        if selection.current != (self._upload.id if self._upload else SOURCE):
            upload = await self._uploads.file(selection.current)
            if upload is None and selection.current != SOURCE:
                raise CatalogError("The store has lost the file that an owner sent. Send it again.")
            self._upload = upload
        self._known = selection
        return OwnerChoices(self._upload, selection.toml, selection.answers)
