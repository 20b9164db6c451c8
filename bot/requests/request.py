"""What a shopper sends the shop about a product."""

from dataclasses import dataclass

from pydantic import Field

from bot.store.formats import Json


@dataclass(frozen=True)
class Contact:
    """How the shop can reach a shopper on their platform. It is kept only with a request."""

    user: str
    name: str
    username: str
    language: str


class ShopRequest(Json):
    """One request. It must outlast the catalog, so it has words as well as a query in JSON.

    `person` is a channel and a user's id there. `delivered_to` has owners' ids.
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
