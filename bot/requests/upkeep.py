"""Where no owner is on a messenger, this moves requests to the dashboard and deletes old ones."""

from contextlib import suppress

from bot.requests.queue import IN_THE_DASHBOARD, RequestQueue
from bot.requests.reception import Reception
from bot.requests.thread_index import ThreadIndex
from bot.requests.threads import Threads
from bot.store.rounds import in_rounds
from bot.store.vault import UNREADABLE, Vault

UPKEEP_SECONDS = 60.0


async def keep_up(vault: Vault) -> None:
    async def hand_over() -> None:
        with suppress(*UNREADABLE):  # Shoppers' turns report these.
            await hand_to_dashboard(vault)

    complaint = "Requests could not be moved to the dashboard's inbox. They are kept."
    await in_rounds(hand_over, UPKEEP_SECONDS, complaint)


async def hand_to_dashboard(vault: Vault) -> None:
    """Leaves to the inbox all that waits to be sent, so that no later owner is sent a backlog.

    While nobody reads the inbox it only deletes what is too old: the messenger may come back.
    """
    queue, threads = RequestQueue(vault), Threads(vault)
    reception = Reception(vault, has_messenger=False)
    await reception.refresh()
    if reception.attendance.is_recent:
        requests = (await queue.read()).requests
        for request in requests:
            if not request.in_thread:
                await threads.from_shopper(request)
        await queue.note_in_dashboard({request.receipt for request in requests})
        await threads.change_index(ThreadIndex.owe_owners_nothing)
    await queue.clear_out([IN_THE_DASHBOARD])
