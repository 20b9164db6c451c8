"""The values that a word names. A column takes a word only if it is its value, or stands for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.catalog.keys import folded
from engine.catalog.kinds.ordered import Ordered
from engine.catalog.preference import Value
from engine.catalog.text.commonness import BASIC, COMMON
from engine.catalog.text.evidence import HAS, IN_A_TITLE, IS
from engine.catalog.text.goods import AUDIENCE
from engine.catalog.text.spelling import SHORTEST_STEM
from engine.language.understand.grammar import Grammar
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.stock import Held
from engine.language.understand.terms import Term
from engine.retrieval.query import MOST_VALUES

MOST_VALUES_SEARCHED = 500
SHORT_VALUE = 4


@dataclass(frozen=True, eq=False)
class ValueFinder:
    lexicon: Lexicon
    grammar: Grammar

    def of_phrase(self, text: str, term: Term, keys: list[str], inflected: list[str]) -> list[Held]:
        """Finds the values that a phrase is the whole of: by its `keys`, or by what it means."""
        lexicon, things = self.lexicon, sorted(term.sense.things)
        held = lexicon.values_of(keys)
        # Of one attribute's values that differ only in accents, the one typed is meant.
        typed = [] if things else spelled(held, text, term)
        held = typed + [pair for pair in held if pair[0] not in dict(typed)]
        meant = [pair for thing in things for pair in lexicon.things.values.get(thing, ())]
        held = held or meant
        held += [pair for thing in things for pair in lexicon.things.shades.get(thing, ())]
        # A department is found by its stem even if some tag is spelled just as typed.
        loosely = (*lexicon.values_of(inflected), *meant)
        held += [pair for pair in loosely if pair[0] == lexicon.catalog.department]
        # Whoever asks for "kids" says whom it is for, even where a brand has that name.
        if AUDIENCE in term.facets:
            held = [pair for pair in held if pair[0] != lexicon.catalog.brand]
        held = _fewest(held)
        # A shop's "Chairs" may not be all its chairs.
        doubtful = [pair for pair in held if term.kinds or self._is_weak(pair[0], term)]
        # Other departments may have the word in their names: "men's", and "men's shoes".
        least = IS if lexicon.catalog.department in dict(held) else IN_A_TITLE
        kept = lexicon.stock.standing_for(doubtful, term.key, term.concepts, least)
        return [pair for pair in held if pair in kept or pair not in doubtful]

    def of_part(self, term: Term, stem: str) -> list[Held]:
        """Finds the values that a word is a part of and stands for: the "i5" of "Intel Core i5"."""
        # A kind is searched for, and a country or a colour is no part: black is no forest.
        if term.facets & {"kind", "colour"} or (term.sense.things and not term.concepts):
            return []
        keys = (key for form in self._words(stem) for key in self._keys_with(form))
        found = ((key.split(), held) for key in keys for held in self.lexicon.values[key])
        held = [held for words, held in found if self._is_telling(term.key, words, held[0])]
        return self.lexicon.stock.standing_for(held, term.key, (), least=HAS)

    def of_run(self, words: Sequence[str]) -> tuple[list[Held], int]:
        """Finds the values that have the longest run of two words or more, and its length."""
        keys = [] if words[0][0].isdecimal() else self._keys_with(words[0])
        found: list[str] = []
        length = 0
        for end in range(2, len(words) + 1):
            if not (keys := [key for key in keys if f" {' '.join(words[:end])} " in f" {key} "]):
                break
            if not self._is_small(words[end - 1]) and (
                end > 2 or not self._is_small(words[0]) or words[1].isdecimal()
            ):
                found, length = keys, end
        held = self.lexicon.values_of(found)
        return self.lexicon.stock.standing_for(held, " ".join(words[:length]), ()), length

    def labels(self, stem: str) -> tuple[str, ...]:
        """Finds the attributes whose label has a word, as "Screen size" has "screen"."""
        lexicon = self.lexicon
        keys = (key for word in self._words(stem) for key in lexicon.labels_with.get(word, ()))
        return tuple(dict.fromkeys(name for key in keys for name in lexicon.labels[key]))

    def _is_weak(self, name: str, term: Term) -> bool:
        """Tells whether a column may hold only some of the products that its value describes."""
        catalog = self.lexicon.catalog
        attribute = catalog.attributes[name]
        if attribute.topic == "brand" or name == catalog.department:
            return bool(term.concepts)
        return not (
            attribute.must or isinstance(attribute.kind, Ordered) or len(term.key) < SHORTEST_STEM
        )

    def _is_telling(self, word: str, words: list[str], name: str) -> bool:
        """Tells whether a word could stand for a value. A commoner one needs to matter more."""
        catalog, commonness = self.lexicon.catalog, self.grammar.commonness(word)
        if name == catalog.department:
            return True
        if commonness >= BASIC:
            return False
        telling = word in words and (commonness < COMMON or word == words[0])
        return telling or (catalog.is_asked(name) and len(words) <= SHORT_VALUE)

    def _words(self, stem: str) -> Sequence[str]:
        return self.lexicon.stems(self.grammar).words.get(stem, ())

    def _keys_with(self, word: str) -> list[str]:
        keys = self.lexicon.values_with.get(word, [])
        return keys if len(keys) <= MOST_VALUES_SEARCHED else []

    def _is_small(self, word: str) -> bool:
        return bool(self.grammar.sense_of(word).roles)


def spelled(held: Iterable[Held], text: str, term: Term) -> list[Held]:
    typed = folded(text[term.start : term.end])
    return [(name, value) for name, value in held if folded(str(value)) == typed]


def by_attribute(held: Iterable[Held]) -> dict[str, tuple[Value, ...]]:
    """Groups values. A word that is in more of them than a preference can hold names none."""
    return {name: own for name, own in _grouped(held).items() if len(own) <= MOST_VALUES}


def _fewest(held: Iterable[Held]) -> list[Held]:
    return [(name, value) for name, own in _grouped(held).items() for value in own[:MOST_VALUES]]


def _grouped(held: Iterable[Held]) -> dict[str, tuple[Value, ...]]:
    values: dict[str, tuple[Value, ...]] = {}
    for name, value in dict.fromkeys(held):
        values[name] = (*values.get(name, ()), value)
    return values
