"""What has been done to a store, or to its key, while this process had it open."""

import logging

log = logging.getLogger(__name__)


class Incidents:
    """Each names its cause and what to do. They are kept in memory, since the store may be gone."""

    def __init__(self) -> None:
        self.reported: list[str] = []

    def report(self, text: str) -> None:
        log.error("%s", text)
        self.reported.append(text)
