"""This module repeats the papers' experiment: exact answers, until the choice is proved."""

from collections.abc import Sequence
from functools import cache

from engine.catalog.attribute import Attribute
from engine.evaluation.outcome import Outcome
from engine.evaluation.shoppers import Shopper
from engine.evaluation.strategies import Decision, Strategy, next_question
from engine.retrieval import inn
from engine.retrieval.ranking import Ranking

SHORTLISTS = (1, 3, 5)


class ExactDialogues:
    """Runs one shopper's dialogues, caching queries since strategies often reach the same one."""

    def __init__(self, shopper: Shopper, sizes: Sequence[int] = SHORTLISTS) -> None:
        self._shopper, self._sizes = shopper, sizes
        self._best = shopper.best_matches()
        self._shortlist = cache(self._find_shortlist)
        self._worth_asking = cache(self._find_questions)

    def outcomes(self, strategy: Strategy) -> dict[int, Outcome]:
        """Runs one dialogue for all sizes of shortlist, since a size only decides when to stop."""
        asked: list[str] = []
        outcomes: dict[int, Outcome] = {}
        while True:
            state = frozenset(asked)
            if (shown := self._shortlist(state)) is not None:
                found = not self._best.isdisjoint(shown)
                outcome = Outcome(tuple(asked), len(asked), found, found, not shown, proven=True)
                outcomes = {size: outcome for size in self._sizes if len(shown) <= size} | outcomes
            if len(outcomes) == len(self._sizes):
                return dict(sorted(outcomes.items()))
            decision = Decision(self._ranking(state), self._worth_asking(state))
            asked.append(next_question(strategy, decision).name)

    def _ranking(self, asked: frozenset[str]) -> Ranking:
        query, wanted = self._shopper.start, self._shopper.preferences
        for name in sorted(asked):
            query = query.wanting(name, wanted[name]) if name in wanted else query.skipping(name)
        return Ranking(self._shopper.catalog, query)

    def _find_shortlist(self, asked: frozenset[str]) -> list[str] | None:
        ranking = self._ranking(asked)
        rows = inn.shortlist(ranking, max(self._sizes))
        return None if rows is None else [ranking.catalog.id_of(row) for row in rows]

    def _find_questions(self, asked: frozenset[str]) -> list[Attribute]:
        ranking = self._ranking(asked)
        return inn.open_musts(ranking)[:1] or list(inn.questions(ranking))
