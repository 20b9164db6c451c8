"""A miss is something in a message that the shop could not help with.

It is goods that the shop lacks, words left unread, a question about the shop that has no answer,
or one about a product that its text does not answer. `phrase_privacy` says what may be kept.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.catalog.text.evidence import having
from engine.dialogue import events, places
from engine.dialogue.counting import once_a_shopper
from engine.dialogue.effects import Count, Effect, Measure, Unlisted, asked_of
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.replies import ProductReply, Reply
from engine.dialogue.replying import replied
from engine.dialogue.session import Moment, Session
from engine.language.locales import BASE_LANGUAGE
from engine.language.phrase_privacy import (
    dictionary_form,
    is_personal,
    says_something,
    short_phrases,
)
from engine.language.understand.cues import CueFinder
from engine.language.understand.matters import MatterReader
from engine.language.understand.reader import Reader
from engine.language.understand.typed import understand
from engine.retrieval.demand_json import goods_as_json


def missed(
    reader: Reader,
    language: str,
    session: Session,
    text: str,
    event: events.Event,
    replies: Sequence[Reply],
) -> tuple[Session, list[Effect]]:
    """Returns the effects of a message's misses, each of which counts once for a shopper."""
    effects: list[Effect] = []
    for miss in dict.fromkeys(_misses(reader, language, text, event, replies)):
        if isinstance(miss, Unlisted):
            effects.append(miss)
        else:
            session, counts = once_a_shopper(session, miss, miss.subject.splitlines()[:1])
            effects += counts
    return session, effects


def is_helped(reader: Reader, phrase: str, products: Sequence[str] | None = None) -> bool:
    """Tells whether a phrase now gets help: by itself, or if asked about each of these products."""
    catalog = reader.lexicon.catalog
    language = catalog.shop.language if catalog.shop.language in reader.grammars else BASE_LANGUAGE
    event = understand(reader, language, Moment(place=places.Results()), phrase)
    if isinstance(event, events.AskAbout):
        return event.name in catalog.answers
    if products is None:
        is_refused = isinstance(event, events.Stay) and event.remark is not None
        return not (is_refused or _lacking(event) or _unread(reader, language, event))
    parsed = reader.read(phrase, language)
    finder = CueFinder(phrase, reader.grammars[parsed.language])
    matters = MatterReader(reader.lexicon, finder, reader.shops_grammar).matters(parsed.terms)
    asked = [events.AskAboutProduct(key, matters) for key in products if len(catalog.rows_of(key))]
    return bool(asked) and all(replied(catalog, Session(), each)[1][0].is_whole for each in asked)


def _misses(
    reader: Reader, language: str, text: str, event: events.Event, replies: Sequence[Reply]
) -> Iterator[Count | Unlisted]:
    def worded(measure: Measure, phrases: list[str], key: str = "") -> Iterator[Count | Unlisted]:
        for phrase in filter(partial(says_something, reader.grammars[language]), phrases):
            form = dictionary_form(reader, language, phrase)
            yield Count(measure, asked_of(form, key)) if form else Unlisted(measure, phrase, key)

    # The words of a link are the advertiser's.
    has_words = not (text.lstrip().startswith("/") or is_personal(text))
    for reply in replies:
        if isinstance(event, events.AskAbout) and not reply.is_whole:
            yield Count(Measure.UNANSWERED, event.name)
        if isinstance(event, events.AskAboutProduct) and isinstance(reply, ProductReply):
            quoted = " ".join(reply.unsaid) if has_words else ""
            unsaid = [matter for matter in event.matters if matter.text in quoted]
            topics = [m.names[0] for m in unsaid if m.names and not m.words]
            others = [m.text for m in unsaid if m.words or not m.names]
            phrases = short_phrases(text, others) + short_phrases("", topics)
            yield from worded(Measure.UNSAID, phrases, reply.product.key)
        event = _after(event)
    if has_words:
        yield from worded(Measure.UNREAD, short_phrases(text, _unread(reader, language, event)))
    if not is_personal(text):
        yield from (Count(Measure.UNMET, goods_as_json(c)) for c in _lacking(_after(event)))


def _after(event: events.Event) -> events.Event:
    """Returns what else an event does, once its question is asked or its link is followed."""
    if isinstance(event, events.AskAbout | events.AskAboutProduct | events.Start):
        return event.then or events.Stay()
    return event


def _lacking(event: events.Event) -> list[str]:
    match event:
        case events.Tell(lacking=lacking) | events.Stay(Remark(lacking=lacking)):
            return list(lacking.values())
    return []


def _unread(reader: Reader, language: str, event: events.Event) -> Sequence[str]:
    """Lists the words that nothing took, and those that were searched for and nothing has."""
    match event:
        case events.Tell(unread=unread, search=search):
            index = reader.lexicon.catalog.text.index
            asked = (word for word in search if not (word.hint or word.refused))
            return [*unread, *(word.text for word in asked if not having(index, word).any())]
        case events.Stay(Remark(Topic.NOT_FOUND, words)):
            return [words]
        case events.Stay(Remark(Topic.NOT_UNDERSTOOD, message)):
            return reader.read(message, language).unread()
    return []
