"""These screens look closely at products: one on its card, or a few side by side."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.products import Product
from engine.dialogue.locating import located_as_saved
from engine.dialogue.results import entry
from engine.dialogue.screens import (
    Beside,
    CardScreen,
    CompareWhichScreen,
    ComparisonScreen,
    DescriptionScreen,
)
from engine.dialogue.variants import SavedVariants, alternatives
from engine.retrieval import rnet
from engine.retrieval.critiques import critiques
from engine.retrieval.merits import Contrast, bonuses, contrasts, pros_and_cons
from engine.retrieval.ranking import Ranking

MOST_DETAILS = 12
MOST_CONTRASTS = 12


def card_screen(
    ranking: Ranking, key: str, network: Sequence[str], saved: SavedVariants
) -> CardScreen:
    ranking, row = located_as_saved(ranking, key, saved)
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
        alternatives=alternatives(catalog, row, ranking.query),
        critiques=tuple(critiques(ranking, row)),
        same=int(links.same.sum()) if ranking.query.preferences else 0,
        like=int(links.like.sum()),
        next=following[0] if following else None,
        can_compare=beside is not None or any(other != key for other in network),
        can_reject=has_rivals and key not in ranking.query.excluded,
        saved=key in saved,
    )


def description_screen(ranking: Ranking, key: str, saved: SavedVariants) -> DescriptionScreen:
    ranking, row = located_as_saved(ranking, key, saved)
    return DescriptionScreen(ranking.catalog.product(row))


def details(catalog: Catalog, product: Product, told: Collection[str] = ()) -> tuple[str, ...]:
    """Names the attributes left to show beside the price, with those that are asked about first."""
    said = {catalog.price, *_once_each(catalog, told)}
    names = [name for name in _once_each(catalog, product.cells) if name not in said]
    names = [name for name in names if catalog.attributes[name].is_detail]
    return tuple(sorted(names, key=lambda name: not catalog.attributes[name].asked)[:MOST_DETAILS])


def _once_each(catalog: Catalog, names: Iterable[str]) -> list[str]:
    """Names each fact once: an attribute that has a family goes by the family's name."""
    families = {a.summarises: a.name for a in catalog.attributes.values() if a.summarises}
    return list(dict.fromkeys(families.get(name, name) for name in names))


def comparison_screen(
    ranking: Ranking, keys: Sequence[str], saved: SavedVariants
) -> ComparisonScreen:
    if not all(len(ranking.catalog.rows_of(key)) for key in keys):
        ranking = ranking.across_departments()
    rows = [located_as_saved(ranking, key, saved)[1] for key in keys]
    facts: dict[str, Contrast] = {}
    for contrast in contrasts(ranking, rows):
        [name] = _once_each(ranking.catalog, [contrast.attribute])
        facts.setdefault(name, replace(contrast, attribute=name))
    return ComparisonScreen(
        entries=tuple(entry(ranking, row) for row in rows),
        contrasts=tuple(facts.values())[:MOST_CONTRASTS],
    )


def compare_which_screen(
    ranking: Ranking, keys: Sequence[str], ticks: tuple[str, ...], saved: SavedVariants
) -> CompareWhichScreen:
    found = (located_as_saved(ranking, key, saved) for key in keys)
    return CompareWhichScreen(tuple(own.catalog.product(row) for own, row in found), ticks)


def _beside_the_leader(ranking: Ranking, row: int) -> Beside | None:
    """Weighs a product against the leader, if the shopper's answers make that a real rival."""
    catalog = ranking.catalog
    is_a_rival = ranking.is_related(row) and not ranking.lacks(row)
    has_answers = ranking.query.preferences or ranking.search_bit
    if not (has_answers and len(ranking.eligible) and is_a_rival):
        return None
    if catalog.id_of(ranking.leader) == catalog.id_of(row):
        return None
    if catalog.department:
        departments = catalog.attributes[catalog.department].codes
        if departments[ranking.leader] not in departments[catalog.variants_of(row)]:
            return None
    pros, cons = pros_and_cons(ranking, row, ranking.leader)
    return Beside(catalog.product(ranking.leader), tuple(pros), tuple(cons))
