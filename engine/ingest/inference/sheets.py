"""Which sheets of a workbook list the shop's products, and those sheets as one table."""

from collections.abc import Sequence

from engine.catalog.errors import CatalogError
from engine.catalog.keys import folded
from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.doubts import Answer, InDoubt, in_doubt
from engine.ingest.inference.hidden_cells import (
    check_folded_sheets,
    without_hidden_columns,
    without_hidden_rows,
)
from engine.ingest.inference.hidden_prices import check_hidden_prices
from engine.ingest.inference.sheet_goods import SheetGoods
from engine.ingest.inference.sheet_names import SheetName, is_mentioned, without_number
from engine.ingest.inference.stock_sheets import with_stock_of
from engine.ingest.inference.titles import example_name
from engine.ingest.table.stacking import stacked
from engine.ingest.table.stray_rows import SECTION
from engine.ingest.table.table import Table

# A few goods may stand in two departments. More make a second list.
MOST_GOODS_SHARED = 0.3

_NOT_CURRENT = (SheetName.PAST, SheetName.BUSINESS)


def one_table(tables: Sequence[Table], settings: CatalogSettings) -> Table:
    """Returns what the file offers, without the sheets, rows and columns that are not for sale."""
    if not tables[0].sheets:
        return tables[0]
    every = [SheetGoods(without_hidden_columns(table, settings)) for table in tables]
    sold = every if settings.sheet or not every[1:] else _sold(every, settings)
    table = _with_departments(stacked([s.table for s in sold]), sold) if sold[1:] else sold[0].table
    unread = []
    for whole, sheet in zip(tables, every, strict=True):
        if sheet in sold:
            check_hidden_prices(whole, sheet.table, settings)
        elif (joined := with_stock_of(table, sheet, settings)) is not table:
            table = joined
        else:
            unread.append(sheet)
    if every[1:] and not settings.sheet:
        table = table.noting(_note(sold, unread))
    check_folded_sheets(table, settings)
    return without_hidden_rows(table, settings)


def _sold(every: list[SheetGoods], settings: CatalogSettings) -> list[SheetGoods]:
    said = {folded(name): is_sold for name, is_sold in settings.sell_sheets.items()}
    sold = [sheet for sheet in every if said.get(folded(sheet.name))]
    undecided = [sheet for sheet in every if folded(sheet.name) not in said]
    if not (sold or undecided):
        raise CatalogError("sell_sheets leaves out every sheet.")
    likeliest = max(sold + undecided, key=_likelihood)
    if likeliest not in sold and not (sold and likeliest.kind in _NOT_CURRENT):
        sold = sold if any(_compete(likeliest, sheet) for sheet in sold) else [likeliest, *sold]
    for sheet in undecided:
        if sheet not in sold and _adds_products(sheet, sold):
            sold.append(sheet)
    return [sheet for sheet in every if sheet in sold]


def _likelihood(sheet: SheetGoods) -> tuple[bool, ...]:
    """Ranks sheets as the main list. Of equals the first wins: covers and notes have no prices."""
    lists_goods = bool(sheet.titles and sheet.prices)
    return (
        lists_goods and sheet.kind not in _NOT_CURRENT,
        sheet.kind not in _NOT_CURRENT and bool(sheet.titles) and len(sheet.table.public) > 2,
        bool(sheet.named_prices),
        sheet.kind not in _NOT_CURRENT,
        bool(sheet.titles),
        sheet.kind is not SheetName.DATED,
    )


def _adds_products(sheet: SheetGoods, sold: list[SheetGoods]) -> bool:
    """Tells whether to sell a further sheet, or asks where the file does not show."""
    main = max(sold, key=_likelihood)
    is_alike = any(map(sheet.is_laid_out_like, sold))
    if sheet.kind is SheetName.PAST or not (is_alike or (sheet.titles and sheet.prices)):
        return False
    compared = {other: sheet.compared_with(other) for other in sold}
    rival = max(sold, key=lambda other: compared[other][0])
    shared, _, prices_agree = compared[rival]
    is_a_selection = sum(share for share, _, _ in compared.values()) > 0.999
    if sheet.kind is SheetName.BUSINESS and (not is_alike or shared > MOST_GOODS_SHARED):
        return False
    if is_a_selection and all(agree for _, _, agree in compared.values()):
        return False
    is_apart = not _compete(sheet, rival) and (prices_agree or sheet.is_named_for_its_goods)
    if is_alike and is_apart and _is_a_further_part(sheet, sold):
        return True
    raise _doubt(sheet, rival if shared else main)


def _compete(one: SheetGoods, other: SheetGoods) -> bool:
    own, theirs, _ = one.compared_with(other)
    return max(own, theirs) > MOST_GOODS_SHARED


def _is_a_further_part(sheet: SheetGoods, sold: list[SheetGoods]) -> bool:
    """Tells "Stoves" beside "Tents", or "Page 2" after "Page 1", from an archive."""
    if sheet.kind is SheetName.NUMBERED:
        return any(without_number(sheet.name) == without_number(other.name) for other in sold)
    if sheet.kind is not SheetName.OWN or sheet.is_named_for_its_goods:
        return sheet.is_named_for_its_goods
    peers = [other for other in sold if other.kind is SheetName.OWN]
    holds_their_goods = any(is_mentioned(p.name, sheet.titles + sheet.groupings) for p in peers)
    return bool(peers) and not holds_their_goods and not _categories(sheet) & _categories(*sold)


def _categories(*sheets: SheetGoods) -> set[str]:
    columns = (column for sheet in sheets for column in sheet.table.meaning("category"))
    return {folded(text) for column in columns for text in column.texts}


def _doubt(sheet: SheetGoods, rival: SheetGoods) -> InDoubt:
    def answer(label: str, said: dict[str, bool]) -> Answer:
        return Answer(label=label, value=rival.name, settings={"sell_sheets": {**said}})

    return in_doubt(
        "sheet",
        sheet.name,
        example_name(sheet.table),
        answer("not-sheet", {sheet.name: False}),
        answer("sheet-too", {sheet.name: True, rival.name: True}),
        answer("sheet-instead", {sheet.name: True, rival.name: False}),
        detail=rival.name,
    )


def _with_departments(table: Table, sold: list[SheetGoods]) -> Table:
    """Gives the rows with no category their sheet's name, where the names are those of goods."""
    names = {
        sheet.name
        for sheet in sold
        if sheet.kind is SheetName.OWN
        and not is_mentioned(sheet.name, sheet.table.meaning("brand"))
    }
    if table.sheet_of is None or len(names) < 2:
        return table
    sheets = table.sheet_of.mapped(lambda name: name.strip() * (name in names))
    own = next(iter(table.meaning("category")), None)
    if own is None:
        return table.having(sheets.renamed(table.unused_name(SECTION)))
    return table.having(own.otherwise(sheets))


def _note(sold: list[SheetGoods], others: list[SheetGoods]) -> str:
    read, unread = (", ".join(f'"{sheet.name}"' for sheet in part) for part in (sold, others))
    rest = f", not {unread}. Set sheet to choose others" if others else ""
    return f"Read the sheet{'s' * (len(sold) > 1)} {read}{rest}."
