"""A card shows how one product fits, what speaks for and against it, and where to go from it."""

from collections.abc import Sequence

from engine.catalog.products import Product
from engine.dialogue import events, places
from engine.dialogue.screens import Beside, CardScreen
from engine.language.links import buy_link
from engine.language.message import Button, Span
from engine.language.render.draft import Draft
from engine.language.render.fit import shortfall, verdict
from engine.language.voice import DOT, Voice, cut
from engine.retrieval.critiques import Critique, Direction

LONGEST_DESCRIPTION = 400
# Topics that have a word of their own for a step, such as "lighter".
_WORDED_TOPICS = ("price", "weight", "year")


def write(draft: Draft, screen: CardScreen) -> None:
    product = screen.entry.product
    _title(draft, product)
    _fit(draft, screen)
    for bonus in screen.bonuses:
        message_id = "bonus-over-all" if bonus.beaten == bonus.rivals else "bonus"
        _cell(draft, message_id, product, bonus.attribute, beaten=bonus.beaten, rivals=bonus.rivals)
    draft.gap()
    if screen.beside:
        _beside(draft, product, screen.beside)
    _details(draft, product, screen.details)
    _buttons(draft, screen)


def shared_card(draft: Draft, product: Product, details: Sequence[str]) -> None:
    _title(draft, product)
    draft.gap()
    _details(draft, product, details)
    draft.row(_buy(draft, product))


def _title(draft: Draft, product: Product) -> None:
    price = draft.voice.price(product)
    if product.old_price and (name := draft.voice.catalog.price):
        price = draft.voice.say(
            "reduced", price=price, old=draft.voice.cell(name, product.old_price)
        )
    draft.picture = product.picture or None
    draft.line(Span(draft.voice.title(product), bold=True), price and DOT + price)


def _cell(draft: Draft, message_id: str, product: Product, name: str, **more: str | int) -> None:
    label, value = draft.voice.label(name), draft.voice.cell(name, product.cells[name])
    draft.line(draft.voice.say(message_id, label=label, value=value, **more))


def _details(draft: Draft, product: Product, names: Sequence[str]) -> None:
    for name in names:
        _cell(draft, "labelled", product, name)
    draft.gap()
    description = cut(product.description, LONGEST_DESCRIPTION)
    draft.line(Span(draft.voice.isolated(description), italic=True))


def _buy(draft: Draft, product: Product) -> Button | None:
    link = buy_link(draft.voice.catalog, product.link, draft.venue)
    return Button(draft.voice.say("buy"), url=link) if product.link else None


def _fit(draft: Draft, screen: CardScreen) -> None:
    voice, product, fit = draft.voice, screen.entry.product, screen.entry.fit
    draft.line(verdict(voice, fit, with_amounts=False))
    draft.gap()
    for name in fit.matches:
        _cell(draft, "card-match", product, name)
    for difference in fit.differences:
        mark = "card-unknown" if difference.cell is None else "card-difference"
        label = voice.label(difference.attribute)
        draft.line(voice.say(mark, label=label, value=shortfall(voice, difference)))


def _beside(draft: Draft, product: Product, beside: Beside) -> None:
    voice = draft.voice
    if beside.pros or beside.cons:
        draft.line(Span(voice.say("beside-leader", leader=voice.title(beside.leader)), italic=True))
    for message_id, names in (("pro", beside.pros), ("con", beside.cons)):
        for name in names:
            other = voice.cell(name, beside.leader.cells[name])
            _cell(draft, message_id, product, name, other=other)
    draft.gap()


def _buttons(draft: Draft, screen: CardScreen) -> None:
    product, key = screen.entry.product, screen.entry.product.key
    ask = draft.goto("ask-the-shop", places.Requesting(key)) if draft.venue.takes_requests else None
    save = draft.command("unsave" if screen.saved else "save", events.Save(key, not screen.saved))
    draft.row(_buy(draft, product), ask, save)
    draft.grid([_critique(draft, product, c) for c in screen.critiques if len(c.steps) == 1])
    for critique in (c for c in screen.critiques if len(c.steps) > 1):
        draft.row(_critique(draft, product, critique))
    draft.row(_group(draft, "same", key, screen.same), _group(draft, "like", key, screen.like))
    draft.row(
        draft.command("compare", events.Compare()) if screen.can_compare else None,
        draft.command("not-this-one", events.Reject(key)) if screen.can_reject else None,
    )
    following = draft.goto("next-product", places.Card(screen.next)) if screen.next else None
    draft.footer(draft.goto("to-results", places.Results()), following)


def _critique(draft: Draft, product: Product, critique: Critique) -> Button:
    voice = draft.voice
    gain, *loss = (
        voice.say("step-other", value=voice.cell(name, product.cells[name]))
        if direction == "other"
        else _step(voice, name, direction)
        for name, direction in critique.steps.items()
    )
    label = voice.say("trade-off", gain=gain, loss=loss[0]) if loss else gain
    event = events.Steer(critique.steps, product.key)
    return draft.button(voice.capitalized(label), event, count=critique.count)


def _step(voice: Voice, name: str, direction: Direction) -> str:
    attribute = voice.catalog.attributes[name]
    own = attribute.more if direction == "more" else attribute.less
    if wording := voice.translated(own):
        return wording
    topic = next((topic for topic in _WORDED_TOPICS if topic in voice.lexicon.topics(name)), None)
    if topic:
        return voice.say(f"step-{direction}-{topic}")
    return voice.say(f"step-{direction}", label=voice.term(name))


def _group(draft: Draft, kind: places.ListKind, key: str, count: int) -> Button | None:
    event = events.Go(places.ProductList(kind, key))
    return draft.button(draft.voice.say(kind), event, count=count) if count else None
