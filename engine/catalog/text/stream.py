"""Many texts as one array of numbered words, so that NumPy can read them all at once."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import count, islice
from operator import itemgetter
from typing import Self

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.text.compounds import compound_parts
from engine.catalog.text.phrasebook import Phrasebook
from engine.catalog.text.postings import ranges
from engine.catalog.text.tokens import words_and_stops

TEXTS_AT_ONCE = 2000
END_OF_TEXT = "\0"


class Gap(IntEnum):
    """A gap is what stands before a word."""

    SPACE = 0
    CLAUSE = 1
    SENTENCE = 2
    TEXT = 3


_STOPS = dict.fromkeys(".!?\n؟•", Gap.SENTENCE) | {END_OF_TEXT: Gap.TEXT}


@dataclass(frozen=True, eq=False)
class Stream:
    """Each token is a number in `words`, with the gap before it. Articles are left out.

    Text n has the tokens from `starts[n]` up to `starts[n + 1]`.
    """

    words: Sequence[str]
    tokens: Indices
    gaps: Indices
    starts: Indices

    @classmethod
    def of(cls, texts: Iterable[str], book: Phrasebook) -> Self:
        numbers = _numbering()
        tokens = _split_compounds(_tokens(texts, numbers), numbers, book)
        words = list(numbers)
        stops = [Gap.SPACE if w[0].isalnum() else _STOPS.get(w, Gap.CLAUSE) for w in words]
        kept = np.array([w[0].isalnum() and w not in book.rules.articles for w in words])[tokens]
        places = np.flatnonzero(kept)
        # Each word takes the strongest stop since the word before it.
        since = np.append(0, places + 1)
        gaps = np.maximum.reduceat(np.array(stops, np.int8)[tokens], since)[:-1]
        starts = np.searchsorted(places, np.flatnonzero(tokens == 0))
        return cls(words, tokens[places], gaps, starts)

    def __len__(self) -> int:
        return len(self.tokens)

    def text_at(self, places: Indices) -> Indices:
        return self._texts.take(places)

    def among(self, words: Collection[str]) -> Mask:
        """Marks the tokens that are one of these words."""
        return self.where(words.__contains__)

    def where(self, test: Callable[[str], bool]) -> Mask:
        return np.fromiter(map(test, self.words), np.bool_, len(self.words))[self.tokens]

    def following(self, triggers: Mask, until: Gap, most: int) -> Mask:
        """Marks up to `most` tokens after each trigger, as far as the next gap of this size."""
        marked, places = np.zeros(len(self), np.bool_), np.flatnonzero(triggers)
        for _ in range(most):
            places = places[self._gaps_and_end[places + 1] < until] + 1
            marked[places] = True
        return marked

    def joins(self, places: Indices) -> Mask:
        """Tells which of these places hold a word that only a space parts from the one before."""
        return np.asarray(self._gaps_and_end[places] == Gap.SPACE)

    @cached_property
    def _texts(self) -> Indices:
        """Each token's text, which is far quicker to look up than to search `starts` for."""
        return np.arange(len(self.starts) - 1, dtype=np.int32).repeat(np.diff(self.starts))

    @cached_property
    def _gaps_and_end(self) -> Indices:
        return np.append(self.gaps, np.int8(Gap.TEXT))


def batches(texts: Iterable[str], joint: str = END_OF_TEXT) -> Iterator[str]:
    """Joins texts, many at a time. END_OF_TEXT is then in the joints and nowhere else."""
    rest = iter(texts)
    while batch := list(islice(rest, TEXTS_AT_ONCE)):
        if END_OF_TEXT in "".join(batch):
            batch = [text.replace(END_OF_TEXT, " ") for text in batch]
        yield joint.join(batch)


def _tokens(texts: Iterable[str], numbers: dict[str, int]) -> Indices:
    """Numbers the words and stops, with END_OF_TEXT before and after each text.

    What stands between two spaces is cut into words only once, however often it is used.
    """
    runs, joint, start = _numbering(), f" {END_OF_TEXT} ", np.zeros(1, np.int32)
    used = [_numbered(batch.split(" "), runs) for batch in batches(texts, joint)]
    distinct = batches(islice(runs, 1, None), joint)
    cut = np.concatenate([start, *(_numbered(words_and_stops(f"{b} "), numbers) for b in distinct)])
    joints = np.flatnonzero(cut == 0)
    starts, ends = np.append(0, joints[:-1] + 1), np.append(1, joints[1:])
    return np.concatenate([start, *(cut[ranges(starts[own], ends[own])] for own in used)])


def _numbering() -> dict[str, int]:
    return defaultdict(count(1).__next__, {END_OF_TEXT: 0})


def _numbered(pieces: list[str], numbers: dict[str, int]) -> Indices:
    """Gives the number of each piece, and then that of END_OF_TEXT."""
    # With under two keys, itemgetter would not return a tuple.
    found = itemgetter(*pieces, END_OF_TEXT, END_OF_TEXT)(numbers)
    return np.fromiter(found, np.int32, len(found) - 1)


def _split_compounds(tokens: Indices, numbers: dict[str, int], book: Phrasebook) -> Indices:
    if not book.rules.compounds:
        return tokens
    parts = [[numbers[part] for part in compound_parts(book, word)] for word in list(numbers)]
    firsts, lasts = (np.array([own[end] for own in parts], np.int32) for end in (0, -1))
    sizes = np.array([len(own) for own in parts])[tokens]
    split = firsts[tokens].repeat(sizes)
    split[np.cumsum(sizes) - 1] = lasts[tokens]
    return split
