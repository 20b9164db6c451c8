"""An owner's slow work on the catalog, as any replica can show it: a job, and its preview."""

from datetime import timedelta
from typing import Literal

from pydantic import Field

from bot.owner.owners import Owner
from bot.owner.preview_summary import PreviewSummary
from bot.shop.uploads import DRAFT_LIFETIME
from bot.store.clock import CLOCK
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import Vault
from engine.ingest.doubts import Doubt, Fragment

JOB_LIFETIME = timedelta(hours=1)
# A running job that has not been heard from for this long has died with its process.
SILENCE_SECONDS = 30

JobStep = Literal["starting", "waiting", "reading"]
JobEnd = Literal["previewed", "published", "stale", "refused", "interrupted"]


class CatalogJob(Versioned):
    """An owner's latest job. `publishes` is the id of a preview, and `address` what was pasted."""

    id: str = ""
    name: str = ""
    address: str = ""
    publishes: str = ""
    step: JobStep = "starting"
    share: float = 0
    heard: float = 0
    end: JobEnd | None = None
    fault: str = ""

    @property
    def is_running(self) -> bool:
        return self.end is None and CLOCK.is_since(CLOCK.now() - SILENCE_SECONDS, self.heard)

    @property
    def outcome(self) -> JobEnd | None:
        return self.end or ("interrupted" if self.id and not self.is_running else None)


class StoredPreview(Versioned):
    """A preview in every language, with the answers that it was made with.

    It has no `summaries` while a doubt stops the file from loading.
    """

    id: str
    name: str
    target: str
    revision: int
    answers: dict[str, Fragment]
    doubts: list[Doubt]
    summaries: dict[str, PreviewSummary] = Field(default_factory=dict)
    # Publish was pressed for an earlier one, and found that the source had changed.
    has_changed: bool = False

    def summary(self, language: str) -> PreviewSummary | None:
        return self.summaries.get(language) or self.summaries.get("en")


class JobRecords:
    def __init__(self, vault: Vault, owner: Owner) -> None:
        self.job = StoredModel(vault.slot("catalog-job", owner.id), CatalogJob, JOB_LIFETIME)
        self._preview = vault.slot("catalog-preview", owner.id)

    async def preview(self) -> StoredPreview | None:
        data = await self._preview.read()
        return StoredPreview.load(data) if data else None

    async def keep(self, preview: StoredPreview | None) -> None:
        await self._preview.write(preview.dump() if preview else None, DRAFT_LIFETIME)

    async def begin(self, job: CatalogJob) -> None:
        """Makes a job the owner's latest. An earlier one stops when it next reports."""
        job.heard = CLOCK.now()
        await self.job.slot.write(job.dump(), JOB_LIFETIME)

    async def report(self, job: CatalogJob) -> bool:
        """Stores how far a job is. Says False if it has been cancelled or replaced."""
        job.heard = CLOCK.now()
        stored = await self.job.slot.change(
            lambda data: job.dump() if CatalogJob.load(data).id == job.id else data, JOB_LIFETIME
        )
        return CatalogJob.load(stored).id == job.id
