"""Uses that an owner names, such as "Family car", each standing for several preferences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.catalog.attribute import Translated
from engine.catalog.preference import Preference


@dataclass(frozen=True)
class Need:
    label: Translated
    also_called: Sequence[str]
    preferences: Mapping[str, Preference]
