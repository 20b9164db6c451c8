"""The Catalog page and its preview, as they are drawn for a view or for a form that is refused."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple

from aiohttp import web

from bot.owner.catalog_jobs import CatalogJob, StoredPreview
from bot.owner.dashboard.catalog_doubts import doubt_fields
from bot.owner.dashboard.visit import OwnerVisit
from bot.owner.job_runner import JobRunner
from bot.owner.preview_summary import sample_products
from bot.owner.previews import Previews
from bot.shop.download import LARGEST_UPLOAD
from engine.ingest.loading import READING_SHARE

RUNNER = web.AppKey("runner", JobRunner)
PREVIEW_PAGE = "catalog-preview"
MEGABYTES = LARGEST_UPLOAD // 10**6
# The last report of reading may come a little before its end.
ALMOST_READ = 0.95 * READING_SHARE


class ProgressLine(NamedTuple):
    """What is being done, in words, and the share of it that is done, if that is known."""

    text: str
    share: float | None


def previews_of(visit: OwnerVisit) -> Previews:
    return Previews(visit.shop, visit.vault, visit.owner, visit.request.config_dict[RUNNER])


def job_progress(visit: OwnerVisit, job: CatalogJob) -> ProgressLine:
    step = "understanding" if job.share >= ALMOST_READ else job.step
    return ProgressLine(visit.voice.say(f"dashboard-job-{step}"), _share_read(job.share))


def update_progress(visit: OwnerVisit) -> ProgressLine:
    return ProgressLine(visit.voice.say("dashboard-updating"), _share_read(visit.shop.loading))


def _share_read(share: float | None) -> float | None:
    """Only reading can be measured. After it, a bar that keeps moving is truer than a still one."""
    return share / READING_SHARE if share and share < ALMOST_READ else None


async def catalog_page(
    visit: OwnerVisit,
    status: int = HTTPStatus.OK,
    refusal: str = "",
    form: Mapping[str, str] | None = None,
) -> web.Response:
    """Draws the first page. `refusal` names a message, and `form` has what was typed."""
    previews, form = previews_of(visit), form or {}
    serving, job = await previews.publishing.status(), await previews.records.job.read()
    return await visit.page(
        "catalog",
        status,
        serving=serving,
        samples=sample_products(visit.voice) if serving.is_open else [],
        progress=update_progress(visit),
        job=job,
        preview=await previews.records.preview(),
        fields=doubt_fields(serving.doubts, form),
        address=form.get("address", job.address if job.outcome == "refused" else ""),
        refusal=refusal,
        largest=LARGEST_UPLOAD,
        megabytes=MEGABYTES,
    )


async def preview_page(
    visit: OwnerVisit,
    preview: StoredPreview,
    status: int = HTTPStatus.OK,
    refusal: str = "",
    form: Mapping[str, str] | None = None,
) -> web.Response:
    return await visit.page(
        "catalog-preview",
        status,
        preview=preview,
        summary=preview.summary(visit.voice.language.code),
        is_stale=await previews_of(visit).is_stale(preview),
        fields=doubt_fields(preview.doubts, form or {}),
        refusal=refusal,
    )
