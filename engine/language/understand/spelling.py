"""Words put right before they are looked up: brands in another script, affixes, small typos."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.catalog.text.compounds import compound_parts
from engine.catalog.text.spelling import SHORTEST_STEM
from engine.catalog.text.tokens import Token
from engine.language.understand.grammar import Grammar
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.parts import NEGATIONS

SHORTEST_WITH_A_TYPO = 5
SHORTEST_WITH_TWO_TYPOS = 9
MOST_CORRECTIONS = 8


@dataclass(frozen=True, eq=False)
class Speller:
    lexicon: Lexicon
    grammar: Grammar
    # Shoppers mix in words of the shop's language, and those are no typos either.
    shops_grammar: Grammar

    def put_right(self, tokens: Iterable[Token]) -> Iterator[Token]:
        tries, bases = MOST_CORRECTIONS, self.grammar.words.spelling.bases
        for token in tokens:
            if token.is_number or self._is_listed(token.text):
                yield self._in_latin(token)
            elif parts := self._without_prefix(token):
                yield from map(self._in_latin, parts)
            elif self._is_known(token.text):
                yield self._in_latin(token)
            elif base := next(filter(self._names_something, bases(token.text)), None):
                yield replace(token, text=base)
            elif len(words := compound_parts(self.grammar.book, token.text)) > 1:
                yield from _split(token, words)
            elif tries and self._may_be_a_typo(token.text):
                tries -= 1
                yield from _split(token, self._corrected(token.text))
            else:
                yield token

    def _is_listed(self, word: str) -> bool:
        grammar = self.grammar
        in_lists = word in grammar.vocabulary or word in grammar.book.listed
        return in_lists or self._is_the_shops(word)

    def _is_the_shops(self, word: str) -> bool:
        return word in self.lexicon.vocabulary or word in self.lexicon.stock.index.words

    def _is_known(self, word: str) -> bool:
        stem = self.grammar.stem(word)
        stems = self.lexicon.stems(self.grammar)
        if self._is_listed(word) or stem in self.grammar.stemmed or stem in stems.words:
            return True
        books = self.lexicon.books(self.grammar)
        if word in self.grammar.book.vocabulary or self.grammar.book.is_of_a_need(word):
            return True
        return self.lexicon.stock.index.has(word) or any(book.of_word(word) for book in books)

    def _names_something(self, word: str) -> bool:
        return len(word) > SHORTEST_STEM and bool(self.grammar.sense_of(word).things)

    def _in_latin(self, token: Token) -> Token:
        """Turns Тойота into Toyota, if that is how the shop writes it."""
        if token.text.isascii():
            return token
        grammar = self.grammar
        sense = grammar.exact.get(token.text) or grammar.stemmed.get(grammar.stem(token.text))
        latin = sense.latin if sense and token.text not in self.lexicon.vocabulary else None
        return replace(token, text=latin) if latin and self._is_the_shops(latin) else token

    def _without_prefix(self, token: Token) -> list[Token]:
        """Splits off the "and", "with" and "the" that Arabic joins to the next word."""
        if (sense := self.grammar.stemmed.get(self.grammar.stem(token.text))) and sense.things:
            return []
        for prefix, word in self.grammar.prefixes.items():
            rest = replace(token, text=token.text.removeprefix(prefix))
            if rest != token and len(rest.text) > 1 and self._is_known(rest.text):
                return [replace(token, text=word), replace(rest, gap=" ")] if word else [rest]
        return []

    def _may_be_a_typo(self, word: str) -> bool:
        # With no list of a language's common words, any word might be one.
        if len(word) < SHORTEST_WITH_A_TYPO - 1 or not self.grammar.has_common_words:
            return False
        return not (self.grammar.commonness(word) or self.shops_grammar.commonness(word))

    def _corrected(self, word: str) -> list[str]:
        """Returns the nearest word, or two run together. A short word has no wrong letter."""
        edits = 2 if len(word) >= SHORTEST_WITH_TWO_TYPOS else 1
        near = [
            match
            for key in _anchors(word)
            for match in process.extract(
                word, self._anchored.get(key, ()), scorer=OSA.distance, score_cutoff=edits
            )
        ]
        fewest = min((distance for _, distance, _ in near), default=0)
        nearest = [other for other, distance, _ in near if distance == fewest]
        if len(word) < SHORTEST_WITH_A_TYPO:
            nearest = [other for other in nearest if not Counter(word) - Counter(other)]
        index = self.lexicon.stock.index
        # A near miss on "not" would do real harm.
        nearest = [o for o in nearest if self.grammar.sense_of(o).roles.isdisjoint(NEGATIONS)]
        # The shop's own words are the likelier, and its commonest most of all.
        if used := [other for other in nearest if other in index.words]:
            return [max(used, key=index.words.__getitem__)]
        if len(set(self.grammar.stems(nearest))) == 1:
            return nearest[:1]
        halves = ([word[:cut], word[cut:]] for cut in range(SHORTEST_STEM, len(word) - 2))
        return next((pair for pair in halves if len(index.places_of(pair))), [word])

    @cached_property
    def _anchored(self) -> Mapping[str, list[str]]:
        lists = (self.lexicon.vocabulary, self.grammar.vocabulary, self.grammar.book.vocabulary)
        found = defaultdict(list)
        for word in sorted(set(self.lexicon.stock.index.words).union(*lists)):
            for key in _anchors(word) if word.isalpha() else ():
                found[key].append(word)
        return found


def _split(token: Token, words: list[str]) -> Iterator[Token]:
    """Yields a token for each word of one that was typed as one."""
    if len(words) == 1:
        yield replace(token, text=words[0])
        return
    cut = min(token.start + len(words[0]), token.end - 1)
    yield replace(token, text=words[0], end=cut)
    yield Token(words[1], cut, token.end, " ")


def _anchors(word: str) -> tuple[str, str]:
    """Returns a word's index keys. Typos spare the first letter, and the second or the last."""
    return word[:2], f"{word[0]}…{word[-1]}"
