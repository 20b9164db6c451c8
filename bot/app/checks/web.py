"""Whether the web chat's address and sites are plausible. The address is never called."""

from collections.abc import AsyncIterator

from yarl import URL

from bot.app.settings import Settings
from bot.owner.audience import audience_of
from bot.owner.findings import Finding

# What is left at the end of an address that was copied from a page, a snippet or the webhook.
_OUR_PATHS = ("/owner/login", "/owner", "/embed.js", "/telegram", "/whatsapp")


async def web_findings(settings: Settings) -> AsyncIterator[Finding]:
    yield _address(settings.public_url)
    if origins := settings.whichone_web_origins:
        yield Finding("sites", "ok", "sites", {"sites": ", ".join(origins)})
    else:
        yield Finding("sites", "skip", "no-sites")


def _address(address: str | None) -> Finding:
    if address is None:
        return Finding("address", "skip", "no-address")
    if ending := next(filter(URL(address).path.endswith, _OUR_PATHS), None):
        return Finding("address", "FIX", "address-path", {"address": address.removesuffix(ending)})
    facts = {"address": address}
    match audience := audience_of(address):
        case "everyone":
            return Finding("address", "ok", "address", facts)
        case "unencrypted":
            return Finding("address", "FIX", "address-unencrypted", facts)
    # A trial may be meant to stay at home.
    return Finding("address", "skip", f"address-{audience}", facts)
