"""Short, stable names for long things, so that buttons and sessions stay small."""

import re
import unicodedata
from base64 import urlsafe_b64encode
from hashlib import blake2b

LONGEST_PLAIN_ID = 24
# Accents, Arabic vowel marks and stretching, and apostrophes.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u064b-\u065f\u0670\u0640'’ʼ`´]")
_LOOKALIKES = {"ı": "i", "ł": "l", "đ": "d", "ة": "ه", "ى": "ي"}


def digest(text: str) -> str:
    return urlsafe_b64encode(
        blake2b(text.encode(errors="replace"), digest_size=9).digest()
    ).decode()


def product_key(product_id: str) -> str:
    """The id itself where it is short and plain, else a hash of it."""
    plain = len(product_id) <= LONGEST_PLAIN_ID and product_id.isascii()
    return product_id if plain else "#" + digest(product_id)


def folded(text: str) -> str:
    """The spelling under which texts that differ only in case or spaces are one."""
    return " ".join(text.casefold().split())


def search_form(text: str) -> str:
    """Without the case, accents and other marks that people type or leave out at will."""
    text = _OPTIONAL_MARKS.sub(
        "", unicodedata.normalize("NFD", text.casefold()).replace("и\u0306", "й")
    )
    for letter, usual in _LOOKALIKES.items():
        text = text.replace(letter, usual)
    return text
