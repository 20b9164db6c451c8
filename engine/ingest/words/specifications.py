"""Whether a header names something about the goods, as "Frame colour" does and "Deal type" not."""

from engine.ingest.words.headers import Header, HeaderMatch, is_filler
from engine.ingest.words.vocabulary import lists_under

# Anything may have a type, a place or a rating, so these say nothing beside an unknown word.
_OF_ANYTHING = (
    *("category", "type", "place", "audience", "season", "condition", "year", "rating", "model"),
    *("tags", "option", "vendor"),
)
_OF_GOODS = (
    *("size", "ram", "screen", "storage", "processor", "resolution", "colour", "material"),
    *("battery", "weight", "dimension", "graphics", "drivetrain", "feature", "capacity", "detail"),
    *("mileage", "style", "party", "brand", "warranty", "system", "small_print", "specification"),
)
_KNOWN = (*_OF_ANYTHING, *_OF_GOODS)


def has_a_topic(header: Header) -> bool:
    return header.has(*_KNOWN) or header.suggests("specification")


def is_vague(header: Header) -> bool:
    """Tells whether the whole header is a word that staff use too, such as "Class"."""
    return any(match.topic == "vague" and match.whole for match in header.clues)


def unknown_words(header: Header) -> list[str]:
    """Lists the words, and the first halves of compounds, that say nothing known about goods."""
    left = dict(enumerate(header.words))
    for match in (*header.matches, *header.clues):
        if match.topic in (*_KNOWN, "qualifier"):
            left |= {place: min(left[place], match.rest, key=len) for place in match.words}
    return [word for word in left.values() if word and not is_filler(word)]


def speaks_of_goods(header: Header) -> bool:
    """Tells whether any word is one that only goods have, such as "colour" or "battery"."""
    return bool(_of_goods(header))


def is_headed_by_goods(header: Header) -> bool:
    """Tells whether such a word is the one the rest describe: "Big screen", not "Screen fault"."""
    places = [place for place, word in enumerate(header.words) if not is_filler(word)]
    head_first = lists_under("grammar", "head")
    return any(
        places[0 if head_first.get(match.language) == ["first"] else -1] in match.words
        for match in _of_goods(header)
        if places
    )


def _of_goods(header: Header) -> list[HeaderMatch]:
    vague = [match.words for match in header.clues if match.topic == "vague"]
    return [
        m for m in (*header.matches, *header.clues) if m.topic in _OF_GOODS and m.words not in vague
    ]
