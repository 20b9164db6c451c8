"""Which of a catalog's addresses a platform will take."""

from urllib.parse import urlsplit

LONGEST_ADDRESS = 2048


def web_address(text: str | None) -> str | None:
    address = (text or "").strip().replace(" ", "%20")
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and "." in (parts.hostname or "").strip(".")
        sound = sound and parts.port != 0
    except ValueError:
        return None
    return address if sound and address.isprintable() and len(address) <= LONGEST_ADDRESS else None
