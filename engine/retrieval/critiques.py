"""A critique steers from a product, as in "like this, but cheaper"."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.kinds import Category, Number, Ordinal
from engine.catalog.preference import Preference
from engine.retrieval.bands import roundest
from engine.retrieval.budget import as_judged
from engine.retrieval.filters import offered
from engine.retrieval.merits import by_importance
from engine.retrieval.query import Query, merged
from engine.retrieval.ranking import Ranking

Direction = Literal["more", "less", "other"]
Steps = Mapping[str, Direction]

MOST_IMPROVEMENTS = 3
MOST_TRADE_OFFS = 3
MOST_ATTRIBUTES_MINED = 6


@dataclass(frozen=True)
class Critique:
    steps: Steps  # One step, or a gain and then what it costs.
    count: int  # Products that would fit afterwards.


def takes(attribute: Attribute, direction: Direction) -> bool:
    kinds = Category if direction == "other" else Number | Ordinal
    return isinstance(attribute.kind, kinds)


def steered(ranking: Ranking, row: int, steps: Steps) -> Query | None:
    """Applies these steps from a product to the query, or returns None if one leads nowhere."""
    query = ranking.query
    for name, direction in steps.items():
        preference = _step(ranking, row, ranking.catalog.attributes[name], direction)
        if preference is None:
            return None
        query = query.wanting(name, preference)
    return query


def critiques(ranking: Ranking, row: int) -> list[Critique]:
    """Lists steps that lead to fits: improvements, another value of a category, and trade-offs."""
    catalog = ranking.catalog
    attributes = by_importance(catalog)
    directed = [a for a in attributes if catalog.better(a) and takes(a, "more")]
    gains: Steps = {a.name: catalog.better(a) or "more" for a in directed[:MOST_ATTRIBUTES_MINED]}
    counter = _FitCounter(ranking, row)

    improvements = counter.leading_somewhere([{name: way} for name, way in gains.items()])
    categories = [
        a.name
        for a in sorted(attributes, key=lambda a: -a.weight)
        if takes(a, "other")
        and a.name != catalog.department
        and not (a.facet or _chosen(ranking, a))
    ]
    others = counter.leading_somewhere([{n: "other"} for n in categories[:MOST_ATTRIBUTES_MINED]])
    return [
        *improvements[:MOST_IMPROVEMENTS],
        *others[:1],
        *_trade_offs(counter, improvements, gains),
    ]


def _trade_offs(
    counter: "_FitCounter", improvements: list[Critique], gains: Steps
) -> list[Critique]:
    """Pairs each gain with its commonest loss, if that comes with it more often than not."""
    worse: Steps = {name: "less" if way == "more" else "more" for name, way in gains.items()}
    bearable = {name: way for name, way in worse.items() if counter.keeps_the_answer(name, way)}
    found = []
    for gain in improvements:
        losses: list[Steps] = [
            {**gain.steps, name: way} for name, way in bearable.items() if name not in gain.steps
        ]
        commonest = max(losses, key=counter.taking, default=None)
        if commonest and counter.taking(commonest) * 2 > gain.count:
            found += counter.leading_somewhere([commonest])
    return found[:MOST_TRADE_OFFS]


class _FitCounter:
    """Counts the fits after some steps without ranking the catalog again."""

    def __init__(self, ranking: Ranking, row: int) -> None:
        self._ranking, self._row = ranking, row
        # A step replaces one answer, so only rows that miss one answer or two can come to fit.
        near = np.bitwise_count(ranking.misses) <= 2
        if ranking.found and ranking.found.allowed is not None:
            near &= ranking.catalog.own(ranking.found.allowed)
        self._rows: Indices = np.flatnonzero(near & offered(ranking.catalog, ranking.query))
        self._reached: dict[tuple[str, Direction, bool], Mask] = {}

    def leading_somewhere(self, candidates: list[Steps]) -> list[Critique]:
        counted = (Critique(steps, self._count(steps, judged=True)) for steps in candidates)
        return [critique for critique in counted if critique.count]

    def taking(self, steps: Steps) -> int:
        """Counts the fits that really take these steps: under a budget, a cheaper one fits too."""
        return self._count(steps, judged=False)

    def keeps_the_answer(self, name: str, direction: Direction) -> bool:
        """Tells whether the step stays inside the answer: "pricier" must not break a budget."""
        ranking, attribute = self._ranking, self._ranking.catalog.attributes[name]
        earlier = ranking.query.preferences.get(name)
        step = _step(ranking, self._row, attribute, direction) if earlier else None
        if earlier is None or step is None:
            return True
        return not (attribute.met_by_code(step) & ~attribute.met_by_code(earlier)).any()

    def _count(self, steps: Steps, *, judged: bool) -> int:
        ranking = self._ranking
        kept = sum(1 << n for n, name in enumerate(ranking.query.preferences) if name not in steps)
        fitting = ranking.misses[self._rows] & (kept | ranking.search_bit) == 0
        for name, direction in steps.items():
            fitting &= self._satisfying(name, direction, judged)
        return ranking.catalog.count(self._rows[fitting])

    def _satisfying(self, name: str, direction: Direction, judged: bool) -> Mask:
        if (name, direction, judged) not in self._reached:
            attribute = self._ranking.catalog.attributes[name]
            step = _step(self._ranking, self._row, attribute, direction)
            if step and judged:
                step = as_judged(self._ranking.catalog, name, step)
            met = attribute.satisfies(step)[self._rows] if step else np.zeros(len(self._rows), bool)
            self._reached[name, direction, judged] = met
        return self._reached[name, direction, judged]


def _chosen(ranking: Ranking, attribute: Attribute) -> bool:
    preference = ranking.query.preferences.get(attribute.name)
    return preference is not None and not preference.only_excludes


def _step(
    ranking: Ranking, row: int, attribute: Attribute, direction: Direction
) -> Preference | None:
    code, kind = int(attribute.codes[row]), attribute.kind
    earlier = ranking.query.preferences.get(attribute.name, Preference(must=attribute.must))
    if code == EMPTY or not takes(attribute, direction):
        return None
    if direction == "other":
        return merged(earlier, Preference(none_of=kind.own(code).values))
    following = code + (1 if direction == "more" else -1)
    if not 0 <= following < len(kind):
        return None
    [here], [bound] = kind.own(code).values, kind.own(following).values
    if isinstance(here, float) and isinstance(bound, float):
        bound = roundest(min(here, bound), max(here, bound), avoid=(here,))
    # A gain is what the shopper came for, so it filters. A loss is only put up with.
    must = earlier.must or ranking.catalog.better(attribute) in (None, direction)
    step = Preference(low=bound) if direction == "more" else Preference(high=bound)
    if direction == "less" and attribute.name == ranking.catalog.price:
        earlier = replace(earlier, low=None)
    return replace(_within(attribute, step, earlier), none_of=earlier.none_of, must=must)


def _within(attribute: Attribute, step: Preference, earlier: Preference) -> Preference:
    """Keeps a step inside an earlier range that it overlaps, so a budget outlives "pricier"."""
    kind = attribute.kind
    if not earlier.is_range or not (kind.satisfies(step) & kind.satisfies(earlier)).any():
        return step
    if not (kind.satisfies(earlier) & ~kind.satisfies(step)).any():
        return earlier
    if step.low is None:
        return replace(step, low=earlier.low)
    return replace(step, high=earlier.high)
