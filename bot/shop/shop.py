"""The catalog that is serving now."""

import time

from bot.shop.source import Snapshot, Source
from bot.shop.version import Candidate
from engine.dialogue.session import Session
from engine.language.message import Typed


class Shop:
    def __init__(self, source: Source, candidate: Candidate) -> None:
        self.source = source
        self.publish(candidate)

    def publish(self, candidate: Candidate) -> None:
        """Replaces `adviser` whole, so that a turn which has taken it sees one catalog."""
        adviser = candidate.version.snapshot.adviser(candidate.loaded)
        # What the engine builds on first use is built now, before a shopper waits for it.
        adviser.respond(Session(), Typed("hello 1 qzxqzx"), None)
        self.adviser = adviser
        self.published = time.time()
        self.version, self.loaded = candidate

    @property
    def snapshot(self) -> Snapshot:
        return self.version.snapshot

    @property
    def products(self) -> int:
        return self.loaded.products
