"""The Questions page: the draft, its chat, and what shoppers get once it is published."""

import asyncio
import itertools
import re

import pytest
from playwright.async_api import expect

from bot.owner.editing import trials
from bot.shop.fingerprint import fingerprint_of
from bot.shop.gate import Gate
from bot.shop.snapshot import OwnerChoices, Upload
from bot.shop.uploads import Uploads
from engine.catalog.errors import CatalogError
from engine.catalog.keys import digest
from engine.ingest.summary import summary
from engine.language.locales import Locales
from tests.bot.owner.dashboard.site import serving
from tests.bot.processes import until
from tests.bot.shops import open_shop

MARKUP = '<img src=x onerror="alert(1)"> "שלום" & \'co\''
COLOURS, MATERIALS = ("red", "blue", "green"), ("steel", "glass", "copper", "plastic")
SETTINGS = 'source = "k.csv"\nname = "Kettle & Co"\ncurrency = "USD"\n'
_deliveries = itertools.count()


def kettles(without=""):
    columns = {
        "id": lambda n: f"k{n}",
        "name": lambda n: f"Kettle {n} {('Alto', 'Basso')[n % 2]}",
        "price": lambda n: str(20 + n),
        "colour": lambda n: COLOURS[n % 3],
        "material": lambda n: MATERIALS[n // 3 % 4],
        "supplier": lambda n: ("Acme", "Zenith")[n % 2],
    }
    columns.pop(without, None)
    rows = (",".join(cell(n) for cell in columns.values()) for n in range(48))
    return "\n".join([",".join(columns), *rows, ""])


@pytest.fixture
async def shop(home):
    (home / "shop.toml").write_text(SETTINGS)
    (home / "k.csv").write_text(kettles())
    return await open_shop("shop.toml")


class Press(str):
    """The label of a button in the chat."""


async def chat(tab, *said, draft=True, language="en"):
    """Says these in a new conversation, and returns the last reply's text and buttons."""
    await tab.opens("/owner/account")
    base = tab.url.with_path("/owner/trial/api/chat" if draft else "/api/chat")
    headers = {"X-Form-Token": tab.token, "Accept-Language": language}
    async with tab.client.post(base / "sessions", headers=headers) as response:
        headers["Authorization"] = f"Bearer {(await response.json())['session']}"
    reply = None
    for text in ("/start", *said):
        turn = {"delivery": next(_deliveries), "text": text}
        if isinstance(text, Press):
            [button] = (b for row in reply["buttons"] for b in row if text in b["label"])
            turn = {"delivery": turn["delivery"], "action": button["action"]}
        async with tab.client.post(base / "turns", headers=headers, json=turn) as response:
            reply = await response.json()
    parts = [span["text"] for line in reply["lines"] for span in line]
    parts += [button["label"] for row in reply["buttons"] for button in row]
    return " ".join([*parts, reply["toast"] or ""])


async def saves(tab, page, **typed):
    await tab.opens(page)
    return await tab.presses("Save to the draft", **typed)


async def publishes(tab):
    await tab.opens("draft")
    assert "Shoppers see it now" in await tab.presses("Publish")


async def test_nothing_reaches_shoppers_before_publish_and_it_can_be_undone(tab, loads):
    await saves(tab, "question?name=price", question=MARKUP)
    assert "<img" not in tab.html
    assert MARKUP in await chat(tab)
    assert "Budget" in await chat(tab, language="de")
    assert MARKUP not in await chat(tab, draft=False)
    assert loads == []
    assert f"Now What is your budget? Will be {MARKUP}" in await tab.opens("draft")
    await publishes(tab)
    assert MARKUP in await chat(tab, draft=False)
    await tab.opens("draft")
    assert "do not see yet: 1" in await tab.presses("Undo")
    assert MARKUP not in await chat(tab, draft=False)
    await tab.opens("draft")
    await tab.presses("Discard")
    assert MARKUP not in await chat(tab)


async def test_an_edit_that_is_taken_back_leaves_no_change(tab):
    for typed in ({"label": "Finish", "must": "yes"}, {"label": "", "must": "no"}):
        await saves(tab, "question?name=colour", **typed)
    assert "Nothing is waiting" in await tab.opens("draft")


async def test_questions_are_reordered_and_left_to_whichone_again(tab):
    await tab.opens("questions")
    for _ in range(2):
        await tab.presses("Ask earlier: Material")
    assert "Which material" in await chat(tab)
    await tab.opens("questions")
    await tab.presses("Let Whichone pick again")
    assert "What is your budget?" in await chat(tab)


async def test_each_language_has_its_own_words(tab):
    await saves(tab, "question?name=colour&in=de", **{f"values-{digest('red')}": "Kirsche"})
    assert "Kirsche" in await chat(tab, "Farbe", language="de")
    assert "Kirsche" not in await chat(tab, "colour")
    await saves(tab, "look", name="Hot Water")
    assert tab.text.count("Hot Water") == len(Locales.shipped().languages)


async def test_two_owners_lose_nothing(open_site, tab):
    other = await (await open_site()).signed_in()
    for each in (tab, other):
        await each.opens("question?name=colour")
    await asyncio.gather(
        tab.presses("Save", label="Finish"), other.presses("Save", question="Which one?")
    )
    assert "do not see yet: 2" in await other.opens("question?name=colour")
    await tab.presses("Save", label="Shade", must="yes")
    assert "Theirs Shade Yours Tint" in await other.presses("Save", label="Tint", also_called="hue")
    assert other.status == 409
    await tab.opens("draft")
    await other.presses("Save")
    for button in ("Publish", "Discard"):
        assert "the draft changed" in await tab.presses(button)
        await saves(other, "look", name=button)
    text = await tab.opens("draft")
    assert all(f"Will be {words}" in text for words in ("Tint", "Which one?", "Must", "hue"))


async def test_a_move_in_an_order_that_has_changed_is_refused(service, tab):
    other = await service.signed_in()
    for each in (tab, other):
        await each.opens("questions")
    await tab.presses("Ask later: Price")
    assert "someone changed this" in await other.presses("Ask earlier: Material")


async def test_what_was_typed_about_a_column_that_has_gone_is_shown(service, tab):
    other = await service.signed_in()
    for each in (tab, other):
        await each.opens("question?name=colour")
    await tab.presses("Hide from shoppers")
    assert "“Which hue?”" in await other.presses("Save", question="Which hue?")


async def test_a_column_is_hidden_everywhere_and_another_is_shown(tab, shop, loads):
    await tab.opens("questions")
    assert re.search("own business.*Acme", await tab.follows("supplier"))
    await tab.presses("Show to shoppers")
    await tab.follows("Material")
    await tab.presses("Hide from shoppers")
    card = await chat(tab, "Kettle 2 Alto")
    assert ("Acme" in card, "steel" in card, len(loads)) == (True, False, 2)
    await publishes(tab)
    await tab.opens("/api/recommend", "POST", json={"query": {"material": "steel"}})
    assert "unknown attribute" in tab.html
    assert "copper" not in shop.adviser.catalog.text.index.words
    await tab.opens("/owner/draft")
    await tab.presses("Undo")
    assert list(shop.loaded.private) == ["supplier"]


async def test_a_need_is_built_from_pickers_and_words(tab):
    await tab.opens("need?words=for+the+cabin")
    picked = {f"pick-{digest('material')}-{digest('steel')}": "on", f"max-{digest('price')}": "43"}
    assert "Products that fit: 2" in await tab.presses("Check", describe="red", **picked)
    assert "not understood" in await tab.presses("Save", describe="qzx")
    assert "For the cabin Products that fit: 2" in await tab.presses("Save", describe="")
    assert "For the cabin" in await chat(tab)
    await publishes(tab)
    assert "steel" in await chat(tab, "for the cabin", draft=False)
    await tab.opens("needs")
    await tab.presses("Remove: For the cabin")
    assert "For the cabin" not in await chat(tab)


@pytest.mark.parametrize("words", ["Ferrari", "пожарная машина"])
async def test_a_synonym_works_when_typed(tab, words):
    await tab.opens(f"synonym?words={words}")
    await tab.presses("Save", value=re.search(r'value="([^"]+)">red<', tab.html)[1])
    assert "colour: red" in await chat(tab, words)
    await saves(tab, f"synonym?words={words}", value="", search="basso")
    await publishes(tab)
    reply = await chat(tab, words, draft=False)
    assert "“basso”" in reply
    assert "colour: red" not in reply
    assert "What is your budget?" in await chat(tab, draft=False)


@pytest.mark.parametrize(
    ("page", "typed", "reason"),
    [
        ("look", {"color": "teal"}, "six digits"),
        ("question?name=colour", {"label": "x" * 61}, "too long"),
        ("synonym", {"words": "/start", "search": "alto"}, "something else"),
        ("synonym", {"words": "tall", "search": "qzx"}, "No product has"),
        ("need", {"label": "Gift"}, "stands for"),
        ("need", {"label": "Gift", f"min-{digest('price')}": "nan"}, "cannot be used"),
    ],
)
async def test_bad_input_is_explained_and_kept(tab, page, typed, reason):
    assert reason in await saves(tab, page, **typed)
    assert tab.status == 422
    assert all(text in tab.html for text in typed.values())


async def test_a_featured_product_is_found_by_name(tab, shop):
    await tab.opens("featured")
    await tab.presses("Find", find="bass 47")
    await tab.presses("Feature: Kettle 47 Basso")
    await publishes(tab)
    assert shop.adviser.catalog.ids_of(shop.adviser.catalog.products.featured.nonzero()[0]) == [
        "k47"
    ]


async def test_the_colour_replaces_that_of_the_settings(open_site, shop):
    tab = await (await open_site(whichone_web_color="111111")).signed_in()
    await saves(tab, "look", color="0B7A5C", name="Hot Water")
    await publishes(tab)
    for page in ("/", "/embed.js"):
        await tab.opens(page)
        assert '"color": "#0b7a5c"' in tab.html
    renamed = fingerprint_of(shop.source, shop.snapshot, shop.adviser.catalog)
    assert renamed.sells((await open_shop("shop.toml")).adviser.catalog)


async def test_edits_outlast_a_new_file_forgotten_answers_and_a_restart(tab, shop, vault, home):
    await saves(tab, "question?name=material", label="Body")
    await saves(tab, "question?name=colour", label="Finish")
    await saves(tab, "need", label="Bright", describe="red")
    await publishes(tab)
    await Uploads(vault).forget_answers()
    (home / "k.csv").write_text(kettles(without="colour"))
    await until(lambda: "colour" not in shop.adviser.catalog.attributes)
    assert (await Gate(shop.source, vault, 0.01).start()).adviser.voice().label(
        "material"
    ) == "Body"
    assert "Some edits are passed over" in await tab.opens("questions")
    assert re.search("Finish.*Bright", await tab.follows("See them"))
    assert "do not see yet: 2" in await tab.presses("Clear these edits")


async def test_the_demos_edits_stay_with_the_demo(open_site, demo, vault):
    tab = await (await open_site(demo)).signed_in()
    await saves(tab, "look", name="Fast Cars")
    await publishes(tab)
    await saves(tab, "look", name="Faster Cars")
    uploads = Uploads(vault)
    await uploads.keep_draft("ann", Upload("u", "k.csv", kettles().encode()))
    await uploads.publish("ann", "u", (await uploads.selection()).revision)
    await until(lambda: demo.snapshot.upload)
    assert (demo.adviser.catalog.shop.name, demo.adviser.catalog.needs) == ({}, {})
    assert re.search("Nothing is waiting.*edits to the demo", await tab.opens("draft"))
    assert "to the demo" not in await tab.presses("Clear these edits")


async def test_the_download_gives_the_same_shop(tab, shop, vault, home):
    await saves(tab, "look", name=MARKUP, color="#0b7a5c")
    await saves(tab, "question?name=price&in=de", question="Wie viel?", must="no")
    await saves(tab, "need", label="Bright", describe="red alto")
    await saves(tab, "synonym", words="tall", search="alto")
    await tab.opens("column?name=supplier")
    await tab.presses("Show")
    await tab.presses("Ask later: Price")
    await tab.follows("Material")
    await tab.presses("Hide")
    await Uploads(vault).revise("answers.hours", {"answers": {"hours": {"text": "9 to 5"}}})
    await publishes(tab)
    await tab.opens("catalog.toml")
    (home / "catalog.toml").write_text(tab.html)
    sent = await shop.source.fetch(OwnerChoices(toml=tab.html))
    for again in ((await open_shop("catalog.toml")).loaded, sent.load()):
        assert again.said == shop.loaded.said
        assert again.catalog.needs == shop.loaded.catalog.needs
        assert summary(again) | {"notes": []} == summary(shop.loaded) | {"notes": []}


async def test_old_edits_do_not_defeat_a_later_file_in_silence(tab, shop, home):
    await saves(tab, "look", name="Hot Water")
    await publishes(tab)
    assert "has changed" not in tab.text
    (home / "shop.toml").write_text(SETTINGS.replace("Kettle & Co", "Steam"))
    await until(lambda: shop.snapshot.settings.name == {"": "Steam"})
    assert "win over any catalog.toml: name" in " ".join(shop.loaded.notes)
    assert "Your catalog.toml has changed" in await tab.opens("questions")
    assert "The file Steam The edit Hot Water" in await tab.follows("See them")
    await tab.presses("Clear these edits")
    await publishes(tab)
    assert shop.adviser.catalog.shop.name == {"": "Steam"}


async def test_the_trial_counts_and_sends_nothing(shop, vault, site, monkeypatch):
    written, swap = set(), vault.store.swap
    model = {"whichone_model_url": site.url, "whichone_model": "m"}
    async with serving(shop, vault, **model) as service:
        tab = await service.signed_in()
        monkeypatch.setattr(vault.store, "swap", lambda k, *rest: written.add(k) or swap(k, *rest))
        reply = await chat(tab, "qzx for my aunt", "red", "/human", "Call 555 0100", Press("Send"))
        assert "nothing was sent" in reply
        # A call to the model would have been counted too.
        assert {key.split(":")[2] for key in written} == {"trial-chat"}
        await tab.opens("trial/")
    assert tab.response.headers["X-Frame-Options"] == "SAMEORIGIN"
    assert "frame-ancestors 'self';" in tab.response.headers["Content-Security-Policy"]


async def test_a_draft_that_does_not_load_can_be_discarded(open_site, tab, monkeypatch):
    async def fail(*_):
        raise CatalogError("It is too large.")

    await tab.opens("column?name=supplier")
    await tab.presses("Show")
    await tab.opens("draft")
    monkeypatch.setattr(trials, "load_in_subprocess", fail)
    assert "does not load with this: It is too large." in await tab.presses("Publish")
    replica = await (await open_site()).signed_in()
    assert "It is too large." in await replica.opens("questions")
    assert "What shoppers are asked" in await replica.presses("Discard")


async def test_a_closed_shop_has_nothing_to_edit(shop, vault):
    shop.is_open = False
    async with serving(shop, vault) as service:
        assert "Publish a catalog first" in await (await service.signed_in()).opens("questions")


async def test_every_page_opens_in_every_language(service, tab):
    await saves(tab, "need?name=n", label=MARKUP, describe="red")
    pages = "question?name=colour&from=x column?name=supplier column needs need?name=n"
    pages += " synonym?words=%3Cimg featured?find=k look?in=xx draft"
    for language, page in zip(itertools.cycle(Locales.shipped().languages), pages.split()):
        await tab.opens(f"{page}{'&' if '?' in page else '?'}lang={language}")
        assert (page, tab.status) == (page, 422 if page == "column" else 200)
        assert "<img" not in tab.html


@pytest.mark.asyncio(loop_scope="session")
async def test_the_real_chat_follows_the_draft_in_a_browser(browse, home):
    (home / "k.csv").write_text(kettles())
    _, page = await browse("k.csv")
    await page.goto(page.url + "questions")
    frame = page.frame_locator("iframe")
    await page.get_by_label("Ask later: Price").press("Enter")
    await expect(page.get_by_label("Ask later: Price")).to_be_focused()
    await page.get_by_role("link", name="Material").click()
    await page.get_by_role("textbox", name="Question").fill("Made of what?")
    await page.keyboard.press("Enter")
    await expect(frame.locator("#transcript")).to_contain_text("Made of what?")
    await frame.get_by_role("button", name="copper").click()
    await expect(frame.locator("#transcript")).to_contain_text("So far: copper")
    assert await page.evaluate("localStorage.length + sessionStorage.length") == 0

    await page.set_viewport_size({"width": 375, "height": 740})
    await page.get_by_role("button", name="Try the draft").click()
    await frame.get_by_label("Close the chat").click()
    await expect(page.get_by_role("button", name="Try the draft")).to_be_focused()
    await page.goto(page.url.partition("question?")[0] + "need")
    await page.get_by_label("Describe it").fill("red steel")
    await expect(page.locator("#fits")).to_have_text("Products that fit: 4")
