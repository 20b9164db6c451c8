"""The chat's own page and engine on the owners' draft, for the dashboard to show in a frame.

A turn's effects are dropped, so nothing is counted or sent, and no model is asked.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import timedelta
from http import HTTPStatus

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.channels.api import CLOSED
from bot.channels.web.chat import LARGEST_TURN, TOO_LARGE, json_reply, turn_in
from bot.channels.web.headers import security_headers
from bot.channels.web.limits import refusal
from bot.channels.web.options import WebOptions
from bot.channels.web.pages import Pages
from bot.channels.web.words import language_of
from bot.conversation import privacy
from bot.owner.dashboard.context import Dashboard
from bot.owner.dashboard.guard import TOKEN_HEADER
from bot.owner.dashboard.questions_frame import ASKING, TYPING
from bot.owner.dashboard.visit import VISIT
from bot.store.formats import pack, unpack
from bot.store.store import Write
from bot.store.vault import Slot
from engine.adviser import Adviser, Turn
from engine.catalog.errors import CatalogError
from engine.catalog.keys import digest
from engine.dialogue import events, places
from engine.dialogue.effects import Request, ToShop
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
from engine.language import actions
from engine.language.message import Incoming, Message, Pressed, Typed

VERSION = 1
# One for each tab of a browser.
MOST_CONVERSATIONS = 4
LIFETIME = timedelta(days=1)


class TrialChat:
    def __init__(self, dashboard: Dashboard, options: WebOptions) -> None:
        self._dashboard = dashboard
        self._pages = Pages(dashboard.shop, options)
        self._reception = dashboard.reception

    @property
    def routes(self) -> list[web.RouteDef]:
        """These have the real chat's addresses, in a folder of the dashboard's."""
        return [
            web.get("/trial/", self._on_draft(self._page)),
            web.get("/trial/assets/{name}", self._pages.asset),
            web.post("/trial/api/chat/sessions", _new_session),
            web.get("/trial/api/chat/screen", self._on_draft(self._screen)),
            web.get("/trial/api/chat/opening", self._on_draft(self._screen)),
            web.get("/trial/api/chat/thread", _no_thread),
            web.post("/trial/api/chat/turns", self._on_draft(self._turn)),
        ]

    @property
    def _venue(self) -> Venue:
        return Venue("web", self._reception.invites())

    def _on_draft(
        self, handler: Callable[[web.Request, Adviser], Awaitable[web.Response]]
    ) -> Handler:
        async def on_draft(request: web.Request) -> web.Response:
            if not self._dashboard.shop.is_open:
                raise refusal(web.HTTPConflict(), CLOSED)
            try:
                draft = await self._dashboard.editor.draft()
            except CatalogError as error:
                raise refusal(web.HTTPConflict(), str(error)) from None
            await self._reception.refresh()
            return await handler(request, draft.adviser)

        return on_draft

    async def _page(self, request: web.Request, adviser: Adviser) -> web.Response:
        headers = {TOKEN_HEADER: request[VISIT].form_token}
        response = self._pages.page_of(request, adviser, headers=headers)
        response.headers.update(security_headers(()) | {"X-Frame-Options": "SAMEORIGIN"})
        return response

    async def _screen(self, request: web.Request, adviser: Adviser) -> web.Response:
        _, session = _conversation(request, await _slot(request).read())
        language = language_of(request, adviser)
        return json_reply(await asyncio.to_thread(adviser.current, session, language, self._venue))

    async def _turn(self, request: web.Request, adviser: Adviser) -> web.Response:
        if len(body := await request.read()) > LARGEST_TURN:
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return web.json_response({"error": TOO_LARGE}, status=status)
        posted, language = turn_in(body), language_of(request, adviser)

        async def step(data: bytes | None) -> tuple[Write | None, Message | None]:
            delivery, session = _conversation(request, data)
            if delivery == posted.delivery:
                return None, None
            turn = await asyncio.to_thread(
                self._respond, adviser, session, posted.incoming, language
            )
            others = [own for own in _stored(data) if own[0] != _id_of(request)]
            kept = [*others, (_id_of(request), posted.delivery, turn.session.dump())]
            return Write(pack(VERSION, kept[-MOST_CONVERSATIONS:]), LIFETIME), turn.message

        message = await _slot(request).update(step)
        return json_reply(message) if message else await self._screen(request, adviser)

    def _respond(
        self, adviser: Adviser, session: Session, incoming: Incoming, language: str
    ) -> Turn:
        if opening := _opening(adviser, incoming):
            session, incoming = Session(), opening
        turn = privacy.respond(adviser, session, incoming, language, self._venue)
        if any(isinstance(effect, Request | ToShop) for effect in turn.effects):
            notice = adviser.voice(session.language, language).say("edit-trial-not-sent")
            return turn._replace(message=replace(turn.message, toast=notice))
        return turn


def _opening(adviser: Adviser, incoming: Incoming) -> Incoming | None:
    """Reads the start payloads with which the editor opens the chat at what is being edited."""
    text = incoming.text if isinstance(incoming, Typed) else ""
    if text.startswith(prefix := f"/start {TYPING}"):
        return Typed(text.removeprefix(prefix))
    for name in adviser.catalog.attributes:
        if text == f"/start {ASKING}{digest(name)}":
            return Pressed(actions.encode(events.Go(places.Question(name)), Session().turn))
    return None


def _slot(request: web.Request) -> Slot:
    return request[VISIT].vault.slot("trial-chat", request[VISIT].session)


def _id_of(request: web.Request) -> str:
    return digest(request.headers.get(hdrs.AUTHORIZATION, ""))


def _stored(data: bytes | None) -> list[tuple[str, int, bytes]]:
    return list(unpack(VERSION, data)) if data else []


def _conversation(request: web.Request, data: bytes | None) -> tuple[int | None, Session]:
    """Returns the last delivery and the session of the frame that asks."""
    for name, delivery, packed in _stored(data):
        if name == _id_of(request):
            return delivery, Session.load(packed)
    return None, Session()


async def _new_session(_: web.Request) -> web.Response:
    return web.json_response({"session": secrets.token_hex(8)}, status=HTTPStatus.CREATED)


async def _no_thread(_: web.Request) -> web.Response:
    return web.json_response({"open": False, "lines": [], "action": None})
