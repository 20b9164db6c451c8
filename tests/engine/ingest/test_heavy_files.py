"""Small files that could take all the memory."""

import gzip
import json

import pytest

from tests.engine.ingest.files import read, refusal, xlsx
from tests.engine.ingest.workbooks import edited, marked_ods, marked_xls, ods_row


def sharing_xlsx(rows, text):
    lines = "".join(
        f'<row r="{n}"><c r="A{n}"><v>{n}</v></c><c r="B{n}" t="s"><v>1</v></c></row>'
        for n in range(2, rows + 2)
    )
    book = xlsx({"Tents": [["SKU", "Name"]]})
    shared = f"<sst><si/><si><t>{text}</t></si></sst>"
    book = edited(book, "xl/sharedStrings.xml", lambda _: shared)
    return edited(
        book, "xl/worksheets/1.xml", lambda old: old.replace("</sheetD", f"{lines}</sheetD")
    )


LONG = "a" * 32_000
REPEATED = 'table:number-rows-repeated="100000"'
VARIANTS = [{"price": number} for number in range(10_000)]
SWELLING = {
    "XLSX text in every row": lambda: sharing_xlsx(10_000, LONG),
    "XLSX sheets with a far cell": lambda: xlsx({n: {"A1": 1, "Z999999": 1} for n in "abc"}),
    "XLS text in every row": lambda: marked_xls([[LONG, 5]] * 10_000),
    "ODS row repeated": lambda: marked_ods(ods_row([LONG, 5], REPEATED)),
    "ODS spaces": lambda: marked_ods(ods_row(['<text:s text:c="3000000000"/>', 5])),
    "gzip": lambda: gzip.compress(b"a,b\n" * 13_000_000, 1),
    "JSON text in every variant": lambda: json.dumps([{"name": LONG, "variants": VARIANTS}]),
    "JSON fields in every variant": lambda: json.dumps(
        [{"variants": VARIANTS} | {f"f{number}": "a" for number in range(400)}]
    ),
}


@pytest.mark.parametrize("way", SWELLING)
def test_a_small_file_that_unpacks_hugely_is_refused(way):
    assert "times its size" in refusal(SWELLING[way]())


def test_a_long_text_in_a_few_rows_is_read():
    assert read(sharing_xlsx(50, LONG)).products == 50


def test_lists_that_multiply_into_too_many_variants_are_refused():
    departments, sizes = "|".join(f"d{n}" for n in range(500)), "|".join(map(str, range(20, 520)))
    text = f"Name,Price,Category,Size\nRidge,5,{departments},{sizes}\nDome,6,d1,S\n"
    assert "List fewer values" in refusal(text, 'department = "Category"')
