"""Whole turns over HTTP and Redis, beside a stock bot that does nothing. Linux only.

python -m benchmarks.serving [--chats 128] [--delay 0]     turns a second, and latency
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
from contextlib import asynccontextmanager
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


async def speed(redis: RedisServer, chats: int, delay: float) -> None:
    bots = {
        "Stock, one update at a time": lambda telegram: stock(telegram, 1),
        "Stock, 64 at a time": lambda telegram: stock(telegram, AT_ONCE),
        "Whichone, polling": lambda telegram: ours(telegram, redis),
        "Whichone, webhook": lambda telegram: ours(telegram, redis, WEBHOOK_URL),
    }
    print("| Bot | Turns a second | To the faster stock bot | p50 | p99 | Processor time a turn |")
    print("|---|---|---|---|---|---|")
    rows = []
    for name, start in bots.items():
        with redis.client() as client:
            client.flushall()
        async with TimedDouble(delay).listening() as telegram, start(telegram) as pid:
            await crowd(telegram, range(1, 1 + AT_ONCE), 2)
            started, spent = time.perf_counter(), processor_seconds(pid)
            latencies = await crowd(telegram, range(1000, 1000 + chats), TAPS)
            rate = len(latencies) / (time.perf_counter() - started)
            cost = (processor_seconds(pid) - spent) / len(latencies)
            assert telegram.faults == []
        cuts = statistics.quantiles(latencies, n=100)
        rows.append((name, rate, f"{cuts[49] * 1e3:.0f} ms | {cuts[98] * 1e3:.0f} ms", cost))
    best = max(rate for name, rate, *_ in rows if name.startswith("Stock"))
    for name, rate, waits, cost in rows:
        print(f"| {name} | {rate:.0f} | {rate / best:.2f} | {waits} | {cost * 1e3:.1f} ms |")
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
    parser.add_argument("--chats", type=int, default=128)
    parser.add_argument("--delay", type=float, default=0, help="seconds that each API call takes")
    parser.add_argument("--memory", type=int, metavar="CHATS")
    given = parser.parse_args()
    print(f"Load average before: {os.getloadavg()[0]:.1f}")
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as redis:
        if given.memory:
            asyncio.run(memory(redis, given.memory))
        else:
            asyncio.run(speed(redis, given.chats, given.delay))


if __name__ == "__main__":
    main()
