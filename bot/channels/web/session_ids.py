"""Session ids that only this shop's servers can make, and that cost no storage until used."""

import hmac
import re
import secrets

from bot.store.sealing import UnknownFormat
from bot.store.vault import Vault

_KEY_VERSION = b"\x01"
_SESSION_ID = re.compile(r"1\.([0-9a-f]{32})\.([0-9a-f]{32})")


class SessionIds:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    async def issue(self) -> str:
        shopper = secrets.token_hex(16)
        return f"1.{shopper}.{await self._signature(shopper)}"

    async def shopper(self, session_id: str) -> str | None:
        """None unless the id was issued here."""
        parts = _SESSION_ID.fullmatch(session_id)
        if parts and hmac.compare_digest(parts[2], await self._signature(parts[1])):
            return parts[1]
        return None

    async def _signature(self, shopper: str) -> str:
        # Read each time, so that replicas still agree after the store has been emptied.
        while (entry := await self._vault.read("web-signing-key")).value is None:
            await self._vault.replace(entry, _KEY_VERSION + secrets.token_bytes(32))
        if not entry.value.startswith(_KEY_VERSION):
            raise UnknownFormat
        return hmac.digest(entry.value, shopper.encode(), "sha256")[:16].hex()
