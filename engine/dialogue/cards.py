"""These screens look closely at products: one on its card, or a few side by side."""

from collections.abc import Collection, Sequence

from engine.catalog.catalog import Catalog
from engine.catalog.products import Product
from engine.dialogue.results import entry, located
from engine.dialogue.screens import Beside, CardScreen, ComparisonScreen
from engine.retrieval import rnet
from engine.retrieval.critiques import critiques
from engine.retrieval.merits import bonuses, contrasts, pros_and_cons
from engine.retrieval.ranking import Ranking

MOST_DETAILS = 12
MOST_CONTRASTS = 12


def card_screen(
    ranking: Ranking, key: str, network: Sequence[str], saved: Sequence[str]
) -> CardScreen:
    ranking, row = located(ranking, key)
    catalog, shown, links = ranking.catalog, entry(ranking, row), rnet.links(ranking, row)
    beside = _beside_the_leader(ranking, row)
    extras = [b for b in bonuses(ranking, row) if not (beside and b.attribute in beside.cons)]
    told = {*ranking.query.preferences, *(bonus.attribute for bonus in extras)}
    told.update((*beside.pros, *beside.cons) if beside else ())
    following = network[network.index(key) + 1 :] if key in network else ()
    has_rivals = bool((catalog.product_of[ranking.eligible] != catalog.product_of[row]).any())
    return CardScreen(
        entry=shown,
        bonuses=tuple(extras),
        beside=beside,
        details=details(catalog, shown.product, told),
        critiques=tuple(critiques(ranking, row)),
        same=len(links.same) if ranking.query.preferences else 0,
        like=len(links.like),
        next=following[0] if following else None,
        can_compare=beside is not None or any(other != key for other in network),
        can_reject=has_rivals and key not in ranking.query.excluded,
        saved=key in saved,
    )


def details(catalog: Catalog, product: Product, told: Collection[str] = ()) -> tuple[str, ...]:
    """Names the attributes left to show beside the price, with those that are asked about first."""
    names = [name for name in product.cells if name != catalog.price and name not in told]
    return tuple(sorted(names, key=lambda name: not catalog.attributes[name].asked)[:MOST_DETAILS])


def comparison_screen(ranking: Ranking, keys: Sequence[str]) -> ComparisonScreen:
    if not all(len(ranking.catalog.rows_of(key)) for key in keys):
        ranking = ranking.across_departments()
    rows = [located(ranking, key)[1] for key in keys]
    return ComparisonScreen(
        entries=tuple(entry(ranking, row) for row in rows),
        contrasts=tuple(contrasts(ranking, rows)[:MOST_CONTRASTS]),
    )


def _beside_the_leader(ranking: Ranking, row: int) -> Beside | None:
    catalog = ranking.catalog
    if not len(ranking.eligible) or catalog.id_of(ranking.leader) == catalog.id_of(row):
        return None
    pros, cons = pros_and_cons(ranking, row, ranking.leader)
    return Beside(catalog.product(ranking.leader), tuple(pros), tuple(cons))
