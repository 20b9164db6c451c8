"""Words that bear on their whole clause.

- "Doesn't matter" skips its labels, and "also" adds its values to earlier ones.
- A complaint or an aside voids what it speaks of: "8 GB is too little", "my brother has a Ford".
"""

from engine.language.understand.phrases import (
    PASSED,
    Phrase,
    Phrases,
    applied,
    changed,
    joined,
    nearest,
)


def within_clause(clause: Phrases) -> Phrases:
    if any(phrase.has("also") for phrase in clause) or clause[0].head.has("or"):
        clause = changed(clause, *range(len(clause)), also=True)
    return applied((_indifference, _complaint, _aside, _rate), clause)


def _indifference(clause: Phrases, at: int) -> Phrases | None:
    if clause[at].part not in PASSED or not clause[at].head.has("indifferent"):
        return None
    if labels := [n for n, phrase in enumerate(clause) if phrase.part in ("label", "flag")]:
        return joined(changed(clause, *labels, bound="any", negation=None), labels[0], at)
    # "Diesel doesn't matter" is no wish for a diesel.
    to = nearest(clause, at, 1) or nearest(clause, at, -1)
    if to is None or clause[to].part != "value" or clause[to].negation:
        return None
    return joined(clause, to, at, part="void")


def _complaint(clause: Phrases, at: int) -> Phrases | None:
    if not clause[at].head.has("complaint"):
        return None
    kept = (*PASSED, "label", "unknown")
    places = (n for n, p in enumerate(clause) if not (p.part in kept or p.negation))
    # "Not too big" is a wish, though too vague a one to read.
    return changed(clause, *([at] if clause[at].negation else places), part="void")


def _aside(clause: Phrases, at: int) -> Phrases | None:
    """Voids a clause about something else, as far as any word of wanting. A budget stands."""
    word, rest = clause[at].head, clause[at + 1 :]
    defined = word.has("define") and [phrase.part for phrase in rest] in (["value"], ["label"])
    if clause[at].part == "void" or not (defined or word.has("aside")):
        return None
    wants = [n for n, phrase in enumerate(clause) if phrase.has("want") and n != at]
    end = next((n for n in wants if n > at), len(clause))
    places = (n for n in range(at if wants else 0, end) if clause[n].part not in PASSED)
    return changed(clause, *(n for n in places if not _is_measured(clause[n])), part="void")


def _is_measured(phrase: Phrase) -> bool:
    return phrase.head.amount is not None and (bool(phrase.bound) or not phrase.head.amount.is_bare)


def _rate(clause: Phrases, at: int) -> Phrases | None:
    """Voids an amount "per person": no catalog says whether its price is."""
    to = nearest(clause, at, -1) if clause[at].head.has("rate") else None
    if to is None or not clause[to].head.amount:
        return None
    return joined(clause, to, at, part="void")
