"""An evaluation's figures, laid out for a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from bot.cli.printing import plain, section
from engine.evaluation.diversity import STANDARD
from engine.evaluation.figures import Figures
from engine.evaluation.strategies import OURS
from engine.evaluation.trials import FILTER_BOT

NAMES = {
    OURS: "Whichone",
    "inn_random_target": "iNN, random target",
    "information_gain": "Information gain",
    "similarity_variance": "Similarity variance",
    "heaviest_first": "Heaviest first",
    "random": "Random",
    FILTER_BOT: "Plain filter bot",
    STANDARD: "Standard",
    "rnet": "R-Net",
    "bounded_greedy": "Bounded Greedy",
}
PRODUCTS_SHOWN = 8

Parts = Iterator[RenderableType]


def report(found: Figures) -> Group:
    sections = {
        "tapping": ("Shoppers who tap the buttons", _tapping),
        "exact": ("Shoppers who give exact values, until the choice is proved", _exact),
        "rnet": ("Other options: the R-Net retrieval set", _rnet),
        "catalog": ("What the questions can never bring out", _blind_spots),
    }
    ran = ((found[study], *layout) for study, layout in sections.items() if study in found)
    shown = (section(heading, *lay_out(figures)) for figures, heading, lay_out in ran)
    return Group(plain(_opening(found)), Text(), *shown)


def _opening(found: Figures) -> str:
    products, shoppers = f"Products: {found['products']:,}.", found["shoppers"]
    if shoppers is None:
        return products
    if not shoppers:
        return (
            f"{products} No shopper can be simulated. Each wants something like one product, "
            "which is left out, and here no other product would pass their musts."
        )
    cut_short = " Time ran out; --seconds allows more." if found["out_of_time"] else ""
    return (
        f"{products} Simulated shoppers: {shoppers:,}, from seed {found['seed']}.{cut_short} Each "
        "wants something like one product, which is left out. ± marks a 95% interval."
    )


def _tapping(found: Figures) -> Parts:
    ours, until = found["strategies"][OURS], found["until_found"]
    yield plain(
        f"Results come after {ours['questions']['mean']:.1f} questions, and show a best match to "
        f"{_share(ours['found'])} of shoppers. If the rest go on to Help me choose and the lists, "
        f"{_share(until['found'])} of all see one, at {until['questions']['mean']:.1f} questions "
        f"and {until['taps']['mean']:.1f} taps a shopper."
    )
    shares = ("found", "found_exact", "nothing")
    yield _table(
        ["", "Questions", "Taps", "Best match", "Exact best", "Nothing"],
        (
            [NAMES[name], _mean(run), f"{run['taps']['mean']:.2f}"]
            + [_share(run[key]) for key in shares]
            for name, run in found["strategies"].items()
        ),
    )
    yield plain(
        "Best match: the results hold the top product for the buttons tapped and the preferences "
        "not asked for. Exact best: for the exact ones behind the buttons. Nothing: no product.",
        style="dim",
    )
    if found["asked"]:
        asked = ", ".join(f"{name} {_share(share)}" for name, share in found["asked"].items())
        yield plain(f"Shoppers asked about each: {asked}.")


def _exact(found: Figures) -> Parts:
    yield _table(
        ["Questions, best found", *(f"Shortlist {size}" for size in found[OURS])],
        (
            [NAMES[name], *(f"{_mean(run)} {_share(run['found']):>4}" for run in runs.values())]
            for name, runs in found.items()
        ),
    )
    *fewer, most = (_share(run["nothing"]) for run in found[FILTER_BOT].values())
    yield plain(
        "The filter bot stops when that many products are left, with no proof. It leaves "
        f"{', '.join(fewer)} and {most} of shoppers with nothing."
    )


def _rnet(found: Figures) -> Parts:
    if not found["set_sizes"]:
        yield plain("There is no attribute to make a query of.")
        return
    yield _table(
        ["Query length", "Smallest set", "Mean", "Largest", "Possible"],
        (
            [length, str(s["min"]), f"{s['mean']:.2f}", str(s["max"]), str(s["possible"])]
            for length, s in found["set_sizes"].items()
        ),
    )
    if by_k := found["trade_off"]:
        methods = next(iter(by_k.values()))["methods"]
        yield _table(
            ["k", *(NAMES[method] for method in methods)],
            ([k, *map(_quality, sets["methods"].items())] for k, sets in by_k.items()),
        )
        yield plain(
            "Similarity, diversity, and relative benefit: diversity gained over similarity lost.",
            style="dim",
        )


def _blind_spots(found: Figures) -> Parts:
    hidden, shown = found["never_first"], found["never_first_products"][:PRODUCTS_SHOWN]
    if not hidden:
        yield plain("Every product comes first for some preferences.")
    else:
        yield plain(
            f"Products that never come first, whatever the answers: {hidden:,}. Another has all "
            "that the questions can ask of each, and wins the tie. To give one a chance, fill in "
            "its empty cells or ask about what sets it apart."
            + (" --json lists more of them." if hidden > len(shown) else "")
        )
        yield _table(
            ["Product", "Always behind", "Set apart by"],
            ([_named(p), _named(p["behind"]), ", ".join(p["differs_in"]) or "-"] for p in shown),
            of_numbers=False,
        )
    idle = [
        one["attribute"] + (f" (in {one['department']})" if one["department"] else "")
        for one in found["never_matter"]
    ]
    yield plain(
        f"Attributes that never matter, as all products that can come first agree: "
        f"{', '.join(idle)}."
        if idle
        else "Every attribute asked about tells apart some products that can come first."
    )


def _mean(run: Figures) -> str:
    mean, margin = run["questions"]["mean"], run["questions"]["margin"]
    return f"{mean:.2f}" + ("" if margin is None else f" ±{margin:.2f}")


def _share(share: float) -> str:
    # 100% means all and 0% none, so neither is reached by rounding.
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def _quality(entry: tuple[str, Figures]) -> str:
    method, quality = entry
    benefit = "-" if quality["relative_benefit"] is None else f"{quality['relative_benefit']:.2f}"
    pair = f"{quality['similarity']:.2f} {quality['diversity']:.2f}"
    return pair if method == STANDARD else f"{pair} {benefit:>5}"


def _named(product: Figures) -> str:
    title, product_id = product["title"], product["id"]
    return f"{title} ({product_id})" if title and title != product_id else str(product_id)


def _table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], *, of_numbers: bool = True
) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1), pad_edge=False)
    for place, heading in enumerate(headings):
        right = of_numbers and place > 0
        table.add_column(plain(heading, "dim"), justify="right" if right else "left")
        table.columns[-1].overflow = "fold"
    for row in rows:
        table.add_row(*(Text(cell) if of_numbers else plain(cell) for cell in row))
    return table
