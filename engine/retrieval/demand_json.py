"""Unmet demand is stored as JSON: either preferences, or a concept of the vocabulary of goods."""

import json

from engine.catalog.catalog import Catalog
from engine.catalog.preference_json import BadPreference, preference_as_json, preferences_of
from engine.retrieval.demand import Preferences
from engine.retrieval.query import SEARCH


def demand_as_json(catalog: Catalog, preferences: Preferences) -> str:
    as_data = {n: preference_as_json(catalog.attributes[n], p) for n, p in preferences.items()}
    return json.dumps(as_data, ensure_ascii=False, separators=(",", ":"))


def goods_as_json(concept: str) -> str:
    """Writes demand for a concept of the vocabulary of goods, which is nobody's own words."""
    return json.dumps({SEARCH: concept})


def goods_from_json(text: str) -> str | None:
    concept = json.loads(text).get(SEARCH)
    return concept if isinstance(concept, str) else None


def demand_from_json(catalog: Catalog, text: str) -> Preferences | None:
    """Reads stored demand, or returns None if the catalog has lost its attributes or values."""
    try:
        return preferences_of(catalog.attributes, json.loads(text))
    except BadPreference:
        return None
