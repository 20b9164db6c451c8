"""Dates of sales and of offers."""

import random
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date

from engine.ingest.cells.dates import stamps_in
from tests.engine.ingest.doubting import answered, doubt, letters, table
from tests.engine.ingest.files import prices, read, refusal

NOW = datetime(2026, 3, 15, 12, tzinfo=UTC)


def at(*parts):
    return datetime(*parts, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-31", "2026/3/31", "20260331", "31.03.2026", "31.3.26", "31/03/2026", "3/31/26",
        "31-Mar-26", "March 31st, 2026", "31. März 2026", "31 de marzo de 2026", "до 31.03.2026",
        "31 марта 2026 г.", "2026. március 31.", "2026年3月31日", "٣١/٠٣/٢٠٢٦", "31/03/2569",
        "2026-03-31 00:00:00", "46112", "Tue, 31 Mar 2026", "01.03.–31.03.2026", "1-31 March 2026",
        "March 1 - March 31, 2026",
    ],
)  # fmt: skip
def test_a_sale_lasts_through_its_last_day_however_it_is_written(text):
    data = table("Price;Sale price;Sale end", f"100;80;{text}")
    loaded = read(data, now=NOW)
    assert (prices(loaded), loaded.valid_until) == ([80], at(2026, 4, 1))
    later = read(data, now=loaded.valid_until)
    assert (prices(later), later.valid_until) == ([100], None)


@pytest.mark.parametrize(
    "locale",
    [
        "en_US",
        "en_GB",
        "de",
        "es",
        "pt",
        "fr",
        "it",
        "nl",
        "pl",
        "fi",
        "ru",
        "uk",
        "tr",
        "ar",
        "sv",
        "cs",
        "ja",
    ],
)
def test_any_day_is_read_in_each_locales_own_forms(locale):
    pick = random.Random(0)
    for _ in range(25):
        day = date(2020, 1, 1) + timedelta(pick.randrange(4000))
        for form in ("short", "medium", "long"):
            text = format_date(day, form, locale)
            assert [day in stamp[:2] for stamp in stamps_in(text)] == [True], text


@pytest.mark.parametrize("text", ["1.299,00", "10-20", "32.13.2026", "AB-1234", "2 for 2026"])
def test_other_numbers_are_not_dates(text):
    assert stamps_in(text) == []


@pytest.mark.parametrize(
    ("period", "price", "change"),
    [
        ("2026-03-15T05:00-0800/2026-03-20T15:30-0800", 100, at(2026, 3, 15, 13)),
        ("2026-03-01T00:00+01:00/2026-03-15T14:00+01:00", 80, at(2026, 3, 15, 13)),
        ("2026-03-01T00:00Z/2026-03-15T11:59Z", 100, None),
        ("3/1/2026 9:00 AM - 3/15/2026 1:30 PM", 80, at(2026, 3, 15, 13, 30)),
    ],
)
def test_times_and_zones(period, price, change):
    loaded = read(table("price;sale_price;sale_price_effective_date", f"100;80;{period}"), now=NOW)
    assert (prices(loaded), loaded.valid_until) == ([price], change)


def test_a_day_ends_in_the_shops_zone():
    data = table("Price;Sale price;Sale end", "100;80;2026-03-15")
    assert prices(read(data, 'timezone = "Pacific/Auckland"', now=NOW)) == [100]
    tokyo = read(data, now=NOW.astimezone(ZoneInfo("Asia/Tokyo")))
    assert (prices(tokyo), tokyo.valid_until) == ([80], at(2026, 3, 15, 15))
    assert "not a time zone" in refusal(data, 'timezone = "Mars/Olympus"')


def test_day_and_month_are_asked_about_only_if_it_matters():
    headers = "Price;Sale price;Sale end"
    assert prices(read(table(headers, "100;80;01/02/2020", "90;70;01/02/2030"), now=NOW)) == [
        100,
        70,
    ]
    data = table(headers, "100;80;02/04/2026")
    assert doubt(data, now=NOW).topic == "date-order"
    assert [prices(answered(data, pick, now=NOW)) for pick in (0, 1)] == [[100], [80]]
    shown = table(headers, "100;80;02/04/2026", "90;70;25/01/2026")
    assert prices(read(shown, now=NOW)) == [80, 90]


@pytest.mark.parametrize(
    "headers",
    [
        "Special start;Special end",
        "Promo from;Promo to",
        "Gültig ab;Gültig bis",
        "Fra;Til",
        "From;To",
    ],
)
def test_dates_on_just_the_reduced_rows_are_the_sales(headers):
    rows = (
        "100;80;2026-01-01;2026-02-01",
        "90;70;2026-03-01;2026-05-01",
        "60;50;2026-04-01;2026-06-01",
    )
    loaded = read(table(f"Price;Sale price;{headers}", *rows, "40;;;"), now=NOW)
    assert (prices(loaded), loaded.valid_until) == ([100, 70, 60, 40], at(2026, 4, 1))


def test_an_unexplained_date_beside_a_sale_is_asked_about():
    data = table("Price;Sale price;Deadline", "100;80;2026-01-31", "90;;")
    assert [prices(answered(data, pick, now=NOW))[0] for pick in (0, 1, 2)] == [100, 80, 80]
    everywhere = table("Price;Sale price;Valid until", "100;80;2026-01-31", "90;;2026-12-31")
    assert prices(answered(everywhere, 0, now=NOW)) == [100, 90]
    assert letters(answered(everywhere, 1, now=NOW)) == "B"


@pytest.mark.parametrize(
    "header", ["Created", "Date added", "Updated at", "Best before", "Photographed"]
)
def test_other_dates_leave_a_sale_alone(header):
    data = table(f"Price;Sale price;{header}", "100;80;2020-01-31", "90;;2021-01-31")
    assert prices(read(data, now=NOW)) == [80, 90]


def test_an_empty_date_is_no_limit_and_an_unread_one_stops_the_sale():
    loaded = read(table("Price;Sale price;Sale end", "100;80;0000-00-00", "90;70;Easter"), now=NOW)
    assert prices(loaded) == [80, 90]
    assert "Easter" in loaded.notes[0]


def test_an_offer_expires():
    loaded = read(
        table("price;expiration_date", "1;2026-03-14", "2;2026-03-20T10:00Z", "3;"), now=NOW
    )
    assert (letters(loaded), loaded.valid_until) == ("BC", at(2026, 3, 20, 10))
    vague = table("Price;Available until", "1;2026-03-14", "2;2026-03-20")
    assert [letters(answered(vague, pick, now=NOW)) for pick in (0, 1)] == ["B", "AB"]


def test_the_old_price_returns_when_the_sale_ends():
    data = table("Price;Old price;Sale end", "80;100;2026-01-31", "70;90;2026-03-31")
    assert prices(read(data, now=NOW)) == [100, 70]
