"""The two calls to a service that has the OpenAI-compatible API."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any

import aiohttp
from pydantic import BaseModel, Field, ValidationError

from bot.http_client import client_for
from bot.model.options import ModelOptions
from engine.language.inference.prompt import Prompt
from engine.language.inference.schema import Inference

LARGEST_REPLY = 64 * 1024
LONGEST_INFERENCE = 4000
_TUNING = {"temperature": 0, "max_tokens": 400}


class ModelFailure(Exception):
    """A call gave nothing usable. Its text never quotes the service, which may echo the key."""

    def __init__(self, reason: str, status: int = 0) -> None:
        super().__init__(f"{reason} {status}" if status else reason)
        self.reason, self.status = reason, status

    @property
    def is_outage(self) -> bool:
        """Whether the fault is the service's, and so not that of one shopper's message."""
        return self.reason in ("timeout", "unreachable") or self.status > HTTPStatus.BAD_REQUEST


class _CompletionText(BaseModel):
    content: str = Field(max_length=LONGEST_INFERENCE)


class _CompletionChoice(BaseModel):
    message: _CompletionText


class _Completion(BaseModel):
    choices: list[_CompletionChoice] = Field(min_length=1)


class _Transcript(BaseModel):
    text: str = Field(max_length=LARGEST_REPLY)


class ModelService:
    """Its methods raise only ModelFailure, and end within the time limit."""

    def __init__(self, options: ModelOptions) -> None:
        self._options = options
        self._tuning = _TUNING

    async def infer(self, prompt: Prompt) -> Inference:
        schema = {"name": "inference", "strict": True, "schema": prompt.schema}
        request = {
            "model": self._options.text,
            "messages": [
                {"role": "system", "content": prompt.system},
                {"role": "user", "content": prompt.user},
            ],
            "response_format": {"type": "json_schema", "json_schema": schema},
        }
        async with self._client() as client:
            try:
                reply = await self._post(client, "chat/completions", json=request | self._tuning)
            except ModelFailure as failure:
                if failure.status != HTTPStatus.BAD_REQUEST or not self._tuning:
                    raise
                # Some hosted models refuse a temperature, or a limit by this name.
                reply = await self._post(client, "chat/completions", json=request)
                self._tuning = {}
            content = _Completion.model_validate_json(reply).choices[0].message.content
            # A service that ignores the schema may put the object in a code fence.
            return Inference.model_validate_json(
                content[content.find("{") : content.rfind("}") + 1]
            )

    async def transcribe(self, audio: bytes, media_type: str) -> str:
        form = aiohttp.FormData({"model": self._options.speech})
        # Services tell the format by the name's ending.
        name = f"voice.{media_type.rpartition('/')[2]}"
        form.add_field("file", audio, filename=name, content_type=media_type)
        async with self._client() as client:
            reply = await self._post(client, "audio/transcriptions", data=form)
            return _Transcript.model_validate_json(reply).text

    @asynccontextmanager
    async def _client(self) -> AsyncIterator[aiohttp.ClientSession]:
        """Opens a client for one call, so that no call waits for another's connection."""
        options = self._options
        headers = {"Authorization": f"Bearer {options.key}"} if options.key else {}
        try:
            async with (
                asyncio.timeout(options.seconds),
                client_for(options.url, headers) as client,
            ):
                yield client
        except TimeoutError:
            raise ModelFailure("timeout") from None
        except aiohttp.ClientError:
            raise ModelFailure("unreachable") from None
        except ValidationError:
            raise ModelFailure("nonsense") from None

    async def _post(self, client: aiohttp.ClientSession, path: str, **body: Any) -> bytes:
        # A redirect would send a shopper's words somewhere that the owner did not name.
        url, reply = f"{self._options.url}/{path}", b""
        async with client.post(url, allow_redirects=False, **body) as response:
            if response.status != HTTPStatus.OK:
                raise ModelFailure("status", response.status)
            async for chunk in response.content.iter_any():
                if len(reply := reply + chunk) > LARGEST_REPLY:
                    raise ModelFailure("nonsense")
        return reply
