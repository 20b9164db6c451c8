"""Uses that an owner names, such as "Family car", each standing for preferences or search words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.catalog.attribute import Translated
from engine.catalog.preference import Preference
from engine.catalog.search_word import SearchWord


@dataclass(frozen=True)
class Need:
    """A need stands for preferences and words. One that is not `offered` can only be typed."""

    label: Translated
    also_called: Sequence[str]
    preferences: Mapping[str, Preference]
    search: tuple[SearchWord, ...] = ()
    offered: bool = True
