"""What a question about a product asks after: its attributes, and words for its description."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from engine.catalog.preference import Value
from engine.catalog.search_word import SearchWord
from engine.catalog.text.phrasebook import EVERYDAY
from engine.catalog.text.tokens import words_of
from engine.dialogue.events import Matter
from engine.language.understand.cues import CueFinder
from engine.language.understand.grammar import Grammar
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.terms import Term

MOST_MATTERS = 4
# A column of one of these facets answers for any of its concepts: "red?" gets "Colour: blue".
_LIKE_COLUMNS = {"colour", "material", "fuel", "gearbox", "size"}


class MatterReader:
    """Reads a question in the shopper's language, for descriptions in the `shops` language."""

    def __init__(self, lexicon: Lexicon, finder: CueFinder, shops: Grammar) -> None:
        self._lexicon, self._finder, self._shops = lexicon, finder, shops

    def matters(self, terms: Sequence[Term]) -> tuple[Matter, ...]:
        """Reads the terms that are left once the product and the asking are taken out."""
        tokens, about = self._finder.tokens, self._finder.grammar.questions.about
        found, taken = [], set[int]()
        cues = [(cue, topic) for topic, own in about.items() for cue in self._finder.cues(own)]
        for cue, topic in sorted(cues, key=lambda pair: -len(pair[0].places)):
            own = [tokens[at] for at in cue.places]
            rest = [t for t in terms if all(t.end <= o.start or o.end <= t.start for o in own)]
            # "How much" is the price only if nothing else is asked.
            if taken.isdisjoint(cue.places) and not (cue.weak and any(map(_tells, rest))):
                found.append(self._topic(self._finder.text[own[0].start : own[-1].end], topic))
                terms, taken = rest, taken | {*cue.places}
        plain = []
        for term in filter(_tells, terms):
            matter = self._matter(term)
            if matter.attributes or matter.topic or term.concepts:
                found.append(matter)
            elif not term.amount:
                plain.append(term)
        return (*found, *self._together(plain, is_alone=not found))[:MOST_MATTERS]

    def _matter(self, term: Term) -> Matter:
        text = self._finder.text[term.start : term.end]
        topics = sorted({*term.sense.topics, *(topic for topic, _ in term.sense.qualities)})
        words = (self._word(term),)
        if topics and not (term.labels or term.values):
            return replace(self._topic(text, topics[0]), words=words if term.concepts else ())
        stated: dict[str, tuple[Value, ...]] = dict.fromkeys(self._columns(term.labels), ())
        if not (term.partial and not term.concepts):
            stated |= {name: term.values[name] for name in self._columns(term.values)}
        facets = term.facets & _LIKE_COLUMNS
        stated |= {name: () for facet in sorted(facets) for name in self._of_topic(facet)}
        if term.amount and (fits := self._measured_in(term)):
            stated |= dict.fromkeys(fits, ())
        if term.labels and not term.values:
            attribute = self._lexicon.catalog.attributes[term.labels[0]]
            topic = attribute.facet or attribute.topic or attribute.name
            names = (text, *self._names(topic))
            return Matter(text, stated, words if term.concepts else (), topic, names)
        return Matter(text, stated, words)

    def _topic(self, text: str, topic: str) -> Matter:
        stated = dict.fromkeys(self._of_topic(topic), ())
        return Matter(text, stated, topic=topic, names=self._names(topic))

    def _together(self, terms: Sequence[Term], *, is_alone: bool) -> Iterator[Matter]:
        """Makes one matter of plain words. "Safe in pregnancy" turns on its rarest word."""
        commonness = self._finder.grammar.commonness
        rarest = sorted(terms, key=lambda term: commonness(term.key))
        if terms and (is_alone or commonness(rarest[0].key) < EVERYDAY):
            text = self._finder.text[terms[0].start : terms[-1].end]
            yield Matter(text, {}, tuple(map(self._word, rarest)))

    def _word(self, term: Term) -> SearchWord:
        typed = self._finder.text[term.start : term.end]
        # A value may have been named in another language, and the description has the shop's word.
        values = (v for own in term.values.values() for v in own if isinstance(v, str))
        spellings = (typed, *(() if term.partial else values))
        return SearchWord(typed, tuple(" ".join(words_of(s)) for s in spellings), (*term.concepts,))

    def _names(self, topic: str) -> tuple[str, ...]:
        own = self._shops.words.topics.get(topic)
        return tuple(self._shops.questions.headings.get(topic) or (own.names if own else ()))

    def _of_topic(self, topic: str) -> list[str]:
        own = [name for name, a in self._lexicon.catalog.attributes.items() if a.topic == topic]
        return self._columns(self._lexicon.of_topics(frozenset({topic})) or own)

    def _measured_in(self, term: Term) -> list[str]:
        if term.amount and term.amount.currencies:
            return self._of_topic("price")
        quantity, numeric = term.amount and term.amount.measures, self._lexicon.numeric
        return [name for name, fit in numeric.items() if fit.unit and fit.unit.quantity == quantity]

    def _columns(self, names: Iterable[str]) -> list[str]:
        """Leaves out facts that were read from the text: the sentence itself is the safer reply."""
        return [name for name in names if not self._lexicon.catalog.attributes[name].facet]


def _tells(term: Term) -> bool:
    is_a_value = term.values and not (term.ordinary or term.partial)
    is_meant = term.labels or term.amount or is_a_value
    return bool(is_meant or not term.sense.roles - {"aside"}) and term.sense.number != 1
