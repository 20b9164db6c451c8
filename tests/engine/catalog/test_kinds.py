"""The examples in each kind's docstring."""

import numpy as np
from pytest import approx

from engine.catalog.kinds import Category, Cyclic, Number, Ordinal, Tags
from engine.catalog.preference import Preference


def any_of(*values):
    return Preference(any_of=values)


def test_groups_give_partial_credit():
    greece, austria = ("Europe", "Greece"), ("Europe", "Austria")
    kind = Category(
        ["Crete", "Corfu", "Tyrol", "Egypt"], {"Crete": greece, "Corfu": greece, "Tyrol": austria}
    )
    assert kind.similarity(any_of("Crete")).tolist() == approx([1, 2 / 3, 1 / 3, 0])


def test_rank_spreads_what_linear_squeezes():
    cells = np.array([10, 20, 1000, np.nan])
    (linear, codes), (rank, _) = Number.of(cells, "linear"), Number.of(cells, "rank")
    assert codes.tolist() == [0, 1, 2, -1]
    assert linear.positions.tolist() == approx([0, 1 / 99, 1])
    assert rank.positions.tolist() == approx([0, 0.5, 1])


def test_ordinal_counts_steps():
    assert Ordinal(["S", "M", "L"]).similarity(any_of("S")).tolist() == [1, 0.5, 0]


def test_cyclic_goes_round():
    months = Cyclic([str(month) for month in range(1, 13)])
    assert months.similarity(any_of("12"))[[0, 5]].tolist() == approx([5 / 6, 0])
    assert np.flatnonzero(months.satisfies(Preference(low="11", high="2"))).tolist() == [
        0,
        1,
        10,
        11,
    ]


def test_all_of_scores_the_share_of_tags():
    kind = Tags([("a", "b"), ("a",), ("c",)])
    assert kind.similarity(Preference(all_of=("a", "b"))).tolist() == [1, 0.5, 0]
    assert kind.similarity(any_of("b", "c")).tolist() == [1, 0, 1]
