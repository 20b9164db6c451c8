import pytest

from bot.channels.telegram import dispatcher, pace, polling, retrying


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(retrying, "FIRST_PAUSE", 0.005)
    monkeypatch.setattr(retrying, "LONGEST_PAUSE", 0.01)
    monkeypatch.setattr(polling, "BUSY_POLL_SECONDS", 0.01)
    monkeypatch.setattr(dispatcher, "TICK_SECONDS", 0.03)
    monkeypatch.setattr(pace, "SECONDS_A_TURN", 0)
