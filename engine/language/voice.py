"""A voice words one shop's attributes, values and products in one language."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import wraps
from typing import Concatenate, Literal, ParamSpec

from babel.lists import format_list
from babel.numbers import format_percent

from engine.catalog.attribute import ANY_LANGUAGE, Translated
from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Ordinal
from engine.catalog.preference import Cell, Preference, Value
from engine.catalog.products import Product
from engine.catalog.search_word import SearchWord
from engine.catalog.text.tokens import words_of
from engine.language.locales import REMEMBERED_PHRASES, Language
from engine.language.number_text import number_text
from engine.language.typography import DOT, END_ISOLATE, ISOLATE, cut
from engine.language.understand.lexicon import Lexicon

LONGEST_TITLE = 90
LONGEST_VALUE = 60
# For a text that is shortened later, beside the others that it must differ from.
UNCUT = 300
MOST_LISTED_VALUES = 8
# More sizes in a row than this are said as a range.
LONGEST_RUN_LISTED = 3
# A long row may skip an odd size, such as "157 Mid Wide".
IN_A_ROW = 0.9
# Nobody can tell what is "short", or who "Lisa Norinder" is.
_UNCLEAR_ALONE = ("sleeve", "length", "designer")
_DOTTED_I = ("tr", "az")

ListStyle = Literal["standard", "or"]
Worded = ParamSpec("Worded")
Phrasing = Callable[Concatenate["Voice", Worded], str]


def remembered(word: Phrasing[Worded]) -> Phrasing[Worded]:
    """Keeps a wording with its voice, and so with one catalog. Never for a shopper's own words."""

    @wraps(word)
    def recall(voice: "Voice", /, *given: Worded.args, **named: Worded.kwargs) -> str:
        if (text := voice.said.get(key := (word, given, *named.items()))) is None:
            text = word(voice, *given, **named)
            if len(voice.said) >= REMEMBERED_PHRASES:
                voice.said.clear()
            voice.said[key] = text
        return text

    return recall


