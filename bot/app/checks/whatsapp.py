"""Whether Meta knows the shop's number, lets it send, and posts its messages here.

The checks only read, so they cost nothing and are safe beside a running bot.
"""

from collections.abc import AsyncIterator, Awaitable
from functools import partial

from bot.app.settings import Settings
from bot.channels.whatsapp.api import CloudApi, open_api
from bot.channels.whatsapp.errors import Outage
from bot.channels.whatsapp.options import WEBHOOK_PATH
from bot.delivery.platform import Drop, PlatformError
from bot.owner.findings import Finding
from bot.owner.links import phone_link

_found = partial(Finding, "whatsapp")


async def whatsapp_findings(settings: Settings) -> AsyncIterator[Finding]:
    assert settings.whatsapp
    async with open_api(settings.whatsapp) as api:
        yield (number := await _answered(_number(api), "whatsapp-number-unknown"))
        if number.verdict == "ok":
            yield await _answered(_secret(api), "whatsapp-secret-wrong")
            yield await _answered(_webhook(api, settings.public_url), "whatsapp-away")
            yield await _answered(_health(api), "whatsapp-away")


async def _answered(check: Awaitable[Finding], if_refused: str) -> Finding:
    try:
        return await check
    except Outage as outage:
        return _found("FIX", outage.message_id.removeprefix("finding-"))
    except PlatformError as error:
        outcome = if_refused if isinstance(error, Drop) else "whatsapp-away"
        return _found("FIX", outcome, {"reason": str(error)})


async def _number(api: CloudApi) -> Finding:
    number = await api.own_number("display_phone_number,verified_name")
    facts = {"name": number.verified_name, "link": phone_link(number.digits)}
    return _found("ok", "whatsapp-number", facts)


async def _secret(api: CloudApi) -> Finding:
    await api.own_number("id", signed=True)
    return _found("ok", "whatsapp-secret")


async def _webhook(api: CloudApi, public_url: str | None) -> Finding:
    address = (await api.own_number("webhook_configuration")).webhook.partition("?")[0]
    wanted = f"{public_url or 'https://…'}{WEBHOOK_PATH}"
    # With no address of our own to compare, a tunnel's or a proxy's may well be right.
    is_ours = address == wanted if public_url else address.endswith(WEBHOOK_PATH)
    if is_ours and await api.unsubscribed_account():
        return _found("FIX", "whatsapp-unsubscribed")
    if is_ours:
        return _found("ok", "whatsapp-webhook", {"address": address})
    outcome = "whatsapp-webhook-elsewhere" if address else "whatsapp-webhook-unset"
    return _found("FIX", outcome, {"address": address, "wanted": wanted})


async def _health(api: CloudApi) -> Finding:
    entities = (await api.own_number("health_status")).health
    blocked = [entity for entity in entities if entity.can_send_message == "BLOCKED"]
    if not blocked:
        return _found("ok", "whatsapp-healthy")
    reasons = (f"{e.error_description} {e.possible_solution}" for b in blocked for e in b.errors)
    return _found("FIX", "whatsapp-blocked", {"reason": " ".join(reasons).strip()})
