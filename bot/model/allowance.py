"""The daily cap on calls to the model. It is in the store, so every replica shares it."""

import logging
from datetime import UTC, datetime, timedelta

from bot.store.clock import CLOCK
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import UNREADABLE, Slot, Vault

# So that one shopper cannot use up the shop's day.
SHOPPERS_DAILY_CALLS = 50
LIFETIME = timedelta(days=1)

log = logging.getLogger(__name__)


class CallsMade(Versioned):
    day: str = ""
    calls: int = 0


async def take_call(vault: Vault, person: str, daily_calls: int) -> bool:
    """Counts a call before it is made. Returns False if the shopper or the shop has none left."""
    try:
        own = await _take(vault.slot("model-calls", person), SHOPPERS_DAILY_CALLS)
        left = own and await _take(vault.slot("model-calls"), daily_calls)
    except UNREADABLE:
        log.error("A count that was altered, or written by a newer Whichone, was left alone.")
        return False
    if left == 1:
        log.warning("The model's calls for today are used up. See WHICHONE_MODEL_DAILY_CALLS.")
    return left > 0


async def _take(slot: Slot, most: int) -> int:
    """Returns how many calls were left, and takes one if any was."""
    day = datetime.fromtimestamp(CLOCK.now(), UTC).date()
    today, tomorrow = day.isoformat(), (day + timedelta(days=1)).isoformat()

    def take(made: CallsMade) -> int:
        # Tomorrow's count stands too, since replicas' clocks differ around midnight.
        if made.day not in (today, tomorrow):
            made.day, made.calls = today, 0
        if left := max(most - made.calls, 0):
            made.calls += 1
        return left

    return await StoredModel(slot, CallsMade, LIFETIME).change(take)
