"""How one simulated conversation went."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.catalog.preference import Preference
from engine.evaluation.shoppers import Shopper


@dataclass(frozen=True)
class Outcome:
    """`found`: a best match is shown, taking the answers as given and the preferences for the rest.

    `found_exact`: one is shown by the preferences alone, which no band has blurred.
    """

    asked: tuple[str, ...]
    taps: int
    found: bool
    found_exact: bool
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
    return Outcome(
        tuple(asked),
        taps,
        found=not shopper.best_matches(answers).isdisjoint(shown),
        found_exact=not shopper.best_matches().isdisjoint(shown),
        nothing=not shown,
        proven=proven,
    )
