"""Cues are the phrases of answers.toml, which show what a message is asking."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from rapidfuzz.distance import OSA

from engine.catalog.text.phrasebook import LONGEST_ENDING
from engine.catalog.text.tokens import Token, key_of, tokens_of
from engine.language.understand.grammar import Grammar

WEAK, LOOSE, AND, OR, ANY_ENDING = "~", "?", "+", "/", "*"
# Stands for any number of at least as many digits, such as an order's.
LONG_NUMBER = "00000"
LONGEST_BEGINNING = 20
SHORTEST_MENDED = 5

# Each word of a run is a set of alternatives.
Run = tuple[frozenset[str], ...]


@dataclass(frozen=True)
class Cue:
    """A cue was found at these `places` among a message's tokens."""

    places: tuple[int, ...]
    weak: bool = False
    loose: bool = False


@dataclass(frozen=True)
class CueFinder:
    """Finds cues among a message's tokens, as one language would read them."""

    text: str
    grammar: Grammar
    mends_slips: bool = False

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens_of(self.text)

    def cues(self, phrases: Iterable[str], within: range | None = None) -> list[Cue]:
        """Finds the phrases, those of most words first."""
        places = range(len(self.tokens)) if within is None else within
        found: list[Cue] = []
        by_key = _by_key(tuple(phrases))
        likely = {pair for key in by_key.keys() & self._every_key for pair in by_key[key]}
        for _, phrase in sorted(likely):
            if not any(map(self._every_key.isdisjoint, _words(phrase))):
                marks = (phrase[0] == WEAK, phrase[0] == LOOSE)
                found += (Cue(own, *marks) for own in self._places(_runs(phrase), places))
        return sorted(found, key=lambda cue: (cue.weak, -len(cue.places), cue.places))

    def _places(self, runs: Sequence[Run], within: range) -> Iterator[tuple[int, ...]]:
        first, *others = ([*self._matches(run, within)] for run in runs)
        for places in first:
            free = [next((p for p in own if {*p}.isdisjoint(places)), ()) for own in others]
            if all(free):
                yield tuple(sorted({*places, *(at for own in free for at in own)}))

    def _matches(self, run: Run, within: range) -> Iterator[range]:
        for start in range(within.start, within.stop - len(run) + 1):
            if not any(word.isdisjoint(self._keys[at]) for at, word in enumerate(run, start)):
                yield range(start, start + len(run))

    @cached_property
    def _keys(self) -> list[set[str]]:
        return [self._keys_of(token.text) for token in self.tokens]

    @cached_property
    def _every_key(self) -> set[str]:
        return set().union(*self._keys)

    def _keys_of(self, word: str) -> set[str]:
        """Lists all that a cue may have in this word's place."""
        forms = {word, *(word.removeprefix(prefix) for prefix in self.grammar.prefixes)}
        keys = forms | {f[:n] + ANY_ENDING for f in forms for n in range(2, LONGEST_BEGINNING)}
        if word.isdecimal() and len(word) >= len(LONG_NUMBER):
            keys.add(LONG_NUMBER)
        may_be_a_slip = self.mends_slips and len(word) >= SHORTEST_MENDED and word.isalpha()
        if may_be_a_slip and not self.grammar.commonness(word):
            near = _long_keys(self.grammar, word[0])
            keys.update(key for key in near if _is_a_slip_for(word, key))
        return keys


@lru_cache(8192)
def _runs(phrase: str) -> tuple[Run, ...]:
    def key(word: str) -> str:
        return key_of(word) + ANY_ENDING * word.endswith(ANY_ENDING)

    parts = (part.split() for part in phrase.lstrip(WEAK + LOOSE).split(AND))
    return tuple(tuple(frozenset(map(key, word.split(OR))) for word in part) for part in parts)


@lru_cache(8192)
def _words(phrase: str) -> Run:
    return tuple(word for run in _runs(phrase) for word in run)


@lru_cache(1024)
def _by_key(phrases: tuple[str, ...]) -> dict[str, list[tuple[int, str]]]:
    """Numbers the phrases, and lists each under the keys of its last word, if it has any."""
    found: dict[str, list[tuple[int, str]]] = {}
    for number, phrase in enumerate(phrases):
        for key in chain(*_words(phrase)[-1:]):
            found.setdefault(key, []).append((number, phrase))
    return found


@lru_cache(512)
def _long_keys(grammar: Grammar, initial: str) -> list[str]:
    phrases = chain(grammar.questions.person, *grammar.questions.shop.values())
    keys = {key for phrase in phrases for word in _words(phrase) for key in word}
    # A short beginning is one slip from too many words.
    long = (key for key in keys if len(key) - 2 * (ANY_ENDING in key) > SHORTEST_MENDED)
    return [key for key in long if key[0] == initial]


def _is_a_slip_for(word: str, key: str) -> bool:
    whole = key.rstrip(ANY_ENDING)
    typed = [word] if whole == key else [word[: len(whole) + more] for more in (-1, 0, 1)]
    is_near = len(word) - len(whole) <= LONGEST_ENDING
    return is_near and any(OSA.distance(own, whole, score_cutoff=1) < 2 for own in typed)
