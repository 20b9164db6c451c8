import sys
import threading

import pytest

from bot.cli import progress
from tests.bot.processes import PATIENCE


@pytest.mark.parametrize(
    ("terminal", "patience", "shown"), [(True, 0, True), (True, 60, False), (False, 0, False)]
)
def test_the_bar_is_for_long_waits_in_a_terminal(monkeypatch, capsys, terminal, patience, shown):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
    with progress.progress_bar("Reading") as advance:
        advance(0.4)
        for thread in threading.enumerate():
            if isinstance(thread, threading.Timer):
                thread.join(0.2 if patience else PATIENCE)
    output, errors = capsys.readouterr()
    assert output == ""
    assert "40%" in errors if shown else errors == ""
