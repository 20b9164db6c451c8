"""What the shop could not help with, as lines for an owner to work from."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Literal

from bot.analytics.tally import THE_REST
from bot.analytics.totals import DayTotals
from engine.catalog.keys import digest
from engine.catalog.shop_answers import USUAL_NAMES
from engine.dialogue.effects import Measure
from engine.language.misses import is_helped
from engine.language.understand.reader import Reader
from engine.language.voice import Voice
from engine.retrieval.demand_json import goods_from_json

MOST_LINES = 1000
# Trying a line against the catalog takes about as long as a turn.
MOST_OPEN_TRIED = 30
MOST_TRIED = 150
MOST_PRODUCTS = 3

MissKind = Literal["goods", "words", "topic", "product"]
MissState = Literal["open", "helped", "dismissed"]


@dataclass
class MissLine:
    """`words` are what shoppers typed or, for a topic, the name of the shop's answer."""

    kind: MissKind
    words: str
    label: str
    number: int = 0
    state: MissState = "open"
    asked_about: Counter[str] = field(default_factory=Counter)

    @property
    def key(self) -> str:
        """Is the same for the same words, whether or not they were read as goods."""
        return digest(f"{'words' if self.kind == 'goods' else self.kind} {self.words.lower()}")

    @property
    def products(self) -> list[str]:
        return [key for key, _ in self.asked_about.most_common(MOST_PRODUCTS)]

    def remark(self, voice: Voice) -> str:
        found = (rows for rows in map(voice.catalog.rows_of, self.products) if len(rows))
        titles = [voice.name(voice.catalog.product(int(rows[0]))) for rows in found]
        kind = voice.say(f"stats-miss-{self.kind}")
        return voice.say("labelled", label=kind, value=voice.listed(titles)) if titles else kind


def miss_lines(
    voice: Voice, totals: DayTotals, dismissed: Collection[str], reader: Reader | None
) -> list[MissLine]:
    """Lists the misses, those of most shoppers first. A `reader` tells which now get help."""
    by_key: dict[str, MissLine] = {}
    for each, product, number in _counted(voice, totals):
        line = by_key.setdefault(each.key, each)
        line.number += number
        if product:
            line.asked_about[product] += number
    lines = sorted(by_key.values(), key=lambda line: (-line.number, line.label))[:MOST_LINES]
    tried = Counter[MissState]()
    for line in lines:
        if line.key in dismissed:
            line.state = "dismissed"
        elif reader and tried["open"] < MOST_OPEN_TRIED and tried.total() < MOST_TRIED:
            line.state = "helped" if _is_helped(reader, line) else "open"
            tried[line.state] += 1
    return lines


def _counted(voice: Voice, totals: DayTotals) -> Iterator[tuple[MissLine, str, int]]:
    """Yields each subject's line, any product that it was about, and its count."""

    def subjects(measure: Measure) -> Iterator[tuple[str, int]]:
        return (pair for pair in totals[measure].items() if pair[0] != THE_REST)

    shops_book = voice.catalog.text.index.book
    for query, number in subjects(Measure.UNMET):
        if concept := goods_from_json(query):
            label = voice.concept(concept)
            yield MissLine("goods", shops_book.label(concept) or label, label), "", number
    for phrase, number in subjects(Measure.UNREAD):
        yield MissLine("words", phrase, phrase), "", number
    for name, number in subjects(Measure.UNANSWERED):
        label = voice.say(f"answers-topic-{name}") if name in USUAL_NAMES else name
        yield MissLine("topic", name, label), "", number
    for subject, number in subjects(Measure.UNSAID):
        phrase, _, product = subject.partition("\n")
        yield MissLine("product", phrase, phrase), product, number


def _is_helped(reader: Reader, line: MissLine) -> bool:
    if line.kind == "topic":
        return line.words in reader.lexicon.catalog.answers
    return is_helped(reader, line.words, line.products if line.kind == "product" else None)
