"""One shopper's conversation with the shop's owners, as it is stored."""

from itertools import takewhile

from pydantic import Field

from bot.requests.request import Contact, LineKind, ShopRequest
from bot.store.clock import CLOCK
from bot.store.formats import Json, Versioned

# The `privacy-` messages in locales/ promise this.
MOST_LINES = 100


class ThreadLine(Json):
    """One thing said. `owner` is empty for the shopper's, and `name` is for other owners only.

    `number` is a time in milliseconds, so it still rises after a thread is deleted and begun again.
    It is never past the trusted time: one from a clock that was ahead would hide later lines.
    """

    receipt: str
    kind: LineKind
    text: str = ""
    owner: str = ""
    name: str = ""
    in_dashboard: bool = False
    product: str = ""
    link: str = ""
    preferences: str = ""
    written: float = Field(default_factory=CLOCK.now)
    number: int = 0

    @classmethod
    def of(cls, request: ShopRequest) -> "ThreadLine":
        shared = {"receipt", "kind", "written", "product", "link"}
        details = request.model_dump(include=shared)
        return cls(text=request.note, preferences=request.preferences, **details)


class Thread(Versioned):
    """`person` is a channel and a user's id there. With no `contact`, they fetch their replies."""

    id: str = ""
    person: str = ""
    contact: Contact | None = None
    lines: list[ThreadLine] = Field(default_factory=list)

    @property
    def channel(self) -> str:
        return self.person.partition(":")[0]

    @property
    def user(self) -> str:
        return self.person.partition(":")[2]

    @property
    def is_open(self) -> bool:
        return bool(self.lines) and self.lines[-1].kind != "end"

    @property
    def waits(self) -> bool:
        return self.is_open and not self.lines[-1].owner

    @property
    def unanswered(self) -> int:
        """Counts the shopper's messages since their request or the shop's last reply."""
        since = takewhile(lambda line: line.kind == "message" and not line.owner, self.lines[::-1])
        return len(list(since))

    def line(self, receipt: str) -> ThreadLine | None:
        return next((line for line in self.lines if line.receipt == receipt), None)

    def replies_after(self, number: int) -> list[ThreadLine]:
        return [line for line in self.lines if line.owner and line.number > number]

    def add(self, line: ThreadLine) -> ThreadLine:
        moment = min(line.written, CLOCK.trusted())
        number = max(int(moment * 1000), self.lines[-1].number + 1 if self.lines else 0)
        self.lines = [*self.lines, line.model_copy(update={"number": number})][-MOST_LINES:]
        return self.lines[-1]
