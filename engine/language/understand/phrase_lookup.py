"""What one phrase means in one shop: its roles, values, labels and concepts."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.catalog.text.commonness import ORDINARY, SMALL_WORD
from engine.catalog.text.goods import goods
from engine.catalog.text.phrasebook import Meaning
from engine.catalog.text.spelling import SHORTEST_STEM
from engine.language.understand.grammar import Grammar
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.terms import FILLER, Sense, Term
from engine.language.understand.values import ValueFinder, by_attribute

_OF_TALK = ({"filler"}, {"aside"})
# Shoppers use words of these facets in passing: "a new kettle", "a little gift for my wife".
_PASSING = frozenset({"audience", "size", "condition", "price-level"})


@dataclass(frozen=True, eq=False)
class PhraseLookup:
    lexicon: Lexicon
    grammar: Grammar

    def known(self, text: str, term: Term, stem: str) -> Term | None:
        """Looks a phrase up by its key, then by its stem. Returns None if it means nothing."""
        lexicon, sense = self.lexicon, self.grammar.exact.get(term.key)
        listed = any(term.key in own for own in (lexicon.values, lexicon.labels, lexicon.needs))
        is_function_word = bool(sense and (sense.roles or sense.number))
        inflected = [] if is_function_word else lexicon.stems(self.grammar).phrases.get(stem, [])
        # A short stem is shared by chance: Spanish "saliendo" is no "sale".
        inflected = [
            key
            for key in inflected
            if len(stem) > SHORTEST_STEM or abs(len(key) - len(term.key)) < SHORTEST_STEM
        ]
        keys = [term.key] if listed else inflected
        meaning = lexicon.stock.narrowed(self._meaning(term.key, is_function_word))
        if meaning.is_name and lexicon.stock.has(term.key, ()):
            meaning = Meaning()
        if sense is None and not listed:
            sense = self.grammar.stemmed.get(stem)
            is_named = keys or meaning.means or term.key in lexicon.stock.index.words
            sense = None if is_named and sense == FILLER else sense
        elif sense is None and stem in self.grammar.stemmed:
            # Seat makes cars, but "5 seat" counts places.
            sense = Sense(topics=self.grammar.stemmed[stem].topics - {"price"})
        if not (sense or keys or meaning.means or term.key in lexicon.nouns):
            return None
        term = replace(term, sense=(sense or Sense()) | Sense(things=frozenset(meaning.means)))
        term = replace(
            term,
            values=by_attribute(self.finder.of_phrase(text, term, keys, inflected)),
            labels=self._labels(keys, term.sense),
            need=next((lexicon.needs[key] for key in keys if key in lexicon.needs), None),
        )
        return self._in_this_shop(term, meaning)

    def in_part(self, term: Term, stem: str) -> Term:
        """Reads a word that names no column or value as a part of one, if it stands for that."""
        if not term.is_unknown or term.sense.rewrite or term.is_in_digits:
            return term
        term = replace(term, searchable=term.searchable or self.lexicon.stock.has(term.key, ()))
        if not (term.sense.topics or term.concepts) and (labels := self.finder.labels(stem)):
            return replace(term, labels=labels, partial=True)
        held = self.finder.of_part(term, stem)
        return replace(term, values=by_attribute(held), partial=True) if held else term

    def is_titled(self, term: Term) -> bool:
        """Tells whether "4k" is in titles. If it is not, it is a number, or in a value's name."""
        return bool(len(self.lexicon.stock.index.in_titles(term.key.split())))

    @cached_property
    def finder(self) -> ValueFinder:
        return ValueFinder(self.lexicon, self.grammar)

    def _meaning(self, key: str, is_function_word: bool) -> Meaning:
        own, *others = self.lexicon.books(self.grammar)
        if is_function_word and " " not in key:
            return own.listed.get(key, Meaning())
        # A word that is common in the shopper's language is not borrowed from another.
        is_own = " " not in key and self.grammar.commonness(key) >= ORDINARY
        found = (book.of_words(key.split()) for book in ([own] if is_own else [own, *others]))
        return next(filter(None, found), None) or (
            Meaning() if key in self.grammar.vocabulary else own.of_relative(key)
        )

    def _in_this_shop(self, term: Term, meaning: Meaning) -> Term | None:
        """Settles, by what the shop sells, whether a phrase is searched for or says nothing."""
        lexicon, stock, sense = self.lexicon, self.lexicon.stock, term.sense
        is_department = lexicon.catalog.department in term.values
        names_the_goods = term.key in lexicon.nouns or stock.is_all_of(term.concepts)
        if names_the_goods and not (term.labels or is_department):
            if term.values and term.key in lexicon.values and term.key not in lexicon.nouns:
                return term
            # A "Bürolaptop" says more than "laptop" does.
            more = (
                lexicon.things.values.get(c, ()) for c in term.concepts if not goods().is_kind(c)
            )
            values = by_attribute(pair for held in more for pair in held)
            return replace(term, sense=sense if values else sense | FILLER, values=values)
        if self._is_two_words(term):
            return None
        # A description that says "smaller" is not of a smaller product.
        compares = sense.roles & {"less", "more"} and not self.is_titled(term)
        searchable = not compares and stock.has(term.key, term.concepts)
        if (sense.qualities or "filler" in sense.roles) and stock.sells(term.key, term.concepts):
            # In a lamp shop a "light" is no wish for a low weight.
            sense = replace(sense, roles=sense.roles - {"filler"}, qualities=frozenset())
        facets = {goods()[concept].facet for concept in meaning.means}
        in_passing = bool(facets) and facets <= _PASSING and not meaning.shows
        if sense.roles in _OF_TALK and self._is_a_title_word(term.key):
            # A toy shop's "ship" is no verb, nor its "space" a filler.
            sense, in_passing = replace(sense, roles=frozenset()), "filler" in sense.roles
        term = replace(
            term,
            sense=sense,
            searchable=searchable,
            hint=in_passing,
            loose=bool(facets) and not meaning.shows,
        )
        if not term.is_unknown or searchable or sense.rewrite:
            return term
        is_only_things = sense == Sense(things=sense.things)
        if in_passing and is_only_things and len(term.key) > 1:
            return replace(term, sense=sense | FILLER)
        # The shop may have the words of a phrase, though not what they mean together.
        words = term.key.split()
        mean_more = "kind" not in facets or any(
            word in self.grammar.exact and not self.grammar.exact[word].roles for word in words
        )
        # But what is free of hormones is not "gluten free".
        denies = not self.grammar.book.rules.negations_after.isdisjoint(words)
        in_parts = len(words) > 1 and facets and is_only_things and mean_more and not denies
        return None if sense == Sense() or in_parts else term

    def _is_two_words(self, term: Term) -> bool:
        """Tells whether to read "dog raincoat" in parts, as the shop has only raincoats."""
        stock, words, kinds = self.lexicon.stock, term.key.split(), term.kinds
        if len(words) != 2 or not kinds or term.values or any(map(stock.has_any, kinds)):
            return False
        meanings = [self._meaning(word, is_function_word=False).means for word in words]
        head = meanings[0 if self.grammar.book.rules.head == "first" else 1]
        return all(meanings) and any(map(stock.has_any, head))

    def _is_a_title_word(self, key: str) -> bool:
        is_telling = " " not in key and 0 < self.grammar.commonness(key) < SMALL_WORD
        return is_telling and bool(len(self.lexicon.stock.index.in_titles([key])))

    def _labels(self, keys: list[str], sense: Sense) -> tuple[str, ...]:
        lexicon = self.lexicon
        labels = [name for key in keys for name in lexicon.labels.get(key, ())]
        for thing in sorted(sense.things):
            labels += lexicon.things.flags.get(thing, ())
        # "Memory" may be what a column is called, and still mean RAM.
        if len(sense.topics) > bool(labels):
            labels += lexicon.of_topics(sense.topics)
        return tuple(dict.fromkeys(labels))
