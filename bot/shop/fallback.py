"""What a shop starts with when its source does not pass the gate."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.shop.candidate import unsettled_candidate
from bot.shop.reloading import load_again
from bot.shop.snapshot import OwnerChoices, Snapshot
from bot.shop.source import Source
from bot.shop.version import Candidate, Version
from engine.catalog.errors import CatalogError
from engine.ingest.loading import Unsettled
from engine.ingest.table.table import Progress

log = logging.getLogger(__name__)


async def last_good_candidate(
    source: Source, last: Version | None, fault: Exception, progress: Progress | None
) -> Candidate | None:
    """Loads the last good version, if it is of this source and still loads."""
    if not (last and last.can_stand_in_for(source.name)):
        return None
    try:
        candidate = await load_again(last, progress)
    except CatalogError as error:
        log.error("The last good version no longer loads. %s", error)
        return None
    log.warning("The last good version is serving. %s", fault)
    return candidate


async def closed_candidate(
    source: Source,
    last: Version | None,
    fault: Exception,
    choices: OwnerChoices | None,
    load: Callable[[Snapshot], Awaitable[Candidate]],
) -> Candidate:
    """Loads a version to stay closed with, if an owner can mend the fault. Else it raises that.

    `choices` is None if they could not be read.
    """
    was_sent = choices is None or bool(choices.upload or choices.toml)
    if not (was_sent or isinstance(fault, Unsettled)):
        raise fault
    # Stopping would leave the owner nowhere to answer, or to send a better file.
    hidden = last.hidden if last else ()
    log.error("The shop is closed to shoppers until its catalog loads. %s", fault)
    if choices and isinstance(fault, Unsettled):
        return unsettled_candidate(await source.fetch(choices), hidden, fault)
    snapshot = await source.fetch(OwnerChoices(answers=choices.answers if choices else {}))
    try:
        version, loaded, _ = await load(snapshot)
    except Unsettled as stop:
        return unsettled_candidate(snapshot, hidden, stop)
    return Candidate(replace(version, file=b""), loaded, is_open=False)
