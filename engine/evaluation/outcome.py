"""An outcome records how one simulated conversation went."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.catalog.preference import Preference
from engine.evaluation.shoppers import Shopper


@dataclass(frozen=True)
class Outcome:
    asked: tuple[str, ...]
    taps: int
    found: bool  # A best match is shown, by the answers given and the shopper's other preferences.
    found_exact: bool  # One is shown by their exact preferences alone, not widened into bands.
    nothing: bool
    proven: bool


def judged(
    shopper: Shopper,
    answers: Mapping[str, Preference],
    shown: Collection[str],
    *,
    asked: Collection[str],
    taps: int,
    proven: bool = False,
) -> Outcome:
    """Records a conversation that ended with these products `shown`."""
    return Outcome(
        tuple(asked),
        taps,
        found=not shopper.best_matches(answers).isdisjoint(shown),
        found_exact=not shopper.best_matches().isdisjoint(shown),
        nothing=not shown,
        proven=proven,
    )
