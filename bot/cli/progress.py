"""A progress bar that appears only in a terminal, and only when the wait is long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer

LOADING = "Reading the catalog"
PATIENCE_SECONDS = 0.7


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with the share that is done. Until then, the bar pulses."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    bar = Progress(
        title,
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task(title, total=None)
    delay = Timer(PATIENCE_SECONDS, bar.start)
    delay.start()
    try:
        yield lambda share: bar.update(task, total=1, completed=share)
    finally:
        delay.cancel()
        delay.join()
        if bar.live.is_started:
            bar.stop()
