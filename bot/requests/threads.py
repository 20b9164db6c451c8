"""A shop's threads in the store: one value for each, and an index of them all.

A line is written to its thread and then to the index. Whoever adds it repeats both after any
failure, under the same receipt, so it is stored once and never left unsent.
"""

from collections.abc import Callable

from bot.requests.queue import REQUEST_LIFETIME
from bot.requests.request import Contact, ShopRequest
from bot.requests.thread import Thread, ThreadLine
from bot.requests.thread_index import ThreadIndex, ThreadProgress
from bot.store.clock import CLOCK
from bot.store.formats import StoredModel
from bot.store.store import Result
from bot.store.vault import UNREADABLE, Vault

MOST_UNANSWERED = 10
ID_LENGTH = 16


class Threads:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._index = StoredModel(vault.slot("threads"), ThreadIndex, REQUEST_LIFETIME)

    def id_of(self, person: str) -> str:
        """Names a person's one thread. It fits in a button, and does not show who they are."""
        return self._vault.seal.disguise(f"thread-id:{person}")[:ID_LENGTH]

    async def read(self, thread_id: str) -> Thread:
        """Returns the thread, which has no lines if it is gone or never was."""
        return await self._thread(thread_id).read()

    async def index(self) -> ThreadIndex:
        return await self._index.read()

    async def waiting(self) -> int:
        """Counts the threads that wait for an answer, or none if the index cannot be read."""
        try:
            return (await self.index()).waiting
        except UNREADABLE:
            return 0

    async def change_index(self, edit: Callable[[ThreadIndex], Result]) -> Result:
        return await self._index.change(edit)

    async def from_shopper(self, request: ShopRequest) -> ThreadLine | None:
        """Adds a shopper's line. A message that finds no open thread is stored as a request."""

        def add(thread: Thread) -> ThreadLine | None:
            line = ThreadLine.of(request)
            if not thread.is_open:
                if line.kind == "end":
                    return None
                line.kind = "request"
            thread.person, thread.contact = request.person, request.contact or thread.contact
            return thread.add(line)

        return await self._add(self.id_of(request.person), request.receipt, add)

    async def from_owner(
        self, thread_id: str, line: ThreadLine, to: tuple[str, Contact] | None = None
    ) -> ThreadLine | None:
        """Adds an owner's line to an open thread. With no thread at all, `to` begins one."""

        def add(thread: Thread) -> ThreadLine | None:
            if to and not thread.lines:
                thread.person, thread.contact = to
            elif not thread.is_open:
                return None
            return thread.add(line)

        return await self._add(thread_id, line.receipt, add)

    async def progress(
        self, thread_id: str, edit: Callable[[ThreadProgress], Result]
    ) -> Result | None:
        """Changes a thread's entry in the index, unless it has none."""

        def apply(index: ThreadIndex) -> Result | None:
            return edit(index.threads[thread_id]) if thread_id in index.threads else None

        return await self._index.change(apply)

    async def forget(self, person: str, before: float) -> None:
        """Deletes a person's thread, but for any that they began after asking for this."""

        def without_earlier(data: bytes | None) -> bytes | None:
            thread = Thread.load(data)
            thread.lines = [line for line in thread.lines if CLOCK.is_since(before, line.written)]
            return thread.dump() if any(not line.owner for line in thread.lines) else None

        slot = self._thread(thread_id := self.id_of(person)).slot
        if await slot.change(without_earlier, REQUEST_LIFETIME) is None:
            await self._index.change(lambda index: index.threads.pop(thread_id, None))

    async def _add(
        self, thread_id: str, receipt: str, add: Callable[[Thread], ThreadLine | None]
    ) -> ThreadLine | None:
        def once(thread: Thread) -> tuple[Thread, ThreadLine | None]:
            if line := thread.line(receipt) or add(thread):
                thread.id = thread_id
            return thread, line

        thread, line = await self._thread(thread_id).change(once)
        if line:
            for leaving in await self._index.change(lambda index: index.note(thread)):
                await self._thread(leaving).slot.write(None)
        return line

    def _thread(self, thread_id: str) -> StoredModel[Thread]:
        return StoredModel(self._vault.slot("thread", thread_id), Thread, REQUEST_LIFETIME)
