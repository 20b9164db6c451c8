"""The needs in a catalog.toml, checked against the attributes."""

from collections.abc import Mapping

from engine.catalog.attribute import ANY_LANGUAGE, Attribute
from engine.catalog.errors import CatalogError
from engine.catalog.needs import Need
from engine.catalog.preference_json import BadPreference, preferences_of
from engine.ingest.catalog_toml import CatalogSettings


def needs_of(settings: CatalogSettings, attributes: Mapping[str, Attribute]) -> dict[str, Need]:
    needs = {}
    for name, entry in settings.needs.items():
        try:
            preferences = preferences_of(attributes, entry.preferences)
        except BadPreference as error:
            raise CatalogError(f"In the settings, at needs.{name}.wishes: {error}") from None
        needs[name] = Need(entry.label or {ANY_LANGUAGE: name}, entry.also_called, preferences)
    return needs
