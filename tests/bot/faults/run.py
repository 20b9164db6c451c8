"""A crowd of shoppers against real processes, while everything around them fails.

    python -m tests.bot.faults.run [--on webhook|polling|whatsapp] [--chats 500] [--moves 20]

It runs two replicas on Redis, for Telegram or WhatsApp; or one process on SQLite, which polls.
"""

import argparse
import asyncio
import json
import random
import sys
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from bot.app.settings import Settings
from bot.shop.snapshot import DEMO_NAME
from tests.bot.channels.telegram.double import TelegramDouble
from tests.bot.channels.whatsapp.double import MetaDouble
from tests.bot.faults.audit import BROKEN_PROMISES, audit
from tests.bot.faults.crowd import Crowd
from tests.bot.faults.messengers import OnTelegram, OnWhatsApp
from tests.bot.processes import RedisServer, serving
from tests.bot.shops import open_shop, open_vault

WATCHED = {
    "WHICHONE_LOG_FORMAT": "json",
    "WHICHONE_LOG_LEVEL": "debug",
    "WHICHONE_METRICS_PORT": "0",
}
SECRET = "the secret key of a fault run"


class FaultRun:
    def __init__(self, folder, *, on, chats, moves, seed, call_seconds=2.0, forked=False):
        self.folder, self.on, self.chats, self.moves = folder, on, chats, moves
        self.polling = on == "polling"
        self.seed, self.call_seconds, self.forked = seed, call_seconds, forked
        self.injected, self.replicas, self.every_replica = Counter(), [], []

    async def run(self, disasters, patience):
        """`disasters` are names of methods, spread evenly over the run. Returns the audit."""
        async with AsyncExitStack() as self.stack:
            service = MetaDouble() if self.on == "whatsapp" else TelegramDouble()
            self.double = double = await self.stack.enter_async_context(service.listening())
            self.messenger = (
                OnWhatsApp(double)
                if self.on == "whatsapp"
                else OnTelegram(double, polling=self.polling)
            )
            self.redis = (
                None if self.polling else self.stack.enter_context(RedisServer(self.folder))
            )
            self.crowd = Crowd(self.messenger, self.seed)
            self._forecast()
            await asyncio.gather(*(self._start() for _ in range(1 if self.polling else 2)))
            settings = Settings(**{name.lower(): v or None for name, v in self._settings().items()})
            vault = await self.stack.enter_async_context(
                open_vault(settings, settings.bot_id or DEMO_NAME)
            )
            with suppress(TimeoutError):  # The audit says what is missing.
                async with asyncio.timeout(patience), asyncio.TaskGroup() as tasks:
                    tasks.create_task(self.crowd.shop(self.chats, self.moves))
                    await self._wreak(disasters)
                    await self._reached(1)
                    await self._quiet(vault)
            await self._scrape(self.replicas[0])
            for replica in self.replicas:
                replica.process.terminate()
            assert {await replica.exit_code() for replica in self.replicas} == {0}
            logs = "".join(replica.log for replica in self.every_replica)
            for unwanted in (*self.messenger.secrets, SECRET, "Toyota", "Shopper ", "Traceback"):
                assert unwanted not in logs, logs
            assert all(json.loads(line)["level"] != "ERROR" for line in logs.splitlines()), logs
            assert self.double.faults == []
            self.injected["duplicates"] = self.crowd.duplicates
            return await audit(self.crowd, (await open_shop(None)).adviser, vault)

    async def kill(self):
        """While a reply is saved and not sent, whichever replica it is in."""
        caught = asyncio.Event()

        async def never_sent():
            caught.set()
            await asyncio.sleep(self.call_seconds)
            raise self.messenger.failure

        self.messenger.before[self.messenger.methods[0]].insert(0, never_sent)
        with suppress(TimeoutError):
            async with asyncio.timeout(self.call_seconds):
                await caught.wait()
        await self._replace("kill")

    async def terminate(self):
        assert await self._replace("terminate") == 0

    async def restart_redis(self):
        self.redis.kill()
        await asyncio.sleep(self.call_seconds)
        await asyncio.to_thread(self.redis.start)

    async def lower_ids(self):
        """Telegram does this only to a bot that has nothing waiting."""
        self.crowd.going.clear()
        while self.polling and self.double.unconfirmed:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        self.double.update_ids = count(10**6 * (99 - self.injected["lower_ids"]))
        self.crowd.going.set()

    async def _replace(self, signal):
        replica = self.replicas.pop(0)
        getattr(replica.process, signal)()
        code = await replica.exit_code()
        self.messenger.replicas.remove(replica.url)
        await self._start()
        return code

    async def _start(self):
        process = serving(forked=self.forked, **self._settings(), **WATCHED)
        replica = await self.stack.enter_async_context(process)
        await replica.logs(self.messenger.ready)
        self.replicas.append(replica)
        self.every_replica.append(replica)
        self.messenger.replicas.append(replica.url)

    async def _scrape(self, replica):
        port = (await replica.logs(r"Metrics are on port (\d+)"))[1]
        async with aiohttp.ClientSession() as client:
            assert (await client.get(f"{replica.url}/metrics")).status == 404
            page = await (await client.get(f"http://127.0.0.1:{port}/metrics")).text()
        self.metrics = Counter()
        for family in text_string_to_metric_families(page):
            for sample in family.samples:
                self.metrics[sample.name.removeprefix("whichone_")] += sample.value

    def _settings(self):
        return self.messenger.settings(self.call_seconds) | {
            "REDIS_URL": "" if self.polling else self.redis.url,
            "WHICHONE_SECRET_KEY": SECRET,
            "WHICHONE_DATA_DIR": str(self.folder),
        }

    def _forecast(self):
        """One call in 25 fails; one of those in four, only after it has had its effect."""

        def mishap(name, refusal, seconds=0):
            async def strike():
                self.injected[name] += 1
                await asyncio.sleep(seconds)
                raise refusal

            return strike

        messenger = self.messenger
        late, hang = messenger.late, 1.5 * self.call_seconds
        before = [
            mishap("429", messenger.pause),
            mishap("5xx", messenger.failure),
            mishap("time-outs", late, hang),
        ]
        chance, calls = random.Random(self.seed), self.chats * self.moves
        for method in messenger.methods:
            messenger.before[method] += chance.choices([*before, None], [1, 1, 1, 97], k=calls)
            lost = mishap(f"time-outs after {method} worked", late, hang)
            messenger.after[method] += chance.choices([lost, None], [1, 99], k=calls)

    async def _wreak(self, disasters):
        for number, disaster in enumerate(disasters, 1):
            await self._reached(number / (len(disasters) + 2))
            await getattr(self, disaster)()
            self.injected[disaster] += 1

    async def _reached(self, share):
        while self.crowd.sent < share * self.chats * self.moves:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def _quiet(self, vault):
        inbox = vault.slot(f"{self.messenger.venue.channel}-inbox")
        while self.double.unconfirmed or await inbox.read():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--on", choices=("webhook", "polling", "whatsapp"), default="webhook")
    for name, usual in {"chats": 500, "moves": 20, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=usual)
    given = parser.parse_args()
    kinds = ["kill", "lower_ids", "kill", "terminate", "restart_redis"]
    impossible = {"polling": "restart_redis", "whatsapp": "lower_ids"}.get(given.on)
    disasters = [kind for kind in kinds if kind != impossible] * 2
    with TemporaryDirectory() as folder:
        run = FaultRun(Path(folder), **vars(given))
        found = asyncio.run(run.run(disasters, patience=900))
    for name, number in {"updates": run.crowd.sent, **run.injected, **found}.items():
        print(f"{number:>8,}  {name}")
    complete = run.crowd.sent == given.chats * given.moves
    sys.exit(not complete or any(found[promise] for promise in BROKEN_PROMISES))


if __name__ == "__main__":
    main()
