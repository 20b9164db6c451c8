import json
import sys
from itertools import count
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.errors import SetupError

TENTS = """Name,Price,Colour
Dome,80,blue
[bold]Ridge\x1b[2J,80,blue
Tipi,400,green
Tunnel,250,red
Bell,300,green
"""


def run(*arguments):
    return CliRunner().invoke(app, ["evaluate", *map(str, arguments)], catch_exceptions=False)


def figures(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


@pytest.fixture
def tents(tmp_path):
    (tmp_path / "tents.csv").write_text(TENTS, encoding="utf-8")
    return tmp_path / "tents.csv"


def test_the_demo_gives_the_same_figures_for_the_same_seed():
    found = figures("--shoppers", 1)
    assert found == figures("--shoppers", 1)
    assert found["exact"] != figures("--shoppers", 1, "--seed", 1, "--only", "exact")["exact"]
    assert (found["products"], found["shoppers"], found["out_of_time"]) == (105, 1, False)
    assert list(found["exact"]) == list(found["tapping"]["strategies"])
    assert list(found["exact"]["whichone"]) == ["1", "3", "5"]


def test_a_run_cut_short_says_so_and_equals_a_run_of_that_many(tents, monkeypatch):
    clock = SimpleNamespace(monotonic=count().__next__)
    monkeypatch.setattr("bot.cli.evaluate.time", clock)
    short = figures(tents, "--seconds", 2)
    assert short == {**figures(tents, "--shoppers", 2), "out_of_time": True}
    assert "Time ran out" in run(tents, "--seconds", 2).stdout


def test_the_report_names_hidden_products_as_plain_text(tents):
    text = run(tents).stdout
    assert "Plain filter bot" in text
    assert "never come first, whatever the answers: 1." in text
    assert "[bold]Ridge" in text
    assert "\x1b" not in text


def test_only_the_named_studies_run(tents):
    found = figures(tents, "--only", "catalog")
    assert found["shoppers"] is None
    assert found.keys() & {"tapping", "exact", "rnet", "catalog"} == {"catalog"}


def test_a_shop_of_one_product_is_told_why_nobody_came(tents):
    tents.write_text("Name,Price\nDome,80\n", encoding="utf-8")
    assert "No shopper can be simulated" in run(tents).stdout


def test_plots_are_written_beside_clean_json(tmp_path):
    pytest.importorskip("matplotlib")
    studies = ("--only", "tapping", "--only", "rnet")
    assert figures("--shoppers", 1, *studies, "--plots", tmp_path / "plots")["shoppers"] == 1
    starts = {path.name: path.read_bytes()[:4] for path in (tmp_path / "plots").iterdir()}
    assert starts == dict.fromkeys(["tapping.png", "rnet.png"], b"\x89PNG")


def test_a_folder_that_cannot_be_made_is_reported_first(tents):
    pytest.importorskip("matplotlib")
    with pytest.raises(SetupError, match="cannot be written"):
        run("missing.csv", "--plots", tents)


def test_without_matplotlib_the_fix_is_named_first(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "bot.cli.evaluate_plots", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.axes", None)
    with pytest.raises(SetupError, match=r"pip install '\.\[plot\]'"):
        run("missing.csv", "--plots", tmp_path)
