"""The Catalog page's routes: what serves, a new file or address, its preview, and Publish."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import wraps
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.owner.addresses import new_upload, pasted_address
from bot.owner.dashboard.catalog_doubts import answers_in, doubt_fields, has_other_answers
from bot.owner.dashboard.catalog_pages import (
    MEGABYTES,
    PREVIEW_PAGE,
    RUNNER,
    catalog_page,
    job_progress,
    preview_page,
    previews_of,
    update_progress,
)
from bot.owner.dashboard.catalog_upload import BrokenUpload, received
from bot.owner.dashboard.visit import VISIT, OwnerVisit, redirect
from bot.owner.job_runner import JobRunner, TooManyJobs

routes = web.RouteTableDef()


async def running_jobs(application: web.Application) -> AsyncIterator[None]:
    application[RUNNER] = runner = JobRunner()
    yield
    await runner.close()


def _action(act: Callable[[OwnerVisit, dict[str, str]], Awaitable[web.Response]]) -> Handler:
    """Gives a handler its form, and tells the owner if there is no room for its job."""

    @wraps(act)
    async def handle(request: web.Request) -> web.Response:
        form = await (visit := request[VISIT]).form()
        try:
            return await act(visit, form)
        except TooManyJobs:
            return await catalog_page(visit, HTTPStatus.TOO_MANY_REQUESTS, "dashboard-busy", form)

    return handle


@routes.get("/")
async def show(request: web.Request) -> web.Response:
    return await catalog_page(request[VISIT])


@routes.get(f"/{PREVIEW_PAGE}")
async def show_preview(request: web.Request) -> web.Response:
    records = previews_of(visit := request[VISIT]).records
    if (job := await records.job.read()).is_running:
        return await visit.page("catalog-job", job=job, progress=job_progress(visit, job))
    preview = await records.preview()
    has_news = job.outcome not in (None, "previewed") and "kept" not in request.query
    return await preview_page(visit, preview) if preview and not has_news else redirect("")


@routes.get("/catalog-progress")
async def show_progress(request: web.Request) -> web.Response:
    """Gives the progress of the owner's job or of the shop's update, or null once it has ended."""
    previews = previews_of(visit := request[VISIT])
    if request.query.get("of") == "job":
        job = await previews.records.job.read()
        line = job_progress(visit, job) if job.is_running else None
    else:
        line = update_progress(visit) if (await previews.publishing.status()).is_updating else None
    return web.json_response(line._asdict() if line else None)


@routes.post("/catalog-upload")
async def upload(request: web.Request) -> web.Response:
    """Takes a file as the request's whole body. A refusal is text for the script to show."""
    visit = request[VISIT]
    try:
        with request.config_dict[RUNNER].room():
            data = await received(request)
        await previews_of(visit).offer(new_upload(request.query.get("name", ""), data))
    except TooManyJobs:
        return web.Response(
            text=visit.voice.say("dashboard-busy"), status=HTTPStatus.TOO_MANY_REQUESTS
        )
    except BrokenUpload as broken:
        text = visit.voice.say(broken.message_id, megabytes=MEGABYTES)
        return web.Response(text=text, status=broken.status)
    return web.Response(status=HTTPStatus.ACCEPTED)


@routes.post("/catalog-address")
@_action
async def paste_address(visit: OwnerVisit, form: dict[str, str]) -> web.Response:
    if (url := pasted_address(form.get("address", ""))) is None:
        return await catalog_page(visit, HTTPStatus.BAD_REQUEST, "dashboard-bad-address", form)
    await previews_of(visit).offer_address(url)
    return redirect(PREVIEW_PAGE)


@routes.post("/catalog-back")
@_action
async def go_back(visit: OwnerVisit, form: dict[str, str]) -> web.Response:
    await previews_of(visit).offer_back(to_source=form.get("to") == "source")
    return redirect(PREVIEW_PAGE)


@routes.post("/catalog-without-settings")
@_action
async def set_settings_aside(visit: OwnerVisit, form: dict[str, str]) -> web.Response:
    job = await (previews := previews_of(visit)).records.job.read()
    await previews.offer_without_settings(job.name if job.id == form.get("seen") else "")
    return redirect(PREVIEW_PAGE)


@routes.post("/catalog-decide")
@_action
async def decide(visit: OwnerVisit, form: dict[str, str]) -> web.Response:
    """Takes the preview's form. New answers are previewed first, even if Publish was pressed."""
    previews, seen = previews_of(visit), form.get("seen", "")
    preview = await previews.records.preview()
    if preview and preview.id == seen:
        if "forget" in form:
            await previews.again(preview, None)
            return redirect(PREVIEW_PAGE)
        if (answers := answers_in(doubt_fields(preview.doubts, form))) is None:
            return await preview_page(visit, preview, HTTPStatus.BAD_REQUEST, form=form)
        if answers or "again" in form:
            await previews.again(preview, answers)
            return redirect(PREVIEW_PAGE)
        if "publish" not in form:
            return await preview_page(visit, preview, HTTPStatus.BAD_REQUEST, "dashboard-no-answer")
    if "publish" in form and await previews.publish(seen):
        return redirect(PREVIEW_PAGE)
    if preview and preview.id == seen and await previews.is_stale(preview):
        return await preview_page(visit, preview, HTTPStatus.CONFLICT)
    return await catalog_page(visit, HTTPStatus.CONFLICT, "preview-stale")


@routes.post("/catalog-cancel")
@_action
async def cancel(visit: OwnerVisit, form: dict[str, str]) -> web.Response:
    if await previews_of(visit).cancel(form.get("seen", "")):
        return redirect("", done="cancelled")
    return await catalog_page(visit, HTTPStatus.CONFLICT, "preview-stale")


@routes.post("/catalog-dismiss")
@_action
async def dismiss(visit: OwnerVisit, form: dict[str, str]) -> web.Response:
    await previews_of(visit).dismiss(form.get("seen", ""))
    return redirect("")


@routes.post("/catalog-answers")
@_action
async def answer(visit: OwnerVisit, form: dict[str, str]) -> web.Response:
    publishing = previews_of(visit).publishing
    fields = doubt_fields((await publishing.status()).doubts, form)
    if (answers := answers_in(fields)) is None:
        return await catalog_page(visit, HTTPStatus.BAD_REQUEST, form=form)
    is_kept = await publishing.questions.answer_serving(answers)
    if not is_kept or has_other_answers(fields, form):
        return await catalog_page(visit, HTTPStatus.CONFLICT, "dashboard-answered-already")
    if not answers:
        return await catalog_page(visit, HTTPStatus.BAD_REQUEST, "dashboard-no-answer")
    return redirect("")


@routes.post("/catalog-ask-again")
@_action
async def ask_again(visit: OwnerVisit, _: dict[str, str]) -> web.Response:
    await previews_of(visit).publishing.forget_answers()
    return redirect("")


@routes.post("/catalog-release")
@_action
async def release(visit: OwnerVisit, form: dict[str, str]) -> web.Response:
    if await previews_of(visit).publishing.release(form.get("tag", "")):
        return redirect("", done="released")
    return await catalog_page(visit, HTTPStatus.CONFLICT, "held-stale")
