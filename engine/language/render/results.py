"""These screens show the results, and the longer lists behind them."""

from collections.abc import Sequence
from dataclasses import replace

from engine.dialogue import events, places
from engine.dialogue.screens import Ending, ListedProduct, ListScreen, ResultsScreen
from engine.dialogue.variants import Variant
from engine.language.message import Span
from engine.language.render.details import details
from engine.language.render.draft import Draft
from engine.language.render.fit import best_if, verdict
from engine.language.render.shortening import told_apart
from engine.language.typography import DOT
from engine.language.voice import UNCUT, Voice
from engine.retrieval.query import Query

# In these lists, some products may fit and others not.
_MIXED = ("options", "saved")


def write_results(draft: Draft, screen: ResultsScreen) -> None:
    voice, query = draft.voice, draft.query
    entries = (*screen.matches, *screen.compromises)
    draft.so_far()
    draft.line(_ending(voice, query, screen))
    for number, entry in enumerate(entries, 1):
        draft.gap()
        if screen.matches and number == len(screen.matches) + 1:
            draft.line(Span(voice.say("if-you-bend"), italic=True))
        _entry(draft, number, entry, details(draft, entry, entries, screen.contrast), {})

    product_buttons(draft, entries)
    draft.row(
        draft.command("help-me-choose", events.Choose()) if screen.can_choose else None,
        draft.command("compare", events.Compare()) if len(entries) > 1 else None,
    )
    every_match = draft.goto("all-matches", places.ProductList("matches"), count=screen.fits)
    draft.row(
        every_match if screen.fits > len(screen.matches) else None,
        draft.goto("other-options", places.ProductList("options")) if screen.has_options else None,
    )
    saved = events.Go(places.ProductList("saved"))
    draft.row(
        draft.goto("change-answers", places.AnswerList()) if query != Query() else None,
        draft.button(voice.say("saved"), saved, count=screen.saved) if screen.saved else None,
    )
    draft.footer(draft.command("start-over", events.Start()))


def write_list(draft: Draft, screen: ListScreen) -> None:
    draft.so_far()
    draft.line(_heading(draft.voice, draft.query, screen))
    draft.line(draft.voice.say("saved-gone", count=screen.gone) if screen.gone else "")
    for number, entry in enumerate(screen.entries, 1):
        draft.gap()
        variant = screen.variants.get(entry.product.key, {})
        mixed = screen.kind in _MIXED
        line = details(draft, entry, screen.entries, [*variant, *screen.contrast])
        _entry(draft, number, entry, line, variant, say_it_matches=mixed)
    product_buttons(draft, screen.entries)
    draft.pager(screen.paging)
    if screen.kind in _MIXED and len(screen.entries) > 1:
        draft.row(draft.command("compare", events.Compare()))
    draft.footer(draft.to_results())


def _ending(voice: Voice, query: Query, screen: ResultsScreen) -> str:
    if not screen.fits and query.sought and screen.compromises:
        nearest = screen.compromises[0].fit
        telling = (w.text for w in nearest.lacks if w.kind or not (nearest.has or nearest.matches))
        if absent := [text for text in telling if text in screen.absent]:
            return voice.say("results-nearest", words=voice.quoted(absent))
        return voice.say("results-closest")
    if screen.fits:
        count_id = (
            "results-count" if query.preferences or query.sought else "results-count-at-start"
        )
        count = voice.say(count_id, count=screen.fits, products=voice.products(screen.fits))
    else:
        count = voice.say("results-none")
    reason = f"ending-{screen.ending}"
    if screen.ending is Ending.SETTLED and not screen.open:
        reason = "ending-nothing-left"
    remaining = voice.listed(map(voice.term, screen.open), "or")
    return f"{count} {voice.say(reason, attributes=remaining, count=screen.fits)}"


def _heading(voice: Voice, query: Query, screen: ListScreen) -> str:
    count, products = screen.total, voice.products(screen.total)
    if screen.kind == "matches" and query.unread and count:
        return voice.say("results-count", count=count, products=products)
    if screen.anchor is None:
        return voice.say(f"list-{screen.kind}", count=count, products=products)
    fit = screen.anchor.fit
    if screen.kind == "same":
        message_id, names = "list-same", list(query.preferences)
    else:
        message_id, names = "list-like", [difference.attribute for difference in fit.differences]
    if not names:
        message_id = "list-like-as-near" if fit.lacks or fit.unread else "list-like-matching"
    return voice.say(
        message_id if count else f"list-{screen.kind}-empty",
        count=count,
        products=products,
        product=voice.name(screen.anchor.product),
        attributes=voice.listed(map(voice.term, names)),
    )


def _entry(
    draft: Draft,
    number: int,
    entry: ListedProduct,
    line: str,
    saved: Variant,
    *,
    say_it_matches: bool = True,
) -> None:
    voice, product = draft.voice, entry.product
    price, first = voice.price(product), len(draft.lines)
    draft.line(Span(f"{number}. {voice.name(product)}", bold=True), price and DOT + price)
    draft.line(line)
    sentences = []
    if any(product.cells.get(name, cell) != cell for name, cell in saved.items()):
        sentences.append(voice.say("saved-variant-gone"))
    if say_it_matches or entry.fit.differences or entry.fit.lacks:
        sentences.append(verdict(voice, entry.fit, with_amounts=True))
    if entry.best_if:
        sentences.append(best_if(voice, *entry.best_if))
    draft.line(" ".join(filter(None, sentences)))
    draft.product_lines[product.key] = range(first, len(draft.lines))


def product_buttons(draft: Draft, entries: Sequence[ListedProduct]) -> None:
    products, buttons = [entry.product for entry in entries], []
    names = told_apart([draft.voice.name(p, UNCUT) for p in products], draft.room_beside("1. "))
    for number, (name, product) in enumerate(zip(names, products, strict=True), 1):
        button = draft.button(f"{number}. {name}", events.Go(places.Card(product.key)))
        lines = draft.product_lines.get(product.key, range(0))
        under_name = draft.lines[lines[1]] if len(lines) > 1 else ()
        facts = (span.text for span in under_name)
        detail = DOT.join(filter(None, (draft.voice.price(product), *facts)))
        buttons.append(replace(button, lines=lines, picture=product.picture or None, detail=detail))
    draft.grid(buttons)
