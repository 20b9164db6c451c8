"""The places in an array that hold each number."""

import numpy as np

from engine.catalog.arrays import Indices

NOWHERE: Indices = np.zeros(0, np.intp)
# Up to this many runs are quicker to join one by one.
FEW = 24


class Postings:
    """This finds the places that hold a number from 0 up to `count`, in rising order."""

    def __init__(self, numbers: Indices, count: int) -> None:
        # NumPy sorts 16-bit numbers in one pass.
        keys = (numbers + 1).astype(np.uint16 if count < 2**16 else np.int32)
        self._places = np.argsort(keys, kind="stable").astype(np.int32)
        self._starts = np.cumsum(np.bincount(keys, minlength=count + 1))
        self._one_each = bool((np.diff(self._starts) == 1).all())

    def of(self, number: int) -> Indices:
        return self._places[self._starts[number] : self._starts[number + 1]]

    def of_each(self, numbers: Indices) -> Indices:
        if len(numbers) <= FEW:
            return np.concatenate([NOWHERE, *map(self.of, numbers.tolist())])
        if self._one_each:
            return np.asarray(self._places.take(numbers + self._starts[0]))
        return self._places.take(ranges(self._starts.take(numbers), self._starts.take(numbers + 1)))


def ranges(starts: Indices, ends: Indices) -> Indices:
    """Joins the runs of numbers from each start up to its end."""
    sizes = ends - starts
    shifts = (ends - sizes.cumsum()).repeat(sizes)
    return np.asarray(shifts + np.arange(len(shifts)))
