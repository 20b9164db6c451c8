"""Whether Telegram knows the bot, reaches it, and lets it write to the owners.

The checks have a connection of their own, take no update and set no webhook, so they are safe
beside a running bot.
"""

from collections.abc import AsyncIterator, Awaitable
from datetime import UTC, datetime, timedelta
from functools import partial

from telegram import Bot
from yarl import URL

from bot.app.settings import Settings
from bot.channels.telegram.errors import called
from bot.channels.telegram.transport import open_bot
from bot.delivery.platform import Drop, Fatal, PlatformError
from bot.owner.findings import Finding

RECENT = timedelta(minutes=10)


async def telegram_findings(settings: Settings) -> AsyncIterator[Finding]:
    checks = {"webhook": _webhook} | ({"owners": _owners} if settings.whichone_owners else {})
    async with open_bot(*settings.telegram) as bot:
        yield (token := await _answered("token", _token(bot)))
        for subject, check in checks.items():
            if token.verdict == "ok":
                yield await _answered(subject, check(bot, settings))
            else:
                yield Finding(subject, "skip", "after-token")


async def _answered(subject: str, check: Awaitable[Finding]) -> Finding:
    try:
        return await check
    except Fatal:
        return Finding(subject, "FIX", "token-unknown")
    except PlatformError as error:
        return Finding(subject, "FIX", "telegram-away", {"reason": str(error)})


async def _token(bot: Bot) -> Finding:
    return Finding("token", "ok", "token", {"link": (await called(bot.get_me)).link or ""})


async def _webhook(bot: Bot, settings: Settings) -> Finding:
    info, wanted = await called(bot.get_webhook_info), settings.whichone_webhook_url
    facts: dict[str, str | int] = {
        "host": URL(info.url).host or "",
        "count": info.pending_update_count,
        "reason": info.last_error_message or "",
    }
    found = partial(Finding, "webhook", facts=facts)
    if wanted is None:
        return found("FIX", "webhook-in-the-way") if info.url else found("ok", "polling")
    if info.url != str(wanted):
        return found("FIX", "webhook-elsewhere" if info.url else "webhook-unset")
    failed = info.last_error_date
    if info.pending_update_count and failed and datetime.now(UTC) - failed < RECENT:
        return found("FIX", "webhook-failing")
    return found("ok", "webhook")


async def _owners(bot: Bot, settings: Settings) -> Finding:
    for owner in settings.whichone_owners:
        try:
            await called(partial(bot.send_chat_action, int(owner), "typing"))
        except Drop:
            return Finding("owners", "FIX", "owner-unmet", {"id": owner, "link": bot.link})
    return Finding("owners", "ok", "owners", {"ids": ", ".join(settings.whichone_owners)})
