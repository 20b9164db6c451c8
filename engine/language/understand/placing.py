"""Which attribute a number is about: by its label, its unit, the open question, or its size."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.language.understand.mentions import Mention
from engine.language.understand.numeric_fit import Likelihood, NumericFit
from engine.language.understand.terms import Amount, Term

# A number this large beside a label that cannot take it is a preference of its own, not a slip.
LARGE = 1000
RARER = 4
_SUREST = (Likelihood.TYPICAL, True)
_PLAIN_BOUNDS = {"less": "under", "more": "over", "from": "at_least", "any": None, "other": None}
_OPPOSITES = {"under": "at_least", "over": "at_most", "at_most": "over", "at_least": "under"}


@dataclass(frozen=True)
class Options:
    """A mention has a reading for each attribute it could be about. A lone one may be unsure."""

    readings: dict[str, Preference]
    sure: bool = True


NOTHING = Options({})


def bound_of(mention: Mention) -> str | None:
    """Returns a mention's bound with its negation folded in: "no more than" is "at most"."""
    bound = _PLAIN_BOUNDS.get(mention.bound or "", mention.bound)
    return _OPPOSITES.get(bound or "", bound) if mention.negation else bound


@dataclass(frozen=True)
class Placer:
    """The placer finds the attribute of each number. `asked` is that of the open question."""

    catalog: Catalog
    fits: Mapping[str, NumericFit]
    asked: str | None

    def choose_label(self, term: Term, labels: Sequence[Term]) -> Term | None:
        """Picks the label that suits an amount best; of equals, the first."""
        assert term.amount
        scores = [(self._suits(term.amount, label), label) for label in labels]
        score, label = max(scores, key=lambda pair: pair[0], default=(-1, None))
        return label if score >= 0 else None

    def options(
        self, mention: Mention, *, alone: bool, previous: str | None, taken: Collection[str]
    ) -> Options:
        """Reads a number. `previous` has a range left open; those `taken` have their own."""
        fits, amount = self.fits, _far_amount(mention)
        named = (mention.label or mention.until or mention.head).labels
        measured = {} if mention.label else self._measuring(mention, fits)
        if mention.label or (named and not measured):
            return self._labelled(mention, [name for name in named if name in fits])
        if set(named) & set(measured):
            measured = {name: measured[name] for name in named if name in measured}
        if not amount.is_bare and len(measured) == 1:
            [(name, likelihood)] = measured.items()
            return self._read(mention, [name] if likelihood or fits[name].is_price else [])
        answers = alone and not mention.stray and self.asked in measured
        for name in (name for name in (previous, self.asked) if name and name in measured):
            likely = measured[name] >= Likelihood.POSSIBLE
            suits = name == previous or self._goes_its_way(fits[name], mention)
            if answers or (likely and suits):
                options = self._read(mention, [name])
                return replace(options, sure=self._is_sure(mention, fits[name]))
        return self._by_size(mention, {n: like for n, like in measured.items() if n not in taken})

    def in_another_currency(self, mention: Mention) -> bool:
        own, given = self.catalog.shop.currency, _far_amount(mention).currencies
        return bool(own and given) and not any(_may_be(currency, own or "") for currency in given)

    def _labelled(self, mention: Mention, names: list[str]) -> Options:
        measured = self._measuring(mention, names).items()
        usable = {name: likely for name, likely in measured if likely or self.fits[name].is_price}
        return self._read(mention, self._likeliest(usable))

    def _by_size(self, mention: Mention, measured: dict[str, Likelihood]) -> Options:
        fits, amount = self.fits, _far_amount(mention)
        sized = amount.is_bare
        hinted = mention.bound or mention.until or not sized
        if mention.stray and not hinted and amount.multiplier == 1:
            return NOTHING
        price = self.catalog.price
        possible = {
            name: likelihood
            for name, likelihood in measured.items()
            if likelihood >= Likelihood.POSSIBLE and self._goes_its_way(fits[name], mention)
        }
        if sized:
            possible = {name: possible[name] for name in self._going_unsaid(mention, possible)}
        names = self._likeliest(possible)
        if not sized:
            names += self._as_well_stocked(mention, names, possible)
        # A budget may well be more than most products cost.
        names += [price] if price and price in possible and price not in names else []
        ranks = [self._rank(name, possible[name]) for name in names]
        is_a_ceiling = sized and bound_of(mention) in ("at_most", "under")
        if is_a_ceiling and price in measured and price not in names and _SUREST not in ranks:
            # A budget below every price is worth a question, and worth the owner's knowing.
            return replace(self._read(mention, [price or "", *names]), sure=False)
        options = self._read(mention, names)
        # Size alone is weak evidence, unless it points at something the shop asks about.
        sure = (
            self._is_sure(mention, fits[name])
            and (name == price or not sized or self._rank(name, possible[name]) == _SUREST)
            for name in options.readings
        )
        # The word before "6 GB" may name a memory that the shop has no label for.
        unnamed = not sized and mention.beside_unknown == "before"
        return replace(options, sure=all(sure) and not unnamed)

    def _as_well_stocked(
        self, mention: Mention, names: list[str], rest: Collection[str]
    ) -> list[str]:
        """Lists other attributes with about as many rows at this amount, as 32 GB may have."""
        asked = [name for name in rest if self.catalog.is_asked(name)]
        stocks = {n: self.fits[n].stocked(_ends(self.fits[n], mention)[0]) for n in asked}
        most = max((stocks.get(name, 0) for name in names), default=0)
        return [n for n in asked if n not in names and stocks[n] * RARER >= most > 0]

    def _going_unsaid(self, mention: Mention, possible: dict[str, Likelihood]) -> list[str]:
        fits = self.fits
        ends = {name: _ends(fits[name], mention) for name in possible}
        # 2000 may be a price or a year, but nobody's budget is 2015.
        years = [n for n in ends if "year" in fits[n].topics and any(end % 100 for end in ends[n])]
        return years or [n for n in possible if all(map(fits[n].could_go_unsaid, ends[n]))]

    def _likeliest(self, measured: dict[str, Likelihood]) -> list[str]:
        ranks = {name: self._rank(name, likelihood) for name, likelihood in measured.items()}
        return [name for name, rank in ranks.items() if rank == max(ranks.values())]

    def _rank(self, name: str, likelihood: Likelihood) -> tuple[Likelihood, bool]:
        """Ranks a reading. One that is typical of an attribute that is asked beats the others."""
        return likelihood, likelihood is Likelihood.TYPICAL and self.catalog.is_asked(name)

    def _goes_its_way(self, fit: NumericFit, mention: Mention) -> bool:
        """Tells whether a bare bound is likely: nobody wants at most 300 of a good thing."""
        if fit.is_price or mention.until or not _far_amount(mention).is_bare:
            return True
        unwanted = {"more": ("at_most", "under"), "less": ("at_least", "over"), None: ()}
        return bound_of(mention) not in unwanted[fit.attribute.better]

    def _is_sure(self, mention: Mention, fit: NumericFit) -> bool:
        """Tells whether a reading is safe. An unknown word beside it may be its label or unit."""
        amount = _far_amount(mention)
        if not amount.is_bare:
            return True
        is_capped = bool(mention.until) or bound_of(mention) in ("at_most", "under", "about")
        budget = fit.is_price and is_capped
        if mention.beside_unknown == "after":
            return budget and amount.multiplier > 1
        return budget or not (mention.beside_unknown or (mention.stray and not mention.bound))

    def _suits(self, amount: Amount, label: Term) -> int:
        """Scores a label for an amount, below 0 if it cannot be that amount's."""
        if not label.labels:
            return Likelihood.FAR if amount.is_bare else -1
        fits = (self.fits[name] for name in label.labels if name in self.fits)
        scores = [
            fit.likelihood(number)
            - (abs(number) >= LARGE and not fit.is_price and not fit.likelihood(number))
            for fit in fits
            if (number := fit.measure(amount)) is not None
        ]
        return max(scores, default=-1)

    def _measuring(self, mention: Mention, names: Collection[str]) -> dict[str, Likelihood]:
        ends = ((name, _ends(self.fits[name], mention)) for name in names)
        return {name: max(map(self.fits[name].likelihood, both)) for name, both in ends if both}

    def _read(self, mention: Mention, names: Collection[str]) -> Options:
        readings = {}
        bound = bound_of(mention)
        refused = mention.negation is not None and bound not in _OPPOSITES
        for name in names:
            fit = self.fits[name]
            number, *top = _ends(fit, mention)
            preference = fit.preference(bound or ("exactly" if refused else None), number, *top)
            if preference and refused:
                preference = None if preference.is_range else Preference(none_of=preference.values)
            if preference:
                readings[name] = preference
        return Options(readings)


