"""A language's phrases for needs, such as "dry skin", whose words may come in any order."""

from collections import defaultdict
from collections.abc import Callable, Iterable


class NeedPhrases:
    """This finds needs by the stems of their words, leaving out `small_words`."""

    def __init__(
        self,
        phrases: Iterable[tuple[str, list[str]]],
        stems: Callable[[list[str]], list[str]],
        small_words: frozenset[str],
    ) -> None:
        self._stems, self._small_words = stems, small_words
        self._by_stem: dict[str, list[tuple[frozenset[str], str]]] = defaultdict(list)
        for need, words in phrases:
            own = frozenset(stems(self._kept(words)))
            for stem in own:
                self._by_stem[stem].append((own, need))

    def named_in(self, words: list[str]) -> dict[str, list[str]]:
        """Gives each word of a message the needs that it helps to name."""
        words = self._kept(words)
        stems = self._stems(words)
        said = frozenset(stems)
        return {
            word: [need for own, need in self._by_stem.get(stem, ()) if own <= said]
            for word, stem in zip(words, stems, strict=True)
        }

    def has(self, stem: str) -> bool:
        return stem in self._by_stem

    def _kept(self, words: list[str]) -> list[str]:
        return [word for word in words if word not in self._small_words]
