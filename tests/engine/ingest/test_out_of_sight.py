"""Prices in hidden columns, and stock on a sheet of its own."""

import pytest

from engine.ingest.catalog_toml_writer import settings_text
from tests.engine.ingest.doubting import answered, doubt
from tests.engine.ingest.files import prices, read, titles, xlsx
from tests.engine.ingest.workbooks import marked_xlsx

GOODS = [["SKU", "Name", "Price"], ["T1", "Ridge", 100], ["T2", "Dome", 120], ["T3", "Tipi", 140]]
COUNTS = [["t3", 0], ["T2", 0], ["T2", 4], ["T9", 0]]


def with_last_hidden(header, *cells, goods=GOODS):
    rows = [[*row, cell] for row, cell in zip(goods, (header, *cells), strict=True)]
    return marked_xlsx(rows, columns=f'<col min="{len(rows[0])}" max="9" hidden="1"/>')


@pytest.mark.parametrize(("header", "cell"), [("Sale price", 80), ("Discount", "20%")])
def test_a_hidden_offer_is_asked_about(header, cell):
    book = with_last_hidden(header, cell, "", "")
    assert prices(answered(book, 0)) == [80, 120, 140]
    assert prices(answered(book, 1)) == [100, 120, 140]


def test_a_hidden_column_with_the_only_prices_is_asked_about():
    book = with_last_hidden("Price", 10, 20, 30, goods=[row[:2] for row in GOODS])
    assert prices(answered(book, 0)) == [10, 20, 30]
    assert not answered(book, 1).settings.price


@pytest.mark.parametrize(("header", "cell"), [("Cost", 50), ("Sale price", 0), ("Price 2", 90)])
def test_other_hidden_money_raises_no_doubt(header, cell):
    assert prices(read(with_last_hidden(header, cell, cell, cell))) == [100, 120, 140]


@pytest.mark.parametrize(("sheet", "header"), [("Stock", "Qty"), ("Sheet2", "In stock")])
def test_a_stock_sheet_is_joined(sheet, header):
    book = xlsx({"Products": GOODS, sheet: [["SKU", header], *COUNTS]})
    loaded = read(book)
    assert titles(loaded) == ["Ridge", "Dome"]
    assert header not in loaded.catalog.attributes
    assert titles(read(book, settings_text(loaded, "shop.xlsx"))) == ["Ridge", "Dome"]


@pytest.mark.parametrize("sheet", ["Stock 2023", "Supplier stock"])
def test_stock_that_may_not_be_the_shops_own_today_is_asked_about(sheet):
    book = xlsx({"Products": GOODS, sheet: [["SKU", "Stock"], *COUNTS]})
    assert doubt(book).example == "T3"
    assert titles(answered(book, 0)) == ["Ridge", "Dome"]
    assert titles(answered(book, 1)) == ["Ridge", "Dome", "Tipi"]


def test_stock_of_other_goods_is_not_joined():
    book = xlsx({"Products": GOODS, "Stock": [["SKU", "Stock"], ["P1", 0], ["P2", 0]]})
    assert titles(read(book)) == ["Ridge", "Dome", "Tipi"]


def test_a_stock_sheet_that_contradicts_the_products_own_counts_is_asked_about():
    goods = [[*row, count] for row, count in zip(GOODS, ("Stock", 3, 0, 5), strict=True)]
    book = xlsx({"Products": goods, "Stock": [["SKU", "Stock"], *COUNTS]})
    assert titles(answered(book, 0)) == ["Ridge", "Dome"]
    assert titles(answered(book, 1)) == ["Ridge", "Tipi"]
