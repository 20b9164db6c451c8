"""The largest few of many values are found without sorting them all."""

from engine.catalog.arrays import Indices, Scores

FEWEST_GROUPS = 512


def largest(values: Scores, most: int | None) -> Indices:
    """Returns the places of the `most` largest values, or of all of them, largest first."""
    groups = max(FEWEST_GROUPS, 4 * (most or 0))
    if not most or len(values) <= groups:
        return values.argsort()[::-1][:most]
    # Each of the `most` best groups has a value that reaches the bar, and few other values do.
    tops = values[: len(values) // groups * groups].reshape(-1, groups).max(axis=0)
    tops.partition(-most)
    places: Indices = (values >= tops[-most]).nonzero()[0]
    return places.take(values.take(places).argsort()[::-1][:most])
