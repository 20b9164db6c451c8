"""Days of a month. No catalog has them, and they must not pass for a duration or a party."""

from collections.abc import Iterable, Sequence

from engine.language.understand.terms import Term

LAST_DAY = 31


def without_days(terms: Sequence[Term]) -> list[Term]:
    """Turns each run of days beside a month, as in "10 to 20 July", into one unknown word."""
    found = list(terms)
    for month in (term for term in terms if term.is_month):
        at = found.index(month)
        after = found[at + 1 :]
        days = _days(after) if after and not after[0].opens else 0
        beyond = after[days : days + 1]
        if days and not any(term.is_label or term.sense.measures for term in beyond):
            found[at + 1 : at + 1 + days] = [_unknown(after[:days])]
        elif at and "," not in month.gap and (days := _days(reversed(found[:at]))):
            found[at - days : at] = [_unknown(found[at - days : at])]
    return found


def _days(terms: Iterable[Term]) -> int:
    """Counts the leading terms, up to the last day, that are days and the words between them."""
    count = 0
    for place, term in enumerate(terms, 1):
        if term.is_month:
            break
        is_day = term.key.isdecimal() and len(term.key) <= 2 and 0 < int(term.key) <= LAST_DAY
        is_suffix = not term.gap and len(term.key) == 2
        if is_day or (term.sense.ordinal and term.is_in_digits):
            count = place
        elif not (term.has("of") or (count and term.has("to")) or is_suffix):
            break
    return count


def _unknown(terms: Sequence[Term]) -> Term:
    return Term("day", terms[0].start, terms[-1].end, terms[0].gap, terms[0].opens)
