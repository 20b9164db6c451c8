"""What Meta posts to us. A 200 confirms a whole batch; after anything else, it comes again."""

import asyncio
import hmac
import json
import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from aiohttp import web

from bot.channels.whatsapp.options import WEBHOOK_PATH, WhatsAppOptions
from bot.channels.whatsapp.wire import WebhookBatch
from bot.delivery.throttle import Rate, Throttle
from bot.store.store import StoreUnavailable

SIGNATURE_HEADER = "X-Hub-Signature-256"
LARGEST_BATCH = 3 * 2**20
PATIENCE_SECONDS = 8
# Anyone can cause a warning, so they must not fill the log.
_WARNINGS = Rate(burst=1, per_second=1 / 60)

# It returns once all of a batch is answered or stored.
Receiver = Callable[[WebhookBatch], Awaitable[None]]

log = logging.getLogger(__name__)


class WhatsAppWebhook:
    def __init__(self, options: WhatsAppOptions) -> None:
        self.options = options
        self._warnings = Throttle(_WARNINGS)
        self._receiver: Receiver | None = None

    def mount(self, application: web.Application) -> None:
        application.router.add_get(WEBHOOK_PATH, self._handshake)
        application.router.add_post(WEBHOOK_PATH, self._post)

    async def serve(self, receiver: Receiver) -> None:
        self._receiver = receiver
        try:
            await asyncio.Future()
        finally:
            self._receiver = None

    async def _handshake(self, request: web.Request) -> web.Response:
        query = request.query
        if query.get("hub.mode") != "subscribe":
            return web.Response(status=HTTPStatus.FORBIDDEN)
        if not _same(query.get("hub.verify_token", ""), self.options.verify_token):
            self._warn("A verify token was refused. If Meta sent it, check WHATSAPP_VERIFY_TOKEN.")
            return web.Response(status=HTTPStatus.FORBIDDEN)
        return web.Response(text=query.get("hub.challenge", ""))

    async def _post(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return web.Response(status=await self._status(request))
        except (TimeoutError, ConnectionError, StoreUnavailable):
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        except web.RequestPayloadError:
            return web.Response(status=HTTPStatus.BAD_REQUEST)

    async def _status(self, request: web.Request) -> HTTPStatus:
        if not (signature := request.headers.get(SIGNATURE_HEADER)):
            return HTTPStatus.FORBIDDEN
        if (request.content_length or 0) > LARGEST_BATCH:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        body = await request.clone(client_max_size=LARGEST_BATCH).read()
        expected = hmac.digest(self.options.app_secret.encode(), body, "sha256").hex()
        if not _same(signature, f"sha256={expected}"):
            self._warn("A signature was refused. If Meta sent it, check WHATSAPP_APP_SECRET.")
            return HTTPStatus.FORBIDDEN
        if self._receiver is None:
            return HTTPStatus.SERVICE_UNAVAILABLE
        try:
            # Not pydantic's parser, which fails a whole batch on half of one emoji.
            batch = WebhookBatch.model_validate(json.loads(body))
        except (ValueError, RecursionError):
            return HTTPStatus.BAD_REQUEST
        await self._receiver(batch)
        return HTTPStatus.OK

    def _warn(self, text: str) -> None:
        if not self._warnings.take(text):
            log.warning(text)


def _same(offered: str, own: str) -> bool:
    return hmac.compare_digest(offered.encode(errors="replace"), own.encode(errors="replace"))
