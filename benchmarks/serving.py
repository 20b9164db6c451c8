"""Whole turns over HTTP and Redis, beside a stock bot that does nothing. Linux only.

python -m benchmarks.serving [--rounds 3] [--delay 0]      turns a second, and latency
python -m benchmarks.serving --memory 100000               memory as chats add up
"""

import argparse
import asyncio
import os
import random
import statistics
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.bot.channels.telegram.double import TelegramDouble
from tests.bot.channels.telegram.phone import WEBHOOK_URL, Phone
from tests.bot.processes import RedisServer, serving

AT_ONCE = 64
TAPS = 11
COMMAND = [{"type": "bot_command", "offset": 0, "length": len("/start")}]


class TimedDouble(TelegramDouble):
    """Tells a waiting shopper of their reply, which takes `delay` seconds to arrive."""

    def __init__(self, delay: float) -> None:
        super().__init__()
        self.delay = delay
        self.waiting: dict[int, asyncio.Future[None]] = {}

    async def _serve(self, request: Any) -> Any:
        await asyncio.sleep(self.delay)
        self.calls.clear()
        return await super()._serve(request)

    def _check(self, chat_id: int, content: Any) -> None:
        super()._check(chat_id, content)
        self.waiting.pop(chat_id).set_result(None)


async def crowd(telegram: TimedDouble, chats: range, taps: int) -> list[float]:
    """Each chat sends /start, then taps a random button as soon as it has a reply."""
    latencies = []

    async def shopper(numbers: Iterator[int]) -> None:
        for chat in numbers:
            phone, chance = Phone(telegram, chat), random.Random(chat)
            for move in range(1 + taps):
                reply = telegram.waiting[chat] = asyncio.Future()
                started = time.perf_counter()
                if move:
                    phone.tap(chance.choice(phone.actions))
                else:
                    phone.type("/start", entities=COMMAND)
                await asyncio.wait_for(reply, 60)
                latencies.append(time.perf_counter() - started)
            del telegram.chats[chat], telegram.shown[chat]

    numbers = iter(chats)
    await asyncio.gather(*(shopper(numbers) for _ in range(AT_ONCE)))
    return latencies


def environment(telegram: TimedDouble) -> dict[str, str]:
    return {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}


@asynccontextmanager
async def stock(telegram: TimedDouble, concurrency: int) -> AsyncIterator[int]:
    command = sys.executable, str(Path(__file__).with_name("stock_bot.py")), str(concurrency)
    process = await asyncio.create_subprocess_exec(*command, env=environment(telegram))
    try:
        yield process.pid
    finally:
        process.kill()
        await process.wait()


@asynccontextmanager
async def ours(telegram: TimedDouble, redis: RedisServer, webhook: str = "") -> AsyncIterator[int]:
    settings = {"REDIS_URL": redis.url, "WHICHONE_SECRET_KEY": "a benchmark's secret key"}
    async with serving(**environment(telegram), **settings, WHICHONE_WEBHOOK_URL=webhook) as server:
        telegram.courier.replicas.append(server.url)
        yield server.process.pid
        assert "ERROR" not in server.log, server.log


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def bytes_a_session(redis: RedisServer) -> float:
    with redis.client() as client:
        keys = [key for key, _ in zip(client.scan_iter("*:telegram:*"), range(1000), strict=False)]
        return statistics.fmean(map(client.memory_usage, keys))


async def speed(redis: RedisServer, rounds: int, delay: float) -> None:
    """The bots take turns, round after round, so that other load on the machine meets them all."""
    starters = {
        "Stock, one update at a time": lambda telegram: stock(telegram, 1),
        "Stock, 64 at a time": lambda telegram: stock(telegram, AT_ONCE),
        "Whichone, polling": lambda telegram: ours(telegram, redis),
        "Whichone, webhook": lambda telegram: ours(telegram, redis, WEBHOOK_URL),
    }
    bots, latencies = {}, {name: list[float]() for name in starters}
    seconds, spent = dict.fromkeys(starters, 0.0), dict.fromkeys(starters, 0.0)
    async with AsyncExitStack() as stack:
        for number, (name, start) in enumerate(starters.items(), 1):
            telegram = await stack.enter_async_context(TimedDouble(delay).listening())
            telegram.token = f"{number}:a-token-for-a-benchmark"
            bots[name] = telegram, await stack.enter_async_context(start(telegram))
            await crowd(telegram, range(1, 1 + AT_ONCE), 2)
        for first in range(1000, 1000 + rounds * AT_ONCE, AT_ONCE):
            for name, (telegram, pid) in bots.items():
                started, used = time.perf_counter(), processor_seconds(pid)
                latencies[name] += await crowd(telegram, range(first, first + AT_ONCE), TAPS)
                seconds[name] += time.perf_counter() - started
                spent[name] += processor_seconds(pid) - used
                assert telegram.faults == []
    rates = {name: len(latencies[name]) / seconds[name] for name in bots}
    sequential, concurrent, *_ = rates.values()
    print("| Bot | Turns a second | To one at a time | To 64 at a time | p50 | p99 | Processor |")
    print("|---|---|---|---|---|---|---|")
    for name, rate in rates.items():
        cuts = statistics.quantiles(latencies[name], n=100)
        times = cuts[49], cuts[98], spent[name] / len(latencies[name])
        waits = "{:,.0f} ms | {:,.0f} ms | {:.1f} ms".format(*(1000 * t for t in times))
        ratios = f"{rate / sequential:.2f} | {rate / concurrent:.2f}"
        print(f"| {name} | {rate:.0f} | {ratios} | {waits} |")
    print(f"\nRedis holds {bytes_a_session(redis):.0f} bytes a session, key and overhead included.")


async def memory(redis: RedisServer, chats: int) -> None:
    async with TimedDouble(0).listening() as telegram, ours(telegram, redis) as pid:
        step = chats // 10
        for done in range(step, chats + 1, step):
            await crowd(telegram, range(done - step + 1, done + 1), 0)
            print(f"{done:>9,} chats: {resident_megabytes(pid):.1f} MB", flush=True)
    print(f"Redis holds {bytes_a_session(redis):.0f} bytes a session.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--delay", type=float, default=0, help="seconds that each API call takes")
    parser.add_argument("--memory", type=int, metavar="CHATS")
    given = parser.parse_args()
    print(f"Load average before: {os.getloadavg()[0]:.1f}")
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as redis:
        if given.memory:
            asyncio.run(memory(redis, given.memory))
        else:
            asyncio.run(speed(redis, given.rounds, given.delay))


if __name__ == "__main__":
    main()
