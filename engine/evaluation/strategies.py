"""A strategy picks the next question. All get the same musts, questions and stopping rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.catalog.arrays import Indices
from engine.catalog.attribute import Attribute
from engine.dialogue.asking import field_of
from engine.retrieval import inn
from engine.retrieval.choices import choices
from engine.retrieval.ranking import Ranking

OURS = "whichone"
# Similarity variance is quadratic, so beyond these sizes it is estimated from an even spread.
MOST_ANSWERS_WEIGHED = 64
MOST_ROWS_WEIGHED = 2000


@dataclass(frozen=True)
class Decision:
    """Holds what a strategy knows when it picks a question."""

    ranking: Ranking
    worth_asking: Sequence[Attribute]  # In the engine's order.
    by_buttons: bool = False  # Numbers are answered in bands.

    @property
    def field(self) -> Indices:
        """Returns the rows that the next answer has to tell apart."""
        return field_of(self.ranking) if self.by_buttons else inn.undominated(self.ranking)

    def best_by(self, merit: Callable[[Attribute], float]) -> Attribute:
        """Picks the attribute with the most merit, and of several the heaviest."""
        by_weight = (a for a in self.ranking.open if a in self.worth_asking)
        return max(by_weight, key=lambda attribute: round(merit(attribute), 9))


Strategy = Callable[[Decision], Attribute]


def strategies(rng: Generator) -> dict[str, Strategy]:
    """Makes a fresh set for one shopper, since the paper's iNN remembers its target."""
    for_targets, for_questions = rng.spawn(2)
    return {
        OURS: engines_first,
        "inn_random_target": RandomTarget(for_targets),
        "information_gain": information_gain,
        "similarity_variance": similarity_variance,
        "heaviest_first": lambda decision: decision.best_by(lambda attribute: attribute.weight),
        "random": lambda decision: decision.best_by(lambda _: for_questions.random()),
    }


def next_question(strategy: Strategy, decision: Decision) -> Attribute:
    first = decision.worth_asking[0]
    return first if first.must or len(decision.worth_asking) == 1 else strategy(decision)


def engines_first(decision: Decision) -> Attribute:
    return decision.worth_asking[0]


@dataclass
class RandomTarget:
    """Plays iNN as published: it draws one most similar target, and keeps it while it leads."""

    rng: Generator
    target: int = -1

    def __call__(self, decision: Decision) -> Attribute:
        ranking, rivals = decision.ranking, decision.ranking.eligible
        tied = ranking.most_similar(rivals)
        if self.target not in tied:
            self.target = int(self.rng.choice(tied))
        alive = dict(inn.survivors(ranking, np.array([self.target]), rivals))
        return decision.best_by(lambda attribute: -ranking.catalog.count(rivals[alive[attribute]]))


def information_gain(decision: Decision) -> Attribute:
    """Picks the answer with the most entropy, which is the gain when each product is a class."""
    field = decision.field

    def entropy(attribute: Attribute) -> float:
        answers = attribute.codes[field]
        if decision.by_buttons:
            answers = np.full(len(field), -1)
            offer = choices(decision.ranking.catalog, attribute, field)
            for number, choice in enumerate(sorted(offer, key=lambda choice: -choice.count)):
                answers[attribute.satisfies(choice.preference)[field]] = number
        shares = np.unique(answers, return_counts=True)[1] / len(field)
        return float(-(shares * np.log2(shares)).sum())

    return decision.best_by(entropy)


def similarity_variance(decision: Decision) -> Attribute:
    """Picks the attribute whose answers, weighted as in the field, spread the scores most."""
    field = _midpoints(decision.field, MOST_ROWS_WEIGHED)
    scores = decision.ranking.similarity[field]

    def expected_variance(attribute: Attribute) -> float:
        codes = attribute.codes[field]
        _, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
        if len(firsts) > MOST_ANSWERS_WEIGHED:
            firsts = _midpoints(np.argsort(codes, kind="stable"), MOST_ANSWERS_WEIGHED)
            counts = np.ones(len(firsts), np.intp)
        after = scores - attribute.weight * attribute.lead(field[firsts, None], field)
        return float(np.average(after.var(axis=1), weights=counts))

    return decision.best_by(expected_variance)


def _midpoints(rows: Indices, most: int) -> Indices:
    """Picks the middle row of each of `most` equal parts."""
    return rows if len(rows) <= most else rows[(2 * np.arange(most) + 1) * len(rows) // (2 * most)]
