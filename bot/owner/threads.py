"""What an owner can do with shoppers' threads: list, read, reply and close."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.owner.owners import Owner
from bot.requests.queue import RequestQueue
from bot.requests.request import Contact
from bot.requests.thread import Thread, ThreadLine
from bot.requests.threads import Threads
from bot.store.vault import Vault
from engine.language.understand.typed import LONGEST_TEXT

PAGE = 50
# This much of its id tells a thread apart, which a name cannot: a web shopper has none.
TAG_LENGTH = 5


class NotAdded(Enum):
    GONE = auto()  # Deleted by its shopper, or expired.
    ENDED = auto()
    BAD_LENGTH = auto()


@dataclass(frozen=True)
class OwnerThreads:
    """One owner's view of the threads. `name` is shown to other owners, and never to a shopper.

    A `receipt` names one act of this owner's: repeated, it adds no second line. Adding only stores
    the line. Each platform's notifier sends it on, and the web chat fetches it.
    """

    vault: Vault
    owner: Owner
    name: str = ""
    in_dashboard: bool = False

    async def latest(self, page: int = 0) -> list[Thread]:
        """Lists a page of threads: those that wait for an answer first, and the ended last."""
        threads = Threads(self.vault)
        ids = (await threads.index()).in_reading_order()
        found = [await threads.read(key) for key in ids[page * PAGE : (page + 1) * PAGE]]
        return [thread for thread in found if thread.lines]

    async def read(self, thread_id: str) -> Thread | None:
        thread = await Threads(self.vault).read(thread_id)
        return thread if thread.lines else None

    async def reply(self, thread_id: str, text: str, receipt: str) -> ThreadLine | NotAdded:
        return await self._add(thread_id, self._line(receipt, text))

    async def reply_to(self, contact: Contact, text: str, receipt: str) -> ThreadLine | NotAdded:
        """Replies to a request that 0.1.0 sent this owner, for which there may be no thread."""
        person = f"{self.owner.channel}:{contact.user}"
        thread_id = Threads(self.vault).id_of(person)
        return await self._add(thread_id, self._line(receipt, text), (person, contact))

    async def close(self, thread_id: str, receipt: str) -> ThreadLine | NotAdded:
        return await self._add(thread_id, self._line(receipt, None))

    def _line(self, receipt: str, text: str | None) -> ThreadLine:
        return ThreadLine(
            receipt=f"{self.owner.id}:{receipt}",
            kind="end" if text is None else "message",
            text=(text or "").strip(),
            owner=self.owner.id,
            name=self.name,
            in_dashboard=self.in_dashboard,
        )

    async def _add(
        self, thread_id: str, line: ThreadLine, to: tuple[str, Contact] | None = None
    ) -> ThreadLine | NotAdded:
        if line.kind == "message" and not 0 < len(line.text) <= LONGEST_TEXT:
            return NotAdded.BAD_LENGTH
        if added := await Threads(self.vault).from_owner(thread_id, line, to):
            if self.in_dashboard and (thread := await self.read(thread_id)):
                receipts = {each.receipt for each in thread.lines}
                await RequestQueue(self.vault).note_in_dashboard(receipts)
            return added
        return NotAdded.ENDED if await self.read(thread_id) else NotAdded.GONE