@dataclass(frozen=True)
class Voice:
    lexicon: Lexicon
    language: Language
    said: dict[Hashable, str] = field(default_factory=dict, compare=False, repr=False)

    @property
    def catalog(self) -> Catalog:
        return self.lexicon.catalog

    @property
    def right_to_left(self) -> bool:
        return self.language.right_to_left

    def isolated(self, text: str) -> str:
        """Keeps "Mazda 3" or "$45,000" in one piece inside a right-to-left sentence."""
        return f"{ISOLATE}{text}{END_ISOLATE}" if text and self.right_to_left else text

    def capitalized(self, text: str) -> str:
        dotted = self.language.code in _DOTTED_I and text.startswith("i")
        return ("İ" if dotted else text[:1].upper()) + text[1:]

    def say(self, message_id: str, **arguments: str | int) -> str:
        return self.language.say(message_id, **arguments)

    def translated(self, texts: Translated) -> str:
        """Picks the owner's text in this language, else for any language, else in the shop's."""
        codes = (self.language.code, ANY_LANGUAGE, self.catalog.shop.language)
        return next((texts[code] for code in codes if code in texts), "")

    def listed(self, items: Iterable[str], style: ListStyle = "standard") -> str:
        texts = list(items)
        return texts[0] if len(texts) == 1 else format_list(texts, style, self.language.locale)

    @remembered
    def products(self, count: int) -> str:
        """Words a number of products, such as "31 cars"."""
        forms = self.catalog.shop.noun.get(self.language.code, {})
        noun = forms.get(self.language.locale.plural_form(count), forms.get("other"))
        if noun is None:
            return self.say("products", count=count)
        return self.say("named-products", count=count, noun=noun)

    def count(self, count: int) -> str:
        return number_text(count, self.language, None, True)

    def title(self, product: Product) -> str:
        title = self.isolated(cut(product.title, LONGEST_TITLE))
        return title or self.say("untitled", id=self.isolated(cut(product.id, LONGEST_VALUE)))

    def name(self, product: Product, longest: int = LONGEST_TITLE) -> str:
        """Words a product as a salesperson would, with its brand if the title lacks that."""
        if not product.title:
            return self.title(product)
        return self._branded(product.title, product.cells.get(self.catalog.brand or ""), longest)

    @remembered
    def _branded(self, title: str, cell: Cell | None, longest: int) -> str:
        if isinstance(cell, str):
            # "Mercedes GLC" has enough of "Mercedes-Benz".
            spellings = (cell, self._text(self.catalog.brand or "", cell))
            firsts = {word for text in spellings for word in words_of(text)[:1]}
            if firsts.isdisjoint(words_of(title)):
                title = f"{spellings[1]} {title}"
        return self.isolated(cut(title, longest))

    def price(self, product: Product) -> str:
        """Words the price, and the old one beside it if the product is reduced."""
        name = self.catalog.price
        if not name or name not in product.cells:
            return ""
        price = self.cell(name, product.cells[name])
        if not product.old_price:
            return price
        return self.say("reduced", price=price, old=self.cell(name, product.old_price))

    def fact(self, product: Product, name: str) -> str:
        """Words all that a product's cell stands for: for a family, that is the exact model."""
        for own in (self.catalog.attributes[name].summarises, name):
            if own in product.cells:
                return self.cell(own, product.cells[own])
        return self.say("not-stated")

    @remembered
    def label(self, name: str) -> str:
        """Words an attribute's name to begin a line or a button."""
        label, dotted = self._label(name)
        if label.islower():
            label = self.capitalized(label) if dotted else label[:1].upper() + label[1:]
        return self.isolated(label)

    @remembered
    def term(self, name: str) -> str:
        """Words an attribute's name inside a sentence. One such as RAM keeps its capitals."""
        label, dotted = self._label(name)
        if not label.partition(" ")[0][1:].islower() or self.say("labels-in-sentences") != "lower":
            return self.label(name)
        first = {"İ": "i", "I": "ı" if dotted else "i"}.get(label[:1], label[:1].lower())
        return self.isolated(first + label[1:])

    def _label(self, name: str) -> tuple[str, bool]:
        """Returns the label, and whether its language has both a dotted and a dotless I."""
        labels, code = self.catalog.attributes[name].label, self.language.code
        written_in = code if code in labels else self.catalog.shop.language
        return cut(self.translated(labels) or name, LONGEST_VALUE), written_in in _DOTTED_I

    def cell(self, name: str, cell: Cell) -> str:
        if not isinstance(cell, tuple):
            return self.value(name, cell)
        tags = [self.value(name, tag) for tag in cell[:MOST_LISTED_VALUES]]
        return self.say("comma").join(tags) + ("…" if len(cell) > len(tags) else "")

    @remembered
    def value(self, name: str, value: Value, longest: int = LONGEST_VALUE) -> str:
        if isinstance(value, bool):
            return self.say("yes" if value else "no")
        if isinstance(value, str):
            return self.isolated(cut(self._text(name, value), longest))
        unit = self.translated(self.catalog.attributes[name].unit)
        if not unit or self._currency(name):
            return self.isolated(self._number(name, value))
        if unit == "%":
            share = Decimal(f"{value:.12g}") / 100
            return self.isolated(format_percent(share, None, self.language.locale, False))
        tight = "yes" if unit in ('"', "″", "°") else "no"
        amount = self.say("amount", number=self._number(name, value), unit=unit, tight=tight)
        return self.isolated(amount)

    def _text(self, name: str, value: str) -> str:
        return self.translated(self.catalog.attributes[name].value_labels.get(value, {})) or value

    @remembered
    def wanted(self, name: str, preference: Preference) -> str:
        """Words a preference without its attribute: "up to $45,000", "SUV or sedan, not Ford"."""
        parts = []
        if preference.is_range:
            parts.append(self._range(name, preference.low, preference.high))
        elif preference.any_of:
            parts.append(self._values(name, preference.any_of, "or"))
        elif preference.all_of:
            parts.append(self._values(name, preference.all_of, "standard"))
        if preference.none_of:
            parts.append(self.say("none-of", values=self._values(name, preference.none_of, "or")))
        return self.say("comma").join(parts)

    def preference(self, name: str, preference: Preference) -> str:
        """Words a preference with its attribute: "seats: 7"."""
        return self.say("labelled", label=self.term(name), value=self.wanted(name, preference))

    @remembered
    def brief_preference(self, name: str, preference: Preference) -> str:
        if self._needs_no_label(name, preference.values):
            return self.wanted(name, preference)
        return self.preference(name, preference)

    def summary(
        self,
        preferences: Mapping[str, Preference],
        search: Iterable[SearchWord] = (),
        *,
        budget_last: bool = False,
    ) -> str:
        names = sorted(preferences, key=lambda name: budget_last and name == self.catalog.price)
        wishes = (self.brief_preference(name, preferences[name]) for name in names)
        return DOT.join((*map(self.sought, search), *wishes))

    def sought(self, word: SearchWord) -> str:
        """Words a search word as it was typed: “oak”, not “glass”."""
        quoted = self.quoted([word.text])
        if word.refused:
            return self.say("not-words", words=quoted)
        return self.say("only-words", words=quoted) if word.must else quoted

    def quoted(self, texts: Iterable[str]) -> str:
        """Lists a shopper's own words."""
        texts = (self.isolated(cut(text, LONGEST_VALUE)) for text in texts)
        return self.say("comma").join(self.say("quoted", text=text) for text in texts)

    def concept(self, concept: str) -> str:
        return self.language.grammar.book.label(concept) or concept

    @remembered
    def brief_cell(self, name: str, cell: Cell) -> str:
        if self._needs_no_label(name, cell if isinstance(cell, tuple) else (cell,)):
            return self.cell(name, cell)
        return self.say("labelled", label=self.term(name), value=self.cell(name, cell))

    def _needs_no_label(self, name: str, values: Iterable[Value]) -> bool:
        """Tells whether values are clear alone, as money and words are and "7" or "M" is not."""
        if self.catalog.attributes[name].topic in _UNCLEAR_ALONE:
            return False
        return bool(self._currency(name)) or all(
            isinstance(value, str) and sum(map(str.isalpha, value)) > 2 for value in values
        )

    def _values(self, name: str, values: tuple[Value, ...], style: ListStyle) -> str:
        if style == "or" and (run := self._as_a_run(name, values)):
            return run
        values = self._broadest(name, values) if style == "or" else values
        shown = [self.value(name, value) for value in values[:MOST_LISTED_VALUES]]
        if len(values) > len(shown):
            shown.append(self.say("more-values", count=len(values) - len(shown)))
        return self.listed(shown, style)

    def _as_a_run(self, name: str, values: tuple[Value, ...]) -> str:
        """Words many sizes in a row by their ends. Other values give ""."""
        kind = self.catalog.attributes[name].kind
        if not isinstance(kind, Ordinal) or len(values) <= LONGEST_RUN_LISTED:
            return ""
        places = [place for place, value in enumerate(kind.values) if value in values]
        if len(places) < len(values) or len(places) < IN_A_ROW * (places[-1] - places[0] + 1):
            return ""
        return self._range(name, kind.values[places[0]], kind.values[places[-1]])

    def _broadest(self, name: str, values: tuple[Value, ...]) -> tuple[Value, ...]:
        """Lets "Black" stand for "True Black" too, and "Core i7" for "Core i7 7Y75"."""
        attribute = self.catalog.attributes[name]
        if attribute.topic != "colour" and not attribute.summarises:
            return values
        words = {value: set(words_of(str(value))) for value in values}
        return tuple(v for v in values if not any(set() < own < words[v] for own in words.values()))

    def _range(self, name: str, low: Value | None, high: Value | None) -> str:
        scale = "years" if "year" in self.lexicon.topics(name) else "other"
        if high is None:
            assert low is not None
            return self.say("at-least", value=self.value(name, low), scale=scale)
        if low is None:
            return self.say("at-most", value=self.value(name, high), scale=scale)
        if low == high:
            return self.value(name, low)
        start = (
            self.value(name, low)
            if isinstance(low, str)
            else self.isolated(self._number(name, low))
        )
        return self.say("between", low=start, high=self.value(name, high))

    def _currency(self, name: str) -> str | None:
        return self.catalog.shop.currency if name == self.catalog.price else None

    def _number(self, name: str, amount: float) -> str:
        return number_text(amount, self.language, self._currency(name), name == self.catalog.price)
