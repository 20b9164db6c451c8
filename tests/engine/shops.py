"""Catalogs for tests: typed out in place, the paper's houses, the demo, and shared real files."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from engine.ingest.catalog_toml import parse_settings
from engine.ingest.loading import load
from tests.loading import load_path

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared" / "catalogs"

# Table 1 of McSherry, "Recommendation Engineering" (2002).
HOUSES = """No,beds,style,rec,loc
20,4,det,1,a
45,4,det,1,d
39,3,det,1,a
36,4,det,2,b
35,5,det,1,a
21,4,det,1,d
10,4,det,1,c
5,4,det,2,b
47,5,det,2,b
46,4,semi,2,d
"""


def shop(rows, settings=""):
    return load(rows.encode(), "shop.csv", parse_settings(settings)).catalog


def houses(rows=HOUSES):
    kinds = "".join(f'{name}.kind = "category"\n' for name in ("beds", "style", "rec", "loc"))
    return shop(rows, f'id = "No"\n[attributes]\n{kinds}')


@cache
def demo():
    return load_path(ROOT / "bot" / "demo" / "catalog.toml").catalog


@cache
def cars():
    """Return the demo without its opening question."""
    return replace(demo(), needs={})


@cache
def shared(name):
    if not SHARED.is_dir():
        pytest.skip("the real catalogs are not beside the project")
    return load_path(SHARED / name).catalog
