"""`whichone recommend`."""

import sys

from bot.app.logs import start_logging
from bot.channels.api import answer_lines
from bot.cli.loading import CatalogArgument, read_adviser


def recommend(catalog: CatalogArgument = None) -> None:
    """Read one JSON request a line, and write one JSON reply a line."""
    start_logging()
    answer_lines(read_adviser(catalog), sys.stdin.buffer, sys.stdout.buffer)
