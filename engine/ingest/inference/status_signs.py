"""Signs that a column holds statuses, though its header and most of its words are not known."""

from engine.catalog.keys import folded
from engine.ingest.cells.blanks import without_blanks
from engine.ingest.cells.numbers import written
from engine.ingest.inference.stock import MOST_WORDINGS
from engine.ingest.inference.topics import topic_of
from engine.ingest.table.column import Column
from engine.ingest.words.headers import header_of
from engine.ingest.words.selling import has_stem
from engine.ingest.words.vocabulary import lists_under, says

# More unknown values than this, with no known one, may sort products in some other way.
MOST_STATES = 5
LONGEST_STATUS = 40
# Most of a shop's goods are for sale. A feature, such as "spicy", divides them more evenly.
LEAST_FOR_SALE = 0.7


def holds_statuses(column: Column, *, is_unknown: bool) -> bool:
    """Tells a column of statuses by a part of its header, or by one of its few values."""
    if len(column.texts) > MOST_WORDINGS or topic_of(column.name):
        return False
    if any(len(text) <= LONGEST_STATUS and has_stem(text, "of_selling") for text in column.texts):
        return True
    stated = without_blanks(column)
    if len(column.texts) > MOST_STATES or not stated.texts:
        return False
    if is_unknown and any(map(_speaks_of_stock, column.texts)):
        return True
    if stated.share(written) > 0.5:
        return False
    if has_stem(column.name, "of_status"):
        return is_unknown or not column.header.has("private", "technical")
    is_a_switch = len(stated.texts) == 2 and has_stem(column.name, "of_a_sale")
    return is_unknown and (is_a_switch or _departs_from_the_usual(stated))


def _speaks_of_stock(text: str) -> bool:
    return header_of(text).has("stock") or says(text, "available") or says(text, "unavailable")


def _departs_from_the_usual(column: Column) -> bool:
    """Tells whether a few rows deny what most say, or most speak of selling and a few do not."""
    usual = column.texts[int(column.counts.argmax())]
    others = [text for text in column.texts if text != usual]
    share = column.counts.max() / column.counts.sum()
    is_denied = any(_negates(text, usual) for text in others)
    if share >= 0.5 and has_stem(usual, "of_a_sale"):
        return is_denied or not all(has_stem(text, "of_a_sale") for text in others)
    return bool(is_denied and share >= LEAST_FOR_SALE)


def _negates(text: str, usual: str) -> bool:
    """Tells whether a text is the usual one with a negation, but for one letter at either end."""
    text, usual = (folded(one[:LONGEST_STATUS]) for one in (text, usual))
    negations = (word for words in lists_under("selling", "negation").values() for word in words)
    rests = {folded(text.replace(word, "", 1)).strip("-") for word in negations if word in text}
    return any(
        len(rest) > 1 and rest in (usual, usual[:-1], usual[1:])
        for rest in rests | {r[:-1] for r in rests}
    )
