"""The headers that tell a browser what a page of ours may not do."""

from collections.abc import Mapping

_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "connect-src": "'self'",
    # A catalog's pictures may be on any host.
    "img-src": "'self' https:",
    "base-uri": "'none'",
    "form-action": "'none'",
    "frame-ancestors": "'none'",
    # With no policy allowed, the browser refuses to turn any string into markup.
    "require-trusted-types-for": "'script'",
    "trusted-types": "'none'",
}


def strict_headers(allowed: Mapping[str, str]) -> dict[str, str]:
    """Returns the headers. `allowed` replaces or adds rules of the Content-Security-Policy."""
    policy = {**_POLICY, **allowed}
    return {
        "Content-Security-Policy": "; ".join(" ".join(rule) for rule in policy.items()),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
    }
