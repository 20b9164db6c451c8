"""The engine's interface for programs: one JSON request, one JSON reply."""

from dataclasses import replace

from pydantic import JsonValue

from engine.adviser import Adviser
from engine.api_request import BadRequest, parse_request, query_of
from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.catalog.preference_json import preference_as_json
from engine.catalog.text.evidence import is_related
from engine.catalog.text.lookup import as_text
from engine.dialogue.answering import query_told, with_preferences
from engine.dialogue.picking import in_listed_order
from engine.dialogue.places import Ambiguity
from engine.dialogue.session import Moment
from engine.language.understand.intent import Intent
from engine.language.understand.pointing import named_by
from engine.language.understand.reader import ParsedText
from engine.language.understand.typed import told_by
from engine.retrieval import inn, rnet
from engine.retrieval.query import SEARCH
from engine.retrieval.ranking import Ranking
from engine.retrieval.relaxation import clash, relaxations

__all__ = ["BadRequest", "recommend"]

MOST_LINKS = 20
MOST_BEST = 10


def recommend(adviser: Adviser, data: object) -> dict[str, object]:
    catalog, request = adviser.catalog, parse_request(data)
    reader, language = adviser.reader, adviser.voice(request.lang).language
    parsed = (
        reader.read(request.text, language.code) if request.text else ParsedText("", (), Intent())
    )
    given = reader.search_words(request.search, language.code) if request.search else []
    intent, told = parsed.intent, told_by(parsed)
    query = query_told(
        catalog, Moment(replace(query_of(catalog, request), search=tuple(given))), told
    )
    echoed = dict(request.query)
    for name in (*intent.preferences, *intent.qualities, *intent.skips):
        if name in query.preferences:
            echoed[name] = preference_as_json(catalog.attributes[name], query.preferences[name])
        else:
            echoed.pop(name, None)

    ranking = Ranking(catalog, query)
    shortlist = inn.shortlist(ranking, request.shortlist or catalog.shop.shortlist)
    absent = [word.text for word in given if not is_related(catalog.text.index, word)]
    unread = [*" ".join(absent).split(), *_unread(parsed)]
    is_understood = query.preferences or (ranking.found and ranking.found.weight) or not unread
    best = in_listed_order(ranking, MOST_BEST) if is_understood else []
    added = [word for word in query.sought if word not in given]
    reply: dict[str, object] = {
        "query": echoed,
        "search": as_text(query.sought, language.grammar.book.rules) if added else request.search,
        "unread": unread,
        "best": ranking.catalog.ids_of(best),
        "question": next(inn.questions(ranking)).name if shortlist is None else None,
        "shortlist": [ranking.catalog.id_of(row) for row in shortlist or ()],
        "network": [_representative(ranking, r) for r in rnet.retrieval_set(ranking, request.k)],
        "eligible": ranking.catalog.count(ranking.eligible),
        "fits": ranking.catalog.count(ranking.fits),
    }
    if intent.ambiguities:
        reply["ambiguous"] = [_ambiguity(catalog, ambiguity) for ambiguity in intent.ambiguities]
    if named := _named(catalog, parsed):
        reply["named"] = named
    if not len(ranking.eligible):
        reply |= _ways_out(ranking)
    return reply


def _unread(parsed: ParsedText) -> list[str]:
    """Lists the words that were not used. A request has no product in view, nor next turn."""
    intent = parsed.intent
    spans = [phrase.span for phrase in (*intent.raised.values(), *intent.pointed)]
    return " ".join(parsed.unread(*spans, *intent.unsettled)).split()


def _ambiguity(catalog: Catalog, ambiguity: Ambiguity) -> dict[str, object]:
    meant = with_preferences(catalog, Moment(), ambiguity.readings).preferences
    readings = {name: preference_as_json(catalog.attributes[name], meant[name]) for name in meant}
    return {"text": ambiguity.text, "readings": readings}


def _named(catalog: Catalog, parsed: ParsedText) -> list[str]:
    return list(dict.fromkeys(map(catalog.id_of, named_by(catalog, parsed))))[:MOST_LINKS]


def _name(must: str) -> str:
    return "search" if must == SEARCH else must


def _representative(ranking: Ranking, row: int) -> dict[str, object]:
    catalog, links = ranking.catalog, rnet.links(ranking, row)
    product = catalog.product(row)

    return {
        "id": product.id,
        "similarity": round(ranking.share(row), 6),
        "differs": [
            *ranking.differs(row),
            *["search"] * bool(ranking.misses[row] & ranking.search_bit),
        ],
        "same": catalog.ids_of(ranking.first(links.same, MOST_LINKS)),
        "like": catalog.ids_of(ranking.first(links.like, MOST_LINKS)),
        "title": product.title or None,
        "link": product.link or None,
        "picture": product.picture or None,
        "values": {
            name: list(c) if isinstance(c, tuple) else c for name, c in product.cells.items()
        },
    }


def _ways_out(ranking: Ranking) -> dict[str, object]:
    catalog, query = ranking.whole, ranking.query

    def as_json(name: str, change: Preference | None) -> JsonValue:
        return None if change is None else preference_as_json(catalog.attributes[name], change)

    return {
        "clash": list(map(_name, clash(catalog, query))),
        "relaxations": [
            {
                "changes": {_name(n): as_json(n, c) for n, c in way.changes.items()},
                "eligible": way.count,
            }
            for way in relaxations(catalog, query)
        ],
    }
