"""Updates that Telegram posts to us. A 200 confirms one; after a 503, Telegram sends it again."""

import asyncio
import hmac
from functools import partial
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler
from telegram import Bot
from yarl import URL

from bot.channels.telegram.errors import called
from bot.channels.telegram.parsing import update_of
from bot.channels.telegram.wire import WANTED_UPDATES
from bot.delivery.platform import Admit, Drop, Fatal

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
        self._receiver: tuple[Admit, str] | None = None

    def mount(self, application: web.Application) -> None:
        """Adds the route ahead of every middleware, so that no visitor's limit applies to it."""

        @web.middleware
        async def receive(request: web.Request, handler: Handler) -> web.StreamResponse:
            if request.method == "POST" and request.path == self._path:
                return await self._answer(request)
            return await handler(request)

        application.middlewares.insert(0, receive)
        # Otherwise the router would try every route, and prepare a 404, for each update.
        application.router.add_post(URL(self._url).raw_path, self._answer)

    async def serve(self, bot: Bot, admit: Admit) -> None:
        """Registers the webhook and takes its updates. It stays registered for other processes."""
        self._receiver = admit, bot.username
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
            await called(register, REGISTRATION_ATTEMPTS)
        except Drop as refusal:
            raise Fatal(
                f"Telegram refused WHICHONE_WEBHOOK_URL ({refusal}). It needs a public https:// "
                "address on port 443, 80, 88 or 8443."
            ) from None

    async def _answer(self, request: web.Request) -> web.Response:
        return web.Response(status=await self._status(request))

    async def _status(self, request: web.Request) -> HTTPStatus:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._secret.encode()):
            return HTTPStatus.FORBIDDEN
        if self._receiver is None:
            return HTTPStatus.SERVICE_UNAVAILABLE
        admit, bot_name = self._receiver
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                update = await request.clone(client_max_size=LARGEST_UPDATE).json()
                safe = await admit(update_of(update, bot_name))
                await safe.wait()
        except web.HTTPRequestEntityTooLarge:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        except (ValueError, LookupError, RecursionError):  # Not JSON, so not from Telegram.
            return HTTPStatus.BAD_REQUEST
        except (TimeoutError, ConnectionError):
            return HTTPStatus.SERVICE_UNAVAILABLE
        return HTTPStatus.OK
