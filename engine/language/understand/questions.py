"""A message's questions, about the shop, a product or a person, as an event with the rest of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.dialogue import events, places
from engine.dialogue.events import Event
from engine.dialogue.session import Moment
from engine.language.understand.cued_text import CuedText
from engine.language.understand.cues import CueFinder
from engine.language.understand.product_questions import product_question
from engine.language.understand.reader import ParsedText, Reader
from engine.language.understand.shop_questions import ShopQuestion, ShopQuestionFinder

MOST_ANSWERED = 2


def question_in(
    reader: Reader, now: Moment, parsed: ParsedText, read: Callable[[str], Event]
) -> Event | None:
    """Returns the event for a message that asks something, or None. `read` reads the rest of it."""
    catalog, own = reader.lexicon.catalog, reader.grammars[parsed.language]
    others = (grammar for grammar in reader.grammars.values() if grammar is not own)
    finders = [CueFinder(parsed.text, own, mends_slips=True)]
    finders += (CueFinder(parsed.text, other) for other in others)
    searches = [ShopQuestionFinder(catalog, CuedText(parsed, each), own) for each in finders]
    for search in searches:
        if (note := search.request_for_a_person()) is not None:
            return events.Go(places.Requesting("", note))
    asked = next(filter(None, (list(each.questions()) for each in searches)), [])
    about = product_question(reader, now, parsed, finders[0])
    if not asked:
        return about
    if isinstance(about, events.AskAboutProduct) and _is_stated(reader, about, asked):
        return replace(about, matters=tuple(m for m in about.matters if m.attributes))
    rest = _without(parsed.text, asked)
    wants = any(term.has("want") for term in parsed.terms)
    event = _if_meant(read(rest), wants=wants) if any(map(str.isalnum, rest)) else None
    for name in reversed(list(dict.fromkeys(each.name for each in asked))[:MOST_ANSWERED]):
        event = events.AskAbout(name, parsed.text, event)
    return event


def _is_stated(
    reader: Reader, about: events.AskAboutProduct, asked: Sequence[ShopQuestion]
) -> bool:
    """Tells whether the product has its own answer, such as a cell in a Warranty column."""
    catalog = reader.lexicon.catalog
    columns = {name for matter in about.matters for name in matter.attributes}
    stated = columns & catalog.product(catalog.rows_of(about.product)[0]).cells.keys()
    names = {name for own in stated for name in (*reader.lexicon.topics(own), own.casefold())}
    return all(question.name in names for question in asked)


def _without(text: str, asked: Sequence[ShopQuestion]) -> str:
    for question in reversed(asked):
        text = text[: question.start] + "," + text[question.end :].lstrip("?؟")
    return text.strip(" ,.¿،")


def _if_meant(event: Event, *, wants: bool) -> Event | None:
    """Keeps a wish that came with a question, but not the story that led up to it."""
    match event:
        case events.Tell():
            named = any(not word.hint for word in event.search)
            is_clear = any(word.kind for word in event.search) or not event.unread
            is_clear = is_clear or (wants and bool(event.preferences or event.qualities))
            wishes = named or event.preferences or event.qualities or event.steps
            return event if wishes and is_clear else None
        case events.AskAboutProduct(matters=matters):
            return event if matters else None
        case events.Go(places.Card()):
            return event
    return None
