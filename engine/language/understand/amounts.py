"""Numbers as people write them, joined with their multiplier, currency and unit."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile

from babel import Locale
from babel.numbers import get_decimal_symbol

from engine.ingest.cells.numbers import values_of
from engine.language.understand.parts import CEILINGS, FLOORS
from engine.language.understand.terms import Amount, Sense, Term

LONGEST_NUMBER = 20
THOUSAND = 1000
# A leading zero begins a code or a phone number, and a space is inside one of the shop's phrases.
_NO_AMOUNT = re.compile(r"^0\d| ")
# "45 000" is one number, but "16 512" is more likely two.
_SPACED_GROUP = re.compile(r"(?:\d\d0|\d99)(?:[.,]\d\d?)?")
_SPACES = (" ", "\u00a0", "\u202f")
_FRACTIONS = {"1/2": 0.5, "½": 0.5, "1/4": 0.25, "¼": 0.25, "3/4": 0.75, "¾": 0.75}
_COUNTED = frozenset({"people", "children", "seats", "bedrooms", "stars"})
_AFTER_AN_AMOUNT = tuple(f"{bound}_after" for bound in (*CEILINGS, *FLOORS))
_BEFORE_AN_AMOUNT = (*CEILINGS, *FLOORS, "from", "to", "about", "and", "equals", "number")


def with_amounts(terms: Sequence[Term], locale: Locale) -> list[Term]:
    joined: list[Term] = []
    # The terms still to be read, the next one last. Each step below pops those that it joins on.
    rest = list(reversed(terms))
    while rest:
        term = _with_letter_before(rest.pop(), joined)
        readings = _readings(term, joined[-1] if joined else None, rest, locale)
        if readings and term.is_in_digits:
            term, readings = _with_fraction(*_regrouped(term, readings, rest, locale), rest)
        if readings:
            term = replace(term, amount=Amount(readings), sense=Sense(), values={}, labels=())
            term = _with_remainder(_with_currency_before(term, joined), rest)
            term = _with_words_after(term, rest)
        joined.append(term)
    return joined


def _with_letter_before(term: Term, joined: list[Term]) -> Term:
    """Joins on the "R" of "under R500". Anywhere else, one letter is a size or part of a name."""
    if len(joined) < 2 or term.gap or not re.match(r"\d[\d.,]", term.key):
        return term
    bound, letter = joined[-2:]
    if not (bound.has(*CEILINGS) and re.fullmatch("[a-z]", letter.key) and letter.gap):
        return term
    joined.pop()
    return replace(term, start=letter.start, gap=letter.gap, values={})


def _readings(
    term: Term, before: Term | None, rest: list[Term], locale: Locale
) -> tuple[float, ...]:
    following = rest[-1] if rest and not rest[-1].opens else None
    measured = following is not None and (following.is_label or _measures(following))
    if term.is_in_digits:
        # The 5 of "i5" and the 4 of "4wd" are parts of words.
        glued = before is not None and not term.gap and not before.sense.currencies
        if before is not None and glued and not (before.has(*_BEFORE_AN_AMOUNT) or before.labels):
            return ()
        glued_on = following and not following.gap and following.key not in _FRACTIONS
        if following and glued_on and not (measured or following.sense.roles):
            return ()
        readings = _numbers(term.key, locale)
        negative = term.gap[-2:] in ("-", " -", "−", " −") and (before is None or len(term.gap) > 1)
        sign = -1 if negative and not (before and before.amount) else 1
        return tuple(sign * reading for reading in readings)
    number = term.sense.number
    if term.sense.multiplier and not term.sense.unit and len(term.key) > 2 and not term.sense.roles:
        number = term.sense.multiplier
    if number is None or term.values or (before and before.amount and term.has(*_AFTER_AN_AMOUNT)):
        return ()
    # "One" is mostly an article or a pronoun.
    counts = following is not None and (_measures(following) or following.sense.topics & _COUNTED)
    return (number,) if counts or not (number == 1 and (before or following)) else ()


def _numbers(text: str, locale: Locale) -> tuple[float, ...]:
    """Lists what the digits could mean, the likelier first."""
    if len(text) > LONGEST_NUMBER or _NO_AMOUNT.search(text):
        return ()
    readings = sorted({value for value in values_of(text) if value is not None}, reverse=True)
    if len(readings) < 2 or text.endswith("000"):
        return tuple(readings[:1])
    whole, decimal = readings
    return (decimal, whole) if text[-4] == get_decimal_symbol(locale) else (whole, decimal)


def _regrouped(
    term: Term, readings: tuple[float, ...], rest: list[Term], locale: Locale
) -> tuple[Term, tuple[float, ...]]:
    if not re.fullmatch(r"[1-9]\d{0,2}", term.key):
        return term, readings
    while rest and rest[-1].gap in _SPACES and _SPACED_GROUP.fullmatch(rest[-1].key):
        group = rest.pop()
        term = replace(term, key=f"{term.key}'{group.key}", end=group.end)
        readings = _numbers(term.key, locale)
    return term, readings


def _with_fraction(
    term: Term, readings: tuple[float, ...], rest: list[Term]
) -> tuple[Term, tuple[float, ...]]:
    """Adds the half of "10 1/2" or "10½"."""
    for length in (1, 2):
        parts = rest[: -length - 1 : -1]
        fraction = _FRACTIONS.get("".join(part.gap + part.key for part in parts).strip())
        if fraction and readings and not parts[0].opens:
            del rest[-len(parts) :]
            number = readings[0] + fraction
            return replace(term, key=f"{number:g}", end=parts[-1].end), (number,)
    return term, readings


def _with_currency_before(term: Term, joined: list[Term]) -> Term:
    if not (term.amount and joined) or term.opens:
        return term
    before = joined[-1]
    if not before.sense.currencies or before.sense.roles or before.labels:
        return term
    joined.pop()
    amount = replace(term.amount, currencies=before.sense.currencies)
    return replace(term, start=before.start, gap=before.gap, opens=before.opens, amount=amount)


def _with_remainder(term: Term, rest: list[Term]) -> Term:
    """Adds the hundreds after a thousand: "mil e duzentos", "two thousand five hundred"."""
    ahead = list(takewhile(lambda word: not word.opens, rest[:-5:-1]))
    whole = term.amount.readings[0] if term.amount else 0
    if ahead and ahead[0].sense.multiplier == THOUSAND:
        whole *= ahead.pop(0).sense.multiplier or 1
    elif whole != THOUSAND or term.is_in_digits:
        return term
    hundreds, *beyond = list(dropwhile(lambda word: word.has("and"), ahead)) or [term]
    number = hundreds.sense.number or 0
    words = (word for word in beyond[:1] if not word.sense.currencies)
    stands_alone = any(word.labels or word.sense.unit or word.sense.multiplier for word in words)
    if not (term.amount and THOUSAND / 10 <= number < THOUSAND) or stands_alone:
        return term
    del rest[rest.index(hundreds) :]
    return replace(term, amount=replace(term.amount, readings=(whole + number,)), end=hundreds.end)


def _with_words_after(term: Term, rest: list[Term]) -> Term:
    """Joins on a multiplier, unit or currency. A unit such as "miles" passes its label on."""
    while rest and not rest[-1].opens and (amount := term.amount):
        skipped = rest[-1].has("of") and amount.multiplier > 1 and len(rest) > 1
        word = rest[-2] if skipped else rest[-1]
        sense = word.sense
        scales = sense.multiplier and not (sense.unit and sense.unit.quantity == "time")
        if scales and sense.multiplier and amount.unit is None and amount.multiplier == 1:
            amount = replace(amount, multiplier=sense.multiplier)
            # A "4k" may be in a title, but "30k" is money even where some title has a 30.
            term = replace(term, searchable=term.searchable and len(term.key) == 1 and not word.gap)
        elif sense.unit and amount.is_bare and _measures(word, rest[:-1]):
            weeks = sense.multiplier if sense.unit.quantity == "time" else None
            amount = replace(amount, unit=sense.unit, multiplier=amount.multiplier * (weeks or 1))
            term = replace(term, labels=word.labels)
        elif sense.currencies and amount.is_bare and not _starts_an_amount(word, rest[:-1]):
            amount = replace(amount, currencies=sense.currencies)
        else:
            break
        del rest[-2 if skipped else -1 :]
        term = replace(term, amount=amount, end=word.end)
    return term


def _measures(word: Term, beyond: Sequence[Term] = ()) -> bool:
    """Tells whether a word measures. The "in" of "500 in red" must be close or end the clause."""
    if word.sense.roles and word.gap and beyond and not beyond[-1].opens:
        return beyond[-1].is_label
    return word.sense.measures


def _starts_an_amount(word: Term, beyond: Sequence[Term]) -> bool:
    """Tells whether a sign belongs to the next number, as the $ does in "seats 7 $45000"."""
    return bool(word.gap and beyond and not beyond[-1].gap and beyond[-1].is_in_digits)
