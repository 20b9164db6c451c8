"""The Inbox page: the list of threads, one thread, and the switch that invites messages."""

import re
import secrets
from datetime import datetime
from functools import partial
from http import HTTPStatus
from typing import Any

from aiohttp import web
from babel.dates import format_date, format_time

from bot.analytics.totals import zone_of
from bot.owner.dashboard.visit import VISIT, OwnerVisit, redirect
from bot.owner.deliveries import UNDELIVERED, ReplyFate, fates_of
from bot.owner.links import phone_link
from bot.owner.threads import PAGE, TAG_LENGTH, NotAdded, OwnerThreads
from bot.requests.reception import LONGEST_ABSENCE
from bot.requests.thread import Thread
from bot.requests.thread_index import ThreadIndex, ThreadProgress
from bot.requests.threads import Threads
from engine.catalog.keys import digest
from engine.language.understand.typed import LONGEST_TEXT
from engine.language.voice import Voice

_PHONE_NUMBER = re.compile(r"([+(]?\d[\d ()-]{5,}\d)")
_REFUSALS = {
    NotAdded.GONE: ("owner-thread-gone", HTTPStatus.NOT_FOUND),
    NotAdded.ENDED: ("owner-thread-over", HTTPStatus.CONFLICT),
    NotAdded.BAD_LENGTH: ("inbox-bad-length", HTTPStatus.UNPROCESSABLE_ENTITY),
}

routes = web.RouteTableDef()


@routes.get("/inbox")
async def show(request: web.Request) -> web.Response:
    visit = request[VISIT]
    index, asked = await Threads(visit.vault).index(), request.query.get("page", "")
    last = max(len(index.in_reading_order()) - 1, 0) // PAGE
    page = min(int(asked[:9]) if asked.isdecimal() else 0, last)
    await (reception := visit.dashboard.reception).refresh()
    return await visit.page(
        "inbox",
        threads=[
            (each, await _fates(visit, each, index)) for each in await _threads(visit).latest(page)
        ],
        page=page,
        last_page=last,
        reception=reception,
        days=LONGEST_ABSENCE.days,
        **_on_both_pages(visit),
    )


@routes.get("/thread")
async def show_thread(request: web.Request) -> web.Response:
    return await _thread_page(request[VISIT], request.query.get("id", ""))


@routes.post("/thread")
async def reply(request: web.Request) -> web.Response:
    visit, thread_id = request[VISIT], request.query.get("id", "")
    form = await visit.form()
    text = form.get("text", "")
    # With the text, since Back brings an old form, in which a new reply may be typed.
    outcome = await _threads(visit).reply(thread_id, text, digest(f"{form.get('receipt')} {text}"))
    if isinstance(outcome, NotAdded):
        return await _thread_page(visit, thread_id, text, outcome)
    return redirect("thread", id=thread_id)


@routes.post("/end-thread")
async def end(request: web.Request) -> web.Response:
    visit = request[VISIT]
    form = await visit.form()
    # One that has ended already, or is gone, is as the owner wants it.
    await _threads(visit).close(form.get("id", ""), digest(f"end {form.get('receipt')}"))
    return redirect("inbox", done="thread-ended")


@routes.post("/reception")
async def switch(request: web.Request) -> web.Response:
    visit = request[VISIT]
    await visit.dashboard.reception.switch(on=(await visit.form()).get("turn") == "on")
    return redirect("inbox")


@routes.post("/looked")
async def note_look(request: web.Request) -> web.Response:
    await request[VISIT].dashboard.reception.note_look()
    return web.Response(status=HTTPStatus.NO_CONTENT)


@routes.get("/waiting")
async def count_waiting(request: web.Request) -> web.Response:
    return web.json_response({"waiting": await Threads(request[VISIT].vault).waiting()})


async def _thread_page(
    visit: OwnerVisit, thread_id: str, typed: str = "", refused: NotAdded | None = None
) -> web.Response:
    thread = await Threads(visit.vault).read(thread_id)
    status = HTTPStatus.OK if thread.lines else HTTPStatus.NOT_FOUND
    refusal, status = _REFUSALS[refused] if refused else ("", status)
    return await visit.page(
        "inbox-thread",
        status,
        thread=thread,
        thread_id=thread_id,
        fates=await _fates(visit, thread, await Threads(visit.vault).index()),
        receipt=secrets.token_hex(8),
        typed=typed,
        refusal=refusal,
        limit=LONGEST_TEXT,
        zone=zone_of(visit.voice.catalog) or datetime.now().astimezone().tzname(),
        phone_link=phone_link,
        **_on_both_pages(visit),
    )


def _on_both_pages(visit: OwnerVisit) -> dict[str, Any]:
    return {
        "when": partial(_when, visit.voice),
        "around_numbers": _PHONE_NUMBER.split,
        "undelivered": UNDELIVERED,
        "tag_length": TAG_LENGTH,
    }


def _threads(visit: OwnerVisit) -> OwnerThreads:
    return OwnerThreads(visit.vault, visit.owner, in_dashboard=True)


async def _fates(visit: OwnerVisit, thread: Thread, index: ThreadIndex) -> dict[int, ReplyFate]:
    progress = index.threads.get(thread.id) or ThreadProgress(channel=thread.channel)
    return await fates_of(visit.vault, thread, progress, visit.dashboard.messengers)


def _when(voice: Voice, seconds: float) -> str:
    moment, locale = datetime.fromtimestamp(seconds, zone_of(voice.catalog)), voice.language.locale
    clock = format_time(moment.time(), "short", locale=locale)
    return voice.say("comma").join((format_date(moment, locale=locale), clock))
