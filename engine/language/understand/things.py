"""What a shop's values and flags mean, so that they can be named in any language."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.catalog.text.goods import goods
from engine.catalog.text.phrasebook import Phrasebook
from engine.language.understand.grammar import Grammar
from engine.language.understand.stock import Held

LONGEST_NAME = 5
MOST_NAMES = 5000


@dataclass(frozen=True)
class Things:
    """Each table is by thing: a concept, a country's code or a month.

    A concept has the `values` that are it, or else its sorts; the `shades` that are a colour or a
    material and have it among other words ("True Black"), and the `flags` whose label it is.
    """

    values: Mapping[str, Sequence[Held]]
    shades: Mapping[str, Sequence[Held]]
    flags: Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Namer:
    """This finds the things that a key names, in the shop's `books` or in any `grammars`."""

    books: Sequence[Phrasebook]
    grammars: Collection[Grammar]
    places: Mapping[str, str]  # The countries and months of a shop in some other language.

    def things_of(self, key: str) -> Iterator[str]:
        if key in self.places:
            yield self.places[key]
        for grammar in self.grammars:
            yield from grammar.sense_of(key).things
        yield from self.concepts_of(key.split())

    def concepts_of(self, words: Sequence[str]) -> Iterator[str]:
        meanings = (book.of_words(words) for book in self.books if len(words) <= LONGEST_NAME)
        if meaning := next(filter(None, meanings), None):
            yield from meaning.means


def things_of(
    namer: Namer,
    values: Mapping[str, Sequence[Held]],
    flags: Mapping[str, Sequence[str]],
    shaded: Mapping[str, str],
) -> Things:
    """Reads the keys of values and flags. `shaded` gives the facet of each column of shades."""
    named: dict[str, list[Held]] = defaultdict(list)
    sorts: dict[str, list[Held]] = defaultdict(list)
    shades: dict[str, list[Held]] = defaultdict(list)
    flagged: dict[str, list[str]] = defaultdict(list)
    for key in list(values)[:MOST_NAMES]:
        for thing in {key, *namer.things_of(key)}:
            named[thing] += values[key]
            for broader in goods().lineage(thing)[1:] if thing in goods().concepts else ():
                sorts[broader] += values[key]
        for name, value in values[key]:
            for word in key.split() if name in shaded else ():
                for shade in _shades(namer, word, shaded[name]):
                    shades[shade].append((name, value))
    for key, names in flags.items():
        # In a laptop shop, "gaming" is all of the label "Gaming laptop".
        words = [w for w in key.split() if not any(map(goods().is_kind, namer.concepts_of([w])))]
        for thing in {*namer.things_of(key), *namer.things_of(" ".join(words) or key)}:
            flagged[thing] += names
    return Things(
        {thing: _likeliest(thing, held, named) for thing, held in (sorts | named).items()},
        dict(shades),
        dict(flagged),
    )


def _shades(namer: Namer, word: str, facet: str) -> Iterator[str]:
    """Yields a word's concepts of one facet, and those that they are sorts of."""
    for concept in namer.concepts_of([word]):
        if goods()[concept].facet == facet:
            yield from goods().lineage(concept)


def _likeliest(thing: str, held: list[Held], named: Mapping[str, list[Held]]) -> list[Held]:
    """Gives a concept to the columns with the most of its facet: "maxi" is no length of sleeve."""
    if thing not in goods().concepts or len(dict(held)) < 2:
        return held
    facet = goods()[thing].facet
    alike = (own for c, own in named.items() if c in goods().concepts and goods()[c].facet == facet)
    counts = Counter(name for name, _ in {pair for own in alike for pair in own})
    most = max(counts[name] for name, _ in held)
    return [pair for pair in held if counts[pair[0]] == most]
