"""How an attribute takes a number: in what unit, how likely it is, and as which preference."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from engine.catalog.arrays import Scores
from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag, Number, Ordinal
from engine.catalog.kinds.number import LARGEST_AMOUNT
from engine.catalog.preference import Preference, Value
from engine.catalog.text.tokens import key_of, keys_of
from engine.ingest.cells.units import Unit, unit_named
from engine.language.understand.grammar import Grammar
from engine.language.understand.parts import CEILINGS, DIMENSIONS, FLOORS
from engine.language.understand.terms import Amount
from engine.retrieval.choices import comes_in_steps, or_better, preference_for
from engine.retrieval.query import MOST_VALUES

TYPICAL_SHARE = 0.96
POSSIBLE_STRETCH = 2
ABSURD_STRETCH = 10
# A shopper may ask for a year this much later than the shop's newest.
MOST_YEARS_BEHIND = 20
ABOUT = 0.1
CONVERTED_DIGITS = 5
MOST_NUMBERED_VALUES = 200
# What a column is likely to measure when the file gives it no unit.
_QUANTITIES = {
    "weight": "mass",
    "duration": "time",
    "mileage": "distance",
    **dict.fromkeys(("screen", *DIMENSIONS), "length"),
    "ram": "data",
    "storage": "data",
    "power": "power",
}
_ALWAYS_NAMED = DIMENSIONS | {"stars", "weight"}


class Likelihood(IntEnum):
    ABSURD = 0
    FAR = 1
    POSSIBLE = 2
    TYPICAL = 3


_STRETCHES = {Likelihood.POSSIBLE: POSSIBLE_STRETCH, Likelihood.FAR: ABSURD_STRETCH}


@dataclass(frozen=True, eq=False)
class NumericFit:
    """This fits numbers to one attribute. `numbered` gives those of values like "Four stars"."""

    catalog: Catalog
    attribute: Attribute
    topics: frozenset[str]
    unit: Unit | None
    numbered: Mapping[Value, float]
    suffix: str = ""

    @property
    def is_price(self) -> bool:
        return self.attribute.name == self.catalog.price

    def measure(self, amount: Amount) -> float | None:
        """Converts an amount to this attribute's unit, or to None if it measures something else."""
        factor, given = amount.multiplier, amount.unit
        if amount.currencies and not self.is_price:
            return None
        unit_assumed = given and not self.unit
        if given and unit_assumed and given.quantity not in map(_QUANTITIES.get, self.topics):
            return None
        # People say "6 litres" of a consumption, and leave out the "per 100 km".
        if given and self.unit and not self.unit.symbol.startswith(f"{given.symbol}/"):
            if given.quantity != self.unit.quantity:
                return None
            factor *= given.size / self.unit.size
        digits = 10 if factor == amount.multiplier or factor % 1 == 0 else CONVERTED_DIGITS
        numbers = [float(f"{reading * factor:.{digits}g}") for reading in amount.readings]
        number = max(numbers, key=lambda n: min(self.likelihood(n), Likelihood.POSSIBLE))
        # With no unit in the file, "2 m" must not be taken for 2 of what may be centimetres.
        middle = abs(self._amounts[len(self._amounts) // 2])
        near = middle / ABSURD_STRETCH <= abs(number) <= middle * ABSURD_STRETCH
        return None if (unit_assumed and not near) or abs(number) > LARGEST_AMOUNT else number

    def likelihood(self, number: float) -> Likelihood:
        least, most = self._amounts[0], self._amounts[-1]
        least = least or (self._typical[0] if number else 0)
        if number % 1 and self._counts_things:
            return Likelihood.FAR
        typical = (least, most) if "year" in self.topics else self._typical
        if typical[0] <= number <= typical[1]:
            return Likelihood.TYPICAL
        for likelihood, times in _STRETCHES.items():
            # Years stretch by thousandths: half of 2015 is no year that a shopper means.
            stretch = 1 + times / 1000 if "year" in self.topics else times
            low, high = min(least / stretch, least * stretch), max(most * stretch, most / stretch)
            if "year" in self.topics:
                high = max(high, most + MOST_YEARS_BEHIND)
            if low <= number <= high:
                return likelihood
        return Likelihood.ABSURD

    def could_go_unsaid(self, number: float) -> bool:
        """Tells whether anyone would give this number bare. Stars and 700 gigabytes are named."""
        if self.numbered or (self.unit and comes_in_steps(self.attribute)):
            return not self.suffix and number in self._amounts
        return self.topics.isdisjoint(_ALWAYS_NAMED)

    def stocked(self, number: float) -> int:
        """Counts the rows that have just this amount."""
        codes = np.flatnonzero(self._by_code == number)
        return int(np.isin(self.attribute.codes, codes).sum()) if len(codes) else 0

    def preference(
        self, bound: str | None, number: float, top: float | None = None
    ) -> Preference | None:
        """Turns a bounded number or a range into a preference, if the attribute can hold it."""
        if top is not None:
            preference = Preference(low=min(number, top), high=max(number, top))
        else:
            preference = self._bounded(bound, number)
        if not self.numbered:
            return preference
        low = -np.inf if bound in CEILINGS else float(preference.values[0])
        high = np.inf if bound in FLOORS else float(preference.values[-1])
        values = tuple(value for value, own in self.numbered.items() if low <= own <= high)
        if not 0 < len(values) <= MOST_VALUES:
            return None
        kind = self.attribute.kind
        is_the_top = isinstance(kind, Ordinal) and values == tuple(kind.order[-len(values) :])
        if is_the_top and high == np.inf:
            return Preference(low=values[0])
        if len(values) == 1:
            return preference_for(self.attribute, values)
        return Preference(any_of=values)

    def _bounded(self, bound: str | None, number: float) -> Preference:
        match bound:
            case "at_most":
                return Preference(high=number)
            case "at_least":
                return Preference(low=number)
            case "under":
                return Preference(high=self._past(number, -1))
            case "over":
                return Preference(low=self._past(number, 1))
            case "about":
                spread = 1 if "year" in self.topics else abs(number) * ABOUT
                spread = round(spread) if self._whole and spread > ABOUT * 5 else spread
                ends = (float(f"{number + way * spread:.10g}") for way in (-1, 1))
                if spread >= 1 or not self._counts_things:
                    return Preference(low=next(ends), high=next(ends))
            case None if "screen" in self.topics:
                # A 15.6" screen is sold as a 15-inch one.
                alike = self._amounts[self._amounts // 1 == number]
                if len(alike) and alike[-1] != number:
                    return Preference(low=number, high=float(alike[-1]))
            case None if "year" not in self.topics and not self.numbered:
                return or_better(self.catalog, self.attribute, number)
        return Preference(any_of=(number,))

    def _past(self, number: float, way: int) -> float:
        """Applies a strict bound: more than 5 seats means 6, but under $500 includes $500."""
        stepped = self.numbered or "year" in self.topics or comes_in_steps(self.attribute)
        if self.is_price or not stepped:
            return number
        if self._counts_things:
            return number if number % 1 else number + way
        if number not in self._amounts:
            return number
        place = int(np.searchsorted(self._amounts, number)) + way
        return float(self._amounts[place]) if 0 <= place < len(self._amounts) else number + way

    @cached_property
    def _by_code(self) -> Scores:
        kind = self.attribute.kind
        if isinstance(kind, Number):
            return kind.amounts
        return np.array([self.numbered.get(value, np.nan) for value in kind.values])

    @cached_property
    def _amounts(self) -> Scores:
        return np.unique(self._by_code[~np.isnan(self._by_code)])

    @cached_property
    def _typical(self) -> tuple[float, float]:
        codes = self.attribute.codes
        cells = self._amounts if self.numbered else self._by_code[codes[codes != EMPTY]]
        # A zero is often "none at all", and says nothing of how small a real amount may be.
        cells = cells[cells != 0] if cells.any() else cells
        tail = (1 - TYPICAL_SHARE) / 2
        low = np.quantile(cells, tail, method="lower")
        return low, np.quantile(cells, 1 - tail, method="higher")

    @cached_property
    def _whole(self) -> bool:
        return bool((self._amounts % 1 == 0).all())

    @property
    def _counts_things(self) -> bool:
        return self._whole and not (self.is_price or self.unit)


def numeric_fit_of(
    catalog: Catalog, attribute: Attribute, topics: frozenset[str], grammars: Collection[Grammar]
) -> NumericFit | None:
    kind = attribute.kind
    if isinstance(kind, Number):
        names = (*attribute.unit.values(), attribute.name)
        senses = (grammar.exact.get(key_of(name)) for name in names for grammar in grammars)
        spelled = (sense.unit for sense in senses if sense and not sense.multiplier)
        unit = next(filter(None, (*map(unit_named, names), *spelled)), None)
        is_stated = (attribute.codes != EMPTY).any()
        return NumericFit(catalog, attribute, topics, unit, {}) if is_stated else None
    if isinstance(kind, Flag) or len(kind.values) > MOST_NUMBERED_VALUES:
        return None
    parts = {value: part for value in kind.values if (part := _numbered(str(value), grammars))}
    suffixes = Counter(suffix for _, suffix in parts.values())
    # Two bare numbers make a column numeric. With a word after them, most values must have it.
    usual = (suffix for suffix, count in suffixes.items() if count * 2 > len(kind.values))
    if (suffix := "" if suffixes[""] > 1 else next(usual, None)) is None:
        return None
    numbered = {value: number for value, (number, own) in parts.items() if own == suffix}
    return NumericFit(catalog, attribute, topics, unit_named(suffix), numbered, suffix)


def _numbered(value: str, grammars: Collection[Grammar]) -> tuple[float, str] | None:
    """Returns the number that a value begins with, and its one other word if any."""
    first, _, suffix = max(keys_of(value), key=len, default="").partition(" ")
    if " " in suffix:
        return None
    if first.replace(".", "", 1).isdecimal():
        return float(first), suffix
    senses = (grammar.exact.get(first) for grammar in grammars if suffix)
    return next(((sense.number, suffix) for sense in senses if sense and sense.number), None)
