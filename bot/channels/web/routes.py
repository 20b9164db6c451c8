"""The HTTP routes, each with its limit."""

import asyncio
import logging
import time
from collections.abc import Callable

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.channels.api import CLOSED, FAILED, LARGEST_REQUEST, TOO_LARGE, answer
from bot.channels.web import limits
from bot.channels.web.chat import ChatRoutes
from bot.channels.web.clients import Clients
from bot.channels.web.headers import security_headers
from bot.channels.web.options import WebOptions
from bot.channels.web.pages import Pages
from bot.errors import SetupError
from bot.shop.shop import Shop
from bot.store.store import StoreUnavailable
from bot.store.vault import UNREADABLE, Vault
from engine.dialogue.venue import Venue
from engine.stored_format import NewerFormat

_READINESS_SECONDS = 2
_DEFAULTS = WebOptions()

log = logging.getLogger(__name__)


def application(
    shop: Shop,
    vault: Vault,
    options: WebOptions = _DEFAULTS,
    clock: Callable[[], float] = time.monotonic,
) -> web.Application:
    """Builds the routes. Each has its own limit, so the monitors and any added later have none."""

    async def alive(_: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def ready(_: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(_READINESS_SECONDS):
                await vault.check_key()
        except (SetupError, NewerFormat, TimeoutError):
            return web.json_response({"status": "store unavailable"}, status=503)
        return web.json_response({"status": "ok"})

    async def recommend(request: web.Request) -> web.Response:
        body = await limits.body_of(request, LARGEST_REQUEST, TOO_LARGE)
        if not shop.is_open:
            raise limits.refusal(web.HTTPServiceUnavailable(), CLOSED)
        status, reply = await shop.in_thread(answer, shop.adviser, body)
        return web.json_response(text=reply, status=status)

    async def secure(_: web.Request, response: web.StreamResponse) -> None:
        for name, value in headers.items():
            response.headers.setdefault(name, value)

    headers = security_headers(options.origins)
    limited = limits.RouteLimits(Clients(options.proxies), clock).on
    pages = Pages(shop, options)
    chat = ChatRoutes(shop, vault, Venue("web", options.takes_requests), options.model)
    # Unpacking would come before any limit, and a small body can unpack to a huge one.
    routes = web.Application(
        client_max_size=LARGEST_REQUEST, handler_args={"auto_decompress": False}
    )
    routes.on_response_prepare.append(secure)
    routes.add_routes(
        [
            web.get("/healthz", alive),
            web.get("/readyz", ready),
            web.get("/", limited(pages.page, limits.TURNS)),
            web.get("/embed.js", limited(pages.embed, limits.FILES)),
            web.get("/assets/{name}", limited(pages.asset, limits.FILES)),
            web.get("/api/chat/opening", limited(chat.opening, limits.TURNS)),
            web.post("/api/chat/sessions", limited(_stored(chat.new_session), limits.NEW_SESSIONS)),
            web.get("/api/chat/screen", limited(_stored(chat.screen), limits.TURNS)),
            web.get("/api/chat/thread", limited(_stored(chat.thread), limits.TURNS)),
            web.post("/api/chat/turns", limited(_stored(chat.turn), limits.TURNS)),
            web.post(
                "/api/recommend", limited(recommend, limits.ADVICE, local=limits.LOCAL_ADVICE)
            ),
        ]
    )
    return routes


def _stored(handler: Handler) -> Handler:
    async def with_store_faults_told(request: web.Request) -> web.StreamResponse:
        try:
            return await handler(request)
        except StoreUnavailable:
            away = web.HTTPServiceUnavailable(headers={hdrs.RETRY_AFTER: "2"})
            raise limits.refusal(away, "The store is away. Send the same request again.") from None
        except UNREADABLE:
            log.error("A value that was altered, or written by a newer Whichone, was left alone.")
            raise limits.refusal(web.HTTPInternalServerError(), FAILED) from None

    return with_store_faults_told
