"""Which attribute a number is about: by its label, its unit, the open question, or its size."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.language.understand.extents import OPPOSITES, bound_of, ends_of, far_amount
from engine.language.understand.numeric_fit import Likelihood, NumericFit
from engine.language.understand.parts import CEILINGS, DIMENSIONS, FLOORS
from engine.language.understand.phrases import Phrase, Phrases
from engine.language.understand.terms import Term

# A number this large beside a label that cannot take it is a preference of its own, not a slip.
LARGE = 1000
# An attribute with this many times fewer rows at an amount is still a reading of it.
RARER = 4
# A message of more phrases than this is a story.
A_FEW = 5
_MEASURES = DIMENSIONS | {
    "price", "mileage", "weight", "year", "power", "consumption", "duration", "size", "rating",
    "age", "people", "stars",
}  # fmt: skip
_SUREST = (Likelihood.TYPICAL, True)


@dataclass(frozen=True)
class Options:
    """A phrase has a reading for each attribute it could be about. A lone one may be unsure."""

    readings: dict[str, Preference]
    sure: bool = True


NOTHING = Options({})


@dataclass(frozen=True)
class Placer:
    """The placer finds the attribute of each number. `asked` is that of the open question."""

    catalog: Catalog
    fits: Mapping[str, NumericFit]
    asked: str | None

    def suits(self, term: Term, label: Term, *, leading: bool) -> int:
        """Scores a label for an amount, below 0 if it cannot be that amount's."""
        assert term.amount
        fits = [self.fits[name] for name in self._named_by(label) if name in self.fits]
        scores = [_score(fit, n) for fit in fits if (n := fit.measure(term.amount)) is not None]
        unlisted = not self._named_by(label) and term.amount.is_bare
        score = max(scores, default=Likelihood.FAR if unlisted else -1)
        # "Boots under 100" names goods and a budget; "mileage under 50000" does not.
        goods = leading and label.searchable and label.sense.topics.isdisjoint(_MEASURES)
        return -1 if goods and score < Likelihood.POSSIBLE else score

    def options(
        self, phrase: Phrase, phrases: Phrases, open_range: tuple[str, Preference] | None
    ) -> Options:
        """Reads a number among a message's phrases. It may be the top of an `open_range`."""
        fits, amount = self.fits, far_amount(phrase)
        named = self._named_by(phrase.label or phrase.until or phrase.head)
        measured = {} if phrase.label else self._measuring(phrase, fits)
        if phrase.label or (named and not measured):
            return self._labelled(phrase, [name for name in named if name in fits])
        if set(named) & set(measured):
            measured = {name: measured[name] for name in named if name in measured}
        if phrase.is_plain_number and phrase.head.key.isalpha() and len(phrases) > A_FEW:
            # A number in words, in the middle of a story: "he eats in ten seconds".
            return NOTHING
        if not amount.is_bare and len(measured) == 1:
            [(name, likelihood)] = measured.items()
            return self._read(phrase, [name] if likelihood or fits[name].is_price else [])
        if open_range and measured.get(name := open_range[0], 0) >= Likelihood.POSSIBLE:
            bottom = open_range[1].low
            if not isinstance(bottom, float) or bottom <= ends_of(fits[name], phrase)[0]:
                return self._checked(phrase, [name])
        if self.asked and self.asked in measured:
            likely = measured[self.asked] >= Likelihood.POSSIBLE
            # With a word beside it, "iphone 15" is no answer to a question about the price.
            answers = likely and self._goes_its_way(fits[self.asked], phrase)
            # Nor is "2016 Ford", though "a Ford under 2050" is.
            dates = self._years(phrase, measured) and bound_of(phrase) not in CEILINGS
            if len(phrases) == 1 or (answers and not (dates or _may_be_a_name(phrase))):
                return self._checked(phrase, [self.asked])
        taken = self._claimed(phrases) - set(named)
        options = self._by_size(phrase, {n: like for n, like in measured.items() if n not in taken})
        # The number of "iphone 15" names a model, but that of "sneakers 42" is a size.
        before = next((a for a, b in pairwise(phrases) if b is phrase and b.joint == "space"), None)
        usual = any(fits[name].topics & {"size", "year"} for name in options.readings)
        if _may_be_a_name(phrase) and before and before.part == "word" and not usual:
            return NOTHING
        return options

    def _labelled(self, phrase: Phrase, names: list[str]) -> Options:
        measured = self._measuring(phrase, names).items()
        usable = {name: likely for name, likely in measured if likely or self.fits[name].is_price}
        return self._read(phrase, self._likeliest(usable))

    def _named_by(self, label: Term) -> Sequence[str]:
        """Lists a label's attributes. Where there is none for people, they need seats."""
        if label.labels or "people" not in label.sense.topics:
            return label.labels
        return [name for name, fit in self.fits.items() if "seats" in fit.topics]

    def _claimed(self, phrases: Phrases) -> set[str]:
        """Returns the attributes that numbers in the message are plainly about."""
        claimed: set[str] = set()
        for phrase in phrases:
            if amount := (phrase.until or phrase.head).amount:
                labels = (phrase.label or phrase.head).labels
                claimed.update(labels if len(labels) == 1 else ())
                claimed.update([self.catalog.price or ""] if amount.currencies else ())
        return claimed

    def _by_size(self, phrase: Phrase, measured: dict[str, Likelihood]) -> Options:
        fits, amount, price = self.fits, far_amount(phrase), self.catalog.price or ""
        possible = {
            name: likelihood
            for name, likelihood in measured.items()
            if likelihood >= Likelihood.POSSIBLE and self._goes_its_way(fits[name], phrase)
        }
        if not amount.is_bare:
            names = self._likeliest(possible)
            options = self._read(phrase, names + self._as_well_stocked(phrase, names, possible))
            # The word before "6 GB" may name a memory that the shop has no label for.
            return replace(options, sure=phrase.beside_unknown != "before")
        ends = {name: ends_of(fits[name], phrase) for name in measured}
        if years := self._years(phrase, possible):
            return self._read(phrase, years)
        if phrase.is_plain_number and phrase.stray and amount.multiplier == 1:
            return NOTHING
        is_a_ceiling = bound_of(phrase) in CEILINGS
        if is_a_ceiling and price in possible:
            return self._checked(phrase, [price])
        possible = {
            n: like for n, like in possible.items() if all(map(fits[n].could_go_unsaid, ends[n]))
        }
        names = self._likeliest(possible)
        # A budget may well be more than most products cost.
        names += [price] if price in possible and price not in names else []
        ranks = [self._rank(name, possible[name]) for name in names]
        if is_a_ceiling and price in measured and _SUREST not in ranks:
            # A budget below every price is worth a question, and worth the owner's knowing.
            return replace(self._read(phrase, [price, *names]), sure=False)
        # Size alone is weak evidence, unless it points at something the shop asks about.
        strong = all(n == price or rank == _SUREST for n, rank in zip(names, ranks, strict=True))
        guessed = price in names and _may_be_a_name(phrase)
        options = self._checked(phrase, names)
        return replace(options, sure=options.sure and strong and not guessed)

    def _years(self, phrase: Phrase, measured: Mapping[str, Likelihood]) -> list[str]:
        """Lists the attributes of which a number is surely a year: nobody's budget is 2015."""
        return [
            name
            for name, likelihood in measured.items()
            if "year" in self.fits[name].topics
            and likelihood >= Likelihood.POSSIBLE
            and any(end % 100 for end in ends_of(self.fits[name], phrase))
        ]

    def _as_well_stocked(
        self, phrase: Phrase, names: list[str], rest: Collection[str]
    ) -> list[str]:
        """Lists other attributes with about as many rows at this amount, as 32 GB may have."""
        asked = [name for name in rest if self.catalog.is_asked(name)]
        stocks = {n: self.fits[n].stocked(ends_of(self.fits[n], phrase)[0]) for n in asked}
        most = max((stocks.get(name, 0) for name in names), default=0)
        return [n for n in asked if n not in names and stocks[n] * RARER >= most > 0]

    def _likeliest(self, measured: dict[str, Likelihood]) -> list[str]:
        ranks = {name: self._rank(name, likelihood) for name, likelihood in measured.items()}
        return [name for name, rank in ranks.items() if rank == max(ranks.values())]

    def _rank(self, name: str, likelihood: Likelihood) -> tuple[Likelihood, bool]:
        """Ranks a reading. One that is typical of an attribute that is asked beats the others."""
        return likelihood, likelihood is Likelihood.TYPICAL and self.catalog.is_asked(name)

    def _goes_its_way(self, fit: NumericFit, phrase: Phrase) -> bool:
        """Tells whether a bare bound is likely: nobody wants at most 300 of a good thing."""
        if fit.is_price or phrase.until or not far_amount(phrase).is_bare:
            return True
        unwanted = {"more": CEILINGS, "less": FLOORS, None: ()}
        return bound_of(phrase) not in unwanted[fit.attribute.better]

    def _checked(self, phrase: Phrase, names: Sequence[str]) -> Options:
        """Reads a number, unless an unknown word beside it may be its label or its unit."""
        amount, price = far_amount(phrase), self.catalog.price or ""
        is_capped = bool(phrase.until) or bound_of(phrase) in (*CEILINGS, "about")
        budget = is_capped and price in names
        if budget and phrase.beside_unknown == "after" and amount.multiplier == 1:
            budget = self._measuring(phrase, [price])[price] is Likelihood.TYPICAL
        if amount.is_bare and phrase.beside_unknown and not budget:
            return NOTHING
        return self._read(phrase, names)

    def _measuring(self, phrase: Phrase, names: Collection[str]) -> dict[str, Likelihood]:
        ends = ((name, ends_of(self.fits[name], phrase)) for name in names)
        return {name: max(map(self.fits[name].likelihood, both)) for name, both in ends if both}

    def _read(self, phrase: Phrase, names: Collection[str]) -> Options:
        readings = {}
        bound = bound_of(phrase)
        refused = phrase.negation is not None and bound not in OPPOSITES
        for name in names:
            fit = self.fits[name]
            number, *top = ends_of(fit, phrase)
            implied = (
                "exactly" if refused else "at_least" if _is_a_party(fit, phrase, number) else None
            )
            preference = fit.preference(bound or implied, number, *top)
            if preference and refused:
                preference = None if preference.is_range else Preference(none_of=preference.values)
            if preference:
                readings[name] = preference
        return Options(readings)


def _score(fit: NumericFit, number: float) -> int:
    likelihood = fit.likelihood(number)
    stands_apart = likelihood is Likelihood.ABSURD and abs(number) >= LARGE and not fit.is_price
    return -1 if stands_apart else likelihood


def _may_be_a_name(phrase: Phrase) -> bool:
    """Tells whether a number may be a model's. That of "a sofa for 300" is too round."""
    a_sum = phrase.wordy and far_amount(phrase).readings[0] % 10 == 0
    return phrase.is_plain_number and phrase.head.searchable and not a_sum


def _is_a_party(fit: NumericFit, phrase: Phrase, number: float) -> bool:
    """Tells whether a number counts people to be seated, who do not mind a seat to spare."""
    topics = phrase.label.sense.topics if phrase.label else frozenset()
    a_model = "seats" in topics and fit.stocked(number)
    return "seats" in fit.topics and "people" in topics and not a_model
