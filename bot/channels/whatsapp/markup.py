"""Text in WhatsApp's markup, which has no way to escape a sign."""

import re

from bot.printable import printable
from engine.language.message import Line, Span

_LOOK_ALIKES = {"*": "∗", "_": "ˍ", "~": "∼", "`": "ˋ"}
# Signs in an address or inside a word style nothing, and must stay as they are to be copied.
_SIGN_OR_ADDRESS = re.compile(r"https?://\S+|(?<![^\W_])[*_~`]|[*_~`](?![^\W_])")
# At the start of a line, these would turn into a quotation's bar or a bullet.
_OPENS_A_BLOCK = re.compile(r"^(?= *[>-] )", re.MULTILINE)
_WORD_JOINER = "\u2060"
# A style must begin and end at something that can be seen.
_EDGES = re.compile(r"([\s\u200f]*)(.*?)(\s*)", re.DOTALL)


def literal(text: str) -> str:
    """Replaces each sign that WhatsApp might read as a style with one that looks the same."""
    return _SIGN_OR_ADDRESS.sub(lambda found: _LOOK_ALIKES.get(found[0], found[0]), printable(text))


def marked_up(line: Line) -> str:
    return _OPENS_A_BLOCK.sub(_WORD_JOINER, "".join(map(_styled, line)))


def _styled(span: Span) -> str:
    text, signs = literal(span.text), "*" * span.bold + "_" * span.italic
    # A closing sign would become part of an address, and no style crosses a line's end.
    if not (signs and text.strip()) or "://" in text or "\n" in text:
        return text
    parts = _EDGES.fullmatch(text)
    assert parts
    return f"{parts[1]}{signs}{parts[2]}{signs[::-1]}{parts[3]}"
