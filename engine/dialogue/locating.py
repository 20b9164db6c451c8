"""These functions find the row that stands for a product on a screen."""

import numpy as np

from engine.dialogue.variants import SavedVariants, Variant, closest_to
from engine.retrieval.ranking import Ranking


def located(ranking: Ranking, key: str, variant: Variant | None = None) -> tuple[Ranking, int]:
    """Finds a product's best variant, even where the musts or the department rule it out."""
    rows = ranking.catalog.rows_of(key)
    if not len(rows):
        ranking = ranking.across_departments()
        rows = ranking.catalog.rows_of(key)
    rows = closest_to(ranking.catalog, rows, variant or {})
    eligible = np.intersect1d(rows, ranking.eligible)
    return ranking, ranking.best(eligible if len(eligible) else rows)


def located_as_saved(ranking: Ranking, key: str, saved: SavedVariants) -> tuple[Ranking, int]:
    """Finds the variant that was saved, if any, but for what the shopper is now asking for."""
    asked = ranking.query.preferences
    variant = {name: cell for name, cell in saved.get(key, {}).items() if name not in asked}
    return located(ranking, key, variant)
