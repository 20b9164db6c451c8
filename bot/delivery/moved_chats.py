"""A group that gets a new id keeps its sessions, which stay under the id that it had."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.delivery.update import Update
from bot.store.formats import StoredModel, Versioned
from bot.store.vault import UNREADABLE, Vault


class MovedChat(Versioned):
    former: str = ""


@dataclass(frozen=True)
class MovedChats:
    vault: Vault
    channel: str

    async def followed(self, update: Update) -> Update | None:
        """Returns the update with its shopper's lasting id, or None for the news of a move."""
        if not (update.moved_from or update.destination.addressee):
            return update
        slot = self.vault.slot(f"{self.channel}-moved", update.destination.chat)
        if update.moved_from:
            await slot.write(MovedChat(former=update.moved_from).dump())
            return None
        with suppress(*UNREADABLE):
            if former := (await StoredModel(slot, MovedChat).read()).former:
                return replace(update, shopper=f"{former}:{update.user}")
        return update
