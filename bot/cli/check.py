"""`whichone check`."""

import json
from typing import Annotated

import typer

from bot.cli.arguments import CatalogArgument
from bot.cli.check_report import report
from bot.cli.loading import load_with_progress, read_snapshot
from bot.cli.printing import terminal
from bot.shop.snapshot import Snapshot
from engine.ingest.doubts import Doubt
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.loading import Unsettled
from engine.ingest.summary import Summary, summary
from engine.language.locales import Locales
from engine.language.proofreading import faults
from engine.language.render.doubts import doubt_in_full, label_of, question_of


def check(
    catalog: CatalogArgument = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all as JSON.")] = False,
) -> None:
    snapshot = read_snapshot(catalog)
    try:
        loaded = load_with_progress(snapshot)
    except Unsettled as stop:
        # Only a program gets the provisional reading: an owner might take its prices for settled.
        if as_json:
            _show(snapshot, stop.provisional, stop.doubts, as_json=True)
        raise
    _show(snapshot, loaded, [], as_json=as_json)


def _show(
    snapshot: Snapshot, loaded: LoadedCatalog | None, stopping: list[Doubt], *, as_json: bool
) -> None:
    wording = faults(snapshot.wording, over=Locales.shipped()) if snapshot.wording else []
    found, doubts = (summary(loaded), [*stopping, *loaded.doubts]) if loaded else ({}, stopping)
    if as_json:
        more = {"doubts": list(map(_as_json, doubts)), "message_faults": wording}
        print(json.dumps(found | more, indent=2))
        return
    questions = [doubt_in_full(Locales.shipped().pick(), doubt) for doubt in doubts]
    # Each list of things for the owner to look at, under its heading.
    remarks = {
        "Worth a look": found["notes"],
        "Questions, for the dashboard, `whichone init` or catalog.toml": questions,
        "In your own messages": wording,
    }
    terminal().print(report(found, remarks))


def _as_json(doubt: Doubt) -> Summary:
    english = Locales.shipped().pick()
    return {
        "column": doubt.column,
        "question": question_of(english, doubt),
        "example": doubt.example,
        "stake": doubt.stake.value,
        "answers": [{"label": label_of(english, a), "settings": a.settings} for a in doubt.answers],
    }
