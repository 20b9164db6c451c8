"""Pairs such as "Option1 Name" and "Option1 Value", as one column for each name."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.catalog.keys import folded
from engine.ingest import limits
from engine.ingest.dialects.export import dropping
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of

# Shopify's name for the option of a product that has none.
_NO_OPTION = "title"


def with_options_as_columns(table: Table) -> Table:
    options: dict[str, Column] = {}
    used: list[Column] = []
    for names, values, visible in _pairs(table):
        used += (names, values)
        if visible is not None:
            values = values.only(~visible.where(lambda text: text == "0"))
        for code, name in enumerate(names.texts):
            limits.check_shape(len(table), len(options))
            if (key := _option_key(name)) != _NO_OPTION:
                column = values.only(np.asarray(names.codes == code)).renamed(
                    name[: limits.LONGEST_NAME]
                )
                if (earlier := options.get(key)) is not None:
                    commoner = max(earlier, column, key=lambda option: option.fill)
                    column = earlier.otherwise(column).renamed(commoner.name)
                options[key] = column
    if not used:
        return table
    table = dropping(table, *used)
    declared = set(table.declared)
    for option in options.values():
        same = table.find(option.name)
        if same is not None and not same.header.means("colour", "size", "material"):
            option, same = option.renamed(table.unused_name(option.name)), None
        merged = option if same is None else option.otherwise(same).renamed(same.name)
        table = table.having(merged)
        declared.add(merged.name)
    return replace(table, declared=frozenset(declared))


def _option_key(name: str) -> str:
    """Returns one key for an option's spellings, since products often mix "Color" and "Colour"."""
    return "colour" if header_of(name).is_exactly("colour") else folded(name)


def _pairs(table: Table) -> Iterator[tuple[Column, Column, Column | None]]:
    names, values, visible = (
        {"".join(re.findall(r"\d+", column.name)): column for column in table.meaning(topic)}
        for topic in ("option_name", "option_value", "option_visible")
    )
    for number in names:
        if number in values:
            yield names[number], values[number], visible.get(number)
