"""The figures of McSherry's R-Net and iNN papers."""

from statistics import mean

import pytest

from engine.catalog.preference import Preference
from engine.evaluation.diversity import (
    bounded_greedy,
    qualities,
    quality,
    relative_benefit,
    set_sizes,
)
from engine.evaluation.exact import ExactDialogues
from engine.evaluation.figures import rnet_figures
from engine.evaluation.shoppers import shopper_for
from engine.evaluation.strategies import engines_first
from engine.evaluation.trials import Trial
from engine.retrieval import rnet
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking
from tests.engine.shops import houses, shared

BOUNDED_GREEDY_AS_PRINTED = {"20", "45", "39", "10", "47"}


@pytest.fixture
def table_1():
    preferences = {"beds": "4", "style": "det", "loc": "a"}
    return Ranking(houses(), Query({n: Preference(any_of=(v,)) for n, v in preferences.items()}))


def ids(ranking, rows):
    return [ranking.catalog.id_of(row) for row in rows]


def test_table_1_similarities_and_differences(table_1):
    rows = table_1.in_order(table_1.eligible)
    assert [
        (table_1.catalog.id_of(r), round(table_1.share(r), 2), table_1.differs(r)) for r in rows
    ] == [
        ("20", 1.00, ()),
        ("45", 0.67, ("loc",)),
        ("39", 0.67, ("beds",)),
        ("36", 0.67, ("loc",)),
        ("35", 0.67, ("beds",)),
        ("21", 0.67, ("loc",)),
        ("10", 0.67, ("loc",)),
        ("5", 0.67, ("loc",)),
        ("47", 0.33, ("beds", "loc")),
        ("46", 0.33, ("style", "loc")),
    ]


def test_table_1_retrieval_set(table_1):
    rows = rnet.retrieval_set(table_1)
    assert ids(table_1, rows) == ["20", "45", "39", "47", "46"]
    assert mean(map(table_1.share, rows)) == pytest.approx(0.60)


def test_table_1_similarity_and_diversity_of_each_method(table_1):
    nearest = table_1.in_order(table_1.eligible).tolist()
    greedy = [row for row in nearest if table_1.catalog.id_of(row) in BOUNDED_GREEDY_AS_PRINTED]
    sets = (nearest[:5], greedy, rnet.retrieval_set(table_1))
    standard, *others = (quality(table_1, rows) for rows in sets)
    assert [(round(q.similarity, 2), round(q.diversity, 2)) for q in (standard, *others)] == [
        (0.73, 0.47),
        (0.67, 0.53),
        (0.60, 0.63),
    ]
    # The paper's 1.23 comes from its rounded figures.
    assert [relative_benefit(q, standard) for q in others] == pytest.approx([1, 1.25])


def test_bounded_greedy_follows_the_papers_rule(table_1):
    # After 20 and 45, house 39 scores 2/3 x 1/2, and 36 only 2/3 x 1/3. The rule never reaches
    # the printed 47: after the printed four that scores 1/3 x 2/3, and 35 has 2/3 x 1/2.
    nearest = table_1.in_order(table_1.eligible).tolist()
    assert ids(table_1, bounded_greedy(table_1, nearest, k=5)) == ["20", "45", "39", "36", "35"]
    without_35 = [row for row in nearest if table_1.catalog.id_of(row) not in ("35", "36")]
    assert ids(table_1, bounded_greedy(table_1, without_35, k=4)) == ["20", "45", "39", "10"]


def everyone(name):
    catalog = shared(name)
    return [shopper_for(catalog, row) for row in range(len(catalog))]


def test_travel_retrieval_set_sizes_for_five_attributes():
    sizes = [size for s in everyone("travel-matching.toml") for size in set_sizes(s, length=5)]
    assert (min(sizes), round(mean(sizes), 2), max(sizes)) == (7, 19.08, 25)


def test_travel_relative_benefits():
    trials = [Trial(qualities=qualities(s)) for s in everyone("travel-matching.toml")]
    by_k = [sets["methods"] for sets in rnet_figures(trials)["trade_off"].values()]
    ours, greedy, chance = (
        [methods[name]["relative_benefit"] for methods in by_k]
        for name in ("rnet", "bounded_greedy", "random")
    )
    assert ours == pytest.approx([9.47, 5.42, 3.10, 2.35, 2.07, 1.97], abs=0.005)
    assert ours[0] > greedy[0]
    assert all(own < other for own, other in zip(ours[2:], greedy[2:], strict=True))
    assert chance == pytest.approx([1] * 6, abs=0.15)


def test_travel_needs_few_questions_and_never_loses_the_best_match():
    most_questions = {1: 5.7, 3: 4.7}
    dialogues = (ExactDialogues(s, list(most_questions)) for s in everyone("travel.toml"))
    runs = [one.outcomes(engines_first) for one in dialogues]
    for size, most in most_questions.items():
        assert all(run[size].found for run in runs)
        assert mean(len(run[size].asked) for run in runs) <= most
