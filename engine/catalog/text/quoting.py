"""The sentences of one description that speak of something, whether to affirm it or to deny it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from engine.catalog.search_word import SearchWord
from engine.catalog.text.goods import goods
from engine.catalog.text.marks import marks_of
from engine.catalog.text.phrasebook import Phrasebook
from engine.catalog.text.stream import Stream
from engine.catalog.text.tokens import words_of

# In words. A longer line is prose.
LONGEST_ITEM = 6
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?؟])\s+(?=[^a-zà-ÿа-яёіїє\d\s])")
_STOPS = tuple(".!?؟")
# A product has one or two values of these, so naming another says something of the one asked for.
_EXCLUSIVE = ("colour", "material", "skin", "hair")


class Sentences:
    """This finds sentences to quote. The index will not do, as it leaves out what is denied."""

    def __init__(self, text: str, book: Phrasebook) -> None:
        self._book = book
        self._texts = list(_sentences(text, book))
        self._stems = [self._key(words_of(sentence)) for sentence in self._texts]
        self._concepts: dict[int, set[str]] = defaultdict(set)
        if any(map(str.strip, self._stems)):
            stream = Stream.of(self._texts, book)
            marks = marks_of(stream, book.language)
            marks = marks.only(~marks.inner)
            for at, number in zip(stream.text_at(marks.starts), marks.numbers, strict=True):
                # The "cream" of a cream is no colour.
                if not any(map(goods().is_kind, marks.meanings[number])):
                    self._concepts[int(at)].update(marks.meanings[number])

    def naming(self, word: SearchWord) -> list[str]:
        """Lists the sentences that have a word, in any form or by any of its concepts' names."""
        sorts = {sort for concept in word.concepts for sort in goods().sorts_of(concept)}
        own = [words_of(spelling) for spelling in word.spellings]
        found = self._with([*own, *(s for sort in sorts for s in self._book.spellings(sort))])
        found |= {at for at, concepts in self._concepts.items() if concepts & sorts}
        return [self._texts[at] for at in sorted(found)]

    def on_topic(self, topic: str, names: Iterable[str]) -> list[str]:
        """Lists the sentences that name a topic, each heading with its line; else its values'."""
        keys = {self._key(words_of(name)): words_of(name) for name in names}
        found = self._with(keys.values())
        headings = {at for at in found if self._stems[at] in keys}
        places = sorted(found - {at + 1 for at in headings})
        named = ["\n".join(self._texts[at : at + 1 + (at in headings)]) for at in places]
        return named or self._of_facets({topic})

    def nearest(self, word: SearchWord) -> str:
        """Finds a sentence on the same matter as a word that none has, such as another colour."""
        facets = {goods()[concept].facet for concept in word.concepts}.intersection(_EXCLUSIVE)
        sharing = (self._texts[at] for at in sorted(self._with([facet] for facet in facets)))
        return next(iter(self._of_facets(facets)), "") or next(sharing, "")

    def _of_facets(self, facets: set[str]) -> list[str]:
        found = sorted(self._concepts.items())
        return [self._texts[at] for at, own in found if facets & {goods()[c].facet for c in own}]

    def _with(self, phrases: Iterable[Sequence[str]]) -> set[int]:
        keys = {self._key(phrase) for phrase in phrases if phrase}
        return {at for at, stems in enumerate(self._stems) if any(key in stems for key in keys)}

    def _key(self, words: Sequence[str]) -> str:
        return f" {' '.join(self._book.stems(list(words)))} "


def _sentences(text: str, book: Phrasebook) -> Iterator[str]:
    """Cuts a text up. An item keeps its lead-in, or "Free from: nuts" would be quoted as "nuts"."""
    rules, lead, led = book.rules, "", 0
    for line in (line.removeprefix("• ") for line in text.splitlines()):
        if not (words := words_of(line)):
            continue
        is_item = len(words) <= LONGEST_ITEM
        denies = not rules.negations.isdisjoint(words) or words[-1] in rules.small_words
        leads = line.endswith(":") or (is_item and denies and not line.endswith(_STOPS))
        if line.endswith(":") or (led and not is_item and line.endswith(_STOPS)):
            lead = ""
        sentences = _BETWEEN_SENTENCES.split(line)
        joint = " … " if led else " "
        yield from (f"{lead}{joint}{sentence}" if lead else sentence for sentence in sentences)
        lead, led = (sentences[-1], 0) if leads and not lead else (lead, led + 1)
