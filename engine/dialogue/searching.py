"""Search words over a conversation: which earlier answers stay when new words come."""

import re
from collections.abc import Iterable
from dataclasses import replace

from engine.catalog.arrays import Mask
from engine.catalog.catalog import Catalog
from engine.catalog.search_word import SearchWord
from engine.catalog.text.evidence import IS, evidence, facets_of, having
from engine.catalog.text.goods import KIND
from engine.catalog.text.lookup import MOST_SEARCH_WORDS
from engine.dialogue import events
from engine.retrieval import search
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking

MOST_UNREAD = 5
LONGEST_UNREAD = 60
# A session keeps no phone number or address that was typed in passing.
_PERSONAL = re.compile(r"@|(?:\d\D{0,2}){7}")


def in_context(catalog: Catalog, query: Query, event: events.Tell) -> events.Tell:
    """Reads a new noun as a detail of the kind in hand, if that is how the shop mostly uses it."""
    earlier = next((word for word in _asked(query.search) if word.kind), None)

    def settled(word: SearchWord) -> SearchWord:
        if not (earlier and word.kind and not word.hint) or is_among(word, [earlier]):
            return word
        index, detail = catalog.text.index, replace(word, kind=False)
        beside = (
            having(index, earlier) & (evidence(index, detail) >= IS) & ~having(index, word)
        ).sum()
        return detail if beside and beside >= having(index, word).sum() else word

    return replace(event, search=tuple(map(settled, event.search)))


def making_way(catalog: Catalog, query: Query, event: events.Tell) -> Query:
    """Drops the earlier answers that a message's words replace, or that nothing has beside them."""
    text, new = catalog.text, _asked(event.search)
    department = event.preferences.get(catalog.department or "")
    wanted = [having(text.index, word) for word in new]
    if department and department.any_of and (query.search or event.search):
        wanted.append(catalog.attributes[catalog.department or ""].satisfies(department))
    if any(not word.attribute for word in event.search) and not event.also:
        # Hints belong to the sentence that they came in.
        query = replace(query, search=tuple(w for w in query.search if w.attribute or not w.hint))
    if not wanted or event.also:
        return query
    left = _narrowed(wanted)
    facets = {facet for word in new for facet in facets_of(word)}
    has_subject = KIND in facets or department is not None
    had_subject = _has_subject(catalog, query)
    # Only a change of subject drops an answer merely because nothing has it beside the new words.
    changed = False
    for word in sorted(_asked(query.search), key=lambda word: not word.kind):
        both = left & having(text.index, word)
        stays = word.kind and not has_subject
        if (both.any() or stays) and facets.isdisjoint(facets_of(word)):
            left = both if both.any() else left
        else:
            changed |= word.kind
            query = replace(query, search=tuple(other for other in query.search if other != word))
    for name in sorted(query.preferences, key=lambda name: not is_subject(catalog, name)):
        attribute, earlier = catalog.attributes[name], query.preferences[name]
        both = left & attribute.satisfies(earlier)
        of_subject = is_subject(catalog, name)
        replaced = attribute.facet in facets and not of_subject
        changed |= of_subject and (name in event.preferences or not both.any()) and has_subject
        if replaced or (changed and had_subject and not both.any()):
            query = query.without(name)
        elif both.any():
            left = both
    return query


def with_search(catalog: Catalog, query: Query, event: events.Tell) -> Query:
    """Adds a message's search words. With "also", one joins an earlier word of its sort."""
    words = [old for old in query.search if not is_among(old, (*event.search, *event.withdrawn))]
    for word in event.search:
        alike = (
            old
            for old in words
            if event.also and old in query.search and facets_of(old) & facets_of(word)
        )
        if old := next(alike, None):
            words.remove(old)
            word = _either(old, word)
        words.append(word)
    return replace(query, search=tuple(words[-MOST_SEARCH_WORDS:]))


def with_unread(catalog: Catalog, query: Query, event: events.Tell) -> Query:
    """Keeps unread words in view until the shopper drops them, or has new ones or new goods."""
    words = (*event.lacking, *event.unread)
    kept = [text[:LONGEST_UNREAD] for text in words if not _PERSONAL.search(text)][:MOST_UNREAD]
    moved_on = (
        kept or _asked(event.search) or any(w.attribute == catalog.department for w in event.search)
    )
    return replace(query, unread=tuple(kept)) if moved_on else query


def dropping(query: Query, key: str) -> Query:
    """Drops the search word with this key or, with none, the unread words."""
    if not key:
        return replace(query, unread=())
    return replace(query, search=tuple(word for word in query.search if word.key != key))


def insisting(catalog: Catalog, query: Query) -> Query:
    """Makes musts of search words that are all a shopper has said of what they want."""
    if not (asked := _asked(query.search)) or _has_subject(catalog, query):
        return query
    fitting = search.found(catalog, query.search).fitting
    if fitting is None or not fitting.any():
        return query
    return replace(
        query, search=tuple(replace(w, must=True) if w in asked else w for w in query.search)
    )


def is_ruled_out(ranking: Ranking) -> bool:
    """Tells whether the shop has what was searched for, but the musts leave none of it."""
    if not ranking.search_bit or len(ranking.fits):
        return False
    return not len(Ranking(ranking.whole, insisting(ranking.whole, ranking.query)).eligible)


def _asked(words: Iterable[SearchWord]) -> list[SearchWord]:
    return [word for word in words if not (word.refused or word.hint)]


def _has_subject(catalog: Catalog, query: Query) -> bool:
    by_answer = (is_subject(catalog, name) for name in query.preferences)
    return any(word.kind for word in query.search) or any(by_answer)


def is_subject(catalog: Catalog, name: str) -> bool:
    """Tells whether an attribute says what the goods are, and not what they are like."""
    return name == catalog.department or catalog.attributes[name].facet == KIND


def is_among(word: SearchWord, others: Iterable[SearchWord]) -> bool:
    """Tells whether a word shares a spelling or a concept with any of the others."""
    names = {*word.spellings, *word.concepts}
    return any(not names.isdisjoint((*other.spellings, *other.concepts)) for other in others)


def _narrowed(masks: list[Mask]) -> Mask:
    """Marks the rows that are in as many of these as can be had together, the first ones first."""
    left = masks[0]
    for mask in masks[1:]:
        left = left & mask if (left & mask).any() else left
    return left


def _either(old: SearchWord, new: SearchWord) -> SearchWord:
    spellings, concepts = (*old.spellings, *new.spellings), (*old.concepts, *new.concepts)
    text = f"{old.text} / {new.text}"[-LONGEST_UNREAD:]
    return replace(
        new,
        text=text,
        spellings=spellings[-MOST_SEARCH_WORDS:],
        concepts=concepts[-MOST_SEARCH_WORDS:],
    )
