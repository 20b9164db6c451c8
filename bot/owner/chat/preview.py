"""What a file would do to the shop, shown before it is published."""

from collections.abc import Iterator

from bot.owner.chat.catalog import ask
from bot.owner.chat.formatting import button, headed, section, some_of
from bot.owner.preview_remarks import from_file
from bot.owner.preview_summary import ChangedProduct, PreviewSummary, summary_of
from bot.owner.publishing import Preview
from engine.language.message import Message, Span
from engine.language.typography import DOT, cut
from engine.language.voice import Voice

MOST_EXAMPLES = 4
MOST_NOTES = 3
LONGEST_NOTE = 220
LONGEST_TITLE = 50


def preview_message(serving: Voice, preview: Preview) -> Message:
    voice = preview.new.voice(serving.language.code)
    summary = summary_of(preview, serving.language.code, MOST_EXAMPLES)
    draft = headed(voice, from_file(voice, summary.name))
    draft.line(voice.say("preview-unpublished"))
    for warning in summary.warnings:
        draft.line(Span(warning, bold=True))
    section(draft, voice.say("preview-understood"), list(_understood(voice, summary)))
    for kind, changed in summary.changes.items():
        lines = [_change(voice, kind, product) for product in changed.first]
        if changed.count > len(lines):
            lines.append(voice.say("more-values", count=changed.count - len(lines)))
        section(draft, voice.say(f"preview-{kind}", count=changed.count), lines)
    if not any(changed.count for changed in summary.changes.values()):
        draft.gap()
        draft.line(voice.say("preview-same"))
    for line in summary.columns:
        draft.line(line)
    notes = [voice.isolated(cut(note, LONGEST_NOTE)) for note in summary.notes[:MOST_NOTES]]
    section(draft, voice.say("preview-notes"), notes)
    draft.gap()
    for consequence in summary.consequences:
        draft.line(Span(consequence, italic=True))
    ask(draft, preview.question)
    draft.row(
        button(serving.say("preview-cancel"), "cancel", preview.target),
        button(serving.say("preview-publish"), "publish", preview.revision, preview.target),
    )
    return draft.message()


def _understood(voice: Voice, summary: PreviewSummary) -> Iterator[str]:
    yield from (summary.size, summary.price)
    if link := summary.samples[0].link:
        yield voice.say("preview-link", link=voice.isolated(cut(link, LONGEST_NOTE)))
    lists = {
        "asked": summary.asked,
        "shown": summary.shown,
        "facts": summary.facts,
        "private": [column.name for column in summary.hidden],
        "left-out": [f"{out.count} ({cut(out.reason, LONGEST_NOTE)})" for out in summary.left_out],
    }
    for kind, names in lists.items():
        if names:
            yield voice.say(f"preview-{kind}", names=some_of(voice, names))


def _change(voice: Voice, kind: str, product: ChangedProduct) -> str:
    title, before, after = cut(product.title, LONGEST_TITLE), product.before, product.after
    if kind == "repriced":
        return voice.say("preview-price-change", product=title, before=before, after=after)
    return DOT.join(filter(None, (title, after)))
