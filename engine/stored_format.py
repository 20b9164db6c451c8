"""The version byte that opens a stored value, and the error for a version that is not known."""


class NewerFormat(Exception):
    """A newer release wrote this value, so it must be left as it is."""

    def __init__(self, what: str = "this store") -> None:
        super().__init__(f"A newer Whichone wrote {what}. Upgrade this one.")


def with_version(version: int, payload: bytes) -> bytes:
    return bytes([version]) + payload


def without_version(version: int, data: bytes) -> bytes:
    if data[:1] != bytes([version]):
        raise NewerFormat
    return data[1:]
