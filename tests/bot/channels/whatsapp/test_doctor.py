import pytest

from bot.app.checks.whatsapp import whatsapp_findings
from bot.app.settings import Settings, read_settings
from bot.errors import SetupError
from tests.bot.channels.whatsapp.double import APP_ID
from tests.bot.channels.whatsapp.phone import running
from tests.bot.processes import free_port, until

ADDRESS = "https://bot.shop.example"


@pytest.fixture
def faults(meta):
    meta.number["webhook_configuration"] = {"application": f"{ADDRESS}/whatsapp"}

    async def found(**changes):
        settings = Settings(**meta.settings | {"whichone_public_url": ADDRESS} | changes)
        return [f.text async for f in whatsapp_findings(settings) if f.verdict == "FIX"]

    return found


async def test_a_sound_setup_passes_and_sends_nothing(faults, meta):
    assert await faults() == await faults(whichone_public_url=None) == meta.attempts == []


@pytest.mark.parametrize(
    ("name", "value"),
    [("token", "EAAGold"), ("app_secret", "abc"), ("phone_number_id", "15550783881")],
)
async def test_a_wrong_setting_is_named(faults, name, value):
    [fault] = await faults(**{f"whatsapp_{name}": value})
    assert f"WHATSAPP_{name.upper()}" in fault


async def test_what_is_wrong_at_meta_is_named(faults, meta):
    assert "HTTPS_PROXY" in (await faults(whatsapp_api_url=f"http://127.0.0.1:{free_port()}"))[0]
    error = {"error_description": "No payment method.", "possible_solution": "Add one."}
    meta.number["health_status"]["entities"] += [{"can_send_message": "BLOCKED", "errors": [error]}]
    meta.number["webhook_configuration"]["phone_number"] = "https://other.example/hook?key=hunter2"
    webhook, health = await faults()
    assert "other.example" in webhook and f"{ADDRESS}/whatsapp" in webhook
    assert "hunter2" not in webhook and "No payment method. Add one." in health
    del meta.number["webhook_configuration"]
    assert "has no webhook" in (await faults())[0]
    assert "https://…/whatsapp" in (await faults(whichone_public_url=None))[0]


async def test_an_app_that_is_not_subscribed_is_named_and_serving_subscribes_it_once(
    faults, meta, phone, demo, vault
):
    meta.subscribed = ["another app"]
    [fault] = await faults()
    assert "not subscribed" in fault and meta.subscribed == ["another app"]
    async with running(meta, demo, vault):
        assert "Welcome" in await phone.types("Hello")
    async with running(meta, demo, vault, links := {}):
        await until(lambda: links)
    assert await faults() == [] and meta.subscribed == ["another app", APP_ID]


def test_a_token_alone_is_refused_with_what_it_lacks(monkeypatch):
    monkeypatch.setenv("WHATSAPP_TOKEN", "EAAGhunter2")
    monkeypatch.setenv("WHATSAPP_VERIFY_TOKEN", "any text")
    with pytest.raises(SetupError, match="needs WHATSAPP_PHONE_NUMBER_ID, WHATSAPP_APP_SECRET too"):
        read_settings()
    monkeypatch.setenv("WHATSAPP_PHONE_NUMBER_ID", "+1 555 078 3881")
    with pytest.raises(SetupError, match="not the phone number"):
        read_settings()
