"""Which of a sheet's first rows names the columns, and what they are called."""

import re
from collections.abc import Sequence
from itertools import count

from engine.catalog.keys import folded
from engine.ingest.words.headers import header_of

ROWS_SEARCHED = 60

_FIGURES = re.compile(r"[^\w]*\d[\d\W]*\w{0,3}\W?|https?://.*")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))


def known_headers(row: Sequence[str]) -> int:
    headers = (header_of(cell.strip()) for cell in set(row) if cell)
    return sum(any(match.whole for match in header.matches) for header in headers)


def header_place(rows: Sequence[Sequence[str]]) -> int | None:
    """Finds the header row. Titles above it are narrow, and the products below it hold figures."""
    filled = [[cell.strip() for cell in row if cell.strip()] for row in rows]
    widths = sorted(len(cells) for cells in filled if len(cells) > 1)
    if not widths:
        return None
    usual = widths[len(widths) * 3 // 4]
    ranks: dict[int, tuple[int, bool, bool]] = {}
    products = 0
    for place, cells in enumerate(filled):
        if len(cells) < max(2, usual / 2) or (products > 1 and ranks):
            continue
        figures = sum(bool(_FIGURES.fullmatch(cell)) for cell in cells)
        # Below a full row of words, such words as "visible" are a product's values.
        is_below = any(rank[2] and len(filled[at]) >= len(cells) for at, rank in ranks.items())
        neighbours = [*rows[place + 1 : place + 2], *(rows[place - 1 : place] if figures else ())]
        is_a_product = is_below and any(_share_a_cell(rows[place], row) for row in neighbours)
        known = known_headers(cells) if figures <= len(cells) / 2 and not is_a_product else 0
        products = products + 1 if figures and known < 2 else 0
        if known > 1 or (figures <= len(cells) / 5 and products < 2):
            ranks[place] = (known if known > 1 else 0, len(cells) >= usual * 0.8, not figures)
        if len(ranks) > 5:
            break
    return max(ranks, key=ranks.__getitem__, default=None)


def _share_a_cell(one: Sequence[str], other: Sequence[str]) -> bool:
    return any(cell and cell == same for cell, same in zip(one, other, strict=False))


def is_unlabelled(name: str) -> bool:
    return name.startswith("Unnamed")


def column_names(header: Sequence[str]) -> list[str]:
    """Names the columns: an empty header after its place, and a repeated one with a number."""
    names: dict[str, str] = {}
    for place, cell in enumerate(header, 1):
        name = " ".join(cell.translate(_UNSEEN).split()) or f"Unnamed {place}"
        numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
        name = next(candidate for candidate in numbered if folded(candidate) not in names)
        names[folded(name)] = name
    return list(names.values())
