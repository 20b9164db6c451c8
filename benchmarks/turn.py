"""Whole dialogues through `whichone recommend`, beside a bare NumPy pass and CBRkit's top five.

python -m benchmarks.turn [--seed N] [--cbrkit PYTHON] [SIZE...]

PYTHON is an interpreter, 3.13 or newer, that has cbrkit 1.7. The command's clock needs Linux.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.generated_shop import (
    CATEGORIES,
    WEIGHTS,
    Columns,
    Json,
    adviser_of,
    as_csv,
    catalog_toml,
    columns,
)
from engine.adviser import Adviser
from engine.catalog.preference_json import preferences_of
from engine.dialogue.session import Moment, Session
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking

DIALOGUES = 60
CBRKIT_QUERIES = 8
CBRKIT_LARGEST = 100_000

# Sends a request, and returns the reply and the command's processor time for it in milliseconds.
Ask = Callable[[Json], tuple[Json, float]]


class TimedTurn(NamedTuple):
    query: Json
    milliseconds: float
    bare_milliseconds: float


class BarePass:
    """Scores every product on all eight columns, in place, in the narrowest types that will do.

    The numbers are scaled by their weights beforehand, and the categories are summed in bytes.
    """

    def __init__(self, table: Columns) -> None:
        self._numbers, self._categories = [], []
        for name, weight in WEIGHTS.items():
            if name in CATEGORIES:
                codes = np.unique(table[name], return_inverse=True)[1]
                self._categories.append((codes.astype(np.uint8), weight))
            else:
                cells = np.array(table[name], np.float32)
                self._numbers.append(cells * (weight / np.ptp(cells)))
        self._floats = np.empty((2, len(table["price"])), np.float32)
        self._bytes = np.empty((2, len(table["price"])), np.uint8)

    def milliseconds(self) -> float:
        """Times the second of two passes, so that the processor's cache is warm."""
        self._run()
        start = time.process_time()
        self._run()
        return (time.process_time() - start) * 1000

    def _run(self) -> None:
        (total, distance), (points, equal) = self._floats, self._bytes
        points.fill(sum(weight for name, weight in WEIGHTS.items() if name not in CATEGORIES))
        for codes, weight in self._categories:
            np.equal(codes, codes[0], out=equal.view(np.bool_))
            points += np.multiply(equal, weight, out=equal)
        total[:] = points
        for weighted in self._numbers:
            total -= np.abs(np.subtract(weighted, weighted[0], out=distance), out=distance)


@contextmanager
def recommending(table: Columns) -> Iterator[Ask]:
    """Runs `whichone recommend` on these products."""
    with TemporaryDirectory() as folder:
        Path(folder, "shop.csv").write_bytes(as_csv(table))
        settings = Path(folder, "catalog.toml")
        settings.write_text(catalog_toml('source = "shop.csv"', 'id = "id"'))
        command = [Path(sys.executable).with_name("whichone"), "recommend", settings]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            yield partial(_ask, process)


def _ask(process: subprocess.Popen[bytes], request: Json) -> tuple[Json, float]:
    assert process.stdin and process.stdout
    # This is the id that clock_getcpuclockid gives, which Python does not wrap.
    clock = ~process.pid << 3 | 2
    start = time.clock_gettime(clock)
    process.stdin.write(json.dumps(request).encode() + b"\n")
    process.stdin.flush()
    reply = json.loads(process.stdout.readline())
    return reply, (time.clock_gettime(clock) - start) * 1000


def shoppers(table: Columns, seed: int) -> Iterator[Json]:
    """Yields each shopper's answers. Half want one product, and half a mix that may not exist.

    Half of each give their price as a budget.
    """
    pick = np.random.default_rng(seed)
    for number in range(DIALOGUES):
        rows = pick.integers(len(table["price"]), size=len(table))
        wanted = {name: table[name][rows[n * (number % 2)]] for n, name in enumerate(table)}
        yield wanted | {"price": {"max": wanted["price"]}} if number % 4 > 1 else wanted


