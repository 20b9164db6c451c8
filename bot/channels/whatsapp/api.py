"""Calls to the Cloud API. Each makes one attempt, and raises only Wait or Drop."""

import hmac
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any, TypeVar
from urllib.parse import quote

import aiohttp
from pydantic import ValidationError

from bot import metrics
from bot.channels.whatsapp.errors import HIDDEN, NO_ACCESS, Outage, error_of
from bot.channels.whatsapp.options import WhatsAppOptions
from bot.channels.whatsapp.wire import Media, MetaError, MetaJson, OwnNumber, SubscribedApps
from bot.delivery.platform import Drop, PlatformError, Wait
from bot.http_client import client_for

# Meta serves this version until July 2028.
VERSION = "v25.0"
_ERRORS = metrics.call_errors("whatsapp")
_CALLS_TO_THE_NUMBER = ("messages", "number")

ApiAnswer = TypeVar("ApiAnswer", bound=MetaJson)


class _Failure(MetaJson):
    error: MetaError


class CloudApi:
    def __init__(self, client: aiohttp.ClientSession, options: WhatsAppOptions) -> None:
        self._client = client
        self.options = options
        self._root = f"{options.api_url}/{VERSION}"

    async def send(self, message: Mapping[str, object]) -> None:
        url = f"{self._root}/{self.options.number_id}/messages"
        async with self._call("messages", "POST", url, json=message) as response:
            await response.read()

    async def own_number(self, fields: str, *, signed: bool = False) -> OwnNumber:
        """Reads fields of the shop's number. A `signed` call fails if the app secret is wrong."""
        options = self.options
        proof = hmac.digest(options.app_secret.encode(), options.token.encode(), "sha256").hex()
        query = {"fields": fields} | ({"appsecret_proof": proof} if signed else {})
        return await self._get("number", options.number_id, OwnNumber, query)

    async def unsubscribed_account(self) -> str | None:
        """Returns the id of the number's account, if Meta posts none of its news to the app."""
        ids = {
            each.entity_type: each.id for each in (await self.own_number("health_status")).health
        }
        if not ((account := ids.get("WABA")) and (app := ids.get("APP"))):
            return None
        apps = await self._get("subscription", f"{account}/subscribed_apps", SubscribedApps, {})
        return None if any(each.id == app for each in apps.data) else account

    async def subscribe(self, account: str) -> None:
        """Subscribes the token's app. Done again, it would undo an address set for the account."""
        async with self._call("subscription", "POST", f"{self._root}/{account}/subscribed_apps"):
            pass

    async def media(self, media_id: str, largest: int) -> bytes:
        """Downloads what a shopper sent, and stops once that is past `largest` bytes."""
        url, data = (await self._get("media", quote(media_id, safe=""), Media, {})).url, b""
        async with self._call("download", "GET", url) as response:
            while len(data) <= largest and (chunk := await response.content.readany()):
                data += chunk
        return data

    async def _get(
        self, call: str, path: str, model: type[ApiAnswer], query: dict[str, str]
    ) -> ApiAnswer:
        async with self._call(call, "GET", f"{self._root}/{path}", params=query) as response:
            try:
                return model.model_validate_json(await response.read())
            except ValidationError:
                raise Wait("WhatsApp's answer could not be read") from None

    @asynccontextmanager
    async def _call(
        self, call: str, method: str, url: str, **content: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        headers = {"Authorization": f"Bearer {self.options.token}"}
        timeout = aiohttp.ClientTimeout(total=self.options.call_seconds)
        request = self._client.request(method, url, headers=headers, timeout=timeout, **content)
        try:
            async with request as response:
                if not response.ok:
                    raise _refusal(call, response.status, await response.read())
                yield response
        except (TimeoutError, aiohttp.ClientError) as error:
            _ERRORS.labels(call, "timeout" if isinstance(error, TimeoutError) else "network").inc()
            raise Wait(type(error).__name__) from None


@asynccontextmanager
async def open_api(options: WhatsAppOptions) -> AsyncIterator[CloudApi]:
    async with client_for(options.api_url) as client:
        yield CloudApi(client, options)


def _refusal(call: str, status: int, body: bytes) -> PlatformError:
    try:
        error = _Failure.model_validate_json(body).error
    except ValidationError:  # Not Meta's words, but a proxy's or a gateway's.
        _ERRORS.labels(call, status).inc()
        return Wait(f"HTTP {status}")
    _ERRORS.labels(call, error.code).inc()
    refusal = error_of(error.code, error.message)
    if error.error_subcode == HIDDEN and call in _CALLS_TO_THE_NUMBER:
        return Outage(str(refusal), NO_ACCESS)
    is_metas_fault = status >= HTTPStatus.INTERNAL_SERVER_ERROR and type(refusal) is Drop
    return Wait(str(refusal)) if is_metas_fault else refusal
