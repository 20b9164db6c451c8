"""Messages about the catalog: what serves, what was published, held or refused, and its doubts."""

from bot.owner.catalog_status import LONGEST_FAULT, CatalogStatus
from bot.owner.chat.formatting import button, headed
from bot.owner.preview_remarks import from_file
from bot.owner.publishing import NeedsAnswer
from bot.owner.questions import OpenQuestion, tag_of
from bot.shop.hold import Hold
from engine.catalog.errors import CatalogError
from engine.ingest.doubts import Stake
from engine.language.message import Message, Span
from engine.language.render.doubts import label_of, question_of
from engine.language.render.draft import Draft
from engine.language.voice import Voice

# Answers with labels up to this long share a row.
SHORT_LABEL = 12


def status_message(voice: Voice, status: CatalogStatus, question: OpenQuestion | None) -> Message:
    draft = headed(voice, voice.say("owner-command-catalog"))
    name = from_file(voice, status.name)
    seen = f"catalog-{status.origin if status.is_open else 'closed'}"
    draft.line(voice.say(seen, name=name, count=status.products, host=status.host))
    _tell_of_fault(draft, status.fault)
    draft.line(voice.say("catalog-sent-settings") if status.has_sent_settings else "")
    draft.line(voice.say("catalog-not-loaded") if status.behind and not status.held else "")
    draft.line(voice.say("catalog-send-file"))
    if status.held:
        draft.gap()
        _tell_of_hold(draft, status.held, is_open=status.is_open)
    ask(draft, question)
    if status.has_answers:
        draft.row(button(voice.say("catalog-ask-again"), "ask-again"))
    if status.has_previous:
        draft.row(button(voice.say("owner-command-restore"), "restore"))
    if status.can_use_source:
        draft.row(button(voice.say("catalog-use-source"), "source"))
    return draft.message()


def published_message(
    voice: Voice, status: CatalogStatus, question: OpenQuestion | None
) -> Message:
    draft = headed(voice, voice.say("catalog-published", count=status.products))
    ask(draft, question)
    draft.row(button(voice.say("owner-command-restore"), "restore"))
    return draft.message()


def noted_message(voice: Voice, status: CatalogStatus, question: OpenQuestion | None) -> Message:
    draft = headed(voice, voice.say("question-noted"))
    ask(draft, question)
    return draft.message()


def held_message(voice: Voice, hold: Hold, *, is_open: bool) -> Message:
    draft = headed(voice, voice.say("owner-command-catalog"))
    _tell_of_hold(draft, hold, is_open=is_open)
    ask(draft, OpenQuestion(hold.doubt, 0) if hold.doubt else None)
    return draft.message()


def fault_message(voice: Voice, fault: str, *, is_open: bool) -> Message:
    draft = headed(voice, voice.say("owner-command-catalog" if is_open else "catalog-closed"))
    _tell_of_fault(draft, fault)
    return draft.message()


def needs_answer_message(voice: Voice, offer: NeedsAnswer) -> Message:
    draft = headed(voice, from_file(voice, offer.name))
    draft.line(voice.say("upload-doubt"))
    ask(draft, offer.question)
    draft.row(button(voice.say("preview-cancel"), "cancel", offer.target))
    return draft.message()


def refusal_message(voice: Voice, error: CatalogError) -> Message:
    draft = headed(voice, voice.say("upload-refused"))
    draft.line(voice.isolated(str(error)[:LONGEST_FAULT]))
    return draft.message()


def ask(draft: Draft, question: OpenQuestion | None) -> None:
    """Adds a question with a button for each answer, and one for the next if it can wait."""
    if question is None:
        return
    voice, doubt = draft.voice, question.doubt
    draft.gap()
    draft.line(Span(question_of(voice.language, doubt), bold=True))
    labels = [label_of(voice.language, answer) for answer in doubt.answers]
    buttons = [button(label, "doubt", tag_of(doubt), n) for n, label in enumerate(labels)]
    for row in [buttons] if max(map(len, labels)) <= SHORT_LABEL else [[b] for b in buttons]:
        draft.row(*row)
    if question.others and doubt.stake is not Stake.SALE:
        label = voice.say("question-next", count=question.others)
        draft.row(button(label, "doubt", tag_of(doubt), "skip"))


def _tell_of_hold(draft: Draft, hold: Hold, *, is_open: bool) -> None:
    say = draft.voice.say
    if hold.doubt:
        draft.line(say("held-doubt" if is_open else "closed-doubt"))
        return
    sizes = {"before": hold.before.products, "after": hold.after.products}
    draft.line(say("held-cut") if hold.cut else say("held", **sizes))
    draft.row(button(say("held-release"), "release", hold.tag))


def _tell_of_fault(draft: Draft, fault: str) -> None:
    if fault:
        draft.line(draft.voice.say("catalog-fault"))
        draft.line(draft.voice.isolated(fault[:LONGEST_FAULT]))
