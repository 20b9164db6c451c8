"""Encryption of stored values, and names that do not reveal whose they are."""

import hmac
import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

_VERSION = b"\x01"
_NONCE_BYTES = 12


class UnknownFormat(Exception):
    """A newer version wrote this value, so it must be left as it is."""


class BrokenSeal(Exception):
    """The value was sealed with another secret or for another key, or has been altered."""


class Seal:
    def __init__(self, secret: str, shop: str) -> None:
        def derived(purpose: str) -> bytes:
            info = f"whichone 1 {purpose} {shop}".encode()
            return HKDF(SHA256(), 32, salt=None, info=info).derive(secret.encode())

        self._cipher = AESGCM(derived("values"))
        self._naming_key = derived("names")

    def disguise(self, identity: str) -> str:
        """A keyed hash: chat ids are few enough that a plain one could be reversed by trying."""
        return hmac.digest(self._naming_key, identity.encode(), "sha256")[:16].hex()

    def close(self, key: str, plain: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return _VERSION + nonce + self._cipher.encrypt(nonce, plain, _VERSION + key.encode())

    def open(self, key: str, sealed: bytes) -> bytes:
        if sealed[:1] != _VERSION:
            raise UnknownFormat
        nonce, body = sealed[1 : 1 + _NONCE_BYTES], sealed[1 + _NONCE_BYTES :]
        try:
            return self._cipher.decrypt(nonce, body, _VERSION + key.encode())
        except (InvalidTag, ValueError):
            raise BrokenSeal from None
