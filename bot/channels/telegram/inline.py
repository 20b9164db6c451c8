"""Inline mode: `@bot hybrid suv` in any chat offers cards to share there. Nothing is stored."""

import logging
from dataclasses import replace

from telegram import Bot
from telegram.error import BadRequest, TelegramError

from bot.channels.telegram.formatting import LIMITS, Post, addresses, post_of
from bot.delivery.layout import laid_out
from bot.delivery.update import Searched, Update
from bot.printable import clipped, one_line
from bot.shop.shop import Shop
from bot.store.clock import CLOCK
from engine.catalog.keys import digest
from engine.dialogue.venue import Venue
from engine.language.links import text_payload
from engine.language.message import Button
from engine.sharing import Share, shares

# By then the shopper has typed on, and Telegram takes no answer.
STALE_SECONDS = 10
CACHE_SECONDS = 30
LONGEST_SUMMARY = 200

log = logging.getLogger(__name__)


async def answer_search(bot: Bot, shop: Shop, update: Update) -> bool:
    """Answers an update if it is an inline query, and says whether it was one."""
    search, adviser, language = update.incoming, shop.adviser, update.language
    if not isinstance(search, Searched):
        return False
    if CLOCK.now() - update.received > STALE_SECONDS or not shop.is_open:
        return True
    found = await shop.in_thread(shares, adviser, search.words, language, Venue("telegram"))
    invitation = clipped(adviser.say("share-help", language), LIMITS.longest_label)
    answer = {
        "inline_query_id": search.id,
        "cache_time": CACHE_SECONDS,
        # Telegram would otherwise give one shopper's language to the next.
        "is_personal": True,
        "button": {"text": invitation, "start_parameter": text_payload(search.words) or "_"},
    }

    async def send(*, plain: bool) -> None:
        results = [_article(share, bot.link, invitation, plain=plain) for share in found]
        await bot.do_api_request("answerInlineQuery", answer | {"results": results})

    try:
        try:
            await send(plain=False)
        except BadRequest as refusal:  # One address that Telegram dislikes fails every card.
            if "too old" not in refusal.message:
                await send(plain=True)
    except TelegramError as error:
        log.warning("An inline query could not be answered: %s", error)
    return True


def _article(share: Share, bot_link: str, invitation: str, *, plain: bool) -> Post:
    onward = Button(invitation, url=f"{bot_link}?start={share.payload}")
    card = replace(share.message, buttons=(*share.message.buttons, (onward,)))
    post = post_of(laid_out(card, LIMITS, more=""), addresses(share.message) if plain else ())
    picture = post["link_preview_options"].get("url")
    return {
        "type": "article",
        "id": digest(share.key),
        "title": one_line(share.title) or "…",
        "description": clipped(one_line(share.summary), LONGEST_SUMMARY),
        "reply_markup": post.pop("reply_markup"),
        "input_message_content": {"message_text": post.pop("text"), **post},
    } | ({"thumbnail_url": picture} if picture else {})
