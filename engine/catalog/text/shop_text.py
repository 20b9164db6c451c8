"""A shop's texts, indexed only when something first needs to read them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from engine.catalog.arrays import Mask
from engine.catalog.text.goods import BASE_LANGUAGE, goods, shipped_languages
from engine.catalog.text.index import TextIndex
from engine.catalog.text.phrasebook import Phrasebook, phrasebook
from engine.catalog.text.sources import TextRole, TextSource, in_order
from engine.catalog.text.stream import END_OF_TEXT, batches
from engine.catalog.text.tokens import words_and_stops

TITLES_READ = 200
FEWEST_TITLES = 20
ENOUGH_NAMED = 0.3

# No name of goods has so long a number. The first digit stands apart for a quicker scan.
_SERIAL = re.compile("[0-9][0-9]{4,}")
_may_index = ContextVar("may_index", default=True)


class NotIndexed(Exception):
    """The index was asked for under `without_indexing`, and is not there yet."""


@contextmanager
def without_indexing() -> Iterator[None]:
    """Raises NotIndexed where an index would be built, for a caller who can wait for one."""
    token = _may_index.set(False)
    try:
        yield
    finally:
        _may_index.reset(token)


@dataclass(frozen=True, eq=False)
class ShopText:
    """This holds a shop's texts. `codes` are the columns of SKUs and ids."""

    sources: Sequence[TextSource] = ()
    codes: Sequence[TextSource] = ()
    language: str = BASE_LANGUAGE
    rows: int = 0

    @cached_property
    def index(self) -> TextIndex:
        if not _may_index.get():
            raise NotIndexed
        return TextIndex(self.sources, self.codes, self._written_in, self.rows)

    @property
    def is_indexed(self) -> bool:
        return "index" in vars(self)

    def detached_index(self) -> TextIndex:
        """Builds an index for `attach`. It lacks the texts, which would double its size."""
        index = TextIndex(self.sources, self.codes, self._written_in, self.rows)
        _ = index.words
        index.sources = []
        return index

    def attach(self, index: TextIndex) -> None:
        """Takes the index that a copy of this text has built, as in another process."""
        index.sources = in_order(self.sources)
        vars(self).setdefault("index", index)

    @property
    def book(self) -> Phrasebook:
        return phrasebook(self._written_in)

    @cached_property
    def parts(self) -> Mask:
        """The rows that are surely parts or accessories. A first screen needs only this.

        Titles and categories decide it, and are read in a fraction of the time of the whole index.
        """
        if self.is_indexed:
            return self.index.kinds.parts
        naming = [_without_serials(source) for source in self.sources if source.role.names_kinds]
        return TextIndex(naming, (), self._written_in, self.rows).kinds.parts

    @cached_property
    def _written_in(self) -> str:
        """Picks the shop's language, unless another names far more of its titles."""
        titles = [
            words_and_stops(text)
            for source in self.sources
            if source.role is TextRole.TITLE
            for text in source.texts[:: len(source.texts) // TITLES_READ + 1]
        ]
        if len(titles) < FEWEST_TITLES or (own := _named(titles, self.language)) >= ENOUGH_NAMED:
            return self.language
        shares = {language: _named(titles, language) for language in shipped_languages()}
        best = max(shares, key=shares.__getitem__)
        return best if shares[best] >= own + ENOUGH_NAMED else self.language


def _without_serials(source: TextSource) -> TextSource:
    """Makes all long numbers one, since they would be most of a large shop's distinct words."""
    alike = (_SERIAL.sub("00000", batch) for batch in batches(map(source.plain, source.texts)))
    texts = list(chain.from_iterable(batch.split(END_OF_TEXT) for batch in alike))
    return replace(source, texts=texts, plain=str)


def _named(titles: Sequence[list[str]], language: str) -> float:
    """Gives the share of the titles in which a language's vocabulary knows a kind."""
    listed = phrasebook(language).listed
    words = {word for title in titles for word in title if word in listed}
    kinds = {word for word in words if any(map(goods().is_kind, listed[word].shows))}
    return sum(not kinds.isdisjoint(title) for title in titles) / len(titles)
