"""Questions that are about no one attribute: what it is for, and what some words meant."""

from engine.dialogue import events, places
from engine.dialogue.screens import DoubtScreen, NeedsScreen
from engine.language.message import Span
from engine.language.render.draft import Draft
from engine.language.render.question import headline
from engine.language.voice import cut

LONGEST_NEED = 40


def write_needs(draft: Draft, screen: NeedsScreen) -> None:
    voice = draft.voice
    products, leader = voice.products(screen.products), headline(voice, screen.leader)
    draft.line(
        voice.say("standing-at-start", count=screen.products, products=products, leader=leader)
    )
    draft.gap()
    draft.line(Span(voice.say("ask-need"), bold=True))
    draft.line(voice.say("or-type-wishes"))
    if screen.explained:
        draft.line(Span(voice.say("why-need"), italic=True))
    labels = {name: voice.translated(voice.catalog.needs[name].label) for name in screen.needs}
    draft.grid(
        [
            draft.button(
                cut(labels[name] or name, LONGEST_NEED),
                events.Need(name),
                count=draft.voice.count(count),
            )
            for name, count in screen.needs.items()
        ]
    )
    draft.pager(screen.paging)
    draft.row(
        draft.command("does-not-matter", events.Need("")),
        None if screen.explained else draft.command("why-ask", events.Why()),
    )
    draft.row(draft.command("show-results", events.Go(places.Results())))


def write_doubt(draft: Draft, screen: DoubtScreen) -> None:
    voice, doubt = draft.voice, screen.doubt
    draft.so_far()
    draft.gap()
    draft.line(Span(voice.say("ask-meaning", text=voice.isolated(cut(doubt.text, 60))), bold=True))
    for name, wish in doubt.readings.items():
        draft.row(draft.button(voice.capitalized(voice.preference(name, wish)), events.Mean(name)))
    draft.row(draft.back(), draft.command("something-else", events.Mean("")))
