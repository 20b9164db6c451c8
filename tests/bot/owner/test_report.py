"""The totals, and the three ways that an owner sees them."""

import asyncio
import csv
import io
import re
from collections import Counter, defaultdict
from datetime import date

import pytest

from bot.analytics.figures import figures_of
from bot.analytics.totals import Totals
from bot.cli.report import report
from bot.conversation.repository import Repository
from bot.conversation.turn_input import TurnInput
from bot.conversation.turns import Conversations
from bot.errors import SetupError
from bot.owner.chat.stats import stats_message
from bot.owner.report.page import report_page
from bot.owner.report.table import report_csv
from engine.dialogue.venue import Venue
from engine.language.message import Typed
from tests.bot.owner.people import SECRET, Person
from tests.bot.processes import printed_by, until
from tests.bot.shops import open_shop


def table(data):
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    return {(r["table"], r["key"]): int(r["count"]) for r in rows if "daily" not in r["table"]}


async def test_the_report_has_the_figures_of_a_scripted_crowd(
    open_for_business, telegram, shop, redis_vault, redis_server, owner, home, monkeypatch
):
    crowd = [Person(telegram, 100 + number) for number in range(9)]
    await redis_vault.check_key()
    async with open_for_business(vault=redis_vault):
        for quitter in crowd[:4]:
            await quitter.says("/start")
        await crowd[0].says("a sofa")
        for thrifty in crowd[4:7]:
            await thrifty.says("/start under_90")
        await crowd[7].says("/start p-k2")
        await crowd[8].asks_about("k1", "my secret words")
        # A second conversation of the same shopper's, whose update comes twice.
        repeated = crowd[7].type("/start p-k2")
        await until(lambda: len(crowd[7].messages) == 2)
        await crowd[7].confirmed(repeated)
        telegram.redeliver(repeated)
        await crowd[7].confirmed(repeated)
        web = Venue("web")
        chat = Conversations(shop, redis_vault, web)
        await asyncio.gather(
            *(chat.turn(TurnInput("w", "1", Typed("/start"), "en")) for _ in range(3))
        )
        await until(lambda: owner.messages)

        stats = await owner.says("/stats")
        owner.tap(owner.action("Full report"))
        await until(
            lambda: len(telegram.called("sendDocument")) == 2 and "csv" in repr(owner.messages)
        )
    (_, page), (_, figures) = (message["file"] for message in owner.messages[-2:])
    assert table(figures) == {
        ("total", "conversations"): 11,
        ("total", "finished"): 6,
        ("total", "questions"): 5,
        ("total", "opened"): 3,
        ("total", "bought"): 0,
        ("total", "requests"): 1,
        ("channels", "telegram"): 10,
        ("channels", "web"): 1,
        ("questions", "colour"): 5,
        ("left", "question:colour"): 5,
        ("left", "results"): 3,
        ("left", "card"): 3,
        ("opened", "k2"): 2,
        ("opened", "k1"): 1,
        ("requests", "k1"): 1,
        ("unmet", '{"price":{"max":90}}'): 3,
        ("missed-goods", "sofa"): 1,
    }
    demand = "3 shoppers wanted “up to $90”; the nearest you stock is Kettle 0 ($100.69)."
    assert "Conversations: 11 (Telegram 10, Web 1)\nReached advice: 6 (55%)" in stats
    assert demand in stats
    assert "Buy taps: 0 (on the web only)" in stats and "help with\n• sofa · 1" in stats
    assert demand in page.decode()

    assert "secret" not in repr(await Totals(redis_vault).of_last(2))
    assert (await Repository(redis_vault, "telegram").read("108:108")).pending == ()

    settings = {"REDIS_URL": redis_server.url, "WHICHONE_SECRET_KEY": SECRET}
    settings |= {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    printed = await printed_by("report", "shop.toml")
    assert "Conversations: 11" in printed and "sofa: 1 (Not in your catalog)" in printed
    assert table((home / "whichone-report.csv").read_bytes()) == table(figures)
    assert demand in (home / "whichone-report.html").read_text()


def test_a_report_replaces_only_an_earlier_report(shop, home):
    for _ in range(2):
        report("k.csv", days=1)
    assert "Nothing in these days" in (home / "whichone-report.html").read_text()
    with pytest.raises(SetupError, match=r"k\.csv is not a report"):
        report("k.csv", days=1, output=home / "k.html")
    assert (home / "k.csv").read_text().startswith("id,name")


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_catalog_text_is_never_a_formula_or_markup(home, language):
    names = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "\u200b=2", "a;=3", "<script>x</script>"]
    rows = [f"{name},{name},$1{number}" for number, name in enumerate(names)]
    (home / "odd.csv").write_text("\n".join(["id,name,price", *rows]))
    voice = (await open_shop("odd.csv")).adviser.voice(language)
    totals = defaultdict(Counter, opened=Counter([*names, "\t=gone"]), asked=Counter(["=column"]))
    totals["unread"] = totals["unanswered"] = Counter(names)
    figures = figures_of(voice, {date(2030, 1, 1): totals})
    text = report_csv(figures).decode("utf-8-sig")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if re.match(r"\W*?[=+@-]", cell) and "'" not in cell] == []
    assert "opened,'=1+1,'=1+1,1," in text
    page = report_page(voice, figures).decode()
    assert "&lt;script&gt;" in page
    assert not re.search(r"<script|src=|href=|url\(", page)


def test_unmet_demand_is_told_against_todays_catalog(shop):
    unmet = ['{"price":{"max":101}}'] * 2 + ['{"height":3}']
    voice = shop.adviser.voice("en")
    figures = figures_of(voice, {date(2030, 1, 1): defaultdict(Counter, unmet=Counter(unmet))})
    text = stats_message(voice, figures, {}).text
    assert "2 shoppers wanted “up to $101”; you now stock Kettle 0." in text
    assert figures.lists["unmet"][1:] == [("", "Others", 1, "")]
