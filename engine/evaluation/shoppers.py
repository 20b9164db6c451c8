"""Each simulated shopper wants something like one product, which is then left out of the shop."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.random import Generator, default_rng

from engine.catalog.attribute import EMPTY, Attribute
from engine.catalog.catalog import Catalog
from engine.catalog.preference import Preference
from engine.retrieval.choices import or_better
from engine.retrieval.query import Query
from engine.retrieval.ranking import Ranking

MOST_PASSED_OVER_IN_A_ROW = 200


@dataclass(frozen=True)
class Shopper:
    """Wants their ideal product: `row` of `view`, which is its department or the whole catalog."""

    catalog: Catalog
    view: Catalog
    row: int
    preferences: Mapping[str, Preference]
    seed: tuple[int, ...]
    names_a_need: bool = True

    @property
    def start(self) -> Query:
        return Query(excluded=(self.view.id_of(self.row),))

    def rng(self, purpose: str) -> Generator:
        """Gives each purpose its own stream, so that no study depends on which others ran."""
        return default_rng([*self.seed, *purpose.encode()])

    def ideal_satisfies(self, name: str, preference: Preference) -> bool:
        attribute = self.view.attributes[name]
        code = attribute.codes[self.row]
        if code == EMPTY or attribute.kind.holds(preference.none_of)[code]:
            return False
        return preference.only_excludes or bool(attribute.kind.satisfies(preference)[code])

    def told_everything(self, answers: Mapping[str, Preference] | None = None) -> Ranking:
        """Ranks by these answers, and by the shopper's preferences wherever there is no answer."""
        everything = {**self.preferences, **(answers or {})}
        return Ranking(self.catalog, replace(self.start, preferences=everything))

    def best_matches(self, answers: Mapping[str, Preference] | None = None) -> set[str]:
        ranking = self.told_everything(answers)
        if not len(ranking.eligible):
            return set()
        return set(map(ranking.catalog.id_of, ranking.most_similar(ranking.eligible).tolist()))

    def casual(self, indifference: float) -> Self:
        """Returns a less exacting version of this shopper.

        They do not mind paying less or getting more, want one tag of a list, and care nothing
        for some attributes that are not musts.
        """
        rng, preferences = self.rng("casual"), {}
        for name, preference in self.preferences.items():
            value = preference.values[rng.integers(len(preference.values))]
            if rng.random() >= indifference or preference.must:
                eased = or_better(self.view, self.view.attributes[name], value)
                preferences[name] = replace(eased, must=preference.must)
        return replace(
            self, preferences=preferences, names_a_need=bool(rng.random() >= indifference)
        )


def shoppers(catalog: Catalog, seed: int) -> Iterator[Shopper]:
    """Yields a shopper per product in seeded order, unless only their ideal meets their musts."""
    passed_over = 0
    for product in default_rng(seed).permutation(len(catalog.products.ids)).tolist():
        variants = np.flatnonzero(catalog.product_of == product)
        row = int(default_rng([seed, product]).choice(variants))
        shopper = shopper_for(catalog, row, seed)
        if len(shopper.told_everything().eligible):
            passed_over = 0
            yield shopper
        elif (passed_over := passed_over + 1) == MOST_PASSED_OVER_IN_A_ROW:
            return


def shopper_for(catalog: Catalog, row: int, seed: int = 0) -> Shopper:
    """Makes a shopper who wants exactly this row's cell in every asked attribute that has one."""
    preferences = _department(catalog, row)
    view = Ranking(catalog, Query(preferences)).catalog
    place = row if view.source_rows is None else int(np.searchsorted(view.source_rows, row))
    for attribute in sorted(view.attributes.values(), key=lambda attribute: -attribute.weight):
        stated = attribute.codes[place] != EMPTY
        if attribute.asked and stated and attribute.name != catalog.department:
            preferences[attribute.name] = _own(attribute, place)
    return Shopper(catalog, view, place, preferences, (seed, row))


def _department(catalog: Catalog, row: int) -> dict[str, Preference]:
    """Prefers the row's department, unless the shop has only one and so never asks for it."""
    department = catalog.attributes.get(catalog.department or "")
    if not department or not department.asked or department.codes[row] == EMPTY:
        return {}
    several = department.varies(catalog.every_row)
    return {department.name: _own(department, row)} if several else {}


def _own(attribute: Attribute, row: int) -> Preference:
    return replace(attribute.kind.own(int(attribute.codes[row])), must=attribute.must)
