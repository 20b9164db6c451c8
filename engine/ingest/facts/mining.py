"""The facts in a shop's text, as attributes."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from engine.catalog.arrays import Indices, Mask
from engine.catalog.attribute import ANY_LANGUAGE, EMPTY, Attribute, Translated
from engine.catalog.text.goods import KIND, goods
from engine.catalog.text.shop_text import ShopText
from engine.catalog.text.sources import TextSource
from engine.ingest.facts.assortment import Assortment
from engine.ingest.facts.facets import concept_label, facet_rules, worded
from engine.ingest.facts.kind_groups import kind_groups, offered_last
from engine.ingest.facts.mentions import mentions_in
from engine.ingest.facts.qualities import qualities
from engine.ingest.inference.questions import LEAST_FILL_OF_A_FACT
from engine.ingest.table.column import Column, some_of

# Asked after the department, and before the budget.
KIND_WEIGHT = 9
ROWS_TRIED = 400
# A smaller file is indexed in less time than it is worth trying to save.
FEWEST_ROWS_SAMPLED = 5000


def fact_names() -> list[str]:
    return [KIND, *facet_rules()]


def mined(
    text: ShopText, facts: Collection[str], product_of: Indices, department_of: Indices, typed: Mask
) -> Iterator[Attribute]:
    """Yields an attribute for each of these facts, named as it is. It may have no values.

    `typed` marks the rows where a column already gives the kind.
    """
    return _attributes(Assortment(text.index, product_of, department_of, typed), facts)


def is_worth_mining(
    text: ShopText, facts: Collection[str], product_of: Indices, department_of: Indices, typed: Mask
) -> bool:
    """Tries a sample of a large file, to spare it the index if its text states nothing."""
    if text.rows < FEWEST_ROWS_SAMPLED:
        return True
    rows = some_of(text.rows, ROWS_TRIED)
    sample = ShopText([_taken(s, rows) for s in text.sources], (), text.language, len(rows))
    products = np.unique(product_of[rows], return_inverse=True)[1]
    assortment = Assortment(sample.index, products, department_of[rows], typed[rows])
    found = (attribute for attribute in _attributes(assortment, facts) if len(attribute.kind) > 1)
    return any(_divides(a.codes[own]) for a in found for own in assortment.departments)


def _divides(codes: Indices) -> bool:
    stated = codes[codes != EMPTY]
    return len(stated) >= LEAST_FILL_OF_A_FACT * len(codes) and len(np.unique(stated)) > 1


def _taken(source: TextSource, rows: Indices) -> TextSource:
    column = Column(source.name, source.texts, source.codes).take(rows)
    return replace(source, texts=column.texts, codes=column.codes)


def _attributes(assortment: Assortment, facts: Collection[str]) -> Iterator[Attribute]:
    mentions = list(mentions_in(assortment.index))
    for fact in facts:
        if fact == KIND:
            groups, codes = kind_groups(assortment)
            found = Attribute(fact, groups, codes, KIND_WEIGHT, must=True, facet=KIND)
            yield replace(found, offered_last=offered_last(groups.names), is_detail=False)
        else:
            rules = facet_rules()[fact]
            lists, codes = qualities(rules, assortment, mentions)
            found = Attribute(fact, lists, codes, rules.weight, facet=rules.facet)
            yield replace(found, has_alternatives=not rules.several)


def with_words(attribute: Attribute, fact: str) -> Attribute:
    """Gives a fact its label, question and values' labels in every language."""
    return replace(
        attribute,
        label=worded("labels", fact),
        question=worded("questions", fact),
        value_labels={str(value): _value_label(str(value)) for value in attribute.kind.values},
    )


def _value_label(value: str) -> Translated:
    if value in goods().concepts:
        return concept_label(value)
    return worded("values", value) or {ANY_LANGUAGE: value}
