"""The Report page, its two files, and dismissing a line."""

import re
from http import HTTPStatus
from urllib.parse import urlencode

from aiohttp import hdrs, web

from bot.analytics.dismissals import Dismissals
from bot.analytics.figures import USUAL_PERIOD, ShopFigures, recent_figures
from bot.analytics.miss_lines import MissLine
from bot.analytics.totals import DAYS_KEPT
from bot.owner.dashboard.visit import VISIT, OwnerVisit, redirect
from bot.owner.report.page import report_page, section_values
from bot.owner.report.table import report_csv

PERIODS = (1, 7, 30, 90)
_LINE_KEY = re.compile(r"[\w-]{12}", re.ASCII)

routes = web.RouteTableDef()


@routes.get("/report")
async def show(request: web.Request) -> web.Response:
    visit, asked = request[VISIT], request.query.get("days")
    days = _days_in(asked)
    return await visit.page(
        "report",
        HTTPStatus.OK if days else HTTPStatus.BAD_REQUEST,
        **section_values(visit.voice, await _figures(visit, days or USUAL_PERIOD)),
        periods=PERIODS,
        most_days=DAYS_KEPT,
        refused=None if days else asked,
        unfolded=request.query.get("open", ""),
        remedies=_remedies,
    )


@routes.get("/report.html")
@routes.get("/report.csv")
async def download(request: web.Request) -> web.Response:
    visit, ending = request[VISIT], request.path.rpartition(".")[2]
    if not (days := _days_in(request.query.get("days"))):
        return redirect("report", days=request.query["days"])
    figures = await _figures(visit, days)
    return web.Response(
        body=report_csv(figures) if ending == "csv" else report_page(visit.voice, figures),
        content_type=f"text/{ending}",
        charset="utf-8",
        headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="{figures.name}.{ending}"'},
    )


@routes.post("/report-line")
async def dismiss_or_restore(request: web.Request) -> web.Response:
    visit = request[VISIT]
    form = await visit.form()
    if not _LINE_KEY.fullmatch(line := form.get("line", "")):
        raise web.HTTPNotFound
    await Dismissals(visit.vault).put(line, dismissed="restore" not in form)
    days = _days_in(form.get("days")) or USUAL_PERIOD
    done = "line-restored" if "restore" in form else "line-dismissed"
    response = redirect("report", days=days, done=done, open=form.get("open", ""))
    response.headers[hdrs.LOCATION] += "#misses"
    return response


async def _figures(visit: OwnerVisit, days: int) -> ShopFigures:
    return await recent_figures(visit.vault, visit.voice, days, visit.shop.adviser.reader)


def _days_in(text: str | None) -> int | None:
    if text is None:
        return USUAL_PERIOD
    return int(text) if re.fullmatch(r"\d{1,3}", text) and 1 <= int(text) <= DAYS_KEPT else None


def _remedies(line: MissLine) -> dict[str, str]:
    """Returns the pages that can mend a miss, with its words filled in."""
    if line.kind == "topic":
        return {"answer": f"answers?{urlencode({'name': line.words})}"}
    pages = () if line.kind == "product" else ("synonym", "need")
    remedies = {page: f"{page}?{urlencode({'words': line.words})}" for page in pages}
    return remedies | {"answer": f"answers?{urlencode({'asked': line.words})}"}
