"""A shop's texts, indexed only when something first needs to read them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.catalog.text.goods import BASE_LANGUAGE, goods, shipped_languages
from engine.catalog.text.index import TextIndex
from engine.catalog.text.phrasebook import phrasebook
from engine.catalog.text.sources import TextRole, TextSource
from engine.catalog.text.tokens import words_and_stops

TITLES_READ = 200
FEWEST_TITLES = 20
ENOUGH_NAMED = 0.3


@dataclass(frozen=True, eq=False)
class ShopText:
    """This holds a shop's texts. `codes` are the columns of SKUs and ids."""

    sources: Sequence[TextSource] = ()
    codes: Sequence[TextSource] = ()
    language: str = BASE_LANGUAGE
    rows: int = 0

    @cached_property
    def index(self) -> TextIndex:
        return TextIndex(self.sources, self.codes, self._written_in(), self.rows)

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


def _named(titles: Sequence[list[str]], language: str) -> float:
    """Gives the share of the titles in which a language's vocabulary knows a kind."""
    listed = phrasebook(language).listed
    words = {word for title in titles for word in title if word in listed}
    kinds = {word for word in words if any(map(goods().is_kind, listed[word].shows))}
    return sum(not kinds.isdisjoint(title) for title in titles) / len(titles)
