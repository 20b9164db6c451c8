"""What a shopper sends the shop."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from bot.store.formats import Json

LineKind = Literal["request", "message", "end"]


@dataclass(frozen=True)
class Contact:
    """How the shop can reach a shopper on their platform. It is kept only with a thread."""

    user: str
    name: str
    username: str
    language: str
    phone: str = ""  # In international digits.


class ShopRequest(Json):
    """One request. It must outlast the catalog, so it has words as well as a query in JSON.

    `person` is a channel and a user's id there. `delivered_to` has owners' ids. A thread's
    later lines take this form too until they are stored, so that 0.1.0 can still pass them on.
    """

    receipt: str = ""
    written: float
    person: str
    contact: Contact | None
    product: str
    product_id: str
    link: str
    query: str
    preferences: str = Field(alias="wishes")
    note: str
    delivered_to: list[str] = Field(default_factory=list)
    kind: LineKind = "request"
    in_thread: bool = False  # 0.1.0 kept no threads.

    def note_delivery(self, owner: str) -> None:
        self.delivered_to = sorted({*self.delivered_to, owner})
