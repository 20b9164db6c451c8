"""Tokens gathered into terms: the longest phrase that the language, its goods or the shop knows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.catalog.text.commonness import FAMILIAR, ORDINARY
from engine.catalog.text.tokens import Token, tokens_of
from engine.language.understand.grammar import Grammar
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.parts import BOUNDS
from engine.language.understand.phrase_lookup import PhraseLookup
from engine.language.understand.terms import Term
from engine.language.understand.values import by_attribute, spelled

LONGEST_PHRASE = 10
LONGEST_ABBREVIATION = 3
# In a message of this many tokens, a word may be in a department's name by chance.
LONG_MESSAGE = 8
_MONEY_SIGNS = frozenset("$€£¥₽₴₺")
_ONE_ENDED = frozenset({"under", "over", "less", "more"})
_BREAKS = frozenset(",;!?\n،؛؟()|·•")


@dataclass(frozen=True, eq=False)
class Marker:
    lexicon: Lexicon
    grammar: Grammar

    def terms(self, text: str, tokens: Sequence[Token]) -> list[Term]:
        stems = self.grammar.stems([token.text for token in tokens])
        terms: list[Term] = []
        at = 0
        while at < len(tokens):
            ahead = slice(at, at + LONGEST_PHRASE)
            term, length = self._longest(text, tokens[ahead], stems[ahead])
            if len(tokens) >= LONG_MESSAGE and self._is_part_by_chance(term):
                term = replace(term, values={}, partial=False)
            if terms and self._is_read_apart(terms[-1], term, tokens[ahead]):
                term, length = self._longest(text, tokens[at : at + 1], stems[at : at + 1])
            opens = at > 0 and _opens(tokens[at - 1], tokens[at])
            terms += self._rewritten(replace(term, opens=True) if opens else term)
            at += length
        return terms

    def _is_part_by_chance(self, term: Term) -> bool:
        """Tells the "nights" of "I work nights" from the department "Day & Night Blinds"."""
        is_of_a_department = term.partial and self.lexicon.catalog.department in term.values
        return is_of_a_department and self.grammar.commonness(term.key) >= FAMILIAR

    def _is_read_apart(self, before: Term, term: Term, tokens: Sequence[Token]) -> bool:
        """Tells the "4k" of "under 4k" from a screen's, and "for my brother" from an aside."""
        is_for = before.key.rpartition(" ")[2] in self.grammar.book.rules.purposes
        return (is_for and term.has("aside")) or _is_a_sum(before, tokens, self.grammar)

    def _longest(self, text: str, tokens: Sequence[Token], stems: list[str]) -> tuple[Term, int]:
        first, words = tokens[0], [token.text for token in tokens]
        word = Term(first.text, first.start, first.end, first.gap)
        most_words = self._most_words(words, stems)
        if first.is_number and most_words == 1 and first.text not in self.lexicon.values:
            return word, 1
        broken = (n for n, token in enumerate(tokens) if n and _BREAKS & set(token.gap))
        unbroken = next(broken, len(tokens))
        run, run_length = self._lookup.finder.of_run(words[:unbroken])
        for length in range(max(most_words, run_length), 1, -1):
            term = Term(" ".join(words[:length]), first.start, tokens[length - 1].end, first.gap)
            if length > unbroken:
                # Only a value typed as the file has it may run on over a comma.
                if held := spelled(self.lexicon.values.get(term.key, ()), text, term):
                    return replace(term, values=by_attribute(held)), length
            elif self._splits(words, length):
                continue
            elif (known := self._lookup.known(text, term, " ".join(stems[:length]))) and (
                not (first.is_number and known.is_unknown and known.concepts)
                or self._lookup.is_titled(known)
            ):
                return known, length
            elif length == run_length and (values := by_attribute(run)):
                return replace(term, values=values, searchable=True), length
        term = self._lookup.in_part(self._lookup.known(text, word, stems[0]) or word, stems[0])
        return replace(term, ordinary=True) if self._is_ordinary(term) else term, 1

    def _is_ordinary(self, term: Term) -> bool:
        if not term.values or self.lexicon.catalog.department in term.values:
            return False
        plain = not term.sense.things or "size" in term.facets
        return plain and self.grammar.commonness(term.key) >= ORDINARY

    def _most_words(self, words: list[str], stems: list[str]) -> int:
        """Returns how many words a known phrase that begins here could have."""
        tables = (self.grammar.lengths, self.lexicon.stems(self.grammar).lengths)
        lengths = [table.get(stems[0], 1) for table in tables]
        for book in self.lexicon.books(self.grammar):
            if length := book.lengths.get(book.stems(words[:1])[0]):
                lengths.append(length + sum(word in book.rules.articles for word in words[:length]))
        return min(len(words), max(lengths))

    def _splits(self, words: list[str], length: int) -> bool:
        """Tells whether to read a phrase in parts: "16 GB", or "and under" before "$200"."""
        first, last = (self.grammar.sense_of(words[n]) for n in (0, length - 1))
        if length == 2 and words[0][0].isdecimal():
            units = (fit.unit for fit in self.lexicon.numeric.values() if fit.unit)
            return any(last.unit and last.unit.quantity == unit.quantity for unit in units)
        following = words[length] if length < len(words) else " "
        amount_follows = following[0].isdecimal() or following in _MONEY_SIGNS
        return "and" in first.roles and amount_follows and not last.roles.isdisjoint(_ONE_ENDED)

    @cached_property
    def _lookup(self) -> PhraseLookup:
        return PhraseLookup(self.lexicon, self.grammar)

    def _rewritten(self, term: Term) -> Iterator[Term]:
        """Rewrites such as "fortnight" into "14 days", unless the shop itself uses the word."""
        rewrite = term.sense.rewrite
        if rewrite is None or term.values or term.need or (term.searchable and term.concepts):
            yield term
            return
        for number, token in enumerate(tokens_of(rewrite)):
            blank = Term(token.text, term.start, term.end, term.gap, term.opens)
            part = self._lookup.known("", blank, self.grammar.stem(token.text)) or blank
            yield replace(part, gap=" ", opens=False) if number else part


def _is_a_sum(before: Term, tokens: Sequence[Token], grammar: Grammar) -> bool:
    scaled = len(tokens) > 1 and grammar.sense_of(tokens[1].text).multiplier
    of_money = (
        before.has(*BOUNDS, "to") or before.sense.currencies or "price" in before.sense.topics
    )
    return bool(tokens[0].is_number and scaled and of_money)


def _opens(before: Token, token: Token) -> bool:
    abbreviated = len(before.text) <= LONGEST_ABBREVIATION or token.is_number
    full_stop = ". " in token.gap and (before.is_number or not abbreviated)
    return full_stop or not _BREAKS.isdisjoint(token.gap)
