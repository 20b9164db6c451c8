"""The catalog that is serving now."""

import time
from dataclasses import replace

from bot.shop.source import Snapshot, Source
from engine.dialogue.session import Session
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.language.message import Typed


class Shop:
    def __init__(self, source: Source, snapshot: Snapshot, loaded: LoadedCatalog) -> None:
        self.source = source
        self.publish(snapshot, loaded)

    def publish(self, snapshot: Snapshot, loaded: LoadedCatalog) -> None:
        """Replaces `adviser` whole, so that a turn which has taken it sees one catalog."""
        adviser = snapshot.adviser(loaded)
        # What the engine builds on first use is built now, before a shopper waits for it.
        adviser.respond(Session(), Typed("hello 1 qzxqzx"), None)
        self.adviser = adviser
        self.published = time.time()
        self.loaded = loaded
        self.snapshot = replace(snapshot, data=b"")  # The file may be a gigabyte.

    @property
    def products(self) -> int:
        return self.loaded.products
