"""These cards can be shared into any chat. They have no session, and so no buttons but Buy."""

from dataclasses import dataclass

import numpy as np

from engine.adviser import Adviser
from engine.catalog.arrays import Indices
from engine.dialogue.answering import query_told
from engine.dialogue.cards import details
from engine.dialogue.session import Moment
from engine.dialogue.variants import alternatives
from engine.dialogue.venue import Venue
from engine.language.links import product_payload
from engine.language.message import Message
from engine.language.render.card import shared_card
from engine.language.render.draft import Draft
from engine.language.typography import DOT
from engine.language.understand.typed import LONGEST_TEXT, told_by
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking

MOST_SHARED = 20
MOST_IN_A_SUMMARY = 3


@dataclass(frozen=True)
class Share:
    key: str
    title: str
    summary: str  # One line under the title.
    message: Message
    payload: str  # Opens the conversation on this product.


def shares(adviser: Adviser, text: str, language: str | None, venue: Venue) -> list[Share]:
    voice = adviser.voice(language)
    ranking, rows = _found(adviser, text[:LONGEST_TEXT], voice.language.code)
    found = []
    for row in rows.tolist():
        product = ranking.catalog.product(row)
        names = details(ranking.catalog, product)
        cells = [voice.brief_cell(name, product.cells[name]) for name in names[:MOST_IN_A_SUMMARY]]
        draft = Draft(voice, 0, Query(), venue, can_go_back=False)
        shared_card(draft, product, names, alternatives(ranking.catalog, row, ranking.query))
        summary = DOT.join(filter(None, (voice.price(product), *cells)))
        payload = product_payload(product.id)
        found.append(Share(product.key, voice.name(product), summary, draft.message(), payload))
    return found


def _found(adviser: Adviser, text: str, language: str) -> tuple[Ranking, Indices]:
    """Finds only products that meet every preference, since a shared card cannot show a miss."""
    parsed = adviser.reader.read(text, language)
    query = query_told(adviser.catalog, Moment(), told_by(parsed))
    ranking = Ranking(adviser.catalog, query, in_department=False)
    if parsed.intent.lacking or (parsed.unread() and not (query.search or query.preferences)):
        return ranking, np.zeros(0, np.intp)
    return ranking, ranking.in_order(ranking.matches, MOST_SHARED)
