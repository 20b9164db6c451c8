"""A shop of four numbers and four categories, of any size."""

import csv
import io
from typing import Any

import numpy as np

from engine.adviser import Adviser
from engine.ingest.catalog_toml import parse_settings
from engine.ingest.loading import load
from engine.language.locales import Locales

WEIGHTS = {
    "price": 8,
    "brand": 7,
    "kind": 6,
    "weight": 5,
    "size": 4,
    "colour": 3,
    "rating": 2,
    "fabric": 1,
}
CATEGORIES = {"brand": 200, "kind": 12, "colour": 16, "fabric": 6}

Columns = dict[str, list[Any]]
Json = dict[str, Any]


def columns(size: int, seed: int = 0) -> Columns:
    """Draws skewed columns: a few brands have most of the products, and most prices are low."""
    pick = np.random.default_rng(size + seed)
    found: Columns = {
        "price": (pick.lognormal(4, 0.8, size) + 1).round(2).tolist(),
        "weight": pick.integers(100, 5000, size).tolist(),
        "size": pick.integers(30, 50, size).tolist(),
        "rating": (pick.integers(10, 51, size) / 10).tolist(),
    }
    for name, count in CATEGORIES.items():
        odds = 1 / np.arange(1, count + 1)
        found[name] = [f"{name}{n}" for n in pick.choice(count, size, p=odds / odds.sum())]
    return found


def as_csv(table: Columns) -> bytes:
    rows = zip(range(len(table["price"])), *table.values(), strict=True)
    csv.writer(text := io.StringIO()).writerows([("id", *table), *rows])
    return text.getvalue().encode()


def catalog_toml(*settings: str) -> str:
    kinds = {True: 'kind = "category"', False: 'kind = "number", scale = "linear"'}
    entries = (f"{n} = {{ {kinds[n in CATEGORIES]}, weight = {w} }}" for n, w in WEIGHTS.items())
    return "\n".join((*settings, "[attributes]", *entries))


def adviser_of(table: Columns, *settings: str) -> Adviser:
    loaded = load(as_csv(table), "shop.csv", parse_settings(catalog_toml(*settings)))
    return Adviser(loaded.catalog, Locales.shipped())
