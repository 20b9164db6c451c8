"""Numbers spelled out in several words: "twenty five", "two hundred and fifty"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from engine.language.understand.terms import Sense, Term

HUNDRED = 100


def with_number_words(terms: Sequence[Term]) -> list[Term]:
    joined: list[Term] = []
    for term, following in zip_longest(terms, terms[1:]):
        linked = len(joined) > 1 and joined[-1].has("and") and not joined[-1].opens
        # In "between twenty and five" the "and" is the range's.
        ranged = any(earlier.has("between") for earlier in joined[-3:])
        back = 2 if linked and not ranged else 1
        # Turkish "altı" after a number is "under", unless a "thousand" follows to make it "six".
        bounds = term.has("under_after") and not (following and following.sense.multiplier)
        continues = joined and not (term.opens or bounds)
        total = _total(joined[-back], term, linked=back == 2) if continues else None
        if total is None:
            joined.append(term)
        else:
            joined[-back:] = [replace(joined[-back], end=term.end, sense=Sense(number=total))]
    return joined


def _total(first: Term, second: Term, *, linked: bool) -> float | None:
    high = first.sense.number or (HUNDRED if first.sense.multiplier == HUNDRED else None)
    low = second.sense.number
    if high is None:
        return None
    if second.sense.multiplier == HUNDRED and high < HUNDRED:
        return high * HUNDRED
    if linked and low and high < 10 and low % 10 == 0 and low < HUNDRED:
        # Arabic says "five and twenty".
        return high + low
    place = HUNDRED if high % HUNDRED == 0 else 10 if high % 10 == 0 else 0
    return high + low if low and low < place else None
