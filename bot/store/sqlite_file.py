"""An open SQLite database, and the check that a restart would find the same one.

A file that is deleted or replaced goes on working for whoever has it open, and is lost when they
close it. Until then it can still be copied.
"""

import math
import os
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import mkstemp
from typing import NoReturn

from bot.store.incidents import Incident, Incidents, incident
from bot.store.store import StoreUnavailable
from engine.stored_format import NewerFormat

SCHEMA_VERSION = 1
# 0.1.0 has no `doubted`, and ignores it.
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB NOT NULL, expires REAL);
    CREATE INDEX IF NOT EXISTS entries_by_expiry ON entries (expires);
    CREATE TABLE IF NOT EXISTS doubted (key TEXT PRIMARY KEY, expires REAL, lifetime REAL);
    PRAGMA user_version = {SCHEMA_VERSION};
    COMMIT;
"""
RESCUE_AGAIN_SECONDS = 2


class SqliteFile:
    """`database` may be another connection after a check. Use it from one thread at a time."""

    def __init__(self, path: Path, incidents: Incidents) -> None:
        self._path = path
        self._incidents = incidents
        self._fault: Incident | None = None
        self._rescue_at = 0.0
        self._open()

    def check(self, *, after_write: bool = False) -> None:
        """Puts back files that have gone. Raises StoreUnavailable if that cannot be done."""
        if self._fault and time.monotonic() < self._rescue_at:
            raise StoreUnavailable(self._fault.text)
        found = _stat(self._path)
        if _identity(found) != self._identity or self._logs_in_place() != list(self._logs):
            self._rescue()
        elif _stamp(found) != self._stamp:
            if not after_write:
                self._examine()
            self._note_contents()

    def close(self) -> None:
        if self._rescue_at < math.inf:  # This is the last chance.
            self._rescue_at = 0
        with suppress(StoreUnavailable, sqlite3.Error):
            self.check()
        self.database.close()

    def _open(self) -> None:
        self.database = _connect(self._path)
        logs = (Path(f"{self._path.resolve()}-{suffix}") for suffix in ("wal", "shm"))
        self._identity = _identity(_stat(self._path))
        self._logs = {log: _identity(_stat(log)) for log in logs}
        self._note_contents()

    def _note_contents(self) -> None:
        self._stamp, self._others_commits = _stamp(_stat(self._path)), self._pragma("data_version")

    def _logs_in_place(self) -> list[Path]:
        return [log for log, own in self._logs.items() if _identity(_stat(log)) == own]

    def _rescue(self) -> None:
        try:
            copy = self._copy()
            # Another file of this name must never be read together with this one's log.
            for log in self._logs_in_place():
                log.unlink(missing_ok=True)
            if _identity(_stat(self._path)) in (None, self._identity):
                self._put_back(copy)
                return
        except (OSError, sqlite3.Error) as error:
            self._stop(
                incident("data-unsaved", file=self._path, reason=error), RESCUE_AGAIN_SECONDS
            )
        self._stop(incident("data-replaced", file=self._path, copy=copy))

    def _copy(self) -> Path:
        # This makes a file that was moved whole, wherever it is now.
        self._pragma("wal_checkpoint(TRUNCATE)")
        (folder := self._path.resolve().parent).mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, name = mkstemp(self._path.suffix, "rescued-", folder)
        os.close(handle)
        with ExitStack() as on_failure:
            on_failure.callback(os.unlink, name)
            with closing(sqlite3.connect(name)) as copy:
                self.database.backup(copy)
            on_failure.pop_all()
        return Path(name)

    def _put_back(self, copy: Path) -> None:
        copy.replace(self._path.resolve())
        old = self.database
        self._open()
        old.close()
        self._fault = None
        self._incidents.report(incident("data-put-back", file=self._path))

    def _examine(self) -> None:
        """Looks into a change that this process did not make, which may be a copy over the file."""
        try:
            self._pragma("shrink_memory")  # Pages in memory would hide the change.
            is_sound = self._pragma("integrity_check(1)") == "ok"
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            is_sound = False
        if not is_sound:
            self._stop(incident("data-damaged", file=self._path))
        if self._pragma("data_version") == self._others_commits:
            self._pragma("wal_checkpoint(TRUNCATE)")
            self._incidents.report(incident("data-changed", file=self._path))

    def _stop(self, fault: Incident, seconds: float = math.inf) -> NoReturn:
        if fault != self._fault:
            self._incidents.report(fault)
        self._fault, self._rescue_at = fault, time.monotonic() + seconds
        raise StoreUnavailable(fault.text) from None

    def _pragma(self, name: str) -> object:
        rows = self.database.execute(f"PRAGMA {name}").fetchall()
        return rows[0][0] if rows else None


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _identity(found: os.stat_result | None) -> tuple[int, int] | None:
    return (found.st_dev, found.st_ino) if found else None


def _stamp(found: os.stat_result | None) -> tuple[int, int] | None:
    return (found.st_mtime_ns, found.st_size) if found else None


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():  # Another process would take a touch for a change.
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
