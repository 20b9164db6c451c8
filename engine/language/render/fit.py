"""These functions say how well a product fits the query."""

from engine.catalog.attribute import ON_SALE
from engine.catalog.kinds import Number
from engine.catalog.preference import Preference, values_in
from engine.language.voice import UNCUT, Voice
from engine.retrieval.choices import comes_in_steps
from engine.retrieval.explanation import Difference, Fit

MOST_DIFFERENCES_TOLD = 4


def verdict(voice: Voice, fit: Fit, *, with_amounts: bool) -> str:
    """Sums up a fit, as in "Differs only in seats (5, not 7)." An empty cell is just not stated."""
    if not (fit.differences or fit.lacks):
        all_of_it = "matches-the-rest" if fit.unread else "matches-everything"
        return voice.say(all_of_it) if fit.matches or fit.has else ""
    stated = [difference for difference in fit.differences if difference.cell is not None]
    unstated = [voice.term(d.attribute) for d in fit.differences if d.cell is None]
    sentences = []
    for message_id, is_kind in (("not-the-kind", True), ("no-mention", False)):
        if texts := [word.text for word in fit.lacks if word.kind == is_kind]:
            sentences.append(voice.say(message_id, words=voice.quoted(texts)))
    if stated:
        detailed = with_amounts and len(stated) <= MOST_DIFFERENCES_TOLD
        items = [_item(voice, d) if detailed else voice.term(d.attribute) for d in stated]
        is_all = (fit.matches or fit.has) and not (unstated or fit.lacks or fit.unread)
        only = "differs-only-in" if is_all else "differs-in"
        sentences.append(voice.say(only, attributes=voice.listed(items)))
    if unstated:
        sentences.append(voice.say("not-stated-list", attributes=voice.listed(unstated)))
    return " ".join(sentences)


def best_if(voice: Voice, name: str, preference: Preference) -> str:
    """Says which one more wish would make a product win, or "" if no shopper would have it."""
    attribute, value = voice.catalog.attributes[name], preference.values[0]
    is_exact_measure = isinstance(attribute.kind, Number) and not preference.is_range
    if attribute.topic == ON_SALE:  # The old price says so.
        return ""
    if value is False or (is_exact_measure and not comes_in_steps(attribute)):
        return ""
    if (said := voice.value(name, value)) != voice.value(name, value, UNCUT):
        return ""
    kind = "flag" if value is True else "value"
    if preference.is_range:
        kind = "at-most" if preference.low is None else "at-least"
    return voice.say(
        "best-if",
        kind=kind,
        topic="features" if attribute.facet == "feature" else attribute.topic,
        term=voice.term(name),
        value=said,
        wish=voice.brief_preference(name, preference),
    )


def shortfall(voice: Voice, difference: Difference) -> str:
    """Words one difference, such as "5, not 7" or "$47,000, $2,000 over"."""
    name, wanted, cell = difference.attribute, difference.wanted, difference.cell
    if cell is None:
        return voice.say("not-stated")
    value = voice.cell(name, cell)
    held = values_in(cell)
    if any(refused in held for refused in wanted.none_of):
        return voice.say("refused", value=value)
    if wanted.all_of:
        lacking = Preference(any_of=tuple(tag for tag in wanted.all_of if tag not in held))
        return voice.say("lacks", values=voice.wanted(name, lacking))
    if difference.gap and difference.gap < 0 and name == voice.catalog.price:
        return voice.say("under-budget", value=value)
    if difference.gap and wanted.is_range:
        side = "over" if difference.gap > 0 else "under"
        return voice.say(side, value=value, gap=voice.value(name, abs(difference.gap)))
    positive = Preference(any_of=wanted.any_of, low=wanted.low, high=wanted.high)
    return voice.say("instead", value=value, wanted=voice.wanted(name, positive))


def _item(voice: Voice, difference: Difference) -> str:
    label = voice.term(difference.attribute)
    return voice.say("difference", label=label, shortfall=shortfall(voice, difference))
