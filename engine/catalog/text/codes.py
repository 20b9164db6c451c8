"""Finding a product by its SKU or another code, however that is spaced or capitalised."""

import re
from collections.abc import Sequence

import numpy as np

from engine.catalog.arrays import Indices
from engine.catalog.keys import search_form
from engine.catalog.text.postings import NOWHERE

SHORTEST_CODE = 3
# A shorter number is likelier a price or a size than a code.
SHORTEST_NUMBER = 5
_PUNCTUATION = re.compile(r"[^\w\n]+|_")


class Codes:
    """A column of codes is searched as one text, which costs far less than a table of them."""

    def __init__(self, texts: Sequence[str], codes: Indices) -> None:
        lines = "\n".join(text.replace("\n", "") for text in texts)
        self._lines, self._codes = f"\n{_squashed(lines)}\n", codes

    def rows_with(self, text: str) -> Indices:
        code = _squashed(text)
        shortest = SHORTEST_NUMBER if code.isdecimal() else SHORTEST_CODE
        is_a_code = len(code) >= shortest and not code.isalpha()
        at = self._lines.find(f"\n{code}\n") if is_a_code else -1
        if at < 0:
            return NOWHERE
        return np.flatnonzero(self._codes == self._lines.count("\n", 0, at))


def _squashed(text: str) -> str:
    return _PUNCTUATION.sub("", search_form(text))
