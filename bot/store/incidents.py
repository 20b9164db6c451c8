"""What has been done to a store, or to its key, while this process had it open."""

import logging
from typing import NamedTuple

from engine.language.locales import Locales

log = logging.getLogger(__name__)


class Incident(NamedTuple):
    """Its message, `finding-` and the `outcome`, names the cause and what to do."""

    outcome: str
    facts: dict[str, str]

    @property
    def message_id(self) -> str:
        return f"finding-{self.outcome}"

    @property
    def text(self) -> str:
        return Locales.shipped().pick().say(self.message_id, **self.facts)


def incident(outcome: str, **facts: object) -> Incident:
    return Incident(outcome, {name: str(fact) for name, fact in facts.items()})


class Incidents:
    """Logs each incident, and keeps it for the owners in memory, since the store may be gone."""

    def __init__(self) -> None:
        self.reported: list[Incident] = []

    def report(self, found: Incident) -> None:
        log.error("%s", found.text)
        self.reported.append(found)
