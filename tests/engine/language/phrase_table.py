"""The phrase table in phrases/, read and scored."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.adviser import Adviser
from engine.api import recommend
from engine.language.locales import Locales
from tests.engine.shops import demo
from tests.loading import load_path

FOLDER = Path(__file__).parent / "phrases"


@cache
def adviser(shop):
    catalog = demo() if shop == "cars" else load_path(FOLDER / f"{shop}.csv").catalog
    return Adviser(catalog, Locales.shipped())


@dataclass(frozen=True)
class Phrase:
    language: str
    part: str
    shop: str
    text: str
    label: dict

    def read(self):
        reply = recommend(adviser(self.shop), {"text": self.text, "lang": self.language})
        return comparable(reply["query"])

    def verdict(self):
        query, label = self.read(), comparable(self.label)
        if query == label:
            return "exact"
        return "partial" if all(label.get(name) == query[name] for name in query) else "wrong"


def comparable(query):
    """Drops what a label does not fix: the order of values, and what is a must."""
    plain = {}
    for name, preference in query.items():
        preference = preference if isinstance(preference, dict) else {"any": [preference]}
        plain[name.lower().partition(" (")[0]] = {
            form: set(given) if isinstance(given, list) else given
            for form, given in preference.items()
            if form != "must"
        }
    return plain


def phrases(language):
    parts = tomllib.loads((FOLDER / f"{language}.toml").read_text("utf-8"))
    return [
        Phrase(language, part, shop, text, label)
        for part, shops in parts.items()
        for shop, table in shops.items()
        for text, label in table.items()
    ]


if __name__ == "__main__":
    tally = Counter()
    for language in Locales.shipped().languages:
        for phrase in phrases(language):
            tally[phrase.part, verdict := phrase.verdict()] += 1
            if verdict != "exact":
                print(verdict, language, phrase.part, repr(phrase.text), phrase.read())
    for (part, verdict), count in sorted(tally.items()):
        print(part, verdict, count)
