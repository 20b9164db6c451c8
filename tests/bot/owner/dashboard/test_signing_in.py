"""Who gets into the dashboard, and who does not."""

import asyncio
import re
import time

import pytest

from bot.owner.dashboard.guard import LARGEST_FORM
from bot.owner.owners import Owner
from engine.language.locales import Locales
from tests.bot.owner.people import OWNER

ANN = Owner("telegram", "7")
SIGNED_OUT = "You need a link to sign in"


def guarded(service):
    """Lists every route under /owner, but for signing in and the style sheets."""
    routes = {
        (route.method, re.sub(r"\{\w+\}", "x", route.resource.canonical))
        for own in service.routes._subapps
        for route in own.router.routes()
    }
    assert len(routes) > 15
    assert all(path.startswith("/owner") for _, path in routes)
    return sorted(r for r in routes if r[1] not in ("/owner/login", "/owner/assets/x"))


async def test_a_stranger_is_refused_on_every_route(service):
    stranger, left = await service.stranger(), await service.signed_in()
    await left.opens("account")
    token, [cookie] = left.token, left.client.cookie_jar
    old = {"Cookie": f"{cookie.key}={cookie.value}", "X-Form-Token": token}
    await left.presses("Sign out here")
    for method, path in guarded(service):
        for headers in ({}, old):
            text = await stranger.opens(path, method, headers=headers)
            assert (method, path, stranger.status) == (method, path, 403)
            assert method == "HEAD" or SIGNED_OUT in text
            assert "Kettle" not in stranger.html


async def test_no_change_can_be_forged(service, tab):
    other = await service.signed_in()
    for each in (tab, other):
        await each.opens("account")
    forgeries = [
        {},
        {"data": {"form_token": other.token}},
        {"data": {"form_token": "é"}},
        {"data": {"form_token": tab.token}, "headers": {"Sec-Fetch-Site": "same-site"}},
        {"data": f"form_token={tab.token}"},
    ]
    changes = [(method, path) for method, path in guarded(service) if method not in ("GET", "HEAD")]
    assert len(changes) > 1
    for method, path in changes:
        for forgery in forgeries:
            assert "did not come from your open dashboard" in await tab.opens(
                path, method, **forgery
            )
            assert tab.status == 403


@pytest.mark.parametrize("page", ["", "account", "login", "nothing"])
async def test_a_page_cannot_be_framed_or_cached(tab, page):
    await tab.opens(page)
    headers = tab.response.headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert (headers["X-Frame-Options"], headers["Cache-Control"]) == ("DENY", "no-store")


async def test_a_link_outlasts_a_preview_and_then_works_once(service):
    link, tabs = await service.link(), [await service.stranger() for _ in range(4)]
    for each in tabs:
        await each.opens(link, "HEAD")
        await each.opens(link)
        assert not each.client.cookie_jar
    await asyncio.gather(*(each.presses("Sign in") for each in tabs))
    assert sorted(each.status for each in tabs) == [200, 403, 403, 403]
    assert "has been used" in await tabs[0].opens(link)


async def test_the_cookie_is_out_of_reach_of_scripts_and_other_sites(service):
    tab = await service.stranger()
    form = {"token": (await service.link()).query["token"]}
    behind_tls = {"X-Forwarded-Proto": "https"}
    await tab.opens("login", "POST", data=form, headers=behind_tls, allow_redirects=False)
    flags = set(tab.response.headers["Set-Cookie"].split("; "))
    assert {"HttpOnly", "SameSite=Strict", "Secure"} <= flags


async def test_links_and_sessions_expire(service, tab, monkeypatch):
    link, now = await service.link(), time.time()
    monkeypatch.setattr(time, "time", lambda: now + 16 * 60)
    assert "has expired" in await (await service.stranger()).opens(link)
    assert SIGNED_OUT not in await tab.opens("/owner")
    monkeypatch.setattr(time, "time", lambda: now + 31 * 24 * 3600)
    assert SIGNED_OUT in await tab.opens("/owner/")


async def test_every_session_and_link_can_be_ended(service, tab):
    other, link = await service.signed_in(), await service.link()
    assert "for all owners: 2" in await tab.opens("account")
    await tab.presses("Sign everyone out")
    assert SIGNED_OUT in await other.opens("account")
    assert "has been used" in await other.opens(link)


async def test_a_removed_owner_is_signed_out_for_good(open_site):
    ann = await (await open_site(whichone_owners="7")).signed_in(ANN)
    replica = await open_site(whichone_owners="7")
    assert SIGNED_OUT not in await ann.opens(replica.url / "owner/")
    for owners in ("8", "7"):
        restarted = await open_site(whichone_owners=owners)
        assert SIGNED_OUT in await ann.opens(restarted.url / "owner/")


async def test_only_an_owner_gets_a_link_in_telegram(open_site, open_for_business, owner, shopper):
    service = await open_site(whichone_owners=f"{OWNER}")
    async with open_for_business():
        assert "token=" not in await shopper.says("/login")
        link = re.search(r"http\S+", await owner.says("/login"))[0]
    await (tab := await service.stranger()).opens(link)
    assert "Kettle & Co" in await tab.presses("Sign in")


async def test_links_use_the_public_address(open_site):
    service = await open_site(whichone_public_url="https://shop.example/bot/")
    link = await service.dashboard.sign_ins.link(ANN)
    assert link.startswith("https://shop.example/bot/owner/login?token=")


async def test_a_form_past_the_limit_is_refused(tab):
    await tab.opens("account")
    await tab.opens("language", "POST", data={"form_token": tab.token, "x": "x" * LARGEST_FORM})
    assert tab.status == 413


@pytest.mark.parametrize("language", Locales.shipped().languages)
async def test_every_section_opens_in_every_language(service, language):
    tab = await service.signed_in(language=language)
    for page in ("./", "questions", "answers", "inbox", "report", "connect", "account"):
        await tab.opens(page)
        assert (page, tab.status) == (page, 200)
        assert f'<html lang="{language}"' in tab.html


async def test_a_chosen_language_is_kept(tab):
    await tab.opens("report")
    await tab.presses("Deutsch")
    assert tab.url.name == "report" and "Postfach" in await tab.opens("./")


async def test_a_language_can_be_chosen_before_signing_in(service):
    tab = await service.stranger()
    await tab.opens(await service.link())
    await tab.follows("Deutsch")
    assert "Postfach" in await tab.presses("Anmelden")


@pytest.mark.asyncio(loop_scope="session")
async def test_a_browser_keeps_its_session_for_the_dashboard_alone(browse):
    _, page = await browse()
    [cookie] = await page.context.cookies()
    assert (cookie["path"], await page.evaluate("document.cookie")) == ("/owner", "")
