"""A preview in an owner's language, as plain data that needs no catalog to be shown."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, BaseModel

from bot.owner.changes import prices
from bot.owner.hidden_reasons import ROUTINE_REASONS, reason_message, row_reason
from bot.owner.preview_remarks import column_changes, from_file, notes
from bot.owner.publishing import Preview
from bot.printable import printable
from engine.catalog.preference import Preference
from engine.ingest.inference.exposure import Exposure
from engine.ingest.inference.offers import on_one_line
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.language.typography import cut
from engine.language.voice import Voice

SAMPLE_PRODUCTS = 3
SAMPLE_FACTS = 4
LONGEST_NOTE = 600

# A file can hold half of an emoji, which cannot be stored.
PrintableText = Annotated[str, AfterValidator(printable)]


class SampleProduct(BaseModel):
    title: PrintableText
    price: PrintableText
    facts: list[PrintableText]
    link: PrintableText
    picture: PrintableText = ""


class ChangedProduct(BaseModel):
    """A product with its prices `before` and `after`, where it has them."""

    title: PrintableText
    before: PrintableText = ""
    after: PrintableText = ""


class ChangeList(BaseModel):
    """The `first` few of `count` products."""

    count: int
    first: list[ChangedProduct]


class HiddenColumn(BaseModel):
    name: PrintableText
    reason: PrintableText
    examples: PrintableText


class LeftOutRows(BaseModel):
    count: PrintableText
    reason: PrintableText


class PreviewSummary(BaseModel):
    """`changes` has "added", "gone" and "repriced". They say little unless it `is_compared`."""

    name: PrintableText
    warnings: list[PrintableText]
    size: PrintableText
    price: PrintableText
    samples: list[SampleProduct]
    asked: list[PrintableText]
    shown: list[PrintableText]
    facts: list[PrintableText]
    hidden: list[HiddenColumn]
    left_out: list[LeftOutRows]
    is_compared: bool
    changes: dict[str, ChangeList]
    notes: list[PrintableText]
    columns: list[PrintableText] = []
    consequences: list[PrintableText]


def summary_of(preview: Preview, language: str, most: int) -> PreviewSummary:
    """Words a preview, with at most `most` products in each list of changes."""
    old, voice = (adviser.voice(language) for adviser in (preview.old, preview.new))
    loaded, catalog = preview.loaded, preview.loaded.catalog
    before, after, found = _Listing(old), _Listing(voice), preview.changes
    added = [ChangedProduct(title=after.title(n), after=after.price(n)) for n in found.added[:most]]
    gone = [
        ChangedProduct(title=before.title(n), before=before.price(n)) for n in found.gone[:most]
    ]
    repriced = [
        ChangedProduct(title=after.title(n), before=before.span(was), after=after.span(n))
        for was, n in found.repriced[:most]
    ]
    asked = [name for name in catalog.attributes if catalog.is_asked(name)]
    shrunk = voice.say(
        "preview-shrunk", before=len(old.catalog.products.ids), after=loaded.products
    )
    return PreviewSummary(
        name=preview.name,
        warnings=[shrunk] * preview.shrunk
        + [voice.say("preview-cut")] * preview.cut_short
        + [voice.say("preview-drops-settings")] * preview.drops_settings,
        size=voice.say("preview-size", products=loaded.products, rows=loaded.rows),
        price=after.every_price(),
        samples=sample_products(voice),
        asked=[voice.label(name) for name in asked],
        shown=[voice.label(name) for name in catalog.attributes if name not in asked],
        facts=[voice.label(own.name) for own in catalog.attributes.values() if own.facet],
        hidden=list(_hidden_columns(voice, loaded)),
        left_out=[
            LeftOutRows(count=voice.count(len(out.rows)), reason=row_reason(voice, out.reason))
            for out in loaded.left_out
        ],
        is_compared=preview.is_compared,
        changes={
            "added": ChangeList(count=len(found.added), first=added),
            "gone": ChangeList(count=len(found.gone), first=gone),
            "repriced": ChangeList(count=len(found.repriced), first=repriced),
        },
        notes=[cut(note, LONGEST_NOTE) for note in notes(preview, old, voice)][:most],
        columns=list(column_changes(preview, old, voice)),
        consequences=[voice.say("preview-follows")] * preview.is_followed
        + [voice.say("preview-overrides")] * preview.overrides_source,
    )


def sample_products(voice: Voice) -> list[SampleProduct]:
    """Words the first product and a few from further on, as shoppers see them."""
    catalog, samples = voice.catalog, dict[str, SampleProduct]()
    for row in range(0, len(catalog), -(-len(catalog) // SAMPLE_PRODUCTS) or 1):
        product = catalog.product(row)
        names = [name for name in product.cells if name != catalog.price][:SAMPLE_FACTS]
        facts = [voice.brief_cell(name, product.cells[name]) for name in names]
        sample = SampleProduct(
            title=voice.name(product),
            price=voice.price(product),
            facts=facts,
            link=product.link,
            picture=product.picture,
        )
        samples.setdefault(product.id, sample)
    return list(samples.values())


def _hidden_columns(voice: Voice, loaded: LoadedCatalog) -> Iterator[HiddenColumn]:
    for name, why in sorted(
        loaded.private.items(), key=lambda column: column[1] in ROUTINE_REASONS
    ):
        if why != Exposure.EMPTY.value:
            yield HiddenColumn(
                name=from_file(voice, name),
                reason=voice.say(reason_message(why)),
                examples=on_one_line(loaded.examples.get(name, ())),
            )


class _Listing:
    """Words a catalog's products, by their numbers."""

    def __init__(self, voice: Voice) -> None:
        self._voice, self._catalog = voice, voice.catalog
        self._prices = prices(self._catalog)[:, :2]
        self._first_rows = np.unique(self._catalog.product_of, return_index=True)[1]

    def title(self, number: int) -> str:
        return self._voice.title(self._catalog.product(int(self._first_rows[number])))

    def price(self, number: int) -> str:
        return self.span(number) if self._catalog.price else ""

    def span(self, number: int) -> str:
        return self._between(*self._prices[number])

    def every_price(self) -> str:
        voice, (lowest, highest) = self._voice, self._prices.T
        if not self._catalog.price:
            return voice.say("preview-no-price")
        span = self._between(np.fmin.reduce(lowest), np.fmax.reduce(highest))
        return voice.say("preview-price", column=from_file(voice, self._catalog.price), range=span)

    def _between(self, low: float, high: float) -> str:
        if self._catalog.price is None or np.isnan(low):
            return self._voice.say("not-stated")
        return self._voice.wanted(self._catalog.price, Preference(low=float(low), high=float(high)))
