"""Words that are only part of a label or a value: "screen", or the "i5" of "Intel Core i5"."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.language.understand.grammar import Grammar
from engine.language.understand.lexicon import Held, Lexicon

MOST_VALUES_SEARCHED = 500
SHORT_VALUE = 4
# On the Zipf scale. "Touchscreen" is rare, "windows" is not, and "south" is an everyday word.
RARE = 3.5
EVERYDAY = 5


@dataclass(frozen=True, eq=False)
class PartialMatcher:
    lexicon: Lexicon
    grammar: Grammar

    def labels(self, stem: str) -> tuple[str, ...]:
        lexicon = self.lexicon
        keys = (key for word in self._words(stem) for key in lexicon.labels_with.get(word, ()))
        return tuple(dict.fromkeys(name for key in keys for name in lexicon.labels[key]))

    def values_of_word(self, word: str, stem: str) -> list[Held]:
        keys = (key for form in self._words(stem) for key in self._keys_with(form))
        found = ((key.split(), held) for key in keys for held in self.lexicon.values[key])
        return [held for words, held in found if self._stands_for(word, words, held[0])]

    def values_of_run(self, words: Sequence[str]) -> tuple[list[Held], int]:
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
        return self.lexicon.values_of(found), length

    def _stands_for(self, word: str, words: list[str], name: str) -> bool:
        """Tells whether a word stands for a value. A commoner word needs one that matters more."""
        catalog, commonness = self.lexicon.catalog, self.grammar.commonness(word) or 0
        if name == catalog.department:
            return True
        if commonness >= EVERYDAY or word[0].isdecimal():
            return False
        telling = word in words and (commonness < RARE or word == words[0])
        return telling or (catalog.is_asked(name) and len(words) <= SHORT_VALUE)

    def _words(self, stem: str) -> Sequence[str]:
        return self.lexicon.stems(self.grammar).words.get(stem, ())

    def _keys_with(self, word: str) -> list[str]:
        keys = self.lexicon.values_with.get(word, [])
        return keys if len(keys) <= MOST_VALUES_SEARCHED else []

    def _is_small(self, word: str) -> bool:
        return word in self.grammar.exact and bool(self.grammar.exact[word].roles)
