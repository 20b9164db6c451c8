"""One language's words, ready to look up."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from babel import Locale

from engine.catalog.keys import search_form
from engine.catalog.text.commonness import commonness
from engine.catalog.text.goods import BASE_LANGUAGE, MANY_LANGUAGES
from engine.catalog.text.phrasebook import Phrasebook
from engine.catalog.text.spelling import SHORTEST_STEM
from engine.catalog.text.tokens import key_of
from engine.ingest.cells.units import UNITS, unit_named
from engine.ingest.words.vocabulary import entries
from engine.language.question_words import QuestionWords
from engine.language.understand.terms import FILLER, Sense
from engine.language.words import Words

SHORTEST_FILLER_STEM = 5
DAYS_IN_A_WEEK = 7
_NO_SENSE = Sense()


@dataclass(frozen=True, eq=False)
class Grammar:
    locale: Locale
    words: Words
    book: Phrasebook
    questions: QuestionWords

    @cached_property
    def exact(self) -> Mapping[str, Sense]:
        senses = _merged((*_keyed(self._function_words()), *self._content_words))
        for key, sense in senses.items():
            # "Or newer" is about the year, because "newer" is.
            if any(role.endswith("_after") for role in sense.roles):
                comparative = senses.get(key.partition(" ")[2], Sense())
                senses[key] |= Sense(topics=comparative.topics)
        return senses

    @cached_property
    def stemmed(self) -> Mapping[str, Sense]:
        """The senses by stem. Function words are left out: a near miss on "not" does real harm."""
        fillers = (self.stem(key_of(word)) for word in self.words.roles.get("filler", ()))
        stemmed = {stem: FILLER for stem in fillers if len(stem) >= SHORTEST_FILLER_STEM}
        content = (
            (self.stem(key), sense)
            for key, sense in self._content_words
            if len(key) >= SHORTEST_STEM
            and (self.words.spelling.adjectives_inflect or not sense.qualities)
        )
        for stem, sense in _merged(content).items():
            # "Günstig" shares a stem with "günstiger", and most other forms are the plain one's.
            plain = sense.qualities and sense.roles
            stemmed[stem] = (
                replace(sense, roles=frozenset(), topics=frozenset()) if plain else sense
            )
        return stemmed

    @cached_property
    def lengths(self) -> Mapping[str, int]:
        return longest_by_first_word(map(self.stem, self.exact))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(word for key in self.exact for word in key.split())

    @cached_property
    def prefixes(self) -> Mapping[str, str]:
        pairs = sorted(self.words.spelling.prefixes.items(), key=lambda pair: -len(pair[0]))
        return {search_form(prefix): key_of(word) for prefix, word in pairs}

    def sense_of(self, key: str) -> Sense:
        """Looks a phrase up as it is spelled. One that is not listed has an empty sense."""
        return self.exact.get(key, _NO_SENSE)

    def stem(self, key: str) -> str:
        return " ".join(self.stems(key.split()))

    def stems(self, words: list[str]) -> list[str]:
        return self.words.spelling.stems(words)

    def commonness(self, word: str) -> float:
        """Rates a word on the Zipf scale, or as 0 if it is not among the common words."""
        return commonness(word, self.locale.language) or 0

    @property
    def has_common_words(self) -> bool:
        return commonness("", self.locale.language) is not None

    def knows(self, word: str) -> bool:
        """Tells whether a word is in this language's lists, or is a form of a word for goods."""
        return (
            word in self.vocabulary or bool(self.book.of_word(word)) or self.book.is_of_a_need(word)
        )

    def _function_words(self) -> Iterator[tuple[Iterable[str], Sense]]:
        words = self.words
        for role, phrases in (*words.roles.items(), *words.commands.items()):
            yield phrases, Sense(frozenset({role, "filler"} if role == "want" else {role}))
        for number, phrases in words.numbers.items():
            yield phrases, Sense(number=number)
        for place, phrases in words.ordinals.items():
            yield phrases, Sense(ordinal=place)

    @cached_property
    def _content_words(self) -> list[tuple[str, Sense]]:
        return _keyed(self._senses())

    def _senses(self) -> Iterator[tuple[Iterable[str], Sense]]:
        words = self.words
        for factor, phrases in words.multipliers.items():
            yield phrases, Sense(multiplier=factor)
        for symbol, unit in UNITS.items():
            yield [symbol], Sense(unit=unit)
        for symbol, phrases in self._with_file_words("units", words.units):
            if symbol == "weeks":
                yield phrases, Sense(unit=unit_named("days"), multiplier=DAYS_IN_A_WEEK)
            else:
                yield phrases, Sense(unit=unit_named(symbol))
        for code, phrases in self._with_file_words("currencies", words.currencies):
            # Without its slash, the "S/" of Peru would make money of every "5 s".
            signs = [phrase for phrase in phrases if not re.fullmatch("[a-z]", key_of(phrase))]
            yield (code, *signs), Sense(currencies=frozenset({code}))
        for name, topic in words.topics.items():
            about = frozenset({name})
            yield topic.names, Sense(topics=about)
            yield topic.more, Sense(frozenset({"more"}), about)
            yield topic.less, Sense(frozenset({"less"}), about)
            yield topic.high, Sense(qualities=frozenset({(name, "more")}))
            yield topic.low, Sense(qualities=frozenset({(name, "less")}))
        for thing, phrases in chain(words.things.items(), named_by_babel(self.locale)):
            yield phrases, Sense(things=frozenset({thing}))
        for name, phrases in words.latin.items():
            yield phrases, Sense(latin=key_of(name))
        for meaning, phrases in words.rewrites.items():
            yield phrases, Sense(rewrite=meaning)

    def _with_file_words(
        self, table: str, own: Mapping[str, list[str]]
    ) -> Iterator[tuple[str, list[str]]]:
        """Yields shoppers' own words for units or money, then those that product files use."""
        yield from own.items()
        for language, key, phrases in entries(table):
            if language in (self.locale.language, BASE_LANGUAGE, MANY_LANGUAGES):
                yield key, phrases


def named_by_babel(locale: Locale) -> Iterator[tuple[str, list[str]]]:
    """Yields each country and month, with its name in a language."""
    for code, name in locale.territories.items():
        if code.isalpha():
            yield code, [name]
    for context in ("format", "stand-alone"):
        for number, name in locale.months[context]["wide"].items():
            yield f"month {number}", [name]


def longest_by_first_word(phrases: Iterable[str]) -> dict[str, int]:
    return {words[0]: len(words) for words in sorted(map(str.split, phrases), key=len)}


def _keyed(senses: Iterable[tuple[Iterable[str], Sense]]) -> list[tuple[str, Sense]]:
    return [(key, sense) for phrases, sense in senses for key in map(key_of, phrases) if key]


def _merged(pairs: Iterable[tuple[str, Sense]]) -> dict[str, Sense]:
    senses: dict[str, Sense] = {}
    for key, sense in pairs:
        senses[key] = senses[key] | sense if key in senses else sense
    return senses
