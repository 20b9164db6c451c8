"""The catalog that is serving now."""

from bot.source import Edition, Source
from engine.catalog.loading import Reading


class Shop:
    """`publish` replaces `adviser` whole, so a turn that has taken it sees one catalog."""

    def __init__(self, source: Source, edition: Edition, reading: Reading) -> None:
        self.source = source
        self.publish(edition, reading)

    def publish(self, edition: Edition, reading: Reading) -> None:
        self.adviser = self.source.adviser(edition, reading)
        self.reading = reading
        self.digest = edition.digest
        self.settings = edition.settings
        self.location = edition.location

    @property
    def products(self) -> int:
        return self.reading.products
