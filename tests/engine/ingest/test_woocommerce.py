"""WooCommerce's export, in a language that no word list knows."""

import csv
import io
import random
import string
from datetime import UTC, datetime

import pytest

from engine.ingest.catalog_toml_writer import settings_text
from engine.ingest.dialects.woocommerce_columns import IN_ORDER
from engine.ingest.loading import Unsettled
from tests.engine.ingest.files import cells, prices, products, read, refusal, titles

NOW = datetime(2026, 4, 1, tzinfo=UTC)
ATTRIBUTE = [f"Attribute 1 {part}" for part in ("name", "value(s)", "visible", "global")]
UNITS = {"Weight": " (kg)", "Length": " (cm)", "Width": " (cm)", "Height": " (cm)"}
HEADERS = [*(role.name for role in IN_ORDER), "Download 1 name", "Download 1 URL", *ATTRIBUTE]
GEORGIAN = str.maketrans(string.ascii_lowercase, "".join(map(chr, range(0x10D0, 0x10EA))))
USUAL = {
    "Type": "simple",
    "Published": "1",
    "Is featured?": "0",
    "Visibility in catalog": "visible",
    "Tax status": "taxable",
    "In stock?": "1",
    "Backorders allowed?": "0",
    "Sold individually?": "0",
    "Allow customer reviews?": "1",
    "Categories": "Lamps",
    "Position": "0",
}
VARIATION = {"Type": "variation", "Allow customer reviews?": "0", "Categories": ""}
STARTS, ENDS = "Date sale price starts", "Date sale price ends"


def sized(values, **more):
    return dict(zip(ATTRIBUTE, ("Size", values, more.get("visible", ""), "1"), strict=True))


SHOP = [
    ("Plain lamp", 40, {"Is featured?": "1", "Weight": "1.5", "Tags": "brass, old"}),
    ("Reduced lamp", 50, {"Sale price": "35", "Stock": "4", "Categories": "Shades"}),
    (
        "Past lamp",
        60,
        {"Sale price": "30", STARTS: "2025-01-01 0:00:00", ENDS: "2025-02-01 23:59:59"},
    ),
    ("Later lamp", 70, {"Sale price": "45", STARTS: "2030-01-01 0:00:00"}),
    ("Draft lamp", 11, {"Published": "'-1"}),
    ("Private lamp", 12, {"Published": "0"}),
    ("Pending lamp", 13, {"Published": "2"}),
    ("Hidden lamp", 14, {"Visibility in catalog": "hidden"}),
    ("Gone lamp", 15, {"In stock?": "0", "Stock": "0"}),
    ("Slow lamp", 80, {"In stock?": "backorder", "Stock": "0", "Backorders allowed?": "notify"}),
    ("Searched lamp", 85, {"Visibility in catalog": "search", "Purchase note": "Code is moth"}),
    ("Lamp plans", 9, {"Download 1 name": "Plans", "Download 1 URL": "https://s.example/p.zip"}),
    ("Tall lamp", "", {"Type": "variable", **sized("S, M", visible="1")}),
    ("Tall lamp - S", 90, {**VARIATION, "Parent": "L13", **sized("S")}),
    ("Tall lamp - M", 95, {**VARIATION, "Parent": "id:113", **sized("M")}),
    ("Shut lamp", "", {"Type": "variable", "Published": "2", **sized("S", visible="1")}),
    ("Shut lamp - S", 16, {**VARIATION, "Parent": "L16", **sized("S")}),
]


def export(headers=HEADERS, *, translated=True, shop=SHOP):
    text = io.StringIO()
    names = (name.lower().translate(GEORGIAN) if translated else name for name in headers)
    rows = [[name + UNITS.get(header, "") for name, header in zip(names, headers, strict=True)]]
    for number, (name, price, own) in enumerate(shop, 1):
        row = USUAL | {"ID": 100 + number, "SKU": f"L{number}", "Name": name}
        row |= {"Description": f"A fine light for a desk, number {number}.", "Regular price": price}
        rows.append([(row | own).get(header, "") for header in headers])
    csv.writer(text).writerows(rows)
    return text.getvalue()


def offers(text, settings="", **options):
    loaded = read(text, settings, now=NOW, **options)
    return list(zip(titles(loaded), prices(loaded), strict=True))


