"""Several nouns in one message: which are owned already, and whether a department may take one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from engine.catalog.catalog import Catalog
from engine.catalog.text.spelling import TextRules
from engine.language.understand.terms import Sense, Term

# "My" reaches over one word, as in "my old bike".
REACH = 2
# Whom goods are for, under the age at which that ends.
AUDIENCES = {2: "baby", 13: "kids", 18: "teen"}


def with_subjects(catalog: Catalog, rules: TextRules, terms: Sequence[Term]) -> list[Term]:
    """Leaves to the search the nouns of "a basket for my bike" and "a diaper backpack"."""
    terms = _with_ages(catalog, terms)
    others = [term for term in terms if not (term.sense.roles or term.amount)]
    found = list(terms)
    for at, term in enumerate(terms):
        if len(others) > 1 and _is_owned(rules, terms[max(at - REACH, 0) : at], term):
            found[at] = _searched(catalog, replace(term, hint=True))
    nouns = [at for at, term in enumerate(found) if _is_a_noun(term) and not term.hint]
    are_listed = all(
        catalog.department in found[a].values.keys() & found[b].values.keys()
        and (
            found[b].opens
            or any(term.has("or", "and", "not", "without", "but") for term in found[a:b])
        )
        for a, b in pairwise(nouns)
    )
    if are_listed:
        return found
    return [_searched(catalog, term) if at in nouns else term for at, term in enumerate(found)]


def _with_ages(catalog: Catalog, terms: Sequence[Term]) -> list[Term]:
    """Reads "5 year old" as a hint of whom it is for, where no column has the age."""
    found: list[Term] = []
    for term in terms:
        years = found[-1].amount.readings[0] if found and found[-1].amount else None
        audience = next((own for age, own in AUDIENCES.items() if years and years < age), None)
        if (
            audience
            and "age" in term.sense.topics
            and not term.labels
            and len(catalog.text.index.places_of_concepts([audience]))
        ):
            first, sense = found.pop(), Sense(things=frozenset({audience}))
            term = Term(audience, first.start, term.end, first.gap, first.opens, sense)
            term = replace(term, searchable=True, hint=True)
        found.append(term)
    return found


def _is_a_noun(term: Term) -> bool:
    return term.searchable and term.facets == {"kind"}


def _is_owned(rules: TextRules, before: Sequence[Term], term: Term) -> bool:
    is_a_being = not term.facets.isdisjoint(("kind", "pet", "life-stage"))
    reached = before[-1:] if before and before[-1].sense.roles else before
    return is_a_being and not term.opens and any(word.key in rules.possessives for word in reached)


def _searched(catalog: Catalog, term: Term) -> Term:
    values = {name: own for name, own in term.values.items() if name != catalog.department}
    return replace(term, values=values) if term.searchable else term
