"""The Connect page: the chat's address, the snippet for a site, links, and the doctor's checks."""

import asyncio
from collections.abc import Mapping
from functools import partial

from aiohttp import web

from bot.owner.audience import audience_of, origin_of, standing_of
from bot.owner.dashboard.context import Dashboard
from bot.owner.dashboard.visit import VISIT, OwnerVisit
from bot.owner.links import LinkMaker, links_for, qr_code, web_link
from engine.language.links import is_payload, text_payload

LONGEST_FIELD = 300

routes = web.RouteTableDef()


@routes.get("/connect")
async def show(request: web.Request) -> web.Response:
    return await _page(request[VISIT], request.query)


@routes.post("/connect")
async def check(request: web.Request) -> web.Response:
    """Runs one channel's checks that call out. Nothing is stored, so this page is the answer."""
    visit = request[VISIT]
    form = await visit.form()
    return await _page(visit, form, form.get("check"))


@routes.get("/qr")
async def show_qr_code(request: web.Request) -> web.Response:
    """Draws only our own links, so that no address from elsewhere can be put in the shop's code."""
    makers, payload = await _link_makers(request[VISIT].dashboard), request.query.get("start", "")
    maker = makers.get(request.query.get("channel", ""))
    if maker is None or (payload and not is_payload(payload)):
        raise web.HTTPNotFound
    png = await asyncio.to_thread(qr_code, maker(payload))
    return web.Response(body=png, content_type="image/png")


async def _page(
    visit: OwnerVisit, fields: Mapping[str, str], calling: str | None = None
) -> web.Response:
    dashboard, adviser = visit.dashboard, visit.shop.adviser
    wanted, site = (fields.get(name, "").strip()[:LONGEST_FIELD] for name in ("for", "site"))
    # A product's own page is most likely on the owner's site.
    site = site or origin_of(next(iter(adviser.catalog.products.links), "")) or ""
    makers = await _link_makers(dashboard)
    address = makers["web"]("")
    return await visit.page(
        "connect",
        address=address,
        audience=audience_of(address),
        site=site,
        standing=standing_of(site, address, dashboard.origins),
        wanted=wanted,
        is_too_long=text_payload(wanted) is None,
        links=await asyncio.to_thread(links_for, adviser, visit.voice, wanted),
        makers=makers,
        findings={
            name: await checks.run() if name == calling or not checks.calls_out else None
            for name, checks in dashboard.checks.items()
        },
    )


async def _link_makers(dashboard: Dashboard) -> dict[str, LinkMaker]:
    address = dashboard.public_url or await dashboard.sign_ins.address()
    return {"web": partial(web_link, address), **dashboard.messengers}
