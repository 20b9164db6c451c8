"""The trusted time in the store, from which the next run goes on."""

import logging
from contextlib import suppress

from bot.store.clock import CLOCK, DAY_SECONDS, Reading
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import UNREADABLE, Vault

log = logging.getLogger(__name__)


class ClockRecord(Versioned):
    reading: Reading | None = None


async def recall_clock(vault: Vault) -> None:
    with suppress(*UNREADABLE):
        if reading := (await _stored(vault).read()).reading:
            CLOCK.resume(reading)


async def record_clock(vault: Vault) -> None:
    def record(stored: ClockRecord) -> bool:
        was_in_doubt, stored.reading = stored.reading and stored.reading.gap, reading
        return bool(reading.gap and not was_in_doubt)

    reading = CLOCK.read()
    if await _stored(vault).change(record):
        log.warning(
            "This machine's clock has moved by %+.0f days at once. If it is wrong, "
            "set it within a day: after that, stored data expires by it.",
            reading.gap / DAY_SECONDS,
        )


def _stored(vault: Vault) -> StoredModel[ClockRecord]:
    return StoredModel(vault.slot("clock"), ClockRecord)
