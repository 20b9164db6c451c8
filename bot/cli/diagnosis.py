"""Whether `serve` would work with these settings, found out without changing anything."""

from collections.abc import AsyncIterator

from bot.app.checks.messengers import messengers
from bot.app.checks.store import STORE_FAULTS, fault_found, key_found, store_finding
from bot.app.checks.web import web_findings
from bot.app.settings import Settings, read_settings
from bot.app.startup import find_vault, kept_apart, open_store
from bot.errors import SetupError
from bot.owner.findings import Finding
from bot.shop.snapshot import OwnerChoices
from bot.shop.source import Source
from bot.shop.uploads import Uploads
from bot.store.key_file import key_file_path
from bot.store.vaults import Vaults
from engine.catalog.errors import CatalogError


async def findings(catalog: str | None) -> AsyncIterator[Finding]:
    try:
        settings = read_settings()
    except SetupError as error:
        yield fault_found("settings", error)
        return
    for channel in (web_findings, *(messenger.findings for messenger in messengers(settings))):
        async for finding in channel(settings):
            yield finding
    source, choices, adviser = Source.named(catalog), OwnerChoices(), None
    try:
        async with open_store(settings) as vaults:
            yield (stored := await store_finding(settings, vaults.store))
            found = [Finding("key", "skip", "after-store")]
            if stored.verdict == "ok":
                found, choices = await _key_findings(settings, vaults, source)
            for finding in found:
                yield finding
    except STORE_FAULTS as error:
        yield fault_found("store", error)
    try:
        snapshot = await source.fetch(choices)
        adviser = snapshot.adviser(loaded := snapshot.load())
        yield Finding("catalog", "ok", "catalog", {"count": loaded.products})
    except (CatalogError, *STORE_FAULTS) as error:
        yield fault_found("catalog", error)
    if settings.model:
        from bot.app.checks.model import model_findings

        async for finding in model_findings(settings.model, adviser):
            yield finding


async def _key_findings(
    settings: Settings, vaults: Vaults, source: Source
) -> tuple[list[Finding], OwnerChoices]:
    """Finds the shop in the store, and with it the answers that its catalog needs to load."""
    try:
        vault, identity = await find_vault(settings, vaults, source)
        if await vaults.secret_for(vault.shop) is None:
            return [Finding("key", "ok", "no-key", {"place": str(key_file_path())})], OwnerChoices()
        key = key_found(settings, vault.shop, is_new=not await vaults.exists(vault.shop))
    except CatalogError:  # The catalog's own line says why.
        return [Finding("key", "ok", "key-no-catalog")], OwnerChoices()
    except STORE_FAULTS as error:
        return [fault_found("key", error)], OwnerChoices()
    alike = map(kept_apart, identity.alike if identity else ())
    notes = [Finding("key", "ok", said=text) for text in alike]
    return [key, *notes], OwnerChoices(answers=(await Uploads(vault).selection()).answers)
