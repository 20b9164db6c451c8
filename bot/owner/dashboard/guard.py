"""What stands before every route: a session, and for a change, proof that our page asked for it."""

import hmac
import logging
from http import HTTPStatus

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from bot.headers import strict_headers
from bot.owner.dashboard.visit import VISIT, OwnerVisit, Visitor
from bot.store.store import StoreUnavailable
from bot.store.vault import UNREADABLE, Vault

# The names of the only routes that a stranger may use.
OPEN_ROUTES = ("login", "asset")
TOKEN_FIELD, TOKEN_HEADER = "form_token", "X-Form-Token"
LARGEST_FORM = 256 * 1024
_HEADERS = strict_headers({"frame-src": "'self'", "form-action": "'self'"}) | {
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Opener-Policy": "same-origin",
}

log = logging.getLogger(__name__)


def session_cookie(vault: Vault) -> str:
    """Names the cookie after the shop, since browsers share cookies among a host's ports."""
    return f"whichone-{vault.seal.disguise('owner cookie')[:8]}"


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    visitor = Visitor(request.clone(client_max_size=LARGEST_FORM))
    try:
        response = await _admitted(visitor, handler)
    except web.HTTPRequestEntityTooLarge:
        response = visitor.refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "dashboard-too-large")
    except (web.HTTPNotFound, web.HTTPMethodNotAllowed) as error:
        response = visitor.refusal(error.status, "dashboard-not-found")
    except StoreUnavailable:
        response = visitor.refusal(HTTPStatus.SERVICE_UNAVAILABLE, "dashboard-store-away")
    except UNREADABLE:
        log.error("A value that was altered, or written by a newer Whichone, was left alone.")
        response = visitor.refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "trouble")
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


async def _admitted(visitor: Visitor, handler: Handler) -> web.StreamResponse:
    request = visitor.request
    changes = request.method not in (hdrs.METH_GET, hdrs.METH_HEAD)
    # SameSite lets in the shop's own site, and any other port of this host.
    if changes and request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
        return visitor.refusal(HTTPStatus.FORBIDDEN, "dashboard-forged")
    if request.match_info.route.name in OPEN_ROUTES:
        return await handler(request)
    session = request.cookies.get(session_cookie(visitor.vault), "")
    if (owner := await visitor.dashboard.sign_ins.owner_of(session)) is None:
        return visitor.render("signed-out", HTTPStatus.FORBIDDEN, is_spent=False)
    token = visitor.vault.seal.disguise(f"form {session}")
    visit = OwnerVisit(request, owner, session, token)
    if changes and not await _has_token(visit):
        return visitor.refusal(HTTPStatus.FORBIDDEN, "dashboard-forged")
    request[VISIT] = visit
    await visitor.dashboard.shop.prepared()
    return await handler(request)


async def _has_token(visit: OwnerVisit) -> bool:
    """Looks in a header or a form's fields, so that no file is read before the check."""
    given = visit.request.headers.get(TOKEN_HEADER) or (await visit.form()).get(TOKEN_FIELD, "")
    return hmac.compare_digest(ascii(given), ascii(visit.form_token))
