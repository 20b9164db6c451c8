"""This module checks a folder of languages for missing messages, wrong variables and bad syntax."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor
from pydantic import ValidationError

from engine.catalog.errors import suggestion
from engine.catalog.text.goods import MANY_LANGUAGES
from engine.catalog.text.spelling import Section
from engine.language.goods_faults import first_few, goods_faults
from engine.language.locales import (
    BASE_LANGUAGE,
    QUESTIONS_FILE,
    WORDS_FILE,
    Locales,
    is_language,
    message_files,
    text_of,
)
from engine.language.question_words import QuestionWords
from engine.language.words import Words


def faults(root: Traversable, *, over: Locales | None = None) -> list[str]:
    """Describes each fault in a sentence. A language that `over` has need not be complete."""
    found = []
    for entry in sorted(root.iterdir(), key=lambda entry: entry.name):
        if entry.name.endswith(".ftl"):
            found.append(f"{entry.name}: put it in a folder named after its language, such as en.")
        elif entry.is_dir() and (is_language(entry.name) or entry.name == MANY_LANGUAGES):
            rewords = over is not None and entry.name in over.by_code
            found += _language_faults(entry, rewords=rewords)
            found += goods_faults(entry, complete=over is None and bool(message_files(entry)))
        elif entry.is_dir() and message_files(entry):
            found.append(f"{entry.name}: name the folder by its language code, such as fr or pt.")
    return found


@cache
def base_messages() -> Mapping[str, ast.Message]:
    resources = (parse(text_of(f)) for f in message_files(files("locales") / BASE_LANGUAGE))
    entries = (entry for resource in resources for entry in resource.body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


def _language_faults(folder: Traversable, *, rewords: bool) -> Iterator[str]:
    messages: dict[str, tuple[str, ast.Message]] = {}
    defined = set()
    for file in message_files(folder):
        place = f"{folder.name}/{file.name}"
        try:
            text = text_of(file)
        except UnicodeDecodeError:
            yield f"{place}: save it as UTF-8."
            continue
        for entry in parse(text).body:
            line = text.count("\n", 0, entry.span.start if entry.span else 0) + 1
            where = f"{place}, line {line}"
            if isinstance(entry, ast.Junk):
                yield f"{where}: syntax error. {entry.annotations[0].message}."
            elif isinstance(entry, ast.Term):
                defined.add(f"-{entry.id.name}")
            elif isinstance(entry, ast.Message):
                messages[entry.id.name] = where, entry
    for where, message in messages.values():
        for fault in _message_faults(message, defined | set(messages)):
            yield f"{where}: {fault}"
    missing = [name for name in base_messages() if name not in messages]
    if missing and message_files(folder) and not rewords:
        yield f"{folder.name}: missing, and so said in English: {first_few(missing)}."
    yield from _word_faults(folder, WORDS_FILE, Words)
    yield from _word_faults(folder, QUESTIONS_FILE, QuestionWords)


def _message_faults(message: ast.Message, defined: set[str]) -> Iterator[str]:
    name, base = message.id.name, base_messages().get(message.id.name)
    if base is None:
        yield f'there is no message "{name}". {suggestion(name, base_messages())}'
        return
    # The comment on an English message names what else it is given.
    comment = base.comment.content if base.comment else None
    given = _References(base).variables | set(re.findall(r"\$(\w+)", comment or ""))
    used = _References(message)
    offer = ", ".join(f"${variable}" for variable in sorted(given)) or "none"
    for variable in sorted(used.variables - given):
        yield f'"{name}" has no variable ${variable}. It has: {offer}.'
    for other in sorted(used.messages - defined):
        yield f'"{name}" refers to "{other}", which is not in this folder.'


def _word_faults(folder: Traversable, name: str, model: type[Section]) -> Iterator[str]:
    place = f"{folder.name}/{name}"
    try:
        if (folder / name).is_file():
            model.parse(text_of(folder / name))
    except ValidationError as error:
        for fault in error.errors():
            yield f"{place}, at {'.'.join(map(str, fault['loc'][:2]))}: {fault['msg']}."
    except ValueError as error:
        yield f"{place}: it is not TOML in UTF-8. {error}."


class _References(Visitor):
    def __init__(self, message: ast.Message) -> None:
        self.variables: set[str] = set()
        self.messages: set[str] = set()
        self.visit(message)

    def generic_visit(self, node: ast.BaseNode) -> None:
        if isinstance(node, ast.VariableReference):
            self.variables.add(node.id.name)
        elif isinstance(node, ast.MessageReference):
            self.messages.add(node.id.name)
        elif isinstance(node, ast.TermReference):
            self.messages.add(f"-{node.id.name}")
        super().generic_visit(node)
