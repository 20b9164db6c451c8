"""How fast one shopper is served: any burst that a thumb can make, then five turns a second."""

import time

BURST = 40
SECONDS_A_TURN = 0.2


class Pace:
    def __init__(self) -> None:
        self._rested_at: dict[str, float] = {}

    def delay(self, shopper: str) -> float:
        """Counts a turn, and says how long it must wait."""
        now = time.monotonic()
        rested_at = max(self._rested_at.get(shopper, now), now) + SECONDS_A_TURN
        self._rested_at[shopper] = rested_at
        return max(0, rested_at - now - BURST * SECONDS_A_TURN)

    def forget_the_rested(self) -> None:
        now = time.monotonic()
        self._rested_at = {shopper: at for shopper, at in self._rested_at.items() if at > now}
