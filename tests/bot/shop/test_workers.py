"""The caps on a worker, and its life."""

import asyncio
import os
import signal
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bot.shop import workers
from bot.shop.source import Source
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.workers import reusing_workers
from engine.catalog.errors import CatalogError
from tests.bot.processes import serving, until
from tests.bot.shops import TENTS


@pytest.fixture
def file(home):
    (home / "k.csv").write_text(TENTS)
    return home / "k.csv"


@pytest.fixture
def stalling_worker(home, monkeypatch):
    """Makes each worker write its process id and then stall, or fill memory, outside Python."""
    (home / "sitecustomize.py").write_text(
        "import os, re, sys\n"
        "if 'load_worker' in sys.orig_argv[-1]:\n"
        "    from bot.shop import snapshot as source\n"
        "    load = source.load\n"
        "    def stalling(data, *arguments, **options):\n"
        "        print(os.getpid(), file=open('loaders', 'a'), flush=True)\n"
        "        if b'Stall' in data:\n"
        "            print(os.getpid(), file=open('worker', 'w'), flush=True)\n"
        "            re.match('(a+)+b', 'a' * 60)\n"
        "        if b'Swell' in data:\n"
        "            bytes(4 * 2**30)\n"
        "        return load(data, *arguments, **options)\n"
        "    source.load = stalling\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(home), prepend=os.pathsep)
    return lambda: (home / "worker").exists() and (home / "worker").read_text().strip()


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
class TestAWorker:
    async def test_is_ended_when_its_time_is_up(self, file, stalling_worker, monkeypatch):
        async with reusing_workers():
            await load_in_subprocess(await Source(file).fetch())
            monkeypatch.setattr(workers, "SECONDS", (1, 0))
            file.write_text(TENTS.replace("Tent", "Stall"))
            with pytest.raises(CatalogError, match=r"k\.csv: reading it took over 1 seconds"):
                await load_in_subprocess(await Source(file).fetch())
            assert stalling_worker() and not is_running(stalling_worker())

    async def test_is_used_again_until_it_has_been_idle(
        self, home, file, stalling_worker, monkeypatch
    ):
        tents = await Source(file).fetch()
        async with reusing_workers():
            with pytest.raises(CatalogError):
                await load_in_subprocess(replace(tents, data=b""))
            for meant_for_the_bot in (signal.SIGINT, signal.SIGTERM):
                os.kill(int((home / "loaders").read_text()), meant_for_the_bot)
            monkeypatch.setattr(workers, "IDLE_SECONDS", 0.01)
            assert (await load_in_subprocess(tents)).loaded.products
            first, second = (home / "loaders").read_text().split()
            assert first == second
            await until(lambda: not is_running(first))
            monkeypatch.setattr(workers, "IDLE_SECONDS", 600)
            await load_in_subprocess(tents)
            assert is_running(third := (home / "loaders").read_text().split()[-1])
        assert not is_running(third)

    async def test_is_refused_too_much_memory(self, file, stalling_worker):
        file.write_text(TENTS.replace("Tent", "Swell"))
        with pytest.raises(CatalogError, match="over 3,072 MB of memory"):
            await load_in_subprocess(await Source(file).fetch())

    @pytest.mark.forks
    async def test_dies_with_its_parent(self, file, stalling_worker):
        async with serving("k.csv", forked=True, WHICHONE_RELOAD_SECONDS="0.05"):
            file.write_text(TENTS.replace("Tent", "Stall"))
            worker = await until(stalling_worker)
            assert is_running(worker)
        async with asyncio.timeout(20):  # Well before its own alarm.
            await until(lambda: not is_running(worker))
