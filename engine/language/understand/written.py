"""The language that a message is written in, for a shopper whose app names none."""

from itertools import pairwise
from math import sqrt

from engine.catalog.text.commonness import SMALL_WORD, commonness
from engine.catalog.text.sources import TextRole
from engine.catalog.text.tokens import key_of
from engine.ingest.words.vocabulary import languages
from engine.language.understand.reader import Reader

MOST_WORDS = 30
# Fewer words than this may be a name, unless one is among the language's words for shopping.
SENTENCE_WORDS = 3
# These are on the Zipf scale, where one step is ten times as common.
# Word lists stop at 3, so a word that is in none counts as a little rarer than that.
UNLISTED = 2.5
LEAST_LEAD = 1.2
LEAST_MEAN = 3.7
# What a word gains by being in the lists of what that language's shoppers type.
SHOPPING_WORD = 0.8


def language_written(reader: Reader, text: str, spoken: str) -> str:
    """Returns the language that a message is clearly in, or else the one being `spoken`."""
    if text.lstrip().startswith("/") or commonness("", spoken) is None:
        return spoken
    typed = [word for word in key_of(text).split() if word[0].isalnum()]
    words = _own_words(reader, typed[:MOST_WORDS])
    known = {code: sum(map(grammar.knows, words)) for code, grammar in reader.grammars.items()}
    scores = {code: _score(code, words) + SHOPPING_WORD * count for code, count in known.items()}
    best, _, third, *_ = sorted(scores, key=lambda code: -scores[code])
    # Two languages may share a word, as Spanish and Portuguese do. One like "ok" is everyone's.
    lead = scores[best] - max(scores[spoken], scores[third])
    if lead <= LEAST_LEAD * sqrt(len(words)) or scores[best] < LEAST_MEAN * len(words):
        return spoken
    if len(words) < SENTENCE_WORDS and not known[best]:
        return spoken
    # Italian is nearer to Spanish than to English, and is still not Spanish.
    likeliest = max(languages(), key=lambda code: _score(code, words))
    return best if likeliest in scores else spoken


def _own_words(reader: Reader, typed: list[str]) -> list[str]:
    """Lists each word once, without those that may have been copied from the screen."""
    named = {word for pair in pairwise(typed) if _is_in_a_name(reader, pair) for word in pair}
    words = (word for word in dict.fromkeys(typed) if word.isalpha() and word not in named)
    return [word for word in words if not _is_the_shops(reader, word)]


def _is_in_a_name(reader: Reader, pair: tuple[str, str]) -> bool:
    """Tells whether two words stand together in a title or a value, as "table and" might."""
    index = reader.lexicon.stock.index
    first = next(index.rows_at(index.places_of(pair)), None)
    return first is not None and first[0].role is not TextRole.DESCRIPTION


def _is_the_shops(reader: Reader, word: str) -> bool:
    """Tells whether a word, such as a brand, is in the shop's file and is no everyday one."""
    if reader.shops_grammar.commonness(word) >= SMALL_WORD:
        return False
    return word in reader.lexicon.vocabulary or reader.lexicon.stock.has(word, ())


def _score(language: str, words: list[str]) -> float:
    return sum(max(commonness(word, language) or 0, UNLISTED) for word in words)
