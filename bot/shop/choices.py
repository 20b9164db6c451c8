"""What owners have chosen for the shop. A key that the store has lost is never such a choice."""

import logging
from asyncio import to_thread

from pydantic import Field

from bot.shop.source import OwnerChoices, Upload
from bot.shop.uploads import SOURCE, Selection, Uploads
from bot.shop.version import Version
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import Vault
from engine.catalog.errors import CatalogError
from engine.ingest.doubts import Fragment

log = logging.getLogger(__name__)


class Answered(Versioned):
    """The owners' answers, by the key of each doubt. `revision` is 0 until the first is given."""

    revision: int = 0
    answers: dict[str, Fragment] = Field(default_factory=dict)


def answers_in(vault: Vault) -> StoredModel[Answered]:
    return StoredModel(vault.slot("answers"), Answered)


class ChoiceReader:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._uploads = Uploads(vault)
        self._upload: Upload | None = None

    async def read(self, published: Version | None = None) -> OwnerChoices:
        selection, answered = await self._uploads.selection(), await answers_in(self._vault).read()
        if published and (_has_lost(selection, published) or _has_lost(answered, published)):
            raise CatalogError("The store has lost what the owners chose.")
        if selection.current != (self._upload.id if self._upload else SOURCE):
            upload = await self._uploads.file(selection.current)
            if upload is None and selection.current != SOURCE:
                raise CatalogError("The store has lost the file that an owner sent. Send it again.")
            self._upload = upload
        return OwnerChoices(self._upload, selection.toml, answered.answers)

    async def repair(self, published: Version, *, thorough: bool = False) -> None:
        """Puts back the choices that the published version was made with, if they have gone.

        With `thorough`, it also looks for the uploaded file itself, which may be large.
        """
        made, selection = published.snapshot, await self._uploads.selection()
        lost = _has_lost(selection, published)
        if thorough and made.upload and made.upload == selection.current:
            lost = await self._uploads.file(made.upload) is None
        if lost and published.file:
            log.error("The store had lost what an owner published. It has been put back.")
            data = (await to_thread(published.unpacked)).data
            await self._vault.check_key()
            file = Upload(made.upload, made.name, data) if made.upload else None
            await self._uploads.put_back(file, made.toml)
        if _has_lost(await answers_in(self._vault).read(), published):
            log.error("The store had lost the owners' answers. They have been put back.")
            answered = Answered(revision=1, answers=dict(made.answers))
            await answers_in(self._vault).slot.change(lambda data: data or answered.dump())


def _has_lost(stored: Selection | Answered, published: Version) -> bool:
    made = published.snapshot
    chosen = made.answers if isinstance(stored, Answered) else made.upload or made.toml is not None
    return stored.revision == 0 and bool(chosen)
