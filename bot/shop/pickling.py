"""Pickles for a worker and from it, which may hold millions of texts.

Pickle spends most of its time remembering each text in case it comes again, and reads without
letting other threads run. So long collections go as a few joined texts.
"""

import pickle
from collections.abc import Callable, Iterable
from io import BytesIO
from itertools import chain, islice
from typing import IO, Any, NamedTuple

AT_ONCE = 20_000
_JOINT = "\0"


def dump(thing: object, write: Callable[[bytes], object]) -> None:
    """Pickles a thing, and hands it to `write` in pieces."""
    _Pickler(_Output(write), pickle.HIGHEST_PROTOCOL).dump(thing)


def load(file: IO[bytes]) -> Any:
    return _Unpickler(file).load()


class YieldingBuffer(BytesIO):
    """Lets other threads run during unpickling, which yields only when it calls Python code."""

    def read(self, size: int | None = -1, /) -> bytes:
        return super().read(size)


class _Output(NamedTuple):
    write: Callable[[bytes], object]


class _Packed:
    """Unpickles as `unpack(*parts)`. It holds the original, so that its id is not used again."""

    def __init__(self, original: object, unpack: Callable[..., object], *parts: object) -> None:
        self._original, self._recipe = original, (unpack, parts)

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return self._recipe


class _Pickler(pickle.Pickler):
    def __init__(self, file: Any, protocol: int) -> None:
        super().__init__(file, protocol)
        self._packed: dict[int, _Packed | None] = {}

    # The only hook that pickle calls for a plain list or dict.
    def persistent_id(self, thing: Any) -> _Packed | None:
        if type(thing) not in (list, dict) or len(thing) < AT_ONCE:
            return None
        if id(thing) not in self._packed:
            self._packed[id(thing)] = _packed(thing)
        return self._packed[id(thing)]


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, unpacked: object) -> object:
        return unpacked


def _packed(collection: list[Any] | dict[Any, Any]) -> _Packed | None:
    """Packs a list of texts, or a dict by texts, if splitting would give them back."""
    joined, rest = [], iter(collection)
    while texts := list(islice(rest, AT_ONCE)):
        if set(map(type, texts)) != {str}:
            return None
        joined.append(_JOINT.join(texts))
        if joined[-1].count(_JOINT) >= len(texts):
            return None
    if isinstance(collection, list):
        return _Packed(collection, _list_of, joined)
    return _Packed(collection, _dict_of, joined, tuple(collection.values()))


def _list_of(joined: list[str]) -> list[str]:
    return list(_split(joined))


def _dict_of(joined: list[str], values: Iterable[object]) -> dict[str, object]:
    return dict(zip(_split(joined), values, strict=True))


def _split(joined: list[str]) -> Iterable[str]:
    return chain.from_iterable(texts.split(_JOINT) for texts in joined)
