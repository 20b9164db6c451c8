"""An index of where each word and concept stands in a shop's texts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.text.codes import Codes
from engine.catalog.text.goods import goods
from engine.catalog.text.heads import heads_of
from engine.catalog.text.marks import marks_of
from engine.catalog.text.phrasebook import Phrasebook, phrasebook
from engine.catalog.text.postings import NOWHERE, Postings, ranges
from engine.catalog.text.row_kinds import RowKinds, row_kinds
from engine.catalog.text.sources import TextRole, TextSource, in_order
from engine.catalog.text.stream import Gap, Stream

LONGEST_DENIAL = 4


class TextIndex:
    """This finds the places of words and concepts, and the rows that have them.

    A place is a token's number in `stream`, which holds the sources' texts one after another.
    What a description denies ("no leather", "oil free") cannot be found, by word or by concept.
    """

    def __init__(
        self, sources: Sequence[TextSource], codes: Sequence[TextSource], language: str, rows: int
    ) -> None:
        self.language, self.rows = language, rows
        self.sources = in_order(sources)
        texts = chain.from_iterable(map(source.plain, source.texts) for source in self.sources)
        self.stream = stream = Stream.of(texts, self.book)
        self.first_texts = np.cumsum([0, *(len(s.texts) for s in self.sources)], dtype=np.int32)
        self._first_places = stream.starts[self.first_texts].astype(np.int32)
        titled = sum(source.role is TextRole.TITLE for source in self.sources)
        self._end_of_titles = int(self._first_places[titled])
        self._rows = [Postings(source.codes, len(source.texts)) for source in self.sources]
        self._codes = [Codes(source.texts, source.codes) for source in codes]

        marks = marks_of(stream, language)
        self.phrased = np.zeros(len(stream), np.bool_)
        longer = marks.only(marks.ends - marks.starts > 1)
        self.phrased[ranges(longer.starts, longer.ends)] = True
        denied = self._denied()
        self.marks = marks.only(~denied[marks.starts])
        self._marks = Postings(self.marks.numbers, len(marks.meanings))
        self._meanings_of = defaultdict(list)
        for number, concepts in enumerate(marks.meanings):
            for concept in concepts:
                self._meanings_of[concept].append(number)

        stems = self.book.stems(list(stream.words))
        self._stems = {stem: number for number, stem in enumerate(dict.fromkeys(stems))}
        stemmed = np.array([self._stems[stem] for stem in stems], np.int32)[stream.tokens]
        stemmed[denied | self._in(TextRole.TAGS)] = -1
        self._places = Postings(stemmed, len(self._stems))

        named = sum(len(source.texts) for source in self.sources if source.role.names_kinds)
        self.heads = heads_of(stream, self.marks, self.book.rules, named)
        self.kinds: RowKinds = row_kinds(self.sources, self.heads, rows)

    @property
    def book(self) -> Phrasebook:
        return phrasebook(self.language)

    def places_of(self, words: Sequence[str], before: int | None = None) -> Indices:
        """Finds where these words stand in a run, in any of their forms."""
        each = [self._places_of(word) for word in words if word not in self.book.rules.articles]
        if before is not None:
            each = [own[: own.searchsorted(np.int32(before))] for own in each]
        if len(each) < 2:
            return each[0] if each else NOWHERE
        rarest = min(range(len(each)), key=lambda offset: len(each[offset]))
        places = each[rarest] - np.int32(rarest)
        for offset, own in enumerate(each):
            wanted = places + np.int32(offset)
            if offset != rarest and len(places):
                places = places.compress(own.take(own.searchsorted(wanted), mode="clip") == wanted)
        for offset in range(1, len(each)):
            places = places.compress(self.stream.gaps.take(places + offset) < Gap.TEXT.value)
        return places

    def _places_of(self, word: str) -> Indices:
        number = self._stems.get(self.book.stem(word))
        return NOWHERE if number is None else self._places.of(number)

    def places_of_concepts(self, concepts: Iterable[str]) -> Indices:
        """Finds where these concepts, or any sorts of them, are named."""
        sorts = {sort for concept in concepts for sort in goods().sorts_of(concept)}
        numbers = {number for sort in sorts for number in self._meanings_of.get(sort, ())}
        marks = self._marks.of_each(np.array(list(numbers), np.intp))
        return self.marks.starts.take(np.sort(marks))

    def rows_at(self, places: Indices) -> Iterator[tuple[TextSource, Indices]]:
        """Yields each source that has some of these rising places, with the rows that have them."""
        if not len(places):
            return
        texts = self.stream.text_at(places)
        is_new = np.ones(len(texts), np.bool_)
        np.not_equal(texts[1:], texts[:-1], out=is_new[1:])
        texts = texts.compress(is_new)
        for number, (start, end) in enumerate(
            pairwise(texts.searchsorted(self.first_texts).tolist())
        ):
            if start < end:
                own = texts[start:end] - self.first_texts[number]
                yield self.sources[number], self._rows[number].of_each(own)

    def in_titles(self, words: Sequence[str]) -> Indices:
        """Finds the rows whose title has these words in a run."""
        titled = self.rows_at(self.places_of(words, before=self._end_of_titles))
        return next((rows for _, rows in titled), NOWHERE)

    def rows_coded(self, text: str) -> Indices:
        return next(filter(len, (codes.rows_with(text) for codes in self._codes)), NOWHERE)

    def has(self, word: str) -> bool:
        return bool(len(self._places_of(word)))

    @cached_property
    def words(self) -> Mapping[str, int]:
        """The words of letters that can be found, each with how often it is used."""
        words = self.stream.words
        counts = np.bincount(self.stream.tokens[~self._in(TextRole.TAGS)], minlength=len(words))
        return {w: n for w, n in zip(words, counts.tolist(), strict=True) if n and w.isalpha()}

    @cached_property
    def title_lengths(self) -> Indices:
        """The number of words in each row's title."""
        if not self.sources or self.sources[0].role is not TextRole.TITLE:
            return np.zeros(self.rows, np.int32)
        lengths = np.diff(self.stream.starts[: self.first_texts[1] + 1])
        return np.append(lengths, 0).astype(np.int32)[self.sources[0].codes]

    def _denied(self) -> Mask:
        stream, rules, loose = self.stream, self.book.rules, ~self.phrased
        triggers = stream.among(rules.negations) & loose & ~self._in(TextRole.TITLE)
        denied = stream.following(triggers, Gap.CLAUSE, LONGEST_DENIAL)
        after = np.flatnonzero(stream.among(rules.negations_after) & loose)
        # A title's "Nike Free" and "Acne Free" are names.
        after = after[stream.joins(after) & (after >= self._end_of_titles)]
        denied[after - 1] = True
        return denied

    def _in(self, role: TextRole) -> Mask:
        chosen = np.array([source.role is role for source in self.sources], np.bool_)
        return chosen.repeat(np.diff(self._first_places))
