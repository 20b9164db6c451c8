"""The owner's findings, against trying every query."""

from dataclasses import replace
from itertools import product

import numpy as np

from engine.catalog.preference import Preference
from engine.evaluation.blind_spots import blind_spots
from engine.evaluation.covering import UNCOVERED, covers, tie_order
from engine.evaluation.figures import catalog_figures
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking
from tests.engine.drawn import for_drawn_cases
from tests.engine.oracle import NOISE
from tests.engine.shops import shop


def crowded(case):
    """Keep three columns at most, so that every query can be tried and many rows cover others."""
    return replace(case, columns=case.columns[:3], query=Query(), price=None)


def rows_that_come_first(case):
    futures, order = case.futures(), tie_order(case.catalog())
    on_top = futures >= futures.max(axis=1, keepdims=True) - NOISE
    return set(order[on_top[:, order].argmax(axis=1)].tolist())


@for_drawn_cases(examples=60, at_least={"hidden": 15})
def test_a_product_is_named_exactly_when_no_preferences_put_it_first(case):
    case = crowded(case)
    spots = blind_spots(case.catalog())
    hidden = set(case.owners) - case.products(rows_that_come_first(case))
    assert sorted(case.owners[row] for row in spots.never_first) == sorted(hidden)
    futures = case.futures()
    for row, ahead in zip(spots.never_first, spots.behind, strict=True):
        assert case.owners[row] != case.owners[ahead]
        assert (futures[:, ahead] >= futures[:, row] - NOISE).all()
        yield "hidden"


@for_drawn_cases(examples=60, at_least={"idle": 4, "matters": 15})
def test_an_attribute_is_named_exactly_when_no_preference_parts_possible_leaders(case):
    case = crowded(case)
    leaders = rows_that_come_first(case)
    idle = [
        column.name
        for column in case.columns
        if all(
            np.ptp([column.similarity(row, preference) for row in leaders]) < NOISE
            for preference in column.preferences()
        )
    ]
    assert blind_spots(case.catalog()).never_matter.get(None, []) == idle
    yield from ("idle" if column.name in idle else "matters" for column in case.columns)


def test_covering_in_many_rows_with_gaps_and_tags():
    dice = np.random.default_rng(0)
    cells = [
        (dice.choice(["", "a", "b"]), dice.choice(["", "1", "2"]), *dice.permutation(list("pqrst")))
        for _ in range(150)
    ]
    cells = [(make, size, *tags[: dice.integers(5)]) for make, size, *tags in cells]
    cells = [row for row in cells if any(row)]
    rows = "".join(f'n{n},{c[0]},{c[1]},"{", ".join(c[2:])}"\n' for n, c in enumerate(cells))
    kinds = 'make.kind = "category"\nsize.kind = "number"\nhas.kind = "tags"'
    catalog = shop(f"id,make,size,has\n{rows}", f'id = "id"\n[attributes]\n{kinds}')
    facts, order = [set(row) - {""} for row in cells], tie_order(catalog).tolist()
    firsts = [next(other for other in order if own <= facts[other]) for own in facts]
    expected = [UNCOVERED if first == row else first for row, first in enumerate(firsts)]
    assert 20 < expected.count(UNCOVERED) < len(expected) - 20
    assert covers(catalog, catalog.attributes).tolist() == expected


GEAR = """id,kind,price,colour,wheels,note
t1,tent,100,green,,light
t2,tent,100,green,,heavy
t3,tent,100,,,light
t4,tent,250,blue,,light
b1,bike,100,green,2,light
b2,bike,400,red,2,light
"""
SETTINGS = """id = "id"
price = "price"
department = "kind"
[attributes]
price = { must = true }
colour = { kind = "category" }
wheels = { kind = "number" }
note = { kind = "category", ask = false }
"""


def test_departments_and_musts_bring_no_hidden_product_first():
    catalog = shop(GEAR, SETTINGS)
    answers = {
        "kind": [Preference(any_of=(kind,)) for kind in ("tent", "bike")],
        "price": [Preference(high=150), Preference(low=200, high=300), Preference(low=300)],
        "colour": [Preference(any_of=(colour,)) for colour in ("green", "blue", "red")],
    }
    forms = [[None, *own, *(replace(w, must=True) for w in own)] for own in answers.values()]
    leaders = set()
    for preferences in product(*forms):
        query = Query(
            {
                name: preference
                for name, preference in zip(answers, preferences, strict=True)
                if preference
            }
        )
        if len((ranking := Ranking(catalog, query)).eligible):
            leaders.add(ranking.catalog.id_of(ranking.leader))
    found = catalog_figures(catalog)
    named = {p["id"]: (p["behind"]["id"], p["differs_in"]) for p in found["never_first_products"]}
    assert named == {"t2": ("t1", ["note"]), "t3": ("t1", [])}
    assert leaders == set(catalog.products.ids) - set(named)
    assert found["never_matter"] == [{"attribute": "wheels", "department": "bike"}]


def test_a_need_brings_an_unasked_attribute_into_the_questions():
    catalog = shop(GEAR, SETTINGS + '[needs.base]\nwishes = { note = "heavy" }\n')
    assert [p["id"] for p in catalog_figures(catalog)["never_first_products"]] == ["t3"]
