"""Goods that have the words of a question: "shipping boxes", "a radio to talk to someone"."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.text.sources import TextRole
from engine.language.understand.cued_text import CuedText
from engine.language.understand.cues import Cue
from engine.language.understand.terms import Term


def is_about_goods(catalog: Catalog, text: CuedText, cue: Cue, clause: range) -> bool:
    """Tells whether a cue's words are better read as a part of a search."""
    others = text.others(cue, clause)
    taken = [_is_taken(catalog, text, text.terms[at]) for at in cue.places]
    # "Una persona" may be a number of seats, but not in "hablar con una persona".
    if any(taken) and taken.count(False) < 2:
        return True
    if _is_in_a_name(catalog, text, cue, others):
        return True
    [at, *more] = cue.places
    return not more and (
        _describes_goods(text, at, others, clause) or _is_in_titles(catalog, text, at, others)
    )


def is_a_request(text: CuedText, cue: Cue, clause: range) -> bool:
    """Tells whether the shopper asks for a cue's person, rather than for a thing to reach one."""
    terms = text.terms
    if cue.weak:
        # "Human" asks for one, and "per person" does not.
        rest = set(clause) - text.padding - set(cue.places)
        return all(terms[at].has("want", "hello", "and", "but") for at in rest)
    if any(map(text.is_a_kind, text.others(cue, range(clause.start, cue.places[-1])))):
        return False
    # "Real person" with a noun after it describes a doll.
    if cue.loose and any(map(text.is_a_kind, text.others(cue, clause)[:1])):
        return False
    for at in reversed(range(clause.start, cue.places[0])):
        if terms[at].has("not") and terms[at] is not terms[cue.places[0]]:
            return False
        if at in text.asking or terms[at].has("subject"):
            return True
        if not text.is_small(at):
            return False
    return True


def _is_taken(catalog: Catalog, text: CuedText, term: Term) -> bool:
    """Tells whether a word is wanted of a column, as in "2 year warranty"."""
    wanted = text.parsed.intent.preferences.keys() - {catalog.price}
    if wanted.isdisjoint((*term.labels, *term.values)) or (term.partial and not term.labels):
        return False
    # Where a column says yes or no, "is there a warranty?" asks and "with a warranty" wishes.
    wishes = any(other.has("want") or other.amount for other in text.parsed.terms)
    return not term.labels or wishes or not text.opens_with_a_question(0)


def _is_in_a_name(catalog: Catalog, text: CuedText, cue: Cue, others: list[int]) -> bool:
    """Tells whether a cue's word and the next make a name for goods, here or in any shop."""
    index, tokens = catalog.text.index, text.finder.tokens
    for at in cue.places:
        for other in {at - 1, at + 1}.intersection(others):
            if text.terms[other] is text.terms[at] and text.is_a_kind(at):
                return True
            places = index.places_of([tokens[n].text for n in sorted((at, other))])
            roles = {source.role for source, _ in index.rows_at(places)}
            if roles & {TextRole.TITLE, TextRole.CATEGORY} and not text.is_small(at):
                return True
    titled = index.in_titles([token.text for token in tokens])
    return len(tokens) > 1 and bool((index.title_lengths[titled] == len(tokens)).any())


def _describes_goods(text: CuedText, at: int, others: list[int], clause: range) -> bool:
    """Tells whether a lone word says which goods are meant: "boxes for shipping"."""

    def unbroken(places: Iterable[int]) -> Iterator[int]:
        return takewhile(others.__contains__, places)

    grammar, before = text.finder.grammar, range(at - 1, clause.start - 1, -1)
    asks = text.opens_with_a_question(clause.start)
    # Across an article, "a gift for a delivery driver" is goods and "I wait for a refund" is not.
    near = before[: 2 if at + 1 in others else 1]
    joint = next((n for n in near if text.is_a_purpose(n) or n in others), None)
    if joint is not None and text.is_a_purpose(joint) and joint - 1 in others:
        return not asks or text.is_a_kind(joint - 1)
    if before and text.finder.tokens[at - 1].text in grammar.book.rules.of:
        return at - 2 in others and text.is_a_kind(at - 2)
    sides = {"before": range(at + 1, clause.stop), "after": before}
    heads = sides.get(grammar.questions.modifier or "", range(0))
    return any(map(text.is_a_kind, unbroken(heads[: 1 if asks else 2])))


def _is_in_titles(catalog: Catalog, text: CuedText, at: int, others: list[int]) -> bool:
    index, tokens = catalog.text.index, text.finder.tokens
    if not len(rows := index.in_titles([tokens[at].text])):
        return False
    # A compound, such as "Versandkarton", is far rarer than the word that it begins with.
    if not text.finder.grammar.commonness(tokens[at].text):
        return True
    return any(len(np.intersect1d(rows, index.in_titles([tokens[n].text]))) for n in others)
