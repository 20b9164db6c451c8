"""The terms that no column took, as the search words of one message.

A word that names something is asked for, and a product has to have it to fit. The rest of a
sentence gives hints, which only rank: common words, what the shopper owns, and words for a need.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from engine.catalog.arrays import Mask
from engine.catalog.search_word import SearchWord
from engine.catalog.text.commonness import COMMON, FAMILIAR, SMALL_WORD
from engine.catalog.text.evidence import MENTIONS, evidence, having, is_related
from engine.catalog.text.goods import NEED, goods
from engine.catalog.text.lookup import MOST_SEARCH_WORDS, with_kind
from engine.catalog.text.tokens import words_of
from engine.language.understand.grammar import Grammar
from engine.language.understand.intent import Fate, Intent, Sought
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.parts import NEGATIONS
from engine.language.understand.terms import Term

# From this many terms, a message is a sentence and not a list of words to look for.
SENTENCE = 6
REACH_OF_A_DENIAL = 2

# Each search word, with the terms that it was made of.
Made = tuple[SearchWord, Sequence[Term]]


@dataclass(frozen=True)
class Seeker:
    lexicon: Lexicon
    grammar: Grammar
    text: str
    terms: Sequence[Term]
    intent: Intent
    fates: Sequence[Fate]

    def search(self) -> tuple[list[SearchWord], list[Fate]]:
        """Returns the search words, and each term's fate now that it is known which they are."""
        made = [self._word(group) for group in _alternatives(self.intent.sought)]
        made = sorted((*made, *self._unplaced()), key=lambda pair: pair[1][0].start)
        made = [pair for pair in self._with_needs(made) if self._is_telling(pair[0])]
        # A long message keeps what it asks for, before its hints.
        kept = sorted(made, key=lambda pair: pair[0].hint)[:MOST_SEARCH_WORDS]
        made = self._with_kind([pair for pair in made if pair in kept])
        made = self._loosened(made)
        words, index = [word for word, _ in made], self.lexicon.stock.index
        made = [p for p in made if is_related(index, p[0]) and not self._distracts(p[0], words)]

        searched = {term.start for _, terms in made for term in terms}
        unsearched = (Fate.UNREAD if fate is Fate.SEARCH else fate for fate in self.fates)
        pairs = zip(self.terms, unsearched, strict=True)
        fates = [Fate.SEARCH if term.start in searched else fate for term, fate in pairs]
        catalog = self.lexicon.catalog
        of_needs = [word for name in self.intent.needs for word in catalog.needs[name].search]
        return [*of_needs, *(word for word, _ in made), *self._taken(bool(made))], fates

    def _word(self, group: Sequence[Sought]) -> Made:
        terms, first = [sought.term for sought in group], group[0]
        word = SearchWord(
            self.text[terms[0].start : terms[-1].end],
            tuple(dict.fromkeys(own for term in terms for own in self._spellings(term))),
            tuple(dict.fromkeys(concept for term in terms for concept in term.concepts)),
            must=first.must,
            refused=first.refused,
            hint=not first.must and all(term.hint or self._is_in_passing(term) for term in terms),
        )
        return word, terms

    def _spellings(self, term: Term) -> list[str]:
        """Lists a term's words. A shop may write a unit otherwise, so a number alone will do."""
        typed = " ".join(words_of(self.text[term.start : term.end]))
        return [typed or term.key, term.key] if term.amount else [term.key]

    def _is_in_passing(self, term: Term) -> bool:
        """Tells whether a word is too ordinary to be what a shopper is asking for."""
        if term.kinds:
            is_one_of_many = len(self.terms) >= SENTENCE and len(self.intent.sought) > 1
            return (
                is_one_of_many
                and " " not in term.key
                and not self.lexicon.stock.sells(term.key, term.concepts)
            )
        if not term.key.isalpha() or self.grammar.commonness(term.key) < FAMILIAR:
            return False
        if term.concepts:
            return len(self.terms) >= SENTENCE and term.loose
        return len(self.terms) >= SENTENCE or (
            len(self.intent.sought) > 1 and not len(self.lexicon.stock.index.in_titles([term.key]))
        )

    def _unplaced(self) -> Iterator[Made]:
        """Yields as hints the words that the grammar could not place, unless they may be denied."""
        for at, (term, fate) in enumerate(zip(self.terms, self.fates, strict=True)):
            if fate is Fate.UNREAD and not (term.sense.roles or term.amount or term.values):
                before = self.terms[max(at - REACH_OF_A_DENIAL, 0) : at]
                is_denied = any(other.has(*NEGATIONS, "complaint") for other in before)
                is_usable = term.searchable and not (is_denied or term.is_label)
                typed = self.text[term.start : term.end]
                spellings, concepts = ((term.key,), term.concepts) if is_usable else ((), [])
                yield SearchWord(typed, spellings, tuple(concepts), hint=True), [term]

    def _with_needs(self, made: Sequence[Made]) -> Iterator[Made]:
        """Gives a word the needs that it speaks of, as "stolen" does of a lock, denied or not."""
        said = [word for term in self.terms for word in term.key.split()]
        needs = self.grammar.book.needs.named_in(said)
        for word, terms in made:
            keys = (
                key for term in terms if not _is_a_compound_noun(term) for key in term.key.split()
            )
            own = [need for key in keys for need in needs.get(key, ())]
            if word.concepts and not word.hint:
                # The word is asked for as it is, and its needs are a hint beside it.
                if own and not (word.refused or any(map(goods().is_kind, word.concepts))):
                    yield SearchWord("", (), tuple(dict.fromkeys(own)), hint=True), terms
            elif own and not word.must:
                concepts = tuple(dict.fromkeys((*word.concepts, *own)))
                # "Can't sleep" refuses nothing.
                word = replace(
                    word, concepts=concepts, hint=word.hint or word.refused, refused=False
                )
            yield word, terms

    def _is_telling(self, word: SearchWord) -> bool:
        if not word.hint:
            return True
        is_small = all(self.grammar.commonness(own) >= SMALL_WORD for own in word.spellings)
        index = self.lexicon.stock.index
        is_empty = (
            is_small
            and not word.concepts
            and not any(len(index.in_titles([own])) for own in word.spellings)
        )
        return not (word.refused or is_empty) and is_related(index, word)

    def _with_kind(self, made: list[Made]) -> list[Made]:
        if self.lexicon.stock.sells_by_name:
            return made
        breaks = [n for n in range(1, len(made)) if self._are_parted(made[n - 1][1], made[n][1])]
        head_first = self.grammar.book.rules.head == "first"
        # Passed as a hint, the drawer of "with a drawer" cannot be taken for the product.
        words = [replace(word, hint=word.hint or self._is_added(terms[0])) for word, terms in made]
        words = with_kind(self.lexicon.stock.index, words, breaks, head_first=head_first)
        return [
            (new if new.kind else old, terms) for new, (old, terms) in zip(words, made, strict=True)
        ]

    def _loosened(self, made: list[Made]) -> list[Made]:
        """Makes hints of all the words of a sentence that tells of a need and names no goods."""
        words = [word for word, _ in made]
        tells_a_need = any(goods()[c].facet == NEED for word in words for c in word.concepts)
        department = self.lexicon.catalog.department
        names_goods = department in self.intent.taken or any(word.kind for word in words)
        if names_goods or not tells_a_need or len(self.terms) < SENTENCE:
            return made
        return [(replace(w, hint=not (w.must or w.refused)), terms) for w, terms in made]

    def _is_added(self, term: Term) -> bool:
        """Tells the "with a drawer" and "one for the car" from "looking for a car"."""
        rules = self.grammar.book.rules
        *earlier, link = [
            t for t in self.terms if t.end <= term.start and t.key not in rules.articles
        ] or [term]
        is_wanted = not earlier or earlier[-1].has("want")
        is_linked = link.key in rules.additions or (link.key in rules.purposes and not is_wanted)
        return is_linked and len(earlier) < SENTENCE

    def _are_parted(self, before: Sequence[Term], after: Sequence[Term]) -> bool:
        between = (term for term in self.terms if before[-1].end <= term.start < after[0].start)
        return after[0].opens or any(term.sense.roles or term.opens for term in between)

    def _distracts(self, word: SearchWord, words: Sequence[SearchWord]) -> bool:
        """Tells whether a word would only pull the shopper away from the rest of what they said."""
        if word.kind or word.must or word.refused:
            return False
        catalog, wanted = self.lexicon.catalog, self.intent.preferences
        index = catalog.text.index
        subject: list[Mask] = [evidence(index, other) >= MENTIONS for other in words if other.kind]
        if not subject or not subject[0].any():
            said = " ".join(word.spellings[:1]).split()
            # A rarer word is a name, which a shopper does not use in passing.
            is_common = all(self.grammar.commonness(own) >= COMMON for own in said)
            names = [
                n for n in wanted if n == catalog.department or (is_common and n != catalog.price)
            ]
            subject = [catalog.attributes[name].satisfies(wanted[name]) for name in names]
        if not subject or not (meeting := reduce(np.logical_and, subject)).any():
            return False
        return not (meeting & having(index, word)).any()

    def _taken(self, is_a_search: bool) -> Iterator[SearchWord]:
        """Lets a word that a column took rank too, so that "beds" puts beds before their slats."""
        for name, term in self.intent.taken.items():
            is_department = name == self.lexicon.catalog.department
            kinds = tuple(term.kinds) if is_department else ()
            if term.searchable and (is_a_search or kinds):
                word = SearchWord(term.key, (term.key,), kinds or tuple(term.concepts), bool(kinds))
                yield replace(word, hint=True, attribute=name)


def _is_a_compound_noun(term: Term) -> bool:
    return " " in term.key and bool(term.kinds)


def _alternatives(sought: Sequence[Sought]) -> list[list[Sought]]:
    """Groups "rings or earrings", and "rings and earrings" too: no product is of two kinds."""
    groups: list[list[Sought]] = []
    for one in sought:
        if groups and _is_an_alternative(groups[-1][-1], one):
            groups[-1].append(one)
        else:
            groups.append([one])
    return groups


def _is_an_alternative(first: Sought, second: Sought) -> bool:
    if first.refused or second.refused:
        return False
    are_kinds = bool(first.term.kinds and second.term.kinds)
    are_synonyms = bool(first.term.concepts) and first.term.concepts == second.term.concepts
    return second.joint == "or" or (second.joint == "and" and are_kinds) or are_synonyms
