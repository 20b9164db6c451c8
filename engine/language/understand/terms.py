"""A stretch of a message, with everything it could mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Self

from engine.catalog.preference import Value
from engine.catalog.text.goods import goods
from engine.dialogue.qualities import Degree
from engine.ingest.cells.units import Unit


@dataclass(frozen=True)
class Sense:
    """What a phrase means in a language, whatever the shop. `roles` are keys of words.toml."""

    roles: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()
    things: frozenset[str] = frozenset()
    currencies: frozenset[str] = frozenset()
    qualities: frozenset[tuple[str, Degree]] = frozenset()
    number: float | None = None
    ordinal: int | None = None
    multiplier: float | None = None
    unit: Unit | None = None
    rewrite: str | None = None
    latin: str | None = None

    @property
    def measures(self) -> bool:
        return bool(self.unit or self.multiplier or self.currencies)

    def __or__(self, other: Self) -> Self:
        both = {}
        for name in (part.name for part in fields(self)):
            own, theirs = getattr(self, name), getattr(other, name)
            both[name] = own | theirs if isinstance(own, frozenset) else own or theirs
        return replace(self, **both)


FILLER = Sense(frozenset({"filler"}))


@dataclass(frozen=True)
class Amount:
    """An amount has its likelier reading first: 1.299 may be about one, or over a thousand."""

    readings: tuple[float, ...]
    multiplier: float = 1
    unit: Unit | None = None
    currencies: frozenset[str] = frozenset()

    @property
    def measures(self) -> str | None:
        return "money" if self.currencies else self.unit.quantity if self.unit else None

    @property
    def is_bare(self) -> bool:
        return self.measures is None

    @property
    def is_plain(self) -> bool:
        """Whether it has no unit, no currency and no multiplier."""
        return self.is_bare and self.multiplier == 1


@dataclass(frozen=True)
class Term:
    """A term is a word or phrase, with the catalog's `values` and `labels` that it could mean.

    `partial` is on where the words are only part of a label or a value. `ordinary` marks a value
    that is also a common word. `opens` is on after punctuation that ends a clause. `product` is
    a key. A `searchable` term finds something in the shop's text. A `loose` word for a concept
    often means something else, and a `hint` is said in passing.
    """

    key: str
    start: int
    end: int
    gap: str = " "
    opens: bool = False
    sense: Sense = field(default_factory=Sense)
    values: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    labels: tuple[str, ...] = ()
    partial: bool = False
    ordinary: bool = False
    need: str | None = None
    amount: Amount | None = None
    product: str | None = None
    searchable: bool = False
    hint: bool = False
    loose: bool = False

    def has(self, *roles: str) -> bool:
        return not self.sense.roles.isdisjoint(roles)

    @property
    def concepts(self) -> list[str]:
        """The things that are concepts of the vocabulary of goods."""
        return sorted(thing for thing in self.sense.things if thing in goods().concepts)

    @property
    def kinds(self) -> list[str]:
        """The concepts that are kinds of goods."""
        return sorted(filter(goods().is_kind, self.sense.things))

    @property
    def facets(self) -> set[str]:
        return {goods()[concept].facet for concept in self.concepts}

    @property
    def is_in_digits(self) -> bool:
        return self.key[0].isdecimal()

    @property
    def whole_number(self) -> int:
        """The number of a term that is digits and no more, as a place in a list is; or else 0."""
        return int(self.key) if self.amount and self.amount.is_plain and self.key.isdecimal() else 0

    @property
    def is_label(self) -> bool:
        """Whether it names an attribute, or a topic such as mileage that this shop lacks."""
        return bool(self.labels or self.sense.topics)

    @property
    def is_month(self) -> bool:
        return any(thing.startswith("month ") for thing in self.sense.things)

    @property
    def is_unknown(self) -> bool:
        meant = self.values or self.need or self.amount or self.product
        return not (meant or self.labels or self.sense.roles or self.sense.qualities)
