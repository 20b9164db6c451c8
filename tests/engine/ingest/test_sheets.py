import pytest

from engine.ingest.catalog_toml_writer import settings_text
from engine.ingest.loading import Unsettled
from tests.engine.ingest.files import cells, left_out, prices, products, read, refusal, titles, xlsx
from tests.engine.ingest.workbooks import edited

HEADER = ["Name", "Price", "Colour"]
TENTS = [HEADER, ["Ridge", 100, "Red"], ["Dome", 120, "Blue"], ["Tipi", 140, "Red"]]
STOVES = [HEADER, ["Jet", 30, "Red"], ["Glow", 40, "Blue"]]
CHEAPER = [HEADER, *([name, price - 20, colour] for name, price, colour in TENTS[1:])]
ORDERS = [["Date", "Customer", "Product", "Price"], ["2024-01-02", "Ann Lee", "Ridge", 100]]
ORDERS += [["2024-01-03", "Bo Chan", "Dome", 95], ["2024-01-03", "Bo Chan", "Peg", 2]]
NOT_FOR_SALE = {
    "Notes": [["Ring the bank"], ["Count the pegs"]],
    "To do": [["Task", "Who"], ["Count pegs", "Ann"], ["Ring bank", "Bo"]],
    "Suppliers": [["Name", "Phone"], ["Acme", "555 0100"], ["Bolt", "555 0101"]],
    "Orders": ORDERS,
    "Costs": [["Name", "Cost"], ["Ridge", 50], ["Dome", 60]],
    "Einkauf": [["Name", "Cost"], ["Ridge", 50], ["Pole", 60]],
    "Wholesale": CHEAPER,
    "Archive": STOVES,
    "Архив 2023": STOVES,
    "Old prices": CHEAPER,
    "Discontinued": STOVES,
}


def test_sheets_line_up_by_header_and_name_departments():
    stoves = [
        ["Stoves, spring"],
        ["Fuel", "price", "Product"],
        ["Gas", 30, "Jet"],
        ["Oil", 40, "Glow"],
    ]
    book = xlsx({"Cover": [["Our range"]], "Tents": TENTS, "Stoves": stoves})
    loaded = read(book)
    assert titles(loaded) == ["Ridge", "Dome", "Tipi", "Jet", "Glow"]
    assert prices(loaded) == [100, 120, 140, 30, 40]
    assert cells(loaded, "Fuel") == [None, None, None, "Gas", "Oil"]
    assert cells(loaded, loaded.catalog.department) == ["Tents"] * 3 + ["Stoves"] * 2
    assert products(read(book, settings_text(loaded, "shop"))) == products(loaded)


def test_sheets_in_a_language_that_is_not_known():
    header = ["Vara", "Kostar", "Kulör"]
    tents = [header, ["Åsen stor", "100 kr", "röd"], ["Kupol liten", "120 kr", "blå"]]
    stoves = [header, ["Låga het", "30 kr", "röd"], ["Glöd varm", "40 kr", "blå"]]
    assert prices(read(xlsx({"Tält": tents, "Kök": stoves}))) == [100, 120, 30, 40]


@pytest.mark.parametrize("name", ["Wine", "Pet supplies", "4K screens", "Палатки"])
def test_ordinary_departments_raise_no_doubt(name):
    loaded = read(xlsx({"Tents": TENTS, name: STOVES}))
    assert cells(loaded, loaded.catalog.department)[-1] == name


def test_numbered_sheets_are_no_departments():
    loaded = read(xlsx({"Sheet1": TENTS, "Sheet2": STOVES}))
    assert (loaded.products, loaded.catalog.department) == (5, None)


def test_a_sheet_without_categories_is_one_category():
    tents = [["Name", "Price", "Category"], *([n, p, "Camping"] for n, p, _ in TENTS[1:])]
    loaded = read(xlsx({"Tents": tents, "Stoves": STOVES}))
    assert cells(loaded, "Category") == ["Camping"] * 3 + ["Stoves"] * 2


