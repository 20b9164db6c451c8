"""Shoppers, strategies and the filter bot."""

from dataclasses import replace
from itertools import islice
from statistics import fmean, pvariance

import pytest
from numpy.random import default_rng

from engine.catalog.preference import Preference
from engine.evaluation.exact import ExactDialogues
from engine.evaluation.figures import figures
from engine.evaluation.filter_bot import filtered
from engine.evaluation.shoppers import shopper_for, shoppers
from engine.evaluation.strategies import (
    OURS,
    Decision,
    RandomTarget,
    engines_first,
    information_gain,
    similarity_variance,
    strategies,
)
from engine.evaluation.trials import Study, trial
from engine.retrieval import inn
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking
from tests.engine.drawn import for_drawn_cases
from tests.engine.oracle import NOISE
from tests.engine.shops import cars, demo, houses, shared, shop


@for_drawn_cases(examples=30, at_least={"several questions": 3})
def test_every_strategy_ends_on_what_the_oracle_calls_a_best_match(case):
    catalog = case.catalog()
    for shopper in islice(shoppers(catalog, 0), 1):
        told = replace(case, query=replace(shopper.start, preferences=shopper.preferences))
        top = max(map(told.score, told.eligible()))
        best = told.products(row for row in told.eligible() if told.score(row) > top - NOISE)
        assert shopper.best_matches() == best
        found = trial(shopper, set(Study))
        for name in strategies(default_rng(0)):
            assert [outcome.found for outcome in found.exact[name].values()] == [True] * 3
        assert figures(catalog, [found], set(Study))["shoppers"] == 1
        if len(found.exact[OURS][1].asked) > 1:
            yield "several questions"


def test_one_run_gives_what_a_run_for_each_shortlist_would():
    for shopper in (shopper_for(cars(), row) for row in (0, 30, 60, 90)):
        apart = {
            size: ExactDialogues(shopper, [size]).outcomes(engines_first)[size]
            for size in (1, 3, 5)
        }
        assert ExactDialogues(shopper).outcomes(engines_first) == apart


def test_a_stopping_rule_that_is_too_eager_is_caught(monkeypatch):
    monkeypatch.setattr(inn, "shortlist", lambda ranking, size: [ranking.leader])
    found = [
        ExactDialogues(s).outcomes(engines_first)[1].found for s in islice(shoppers(cars(), 0), 10)
    ]
    assert found.count(False) > 5


@pytest.fixture
def decision():
    ranking = Ranking(cars(), Query({"body": Preference(any_of=("Coupe",))}, skipped=("price",)))
    return Decision(ranking, ranking.open)


def after_own_answer(decision, attribute, row):
    preference = attribute.kind.own(int(attribute.codes[row]))
    return Ranking(cars(), decision.ranking.query.wanting(attribute.name, preference))


def test_the_papers_inn_asks_what_lets_its_target_dominate_most(decision):
    for seed in range(5):
        strategy = RandomTarget(default_rng(seed))
        chosen, target = strategy(decision), strategy.target
        rankings = {a: after_own_answer(decision, a, target) for a in decision.worth_asking}
        beaten = {a: inn.dominates(r, target, r.eligible).sum() for a, r in rankings.items()}
        assert cars().attributes["body"].cell(target) == "Coupe"
        assert beaten[chosen] == max(beaten.values())
        assert (strategy(decision), strategy.target) == (chosen, target)


def test_similarity_variance_follows_its_definition():
    ranking = Ranking(houses(), Query({"rec": Preference(any_of=("1",))}))
    decision = Decision(ranking, ranking.open)

    def variance(attribute, row):
        query = ranking.query.wanting(attribute.name, attribute.kind.own(attribute.codes[row]))
        return pvariance(Ranking(houses(), query).similarity[decision.field].tolist())

    expected = {a: fmean(variance(a, row) for row in decision.field) for a in ranking.open}
    assert len(set(expected.values())) > 1
    while expected:
        chosen = similarity_variance(Decision(ranking, list(expected)))
        assert expected[chosen] == max(expected.values())
        del expected[chosen]


def test_information_gain_counts_values_or_the_buttons_that_band_them():
    rows = "".join(f"p{n},{n * 7},c{n % 8}\n" for n in range(40))
    kinds = 'length.kind = "number"\ncolour.kind = "category"'
    ranking = Ranking(shop(f"id,length,colour\n{rows}", f"[attributes]\n{kinds}"), Query())
    assert information_gain(Decision(ranking, ranking.open)).name == "length"
    assert information_gain(Decision(ranking, ranking.open, by_buttons=True)).name == "colour"


def test_the_filter_bot_ends_with_nothing_where_no_house_has_it_all():
    # No other house is like 20, but 45 has a twin.
    unique, twin = (filtered(shopper_for(houses(), row), stop_at=1, shows=1) for row in (0, 1))
    assert (twin.asked, twin.found, twin.nothing) == (("beds", "style", "rec", "loc"), True, False)
    assert (unique.asked, unique.found, unique.nothing) == (twin.asked, False, True)


def test_nobody_is_simulated_whose_budget_only_their_ideal_meets():
    left_out = {shopper.start.excluded[0] for shopper in shoppers(demo(), 0)}
    [cheapest] = set(demo().products.ids) - left_out
    assert demo().attributes["price"].codes[demo().rows_of(cheapest)] == 0


def test_a_trial_depends_on_the_seed_and_not_on_the_other_studies():
    first, again, other = (next(shoppers(demo(), seed)) for seed in (3, 3, 4))
    assert trial(first, set(Study)).exact == trial(again, {Study.EXACT}).exact
    assert first.start != other.start


def test_a_casual_shopper_keeps_musts_and_takes_more_of_a_good_thing():
    shopper = shopper_for(demo(), 0)
    assert list(shopper.casual(indifference=1).preferences) == ["price"]
    preferences, cells = shopper.casual(indifference=0).preferences, demo().product(0).cells
    assert preferences["price"] == Preference(high=cells["price"], must=True)
    assert preferences["power"] == Preference(low=cells["power"])


@pytest.mark.parametrize("name", ["shopify-snow.csv", "woocommerce.csv", "yml-fashion.xml"])
def test_the_guarantee_holds_across_departments_and_variants(name):
    trials = [trial(s, set(Study)) for s in islice(shoppers(shared(name), 0), 5)]
    found = figures(shared(name), trials, set(Study))
    assert [run["found"] for run in found["exact"][OURS].values()] == [1, 1, 1]
    assert found["tapping"]["strategies"][OURS]["nothing"] == 0
