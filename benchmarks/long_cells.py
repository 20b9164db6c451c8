"""Whether loading stays near linear in a cell's length. It fails if any kind of cell does not.

python -m benchmarks.long_cells
"""

import csv
import gc
import io
import random
from time import process_time

from engine.adviser import Adviser
from engine.dialogue.session import Session
from engine.ingest.loading import Unsettled
from engine.language.locales import Locales
from engine.language.message import Typed
from tests.engine.ingest.files import products, read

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


def shop(name: str, shape: str, cells: int) -> str:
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


def work(text: str) -> float:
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


def main() -> None:
    ratios = {}
    for name, shape in dict.fromkeys(KNOWN + DRAWN):
        one, spread = shop(name, shape, 1), shop(name, shape, CELLS)
        ratios[name, shape] = min(work(one) / work(spread) for _ in range(2))
    for case in sorted(ratios, key=ratios.__getitem__, reverse=True)[:5]:
        print(f"{ratios[case]:.1f}  {case}")
    print(f"{len(ratios)} kinds of cell")
    raise SystemExit(max(ratios.values()) >= MOST_DEARER)


if __name__ == "__main__":
    main()
