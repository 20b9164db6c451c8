"""A message as one language's cues see it: its clauses, and which of its words say something."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.language.understand.cues import Cue, CueFinder
from engine.language.understand.reader import ParsedText
from engine.language.understand.terms import Term

_CLAUSE_ENDS = frozenset(".,;!?¿\n،؛؟")


@dataclass(frozen=True)
class CuedText:
    """Joins a finder's tokens to the reader's terms. Each `at` is a place among the tokens."""

    parsed: ParsedText
    finder: CueFinder

    @cached_property
    def terms(self) -> list[Term]:
        """Each token's term."""
        terms = self.parsed.terms
        return [
            next((t for t in terms if t.start < token.end and token.start < t.end), None)
            or Term(token.text, token.start, token.end)
            for token in self.finder.tokens
        ]

    def clauses(self) -> Iterator[range]:
        tokens, start = self.finder.tokens, 0
        for at, (token, term) in enumerate(zip(tokens, self.terms, strict=True)):
            joins = term.has("and", "but") and term.start == token.start
            if at and (joins or not _CLAUSE_ENDS.isdisjoint(token.gap)):
                yield range(start, at)
                start = at
        yield range(start, len(tokens))

    def others(self, cue: Cue, within: range) -> list[int]:
        """Lists the words that say something besides a cue."""
        return [at for at in within if at not in cue.places and not self.is_small(at)]

    def opens_with_a_question(self, start: int) -> bool:
        return start + self.terms[start].has("and", "but", "hello") in self.asking

    def is_wished(self, at: int) -> bool:
        term = self.terms[at]
        # A country is where the parcel is to go.
        is_a_country = any(thing.isupper() for thing in term.sense.things)
        return bool(term.values or term.amount or term.need or term.concepts) and not is_a_country

    def is_a_kind(self, at: int) -> bool:
        return bool(self.terms[at].kinds)

    def is_a_purpose(self, at: int) -> bool:
        return self.finder.tokens[at].text in self.finder.grammar.book.rules.purposes

    def is_small(self, at: int) -> bool:
        sense = self.finder.grammar.sense_of(self.finder.tokens[at].text)
        return bool(sense.roles - {"aside"}) or at in self._small

    @cached_property
    def asking(self) -> set[int]:
        """Where the words are that can begin a question."""
        return {cue.places[0] for cue in self.finder.cues(self.finder.grammar.questions.asking)}

    @cached_property
    def padding(self) -> set[int]:
        cues = self.finder.cues(self.finder.grammar.questions.padding)
        return {at for cue in cues for at in cue.places}

    @cached_property
    def _small(self) -> set[int]:
        words = self.finder.grammar.questions
        cues = self.finder.cues([*words.asking, *words.small])
        return self.padding.union(*(cue.places for cue in cues))
