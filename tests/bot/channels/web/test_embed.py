"""The chat inside a shop's own page, in a real browser."""

import pytest
from playwright.async_api import expect

from tests.bot.channels.web.street import Shopper

pytestmark = pytest.mark.asyncio(loop_scope="session")

NO_STORAGE_IN_FRAMES = """
if (parent !== window) for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


async def test_one_tag_embeds_a_chat_that_needs_no_storage_of_its_own(street):
    chat = await street.serve(origins=(street.origin,), color="#0b7a5c")
    shop = street.publish(
        "/",
        f"""<html lang="en-GB"><script src="{chat}embed.js" data-start="suv"></script>
        <a href="#" data-whichone="p-1">Ask about this BMW</a>""",
        **{"Content-Security-Policy": f"default-src 'none'; script-src {chat}; frame-src {chat}"},
    )
    page = await street.browser(width=1280, locale="de")
    await page.add_init_script(NO_STORAGE_IN_FRAMES)
    shopper = Shopper(page.frame_locator("iframe"))
    launcher = page.get_by_role("button", name="Help me choose")
    await page.goto(shop)
    await expect(launcher).to_be_visible()
    assert street.requests == ["GET /embed.js"]

    await launcher.click()
    await shopper.sees("SUV")
    session = await page.evaluate("JSON.parse(Object.values(localStorage)[0]).session")
    assert "So far: SUV" in await street.stored_screen(session)
    await shopper.types("under 45k")
    await shopper.sees("up to $45,000")
    await page.keyboard.press("Escape")
    await expect(launcher).to_be_focused()

    await page.set_viewport_size({"width": 375, "height": 700})
    await page.reload()
    await expect(launcher).to_be_visible()
    await page.route(f"{chat}?*", lambda route: route.abort())
    await launcher.click()
    await page.get_by_role("dialog").get_by_role("button", name="Close the chat").click()
    await page.unroute_all()
    await launcher.click()
    await shopper.sees("SUV · up to $45,000")
    box = await page.locator("iframe").bounding_box()
    assert box == {"x": 0, "y": 0, "width": 375, "height": 700}
    await shopper.window.get_by_role("button", name="Close the chat").click()
    await page.get_by_role("link").click()
    await shopper.sees("BMW 8 Series")
    assert await page.context.cookies() == []


async def test_a_site_that_is_not_listed_gets_no_chat(street):
    chat = await street.serve(origins=("https://shop.example",))
    shop = street.publish(
        "/", f'<script src="{chat}embed.js"></script><iframe src={chat}></iframe>'
    )
    page = await street.browser()
    async with page.expect_console_message(lambda line: "WHICHONE_WEB_ORIGINS" in line.text):
        await page.goto(shop)
    assert await page.get_by_role("button").count() == 0
    assert sorted(street.requests) == ["GET /", "GET /embed.js"]
