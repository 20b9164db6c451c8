from datetime import UTC, date, datetime, time

import pytest

from tests.engine.ingest.doubting import doubt, offered
from tests.engine.ingest.files import cells, column, prices, read, refusal


@pytest.mark.parametrize(
    ("written", "amounts", "currency"),
    [
        (["1.299,00 €", "89,95 €", "12,- €"], [1299, 89.95, 12], "EUR"),
        (["$1,299", "$15"], [1299, 15], "USD"),
        (["1 299 руб.", "15\u00a0000 р."], [1299, 15000], "RUB"),
        (["CHF 1'299.50", "CHF 20"], [1299.5, 20], "CHF"),
        (["₹1,29,999", "₹500"], [129999, 500], "INR"),
        (["1.299.000", "55.900"], [1299000, 55900], None),
        (["1.299", "899", "450"], [1299, 899, 450], None),
        (["12.500 KWD", "3.250 KWD"], [12.5, 3.25], "KWD"),
        (["１２９９．５０", "٢٥٠"], [1299.5, 250], None),
        (["0", "n/a", "-5", "call us", "7", "8", "9"], [None] * 4 + [7, 8, 9], None),
        (["10-20", "2 for 5", "7", "8", "9"], [None, None, 7, 8, 9], None),
    ],
)
def test_prices_as_people_write_them(written, amounts, currency):
    loaded = read(column("Price", *written))
    assert (prices(loaded), loaded.catalog.shop.currency) == (amounts, currency)


@pytest.mark.parametrize(
    ("file", "price"),
    [
        (column("price_cents", 1999), 19.99),
        (column("Цена, тыс. руб.", "1,5"), 1500),
        (column("Price (lakhs)", 4.5), 450_000),
        ('[{"name": "A", "prices": {"price": "1800", "currency_minor_unit": 2}}]', 18),
    ],
)
def test_a_file_may_count_in_cents_or_thousands(file, price):
    assert prices(read(file)) == [price]


def test_another_column_shows_the_decimal_mark():
    loaded = read("Name;Price;Weight\nA;55.900;3,5\nB;12.500;2\n")
    assert (prices(loaded), cells(loaded, "Weight")) == ([55900, 12500], [3.5, 2])


def test_an_ambiguous_price_names_the_column_an_example_and_the_setting():
    file = column("Price", "55.900", "12.500")
    assert (doubt(file).column, doubt(file).example) == ("Price", "55.900")
    assert offered(file) == [{"decimal": "."}, {"decimal": ","}]
    assert prices(read(file, 'decimal = ","')) == [55900, 12500]
    assert prices(read(file, 'decimal = "."')) == [55.9, 12.5]


@pytest.mark.parametrize(
    "headers",
    [
        "Cost price,Price", "Wholesale price,Retail price", "Old price,Price",
        "Price ex VAT,Price inc VAT", "Price per kg,Price", "RRP,Our price",
        "Shipping price,Unit price", "Regular price,Price", "product_online,price",
        "Price,Sale price", "EK-Preis,VK-Preis", "Litrahinta,Hinta",
        "Закупочная цена,Цена", "Precio de compra,Precio de venta", "oldprice,priceuah",
    ],
)  # fmt: skip
def test_the_price_is_the_one_the_shopper_pays(headers):
    loaded = read(f"Name,{headers}\nA,11,20\nB,12,30\n")
    assert prices(loaded) == [20, 30]
    assert len(loaded.catalog.attributes) == 1


def test_two_columns_that_could_be_the_price_stop_the_load():
    file = "Name,Price A,Price B\nA,11,20\nB,12,30\n"
    assert offered(file) == [{"price": "Price A"}, {"price": "Price B"}]
    assert prices(read(file, 'price = "price b"')) == [20, 30]
    assert {"price": "Xc"} in offered("Xa,Xb,Xc\nTeapot,11 Kč,20 Kč\nKettle,12 Kč,30 Kč\n")


def test_a_retail_price_beside_a_price_is_ambiguous_unless_the_cost_is_elsewhere():
    assert {"price": "Price"} in offered("Name,Price,Retail price\nA,60,100\n")
    assert prices(read("Name,Price,Retail price,Cost price\nA,60,100,30\n")) == [60]


def test_a_cost_is_never_the_price_unless_the_owner_says_so():
    file = column("Cost", "$5", "$6")
    assert not read(file).catalog.attributes
    assert prices(read(file, 'price = "Cost"')) == [5, 6]


def test_a_column_of_ranges_is_refused():
    assert '"10-20" in row 2' in refusal(column("Price", "10-20", "30-40"))


def test_a_sale_price_applies_where_it_is_lower():
    assert prices(read("Name,Price,Sale price\nA,20,15\nB,30,\nC,40,0\n")) == [15, 30, 40]


@pytest.mark.parametrize(
    ("today", "price"),
    [(date(2026, 2, 28), 20), (date(2026, 3, 31), 15), (date(2026, 4, 1), 20), (None, 20)],
)
def test_a_sale_with_dates_applies_only_between_them(today, price):
    file = "title,price,sale_price,sale_price_effective_date\nA,20,15,2026-03-01T0/2026-03-31T9\n"
    assert prices(read(file, now=today and datetime.combine(today, time(12), UTC))) == [price]


def test_a_price_in_another_currency_is_unknown_and_reported():
    loaded = read("Name,Price,Currency\nA,20,EUR\nB,30,EUR\nC,4000,JPY\n")
    assert prices(loaded) == [20, 30, None]
    assert 'Row 4: "4000" is not in EUR' in loaded.notes[0]


def test_the_owners_currency_settles_a_sign_but_cannot_relabel_a_price():
    assert read(column("Price", "$5"), 'currency = "cad"').catalog.shop.currency == "CAD"
    assert "are in EUR" in refusal(column("Price", "5 €"), 'currency = "USD"')
    both = "Name,Price USD,Price EUR\nA,10,9\nB,20,\n"
    assert prices(read(both)) == [10, 20]
    assert prices(read(both, 'currency = "EUR"')) == [9, None]
