"""An owner's commands, files, taps and typed answers that concern the catalog."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery.platform import FileNotShared, FileTooLarge, PlatformError
from bot.delivery.update import Document, Update
from bot.owner.catalog_status import CatalogStatus
from bot.owner.chat.catalog import (
    needs_answer_message,
    noted_message,
    published_message,
    refusal_message,
    status_message,
)
from bot.owner.chat.context import OwnerPlatform
from bot.owner.chat.formatting import notice
from bot.owner.chat.preview import preview_message
from bot.owner.publishing import Offer, Preview, Publishing
from bot.owner.questions import Asked, OpenQuestion
from bot.printable import one_line
from bot.shop.snapshot import Upload
from engine.catalog.errors import CatalogError
from engine.language.message import Message
from engine.language.voice import Voice

_DOWNLOAD_NOTICES: dict[type[PlatformError], str] = {
    FileTooLarge: "upload-too-large",
    FileNotShared: "upload-not-shared",
}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CatalogCommands:
    platform: OwnerPlatform
    publishing: Publishing
    voice: Voice

    async def reply(self, update: Update, command: list[str]) -> Message | None:
        """Returns the reply, or None if the command is not about the catalog."""
        try:
            if update.document:
                return await self._offer(update, update.document)
            return await self._carry_out(command)
        except CatalogError as error:
            return refusal_message(self.voice, error)

    async def _carry_out(self, command: list[str]) -> Message | None:
        publishing, questions, voice = self.publishing, self.publishing.questions, self.voice
        match command:
            case ["catalog", *_]:
                return await self._status(status_message)
            case ["restore" | "source" as wanted, *_]:
                offer = await publishing.offer_back(to_source=wanted == "source")
                return await self._shown(offer, "catalog-no-previous")
            case ["publish", revision, target] if revision.isdecimal():
                if (outcome := await publishing.publish(target, int(revision))) == "stale":
                    return notice(voice, "preview-stale")
                if not isinstance(outcome, str):
                    return await self._shown(outcome)
                is_serving = outcome == "serving"
                return await self._status(published_message if is_serving else status_message)
            case ["cancel", target]:
                await publishing.cancel(target)
                return notice(voice, "preview-cancelled")
            case ["release", *tag]:
                released = await publishing.release("|".join(tag))
                return notice(voice, "held-released" if released else "held-stale")
            case ["doubt", tag, number]:
                chosen = int(number) if number.isdecimal() else None
                return await self._after(await questions.choose(tag, chosen), chosen is not None)
            case ["typed", text]:
                return await self._after(await questions.take_typed(text), answered=True)
            case ["ask-again"]:
                await publishing.forget_answers()
                return notice(voice, "answers-forgotten")
        return None

    async def _after(self, asked: Asked | None, answered: bool) -> Message:
        if asked is None:
            return notice(self.voice, "question-stale")
        if asked.target is not None:
            return await self._shown(await self.publishing.preview(asked.target))
        return await self._status(noted_message if answered else status_message)

    async def _status(
        self, worded: Callable[[Voice, CatalogStatus, OpenQuestion | None], Message]
    ) -> Message:
        status = await self.publishing.status()
        question = await self.publishing.questions.next_of(status.doubts, None)
        return worded(self.voice, status, question)

    async def _offer(self, update: Update, document: Document) -> Message:
        largest, name = self.platform.largest_download, one_line(document.file_name) or "file"
        if document.file_size > largest:
            return notice(self.voice, "upload-too-large")
        try:
            data = await self.platform.download(update.user, document)
        except PlatformError as error:
            log.warning("An owner's file could not be downloaded: %s", type(error).__name__)
            return notice(self.voice, _DOWNLOAD_NOTICES.get(type(error), "upload-broke-off"))
        # A file cut short would still be read as a catalog.
        if document.file_size not in (0, len(data)) or len(data) > largest:
            return notice(self.voice, "upload-broke-off")
        # The same on a redelivery, so that both previews' buttons work.
        upload_id = hashlib.sha256(f"{update.delivery} {document.file_id}".encode()).hexdigest()
        return await self._shown(await self.publishing.offer(Upload(upload_id[:20], name, data)))

    async def _shown(self, offer: Offer, otherwise: str = "preview-stale") -> Message:
        if isinstance(offer, Preview):
            return await asyncio.to_thread(preview_message, self.voice, offer)
        return needs_answer_message(self.voice, offer) if offer else notice(self.voice, otherwise)
