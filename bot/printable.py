"""Text from a catalog or a shopper, made safe to show."""

import re

# Control codes but the line feed, direction overrides, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def one_line(text: str) -> str:
    return re.sub("[ \n]+", " ", printable(text)).strip()