@pytest.mark.parametrize("is_first", [False, True])
@pytest.mark.parametrize("name", NOT_FOR_SALE)
def test_other_sheets_are_never_sold(name, is_first):
    sheets = [("Products", TENTS), (name, NOT_FOR_SALE[name])]
    loaded = read(xlsx(dict(sheets[:: -1 if is_first else 1])))
    assert products(loaded) == products(read(xlsx({"Products": TENTS})))


def test_a_selection_at_the_same_prices_adds_nothing():
    loaded = read(xlsx({"Tents": TENTS, "Stoves": STOVES, "Favourites": [*TENTS[:2], STOVES[1]]}))
    assert cells(loaded, loaded.catalog.department) == ["Tents"] * 3 + ["Stoves"] * 2


def test_a_hidden_sheet_is_read_only_by_name():
    def hide(text):
        return text.replace('name="Stoves"', 'name="Stoves" state="hidden"')

    book = edited(xlsx({"Tents": TENTS, "Stoves": STOVES}), "xl/workbook.xml", hide)
    assert prices(read(book)) == [100, 120, 140]
    assert prices(read(book, 'sheet = "Stoves"')) == [30, 40]


OLD_TENTS = [HEADER, ["Alpine tent", 30, "Red"], ["Beach tent", 40, "Blue"]]
DOUBTED = {
    "a second price list": ("Tents", "Members", CHEAPER),
    "two years": ("Prices 2024", "Prices 2025", CHEAPER),
    "a copy": ("Tents", "Tents (2)", CHEAPER),
    "other goods under a year": ("Tents", "2023", STOVES),
    "an unknown name beside the whole list": ("Products", "Régi", STOVES),
    "an unknown name on another sheet's goods": ("Tents", "Régi", OLD_TENTS),
    "a name that may be the shop's business": ("Tents", "Clearance", STOVES),
    "orders under an unknown name": ("Tents", "Rendelések", ORDERS),
}


@pytest.mark.parametrize("case", DOUBTED)
def test_a_sheet_that_the_file_does_not_settle_is_a_doubt(case):
    first, second, rows = DOUBTED[case]
    book = xlsx({first: TENTS, second: rows})
    with pytest.raises(Unsettled) as stop:
        read(book)
    (doubt,) = stop.value.doubts
    assert (doubt.topic, doubt.column, doubt.detail) == ("sheet", second, first)
    no, too, instead = (read(book, answers={doubt.key: a.settings}) for a in doubt.answers)
    assert prices(no) == [100, 120, 140]
    assert prices(instead) == [row[rows[0].index("Price")] for row in rows[1:]]
    assert prices(too) == prices(no) + prices(instead)
    for loaded in (no, too, instead):
        assert prices(read(book, settings_text(loaded, "shop"))) == prices(loaded)


def test_prices_in_another_currency_are_not_lined_up():
    sheets = {"Tents": [["Name", "Price (EUR)"], ["Ridge", 100], ["Dome", 120]]}
    with pytest.raises(Unsettled):
        read(xlsx(sheets | {"Stoves": [["Name", "Price (SEK)"], ["Jet", 300], ["Glow", 400]]}))


def test_the_owner_can_list_sheets_by_name_or_number():
    book = xlsx({"Tents": TENTS, "Members": CHEAPER, "Archive": STOVES})
    assert prices(read(book, 'sheet = [1, "archive"]')) == [100, 120, 140, 30, 40]
    assert prices(read(book, "sheet = 2")) == [80, 100, 120]
    assert 'no sheet "Pegs"' in refusal(book, 'sheet = ["Tents", "Pegs"]')


def test_messages_name_the_sheet_with_the_row():
    stoves = [*STOVES, ["Total", 70, ""], ["", 5, "Red"], ["Spark", "ask us", "Red"]]
    loaded = read(xlsx({"Tents": TENTS, "Stoves": stoves}))
    where = ' in the sheet "Stoves"'
    assert left_out(loaded) == {4: f"is a total{where}", 5: f"has no name{where}"}
    assert any(f"Row 6{where}" in note for note in loaded.notes)
