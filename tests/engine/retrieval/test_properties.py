"""The engine against the brute-force oracle, over every kind and form of preference."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from pytest import approx

from engine.retrieval import inn, rnet
from engine.retrieval.choices import choices
from engine.retrieval.explanation import Narrows, best_if, fit, why_ask
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking
from engine.retrieval.relaxation import clash, relaxations
from tests.engine.drawn import for_drawn_cases
from tests.engine.oracle import NOISE, Case


@pytest.fixture(autouse=True, scope="module")
def small_front():
    """Shrink the front and the sample, so that small shops take the paths that large ones do."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.retrieval.ranking.FRONT", 3)
        patch.setattr("engine.retrieval.shortcuts.SAMPLE", 2)
        yield


def ranked(case):
    return Ranking(case.catalog(), case.query)


@for_drawn_cases(at_least={"searched": 40, "filtered by a word": 10})
def test_scores_eligibility_and_differences(case):
    ranking, rows = ranked(case), range(len(case.owners))
    assert ranking.similarity.tolist() == approx([case.score(row) for row in rows])
    assert ranking.eligible.tolist() == case.eligible()
    assert ranking.fits.tolist() == case.fits()
    assert [ranking.differs(row) for row in rows] == [case.differs(row) for row in rows]
    assert [bool(ranking.lacks(row)) for row in rows] == ["search" in case.misses(r) for r in rows]
    for word in case.words():
        yield "filtered by a word" if word.must or word.refused else "searched"


@for_drawn_cases(at_least={"dominated": 30, "behind but not dominated": 10})
def test_dominance_is_exactly_winning_in_every_future(case):
    ranking, futures, eligible = ranked(case), case.futures(), case.eligible()
    for target in eligible:
        beaten = inn.dominates(ranking, target, ranking.eligible)
        always_behind = (futures[:, [target]] > futures + NOISE).all(axis=0)
        assert ranking.eligible[~beaten].tolist() == [r for r in eligible if not always_behind[r]]
        for row in eligible:
            if case.score(row) < case.score(target) - NOISE:
                yield "dominated" if always_behind[row] else "behind but not dominated"


def shortlists(case):
    return {size: rows for size in (1, 2, 3) if (rows := inn.shortlist(ranked(case), size))}


@for_drawn_cases(where=shortlists, at_least={"products left out, attributes open": 15})
def test_once_settled_no_further_preference_beats_the_shortlist(case):
    futures, eligible = case.futures(), case.eligible()
    for size, shortlist in shortlists(case).items():
        listed = [row for row in eligible if case.owners[row] in case.products(shortlist)]
        assert len(case.products(shortlist)) == len(shortlist) <= size
        assert (futures[:, listed].max(axis=1) >= futures[:, eligible].max(axis=1) - NOISE).all()
        if listed != eligible and case.open():
            yield "products left out, attributes open"
    assert not any(c.must and len({c.cells[r] for r in eligible}) > 1 for c in case.open())


@for_drawn_cases(variants=False, examples=400, at_least={"twins": 30, "beyond the front": 10})
def test_contenders_are_the_undominated_with_twins_as_one(case):
    def likeness(row):
        return round(case.score(row), 7), *(column.cells[row] for column in case.open())

    found = [likeness(row) for row in inn.contenders(ranked(case))]
    assert len(found) == len(set(found))
    assert set(found) == {likeness(row) for row in case.undominated()}
    if len(found) < len(case.undominated()):
        yield "twins"
    if len(found) > len(ranked(case).front):
        yield "beyond the front"


@for_drawn_cases(where=Case.eligible, at_least={"asked": 30, "not worth asking": 8})
def test_questions_are_about_just_what_the_undominated_disagree_on(case):
    ranking, undominated = ranked(case), case.undominated()
    asked = [attribute.name for attribute in inn.questions(ranking)]
    useful = [
        column.name
        for column in case.open()
        if len({column.cells[row] for row in (case.eligible() if column.must else undominated)}) > 1
    ]
    assert sorted(asked) == useful
    assert asked or inn.shortlist(ranking, 1)
    yield from ("asked" if c.name in asked else "not worth asking" for c in case.open())


@for_drawn_cases(at_least={"same": 30, "like": 20, "several groups": 5})
def test_difference_groups_partition_the_candidates(case):
    ranking, grouped = ranked(case), []
    representatives = rnet.retrieval_set(ranking, k=99)
    for row in representatives:
        links = rnet.links(ranking, row)
        same, like = np.flatnonzero(links.same), np.flatnonzero(links.like)
        for other in (*same, *like):
            equal = all(c.cells[other] == c.cells[row] for c, _ in case.answered())
            assert equal == (other in same)
            assert case.misses(other) == case.misses(row)
            assert case.score(other) <= case.score(row) + NOISE
            yield "same" if equal else "like"
        grouped += [row, *same, *like]

    best = ranking.best_variants.tolist()
    assert sorted(case.owners[row] for row in best) == sorted(case.products(case.eligible()))
    for row in best:
        variants = [other for other in case.eligible() if case.owners[other] == case.owners[row]]
        assert case.score(row) == approx(max(map(case.score, variants)))
    answers = len(case.query.preferences) + bool(case.asked())
    matching = [row for row in best if len(case.misses(row)) < answers]
    assert sorted(grouped) == sorted(matching or best)
    assert len({case.misses(row) for row in representatives}) == len(representatives)
    assert (np.diff([case.score(row) for row in representatives]) <= NOISE).all()
    if len(representatives) > 1:
        yield "several groups"


