"""Doubts in `check` and `init`."""

import json
import os
import pty
import subprocess

import pytest

from tests.bot.owner.test_questions import RIVALS, SHOPIFY
from tests.bot.processes import PATIENCE, WHICHONE, printed_by, whichone
from tests.loading import load_path


@pytest.fixture
def rivals(home):
    (home / "tents.csv").write_text(RIVALS)
    return "tents.csv"


def test_check_stops_at_a_doubt_about_the_price_and_names_the_column(rivals):
    done = whichone("check", rivals, "--json")
    doubt = json.loads(done.stdout)["doubts"][0]
    assert done.returncode == 1 and doubt["column"] in done.stderr
    assert doubt["question"] in done.stderr and 'price = "Price B"' in done.stderr


async def test_check_lists_what_can_wait(home):
    (home / "caps.csv").write_text(SHOPIFY)
    doubts = json.loads(await printed_by("check", "caps.csv", "--json"))["doubts"]
    assert [(doubt["column"], doubt["stake"]) for doubt in doubts] == [
        ("Variant Price", "missing"),
        ("Handle", "missing"),
    ]
    report = await printed_by("check", "caps.csv")
    assert 'currency = "EUR"' in report and '"https://shop.example/products/{Handle}"' in report


def test_init_writes_nothing_without_the_answer_and_then_the_answer(rivals, home):
    assert whichone("init", rivals).returncode == 1 and not (home / "catalog.toml").exists()
    done = whichone("init", rivals, "--lang", "de", stdin="what?\n2\n")
    assert done.stderr.count("Nummer eingeben") == 2
    [chosen] = [line for line in done.stderr.splitlines() if "[2]" in line]
    assert load_path(home / "catalog.toml").settings.price in chosen


def test_init_asks_a_person_for_what_is_missing(home):
    (home / "caps.csv").write_text(SHOPIFY)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"CHF\nhttps://caps.example/\n")
    subprocess.run([WHICHONE, "init", "caps.csv"], stdin=terminal, timeout=PATIENCE, check=True)
    os.close(keyboard), os.close(terminal)
    catalog = load_path(home / "catalog.toml").catalog
    assert (catalog.shop.currency, catalog.product(0).link) == (
        "CHF",
        "https://caps.example/products/cap-0",
    )


async def test_what_init_writes_lets_a_later_file_gain_sales_and_stock(home):
    (home / "k.csv").write_text("Name,Price\nTent,$110\nTarp,$20\n")
    await printed_by("init", "k.csv")
    (home / "k.csv").write_text("Name,Price,Sale price,In stock\nTent,$110,$70,yes\nTarp,$20,,no\n")
    loaded = load_path(home / "catalog.toml")
    assert (loaded.products, loaded.catalog.product(0).cells["Price"]) == (1, 70)
