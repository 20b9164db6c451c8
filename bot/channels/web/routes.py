"""The HTTP routes, each with its limit."""

import asyncio
import logging
import time
from collections.abc import Callable
from http import HTTPStatus

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.channels.api import LARGEST_REQUEST, TOO_LARGE, answer, error_reply
from bot.channels.web.chat import ChatRoutes
from bot.channels.web.clients import Clients
from bot.channels.web.headers import security_headers
from bot.channels.web.limits import (
    ADVICE,
    FILES,
    LOCAL_ADVICE,
    NEW_SESSIONS,
    TURNS,
    RouteLimits,
    body_of,
)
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
            return web.json_response(
                {"status": "store unavailable"}, status=HTTPStatus.SERVICE_UNAVAILABLE
            )
        return web.json_response({"status": "ok"})

    async def recommend(request: web.Request) -> web.Response:
        body = await body_of(request, LARGEST_REQUEST, TOO_LARGE)
        status, reply = await asyncio.to_thread(answer, shop.adviser, body)
        return web.json_response(text=reply, status=status)

    async def secure(_: web.Request, response: web.StreamResponse) -> None:
        for name, value in headers.items():
            response.headers.setdefault(name, value)

    headers = security_headers(options.origins)
    limits = RouteLimits(Clients(options.proxies), clock)
    pages, chat = (
        Pages(shop, options),
        ChatRoutes(shop, vault, Venue("web", options.takes_requests)),
    )
    # Unpacking would come before any limit, and a small body can unpack to a huge one.
    routes = web.Application(
        client_max_size=LARGEST_REQUEST, handler_args={"auto_decompress": False}
    )
    routes.on_response_prepare.append(secure)
    routes.add_routes(
        [
            web.get("/healthz", alive),
            web.get("/readyz", ready),
            web.get("/", limits.on(pages.page, TURNS)),
            web.get("/embed.js", limits.on(pages.embed, FILES)),
            web.get("/assets/{name}", limits.on(pages.asset, FILES)),
            web.get("/api/chat/opening", limits.on(chat.opening, TURNS)),
            web.post("/api/chat/sessions", limits.on(_stored(chat.new_session), NEW_SESSIONS)),
            web.get("/api/chat/screen", limits.on(_stored(chat.screen), TURNS)),
            web.post("/api/chat/turns", limits.on(_stored(chat.turn), TURNS)),
            web.post("/api/recommend", limits.on(recommend, ADVICE, local=LOCAL_ADVICE)),
        ]
    )
    return routes


def _stored(handler: Handler) -> Handler:
    async def with_store_faults_told(request: web.Request) -> web.StreamResponse:
        try:
            return await handler(request)
        except StoreUnavailable:
            return web.json_response(
                text=error_reply("The store is away. Send the same request again."),
                status=HTTPStatus.SERVICE_UNAVAILABLE,
                headers={hdrs.RETRY_AFTER: "2"},
            )
        except UNREADABLE:
            log.error("A value that was altered, or written by a newer Whichone, was left alone.")
            return web.json_response(
                text=error_reply("Whichone failed; its log says why."),
                status=HTTPStatus.INTERNAL_SERVER_ERROR,
            )

    return with_store_faults_told
