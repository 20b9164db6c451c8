"""Finding products by the words of their titles."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from engine.catalog.arrays import Indices
from engine.catalog.keys import search_form

_WORD = re.compile(r"[^\W\d_]+|\d+|\n")
SAMPLED_TITLES = 500


class Titles:
    """Titles are searched as one text, which is quick and costs far less than an index."""

    def __init__(self, titles: Sequence[str]) -> None:
        lines = "\n".join(title.replace("\n", " ") for title in titles)
        words = _WORD.findall(search_form(lines))
        self.words = frozenset(words) - {"\n"}
        self._lines = f" {' '.join(words)} ".split("\n")
        self._text = "\n".join(self._lines)

    @staticmethod
    def words_of(text: str) -> list[str]:
        return _WORD.findall(search_form(text.replace("\n", " ")))

    def rows_with(self, words: Sequence[str], most: int | None = None) -> Indices:
        """Finds the titles that have these words in a run or, failing that, in any order."""
        if not words or not self.words.issuperset(words):
            return np.zeros(0, np.intp)
        if len(in_a_run := self._rows([" ".join(words)], most)) or len(words) == 1:
            return in_a_run
        return self._rows(sorted(words, key=len, reverse=True), most)

    def is_whole_title(self, words: Sequence[str], row: int) -> bool:
        return self._lines[row].split() == list(words)

    @cached_property
    def usual_words(self) -> frozenset[str]:
        """The words that are in most titles, such as "laptop" in a laptop shop."""
        lines = self._lines[:: len(self._lines) // SAMPLED_TITLES + 1]
        if len(lines) < 3:
            return frozenset()
        uses = Counter(word for line in lines for word in set(line.split()))
        return frozenset(w for w in " ".join(lines[:20]).split() if uses[w] * 2 > len(lines))

    def _rows(self, parts: Sequence[str], most: int | None) -> Indices:
        first, *rest = (f" {part} " for part in parts)
        rows: list[int] = []
        row = searched = 0
        while len(rows) != most and (found := self._text.find(first, searched)) >= 0:
            row += self._text.count("\n", searched, found)
            if rows[-1:] != [row] and all(part in self._lines[row] for part in rest):
                rows.append(row)
            searched = found + 1
        return np.array(rows, np.intp)
