"""The conversation over HTTP."""

from http import HTTPStatus

from aiohttp import hdrs, web
from pydantic import ValidationError

from bot.channels.web.limits import body_of, refusal
from bot.channels.web.session_ids import SessionIds
from bot.channels.web.thread import ThreadPolls
from bot.channels.web.wire import PostedTurn, message_as_json
from bot.channels.web.words import language_of
from bot.conversation.repository import Repository
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.model.options import ModelOptions
from bot.shop.shop import Shop
from bot.store.vault import Vault
from engine.dialogue.session import Session
from engine.dialogue.venue import Venue
from engine.language.message import Message, Typed

LARGEST_TURN = 16 * 1024
TOO_LARGE = "The request is larger than 16 KiB."


class ChatRoutes:
    def __init__(self, shop: Shop, vault: Vault, venue: Venue, model: ModelOptions | None) -> None:
        self._shop = shop
        self._venue = venue
        self._ids = SessionIds(vault)
        self._conversations = Conversations(shop, vault, venue, model)
        self._records = Repository(vault, venue.channel)
        self._polls = ThreadPolls(vault)

    async def opening(self, request: web.Request) -> web.Response:
        """Shows what `/start` would. Nothing is stored or counted, so a crawler is no shopper."""
        if not self._shop.is_open:
            language = language_of(request, self._shop.adviser)
            return json_reply(await self._conversations.advising.screen(Session(), language))
        adviser, start = self._shop.adviser, Typed(f"/start {request.query.get('start', '')}")
        venue = await self._conversations.advising.opening_venue()
        turn = await self._shop.in_thread(
            adviser.respond, Session(), start, language_of(request, adviser), venue
        )
        return json_reply(turn.message)

    async def new_session(self, _: web.Request) -> web.Response:
        return web.json_response({"session": await self._ids.issue()}, status=HTTPStatus.CREATED)

    async def screen(self, request: web.Request) -> web.Response:
        shopper, language = await self._shopper(request), language_of(request, self._shop.adviser)
        return json_reply(await self._conversations.current(shopper, language))

    async def turn(self, request: web.Request) -> web.Response:
        turn = turn_in(await body_of(request, LARGEST_TURN, TOO_LARGE))
        shopper, language = await self._shopper(request), language_of(request, self._shop.adviser)
        said = TurnInput(shopper, str(turn.delivery), turn.incoming, language)
        message = await self._conversations.turn(said)
        return json_reply(message or await self._conversations.current(shopper, language))

    async def thread(self, request: web.Request) -> web.Response:
        shopper, adviser = await self._shopper(request), self._shop.adviser
        session = (await self._records.read(shopper)).session
        voice = adviser.voice(session.language, language_of(request, adviser))
        person = f"{self._venue.channel}:{shopper}"
        return await self._polls.answer(request, person, voice, session.thread.seen)

    async def _shopper(self, request: web.Request) -> str:
        scheme, _, session_id = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        if scheme.lower() == "bearer" and (shopper := await self._ids.shopper(session_id)):
            return shopper
        reason = "Send a session from POST /api/chat/sessions as the Bearer token."
        raise refusal(web.HTTPUnauthorized(headers={hdrs.WWW_AUTHENTICATE: "Bearer"}), reason)


def turn_in(body: bytes) -> PostedTurn:
    try:
        return PostedTurn.model_validate_json(body)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = ": ".join([*map(str, fault["loc"]), fault["msg"].removeprefix("Value error, ")])
        raise refusal(web.HTTPBadRequest(), reason) from None


def json_reply(message: Message) -> web.Response:
    return web.json_response(message_as_json(message))
