"""What a shopper types, as an event: a command, or preferences."""

from dataclasses import replace
from functools import partial

from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag
from engine.dialogue import events, places
from engine.dialogue.events import Event
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.session import Moment
from engine.language.links import may_be_a_code, opened_by
from engine.language.understand.commands import command_in
from engine.language.understand.pointing import product_named, product_sought
from engine.language.understand.questions import question_in
from engine.language.understand.reader import ParsedText, Reader
from engine.retrieval.choices import or_better

LONGEST_TEXT = 1000
COMMANDS: dict[str, Event] = {
    "start": events.Start(greeted=True),
    "saved": events.Go(places.ProductList("saved")),
    "human": events.Go(places.Requesting("")),
    "help": events.Stay(Remark(Topic.HELP)),
    "language": events.Go(places.Languages()),
}
# A first message that asks for nothing is an opening, whatever it says.
_OPENERS = (Topic.SMALL_TALK, Topic.NOT_UNDERSTOOD)


def understand(reader: Reader, language: str, now: Moment, text: str) -> Event:
    catalog, text = reader.lexicon.catalog, text.strip()
    if not text:
        return events.Stay(Remark(Topic.NOT_TEXT))
    if len(text) > LONGEST_TEXT:
        return events.Stay(Remark(Topic.TOO_LONG))
    if text.startswith("/"):
        command, *rest = text[1:].split() or [""]
        if command.lower() == "start" and rest:
            return events.Start(greeted=True, then=_linked(reader, language, " ".join(rest)))
        return COMMANDS.get(command.lower(), COMMANDS["help"])
    text = text.removeprefix("=")
    name = now.place.attribute if isinstance(now.place, places.Question) else None
    asked = catalog.attributes.get(name or "")
    if asked and not isinstance(asked.kind, Flag) and (value := asked.kind.value_named(text)):
        return events.Tell({asked.name: or_better(catalog, asked, value)})
    parsed = reader.read(text, language, asked.name if asked else None, now.network)
    event = question_in(reader, now, parsed, partial(understand, reader, language, now))
    event = event or command_in(catalog, now, parsed) or _by_name(catalog, now, parsed)
    event = event or _event_of(catalog, now, parsed)
    if now.place is None and isinstance(event, events.Stay) and event.remark:
        return events.Stay(Remark(Topic.GREETING)) if event.remark.topic in _OPENERS else event
    return event


def note_in(text: str) -> Event | None:
    """Reads words for a person at the shop. A command is still the adviser's."""
    text = text.strip()
    return events.Note(text) if 0 < len(text) <= LONGEST_TEXT and text[0] != "/" else None


def _by_name(catalog: Catalog, now: Moment, parsed: ParsedText) -> Event | None:
    """Opens the one product that a message is nothing but the name of."""
    key = product_named(catalog, now.network, parsed)
    return events.Go(places.Card(key)) if key else None


def _linked(reader: Reader, language: str, payload: str) -> Event | None:
    """Reads a start link. One that says nothing, such as an advert's own code, gives None."""
    key, text = opened_by(payload)
    if key:
        return events.Go(places.Card(key))
    catalog, parsed = reader.lexicon.catalog, reader.read(text, language)
    event = _by_name(catalog, Moment(), parsed) or _event_of(catalog, Moment(), parsed)
    if not isinstance(event, events.Stay):
        return event
    lacking = event.remark and event.remark.topic is Topic.LACKING
    is_a_code = may_be_a_code(payload, reader.grammars[language])
    return event if text and (lacking or not is_a_code) else None


def told_by(parsed: ParsedText) -> events.Tell:
    """Returns the part of a message that needs no conversation: no product in view, no question."""
    intent = parsed.intent
    withdrawn = {sought.term.key for sought in intent.sought if sought.withdrawn}
    return events.Tell(
        intent.preferences,
        tuple(intent.skips),
        qualities=intent.qualities,
        revisions=intent.revisions,
        search=tuple(word for word in parsed.search if withdrawn.isdisjoint(word.spellings)),
        withdrawn=tuple(word for word in parsed.search if not withdrawn.isdisjoint(word.spellings)),
        also=any(term.has("also") for term in parsed.terms),
    )


def _event_of(catalog: Catalog, now: Moment, parsed: ParsedText) -> Event:
    intent, told = parsed.intent, told_by(parsed)
    pointed, extra = next(iter(intent.pointed), None), intent.pointed[1:]
    key = pointed.head.product or "" if pointed else ""
    wishes = intent.preferences or intent.qualities or parsed.search
    asks = bool(wishes or intent.skips or intent.steps or intent.ambiguities)
    place: places.Place | None = None
    if pointed and pointed.negation and not (asks or extra or parsed.unread()):
        return events.Reject(key)
    if pointed and intent.steps and not pointed.negation:
        told = replace(told, anchor=key)
    elif pointed and not (asks or pointed.negation or pointed.stray):
        place = places.Card(key)
    elif pointed:
        extra.append(pointed)
    elif intent.steps and (anchor := product_sought(catalog, now.network, parsed)):
        # "Cheaper than the Camry" is no wish for a Camry.
        told = replace(told, anchor=anchor, search=())
    raised = dict(intent.raised)
    name = next((name for name, phrase in raised.items() if not phrase.stray), None)
    if name is not None and not (place or intent.steps or intent.ambiguities):
        place = places.Question(name, changing=name in now.query.preferences)
        del raised[name]
    lacking = {parsed.text[t.start : t.end]: t.concepts[0] for t in intent.lacking}
    names_the_goods = any(term.has("filler") and term.concepts for term in parsed.terms)
    if names_the_goods and not (asks or place or parsed.unread()):
        # "A dress" in a dress shop asks for nothing, and is understood all the same.
        return events.Stay(None if now.place else Remark(Topic.GREETING))
    if not (asks or place):
        remark = Remark(Topic.LACKING, lacking=lacking) if lacking else _why_unread(parsed)
        return events.Stay(remark)
    if intent.steps and isinstance(now.place, places.Card | places.Results | places.ProductList):
        place = places.Results()
    unread = parsed.unread(*(p.span for p in (*extra, *raised.values())), but=intent.lacking)
    ambiguities = tuple(intent.ambiguities)
    return replace(
        told,
        steps=intent.steps,
        ambiguities=ambiguities,
        place=place,
        unread=unread,
        lacking=lacking,
    )


def _why_unread(parsed: ParsedText) -> Remark:
    intent, text = parsed.intent, parsed.text
    if intent.other_currency:
        return Remark(Topic.OTHER_CURRENCY)
    label, equals, value = (part.strip() for part in text.partition("="))
    if equals and label and value:
        named = [term.labels for term in parsed.terms if term.labels and term.end <= len(label)]
        if named:
            return Remark(Topic.UNKNOWN_VALUE, value, named[0][0])
        return Remark(Topic.UNKNOWN_ATTRIBUTE, label)
    unknown = [term for term in parsed.terms if not term.sense.roles]
    is_a_search = unknown and all(term.is_unknown and term.key[0].isalpha() for term in unknown)
    greets = any(term.has("hello") for term in parsed.terms)
    if is_a_search and len(quoted := parsed.unread()) == 1 and not greets:
        return Remark(Topic.NOT_FOUND, quoted[0])
    return Remark(Topic.NOT_UNDERSTOOD, text)
