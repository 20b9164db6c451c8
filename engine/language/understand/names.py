"""Terms that are a model's name, a code, or a product's place on the screen."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.text.index import TextIndex
from engine.catalog.text.tokens import words_of
from engine.language.understand.terms import Sense, Term

LONGEST_NAME = 6
MOST_NAMES = 12
SHORTEST_MODEL_NUMBER = 3


def with_names(
    catalog: Catalog, listed: Sequence[str], text: str, terms: Sequence[Term]
) -> list[Term]:
    """Joins the parts of "Mazda 3" and "CD-2001", and finds the numbers to search for."""
    index, tries = catalog.text.index, MOST_NAMES
    found: list[Term] = []
    at = 0
    while at < len(terms):
        term, length = _on_screen(listed, terms[at], found[-1] if found else None), 1
        run = [] if term.product else _run(terms[at : at + LONGEST_NAME + 1])
        if tries and any(part.is_in_digits for part in run):
            tries -= 1
            term, length = _name(index, text, run) or (_number(index, text, term, terms), 1)
        found.append(term)
        at += length
    return found


def _run(terms: Sequence[Term]) -> list[Term]:
    """Lists the leading terms that could be one name."""
    run = [terms[0]]
    for term, following in zip(terms[1:LONGEST_NAME], (*terms[2:], None), strict=False):
        glued = term.gap in ("", "-", "/", "_", ".")
        counts = following is not None and following.gap and following.labels
        plain_number = term.amount and term.amount.is_plain
        if term.opens or not (
            glued or (plain_number and not counts) or _begins_a_code(term, following)
        ):
            break
        if not glued and _stands_apart(run[-1], run[0]):
            break
        run.append(term)
    return run


def _begins_a_code(term: Term, following: Term | None) -> bool:
    return len(term.key) == 1 and following is not None and not following.gap


def _stands_apart(term: Term, first: Term) -> bool:
    """Tells whether a number after this term is its own, as in "under 200" and "size 9"."""
    is_a_department = term is first and term.values and term.kinds
    return bool(term.labels or is_a_department or (term.sense.roles and term is first))


def _name(index: TextIndex, text: str, run: Sequence[Term]) -> tuple[Term, int] | None:
    for length in range(len(run), 1, -1):
        first, last = run[0], run[length - 1]
        words = [word for part in run[:length] for word in _typed(text, part)]
        # "200-350" is a range, and "16gb" an amount.
        numbers = sum(word[0].isdecimal() for word in words)
        is_coded = len(index.rows_coded(" ".join(words))) and not first.sense.roles
        is_measure = first.amount and run[1].gap == "-" and numbers == len(words)
        is_titled = not is_measure and numbers and len(index.in_titles(words))
        if is_coded or is_titled:
            name = Term(" ".join(words), first.start, last.end, first.gap, first.opens)
            return replace(name, searchable=True), length
    return None


def _number(index: TextIndex, text: str, term: Term, terms: Sequence[Term]) -> Term:
    if not term.is_in_digits:
        return term
    words, rows = _typed(text, term), index.in_titles([term.key])
    # A short number is in many titles by chance, so another word has to be there too.
    if len(words) == 1 and len(term.key) < SHORTEST_MODEL_NUMBER:
        others = (t for t in terms[:MOST_NAMES] if t.searchable and not (t.sense.roles or t.amount))
        shared = (np.intersect1d(rows, index.in_titles(other.key.split())) for other in others)
        rows = next(filter(len, shared), rows[:0])
    found = (
        len(rows)
        or len(index.rows_coded(term.key))
        or (len(words) > 1 and len(index.places_of(words)))
    )
    return replace(term, searchable=bool(found))


def _typed(text: str, term: Term) -> list[str]:
    """Gives a term's words. An amount's key is only its number, so its unit is as typed."""
    return words_of(text[term.start : term.end]) if term.amount else term.key.split()


def _on_screen(listed: Sequence[str], term: Term, before: Term | None) -> Term:
    pointed_at = before is not None and before.has("number", "like")
    place = term.whole_number if pointed_at and term.amount else term.sense.ordinal
    if place and abs(place) <= len(listed) and not term.values:
        return replace(term, product=listed[place - (place > 0)], amount=None, sense=Sense())
    return term
