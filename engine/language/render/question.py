"""This screen shows a question, its answers, and why it is asked."""

from engine.catalog.kinds import Flag, Number, Tags
from engine.catalog.products import Product
from engine.dialogue import events, places
from engine.dialogue.screens import QuestionScreen
from engine.language.message import Button, Span
from engine.language.render.draft import Draft
from engine.language.render.shortening import told_apart
from engine.language.typography import DOT, cut
from engine.language.voice import UNCUT, Voice
from engine.retrieval.choices import Choice, preference_for
from engine.retrieval.explanation import Confirms, Narrows
from engine.retrieval.query import Query

LONGEST_QUESTION = 300
# A list on any other topic, such as colour, is asked about as one value is.
_LISTED_TOPICS = ("", "tags", "features")


def write(draft: Draft, screen: QuestionScreen) -> None:
    voice, name = draft.voice, screen.attribute
    draft.so_far(screen.query)
    if screen.fits:
        draft.line(standing(voice, _standing_id(voice, screen.query), screen.fits, screen.leader))
    else:
        draft.line(voice.say("standing-none", leader=headline(voice, screen.leader)))
    draft.gap()
    draft.line(Span(question_about(voice, name, narrowing=screen.narrowing), bold=True))
    draft.line(_hint(voice, screen))
    if screen.why:
        draft.line(Span(_why(voice, screen, screen.why), italic=True))

    draft.grid(_choices(draft, screen))
    draft.pager(screen.paging)
    if screen.ticks:
        count = screen.ticked_count if screen.counted else ""
        draft.row(draft.button(voice.say("done"), events.Done(), count=count))
    elif screen.offers_several and screen.ticks is None:
        draft.row(draft.command("pick-several", events.Several()))
    can_explain = screen.choices and not screen.why
    draft.row(
        draft.command("does-not-matter", events.Skip(name)),
        draft.command("why-ask", events.Why()) if can_explain else None,
    )
    draft.footer(draft.goto("show-results", places.Results()))


def headline(voice: Voice, product: Product) -> str:
    return DOT.join(filter(None, (voice.name(product), voice.price(product))))


def standing(voice: Voice, message_id: str, count: int, leader: Product) -> str:
    """Says how many products fit, and which of them leads."""
    products = voice.products(count)
    return voice.say(message_id, count=count, products=products, leader=headline(voice, leader))


def _standing_id(voice: Voice, query: Query) -> str:
    if query.sought:
        return "standing"
    if not query.preferences:
        return "standing-at-start"
    # A department alone says nothing about which of its products is best.
    return "standing" if query.preferences.keys() - {voice.catalog.department} else "results-count"


def question_about(voice: Voice, name: str, *, narrowing: bool = False) -> str:
    catalog = voice.catalog
    attribute = catalog.attributes[name]
    words = {"label": voice.label(name), "term": voice.term(name), "topic": attribute.topic}
    if narrowing:
        return voice.say("ask-narrower", **words)
    if own := voice.translated(attribute.question):
        return cut(own, LONGEST_QUESTION)
    if name == catalog.price:
        return voice.say("ask-budget")
    if name == catalog.department:
        return voice.say("ask-department")
    if isinstance(attribute.kind, Tags) and attribute.topic in _LISTED_TOPICS:
        return voice.say("ask-tags", **words)
    by_kind = {Flag: "ask-flag", Number: "ask-number"}
    return voice.say(by_kind.get(type(attribute.kind), "ask-value"), **words)


def _hint(voice: Voice, screen: QuestionScreen) -> str:
    attribute = voice.catalog.attributes[screen.attribute]
    if screen.ticks:
        ticked = voice.wanted(attribute.name, preference_for(attribute, screen.ticks))
        return voice.say("ticked", values=ticked)
    if screen.ticks is not None:
        return voice.say("tick-all" if attribute.wants_all else "tick-any")
    if screen.paging.pages > 1:
        return voice.say("or-type-value")
    ranges = any(choice.preference.is_range for choice in screen.choices)
    return voice.say("or-type-number") if ranges and isinstance(attribute.kind, Number) else ""


def _choices(draft: Draft, screen: QuestionScreen) -> list[Button]:
    voice, name = draft.voice, screen.attribute
    labels = [_answer(voice, name, choice) for choice in screen.choices]
    # "5 · 24" would leave the shopper guessing which number is which.
    with_noun = any(character.isdigit() for label in labels for character in _edges(label))
    with_noun |= draft.venue.counts_apart
    counts = [
        (voice.products if with_noun else voice.count)(choice.count) if screen.counted else ""
        for choice in screen.choices
    ]
    box = "" if screen.ticks is None else voice.say("ticked-value", value="")
    room = draft.room_beside(DOT + max(counts, key=len, default="")) - len(box)
    labels = told_apart(labels, room)

    def button(label: str, count: str, choice: Choice) -> Button:
        if screen.ticks is None:
            return draft.button(label, events.Prefer({name: choice.preference}), count=count)
        [value] = choice.preference.values
        return draft.tick(label, events.Tick(name, value, on=value not in screen.ticks), count)

    return list(map(button, labels, counts, screen.choices))


def _answer(voice: Voice, name: str, choice: Choice) -> str:
    if choice.preference.is_range:
        return voice.wanted(name, choice.preference)
    [value] = choice.preference.values
    text = voice.value(name, value, UNCUT)
    return voice.capitalized(text) if voice.catalog.attributes[name].facet else text


def _why(voice: Voice, screen: QuestionScreen, why: Narrows | Confirms) -> str:
    name = screen.attribute
    answer = voice.wanted(name, why.answer)
    if isinstance(why, Narrows):
        return voice.say(
            "why-narrows" if why.ruled_out else "why-must",
            answer=answer,
            count=why.ruled_out,
            ruled_out=voice.products(why.ruled_out),
        )
    leader = voice.name(why.leader)
    if not why.beaten:
        return voice.say("why-differs", label=voice.term(name), answer=answer, leader=leader)
    return voice.say(
        "why-settles" if why.settles else "why-confirms",
        answer=answer,
        count=why.beaten,
        products=voice.products(why.beaten),
        near_misses="yes" if why.beaten >= screen.fits > 0 else "no",
        leader=leader,
    )


def _edges(label: str) -> str:
    seen = "".join(filter(str.isprintable, label))
    return seen[:2] + seen[-2:]
