import numpy as np
import pytest

from engine.retrieval.largest import FEWEST_GROUPS, largest


@pytest.mark.parametrize("size", [0, 5, FEWEST_GROUPS, FEWEST_GROUPS + 1, 1023, 5000])
@pytest.mark.parametrize("most", [None, 1, 20, 256])
def test_the_largest_are_those_that_sorting_finds(size, most):
    rising = np.arange(size, dtype=float)
    in_one_group = rising + size * (rising % FEWEST_GROUPS == 0)
    for values in (rising, -rising, in_one_group, np.random.default_rng(0).permutation(rising)):
        expected = sorted(range(size), key=lambda place: -values[place])[:most]
        assert largest(values, most).tolist() == expected
