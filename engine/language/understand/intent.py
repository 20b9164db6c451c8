"""The mentions of one message, added up into what the shopper asks for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine.catalog.preference import Preference
from engine.dialogue.places import Ambiguity
from engine.language.understand.adjacency import apply_adjacency
from engine.language.understand.lexicon import Lexicon
from engine.language.understand.meanings import flag_options, is_flag, together, value_options
from engine.language.understand.mentions import Mention
from engine.language.understand.parsing import Parser
from engine.language.understand.placing import NOTHING, Options, Placer
from engine.language.understand.scope import apply_scope
from engine.language.understand.terms import Term
from engine.retrieval.critiques import Direction, takes
from engine.retrieval.query import MOST_VALUES

MOST_AMBIGUITIES = 3
MOST_READINGS = 4
LONGEST_QUOTE = 60
TextSpan = tuple[int, int]


@dataclass
class Intent:
    """An intent is all that one message asks for.

    `pointed` mentions name products, and `raised` ones an attribute with no value. `unread` has the
    text that was not understood, and `unsettled` the text behind the steps and the ambiguities.
    """

    preferences: dict[str, Preference] = field(default_factory=dict)
    skips: list[str] = field(default_factory=list)
    steps: dict[str, Direction] = field(default_factory=dict)
    ambiguities: list[Ambiguity] = field(default_factory=list)
    pointed: list[Mention] = field(default_factory=list)
    raised: dict[str, Mention] = field(default_factory=dict)
    unread: list[TextSpan] = field(default_factory=list)
    unsettled: list[TextSpan] = field(default_factory=list)
    other_currency: bool = False


def intent_of(lexicon: Lexicon, text: str, terms: Sequence[Term], asked: str | None) -> Intent:
    placer = Placer(lexicon.catalog, lexicon.numeric, asked)
    parser = Parser(placer.choose_label, lambda term: is_flag(lexicon.catalog, term), asked)
    parser.parse(terms)
    apply_adjacency(parser.mentions, lexicon.catalog.department)
    apply_scope(parser.mentions, terms)
    builder = _IntentBuilder(placer, text, parser.mentions)
    builder.intent.unread += [(term.start, term.end) for term in parser.unknown]
    return builder.build()


class _IntentBuilder:
    def __init__(self, placer: Placer, text: str, mentions: Sequence[Mention]) -> None:
        self.intent = Intent()
        self._placer, self._catalog = placer, placer.catalog
        self._text, self._mentions = text, mentions
        self._last: str | None = None
        self._unclaimed: list[Mention] = []

    def build(self) -> Intent:
        intent = self.intent
        needs: dict[str, Preference] = {}
        for mention in self._mentions:
            head = mention.head
            if mention.lost:
                self._leave(mention)
            elif head.need and not mention.negation and not mention.bound:
                needs.update(self._catalog.needs[head.need].preferences)
            elif head.product or head.title:
                intent.pointed.append(mention)
            elif head.amount or (head.values and head is not mention.label):
                self._take(mention, self._options(mention))
            elif head is mention.label:
                self._label(mention)
            else:
                self._leave(mention)
        intent.preferences = needs | intent.preferences
        intent.skips = [name for name in intent.skips if name not in intent.preferences]
        intent.raised = {n: m for n, m in intent.raised.items() if n not in intent.preferences}
        for mention in self._unclaimed:
            # The "screen" of "a 14 inch screen, please" was understood all the same.
            plain = not (mention.bound or mention.negation)
            if not (plain and intent.preferences.keys() & mention.head.labels):
                self._leave(mention)
        return intent

    def _options(self, mention: Mention) -> Options:
        last = self._last
        if not mention.head.amount:
            listed = last if mention.joint in ("or", "and") else None
            return value_options(self._catalog, mention, (listed, self._placer.asked))
        if self._placer.in_another_currency(mention):
            self.intent.other_currency = True
            return NOTHING
        previous = (
            last if last and self._continues(self.intent.preferences[last], mention) else None
        )
        taken = self._claimed - set((mention.until or mention.head).labels)
        alone = len(self._mentions) == 1
        return self._placer.options(mention, alone=alone, previous=previous, taken=taken)

    def _continues(self, earlier: Preference, mention: Mention) -> bool:
        """Is this the top of a range that has so far only a bottom?"""
        open_ended = earlier.low is not None and earlier.high is None
        told = self._mentions[self._mentions.index(mention) - 1].bound is not None
        return open_ended and told and mention.bound in ("at_most", "under", "less")

    @cached_property
    def _claimed(self) -> set[str]:
        """The attributes that numbers in the message are plainly about."""
        claimed: set[str] = set()
        for mention in self._mentions:
            if amount := (mention.until or mention.head).amount:
                labels = (mention.label or mention.head).labels
                claimed.update(labels if len(labels) == 1 else ())
                claimed.update([self._catalog.price or ""] if amount.currencies else ())
        return claimed

    def _take(self, mention: Mention, options: Options) -> None:
        intent, self._last = self.intent, None
        readings = {
            name: replace(preference, must=preference.must or mention.must)
            for name, preference in options.readings.items()
            if self._catalog.attributes[name].kind.accepts(preference)
        }
        if len(readings) == 1 and options.sure and not mention.unsure:
            [(name, preference)] = readings.items()
            both = together(intent.preferences.get(name, Preference()), preference, mention.joint)
            kind = self._catalog.attributes[name].kind
            fits = kind.accepts(both) and len(both.values) <= MOST_VALUES
            intent.preferences[name], self._last = both if fits else preference, name
        elif 0 < len(readings) <= MOST_READINGS and len(intent.ambiguities) < MOST_AMBIGUITIES:
            quote = self._text[slice(*mention.span)][:LONGEST_QUOTE]
            intent.ambiguities.append(Ambiguity(quote, readings))
            intent.unsettled.append(mention.span)
        else:
            self._leave(mention)

    def _label(self, mention: Mention) -> None:
        catalog, head, bound = self._catalog, mention.head, mention.bound
        names = [name for name in head.labels if catalog.is_asked(name)] or head.labels
        # Only a single attribute that is not refused can be stepped, or asked about.
        only = names[0] if len(names) == 1 and not mention.negation else None
        direction = next((way for way in _DIRECTIONS if way == bound), None)
        if bound == "any" and names and not mention.negation:
            self.intent.skips += names
        elif is_flag(catalog, head):
            self._take(mention, flag_options(catalog, mention))
        elif only and direction and takes(catalog.attributes[only], direction):
            self.intent.steps[only] = direction
            self.intent.unsettled.append(mention.span)
        elif only and not (head.partial or bound):
            self.intent.raised[only] = mention
        else:
            self._unclaimed.append(mention)

    def _leave(self, mention: Mention) -> None:
        self.intent.unread.append(mention.span)


_DIRECTIONS: tuple[Direction, ...] = ("more", "less", "other")
