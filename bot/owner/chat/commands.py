"""Each of an owner's commands, as a call to the owner's functions and a message of the result."""

import asyncio

from bot.analytics.figures import USUAL_PERIOD, ShopFigures, recent_figures
from bot.analytics.totals import DAYS_KEPT
from bot.delivery.update import Update
from bot.owner.audience import audience_of
from bot.owner.chat.catalog_commands import CatalogCommands
from bot.owner.chat.context import OwnerChat
from bot.owner.chat.formatting import headed
from bot.owner.chat.links import link_message
from bot.owner.chat.shop_answers import answers_reply, removal_reply
from bot.owner.chat.stats import stats_message
from bot.owner.chat.threads import answer, refusal
from bot.owner.links import links_for, qr_code
from bot.owner.owners import Owner
from bot.owner.publishing import Publishing
from bot.owner.report.page import report_page
from bot.owner.report.table import report_csv
from bot.owner.shop_answers import ShopAnswers
from bot.owner.sign_ins import SignIns
from bot.owner.threads import OwnerThreads
from bot.requests.queue import RequestQueue
from engine.language.message import Message
from engine.language.voice import Voice

COMMANDS = ("login", "stats", "report", "link", "answers", "catalog", "restore", "owner")


class OwnerCommands:
    """Carries out commands. The router has made sure that they are an owner's."""

    def __init__(self, chat: OwnerChat) -> None:
        self._chat = chat

    async def reply(self, update: Update, command: list[str], voice: Voice) -> Message | None:
        """Returns the reply, or None when files were the whole of it."""
        chat, owner = self._chat, Owner(self._chat.platform.name, update.user)
        threads = OwnerThreads(chat.vault, owner, update.contact.name if update.contact else "")
        if update.answering and not command:
            return await answer(threads, update, voice)
        catalog = CatalogCommands(chat.platform, Publishing(chat.shop, chat.vault, owner), voice)
        if reply := await catalog.reply(update, command):
            return reply
        match command:
            case ["stats", days]:
                waiting = await RequestQueue(chat.vault).read()
                unsent = {each.user: len(waiting.for_owner(each.id)) for each in chat.owners}
                return stats_message(voice, await self._figures(voice, days), unsent)
            case ["report", days]:
                await self._send_report(update.user, voice, await self._figures(voice, days))
                return None
            case ["login", _]:
                return await _login_message(voice, SignIns(chat.vault, chat.owners), owner)
            case ["end", thread_id]:
                return refusal(voice, await threads.close(thread_id, update.delivery))
            case ["link", text]:
                return await self._send_links(update.user, voice, text)
            case ["answers", text]:
                return await answers_reply(ShopAnswers(chat.shop, chat.vault), voice, text)
            case ["remove-answer", tag]:
                return await removal_reply(ShopAnswers(chat.shop, chat.vault), voice, tag)
        return welcome_message(voice)

    async def _figures(self, voice: Voice, days: str) -> ShopFigures:
        span = min(max(int(days), 1), DAYS_KEPT) if days.isdecimal() else USUAL_PERIOD
        return await recent_figures(self._chat.vault, voice, span, self._chat.shop.adviser.reader)

    async def _send_report(self, user: str, voice: Voice, figures: ShopFigures) -> None:
        name, page, table = figures.name, report_page(voice, figures), report_csv(figures)
        await self._chat.platform.send_file(user, f"{name}.html", page, voice.say("report-page"))
        await self._chat.platform.send_file(user, f"{name}.csv", table, voice.say("report-table"))

    async def _send_links(self, user: str, voice: Voice, text: str) -> Message | None:
        adviser, address = self._chat.shop.adviser, self._chat.platform.link
        links = await asyncio.to_thread(links_for, adviser, voice, text)
        message = link_message(voice, links, address, text)
        if len(links) != 1:
            return message
        picture = qr_code(address(links[0].payload))
        await self._chat.platform.send_picture(user, picture, message.text)
        return None


async def _login_message(voice: Voice, sign_ins: SignIns, owner: Owner) -> Message:
    draft, link = headed(voice, voice.say("dashboard-title")), await sign_ins.link(owner)
    draft.line(link)
    draft.gap()
    draft.line(voice.say("login-once"))
    draft.line(voice.say("login-only-here") * (audience_of(link) == "computer"))
    return draft.message()


def welcome_message(voice: Voice) -> Message:
    draft = headed(voice, voice.say("owner-welcome"))
    draft.line(voice.say("catalog-send-file"))
    draft.line(voice.say("owner-requests-here"))
    draft.gap()
    for name in COMMANDS:
        draft.line(f"{voice.isolated(f'/{name}')} · {voice.say(f'owner-command-{name}')}")
    return draft.message()
