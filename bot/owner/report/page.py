"""The figures as one HTML file, with no script and nothing to fetch."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from babel.dates import format_skeleton

from bot.analytics.figures import Day, Figures, Row, demand_sentence
from bot.printable import printable
from engine.language.voice import Voice

TEMPLATE = Path(__file__).with_name("page.html")
MOST_BARS = 10
# More days than this are drawn by the week.
MOST_COLUMNS = 62


def report_page(voice: Voice, figures: Figures) -> bytes:
    lists = ("opened", "requests", "left", "questions")
    texts = {
        "language": voice.language.code,
        "direction": "rtl" if voice.right_to_left else "ltr",
        "title": voice.translated(voice.catalog.shop.name) or voice.say("report-title"),
        "period": figures.period(voice),
        "conversations": voice.say("stats-conversations"),
        "finished": voice.say("stats-finished"),
        "unmet": voice.say("stats-unmet"),
        "footer": voice.say("report-footer"),
    }
    page = Template(TEMPLATE.read_text("utf-8")).substitute(
        {name: _text(text) for name, text in texts.items()},
        tiles="".join(_tile(*headline) for headline in figures.headlines(voice)),
        chart=_chart(voice, figures.days) if figures.total("conversations") else _nothing(voice),
        demand=_demand(voice, figures.lists["unmet"]),
        lists="".join(_bars(voice, name, figures.lists[name]) for name in lists),
    )
    return page.encode()


def _tile(label: str, number: str, remark: str) -> str:
    return (
        f"<div><dt>{_text(label)}</dt><dd><b>{_text(number)}</b>"
        f"<small>{_text(remark)}</small></dd></div>"
    )


def _chart(voice: Voice, days: Sequence[Day]) -> str:
    step = 1 if len(days) <= MOST_COLUMNS else 7
    # Counted from the end, so that the latest column is a whole week.
    spans = [days[max(0, end - step) : end] for end in range(len(days), 0, -step)][::-1]
    begun = [sum(day.conversations for day in span) for span in spans]
    finished = [sum(day.finished for day in span) for span in spans]
    dates = [format_skeleton("MMMd", span[0].day, locale=voice.language.locale) for span in spans]
    top = _round_above(max(begun + finished))
    columns = "".join(
        f'<div role="img" title="{_text(f"{day}: {voice.count(part)} / {voice.count(whole)}")}">'
        f'<i style="height:{whole / top:.1%}"></i><i style="height:{part / top:.1%}"></i></div>'
        for day, whole, part in zip(dates, begun, finished, strict=True)
    )
    scale = "".join(f"<span>{voice.count(n)}</span>" for n in (top, top // 2, 0))
    ticks = dict.fromkeys((dates[0], dates[len(dates) // 2], dates[-1]))
    return (
        f'<div class="chart"><div class="scale">{scale}</div><div class="columns">{columns}</div>'
        f'<div class="dates">{"".join(f"<span>{_text(tick)}</span>" for tick in ticks)}</div></div>'
    )


def _round_above(number: int) -> int:
    """Even, so that the middle of the scale is whole too."""
    unit = 2 * 10 ** max(0, len(str(number)) - 2)
    return int(-(-number // unit) * unit)


def _demand(voice: Voice, rows: Sequence[Row]) -> str:
    named = [row for row in rows if row.remark][:MOST_BARS]
    items = "".join(
        f"<li>{_text(demand_sentence(voice, row))}{_bar(row, named[0].number)}</li>"
        for row in named
    )
    return f'<ol class="bars">{items}</ol>' if items else _nothing(voice)


def _bars(voice: Voice, name: str, rows: Sequence[Row]) -> str:
    shown = [row for row in rows if row.key][:MOST_BARS]
    items = "".join(
        f"<li><bdi>{_text(row.label)}</bdi><b>{voice.count(row.number)}</b>"
        f"{_bar(row, shown[0].number)}</li>"
        for row in shown
    )
    if rest := sum(row.number for row in rows[len(shown) :]):
        others = _text(voice.say("stats-others"))
        items += f'<li class="quiet">{others}<b>{voice.count(rest)}</b></li>'
    body = f'<ol class="bars">{items}</ol>' if items else _nothing(voice)
    return f"<section><h2>{_text(voice.say(f'stats-{name}'))}</h2>{body}</section>"


def _bar(row: Row, largest: int) -> str:
    return f'<span class="bar"><i style="width:{row.number / largest:.1%}"></i></span>'


def _nothing(voice: Voice) -> str:
    return f'<p class="quiet">{_text(voice.say("report-nothing"))}</p>'


def _text(text: str) -> str:
    return escape(printable(text))
