"""This module loads each language: its Fluent messages, and the words that its shoppers type."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from babel import Locale, localedata
from fluent.runtime import FluentBundle, FluentResource

from engine.catalog.text.goods import entries
from engine.catalog.text.phrasebook import phrasebook
from engine.catalog.text.tokens import key_of
from engine.language.question_words import QuestionWords
from engine.language.understand.grammar import Grammar
from engine.language.words import Words

BASE_LANGUAGE = "en"
WORDS_FILE = "words.toml"
QUESTIONS_FILE = "answers.toml"
# Fluent gives up on the whole message when one argument is longer than 2,500 characters.
LONGEST_ARGUMENT = 2000
REMEMBERED_PHRASES = 4096


class BrokenMessage(LookupError):
    pass


@dataclass(frozen=True, eq=False)
class Language:
    """Formats messages from layers of Fluent text. A missing or broken one falls to the next."""

    code: str
    sources: Sequence[Sequence[str]]
    words: Words
    questions: QuestionWords
    # The owner's own words for concepts of the vocabulary of goods.
    goods: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code)

    @cached_property
    def grammar(self) -> Grammar:
        book = phrasebook(self.code)
        if self.goods:
            words = {c: [*book.words.get(c, ()), *own] for c, own in self.goods.items()}
            book = replace(book, words={**book.words, **words}, spelling=self.words.spelling)
        return Grammar(self.locale, self.words, book, self.questions)

    @cached_property
    def right_to_left(self) -> bool:
        return self.locale.text_direction == "rtl"

    def say(self, message_id: str, **arguments: str | int) -> str:
        # Most of a screen is phrases said before. A shopper's own words are never kept.
        quotes = "text" in arguments or "words" in arguments
        return (self._format if quotes else self._remembered)(message_id, **arguments)

    @cached_property
    def _remembered(self) -> Callable[..., str]:
        return lru_cache(REMEMBERED_PHRASES)(self._format)

    def _format(self, message_id: str, **arguments: str | int) -> str:
        arguments = {
            name: value[:LONGEST_ARGUMENT] if isinstance(value, str) else value
            for name, value in arguments.items()
        }
        for bundle in self._bundles:
            if bundle.has_message(message_id) and (pattern := bundle.get_message(message_id).value):
                text, errors = bundle.format_pattern(pattern, arguments)
                if not errors:
                    return str(text)
        raise BrokenMessage(f"{self.code}: {message_id}")

    @cached_property
    def _bundles(self) -> list[FluentBundle]:
        bundles = []
        for layer in self.sources:
            # Fluent's own bidi isolation would put marks inside commands and links.
            bundles.append(bundle := FluentBundle([self.code], use_isolating=False))
            for source in layer:
                bundle.add_resource(FluentResource(source))
        return bundles


@dataclass(frozen=True, eq=False)
class Locales:
    by_code: Mapping[str, Language]

    @staticmethod
    @cache
    def shipped() -> "Locales":
        spoken = [folder for folder in language_folders(files("locales")) if message_files(folder)]
        return Locales({folder.name: _language(folder, [], Words()) for folder in spoken})

    def prepare(self) -> None:
        """Reads what any catalog's first screen needs: each language's words, and English."""
        _ = [language.grammar.exact for language in self.by_code.values()]
        self.pick().say("language-name")

    def with_folder(self, root: Traversable) -> "Locales":
        """Adds an owner's rewordings and languages, passing over whatever is wrong in them."""
        by_code = dict(self.by_code)
        for folder in language_folders(root):
            if shipped := by_code.get(folder.name):
                by_code[folder.name] = _language(folder, shipped.sources, shipped.words)
            elif message_files(folder):
                by_code[folder.name] = _language(folder, by_code[BASE_LANGUAGE].sources, Words())
            with suppress(KeyError, ValueError):
                own = {concept: words for _, _, concept, words in entries(folder)}
                by_code[folder.name] = replace(by_code[folder.name], goods=own)
        return Locales(by_code)

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(self.by_code)

    @cached_property
    def data_commands(self) -> Mapping[str, str]:
        """The command that each phrase under `my_data` stands for, by its key, in any language."""
        commands: dict[str, str] = {}
        for language in self.by_code.values():
            for command, phrases in language.words.my_data:
                for phrase in phrases:
                    commands.setdefault(key_of(phrase), command)
        return commands

    def pick(self, *codes: str | None) -> Language:
        """Returns the first of these languages that is on offer, or English. `pt-br` finds `pt`."""
        bases = (code.lower().replace("_", "-").partition("-")[0] for code in codes if code)
        return self.by_code[next((code for code in bases if code in self.by_code), BASE_LANGUAGE)]


def is_language(code: str) -> bool:
    return code.isalpha() and code.islower() and localedata.exists(code)


def language_folders(root: Traversable) -> list[Traversable]:
    folders = (folder for folder in root.iterdir() if folder.is_dir() and is_language(folder.name))
    return sorted(folders, key=lambda folder: folder.name)


def message_files(folder: Traversable) -> list[Traversable]:
    return sorted((f for f in folder.iterdir() if f.name.endswith(".ftl")), key=lambda f: f.name)


def text_of(file: Traversable) -> str:
    return file.read_text("utf-8-sig")


def _language(folder: Traversable, below: Sequence[Sequence[str]], words: Words) -> Language:
    sources = []
    for file in message_files(folder):
        with suppress(UnicodeDecodeError):
            sources.append(text_of(file))
    with suppress(FileNotFoundError, ValueError):
        words |= Words.parse(text_of(folder / WORDS_FILE))
    questions = QuestionWords()
    for own in (files("locales") / folder.name, folder):
        with suppress(FileNotFoundError, ValueError):
            questions = QuestionWords.parse(text_of(own / QUESTIONS_FILE))
    return Language(folder.name, [sources, *below], words, questions)
