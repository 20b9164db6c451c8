"""The language that a shop's file is written in."""

import re
from collections import Counter
from functools import cache

from engine.ingest.table.table import Table
from engine.ingest.words.vocabulary import entries, languages, lists_under

TEXTS_READ = 60
LEAST_EVIDENCE = 0.25
LEAST_HEADERS_KNOWN = 0.4

_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[^\W\d\x00-\u036f\u1e00-\u1eff]{3,}")


def language_of(table: Table) -> str | None:
    """Guesses the language, more by cells than by headers, which in exports are always English."""
    by_cells = _votes_of_cells(table)
    if table.hints.language and max(by_cells.values(), default=0) < LEAST_EVIDENCE:
        return table.hints.language
    by_headers = _votes_of_headers(table)
    votes = {code: by_headers.get(code, 0) + 2 * by_cells.get(code, 0) for code in languages()}
    if scripted := _of_the_script(table):
        return max(scripted, key=lambda code: (votes[code], code == table.hints.language))
    best = max(votes, key=lambda code: (votes[code], code == "en"))
    return best if by_headers.get(best, 0) >= LEAST_EVIDENCE or votes[best] > 0.6 else None


def headers_are_known(table: Table) -> bool:
    """Tells whether enough headers are known to trust that a price or picture would be named."""
    return max(_votes_of_headers(table).values(), default=0) >= LEAST_HEADERS_KNOWN


def is_in_unknown_language(table: Table, *, headers_known: bool) -> bool:
    """Tells whether only a few words of a file's language, such as "price", are known."""
    return not headers_known or any(not c.header.languages for c in table.meaning("title", "price"))


def _votes_of_headers(table: Table) -> dict[str, float]:
    headers = [column.header for column in table if column.texts]
    votes = Counter(language for header in headers for language in header.languages)
    return {language: count / len(headers) for language, count in votes.items()}


def _votes_of_cells(table: Table) -> dict[str, float]:
    """Scores each language from 0 to 1 by the wordy column that looks most like it."""
    votes: dict[str, float] = {}
    for column in table:
        if column.fill > 0.3 and column.header.means("title", "description", "summary"):
            texts = [text[:400].lower() for text in column.sample[:TEXTS_READ]]
            for language in languages():
                share = sum(_resemblance(text, language) for text in texts) / len(texts)
                votes[language] = max(votes.get(language, 0), share)
    return votes


def _of_the_script(table: Table) -> list[str]:
    """Lists the languages of the alphabet, other than Latin, that most names have a word in.

    Model names and a feed's tags are Latin everywhere, so they are no evidence against it.
    """
    for column in table.meaning("title", "category"):
        texts = column.sample[:TEXTS_READ]
        words = [word for text in texts for word in _NOT_LATIN.findall(text[:400].lower())[:1]]
        if len(words) > len(texts) / 2:
            shares = {c: sum(set(word) <= _letters(c) for word in words) for c in languages()}
            return [code for code, share in shares.items() if share > len(words) / 2]
    return []


def _resemblance(text: str, language: str) -> float:
    words = set(_WORD.findall(text))
    letters = {letter for word in words for letter in word if not letter.isascii()}
    common = words.intersection(lists_under("cells", "common").get(language, ()))
    has_its_letters = bool(letters) and letters <= _letters(language)
    return (min(len(common), 3) + has_its_letters * 1.5) / 4.5


@cache
def _letters(language: str) -> frozenset[str]:
    tables = (entry for table in ("headers", "cells") for entry in entries(table))
    return frozenset("".join("".join(listed) for code, _, listed in tables if code == language))
