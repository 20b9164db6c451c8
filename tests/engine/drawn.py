"""Many properties share these random shops, since drawing one costs more than checking it."""

from collections import Counter
from functools import cache
from itertools import islice

from hypothesis import given, seed, settings

from tests.engine.cases import cases

EXAMPLES = 200
MOST_BATCHES = 5
seeded = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)


@cache
def _drawn(batch, **options):
    found = []

    @seed(batch)
    @seeded
    @given(cases(**options))
    def draw(case):
        found.append(case)

    draw()
    return found


def for_drawn_cases(*, examples=EXAMPLES, where=lambda case: True, at_least=None, **options):
    """Run a check on drawn cases, and fail if too few of them gave it anything to check.

    A check yields a label from each branch that might never run. `at_least` says how many cases
    must reach each label.
    """

    def decorate(check):
        def test():
            drawn = (case for batch in range(MOST_BATCHES) for case in _drawn(batch, **options))
            chosen, reached = list(islice(filter(where, drawn), examples)), Counter()
            assert len(chosen) == examples
            for case in chosen:
                try:
                    reached.update(set(check(case) or ()))
                except Exception as error:
                    error.add_note(f"With {case}")
                    raise
            assert reached >= Counter(at_least), f"Too few cases reached a branch: {reached}"

        return test

    return decorate
