"""Preferences written as plain data, as requests and catalog.toml give them."""

from collections.abc import Iterable, Mapping

from pydantic import JsonValue

from engine.catalog.attribute import Attribute
from engine.catalog.errors import suggestion
from engine.catalog.kinds import Flag, Number, Tags
from engine.catalog.kinds.ordered import Ordered
from engine.catalog.preference import Preference, Value

MOST_LISTED = 1000
_KEYS = ("value", "any", "all", "min", "max", "none", "must")


class BadPreference(ValueError):
    """Its text names the attribute, and says what is wrong with the preference."""


def preferences_of(
    attributes: Mapping[str, Attribute], written: Mapping[str, JsonValue]
) -> dict[str, Preference]:
    return {
        name: _preference(attribute_called(attributes, name), form)
        for name, form in written.items()
    }


def attribute_called(attributes: Mapping[str, Attribute], name: str) -> Attribute:
    if name in attributes:
        return attributes[name]
    raise BadPreference(unknown("attribute", name, attributes))


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Words the error for a name that is not among the `known`, with a suggestion."""
    return f'unknown {what} "{" ".join(name[:60].split())}". {suggestion(name, known)}'


def preference_as_json(attribute: Attribute, preference: Preference) -> JsonValue:
    """Writes a preference in the shortest form that a request could have given."""
    lists = {"any": preference.any_of, "all": preference.all_of, "none": preference.none_of}
    ends = {"min": preference.low, "max": preference.high}
    form: dict[str, JsonValue] = {
        key: json_value(end) for key, end in ends.items() if end is not None
    }
    form |= {
        key: [json_value(value) for value in values] for key, values in lists.items() if values
    }
    if preference.must != attribute.must:
        form["must"] = preference.must
    single = form.keys() in ({"any"}, {"all"}) and len(preference.values) == 1
    return json_value(preference.values[0]) if single else form


def json_value(value: Value) -> JsonValue:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _preference(attribute: Attribute, form: JsonValue) -> Preference:
    name, kind = attribute.name, attribute.kind
    if not isinstance(form, dict):
        form = {"any" if isinstance(form, list) else "value": form}
    for key in form.keys() - set(_KEYS):
        raise BadPreference(unknown(f"key in {name}:", key, _KEYS))
    must = form.get("must", attribute.must)
    if not isinstance(must, bool):
        raise BadPreference(f'{name}: "must" is true or false')
    shapes = {"min" if key == "max" else key for key in form} - {"none", "must"}
    if len(shapes) > 1 or not (shapes or "none" in form):
        raise BadPreference(
            f'{name}: give one of a value, "any", "all" or "min" and "max"; or "none"'
        )

    def one(key: str) -> Value | None:
        return _value(attribute, form[key]) if key in form else None

    def several(key: str) -> tuple[Value, ...]:
        values = form.get(key, [])
        if key in form and not (isinstance(values, list) and 0 < len(values) <= MOST_LISTED):
            raise BadPreference(f'{name}: "{key}" is a list of 1 to {MOST_LISTED} values')
        assert isinstance(values, list)
        return tuple(dict.fromkeys(_value(attribute, value) for value in values))

    value = one("value")
    any_of = several("any") if value is None else (value,)
    preference = Preference(any_of, several("all"), one("min"), one("max"), several("none"), must)
    if preference.all_of and not isinstance(kind, Tags):
        raise BadPreference(f'{name}: "all" is for tags, and this is a {kind.name}')
    if preference.is_range and not kind.takes_ranges:
        raise BadPreference(f'{name}: a {kind.name} has no "min" or "max"')
    if not kind.accepts(preference):
        raise BadPreference(f'{name}: "min" is above "max"')
    return preference


def _value(attribute: Attribute, given: JsonValue) -> Value:
    name, kind = attribute.name, attribute.kind
    if isinstance(kind, Number):
        if isinstance(given, int | float) and kind.accepts(Preference(any_of=(given,))):
            return float(given)
        raise BadPreference(f"{name}: expected a number")
    if isinstance(kind, Flag):
        if isinstance(given, bool):
            return given
        raise BadPreference(f"{name}: expected true or false")
    if given is None or isinstance(given, list | dict):
        raise BadPreference(f"{name}: expected a value as it is in the product file")
    text = str(json_value(given))
    value = kind.value_named(text)
    if value is None and isinstance(kind, Ordered):
        raise BadPreference(unknown(f"value of {name}:", text, kind.order))
    # A category that the shop does not stock is a fair preference: it just matches nothing.
    return text if value is None else value
