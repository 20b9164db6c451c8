"""One delivery, as a turn takes it."""

from dataclasses import dataclass

from bot.conversation import privacy
from bot.conversation.aid import Recording
from bot.requests.request import Contact
from engine.language.message import Incoming


@dataclass(frozen=True)
class TurnInput:
    """What one shopper said. `delivery` is the same each time that it comes again."""

    shopper: str
    delivery: str
    incoming: Incoming
    language: str | None
    contact: Contact | None = None
    recording: Recording | None = None
    in_group: bool = False

    @property
    def forgets(self) -> bool:
        return privacy.command_in(self.incoming) == privacy.FORGET
