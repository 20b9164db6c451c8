"""Lists made for the trade: repeated codes, no names, several sheets, and short headers."""

import pytest

from engine.ingest.doubts import Doubt, Stake
from tests.engine.ingest.doubting import doubt, table
from tests.engine.ingest.files import products, read, titles
from tests.engine.ingest.workbooks import marked_xlsx


def test_a_magento_product_on_no_website_is_left_out():
    head = "sku,name,product_online,price,product_websites\n"
    rows = "A,Jug,1,10,{0}\nB,Trial,1,1,\nC,Cup,1,4,{0}\n"
    assert titles(read(head + rows.format("base"))) == ["Jug", "Cup"]
    assert titles(read(head + rows.format(""))) == ["Jug", "Trial", "Cup"]


def test_rows_that_repeat_a_code_are_one_product():
    rows = "Flotas,X1,Aceite,5\nTalleres,X1,Aceite,5\nFlotas,X2,Grasa,7\n"
    loaded = read("Canal,Código SKU,Nombre,Precio\n" + rows)
    assert {product.id for product in products(loaded)} == {"X1", "X2"}


def test_a_part_number_names_what_has_no_other_name():
    assert titles(read("Part number,Price\nRT-10,5\nRT-20,7\n")) == ["RT-10", "RT-20"]


def test_a_question_quotes_a_cell_that_names_a_product():
    rows = [["Flag", "Part number", "Price"], ["", "RT-10", 5], ["x", "RT-20", 7]]
    assert doubt(marked_xlsx(rows, {2: 'hidden="1"', 3: 'hidden="1"'})).example == "RT-10"
    assert (
        Doubt(topic="show", stake=Stake.PRIVACY, column="A", example=" ", answers=()).example == "—"
    )


@pytest.mark.parametrize(
    ("header", "cells", "is_shown"),
    [
        ("Sorte", ("Hartkäse", "Weichkäse"), True),
        ("Sortierung", ("oben", "unten"), False),
        ("Werk", ("Quarz", "Automatik"), True),
        ("Werk", ("Ulm", "Kassel"), False),
        ("An", ("2018", "2021"), True),
        ("An", ("Meier", "Lund"), False),
    ],
)
def test_a_short_header_is_judged_with_its_values(header, cells, is_shown):
    loaded = read(table(f"Preis;{header}", *(f"{5 + n};{cells[n % 2]}" for n in range(4))))
    assert (header in loaded.catalog.attributes) == is_shown
