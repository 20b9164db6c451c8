"""What is in `sys.modules` after commands have run, with no settings and a catalog on disk."""

import subprocess
import sys

from tests.bot.processes import PATIENCE
from tests.bot.shops import kettles

NETWORK = {"aiohttp", "httpx", "redis", "telegram"}
STORE = {"cryptography", "sqlite3"}
# The steps share a process, so each may have what an earlier one needed.
_PROGRAM = """
import sys
from contextlib import suppress
from bot.cli.main import app
from bot.errors import SetupError

def whichone(line):
    with suppress(SetupError):
        app(line.split(), standalone_mode=False)

for step in sys.argv[1:]:
    exec(step)
    print(*sys.modules, file=sys.stderr)
"""


def assert_unused(steps):
    """Runs each step, and checks that nothing which it has no use for has been imported."""
    done = subprocess.run(
        [sys.executable, "-c", _PROGRAM, *steps],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stderr
    lists = [line.split() for line in done.stderr.splitlines() if " builtins " in line]
    found = {step: steps[step] & set(own) for step, own in zip(steps, lists, strict=True)}
    assert found == {step: set() for step in steps}


def test_a_command_imports_only_what_it_uses(home):
    (home / "k.csv").write_text(kettles())
    unused = {*NETWORK, "jinja2", "engine.evaluation", "matplotlib"}
    assert_unused(
        {
            # Its worker is started before the slow imports.
            "import bot.cli.serve": {*unused, *STORE, "numpy", "pydantic", "rich"},
            "import bot.shop.load_worker": {*unused, *STORE, "engine.dialogue", "engine.language"},
            "whichone('init k.csv')": {*unused, *STORE, "engine.adviser", "rich"},
            "whichone('recommend k.csv')": {*unused, *STORE, "rich"},
            "whichone('login k.csv')": {*unused, "rich"},
            "whichone('accept k.csv')": {*unused, "rich"},
            "whichone('doctor k.csv')": {*unused, "rich"},
            "whichone('check k.csv')": unused,
            "whichone('chat k.csv')": unused,
            "whichone('report k.csv')": unused - {"jinja2"},
            "import bot.app.server": unused - {"jinja2", "aiohttp"},
        }
    )


def test_help_imports_no_command():
    assert_unused({"whichone('--help')": {*NETWORK, *STORE, "bot.cli.serve", "numpy", "pydantic"}})
