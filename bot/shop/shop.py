"""The catalog that is serving now."""

import time

from bot.shop.source import Edition, Source
from engine.dialogue.session import Session
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.language.message import Typed


class Shop:
    """`publish` replaces `adviser` whole, so a turn that has taken it sees one catalog."""

    def __init__(self, source: Source, edition: Edition, reading: LoadedCatalog) -> None:
        self.source = source
        self.publish(edition, reading)

    def publish(self, edition: Edition, reading: LoadedCatalog) -> None:
        adviser = edition.adviser(reading)
        # What the engine builds on first use is built now, before a shopper waits for it.
        adviser.respond(Session(), Typed("hello 1 qzxqzx"), None)
        self.adviser = adviser
        self.published = time.time()
        self.reading = reading
        self.digest = edition.digest
        self.settings = edition.settings
        self.location = edition.location
        self.wording = edition.wording
        self.name = edition.name
        self.upload = edition.upload

    @property
    def products(self) -> int:
        return self.reading.products
