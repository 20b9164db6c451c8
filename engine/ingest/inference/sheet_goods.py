"""The goods that a sheet lists, in a form that can be compared with another sheet's."""

from dataclasses import dataclass
from functools import cached_property

from engine.catalog.keys import folded
from engine.ingest.cells.money import as_money
from engine.ingest.inference.language import headers_are_known
from engine.ingest.inference.sheet_names import SheetName, is_mentioned, kind_of_name
from engine.ingest.inference.titles import title_columns
from engine.ingest.table.column import Column
from engine.ingest.table.stacking import lined_up
from engine.ingest.table.table import Table

LEAST_HEADERS_SHARED = 0.6


@dataclass(frozen=True, eq=False)
class SheetGoods:
    table: Table

    @property
    def name(self) -> str:
        return self.table.sheets[0].name

    @cached_property
    def kind(self) -> SheetName:
        return kind_of_name(self.name)

    @cached_property
    def titles(self) -> list[Column]:
        names = self.table.hints.title or title_columns(self.table)
        return [self.table[name] for name in names]

    @cached_property
    def named_prices(self) -> list[Column]:
        public = self.table.public
        return [c for c in public if c.header.has("price", "list_price") or c.header.currency]

    @cached_property
    def prices(self) -> list[Column]:
        """The columns that could be its price. Under unknown headers, any amount could."""
        if self.named_prices:
            return self.named_prices
        amounts = [c for c in self.table.public if not c.header.matches and c.share(as_money) > 0.5]
        if headers_are_known(self.table):
            return [c for c in amounts if c.share(lambda text: (as_money(text) or (0, 0))[1]) > 0.5]
        return amounts

    @cached_property
    def groupings(self) -> list[Column]:
        return self.table.meaning("category", "type", "brand", "vendor", "audience")

    @cached_property
    def is_named_for_its_goods(self) -> bool:
        return self.kind is SheetName.OWN and is_mentioned(self.name, self.titles + self.groupings)

    @cached_property
    def by_title(self) -> dict[str, set[object]]:
        return self._prices_by(self.titles)

    @cached_property
    def by_id(self) -> dict[str, set[object]]:
        """Each code's prices. Short numbers are left out, since any sheet may count from 1."""
        ids = [c for c in self.table.meaning("id") if not c.header.means("row_number")]
        found = self._prices_by(ids[:1])
        return {code: own for code, own in found.items() if len(code) > 3 or not code.isdigit()}

    def compared_with(self, other: "SheetGoods") -> tuple[float, float, bool]:
        """Returns the shares of its goods and the other's that both list, and if prices agree."""
        found = []
        for own, theirs in ((self.by_title, other.by_title), (self.by_id, other.by_id)):
            both = own.keys() & theirs.keys()
            agree = all(own[key] <= theirs[key] for key in both)
            found.append((len(both) / (len(own) or 1), len(both) / (len(theirs) or 1), agree))
        return max(found, key=lambda shares: shares[0])

    def is_laid_out_like(self, other: "SheetGoods") -> bool:
        """Tells whether the two share their title and price or, if unknown, most headers."""
        filled = [[column for column in one.table if column.texts] for one in (self, other)]
        same = lined_up(self.table, filled[1])
        has_title = all(column.name in same for column in self.titles[-1:])
        has_price = any(c.name in same for c in self.prices) or not (self.prices or other.prices)
        # Departments differ in their specifications, so known headers need share no more.
        least = 2 if self.named_prices else LEAST_HEADERS_SHARED * min(map(len, filled))
        return has_title and has_price and len(same) >= least

    def _prices_by(self, columns: list[Column]) -> dict[str, set[object]]:
        amounts = [[_amount(text) for text in column.texts] + [None] for column in self.prices]
        codes = [column.codes.tolist() for column in self.prices]
        found: dict[str, set[object]] = {}
        for row, cells in enumerate(zip(*(c.mapped(folded).cells for c in columns), strict=True)):
            if any(cells):
                prices = (own[of_row[row]] for own, of_row in zip(amounts, codes, strict=True))
                found.setdefault(" ".join(cells), set()).update(filter(None, prices))
        return found


def _amount(text: str) -> object:
    money = as_money(text)
    return money[0].value(".") if money else text
