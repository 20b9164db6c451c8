"""Signing in to the dashboard: links that work once, and the sessions that they begin.

There is no password. Whoever can run `whichone login` could read the store anyway.
"""

import hashlib
import secrets
from collections.abc import Collection
from datetime import timedelta

from pydantic import Field

from bot.owner.owners import AT_THE_TERMINAL, Owner
from bot.store.clock import CLOCK
from bot.store.formats import Json, StoredModel, Versioned
from bot.store.vault import Vault

LINK_LIFETIME = timedelta(minutes=15)
SESSION_LIFETIME = timedelta(days=30)
MOST_GRANTS = 100


class Grant(Json):
    owner: Owner
    until: float


class Grants(Versioned):
    """Links and sessions, each under the hash of its token, and the address for links."""

    links: dict[str, Grant] = Field(default_factory=dict)
    sessions: dict[str, Grant] = Field(default_factory=dict)
    address: str = ""


class SignIns:
    """`owners` are those of the settings. Only they, and the terminal's user, are let in."""

    def __init__(self, vault: Vault, owners: Collection[Owner]) -> None:
        self._grants = StoredModel(vault.slot("sign-ins"), Grants)
        self._owners = {AT_THE_TERMINAL, *owners}

    async def start(self, address: str) -> None:
        """Notes the address for links, and ends for good whatever a removed owner had."""

        def note(grants: Grants) -> None:
            grants.address = address
            grants.links = self._kept(grants.links, LINK_LIFETIME)
            grants.sessions = self._kept(grants.sessions, SESSION_LIFETIME)

        await self._grants.change(note)

    async def address(self) -> str:
        """Returns where `serve` was last to be reached, or "" if it has never run."""
        return (await self._grants.read()).address

    async def link(self, owner: Owner) -> str:
        token = secrets.token_urlsafe()

        def add(grants: Grants) -> str:
            grants.links = self._with(grants.links, token, owner, LINK_LIFETIME)
            return grants.address

        return f"{await self._grants.change(add)}/owner/login?token={token}"

    async def is_unspent(self, link_token: str) -> bool:
        return _hash(link_token) in self._live((await self._grants.read()).links, LINK_LIFETIME)

    async def begin(self, link_token: str) -> str | None:
        """Spends a link, and returns the new session's token."""
        token = secrets.token_urlsafe()

        def spend(grants: Grants) -> str | None:
            if _hash(link_token) not in self._live(grants.links, LINK_LIFETIME):
                return None
            link = grants.links.pop(_hash(link_token))
            grants.sessions = self._with(grants.sessions, token, link.owner, SESSION_LIFETIME)
            return token

        return await self._grants.change(spend)

    async def owner_of(self, token: str) -> Owner | None:
        session = (await self._sessions()).get(_hash(token)) if token else None
        return session.owner if session else None

    async def count(self) -> int:
        return len(await self._sessions())

    async def end(self, token: str) -> None:
        await self._grants.change(lambda grants: grants.sessions.pop(_hash(token), None))

    async def end_all(self) -> None:
        """Ends every owner's sessions, and the links that could begin more."""

        def clear(grants: Grants) -> None:
            grants.links, grants.sessions = {}, {}

        await self._grants.change(clear)

    async def _sessions(self) -> dict[str, Grant]:
        return self._live((await self._grants.read()).sessions, SESSION_LIFETIME)

    def _live(self, grants: dict[str, Grant], lifetime: timedelta) -> dict[str, Grant]:
        """Picks those that let an owner in. Only deleting waits for a jump to be believed."""
        return {key: g for key, g in self._kept(grants, lifetime).items() if g.until > CLOCK.now()}

    def _kept(self, grants: dict[str, Grant], lifetime: timedelta) -> dict[str, Grant]:
        since, seconds = CLOCK.trusted() - lifetime.total_seconds(), lifetime.total_seconds()
        return {
            key: grant
            for key, grant in grants.items()
            if CLOCK.is_since(since, grant.until - seconds) and grant.owner in self._owners
        }

    def _with(
        self, grants: dict[str, Grant], token: str, owner: Owner, lifetime: timedelta
    ) -> dict[str, Grant]:
        grant = Grant(owner=owner, until=CLOCK.now() + lifetime.total_seconds())
        return dict([*self._kept(grants, lifetime).items(), (_hash(token), grant)][-MOST_GRANTS:])


def _hash(token: str) -> str:
    return hashlib.sha256(ascii(token).encode()).hexdigest()
