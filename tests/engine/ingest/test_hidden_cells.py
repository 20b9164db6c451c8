from datetime import UTC, datetime

import pytest

from engine.ingest.catalog_toml_writer import settings_text
from engine.ingest.loading import Unsettled
from tests.engine.ingest.files import cells, left_out, prices, products, read, refusal, titles
from tests.engine.ingest.workbooks import (
    edited,
    marked_ods,
    marked_xls,
    marked_xlsx,
    ods_row,
    record,
    xls_column,
    xls_row,
)

ROWS = [
    ["Name", "Price", "Colour", "Material"],
    ["Ridge", 100, "Red", "Nylon"],
    ["Dome", 120, "Blue", "Cotton"],
    ["Tipi", 140, "Red", "Cotton"],
    ["Tarp", 160, "Blue", "Nylon"],
]
CONDITION = '<filterColumn colId="2"><filters><filter val="Red"/></filters></filterColumn>'
FILTER = f'<autoFilter ref="A1:D5">{CONDITION}</autoFilter>'
HIDDEN = 'hidden="1"'


def column(number, mark=HIDDEN):
    return f'<col min="{number}" max="{number}" {mark}/>'


def ods(row="", last_column="", group="", styles=""):
    """Marks row 3 and the last column, each inside a group."""
    columns = (
        '<table:table-column table:number-columns-repeated="3"/>'
        f"<table:table-column-group {group}><table:table-column {last_column}/>"
        "</table:table-column-group>"
    )
    third = f"<table:table-row-group {group}>{ods_row(ROWS[2], row)}</table:table-row-group>"
    rows = [*map(ods_row, ROWS[:2]), third, *map(ods_row, ROWS[3:])]
    return marked_ods(columns + "".join(rows), styles)


THIN = (
    '<style:style style:name="r"><style:table-row-properties style:row-height="0cm"/></style:style>'
    '<style:style style:name="c"><style:table-column-properties style:column-width="0in"/>'
    "</style:style>"
)
COLLAPSED = 'table:visibility="collapse"'
HIDING = {
    "XLSX": marked_xlsx(ROWS, {3: HIDDEN}, column(4)),
    "XLSX in other spellings": marked_xlsx(ROWS, {3: "hidden = 'true'"}, column(4, "hidden='1'")),
    "XLSX of no size": marked_xlsx(ROWS, {3: 'ht="0"'}, column(4, 'width="0"')),
    "XLSX group": marked_xlsx(
        ROWS, {3: f'{HIDDEN} outlineLevel="1"', 4: 'collapsed="1"'}, column(4)
    ),
    "XLSX with filter buttons": marked_xlsx(ROWS, {3: HIDDEN}, column(4), '<autoFilter ref="A1"/>'),
    "XLSX from column B": marked_xlsx([["", *row] for row in ROWS], {3: HIDDEN}, column(5)),
    "XLS": marked_xls(ROWS, xls_column(3, flags=1) + xls_row(2) + xls_row(3, flags=0x20)),
    "XLS of no size": marked_xls(ROWS, xls_column(3, width=0) + xls_row(3, 0, 0x40)),
    "ODS": ods(COLLAPSED, COLLAPSED),
    "ODS group": ods(group='table:display="false"'),
    "ODS of no size": ods('table:style-name="r"', 'table:style-name="c"', styles=THIN),
}


@pytest.mark.parametrize("way", HIDING)
def test_what_is_hidden_does_not_reach_shoppers(way):
    loaded = read(HIDING[way])
    assert titles(loaded) == ["Ridge", "Tipi", "Tarp"]
    assert list(loaded.catalog.attributes) == ["Price", "Colour"]
    assert left_out(loaded) == {3: "is hidden"}
    assert loaded.private == {"Material": "hidden in the spreadsheet"}
    assert products(read(HIDING[way], settings_text(loaded, "shop"))) == products(loaded)


@pytest.mark.parametrize("book", [marked_xlsx(ROWS), marked_xls(ROWS), ods()], ids=len)
def test_the_same_files_without_the_marks_show_everything(book):
    assert cells(read(book), "Material") == ["Nylon", "Cotton", "Cotton", "Nylon"]


def test_the_owner_can_name_a_hidden_column_and_sell_hidden_rows():
    book = HIDING["XLSX"]
    assert cells(read(book, "[attributes.material]"), "Material") == ["Nylon", "Cotton", "Nylon"]
    linked = read(book, 'link = "https://shop.example/{Material}"')
    assert products(linked)[0].link == "https://shop.example/Nylon"
    assert prices(read(book, "sell_hidden_rows = true")) == [100, 120, 140, 160]


@pytest.mark.parametrize("header", ["Description", "Link", "Image", "SKU", "Category"])
def test_a_hidden_column_takes_no_role(header):
    texts = [f"https://a.example/7{n}" for n in "112"]
    texts = ["Kit 71", "Kit 71", "Kit 72"] if header == "Category" else texts
    rows = [
        ["Name", "Price", header],
        *([*row[:2], t] for row, t in zip(ROWS[1:4], texts, strict=True)),
    ]
    assert "71" in repr(products(read(marked_xlsx(rows))))
    assert "71" not in repr(products(read(marked_xlsx(rows, columns=column(3)))))


