"""The store as one SQLite file."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

from bot.errors import SetupError
from bot.store import sqlite_expiry
from bot.store.clock import CLOCK
from bot.store.incidents import Incidents
from bot.store.sqlite_file import SqliteFile
from bot.store.store import Result, StoreUnavailable


class SqliteStore:
    def __init__(self, path: Path, incidents: Incidents | None = None) -> None:
        self._path = path
        try:
            self._file = SqliteFile(path, incidents or Incidents())
            sqlite_expiry.start_clock(self._file.database)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(
                f"{path} cannot be used ({error}). Set WHICHONE_DATA_DIR to a folder you can "
                "write to, or move a damaged file away."
            ) from None
        # One thread keeps transactions apart and disk waits off the event loop.
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def read(self, key: str) -> bytes | None:
        return await self._run(lambda: self._checked_read(key))

    async def swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        return await self._run(lambda: self._checked_swap(key, old, new, lifetime))

    async def aclose(self) -> None:
        await self._run(self._file.close)
        self._thread.shutdown()

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StoreUnavailable(
                f"{self._path} cannot be used ({error}). Check that the disk has room and that "
                "no other program holds the file."
            ) from None

    def _checked_read(self, key: str) -> bytes | None:
        self._file.check()
        return self._read(key)

    def _checked_swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None
    ) -> bool:
        self._file.check()
        swapped = self._swap(key, old, new, lifetime)
        self._file.check(after_write=True)
        return swapped

    def _read(self, key: str) -> bytes | None:
        row = self._file.database.execute(
            "SELECT value FROM entries WHERE key = ? AND (expires IS NULL OR expires > ?)",
            (key, CLOCK.trusted()),
        ).fetchone()
        return None if row is None else bytes(row[0])

    def _swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None
    ) -> bool:
        with self._file.database as database:
            database.execute("BEGIN IMMEDIATE")
            sqlite_expiry.purge(database)
            if self._read(key) not in (old, new):
                return False
            if new is None:
                database.execute("DELETE FROM entries WHERE key = ?", (key,))
            else:
                expires = (
                    None if lifetime is None else sqlite_expiry.end_of(database, key, lifetime)
                )
                database.execute("REPLACE INTO entries VALUES (?, ?, ?)", (key, new, expires))
            return True
