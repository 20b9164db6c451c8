"""Real processes on loopback: redis-server and the `whichone` command."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
import redis

WHICHONE = str(Path(sys.executable).parent / "whichone")
PATIENCE = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    return result


class RedisServer:
    def __init__(self, folder):
        if not shutil.which("redis-server"):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("redis-server is not installed")
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = f"--bind 127.0.0.1 --port {self.port} --appendonly yes --appendfsync always"
        self._process = subprocess.Popen(
            ["redis-server", *options.split()], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(redis.ConnectionError), self.client() as client:
                client.ping()
                return
            time.sleep(0.005)
        pytest.fail("redis-server did not start")

    def client(self):
        return redis.Redis.from_url(self.url)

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


class Server:
    def __init__(self, process):
        self.process, self.log = process, ""

    async def logs(self, pattern):
        async with asyncio.timeout(PATIENCE):
            while not (found := re.search(pattern, self.log)):
                line = await self.process.stderr.readline()
                assert line, f"it ended without logging {pattern!r}:\n{self.log}"
                self.log += line.decode()
        return found

    async def exit_code(self):
        async with asyncio.timeout(PATIENCE):
            self.log += (await self.process.stderr.read()).decode()
            return await self.process.wait()


@asynccontextmanager
async def serving(*arguments, **environment):
    """`whichone serve`, ended by kill -9 unless the test has stopped it."""
    process = await asyncio.create_subprocess_exec(
        *(WHICHONE, "serve", "--port", "0", *map(str, arguments)),
        env=os.environ | environment,
        stderr=subprocess.PIPE,
    )
    server = Server(process)
    try:
        server.url = (await server.logs(r"Serving .* at (\S+)"))[1]
        yield server
    finally:
        if process.returncode is None:
            process.kill()
        await server.exit_code()
