"""What a named value or a lone label asks for."""

from collections.abc import Sequence
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Tags
from engine.catalog.kinds.ordered import Ordered, Ordinal
from engine.catalog.preference import Preference, Value
from engine.language.understand.extents import bound_of
from engine.language.understand.numbered_values import series_from
from engine.language.understand.parts import CEILINGS
from engine.language.understand.phrases import Phrase
from engine.language.understand.placing import Options


def flag_options(catalog: Catalog, phrase: Phrase) -> Options:
    preference = Preference(any_of=(phrase.negation is None,))
    names = _asked_first(catalog, phrase.head.labels)
    return Options(dict.fromkeys(names, preference), sure=not phrase.head.partial)


def value_options(catalog: Catalog, phrase: Phrase, hints: Sequence[str | None]) -> Options:
    """Reads a named value. Where several attributes have it, the `hints` are preferred."""
    head, label = phrase.head, phrase.label
    labelled = [name for name in head.values if label and name in label.labels]
    hinted = [name for name in hints if name and name in head.values][:1]
    names = _asked_first(catalog, labelled or hinted or list(head.values))
    return Options({name: meant for name in names if (meant := _preference(catalog, name, phrase))})


def _preference(catalog: Catalog, name: str, phrase: Phrase) -> Preference | None:
    kind, values = catalog.attributes[name].kind, phrase.head.values[name]
    bound = bound_of(phrase)
    if phrase.until and isinstance(kind, Ordered) and not phrase.negation:
        low, high = values[0], phrase.until.values.get(name, values)[0]
        if isinstance(kind, Ordinal) and kind.code_of[low] > kind.code_of[high]:
            low, high = high, low
        return Preference(low=low, high=high)
    if phrase.until:
        # "Toyota - Honda" is a list; "from June to August" cannot be read without an order.
        listed = phrase.until.gap.strip() and not phrase.bound and not phrase.head.sense.things
        values, bound = (*values, *phrase.until.values.get(name, ())), None if listed else "to"
    is_an_origin = phrase.bound == "from" and not (phrase.until or isinstance(kind, Ordinal))
    if bound is None or bound in ("exactly", "about") or is_an_origin:
        if phrase.negation:
            return Preference(none_of=values)
        one_tag = isinstance(kind, Tags) and len(values) == 1
        return Preference(all_of=values) if one_tag else Preference(any_of=values)
    if isinstance(kind, Ordinal):
        return _from_one_end(kind, bound, values[0])
    return series_from(catalog.attributes[name], bound, values[0])


def _from_one_end(kind: Ordinal, bound: str, value: Value) -> Preference | None:
    code = kind.code_of[value] + {"under": -1, "over": 1}.get(bound, 0)
    if not 0 <= code < len(kind):
        return None
    end = kind.order[code]
    return Preference(high=end) if bound in CEILINGS else Preference(low=end)


def _asked_first(catalog: Catalog, names: Sequence[str]) -> Sequence[str]:
    """Narrows to the asked attributes, departments first and tags last: tags repeat others."""
    asked = [name for name in names if catalog.is_asked(name)] or names
    untagged = [name for name in asked if not isinstance(catalog.attributes[name].kind, Tags)]
    return [name for name in asked if name == catalog.department] or untagged or asked


def together(earlier: Preference, later: Preference, joint: str | None) -> Preference:
    """Combines two preferences for one attribute: "red or blue", "over 200, under 300"."""
    none_of = tuple(dict.fromkeys((*earlier.none_of, *later.none_of)))
    both = replace(later, none_of=none_of, must=earlier.must or later.must)
    if later.only_excludes:
        return replace(earlier, none_of=none_of)
    if joint == "instead" or earlier.only_excludes:
        return both
    if later.is_range or earlier.is_range:
        low = earlier.low if later.low is None else later.low
        high = earlier.high if later.high is None else later.high
        return replace(both, low=low, high=high) if later.is_range else both
    values = tuple(dict.fromkeys((*earlier.any_of, *earlier.all_of, *later.any_of, *later.all_of)))
    if earlier.all_of and later.all_of and joint != "or":
        return replace(both, all_of=values)
    return replace(both, any_of=values, all_of=())
