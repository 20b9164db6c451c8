"""Telling a corrected message from one that only comes again.

Telegram reports a reaction as an edit, with a new date, so only the words can tell the two apart.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from pydantic import Field

from bot.conversation.privacy import DELIVERY_LIFETIME, FORGET, command_in
from bot.conversation.record import REMEMBERED_DELIVERIES
from bot.delivery.update import MessageWording, Update
from bot.store.clock import CLOCK
from bot.store.formats import Json, StoredModel, Versioned
from bot.store.vault import UNREADABLE, Vault
from engine.language.message import Typed


class SeenWording(Json):
    """What one delivery said. After /forget, `digest` is empty and stands for any words."""

    delivery: str
    received: int
    message: str
    digest: str
    is_new: bool


class SeenWordings(Versioned):
    """One person's latest messages and edits in one chat, oldest first."""

    seen: list[SeenWording] = Field(default_factory=list)


@dataclass(frozen=True)
class EditFilter:
    vault: Vault
    channel: str

    async def unless_unchanged(self, update: Update) -> Update | None:
        """Returns the update, or None if its message already had these words."""
        if update.wording is None:
            return update
        slot = self.vault.slot(f"{self.channel}-wordings", update.shopper)
        wordings = StoredModel(slot, SeenWordings, DELIVERY_LIFETIME)
        with suppress(*UNREADABLE):  # Better a turn too many than none.
            if not await wordings.change(partial(_note, update, update.wording)):
                return None
        return update


def _note(update: Update, wording: MessageWording, wordings: SeenWordings) -> bool:
    """Adds a delivery's wording and says whether it is new. A redelivery gets the same answer."""
    earlier = [seen for seen in wordings.seen if seen.message == wording.message]
    if first := next((seen for seen in earlier if seen.delivery == update.delivery), None):
        return first.is_new
    is_new = not earlier or earlier[-1].digest not in (wording.digest, "")
    now, oldest = int(CLOCK.now()), CLOCK.trusted() - DELIVERY_LIFETIME.total_seconds()
    kept = [seen for seen in wordings.seen if seen.received > oldest]
    for seen in kept:  # Stamped by a clock that was ahead, it would not age.
        seen.received = min(seen.received, now)
    latest = SeenWording(delivery=update.delivery, received=now, is_new=is_new, **vars(wording))
    wordings.seen = [*kept, latest][-REMEMBERED_DELIVERIES:]
    if isinstance(update.incoming, Typed) and is_new and command_in(update.incoming) == FORGET:
        for seen in wordings.seen:
            seen.digest = ""
    elif not is_new:
        latest.digest = earlier[-1].digest
    return is_new
