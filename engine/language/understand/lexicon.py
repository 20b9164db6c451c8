"""One catalog's labels, values and needs, ready to look up in any language."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag
from engine.catalog.text.goods import BASE_LANGUAGE
from engine.catalog.text.phrasebook import Phrasebook, phrasebook
from engine.catalog.text.tokens import key_of, keys_of
from engine.ingest.words.vocabulary import locale_of
from engine.language.understand.grammar import Grammar, longest_by_first_word, named_by_babel
from engine.language.understand.numeric_fit import NumericFit, numeric_fit_of
from engine.language.understand.stock import Held, Stock
from engine.language.understand.things import Namer, Things, things_of

SHORTEST_LABEL_WORD = 3
LONGEST_VALUE = 10
_SHADED = ("colour", "material")


@dataclass(frozen=True)
class Stems:
    """The catalog's phrases and single words under their stems in one language."""

    phrases: Mapping[str, list[str]]
    words: Mapping[str, list[str]]

    @cached_property
    def lengths(self) -> Mapping[str, int]:
        return longest_by_first_word(self.phrases)


class Lexicon:
    def __init__(self, catalog: Catalog, grammars: Mapping[str, Grammar]) -> None:
        self.catalog = catalog
        self._grammars = grammars
        self._stems: dict[Grammar, Stems] = {}
        self._topics = {name: self._topics_of(a) for name, a in catalog.attributes.items()}
        self.stock = Stock(catalog, frozenset().union(*self._topics.values()))
        self.numeric: dict[str, NumericFit] = {
            name: fit
            for name, attribute in catalog.attributes.items()
            if (fit := numeric_fit_of(catalog, attribute, self._topics[name], grammars.values()))
        }
        self.labels: dict[str, list[str]] = defaultdict(list)
        for name, attribute in catalog.attributes.items():
            keys = _label_keys(attribute)
            suffix = ""
            if (fit := self.numeric.get(name)) and not fit.unit:
                # A unit that no language knows, such as "s", still says which attribute is meant.
                keys |= set(map(key_of, attribute.unit.values()))
                suffix = fit.suffix
            for key in (keys | {suffix}) - {""}:
                self.labels[key].append(name)
        self.needs = {
            key: name
            for name, need in catalog.needs.items()
            for phrase in (*need.label.values(), *need.also_called)
            for key in keys_of(phrase)
        }

    @cached_property
    def values(self) -> Mapping[str, list[Held]]:
        """The values under each key. Those that are just numbers are left to `numeric`."""
        values: dict[str, list[Held]] = defaultdict(list)
        for name, attribute in self.catalog.attributes.items():
            numbered = self.numeric[name].numbered if name in self.numeric else {}
            # A word for a fact from the text is searched for, which finds more than was mined.
            is_named = not (isinstance(attribute.kind, Flag) or attribute.facet)
            for value in attribute.kind.values if is_named else ():
                text = str(value)
                names = {*attribute.value_labels.get(text, {}).values(), text}
                names = set() if value in numbered else names
                for key in set().union(*map(keys_of, (*names, *attribute.synonyms.get(text, ())))):
                    values[key].append((name, value))
        return dict(values)

    @cached_property
    def values_with(self) -> Mapping[str, list[str]]:
        """For each word: the keys of the longer values that have it, and do not deny it."""
        own = (self._grammars.get(code) for code in (self.catalog.shop.language, BASE_LANGUAGE))
        lists = (g.words.roles.get(role, ()) for g in own if g for role in ("not", "without"))
        negations = {key_of(phrase) for phrases in lists for phrase in phrases}
        keys = (key for key in self.values if 0 < key.count(" ") < LONGEST_VALUE)
        return _by_word(key for key in keys if negations.isdisjoint(key.split()))

    @cached_property
    def labels_with(self) -> Mapping[str, list[str]]:
        found = _by_word(key for key in self.labels if " " in key).items()
        return {w: keys for w, keys in found if len(w) >= SHORTEST_LABEL_WORD and w.isalpha()}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        phrases = (*self.values, *self.labels, *self.needs)
        return frozenset(word for key in phrases for word in key.split())

    @cached_property
    def nouns(self) -> frozenset[str]:
        """The shop's words for its products. Naming one states no preference."""
        forms = (form for noun in self.catalog.shop.noun.values() for form in noun.values())
        return frozenset(map(key_of, forms))

    @cached_property
    def things(self) -> Things:
        books = self.books(self._grammars[BASE_LANGUAGE])[::-1]
        locale = locale_of(self.stock.index.language)
        named = named_by_babel(locale) if locale else ()
        namer = Namer(books, self._grammars.values(), {key_of(n): t for t, [n] in named})
        flags = {k: list(filter(self._is_flag, names)) for k, names in self.labels.items()}
        shaded = {n: a.topic for n, a in self.catalog.attributes.items() if a.topic in _SHADED}
        return things_of(namer, self.values, {k: own for k, own in flags.items() if own}, shaded)

    def books(self, grammar: Grammar) -> list[Phrasebook]:
        """Lists the words for goods that a shopper may use: their own, the shop's, and English."""
        codes = dict.fromkeys((self.stock.index.language, BASE_LANGUAGE))
        others = (self._grammars[c].book if c in self._grammars else phrasebook(c) for c in codes)
        return list(dict.fromkeys((grammar.book, *others)))

    def of_topics(self, topics: frozenset[str]) -> list[str]:
        """Lists the attributes that are just these topics; else partly so; else mention them."""
        tiers = (
            [name for name, own in self._topics.items() if own and own <= topics],
            [name for name, own in self._topics.items() if own & topics],
            [name for name, own in self._mentioned.items() if own & topics],
        )
        return next(filter(None, tiers), [])

    def values_of(self, keys: Iterable[str]) -> list[Held]:
        return [held for key in keys for held in self.values.get(key, ())]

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

    def _is_flag(self, name: str) -> bool:
        return isinstance(self.catalog.attributes[name].kind, Flag)

    def _topics_of(self, attribute: Attribute) -> frozenset[str]:
        if attribute.name == self.catalog.price:
            return frozenset({"price"})
        return self._topics_in(_label_keys(attribute)) - {"price"}

    @cached_property
    def _mentioned(self) -> Mapping[str, frozenset[str]]:
        words: dict[str, list[str]] = {name: [] for name in self.catalog.attributes}
        for key, names in self.labels.items():
            for name in names:
                words[name] += key.split()
        return {name: self._topics_in(own) for name, own in words.items()}

    def _topics_in(self, keys: Iterable[str]) -> frozenset[str]:
        senses = (grammar.exact.get(key) for key in keys for grammar in self._grammars.values())
        naming = (sense for sense in senses if sense and not sense.roles & {"more", "less"})
        return frozenset(topic for sense in naming for topic in sense.topics)


def _label_keys(attribute: Attribute) -> set[str]:
    names: Sequence[str] = (attribute.name, *attribute.label.values(), *attribute.also_called)
    return set().union(*map(keys_of, names))


def _by_word(keys: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for key in keys:
        for word in set(key.split()):
            found[word].append(key)
    return dict(found)
