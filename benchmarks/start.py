"""How soon `serve` answers, against a load, and what commands import: python -m benchmarks.start

Times are on the clock, from starting a process. Arguments are numbers of rows; 0 is the demo.
"""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp

from benchmarks.load import write_products
from bot.cli.main import COMMANDS
from bot.shop.source import Source

ROUNDS = 3
WHICHONE = sys.executable, "-c", "from bot.cli.main import main; main()"
# What a command would import if nothing were left until it is needed.
EVERYTHING = "bot.app.server", "bot.app.checks.telegram", "bot.store.redis"
# Under the web chat's limit for one client.
TAP_PAUSE = 0.25

Shopper = Callable[..., Awaitable[dict[str, Any]]]


class StartTimes(NamedTuple):
    """Seconds to the first tap's reply and to a typed message's, and the slowest turn between."""

    tapped: float
    typed: float
    slowest: float


def load_seconds(catalog: str | None) -> float:
    start = time.perf_counter()
    asyncio.run(Source.named(catalog).fetch()).load()
    return time.perf_counter() - start


async def new_shopper(client: aiohttp.ClientSession) -> Shopper:
    async with client.post("/api/chat/sessions") as response:
        headers = {"Authorization": f"Bearer {(await response.json())['session']}"}
    deliveries = count()

    async def says(**said: str) -> dict[str, Any]:
        turn = {"delivery": next(deliveries), **said}
        async with client.post("/api/chat/turns", json=turn, headers=headers) as response:
            return await response.json()

    return says


async def starts_and_taps(says: Shopper) -> None:
    opening = await says(text="/start")
    assert (await says(action=opening["buttons"][0][0]["action"]))["buttons"]


async def shop_at(address: str, began: float) -> StartTimes:
    """One shopper taps, and goes on tapping while another waits for a typed message's reply."""
    async with aiohttp.ClientSession(address, raise_for_status=True) as client:
        await starts_and_taps(tapper := await new_shopper(client))
        tapped, slowest, typist = time.perf_counter(), 0.0, await new_shopper(client)

        async def types() -> float:
            assert (await typist(text="red, under 30000"))["buttons"]
            return time.perf_counter()

        typed = asyncio.create_task(types())
        while not (await asyncio.wait([typed], timeout=2 * TAP_PAUSE))[0]:
            start = time.perf_counter()
            await starts_and_taps(tapper)
            slowest = max(slowest, time.perf_counter() - start)
        return StartTimes(tapped - began, typed.result() - began, slowest)


def serve(catalog: str | None, folder: Path) -> StartTimes:
    settings = ("TELEGRAM_", "WHATSAPP_", "WHICHONE_", "REDIS_")
    environment = {name: text for name, text in os.environ.items() if not name.startswith(settings)}
    environment |= {"WHICHONE_DATA_DIR": str(folder), "XDG_CONFIG_HOME": str(folder)}
    command, began = (
        [*WHICHONE, "serve", "--port", "0", *filter(None, [catalog])],
        time.perf_counter(),
    )
    with subprocess.Popen(
        command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            lines = (re.search(r"Serving .* at (\S+)", line) for line in server.stderr or ())
            return asyncio.run(shop_at(next(filter(None, lines))[1], began))
        finally:
            server.terminate()


def print_starts(rows: int) -> None:
    """Prints the best of each figure, with loads and starts taking turns."""
    loads, starts = [], {"first": [], "restart": []}
    with tempfile.TemporaryDirectory() as folder:
        catalog = str(write_products(Path(folder), rows)) if rows else None
        for _ in range(ROUNDS):
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                loads.append(pool.submit(load_seconds, catalog).result())
            data = Path(tempfile.mkdtemp(dir=folder))
            for times in starts.values():
                times.append(serve(catalog, data))
    load = min(loads)
    for name, times in starts.items():
        tapped, typed, slowest = map(min, zip(*times, strict=True))
        print(
            f"| {f'{rows:,}' if rows else 'demo'} | {name} | {load:.2f} s | {tapped:.2f} s "
            f"| {tapped / load:.2f} | {typed:.2f} s | {typed / load:.2f} | {slowest:.2f} s |"
        )


def processor_seconds(code: str) -> float:
    def once() -> float:
        before = os.times()
        subprocess.run([sys.executable, "-c", code], check=True, stdout=subprocess.DEVNULL)
        after = os.times()
        return sum(after[2:4]) - sum(before[2:4])

    return min(once() for _ in range(ROUNDS))


def print_imports() -> None:
    modules = *EVERYTHING, *(f"bot.cli.{name}" for name in COMMANDS)
    everything = processor_seconds(f"import bot.cli.main, {', '.join(modules)}")
    programs = {
        "--help": "from bot.cli.main import app; app(['--help'])",
        **{name: f"import bot.cli.main, bot.cli.{name}" for name in COMMANDS},
        "serve": "import bot.cli.main, bot.cli.serve, bot.app.server",
        "load worker": "import bot.collector as c; c.collect_rarely(); import bot.shop.load_worker",
    }
    print(f"| Command | Imports | Share of everything ({everything:.2f} s) |\n|---|---|---|")
    for name, code in programs.items():
        seconds = processor_seconds(code)
        print(f"| {name} | {seconds:.2f} s | {seconds / everything:.2f} |")


def main() -> None:
    print("| Rows | Start | Load | First tap | Ratio | Typed | Ratio | Slowest start and tap |")
    print("|---|---|---|---|---|---|---|---|")
    for rows in map(int, sys.argv[1:] or (0, 100_000, 1_000_000)):
        print_starts(rows)
    print()
    print_imports()


if __name__ == "__main__":
    main()
