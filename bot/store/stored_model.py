"""A value in the vault that is a pydantic model, as JSON with a `format` field."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from bot.store.sealing import UnknownFormat
from bot.store.vault import Entry, Vault

Model = TypeVar("Model", bound=BaseModel)
Result = TypeVar("Result")


@dataclass(frozen=True)
class Kept(Generic[Model]):
    """An absent value is the model's defaults."""

    vault: Vault
    model: type[Model]
    section: str
    identity: str | None = None
    lifetime: timedelta | None = None

    async def read(self) -> Model:
        return self._parsed(await self.vault.read(self.section, self.identity))

    async def change(self, edit: Callable[[Model], Result]) -> Result:
        """`edit` changes the model in place, and is called again if another write came first."""
        while True:
            entry = await self.vault.read(self.section, self.identity)
            result = edit(model := self._parsed(entry))
            if model == self._parsed(entry):
                return result
            if await self.vault.replace(entry, model.model_dump_json().encode(), self.lifetime):
                return result

    def _parsed(self, entry: Entry) -> Model:
        try:
            return self.model.model_validate_json(entry.value or "{}")
        except ValidationError:
            raise UnknownFormat from None
