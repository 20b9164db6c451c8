"""What a column's header speaks of."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.catalog.text.goods import MANY_LANGUAGES
from engine.ingest.cells.money import currency_named
from engine.ingest.cells.units import unit_named
from engine.ingest.words.vocabulary import entries, squashed, squashed_entries, words_of

LONGEST_HEADER = 120
LONGEST_PHRASE = 5
SHORTEST_STEM = 2
# These only speak for or against showing a column. They never change what a header means.
CLUES = ("specification", "qualifier", "vague", "trade")

_TAIL = re.compile(r"(.*?)\s*[(\[,]\s*(?:in )?([^()\[\],]+?)\s*[)\]]?")
# Shopify follows the name of a shop's own field with its key.
_METAFIELD = re.compile(r" \((?:product|variant)\.metafields\.(?!shopify).*")
# Chinese, Japanese and Korean put no space beside a Latin word, as in "商品ID".
_BETWEEN_SCRIPTS = re.compile(r"(?<=[A-Za-z])(?=[\u3040-\ud7af])|(?<=[\u3040-\ud7af])(?=[A-Za-z])")
_PRICE_AND_CODE = re.compile(r"^price([a-z]{3})$")
# "Energy kcal/100 ml" is not in millilitres.
_RATE = re.compile(r"(.+?)[ ,(]+([^\W\d]+/\d+ ?[^\W\d]+)\)?")
_LAST_WORD = re.compile(r"(.+?)(?:[ _-]in)?[ _-]+([^ _-]+)")
# In "Plug in" and "Type A" the last word only looks like a unit.
_UNITS_ONLY_IN_BRACKETS = {"in", "a", "t", "v", "min", "to", "go", "в", "year", "month", "day"}


@dataclass(frozen=True)
class HeaderMatch:
    """A topic's phrase is found at these `words` of a header; `whole` if the others are filler.

    `rest` is what a compound has before the phrase: the "kunden" of "Kundentyp".
    """

    topic: str
    language: str
    words: range
    letters: int
    whole: bool
    exact: bool
    rest: str


@dataclass(frozen=True)
class Header:
    """A header is read in parts: "Weight (kg)" has the `subject` "Weight" and the `unit` "kg"."""

    subject: str
    unit: str | None
    currency: str | None
    matches: tuple[HeaderMatch, ...]
    explained: bool
    words: tuple[str, ...]
    clues: tuple[HeaderMatch, ...]

    def has(self, *topics: str) -> bool:
        return any(match.topic in topics for match in self.matches)

    def means(self, *topics: str) -> bool:
        return any(match.topic in topics and match.whole for match in self.matches)

    def suggests(self, clue: str) -> bool:
        return any(match.topic == clue for match in self.clues)

    def is_exactly(self, topic: str) -> bool:
        return any(m.topic == topic and m.whole and m.exact for m in self.matches)

    @property
    def topics(self) -> set[str]:
        return {match.topic for match in self.matches}

    @property
    def languages(self) -> set[str]:
        return {match.language for match in self.matches} - {MANY_LANGUAGES}


def spaced(text: str) -> str:
    """Separates joined words, so that "HolidayType" and "Holiday_Type" are "Holiday Type"."""
    text = _BETWEEN_SCRIPTS.sub(" ", text)
    pairs = zip(f" {text}", text, f"{text[1:]} ", f"  {text}", strict=False)
    letters = (
        f" {letter}"
        if letter.isupper()
        and (before.islower() or (before.isupper() and earlier.isupper() and after.islower()))
        else letter
        for before, letter, after, earlier in pairs
    )
    return " ".join("".join(letters).replace("_", " ").split())


@lru_cache(maxsize=4096)
def header_of(name: str) -> Header:
    subject, unit = _split_unit(_METAFIELD.sub("", name[:LONGEST_HEADER]))
    currency, subject = _split_currency(subject)
    words = _unglued(words_of(spaced(subject)))
    found = list(_matches(words))
    meant = [match for match in found if match.topic not in CLUES]
    # The German "Sorte" is a word of its own, and only begins as "sorting" does.
    exact = [match.words for match in meant if match.exact]
    found = [m for m in found if m.exact or m.topic != "technical" or m.words not in exact]
    # "Tasting notes" is not about notes: a longer phrase overrules those inside it.
    # Whatever else "Old price" is, though, it is a price.
    kept = [
        match
        for match in found
        if match.topic in ("price", "option")
        or not any(set(match.words) < set(m.words) for m in meant)
    ]
    clues = tuple(match for match in kept if match.topic in CLUES)
    kept = [match for match in kept if match.topic not in CLUES]
    covered = {place for match in kept for place in match.words}
    explained = all(place in covered or is_filler(word) for place, word in enumerate(words))
    return Header(subject, unit, currency, tuple(kept), explained, tuple(words), clues)


def _split_unit(name: str) -> tuple[str, str | None]:
    if (tail := _TAIL.fullmatch(name)) and tail[1] and unit_named(tail[2]):
        return tail[1], tail[2]
    if rate := _RATE.fullmatch(name):
        return rate[1], rate[2]
    for text in (name, spaced(name)):
        last = _LAST_WORD.fullmatch(text)
        if last and unit_named(last[2]) and last[2].casefold() not in _UNITS_ONLY_IN_BRACKETS:
            is_a_topic = ("", squashed(last[2])) in _phrases() and len(last[2]) > 2
            return (name, None) if is_a_topic else (last[1], last[2])
    return name, None


def _split_currency(subject: str) -> tuple[str | None, str]:
    if (glued := _PRICE_AND_CODE.match(subject)) and currency_named(glued[1]):
        subject = f"price {glued[1]}"
    parts = [part for part in re.split(r"[\s()\[\],/]+", spaced(subject)) if part]
    about_price = any(m.topic.endswith("price") for m in _matches(words_of(spaced(subject))))
    for place, part in enumerate(parts):
        # Short words such as "all", "top" and "ft" name currencies only beside a price.
        if (currency := currency_named(part)) and (about_price or not part.isalpha()):
            return currency, " ".join(parts[:place] + parts[place + 1 :])
    return None, subject


def _unglued(words: list[str]) -> list[str]:
    """Splits "productname" and "Artikelbezeichnung" where one end is filler and the rest known."""
    if len(words) != 1 or ("", words[0]) in _phrases() or ("=", words[0]) in _phrases():
        return words
    for cut in range(2, len(words[0]) - 1):
        parts = [words[0][:cut], words[0][cut:]]
        for filler, rest in (parts, parts[::-1]):
            known = ("", rest) in _phrases() or ("=", rest) in _phrases()
            if len(filler) > 3 and is_filler(filler) and known:
                return parts
    return words


def _matches(words: list[str]) -> Iterator[HeaderMatch]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1):
            whole = all(map(is_filler, words[:start] + words[end:]))
            # "Option1 Name" is the phrase "option name".
            inner = [word for word in words[start + 1 : end - 1] if not word.isdigit()]
            one_word = end == start + 1
            text = words[start] if one_word else "".join([words[start], *inner, words[end - 1]])
            for form, stem in _forms(text, whole=whole, one_word=one_word):
                for topic, language in _phrases().get((form, stem), ()):
                    exact, rest = form in ("", "="), text[: text.index(stem)]
                    # Two letters are an article, such as the Arabic one.
                    rest *= len(rest) > 2
                    places = range(start, end)
                    yield HeaderMatch(topic, language, places, len(stem), whole, exact, rest)


def _forms(text: str, *, whole: bool, one_word: bool) -> Iterator[tuple[str, str]]:
    yield "", text
    if whole:
        yield "=", text
    if one_word:
        for length in range(SHORTEST_STEM, len(text) + 1):
            yield "start", text[:length]
            yield "end", text[-length:]
        yield from (("inside", stem) for stem in _inner_stems() if stem in text)


def is_filler(word: str) -> bool:
    return word.isdigit() or word in squashed_entries("headers", "filler")


@cache
def _inner_stems() -> list[str]:
    return [stem for form, stem in _phrases() if form == "inside"]


@cache
def _phrases() -> Mapping[tuple[str, str], list[tuple[str, str]]]:
    """Maps the form and letters of each phrase to its topics and their languages."""
    forms = {(True, True): "inside", (True, False): "end", (False, True): "start"}
    phrases = defaultdict(list)
    for language, topic, listed in entries("headers"):
        for phrase in listed if topic != "filler" else ():
            form = forms.get((phrase[0] == "*", phrase[-1] == "*"), "=" * (phrase[0] == "="))
            phrases[form, squashed(phrase)].append((topic, language))
    return dict(phrases)
