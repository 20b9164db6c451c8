"""Random shops that many properties share, since drawing one costs more than checking it."""

from functools import cache
from itertools import islice

from hypothesis import given, seed, settings

from tests.engine.oracle import cases

EXAMPLES = 200
MOST_BATCHES = 5
seeded = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)


@cache
def _drawn(variants, batch):
    found = []

    @seed(batch)
    @seeded
    @given(cases(variants=variants))
    def draw(case):
        found.append(case)

    draw()
    return found


def for_drawn_cases(*, variants=True, where=lambda case: True):
    def decorate(check):
        def test():
            drawn = (case for batch in range(MOST_BATCHES) for case in _drawn(variants, batch))
            chosen = list(islice(filter(where, drawn), EXAMPLES))
            assert len(chosen) == EXAMPLES
            for case in chosen:
                try:
                    check(case)
                except Exception as error:
                    error.add_note(f"With {case}")
                    raise

        return test

    return decorate
