"""The kind that a title or a category names: its head noun, among the marks of its words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.text.goods import ANYTHING, goods
from engine.catalog.text.marks import NONE, ConceptMarks
from engine.catalog.text.postings import ranges
from engine.catalog.text.spelling import TextRules
from engine.catalog.text.stream import Gap, Stream

LONGEST_PURPOSE = 8
# Below this share of the main trade's nouns, another's are likelier names: "Tee Coffee".
RARE_TRADE = 0.1


@dataclass(frozen=True, eq=False)
class Heads:
    """This gives the kind that each text names, as its number in `kinds`, or NONE.

    It is `sure` unless an unknown word stands where the head would: a "laptop riser" is no laptop.
    It is `alone` if the text lists no other kind, as "Tables & desks" does. `denied` is a kind
    that the text says it is not, as "legs for sofas" and "no drill blind" do.
    """

    kinds: Sequence[str]
    numbers: Indices
    sure: Mask
    alone: Mask
    denied: Indices
    trades: Mapping[str, float]  # Each trade's share of the kinds that the texts name.


def heads_of(stream: Stream, marks: ConceptMarks, rules: TextRules, texts: int) -> Heads:
    """Finds the heads of the first `texts` texts of a stream."""
    marks = marks.only((marks.starts < stream.starts[texts]) & ~marks.inner)
    trades = _trades(marks)
    meant = [_likeliest_kind(concepts, trades) for concepts in marks.meanings]
    kinds = list(dict.fromkeys(filter(None, meant)))
    number_of = np.array([kinds.index(kind) if kind else NONE for kind in meant], np.int32)
    is_rare = np.array([not _is_usual(kind, trades) for kind in kinds], np.bool_)
    # "Cream" and "orange" are kinds, but also colours.
    is_vague = np.array([not all(map(goods().is_kind, own)) for own in marks.meanings], np.bool_)

    known = np.zeros(len(stream) + 1, np.bool_)
    known[marks.starts] = known[marks.ends - 1] = True
    purposes = stream.among(rules.purposes)
    links = (stream.among(rules.links) | purposes) & ~_inside(marks, len(stream))
    purposed = stream.following(purposes & links, Gap.CLAUSE, LONGEST_PURPOSE)
    # A "no drill blind" is no drill.
    purposed |= stream.following(stream.among(rules.negations), Gap.CLAUSE, 1)

    marks = marks.only(number_of[marks.numbers] != NONE)
    denied, others = np.full(texts, NONE, np.int32), marks.only(purposed[marks.starts])
    denied[stream.text_at(others.starts)] = number_of[others.numbers]
    marks = marks.only(~purposed[marks.starts])
    marks = marks.only(~(is_vague[marks.numbers] & is_rare[number_of[marks.numbers]]))
    is_part = np.array([*map(goods().is_part, kinds), False])[number_of[marks.numbers]]
    breaks = (stream.gaps != Gap.SPACE) | links
    breaks[_counts_between(stream, marks, is_part, rules)] = True
    parts = np.cumsum(breaks, dtype=np.int32)
    named, text = number_of[marks.numbers], stream.text_at(marks.starts)
    position = marks.starts if rules.head == "first" else -marks.ends
    order = np.lexsort((position, parts[marks.starts]))
    heads = order[np.unique(text[order], return_index=True)[1]]

    numbers, sure = np.full(texts, NONE, np.int32), np.zeros(texts, np.bool_)
    numbers[text[heads]] = named[heads]
    head_part = np.zeros(texts, np.int32)
    head_part[text[heads]] = parts[marks.starts[heads]]
    beside_head = parts[marks.starts] == head_part[text]
    # A "bunk bed frame" ends in a bed, and is a bunk bed.
    finer = beside_head & refinements(kinds)[numbers[text], named] & (named != numbers[text])
    numbers[text[finer]] = named[finer]
    edge = marks.starts[heads] if rules.head == "first" else marks.ends[heads]
    beside = (edge - (rules.head == "first")).clip(0, max(len(stream) - 1, 0))
    unknown = stream.where(lambda word: len(word) > 2 and word.isalpha()) & ~links & ~known[:-1]
    sure[text[heads]] = ~(stream.joins(edge) & unknown[beside]) & ~is_rare[named[heads]]
    alone = np.ones(texts, np.bool_)
    alone[text[~beside_head]] = False
    return Heads(kinds, numbers, sure, alone, denied, trades)


def refinements(kinds: Sequence[str]) -> Mask:
    """Tells, for two kinds' numbers, whether the second is the first or a more exact one."""
    refines = np.zeros((len(kinds) + 1, len(kinds) + 1), np.bool_)  # The last is NONE's.
    place = {kind: number for number, kind in enumerate(kinds)}
    for kind, number in place.items():
        broader = (*goods().lineage(kind), *goods().named_after(kind))
        refines[[place[other] for other in broader if other in place], number] = True
    return refines


def _counts_between(
    stream: Stream, marks: ConceptMarks, is_part: Mask, rules: TextRules
) -> Indices:
    """Finds where a count parts two kinds: a "cover 2-seat sofa" is a cover, for that sofa."""
    counts = stream.among(rules.counts)
    ends, starts = marks.ends[:-1], marks.starts[1:]
    is_between = counts[ends] & (starts - ends <= 2) & ~is_part[1:]
    return ends[is_between]


def _inside(marks: ConceptMarks, tokens: int) -> Mask:
    """Marks the tokens of phrases after their first, such as the "of" of "chest of drawers"."""
    inside = np.zeros(tokens, np.bool_)
    inside[ranges(marks.starts + 1, marks.ends)] = True
    return inside


def _trades(marks: ConceptMarks) -> dict[str, float]:
    votes = Counter[str]()
    counts = np.bincount(marks.numbers, minlength=len(marks.meanings)).tolist()
    for concepts, count in zip(marks.meanings, counts, strict=True):
        if len(concepts) == 1 and goods().is_kind(concepts[0]):
            votes[goods()[concepts[0]].trade] += count
    return {trade: count / votes.total() for trade, count in votes.items() if count}


def _likeliest_kind(concepts: Sequence[str], trades: Mapping[str, float]) -> str | None:
    kinds = filter(goods().is_kind, concepts)
    return max(kinds, key=lambda kind: trades.get(goods()[kind].trade, 0), default=None)


def _is_usual(kind: str, trades: Mapping[str, float]) -> bool:
    concept = goods()[kind]
    least = RARE_TRADE * max(trades.values(), default=0)
    return ANYTHING in concept.wholes or trades.get(concept.trade, 0) >= least
