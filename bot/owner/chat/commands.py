"""What each of an owner's commands does. The desk has made sure that it is an owner's."""

import asyncio
import hashlib
from functools import partial

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.analytics.figures import Figures, figures_of
from bot.analytics.totals import DAYS_KEPT, Totals
from bot.channels.telegram import files
from bot.channels.telegram.formatting import post_of
from bot.channels.telegram.parsing import Arrival
from bot.channels.telegram.wire import Document
from bot.delivery.retrying import is_refusal, retrying
from bot.owner.chat.formatting import headed, notice
from bot.owner.chat.requests import answer_message
from bot.owner.chat.stats import USUAL_PERIOD, stats_message
from bot.owner.links import link_message, links_for, qr_code
from bot.owner.profiles import Profiles
from bot.owner.publishing import Publishing
from bot.owner.report.page import report_page
from bot.owner.report.table import report_csv
from bot.printable import one_line
from bot.requests.queue import Outbox
from bot.shop.hold import Size
from bot.shop.shop import Shop
from bot.shop.source import Upload
from bot.store.vault import Vault
from engine.language.message import Message, Typed
from engine.language.understand.typed import LONGEST_TEXT
from engine.language.voice import Voice

COMMANDS = ("stats", "report", "link", "catalog", "restore", "owner")
ANSWER_ATTEMPTS = 4


class Office:
    def __init__(self, bot: Bot, shop: Shop, vault: Vault, owners: tuple[int, ...]) -> None:
        self._bot = bot
        self._shop = shop
        self._owners = owners
        self._totals = Totals(vault)
        self._outbox = Outbox(vault)
        self._profiles = Profiles(shop, vault)
        self._publishing = Publishing(shop, vault)

    async def reply(self, arrival: Arrival, order: list[str], voice: Voice) -> Message | None:
        """None when files were the whole reply."""
        owner, publishing = arrival.user, self._publishing
        match order:
            case [] if arrival.answering:
                return await self._pass_on(arrival, voice)
            case _ if arrival.document:
                return await self._offer(arrival, arrival.document, voice)
            case ["stats", days]:
                pile = await self._outbox.read()
                waiting = {other: len(pile.waiting_for(other)) for other in self._owners}
                return stats_message(voice, await self._figures(voice, days), waiting)
            case ["report", days]:
                await self._send_report(owner, voice, await self._figures(voice, days))
                return None
            case ["link", text]:
                return await self._send_links(owner, voice, text)
            case ["catalog", *_]:
                return await publishing.status(voice)
            case ["restore" | "source" as wanted, *_]:
                return await publishing.offer_back(voice, to_source=wanted == "source")
            case ["publish", revision, upload] if revision.isdecimal():
                return await publishing.publish(voice, owner, int(revision), upload)
            case ["cancel", upload]:
                return await publishing.cancel(voice, owner, upload)
            case ["release", rows, products] if rows.isdecimal() and products.isdecimal():
                return await publishing.release(voice, Size(rows=int(rows), products=int(products)))
        return panel(voice)

    async def _figures(self, voice: Voice, days: str) -> Figures:
        span = min(max(int(days), 1), DAYS_KEPT) if days.isdecimal() else USUAL_PERIOD
        return await asyncio.to_thread(figures_of, voice, await self._totals.of_last(span))

    async def _send_report(self, owner: int, voice: Voice, figures: Figures) -> None:
        name = f"whichone-{figures.days[0].day}-to-{figures.days[-1].day}"
        page, table = report_page(voice, figures), report_csv(figures)
        await files.send_file(self._bot, owner, f"{name}.html", page, voice.say("report-page"))
        await files.send_file(self._bot, owner, f"{name}.csv", table, voice.say("report-table"))

    async def _send_links(self, owner: int, voice: Voice, text: str) -> Message | None:
        links = await asyncio.to_thread(links_for, self._shop.adviser, voice, self._bot.link, text)
        message = link_message(voice, links, text)
        if len(links) != 1:
            return message
        await files.send_picture(self._bot, owner, qr_code(links[0]), message)
        return None

    async def _offer(self, arrival: Arrival, document: Document, voice: Voice) -> Message:
        if document.file_size > files.LARGEST_DOWNLOAD:
            return notice(voice, "upload-too-large")
        if (data := await files.download(self._bot, arrival.user, document)) is None:
            return notice(voice, "upload-broke-off")
        # The same on a redelivery, so that both previews' buttons work.
        upload_id = hashlib.sha256(f"{arrival.delivery} {document.file_id}".encode()).hexdigest()
        upload = Upload(upload_id[:20], one_line(document.file_name) or "file", data)
        return await self._publishing.offer(voice, arrival.user, upload)

    async def _pass_on(self, arrival: Arrival, voice: Voice) -> Message:
        shopper, language = arrival.answering.split("|")[-2:]
        text = arrival.incoming.text if isinstance(arrival.incoming, Typed) else ""
        if arrival.attached or not 0 < len(text) <= LONGEST_TEXT:
            return notice(voice, "owner-answer-text-only", limit=LONGEST_TEXT)
        message = answer_message(await self._profiles.voice(int(shopper), language), text)
        post = post_of(message) | {"chat_id": int(shopper)}
        try:
            await retrying(partial(self._bot.do_api_request, "sendMessage", post), ANSWER_ATTEMPTS)
        except InvalidToken:
            raise
        except TelegramError as error:
            return notice(voice, "owner-answer-refused" if is_refusal(error) else "trouble")
        return notice(voice, "owner-answer-sent")


def panel(voice: Voice) -> Message:
    draft = headed(voice, voice.say("owner-welcome"))
    draft.line(voice.say("catalog-send-file"))
    draft.line(voice.say("owner-requests-here"))
    draft.gap()
    for name in COMMANDS:
        draft.line(f"{voice.isolated(f'/{name}')} · {voice.say(f'owner-command-{name}')}")
    return draft.message()
