"""Values with a number in their names: the "4K" screen, the "158cm" board, the "Core i7"."""

import re
from collections.abc import Iterator

import numpy as np

from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag, Number
from engine.catalog.preference import Preference, Value
from engine.language.understand.numeric_fit import MOST_NUMBERED_VALUES
from engine.language.understand.phrases import Phrase, Phrases
from engine.language.understand.placing import Options, Placer
from engine.retrieval.query import MOST_VALUES

# Sizes lie close together, so "about" is narrower than it is for a price.
ABOUT_A_SIZE = 0.02
_LENGTH = re.compile(r"(\d+(?:\.\d+)?) ?(?:cm|mm|см|мм)\b", re.IGNORECASE)
_NUMBERED = re.compile(r"(\D+)(\d+)")


def numbered_value_options(
    placer: Placer, text: str, phrase: Phrase, phrases: Phrases
) -> Options | None:
    """Reads a number as the values that are called by it, or returns None if none is."""
    catalog, head, amount = placer.catalog, phrase.head, phrase.head.amount
    if not (amount and amount.is_bare) or phrase.until or phrase.bound not in (None, "about"):
        return None
    number, label = amount.readings[0], phrase.label
    spread = number * ABOUT_A_SIZE if phrase.bound else 0
    typed = text[head.start : head.end].casefold()
    readings = {}
    for attribute in _named_values(catalog):
        is_meant = attribute.name in label.labels if label else catalog.is_asked(attribute.name)
        if amount.multiplier > 1:
            values = [v for v in attribute.kind.values if typed in str(v).casefold().split()]
        elif is_meant:
            lengths = ((value, _LENGTH.match(str(value))) for value in attribute.kind.values)
            values = [
                value for value, own in lengths if own and abs(float(own[1]) - number) <= spread
            ]
        else:
            continue
        wanted = Preference(any_of=tuple(values))
        if 0 < len(values) <= MOST_VALUES and _is_sold(catalog, attribute, wanted, phrases):
            readings[attribute.name] = (
                Preference(none_of=wanted.any_of) if phrase.negation else wanted
            )
    budget = catalog.price in label.labels if label else placer.asked == catalog.price
    if not readings or (budget and (label or amount.multiplier == 1)):
        return None
    if phrase.bound and not label and number % 10 == 0:
        # "Around 150" is as likely a budget.
        return Options(placer.options(phrase, phrases, None).readings | readings)
    name = next(filter(catalog.is_asked, readings), next(iter(readings)))
    return Options({name: readings[name]})


def series_from(attribute: Attribute, bound: str, value: Value) -> Preference | None:
    """Reads "i7 or better" among the values whose names are alike up to a number."""
    named = [(own, _NUMBERED.match(str(own))) for own in attribute.kind.values]
    if not (start := _NUMBERED.match(str(value))):
        return None
    signs = {"at_least": (0, 1), "over": (1,), "at_most": (0, -1), "under": (-1,)}.get(bound, ())
    series = ((own, float(match[2])) for own, match in named if match and match[1] == start[1])
    values = tuple(own for own, number in series if np.sign(number - float(start[2])) in signs)
    return Preference(any_of=values) if 0 < len(values) <= MOST_VALUES else None


def _named_values(catalog: Catalog) -> Iterator[Attribute]:
    for attribute in catalog.attributes.values():
        kind = attribute.kind
        if not isinstance(kind, Number | Flag) and len(kind.values) <= MOST_NUMBERED_VALUES:
            yield attribute


def _is_sold(catalog: Catalog, attribute: Attribute, wanted: Preference, phrases: Phrases) -> bool:
    """Tells whether the departments that the message names have such values: no glove is 158cm."""
    name = catalog.department or ""
    named = tuple(value for p in phrases if not p.negation for value in p.head.values.get(name, ()))
    if not named:
        return True
    within = catalog.attributes[name].satisfies(Preference(any_of=named))
    return bool((within & attribute.satisfies(wanted)).any())
