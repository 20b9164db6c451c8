"""Which concepts each column's texts name as the product's own, and which only in passing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.keys import folded
from engine.catalog.text.goods import goods
from engine.catalog.text.heads import LONGEST_PURPOSE, refinements
from engine.catalog.text.index import TextIndex
from engine.catalog.text.marks import NONE
from engine.catalog.text.sources import TextRole, TextSource
from engine.catalog.text.stream import Gap
from engine.ingest.facts.facets import disowning_words
from engine.ingest.inference.searchable import HANDLE

LONGEST_ASIDE = 20
LONGEST_DENIAL = 2
# How many words may stand between a quality and the noun that it describes.
FARTHEST_NOUN = 1


@dataclass(frozen=True, eq=False)
class Mentions:
    """Each mention in a source has its text, and its number in the index's meanings.

    It is `purposed` if it follows a word such as "for".
    """

    source: TextSource
    texts: Indices
    meanings: Indices
    purposed: Mask

    def by_text(self, values: Mask, *, purposed: bool = True) -> Mask:
        """Given each meaning's values, tells each text's. The last line is for an empty cell."""
        kept = values[self.meanings].any(axis=1) & (purposed | ~self.purposed)
        mentions, columns = np.nonzero(values[self.meanings[kept]])
        named = np.zeros((len(self.source.texts) + 1, values.shape[1]), np.bool_)
        named[self.texts[kept][mentions], columns] = True
        return named


def mentions_in(index: TextIndex) -> Iterator[Mentions]:
    """Yields each source's mentions, without those that are denied or about something else."""
    stream, rules, marks, loose = index.stream, index.book.rules, index.marks, ~index.phrased
    purposed = stream.following(stream.among(rules.purposes) & loose, Gap.CLAUSE, LONGEST_PURPOSE)
    asides = stream.following(stream.among(rules.asides) & loose, Gap.SENTENCE, LONGEST_ASIDE)
    # A search still finds a title's "without wool" and "wool free", which are no facts.
    deniers = stream.among({*rules.negations, *disowning_words(index.language)}) & loose
    denied = stream.following(deniers, Gap.CLAUSE, LONGEST_DENIAL)
    denying = np.append(stream.among(rules.negations_after) & loose, False)
    affirmed = ~denied[marks.starts] & ~(denying[marks.ends] & stream.joins(marks.ends))
    texts, nouns = stream.text_at(marks.starts), _nouns(index)
    refines = refinements(index.kinds.kinds)
    for source, first in zip(index.sources, index.first_texts, strict=False):
        own = np.flatnonzero(affirmed & (texts >= first) & (texts < first + len(source.texts)))
        if source.role is TextRole.DESCRIPTION:
            kind_of_text = np.full(len(source.texts) + 1, NONE)
            kind_of_text[source.codes] = index.kinds.numbers
            kind, noun = kind_of_text[texts[own] - first], nouns[own]
            is_its_own = (noun == NONE) | refines[kind, noun] | refines[noun, kind]
            own = own[is_its_own & ~asides[marks.starts[own]]]
        elif source.role is TextRole.TAGS and folded(source.name) == HANDLE:
            own = own[_follows_title(index, source, first)[texts[own] - first]]
        yield Mentions(source, texts[own] - first, marks.numbers[own], purposed[marks.starts[own]])


def _follows_title(index: TextIndex, handles: TextSource, first: int) -> Mask:
    """Tells which handles have their title's first word. A copied product keeps another's."""
    stream, titles = index.stream, index.sources[0]
    if titles.role is not TextRole.TITLE:
        return np.ones(len(handles.texts), np.bool_)
    title_of = np.zeros(len(handles.texts) + 1, np.intp)
    title_of[handles.codes] = titles.codes
    wanted = stream.tokens.take(stream.starts[title_of[:-1]], mode="clip")
    starts = stream.starts[first : first + len(handles.texts) + 1]
    handle_at = np.arange(len(wanted)).repeat(np.diff(starts))
    found = stream.tokens[starts[0] : starts[-1]] == wanted[handle_at]
    return np.bincount(handle_at[found], minlength=len(wanted)) > 0


def _nouns(index: TextIndex) -> Indices:
    """Finds the kind that each mark describes, as "silk" does in "silk blouse", or NONE.

    A kind that the shop does not sell gets a number beyond its own, which refines nothing.
    """
    stream, marks, kinds = index.stream, index.marks, index.kinds.kinds
    numbers = {kind: number for number, kind in enumerate(kinds)}

    def number_of(concepts: Sequence[str]) -> int:
        if not all(map(goods().is_kind, concepts)) or not concepts:
            return NONE
        return min(numbers.get(concept, len(kinds)) for concept in concepts)

    named = np.array([number_of(concepts) for concepts in marks.meanings], np.int32)[marks.numbers]
    is_first = index.book.rules.head == "first"
    # One more at the end, which also serves as the place before the first word.
    noun_at = np.full(len(stream) + 1, NONE, np.int32)
    noun_at[(marks.ends - 1 if is_first else marks.starts)[named != NONE]] = named[named != NONE]
    links = np.append(stream.among(index.book.rules.links | index.book.rules.purposes), False)
    nouns, going = np.full(len(named), NONE, np.int32), np.ones(len(named), np.bool_)
    for step in range(FARTHEST_NOUN + 1):
        places = (marks.starts - 1 - step if is_first else marks.ends + step).clip(-1, len(stream))
        going &= stream.joins(places + is_first) & (nouns == NONE) & ~links[places]
        nouns[going] = noun_at[places[going]]
    return nouns
