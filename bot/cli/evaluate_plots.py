"""An evaluation's figures as pictures. Only this file needs matplotlib."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import MaxNLocator

from bot.cli.evaluate_report import NAMES
from engine.evaluation.figures import Figures
from engine.evaluation.strategies import OURS

# Told apart by the colour-blind as well.
BLUE, ORANGE, GREEN, GREY, PALE = "#0072b2", "#e69f00", "#009e73", "#6b6b6b", "#c4c4c4"
METHOD_STYLES = {
    "standard": (GREY, "s"),
    "rnet": (BLUE, "o"),
    "bounded_greedy": (ORANGE, "^"),
    "random": (GREEN, "D"),
}
PLOTTED_SHORTLIST = "3"


def draw(found: Figures, folder: Path) -> list[Path]:
    pictures = {}
    if "tapping" in found:
        title = "Shoppers who tap the buttons"
        pictures["tapping.png"] = _dialogues(found["tapping"]["strategies"], title)
    if "exact" in found:
        runs = {name: by_size[PLOTTED_SHORTLIST] for name, by_size in found["exact"].items()}
        title = f"Shoppers who give exact values, shortlist of {PLOTTED_SHORTLIST}"
        pictures["exact.png"] = _dialogues(runs, title)
    if found.get("rnet", {}).get("trade_off"):
        pictures["rnet.png"] = _retrieval_sets(found["rnet"])
    for name, picture in pictures.items():
        sample = f"{found['shoppers']:,} simulated shoppers, {found['products']:,} products"
        picture.supxlabel(sample, x=0.99, ha="right", size="small", color=GREY)
        picture.savefig(folder / name, dpi=110, metadata={"Software": None})
    return [folder / name for name in pictures]


def _dialogues(runs: Figures, title: str) -> Figure:
    figure = _figure(title, 9, 3.4)
    lengths, success = figure.subplots(1, 2, sharey=True, width_ratios=[3, 2])
    names = [NAMES[name] for name in runs]
    colours = [BLUE if name == OURS else PALE for name in runs]
    means = [run["questions"]["mean"] for run in runs.values()]
    margins = [run["questions"]["margin"] or 0 for run in runs.values()]
    bars = lengths.barh(names, means, xerr=margins, color=colours, ecolor=GREY)
    lengths.bar_label(bars, fmt="%.2f", padding=4)
    lengths.set_xlim(0, 1.2 * max(*means, 1))
    lengths.invert_yaxis()
    _finish(lengths, "Mean questions, with 95% interval")

    bars = success.barh(names, [100 * run["found"] for run in runs.values()], color=colours)
    success.bar_label(bars, fmt="%.1f", padding=4)
    success.set(xlim=(0, 118), xticks=range(0, 101, 25))
    _finish(success, "Best match shown, %")
    for axes in (lengths, success):
        axes.tick_params(left=False)
    return figure


def _retrieval_sets(found: Figures) -> Figure:
    figure = _figure("The R-Net retrieval set", 9, 6)
    sizes, *others = figure.subplots(2, 2).flat
    lengths, by_length = list(map(int, found["set_sizes"])), list(found["set_sizes"].values())
    series = {key: [one[key] for one in by_length] for key in ("min", "mean", "max", "possible")}
    sizes.plot(lengths, series["possible"], "--", color=GREY, label="Possible")
    sizes.fill_between(lengths, series["min"], series["max"], color=BLUE, alpha=0.2, label="Range")
    sizes.plot(lengths, series["mean"], color=BLUE, marker="o", label="Mean")
    sizes.legend(frameon=False)
    _finish(sizes, "Size of the unbounded set", "Attributes in the query")

    for axes, measure in zip(others, ("relative_benefit", "similarity", "diversity"), strict=True):
        for method, (colour, marker) in METHOD_STYLES.items():
            values = {int(k): s["methods"][method][measure] for k, s in found["trade_off"].items()}
            known = {k: value for k, value in values.items() if value is not None}
            if known:
                ks, heights = list(known), list(known.values())
                axes.plot(ks, heights, color=colour, marker=marker, label=NAMES[method])
        _finish(axes, measure.replace("_", " ").capitalize(), "Products in the set, k")
    others[0].legend(*others[-1].get_legend_handles_labels(), frameon=False)
    return figure


def _figure(title: str, width: float, height: float) -> Figure:
    layout = ConstrainedLayoutEngine(w_pad=0.12, h_pad=0.08)
    figure = Figure(figsize=(width, height), layout=layout)
    figure.suptitle(title, x=0.01, ha="left", weight="bold")
    return figure


def _finish(axes: Axes, title: str, across: str = "") -> None:
    axes.set_title(title, loc="left", size="medium")
    axes.spines[["top", "right"]].set_visible(False)
    if across:
        axes.set_xlabel(across)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
