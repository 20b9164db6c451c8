import tomllib

from typer.testing import CliRunner

from bot.cli.main import app
from bot.shop.source import DEMO
from tests.loading import load_path

TENTS = 'Name,Price,"Colour ""main""",Cost\nRidge,120,green,61\nDome,80,blue,42\n'


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_it_writes_beside_the_file_what_check_shows(tmp_path):
    file = tmp_path / "tënts.csv"
    file.write_text(TENTS)
    assert "Wrote" in run("init", file).stdout
    written, inferred = (run("check", path, "--json") for path in (tmp_path / "catalog.toml", file))
    assert '"products": 2' in written.stdout
    assert written.stdout == inferred.stdout


def test_a_private_column_is_shown_by_removing_its_mark(tmp_path):
    (tmp_path / "tents.csv").write_text(TENTS)
    run("init", tmp_path / "tents.csv", "-o", tmp_path / "a.toml")
    text = (tmp_path / "a.toml").read_text()
    assert "Cost" not in load_path(tmp_path / "a.toml").catalog.attributes
    (tmp_path / "a.toml").write_text(text.replace("# [attributes.Cost]", "[attributes.Cost]"))
    assert "Cost" in load_path(tmp_path / "a.toml").catalog.attributes


def test_it_never_overwrites(tmp_path):
    (tmp_path / "tents.csv").write_text(TENTS)
    (tmp_path / "catalog.toml").write_text("# mine")
    assert "already there" in str(run("init", tmp_path / "tents.csv").exception)
    assert (tmp_path / "catalog.toml").read_text() == "# mine"


def test_all_that_an_owner_wrote_is_written_back(tmp_path):
    run("init", DEMO, "--output", tmp_path / "copy.toml")
    copy, original = (load_path(path).settings for path in (tmp_path / "copy.toml", DEMO))
    assert copy.model_dump(exclude={"source"}) == original.model_dump(exclude={"source"})
    assert copy.needs


def test_the_message_folder_is_found_from_the_new_place(tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "new").mkdir()
    (tmp_path / "tents.csv").write_text(TENTS)
    (tmp_path / "old.toml").write_text('source = "tents.csv"\nmessages = "words"')
    run("init", tmp_path / "old.toml", "-o", tmp_path / "new" / "catalog.toml")
    written = tomllib.loads((tmp_path / "new" / "catalog.toml").read_text())
    assert (written["source"], written["messages"]) == ("../tents.csv", "../words")
