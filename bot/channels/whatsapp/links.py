"""wa.me links. All they can do is fill in a message, which the shopper sees and may edit."""

import re
from urllib.parse import quote

from bot.owner.links import phone_link
from engine.adviser import Adviser
from engine.language.links import opened_by

# It begins a message that starts a conversation afresh.
_MARK = "» "
_PAYLOAD = re.compile(r"\[([pk]-[\w-]+)\]")


def link(adviser: Adviser, phone: str, payload: str) -> str:
    """Returns the address whose message names a product or a wish, in the shop's words."""
    (key, text), voice = opened_by(payload), adviser.voice()
    if key:
        rows = adviser.catalog.rows_of(key).tolist()
        title = voice.title(adviser.catalog.product(rows[0])) if rows else ""
        text = f"{title} [{payload}]".strip()
    draft = _MARK + text if text else voice.say("whatsapp-hello")
    return f"{phone_link(phone)}?text={quote(draft, safe='')}"


def as_start(text: str) -> str:
    """Turns a link's message into the /start command that it stands for."""
    if not text.startswith(_MARK):
        return text
    payloads = _PAYLOAD.findall(text)
    return f"/start {payloads[-1] if payloads else text.removeprefix(_MARK)}"
