"""Text from a catalog or a shopper, made safe to show."""

import re

ELLIPSIS = "…"
# Control codes but the line feed, direction overrides, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def one_line(text: str) -> str:
    return re.sub("[ \n]+", " ", printable(text)).strip()


def clipped(text: str, limit: int) -> str:
    """Cuts text to `limit` UTF-16 units, which is within every way that platforms count."""
    if utf16_length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + ELLIPSIS


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
