import gzip
import json
import random
import unicodedata

import pytest

from engine.catalog.errors import CatalogError
from engine.ingest import limits
from tests.engine.ingest.files import (
    SAMPLES,
    cells,
    left_out,
    ods,
    prices,
    products,
    read,
    refusal,
    sample,
    titles,
    xlsx,
    zipped,
)

TENTS = """SKU,Name,Price,Colour
007,Fjäll Ridge,1299.50,Grün
008,"Dôme, für zwei",249.00,Blau
009,Größtes Tipi,89.95,Grün
"""
GERMAN = """SKU;Name;Price;Colour
007;Fjäll Ridge;1.299,50;Grün
008;Dôme, für zwei;249;Blau
009;Größtes Tipi;89,95;Grün
"""
RECORDS = [
    {"SKU": "007", "Name": "Fjäll Ridge", "Price": 1299.5, "Colour": "Grün"},
    {"SKU": "008", "Name": "Dôme, für zwei", "Price": 249, "Colour": "Blau"},
    {"SKU": "009", "Name": "Größtes Tipi", "Price": "89.95", "Colour": "Grün"},
]
ROWS = [list(RECORDS[0]), *(list(record.values()) for record in RECORDS)]


def xml(tag):
    fields = ("".join(f"<{key}>{text}</{key}>" for key, text in r.items()) for r in RECORDS)
    return f"<shop><list>{''.join(f'<{tag}>{inner}</{tag}>' for inner in fields)}</list></shop>"


