"""A longest message against 50,000 distinct values, beside an ordinary turn in the same shop.

python benchmarks/reading.py
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from engine.adviser import Adviser
from engine.dialogue.session import Session
from engine.ingest.catalog_toml import parse_settings
from engine.ingest.loading import load
from engine.language.locales import Locales
from engine.language.message import Incoming, Typed
from engine.language.understand.typed import LONGEST_TEXT

VALUES = 50_000
ROUNDS = 15
SETTINGS = """
[attributes]
price = { must = true }
maker = { kind = "category" }
colour = {}
weight = { unit = "g", better = "less" }
"""
pick = random.Random(0)


def word() -> str:
    return "".join(pick.choice("bdfgklmnprstvz") + pick.choice("aeiou") for _ in range(4))


def long_message(piece: Callable[[], str]) -> Typed:
    return Typed(" ".join(piece() for _ in range(LONGEST_TEXT))[:LONGEST_TEXT])


def milliseconds(adviser: Adviser, session: Session, incoming: Callable[[], Incoming]) -> float:
    times = []
    for message in [incoming() for _ in range(ROUNDS)]:
        start = time.process_time()
        adviser.respond(session, message, "en")
        times.append(time.process_time() - start)
    return statistics.median(times) * 1000


def main() -> None:
    makers = [f"{word()} {word()}" for _ in range(VALUES)]
    rows = (
        f"{n},Lamp {word()},{pick.randrange(5, 900)},{maker},"
        f"{pick.choice(('red', 'blue', 'black'))},{pick.randrange(100, 5000)}\n"
        for n, maker in enumerate(makers)
    )
    data = f"id,name,price,maker,colour,weight\n{''.join(rows)}".encode()
    adviser = Adviser(load(data, "lamps.csv", parse_settings(SETTINGS)).catalog, Locales.shipped())
    session = adviser.respond(Session(), Typed("/start"), "en").session
    start = time.process_time()
    adviser.respond(session, Typed(f"red {word()}"), "en")
    print(f"first typed message, which builds the indexes: {time.process_time() - start:.1f} s")

    ordinary = milliseconds(adviser, session, lambda: Typed(f"red, under ${pick.randrange(900)}"))
    print(f"an ordinary turn, two typed preferences: {ordinary:.1f} ms")
    pieces: dict[str, Callable[[], str]] = {
        "unknown words": word,
        "values": lambda: pick.choice(makers),
        "values with typos": lambda: pick.choice(makers)[:-1] + "x",
        "numbers and units": lambda: f"under {pick.randrange(5000)} {pick.choice(('g', 'or', ''))}",
        "single digits": lambda: str(pick.randrange(10)),
    }
    for name, piece in pieces.items():
        took = milliseconds(adviser, session, partial(long_message, piece))
        print(f"1,000 characters of {name}: {took:.1f} ms, {took / ordinary:.1f} turns")


if __name__ == "__main__":
    main()
