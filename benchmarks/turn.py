"""A whole turn beside a bare NumPy pass and CBRkit's top five, from 1,000 to 1,000,000 products.

python benchmarks/turn.py [--cbrkit PYTHON] [SIZE...]

PYTHON is an interpreter, 3.13 or newer, that has cbrkit 1.7.
"""

import argparse
import csv
import io
import json
import math
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from engine.adviser import Adviser
from engine.api import recommend
from engine.catalog.preference_json import preferences_of
from engine.dialogue.session import Moment, Session
from engine.ingest.catalog_toml import parse_settings
from engine.ingest.loading import load
from engine.language.locales import Locales
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking

QUERIES = 64
CBRKIT_QUERIES = 8
CBRKIT_LARGEST = 100_000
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

JsonQuery = dict[str, Any]


def columns(size: int) -> dict[str, list[Any]]:
    """Skewed, as shops are: a few brands have most of the products, and most prices are low."""
    pick = np.random.default_rng(size)
    found: dict[str, list[Any]] = {
        "price": (pick.lognormal(4, 0.8, size) + 1).round(2).tolist(),
        "weight": pick.integers(100, 5000, size).tolist(),
        "size": pick.integers(30, 50, size).tolist(),
        "rating": (pick.integers(10, 51, size) / 10).tolist(),
    }
    for name, count in CATEGORIES.items():
        odds = 1 / np.arange(1, count + 1)
        found[name] = [f"{name}{n}" for n in pick.choice(count, size, p=odds / odds.sum())]
    return found


def adviser_of(table: dict[str, list[Any]]) -> Adviser:
    text = io.StringIO()
    rows = zip(range(len(table["price"])), *table.values(), strict=True)
    csv.writer(text).writerows([("id", *table), *rows])
    kinds = {True: 'kind = "category"', False: 'kind = "number", scale = "linear"'}
    entries = (f"{n} = {{ {kinds[n in CATEGORIES]}, weight = {w} }}" for n, w in WEIGHTS.items())
    settings = parse_settings("\n".join(('id = "id"', "[attributes]", *entries)))
    return Adviser(load(text.getvalue().encode(), "shop.csv", settings).catalog, Locales.shipped())


def queries(table: dict[str, list[Any]]) -> list[JsonQuery]:
    """All different, and evenly of every length from one answer to eight."""
    pick, found = np.random.default_rng(0), list[JsonQuery]()
    while len(found) < QUERIES:
        names = pick.permutation(list(WEIGHTS))[: len(found) % len(WEIGHTS) + 1].tolist()
        query = {name: table[name][pick.integers(len(table[name]))] for name in names}
        found += [query] * (query not in found)
    return found


def bare_pass(cells: list[np.ndarray]) -> None:
    total = np.zeros(len(cells[0]), np.float32)
    for column, weight in zip(cells, WEIGHTS.values(), strict=True):
        total += weight * (1 - np.abs(column - np.float32(0.5)))


def milliseconds(jobs: Iterable[tuple[Callable[[], object], ...]]) -> list[float]:
    """The mean processor time of each kind of job. They take turns, so noise hits all alike."""
    times = [[_timed(job) for job in together] for together in jobs]
    return [statistics.mean(kind) for kind in zip(*times, strict=True)]


def _timed(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return (time.process_time() - start) * 1000


def cbrkit(
    python: str, adviser: Adviser, table: dict[str, list[Any]], asked: list[JsonQuery]
) -> float:
    """Its mean time, once its five best are seen to score as ours do."""
    job = json.dumps({"table": table, "weights": WEIGHTS, "queries": asked})
    script = Path(__file__).with_name("cbrkit_top_five.py")
    done = subprocess.run(
        [python, script], input=job, text=True, stdout=subprocess.PIPE, check=True
    )
    results = json.loads(done.stdout)
    for query, result in zip(asked, results, strict=True):
        ranking = Ranking(adviser.catalog, Query(preferences_of(adviser.catalog.attributes, query)))
        ours = [ranking.share(row) for row in ranking.in_order(ranking.eligible, 5)]
        theirs = [ranking.share(row) for row in result["rows"]]
        for scores in (theirs, result["scores"]):
            if not all(
                math.isclose(*pair, abs_tol=1e-8) for pair in zip(ours, scores, strict=True)
            ):
                raise SystemExit(f"CBRkit ranks {query} differently: {scores}, not {ours}")
    return float(statistics.mean(result["milliseconds"] for result in results))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[10**n for n in range(3, 7)])
    parser.add_argument("--cbrkit", metavar="PYTHON")
    options = parser.parse_args()
    for size in options.sizes:
        table = columns(size)
        adviser, asked = adviser_of(table), queries(table)
        cells = [np.random.default_rng(n).random(size, np.float32) for n in range(len(WEIGHTS))]
        attributes = adviser.catalog.attributes
        sessions = [Session(Moment(Query(preferences_of(attributes, query)))) for query in asked]
        recommend(adviser, {"query": {name: column[0] for name, column in table.items()}})
        adviser.current(Session(), "en")
        # The first bare pass only warms the processor's cache for the second.
        turn, _, bare, chat = milliseconds(
            (
                partial(recommend, adviser, {"query": query}),
                partial(bare_pass, cells),
                partial(bare_pass, cells),
                partial(adviser.current, session, "en"),
            )
            for query, session in zip(asked, sessions, strict=True)
        )
        line = f"{size:>9,}: turn {turn:.2f} ms, bare pass {bare:.3f} ms, {turn / bare:.1f} passes"
        line += f"; chat screen {chat:.2f} ms"
        if options.cbrkit and size <= CBRKIT_LARGEST:
            theirs = cbrkit(options.cbrkit, adviser, table, asked[:CBRKIT_QUERIES])
            line += f"; CBRkit {theirs:.0f} ms, {theirs / turn:.0f} turns"
        print(line, flush=True)


if __name__ == "__main__":
    main()
