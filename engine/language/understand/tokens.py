"""Text cut into words, numbers and signs, the same way for messages and for catalogs."""

import re
from dataclasses import dataclass

from engine.catalog.keys import search_form
from engine.ingest.cells.numbers import in_ascii

INCH = "″"
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u064b-\u065f\u0670])+"
_TOKEN = re.compile(
    rf"(?P<number>\d+(?:[.,'’٫٬]\d+)*)|(?P<word>{_LETTERS})(?P<tail>(?:['’ʼ`´]{_LETTERS})*)"
    r"""|(?P<inch>″|(?<=\d)(?:["”]|''))|[$£¥€\u20a0-\u20bf%+<>≤≥~≈=#№&★⭐]|(?<=\d)\*"""
)
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class Token:
    """A token has its `text` in search form, and the `gap` that stood before it."""

    text: str
    start: int
    end: int
    gap: str

    @property
    def is_number(self) -> bool:
        return self.text[0].isdecimal()


def tokens_of(text: str, *, suffix_after_apostrophe: bool = False) -> list[Token]:
    """Cuts text into tokens, dropping if asked the Turkish endings of such as Ford'dan."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        last = tokens[-1] if tokens else Token(" ", 0, 0, "")
        gap, word = text[last.end : match.start()], _text(match)
        if suffix_after_apostrophe and match["word"]:
            if gap in ("'", "’") and tokens:
                tokens[-1] = Token(last.text, last.start, match.end(), last.gap)
                continue
            word = search_form(match["word"])
        if word:
            tokens.append(Token(word, match.start(), match.end(), gap))
    return tokens


def key_of(text: str) -> str:
    """Returns the key by which a phrase is looked up."""
    return " ".join(filter(None, map(_text, _TOKEN.finditer(text))))


def keys_of(name: str) -> set[str]:
    """Lists the ways to type a name from a file: "BlackForest" and "Black Forest" are each both."""
    key = key_of(_CAMEL.sub(" ", name))
    return {key, key_of(name) if _CAMEL.search(name) else key, _closed_up(key)} - {""}


def _closed_up(key: str) -> str:
    closed = key.replace(" ", "")
    return closed if key.count(" ") == 1 and closed.isalpha() else key


def _text(match: re.Match[str]) -> str:
    text = match[0]
    if match["inch"]:
        return INCH
    if text in "*⭐":
        return "★"
    if text.isascii() and text.isalnum():
        return text.lower()
    return in_ascii(text) if match["number"] else search_form(text)
