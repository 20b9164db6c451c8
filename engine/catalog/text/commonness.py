"""How common a word is in a language, on the Zipf scale: from 0 (rare) past 5 (everyday)."""

import gzip
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgpack

from engine.catalog.keys import search_form

# A list has a header, then a band of words for each hundredth of the scale, from this down.
_TOP_BAND = 900

# Levels of the scale, each with an English word that is a little above it.
COMMON = 3.5  # kettle
FAMILIAR = 4.2  # nights
ORDINARY = 4.6  # kitchen
BASIC = 5  # table
SMALL_WORD = 5.3  # please


def commonness(word: str, language: str) -> float | None:
    """Rates a word in search form, or returns None for a language that has no list."""
    rated = _rated(language)
    return rated.get(word, 0) if rated else None


@cache
def _rated(language: str) -> Mapping[str, float]:
    if not (file := _lists().get(f"small_{language}.msgpack.gz")):
        return {}
    _, *bands = msgpack.unpackb(gzip.decompress(file.read_bytes()))
    rated: dict[str, float] = {}
    for band, words in reversed(list(enumerate(bands))):
        rated |= dict.fromkeys(search_form(" ".join(words)).split(), (_TOP_BAND - band) / 100)
    return rated


@cache
def _lists() -> Mapping[str, Path]:
    """Finds wordfreq's files without importing it, which takes longer than reading them."""
    package = find_spec("wordfreq")
    assert package and package.origin
    return {file.name: file for file in Path(package.origin).with_name("data").iterdir()}
