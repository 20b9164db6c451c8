"""`whichone evaluate`."""

import json
import time
from collections.abc import Callable, Collection
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.arguments import CatalogArgument
from bot.cli.evaluate_report import report
from bot.cli.loading import read_catalog
from bot.cli.printing import terminal
from bot.cli.progress import progress_bar
from bot.errors import SetupError
from engine.catalog.catalog import Catalog
from engine.evaluation.figures import Figures, figures
from engine.evaluation.shoppers import shoppers as shoppers_of
from engine.evaluation.trials import INDIFFERENCE, Study, Trial, trial


def evaluate(
    catalog: CatalogArgument = None,
    shoppers: Annotated[
        int, typer.Option(min=1, help="How many to simulate; at most one for each product.")
    ] = 200,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same shoppers.")] = 0,
    seconds: Annotated[
        int, typer.Option(min=0, help="Take on no more shoppers after this long. 0: no limit.")
    ] = 120,
    indifference: Annotated[
        float,
        typer.Option(min=0, max=1, help="How often a tapping shopper says Doesn't matter."),
    ] = INDIFFERENCE,
    only: Annotated[
        list[Study] | None, typer.Option(help="Run just this study. Can be repeated.")
    ] = None,
    plots: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Also draw the figures as PNG files.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all as JSON.")] = False,
) -> None:
    draw = _drawing(plots) if plots else None
    _, loaded = read_catalog(catalog)
    studies = set(only or Study)
    trials, out_of_time = list[Trial](), False
    if studies != {Study.CATALOG}:
        trials, out_of_time = _simulate(
            loaded.catalog, studies, shoppers, seed, indifference, seconds
        )
    with progress_bar("Adding up"):
        found = {
            "seed": seed,
            "indifference": indifference,
            "out_of_time": out_of_time,
            **figures(loaded.catalog, trials, studies),
        }
    if as_json:
        print(json.dumps(found, indent=2))
    else:
        terminal().print(report(found))
    if draw:
        drawn = ", ".join(map(str, draw(found))) or "nothing: these studies have no plot"
        typer.echo(f"Drew {drawn}.", err=True)


def _simulate(
    catalog: Catalog,
    studies: Collection[Study],
    count: int,
    seed: int,
    indifference: float,
    seconds: int,
) -> tuple[list[Trial], bool]:
    """Returns the trials, and whether time ran out. A run cut short begins a longer one."""
    trials: list[Trial] = []
    count, start, time_used = min(count, len(catalog.products.ids)), time.monotonic(), 0.0
    with progress_bar("Simulating shoppers") as progress:
        for shopper in islice(shoppers_of(catalog, seed), count):
            if time_used >= 1:
                return trials, True
            trials.append(trial(shopper, studies, indifference))
            time_used = (time.monotonic() - start) / seconds if seconds else 0
            progress(max(len(trials) / count, time_used))
    return trials, False


def _drawing(folder: Path) -> Callable[[Figures], list[Path]]:
    """Returns the function that draws, failing now and not after the wait if it cannot."""
    try:
        from bot.cli.evaluate_plots import draw
    except ModuleNotFoundError:
        raise SetupError(
            "Plots need matplotlib. In Whichone's folder and environment, run: "
            "pip install '.[plot]'"
        ) from None

    def into_folder(found: Figures) -> list[Path]:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            return draw(found, folder)
        except OSError as error:
            raise SetupError(f"Plots cannot be written to {folder}: {error.strerror}.") from None

    into_folder({})
    return into_folder
