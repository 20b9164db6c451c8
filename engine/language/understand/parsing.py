"""Terms gathered into mentions, a clause at a time.

A negation, a bound such as "under" and a label each wait for the next thing named in their clause.
If none comes, a negation turns back on the one before, and a label stands for itself.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from engine.language.understand.lookahead import BOUNDS_AFTER, Ahead
from engine.language.understand.mentions import Joint, Lead, Mention
from engine.language.understand.scope import apply_clause_words, negate_back
from engine.language.understand.terms import Term

_BOUNDS = ("at_most", "at_least", "under", "less", "over", "more", "about", "exactly", "from")
# With a label and no number, these say something by themselves: "more power", "any colour".
_OF_A_LABEL = ("more", "less", "any", "other")
_JOINTS: tuple[Joint, ...] = ("or", "and", "instead")
_SMALL_WORDS = ("filler", "of", "to", "but", "yes", "no", "indifferent", "number", "like")
_COURTESIES = ("hello", "thanks")


@dataclass
class Parser:
    """The parser collects mentions and unknown words. `asked` is the open question's attribute."""

    choose_label: Callable[[Term, Sequence[Term]], Term | None]
    is_flag: Callable[[Term], bool]
    asked: str | None
    mentions: list[Mention] = field(default_factory=list)
    unknown: list[Term] = field(default_factory=list)
    _ahead: Ahead = field(default_factory=Ahead)
    _lead: Lead = field(default_factory=Lead)
    _joint: Joint | None = None
    _clause_start: int = 0

    def parse(self, terms: Sequence[Term]) -> None:
        if sum(not term.sense.roles for term in terms):
            self.asked = None
        starts = [n for n, term in enumerate(terms) if not n or term.opens or term.has("but")]
        for start, end in pairwise((*starts, len(terms))):
            self._clause(terms[start:end])

    def _clause(self, terms: Sequence[Term]) -> None:
        self._clause_start, self._lead, self._ahead = len(self.mentions), Lead(), Ahead(terms)
        self._joint = "comma" if terms[0].opens else None
        unknown_before, before = len(self.unknown), None
        while self._ahead:
            self._take(term := self._ahead.popleft(), before)
            before = term
        lead = self._lead
        self._settle_label()
        if self._last and lead.label is None:
            self._close(self._last, lead)
        own = self.mentions[self._clause_start :]
        apply_clause_words(own, terms, stray=len(self.unknown) - unknown_before)

    def _take(self, term: Term, before: Term | None) -> None:
        lead = self._lead
        if term.amount:
            self._amount(term, before)
        elif term.need or term.product or term.title or self._is_value(term):
            self._value(term)
        elif self._bounds_the_last(term, before):
            return
        elif term.has("rate") and self._last and self._last.head.amount:
            # No catalog says whether its price is "per person".
            self._last.lost = True
            self._last.extend_to(term)
        elif term.has("not_after") and self._last:
            self._settle_label()
            negate_back(self.mentions, term)
        elif term.has("ceiling"):
            # Whatever stands before "exceed", nobody asks for a budget to be exceeded.
            self._begin(term).bound, lead.negation, lead.lost = "at_most", None, False
        elif term.has("not", "without") and not (term.has("less") and self._ahead.measure_comes()):
            # A label waits on over "no more than".
            if not any(following.has(*_BOUNDS) for following in islice(self._ahead, 1)):
                self._settle_label()
            self._begin(term).negation, self._lead.wordy = term, " " in term.key
        elif bound := next((role for role in (*_BOUNDS, *_OF_A_LABEL) if term.has(role)), None):
            self._bound(term, bound)
        elif term.is_label and not term.has("filler"):
            self._label(term)
        elif joint := next((joint for joint in _JOINTS if term.has(joint)), None):
            self._settle_label()
            self._joint = joint
        elif term.has("subject"):
            # The "no" of "no I want a sedan" denies nothing that follows.
            lead.negation, lead.wordy = None, True
        elif term.has("equals"):
            lead.bound = lead.bound or "exactly"
            lead.lost |= before is not None and before.is_unknown
        elif term.has("between", "must"):
            lead.between |= term.has("between")
            lead.must |= term.has("must")
        elif term.has(*_SMALL_WORDS, *_COURTESIES):
            lead.wordy = True
        else:
            self._unknown(term)

    @property
    def _last(self) -> Mention | None:
        return self.mentions[-1] if len(self.mentions) > self._clause_start else None

    def _begin(self, term: Term) -> Lead:
        if self._lead.start is None:
            self._lead.start = term.start
        return self._lead

    def _add(self, head: Term, label: Term | None, until: Term | None = None) -> Mention:
        lead = self._begin(head)
        lead.label = label
        span = (lead.start or 0, (until or head).end)
        mention = Mention(**vars(lead), head=head, span=span, until=until, joint=self._joint)
        self.mentions.append(mention)
        self._lead, self._joint = Lead(), "space"
        return mention

    def _is_value(self, term: Term) -> bool:
        """Tells whether a term is a value. A small word such as "a" needs its label or question."""
        if not term.values or not term.sense.roles:
            return bool(term.values)
        following = self._ahead.peek()
        if following and following.values.keys() & term.values.keys():
            return False
        hints = [name for t in (self._lead.label, following) if t for name in t.labels]
        if following is None:
            listing = self.mentions and self._joint in ("or", "comma")
            hints += [self.asked or "", *(self.mentions[-1].head.values if listing else ())]
        return any(name in term.values for name in hints)

    def _value(self, term: Term) -> None:
        label, following = self._lead.label, self._ahead.peek()
        if label is None or term.values.keys().isdisjoint(label.labels):
            self._settle_label()
            named = following and not following.values and term.values.keys() & following.labels
            label = self._ahead.popleft() if named else None
        if self._lead.bound in ("any", "other"):
            self._lead.bound = None
        mention = self._add(term, label, self._ahead.take_far_end(term, between=self._between()))
        # The "small" of "a small gift" may be no size.
        mention.unsure = term.everyday and not label and bool(following and following.is_unknown)

    def _amount(self, term: Term, before: Term | None) -> None:
        ahead, label_before = self._ahead, self._lead.label
        until = ahead.take_far_end(term, between=self._between())
        place = ahead.label_place()
        labels = [t for t in (label_before, None if place is None else ahead[place]) if t]
        # In "big boot 7 seats" the second label has no number of its own to wait for.
        waits = place is not None and ahead.amount_comes(place + 1)
        label = self.choose_label(until or term, labels if waits else labels[::-1])
        if label is not label_before:
            self._settle_label(before_amount=True)
        mention, following = self._add(term, label, until), ahead.peek()
        if mention.far_negation and mention.bound in ("more", "over"):
            # In "it shouldn't use more than 8" the negation can only be the bound's.
            mention.negation, mention.lost = mention.far_negation, False
            self.unknown.remove(mention.far_negation)
        if self.unknown and 0 <= mention.span[0] - self.unknown[-1].end <= 1:
            mention.beside_unknown = "before"
        if place is not None and label is ahead[place]:
            mention.extend_to(ahead[place])
            del ahead[place]
        elif following and following.is_unknown:
            mention.beside_unknown = "after"
        elif _is_bare(term) and not (label or mention.bound):
            # Numbers in a run are a phone number or a time of day.
            after_a_number = _is_bare(before) and self.mentions[-2].label is None
            mention.lost |= after_a_number or (_is_bare(following) and ahead.label_place(1) is None)

    def _between(self) -> bool:
        return self._lead.between or any(t.has("between_after") for t in islice(self._ahead, 4))

    def _bounds_the_last(self, term: Term, before: Term | None) -> bool:
        """Applies the bound of "500 or less" or "7+". That of "7 seats max 45k" looks ahead."""
        last, lead = self._last, self._lead
        if last is None or lead.label or lead.bound or (before and before.is_unknown):
            return False
        if last.until:
            return term.has("between_after")
        bound = next((bound for role, bound in BOUNDS_AFTER.items() if term.has(role)), None)
        looks_ahead = term.gap and term.has(*_BOUNDS, "and") and self._ahead.amount_comes()
        if bound is None or last.bound or looks_ahead or not (last.head.amount or last.head.values):
            return False
        last.bound, last.negation, self._lead = bound, last.negation or lead.negation, Lead()
        last.label = last.label or (term if term.is_label and last.head.amount else None)
        last.extend_to(term)
        return True

    def _bound(self, term: Term, bound: str) -> None:
        following = self._ahead.peek()
        bounded = following is not None and bool(following.amount or following.is_month)
        if term.has("filler") and not bounded and bound not in _OF_A_LABEL:
            # German "nach" is "after" before a year, and "to" before a place.
            return
        if bound == "about" and self._lead.bound not in (None, "exactly"):
            return
        if self._lead.bound in _OF_A_LABEL or term.is_label:
            self._settle_label(before_amount=True)
        self._begin(term).bound = bound
        if term.is_label:
            self._lead.label = term

    def _label(self, term: Term) -> None:
        earlier = self._lead.label
        if earlier and earlier.labels and (term.partial or set(earlier.labels) & set(term.labels)):
            return
        self._settle_label()
        self._begin(term).label = term
        if self.is_flag(term):
            answer = next((t for t in self._ahead if not t.has("equals")), None)
            if answer and answer.has("no", "not", "not_after") and self._ahead.names_nothing():
                self._lead.negation = answer
                self._ahead.remove(answer)
        if self.is_flag(term) or self._lead.bound in ("any", "other"):
            self._settle_label()

    def _settle_label(self, *, before_amount: bool = False) -> None:
        """Makes a mention of a waiting label that nothing has claimed."""
        lead = self._lead
        if lead.label is None:
            return
        carried = Lead(lost=lead.negation is not None and not self.is_flag(lead.label))
        if lead.bound not in _OF_A_LABEL:
            if before_amount:
                carried = Lead(negation=lead.negation, bound=lead.bound, between=lead.between)
                lead.negation = None
            lead.bound = None
        self._add(lead.label, lead.label)
        self._lead = carried

    def _unknown(self, term: Term) -> None:
        """Notes an unknown word. A negation may mean it or the next thing, which is then lost."""
        lead = self._lead
        self.unknown += [lead.negation, term] if lead.negation else [term]
        lead.lost |= lead.negation is not None
        lead.negation, lead.far_negation = None, lead.negation or lead.far_negation
        if lead.label is None:
            lead.start = None
        elif lead.bound == "exactly":
            lead.lost = True
            self._settle_label()

    def _close(self, last: Mention, lead: Lead) -> None:
        """Applies the words left waiting at the end of a clause to its last mention."""
        last.must |= lead.must
        if lead.negation:
            negate_back(self.mentions, lead.negation)
        elif lead.far_negation and last.head.amount and last.bound in ("more", "over"):
            last.lost = True
        elif lead.bound in ("at_most", "at_least", "under", "less", "over", "more"):
            last.lost |= last.head.amount is not None and last.bound is None


def _is_bare(term: Term | None) -> bool:
    return bool(term and term.amount and term.amount.is_bare)
