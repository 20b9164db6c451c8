"""Reports in a terminal."""

import io
import sys

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from bot.printable import one_line


def terminal(*, soft_wrap: bool = False) -> Console:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An old console lacks some shops' letters.
    return Console(highlight=False, soft_wrap=soft_wrap)


def section(heading: str, *parts: RenderableType) -> Group:
    indented = (Padding(part, (0, 0, 1, 2), expand=False) for part in parts)
    return Group(Text(heading, style="bold"), *indented)


def plain(text: str, style: str = "") -> Text:
    """Wraps text from the file, so that it is never read as markup."""
    return Text("\n".join(map(one_line, text.strip().split("\n"))), style)
