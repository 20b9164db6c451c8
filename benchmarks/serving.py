"""Whole turns over HTTP and Redis, beside a stock bot that does nothing. Linux only.

python -m benchmarks.serving [--rounds 3] [--delay 0]      turns a second, and latency
python -m benchmarks.serving --varied                      the same, with no two shoppers alike
python -m benchmarks.serving --flood 1500                  the wait behind one chat's backlog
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

import numpy as np

from engine.language.locales import Locales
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
        if reply := self.waiting.pop(chat_id, None):
            reply.set_result(None)


async def crowd(
    telegram: TimedDouble, chats: range, taps: int, varied: bool = False
) -> list[float]:
    """Each chat sends /start, then taps a random button as soon as it has a reply.

    A `varied` chat has any language, and opens with a budget of its own, so it shares no screen.
    """
    latencies = []

    async def shopper(numbers: Iterator[int]) -> None:
        for chat in numbers:
            phone, chance = Phone(telegram, chat), random.Random(chat)
            opening = "/start"
            if varied:
                phone.user["language_code"] = chance.choice(Locales.shipped().languages)
                opening = f"price < {20_000 + 37 * chat % 60_000}"
            for move in range(1 + taps):
                reply = telegram.waiting[chat] = asyncio.Future()
                started = time.perf_counter()
                if move:
                    phone.tap(chance.choice(phone.actions))
                else:
                    phone.type(opening, entities=[] if varied else COMMAND)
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


async def speed(redis: RedisServer, rounds: int, delay: float, varied: bool) -> None:
    """The bots take turns, round after round, so that other load on the machine meets them all."""
    starters = {
        "Stock, one update at a time": lambda telegram: stock(telegram, 1),
        "Stock, 64 at a time": lambda telegram: stock(telegram, AT_ONCE),
        "Whichone, polling": lambda telegram: ours(telegram, redis),
        "Whichone, webhook": lambda telegram: ours(telegram, redis, WEBHOOK_URL),
    }
    bots, latencies = {}, {name: list[float]() for name in starters}
    seconds, spent = dict.fromkeys(starters, 0.0), {name: np.zeros(3) for name in starters}
    async with AsyncExitStack() as stack:
        for number, (name, start) in enumerate(starters.items(), 1):
            telegram = await stack.enter_async_context(TimedDouble(delay).listening())
            telegram.token = f"{number}:a-token-for-a-benchmark"
            bots[name] = telegram, await stack.enter_async_context(start(telegram))
            await crowd(telegram, range(1, 1 + AT_ONCE), 2, varied and "Whichone" in name)
        for first in range(1000, 1000 + rounds * AT_ONCE, AT_ONCE):
            for name, (telegram, pid) in bots.items():
                chats, processes = range(first, first + AT_ONCE), (pid, os.getpid(), redis.pid)
                started, used = time.perf_counter(), list(map(processor_seconds, processes))
                latencies[name] += await crowd(telegram, chats, TAPS, varied and "Whichone" in name)
                seconds[name] += time.perf_counter() - started
                spent[name] += np.subtract(list(map(processor_seconds, processes)), used)
                assert telegram.faults == []
    rates = {name: len(latencies[name]) / seconds[name] for name in bots}
    sequential, concurrent, *_ = rates.values()
    print("| Bot | Turns a second | To one at a time | To 64 at a time | p50 | p99 ", end="")
    print("| Processor time a turn: bot | Double and shoppers | Redis |\n" + "|---" * 9 + "|")
    for name, rate in rates.items():
        cuts = statistics.quantiles(latencies[name], n=100)
        waits = f"{1000 * cuts[49]:,.0f} ms | {1000 * cuts[98]:,.0f} ms"
        costs = " | ".join(f"{1000 * used / len(latencies[name]):.1f} ms" for used in spent[name])
        ratios = f"{rate / sequential:.2f} | {rate / concurrent:.2f}"
        print(f"| {name} | {rate:.0f} | {ratios} | {waits} | {costs} |")
    print(f"\nRedis holds {bytes_a_session(redis):.0f} bytes a session, key and overhead included.")


async def flood(redis: RedisServer, updates: int) -> None:
    """Queues one chat's messages with Telegram, and times a reply to the shopper who comes next."""
    print(f"| Bot | Wait alone | Wait behind {updates:,} updates |\n|---|---|---|")
    for number, (name, webhook) in enumerate({"Polling": "", "Webhook": WEBHOOK_URL}.items(), 1):
        async with TimedDouble(0).listening() as telegram:
            telegram.token = f"{number}:a-token-for-a-benchmark"
            async with ours(telegram, redis, webhook):
                await crowd(telegram, range(1, 2), 0)
                [alone] = await crowd(telegram, range(2, 3), 0)
                for _ in range(updates):
                    Phone(telegram, 3).type("/start", entities=COMMAND)
                [behind] = await crowd(telegram, range(4, 5), 0)
        print(f"| {name} | {1000 * alone:,.0f} ms | {1000 * behind:,.0f} ms |")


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
    parser.add_argument("--varied", action="store_true")
    parser.add_argument("--flood", type=int, metavar="UPDATES")
    parser.add_argument("--memory", type=int, metavar="CHATS")
    given = parser.parse_args()
    print(f"Load average before: {os.getloadavg()[0]:.1f}")
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as redis:
        if given.memory:
            asyncio.run(memory(redis, given.memory))
        elif given.flood:
            asyncio.run(flood(redis, given.flood))
        else:
            asyncio.run(speed(redis, given.rounds, given.delay, given.varied))


if __name__ == "__main__":
    main()
