"""A model's inference as an event. Whatever the catalog does not bear out is dropped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag, Number
from engine.catalog.preference import Preference, Value
from engine.catalog.search_word import SearchWord
from engine.catalog.text.commonness import SMALL_WORD
from engine.catalog.text.evidence import is_related
from engine.catalog.text.lookup import MOST_SEARCH_WORDS, search_words
from engine.dialogue import events
from engine.dialogue.events import Event
from engine.dialogue.searching import is_among
from engine.language.inference.gaps import is_vague
from engine.language.inference.prompt import answer_names
from engine.language.inference.schema import MOST_ITEMS, Inference, InferredPreference
from engine.language.understand.reader import Reader
from engine.retrieval.query import MOST_PREFERENCES, Query

_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
# Without these, no word can be a must or a refusal, nor carry an address or markup.
_SIGNS = re.compile(r"[\W_]+")


def inferred_question(
    catalog: Catalog, text: str, told: events.Tell, inference: Inference
) -> Event | None:
    """Asks for the shop's answer that the model named. Whatever the rules read still follows."""
    if inference.answer is None or inference.answer not in answer_names(catalog):
        return None
    if is_vague(catalog, told) and not (told.preferences or told.qualities or told.steps):
        return events.AskAbout(inference.answer, text)
    rest = replace(told, unread=()) if inference.complete else told
    return events.AskAbout(inference.answer, text, then=rest)


def inferred_event(
    reader: Reader, language: str, query: Query, told: events.Tell, inference: Inference
) -> Event | None:
    """Adds an inference to what the rules read. Returns None if it has nothing to add."""
    catalog = reader.lexicon.catalog
    taken, room = _settled(catalog, query, told), MOST_PREFERENCES - len(query.preferences)
    most = max(min(MOST_ITEMS, room - len(taken)), 0)
    preferences = {
        wish.attribute: preference
        for wish in inference.preferences[:most]
        if wish.attribute in catalog.attributes and wish.attribute not in taken
        if (preference := _preference(catalog.attributes[wish.attribute], wish))
    }
    known = [*(word for word in query.search if word.attribute or not word.hint), *told.search]
    hints: list[SearchWord] = []
    for word in _hints(reader, language, inference.search[:MOST_ITEMS]):
        is_full = len(hints) >= min(MOST_ITEMS, MOST_SEARCH_WORDS - len(known))
        if not (is_full or is_among(word, (*known, *hints))):
            hints.append(word)
    if not (preferences or hints):
        return None
    unread = () if inference.complete else told.unread
    return replace(told, inferred=preferences, inferred_hints=tuple(hints), unread=unread)


def _settled(catalog: Catalog, query: Query, told: events.Tell) -> set[str]:
    """Names the attributes that the shopper has spoken of, now or before, and their families."""
    names = {*query.preferences, *query.skipped} - {*query.inferred}
    names |= {*told.preferences, *told.qualities, *told.steps, *told.skips}
    names |= {name for ambiguity in told.ambiguities for name in ambiguity.readings}
    pairs = [{name, a.summarises} for name, a in catalog.attributes.items() if a.summarises]
    return names.union(*(pair for pair in pairs if pair & names))


def _preference(attribute: Attribute, wish: InferredPreference) -> Preference | None:
    kind = attribute.kind
    if isinstance(kind, Number):
        preference = _range(kind, wish)
    else:
        named = (_value(attribute, str(text)) for text in wish.values[:MOST_ITEMS])
        values = tuple(dict.fromkeys(value for value in named if value is not None))
        preference = Preference(all_of=values) if attribute.wants_all else Preference(any_of=values)
    if not (preference.values and kind.accepts(preference)):
        return None
    # One that every product meets says nothing, and one that none does is likelier a slip.
    met = attribute.satisfies(preference)
    return preference if met.any() and not met.all() else None


def _value(attribute: Attribute, text: str) -> Value | None:
    is_flag = isinstance(attribute.kind, Flag)
    return _FLAGS.get(text.lower()) if is_flag else attribute.kind.value_named(text)


def _range(kind: Number, wish: InferredPreference) -> Preference:
    """Keeps the bounds that part the shop's products."""
    least, most = kind.amounts[[0, -1]] if len(kind) else (0, 0)
    low = wish.min if wish.min is not None and wish.min > least else None
    high = wish.max if wish.max is not None and wish.max < most else None
    return Preference(low=low, high=high)


def _hints(reader: Reader, language: str, phrases: Sequence[str]) -> Iterator[SearchWord]:
    """Yields the words that the vocabulary or the shop's text has, and that find something."""
    lexicon, grammar = reader.lexicon, reader.grammars[language]
    index, books = lexicon.stock.index, lexicon.books(grammar)
    for phrase in phrases:
        for word in search_words(index, books, _SIGNS.sub(" ", phrase.lower())):
            is_small = grammar.commonness(word.spellings[0]) >= SMALL_WORD
            is_in_text = len(index.places_of(word.spellings[0].split())) > 0
            is_known = word.concepts or (is_in_text and not is_small)
            if is_known and is_related(index, word) and not lexicon.stock.is_all_of(word.concepts):
                yield replace(word, hint=True)
