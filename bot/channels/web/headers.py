"""The chat's security headers, which let the owner's sites put it in a frame."""

from collections.abc import Sequence

from bot.headers import strict_headers


def security_headers(origins: Sequence[str]) -> dict[str, str]:
    ancestors = " ".join(("'self'", *origins))
    return strict_headers({"img-src": "'self' https: http:", "frame-ancestors": ancestors})
