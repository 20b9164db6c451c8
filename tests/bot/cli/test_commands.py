"""The installed command, run as an owner runs it."""

import json
import socket
import sys

import aiohttp
import pytest

from bot.app.server import run
from bot.app.settings import Settings
from bot.cli.main import main
from bot.errors import SetupError
from tests.bot.processes import printed_by, serving, whichone
from tests.bot.shops import KETTLE_SETTINGS, kettles
from tests.engine.shopper import Shopper


def test_chat_presses_by_number_and_types_the_rest(demo):
    expected = Shopper(demo.adviser.catalog, "ru")
    screens = [expected.message.text]
    for move in (lambda: expected.types("=3"), lambda: expected.types("/start")):
        move()
        screens.append(expected.message.text)
    expected.sends_action(expected.buttons[1].action)
    done = whichone("chat", "--lang", "ru", stdin="=3\n/start\n2\n")
    assert (done.returncode, done.stderr) == (0, "")
    transcript = done.stdout.split("\n> ")
    for screen, shown in zip([*screens, expected.message.text], transcript, strict=False):
        assert screen in shown
    assert f"[1] {expected.labels[0]}" in transcript[3]


def test_recommend_gives_one_reply_for_each_line_whatever_it_holds():
    good = '{"query": {"body": "SUV"}}'
    lines = [good, "{", '{"k": NaN}', '{"query": {"x": 1}}', "[" * 100_000, "0" * 3_000_000, good]
    done = whichone("recommend", stdin="\n".join(lines))
    first, *refused, last = map(json.loads, done.stdout.splitlines())
    assert first == last and first["network"][0]["values"]["body"] == "SUV"
    assert [list(reply) for reply in refused] == [["error"]] * 5


def test_a_missing_file_is_a_message_and_no_traceback(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["whichone", "chat", "missing.csv"])
    with pytest.raises(SystemExit, match=r"^There is no file missing\.csv"):
        main()


async def test_a_busy_port_names_the_fix(demo, loads):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SetupError, match="--port"):
        await run(Settings(), demo.source, *taken.getsockname())


@pytest.mark.forks
async def test_a_served_file_that_shrinks_waits_for_accept(home):
    (home / "shop.toml").write_text(f'source = "k.csv"{KETTLE_SETTINGS}')
    (home / "k.csv").write_text(kettles())
    async with (
        serving("shop.toml", forked=True, WHICHONE_RELOAD_SECONDS="0.05") as server,
        aiohttp.ClientSession(server.url) as client,
    ):

        async def on_offer():
            async with client.post("/api/recommend", json={}) as response:
                return (await response.json())["eligible"]

        await server.logs("Telegram is off. Set TELEGRAM_BOT_TOKEN")
        (home / "k.csv").write_text(kettles(4))
        await server.logs("4 products, down from 12.*whichone accept")
        assert await on_offer() == 12
        assert "4 products will replace 12" in await printed_by("accept", "shop.toml")
        await server.logs("now serving 4 products")
        assert await on_offer() == 4
