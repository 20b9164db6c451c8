"""Every language's columns.toml, merged: a file need not keep to one language."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files

import tomli
from babel import Locale, UnknownLocaleError

from engine.catalog.keys import unaccented
from engine.catalog.text.goods import MANY_LANGUAGES

# From Hindi to Khmer, vowels are marks, which a regular expression does not count as letters.
VOWEL_SIGNS = "".join(
    s for s in map(chr, range(0x900, 0x1800)) if unicodedata.category(s)[0] == "M"
)

_WORD = re.compile(rf"[^\W\d_]+(?:[{VOWEL_SIGNS}][^\W\d_]*)*|\d+|[#№]")


def words_of(text: str) -> list[str]:
    return _WORD.findall(unaccented(text, every_mark=True))


def padded_words(text: str) -> str:
    """Puts a space around each word, so that `in` finds only whole words."""
    return f" {' '.join(words_of(text))} "


def squashed(text: str) -> str:
    """Returns one spelling for "Out of stock", "out_of_stock" and "OutOfStock"."""
    return "".join(words_of(text)) or text.strip()


@cache
def _locales() -> dict[str, dict[str, dict[str, str]]]:
    paths = {folder.name: folder / "columns.toml" for folder in files("locales").iterdir()}
    return {
        language: tomli.loads(path.read_text(encoding="utf-8"))
        for language, path in sorted(paths.items())
        if path.is_file()
    }


def languages() -> list[str]:
    return [language for language in _locales() if language != MANY_LANGUAGES]


def locale_of(language: str) -> Locale | None:
    try:
        return Locale.parse(language, sep="-")
    except (ValueError, UnknownLocaleError):
        return None


def entries(table: str) -> Iterator[tuple[str, str, list[str]]]:
    """Yields the language, key and listed entries of each line of a table in each language."""
    for language, tables in _locales().items():
        for key, listed in tables.get(table, {}).items():
            yield language, key, [" ".join(entry.split()) for entry in listed.split(",")]


@cache
def lists_under(table: str, key: str) -> Mapping[str, list[str]]:
    """Gives each language's entries for one key of a table."""
    return {language: listed for language, own, listed in entries(table) if own == key}


@cache
def spellings(table: str) -> Mapping[str, str]:
    """Maps each entry of [units] or [currencies] to the key that it spells."""
    return {entry.casefold(): key for _, key, listed in entries(table) for entry in listed}


@cache
def cell_words(meaning: str) -> frozenset[str]:
    """Returns the entries under one key of [cells], in lower case."""
    lists = lists_under("cells", meaning).values()
    return frozenset(entry.casefold() for listed in lists for entry in listed)


@cache
def squashed_entries(table: str, key: str) -> frozenset[str]:
    """Gathers the entries under one key of a table from every language, squashed."""
    lists = lists_under(table, key).values()
    return frozenset(squashed(entry) for listed in lists for entry in listed)


def says(text: str, meaning: str) -> bool:
    """Tells whether the whole of a text is a way to say "yes", "no", "unavailable" or the like."""
    return squashed(text) in squashed_entries("cells", meaning)


@cache
def labelled_topics() -> Mapping[str, str]:
    """Maps each entry of [labels], squashed, to its topic. Of two topics, the first is kept."""
    pairs = [(squashed(entry), topic) for _, topic, listed in entries("labels") for entry in listed]
    return dict(reversed(pairs))


def labels_of(topic: str) -> dict[str, str]:
    return {language: listed[0] for language, listed in lists_under("labels", topic).items()}
