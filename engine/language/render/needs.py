"""These screens ask what the product is for, and what some unclear words meant."""

from engine.dialogue import events, places
from engine.dialogue.screens import AmbiguityScreen, NeedsScreen
from engine.language.message import Span
from engine.language.render.draft import Draft
from engine.language.render.question import standing
from engine.language.render.remarks import LONGEST_ECHO
from engine.language.render.shortening import told_apart
from engine.language.typography import cut
from engine.language.voice import LONGEST_TITLE, Voice

LONGEST_NEED = 34


def write_needs(draft: Draft, screen: NeedsScreen) -> None:
    voice = draft.voice
    draft.line(standing(voice, "standing-at-start", screen.products, screen.leader))
    draft.gap()
    draft.line(Span(voice.say("ask-need"), bold=True))
    for name in screen.needs:
        wishes = voice.summary(voice.catalog.needs[name].preferences)
        draft.line(wishes and voice.say("need-means", need=_label(voice, name), wishes=wishes))
    draft.line(voice.say("or-type-wishes"))
    if screen.explained:
        draft.line(Span(voice.say("why-need"), italic=True))
    labels = told_apart([_label(voice, name) for name in screen.needs], LONGEST_NEED)
    needs = zip(labels, screen.needs.items(), strict=True)
    draft.grid([draft.button(label, events.PickNeed(name), count=n) for label, (name, n) in needs])
    draft.pager(screen.paging)
    draft.row(
        draft.command("does-not-matter", events.PickNeed("")),
        None if screen.explained else draft.command("why-ask", events.Why()),
    )
    draft.footer(draft.goto("show-results", places.Results()))


def _label(voice: Voice, name: str) -> str:
    return cut(voice.translated(voice.catalog.needs[name].label) or name, LONGEST_TITLE)


def write_ambiguity(draft: Draft, screen: AmbiguityScreen) -> None:
    voice, ambiguity = draft.voice, screen.ambiguity
    draft.so_far()
    draft.gap()
    text = voice.isolated(cut(ambiguity.text, LONGEST_ECHO))
    draft.line(Span(voice.say("ask-meaning", text=text), bold=True))
    for name, preference in ambiguity.readings.items():
        label = voice.capitalized(voice.preference(name, preference))
        draft.row(draft.button(label, events.Mean(name)))
    draft.footer(draft.command("something-else", events.Mean("")))
