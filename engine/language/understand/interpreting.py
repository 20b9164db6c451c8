"""The phrases of one message, added up into an intent.

Each phrase is offered to the shop's attributes. What they do not take is searched for if it can
be, and is otherwise unread. A term that is in no phrase is filler.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from engine.catalog.preference import Preference
from engine.dialogue.places import Ambiguity
from engine.dialogue.qualities import Degree
from engine.language.understand.extents import bound_of, in_another_currency
from engine.language.understand.intent import Fate, Intent, sought_in
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.meanings import flag_options, together, value_options
from engine.language.understand.numbered_values import numbered_value_options
from engine.language.understand.parsing import phrases_of
from engine.language.understand.parts import CEILINGS
from engine.language.understand.phrases import Phrase, Phrases
from engine.language.understand.placing import Options, Placer
from engine.language.understand.terms import Term
from engine.language.words import Command
from engine.retrieval.critiques import Direction, takes
from engine.retrieval.query import MOST_VALUES

MOST_AMBIGUITIES = 3
MOST_READINGS = 4
LONGEST_QUOTE = 60
_ALWAYS_STATED = {"kind", "brand", "fuel", "cuisine", "stone"}
_OPPOSITE: dict[Degree, Degree] = {"more": "less", "less": "more"}


def interpret(
    lexicon: Lexicon, text: str, terms: Sequence[Term], asked: str | None
) -> tuple[Intent, tuple[Fate, ...]]:
    """Returns what a message asks for, and the fate of each of its terms."""
    placer = Placer(lexicon.catalog, lexicon.numeric, asked)
    phrases = phrases_of(terms, placer)
    builder = _IntentBuilder(lexicon, placer, text, phrases)
    fates: dict[int, Fate] = {}
    # A lone label or a quality gives way to a preference for its attribute, so those come first.
    for phrase in sorted(phrases, key=lambda phrase: phrase.part in ("label", "quality")):
        taken = builder.take(phrase)
        sought = [] if taken else sought_in(phrase)
        builder.intent.sought += sought
        fate = Fate.PREFERENCE if taken or sought else Fate.UNREAD
        if fate is Fate.UNREAD and _is_lacking(phrase):
            builder.intent.lacking.append(phrase.head)
        # Terms that start together were typed as one word, which is unread if any of them is.
        own = {term.start: fate for term in phrase.terms}
        own |= {each.term.start: Fate.SEARCH for each in sought}
        fates |= {start: own[start] for start in own if fates.get(start) is not Fate.UNREAD}
    intent = builder.intent
    intent.sought.sort(key=lambda sought: sought.term.start)
    intent.skips = [name for name in intent.skips if name not in intent.preferences]
    return intent, tuple(fates.get(term.start, Fate.FILLER) for term in terms)


def _is_lacking(phrase: Phrase) -> bool:
    """Tells whether a phrase asks for what a shop would say it had: a kind, a make or a fuel."""
    facets = phrase.head.facets
    wanted = phrase.part == "unknown" and not (phrase.negation or phrase.head.searchable)
    return wanted and bool(facets) and facets <= _ALWAYS_STATED


class _IntentBuilder:
    def __init__(self, lexicon: Lexicon, placer: Placer, text: str, phrases: Phrases) -> None:
        self.intent = Intent()
        self._lexicon, self._catalog, self._placer = lexicon, lexicon.catalog, placer
        self._text, self._phrases = text, phrases
        # The phrase that was last read as a preference, and its attribute.
        self._last: tuple[Phrase, str] | None = None
        self._of_needs: set[str] = set()

    def take(self, phrase: Phrase) -> bool:
        """Adds a phrase to the intent, and tells whether it said anything of the attributes."""
        match phrase.part:
            case "amount":
                return self._amount(phrase)
            case "value" | "doubt":
                listed = self._last[1] if self._last and phrase.joint in ("or", "and") else None
                hints = (listed, self._placer.asked)
                return self._prefer(phrase, value_options(self._catalog, phrase, hints))
            case "flag" if phrase.bound != "any":
                return self._prefer(phrase, flag_options(self._catalog, phrase))
            case "flag" | "label" | "quality":
                return self._quality(phrase) or self._label(phrase)
            case "name":
                return self._name(phrase)
            case "unknown" if phrase.head.has(*get_args(Command)) and self._only_points(phrase):
                self.intent.unsettled.append(phrase.span)
                return True
        return False

    def _only_points(self, verb: Phrase) -> bool:
        return all(p is verb or p.head.product for p in self._phrases)

    def _name(self, phrase: Phrase) -> bool:
        if not phrase.head.need:
            self.intent.pointed.append(phrase)
        elif phrase.negation or phrase.bound:
            return False
        else:
            wanted = self._catalog.needs[phrase.head.need].preferences
            names = wanted.keys() - (self.intent.preferences.keys() - self._of_needs)
            self.intent.preferences |= {name: wanted[name] for name in wanted if name in names}
            self._of_needs |= names
            self.intent.needs.append(phrase.head.need)
        return True

    def _amount(self, phrase: Phrase) -> bool:
        placer, label = self._placer, phrase.label
        if in_another_currency(phrase, self._catalog.shop.currency):
            self.intent.other_currency = True
            return False
        options = placer.options(phrase, self._phrases, self._open_range(phrase))
        options = numbered_value_options(placer, self._text, phrase, self._phrases) or options
        if not self._prefer(phrase, options):
            return False
        # "SSD" labels the 256 GB before it, and is a value too. The "seat" of "5 seat" is no make.
        if label and any(self._lexicon.topics(n) <= label.sense.topics for n in label.values):
            last = self._last
            if bound_of(phrase) or not phrase.negation:
                self.take(Phrase("value", label, (label,), must=phrase.must))
            self._last = last
        return True

    def _open_range(self, phrase: Phrase) -> tuple[str, Preference] | None:
        """Finds the range, so far with only a bottom, that a phrase may be the top of."""
        if not self._last or phrase.bound not in (*CEILINGS, "less"):
            return None
        before, name = self._last
        earlier = self.intent.preferences[name]
        is_open = before.bound and earlier.low is not None and earlier.high is None
        return (name, earlier) if is_open else None

    def _prefer(self, phrase: Phrase, options: Options) -> bool:
        intent, attributes, self._last = self.intent, self._catalog.attributes, None
        readings = {
            name: replace(preference, must=preference.must or phrase.must)
            for name, preference in options.readings.items()
            if attributes[name].kind.accepts(preference)
        }
        if readings and phrase.negation and phrase.negation.has("unneeded") and not phrase.bound:
            intent.skips += readings
        elif len(readings) == 1 and options.sure and phrase.part != "doubt":
            [(name, preference)] = readings.items()
            earlier = None if name in self._of_needs else intent.preferences.get(name)
            both = together(earlier or Preference(), preference, phrase.joint)
            fits = attributes[name].kind.accepts(both) and len(both.values) <= MOST_VALUES
            intent.preferences[name], self._last = both if fits else preference, (phrase, name)
            self._of_needs.discard(name)
            if phrase.part == "value" and not (phrase.negation or earlier):
                intent.taken[name] = phrase.head
            if phrase.negation and phrase.negation.has("remove"):
                intent.revisions[name] = "remove"
            elif phrase.also:
                intent.revisions[name] = "add"
        elif phrase.part != "doubt" and not options.sure and sought_in(phrase):
            return False
        elif 0 < len(readings) <= MOST_READINGS and len(intent.ambiguities) < MOST_AMBIGUITIES:
            quote = self._text[slice(*phrase.span)][:LONGEST_QUOTE]
            intent.ambiguities.append(Ambiguity(quote, readings))
            intent.unsettled.append(phrase.span)
        else:
            return False
        return True

    def _quality(self, phrase: Phrase) -> bool:
        intent, attributes = self.intent, self._catalog.attributes
        degrees = {
            name: _OPPOSITE[degree] if bool(phrase.negation) != (phrase.bound == "less") else degree
            for topic, degree in sorted(phrase.head.sense.qualities)
            for name in self._lexicon.of_topics(frozenset({topic}))[:1]
            if takes(attributes[name], degree)
        }
        if phrase.bound == "any" or phrase.is_withdrawn:
            intent.skips += degrees
        elif degrees and phrase.bound and not phrase.negation:
            intent.steps |= degrees
            intent.unsettled.append(phrase.span)
        else:
            intent.qualities |= {
                n: way for n, way in degrees.items() if n not in intent.preferences
            }
        return bool(degrees)

    def _label(self, phrase: Phrase) -> bool:
        intent, catalog, head, bound = self.intent, self._catalog, phrase.head, phrase.bound
        names = [name for name in head.labels if catalog.is_asked(name)] or head.labels
        if names and (phrase.is_withdrawn or (bound == "any" and not phrase.negation)):
            intent.skips += names
            return True
        if phrase.negation:
            return False
        if not bound and any(name in intent.preferences | intent.qualities for name in head.labels):
            # The "screen" of "a 14 inch screen, please" was understood all the same.
            return True
        # Only a single attribute can be stepped, or asked about.
        if len(names) != 1 or (len(self._phrases) > 1 and sought_in(phrase)):
            return False
        direction = next((way for way in get_args(Direction) if way == bound), None)
        if direction and takes(catalog.attributes[names[0]], direction):
            intent.steps[names[0]] = direction
            intent.unsettled.append(phrase.span)
        elif head.partial or bound:
            return False
        else:
            intent.raised[names[0]] = phrase
        return True
