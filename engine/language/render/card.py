"""A card shows how one product fits, what speaks for and against it, and where to go from it."""

from collections.abc import Mapping, Sequence

from engine.catalog.preference import Cell
from engine.catalog.products import Product
from engine.dialogue import events, places
from engine.dialogue.screens import Beside, CardScreen, DescriptionScreen
from engine.ingest.cells.prose import MOST_HEADING_WORDS, opening
from engine.language.actions import encode
from engine.language.links import buy_link
from engine.language.message import Button, Span
from engine.language.render.draft import Draft
from engine.language.render.fit import shortfall, verdict
from engine.language.voice import DOT, Voice
from engine.retrieval.critiques import Critique, Direction

LONGEST_OPENING = 300
MOST_OPENING_LINES = 5
# A longer line is a paragraph, and not a heading or an item of a list.
LONGEST_ITEM = 100
MOST_ALTERNATIVES = 24
LONGEST_REFUSED = 24
# Topics that have a word of their own for a step, such as "lighter".
_WORDED_TOPICS = ("price", "weight", "year")

Alternatives = Mapping[str, tuple[Cell, ...]]


def write(draft: Draft, screen: CardScreen) -> None:
    product = screen.entry.product
    _title(draft, product)
    # A changed label alone would look like the same message sent again.
    draft.line(draft.voice.say("unsave") if screen.saved and not draft.venue.can_edit else "")
    _fit(draft, screen)
    for bonus in screen.bonuses:
        message_id = "bonus-over-all" if bonus.beaten == bonus.rivals else "bonus"
        counts = {"beaten": bonus.beaten, "rivals": bonus.rivals}
        write_fact(draft, message_id, product, bonus.attribute, screen.alternatives, **counts)
    draft.gap()
    if screen.beside:
        _beside(draft, screen, screen.beside)
    _details(draft, product, screen.details, screen.alternatives)
    if _opening(product) != product.description:
        draft.row(draft.goto("read-more", places.Card(product.key, reading=True)))
    _buttons(draft, screen)


def write_description(draft: Draft, screen: DescriptionScreen) -> None:
    product = screen.product
    _title(draft, product)
    draft.gap()
    for line in product.description.splitlines():
        if line.endswith(":") and len(line.split()) <= MOST_HEADING_WORDS:
            draft.gap()
            draft.line(Span(draft.voice.isolated(line[:-1]), bold=True))
        else:
            draft.line(draft.voice.isolated(line))
        if len(line) > LONGEST_ITEM:
            draft.gap()
    draft.row(_buy(draft, product))
    draft.footer(draft.goto("to-results", places.Results()))


def shared_card(
    draft: Draft, product: Product, details: Sequence[str], alternatives: Alternatives
) -> None:
    _title(draft, product)
    draft.gap()
    _details(draft, product, details, alternatives)
    draft.row(_buy(draft, product))


def _title(draft: Draft, product: Product) -> None:
    price = draft.voice.price(product)
    draft.picture = product.picture or None
    draft.line(Span(draft.voice.name(product), bold=True), price and DOT + price)


def write_fact(
    draft: Draft,
    message_id: str,
    product: Product,
    name: str,
    alternatives: Alternatives,
    **more: str | int,
) -> None:
    voice = draft.voice
    value = _with_others(voice, name, voice.fact(product, name), alternatives)
    draft.line(voice.say(message_id, label=voice.label(name), value=value, **more))


def _with_others(voice: Voice, name: str, value: str, alternatives: Alternatives) -> str:
    """Follows a value with those of the other variants: "Large (also Small, Medium)"."""
    if not (cells := alternatives.get(name)):
        return value
    others = [
        "/".join(voice.value(name, part) for part in (cell if isinstance(cell, tuple) else (cell,)))
        for cell in cells[:MOST_ALTERNATIVES]
    ]
    if len(cells) > len(others):
        others.append(voice.say("more-values", count=len(cells) - len(others)))
    return voice.say("also-in", value=value, others=voice.say("comma").join(others))


def _details(
    draft: Draft, product: Product, names: Sequence[str], alternatives: Alternatives
) -> None:
    for name in names:
        write_fact(draft, "labelled", product, name, alternatives)
    draft.gap()
    for line in _opening(product).splitlines():
        draft.line(Span(draft.voice.isolated(line), italic=True))


def _opening(product: Product) -> str:
    lines = opening(product.description, LONGEST_OPENING).split("\n")
    return "\n".join(lines[:MOST_OPENING_LINES])


def _buy(draft: Draft, product: Product) -> Button | None:
    link = buy_link(draft.voice.catalog, product.link, draft.venue)
    tap = encode(events.Buy(product=product.key), 0) if draft.venue.sees_buy_taps else None
    return Button(draft.voice.say("buy"), url=link, on_open=tap) if product.link else None


def _fit(draft: Draft, screen: CardScreen) -> None:
    voice, product, fit = draft.voice, screen.entry.product, screen.entry.fit
    draft.line(verdict(voice, fit, with_amounts=False))
    draft.line(
        voice.say("unread", words=voice.quoted(draft.query.unread)) if draft.query.unread else ""
    )
    draft.gap()
    if fit.has:
        draft.line(voice.say("card-word", words=voice.quoted(word.text for word in fit.has)))
    for name in fit.matches:
        write_fact(draft, "card-match", product, name, screen.alternatives)
    for difference in fit.differences:
        name = difference.attribute
        mark = "card-unknown" if difference.cell is None else "card-difference"
        value = _with_others(voice, name, shortfall(voice, difference), screen.alternatives)
        draft.line(voice.say(mark, label=voice.label(name), value=value))


def _beside(draft: Draft, screen: CardScreen, beside: Beside) -> None:
    voice, product = draft.voice, screen.entry.product
    if beside.pros or beside.cons:
        draft.line(Span(voice.say("beside-leader", leader=voice.name(beside.leader)), italic=True))
    for message_id, names in (("pro", beside.pros), ("con", beside.cons)):
        for name in names:
            # An answer's own line has listed its alternatives already.
            alternatives = {} if name in draft.query.preferences else screen.alternatives
            other = voice.fact(beside.leader, name)
            write_fact(draft, message_id, product, name, alternatives, other=other)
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
        _other(voice, product, name) if direction == "other" else _step(voice, name, direction)
        for name, direction in critique.steps.items()
    )
    label = voice.say("trade-off", gain=gain, loss=loss[0]) if loss else gain
    event = events.Steer(critique.steps, product.key)
    # A trade-off cut short would hide its loss, which matters more than the count.
    has_room = not loss or len(label) <= draft.room_beside(DOT + voice.count(critique.count))
    return draft.button(voice.capitalized(label), event, count=critique.count if has_room else "")


def _other(voice: Voice, product: Product, name: str) -> str:
    """Words a step away from a value by that value, if it is short and clear without its label."""
    value = voice.cell(name, product.cells[name])
    if len(value) <= LONGEST_REFUSED and value == voice.brief_cell(name, product.cells[name]):
        return voice.say("step-other", value=value)
    return voice.say("step-different", label=voice.term(name))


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