def test_a_hidden_column_still_withdraws_a_row():
    rows = [["Name", "Price", "Stock"], ["Ridge", 5, 2], ["Dome", 6, 0], ["Tipi", 7, 1]]
    assert titles(read(marked_xlsx(rows, columns=column(3)))) == ["Ridge", "Tipi"]


def test_a_hidden_column_that_the_owner_rules_on_is_still_not_shown():
    loaded = read(HIDING["XLSX"], "[status.Material]\nNylon = true\nCotton = false")
    assert titles(loaded) == ["Ridge", "Tarp"]
    assert list(loaded.catalog.attributes) == ["Price", "Colour"]


@pytest.mark.parametrize("header", ["Sale ends", "Valid until"])
@pytest.mark.parametrize("day", ["20{}-01-31", "31 January 20{}", "31-01-20{}", "31/01/{}"])
def test_a_hidden_date_still_ends_a_sale(header, day):
    rows = [["Name", "Price", "Sale price", header]]
    rows += [["Ridge", 100, 80, day.format(20)], ["Dome", 120, 90, day.format(30)]]
    loaded = read(marked_xlsx(rows, columns=column(4)), now=datetime(2025, 1, 1, tzinfo=UTC))
    assert prices(loaded) == [100, 90]


@pytest.mark.parametrize("header", ["Description", "Name"])
@pytest.mark.parametrize("was_shown", [False, True])
def test_a_hidden_column_of_dated_notes_gets_no_role(header, was_shown):
    rows = [
        ["SKU", "Price", header],
        ["R1", 100, "2020-01-31 dented"],
        ["D1", 90, "2020-02-28 wet"],
    ]
    previous = read(marked_xlsx(rows)) if was_shown else None
    loaded = read(marked_xlsx(rows, columns=column(3)), previous=previous)
    assert titles(loaded) == ["R1", "D1"]
    assert "dented" not in str(products(loaded))


def test_a_hidden_option_stays_hidden_under_its_own_name():
    rows = [["Name", "Price", "Option1 Name", "Option1 Value"]]
    rows += [[name, price, "Material", material] for name, price, _, material in ROWS[1:]]
    assert "Material" in read(marked_xlsx(rows)).catalog.attributes
    assert "Material" not in read(marked_xlsx(rows, columns=column(4))).catalog.attributes


def test_a_hidden_copy_does_not_take_the_visible_row_with_it():
    assert titles(read(marked_xlsx([*ROWS[:3], ROWS[1]], {2: HIDDEN}))) == ["Dome", "Ridge"]


def in_an_excel_table(book):
    link = '<Relationship Id="t" Type="a/table" Target="../tables/t.xml"/>'
    book = edited(book, "xl/tables/t.xml", lambda _: f"<table>{FILTER}</table>")
    return edited(book, "xl/worksheets/_rels/1.xml.rels", lambda _: f"<a>{link}</a>")


UNSETTLED = {
    "XLSX": marked_xlsx(ROWS, {3: HIDDEN}, after=FILTER),
    "XLSX table": in_an_excel_table(marked_xlsx(ROWS, {3: HIDDEN})),
    "XLS": marked_xls(ROWS, record(0x9B) + xls_row(3, flags=0x20)),
    "ODS": ods('table:visibility="filter"'),
}


@pytest.mark.parametrize("way", UNSETTLED)
def test_rows_behind_a_filter_are_a_doubt(way):
    with pytest.raises(Unsettled) as stop:
        read(UNSETTLED[way])
    (doubt,) = stop.value.doubts
    assert (doubt.topic, doubt.column, doubt.example) == ("filtered-rows", "Tents", "Dome")
    sold, left = (read(UNSETTLED[way], answers={doubt.key: a.settings}) for a in doubt.answers)
    assert (prices(sold), prices(left)) == ([100, 120, 140, 160], [100, 140, 160])
    assert products(read(UNSETTLED[way], settings_text(left, "shop"))) == products(left)


def test_a_filter_that_hides_only_what_is_sold_out_is_no_doubt():
    rows = [["Name", "Price", "Stock"], ["Ridge", 5, 2], ["Dome", 6, 0], ["Tipi", 7, 1]]
    assert titles(read(marked_xlsx(rows, {3: HIDDEN}, after=FILTER))) == ["Ridge", "Tipi"]


def test_a_list_that_is_folded_up_whole_is_a_doubt():
    book = marked_xlsx(ROWS, dict.fromkeys(range(2, 6), HIDDEN))
    with pytest.raises(Unsettled) as stop:
        read(book)
    assert [doubt.topic for doubt in stop.value.doubts] == ["hidden-rows"]
    assert stop.value.provisional.products == 4
    assert "Every product is in a hidden row" in refusal(book, "sell_hidden_rows = false")


def test_each_sheet_hides_its_own_rows_and_columns():
    stoves = [["Name", "Price", "Material"], ["Jet", 30, "Steel"], ["Glow", 40, "Brass"]]
    loaded = read(marked_xlsx(ROWS, {3: HIDDEN}, column(4), others={"Stoves": stoves}))
    assert cells(loaded, "Material") == [None, None, None, "Steel", "Brass"]
    assert left_out(loaded) == {3: 'is hidden in the sheet "Tents"'}
