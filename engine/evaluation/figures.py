"""These functions turn trials and blind spots into plain data, ready to print as JSON."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from engine.catalog.catalog import Catalog
from engine.evaluation.blind_spots import blind_spots, told_apart_by
from engine.evaluation.diversity import SET_SIZES, STANDARD, Quality, relative_benefit
from engine.evaluation.exact import SHORTLISTS
from engine.evaluation.outcome import Outcome
from engine.evaluation.strategies import OURS
from engine.evaluation.trials import Study, Trial

Figures = dict[str, Any]

MOST_PRODUCTS_NAMED = 1000
FEWEST_FOR_AN_INTERVAL = 10


def figures(catalog: Catalog, trials: Sequence[Trial], studies: Collection[Study]) -> Figures:
    """Gathers the figures of these studies. `shoppers` is None if no study called for any."""
    shoppers = len(trials) if any(study is not Study.CATALOG for study in studies) else None
    found: Figures = {"products": len(catalog.products.ids), "shoppers": shoppers}
    if trials and Study.TAPPING in studies:
        found["tapping"] = tapping_figures(catalog, trials)
    if trials and Study.EXACT in studies:
        found["exact"] = exact_figures(trials)
    if trials and Study.RNET in studies:
        found["rnet"] = rnet_figures(trials)
    if Study.CATALOG in studies:
        found["catalog"] = catalog_figures(catalog)
    return found


def tapping_figures(catalog: Catalog, trials: Sequence[Trial]) -> Figures:
    ours = [trial.tapping[OURS] for trial in trials]
    until_found = [trial.until_found for trial in trials if trial.until_found]
    asked = Counter(name for outcome in ours for name in set(outcome.asked))
    names = sorted(filter(catalog.is_asked, catalog.attributes), key=lambda name: -asked[name])
    return {
        "shortlist": catalog.shop.shortlist,
        "strategies": {
            name: _dialogues([trial.tapping[name] for trial in trials], ours)
            for name in trials[0].tapping
        },
        "until_found": _dialogues(until_found, ours),
        "asked": {name: asked[name] / len(trials) for name in names},
    }


def exact_figures(trials: Sequence[Trial]) -> Figures:
    def outcomes(name: str, size: int) -> list[Outcome]:
        return [trial.exact[name][size] for trial in trials]

    return {
        name: {
            str(size): _dialogues(outcomes(name, size), outcomes(OURS, size)) for size in SHORTLISTS
        }
        for name in trials[0].exact
    }


def rnet_figures(trials: Sequence[Trial]) -> Figures:
    sizes: Figures = {}
    for length in sorted({length for trial in trials for length in trial.set_sizes}):
        seen = [size for trial in trials for size in trial.set_sizes.get(length, ())]
        spread = {"min": min(seen), "mean": fmean(seen), "max": max(seen)}
        sizes[str(length)] = {"queries": len(seen), **spread, "possible": 2**length - 1}
    by_k = {k: [trial.qualities[k] for trial in trials if k in trial.qualities] for k in SET_SIZES}
    trade_off = {str(k): _trade_off(sets) for k, sets in by_k.items() if sets}
    return {"set_sizes": sizes, "trade_off": trade_off}


def catalog_figures(catalog: Catalog) -> Figures:
    spots = blind_spots(catalog)

    def named(row: int) -> Figures:
        product = catalog.product(row)
        return {"id": product.id, "title": product.title}

    pairs = zip(spots.never_first[:MOST_PRODUCTS_NAMED].tolist(), spots.behind, strict=False)
    return {
        "never_first": len(spots.never_first),
        "never_first_products": [
            {**named(row), "behind": named(ahead), "differs_in": told_apart_by(catalog, row, ahead)}
            for row, ahead in pairs
        ],
        "never_matter": [
            {"attribute": name, "department": department}
            for department, names in spots.never_matter.items()
            for name in names
        ],
    }


def _dialogues(outcomes: Sequence[Outcome], ours: Sequence[Outcome]) -> Figures:
    lengths = [len(outcome.asked) for outcome in outcomes]
    extra = [length - len(own.asked) for length, own in zip(lengths, ours, strict=True)]
    counts = Counter(lengths)
    return {
        "questions": _estimate(lengths),
        "more_than_ours": _estimate(extra),
        "taps": _estimate([outcome.taps for outcome in outcomes]),
        "shoppers_by_questions": [counts[length] for length in range(max(lengths) + 1)],
        "found": fmean(outcome.found for outcome in outcomes),
        "found_exact": fmean(outcome.found_exact for outcome in outcomes),
        "proven": fmean(outcome.proven for outcome in outcomes),
        "nothing": fmean(outcome.nothing for outcome in outcomes),
    }


def _estimate(values: Sequence[int]) -> Figures:
    """Returns the mean, with half of its 95% confidence interval as the `margin`."""
    if len(values) < FEWEST_FOR_AN_INTERVAL:
        return {"mean": fmean(values), "margin": None}
    # Student's t, to within 0.01 from ten values on.
    t = 1.96 + 2.4 / (len(values) - 2)
    return {"mean": fmean(values), "margin": t * stdev(values) / sqrt(len(values))}


def _trade_off(sets: Sequence[dict[str, Quality]]) -> Figures:
    # As in the paper, the benefit is a ratio of means: one query may lose no similarity at all.
    means = {
        method: Quality(
            fmean(one[method].similarity for one in sets),
            fmean(one[method].diversity for one in sets),
        )
        for method in sets[0]
    }
    methods = {
        method: asdict(mean) | {"relative_benefit": relative_benefit(mean, means[STANDARD])}
        for method, mean in means.items()
    }
    return {"queries": len(sets), "methods": methods}
