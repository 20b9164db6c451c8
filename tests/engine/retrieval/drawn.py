"""Random shops that many properties share, since drawing one costs more than checking it."""

from functools import cache

from hypothesis import given, settings

from tests.engine.oracle import cases

EXAMPLES = 200
seeded = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)


@cache
def _drawn(variants):
    found = []

    # With some to spare, for properties that apply only to some.
    @settings(seeded, max_examples=EXAMPLES * 3 // 2 if variants else EXAMPLES)
    @given(cases(variants=variants))
    def draw(case):
        found.append(case)

    draw()
    return found


def for_drawn_cases(*, variants=True, where=lambda case: True):
    def decorate(check):
        def test():
            chosen = list(filter(where, _drawn(variants)))[:EXAMPLES]
            assert len(chosen) == EXAMPLES
            for case in chosen:
                try:
                    check(case)
                except Exception as error:
                    error.add_note(f"With {case}")
                    raise

        return test

    return decorate
