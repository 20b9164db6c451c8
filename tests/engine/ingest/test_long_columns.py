"""A long column reads the same whichever way it is held while it grows."""

import pytest

from engine.ingest.cells.numbers import Exact
from engine.ingest.table.growing_column import LEAST_EVIDENCE, MOST_LETTERS_WAITING, GrowingColumn

BATCH = 500
ROWS = LEAST_EVIDENCE * 3
IDS = [f"A{row}" for row in range(ROWS)]
PRICES = [f"{row // 2}.50" for row in range(ROWS)]
NOTES = [text.ljust(MOST_LETTERS_WAITING // (2 * BATCH), "x") for text in PRICES]


def grown(cells: list[str]) -> GrowingColumn:
    column = GrowingColumn()
    for start in range(0, len(cells), BATCH):
        column.extend(cells[start : start + BATCH])
    return column


@pytest.mark.parametrize("usual", [IDS, PRICES, NOTES], ids=["ids", "prices", "notes"])
@pytest.mark.parametrize("odd", ["new", "", " ", "A7", " A7 ", "a\0b", Exact("1.299")], ids=ascii)
@pytest.mark.parametrize("place", [0, ROWS - 2 * BATCH, ROWS])
def test_every_cell_keeps_its_row(usual: list[str], odd: str, place: int) -> None:
    cells = [*usual[:place], odd, *usual[place:]]
    column = grown(cells).finished("Column")
    expected = [cell.strip() for cell in cells]
    assert column.cells == expected
    assert column.texts == list(dict.fromkeys(filter(None, expected)))
    assert type(column[place]) is type(odd)
