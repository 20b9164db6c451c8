"""Files that owners sent, and which of them serve in place of the source's."""

from datetime import timedelta

from pydantic import Field

from bot.shop.snapshot import Upload
from bot.shop.upload_slot import UploadSlot
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import Vault
from engine.ingest.doubts import Answers, Fragment
from engine.ingest.edits import answers_a_doubt

MOST_ANSWERS = 1000
DRAFT_LIFETIME = timedelta(days=1)
# A target is what Publish is pressed for: one of these, or the ids of drafts joined by "+".
SOURCE, PREVIOUS = "", "~"
# Among the ids, this sets aside the catalog.toml that an owner sent.
NO_SETTINGS = "!"


class Selection(Versioned):
    """The upload and the catalog.toml that owners chose, those before, and their answers.

    `revision` rises with each change, so that a tap under an old preview changes nothing.
    """

    revision: int = 0
    current: str = SOURCE
    previous: str | None = None
    toml: str | None = None
    previous_toml: str | None = None
    target: str | None = None
    answers: dict[str, Fragment] = Field(default_factory=dict)

    def add(self, answers: Answers) -> None:
        self.answers = dict([*(self.answers | dict(answers)).items()][-MOST_ANSWERS:])

    def advance(self, target: str | None = None) -> None:
        self.revision, self.target = self.revision + 1, target

    def put(self, key: str, answer: Fragment | None) -> None:
        """Makes a new revision with this as the latest answer, or with None deletes the key."""
        self.advance()
        self.answers.pop(key, None)
        self.add({} if answer is None else {key: answer})

    def came_from(self, target: str, revision: int) -> bool:
        return (self.target, self.revision) == (target, revision + 1)


class Uploads:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._selection = StoredModel(vault.slot("uploads"), Selection)

    async def selection(self) -> Selection:
        return await self._selection.read()

    async def file(self, upload_id: str) -> Upload | None:
        """Returns the upload, or None for SOURCE and for a file that has just been replaced."""
        return await self._slot(upload_id).read()

    async def drafts(self, owner: str) -> list[Upload]:
        """Returns the product file and the catalog.toml that await this owner's Publish."""
        return [draft for slot in self._draft_slots(owner) if (draft := await slot.read())]

    async def keep_draft(self, owner: str, upload: Upload) -> None:
        """Stores a file in place of this owner's earlier one of the same sort."""
        await self._draft_slots(owner)[upload.is_settings].write(upload, DRAFT_LIFETIME)

    async def drop_drafts(self, owner: str, target: str) -> None:
        for slot in self._draft_slots(owner):
            await slot.delete(target.split("+"))

    async def chosen_by(
        self, owner: str, target: str, selection: Selection
    ) -> tuple[Upload | None, str | None] | None:
        """Returns the product file and settings that a target stands for, unless it has gone."""
        if target == SOURCE:
            return None, None
        if selection.previous is not None and target in (PREVIOUS, selection.previous):
            return await self.file(selection.previous), selection.previous_toml
        ids = [own for own in target.split("+") if own != NO_SETTINGS]
        drafts = [draft for draft in await self.drafts(owner) if draft.id in ids]
        if [draft.id for draft in drafts] != ids:
            return None
        kept = None if NO_SETTINGS in target.split("+") else selection.toml
        file = next((draft for draft in drafts if not draft.is_settings), None)
        toml = next((draft.text for draft in drafts if draft.is_settings), kept)
        return file or await self.file(selection.current), toml

    async def publish(
        self, owner: str, target: str, revision: int, answers: Answers | None = None
    ) -> bool:
        """Selects a target that was previewed at this revision. It is safe to repeat."""
        before = await self.selection()
        if before.revision != revision or not (
            chosen := await self.chosen_by(owner, target, before)
        ):
            return (await self.selection()).came_from(target, revision)
        file, toml = chosen
        upload_id = file.id if file else SOURCE
        if file and upload_id not in (before.current, before.previous):
            # The file goes in first, so that no replica is pointed at nothing.
            await self.keep(file)

        def select(selection: Selection) -> Selection:
            if selection.revision == revision:
                selection.advance(target)
                selection.previous, selection.current = selection.current, upload_id
                selection.previous_toml, selection.toml = selection.toml, toml
                selection.add(answers or {})
            return selection

        after = await self._selection.change(select)
        for unused in {before.previous, upload_id} - {after.current, after.previous}:
            if unused:
                await self._slot(unused).delete([unused])
        await self.drop_drafts(owner, target)
        return after.came_from(target, revision)

    async def answer(self, key: str, answer: Fragment) -> bool:
        """Keeps the answer to a doubt. Says False if an owner has already given another."""

        def add(selection: Selection) -> bool:
            if key not in selection.answers:
                selection.put(key, answer)
            return selection.answers[key] == answer

        return await self._selection.change(add)

    async def revise(self, key: str, answer: Fragment | None, at: int | None = None) -> bool:
        """Replaces a key's value, or with None deletes it. Says False if past the revision `at`."""

        def put(selection: Selection) -> bool:
            if at not in (None, selection.revision):
                return False
            selection.put(key, answer or None)
            return True

        return await self._selection.change(put)

    async def forget_answers(self) -> None:
        """Forgets the answers to doubts. Edits, and the shop's answers to shoppers, stay."""

        def clear(selection: Selection) -> None:
            selection.advance()
            stored = selection.answers.items()
            selection.answers = {key: a for key, a in stored if not answers_a_doubt(key)}

        await self._selection.change(clear)

    async def exchange(self, key: str, old: Fragment, new: Fragment) -> bool:
        """Does what `revise` does, unless another owner has replaced `old` with something else."""

        def put(selection: Selection) -> bool:
            if selection.answers.get(key, {}) == old:
                selection.put(key, new or None)
            return selection.answers.get(key, {}) == new

        return await self._selection.change(put)

    async def keep(self, file: Upload) -> None:
        await self._slot(file.id).write(file)

    async def put_back(self, lost: Selection, file: Upload | None) -> Selection:
        """Stores a selection again, unless another replica has put back a later one."""
        if file:
            await self.keep(file)
        if lost.previous and await self.file(lost.previous) is None:
            lost = lost.model_copy(update={"previous": None})
        stored = await self._selection.slot.change(
            lambda data: data if Selection.load(data).revision >= lost.revision else lost.dump()
        )
        return Selection.load(stored)

    def _slot(self, upload_id: str) -> UploadSlot:
        return UploadSlot(self._vault, "upload", upload_id)

    def _draft_slots(self, owner: str) -> list[UploadSlot]:
        return [UploadSlot(self._vault, kind, owner) for kind in ("upload-draft", "settings-draft")]


def target_of(drafts: list[Upload]) -> str:
    return "+".join(draft.id for draft in drafts)
