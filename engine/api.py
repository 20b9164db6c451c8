"""The engine's interface for programs: one JSON request, one JSON reply."""

from pydantic import JsonValue

from engine.adviser import Adviser
from engine.api_request import BadRequest, parse_request
from engine.api_words import read_request
from engine.catalog.preference import Preference
from engine.catalog.preference_json import preference_as_json
from engine.dialogue.picking import in_listed_order
from engine.retrieval import inn, rnet
from engine.retrieval.query import SEARCH
from engine.retrieval.ranking import Ranking
from engine.retrieval.relaxation import clash, relaxations

__all__ = ["BadRequest", "recommend"]

MOST_LINKS = 20
MOST_BEST = 10


def recommend(adviser: Adviser, data: object) -> dict[str, object]:
    """Answers one request, as docs/api.md describes, or raises `BadRequest`."""
    request = parse_request(data)
    read = read_request(adviser, request)
    ranking = Ranking(adviser.catalog, read.query)
    catalog, is_searching = ranking.catalog, ranking.found and ranking.found.weight
    shortlist = inn.shortlist(ranking, request.shortlist or catalog.shop.shortlist)
    is_understood = read.query.preferences or is_searching or not read.unread
    reply: dict[str, object] = {
        "query": read.preferences,
        "search": read.search,
        "unread": read.unread,
        "best": catalog.ids_of(in_listed_order(ranking, MOST_BEST) if is_understood else []),
        "question": next(inn.questions(ranking)).name if shortlist is None else None,
        "shortlist": catalog.ids_of(shortlist or []),
        "network": [_representative(ranking, r) for r in rnet.retrieval_set(ranking, request.k)],
        "eligible": catalog.count(ranking.eligible),
        "fits": catalog.count(ranking.fits),
    }
    if read.ambiguous:
        reply["ambiguous"] = read.ambiguous
    if read.named:
        reply["named"] = read.named
    if not len(ranking.eligible):
        reply |= _ways_out(ranking)
    return reply


def _must_name(must: str) -> str:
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
        "clash": list(map(_must_name, clash(catalog, query))),
        "relaxations": [
            {
                "changes": {_must_name(n): as_json(n, c) for n, c in way.changes.items()},
                "eligible": way.count,
            }
            for way in relaxations(catalog, query)
        ],
    }
