"""Small files that could take a long time or all the memory."""

import csv
import gc
import gzip
import io
import json
import random
from time import process_time

import pytest

from engine.adviser import Adviser
from engine.dialogue.session import Session
from engine.ingest.loading import Unsettled
from engine.language.locales import Locales
from engine.language.message import Typed
from tests.engine.ingest.files import products, read, refusal, xlsx
from tests.engine.ingest.workbooks import edited, marked_ods, marked_xls, ods_row

# Enough that a column with 32 long cells is still shown, and not dropped as free text.
ROWS = 170
CELLS = 32
LETTERS = 32_000
# The same letters in one cell and in 32 cost the same, or up to 32 times more if squared.
MOST_DEARER = 4
USUAL = {
    "Name": ["Ridge", "Dome"],
    "Description": ["Light", "Roomy"],
    "Link": ["https://shop.example/a"],
    "Image": ["https://shop.example/a.jpg"],
    "Category": ["Tents", "Stoves"],
    "Tags": ["light, warm", "warm"],
    "Size": ["S", "M"],
    "Colour": ["Red", "Blue"],
    "Material": ["50% wool", "Silk"],
    "CPU": [f"Core i{number % 3} {7200 + number}U" for number in range(30)],
    "Frame": ["steel", "alloy"],
    "Storage": ["256GB SSD", "1TB HDD"],
    "Weight": ["1 kg", "2 kg"],
    "Price": ["100", "120"],
    "Stock": ["5"],
}
# "#" stands for a number that differs each time.
SHAPES = [" ", "\n", "a", "1", "a > ", "a/", "a, ", "w#, ", "w# > ", "-", "@", "(", "&", "1,", "aB"]
SHAPES += ["\u0301\u0316", "<a ", "<!--", "1GB + ", "5% "]
# Each of these took time by the square of its length.
KNOWN = [("Category", " "), ("Category", "a > "), ("Category", "w# > "), ("Colour", "@")]
KNOWN += [("CPU", "-"), ("Colour", "\u0301\u0316"), ("Description", "<a ")]
_PICK = random.Random(5)
DRAWN = [(name, shape) for name in [*USUAL, "header"] for shape in _PICK.sample(SHAPES, 2)]


def shop(name, shape, cells):
    """Returns a file in which this many cells, or headers, share the long text."""
    count = LETTERS // len(shape) // cells
    start = "<p>" if name == "Description" else "a"
    texts = [
        f"{start}{cell}"
        + "".join(shape.replace("#", str(cell * count + n)) for n in range(count))
        + "z"
        for cell in range(cells)
    ]
    columns = {key: (usual * ROWS)[:ROWS] for key, usual in USUAL.items()}
    columns["SKU"] = [f"T{row}" for row in range(ROWS)]
    if name == "header":
        columns |= dict.fromkeys(texts, columns["Frame"])
    else:
        columns[name][:cells] = texts
    text = io.StringIO()
    csv.writer(text).writerows([columns, *zip(*columns.values(), strict=True)])
    return text.getvalue()


def work(text):
    """Returns the processor time to load a file, show its products and answer a shopper."""
    gc.disable()
    try:
        start = process_time()
        try:
            loaded = read(text)
        except Unsettled as stop:
            loaded = stop.provisional
        assert len(products(loaded)) > CELLS
        Adviser(loaded.catalog, Locales.shipped()).respond(Session(), Typed("red qzx 1"), None)
        return process_time() - start
    finally:
        gc.enable()


@pytest.mark.parametrize(("name", "shape"), list(dict.fromkeys(KNOWN + DRAWN)))
def test_loading_is_near_linear_in_a_cells_length(name, shape):
    one, spread = shop(name, shape, 1), shop(name, shape, CELLS)
    # A busy machine can slow one run, but hardly the same one of a pair three times.
    assert any(work(one) < MOST_DEARER * work(spread) for _ in range(3))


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
