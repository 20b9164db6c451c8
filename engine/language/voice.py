"""One shop's attributes, values and products as phrases of one language."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from babel.lists import format_list
from babel.numbers import format_currency, format_decimal

from engine.catalog.attribute import ANY_LANGUAGE, Translated
from engine.catalog.catalog import Catalog
from engine.catalog.preference import Cell, Preference, Value
from engine.catalog.products import Product
from engine.language.locales import Language

LONGEST_TITLE = 90
LONGEST_VALUE = 60
MOST_LISTED_VALUES = 8
# Below this a number may be a year, which takes no separator.
GROUPED_FROM = 10_000


def cut(text: str, longest: int) -> str:
    """On one line, and no longer than `longest`."""
    text = " ".join(text[: longest * 4].split())
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


@dataclass(frozen=True)
class Voice:
    catalog: Catalog
    language: Language

    def say(self, message_id: str, **arguments: str | int) -> str:
        return self.language.say(message_id, **arguments)

    def translated(self, texts: Translated) -> str:
        """The owner's text in this language, else for any language, else in the shop's own."""
        codes = (self.language.code, ANY_LANGUAGE, self.catalog.shop.language)
        return next((texts[code] for code in codes if code in texts), "")

    def listed(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        return format_list(list(items), style, self.language.locale)

    def products(self, count: int) -> str:
        """Such as "31 cars"."""
        forms = self.catalog.shop.noun.get(self.language.code, {})
        noun = forms.get(self.language.locale.plural_form(count), forms.get("other"))
        if noun is None:
            return self.say("products", count=count)
        return self.say("named-products", count=count, noun=noun)

    def title(self, product: Product) -> str:
        title = cut(product.title, LONGEST_TITLE)
        return title or self.say("untitled", id=cut(product.id, LONGEST_VALUE))

    def price(self, product: Product) -> str:
        name = self.catalog.price
        return self.cell(name, product.cells[name]) if name and name in product.cells else ""

    def label(self, name: str) -> str:
        """An attribute's name, to begin a line or a button."""
        label = cut(self.translated(self.catalog.attributes[name].label) or name, LONGEST_VALUE)
        return label[:1].upper() + label[1:] if label.islower() else label

    def term(self, name: str) -> str:
        """An attribute's name inside a sentence. One such as RAM keeps its capitals."""
        label = self.label(name)
        plain = label.partition(" ")[0][1:].islower() and self.say("labels-in-sentences") == "lower"
        return label[:1].lower() + label[1:] if plain else label

    def cell(self, name: str, cell: Cell) -> str:
        if not isinstance(cell, tuple):
            return self.value(name, cell)
        tags = [self.value(name, tag) for tag in cell[:MOST_LISTED_VALUES]]
        return self.say("comma").join(tags) + ("…" if len(cell) > len(tags) else "")

    def value(self, name: str, value: Value) -> str:
        if isinstance(value, bool):
            return self.say("yes" if value else "no")
        if isinstance(value, str):
            labels = self.catalog.attributes[name].value_labels.get(value, {})
            return cut(self.translated(labels) or value, LONGEST_VALUE)
        unit = self.translated(self.catalog.attributes[name].unit)
        if not unit or self._currency(name):
            return self._number(name, value)
        tight = "yes" if unit in ('"', "″", "%", "°") else "no"
        return self.say("amount", number=self._number(name, value), unit=unit, tight=tight)

    def wanted(self, name: str, preference: Preference) -> str:
        """A preference without its attribute: "up to $45,000", "SUV or sedan, not Ford"."""
        parts = []
        if preference.is_range:
            parts.append(self._range(name, preference.low, preference.high))
        elif not preference.only_excludes:
            style: Literal["standard", "or"] = "or" if preference.any_of else "standard"
            parts.append(self._values(name, preference.any_of or preference.all_of, style))
        if preference.none_of:
            parts.append(self.say("none-of", values=self._values(name, preference.none_of, "or")))
        return self.say("comma").join(parts)

    def wish(self, name: str, preference: Preference) -> str:
        """A preference with its attribute: "seats: 7"."""
        return self.say("labelled", label=self.term(name), value=self.wanted(name, preference))

    def brief_wish(self, name: str, preference: Preference) -> str:
        if self._speaks_for_itself(name, preference.values):
            return self.wanted(name, preference)
        return self.wish(name, preference)

    def brief_cell(self, name: str, cell: Cell) -> str:
        if self._speaks_for_itself(name, cell if isinstance(cell, tuple) else (cell,)):
            return self.cell(name, cell)
        return self.say("labelled", label=self.term(name), value=self.cell(name, cell))

    def _speaks_for_itself(self, name: str, values: Iterable[Value]) -> bool:
        """Money and words need no label; "7", "yes" and "M" do."""
        return bool(self._currency(name)) or all(
            isinstance(value, str) and sum(map(str.isalpha, value)) > 2 for value in values
        )

    def _values(
        self, name: str, values: tuple[Value, ...], style: Literal["standard", "or"]
    ) -> str:
        shown = [self.value(name, value) for value in values[:MOST_LISTED_VALUES]]
        if len(values) > len(shown):
            shown.append(self.say("more-values", count=len(values) - len(shown)))
        return self.listed(shown, style)

    def _range(self, name: str, low: Value | None, high: Value | None) -> str:
        if high is None:
            assert low is not None
            return self.say("at-least", value=self.value(name, low))
        if low is None:
            return self.say("at-most", value=self.value(name, high))
        if low == high:
            return self.value(name, low)
        start = self.value(name, low) if isinstance(low, str) else self._number(name, low)
        return self.say("between", low=start, high=self.value(name, high))

    def _currency(self, name: str) -> str | None:
        return self.catalog.shop.currency if name == self.catalog.price else None

    def _number(self, name: str, amount: float) -> str:
        locale, currency = self.language.locale, self._currency(name)
        # Twelve digits drop the noise of float arithmetic and keep every price whole.
        exact = Decimal(f"{amount:.12g}")
        if currency and exact % 1:
            return format_currency(exact, currency, locale=locale, decimal_quantization=False)
        if currency:
            whole = locale.currency_formats["standard"].pattern.replace(".00", "")
            return format_currency(exact, currency, whole, locale, currency_digits=False)
        grouped = name == self.catalog.price or abs(amount) >= GROUPED_FROM
        return format_decimal(exact, None, locale, False, group_separator=grouped)
