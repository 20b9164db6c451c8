"""Rows that may be withdrawn, in words that are known and in words that are not."""

import pytest

from tests.engine.ingest.doubting import answered, doubt, letters, table
from tests.engine.ingest.files import read


@pytest.mark.parametrize(
    ("header", "usual", "odd"),
    [
        ("Status", "", "ei müüda"),
        ("Status", "Active", "On hold"),
        ("Status", "1", "2"),
        ("Stock", "4", "slut"),
        ("Notes", "", "Discontinued"),
    ],
)
def test_an_unknown_status_is_asked_about(header, usual, odd):
    data = table(
        f"Price;{header}",
        f"5;{usual}",
        f"6;{odd}",
        f"7;{usual}",
        "8;fragile" if header == "Notes" else f"8;{usual}",
    )
    assert (doubt(data).column, doubt(data).example) == (header, odd)
    assert [letters(answered(data, pick)) for pick in (0, 1)] == ["ABCD", "ACD"]


def test_answers_about_several_values_add_up():
    data = table("Price;Status", "5;habis 1 Mei", "6;ditarik", "7;tersedia", "8;habis 3 Mei")
    assert letters(answered(data, 1, 1)) == "C"


@pytest.mark.parametrize(
    ("headers", "rows", "kept"),
    [
        ("Status", ("Enabled", "Published", "New", "Sold 12/03"), "ABC"),
        ("Status", ("tersedia", "tersedia"), "AB"),
        ("Status;Stock", ("tersedia;3", "habis;0"), "A"),
        ("Stock", (">10", "In stock (4)", "Ships in 3 days", "0"), "ABC"),
        ("Availability", ("Shops", "Clubs", "Fairs", "Schools", "Airlines", "Parks"), "ABCDEF"),
        ("Situation", ("In stock", "Sold out"), "A"),
        ("Sold", ("", "2026-01-05"), "A"),
        ("Units;On hand;On demand", ("2;5;0", "6;0;1", "4;0;0"), "AB"),
        ("Stock;Made to order", ("0;1.0", "0;0.0", "3;"), "AC"),
        ("Sold", ("0", "1", "01"), "ABC"),
        ("Stock;Track inventory", ("0;no", "0;yes", "2;yes"), "AC"),
        ("Наличие таймера", ("есть", "нет"), "AB"),
        ("Наличие Bluetooth", ("есть", "нет"), "AB"),
        ("Наличие в Москве", ("есть", "нет"), "A"),
        ("Colour;Lidded", ("red;yes", "blue;no"), "AB"),
    ],
)
def test_evidence_settles_what_is_for_sale(headers, rows, kept):
    assert letters(read(table(f"Price;{headers}", *(f"5;{row}" for row in rows)))) == kept


@pytest.mark.parametrize(("yes", "no"), [("ja", "nej"), ("1", "0"), ("igen", "nem"), ("da", "no")])
def test_yes_and_no_in_an_unknown_language_may_be_stock(yes, no):
    data = table("Pris;Hemma", f"5;{no}", f"6;{yes}", "7;")
    assert [letters(answered(data, pick)) for pick in (0, 1, 2)] == ["BC", "AC", "ABC"]
    assert letters(read(data, "stock = []")) == "ABC"


def test_a_count_in_an_unknown_language_may_be_stock():
    data = table("Pris;Antal", "500;0", "600;12", "700;-1", "800;3")
    assert [letters(answered(data, pick)) for pick in (0, 1)] == ["ABCD", "BD"]


def test_stock_that_is_not_kept_can_be_ignored_without_offering_drafts():
    data = table("Price;Stock;Status", "5;0;active", "6;0;draft")
    assert letters(answered(data, 0)) == "A"


def test_values_that_speak_of_stock_give_an_unknown_column_away():
    data = table("Pris;Tillgång", "5;Slut", "6;I lager", "7;I lager")
    assert letters(answered(data, 1)) == "BC"
