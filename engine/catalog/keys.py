"""Short, stable names for long things, so that buttons and sessions stay small."""

from base64 import urlsafe_b64encode
from hashlib import blake2b

LONGEST_PLAIN_ID = 24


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
