"""A webhook's batch, turned into the neutral updates that delivery takes."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from bot import metrics
from bot.channels.whatsapp.errors import cause_of
from bot.channels.whatsapp.links import as_start
from bot.channels.whatsapp.reference import Reference
from bot.channels.whatsapp.wire import Arrival, ChangeValue, MetaJson, Profile, Status, WebhookBatch
from bot.delivery.update import Destination, Undelivered, Update, VoiceNote
from bot.requests.request import Contact
from engine.language.message import Pressed, Typed
from engine.language.understand.typed import LONGEST_TEXT

# A reply costs money, and nobody waits for one to these.
_UNANSWERED = ("reaction", "system", "edit", "revoke", "request_welcome")
_ALBUM_TYPES = ("image", "video")
ALBUM_SECONDS = 10

WireItem = TypeVar("WireItem", bound=MetaJson)

log = logging.getLogger(__name__)


class Received(NamedTuple):
    updates: list[Update]
    statuses: list[Status]


def received_in(batch: WebhookBatch, number_id: str) -> Received:
    """Reads all that is for the shop's number. An app may serve other numbers too."""
    changes = (c.value for entry in batch.entry for c in entry.changes if c.field == "messages")
    arrivals: list[tuple[Arrival, list[Profile]]] = []
    statuses: list[Status] = []
    for value in _each(ChangeValue, changes):
        if value.number_id == number_id:
            profiles = list(_each(Profile, value.contacts))
            arrivals += ((arrival, profiles) for arrival in _each(Arrival, value.messages))
            statuses += _each(Status, value.statuses)
        else:
            log.info("Ignored news of another phone number id: %s", value.number_id)
    arrivals.sort(key=lambda pair: pair[0].timestamp)
    updates = (*(_written(*pair) for pair in arrivals), *map(_failed, statuses))
    return Received(list(filter(None, updates)), statuses)


def _each(model: type[WireItem], items: Iterable[object]) -> Iterator[WireItem]:
    for item in items:
        try:
            yield model.model_validate(item)
        except ValidationError:  # Its text might quote the shopper.
            log.warning("An update could not be read and was skipped.")
            metrics.UPDATES_DROPPED.labels("unreadable").inc()


def _written(arrival: Arrival, profiles: list[Profile]) -> Update | None:
    ids = {arrival.from_user_id, arrival.sender} - {""}
    profile = next((p for p in profiles if ids & {p.user_id, p.wa_id}), Profile())
    user = arrival.from_user_id or profile.user_id or arrival.sender
    if not user or arrival.group_id or arrival.type in _UNANSWERED:
        return None
    phone = next(filter(str.isdecimal, (arrival.sender, profile.wa_id)), "")
    text, name = as_start(arrival.text.strip())[: LONGEST_TEXT + 1], arrival.id
    if arrival.type in _ALBUM_TYPES and not text:
        # An album comes as one message for each picture. Sharing an id, they get one reply.
        name = f"{user} {arrival.timestamp // ALBUM_SECONDS}"
    update = Update(
        delivery_id(name),
        f"{user}:{user}",
        Pressed(arrival.action) if arrival.action else Typed(text),
        None,
        Destination(user, phone=phone),
        contact=Contact(user, profile.name, profile.username, "", phone),
    )
    if not arrival.audio_id:
        return update
    media_type = arrival.audio_type.partition(";")[0] or VoiceNote.media_type
    return replace(update, voice=VoiceNote(arrival.audio_id, media_type=media_type))


def _failed(status: Status) -> Update | None:
    if status.status != "failed" or not (sent := Reference.parse(status.reference)):
        return None
    cause = cause_of(status.errors[0].code) if status.errors else "lasting"
    to, failure = Destination(sent.user, phone=sent.phone), Undelivered(sent.tag, cause)
    return Update(delivery_id(f"failed {status.id}"), f"{sent.user}:{sent.user}", failure, None, to)


def delivery_id(name: str) -> str:
    """Shortens an id to a number. Meta's are long, and have the phone number in them."""
    return str(int.from_bytes(blake2b(name.encode(errors="replace"), digest_size=7).digest()))
