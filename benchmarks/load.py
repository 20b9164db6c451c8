"""Load time against a bare csv.reader pass, and peak memory: python benchmarks/load.py [ROWS...]"""

import asyncio
import csv
import random
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from bot.shop.source import Source

ROUNDS = 3
HEADER = "SKU,Name,Category,Brand,Price,Colour,Size,Weight,Waterproof,Cost,Stock,Link"
COLOURS = ("Black", "White", "Red", "Blue", "Green", "Grey", "Navy", "Olive", "Sand", "Pink")


def rows(count: int) -> Iterator[list[object]]:
    """Three columns never repeat a cell, and two more have tens of thousands of values."""
    pick = random.Random(0)
    for number in range(count):
        brand, cents = f"Maker{pick.randrange(200)}", pick.randrange(500, 90_000)
        yield [
            f"A{number:07}",
            f"{brand} Trail {number}, all-season",
            f"Range {pick.randrange(20)}",
            brand,
            f"{cents / 100:.2f}",
            pick.choice(COLOURS),
            pick.choice(("XS", "S", "M", "L", "XL")),
            f"{pick.randrange(100, 5000)} g",
            pick.choice(("yes", "no")),
            f"{cents / 170:.2f}",
            pick.randrange(40),
            f"https://shop.example/products/a{number:07}",
        ]


def write_products(folder: Path, count: int) -> Path:
    with (path := folder / "products.csv").open("w", encoding="utf-8", newline="") as file:
        file.write(f"{HEADER}\r\n")
        csv.writer(file).writerows(rows(count))
    return path


def measure(path: Path) -> tuple[float, float, int, float]:
    """Processor seconds for the bare pass and the load, best of each; products; peak MB."""
    bare, loads = [], []
    for _ in range(ROUNDS):
        start = time.process_time()
        with path.open(encoding="utf-8", newline="") as file:
            for _row in csv.reader(file):
                pass
        middle = time.process_time()
        products = asyncio.run(Source(path).fetch()).load().products
        bare.append(middle - start)
        loads.append(time.process_time() - middle)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return min(bare), min(loads), products, peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    print("| Rows | File | Products | csv.reader | Load | Ratio | Peak memory |")
    print("|---|---|---|---|---|---|---|")
    for count in map(int, sys.argv[1:] or (100_000, 1_000_000)):
        with tempfile.TemporaryDirectory() as folder:
            path = write_products(Path(folder), count)
            # A process for each size, so that the peak is that size's own.
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                bare, load, products, peak = pool.submit(measure, path).result()
            print(
                f"| {count:,} | {path.stat().st_size / 1e6:.0f} MB | {products:,} | {bare:.2f} s "
                f"| {load:.2f} s | {load / bare:.1f} | {peak:.0f} MB |"
            )


if __name__ == "__main__":
    main()
