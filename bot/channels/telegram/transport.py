"""python-telegram-bot's `Bot` over aiohttp, which is several times faster than its own client."""

from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

CALL_SECONDS = 15.0


class AiohttpRequest(BaseRequest):
    def __init__(self, client: aiohttp.ClientSession) -> None:
        self._client = client

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        """The client is opened and closed by its owner."""

    async def shutdown(self) -> None:
        """The client is opened and closed by its owner."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS
        # The errors are not chained: aiohttp's quote the address, and the token is part of it.
        try:
            async with self._client.request(
                method,
                url,
                json=request_data.parameters if request_data else None,
                timeout=aiohttp.ClientTimeout(total=seconds),
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def bot_over(client: aiohttp.ClientSession, api_url: str, token: str) -> Bot:
    request, root = AiohttpRequest(client), api_url.rstrip("/")
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request, request)
