"""The two ways that a value is stored: MessagePack behind a version byte, and versioned JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, Literal, Self, TypeVar

import msgpack
from pydantic import BaseModel, ValidationError

from bot.store.store import Result, Write
from bot.store.vault import Slot
from engine.stored_format import NewerFormat, with_version, without_version


def pack(version: int, parts: object) -> bytes:
    return with_version(version, msgpack.packb(parts))


def unpack(version: int, data: bytes) -> Any:
    return msgpack.unpackb(without_version(version, data), use_list=False)


class Json(BaseModel, coerce_numbers_to_str=True, validate_by_name=True, serialize_by_alias=True):
    """A model whose stored form may hold an id as a number, and a field under its alias."""


class Versioned(Json):
    format: Literal[1] = 1

    def dump(self) -> bytes:
        return self.model_dump_json().encode()

    @classmethod
    def load(cls, data: bytes | None) -> Self:
        """Parses a stored value. An absent one gives the model's defaults."""
        try:
            return cls.model_validate_json(data or "{}")
        except ValidationError:
            raise NewerFormat from None


Model = TypeVar("Model", bound=Versioned)


@dataclass(frozen=True)
class StoredModel(Generic[Model]):
    slot: Slot
    model: type[Model]
    lifetime: timedelta | None = None

    async def read(self) -> Model:
        return self.model.load(await self.slot.read())

    async def change(self, edit: Callable[[Model], Result]) -> Result:
        """Applies `edit`, which changes the model in place, and again if a write came first."""

        async def decide(data: bytes | None) -> tuple[Write | None, Result]:
            result = edit(model := self.model.load(data))
            unchanged = model == self.model.load(data)
            return None if unchanged else Write(model.dump(), self.lifetime), result

        return await self.slot.update(decide)
