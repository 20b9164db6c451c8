"""Each messenger's checks, which are imported only if it is set up."""

from collections.abc import AsyncIterator
from pkgutil import resolve_name
from typing import NamedTuple

from bot.app.settings import Settings
from bot.owner.findings import Finding


class MessengerChecks(NamedTuple):
    """Its checks are `{name}_findings`, in the module of its name. `subject` is the first's."""

    name: str
    subject: str
    is_set_up: bool

    async def findings(self, settings: Settings) -> AsyncIterator[Finding]:
        if not self.is_set_up:
            yield Finding(self.subject, "skip", f"{self.name}-off")
            return
        checks = resolve_name(f"bot.app.checks.{self.name}:{self.name}_findings")
        async for finding in checks(settings):
            yield finding


def messengers(settings: Settings) -> list[MessengerChecks]:
    return [
        MessengerChecks("telegram", "token", bool(settings.token)),
        MessengerChecks("whatsapp", "whatsapp", bool(settings.whatsapp)),
    ]
