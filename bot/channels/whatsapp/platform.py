"""WhatsApp as a platform: taking batches, sending messages, and noting when Meta will not."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot import metrics
from bot.channels.whatsapp.api import CloudApi
from bot.channels.whatsapp.errors import (
    MENDED_BY_RESTART,
    OUTAGE_SECONDS,
    Outage,
    cause_of,
    outage_of,
)
from bot.channels.whatsapp.formatting import LIMITS, content_of
from bot.channels.whatsapp.links import link
from bot.channels.whatsapp.parsing import received_in
from bot.channels.whatsapp.pictures import Pictures
from bot.channels.whatsapp.reference import Reference
from bot.channels.whatsapp.webhook import WhatsAppWebhook
from bot.channels.whatsapp.wire import Status, WebhookBatch
from bot.conversation.aid import LARGEST_VOICE
from bot.delivery.outages import Outages
from bot.delivery.platform import Admit, Drop, PlatformError, TooLate
from bot.delivery.update import Destination, VoiceNote
from bot.owner.links import LinkMaker, phone_link
from bot.shop.shop import Shop
from bot.store.store import StoreUnavailable
from engine.dialogue.venue import Venue
from engine.language.message import Message

VENUE = Venue(
    "whatsapp",
    knows_contact=True,
    knows_phone=True,
    can_edit=LIMITS.can_edit,
    has_menu=False,
    counts_apart=True,
)

log = logging.getLogger(__name__)


class WhatsAppPlatform:
    name = VENUE.channel
    limits = LIMITS

    def __init__(
        self, api: CloudApi, webhook: WhatsAppWebhook, shop: Shop, outages: Outages
    ) -> None:
        self.call_seconds = api.options.call_seconds
        self._api = api
        self._webhook = webhook
        self._shop = shop
        self._outages = outages
        self._pictures = Pictures()
        # What this process last stored, so that not every status costs a look at the store.
        self._outage: str | None = None
        self._noted = -float("inf")

    async def sign_in(self) -> LinkMaker:
        """Waits to learn the shop's number, and returns a way to make links to it."""
        while True:
            try:
                phone = (await self._api.own_number("display_phone_number")).digits
            except PlatformError as error:
                log.warning(
                    "WhatsApp does not say the shop's number (%s). Run `whichone doctor`.", error
                )
                await self._note_error(error)
                await asyncio.sleep(OUTAGE_SECONDS)
            else:
                await self._subscribe()
                with suppress(StoreUnavailable):  # The first message that is sent does the same.
                    if MENDED_BY_RESTART.intersection(await self._outages.causes()):
                        await self._note_outage(None)
                log.info("WhatsApp is on: %s", phone_link(phone))
                return lambda payload: link(self._shop.adviser, phone, payload)

    async def receive(self, admit: Admit) -> None:
        await self._webhook.serve(partial(self._take, admit))

    async def confirm(self) -> None:
        """Does nothing, since each batch is confirmed by the answer to its request."""

    async def send(self, to: Destination, message: Message) -> None:
        picture = self._pictures.usable(message.picture)
        content = content_of(
            replace(message, picture=picture), self._shop.adviser.voice(message.language)
        )
        has_picture = "header" in content.get("interactive", {})
        # Meta takes a business-scoped id under `to` for a phone number, and delivers nothing.
        address = {"to": to.phone} if to.phone else {"recipient": to.chat}
        reference = Reference.of(to, picture if has_picture else None)
        envelope = {"messaging_product": "whatsapp", "recipient_type": "individual", **address}
        try:
            await self._api.send(
                envelope | content | {"biz_opaque_callback_data": reference.dump()}
            )
        except PlatformError as error:
            await self._note_error(error)
            if not has_picture or not isinstance(error, Drop) or isinstance(error, TooLate):
                raise
            await self.send(to, replace(message, picture=None))
            self._pictures.note_failure(reference.picture)

    async def download_voice(self, note: VoiceNote) -> bytes:
        return await self._api.media(note.file_id, LARGEST_VOICE)

    async def answer_tap(self, tap: str, toast: str | None) -> None:
        """Does nothing, since a tap here is a message like any other."""

    async def _subscribe(self) -> None:
        """Does a step that Meta's console can leave undone, without which no message arrives."""
        try:
            if account := await self._api.unsubscribed_account():
                await self._api.subscribe(account)
                log.info("Subscribed the app to the number's WhatsApp account.")
        except PlatformError as error:
            log.warning("WhatsApp may post no messages here (%s). Run `whichone doctor`.", error)

    async def _take(self, admit: Admit, batch: WebhookBatch) -> None:
        updates, statuses = received_in(batch, self._api.options.number_id)
        for status in statuses:
            await self._note_status(status)
        for safe in [await admit(update) for update in updates]:
            await safe.wait()

    async def _note_status(self, status: Status) -> None:
        if (sent := Reference.parse(status.reference)) is None:
            return
        if status.status in ("sent", "delivered"):
            await self._note_outage(None)
        for error in status.errors:
            log.warning("WhatsApp did not deliver a message: error %s.", error.code)
            metrics.call_errors(self.name).labels("status", error.code).inc()
            if cause_of(error.code) == "picture":
                self._pictures.note_failure(sent.picture)
            if message_id := outage_of(error.code):
                await self._note_outage(message_id)

    async def _note_error(self, error: PlatformError) -> None:
        if isinstance(error, Outage):
            with suppress(StoreUnavailable):  # The next attempt notes it.
                await self._note_outage(error.message_id)

    async def _note_outage(self, message_id: str | None) -> None:
        if message_id == self._outage and time.monotonic() - self._noted < OUTAGE_SECONDS:
            return
        if message_id:
            log.error(self._shop.adviser.say(message_id, "en"))
        await self._outages.note(self.name, message_id)
        self._outage, self._noted = message_id, time.monotonic()
