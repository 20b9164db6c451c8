import numpy as np
import pytest

from engine.catalog.attribute import Attribute
from engine.catalog.kinds import Number
from engine.catalog.preference import Preference


@pytest.mark.parametrize("distinct", [1, 127, 128, 129, 256, 32_768, 32_769])
def test_rows_are_told_apart_at_each_width_of_code(distinct):
    cells = np.append(np.arange(distinct, dtype=float), np.nan)
    attribute, top = Attribute("length", *Number.of(cells, "linear")), distinct - 1.0
    assert np.array_equal(attribute.satisfies(Preference(high=top)), cells <= top)
    assert np.array_equal(attribute.satisfies(Preference(low=top)), cells == top)
    ends = attribute.satisfies(Preference(any_of=(0.0, top)))
    assert np.array_equal(ends, np.isin(cells, (0, top)))
    assert np.array_equal(attribute.equals(distinct - 1), cells == top)