def _far_amount(mention: Mention) -> Amount:
    """Returns a range's far end with either end's unit: euros in "200-350 €" and "€200-350"."""
    near, far = mention.head.amount, (mention.until or mention.head).amount
    assert near and far
    return replace(far, unit=far.unit or near.unit, currencies=far.currencies or near.currencies)


def _ends(fit: NumericFit, mention: Mention) -> list[float]:
    near, far = mention.head.amount, _far_amount(mention)
    assert near
    amounts = [far]
    if mention.until:
        shares = near.multiplier == 1 and near.readings[0] <= far.readings[0]
        multiplier = far.multiplier if shares else near.multiplier
        amounts.insert(0, Amount(near.readings, multiplier, near.unit or far.unit, far.currencies))
    numbers = [number for number in map(fit.measure, amounts) if number is not None]
    return numbers if len(numbers) == len(amounts) else []


def _may_be(currency: str, own: str) -> bool:
    """Tells whether a code, or a sign or word that several currencies share, can mean `own`."""
    return currency == own or own in _SHARING.get(currency, "").split()


_SHARING = {
    "$": "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU BRL",
    "peso": "MXN ARS CLP COP UYU DOP PHP",
    "¥": "JPY CNY",
    "kr": "SEK NOK DKK ISK",
    "Rs": "INR PKR LKR NPR",
    "RUB": "BYN",
    "GBP": "EGP",
    "ريال": "SAR QAR OMR YER",
    "درهم": "AED MAD",
    "دينار": "KWD BHD JOD IQD DZD TND LYD",
}
