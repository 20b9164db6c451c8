"""The line under a listed product's name, which tells it from the others in the list."""

from collections.abc import Sequence

from engine.catalog.preference import values_in
from engine.catalog.products import Product
from engine.catalog.text.goods import AUDIENCE, goods
from engine.catalog.text.tokens import words_of
from engine.dialogue.screens import ListedProduct
from engine.language.render.draft import Draft
from engine.language.typography import DOT, cut
from engine.language.voice import Voice

LONGEST_LINE = 140
MOST_TAGS = 2


def details(
    draft: Draft, entry: ListedProduct, listed: Sequence[ListedProduct], names: Sequence[str]
) -> str:
    """Words a product's cells for these attributes, but for those that its verdict gives."""
    told = {difference.attribute for difference in entry.fit.differences}
    products = [other.product for other in listed]
    shown = (name for name in _worth_showing(draft, entry.product, list(names)) if name not in told)
    texts = (_detail(draft.voice, entry.product, name, products) for name in shown)
    return cut(DOT.join(dict.fromkeys(filter(None, texts))), LONGEST_LINE)


def _detail(voice: Voice, product: Product, name: str, listed: Sequence[Product]) -> str:
    cell = product.cells[name]
    if cell in voice.catalog.attributes[name].offered_last:  # "Something else" describes nothing.
        return ""
    whom = [_audience(voice, name, value) for value in values_in(cell) if isinstance(value, str)]
    if whom and all(whom):
        return voice.say("comma").join(whom)
    if not isinstance(cell, tuple) or len(cell) <= MOST_TAGS:
        return voice.brief_cell(name, cell)
    lists = [own for other in listed if isinstance(own := other.cells.get(name), tuple)]
    rarest = sorted(cell, key=lambda tag: sum(tag in own for own in lists))
    return voice.brief_cell(name, tuple(rarest[:MOST_TAGS])) + "…"


def _audience(voice: Voice, name: str, value: str) -> str:
    """Words a value such as "male" as "for men". Any other value gives ""."""
    if name in (voice.catalog.brand, voice.catalog.department):
        return ""
    meaning = voice.catalog.text.book.of_words(words_of(value))
    concepts = (
        (value,) if voice.catalog.attributes[name].facet else meaning.means if meaning else ()
    )
    if len(concepts) != 1 or concepts[0] not in goods().concepts:
        return ""
    if goods()[concepts[0]].facet != AUDIENCE:
        return ""
    return voice.say("audience", who=concepts[0], value=voice.value(name, value))


def _worth_showing(draft: Draft, product: Product, names: list[str]) -> list[str]:
    """Names what to show under a title, led by the department unless that goes without saying."""
    catalog = draft.voice.catalog
    if (name := catalog.department) and name in product.cells:
        department, asked = str(product.cells[name]), draft.query.preferences.get(name)
        title = " ".join(words_of(product.title))
        # Without its last letter, "Gloves" is found in "Gore-Tex Glove".
        in_title = all(word[:-1] in title for word in words_of(department))
        is_plain = in_title or (asked is not None and asked.any_of == (department,))
        names = [other for other in names if other != name] if is_plain else [name, *names]
    # The brand is in the product's name, and a family is enough of the model that it comes from.
    said = {catalog.brand if product.title else None}
    said.update(catalog.attributes[name].summarises for name in names if name in product.cells)
    return [name for name in dict.fromkeys(names) if name in product.cells and name not in said]
