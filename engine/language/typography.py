"""The marks that join and isolate pieces of a line, and cutting a line short."""

DOT = " · "
ISOLATE, END_ISOLATE = "\u2068", "\u2069"


def cut(text: str, longest: int) -> str:
    """Puts the text on one line, and shortens it to `longest` characters."""
    text = " ".join(text[: longest * 4].split())
    if len(text) <= longest:
        return text
    text = text[: longest - 1].rstrip() + "…"
    return text + END_ISOLATE * (text.count(ISOLATE) - text.count(END_ISOLATE))
