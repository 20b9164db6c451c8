"""One product: how it fits, what speaks for and against it, and where to go from it."""

from collections.abc import Sequence

from engine.catalog.products import Product
from engine.dialogue import events, places
from engine.dialogue.cards import MOST_DETAILS
from engine.dialogue.screens import Beside, CardScreen
from engine.language.links import buy_link
from engine.language.message import Button, Span
from engine.language.render.draft import DOT, Draft
from engine.language.render.fit import shortfall, verdict
from engine.language.voice import Voice, cut
from engine.retrieval.critiques import Critique, Direction

LONGEST_DESCRIPTION = 400
# Topics that have a word of their own for a step, such as "lighter".
_WORDED_TOPICS = ("price", "weight", "year")


def write(draft: Draft, screen: CardScreen) -> None:
    voice, product = draft.voice, screen.entry.product
    _title(draft, product)
    _fit(draft, screen)
    for bonus in screen.bonuses:
        name = bonus.attribute
        draft.line(
            voice.say(
                "bonus-over-all" if bonus.beaten == bonus.rivals else "bonus",
                label=voice.label(name),
                value=voice.cell(name, product.cells[name]),
                beaten=bonus.beaten,
                rivals=bonus.rivals,
            )
        )
    draft.gap()
    if screen.beside:
        _beside(draft, screen, screen.beside)
    _details(draft, product, screen.details)
    _buttons(draft, screen)


def shared_card(draft: Draft, product: Product, details: Sequence[str]) -> None:
    _title(draft, product)
    draft.gap()
    _details(draft, product, details[:MOST_DETAILS])
    draft.row(_buy(draft, product))


def _title(draft: Draft, product: Product) -> None:
    price = draft.voice.price(product)
    draft.picture = product.picture or None
    draft.line(Span(draft.voice.title(product), bold=True), price and DOT + price)


def _details(draft: Draft, product: Product, names: Sequence[str]) -> None:
    voice = draft.voice
    for name in names:
        value = voice.cell(name, product.cells[name])
        draft.line(voice.say("labelled", label=voice.label(name), value=value))
    draft.gap()
    draft.line(Span(voice.isolated(cut(product.description, LONGEST_DESCRIPTION)), italic=True))


def _buy(draft: Draft, product: Product) -> Button | None:
    link = buy_link(draft.voice.catalog, product.link, draft.venue)
    return Button(draft.voice.say("buy"), url=link) if product.link else None


def _fit(draft: Draft, screen: CardScreen) -> None:
    voice, product, fit = draft.voice, screen.entry.product, screen.entry.fit
    draft.line(verdict(voice, fit, with_amounts=False))
    draft.gap()
    for name in fit.matches:
        value = voice.cell(name, product.cells[name])
        draft.line(voice.say("card-match", label=voice.label(name), value=value))
    for difference in fit.differences:
        mark = "card-unknown" if difference.cell is None else "card-difference"
        label = voice.label(difference.attribute)
        draft.line(voice.say(mark, label=label, value=shortfall(voice, difference)))


def _beside(draft: Draft, screen: CardScreen, beside: Beside) -> None:
    voice, own = draft.voice, screen.entry.product.cells
    if beside.pros or beside.cons:
        draft.line(Span(voice.say("beside-leader", leader=voice.title(beside.leader)), italic=True))
    for message_id, names in (("pro", beside.pros), ("con", beside.cons)):
        for name in names:
            value, other = (voice.cell(name, cells[name]) for cells in (own, beside.leader.cells))
            draft.line(voice.say(message_id, label=voice.label(name), value=value, other=other))
    draft.gap()


def _buttons(draft: Draft, screen: CardScreen) -> None:
    product = screen.entry.product
    asking = events.Go(places.Requesting(product.key))
    draft.row(
        _buy(draft, product),
        draft.command("ask-the-shop", asking) if draft.venue.takes_requests else None,
        draft.command(
            "unsave" if screen.saved else "save", events.Save(product.key, not screen.saved)
        ),
    )
    draft.grid([_critique(draft, screen, c) for c in screen.critiques if len(c.steps) == 1])
    for critique in (c for c in screen.critiques if len(c.steps) > 1):
        draft.row(_critique(draft, screen, critique))
    draft.row(
        _link(draft, "same", product.key, screen.same),
        _link(draft, "like", product.key, screen.like),
    )
    draft.row(
        draft.command("compare", events.Compare()) if screen.can_compare else None,
        draft.command("not-this-one", events.Reject(product.key)) if screen.can_reject else None,
    )
    following = screen.next and draft.command("next-product", events.Go(places.Card(screen.next)))
    results = draft.command("to-results", events.Go(places.Results()))
    draft.row(draft.back(), results, following or None)


def _critique(draft: Draft, screen: CardScreen, critique: Critique) -> Button:
    voice, product = draft.voice, screen.entry.product
    gain, *loss = (
        voice.say("step-other", value=voice.cell(name, product.cells[name]))
        if direction == "other"
        else _step(voice, name, direction)
        for name, direction in critique.steps.items()
    )
    label = voice.say("trade-off", gain=gain, loss=loss[0]) if loss else gain
    event = events.Steer(critique.steps, product.key)
    return draft.button(voice.capitalized(label), event, count=draft.voice.count(critique.count))


def _step(voice: Voice, name: str, direction: Direction) -> str:
    attribute = voice.catalog.attributes[name]
    own = attribute.more if direction == "more" else attribute.less
    if wording := voice.translated(own):
        return wording
    topic = next((topic for topic in _WORDED_TOPICS if topic in voice.lexicon.topics(name)), None)
    if topic:
        return voice.say(f"step-{direction}-{topic}")
    return voice.say(f"step-{direction}", label=voice.term(name))


def _link(draft: Draft, kind: places.ListKind, key: str, count: int) -> Button | None:
    event = events.Go(places.ProductList(kind, key))
    return (
        draft.button(draft.voice.say(kind), event, count=draft.voice.count(count))
        if count
        else None
    )
