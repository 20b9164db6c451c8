"""`whichone recommend`."""

import sys

from bot.app.logs import start_logging
from bot.channels.api import answer_lines
from bot.cli.arguments import CatalogArgument
from bot.cli.loading import read_catalog


def recommend(catalog: CatalogArgument = None) -> None:
    start_logging()
    snapshot, loaded = read_catalog(catalog)
    answer_lines(snapshot.adviser(loaded), sys.stdin.buffer, sys.stdout.buffer)
