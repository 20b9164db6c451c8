"""The fault run in brief, and proof that its audit can fail."""

from collections import Counter

import pytest

from bot.analytics.totals import Totals
from bot.conversation.record import Record
from tests.bot.channels.telegram.phone import running
from tests.bot.faults.audit import BROKEN_PROMISES, audit, matched
from tests.bot.faults.crowd import Crowd
from tests.bot.faults.messengers import OnTelegram
from tests.bot.faults.run import FaultRun
from tests.bot.processes import PATIENCE, until


@pytest.mark.forks
@pytest.mark.parametrize(
    ("on", "disasters"),
    [
        ("webhook", ["lower_ids", "restart_redis", "kill"]),
        ("polling", ["lower_ids", "kill"]),
        ("whatsapp", ["restart_redis", "kill"]),
    ],
)
async def test_no_update_is_lost_or_taken_twice(home, on, disasters):
    run = FaultRun(home, on=on, chats=25, moves=8, seed=1, call_seconds=0.6, forked=True)
    found = await run.run(disasters, 3 * PATIENCE)
    assert [promise for promise in BROKEN_PROMISES if found[promise]] == [], found
    assert run.crowd.sent == 200
    assert all(run.injected[fault] for fault in ("429", "5xx", "time-outs", *disasters))
    counted = ["turns_total", "turn_seconds_sum", "reply_seconds_sum"]
    counted += [f"{run.messenger.venue.channel}_errors_total"]
    counted += ["catalog_age_seconds", *["store_errors_total"] * (not run.polling)]
    assert [name for name in counted if not run.metrics[name]] == []


async def test_the_audit_notices_each_broken_promise(telegram, demo, vault):
    crowd = Crowd(OnTelegram(telegram), seed=1)
    async with running(telegram, demo, vault):
        await crowd.shop(chats=2, moves=6)
        await until(lambda: not telegram.unconfirmed)
    assert not any((await audit(crowd, demo.adviser, vault)).values())

    telegram.shown[1].pop()
    telegram.taps["0"] = None
    slot = vault.slot("telegram", "2:2")
    await slot.change(lambda data: Record(b"", Record.load(data).deliveries[:-1]).dump())
    totals = Totals(vault)
    await totals.add(b"one more", totals.posting([("started", "telegram")]))
    found = await audit(crowd, demo.adviser, vault)
    assert all(found[promise] for promise in BROKEN_PROMISES)


def test_an_overtaken_turn_does_not_take_the_reply_of_a_later_one_with_the_same_text():
    allowed = [["help", "results"], ["results"], ["help"]]
    assert matched(allowed, Counter(help=1, results=2)) == {0: "results", 1: "results", 2: "help"}
    assert len(matched(allowed, Counter(help=1, results=1, other=1))) == 2
