"""A turn asks the same few things of the index several times, so recent answers are kept."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from engine.catalog.text.index import TextIndex

Remembered = TypeVar("Remembered")


class RecentResults(Generic[Remembered]):
    """This keeps up to `most` results for each index, for no longer than the index lives."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._by_index: WeakKeyDictionary[TextIndex, dict[Hashable, Remembered]] = (
            WeakKeyDictionary()
        )

    def get(
        self, index: TextIndex, key: Hashable, work_out: Callable[[], Remembered]
    ) -> Remembered:
        kept = self._by_index.setdefault(index, {})
        if (result := kept.get(key)) is None:
            if len(kept) >= self._most:
                kept.clear()
            result = kept[key] = work_out()
        return result
