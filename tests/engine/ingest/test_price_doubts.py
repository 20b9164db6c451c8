"""Prices that evidence settles, and those that the owner is asked about."""

import pytest

from tests.engine.ingest.doubting import answered, doubt, table
from tests.engine.ingest.files import cells, prices, products, read
from tests.engine.shopper import Shopper


def old_prices(loaded):
    return [product.old_price for product in products(loaded)]


@pytest.mark.parametrize(
    "headers",
    [
        "Prix HT;TTC",
        "HT;TTC",
        "Price A;Price B",
        "Cena bez DPH;Cena s DPH",
        "Price;Gross",
        "Netto;Brutto",
    ],
)
def test_of_two_prices_a_tax_apart_the_higher_is_paid(headers):
    data = table(headers, "10.00;12.10", "24.79;30.00", "7.50;9.08")
    assert prices(read(data)) == [12.1, 30, 9.08]


def test_a_shop_may_have_several_rates():
    rows = ("10;11.90", "20;23.80", "30;35.70", "40;42.80", "50;53.50", "5;5")
    assert prices(read(table("Price 1;Price 2", *rows))) == [11.9, 23.8, 35.7, 42.8, 53.5, 5]


@pytest.mark.parametrize(
    ("headers", "rows"),
    [
        ("Price 1;Price 2", ("10;11", "20;25", "30;35")),
        ("Price;eBay price", ("10;11", "20;22", "30;33")),
        ("Cena;Akční cena", ("10;8", "20;16", "30;24")),
        ("Pris;Reapris", ("10;8", "20;15", "30;29")),
    ],
)
def test_two_price_lists_are_asked_about(headers, rows):
    for pick in (0, 1):
        paid = [float(row.split(";")[pick]) for row in rows]
        assert prices(answered(table(headers, *rows), pick)) == paid


def test_a_lower_price_on_some_rows_may_be_a_sale_in_any_language():
    data = table("Pris;Kampanj", "100;80", "200;", "300;250")
    assert [prices(answered(data, pick)) for pick in (0, 2)] == [[80, 200, 250], [100, 200, 300]]


def test_tax_is_added_if_the_owner_says_so():
    data = table("Price ex VAT;VAT", "10;20%", "20;5%", "30;0%")
    assert [prices(answered(data, pick)) for pick in (0, 1)] == [[12, 21, 30], [10, 20, 30]]


def test_a_retail_column_is_the_price_if_it_keeps_above_the_cost():
    assert prices(read(table("Wholesale;Consumer list", "60;100", "100;180"))) == [100, 180]
    assert doubt(table("Consumer list", "100", "180")).column == "Consumer list"


def test_a_constant_is_not_a_price_unless_it_is_called_just_that():
    assert prices(read(table("Price factor;Ticket price", "1;5", "1;6", "1;7"))) == [5, 6, 7]
    assert prices(read(table("Price;RRP", "1;5", "1;6", "1;7"))) == [1, 1, 1]


@pytest.mark.parametrize(
    ("header", "off", "picks", "paid"),
    [
        ("Discount", "20%", (0,), 160),
        ("Discount", "20%", (1,), 200),
        ("Discount", "20", (0, 0), 160),
        ("Discount", "20", (0, 1), 180),
        ("Discount", "0.15", (0, 0), 170),
        ("Discount %", "12.5", (0,), 175),
        ("Descuento", "€30", (0,), 170),
        ("Sale", "-10%", (0,), 180),
        ("Sale", "20", (1, 0), 160),
    ],
)
def test_a_discount_is_taken_off_if_the_owner_says_so(header, off, picks, paid):
    loaded = answered(table(f"Price (EUR);{header}", f"200;{off}", "50;"), *picks)
    assert prices(loaded) == [paid, 50]
    assert old_prices(loaded) == [200 if paid < 200 else None, None]


