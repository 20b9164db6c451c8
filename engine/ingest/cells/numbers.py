"""A number as people write it. Alone, "1.299" has two readings; both are kept."""

import re
import unicodedata
from math import isfinite
from typing import NamedTuple

from engine.ingest.catalog_toml import Mark
from engine.ingest.table.column import Exact

LONGEST_NUMBER = 60

_PARTS = re.compile(
    r"(?P<before>\D*?)\s*(?P<minus>-?)"
    # The point of "Rs.500" belongs to the word; that of "$.99" to the number.
    r"(?P<digits>\d(?:[\d.,' ]*\d)?|(?<![\w.])[.,]\d+)(?P<power>[eE][+-]\d\d?)?"
    r"(?:[.,:][-–—]+|\.$)?\s*(?P<after>.*)",
    re.DOTALL,
)
# Reads the same to everyone, and to float().
is_simple_number = re.compile(r"[0-9]{1,15}(?:\.[0-9]{1,2})?").fullmatch
_SIGNS = str.maketrans(
    {
        "．": ".",
        "，": ",",
        "＄": "$",
        "٫": ".",
        "٬": "'",
        "’": "'",
        "−": "-",
        "\u00a0": " ",
        "\u202f": " ",
        "\u2009": " ",
    }
    | dict.fromkeys("\u200b\u200e\u200f\u061c\ufeff", "")
)


def _grammar(point: str, comma: str) -> re.Pattern[str]:
    thousands = rf"[1-9]\d{{0,2}}(?P<gap>[{comma}' ])\d{{3}}(?:(?P=gap)\d{{3}})*"
    lakhs = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if comma == "," else ""
    return re.compile(rf"(?:\d*|{thousands}{lakhs})(?:[{point}]\d+)?")


_GRAMMARS = {".": _grammar(".", ","), ",": _grammar(",", ".")}


class Written(NamedTuple):
    """`if_point` and `if_comma` are the value under each decimal mark, or None if it has none."""

    before: str
    digits: str
    after: str
    if_point: float | None
    if_comma: float | None

    @property
    def is_ambiguous(self) -> bool:
        return None not in (self.if_point, self.if_comma) and self.if_point != self.if_comma

    @property
    def proves(self) -> Mark | None:
        """The decimal mark that this number's writer must have used."""
        return "," if self.if_point is None else "." if self.if_comma is None else None

    def value(self, mark: Mark | None) -> float:
        value = self.if_comma if (self.proves or mark) == "," else self.if_point
        assert value is not None
        return value


def written(text: str) -> Written | None:
    if isinstance(text, Exact):
        return Written("", text, "", float(text), float(text)) if isfinite(float(text)) else None
    if is_simple_number(text):
        return Written("", text, "", float(text), None if "." in text else float(text))
    if len(text) > LONGEST_NUMBER:
        return None
    if not text.isascii():
        text = "".join(str(unicodedata.decimal(sign, sign)) for sign in text.translate(_SIGNS))
    # Spreadsheets export a number kept as text as '12 or ="12".
    parts = _PARTS.fullmatch(text.removeprefix("'") if text[:2] != '="' else text[2:-1])
    if parts is None:
        return None
    digits, sign, power = parts["digits"], parts["minus"], parts["power"] or ""
    if_point, if_comma = (
        float(sign + re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".") + power)
        if grammar.fullmatch(digits)
        else None
        for mark, grammar in _GRAMMARS.items()
    )
    if if_point is None and if_comma is None:
        return None
    if power and None not in (if_point, if_comma):
        # Nobody groups the thousands of "2.000E+01".
        if_point = if_comma = if_comma if "," in digits else if_point
    return Written(parts["before"].strip(), digits, parts["after"].strip(), if_point, if_comma)
