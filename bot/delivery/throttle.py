"""The rate limiter, for shoppers' turns and for HTTP clients."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

MOST_REMEMBERED = 50_000


@dataclass(frozen=True, eq=False)
class Rate:
    burst: int
    per_second: float


class Throttle:
    """A token bucket for each key. The longest unseen is forgotten first."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._buckets = OrderedDict[Hashable, tuple[float, float]]()

    def take(self, key: Hashable) -> float:
        """Takes a token and returns 0, or else returns the seconds until there is one."""
        now, burst, per_second = self._clock(), self._rate.burst, self._rate.per_second
        tokens, then = self._buckets.pop(key, (burst, now))
        tokens = min(burst, tokens + (now - then) * per_second)
        self._buckets[key] = (tokens - 1 if tokens >= 1 else tokens, now)
        while len(self._buckets) > MOST_REMEMBERED or self._oldest_is_full(now):
            self._buckets.popitem(last=False)
        return max(0, (1 - tokens) / per_second)

    def _oldest_is_full(self, now: float) -> bool:
        _, then = next(iter(self._buckets.values()))
        return (now - then) * self._rate.per_second >= self._rate.burst
