"""A comparison shows two or three products in blocks, since a phone is too narrow for a table."""

from dataclasses import replace

from engine.catalog.products import Product
from engine.dialogue import events
from engine.dialogue.comparing import MOST_COMPARED
from engine.dialogue.screens import CompareWhichScreen, ComparisonScreen
from engine.language.message import Span
from engine.language.render.draft import ROW_WIDTH, Draft
from engine.language.render.results import product_buttons
from engine.language.render.shortening import told_apart
from engine.language.typography import DOT
from engine.language.voice import UNCUT
from engine.retrieval.merits import Contrast

_MARKS = "①②③"


def write(draft: Draft, screen: ComparisonScreen) -> None:
    voice = draft.voice
    products = [entry.product for entry in screen.entries]
    prices_differ = any(contrast.attribute == voice.catalog.price for contrast in screen.contrasts)
    for mark, product in zip(_MARKS, products, strict=False):
        price = "" if prices_differ else voice.price(product)
        draft.line(f"{mark} ", Span(voice.name(product), bold=True), price and DOT + price)
    for contrast in screen.contrasts:
        draft.gap()
        draft.line(Span(voice.label(contrast.attribute), bold=True))
        cells = _cells(draft, products, contrast)
        for line in [DOT.join(cells)] if len(DOT.join(cells)) <= ROW_WIDTH else cells:
            draft.line(line)
    draft.gap()
    if not screen.contrasts:
        draft.line(voice.say("comparison-alike"))
    elif any(contrast.best for contrast in screen.contrasts):
        draft.line(Span(voice.say("comparison-key"), italic=True))
    product_buttons(draft, screen.entries)
    draft.footer(draft.to_results())


def write_which(draft: Draft, screen: CompareWhichScreen) -> None:
    voice, products = draft.voice, screen.products
    draft.line(Span(voice.say("compare-which"), bold=True))
    draft.line(voice.say("compare-how-many"))
    # An old price would take the name's room.
    prices = [voice.price(replace(product, old_price=None)) for product in products]
    box_and_number = voice.say("ticked-value", value="1. ")
    room = draft.room_beside(DOT + max(prices, key=len)) - len(box_and_number)
    names = told_apart([voice.name(product, UNCUT) for product in products], room)
    for number, (product, name, price) in enumerate(zip(products, names, prices, strict=True), 1):
        event = events.TickProduct(product.key, on=product.key not in screen.ticks)
        draft.row(draft.tick(f"{number}. {name}", event, price))
    if screen.ticks and not draft.venue.can_edit:  # Its ticks are out of sight, in a list.
        ticked = (voice.name(product) for product in products if product.key in screen.ticks)
        draft.line(voice.say("ticked", values=voice.listed(ticked)))
    if len(screen.ticks) > MOST_COMPARED:
        draft.line(voice.say("compare-fewer"))
    elif len(screen.ticks) > 1:
        draft.row(draft.button(voice.say("compare"), events.Compare()))
    draft.footer(draft.to_results())


def _cells(draft: Draft, products: list[Product], contrast: Contrast) -> list[str]:
    voice, name = draft.voice, contrast.attribute
    texts = (
        (name == voice.catalog.price and voice.price(p)) or voice.fact(p, name) for p in products
    )
    return [
        f"{_MARKS[place]} {text}{' ★' * (place in contrast.best)}"
        for place, text in enumerate(texts)
    ]
