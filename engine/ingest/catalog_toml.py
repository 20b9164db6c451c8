"""catalog.toml: what an owner says about a product file. Whatever is left out is inferred."""

import codecs
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Annotated, Any, Literal, Self
from zoneinfo import available_timezones

from babel.numbers import is_currency
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    ValidationError,
    field_validator,
    model_validator,
)

from engine.catalog.attribute import ANY_LANGUAGE
from engine.catalog.errors import CatalogError, suggestion
from engine.catalog.shop_answers import LONGEST_ANSWER
from engine.ingest.cells.numbers import Mark

LONGEST_SEARCH = 200

KindName = Literal["category", "number", "ordinal", "cyclic", "flag", "tags"]
DateOrder = Literal["day-first", "month-first"]
DateRole = Literal["sale_start", "sale_end", "sale_period", "expiry", "other"]
DiscountUnit = Literal["percent", "amount"]
PluralForm = Literal["zero", "one", "two", "few", "many", "other"]

# Each is also the topic of the headers that name such a column.
SALE_DATES: tuple[DateRole, ...] = ("sale_start", "sale_end", "sale_period")


def _by_language(text: object) -> object:
    return {ANY_LANGUAGE: text} if isinstance(text, str) else text


def _as_list(names: object) -> object:
    return ([names] if names else []) if isinstance(names, str) else names


def _as_text(value: object) -> object:
    return str(value) if isinstance(value, int | float) else value


Translations = Annotated[dict[str, str], BeforeValidator(_by_language)]
Names = Annotated[list[str], BeforeValidator(_as_list)]
TextOrNumber = Annotated[str, BeforeValidator(_as_text)]
TextsOrNumbers = Annotated[list[TextOrNumber], BeforeValidator(lambda one: _as_list(_as_text(one)))]


class _SettingsTable(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, table: object) -> object:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in table if isinstance(table, dict) else ():
            if key not in known:
                raise ValueError(f'there is no setting "{key}". {suggestion(key, known)}')
        return table


class AttributeSettings(_SettingsTable):
    """One entry of the [attributes] table."""

    kind: KindName | None = None
    scale: Literal["linear", "rank"] | None = None
    unit: Translations | None = None
    decimal: Mark | None = None
    unknown: list[TextOrNumber] | None = None
    weight: float = Field(default=1, gt=0)
    must: bool = False
    better: Literal["more", "less"] | None = None
    ask: bool = True
    order: list[TextOrNumber] | None = None
    groups: dict[str, Any] = {}
    label: Translations | None = None
    question: Translations = {}
    values: dict[str, Translations] = {}
    also_called: Names = []
    synonyms: dict[str, Names] = {}
    more: Translations = {}
    less: Translations = {}

    @property
    def group_paths(self) -> dict[str, tuple[str, ...]]:
        """Each grouped value's path from the top of the tree."""
        return dict(_paths(self.groups, ()))

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.group_paths and self.kind not in (None, "category"):
            raise ValueError('groups needs kind = "category".')
        if self.order is not None and self.kind not in (None, "ordinal", "cyclic"):
            raise ValueError('order needs kind = "ordinal" or "cyclic".')
        if self.scale and self.kind not in (None, "number"):
            raise ValueError('scale needs kind = "number".')
        if self.better and self.kind in ("category", "cyclic", "tags"):
            raise ValueError('better needs kind = "number", "ordinal" or "flag".')
        return self


