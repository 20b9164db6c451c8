"""Which shop in the store a process is, whatever has happened to its token or its file's name.

A shop keeps one id for life. The registry finds that id by the bot or, with no token, by the
source's location. A start that neither finds carries on the one shop whose fingerprint it fits,
and otherwise opens a new shop. Two bots are never one shop.
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import chain, count

from bot.shop.fingerprint import Fingerprint, fingerprint_of, read_fingerprint
from bot.shop.identity import REGISTRY, Clues, Identity, Registry
from bot.shop.snapshot import DEMO_NAME, Snapshot
from bot.shop.source import Source
from bot.shop.uploads import Uploads
from bot.store.vault import UNREADABLE, AnotherKey
from bot.store.vaults import Vaults
from engine.catalog.catalog import Catalog
from engine.catalog.errors import CatalogError
from engine.ingest.loaded_catalog import LoadedCatalog

log = logging.getLogger(__name__)


async def identify(
    vaults: Vaults,
    bot: str | None,
    source: Source,
    load: Callable[[], Awaitable[tuple[Snapshot, LoadedCatalog]]],
) -> Identity:
    """Finds the shop without writing. It calls `load` only if something has changed."""
    shops = await _shops(vaults, bot, source.name)
    named = (s for s, of in shops.items() if (of.bot == bot if bot else of.location == source.name))
    known = next(named, None)
    before = await read_fingerprint(await vaults.inspect(known)) if known else None
    if known and before and (before.location == source.name or source.is_demo):
        return Identity(known, shops[known], shops[known], before)
    if not shops:
        return Identity(
            bot or source.name, Clues(bot=bot, location=None if bot else source.name), None
        )
    try:
        snapshot, loaded = await load()
    except CatalogError:
        if known:  # Its owner's upload may still serve.
            return Identity(known, shops[known], shops[known])
        raise

    now = fingerprint_of(source, snapshot, loaded.catalog)
    others = {shop: clues for shop, clues in shops.items() if shop != known}
    alike, moved = await _compared(vaults, others, now, loaded.catalog)
    earlier = [shop for shop in moved if not (bot and shops[shop].bot)]
    if len(earlier) == 1 and (known is None or await _only_tried_the_demo(vaults, known, before)):
        found = earlier[0]
        log.info("This carries on the shop %s in the store.", found)
    else:
        found = known or _unused(bot or source.name, shops)
    was = shops.get(found, Clues())
    # A bot that brings its own products to a file where they were tried takes that file over.
    holders = [found, *(alike if before and before.sells(loaded.catalog) else ())]
    holds_location = not bot or any(shops.get(s, was).location == source.name for s in holders)
    clues = Clues(bot=bot or was.bot, location=source.name if holds_location else None)
    return Identity(found, clues, shops.get(found), now, tuple(s for s in alike if s != found))


async def _compared(
    vaults: Vaults, shops: dict[str, Clues], now: Fingerprint, catalog: Catalog
) -> tuple[list[str], list[str]]:
    """Lists the shops that a source resembles, and those whose source it may have become."""
    alike, moved = [], []
    for shop in sorted(shops):
        with suppress(AnotherKey, *UNREADABLE):
            theirs = await read_fingerprint(await vaults.inspect(shop))
            in_place = (
                theirs.shares_a_place(now) if theirs else shops[shop].location == now.location
            )
            sells = theirs.sells(catalog) if theirs else in_place
            if theirs and (sells or in_place):
                alike.append(shop)
            if sells and (in_place or (theirs and theirs.has_gone)):
                moved.append(shop)
    return alike, moved


async def _shops(vaults: Vaults, bot: str | None, location: str) -> dict[str, Clues]:
    """Reads the registry. A shop that is stored but not yet in it has its name for its id."""
    shops = Registry.load(await vaults.store.read(REGISTRY)).shops
    for name, clues in ((bot, Clues(bot=bot)), (location, Clues(location=location))):
        if name and name not in shops and await vaults.exists(name):
            shops[name] = clues
    return shops


async def _only_tried_the_demo(vaults: Vaults, shop: str, fingerprint: Fingerprint | None) -> bool:
    if fingerprint is None or fingerprint.location != DEMO_NAME:
        return False
    return (await Uploads(await vaults.inspect(shop)).selection()).revision == 0


def _unused(name: str, shops: dict[str, Clues]) -> str:
    """Picks a new shop's id, the same one on replicas that start together."""
    return next(new for new in chain([name], (f"{name}-{n}" for n in count(2))) if new not in shops)
