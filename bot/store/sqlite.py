"""The store as one SQLite file."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

from bot.errors import SetupError
from bot.store.store import Result, StoreUnavailable
from engine.stored_format import NewerFormat

SCHEMA_VERSION = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB NOT NULL, expires REAL);
    CREATE INDEX IF NOT EXISTS entries_by_expiry ON entries (expires);
    PRAGMA user_version = {SCHEMA_VERSION};
    COMMIT;
"""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._database = _connect(path)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(
                f"{path} cannot be used ({error}). Set WHICHONE_DATA_DIR to a folder you can "
                "write to, or move a damaged file away."
            ) from None
        # One thread keeps transactions apart and disk waits off the event loop.
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def read(self, key: str) -> bytes | None:
        return await self._run(lambda: self._read(key))

    async def swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None = None
    ) -> bool:
        return await self._run(lambda: self._swap(key, old, new, lifetime))

    async def aclose(self) -> None:
        await self._run(self._database.close)
        self._thread.shutdown()

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StoreUnavailable(
                f"{self._path} cannot be used ({error}). Check that the disk has room and that "
                "no other program holds the file."
            ) from None

    def _read(self, key: str) -> bytes | None:
        row = self._database.execute(
            "SELECT value FROM entries WHERE key = ? AND (expires IS NULL OR expires > ?)",
            (key, time.time()),
        ).fetchone()
        return None if row is None else bytes(row[0])

    def _swap(
        self, key: str, old: bytes | None, new: bytes | None, lifetime: timedelta | None
    ) -> bool:
        with self._database as database:
            database.execute("BEGIN IMMEDIATE")
            now = time.time()
            database.execute("DELETE FROM entries WHERE expires <= ?", (now,))
            if self._read(key) not in (old, new):
                return False
            if new is None:
                database.execute("DELETE FROM entries WHERE key = ?", (key,))
            else:
                expires = None if lifetime is None else now + lifetime.total_seconds()
                database.execute("REPLACE INTO entries VALUES (?, ?, ?)", (key, new, expires))
            return True


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    with ExitStack() as on_failure:
        on_failure.callback(database.close)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise NewerFormat(str(path))
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA secure_delete = ON")
        database.executescript(_SCHEMA)
        on_failure.pop_all()
    return database
