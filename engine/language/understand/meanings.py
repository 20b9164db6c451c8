"""What a named value or a lone label asks for."""

from collections.abc import Sequence
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Flag, Tags
from engine.catalog.kinds.ordered import Ordered, Ordinal
from engine.catalog.preference import Preference, Value
from engine.language.understand.mentions import Mention
from engine.language.understand.placing import NOTHING, Options, bound_of
from engine.language.understand.terms import Term


def is_flag(catalog: Catalog, term: Term) -> bool:
    kinds = [catalog.attributes[name].kind for name in term.labels]
    return bool(kinds) and all(isinstance(kind, Flag) for kind in kinds)


def flag_options(catalog: Catalog, mention: Mention) -> Options:
    preference = Preference(any_of=(mention.negation is None,))
    names = _asked_first(catalog, mention.head.labels)
    return Options(dict.fromkeys(names, preference), sure=not mention.head.partial)


def value_options(catalog: Catalog, mention: Mention, hints: Sequence[str | None]) -> Options:
    """Reads a named value. Where several attributes have it, the `hints` are preferred."""
    head, label = mention.head, mention.label
    labelled = [name for name in head.values if label and name in label.labels]
    hinted = [name for name in hints if name and name in head.values][:1]
    if len(head.key) == 1 and mention.stray and not labelled:
        return NOTHING
    names = _asked_first(catalog, labelled or hinted or list(head.values))
    return Options(
        {name: meant for name in names if (meant := _preference(catalog, name, mention))}
    )


def _preference(catalog: Catalog, name: str, mention: Mention) -> Preference | None:
    kind, values = catalog.attributes[name].kind, mention.head.values[name]
    bound = bound_of(mention)
    if mention.until and isinstance(kind, Ordered) and not mention.negation:
        low, high = values[0], mention.until.values.get(name, values)[0]
        if isinstance(kind, Ordinal) and kind.code_of[low] > kind.code_of[high]:
            low, high = high, low
        return Preference(low=low, high=high)
    if mention.until:
        # "Toyota - Honda" is a list; "from June to August" cannot be read without an order.
        listed = mention.until.gap.strip() and not mention.bound and not mention.head.sense.things
        values, bound = (*values, *mention.until.values.get(name, ())), None if listed else "to"
    is_an_origin = mention.bound == "from" and not (mention.until or isinstance(kind, Ordinal))
    if bound in (None, "exactly", "about") or is_an_origin:
        if mention.negation:
            return Preference(none_of=values)
        one_tag = isinstance(kind, Tags) and len(values) == 1
        return Preference(all_of=values) if one_tag else Preference(any_of=values)
    return _from_one_end(kind, bound, values[0]) if isinstance(kind, Ordinal) and bound else None


def _from_one_end(kind: Ordinal, bound: str, value: Value) -> Preference | None:
    code = kind.code_of[value] + {"under": -1, "over": 1}.get(bound, 0)
    if not 0 <= code < len(kind):
        return None
    end = kind.order[code]
    return Preference(high=end) if bound in ("at_most", "under") else Preference(low=end)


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
