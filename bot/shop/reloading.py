"""Loading a version again, for the prices, offers and answers that hold now."""

import asyncio
import logging
import time
from dataclasses import replace

from bot.shop.candidate import unsettled_candidate
from bot.shop.subprocess_load import load_in_subprocess
from bot.shop.version import Candidate, Version, way_of_reading
from engine.ingest.doubts import Answers
from engine.ingest.edits import answers_a_doubt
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


def with_answers(version: Version, answers: Answers) -> Version:
    """Makes a version that is read afresh, with the owners' present answers."""
    # Only what shoppers are shown is taken back: the file cannot serve without the rest.
    earlier = version.snapshot.answers.items()
    kept = {key: own for key, own in earlier if answers_a_doubt(key) and "show" not in own}
    snapshot = replace(version.snapshot, answers=kept | dict(answers), digest=b"")
    return replace(version, snapshot=snapshot, previous=way_of_reading())
