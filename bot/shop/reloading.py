"""Loading a version again, for the prices and offers that hold now."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import replace

from bot.shop.candidate import version_of
from bot.shop.snapshot import Snapshot
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.version import Candidate, Version, way_of_reading
from engine.ingest.loading import Unsettled
from engine.ingest.table.table import Progress

# Time alone can raise these, and their first answer is the one that offers less.
_CAUTIOUS_TOPICS = {"date", "date-order"}

log = logging.getLogger(__name__)


async def load_again(version: Version, progress: Progress | None = None) -> Candidate:
    """Reads the file as it was read before. A new doubt closes the shop, unless it is of a date."""
    snapshot = await asyncio.to_thread(version.unpacked)
    try:
        return await load_in_subprocess(snapshot, version.previous, version.hidden, progress)
    except Unsettled as stop:
        if stop.provisional is None:
            raise
        log.warning("The catalog needs an answer. %s", stop)
        loaded = unsettled_candidate(snapshot, version.hidden, stop).loaded
        is_cautious = {doubt.topic for doubt in stop.doubts} <= _CAUTIOUS_TOPICS
        return Candidate(replace(version, loaded_at=time.time()), loaded, is_open=is_cautious)


def unsettled_candidate(snapshot: Snapshot, hidden: Sequence[str], stop: Unsettled) -> Candidate:
    """Makes a candidate that keeps the shop closed, and holds the questions for its owner."""
    provisional = stop.provisional or way_of_reading()
    loaded = replace(provisional, doubts=[*stop.doubts, *provisional.doubts])
    return Candidate(version_of(snapshot, loaded, b"", hidden, b""), loaded, is_open=False)
