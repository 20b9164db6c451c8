"""The figures as one HTML file, with no script and nothing to fetch."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from babel.dates import format_skeleton

from bot.analytics.figures import Day, ShopFigures, demand_sentence
from bot.templates import template
from engine.language.voice import Voice

MOST_BARS = 10
# More days than this are drawn by the week.
MOST_COLUMNS = 62


class ChartColumn(NamedTuple):
    label: str
    begun: int
    finished: int


def report_page(voice: Voice, figures: ShopFigures) -> bytes:
    columns = _columns(voice, figures.days)
    page = template("owner/report/page.html").render(
        voice=voice,
        figures=figures,
        title=voice.translated(voice.catalog.shop.name) or voice.say("report-title"),
        columns=columns,
        top=_round_above(max(max(column.begun, column.finished) for column in columns)),
        most_bars=MOST_BARS,
        demand_sentence=partial(demand_sentence, voice),
    )
    return page.encode()


def _columns(voice: Voice, days: Sequence[Day]) -> list[ChartColumn]:
    step = 1 if len(days) <= MOST_COLUMNS else 7
    # Counted from the end, so that the latest column is a whole week.
    spans = [days[max(0, end - step) : end] for end in range(len(days), 0, -step)][::-1]
    return [
        ChartColumn(
            format_skeleton("MMMd", span[0].day, locale=voice.language.locale),
            sum(day.conversations for day in span),
            sum(day.finished for day in span),
        )
        for span in spans
    ]


def _round_above(number: int) -> int:
    """Rounds up to an even number, so that the middle of the scale is whole too."""
    unit = 2 * 10 ** max(0, len(str(number)) - 2)
    return int(-(-number // unit) * unit)
