"""One product: how it fits, what it is, and where to go from it."""

from engine.dialogue import events, places
from engine.dialogue.screens import CardScreen
from engine.language.message import Button, Span
from engine.language.render.draft import DOT, Draft
from engine.language.render.fit import shortfall, verdict
from engine.language.voice import cut

LONGEST_DESCRIPTION = 400


def write(draft: Draft, screen: CardScreen) -> None:
    voice, product, fit = draft.voice, screen.entry.product, screen.entry.fit
    price = voice.price(product)
    draft.picture = product.picture or None
    draft.line(Span(voice.title(product), bold=True), price and DOT + price)
    draft.line(verdict(voice, fit, with_amounts=False))
    draft.gap()
    for name in fit.matches:
        value = voice.cell(name, product.cells[name])
        draft.line(voice.say("card-match", label=voice.label(name), value=value))
    for difference in fit.differences:
        mark = "card-unknown" if difference.cell is None else "card-difference"
        label = voice.label(difference.attribute)
        draft.line(voice.say(mark, label=label, value=shortfall(voice, difference)))
    draft.gap()
    for name in screen.details:
        value = voice.cell(name, product.cells[name])
        draft.line(voice.say("labelled", label=voice.label(name), value=value))
    draft.gap()
    draft.line(Span(cut(product.description, LONGEST_DESCRIPTION), italic=True))

    draft.row(Button(voice.say("buy"), url=product.link) if product.link else None)
    draft.row(
        _link(draft, "same", product.key, screen.same),
        _link(draft, "like", product.key, screen.like),
    )
    following = screen.next and draft.command("next-product", events.Go(places.Card(screen.next)))
    results = draft.command("to-results", events.Go(places.Results()))
    draft.row(draft.back(), results, following or None)


def _link(draft: Draft, kind: places.ListKind, key: str, count: int) -> Button | None:
    event = events.Go(places.ProductList(kind, key))
    return draft.button(draft.voice.say(kind), event, count=str(count)) if count else None
