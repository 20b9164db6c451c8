"""The part that each term plays, judged by its own senses and its neighbours'."""

from collections.abc import Sequence
from itertools import takewhile

from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag
from engine.language.understand.phrases import Joint, Phrase, PhrasePart
from engine.language.understand.terms import Term

BOUNDS = ("at_most", "at_least", "under", "less", "over", "more", "about", "exactly", "from")
CEILINGS = ("at_most", "under")
FLOORS = ("at_least", "over")
BOUNDS_AFTER = {f"{b}_after": b for b in ("at_most", "at_least", "under", "over", "about")}
# With a label and no number, these say something by themselves: "more power", "any colour".
OF_A_LABEL = ("more", "less", "any", "other")
NEGATIONS = ("not", "without", "unneeded", "remove")
JOINTS: tuple[Joint, ...] = ("or", "and", "instead")
# The roles whose words may be passed over, when they bear on nothing. No other word is filler.
SMALL = (
    "filler", "of", "to", "but", "yes", "no", "subject", "indifferent", "number", "like", "also",
    "define", "between", "between_after", "must", "any", "other", "about", "about_after", "from",
    "exactly", "equals", "hello", "thanks", *JOINTS,
)  # fmt: skip
_BOUND_OF_ROLE = {"ceiling": "at_most", **{b: b for b in BOUNDS + OF_A_LABEL}, "equals": "exactly"}
DIMENSIONS = frozenset({"width", "height", "depth", "length"})


def word_at(catalog: Catalog, terms: Sequence[Term], at: int, asked: str | None) -> Phrase:
    """Makes a phrase of one term."""
    term, part = terms[at], _part(catalog, terms, at, asked)
    bound = _bound(term) if part in ("bound", "label") else None
    return Phrase(part, term, (term,), bound=bound)


def plain_part(term: Term) -> PhrasePart:
    """Returns the part of a term that has no other."""
    return "small" if term.has(*SMALL) else "word" if term.searchable else "unknown"


def _part(catalog: Catalog, terms: Sequence[Term], at: int, asked: str | None) -> PhrasePart:
    term = terms[at]
    ahead = list(takewhile(lambda other: not other.opens, terms[at + 1 :]))
    if term.amount:
        return "amount"
    if term.need or term.product:
        return "name"
    if term.values and _is_value(terms, at, ahead[0] if ahead else None, asked):
        return "value"
    # Spanish "menos" is "less" before a measure, and "except" before a value.
    named = (other for other in ahead if other.amount or other.values or other.is_label)
    measure_comes = term.has("less") and next((not other.values for other in named), True)
    if term.has(*NEGATIONS, "not_after") and not measure_comes:
        return "not"
    bound = _bound(term)
    # German "nach" is "after" before a year, and "to" before a place.
    bounds_next = bool(ahead) and bool(ahead[0].amount or ahead[0].is_month)
    if bound and (bounds_next or bound in OF_A_LABEL or not term.has("filler")):
        return "label" if term.is_label else "bound"
    if term.is_label and not term.has("filler", *BOUNDS_AFTER):
        is_flag = [isinstance(catalog.attributes[name].kind, Flag) for name in term.labels]
        return "flag" if is_flag and all(is_flag) else "label"
    if term.sense.qualities:
        return "quality"
    if term.has(*JOINTS):
        return "joint"
    if term.has(*BOUNDS_AFTER):
        return "after"
    return "must" if term.has("must") else plain_part(term)


def _bound(term: Term) -> str | None:
    return next((bound for role, bound in _BOUND_OF_ROLE.items() if term.has(role)), None)


def _is_value(terms: Sequence[Term], at: int, following: Term | None, asked: str | None) -> bool:
    """Tells whether a term means its value. One that often means otherwise needs a hint."""
    term = terms[at]
    earlier = next((other for other in reversed(terms[:at]) if not other.sense.roles), None)
    if term.sense.roles and following and following.values.keys() & term.values.keys():
        return False
    labels = (None if term.opens else earlier, following)
    hints = [name for other in labels if other for name in other.labels]
    if following is None:
        listing = earlier and (term.opens or terms[at - 1].has("or"))
        hints += earlier.values if earlier and listing else ()
        hints += [asked] if asked and earlier is None else []
    if any(name in term.values for name in hints):
        return True
    # A long dress need not have long sleeves.
    measures = term.sense.topics & DIMENSIONS and term.labels
    if term.sense.roles or (measures and term.values.keys().isdisjoint(term.labels)):
        return False
    # The "L" of "L shaped" and the "small" of "a small gift" are no sizes.
    if len(term.key) == 1:
        before = terms[at - 1] if at and not term.opens else None
        return not (_is_strange(before) or (following and following.is_unknown))
    return not (term.ordinary and term.sense.things and _is_strange(following))


def _is_strange(term: Term | None) -> bool:
    return term is not None and term.is_unknown and not term.searchable
