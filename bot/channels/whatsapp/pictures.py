"""Which pictures are worth sending. One that WhatsApp cannot use fails its whole message."""

import time
from pathlib import PurePosixPath

from engine.catalog.keys import digest

# WhatsApp takes only JPEG and PNG. An address with no ending may be either.
_OTHER_FORMATS = {".avif", ".bmp", ".gif", ".heic", ".svg", ".tif", ".tiff", ".webp"}
# A picture's host may have been away only for a while.
DISTRUST_SECONDS = 3600


class Pictures:
    def __init__(self) -> None:
        self._failed: dict[str, float] = {}

    def usable(self, address: str | None) -> str | None:
        if not address:
            return None
        ending = PurePosixPath(address.partition("?")[0]).suffix.lower()
        has_failed = self._failed.get(digest(address), 0) > time.monotonic()
        return None if ending in _OTHER_FORMATS or has_failed else address

    def note_failure(self, picture_digest: str) -> None:
        now = time.monotonic()
        self._failed = {key: until for key, until in self._failed.items() if until > now}
        self._failed[picture_digest] = now + DISTRUST_SECONDS
