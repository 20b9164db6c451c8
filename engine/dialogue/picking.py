"""This module picks the products that the results list, and puts them in order."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from engine.catalog.arrays import Indices
from engine.dialogue.asking import MOST_RESULTS, list_size
from engine.retrieval import inn, rnet
from engine.retrieval.ranking import Ranking

MATCHES_SHOWN = 3
COMPROMISES_BESIDE_HIDDEN_MATCHES = 2
FITS_LOOKED_AT = 30


class Picks(NamedTuple):
    matches: list[int]
    compromises: list[int]
    rivals: list[int]  # Those of them that could be the best.
    groups: list[int]  # The retrieval set.
    proven: bool
    fits: list[int]  # The best few of all that fit.


def picks(ranking: Ranking, *, choosing: bool) -> Picks:
    """Lists the contenders, then other fits, then the best of the other difference groups."""
    shortlist, size = ranking.catalog.shop.shortlist, list_size(ranking)
    fits = ranking.matches
    proven = (choosing and inn.shortlist(ranking, 1)) or inn.shortlist(ranking, size)
    # With no proof, the best contenders are shown too, as long as they hide no fit.
    rows = proven or (_contenders_beside(ranking, fits) if len(fits) <= size else [])

    room = len(fits) if len(fits) <= size else max(MATCHES_SHOWN, shortlist)
    room = max(room - sum(not ranking.misses[row] for row in rows), 0)
    best_fits = ranking.in_order(fits, FITS_LOOKED_AT).tolist()
    others = unlisted(ranking, rows, best_fits)
    rows += islice(_new_titles_first(ranking, list(rows), others), room)
    matches = ranking.in_order(np.array([row for row in rows if not ranking.misses[row]], int))
    compromises = [row for row in rows if ranking.misses[row]]

    groups = list(filter(ranking.is_related, rnet.retrieval_set(ranking)))
    if ranking.search_bit and not len(fits):
        # Near misses of a search differ by degree, and not in ways that groups would tell apart.
        nearest = _nearest(ranking, MOST_RESULTS - 1)
        related = filter(ranking.is_related, (*nearest, *compromises))
        compromises = list(dict.fromkeys(related)) or nearest
        rows, proven = list(compromises), None
    elif ranking.search_bit and len(rows) < MATCHES_SHOWN:
        groups += filter(ranking.is_related, _nearest(ranking, MATCHES_SHOWN))
    room = MOST_RESULTS - len(rows)
    if len(matches) < len(fits):
        room = min(room, COMPROMISES_BESIDE_HIDDEN_MATCHES - len(compromises))
    others = [
        row for row in unlisted(ranking, rows, list(dict.fromkeys(groups))) if ranking.misses[row]
    ]
    compromises += others[: max(room, 0)]
    return Picks(matches.tolist(), compromises, rows, groups, bool(proven), best_fits)


def in_listed_order(ranking: Ranking, most: int) -> list[int]:
    """Lists products as a shopper would come upon them: every fit first, and then the nearest."""
    if not len(ranking.eligible):
        return []
    listed = picks(ranking, choosing=False)
    rows = [*listed.matches, *listed.fits[:most], *listed.compromises]
    if len(ranking.matches) < most:
        rows += filter(ranking.is_related, _nearest(ranking, most))
    return list(dict(zip(ranking.catalog.ids_of(rows), rows, strict=True)).values())[:most]


def _nearest(ranking: Ranking, most: int) -> list[int]:
    if ranking.catalog.has_variants:
        return list(ranking.in_order(ranking.best_variants, most).tolist())
    return list(ranking.front[:most].tolist())


def _contenders_beside(ranking: Ranking, fits: Indices) -> list[int]:
    """Lists the best few contenders, leaving room on the screen for every fit."""
    shortlist = ranking.catalog.shop.shortlist
    rows = list(islice(inn.contenders(ranking), shortlist + 1))
    room = max(MOST_RESULTS, shortlist + 1) - len(fits)
    crowded_out = [row for row in rows if ranking.misses[row]][room:]
    return [row for row in rows if row not in crowded_out]


def unlisted(ranking: Ranking, listed: list[int], rows: list[int]) -> list[int]:
    """Keeps the rows whose product is not listed yet, in any variant."""
    ids = set(ranking.catalog.ids_of(listed))
    return [
        row for row, own in zip(rows, ranking.catalog.ids_of(rows), strict=True) if own not in ids
    ]


def _new_titles_first(ranking: Ranking, listed: list[int], rows: list[int]) -> Iterator[int]:
    """Puts repeated titles last, so that one dress in three colours does not fill the results."""
    seen, repeats = {ranking.catalog.title_of(row) for row in listed}, []
    for row in rows:
        title = ranking.catalog.title_of(row)
        if title and title in seen:
            repeats.append(row)
        else:
            yield row
        seen.add(title)
    yield from repeats
