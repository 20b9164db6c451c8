"""Values that have an order of their own: sizes, levels, months."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from statistics import fmean

from engine.catalog.text.goods import MANY_LANGUAGES
from engine.ingest.cells.numbers import written
from engine.ingest.words.headers import spaced
from engine.ingest.words.vocabulary import (
    entries,
    languages,
    lists_under,
    locale_of,
    squashed,
    words_of,
)

LONGEST_SCALE = 24

_ENERGY_CLASS = re.compile(r"[A-G]|A\+{1,3}")
_SIZE_NUMBER = re.compile(r"(?:EU|US|UK|W)? ?\d{1,3}(?:[.,]5)?(?: ?[-/xL]+ ?\d{1,3})?[A-H]?")

Places = Mapping[str, int]


def _places(steps: Sequence[str]) -> Places:
    return {squashed(name): place for place, step in enumerate(steps) for name in step.split("|")}


@cache
def _scales(only: str | None = None) -> list[Places]:
    """Lists the scales, those of all languages first: "M" is a size before a Portuguese one."""
    found = sorted(entries("scales"), key=lambda entry: entry[0] != MANY_LANGUAGES)
    return [_places(steps) for _, name, steps in found if only in (None, name)]


def is_clothing_size(text: str) -> bool:
    named = any(squashed(text) in scale for scale in _scales("size"))
    return named or bool(_SIZE_NUMBER.fullmatch(text))


def is_on_scale(values: Sequence[str], *names: str) -> bool:
    """Tells whether every value is a step of one scale that has one of these names."""
    keys = set(map(squashed, values))
    return any(keys <= scale.keys() for name in names for scale in _scales(name))


@cache
def _named_sizes() -> Places:
    """Places every language's sizes among the letters, so that "Medium" is where "M" is."""
    letters, *others = _scales("size")
    places = dict(letters)
    for scale in others:
        steps = {step: letters[name] for name, step in scale.items() if name in letters}
        places = {name: steps[step] for name, step in scale.items() if step in steps} | places
    return places


def size_order(values: Sequence[str]) -> list[str]:
    """Sorts named sizes from small to large, then numbered ones, then the rest."""
    named = _named_sizes()

    def place(value: str) -> tuple[int, float, str]:
        # "Small/Medium" lies between its two parts.
        for parts in ([value], re.split("[-–/]", value)):
            if all(squashed(part) in named for part in parts):
                return 0, fmean(named[squashed(part)] for part in parts), value
        number = written(value)
        return (1, number.value("."), value) if number else (2, 0, value)

    return sorted(values, key=place)


def scale_order(values: Sequence[str]) -> list[str] | None:
    """Sorts values from least to most, where every one is a step of one known scale."""
    if not 2 < len(values) <= LONGEST_SCALE:
        return None
    if all(map(_ENERGY_CLASS.fullmatch, values)) and any("+" in value for value in values):
        return sorted(values, key=lambda value: (-ord(value[0]), len(value)))
    for scale in _scales():
        if all(squashed(value) in scale for value in values):
            return sorted(values, key=lambda value: scale[squashed(value)])
    return _counted_order(values)


def _counted_order(values: Sequence[str]) -> list[str] | None:
    """Sorts values such as "OneStar" and "TwoStars": a number word, then the same thing."""
    words = {value: words_of(spaced(value)) or [""] for value in values}
    for counting in map(_places, lists_under("cells", "numbers").values()):
        counted = ["".join(rest)[:4] for first, *rest in words.values() if first in counting]
        # One value may stand outside the count, as "Unrated" does.
        if len(set(counted)) == 1 and len(counted) >= max(3, len(values) - 1):
            return sorted(values, key=lambda value: counting.get(words[value][0], -1))
    return None


def cycle_order(values: Sequence[str]) -> list[str] | None:
    """Lists all twelve months or seven days, spelled as in the file where it has them."""
    if not 2 < len(values) <= 12 or not all(value.rstrip(".").isalpha() for value in values):
        return None
    spelled = {squashed(value): value for value in values}
    for cycle in _cycles():
        if len(spelled) == len(values) and spelled.keys() <= cycle.keys():
            return [spelled.get(key, name) for key, name in cycle.items()]
    return None


@cache
def _cycles() -> list[dict[str, str]]:
    return [{squashed(name): name for name in names} for names in _calendar_names()]


def _calendar_names() -> Iterator[list[str]]:
    english_first = sorted(languages(), key=lambda language: language != "en")
    for locale in filter(None, map(locale_of, english_first)):
        for names in (locale.months, locale.days):
            for width in ("wide", "abbreviated"):
                yield [name for _, name in sorted(names["stand-alone"][width].items())]
