"""Reports in a terminal."""

import io
import sys

from rich.console import Console, RenderableType


def print_report(report: RenderableType) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An old console cannot show every shop's letters.
        sys.stdout.reconfigure(errors="replace")
    Console(highlight=False).print(report)
