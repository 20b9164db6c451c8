"""words.toml: what the shoppers of one language type. locales/en/words.toml explains each key."""

from functools import reduce
from typing import Any, Literal, Self

from pydantic import TypeAdapter, model_validator

from engine.catalog.text.spelling import Section, WordForms, WordList

Role = Literal[
    "filler", "want", "of", "and", "or", "but", "subject", "instead",
    "aside", "define", "complaint", "rate", "also", "unneeded", "remove",
    "not", "without", "not_after", "yes", "no", "must", "any", "indifferent", "other",
    "at_most", "ceiling", "under", "less", "at_least", "over", "more",
    "from", "about", "exactly", "equals",
    "at_most_after", "under_after", "at_least_after", "over_after", "about_after",
    "between", "to", "between_after", "number",
]  # fmt: skip
Command = Literal[
    "why", "same", "like", "compare", "open", "reject", "save", "unsave", "saved", "back", "start",
    "results", "matches", "options", "choose", "answers", "next", "done", "help", "language",
    "hello", "thanks",
]  # fmt: skip


class TopicWords(Section):
    names: WordList = []
    more: WordList = []
    less: WordList = []
    high: WordList = []
    low: WordList = []


class PrivacyWords(Section):
    """Whole messages that stand for /privacy and /forget."""

    privacy: WordList = []
    forget: WordList = []


class Words(Section):
    spelling: WordForms = WordForms()
    roles: dict[Role, WordList] = {}
    commands: dict[Command, WordList] = {}
    my_data: PrivacyWords = PrivacyWords()
    numbers: dict[float, WordList] = {}
    ordinals: dict[int, WordList] = {}
    multipliers: dict[float, WordList] = {}
    units: dict[str, WordList] = {}
    currencies: dict[str, WordList] = {}
    topics: dict[str, TopicWords] = {}
    latin: dict[str, WordList] = {}
    things: dict[str, WordList] = {}
    rewrites: dict[str, WordList] = {}

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, tables: Any) -> Any:
        """Reads the [colours] and [goods] of an owner's file from 0.1.0 as [things]."""
        if not ("colours" in tables or "goods" in tables):
            return tables
        named = {name: tables[name] for name in ("things", "colours", "goods") if name in tables}
        checked = TypeAdapter(dict[str, dict[str, WordList]]).validate_python(named)
        others = {name: table for name, table in tables.items() if name not in named}
        return others | {"things": reduce(_joined, checked.values())}

    def __or__(self, other: Self) -> Self:
        """Merges two files. Lists add up; any other setting is the later one's."""
        tables = (words.model_dump(exclude_defaults=True) for words in (self, other))
        return self.model_validate(_joined(*tables))


def _joined(first: Any, second: Any) -> Any:
    if isinstance(first, dict):
        return first | {key: _joined(first.get(key), value) for key, value in second.items()}
    return first + second if isinstance(first, list) else second
