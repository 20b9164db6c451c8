"""A venue is all that the conversation knows about its channel."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Venue:
    channel: str = ""  # Goes into Buy links.
    takes_requests: bool = False  # The shop has someone to ask.
    knows_contact: bool = False  # If not, a shopper who asks has to say how to be reached.
    models: tuple[str, ...] = ()  # The owner's models that serve here: "text", "speech".
    in_group: bool = False  # Others read this chat, so the shop replies in private.
    knows_phone: bool = False  # The contact that it knows has a phone number.
    can_edit: bool = True  # If not, every screen is a new message, and old buttons stay.
    has_menu: bool = True  # Without a menu of commands, plain words must do for each.
    counts_apart: bool = False  # A button's count is shown under its label, so it needs its noun.

    @property
    def sees_buy_taps(self) -> bool:
        """A messenger opens a link without telling its bot."""
        return self.channel == "web"


NOWHERE = Venue()
