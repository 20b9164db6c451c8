"""Session ids that only this shop's servers can make, and that cost no storage until used."""

import hmac
import re
import secrets

from bot.store.vault import Vault
from engine.stored_format import with_version, without_version

KEY_VERSION = 1
_SESSION_ID = re.compile(r"1\.([0-9a-f]{32})\.([0-9a-f]{32})")


class SessionIds:
    def __init__(self, vault: Vault) -> None:
        self._key = vault.slot("web-signing-key")

    async def issue(self) -> str:
        shopper = secrets.token_hex(16)
        return f"1.{shopper}.{await self._signature(shopper)}"

    async def shopper(self, session_id: str) -> str | None:
        """Returns the shopper that an id names, or None unless it was issued here."""
        parts = _SESSION_ID.fullmatch(session_id)
        if parts and hmac.compare_digest(parts[2], await self._signature(parts[1])):
            return parts[1]
        return None

    async def _signature(self, shopper: str) -> str:
        # Read each time, so that replicas still agree after the store has been emptied.
        fresh = with_version(KEY_VERSION, secrets.token_bytes(32))
        key = await self._key.change(lambda stored: stored or fresh) or fresh
        without_version(KEY_VERSION, key)  # Refuses a newer format.
        return hmac.digest(key, shopper.encode(), "sha256")[:16].hex()
