"""The figures of McSherry's R-Net and iNN papers."""

from statistics import mean

import pytest

from engine.catalog.preference import Preference
from engine.retrieval import inn, rnet
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking
from tests.engine.shops import houses, shared


@pytest.fixture
def table_1():
    wishes = {"beds": "4", "style": "det", "loc": "a"}
    return Ranking(houses(), Query({n: Preference(any_of=(v,)) for n, v in wishes.items()}))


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


def leaving_out(catalog, row):
    return Query(excluded=(catalog.id_of(row),))


def own_value(catalog, name, row):
    attribute = catalog.attributes[name]
    return attribute.kind.own(attribute.codes[row])


def whole_query(catalog, row):
    wishes = {n: own_value(catalog, n, row) for n, a in catalog.attributes.items() if a.asked}
    return Query(wishes, excluded=leaving_out(catalog, row).excluded)


def test_travel_retrieval_set_sizes_for_five_attributes():
    catalog = shared("travel-matching.toml")
    rankings = (Ranking(catalog, whole_query(catalog, row)) for row in range(len(catalog)))
    sizes = [len(rnet.retrieval_set(ranking, k=32)) for ranking in rankings]
    assert (min(sizes), round(mean(sizes), 2), max(sizes)) == (7, 19.08, 25)


@pytest.mark.parametrize(("size", "most_questions"), [(1, 5.7), (3, 4.7)])
def test_travel_needs_few_questions_and_never_loses_the_best_match(size, most_questions):
    catalog, lengths = shared("travel.toml"), []
    for row in range(len(catalog)):
        ranking = Ranking(catalog, leaving_out(catalog, row))
        while (shortlist := inn.shortlist(ranking, size)) is None:
            name = next(inn.questions(ranking)).name
            ranking = Ranking(catalog, ranking.query.wanting(name, own_value(catalog, name, row)))
        lengths.append(len(ranking.query.preferences))
        told_everything = Ranking(catalog, whole_query(catalog, row))
        assert set(shortlist) & set(told_everything.most_similar(told_everything.eligible))
    print(f"shortlist {size}: {mean(lengths):.2f} questions")
    assert mean(lengths) <= most_questions
