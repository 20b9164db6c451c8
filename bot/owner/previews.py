"""Publishing as jobs, for a view that cannot wait for a load: start one, then show its preview."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial

from yarl import URL

from bot.owner.addresses import upload_from
from bot.owner.catalog_jobs import CatalogJob, JobEnd, JobRecords, StoredPreview
from bot.owner.job_runner import JobRunner
from bot.owner.owners import Owner
from bot.owner.preview_summary import PreviewSummary, summary_of
from bot.owner.publishing import Chosen, NeedsAnswer, Offer, Preview, Publishing
from bot.shop.shop import Shop
from bot.shop.snapshot import Upload
from bot.shop.uploads import Uploads
from bot.store.vault import Vault
from engine.catalog.errors import CatalogError
from engine.ingest.doubts import Answers

MOST_CHANGES_LISTED = 100

JobWork = Callable[[Publishing], Awaitable[Offer | Chosen]]


class Previews:
    """One owner's jobs. Starting one ends their last, and raises TooManyJobs if it must wait."""

    def __init__(self, shop: Shop, vault: Vault, owner: Owner, runner: JobRunner) -> None:
        self.records = JobRecords(vault, owner)
        self.publishing = Publishing(shop, vault, owner)
        self._shop, self._vault, self._owner, self._runner = shop, vault, owner, runner

    async def offer(self, upload: Upload) -> None:
        await self._start(CatalogJob(name=upload.name), lambda own: own.offer(upload))

    async def offer_address(self, url: URL) -> None:
        async def fetch(publishing: Publishing) -> Offer:
            return await publishing.offer(await upload_from(url))

        await self._start(CatalogJob(name=url.host or "", address=str(url)), fetch)

    async def offer_back(self, *, to_source: bool) -> None:
        await self._start(CatalogJob(), lambda own: own.offer_back(to_source=to_source))

    async def offer_without_settings(self, name: str) -> None:
        await self._start(CatalogJob(name=name), lambda own: own.offer_without_settings(name))

    async def again(self, preview: StoredPreview, answers: Answers | None) -> None:
        """Previews the same files with more answers or, given None, with all of them taken back."""
        wanted = {} if answers is None else preview.answers | dict(answers)

        async def load(publishing: Publishing) -> Offer:
            await publishing.questions.set_draft_answers(wanted)
            try:
                return await publishing.preview(preview.target)
            except CatalogError:  # The last preview stands.
                await publishing.questions.set_draft_answers(preview.answers)
                raise

        await self._start(CatalogJob(name=preview.name), load)

    async def is_stale(self, preview: StoredPreview) -> bool:
        """Tells whether the shop, or this owner's answers, have changed since a preview."""
        selection = await Uploads(self._vault).selection()
        draft = await self.publishing.questions.draft()
        return (selection.revision, draft.answers) != (preview.revision, preview.answers)

    async def publish(self, preview_id: str) -> bool:
        """Starts to publish what was seen. Says False if that is stale. It is safe to repeat."""
        job, preview = await self.records.job.read(), await self.records.preview()
        if job.publishes == preview_id and (job.is_running or job.end == "published"):
            return True
        if not (preview and preview.id == preview_id and preview.summaries):
            return False
        if job.is_running or await self.is_stale(preview):
            return False
        job = CatalogJob(name=preview.name, publishes=preview_id)
        await self._start(job, lambda own: own.choose(preview.target, preview.revision))
        return True

    async def cancel(self, seen: str) -> bool:
        """Drops the job or preview with this id, and the drafts. Says False if it is gone."""
        job, preview = await self.records.job.read(), await self.records.preview()
        if seen != (preview.id if preview and not job.is_running else job.id):
            return False
        await self.records.job.slot.write(None)
        await self.records.keep(None)
        await self.publishing.cancel()
        return True

    async def dismiss(self, job_id: str) -> None:
        """Forgets how a job ended and, unless a preview still stands, the files that it left."""
        if await self.records.preview() is None:
            await self.cancel(job_id)
        elif (await self.records.job.read()).id == job_id:
            await self.records.job.slot.write(None)

    async def _start(self, job: CatalogJob, work: JobWork) -> None:
        job.id = secrets.token_hex(8)
        await self._runner.start(self.records, job, partial(self._do, job, work))

    async def _do(self, job: CatalogJob, work: JobWork) -> JobEnd:
        turn = partial(self._runner.turn, job)
        result = await work(Publishing(self._shop, self._vault, self._owner, turn))
        if isinstance(result, Preview | NeedsAnswer):
            preview = StoredPreview(
                id=job.id,
                name=result.name,
                target=result.target,
                revision=result.revision,
                answers=dict(result.answers),
                doubts=result.doubts,
                summaries=await asyncio.to_thread(_summaries, result),
                has_changed=bool(job.publishes),
            )
            if await self.records.report(job):
                await self.records.keep(preview)
            return "previewed"
        await self.records.keep(None)
        return "published" if result == "chosen" else "stale"


def _summaries(offer: Preview | NeedsAnswer) -> dict[str, PreviewSummary]:
    if isinstance(offer, NeedsAnswer):
        return {}
    languages = offer.new.locales.languages
    return {code: summary_of(offer, code, MOST_CHANGES_LISTED) for code in languages}
