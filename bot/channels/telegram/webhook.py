"""Updates that Telegram posts to us. A 200 confirms one; after a 503, Telegram sends it again."""

import asyncio
import hmac
from functools import partial
from http import HTTPStatus
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler
from telegram import Bot
from telegram.error import BadRequest
from yarl import URL

from bot.app.settings import Settings
from bot.channels.telegram.parsing import arrival_of
from bot.channels.telegram.wire import WANTED_UPDATES
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.retrying import retrying
from bot.errors import SetupError

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LARGEST_UPDATE = 2**20
PATIENCE_SECONDS = 8
MOST_CONNECTIONS = 100
# Telegram takes one setWebhook a second, so this many replicas can start together.
REGISTRATION_ATTEMPTS = 30


class Webhook:
    def __init__(self, url: str, token: str) -> None:
        self._url = url
        self._path = URL(url).path
        # From the token, so replicas agree even while the secret key is being changed.
        self._secret = hmac.digest(token.encode(), b"whichone 1 webhook", "sha256").hex()
        self._receiver: tuple[Dispatcher, str] | None = None

    @classmethod
    def of(cls, settings: Settings) -> Self | None:
        url, token = settings.whichone_webhook_url, settings.telegram_bot_token
        return cls(str(url), token.get_secret_value()) if url and token else None

    def mount(self, application: web.Application) -> None:
        """Ahead of every middleware: limits meant for one visitor must not apply to Telegram."""

        @web.middleware
        async def receive(request: web.Request, handler: Handler) -> web.StreamResponse:
            if request.method == "POST" and request.path == self._path:
                return web.Response(status=await self._status(request))
            return await handler(request)

        application.middlewares.insert(0, receive)

    async def serve(self, bot: Bot, dispatcher: Dispatcher) -> None:
        """Until cancelled. The registration stays, for the other replicas and the next run."""
        self._receiver = dispatcher, bot.username
        try:
            await self._register(bot)
            await asyncio.Future()
        finally:
            self._receiver = None

    async def _register(self, bot: Bot) -> None:
        # Always, since Telegram does not say which secret it has.
        register = partial(
            bot.set_webhook,
            self._url,
            max_connections=MOST_CONNECTIONS,
            allowed_updates=WANTED_UPDATES,
            secret_token=self._secret,
        )
        try:
            await retrying(register, REGISTRATION_ATTEMPTS)
        except BadRequest as refusal:
            raise SetupError(
                f"Telegram refused WHICHONE_WEBHOOK_URL ({refusal}). It needs a public https:// "
                "address on port 443, 80, 88 or 8443."
            ) from None

    async def _status(self, request: web.Request) -> HTTPStatus:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._secret.encode()):
            return HTTPStatus.FORBIDDEN
        if self._receiver is None:
            return HTTPStatus.SERVICE_UNAVAILABLE
        dispatcher, bot_name = self._receiver
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                update = await request.clone(client_max_size=LARGEST_UPDATE).json()
                safe = await dispatcher.admit(arrival_of(update, bot_name))
                await safe.wait()
        except web.HTTPRequestEntityTooLarge:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        except (ValueError, LookupError, RecursionError):  # Not JSON, so not from Telegram.
            return HTTPStatus.BAD_REQUEST
        except (TimeoutError, ConnectionError):
            return HTTPStatus.SERVICE_UNAVAILABLE
        return HTTPStatus.OK
