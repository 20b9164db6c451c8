"""Second prices under words that are not understood, and the question which is paid."""

from engine.catalog.keys import folded
from engine.ingest.doubts import Answer, InDoubt, in_doubt
from engine.ingest.inference.amounts import (
    currency_of,
    holds_money,
    nonzero_rows,
    ratios,
    usual_ratio,
)
from engine.ingest.inference.partial_prices import MANY_TIMES, is_partial
from engine.ingest.table.column import Column
from engine.ingest.table.table import Table
from engine.ingest.words.selling import has_phrase

MOST_OFFERED = 3


def is_another_list(column: Column, price: Column, table: Table, *, is_foreign: bool) -> bool:
    """Tells whether a column has another price for every row, and nothing says whose it is."""
    header = column.header
    if column is price or price.header.has("retail") or column.name in table.withheld:
        return False
    is_glued = is_foreign and not header.matches and folded(price.name) in folded(column.name)
    is_unexplained = header.topics == {"price"} and not header.explained and price.header.explained
    if not (is_glued or is_unexplained) or has_phrase(column.name, "tax"):
        return False
    is_alike = currency_of(column) in (None, currency_of(price)) and not is_partial(column)
    if not is_alike or not holds_money(column):
        return False
    is_whole = nonzero_rows(column).mean() >= price.fill
    is_near = 1 / MANY_TIMES < usual_ratio(column, price) < MANY_TIMES
    return bool(is_whole and is_near and (ratios(column, price) != 1).any())


def price_doubt(
    columns: list[Column], topic: str = "price", asked: Column | None = None
) -> InDoubt:
    """Asks which column shoppers pay. With only one to offer, the other answer is none."""
    offered, asked = columns[:MOST_OFFERED], asked or columns[0]
    answers = [Answer(label="value", value=c.name, settings={"price": c.name}) for c in offered]
    if len(answers) == 1:
        answers.append(Answer(label="no-prices", settings={"price": ""}))
    listed = ", ".join(f'"{column.name}"' for column in offered)
    return in_doubt(topic, asked.name, asked.texts[0], *answers, detail=listed)
