"""The serving catalog as it would be with other edits."""

import asyncio
from dataclasses import dataclass, replace

from bot.shop.shop import Shop
from bot.shop.subprocess_load import index_in_subprocess, load_in_subprocess
from bot.shop.version import Version
from engine.adviser import Adviser
from engine.catalog.attribute import ANY_LANGUAGE
from engine.catalog.catalog import Catalog
from engine.dialogue.session import Session
from engine.ingest.edits import Edits, as_fragment, column_edits, edits_key
from engine.ingest.finishing import finished
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.language.message import Typed
from engine.retrieval.query import Query

MOST_KEPT = 3
KEPT_SECONDS = 1800


@dataclass(frozen=True)
class EditedShop:
    edits: Edits
    loaded: LoadedCatalog
    adviser: Adviser

    @property
    def catalog(self) -> Catalog:
        return self.loaded.catalog

    @property
    def language(self) -> str:
        """The code that the shop's own words go under. If it is not spoken, they serve for all."""
        own = self.catalog.shop.language
        return own if own in self.adviser.locales.languages else ANY_LANGUAGE

    def query_after(self, text: str, language: str) -> Query:
        """Returns what the chat makes of a shopper's first message."""
        return self.adviser.respond(Session(), Typed(text), language).session.now.query


class Trials:
    """Makes each version once, off the event loop, and keeps the last few for a while."""

    def __init__(self, shop: Shop) -> None:
        self._shop = shop
        self._kept: list[tuple[Version, EditedShop]] = []
        self._making = asyncio.Lock()
        self._expiry: asyncio.TimerHandle | None = None

    async def of(self, edits: Edits) -> EditedShop:
        """Reads the product file again only if the edits show or hide other columns."""
        if found := self._find(edits):
            return found
        async with self._making:
            if found := self._find(edits):
                return found
            version, columns = self._shop.version, column_edits(edits)
            alike = (own.loaded for own in self._known() if column_edits(own.edits) == columns)
            loaded = next(alike, None) or await self._load(edits)
            await index_in_subprocess(loaded.catalog.text)
            made = await asyncio.to_thread(_made, version, loaded, edits)
            self._kept = [*self._kept, (version, made)][-MOST_KEPT:]
            if self._expiry:
                self._expiry.cancel()
            self._expiry = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._forget)
            return made

    async def check(self, edits: Edits) -> None:
        """Raises CatalogError unless the whole serving file loads with these edits."""
        async with self._making:
            await self._load(edits)

    def _forget(self) -> None:
        self._kept = []

    async def _load(self, edits: Edits) -> LoadedCatalog:
        version = self._shop.version
        snapshot = await asyncio.to_thread(version.unpacked)
        answers = {**snapshot.answers, edits_key(is_demo=snapshot.is_demo): as_fragment(edits)}
        candidate = await load_in_subprocess(
            replace(snapshot, answers=answers), None, version.hidden
        )
        return candidate.loaded

    def _find(self, edits: Edits) -> EditedShop | None:
        return next((own for own in self._known() if own.edits == edits), None)

    def _known(self) -> list[EditedShop]:
        shop = self._shop
        self._kept = [(version, own) for version, own in self._kept if version is shop.version]
        serving = EditedShop(shop.snapshot.edits, shop.loaded, shop.adviser)
        return [serving, *(own for _, own in self._kept)]


def _made(version: Version, alike: LoadedCatalog, edits: Edits) -> EditedShop:
    assert alike.unfinished
    loaded = finished(alike.unfinished, edits)
    made = EditedShop(edits, loaded, version.snapshot.adviser(loaded))
    made.adviser.prepare()  # Otherwise this would be done in the event loop.
    return made
