"""/stats: the figures that fit on a phone."""

from collections.abc import Mapping

from bot.analytics.figures import ShopFigures, demand_sentence
from bot.owner.chat.formatting import button, headed, section
from engine.language.message import Message, Span
from engine.language.typography import DOT, cut
from engine.language.voice import Voice

PERIODS = (1, 7, 30, 365)
MOST_ROWS = 3
MOST_MISSES = 5
LONGEST_SENTENCE = 400


def stats_message(voice: Voice, figures: ShopFigures, waiting: Mapping[str, int]) -> Message:
    """Shows the figures, and how many requests are `waiting` to reach each owner."""
    draft, days = headed(voice, figures.period(voice)), len(figures.days)
    for label, number, remark in figures.headlines(voice):
        draft.line(f"{label}: ", Span(number, bold=True), remark and f" ({remark})")
    misses = figures.missed("open")[:MOST_MISSES]
    lines = [voice.isolated(miss.label) + DOT + voice.count(miss.number) for miss in misses]
    section(draft, voice.say("stats-misses"), lines)
    unmet = [row for row in figures.lists["unmet"] if row.remark][:MOST_ROWS]
    sentences = [cut(demand_sentence(voice, row), LONGEST_SENTENCE) for row in unmet]
    section(draft, voice.say("stats-unmet"), sentences)
    for name in ("opened", "bought", "requests", "left"):
        rows = [row for row in figures.lists[name] if row.key][:MOST_ROWS]
        lines = [row.label + DOT + voice.count(row.number) for row in rows]
        section(draft, voice.say(f"stats-{name}"), lines)
    draft.gap()
    for owner, count in waiting.items():
        draft.line(voice.say("stats-waiting", id=owner, count=count) if count else "")
    others = (period for period in PERIODS if period != days)
    draft.row(*(button(voice.say("stats-days", count=n), "stats", n) for n in others))
    draft.row(button(voice.say("owner-command-report"), "report", days))
    return draft.message()
