"""A program's JSON request, checked and turned into a query."""

from difflib import get_close_matches
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from engine.catalog.attribute import Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.keys import folded, product_key
from engine.catalog.kinds import Flag, Number, Tags
from engine.catalog.kinds.ordered import Ordered
from engine.catalog.preference import Preference, Value
from engine.language.typed import LONGEST_TEXT
from engine.language.voice import cut
from engine.retrieval.query import MOST_PREFERENCES, Query
from engine.retrieval.rnet import RETRIEVAL_SET_SIZE

MOST_LISTED = 1000
_FORMS = ("value", "any", "all", "min", "max", "none", "must")


class BadRequest(ValueError):
    pass


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    query: Annotated[dict[str, JsonValue], Field(max_length=MOST_PREFERENCES)] = {}
    text: Annotated[str, Field(max_length=LONGEST_TEXT)] = ""
    lang: str = ""
    skip: Annotated[list[str], Field(max_length=MOST_LISTED)] = []
    exclude: Annotated[list[str | int], Field(max_length=MOST_LISTED)] = []
    k: Annotated[int, Field(ge=1, le=MOST_LISTED)] = RETRIEVAL_SET_SIZE
    shortlist: Annotated[int, Field(ge=1, le=100)] | None = None


def parse_request(data: object) -> Request:
    if not isinstance(data, dict):
        raise BadRequest('a request is a JSON object, such as {"query": {}}')
    for key in data.keys() - Request.model_fields.keys():
        raise _unknown("key", key, list(Request.model_fields))
    try:
        return Request.model_validate({k: value for k, value in data.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        raise BadRequest(f"{first['loc'][0]}: {first['msg']}") from None


def query_of(catalog: Catalog, request: Request) -> Query:
    wishes = ((_attribute(catalog, name), wish) for name, wish in request.query.items())
    return Query(
        preferences={attribute.name: _preference(attribute, wish) for attribute, wish in wishes},
        skipped=tuple(_attribute(catalog, name).name for name in request.skip),
        excluded=tuple(product_key(str(product_id)) for product_id in request.exclude),
    )


def wish_as_json(attribute: Attribute, preference: Preference) -> JsonValue:
    """The shortest form that a request could have given."""
    lists = {"any": preference.any_of, "all": preference.all_of, "none": preference.none_of}
    ends = {"min": preference.low, "max": preference.high}
    wish: dict[str, JsonValue] = {key: _plain(end) for key, end in ends.items() if end is not None}
    wish |= {key: [_plain(value) for value in values] for key, values in lists.items() if values}
    if preference.must != attribute.must:
        wish["must"] = preference.must
    single = wish.keys() in ({"any"}, {"all"}) and len(preference.values) == 1
    return _plain(preference.values[0]) if single else wish


def _plain(value: Value) -> JsonValue:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _attribute(catalog: Catalog, name: str) -> Attribute:
    if name in catalog.attributes:
        return catalog.attributes[name]
    raise _unknown("attribute", name, list(catalog.attributes))


def _unknown(what: str, name: str, known: list[str]) -> BadRequest:
    spellings = {folded(candidate): candidate for candidate in known}
    close = get_close_matches(folded(name[:100]), spellings, n=1)
    hint = f'did you mean "{spellings[close[0]]}"?' if close else f"known: {', '.join(known)}"
    return BadRequest(f'unknown {what} "{cut(name, 60)}"; {hint}')


def _preference(attribute: Attribute, wish: JsonValue) -> Preference:
    name, kind = attribute.name, attribute.kind
    if not isinstance(wish, dict):
        wish = {"any" if isinstance(wish, list) else "value": wish}
    for key in wish.keys() - set(_FORMS):
        raise _unknown(f"key in {name}:", key, list(_FORMS))
    must = wish.get("must", attribute.must)
    if not isinstance(must, bool):
        raise BadRequest(f'{name}: "must" is true or false')
    forms = {"min" if key == "max" else key for key in wish} - {"none", "must"}
    if len(forms) > 1 or not (forms or "none" in wish):
        raise BadRequest(f'{name}: give one of a value, "any", "all" or "min" and "max"; or "none"')

    def one(key: str) -> Value | None:
        return _value(attribute, wish[key]) if key in wish else None

    def several(key: str) -> tuple[Value, ...]:
        values = wish.get(key, [])
        if key in wish and not (isinstance(values, list) and 0 < len(values) <= MOST_LISTED):
            raise BadRequest(f'{name}: "{key}" is a list of 1 to {MOST_LISTED} values')
        assert isinstance(values, list)
        return tuple(dict.fromkeys(_value(attribute, value) for value in values))

    value = one("value")
    any_of = several("any") if value is None else (value,)
    preference = Preference(any_of, several("all"), one("min"), one("max"), several("none"), must)
    if preference.all_of and not isinstance(kind, Tags):
        raise BadRequest(f'{name}: "all" is for tags, and this is a {kind.name}')
    if preference.is_range and not kind.takes_ranges:
        raise BadRequest(f'{name}: a {kind.name} has no "min" or "max"')
    if not kind.accepts(preference):
        raise BadRequest(f'{name}: "min" is above "max"')
    return preference


def _value(attribute: Attribute, given: JsonValue) -> Value:
    name, kind = attribute.name, attribute.kind
    if isinstance(kind, Number):
        if isinstance(given, int | float) and kind.accepts(Preference(any_of=(given,))):
            return float(given)
        raise BadRequest(f"{name}: expected a number")
    if isinstance(kind, Flag):
        if isinstance(given, bool):
            return given
        raise BadRequest(f"{name}: expected true or false")
    if given is None or isinstance(given, list | dict):
        raise BadRequest(f"{name}: expected a value as it is in the product file")
    text = str(_plain(given))
    value = kind.value_named(text)
    if value is None and isinstance(kind, Ordered):
        raise _unknown(f"value of {name}:", text, list(kind.order))
    # A category that the shop does not stock is a fair wish: it just matches nothing.
    return text if value is None else value
