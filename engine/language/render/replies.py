"""These functions word the replies to questions about the shop and its products."""

from collections.abc import Sequence

from engine.dialogue import places
from engine.dialogue.replies import ProductReply, Reply, ShopReply
from engine.language.message import Span
from engine.language.render.card import write_fact
from engine.language.render.draft import Draft
from engine.language.typography import cut
from engine.language.voice import Voice

LONGEST_QUOTATION = 700


def write_replies(draft: Draft, replies: Sequence[Reply]) -> None:
    for at, reply in enumerate(replies):
        if reply in replies[:at]:
            continue
        if isinstance(reply, ShopReply):
            _about_the_shop(draft, reply)
        else:
            _about_a_product(draft, reply)
        if not reply.is_whole and draft.venue.takes_requests and not draft.rows:
            key = reply.product.key if isinstance(reply, ProductReply) else ""
            draft.line(draft.voice.say("reply-offer"))
            draft.row(draft.goto("pass-question-on", places.Requesting(key)))
        draft.gap()


def write_answer(draft: Draft, reply: ShopReply) -> None:
    """Writes an owner's answer as it stands: in any language, if it has none of the shopper's."""
    voice = draft.voice
    text = voice.translated(reply.text) or next(iter(reply.text.values()))
    draft.paragraphs(voice.isolated(line) if line.strip() else "" for line in text.split("\n"))


def _about_the_shop(draft: Draft, reply: ShopReply) -> None:
    if reply.text:
        write_answer(draft, reply)
    else:
        draft.line(draft.voice.say("reply-no-answer"))


def _about_a_product(draft: Draft, reply: ProductReply) -> None:
    voice = draft.voice
    draft.line(Span(voice.name(reply.product), bold=True))
    for name in reply.attributes:
        write_fact(draft, "labelled", reply.product, name, reply.alternatives)
    for sentence in reply.quotations:
        draft.line(voice.say("reply-quotation", text=_quotable(voice, sentence)))
    if reply.unsaid:
        draft.line(voice.say("reply-silent-on", words=voice.quoted(reply.unsaid)))
    elif not reply.is_whole:
        draft.line(voice.say("reply-silent"))
    if reply.nearest:
        draft.line(voice.say("reply-nearest", text=_quotable(voice, reply.nearest)))


def _quotable(voice: Voice, sentence: str) -> str:
    on_one_line = sentence.replace(":\n", ": ").replace("\n", ": ")
    return voice.isolated(cut(on_one_line, LONGEST_QUOTATION))