SAVED = {
    "semicolons": GERMAN,
    "tabs": GERMAN.replace(";", "\t"),
    "bars": GERMAN.replace(";", " | "),
    "sep line": "sep=;\n" + GERMAN,
    "titles above": "Tents, spring\n\nAll prices final\n" + TENTS,
    "blank rows": TENTS.replace("\n", "\n,,,\n\n"),
    "trailing separators": TENTS.replace("\n", ",,\n"),
    "no last line end": TENTS.rstrip(),
    "old Mac": TENTS.replace("\n", "\r"),
    "Windows": TENTS.replace("\n", "\r\n").encode("cp1252"),
    "byte order mark": TENTS.encode("utf-8-sig"),
    "accents apart": unicodedata.normalize("NFD", TENTS),
    "exponents": TENTS.replace("249.00", "2.490E+02"),
    "UTF-16": TENTS.encode("utf-16"),
    "header again": TENTS + "SKU,Name,Price,Colour\n",
    "total": TENTS + ",Total,1638.45,\n",
    "from a chat": f"```csv\n{TENTS}```\n",
    "gzip": gzip.compress(TENTS.encode()),
    "JSON": json.dumps(RECORDS),
    "JSON from a chat": f"```json\n{json.dumps(RECORDS, indent=1)}\n```",
    "JSON wrapped": json.dumps({"tags": [{"a": 1}] * 9, "data": {"products": RECORDS}}),
    "JSON by id": json.dumps({record["SKU"]: record for record in RECORDS}),
    "JSON rows": json.dumps({"values": ROWS}),
    "JSON Lines": "\n".join(map(json.dumps, RECORDS)),
    "XML": xml("product"),
    "XML of its own kind": "\n <?xml version='1.0'?>" + xml("tent"),
    "XML in Latin-1": f"<?xml version='1.0' encoding='ISO-8859-1'?>{xml('item')}".encode("latin1"),
    "XLSX": xlsx({"Tents": ROWS}),
    "XLSX offset": xlsx({"Cover": [["Our tents"]], "T": [[], *(["", *row] for row in ROWS)]}),
    "ODS": ods(ROWS),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved_it_reads_the_same(way):
    assert [(p.id, p.title, p.cells) for p in products(read(SAVED[way]))] == [
        ("007", "Fjäll Ridge", {"Price": 1299.5, "Colour": "Grün"}),
        ("008", "Dôme, für zwei", {"Price": 249, "Colour": "Blau"}),
        ("009", "Größtes Tipi", {"Price": 89.95, "Colour": "Grün"}),
    ]


def test_an_old_excel_file():
    assert prices(sample("tents.xls")) == [1299.5, 249]


def test_a_number_cell_is_never_ambiguous():
    book = xlsx({"A": [["Name", "Weight (kg)"], ["Ridge", 1.125], ["Dome", 2.375]]})
    assert cells(read(book), "Weight (kg)") == [1.125, 2.375]


def test_a_cell_merged_down_belongs_to_each_row():
    rows = [["Brand", "Name", "Price"], ["Aro", "Ridge", 5], ["", "Dome", 6], ["Bo", "Tipi", 7]]
    assert cells(read(xlsx({"A": rows}, merged="A2:A3")), "Brand") == ["Aro", "Aro", "Bo"]


def test_the_owner_can_name_the_sheet_and_the_encoding():
    book = xlsx({"Tents": ROWS, "Stoves": [["Name", "Price"], ["Burner", 30]]})
    assert titles(read(book))[-2:] == ["Größtes Tipi", "Burner"]
    assert titles(read(book, 'sheet = "stoves"')) == ["Burner"]
    assert 'Did you mean "Stoves"?' in refusal(book, 'sheet = "Stove"')
    assert titles(read("Name,Price\nЩи,5\n".encode("koi8-r"), 'encoding = "koi8-r"')) == ["Щи"]
    assert "not all utf-8" in refusal(TENTS.encode("cp1252"), 'encoding = "utf-8"')


def test_repeated_and_empty_headers_keep_their_columns():
    loaded = read("Name,Colour,,Colour\nA,red,q,blue\nB,green,w,red\n")
    assert cells(loaded, "Colour 2") == ["blue", "red"]
    assert "Unnamed 3" in loaded.private


def test_a_row_with_a_stray_comma_is_left_out_rather_than_shifted():
    loaded = read(TENTS + "010,Tarp,1,299.00,Blau\n")
    assert len(prices(loaded)) == 3
    assert "more cells" in left_out(loaded)[5]


def test_a_long_column_that_repeats_only_late():
    rows = [f"{number},Thing {number},5\n" for number in (*range(600), 3)]
    loaded = read("ID,Name,Price\n" + "".join(rows))
    assert (loaded.products, left_out(loaded)) == (600, {602: "repeats an earlier row"})


LAUGHS = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><a>&d;</a>'
REFUSED = {
    "is empty": "\n \n",
    "has no products": "Name,Price\n",
    "The file has no products": '{"code": 401, "error": "Sign in"}',
    "No row of column names": "just some words\n",
    "Row 3 opens a quotation mark": 'Name,Price,Colour\nA,1,red\nB,2,"blue\nC,3,red\n',
    "not valid JSON at line 1": json.dumps(RECORDS)[:-9],
    "not valid XML": xml("item")[:-9],
    "XML entities": LAUGHS,
    "a web page": "<!DOCTYPE html><html><body>Sign in</body></html>",
    "damaged, cut short": xlsx({"A": ROWS})[:-40],
    "not a spreadsheet": zipped({"a.txt": "b"}),
    "gzip": gzip.compress(TENTS.encode())[:-12],
    "nested more than 30": "<a>" * 40 + "</a>" * 40,
    "levels deep": "[" * 100_000,
    "500 columns": xlsx({"A": {"A1": "Name", "XFD1048576": 1}}),
    "1 GB unpacked": ods([[1] * 90], repeats=1_000_000),
    "limit of 500": ",".join(f"c{n}x" * 3 for n in range(501)) + "\n" + "1," * 500 + "1\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    assert cause in refusal(REFUSED[cause])


@pytest.mark.parametrize("way", ["semicolons", "JSON", "XML", "XLSX"])
def test_too_many_rows_are_refused(way, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS", 2)
    assert "limit of 2 rows" in refusal(SAVED[way])


def test_a_feed_with_very_many_fields_keeps_the_common_ones_and_the_prices():
    records = [{"name": f"P{n}", f"f{n}": "a", "price": 9} for n in range(600)]
    loaded = read(json.dumps([*records, {"name": "Last", "price": 9, "sale_price": 5}]))
    assert prices(loaded)[-2:] == [9, 5]
    assert "Of 603 fields" in loaded.notes[0]


def test_the_size_limit_is_of_the_unpacked_file(monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 1000)
    assert "unpacked" in refusal(gzip.compress(TENTS.encode() * 100))


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(path):
    pick, whole = random.Random(1), path.read_bytes()
    survived = 0
    for _ in range(8):
        start = pick.randrange(len(whole))
        junk = pick.choice([b"", b",", b'"', b"\n", b"0", b"-", b"\0"])
        try:
            loaded = read(whole[:start] + junk + whole[start + pick.choice([0, 1, 9, 9999]) :])
        except CatalogError as error:
            assert str(error).startswith("shop: ")
        else:
            assert len(products(loaded)) >= loaded.products > 0
            survived += 1
    assert survived


def test_progress_rises_to_one():
    shares = []
    read(TENTS, progress=shares.append)
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] == 1
