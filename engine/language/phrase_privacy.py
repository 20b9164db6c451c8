"""Which of a shopper's words may reach the shop's report.

Lists of common words are full of names, so the dictionary here is the words that ship in locales/
and those of the catalog. A phrase must be one entry: "rose" and "green" are, and Rose Green is not.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from importlib.resources import files

import tomli
from rapidfuzz.distance import Levenshtein

from engine.catalog.keys import normalized, search_form
from engine.catalog.text.phrasebook import NAME, SAID_ONLY
from engine.catalog.text.tokens import MARKS, key_of, words_of
from engine.language.understand.grammar import Grammar
from engine.language.understand.reader import Reader

PERSONAL_FILE = "personal.toml"
MOST_WORDS = 3
LONGEST_PHRASE = 40
# A message with more unread phrases is a story, which they could piece together.
MOST_PHRASES = 3

_WORD = rf"(?:[^\W\d_]|[{MARKS}])+"
_PHRASE = re.compile(rf"{_WORD}(?:['’ -]{_WORD}){{0,{MOST_WORDS - 1}}}")
# An e-mail or web address, or a handle.
_CONTACT = re.compile(r"@|://|\bwww\b|[^\W\d_]\.[^\W\d_]{2}")
_PHONE_NUMBER = re.compile(r"(?:\d[ ().-]{0,2}){7}")
_ENDS_IN_A_NUMBER = re.compile(r"\d\w?\W*$")
_BEGINS_WITH_A_NUMBER = re.compile(r"\W*\d")


def is_personal(message: str) -> bool:
    """Tells whether a message may say who the shopper is, where they live or how to reach them."""
    plain = search_form(normalized("NFKC", message))
    return bool(_CONTACT.search(plain) or _personal_words().search(plain))


def short_phrases(message: str, parts: Sequence[str]) -> list[str]:
    """Joins the parts that are neighbours in a message, and keeps those that are a few words.

    A longer one is dropped, not cut. So is one beside a number, which may be a house's.
    """
    found = sorted((message.find(part), part) for part in parts)
    phrases: list[tuple[int, str]] = []
    for start, part in found:
        first, earlier = phrases[-1] if phrases else (-1, "")
        if first >= 0 and not message[first + len(earlier) : start].strip():
            start, part = first, message[first : max(start + len(part), first + len(earlier))]
            phrases.pop()
        phrases.append((start, part))
    if len(phrases) > MOST_PHRASES or _PHONE_NUMBER.search(message):
        return []
    kept = [
        " ".join(part.replace("İ", "i").lower().split())
        for start, part in phrases
        if not _ENDS_IN_A_NUMBER.search(message[: max(start, 0)])
        and not _BEGINS_WITH_A_NUMBER.match(message[start + len(part) :])
    ]
    return [p for p in kept if 1 < len(p) <= LONGEST_PHRASE and _PHRASE.fullmatch(p)]


def says_something(grammar: Grammar, phrase: str) -> bool:
    """Tells whether a phrase has more than small words, and no number in any spelling."""
    senses = [grammar.sense_of(word) for word in key_of(phrase).split()]
    has_number = any(map(str.isnumeric, phrase)) or any(sense.number for sense in senses)
    return not (has_number or all(sense.roles for sense in senses))


def dictionary_form(reader: Reader, language: str, phrase: str) -> str | None:
    """Returns a phrase as the dictionary or the catalog spells it, or None if neither has it."""
    words, index = words_of(phrase), reader.lexicon.catalog.text.index
    if all(word in index.words for word in words) and len(index.places_of(words)):
        return phrase
    for grammar in (reader.grammars[language], reader.shops_grammar):
        if entries := list(_entries(grammar, phrase)):
            return min(entries, key=partial(Levenshtein.distance, phrase))
    return None


def _entries(grammar: Grammar, phrase: str) -> Iterator[str]:
    headings = (name for names in grammar.questions.headings.values() for name in names)
    if key_of(phrase) in grammar.exact or phrase in headings:
        yield phrase
    # The listed form stands in for the typed one, since a surname may be a noun with an ending.
    meaning = grammar.book.of_words(words) if (words := words_of(phrase)) else None
    for concept in meaning.means if meaning else ():
        yield from (entry.lstrip(SAID_ONLY + NAME).lower() for entry in grammar.book.words[concept])


@cache
def _personal_words() -> re.Pattern[str]:
    """Joins every language's lists, since an address need not be in the language of the chat."""
    found = (folder / PERSONAL_FILE for folder in files("locales").iterdir())
    tables = [tomli.loads(file.read_text("utf-8")) for file in found if file.is_file()]

    def any_of(name: str) -> str:
        cues = (search_form(cue.strip()) for table in tables for cue in table[name].split(","))
        return "|".join(re.escape(cue).replace(r"\*", r"\w*") for cue in cues if cue)

    return re.compile(rf"\b(?:(?:{any_of('anywhere')})\b|(?:{any_of('last')})\b(?! +[^\W\d]))")
