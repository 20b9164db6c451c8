"""A program's JSON request, checked and turned into a query."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from engine.catalog.catalog import Catalog
from engine.catalog.keys import product_key
from engine.catalog.preference_json import (
    MOST_LISTED,
    BadPreference,
    attribute_called,
    preferences_of,
    unknown,
)
from engine.language.understand.typed import LONGEST_TEXT
from engine.retrieval.query import MOST_PREFERENCES, Query
from engine.retrieval.rnet import RETRIEVAL_SET_SIZE


class BadRequest(ValueError):
    """Its text tells the caller what is wrong with the request."""


class RecommendRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    query: Annotated[dict[str, JsonValue], Field(max_length=MOST_PREFERENCES)] = {}
    text: Annotated[str, Field(max_length=LONGEST_TEXT)] = ""
    search: Annotated[str, Field(max_length=LONGEST_TEXT)] = ""
    lang: str = ""
    skip: Annotated[list[str], Field(max_length=MOST_LISTED)] = []
    exclude: Annotated[list[str | int], Field(max_length=MOST_LISTED)] = []
    k: Annotated[int, Field(ge=1, le=MOST_LISTED)] = RETRIEVAL_SET_SIZE
    shortlist: Annotated[int, Field(ge=1, le=100)] | None = None


def parse_request(data: object) -> RecommendRequest:
    if not isinstance(data, dict):
        raise BadRequest('a request is a JSON object, such as {"query": {}}')
    for key in data.keys() - RecommendRequest.model_fields.keys():
        raise BadRequest(unknown("key", key, RecommendRequest.model_fields))
    if isinstance(words := data.get("search"), list) and all(isinstance(w, str) for w in words):
        data = {**data, "search": " ".join(words)}
    try:
        return RecommendRequest.model_validate(
            {k: value for k, value in data.items() if value is not None}
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise BadRequest(f"{first['loc'][0]}: {first['msg']}") from None


def query_of(catalog: Catalog, request: RecommendRequest) -> Query:
    try:
        return Query(
            preferences=preferences_of(catalog.attributes, request.query),
            skipped=tuple(attribute_called(catalog.attributes, name).name for name in request.skip),
            excluded=tuple(product_key(str(product_id)) for product_id in request.exclude),
        )
    except BadPreference as error:
        raise BadRequest(error) from None