def _paths(tree: object, path: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    if isinstance(tree, Mapping):
        for group, branch in tree.items():
            yield from _paths(branch, (*path, group))
    elif isinstance(tree, list):
        yield from ((str(value), path) for value in tree)
    else:
        raise ValueError(f'the group "{path[-1]}" must be a list of values, such as ["a", "b"].')


class QuestionSettings(_SettingsTable):
    """One entry of the [questions] table. It lies over an attribute, whether listed or inferred."""

    label: Translations = {}
    question: Translations = {}
    must: bool | None = None
    ask: bool | None = None
    values: dict[str, Translations] = {}
    also_called: Names = []
    synonyms: dict[str, Names] = {}


class NeedSettings(_SettingsTable):
    """One entry of the [needs] table. Its preferences have the form of a request's query."""

    label: Translations = {}
    also_called: Names = []
    preferences: dict[str, JsonValue] = Field(default={}, alias="wishes")
    search: str = Field(default="", max_length=LONGEST_SEARCH)

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if not (self.preferences or self.search.strip()):
            raise ValueError("a need has wishes, or words to search for, or both.")
        return self


class AnswerSettings(_SettingsTable):
    """One entry of the [answers] table."""

    text: Translations
    also_asked: Names = []

    @field_validator("text")
    @classmethod
    def _fits_a_message(cls, texts: dict[str, str]) -> dict[str, str]:
        if any(len(text) > LONGEST_ANSWER for text in texts.values()):
            raise ValueError(f"an answer has at most {LONGEST_ANSWER:,} characters.")
        return texts


class CatalogSettings(_SettingsTable):
    """This is a whole catalog.toml. A key that names a column is "" where the file has none."""

    source: str | None = None
    encoding: str | None = None
    sheet: TextsOrNumbers = []
    sell_sheets: dict[str, bool] = {}
    stock_sheets: dict[str, bool] = {}
    sell_hidden_rows: bool | None = None
    sell_filtered_rows: bool | None = None
    store_view: str | None = None
    headers: dict[str, str] = {}
    tax_rules: dict[str, Annotated[float, Field(ge=0, lt=100)]] = {}
    decimal: Mark | None = None
    decimals: dict[str, Mark] = {}
    date_order: DateOrder | None = None
    timezone: str | None = None

    name: Translations = {}
    color: str | None = None
    noun: dict[str, dict[PluralForm, str]] = {}
    language: str | None = None
    messages: str | None = None
    campaign: bool = True
    currency: str | None = None
    shortlist: int = Field(default=3, ge=1, le=10)
    featured: TextsOrNumbers = []
    order: Names = []
    on_sale: bool = True
    facts: bool | dict[str, bool] = True

    id: str | None = None
    group: str | None = None
    title: Names | None = None
    price: str | None = None
    sale_price: str | None = None
    old_price: str | None = None
    discount: str | None = None
    discount_in: DiscountUnit | None = None
    tax: str | None = None
    dates: dict[str, DateRole] = {}
    link: str | None = None
    picture: str | None = None
    description: str | None = None
    stock: Names | None = None
    status: dict[str, dict[str, bool]] = {}
    department: str | None = None

    show: dict[str, bool] = {}
    attributes: dict[str, AttributeSettings] | None = None
    departments: dict[str, list[str]] = {}
    questions: dict[str, QuestionSettings] = {}
    needs: dict[str, NeedSettings] = {}
    synonyms: dict[str, Annotated[str, Field(min_length=1, max_length=LONGEST_SEARCH)]] = {}
    answers: dict[str, AnswerSettings] = {}

    def answered(self, *fragments: Mapping[str, JsonValue]) -> Self:
        """Returns the settings with these added. Tables are merged, and other values replaced."""
        said = self.model_dump(exclude_unset=True)
        return self.model_validate(reduce(_merged, fragments, said)) if fragments else self

    @field_validator("currency")
    @classmethod
    def _currency_code(cls, code: str | None) -> str | None:
        if code and not is_currency(code.upper()):
            raise ValueError(f'"{code}" is not a currency code such as "USD" or "EUR".')
        return code and code.upper()

    @field_validator("color")
    @classmethod
    def _six_digits(cls, color: str | None) -> str | None:
        if color and not re.fullmatch("#?[0-9a-fA-F]{6}", color):
            raise ValueError('write the colour as six hexadecimal digits, such as "#0b7a5c".')
        return f"#{color[-6:].lower()}" if color else None

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        if name and name not in available_timezones():
            raise ValueError(f'"{name}" is not a time zone such as "Europe/Berlin".')
        return name

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "a".encode(name)
        except LookupError:
            raise ValueError(f'"{name}" is not an encoding such as "utf-8" or "cp1251".') from None
        return codecs.lookup(name).name


def _merged(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: _merged(old.get(key), value) for key, value in new.items()}


def parse_settings(text: str) -> CatalogSettings:
    try:
        return CatalogSettings.model_validate(tomllib.loads(text.removeprefix("\ufeff")))
    except tomllib.TOMLDecodeError as error:
        raise CatalogError(
            f"The settings are not valid TOML: {error}. Text goes in straight double quotes, "
            'as in title = "Name", and so does a column name that has spaces or accents.'
        ) from None
    except ValidationError as error:
        lines = []
        for fault in error.errors():
            place = f", at {'.'.join(map(str, fault['loc']))}" if fault["loc"] else ""
            lines.append(f"In the settings{place}: {fault['msg'].removeprefix('Value error, ')}")
        raise CatalogError("\n".join(lines)) from None
