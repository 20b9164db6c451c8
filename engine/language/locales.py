"""The languages on offer: each one's Fluent messages and the words its shoppers type."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from babel import Locale
from fluent.runtime import FluentBundle, FluentResource

BASE_LANGUAGE = "en"
# Fluent gives up on the whole message when one argument is longer than 2,500 characters.
LONGEST_ARGUMENT = 2000


class BrokenMessage(LookupError):
    pass


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: Locale
    bundle: FluentBundle
    words: Mapping[str, Sequence[str]]

    def say(self, message_id: str, **arguments: str | int) -> str:
        arguments = {
            name: value[:LONGEST_ARGUMENT] if isinstance(value, str) else value
            for name, value in arguments.items()
        }
        pattern = self.bundle.get_message(message_id).value
        assert pattern is not None
        text, errors = self.bundle.format_pattern(pattern, arguments)
        if errors:
            raise BrokenMessage(f"{self.code}: {message_id}: {errors[0]}")
        return str(text)


@dataclass(frozen=True, eq=False)
class Locales:
    by_code: Mapping[str, Language]

    @staticmethod
    @cache
    def shipped() -> "Locales":
        folders = sorted(files("locales").iterdir(), key=lambda folder: folder.name)
        spoken = [folder for folder in folders if folder.is_dir() and _message_files(folder)]
        return Locales({folder.name: _language(folder) for folder in spoken})

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(self.by_code)

    def pick(self, *wishes: str | None) -> Language:
        """The first wish that is spoken here; `pt-br` finds `pt`."""
        for wish in filter(None, wishes):
            code = wish.lower().replace("_", "-").partition("-")[0]
            if code in self.by_code:
                return self.by_code[code]
        return self.by_code[BASE_LANGUAGE]


def _message_files(folder: Traversable) -> list[Traversable]:
    return [file for file in folder.iterdir() if file.name.endswith(".ftl")]


def _language(folder: Traversable) -> Language:
    # Fluent's own bidi isolation would put marks inside commands and links.
    bundle = FluentBundle([folder.name], use_isolating=False)
    for file in _message_files(folder):
        bundle.add_resource(FluentResource(file.read_text("utf-8")))
    words = tomllib.loads((folder / "words.toml").read_text("utf-8"))
    return Language(folder.name, Locale.parse(folder.name), bundle, words)
