"""Messages about the catalog: what serves, what was published, held or refused."""

from bot.owner.chat.formatting import button, headed
from bot.owner.publishing import CatalogStatus
from bot.shop.hold import Hold
from engine.catalog.errors import CatalogError
from engine.language.message import Message
from engine.language.render.draft import Draft
from engine.language.voice import LONGEST_VALUE, Voice, cut

LONGEST_REASON = 1500


def status_message(voice: Voice, status: CatalogStatus) -> Message:
    draft = headed(voice, voice.say("owner-command-catalog"))
    name = voice.isolated(cut(status.name, LONGEST_VALUE))
    draft.line(voice.say(f"catalog-{status.origin}", name=name, count=status.products))
    draft.line(voice.say("catalog-not-loaded") if status.behind else "")
    draft.line(voice.say("catalog-send-file"))
    if status.held:
        draft.gap()
        _ask_about(draft, status.held)
    if status.has_previous:
        draft.row(button(voice.say("owner-command-restore"), "restore"))
    if status.can_use_source:
        draft.row(button(voice.say("catalog-use-source"), "source"))
    return draft.message()


def published_message(voice: Voice, products: int) -> Message:
    draft = headed(voice, voice.say("catalog-published", count=products))
    draft.row(button(voice.say("owner-command-restore"), "restore"))
    return draft.message()


def held_message(voice: Voice, hold: Hold) -> Message:
    _ask_about(draft := headed(voice, voice.say("owner-command-catalog")), hold)
    return draft.message()


def refusal_message(voice: Voice, error: CatalogError) -> Message:
    draft = headed(voice, voice.say("upload-refused"))
    draft.line(voice.isolated(str(error)[:LONGEST_REASON]))
    return draft.message()


def _ask_about(draft: Draft, hold: Hold) -> None:
    say, after = draft.voice.say, hold.after
    draft.line(say("held", before=hold.before.products, after=after.products))
    draft.row(button(say("held-release"), "release", after.rows, after.products))
