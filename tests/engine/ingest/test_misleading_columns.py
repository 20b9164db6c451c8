"""Columns that pass for a price, a stock count or a specification, and are not."""

import pytest

from tests.engine.ingest.doubting import offered
from tests.engine.ingest.files import asked, column, prices, read, titles


def file(headers, *rows):
    return column(headers.replace(";", "\t"), *(row.replace(";", "\t") for row in rows))


@pytest.mark.parametrize(
    "headers",
    [
        "Asking;Monthly price", "Cash;Finance price", "Price;Price (month)", "Price;Price/mo",
        "RRP;Price per week", "Price ex VAT;Monthly retail price", "Price;Deposit price",
        "Sale price;Monthly price", "Price;Monthly sale price", "Price;Previous sale price",
        "Цена;Цена в месяц", "Barpreis;Monatspreis", "Precio contado;Precio cuota",
    ],
)  # fmt: skip
def test_a_part_of_the_price_never_wins(headers):
    assert prices(read(file(headers, "9100;151", "12000;199"))) == [9100, 12000]


@pytest.mark.parametrize(
    ("headers", "rows"),
    [
        ("Windscreen;Monthly price", ("£9100;£151", "£12000;£199")),
        ("Outright;Instalment price", ("9100;151", "12000;199")),
        ("Outright;Price", ("£9100;£151/month", "£12000;£199/month")),
        ("Jar;Price per kg", ("4.50;18.00", "3.20;32.00")),
        ("Ticket;Sale", ("£105;20", "£90;10")),
        ("Windscreen;Plan price", ("£9100;£151", "£12000;£199")),
        ("RRP;Unit price", ("100;89", "50;45")),
    ],
)
def test_a_doubtful_price_beside_other_money_stops_the_load(headers, rows):
    assert {answer["price"] for answer in offered(file(headers, *rows))} == set(headers.split(";"))


def test_a_price_by_the_month_stands_where_it_is_the_only_one():
    plans = file("Monthly price;Deposit;Minutes", "10;£50;100", "20;£50;5000")
    assert prices(read(plans)) == [10, 20]


def test_an_instalment_among_whole_prices_is_unknown():
    loaded = read(column("Price", "£9100", "£151/month", "£7000"))
    assert prices(loaded) == [9100, None, 7000]
    assert "£151/month" in loaded.notes[0]


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Sale", ("105;20", "200;10")),
        ("Sale", ("30;20", "35;25")),
        ("Sale", ("8;20", "9;15")),
        ("Offer", ("£105;£12", "£60;£7")),
        ("Promo", ("105;0.2", "60;0.15")),
        ("Акция", ("5000;500", "7000;6500")),
        ("Sale price", ("105;20", "200;10")),
        ("Discount price", ("30;20", "40;20")),
    ],
)
def test_a_sale_that_may_be_a_percentage_or_a_saving_stops_the_load(header, rows):
    data = file(f"Price;{header}", *rows)
    assert {"sale_price": header} in offered(data)
    regular = [float(row.split(";")[0].strip("£")) for row in rows]
    assert prices(read(data, 'sale_price = ""')) == regular


@pytest.mark.parametrize(
    ("headers", "rows", "paid"),
    [
        ("Price;Sale", ("105;89", "60;", "40;29.99"), [89, 60, 29.99]),
        ("Price;Sale price", ("100;30", "200;60"), [30, 60]),
        ("Price;Sale price", ("105;1", "60;0"), [105, 60]),
        ("Price;Sale", ("105;no", "60;yes"), [105, 60]),
        ("Price;Sale;Sale price", ("105;20;84", "40;15;34"), [84, 34]),
        ("Price (thousands);Sale price", ("5.5;4.9", "7;"), [4900, 7000]),
    ],
)
def test_a_sale_applies_only_as_a_price(headers, rows, paid):
    assert prices(read(file(headers, *rows))) == paid


def test_odd_cells_among_sale_prices_are_pointed_out():
    rows = ("100;80", "200;170", "300;250", "900;20", "50;soon", "70;60", "80;70")
    first, second, *_ = read(file("Price;Sale price", *rows)).notes
    assert 'Row 5: "20"' in first
    assert 'Row 6: "soon"' in second


@pytest.mark.parametrize(
    "header",
    ["Days in stock", "Stock (days)", "Stock age days", "Дней в наличии", "Stock photo",
     "Hide when out of stock"],
)  # fmt: skip
def test_not_every_header_with_stock_in_it_counts_stock(header):
    assert len(titles(read(column(header, 0, 7)))) == 2


@pytest.mark.parametrize(
    ("headers", "rows"),
    [
        ("Available for sale [Shop]", ("N", "Y")),
        ("Active (High Street)", ("no", "yes")),
        ("Out of stock [Shop]", ("Y", "N")),
        ("Not available for sale", ("Y", "N")),
        ("Available for sale [Bath];Available for sale [York]", ("N;N", "N;Y")),
        ("Sold out - Bath;Sold out - York", ("Y;Y", "Y;")),
    ],
)
def test_a_status_may_name_its_branch(headers, rows):
    loaded = read(file(headers, *rows))
    assert titles(loaded) == ["Thing B"]
    assert not loaded.catalog.attributes


def shop(headers, *pairs, title="Thing"):
    rows = [
        ",".join([f"{title.format(pairs[-1][n % 2])} {n}", str(100 + n)])
        + "".join(f",{pair[n >> (len(pairs) - 1 - place) & 1]}" for place, pair in enumerate(pairs))
        for n in range(32)
    ]
    return "\n".join([f"Name,Price,{headers}", *rows])


@pytest.mark.parametrize("books", ["Cost", "Xq"])
@pytest.mark.parametrize("values", [("Sam", "Olga"), ("yes", "no")])
def test_beside_the_shops_books_an_unknown_header_is_private(books, values):
    data = shop(f"{books},Colour,Picker", (60, 70), ("red", "blue"), values)
    loaded = read(data)
    assert list(loaded.catalog.attributes) == ["Price", "Colour"]
    assert any('"Picker"' in note and "whichone init" in note for note in loaded.notes)
    assert "Picker" in asked(read(data, "[attributes.Picker]"))


def test_with_enough_to_ask_an_unknown_header_is_private():
    known = [("red", "blue"), ("Acme", "Zed"), ("S", "M"), ("wool", "silk")]
    assert "Picker" in read(shop("Colour,Brand,Size,Material,Picker", *known, ("Al", "Bo"))).private


def test_titles_vouch_for_an_unknown_header():
    data = shop("Cost,Tang", (60, 70), ("full", "partial"), title="Knife with {} tang")
    assert asked(read(data)) == ["Price", "Tang"]


def test_a_clean_file_is_asked_about_whatever_its_headers():
    data = shop("Tang,Bevel", ("full", "partial"), ("single", "double"))
    assert asked(read(data)) == ["Price", "Tang", "Bevel"]


def test_a_small_count_of_pixels_is_in_megapixels():
    attributes = read(column("effectivePixels", 4, 8, 12)).catalog.attributes
    assert list(attributes["effectivePixels"].unit.values()) == ["MP"]
