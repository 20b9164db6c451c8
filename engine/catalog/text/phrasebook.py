"""One language's words for goods, ready to look up in a message or in a shop's text."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Self, TypeVar

import Stemmer
import tomli
from rapidfuzz.distance import Levenshtein, Prefix

from engine.catalog.keys import search_form
from engine.catalog.text.commonness import commonness
from engine.catalog.text.goods import BASE_LANGUAGE, NEED, goods, shipped_words
from engine.catalog.text.need_phrases import NeedPhrases
from engine.catalog.text.spelling import SHORTEST_STEM, TextRules, WordForms
from engine.catalog.text.tokens import words_and_stops, words_of

# Marks a word that shoppers use for a concept, but that proves nothing in a shop's text.
SAID_ONLY = "~"
# Marks a make or a model, such as "iPhone": a shopper who types it wants no other phone.
NAME = "^"
SHORTEST_HEAD = 4
REMEMBERED_STEMS = 4096
LONGEST_ENDING = 4
# Two words that share this many letters do not do so by chance.
TELLING = 6
# On the Zipf scale.
EVERYDAY = 4.5

Spelled = TypeVar("Spelled")


@dataclass(frozen=True)
class Meaning:
    """These are the concepts that a phrase `means` from a shopper, and `shows` in a shop's text."""

    means: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()
    is_name: bool = False

    def __or__(self, other: Self) -> "Meaning":
        means, shows = (*self.means, *other.means), (*self.shows, *other.shows)
        return Meaning(tuple(dict.fromkeys(means)), tuple(dict.fromkeys(shows)), self.is_name)


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """This finds what a word means, as listed or inflected, and a phrase by its stems."""

    language: str
    words: Mapping[str, Sequence[str]]
    spelling: WordForms
    rules: TextRules

    def label(self, concept: str) -> str | None:
        return next(iter(self.words.get(concept, ())), None)

    def spellings(self, concept: str) -> list[list[str]]:
        """Lists the phrases that show a concept in a shop's text, each as its words."""
        phrases = (p for p in self.words.get(concept, ()) if not p.startswith(SAID_ONLY))
        return list(map(words_of, phrases))

    def stems(self, words: list[str]) -> list[str]:
        if self._articles:
            words = [self._without_article(word) for word in words]
        return self.spelling.stems(words)

    @cached_property
    def stem(self) -> Callable[[str], str]:
        return lru_cache(REMEMBERED_STEMS)(lambda word: self.stems([word])[0])

    def of_word(self, word: str, stem: str | None = None) -> Meaning | None:
        if found := self.listed.get(word):
            return found
        word = self._without_article(word)
        if self.rules.plurals:
            alike = self._plurals.get(word, [])
        else:
            alike = self._by_stem.get(stem or self.stem(word), [])
            alike = [*alike, *(base for base in self.spelling.bases(word) if base in self.listed)]
        if not alike:
            return None
        nearest = min(alike, key=lambda other: Levenshtein.distance(word, other))
        return self.listed[nearest] if self._is_a_form(word, nearest) else None

    def _is_a_form(self, word: str, listed: str) -> bool:
        """Tells a form of a listed word from another word that has its stem."""
        own, theirs = (commonness(form, self.language) or 0 for form in (word, listed))
        shared = Prefix.similarity(word, listed)
        # "Can" is no form of "cans", nor "nicht" of "Nichte": each is far commoner.
        is_another = own > max(EVERYDAY, theirs + 1) and shared < TELLING
        is_english = (commonness(word, BASE_LANGUAGE) or 0) > own + 1 and word.isascii()
        is_clipped = len(word) <= SHORTEST_STEM and word.isascii() and not self.rules.plurals
        return len(word) - shared <= LONGEST_ENDING and not (is_another or is_english or is_clipped)

    def of_relative(self, word: str) -> Meaning:
        """Finds a quality by a word of the same stem: "flying" is by plane, "boxing" no box."""
        alike = self._by_stem.get(self.stem(word), ()) if self.rules.plurals else ()
        concepts = [
            c for other in alike for c in self.listed[other].means if not goods().is_kind(c)
        ]
        return Meaning(tuple(dict.fromkeys(concepts)))

    def of_words(self, words: Sequence[str]) -> Meaning | None:
        if len(words) == 1:
            return self.of_word(words[0])
        if not words:
            return None
        first, *rest = words
        kept = [first, *(word for word in rest if word not in self.rules.articles)]
        return self.phrases.get(tuple(map(self.stem, kept))) if kept[-1] == words[-1] else None

    def is_of_a_need(self, word: str) -> bool:
        return self.needs.has(self.stem(word))

    @cached_property
    def listed(self) -> Mapping[str, Meaning]:
        """The single words, and the kinds of two words written as one: "trenchcoat"."""
        pairs = ((w, m) for w, m in self._entries if len(w) == 2 and min(map(len, w)) > 2)
        closed = _merged(
            ("".join(w), m)
            for w, m in pairs
            if self.rules.head == "last" and goods().is_kind(m.means[0])
        )
        return closed | _merged(
            (words[0], meaning) for words, meaning in self._entries if len(words) == 1
        )

    @cached_property
    def phrases(self) -> Mapping[tuple[str, ...], Meaning]:
        """The phrases of two words or more, by their stems, with and without their "of"."""
        longer = [(words, meaning) for words, meaning in self._entries if len(words) > 1]
        every = list({word for words, _ in longer for word in words})
        stem_of = dict(zip(every, self.stems(every), strict=True))

        def keyed(small: frozenset[str]) -> Iterator[tuple[tuple[str, ...], Meaning]]:
            for (first, *rest), meaning in longer:
                key = (stem_of[first], *(stem_of[word] for word in rest if word not in small))
                if len(key) > 1:
                    yield key, meaning

        articles = self.rules.articles
        return _merged(keyed(articles | self.rules.of)) | _merged(keyed(articles))

    @cached_property
    def lengths(self) -> Mapping[str, int]:
        """For each stem, how many words the longest phrase that begins with it has."""
        return {key[0]: len(key) for key in sorted(self.phrases, key=len)}

    @cached_property
    def needs(self) -> NeedPhrases:
        phrases = ((need, words) for need, _, words in self._cut(needs=True))
        return NeedPhrases(phrases, self.stems, self.rules.small_words)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(word for words, _ in self._entries for word in words)

    @cached_property
    def _entries(self) -> list[tuple[list[str], Meaning]]:
        return [
            (words, Meaning((c,), () if phrase[0] == SAID_ONLY else (c,), phrase[0] == NAME))
            for c, phrase, words in self._cut(needs=False)
        ]

    def _cut(self, *, needs: bool) -> Iterator[tuple[str, str, list[str]]]:
        """Yields the concept, the phrase and its words for each entry: the needs', or the rest."""
        known = goods().concepts
        concepts = [c for c in self.words if c in known and (known[c].facet == NEED) == needs]
        lines = [(concept, phrase) for concept in concepts for phrase in self.words[concept]]
        cut = " ".join(words_and_stops("\0".join(phrase for _, phrase in lines))).split("\0")
        for (concept, phrase), key in zip(lines, cut, strict=False):
            if words := [word for word in key.split() if word[0].isalnum()]:
                yield concept, phrase, words

    @cached_property
    def _plurals(self) -> Mapping[str, list[str]]:
        """Each listed word under its plural, or under its singular if it is a plural."""
        pairs = [(one, many) for one, own in self.rules.plurals.items() for many in own]
        found = defaultdict(list)
        for old, new in (*pairs, *(pair[::-1] for pair in pairs)):
            for word in self.listed:
                if word.endswith(old) and min(len(word), len(word) - len(old) + len(new)) > 2:
                    found[word.removesuffix(old) + new].append(word)
        return dict(found)

    @cached_property
    def _by_stem(self) -> Mapping[str, list[str]]:
        found = defaultdict(list)
        for word, stem in zip(self.listed, self.stems(list(self.listed)), strict=True):
            found[stem].append(word)
        return dict(found)

    @cached_property
    def beginnings(self) -> frozenset[str]:
        """How the listed words begin, which quickly rules out most others."""
        return frozenset(word[:SHORTEST_HEAD] for word in self.listed)

    @cached_property
    def _articles(self) -> tuple[str, ...]:
        """The prefixes that no word begins with by chance: those longer than a letter."""
        prefixes = (search_form(prefix) for prefix in self.spelling.prefixes if len(prefix) > 1)
        return tuple(sorted(prefixes, key=len, reverse=True))

    def _without_article(self, word: str) -> str:
        article = next(filter(word.startswith, self._articles), "")
        return word.removeprefix(article) if len(word) - len(article) > 1 else word


def _merged(pairs: Iterable[tuple[Spelled, Meaning]]) -> dict[Spelled, Meaning]:
    found: dict[Spelled, Meaning] = {}
    for key, meaning in pairs:
        found[key] = found[key] | meaning if key in found else meaning
    return found


@cache
def phrasebook(language: str) -> Phrasebook:
    """Returns a shipped language's phrasebook. Any other has no words, but may have a stemmer."""
    folder = files("locales") / language
    words, text = folder / "words.toml", folder / "text.toml"
    if words.is_file():
        spelling = WordForms.model_validate(tomli.loads(words.read_text("utf-8"))["spelling"])
    else:
        # Snowball also knows its stemmers by their language codes.
        known = language in Stemmer.algorithms(aliases=True)
        spelling = WordForms.model_construct(stemmer=language if known else None)
    rules = TextRules.parse(text.read_text("utf-8")) if text.is_file() else TextRules()
    return Phrasebook(language, shipped_words(language), spelling, rules)
