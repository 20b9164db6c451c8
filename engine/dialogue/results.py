"""These screens list products: the results, and the longer lists behind them."""

from dataclasses import replace

import numpy as np

from engine.catalog.attribute import ON_SALE
from engine.dialogue.asking import list_size, next_question
from engine.dialogue.locating import located
from engine.dialogue.paging import page_of
from engine.dialogue.picking import picks, unlisted
from engine.dialogue.places import ProductList
from engine.dialogue.screens import Ending, ListedProduct, ListScreen, ResultsScreen
from engine.dialogue.variants import SavedVariants
from engine.retrieval import rnet
from engine.retrieval.explanation import best_if, fit
from engine.retrieval.merits import by_importance
from engine.retrieval.options import options
from engine.retrieval.ranking import Ranking

PRODUCTS_ON_A_PAGE = 5
MOST_CONTRASTS = 3


def results_screen(ranking: Ranking, saved: SavedVariants, *, choosing: bool) -> ResultsScreen:
    picked, fits = picks(ranking, choosing=choosing), ranking.matches
    matches, listed = picked.matches, [*picked.matches, *picked.compromises]
    rivals = picked.rivals if len(picked.rivals) > 1 else []
    entries: list[ListedProduct] = []
    for row in listed:
        peers = matches if row in matches and len(matches) > 1 else listed
        beside = [peer for peer in peers if peer != row]
        condition = best_if(ranking, row, beside) if row in rivals else None
        entries.append(replace(entry(ranking, row), best_if=condition))
    # A product that is listed alone has nothing to be the best of.
    proven = picked.proven and not len(fits) == len(listed) == 1
    others = options(ranking, picked.groups)
    having = ranking.found.having if ranking.found else {}
    return ResultsScreen(
        fits=len(fits),
        ending=Ending.SETTLED if proven else _unproven_ending(ranking, len(fits), choosing),
        open=tuple(attribute.name for attribute in ranking.open if not attribute.must),
        matches=tuple(entries[: len(matches)]),
        compromises=tuple(entries[len(matches) :]),
        contrast=_contrast(ranking, matches if len(matches) > 1 else listed),
        can_choose=next_question(ranking, choosing=True) is not None,
        has_options=any(unlisted(ranking, listed, [row]) for row in others),
        saved=len(saved),
        absent=tuple(word.text for word, has in having.items() if not has.any()),
    )


def list_screen(ranking: Ranking, place: ProductList, saved: SavedVariants) -> ListScreen:
    anchor = None
    stocked = [key for key in saved if key in ranking.whole.products]
    in_own_order = place.kind in ("saved", "options")
    if place.kind == "matches":
        rows = ranking.matches
    elif place.kind == "saved":
        ranking = ranking.across_departments()
        rows = np.array([located(ranking, key, saved[key])[1] for key in stocked], int)
    elif place.kind == "options":
        others = options(ranking, rnet.retrieval_set(ranking))
        rows = np.array([row for row in others if ranking.is_related(row)], int)
    else:
        ranking, anchor = located(ranking, place.product)
        links = rnet.links(ranking, anchor)
        rows = np.flatnonzero(links.same if place.kind == "same" else links.like)
    shown, paging = page_of(len(rows), PRODUCTS_ON_A_PAGE, place.page)
    listed = (rows if in_own_order else ranking.in_order(rows, shown.stop))[shown].tolist()
    return ListScreen(
        kind=place.kind,
        anchor=None if anchor is None else entry(ranking, anchor),
        entries=tuple(entry(ranking, row) for row in listed),
        total=len(rows),
        contrast=_contrast(ranking, listed if anchor is None else [anchor, *listed]),
        paging=paging,
        gone=len(saved) - len(stocked) if place.kind == "saved" else 0,
        variants=saved if place.kind == "saved" else {},
    )


def _unproven_ending(ranking: Ranking, fits: int, choosing: bool) -> Ending:
    if 1 <= fits <= list_size(ranking):
        return Ending.FEW_FIT
    return Ending.EARLY if next_question(ranking, choosing=choosing) else Ending.ALIKE


def entry(ranking: Ranking, row: int) -> ListedProduct:
    return ListedProduct(ranking.catalog.product(row), fit(ranking, row))


def _contrast(ranking: Ranking, rows: list[int]) -> tuple[str, ...]:
    """Names the attributes that best tell these products apart. The prices are shown anyway."""
    catalog, preferences = ranking.catalog, ranking.query.preferences
    # Where one value was asked for, the product has it or its verdict says what it has instead.
    told = {catalog.price, *(name for name, p in preferences.items() if len(p.any_of) == 1)}
    told.update(a.name for a in catalog.attributes.values() if a.topic == ON_SALE)
    listed = np.array(rows, int)
    varying = [a.name for a in by_importance(catalog) if a.name not in told and a.varies(listed)]
    return tuple(varying[:MOST_CONTRASTS])
