"""One catalog's labels, values and needs, ready to look up in any language."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag
from engine.catalog.preference import Value
from engine.language.reading.gauges import Gauge, gauge_of
from engine.language.reading.grammar import Grammar
from engine.language.reading.tokens import key_of, keys_of

SHORTEST_LABEL_WORD = 3
Held = tuple[str, Value]


@dataclass(frozen=True)
class Stems:
    """The catalog's phrases and single words under their stems in one language."""

    phrases: Mapping[str, list[str]]
    words: Mapping[str, list[str]]


class Lexicon:
    def __init__(self, catalog: Catalog, grammars: Mapping[str, Grammar]) -> None:
        self.catalog = catalog
        self._grammars = grammars
        self._stems: dict[Grammar, Stems] = {}
        self._topics = {name: self._topics_of(a) for name, a in catalog.attributes.items()}
        self.gauges: dict[str, Gauge] = {
            name: gauge
            for name, attribute in catalog.attributes.items()
            if (gauge := gauge_of(catalog, attribute, self._topics[name], grammars.values()))
        }
        self.labels: dict[str, list[str]] = defaultdict(list)
        for name, attribute in catalog.attributes.items():
            suffix = self.gauges[name].suffix if name in self.gauges else ""
            for key in _label_keys(attribute) | {suffix} - {""}:
                self.labels[key].append(name)
        self.needs = {
            key: name
            for name, need in catalog.needs.items()
            for phrase in (*need.label.values(), *need.also_called)
            for key in keys_of(phrase)
        }

    @cached_property
    def values(self) -> Mapping[str, list[Held]]:
        """Values that are just numbers are left to their attribute's gauge."""
        values: dict[str, list[Held]] = defaultdict(list)
        for name, attribute in self.catalog.attributes.items():
            gauged = self.gauges[name].numbered if name in self.gauges else {}
            for value in () if isinstance(attribute.kind, Flag) else attribute.kind.values:
                text = str(value)
                names = {*attribute.value_labels.get(text, {}).values(), text}
                names = set() if value in gauged else names
                for key in set().union(*map(keys_of, (*names, *attribute.synonyms.get(text, ())))):
                    values[key].append((name, value))
        return dict(values)

    @cached_property
    def values_with(self) -> Mapping[str, list[str]]:
        """For each word: the keys of the longer values that have it."""
        return _by_word(key for key in self.values if " " in key)

    @cached_property
    def labels_with(self) -> Mapping[str, list[str]]:
        found = _by_word(key for key in self.labels if " " in key).items()
        return {word: keys for word, keys in found if len(word) >= SHORTEST_LABEL_WORD}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        phrases = (*self.values, *self.labels, *self.needs)
        return frozenset(word for key in phrases for word in key.split())

    @cached_property
    def nouns(self) -> frozenset[str]:
        """What the shop calls its products. To name that is to wish for nothing."""
        forms = (form for noun in self.catalog.shop.noun.values() for form in noun.values())
        return self.catalog.products.by_title.usual_words | frozenset(map(key_of, forms))

    @cached_property
    def things_sold(self) -> frozenset[str]:
        senses = (g.exact.get(noun) for g in self._grammars.values() for noun in self.nouns)
        return frozenset(thing for sense in senses if sense for thing in sense.things)

    @cached_property
    def of_thing(self) -> Mapping[str, list[Held]]:
        """The values that name a thing, in whichever language the file is written."""
        found: dict[str, list[Held]] = defaultdict(list)
        for code, grammar in self._grammars.items():
            inflected = self.stems(grammar).phrases if code == self.catalog.shop.language else {}
            for key, sense in grammar.exact.items():
                for thing in sense.things:
                    keys = [
                        key,
                        thing,
                        *(inflected.get(grammar.stem(key), ()) if inflected else ()),
                    ]
                    found[thing] += [held for k in keys for held in self.values.get(k, ())]
                    if thing in grammar.words.colours:
                        found[thing] += self._shades(key)
        return {thing: list(dict.fromkeys(held)) for thing, held in found.items() if held}

    def of_topics(self, topics: Iterable[str]) -> list[str]:
        """The attributes that are these topics; failing that, those whose label mentions them."""
        wanted = set(topics)
        named = [name for name, own in self._topics.items() if wanted & own]
        return named or [name for name, own in self._mentioned.items() if wanted & own]

    def topics(self, name: str) -> frozenset[str]:
        return self._topics[name]

    def stems(self, grammar: Grammar) -> Stems:
        if grammar not in self._stems:
            vocabulary = sorted(self.vocabulary)
            stem_of = dict(zip(vocabulary, grammar.stems(vocabulary), strict=True))
            stems = Stems(phrases := defaultdict(list), words := defaultdict(list))
            for key in dict.fromkeys((*self.values, *self.labels, *self.needs)):
                phrases[" ".join(stem_of[word] for word in key.split())].append(key)
            for word, stem in stem_of.items():
                words[stem].append(word)
            self._stems[grammar] = stems
        return self._stems[grammar]

    def _shades(self, colour: str) -> list[Held]:
        """Dark blue is blue, but only as a colour: the Black Forest is not black."""
        held = (held for key in self.values_with.get(colour, ()) for held in self.values[key])
        return [(name, value) for name, value in held if name in self.of_topics(["colour"])]

    def _topics_of(self, attribute: Attribute) -> frozenset[str]:
        if attribute.name == self.catalog.price:
            return frozenset({"price"})
        return self._topics_in(_label_keys(attribute)) - {"price"}

    @cached_property
    def _mentioned(self) -> Mapping[str, frozenset[str]]:
        return {
            name: self._topics_in(
                [w for key in keys if name in self.labels[key] for w in key.split()]
            )
            for keys in [list(self.labels)]
            for name in self.catalog.attributes
        }

    def _topics_in(self, keys: Iterable[str]) -> frozenset[str]:
        senses = (grammar.exact.get(key) for key in keys for grammar in self._grammars.values())
        return frozenset(
            t for s in senses if s and not s.roles & {"more", "less"} for t in s.topics
        )


def _label_keys(attribute: Attribute) -> set[str]:
    names: Sequence[str] = (attribute.name, *attribute.label.values(), *attribute.also_called)
    return set().union(*map(keys_of, names))


def _by_word(keys: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for key in keys:
        for word in set(key.split()):
            found[word].append(key)
    return dict(found)
