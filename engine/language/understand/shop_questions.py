"""Questions about the shop, and requests for a person there."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.catalog.catalog import Catalog
from engine.catalog.text.tokens import words_of
from engine.language.understand.cued_text import CuedText
from engine.language.understand.cues import ANY_ENDING, Cue
from engine.language.understand.grammar import Grammar
from engine.language.understand.look_alikes import is_a_request, is_about_goods

SHORTEST_BEGINNING = 4
# Enough for a product and a town.
MOST_BESIDE_A_LOOSE_CUE = 2


@dataclass(frozen=True)
class ShopQuestion:
    """This stretch of a message asks for the answer with this name."""

    name: str
    start: int
    end: int


@dataclass(frozen=True)
class ShopQuestionFinder:
    """Finds the questions in one language. In one that is not the shopper's it takes more proof."""

    catalog: Catalog
    text: CuedText
    shoppers_grammar: Grammar

    def request_for_a_person(self) -> str | None:
        """Returns the message if it says more than that, "" if not, and None if it asks no one."""
        text, finder = self.text, self.text.finder
        cues = [
            cue
            for clause in text.clauses()
            for cue in finder.cues(finder.grammar.questions.person, clause)
            if is_a_request(text, cue, clause) and self._holds(cue, clause)
        ]
        # An owner may have written an answer for "support" or "complaint".
        is_answered = any(map(finder.cues, self._owners_phrases.values()))
        if not cues or (is_answered and all(cue.weak for cue in cues)):
            return None
        whole = Cue(tuple(at for cue in cues for at in cue.places))
        return finder.text if text.others(whole, range(len(finder.tokens))) else ""

    def questions(self) -> Iterator[ShopQuestion]:
        """Yields a question for each clause that has one: the owner's phrase, or the longest."""
        finder = self.text.finder
        tables = ((True, self._owners_phrases), (False, finder.grammar.questions.shop))
        for clause in self.text.clauses():
            found = [
                (not is_owners, cue.weak, -len(cue.places), rank, name, cue)
                for is_owners, table in tables
                for rank, (name, phrases) in enumerate(table.items())
                for cue in finder.cues(phrases, clause)
                if self._holds(cue, clause)
            ]
            if found:
                *_, name, cue = min(found, key=lambda each: each[:4])
                first, last = self._start(cue, clause), self._end(cue, clause)
                yield ShopQuestion(name, finder.tokens[first].start, finder.tokens[last].end)

    @property
    def _is_own_language(self) -> bool:
        return self.text.finder.grammar is self.shoppers_grammar

    @cached_property
    def _owners_phrases(self) -> dict[str, list[str]]:
        """Makes cues of the owner's phrases: their telling words, in any order and form."""
        grammar = self.text.finder.grammar

        def cue(phrase: str) -> str:
            words = words_of(phrase.replace("_", " "))
            telling = [w for w in words if not grammar.sense_of(w).roles]
            stems = zip(telling, grammar.stems(telling), strict=True)
            forms = [f"{w}/{s}{ANY_ENDING * (len(s) >= SHORTEST_BEGINNING)}" for w, s in stems]
            return " + ".join(forms) or " ".join(words)

        answers = self.catalog.answers.items() if self._is_own_language else ()
        usual = grammar.questions.shop
        named = {n: a.also_asked if n in usual else (*a.also_asked, n) for n, a in answers}
        return {name: list(filter(None, map(cue, phrases))) for name, phrases in named.items()}

    def _holds(self, cue: Cue, clause: range) -> bool:
        parsed, others = self.text.parsed, self.text.others(cue, clause)
        names_goods = any(word.kind for word in parsed.search)
        # "A cheap restaurant, and the address" does not ask for the shop's.
        if cue.weak and (others or names_goods or parsed.intent.preferences):
            return False
        if cue.loose and (len(others) > MOST_BESIDE_A_LOOSE_CUE or self._wants_goods(cue)):
            return False
        return not (self._is_misread(cue) or is_about_goods(self.catalog, self.text, cue, clause))

    def _wants_goods(self, cue: Cue) -> bool:
        """Tells whether a message asks for goods, so that its everyday words only say why."""
        text = self.text
        rest = [at for at in range(len(text.terms)) if at not in cue.places]
        has_a_wish = any(text.terms[at].has("want") or text.is_a_purpose(at) for at in rest)
        is_asked = not text.asking.isdisjoint(cue.places) and text.opens_with_a_question(0)
        return has_a_wish and not is_asked and any(map(text.is_a_kind, rest))

    def _is_misread(self, cue: Cue) -> bool:
        """Tells whether a slight cue of another language is a word of the shopper's own."""
        if self._is_own_language or (len(cue.places) > 1 and not (cue.weak or cue.loose)):
            return False
        finder, term = self.text.finder, self.text.terms[cue.places[0]]
        # German "oder" is no Turkish "öder", and an English "parcel" no Portuguese instalment.
        is_known = term.searchable or term.concepts or term.sense.roles - {"aside"}
        theirs, own = (
            sum(grammar.commonness(finder.tokens[at].text) for at in cue.places)
            for grammar in (finder.grammar, self.shoppers_grammar)
        )
        return own > theirs or (len(cue.places) == 1 and bool(is_known))

    def _start(self, cue: Cue, clause: range) -> int:
        """Finds where a question begins, since a wish may run into it without a comma."""
        before = range(clause.start, cue.places[0])
        wishes = any(self.text.terms[at].has("want") for at in before)
        if self.text.opens_with_a_question(clause.start) and not wishes:
            return clause.start
        return max((at + 1 for at in before if self.text.is_wished(at)), default=clause.start)

    def _end(self, cue: Cue, clause: range) -> int:
        """Finds a question's last token, since "I want…" may follow it without a comma."""
        after = range(cue.places[-1] + 1, clause.stop)
        last_wish = max(filter(self.text.is_wished, after), default=0)
        wants = (at for at in after if at < last_wish and self.text.terms[at].has("want"))
        return next(wants, clause.stop) - 1
