"""Two processes' batches in one store."""

import pytest

from bot.delivery.inbox import Inbox
from bot.delivery.update import Addressee, Declined, Destination, Update
from bot.store.lease import Lease
from bot.store.store import StoreUnavailable
from engine.language.message import Pressed, Typed
from engine.stored_format import NewerFormat
from tests.bot.shops import INBOX

GROUP = Destination("-100", "7", "8", "9", Addressee(str(2**52), "Аня"))
WAITING = [
    Update(str(number), "-100:1", incoming, "ru", GROUP)
    for number, incoming in enumerate([Typed("🫖"), Pressed("0|why"), Declined("too-fast")])
]


async def test_an_update_parked_a_moment_ago_is_seen_and_not_taken(vault):
    mine, theirs = Inbox(vault, "telegram", Lease(1, 60)), Inbox(vault, "telegram", Lease(2, 60))
    await mine.keep([])
    await theirs.keep(WAITING)
    assert await mine.has_earlier(Update("5", "-100:1", Typed(""), None, GROUP))
    assert not await mine.has_earlier(Update("6", "1:1", Typed(""), None, Destination("1")))
    assert await mine.keep([]) == []


async def test_a_lapsed_batch_survives_a_write_whose_answer_is_lost(vault, store, monkeypatch):
    swap, mine = store.swap, Inbox(vault, "telegram", Lease(1, 60))

    async def unanswered(*arguments):
        await swap(*arguments)
        raise StoreUnavailable

    await Inbox(vault, "telegram", Lease(2, 0)).keep(WAITING)
    with monkeypatch.context() as fault, pytest.raises(StoreUnavailable):
        fault.setattr(store, "swap", unanswered)
        await mine.keep([])
    assert await mine.has_earlier(Update("5", "-100:1", Typed(""), None, GROUP))
    assert await mine.keep([]) == WAITING
    assert await mine.keep([]) == []
    assert await vault.slot(INBOX).read() is None


async def test_an_inbox_from_a_newer_release_is_left_as_it_is(vault):
    await vault.slot(INBOX).write(b'{"format": 2}')
    with pytest.raises(NewerFormat, match="newer"):
        await Inbox(vault, "telegram", Lease(1, 60)).keep(WAITING)
    assert await vault.slot(INBOX).read() == b'{"format": 2}'
