"""What speaks for a column being a specification: its header, its values, or the shop's titles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.lists import parts_of
from engine.ingest.cells.orders import is_on_scale
from engine.ingest.cells.states import is_no, is_yes
from engine.ingest.inference.amounts import correlated_ratio
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column, some_of
from engine.ingest.table.table import Table
from engine.ingest.words.headers import spaced
from engine.ingest.words.specifications import (
    has_a_topic,
    is_headed_by_goods,
    is_vague,
    speaks_of_goods,
    unknown_words,
)
from engine.ingest.words.vocabulary import padded_words, says, words_of

# A file with this many plain specifications is a maker's data sheet.
DATA_SHEET = 12
ROWS_READ = 200
LETTERS_READ = 2000
LEAST_MENTIONED = 0.3
STEM = 4

# Low to high, easy to hard and poor to good are not here: they grade demand and payers as well.
_SCALES_OF_GOODS = ("size", "skill", "firmness", "roast", "heat", "sweetness", "length")
_OF_WARES = {"brand", "colour", "weight", "material"}


@dataclass(frozen=True)
class Evidence:
    """This judges a table's columns by what is already known to be public in it."""

    table: Table
    roles: CatalogSettings

    @cached_property
    def titles(self) -> str:
        """A sample of the titles, in lower case."""
        return "\n".join(text[:LETTERS_READ] for c in self._titles for text in c.sample).casefold()

    def is_named(self, column: Column) -> bool:
        """Tells whether the header names a specification. One known word is not enough."""
        header = column.header
        if not has_a_topic(header):
            return False
        if not (unknown := unknown_words(header)):
            return not (is_vague(header) and self._belies_its_header(column))
        if header.has("retail", "sale"):
            return False
        if is_headed_by_goods(header):
            return True
        if speaks_of_goods(header) and len(self._specifications) >= DATA_SHEET:
            return True
        return all(len(word) >= STEM and f" {word}" in self._public_words for word in unknown)

    def is_mentioned(self, column: Column) -> bool:
        """Tells whether products' own texts say the value or, for a yes, the header."""
        described = [self.table[self.roles.description]] if self.roles.description else []

        def said(cell: str) -> list[str]:
            if is_no(cell):
                return []
            values = [column.name] if is_yes(cell) else parts_of(cell)
            return [padded_words(value) for value in values if sum(map(str.isalpha, value)) > 2]

        return _is_echoed(column, [*self._titles, *described], said)

    def sorts_the_goods(self, column: Column) -> bool:
        return len(self._titles) == 1 and sorts_titles(column, self._titles[0])

    def follows_the_price(self, column: Column) -> bool:
        """Tells whether numbers rise with the price and are of its size, as costs are."""
        if not self.roles.price:
            return False
        ratio = correlated_ratio(column, self.table[self.roles.price])
        return ratio is not None and 0.2 < ratio < 1.5

    def _belies_its_header(self, column: Column) -> bool:
        """Tells whether "Class" is the books' A, B and C, or "Location" the back room."""
        topic = topic_of(column.name)
        if topic == "year":
            return column.share(lambda text: len(text) == 4 and text[:2] in ("19", "20")) < 0.9
        if topic == "place":
            # What has rooms or guests is chosen by where it is. What has a brand is kept there.
            topics = {topic_of(other.name) for other in self._specifications}
            return not topics & {"capacity", "party"} or bool(topics & _OF_WARES)
        is_a_rank = set(column.texts) <= set("ABCD") or is_on_scale(column.texts, "level", "pace")
        return is_a_rank and topic not in ("size", "detail")

    @cached_property
    def _titles(self) -> list[Column]:
        return [self.table[name] for name in self.roles.title or ()]

    @cached_property
    def _specifications(self) -> list[Column]:
        named = (column for column in self.table.public if has_a_topic(column.header))
        return [column for column in named if not unknown_words(column.header)]

    @cached_property
    def _public_words(self) -> str:
        kinds = (c for c in self._specifications if c.header.means("category", "type"))
        cells = {text[:LETTERS_READ] for column in kinds for text in column.sample}
        return padded_words(f"{self.titles} {spaced(' '.join(cells))}")


def is_graded(column: Column) -> bool:
    """Tells whether the values are steps of a scale that only goods are on, such as S to XL."""
    return len(column.texts) > 2 and is_on_scale(column.texts, *_SCALES_OF_GOODS)


def is_of_goods(column: Column) -> bool:
    """Tells whether the values are ones that only goods have, such as "Quartz" and "Automatic"."""
    return len(column.texts) > 1 and all(says(text, "of_goods") for text in column.texts)


def sorts_titles(column: Column, titles: Column) -> bool:
    """Tells whether a few values name kinds of goods: "Office screens" for "Screen 24"."""
    if column.fill < 0.9 or not 1 < len(column.texts) <= len(column) / 3:
        return False

    def singulars(cell: str) -> list[str]:
        words = (word for word in words_of(cell) if len(word) >= STEM)
        return [f" {word[:-cut]} " for word in words for cut in (1, 2) if len(word) - cut > 2]

    return _is_echoed(column, [titles], singulars, least=0.8)


def _is_echoed(
    column: Column,
    texts: Sequence[Column],
    phrases_of: Callable[[str], list[str]],
    least: float = LEAST_MENTIONED,
) -> bool:
    """Tells whether rows' texts have a phrase of their own cell, far more often than others' do."""
    rows = np.flatnonzero(column.stated)
    rows = rows[some_of(len(rows), ROWS_READ)]
    cells = [column[row][:LETTERS_READ] for row in rows]
    public = [padded_words(" ".join(text[row][:LETTERS_READ] for text in texts)) for row in rows]
    phrases = {cell: found for cell in set(cells) if (found := phrases_of(cell))}
    hits, echoed = 0, 0
    for cell, own_phrases in phrases.items():
        own = [text for text, other in zip(public, cells, strict=True) if other == cell]
        if count := _count(own_phrases, own):
            others = [text for text, other in zip(public, cells, strict=True) if other != cell]
            if count / len(own) >= 2 * _count(own_phrases, others) / max(len(others), 1):
                hits, echoed = hits + count, echoed + 1
    # One supplier that is also a brand in titles does not vouch for the others.
    return echoed > len(phrases) / 2 and hits >= least * sum(cell in phrases for cell in cells)


def _count(phrases: Sequence[str], texts: Sequence[str]) -> int:
    return sum(any(phrase in text for phrase in phrases) for text in texts)
