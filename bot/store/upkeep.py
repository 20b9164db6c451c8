"""What a serving process does for its store, whether or not anyone shops."""

import asyncio
from contextlib import suppress
from itertools import count

from bot.errors import SetupError
from bot.store.clock_record import record_clock
from bot.store.vault import UNREADABLE, Vault

CHECK_SECONDS = 1.0
CHECKS_A_RECORD = 60


async def keep_checked(vault: Vault) -> None:
    """Notices lost data and keys, and records the time. That write also purges SQLite."""
    try:
        for number in count():
            with suppress(SetupError, *UNREADABLE):  # /readyz and shoppers' turns report these.
                await vault.check_key()
                if number % CHECKS_A_RECORD == 0:
                    await record_clock(vault)
            await asyncio.sleep(CHECK_SECONDS)
    finally:
        with suppress(SetupError):
            vault.check_key_file()
