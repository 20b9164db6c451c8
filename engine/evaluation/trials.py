"""A trial puts one shopper through each study."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.dialogue.asking import MOST_RESULTS
from engine.evaluation import diversity
from engine.evaluation.exact import SHORTLISTS, ExactDialogues
from engine.evaluation.filter_bot import filtered
from engine.evaluation.outcome import Outcome
from engine.evaluation.shoppers import Shopper
from engine.evaluation.strategies import OURS, strategies
from engine.evaluation.tapping import Visit

FILTER_BOT = "filter_bot"
INDIFFERENCE = 0.2


class Study(StrEnum):
    TAPPING = "tapping"
    EXACT = "exact"
    RNET = "rnet"
    CATALOG = "catalog"


@dataclass
class Trial:
    """Holds one shopper's results, with the outcomes keyed by strategy."""

    tapping: dict[str, Outcome] = field(default_factory=dict)
    until_found: Outcome | None = None  # Ours again, going on until a best match shows.
    exact: dict[str, dict[int, Outcome]] = field(default_factory=dict)
    set_sizes: dict[int, list[int]] = field(default_factory=dict)
    qualities: dict[int, dict[str, diversity.Quality]] = field(default_factory=dict)


def trial(
    shopper: Shopper, studies: Collection[Study], indifference: float = INDIFFERENCE
) -> Trial:
    found = Trial()
    if Study.TAPPING in studies:
        found.tapping, found.until_found = _tapping(shopper.casual(indifference))
    if Study.EXACT in studies:
        found.exact = _exact(shopper)
    if Study.RNET in studies:
        lengths = range(1, diversity.LONGEST_QUERY + 1)
        found.set_sizes = {n: sizes for n in lengths if (sizes := diversity.set_sizes(shopper, n))}
        found.qualities = diversity.qualities(shopper)
    return found


def _tapping(shopper: Shopper) -> tuple[dict[str, Outcome], Outcome]:
    visit, size = Visit(shopper), shopper.catalog.shop.shortlist
    outcomes = {OURS: visit.to_results()}
    for name, strategy in strategies(shopper.rng("tapping")).items():
        if name != OURS:
            outcomes[name] = Visit(shopper, strategy).to_results()
    outcomes[FILTER_BOT] = filtered(shopper, stop_at=size, shows=max(size, MOST_RESULTS))
    return outcomes, visit.to_best_match()


def _exact(shopper: Shopper) -> dict[str, dict[int, Outcome]]:
    dialogues = ExactDialogues(shopper)
    outcomes = {n: dialogues.outcomes(s) for n, s in strategies(shopper.rng("exact")).items()}
    # Here every bot is judged by the exact preferences, though this one took them as bands.
    filters = {size: filtered(shopper, stop_at=size, shows=size) for size in SHORTLISTS}
    outcomes[FILTER_BOT] = {size: replace(o, found=o.found_exact) for size, o in filters.items()}
    return outcomes
