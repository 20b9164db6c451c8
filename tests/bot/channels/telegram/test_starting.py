"""Signing in, and what stands in its way."""

import pytest

from bot.app.telegram import serve_telegram, webhook_of
from bot.channels.telegram import menus
from bot.errors import SetupError
from engine.adviser import Adviser
from tests.bot.channels.telegram.double import TOKEN
from tests.bot.channels.telegram.phone import Phone, running, settings_for
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.processes import free_port, serving, until


async def test_polling_takes_over_a_live_webhook_only_when_told_to(telegram, demo, vault):
    telegram.webhook, phone = "https://other.example/their-secret", Phone(telegram)
    phone.type("/start")
    with pytest.raises(SetupError, match=r"at other\.example\. .*--take-over"):
        await serve_telegram(settings_for(telegram), demo, vault)
    assert telegram.webhook and telegram.menus == {}
    async with running(telegram, demo, vault, take_over=True):
        await until(lambda: phone.messages)


@pytest.mark.parametrize(
    ("conflict", "fix"),
    [
        ("terminated by other getUpdates request", "WHICHONE_WEBHOOK_URL"),
        ("can't use getUpdates method while webhook is active", "--take-over"),
    ],
)
async def test_a_conflict_is_explained(telegram, demo, vault, caplog, conflict, fix):
    telegram.before["getUpdates"].append(Refusal(409, f"Conflict: {conflict}"))
    async with running(telegram, demo, vault):
        await Phone(telegram).types("/start")
    assert fix in caplog.text


async def test_a_webhook_that_telegram_refuses_names_the_setting(telegram, demo, vault):
    settings = settings_for(telegram, whichone_webhook_url="http://shop.example/telegram")
    with pytest.raises(SetupError, match=r"WHICHONE_WEBHOOK_URL.*https://"):
        await serve_telegram(settings, demo, vault, webhook_of(settings))


async def test_an_unreachable_telegram_is_named_without_the_token(telegram, demo, vault):
    telegram.url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(SetupError, match="Telegram cannot be reached") as raised:
        await serve_telegram(settings_for(telegram), demo, vault)
    assert TOKEN not in str(raised.value)


async def test_calls_go_through_the_proxy(telegram, demo, vault, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", telegram.url)
    monkeypatch.delenv("NO_PROXY")
    telegram.url = f"http://127.0.0.1:{free_port()}"
    async with running(telegram, demo, vault):
        await Phone(telegram).types("/start")


async def test_menus_follow_new_wording_and_outlast_a_fault(telegram, demo, vault, monkeypatch):
    monkeypatch.setattr(menus, "LOOK_SECONDS", 0.02)
    telegram.before["setMyCommands"].append(Refusal(502, "Bad Gateway"))
    async with running(telegram, demo, vault):
        await until(lambda: "" in telegram.menus)
        assert len(telegram.called("setMyCommands")) == len(telegram.menus) + 1
        monkeypatch.setattr(Adviser, "commands", lambda *_: {"start": "Begin"})
        await until(lambda: telegram.menus[""]["start"] == "Begin")


@pytest.mark.forks
async def test_a_wrong_token_is_one_line_that_names_the_fix(telegram):
    wrong = "4242:AAH-a_mistyped_token"
    bot = {"TELEGRAM_BOT_TOKEN": wrong, "TELEGRAM_API_URL": telegram.url}
    async with serving(forked=True, **bot) as server:
        assert await server.exit_code() == 1
    assert "Traceback" not in server.log and "mistyped" not in server.log
    complaint = server.log.splitlines()[-1]
    assert "@BotFather" in complaint and "TELEGRAM_BOT_TOKEN" in complaint
