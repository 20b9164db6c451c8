"""This module checks a vocabulary of goods: a language's words, and how concepts are related."""

from collections import Counter
from collections.abc import Iterator
from importlib.resources.abc import Traversable

from engine.catalog.errors import suggestion
from engine.catalog.text.goods import ANYTHING, FOLDER, MANY_LANGUAGES, entries, goods
from engine.catalog.text.phrasebook import SAID_ONLY
from engine.catalog.text.tokens import key_of

MOST_NAMED = 10
_RELATIONS = ("is", "for", "by", "not")


def goods_faults(folder: Traversable, *, complete: bool) -> Iterator[str]:
    """Describes each fault in a language's folder. One that is `complete` has every concept."""
    try:
        lines = list(entries(folder))
    except ValueError as error:
        yield f"{folder.name}/{FOLDER}: {error}."
        return
    check = _relation_faults if folder.name == MANY_LANGUAGES else _word_faults
    for trade, table, concept, listed in lines:
        for fault in check(table, concept, listed):
            yield f"{folder.name}/{FOLDER}/{trade}.toml, at {table}.{concept}: {fault}"
    uses = Counter(concept for _, _, concept, _ in lines)
    if folder.name != MANY_LANGUAGES and (twice := [c for c, count in uses.items() if count > 1]):
        yield f"{folder.name}/{FOLDER}: listed twice: {first_few(twice)}."
    if complete and (missing := [concept for concept in goods().concepts if concept not in uses]):
        yield f"{folder.name}/{FOLDER}: missing: {first_few(missing)}."


def _word_faults(facet: str, concept: str, words: list[str]) -> Iterator[str]:
    if concept not in goods().concepts:
        yield f"there is no such concept. {suggestion(concept, goods().concepts)}"
    elif goods()[concept].facet != facet:
        yield f"it belongs under [{goods()[concept].facet}]."
    if not words or words[0].startswith(SAID_ONLY):
        yield f"begin with its label, which has no {SAID_ONLY}."
    yield from (f'"{word}" has no letters.' for word in words if not key_of(word))


def _relation_faults(relation: str, concept: str, others: list[str]) -> Iterator[str]:
    known = goods().concepts
    if relation not in _RELATIONS:
        yield f"the tables are {', '.join(_RELATIONS)}."
    elif unknown := [c for c in (concept, *others) if c not in known and c != ANYTHING]:
        yield f"there is no concept {first_few(unknown)}."
    elif relation == "is" and [known[other].facet for other in others] != [known[concept].facet]:
        yield "give one parent, of the same facet."
    elif relation == "is" and concept in goods().lineage(others[0]):
        yield "it is its own ancestor."


def first_few(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {rest} more" if rest > 0 else "")
