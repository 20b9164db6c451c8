"""Signing in and out, and the owner's language."""

from http import HTTPStatus

from aiohttp import web

from bot.owner.dashboard.guard import session_cookie
from bot.owner.dashboard.visit import LANGUAGE_COOKIE, VISIT, Visitor, redirect
from bot.owner.sign_ins import SESSION_LIFETIME

_A_YEAR = 365 * 24 * 3600

routes = web.RouteTableDef()


@routes.get("/login", name="login")
async def offer_sign_in(request: web.Request) -> web.Response:
    """Shows a button, and spends nothing: messengers fetch a link to preview it."""
    visitor, token = Visitor(request), request.query.get("token", "")
    if await visitor.dashboard.sign_ins.is_unspent(token):
        return visitor.render("sign-in", token=token)
    return visitor.render("signed-out", HTTPStatus.FORBIDDEN, is_spent=True)


@routes.post("/login", name="login")
async def sign_in(request: web.Request) -> web.Response:
    visitor = Visitor(request)
    form = await visitor.form()
    session = await visitor.dashboard.sign_ins.begin(form.get("token", ""))
    if session is None:
        return visitor.render("signed-out", HTTPStatus.FORBIDDEN, is_spent=True)
    await visitor.dashboard.reception.note_look()
    seconds = int(SESSION_LIFETIME.total_seconds())
    response = _in_language(visitor, redirect(""), form.get("language", ""))
    return _with_cookie(visitor, response, session_cookie(visitor.vault), session, seconds)


@routes.get("/account")
async def account(request: web.Request) -> web.Response:
    visit = request[VISIT]
    return await visit.page("account", sessions=await visit.dashboard.sign_ins.count())


@routes.post("/language")
async def choose_language(request: web.Request) -> web.Response:
    form = await (visit := request[VISIT]).form()
    back = redirect(visit.sections.get(form.get("section", ""), "account"))
    return _in_language(visit, back, form.get("language", ""))


@routes.post("/logout")
async def sign_out(request: web.Request) -> web.Response:
    visit = request[VISIT]
    if "everywhere" in await visit.form():
        await visit.dashboard.sign_ins.end_all()
    else:
        await visit.dashboard.sign_ins.end(visit.session)
    return _with_cookie(visit, redirect(""), session_cookie(visit.vault), "", 0)


def _in_language(visitor: Visitor, response: web.Response, code: str) -> web.Response:
    if code not in visitor.languages:
        return response
    return _with_cookie(visitor, response, LANGUAGE_COOKIE, code, _A_YEAR)


def _with_cookie(
    visitor: Visitor, response: web.Response, name: str, value: str, seconds: int
) -> web.Response:
    # Anyone can send this header, but it only makes their own cookie stricter.
    is_https = visitor.request.headers.get("X-Forwarded-Proto") == "https"
    is_https |= (visitor.dashboard.public_url or "").startswith(f"https://{visitor.request.host}")
    # With no path, a browser takes the folder of this page, wherever a proxy has put it.
    response.set_cookie(
        name, value, max_age=seconds, path="", httponly=True, samesite="Strict", secure=is_https
    )
    return response
