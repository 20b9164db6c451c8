"""A progress bar that appears only in a terminal, and only when the wait is long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

PATIENCE_SECONDS = 0.7


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with the share that is done. Until then, the bar pulses."""
    console = Console(stderr=True)
    bar = Progress(
        title,
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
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
