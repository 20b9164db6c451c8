"""How often one client may ask, and how much it may send."""

import asyncio
import math
from collections.abc import Callable
from functools import cache

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.channels.api import error_reply
from bot.channels.web.clients import Clients
from bot.delivery.throttle import Rate, Throttle

BODY_SECONDS = 15


# An office or a mobile network puts many shoppers behind one address, so each leaves room for them.
FILES = Rate(burst=600, per_second=60)
TURNS = Rate(burst=120, per_second=10)
NEW_SESSIONS = Rate(burst=60, per_second=0.5)
ADVICE = Rate(burst=120, per_second=10)
LOCAL_ADVICE = Rate(burst=20_000, per_second=2_000)


class RouteLimits:
    """Limits each client's requests. Routes that are given the same Rate object share a budget."""

    def __init__(self, clients: Clients, clock: Callable[[], float]) -> None:
        self._clients = clients
        self._throttle = cache(lambda rate: Throttle(rate, clock))

    def on(self, handler: Handler, usual: Rate, local: Rate | None = None) -> Handler:
        async def limited(request: web.Request) -> web.StreamResponse:
            rate = local if local and self._clients.is_local_script(request) else usual
            if wait := math.ceil(self._throttle(rate).take(self._clients.name(request))):
                reason = f"Too many requests. Try again in {wait} s."
                raise refusal(
                    web.HTTPTooManyRequests(headers={hdrs.RETRY_AFTER: str(wait)}), reason
                )
            return await handler(request)

        return limited


async def body_of(request: web.Request, largest: int, too_large: str) -> bytes:
    if (request.content_length or 0) > largest:
        raise refusal(web.HTTPRequestEntityTooLarge(largest), too_large)
    try:
        async with asyncio.timeout(BODY_SECONDS):
            return await request.clone(client_max_size=largest).read()
    except web.HTTPRequestEntityTooLarge as error:
        raise refusal(error, too_large) from None
    except TimeoutError:
        reason = f"The request did not arrive within {BODY_SECONDS} s."
        raise refusal(web.HTTPRequestTimeout(), reason) from None
    except (web.RequestPayloadError, ConnectionError):
        reason = "The request's body is cut short or wrongly encoded."
        raise refusal(web.HTTPBadRequest(), reason) from None


def refusal(error: web.HTTPError, reason: str) -> web.HTTPError:
    """Gives an HTTP error the API's JSON body."""
    error.text, error.content_type = error_reply(reason), "application/json"
    return error
