"""How often one client may ask, and how much it may send."""

import asyncio
import math
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.channels.api import error_reply
from bot.channels.web.clients import Clients

MOST_REMEMBERED = 50_000
BODY_SECONDS = 15


@dataclass(frozen=True, eq=False)
class Allowance:
    burst: int
    per_second: float


# An office or a mobile network puts many shoppers behind one address, so each leaves room for them.
FILES = Allowance(burst=600, per_second=60)
TURNS = Allowance(burst=120, per_second=10)
NEW_SESSIONS = Allowance(burst=60, per_second=0.5)
ADVICE = Allowance(burst=120, per_second=10)
LOCAL_ADVICE = Allowance(burst=20_000, per_second=2_000)


class Limits:
    """A token bucket for each client and allowance. The longest unseen is forgotten first."""

    def __init__(self, clients: Clients, clock: Callable[[], float]) -> None:
        self._clients = clients
        self._clock = clock
        self._buckets = OrderedDict[tuple[Allowance, str], tuple[float, float]]()

    def on(self, handler: Handler, usual: Allowance, local: Allowance | None = None) -> Handler:
        async def limited(request: web.Request) -> web.StreamResponse:
            allowance = local if local and self._clients.is_local_script(request) else usual
            if wait := self.spend(allowance, self._clients.name(request)):
                raise web.HTTPTooManyRequests(
                    headers={hdrs.RETRY_AFTER: str(wait)},
                    text=error_reply(f"Too many requests. Try again in {wait} s."),
                    content_type="application/json",
                )
            return await handler(request)

        return limited

    def spend(self, allowance: Allowance, client: str) -> int:
        """Zero if the request may go on; otherwise the seconds to wait."""
        now = self._clock()
        tokens, then = self._buckets.pop((allowance, client), (allowance.burst, now))
        tokens = min(allowance.burst, tokens + (now - then) * allowance.per_second)
        self._buckets[allowance, client] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        return max(0, math.ceil((1 - tokens) / allowance.per_second))


async def body_of(request: web.Request, largest: int, too_large: str) -> bytes:
    refusal = web.HTTPRequestEntityTooLarge(
        largest, text=error_reply(too_large), content_type="application/json"
    )
    if (request.content_length or 0) > largest:
        raise refusal
    try:
        async with asyncio.timeout(BODY_SECONDS):
            return await request.clone(client_max_size=largest).read()
    except web.HTTPRequestEntityTooLarge:
        raise refusal from None
    except TimeoutError:
        reason = error_reply(f"The request did not arrive within {BODY_SECONDS} s.")
        raise web.HTTPRequestTimeout(text=reason, content_type="application/json") from None
    except (web.RequestPayloadError, ConnectionError):
        reason = error_reply("The request's body is cut short or wrongly encoded.")
        raise web.HTTPBadRequest(text=reason, content_type="application/json") from None
