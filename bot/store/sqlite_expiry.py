"""When SQLite's entries expire, whatever the machine's clock does."""

import sqlite3
from datetime import timedelta

from bot.store.clock import CLOCK, DAY_SECONDS, DOUBT_SECONDS, JUMP_SECONDS, Reading

_LONGEST_LIFETIME_SECONDS = 400 * DAY_SECONDS
_SHORTEN = """
    UPDATE entries SET expires = min(
        expires, :now + (SELECT lifetime FROM doubted WHERE doubted.key = entries.key)
    ) WHERE (key, expires) IN (SELECT key, expires FROM doubted)
"""


def start_clock(database: sqlite3.Connection) -> None:
    """Doubts a clock by which entries expired over a day ago, since each write purges them.

    This stands until a record of the time is read, and 0.1.0 left none.
    """
    (first,) = database.execute("SELECT min(expires) FROM entries").fetchone()
    if first is not None and first < CLOCK.trusted() - JUMP_SECONDS:
        (last,) = database.execute("SELECT max(expires) FROM entries").fetchone()
        # Nothing may expire during the doubt, and the last write cannot have been any earlier.
        CLOCK.resume(Reading(min(first - DOUBT_SECONDS, last - _LONGEST_LIFETIME_SECONDS)))


def end_of(database: sqlite3.Connection, key: str, lifetime: timedelta) -> float:
    """Returns when an entry written now expires, and notes it if the clock may be ahead."""
    expires = CLOCK.now() + (seconds := lifetime.total_seconds())
    if CLOCK.read().gap > 0:
        database.execute("REPLACE INTO doubted VALUES (?, ?, ?)", (key, expires, seconds))
    return expires


def purge(database: sqlite3.Connection) -> None:
    """Deletes what has expired, and takes back the extra life that a wrong clock gave."""
    reading = CLOCK.read()
    database.execute("DELETE FROM entries WHERE expires <= ?", (reading.trusted,))
    if not reading.gap and database.execute("SELECT 1 FROM doubted LIMIT 1").fetchone():
        database.execute(_SHORTEN, {"now": reading.trusted})
        database.execute("DELETE FROM doubted")
