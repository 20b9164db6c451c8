import pytest

from bot.delivery import throttle
from bot.delivery.dispatcher import SHOPPER_RATE
from bot.delivery.throttle import Rate, Throttle


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_a_quick_thumb_is_never_slowed_and_a_script_is():
    limit = Throttle(SHOPPER_RATE, clock := Clock())
    for _ in range(500):
        clock.now += 1 / 5
        assert limit.take("thumb") == 0
    started = clock.now
    for _ in range(100):
        while wait := limit.take("script"):
            clock.now += wait + 1e-9
    assert clock.now - started == pytest.approx(12)


def test_a_crowd_is_forgotten_and_a_flooder_is_not(monkeypatch):
    monkeypatch.setattr(throttle, "MOST_REMEMBERED", 10)
    limit = Throttle(Rate(burst=1, per_second=1), Clock())
    assert [limit.take(client) for client in ("gone", "flooder", "gone")] == [0, 0, 1]
    for number in range(10):
        assert limit.take("flooder")
        limit.take(number)
    assert limit.take("gone") == 0


def test_those_who_have_rested_take_no_memory():
    limit = Throttle(Rate(burst=2, per_second=1), clock := Clock())
    for number in range(100):
        clock.now += 1
        limit.take(number)
    assert list(limit._buckets) == [98, 99]
