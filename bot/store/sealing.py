"""Encryption of stored values, and names that do not reveal whose they are."""

import hmac
import os
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from bot.errors import SetupError
from engine.stored_format import NewerFormat

ROOT_BYTES = 32
_VERSION = b"\x01"
_NONCE_BYTES = 12


class BrokenSeal(SetupError):
    """The value was sealed with another secret or for another key, or has been altered."""


class Seal:
    """Encrypts values and hides names, under one root key for each secret the store has had.

    `roots` go oldest first. The newest closes and any opens. Names keep to the oldest: a stored
    name cannot be worked out again without the shopper's id, which is not stored.
    """

    def __init__(self, *roots: bytes) -> None:
        self.roots = roots
        self._ciphers = [AESGCM(_derived(root, "values")) for root in reversed(roots)]
        self._naming_key = _derived(roots[0], "names")

    def disguise(self, identity: str) -> str:
        """Hashes an id under a key: chat ids are few enough to reverse a plain hash by trying."""
        return hmac.digest(self._naming_key, identity.encode(), "sha256")[:16].hex()

    def close(self, key: str, plain: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return _VERSION + nonce + self._ciphers[0].encrypt(nonce, plain, _VERSION + key.encode())

    def open(self, key: str, sealed: bytes) -> bytes:
        if sealed[:1] != _VERSION:
            raise NewerFormat
        nonce, body = sealed[1 : 1 + _NONCE_BYTES], sealed[1 + _NONCE_BYTES :]
        for cipher in self._ciphers:
            with suppress(InvalidTag, ValueError):
                return cipher.decrypt(nonce, body, _VERSION + key.encode())
        raise BrokenSeal(f"The value under {key} was altered in the store. Delete it there.")


def root_of(secret: str, shop: str) -> bytes:
    return _derived(secret.encode(), f"shop {shop}")


def _derived(key: bytes, purpose: str) -> bytes:
    return HKDF(SHA256(), ROOT_BYTES, salt=None, info=f"whichone 1 {purpose}".encode()).derive(key)
