"""These screens ask what the product is for, and what some unclear words meant."""

from engine.dialogue import events, places
from engine.dialogue.screens import AmbiguityScreen, NeedsScreen
from engine.language.message import Button, Span
from engine.language.render.draft import Draft
from engine.language.render.question import standing
from engine.language.voice import cut

LONGEST_NEED = 40


def write_needs(draft: Draft, screen: NeedsScreen) -> None:
    voice = draft.voice
    draft.line(standing(voice, "standing-at-start", screen.products, screen.leader))
    draft.gap()
    draft.line(Span(voice.say("ask-need"), bold=True))
    draft.line(voice.say("or-type-wishes"))
    if screen.explained:
        draft.line(Span(voice.say("why-need"), italic=True))
    draft.grid([_need(draft, name, count) for name, count in screen.needs.items()])
    draft.pager(screen.paging)
    draft.row(
        draft.command("does-not-matter", events.PickNeed("")),
        None if screen.explained else draft.command("why-ask", events.Why()),
    )
    draft.row(draft.goto("show-results", places.Results()))


def _need(draft: Draft, name: str, count: int) -> Button:
    label = draft.voice.translated(draft.voice.catalog.needs[name].label) or name
    return draft.button(cut(label, LONGEST_NEED), events.PickNeed(name), count=count)


def write_ambiguity(draft: Draft, screen: AmbiguityScreen) -> None:
    voice, ambiguity = draft.voice, screen.ambiguity
    draft.so_far()
    draft.gap()
    draft.line(
        Span(voice.say("ask-meaning", text=voice.isolated(cut(ambiguity.text, 60))), bold=True)
    )
    for name, preference in ambiguity.readings.items():
        label = voice.capitalized(voice.preference(name, preference))
        draft.row(draft.button(label, events.Mean(name)))
    draft.footer(draft.command("something-else", events.Mean("")))
