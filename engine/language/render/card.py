"""A card shows how one product fits, what speaks for and against it, and where to go from it."""

from collections.abc import Mapping, Sequence

from engine.catalog.preference import Cell, values_in
from engine.catalog.products import Product
from engine.dialogue import events, places
from engine.dialogue.screens import Beside, CardScreen, DescriptionScreen
from engine.ingest.cells.prose import MOST_HEADING_WORDS, opening
from engine.language.actions import encode
from engine.language.links import buy_link
from engine.language.message import Button, Span
from engine.language.render.critiques import critique_button
from engine.language.render.draft import Draft
from engine.language.render.fit import shortfall, verdict
from engine.language.typography import DOT
from engine.language.voice import Voice

LONGEST_OPENING = 300
MOST_OPENING_LINES = 5
# A longer line is a paragraph, and not a heading or an item of a list.
LONGEST_ITEM = 100
MOST_ALTERNATIVES = 24

Alternatives = Mapping[str, tuple[Cell, ...]]


def write(draft: Draft, screen: CardScreen) -> None:
    product = screen.entry.product
    _title(draft, product)
    # A changed label alone would look like the same message sent again.
    if screen.saved and not draft.venue.can_edit:
        draft.line(draft.voice.say("unsave"))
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
    draft.footer(draft.to_results())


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
        "/".join(voice.value(name, part) for part in values_in(cell))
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
    if not product.link:
        return None
    link = buy_link(draft.voice.catalog, product.link, draft.venue)
    tap = encode(events.Buy(product=product.key), 0) if draft.venue.sees_buy_taps else None
    return Button(draft.voice.say("buy"), url=link, on_open=tap)


def _fit(draft: Draft, screen: CardScreen) -> None:
    voice, product, fit = draft.voice, screen.entry.product, screen.entry.fit
    draft.line(verdict(voice, fit, with_amounts=False))
    draft.unread()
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
    draft.grid([critique_button(draft, product, c) for c in screen.critiques if len(c.steps) == 1])
    for critique in (c for c in screen.critiques if len(c.steps) > 1):
        draft.row(critique_button(draft, product, critique))
    draft.row(_group(draft, "same", key, screen.same), _group(draft, "like", key, screen.like))
    draft.row(
        draft.command("compare", events.Compare()) if screen.can_compare else None,
        draft.command("not-this-one", events.Reject(key)) if screen.can_reject else None,
    )
    following = draft.goto("next-product", places.Card(screen.next)) if screen.next else None
    draft.footer(draft.to_results(), following)


def _group(draft: Draft, kind: places.ListKind, key: str, count: int) -> Button | None:
    event = events.Go(places.ProductList(kind, key))
    return draft.button(draft.voice.say(kind), event, count=count) if count else None
