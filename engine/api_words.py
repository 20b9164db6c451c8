"""A request's `search` and `text` are read into its query, and the reply says what they meant."""

from dataclasses import dataclass, field, replace

from pydantic import JsonValue

from engine.adviser import Adviser
from engine.api_request import RecommendRequest, query_of
from engine.catalog.catalog import Catalog
from engine.catalog.preference_json import preference_as_json
from engine.catalog.text.evidence import is_related
from engine.catalog.text.lookup import as_text
from engine.dialogue.answering import query_told, with_preferences
from engine.dialogue.places import Ambiguity
from engine.dialogue.session import Moment
from engine.language.understand.pointing import named_by
from engine.language.understand.reader import ParsedText
from engine.language.understand.typed import told_by
from engine.retrieval.query import Query

MOST_NAMED = 20


@dataclass(frozen=True)
class ReadRequest:
    """This holds a request's whole `query`, and the parts of the reply that its words decide."""

    query: Query
    preferences: dict[str, JsonValue]
    search: str
    unread: list[str] = field(default_factory=list)
    ambiguous: list[dict[str, object]] = field(default_factory=list)
    named: list[str] = field(default_factory=list)


def read_request(adviser: Adviser, request: RecommendRequest) -> ReadRequest:
    read = ReadRequest(query_of(adviser.catalog, request), request.query, request.search)
    if request.search:
        read = _with_search(adviser, read, request)
    return _with_text(adviser, read, request) if request.text else read


def _with_search(adviser: Adviser, read: ReadRequest, request: RecommendRequest) -> ReadRequest:
    words = adviser.reader.search_words(request.search, adviser.voice(request.lang).language.code)
    absent = [word.text for word in words if not is_related(adviser.catalog.text.index, word)]
    query = replace(read.query, search=tuple(words))
    return replace(read, query=query, unread=" ".join(absent).split())


def _with_text(adviser: Adviser, read: ReadRequest, request: RecommendRequest) -> ReadRequest:
    catalog, language = adviser.catalog, adviser.voice(request.lang).language
    parsed = adviser.reader.read(request.text, language.code)
    intent, query = parsed.intent, query_told(catalog, Moment(read.query), told_by(parsed))
    written = dict(read.preferences)
    for name in (*intent.preferences, *intent.qualities, *intent.skips):
        if name in query.preferences:
            written[name] = preference_as_json(catalog.attributes[name], query.preferences[name])
        else:
            written.pop(name, None)
    adds_words = any(word not in read.query.search for word in query.sought)
    return ReadRequest(
        query,
        written,
        search=as_text(query.sought, language.grammar.book.rules) if adds_words else read.search,
        unread=[*read.unread, *_unread(parsed)],
        ambiguous=[_ambiguity(catalog, ambiguity) for ambiguity in intent.ambiguities],
        named=list(dict.fromkeys(map(catalog.id_of, named_by(catalog, parsed))))[:MOST_NAMED],
    )


def _unread(parsed: ParsedText) -> list[str]:
    """Lists the words that were not used. A request has no product in view, nor next turn."""
    intent = parsed.intent
    spans = [phrase.span for phrase in (*intent.raised.values(), *intent.pointed)]
    return " ".join(parsed.unread(*spans, *intent.unsettled)).split()


def _ambiguity(catalog: Catalog, ambiguity: Ambiguity) -> dict[str, object]:
    meant = with_preferences(catalog, Moment(), ambiguity.readings).preferences
    readings = {name: preference_as_json(catalog.attributes[name], meant[name]) for name in meant}
    return {"text": ambiguity.text, "readings": readings}
