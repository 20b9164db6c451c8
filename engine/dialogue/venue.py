"""What the conversation may know of where it takes place."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Venue:
    """`channel` goes into Buy links.

    `takes_requests` is on where the shop has someone to ask. Unless the channel `knows_contact`,
    a shopper who asks has to say how to be reached.
    """

    channel: str = ""
    takes_requests: bool = False
    knows_contact: bool = False


NOWHERE = Venue()
