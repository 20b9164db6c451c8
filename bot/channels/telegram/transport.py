"""python-telegram-bot's `Bot` over aiohttp, which is several times faster than its own client."""

import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot import metrics
from bot.http_client import client_for

_ERRORS = metrics.call_errors("telegram")

# Calls made for every update go as plain JSON, which the library advises against.
warnings.filterwarnings("ignore", "Please use .* instead of .*do_api_request")


class AiohttpRequest(BaseRequest):
    def __init__(self, client: aiohttp.ClientSession, seconds: float) -> None:
        self._seconds = seconds
        self._client = client

    @property
    def read_timeout(self) -> float:
        return self._seconds

    async def initialize(self) -> None:
        """Does nothing, since the client's owner opens and closes it."""

    async def shutdown(self) -> None:
        """Does nothing, since the client's owner opens and closes it."""

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **times: Any
    ) -> tuple[int, bytes]:
        asked = times.get("read_timeout")
        seconds = asked if isinstance(asked, int | float) else self._seconds
        call = url.rpartition("/")[2] if method == "POST" else "download"
        form = _form(request_data) if request_data and request_data.contains_files else None
        # The errors are not chained: aiohttp's quote the address, and the token is part of it.
        try:
            async with self._client.request(
                method,
                url,
                json=request_data.parameters if request_data and form is None else None,
                data=form,
                timeout=aiohttp.ClientTimeout(total=seconds),
            ) as response:
                if response.status != HTTPStatus.OK:
                    _ERRORS.labels(call, response.status).inc()
                return response.status, await response.read()
        except TimeoutError:
            _ERRORS.labels(call, "timeout").inc()
            raise TimedOut from None
        except aiohttp.ClientError as error:
            _ERRORS.labels(call, "network").inc()
            raise NetworkError(type(error).__name__) from None


@asynccontextmanager
async def open_bot(token: str, root: str, seconds: float) -> AsyncIterator[Bot]:
    async with client_for(root) as client:
        request = AiohttpRequest(client, seconds)
        yield Bot(token, f"{root}/bot", f"{root}/file/bot", request, request)


def _form(request_data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request_data.json_parameters)
    for field, (name, content, media_type) in request_data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form
