"""Questions about one product, and "I'll take it"."""

from collections.abc import Sequence
from itertools import chain

from engine.catalog.catalog import Catalog
from engine.dialogue import events, places
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.session import Moment
from engine.dialogue.steering import in_view
from engine.language.understand.cues import Cue, CueFinder
from engine.language.understand.matters import MatterReader
from engine.language.understand.pointing import products_titled
from engine.language.understand.reader import ParsedText, Reader
from engine.language.understand.terms import Term

LONGEST_NAME = 8
# A longer message is more than one question.
MOST_TERMS = 24
_WHICH = events.Stay(Remark(Topic.WHICH_PRODUCT))


def product_question(
    reader: Reader, now: Moment, parsed: ParsedText, finder: CueFinder
) -> events.Event | None:
    """Returns the event for a message that asks about one product or takes it, or None."""
    catalog, words = reader.lexicon.catalog, finder.grammar.questions
    takes, pronouns = finder.cues(words.take), finder.cues(words.product)
    has_mark = not {*"?¿؟"}.isdisjoint(parsed.text)
    asks = has_mark or any(cue.places[0] < 2 for cue in finder.cues(words.asking))
    is_sure = any(not cue.weak for cue in pronouns)
    if not (takes or asks or is_sure) or len(parsed.terms) > MOST_TERMS:
        return None
    small = finder.cues([*words.asking, *words.small])
    terms = _outside(finder, [*takes, *pronouns, *small], parsed.terms)
    key, terms = _named(catalog, now, terms)
    keys = (key,) if key else _shown(now)
    if not keys and (is_sure or takes) and (now.query.preferences or now.query.search):
        # A question's screen names the leader.
        keys = tuple(filter(None, [in_view(catalog, now)]))
    is_unlisted = not key and any(term.sense.ordinal and not term.values for term in terms)
    if is_unlisted and (takes or finder.cues(chain(*words.about.values()))):
        return _WHICH
    if not keys:
        return None
    matters = MatterReader(reader.lexicon, finder, reader.shops_grammar).matters(terms)
    if takes and not matters:
        return events.Go(places.Card(keys[0])) if len(keys) == 1 else _WHICH
    if parsed.intent.steps or finder.cues(words.seeking):
        return None
    if not is_sure:
        is_a_topic = bool(matters) and all(matter.topic for matter in matters)
        is_a_topic = is_a_topic and not (parsed.intent.preferences or parsed.intent.skips)
        is_meant = key or (pronouns and has_mark) or (is_a_topic and len(parsed.terms) > 1)
        wishes = any(term.has("want") for term in _outside(finder, pronouns, parsed.terms))
        names_goods = not key and any(term.kinds and not term.labels for term in terms)
        if not (asks and is_meant and matters and len(keys) == 1) or wishes or names_goods:
            return None
    if len(keys) > 1:
        return _WHICH
    if catalog.products.find(keys[0]) is None:
        return events.Stay(Remark(Topic.PRODUCT_GONE))
    return events.AskAboutProduct(keys[0], matters, parsed.text)


def _shown(now: Moment) -> Sequence[str]:
    return (now.place.product,) if isinstance(now.place, places.Card) else now.network


def _outside(finder: CueFinder, cues: Sequence[Cue], terms: Sequence[Term]) -> list[Term]:
    """Leaves out the terms that are nothing but words of these cues."""
    covered = {at for cue in cues for at in cue.places}
    free = [token for at, token in enumerate(finder.tokens) if at not in covered]
    return [t for t in terms if any(t.start < own.end and own.start < t.end for own in free)]


def _named(catalog: Catalog, now: Moment, terms: list[Term]) -> tuple[str | None, list[Term]]:
    """Finds the one product that some terms point to or name, and returns the other terms."""
    if pointed := [term for term in terms if term.product]:
        rest = [term for term in terms if not term.product]
        return (pointed[0].product, rest) if len(pointed) == 1 else (None, terms)
    for length in range(min(LONGEST_NAME, len(terms)), 0, -1):
        for start in range(len(terms) - length + 1):
            run = terms[start : start + length]
            if key := _called(catalog, _shown(now), run):
                return key, [*terms[:start], *terms[start + length :]]
    return None, terms


def _called(catalog: Catalog, shown: Sequence[str], run: Sequence[Term]) -> str | None:
    """Finds the product whose name this is: any of it if on the screen, and otherwise half."""
    if run[0].sense.roles or run[-1].sense.roles:
        return None
    words = [word for term in run for word in term.key.split()]
    is_own_name = any(term.searchable and term.is_unknown and not term.concepts for term in run)
    if not (is_own_name and (keys := products_titled(catalog, shown, words))):
        return None
    if keys[0] in shown and len(keys) == 1:
        return keys[0]
    lengths = catalog.text.index.title_lengths
    length = lengths[catalog.rows_of(keys[0])[0]]
    is_enough = length == len(words) or (len(keys) == 1 and length <= 2 * len(words))
    return keys[0] if is_enough else None
