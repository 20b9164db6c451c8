"""Opening the vaults in a store, with the owner's secret key or the key file."""

import secrets
from dataclasses import dataclass, field

from bot.store.clock_record import recall_clock
from bot.store.incidents import Incidents
from bot.store.key_file import KeyFileInUse, key_file_path, make_key_file, read_key_file
from bot.store.store import Store
from bot.store.vault import AnotherKey, Vault, ring_key


@dataclass(frozen=True, repr=False)
class Vaults:
    store: Store
    secret: str | None = None
    old_secret: str | None = None
    incidents: Incidents = field(default_factory=Incidents)

    async def exists(self, shop: str) -> bool:
        return await self.store.read(ring_key(shop)) is not None

    async def open(self, shop: str) -> Vault:
        """Opens a vault for writing. That makes the key file, or changes the key, if it is due."""
        secret = await self.secret_for(shop) or make_key_file(key_file_path())
        key_file = None if self.secret else KeyFileInUse(key_file_path(), secret, self.incidents)
        vault = Vault(self.store, shop, secret, self.incidents, key_file)
        await vault.check_key(self.old_secret)
        await recall_clock(vault)
        return vault

    async def inspect(self, shop: str) -> Vault:
        """Opens a vault without making or changing anything."""
        # With no key yet the vault is empty, so any secret reads it.
        vault = Vault(self.store, shop, await self.secret_for(shop) or secrets.token_hex())
        await vault.inspect_key(self.old_secret)
        await recall_clock(vault)
        return vault

    async def secret_for(self, shop: str) -> str | None:
        """Returns the secret key, or None if the vault is new and no key has been made."""
        if self.secret:
            return self.secret
        # Asked first, since a process starting beside this one writes the key file first.
        exists = await self.exists(shop)
        if (secret := read_key_file(key_file_path())) is None and exists:
            raise AnotherKey
        return secret
