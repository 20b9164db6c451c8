"""Small shops whose columns are labelled as public or private."""

import csv
import io
from pathlib import Path

ROWS = 12
SHOPS = Path(__file__).with_suffix(".txt")


def labelled_shops(path=SHOPS):
    """Returns each shop's file, public columns and private columns, by its name."""
    blocks = (block.splitlines() for block in path.read_text("utf-8").split("\n\n")[1:])
    return {name: _shop(lines) for name, *lines in blocks}


def _shop(lines):
    columns, marked = {}, {mark: [] for mark in "+-=$"}
    for line in lines:
        header, _, listed = line[2:].partition(": ")
        cells = (listed.split("; ") * ROWS)[:ROWS]
        if line[0] == "=":
            cells = [f"{cell} {row + 1}" for row, cell in enumerate(cells)]
        columns[header] = [100 + 37 * row for row in range(ROWS)] if line[0] == "$" else cells
        marked[line[0]].append(header)
    file = io.StringIO()
    csv.writer(file).writerows([columns, *zip(*columns.values(), strict=True)])
    return file.getvalue(), marked["+"], marked["-"]


def seen(loaded):
    """Names the columns that reach shoppers in any way."""
    roles = loaded.settings
    texts = (roles.id, roles.group, *roles.title, roles.link, roles.picture, roles.description)
    return {*loaded.catalog.attributes, *texts}
