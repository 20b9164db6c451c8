import time

import pytest

from bot.app.settings import Settings
from bot.cli.diagnosis import findings
from bot.store.key_file import key_file_path
from tests.bot.channels.telegram.phone import WEBHOOK_URL, Phone
from tests.bot.processes import free_port, whichone
from tests.bot.shops import kettles, open_vault


@pytest.fixture
def faults(telegram, home, monkeypatch):
    (home / "k.csv").write_text(kettles())

    async def found(catalog="k.csv", **environment):
        bot = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
        for name, value in (bot | environment).items():
            monkeypatch.setenv(name, value)
        return {f.subject: f.text async for f in findings(catalog) if f.verdict == "FIX"}

    return found


async def test_a_sound_setup_passes_and_nothing_is_changed(faults, telegram, redis_server):
    assert await faults(REDIS_URL=redis_server.url) == {}
    assert {method for method, _ in telegram.calls} == {"getMe", "getWebhookInfo"}
    with redis_server.client() as redis:
        assert redis.keys() == [] and not key_file_path().exists()


async def test_every_fault_is_found_in_one_run_with_its_fix(faults):
    redis = f"redis://:hunter2@127.0.0.1:{free_port()}"
    found = await faults("gone.csv", TELEGRAM_BOT_TOKEN="4242:hunter2", REDIS_URL=redis)
    assert list(found) == ["token", "store", "catalog"] and "hunter2" not in str(found)
    assert "@BotFather" in found["token"] and "REDIS_URL" in found["store"]
    assert "gone.csv" in found["catalog"]


async def test_another_key_is_found_and_a_change_of_key_is_not_made(faults):
    old, new = Settings(whichone_secret_key="o" * 16), "n" * 16
    async with open_vault(old, "4242") as vault:
        assert "WHICHONE_OLD_SECRET_KEY" in (await faults(WHICHONE_SECRET_KEY=new))["key"]
        assert await faults(WHICHONE_OLD_SECRET_KEY="o" * 16) == {}
        await vault.check_key()


async def test_each_state_of_the_webhook_is_told_apart(faults, telegram):
    telegram.webhook = "https://other.example/hook"
    assert "--take-over" in (await faults())["webhook"]
    assert "other.example" in (await faults(WHICHONE_WEBHOOK_URL=WEBHOOK_URL))["webhook"]
    telegram.webhook = WEBHOOK_URL
    telegram.webhook_error = {"last_error_date": int(time.time()), "last_error_message": "No TLS"}
    assert await faults() == {}
    Phone(telegram).type("/start")
    assert "No TLS" in (await faults())["webhook"]


def test_the_command_fails_when_there_is_something_to_fix():
    done = whichone("doctor", WHICHONE_SECRET_KEY="short")
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.startswith("FIX   settings  WHICHONE_SECRET_KEY: ")


async def test_an_owner_who_never_started_the_bot_is_named(faults, telegram):
    telegram.new_message(7)
    telegram.unmet.add(8)
    assert await faults(WHICHONE_OWNERS="7") == {}
    assert "cannot write to 8" in (await faults(WHICHONE_OWNERS="7,8"))["owners"]
