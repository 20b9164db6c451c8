"""The Connect page: addresses, links and the doctor's checks."""

import pytest
from playwright.async_api import expect

from bot.app.checks import serving
from bot.app.checks.web import web_findings
from bot.app.settings import Settings
from bot.app.telegram import serve_telegram
from bot.delivery.tasks import until_one_ends
from bot.owner.links import qr_code
from tests.bot.channels.telegram.phone import settings_for
from tests.bot.channels.telegram.rules import Refusal
from tests.bot.model.double import ModelDouble
from tests.bot.processes import until

PUBLIC = "https://shop.example/bot"


async def test_the_snippet_has_the_real_address_and_the_line_allows_the_site(tab, open_site):
    assert "only on the computer that runs the shop" in await tab.opens("connect")
    service = await open_site(whichone_public_url=PUBLIC, whichone_web_origins="https://a.example")
    tab = await service.stranger()
    await tab.opens(f"login?token={(await service.link()).query['token']}")
    await tab.presses("Sign in")
    assert f'<script src="{PUBLIC}/embed.js" async></script>' in await tab.opens("connect")
    assert "only on the computer" not in tab.text
    assert "is allowed to" in await tab.presses("Is it allowed?", site="A.example/page")
    assert "not allowed yet" in await tab.presses("Is it allowed?", site="www.b.example")
    line = tab.text.partition("WHICHONE_WEB_ORIGINS=")[2].split()[0]
    allowed = Settings(whichone_web_origins=line).whichone_web_origins
    assert allowed == ("https://a.example", "https://www.b.example", "https://b.example")
    for odd in (
        "my shop",
        "javascript:alert(1)",
        "https://",
        "http://[",
        "a:99999",
        '"><b>',
        "\x00",
    ):
        assert "not a site’s address" in await tab.presses("Is it allowed?", site=odd), odd


async def test_links_and_codes_are_made_for_every_channel_that_is_on(
    service, tab, telegram, shop, vault
):
    assert "t.me" not in await tab.opens("connect")
    links = service.dashboard.messengers
    bot = serve_telegram(settings_for(telegram), shop, vault, links=links)
    await until_one_ends(bot, until(lambda: links))
    assert "Opens on: Kettle 4" in await tab.presses("Make the link", **{"for": "k4"})
    for channel, address in (("web", f"{service.url}/"), ("telegram", "https://t.me/ShopBot")):
        assert f"{address}?start=p-k4" in tab.text
        async with tab.client.get(f"{service.url}/owner/qr?channel={channel}&start=p-k4") as png:
            assert await png.read() == qr_code(f"{address}?start=p-k4")
    assert "up to $105" in await tab.presses("Make the link", **{"for": "under 105"})
    assert "no such product" in await tab.presses("Make the link", **{"for": "<zebra>"})
    assert "too long" in await tab.presses("Make the link", **{"for": "zebra " * 99})
    for query in ("channel=fax", "channel=web&start=a%20b"):
        await tab.opens(f"qr?{query}")
        assert tab.status == 404


async def test_telegram_is_called_only_at_a_press_and_no_secret_is_shown(open_site, telegram):
    bot = {"telegram_bot_token": telegram.token, "telegram_api_url": telegram.url}
    tab = await (await open_site(**bot, whichone_owners="8")).signed_in(language="de")
    telegram.unmet.add(8)
    assert "SQLite" in await tab.opens("connect?check=telegram") and telegram.calls == []
    assert "Zu beheben Der Bot kann 8 nicht schreiben" in await tab.presses("Jetzt prüfen")
    called = {method for method, _ in telegram.calls}
    assert called == {"getMe", "getWebhookInfo", "sendChatAction"}
    telegram.before["getMe"].append(Refusal(400, f"No route to /bot{telegram.token}"))
    assert "[secret]" in await tab.presses("Jetzt prüfen")
    assert telegram.token.partition(":")[2].lower() not in tab.html.lower()


async def test_a_check_of_the_model_is_bounded(open_site, monkeypatch):
    async with ModelDouble().listening() as model:
        service = await open_site(whichone_model_url=model.url, whichone_model="small")
        await (tab := await service.signed_in()).opens("connect")
        assert "WHICHONE_MODEL_KEY" in await tab.presses("Check now")
        monkeypatch.setattr(serving, "LONGEST_SECONDS", 0)
        assert "were stopped" in await tab.presses("Check now")


@pytest.mark.parametrize(
    ("address", "verdict", "words"),
    [
        (None, "skip", "not set"),
        (PUBLIC, "ok", PUBLIC),
        ("http://localhost:9000", "skip", "this computer"),
        ("http://[::1]", "skip", "this computer"),
        ("https://192.168.1.5", "skip", "own network"),
        ("http://till:8080", "skip", "own network"),
        ("http://shop.example", "FIX", "no HTTPS"),
        (f"{PUBLIC}/owner/", "FIX", f"probably {PUBLIC}"),
    ],
)
async def test_the_public_address_is_judged_by_its_form(address, verdict, words):
    [finding, _] = [each async for each in web_findings(Settings(whichone_public_url=address))]
    assert finding.verdict == verdict and words in finding.text


@pytest.mark.asyncio(loop_scope="session")
async def test_the_snippet_is_copied_and_a_code_downloaded(browse):
    service, page = await browse()
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await page.get_by_role("link", name="Connect").click()
    await page.locator("#site").get_by_role("button", name="Copy").first.click()
    await expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = await page.evaluate("navigator.clipboard.readText()")
    assert copied == f'<script src="{service.url}/embed.js" async></script>'
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download the QR code").click()
    assert (await download.value).suggested_filename == "qr-web-start.png"
