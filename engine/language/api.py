"""The engine's face to programs: one JSON request, one JSON reply."""

from pydantic import JsonValue

from engine.catalog.arrays import Indices
from engine.catalog.preference import Preference
from engine.catalog.wishes import wish_as_json
from engine.dialogue import events
from engine.dialogue.session import Session
from engine.language.adviser import Adviser
from engine.language.request import BadRequest, parse_request, query_of
from engine.language.typed import understand
from engine.retrieval import inn, rnet
from engine.retrieval.query import merged
from engine.retrieval.ranking import Ranking
from engine.retrieval.relaxation import clash, relaxations

__all__ = ["BadRequest", "recommend"]

MOST_LINKS = 20


def recommend(adviser: Adviser, data: object) -> dict[str, object]:
    catalog, request = adviser.catalog, parse_request(data)
    query, echoed, unread = query_of(catalog, request), dict(request.query), request.text.split()
    event = understand(adviser.voice(request.lang), Session(), request.text)
    if isinstance(event, events.Answer):
        unread = []
        for name, wish in event.preferences.items():
            attribute = catalog.attributes[name]
            earlier = query.preferences.get(name, Preference(must=attribute.must))
            query = query.wanting(name, merged(earlier, wish))
            echoed[name] = wish_as_json(attribute, query.preferences[name])

    ranking = Ranking(catalog, query)
    shortlist = inn.shortlist(ranking, request.shortlist or catalog.shop.shortlist)
    reply: dict[str, object] = {
        "query": echoed,
        "unread": unread,
        "question": next(inn.questions(ranking)).name if shortlist is None else None,
        "shortlist": [ranking.catalog.id_of(row) for row in shortlist or ()],
        "network": [_representative(ranking, r) for r in rnet.retrieval_set(ranking, request.k)],
        "eligible": ranking.catalog.count(ranking.eligible),
        "fits": ranking.catalog.count(ranking.fits),
    }
    if not len(ranking.eligible):
        reply |= _ways_out(ranking)
    return reply


def _representative(ranking: Ranking, row: int) -> dict[str, object]:
    catalog, links = ranking.catalog, rnet.links(ranking, row)
    product = catalog.product(row)

    def ids(rows: Indices) -> list[str]:
        return [catalog.id_of(other) for other in rows[:MOST_LINKS]]

    return {
        "id": product.id,
        "similarity": round(ranking.share(row), 6),
        "differs": list(ranking.differs(row)),
        "same": ids(links.same),
        "like": ids(links.like),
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
        return None if change is None else wish_as_json(catalog.attributes[name], change)

    return {
        "clash": list(clash(catalog, query)),
        "relaxations": [
            {"changes": {n: as_json(n, c) for n, c in way.changes.items()}, "eligible": way.count}
            for way in relaxations(catalog, query)
        ],
    }