@for_drawn_cases(at_least={"in the front": 30, "beyond the front": 30})
def test_the_first_of_some_rows_are_the_same_wherever_they_lie(case):
    ranking = ranked(case)
    every_other = ranking.in_order(ranking.eligible)[1::2]
    marked = np.isin(ranking.catalog.every_row, every_other)
    for most in (1, 2, 9):
        first = ranking.first(marked, most).tolist()
        assert first == every_other[:most].tolist()
        yield "in the front" if set(first) <= set(ranking.front) else "beyond the front"


@for_drawn_cases(at_least={"range": 5, "value": 30})
def test_each_choice_leads_to_as_many_fits_as_it_says(case):
    ranking = ranked(case)
    for attribute in ranking.open:
        for choice in choices(ranking.catalog, attribute, ranking.fits):
            after = case.wanting(attribute.name, choice.preference)
            assert 0 < choice.count == len(case.products(after.fits()))
            yield "range" if choice.preference.is_range else "value"


@for_drawn_cases(
    where=Case.eligible, examples=500, at_least={"narrows": 5, "confirms": 20, "settles": 10}
)
def test_the_counts_in_why_do_you_ask_are_true(case):
    ranking = ranked(case)
    for attribute in inn.questions(ranking):
        offer = choices(ranking.catalog, attribute, ranking.eligible)
        answers = [replace(choice.preference, must=attribute.must) for choice in offer]
        why = why_ask(ranking, attribute, answers)
        after = case.wanting(attribute.name, why.answer)
        assert why.answer in answers
        if isinstance(why, Narrows):
            counted = Case.fits if case.fits() else Case.eligible
            gone = case.products(counted(case)) - case.products(counted(after))
            assert why.ruled_out == len(gone)
            yield "narrows"
            continue
        top = max(map(after.score, after.eligible()))
        leader = next(
            row
            for row in case.eligible()
            if ranking.catalog.product(row) == why.leader and after.score(row) >= top - NOISE
        )
        before, later = (case.products(c.undominated(by=leader)) for c in (case, after))
        assert why.beaten == len(before - later)
        assert not why.settles or later == {why.leader.id}
        yield "settles" if why.settles else "confirms"


@for_drawn_cases(at_least={"gap": 10, "best if": 30})
def test_why_this_product_and_best_if_are_true(case):
    ranking = ranked(case)
    columns = {column.name: column for column in case.columns}
    for row in case.eligible():
        facts = fit(ranking, row)
        assert tuple(d.attribute for d in facts.differences) == case.differs(row)
        assert {*facts.matches, *case.differs(row)} == set(case.query.preferences)
        for difference in facts.differences:
            column = columns[difference.attribute]
            assert difference.cell == column.cells[row]
            if difference.gap is not None:
                limits = (*difference.wanted.any_of, difference.wanted.low, difference.wanted.high)
                assert approx(difference.cell - difference.gap) in [
                    x for x in limits if x is not None
                ]
                yield "gap"
        if condition := best_if(ranking, row):
            after = case.wanting(*condition)
            assert columns[condition[0]].satisfies(row, condition[1])
            others = [r for r in after.eligible() if case.owners[r] != case.owners[row]]
            for other in others:
                twin = all(c.cells[other] == c.cells[row] for c in case.open())
                assert after.score(other) < after.score(row) + (NOISE if twin else -NOISE)
                yield "best if"


def musts_clash(case):
    return (
        len(case.columns) > 1 and not replace(case, query=Query(case.query.preferences)).eligible()
    )


@for_drawn_cases(
    all_musts=True,
    where=musts_clash,
    examples=100,
    at_least={"several musts": 10, "several ways": 10},
)
def test_a_clash_is_minimal_and_every_way_out_has_products(case):
    case = replace(case, query=replace(case.query, excluded=()))
    catalog, preferences = case.catalog(), case.query.preferences

    def has_products(names):
        kept = replace(case.query, preferences={name: preferences[name] for name in names})
        return bool(replace(case, query=kept).eligible())

    clashing = clash(catalog, case.query)
    assert not has_products(clashing)
    assert all(map(has_products, combinations(clashing, len(clashing) - 1)))
    ways = relaxations(catalog, case.query)
    assert ways
    for way in ways:
        assert 0 < way.count == len(case.products(replace(case, query=way.query).eligible()))
        for name in way.changes:
            assert not has_products(preferences.keys() - way.changes.keys() | {name})
    if len(clashing) > 1:
        yield "several musts"
    if len(ways) > 1:
        yield "several ways"