def dialogue(ask: Ask, wanted: Json, bare: BarePass) -> Iterator[TimedTurn]:
    """Starts with no answers, and answers each question until the command has none."""
    query: Json = {}
    while True:
        reply, milliseconds = ask({"query": query})
        yield TimedTurn(query, milliseconds, bare.milliseconds())
        if (name := reply["question"]) is None:
            return
        query = query | {name: wanted[name]}


def summary(turns: list[TimedTurn]) -> str:
    bare, times = median(t.bare_milliseconds for t in turns), [t.milliseconds for t in turns]
    by_answers = {
        answers: mean(t.milliseconds for t in turns if len(t.query) == answers) / bare
        for answers in sorted({len(t.query) for t in turns})
    }
    return (
        f"{len(turns)} turns of {mean(times):.2f} ms, bare pass {bare:.3f} ms; in passes:"
        f" mean {mean(times) / bare:.1f}, median {median(times) / bare:.1f},"
        f" slowest {max(times) / bare:.1f}\n  by answers given: "
        + ", ".join(f"{answers}: {passes:.1f}" for answers, passes in by_answers.items())
    )


def chat_screen(adviser: Adviser, turns: list[TimedTurn]) -> float:
    """Returns the mean time to work out and word the chat's screen for the same queries."""
    sessions = [Session(Moment(_parsed(adviser, turn.query))) for turn in turns]
    adviser.current(sessions[0], "en")
    start = time.process_time()
    for session in sessions:
        adviser.current(session, "en")
    return (time.process_time() - start) * 1000 / len(sessions)


def cbrkit(python: str, adviser: Adviser, table: Columns, turns: list[TimedTurn]) -> str:
    """Times CBRkit on the first few queries, and checks that its five best score as ours do."""
    turns = [turn for turn in turns if turn.query][:CBRKIT_QUERIES]
    job = json.dumps({"table": table, "weights": WEIGHTS, "queries": [t.query for t in turns]})
    script = Path(__file__).with_name("cbrkit_top_five.py")
    results = json.loads(subprocess.check_output([python, script], input=job, text=True))
    for turn, result in zip(turns, results, strict=True):
        ranking = Ranking(adviser.catalog, _parsed(adviser, turn.query))
        ours = [ranking.share(row) for row in ranking.in_order(ranking.eligible, 5)]
        for scores in ([ranking.share(row) for row in result["rows"]], result["scores"]):
            if not np.allclose(ours, scores, rtol=0, atol=1e-8):
                raise SystemExit(f"CBRkit ranks {turn.query} differently: {scores}, not {ours}")
    theirs = mean(result["milliseconds"] for result in results)
    return f"CBRkit {theirs:.0f} ms, {theirs / mean(t.milliseconds for t in turns):.0f} turns"


def _parsed(adviser: Adviser, query: Json) -> Query:
    return Query(preferences_of(adviser.catalog.attributes, query))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[10**n for n in range(3, 7)])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cbrkit", metavar="PYTHON")
    options = parser.parse_args()
    for size in options.sizes:
        table = columns(size, options.seed)
        bare = BarePass(table)
        with recommending(table) as ask:
            # The first reply waits for the catalog to load.
            ask({"query": {name: column[0] for name, column in table.items()}})
            turns = [t for own in shoppers(table, options.seed) for t in dialogue(ask, own, bare)]
        print(f"{size:,}: {summary(turns)}", flush=True)
        adviser = adviser_of(table, 'id = "id"')
        print(f"  chat screen {chat_screen(adviser, turns):.2f} ms", flush=True)
        if options.cbrkit and size <= CBRKIT_LARGEST:
            print(f"  {cbrkit(options.cbrkit, adviser, table, turns)}", flush=True)


if __name__ == "__main__":
    main()
