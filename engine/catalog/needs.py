"""Uses that an owner names, such as "Family car", each standing for several preferences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.catalog.attribute import ANY_LANGUAGE, Attribute, Translated
from engine.catalog.errors import CatalogError
from engine.catalog.preference import Preference
from engine.catalog.settings import CatalogSettings
from engine.catalog.wishes import BadWish, preferences_of


@dataclass(frozen=True)
class Need:
    label: Translated
    also_called: Sequence[str]
    preferences: Mapping[str, Preference]


def needs_of(settings: CatalogSettings, attributes: Mapping[str, Attribute]) -> dict[str, Need]:
    needs = {}
    for name, entry in settings.needs.items():
        try:
            preferences = preferences_of(attributes, entry.wishes)
        except BadWish as error:
            raise CatalogError(f"In the settings, at needs.{name}.wishes: {error}") from None
        needs[name] = Need(entry.label or {ANY_LANGUAGE: name}, entry.also_called, preferences)
    return needs
