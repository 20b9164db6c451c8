"""What a phrase states, whichever attribute it is about: its bound, its ends, its currency."""

from dataclasses import replace

from engine.language.understand.numeric_fit import NumericFit
from engine.language.understand.phrases import Phrase
from engine.language.understand.terms import Amount

_PLAIN_BOUNDS = {"less": "under", "more": "over", "from": "at_least", "any": None, "other": None}
OPPOSITES = {"under": "at_least", "over": "at_most", "at_most": "over", "at_least": "under"}
# The currencies that each sign, word or code may also stand for.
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


def bound_of(phrase: Phrase) -> str | None:
    """Returns a phrase's bound with its negation folded in: "no more than" is "at most"."""
    bound = _PLAIN_BOUNDS.get(phrase.bound or "", phrase.bound)
    return OPPOSITES.get(bound or "", bound) if phrase.negation else bound


def far_amount(phrase: Phrase) -> Amount:
    """Returns a range's far end with either end's unit: euros in "200-350 €" and "€200-350"."""
    near, far = phrase.head.amount, (phrase.until or phrase.head).amount
    assert near and far
    return replace(far, unit=far.unit or near.unit, currencies=far.currencies or near.currencies)


def ends_of(fit: NumericFit, phrase: Phrase) -> list[float]:
    """Lists a phrase's one or two numbers in an attribute's unit, if it can take them."""
    near, far = phrase.head.amount, far_amount(phrase)
    assert near
    amounts = [far]
    if phrase.until:
        shares = near.multiplier == 1 and near.readings[0] <= far.readings[0]
        multiplier = far.multiplier if shares else near.multiplier
        amounts.insert(0, Amount(near.readings, multiplier, near.unit or far.unit, far.currencies))
    numbers = [number for number in map(fit.measure, amounts) if number is not None]
    return numbers if len(numbers) == len(amounts) else []


def in_another_currency(phrase: Phrase, own: str | None) -> bool:
    given = far_amount(phrase).currencies
    return bool(own and given) and not any(_may_be(currency, own or "") for currency in given)


def _may_be(currency: str, own: str) -> bool:
    """Tells whether a code, or a sign or word that several currencies share, can mean `own`."""
    return currency == own or own in _SHARING.get(currency, "").split()
