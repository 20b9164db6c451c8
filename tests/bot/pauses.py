"""Pauses short enough for tests. A folder's conftest.py imports this to have them."""

import pytest

from bot.channels.telegram import polling
from bot.delivery import dispatcher, responder, retrying, shop_replies
from bot.delivery.throttle import Rate
from tests.bot.processes import PATIENCE


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(retrying, "FIRST_PAUSE", 0.005)
    monkeypatch.setattr(retrying, "LONGEST_PAUSE", 0.01)
    monkeypatch.setattr(polling, "BUSY_POLL_SECONDS", 0.01)
    monkeypatch.setattr(dispatcher, "TICK_SECONDS", 0.03)
    monkeypatch.setattr(dispatcher, "GATHER_SECONDS", 0.005)
    monkeypatch.setattr(dispatcher, "SHOPPER_RATE", Rate(burst=10**6, per_second=10**6))
    monkeypatch.setattr(shop_replies, "ROUND_SECONDS", 0.005)
    monkeypatch.setattr(shop_replies, "RETRY_SECONDS", 0.005)
    # Deadlines for stopping, which a stalled disk or a busy machine would miss.
    monkeypatch.setattr(dispatcher, "DRAIN_SECONDS", PATIENCE)
    monkeypatch.setattr(dispatcher, "HANDOVER_SECONDS", PATIENCE)
    monkeypatch.setattr(responder, "LAST_WRITE_SECONDS", PATIENCE)
    monkeypatch.setattr(polling, "LAST_POLL_SECONDS", PATIENCE)
