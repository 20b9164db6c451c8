"""Typed forms of what the buttons do: "back", "why 2", "the second one", "compare 1 and 3"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag
from engine.catalog.preference import Preference
from engine.dialogue import events, places
from engine.dialogue.events import Event
from engine.dialogue.remarks import Remark, Topic
from engine.dialogue.session import Moment
from engine.dialogue.steering import in_view
from engine.language.understand.parts import NEGATIONS
from engine.language.understand.pointing import product_called, products_titled
from engine.language.understand.reader import ParsedText
from engine.language.understand.terms import Term
from engine.language.words import Command

_PLAIN: dict[str, Event] = {
    "back": events.Back(),
    "start": events.Start(),
    "results": events.Go(places.Results()),
    "matches": events.Go(places.ProductList("matches")),
    "options": events.Go(places.ProductList("options")),
    "saved": events.Go(places.ProductList("saved")),
    "choose": events.Choose(),
    "answers": events.Go(places.AnswerList()),
    "language": events.Go(places.Languages()),
    "help": events.Stay(Remark(Topic.HELP)),
}
_COURTESIES = {"thanks": Topic.THANKS, "hello": Topic.SMALL_TALK}
_VERBS = [verb for verb in get_args(Command) if verb not in _COURTESIES]
_ABOUT_PRODUCTS = ("why", "same", "like", "compare", "open", "reject", "save", "unsave")
_SMALL_WORDS = ("filler", "of", "subject", "number", "and", "or", "to", "also", "between")
# A number up to this is meant as a place in the list, even if some product has it for an id.
LAST_PLACE = 20
LONGEST_COMMAND = 3


def command_in(catalog: Catalog, now: Moment, parsed: ParsedText) -> Event | None:
    """Returns the event for a message that is one command and nothing else, or None."""
    terms = parsed.terms
    verb_term = next((term for term in terms if term.has(*_VERBS)), None)
    rest = [term for term in terms if term is not verb_term and not _is_small(term)]
    if verb_term is None:
        return _without_a_verb(catalog, now, terms, rest)
    verb = next(verb for verb in _VERBS if verb_term.has(verb))
    rest = [term for term in rest if not term.has(verb, "open")]
    if verb not in _ABOUT_PRODUCTS:
        # "Just one for the back" does not go back.
        if verb_term.searchable and len(terms) > LONGEST_COMMAND:
            return None
        return None if rest else _PLAIN.get(verb) or _on_this_screen(now, verb)
    missing = next((term for term in rest if _is_past_the_list(catalog, now, term)), None)
    if missing and all(term.whole_number or term.product or term.searchable for term in rest):
        return events.Stay(Remark(Topic.NOT_LISTED, missing.key))
    typed = parsed.text[verb_term.end :].strip(" #№?!.")
    whole = product_called(catalog, now.network, typed) if typed else None
    keys = [whole] if whole else list(_products(catalog, now, parsed.text, rest))
    in_passing = verb == "like" and verb_term.has("filler") and len(terms) > 1
    if None not in keys and (keys or not in_passing):
        return _about(catalog, now, verb, [key for key in keys if key])
    # "Like" is also a filler, so "like diesel" names no product. "Like 9999" does.
    unknown = rest and rest[0].is_unknown and not verb_term.has("filler")
    if len(terms) == 2 and rest and (unknown or rest[0].key.isdecimal()):
        return events.Stay(Remark(Topic.UNKNOWN_PRODUCT, parsed.text[rest[0].start : rest[0].end]))
    return None


def _without_a_verb(
    catalog: Catalog, now: Moment, terms: Sequence[Term], rest: Sequence[Term]
) -> Event | None:
    if not rest:
        topics = (topic for name, topic in _COURTESIES.items() if any(t.has(name) for t in terms))
        return next((events.Stay(Remark(topic)) for topic in topics), None)
    place, term = now.place, rest[0]
    indifferent = all(term.has("any", "indifferent") for term in rest)
    if isinstance(place, places.Needs) and indifferent:
        return events.PickNeed("")
    if isinstance(place, places.Question) and indifferent:
        return events.Skip(place.attribute)
    refused = [term for term in rest if not term.has(*NEGATIONS, "not_after")]
    if len(rest) == 2 and len(refused) == 1 and (key := _numbered(now, refused[0])):
        return events.Reject(key)
    if len(rest) > 1:
        return None
    if isinstance(place, places.Clarifying):
        readings = place.doubts[0].readings
        if term.has("yes", "no") and len(readings) == 1:
            return events.Mean(next(iter(readings)) if term.has("yes") else "")
        if meant := set(term.labels) & set(readings):
            return events.Mean(min(meant)) if len(meant) == 1 else None
    if isinstance(place, places.Question) and term.has("yes", "no"):
        attribute = catalog.attributes.get(place.attribute)
        if attribute and isinstance(attribute.kind, Flag):
            return events.Prefer({attribute.name: Preference(any_of=(term.has("yes"),))})
    return events.Go(places.Card(key)) if (key := _numbered(now, term)) else None


def _numbered(now: Moment, term: Term) -> str | None:
    return (
        now.network[term.whole_number - 1] if 1 <= term.whole_number <= len(now.network) else None
    )


def _is_past_the_list(catalog: Catalog, now: Moment, term: Term) -> bool:
    ids_shown = not len(catalog.products.titles) or term.key in now.network
    return not ids_shown and 0 < len(now.network) < term.whole_number <= LAST_PLACE


def _is_small(term: Term) -> bool:
    article = term.sense.number == 1 and not term.amount
    decisive = term.has("any", "indifferent", "yes", "no")
    return article or (term.has(*_SMALL_WORDS, *_COURTESIES) and not decisive)


def _products(
    catalog: Catalog, now: Moment, text: str, terms: Sequence[Term]
) -> Iterator[str | None]:
    for run in _runs(text, terms):
        first = run[0]
        typed = first.key if first.key.isdecimal() else text[first.start : first.end]
        called = [product_called(catalog, now.network, name) for name in re.split(r",\s*", typed)]
        if first.product:
            yield first.product
        elif len(run) == 1 and None not in called:
            yield from called
        elif any(term.searchable and not term.values for term in run):
            # Of several with a name, the one with the shortest title is the plain model.
            words = [word for term in run for word in term.key.split()]
            yield next(iter(products_titled(catalog, now.network, words)), None)
        else:
            yield None


def _runs(text: str, terms: Sequence[Term]) -> list[list[Term]]:
    """Groups the words of each name. A number or a product stands alone."""
    runs: list[list[Term]] = []
    for before, term in zip((None, *terms), terms, strict=False):
        touches = before and not text[before.end : term.start].strip(" -")
        if before and touches and not (before.amount or before.product or term.product):
            runs[-1].append(term)
        else:
            runs.append([term])
    return runs


def _about(catalog: Catalog, now: Moment, verb: str, keys: list[str]) -> Event:
    if verb == "compare":
        return events.Compare(tuple(keys))
    if verb == "why" and not keys and isinstance(now.place, places.Question | places.Needs):
        return events.Why()
    if len(keys) > 1:
        return events.Stay(Remark(Topic.ONE_AT_A_TIME))
    key = keys[0] if keys else in_view(catalog, now) or ""
    if verb in ("same", "like"):
        return events.Go(places.ProductList("same" if verb == "same" else "like", key))
    if verb in ("save", "unsave"):
        return events.Save(key, on=verb == "save")
    return events.Reject(key) if verb == "reject" else events.Go(places.Card(key))


def _on_this_screen(now: Moment, verb: str) -> Event:
    match verb, now.place:
        case "done", places.Question(ticks=ticks) if ticks:
            return events.Done()
        case "next", places.Question() | places.ProductList() | places.Needs() as paged:
            return events.Page(paged.page + 1)
        case "next", places.Card(key) if key in now.network[:-1]:
            return events.Go(replace(now.place, product=now.network[now.network.index(key) + 1]))
        case "next", places.Results():
            return _PLAIN["matches"]
    return _PLAIN["results"]
