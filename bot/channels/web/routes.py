"""The HTTP routes."""

import asyncio
from http import HTTPStatus

from aiohttp import web

from bot.channels.api import LARGEST_REQUEST, TOO_LARGE, answer, error_reply
from bot.errors import SetupError
from bot.shop import Shop
from bot.store.store import StoreUnavailable
from bot.store.vault import Vault

_READINESS_SECONDS = 2


def application(shop: Shop, vault: Vault) -> web.Application:
    async def alive(_: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def ready(_: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(_READINESS_SECONDS):
                await vault.check_key()
        except (StoreUnavailable, SetupError, TimeoutError):
            return web.json_response(
                {"status": "store unavailable"}, status=HTTPStatus.SERVICE_UNAVAILABLE
            )
        return web.json_response({"status": "ok"})

    async def recommend(request: web.Request) -> web.Response:
        try:
            body = await request.read()
        except web.HTTPRequestEntityTooLarge as refusal:
            return web.json_response(text=error_reply(TOO_LARGE), status=refusal.status)
        status, reply = await asyncio.to_thread(answer, shop.adviser, body)
        return web.json_response(text=reply, status=status)

    routes = web.Application(client_max_size=LARGEST_REQUEST)
    routes.router.add_get("/healthz", alive)
    routes.router.add_get("/readyz", ready)
    routes.router.add_post("/api/recommend", recommend)
    return routes