@pytest.mark.parametrize("translated", [False, True])
def test_a_whole_export(translated):
    text = export(translated=translated)
    assert offers(text) == [
        ("Plain lamp", 40),
        ("Reduced lamp", 35),
        ("Past lamp", 60),
        ("Later lamp", 70),
        ("Slow lamp", 80),
        ("Searched lamp", 85),
        ("Lamp plans", 9),
        ("Tall lamp", 90),
        ("Tall lamp", 95),
    ]
    loaded = read(text, 'link = "https://s.example/?p={Page ID}"', now=NOW)
    last = products(loaded)[-1]
    assert (last.id, last.link, last.cells["Size"]) == ("113", "https://s.example/?p=113", "M")
    assert cells(loaded, loaded.catalog.department)[:2] == ["Lamps", "Shades"]
    assert not any(word in str(products(loaded)) for word in ("moth", ".zip", "taxable"))
    assert offers(text, settings_text(loaded, "shop.csv")) == offers(text)


def test_some_columns_are_read_as_in_english_or_asked_about():
    chance, settled, tries = random.Random(5), 0, 40
    for _ in range(tries):
        share = chance.choice([0.2, 0.5, 0.8])
        kept = ("Type", "Name", "Regular price")
        headers = [h for h in HEADERS[:-6] if h in kept or chance.random() < share]
        try:
            found = offers(export(headers))
        except Unsettled:
            continue
        settled += 1
        assert found == offers(export(headers, translated=False)), headers
    assert settled >= tries * 0.8


def test_a_flag_that_could_be_stock_is_asked_about():
    shop = [(f"Lamp {n}", 10 + n, {"In stock?": n % 2}) for n in range(6)]
    text = export(["Type", "Name", "In stock?", "Regular price"], shop=shop)
    with pytest.raises(Unsettled) as stop:
        read(text)
    (doubt,) = stop.value.doubts
    counts = {a.label: read(text, answers={doubt.key: a.settings}).products for a in doubt.answers}
    assert counts == {"zero-is-off": 3, "is-neither": 6}


def test_an_unknown_english_name_is_refused():
    text = export(["Type", "Name", "Regular price"], translated=False)
    assert "Sale price" in refusal(text, 'headers = { Name = "Sale prize" }')


def test_a_count_decides_where_the_status_was_not_exported():
    headers = ["Type", "Name", "Stock", "Backorders allowed?", "Regular price"]
    names = [name for name, _ in offers(export(headers, translated=False))]
    assert "Slow lamp" in names
    assert "Gone lamp" not in names


def test_a_parents_sku_is_not_another_rows_id():
    shop = [
        ("Cap", 20, {}),
        ("Coat", "", {"Type": "variable", "SKU": "101"}),
        ("Coat - S", 90, {**VARIATION, "Parent": "101"}),
    ]
    assert offers(export(shop=shop)) == [("Cap", 20), ("Coat", 90)]


@pytest.mark.parametrize("mark", ".,")
def test_three_decimals_are_not_thousands(mark):
    shop = [("Dates", f"12{mark}500", {"Sale price": f"9{mark}125"}), ("Figs", f"3{mark}250", {})]
    assert offers(export(shop=shop)) == [("Dates", 9.125), ("Figs", 3.25)]


def test_escapes_are_undone():
    own = {"Description": "Bright.\\nSmall.", ATTRIBUTE[0]: "Volume", ATTRIBUTE[1]: "1\\,5 l"}
    other = own | {ATTRIBUTE[1]: "2 l"}
    loaded = read(export(shop=[("'+Plus jug", 20, own), ("Jug", 30, other)]))
    assert (titles(loaded)[0], cells(loaded, "Volume")) == ("+Plus jug", [1.5, 2])
    assert products(loaded)[0].description.split() == ["Bright.", "Small."]


def test_a_note_for_buyers_is_not_taken_for_the_description():
    loaded = read(export(["Type", "Name", "Purchase note", "Regular price"]))
    assert "Searched lamp" in titles(loaded)
    assert "moth" not in str(products(loaded))


@pytest.mark.parametrize("headers", [["ID", "Type"], ["Type"]])
def test_a_row_with_known_words_is_not_the_header(headers):
    text = export(
        [*headers, "Name", "Visibility in catalog", "Regular price", *ATTRIBUTE[:2]],
        shop=SHOP[12:15],
    )
    assert offers(text) == [("Tall lamp", 90), ("Tall lamp", 95)]
