"""Time that really passes, as opposed to a clock that jumps."""

from datetime import timedelta

from bot.store.clock import CLOCK


def days_pass(machine, days):
    """Moves a time_machine on while the process runs."""
    reading = CLOCK.read()
    for _ in range(days):
        machine.shift(timedelta(1))
        reading = reading.after(86_400, reading.trusted + reading.gap + 86_400)
    CLOCK.resume(reading)
