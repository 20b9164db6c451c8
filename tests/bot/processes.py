"""Real processes on loopback: redis-server and the `whichone` command."""

import asyncio
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import redis
from typer.testing import CliRunner

from bot.cli.main import app
from tests.bot.forks import Fork

WHICHONE = str(Path(sys.executable).parent / "whichone")
STORE_SERVER = os.environ.get("STORE_SERVER", "redis-server")
PATIENCE = 60

_reservations = []


def free_port():
    """Nothing listens on it. On Linux it stays bound, so only a server told to use it gets it."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        _reservations.append(holder)
    else:
        holder.close()
    return port


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    return result


class RedisServer:
    """`config` is lines for its configuration file. STORE_SERVER may name another program."""

    def __init__(self, folder, *config, sentinel=False):
        if not shutil.which(STORE_SERVER):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("redis-server is not installed")
        self.port = free_port()
        self.url, self.folder = f"redis://127.0.0.1:{self.port}/0", folder / f"redis-{self.port}"
        self._arguments = ["redis.conf", *["--sentinel"] * sentinel]
        durable = [] if sentinel else ["appendonly yes", "appendfsync always"]
        self.folder.mkdir()
        lines = ["bind 127.0.0.1", f"port {self.port}", *durable, *config]
        (self.folder / "redis.conf").write_text("\n".join([*lines, ""]))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self._process = subprocess.Popen(
            [STORE_SERVER, *self._arguments], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                with self.client() as client:
                    client.ping()
                return
            except redis.AuthenticationError:
                return
            except redis.ConnectionError:
                time.sleep(0.005)
        pytest.fail("redis-server did not start")

    @property
    def pid(self):
        return self._process.pid

    def client(self, **options):
        return redis.Redis.from_url(self.url, **options)

    def freeze(self):
        """Its connections stay open and nothing answers, as when its machine is cut off."""
        self._process.send_signal(signal.SIGSTOP)

    def kill(self):
        self._process.kill()
        self._process.wait()


def whichone(*arguments, stdin="", **environment):
    return subprocess.run(
        [WHICHONE, *map(str, arguments)],
        input=stdin,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )


async def printed_by(*arguments):
    """A command without the seconds that a new process takes. It needs an event loop of its own."""
    done = await asyncio.to_thread(CliRunner().invoke, app, arguments, catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


class Server:
    def __init__(self, process):
        self.process, self.log = process, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stderr:
            self.log += line.decode()

    async def logs(self, pattern):
        await until(lambda: re.search(pattern, self.log) or self._reading.done())
        found = re.search(pattern, self.log)
        assert found, f"it ended without logging {pattern!r}:\n{self.log}"
        return found

    async def exit_code(self):
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reading)
            return await self.process.wait()


@asynccontextmanager
async def serving(*arguments, stdout=None, forked=False, **environment):
    """`whichone serve`, ended by kill -9 unless the test has stopped it."""
    arguments = ["serve", "--port", "0", *map(str, arguments)]
    environment = os.environ | environment
    if forked:
        process = await Fork.start(arguments, environment)
    else:
        process = await asyncio.create_subprocess_exec(
            WHICHONE, *arguments, env=environment, stdout=stdout, stderr=subprocess.PIPE
        )
    server = Server(process)
    try:
        server.url = (await server.logs(r'Serving .* at ([^\s"]+)'))[1]
        yield server
    finally:
        if process.returncode is None:
            process.kill()
        await server.exit_code()
