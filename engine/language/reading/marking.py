"""Tokens gathered into terms: the longest phrase that the language or the catalog knows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from engine.catalog.keys import folded
from engine.catalog.preference import Value
from engine.language.reading.grammar import Grammar
from engine.language.reading.lexicon import Held, Lexicon
from engine.language.reading.terms import FILLER, Sense, Term
from engine.language.reading.tokens import Token, tokens_of
from engine.retrieval.query import MOST_VALUES

LONGEST_PHRASE = 10
MOST_VALUES_SEARCHED = 500
# On the Zipf scale. An everyday word, such as "south", does not stand for a value it is part of.
EVERYDAY = 5
LONGEST_ABBREVIATION = 3
_BREAKS = frozenset(",;!?\n،؛؟()|·•")


@dataclass(frozen=True, eq=False)
class Marker:
    lexicon: Lexicon
    grammar: Grammar

    def terms(self, text: str, tokens: Sequence[Token]) -> list[Term]:
        words = [token.text for token in tokens]
        stems = self.grammar.stems(words)
        terms: list[Term] = []
        at = 0
        while at < len(tokens):
            ahead = slice(at, at + LONGEST_PHRASE)
            term, length = self._longest(text, tokens[ahead], stems[ahead])
            opens = at > 0 and _opens(tokens[at - 1], tokens[at])
            terms += self._rewritten(replace(term, opens=opens))
            at += length
        return terms

    def _longest(self, text: str, tokens: Sequence[Token], stems: list[str]) -> tuple[Term, int]:
        first = tokens[0]
        unbroken = next(
            (n for n, t in enumerate(tokens) if n and _BREAKS & set(t.gap)), len(tokens)
        )
        part, part_length = self._part_of_values(tokens[:unbroken], stems[0])
        for length in range(len(tokens), 0, -1):
            key = " ".join(token.text for token in tokens[:length])
            term = Term(key, first.start, tokens[length - 1].end, first.gap)
            if length > unbroken:
                # Only a value typed as the file has it may run on over a comma.
                if spelled := _spelled(self.lexicon.values.get(key, ()), text, term):
                    return replace(term, values=_by_attribute(spelled)), length
            elif known := self._known(text, term, " ".join(stems[:length])):
                return known, length
            elif length == part_length:
                return replace(term, values=_by_attribute(part)), length
        return self._part_of_labels(
            Term(first.text, first.start, first.end, first.gap), stems[0]
        ), 1

    def _known(self, text: str, term: Term, stem: str) -> Term | None:
        """As typed, then without accents, then by stem."""
        lexicon, sense = self.lexicon, self.grammar.exact.get(term.key)
        listed = (
            term.key in lexicon.values or term.key in lexicon.labels or term.key in lexicon.needs
        )
        keys = [term.key]
        if not listed and not (sense and sense.roles):
            keys = lexicon.stems(self.grammar).phrases.get(stem, [])
        if sense is None and not listed:
            sense = self.grammar.stemmed.get(stem)
            sense = None if keys and sense == FILLER else sense
        held = [held for key in keys for held in lexicon.values.get(key, ())]
        labels = [name for key in keys for name in lexicon.labels.get(key, ())]
        need = next((lexicon.needs[key] for key in keys if key in lexicon.needs), None)
        sense = sense or Sense()
        held = _spelled(held, text, term) or held
        if not held or sense.things & self.grammar.words.colours.keys():
            held += [h for thing in sorted(sense.things) for h in lexicon.of_thing.get(thing, ())]
        labels = labels or lexicon.of_topics(sense.topics)
        if not (held or labels) and (
            term.key in lexicon.nouns or sense.things & lexicon.things_sold
        ):
            sense |= FILLER
        if not (held or labels or need or sense != Sense()):
            return None
        return replace(
            term, sense=sense, values=_by_attribute(held), labels=tuple(labels), need=need
        )

    def _part_of_values(self, tokens: Sequence[Token], stem: str) -> tuple[list[Held], int]:
        """Such as "i5" of "Intel Core i5", or "sofa" of "Sofas & armchairs"."""
        lexicon, first = self.lexicon, tokens[0]
        words = [first.text]
        if first.text not in lexicon.values_with:
            words = lexicon.stems(self.grammar).words.get(stem, [])
        keys = [
            key
            for word in words
            for key in lexicon.values_with.get(word, ())[: MOST_VALUES_SEARCHED + 1]
        ]
        if first.is_number or len(keys) > MOST_VALUES_SEARCHED:
            return [], 0
        found, length = keys, int((self.grammar.commonness(first.text) or 0) < EVERYDAY)
        for end in range(2, len(tokens) + 1):
            phrase = " ".join(token.text for token in tokens[:end])
            if not (keys := [key for key in keys if f" {phrase} " in f" {key} "]):
                break
            if not self.grammar.exact.get(tokens[end - 1].text, Sense()).roles:
                found, length = keys, end
        held = list(dict.fromkeys(held for key in found for held in lexicon.values[key]))
        return (held, length) if 0 < len(held) <= MOST_VALUES else ([], 0)

    def _part_of_labels(self, term: Term, stem: str) -> Term:
        lexicon = self.lexicon
        words = lexicon.stems(self.grammar).words.get(stem, ())
        keys = (key for word in words for key in lexicon.labels_with.get(word, ()))
        labels = tuple(dict.fromkeys(name for key in keys for name in lexicon.labels[key]))
        return replace(term, labels=labels, partial=bool(labels))

    def _rewritten(self, term: Term) -> Iterator[Term]:
        """Such as "fortnight" into "14 days". The shop's own use of the word comes first."""
        rewrite = term.sense.rewrite
        if rewrite is None or term.values or term.need:
            yield term
            return
        tokens = tokens_of(rewrite)
        for number, token in enumerate(tokens):
            blank = replace(term, key=token.text, sense=Sense(), labels=())
            part = self._known("", blank, self.grammar.stem(token.text)) or blank
            yield replace(part, gap=" ", opens=False) if number else part


def _opens(before: Token, token: Token) -> bool:
    abbreviated = len(before.text) <= LONGEST_ABBREVIATION or token.is_number
    full_stop = ". " in token.gap and (before.is_number or not abbreviated)
    return full_stop or not _BREAKS.isdisjoint(token.gap)


def _spelled(held: Iterable[Held], text: str, term: Term) -> list[Held]:
    typed = folded(text[term.start : term.end])
    return [(name, value) for name, value in held if folded(str(value)) == typed]


def _by_attribute(held: Iterable[Held]) -> dict[str, tuple[Value, ...]]:
    values: dict[str, tuple[Value, ...]] = {}
    for name, value in dict.fromkeys(held):
        values[name] = (*values.get(name, ()), value)
    return {name: own for name, own in values.items() if len(own) <= MOST_VALUES}
