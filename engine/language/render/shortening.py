"""Labels too long for a button lose the words that they share, and keep those that differ."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from engine.language.typography import END_ISOLATE, ISOLATE, cut

_UNISOLATED = str.maketrans("", "", ISOLATE + END_ISOLATE)


def told_apart(labels: Sequence[str], longest: int) -> list[str]:
    """Shortens the labels to `longest` characters, so that those that differ still do."""
    plain = [label.translate(_UNISOLATED) for label in labels]
    every = [text.split() for text in plain]
    shortened = []
    for label, text, words in zip(labels, plain, every, strict=True):
        if len(text) > longest:
            short = _shortened(words, every, longest)
            label = f"{ISOLATE}{short}{END_ISOLATE}" if ISOLATE in label else short
        shortened.append(label)
    return shortened


def _shortened(words: list[str], every: list[list[str]], longest: int) -> str:
    forks = {_fork(words, other) for other in every if other != words}
    # A word that differs means little without the next ones, such as a number's unit.
    following = (fork + step for step in (1, 2) for fork in sorted(forks))
    kept = set(forks)
    if len(_joined(words, kept)) > longest:
        # One long word, such as a model's code, is likelier to differ at its end.
        text = _joined(words, kept).rstrip("…")
        return f"{text[: longest // 3]}…{text[longest // 3 + 1 - longest :]}"
    for place in (0, *following, *range(1, len(words))):
        if len(_joined(words, kept | {place})) > longest:
            break
        kept.add(place)
    return _joined(words, kept) if kept else cut(" ".join(words), longest)


def _fork(words: list[str], other: list[str]) -> int:
    """Finds the first of these words in which the other label differs."""
    pairs = enumerate(zip_longest(words, other))
    return min(next(place for place, (a, b) in pairs if a != b), len(words) - 1)


def _joined(words: list[str], kept: Collection[int]) -> str:
    text = ""
    for place, word in enumerate(words):
        if place in kept:
            text += f" {word}"
        elif place == 0 or place - 1 in kept:
            text = text.rstrip(" ,;:-–") + "…"
    return text.strip()
