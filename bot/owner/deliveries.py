"""What has become of the shop's lines on their way to a shopper."""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from bot.conversation.repository import Repository
from bot.requests.thread import Thread, ThreadLine
from bot.requests.thread_index import ThreadProgress
from bot.store.vault import UNREADABLE, Vault

# A messenger has taken one that is "sent".
# "posted" waits in a web chat that is closed, and "stranded" for a messenger that is off.
ReplyFate = Literal[
    "delivered", "sent", "posted", "sending", "retrying", "stranded", "refused", "too-late"
]
UNDELIVERED: tuple[ReplyFate, ...] = ("retrying", "stranded", "refused", "too-late")


async def fates_of(
    vault: Vault, thread: Thread, progress: ThreadProgress, messengers: Collection[str]
) -> dict[int, ReplyFate]:
    """Gives the fate of each reply, by its line's number. `messengers` are those that are on."""
    replies, seen = [line for line in thread.replies_after(0) if line.kind == "message"], 0
    if replies and thread.contact is None:
        with suppress(*UNREADABLE):
            seen = (await Repository(vault, thread.channel).read(thread.user)).session.thread.seen

    def fate(line: ThreadLine) -> ReplyFate:
        if thread.contact is None:
            return "delivered" if line.number <= seen else "posted"
        if not progress.is_in_doubt(line.number):
            return progress.refusals.get(line.number) or "sent"
        if line.number <= progress.shopper_has:
            return "sending"
        if thread.channel not in messengers:
            return "stranded"
        # Every attempt moves this to its own time, and only a failed one moves it well ahead.
        return "retrying" if progress.shopper_not_before > line.written + 1 else "sending"

    return {line.number: fate(line) for line in replies}
