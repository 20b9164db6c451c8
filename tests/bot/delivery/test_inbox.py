"""Two processes' shelves in one store."""

import pytest

from bot.channels.telegram.parsing import Addressee, Arrival, Declined, Destination
from bot.conversation.turns import Lease
from bot.delivery.inbox import SECTION, Inbox
from bot.errors import SetupError
from bot.store.store import StoreUnavailable
from engine.language.message import Pressed, Typed

GROUP = Destination(-100, 7, 8, "9", Addressee(2**52, "Аня"))
WAITING = [
    Arrival(number, "-100:1", incoming, "ru", GROUP)
    for number, incoming in enumerate([Typed("🫖"), Pressed("0|why"), Declined("too-fast")])
]


async def test_an_update_parked_a_moment_ago_is_seen_and_not_taken(vault):
    mine, theirs = Inbox(vault, Lease(1, 60)), Inbox(vault, Lease(2, 60))
    await mine.keep([])
    await theirs.keep(WAITING)
    assert await mine.has_earlier(Arrival(5, "-100:1", Typed(""), None, GROUP))
    assert not await mine.has_earlier(Arrival(6, "1:1", Typed(""), None, Destination(1)))
    assert await mine.keep([]) == []


async def test_a_lapsed_shelf_survives_a_write_whose_answer_is_lost(vault, store, monkeypatch):
    swap, mine = store.swap, Inbox(vault, Lease(1, 60))

    async def unanswered(*arguments):
        await swap(*arguments)
        raise StoreUnavailable

    await Inbox(vault, Lease(2, 0)).keep(WAITING)
    with monkeypatch.context() as fault, pytest.raises(StoreUnavailable):
        fault.setattr(store, "swap", unanswered)
        await mine.keep([])
    assert await mine.keep([]) == WAITING
    assert await mine.keep([]) == []
    assert (await vault.read(SECTION)).value is None


async def test_an_inbox_from_a_newer_release_is_left_as_it_is(vault):
    await vault.replace(await vault.read(SECTION), b'{"format": 2}')
    with pytest.raises(SetupError, match="newer"):
        await Inbox(vault, Lease(1, 60)).keep(WAITING)
    assert (await vault.read(SECTION)).value == b'{"format": 2}'
