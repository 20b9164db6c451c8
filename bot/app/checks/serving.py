"""The doctor's checks of a shop that is serving, by channel, for the dashboard."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import partial

from bot.app.checks.messengers import messengers
from bot.app.checks.model import model_findings
from bot.app.checks.store import STORE_FAULTS, fault_found, key_found, store_finding
from bot.app.checks.web import web_findings
from bot.app.logs import redacted
from bot.app.settings import Settings
from bot.owner.findings import ChannelChecks, Finding
from bot.shop.shop import Shop
from bot.store.vault import Vault

# For all of one channel's checks: within the time that proxies allow a quiet connection.
LONGEST_SECONDS = 20.0


def serving_checks(settings: Settings, shop: Shop, vault: Vault) -> dict[str, ChannelChecks]:
    async def model() -> AsyncIterator[Finding]:
        if settings.model is None:
            yield Finding("model", "skip", "no-model")
            return
        async for finding in model_findings(settings.model, shop.adviser):
            yield finding

    async def store() -> AsyncIterator[Finding]:
        for incident in vault.incidents.reported:
            yield Finding("store", "FIX", incident.outcome, incident.facts)
        yield await store_finding(settings, vault.store)
        try:
            await vault.inspect_key()
        except STORE_FAULTS as error:
            yield fault_found("key", error)
        else:
            yield key_found(settings, vault.shop)

    channels: dict[str, tuple[Callable[[], AsyncIterator[Finding]], bool]] = {
        "web": (partial(web_findings, settings), False),
        **{m.name: (partial(m.findings, settings), m.is_set_up) for m in messengers(settings)},
        "model": (model, bool(settings.model)),
        "store": (store, False),
    }
    return {
        name: ChannelChecks(partial(_bounded, name, run, settings), calls_out)
        for name, (run, calls_out) in channels.items()
    }


async def _bounded(
    channel: str, run: Callable[[], AsyncIterator[Finding]], settings: Settings
) -> list[Finding]:
    """Returns what is found in time. A service's own words may quote a secret, which is cut out."""
    found = []
    try:
        async with asyncio.timeout(LONGEST_SECONDS):
            async for finding in run():
                facts = {
                    name: redacted(fact, settings.secrets) if isinstance(fact, str) else fact
                    for name, fact in finding.facts.items()
                }
                said = redacted(finding.said, settings.secrets)
                found.append(replace(finding, facts=facts, said=said))
    except TimeoutError:
        found.append(Finding(channel, "FIX", "too-slow", {"seconds": round(LONGEST_SECONDS)}))
    return found
