from itertools import pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.retrieval.bands import cuts


def test_cuts_are_round():
    assert cuts(np.linspace(137, 991, 200), 4) == [400, 500, 800]
    assert cuts(np.array([1339.69, 1898.94]), 2) == [1500]
    assert cuts(np.array([0.12, 0.19, 0.31, 0.38]), 2) == [0.2]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.decimals(-1e9, 1e9, places=2), min_size=2, unique=True), st.integers(2, 5))
def test_every_band_holds_some_amount_and_none_holds_all(amounts, parts):
    amounts = np.array(amounts, float)
    found = cuts(amounts, parts)
    assert 1 <= len(found) < parts
    for low, high in pairwise([-np.inf, *found, np.inf]):
        assert 0 < ((amounts >= low) & (amounts <= high)).sum() < len(amounts)