@pytest.mark.parametrize(
    ("headers", "rows", "paid"),
    [
        ("MRP;Discount %;Price", ("100;20;80", "59;15;50"), [80, 50]),
        ("Price;Discount;Sale price", ("100;20%;80", "50;0%;"), [80, 50]),
        ("Price;Discount;To pay", ("100;20%;80", "50;10%;45"), [80, 45]),
        ("Price;Discount;Cost", ("100;40%;60", "50;30%;35"), [100, 50]),
        ("Price;Supplier discount", ("100;40%", "50;30%"), [100, 50]),
        ("Price;Discount", ("100;0%", "50;0"), [100, 50]),
        ("Price;Sale price;On sale", ("100;80;yes", "50;45;no"), [80, 50]),
        ("Price;Sale price;On sale", ("100;80;1.0", "50;45;0.0"), [80, 50]),
    ],
)
def test_evidence_shows_whether_a_discount_applies(headers, rows, paid):
    assert prices(read(table(headers, *rows))) == paid


@pytest.mark.parametrize("header", ["Compare at price", "Old price", "Was", "Старая цена"])
def test_an_old_price_is_kept_where_it_is_higher(header):
    loaded = read(table(f"Price;{header}", "80;100", "50;50", "40;30", "20;"))
    assert (prices(loaded), old_prices(loaded)) == ([80, 50, 40, 20], [100, None, None, None])


@pytest.mark.parametrize(
    "header",
    [
        "Old cost price",
        "Previous supplier price",
        "RRP",
        "Old competitor price",
        "Old Amazon price",
    ],
)
def test_no_other_price_passes_for_the_old_one(header):
    loaded = read(table(f"Price;{header}", "80;100", "50;70"))
    assert (prices(loaded), old_prices(loaded)) == ([80, 50], [None, None])


@pytest.mark.parametrize("language", ["ar", "de", "en", "es", "pt", "ru", "tr", "uk"])
def test_the_card_shows_the_old_price(language):
    data = "Name,Price,Sale price,Colour\nKestrel,137,95,red\nHeron,60,,blue\n"
    title = Shopper(read(data).catalog, language).types("Kestrel").splitlines()[0]
    assert 0 < title.index("95") < title.index("137")


def test_an_answer_about_a_measure_leaves_the_prices_alone():
    data = table("Price;Weight", "$1,299;1,250 kg", "$2,499;2,125 kg").replace("\t", ";")
    assert doubt(data).column == "Weight"
    loaded = answered(data, 1)
    assert (prices(loaded), cells(loaded, "Weight")) == ([1299, 2499], [1.25, 2.125])


def test_blanks_do_not_hide_the_column_that_shows_the_decimal_mark():
    loaded = read(table("Price;Rating", "55.900;3,5", "12.500;n/a", "9.900;n/a"))
    assert prices(loaded) == [55900, 12500, 9900]


def test_a_lost_currency_sign_is_no_obstacle_but_a_query_is():
    assert prices(read(table("Price", "?1,09,900", "?8,299", "500 ?", "120?"))) == [
        109900,
        8299,
        500,
        None,
    ]


def test_ranges_give_way_to_a_column_of_prices():
    assert prices(
        answered(table("Price;Ticket price", "10-20;15", "30-40;35", "5-6;6", "7;7"))
    ) == [15, 35, 6, 7]


def test_a_currency_beside_the_price_needs_no_known_header():
    loaded = read(table("Pris;Myntslag", "10;SEK", "20;SEK", "3;EUR"))
    assert (prices(loaded), loaded.catalog.shop.currency) == ([10, 20, None], "SEK")


@pytest.mark.parametrize(
    "headers", ["Weight;Weight unit", "Weight;Unit", "Gewicht;Gewichtseinheit"]
)
def test_a_unit_in_its_own_column(headers):
    loaded = read(table(f"Price;{headers}", "5;2.5;kg", "6;900;g", "7;3;kg"))
    assert cells(loaded, headers.split(";")[0]) == [2.5, 0.9, 3]
    assert len(loaded.catalog.attributes) == 2


def test_one_unit_may_serve_every_dimension_but_never_the_wrong_measure():
    loaded = read(table("Width;Height;Weight;Dimension unit", "50;20;3;cm", "1;2;4;m", "7;8;5;cm"))
    assert [cells(loaded, name)[1] for name in ("Width", "Height", "Weight")] == [100, 200, 4]
    assert cells(read(table("Width;Unit", "50;kg", "1;g")), "Width") == [50, 1]


def test_settings_that_name_both_prices_stand_beside_a_discount():
    loaded = read(table("Price;Discount", "200;20%"), 'price = "Price"\nsale_price = ""')
    assert prices(loaded) == [200]
    assert "set discount" in loaded.notes[0]
