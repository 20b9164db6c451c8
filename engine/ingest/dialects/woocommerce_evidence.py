"""How well a column of a translated export passes for each of WooCommerce's."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np

from engine.ingest.dialects import woocommerce_columns as woo
from engine.ingest.dialects.export import amounts_of, holds
from engine.ingest.dialects.woocommerce_columns import ExportColumn
from engine.ingest.table.column import Column

IMPOSSIBLE = -np.inf
# What any column earns for having a place, so that a whole export is read by its order alone.
PLACED = 6
STRONG = 3
LEAST_ACCEPTED = 0.9

# Translations keep the unit's brackets, and most keep the question mark.
_UNIT = re.compile(r"[(（]\s*[^\W\d]{1,5}\.?\s*[)）]$")
_QUESTION = re.compile("[?؟？]")
_PROSE = re.compile(r"^.{120}|[.>。]$")
_KNOWN = ("title", "price", "sale", "published", "stock", "category", "description", "picture")
_NEVER_PRIVATE = (woo.SALE, woo.REGULAR, woo.CATEGORIES, woo.TAGS, woo.SUMMARY, woo.DESCRIPTION)


def accepts(role: ExportColumn, column: Column) -> bool:
    return not column.texts or column.share(role.accepts) >= LEAST_ACCEPTED


def is_named_as(role: ExportColumn, column: Column) -> bool:
    """Tells whether the header is in a known language, and says what the role is."""
    header = column.header
    if role not in (woo.SALE, woo.REGULAR):
        return header.means(*role.topics)
    is_a_price = header.has(*role.topics) and header.explained and not header.has("private")
    is_a_date = header.has("sale_start", "sale_end")
    return is_a_price and not is_a_date and header.has("sale") == (role is woo.SALE)


@dataclass(frozen=True)
class ColumnClues:
    """This weighs some rows of one column, given the `next` column and each row's product type."""

    column: Column
    next: Column | None
    types: Column

    def score(self, role: ExportColumn) -> float:
        column = self.column
        is_secret = role in _NEVER_PRIVATE and column.header.has("private") and column.texts
        if is_secret or not accepts(role, column) or (role.telling and not column.texts):
            return IMPOSSIBLE
        score = PLACED + self._by_header(role)
        if not column.texts:
            return score - STRONG * (role.never_empty or role is woo.REGULAR)
        misfits = (role.never_empty and column.fill < 0.5) + (column.share(role.accepts) < 1)
        return score + role.prior + self._by_cells(role) - STRONG * misfits

    def _by_header(self, role: ExportColumn) -> float:
        name = self.column.name
        asks, has_unit = bool(_QUESTION.search(name)), bool(_UNIT.search(name))
        score = 1.0 if asks and role.name.endswith("?") else -1.0 * (asks != ("?" in role.name))
        if role in woo.MEASURES:
            score += 2 * STRONG if has_unit else -STRONG
        if is_named_as(role, self.column):
            return score + STRONG
        return score - STRONG * self.column.header.means(*_KNOWN)

    def _by_cells(self, role: ExportColumn) -> float:
        column, variations = self.column, holds(self.types, "variation")
        if role.telling:
            return 2 * STRONG
        if role is woo.REVIEWS and variations.any():
            # Nobody can review a variation.
            return -STRONG if holds(column, "1")[variations].any() else STRONG
        if role.usual:
            is_unique_to_it = any(map(role.accepts, {"backorder", "notify"} & set(column.sample)))
            if role in (woo.PUBLISHED, woo.IN_STOCK) and list(column.texts) == ["0"]:
                # That would be a shop with nothing to sell.
                return -STRONG
            return STRONG * is_unique_to_it + 2 * (column.share(role.usual.__eq__) - 0.5)
        if role is woo.PARENT:
            if not np.array_equal(column.stated, variations):
                return -STRONG
            # Where every product has variations, so it is with the prices too.
            return 1 if accepts(woo.REGULAR, column) else 2 * STRONG
        if role in (woo.SALE_STARTS, woo.SALE_ENDS):
            ends, starts = (column.share(re.compile(t).search) for t in ("23:59", r"\b0?0:00"))
            return STRONG * (ends - starts) * (1 if role is woo.SALE_ENDS else -1)
        if role in (woo.SALE, woo.REGULAR):
            return self._as_a_price(role)
        wordy = column.share(lambda text: " " in text)
        if role is woo.SKU:
            return -STRONG * wordy
        if role is woo.NAME:
            return wordy + column.variety - 1 - STRONG * column.share(_PROSE.search)
        return 2 * wordy - 1 if role in (woo.SUMMARY, woo.DESCRIPTION) else 0

    def _as_a_price(self, role: ExportColumn) -> float:
        amounts, variable = amounts_of(self.column), holds(self.types, "variable")
        priced = self.column.stated[holds(self.types, "simple", "variation")]
        # A variable product has no price of its own, and few things are free.
        score = -STRONG * float(self.column.stated[variable].any() + ((amounts <= 0).mean() > 0.3))
        if role is woo.REGULAR:
            return score + (2 * (float(priced.mean()) - 0.5) if len(priced) else 0)
        if self.next is None:
            return score
        regular = amounts_of(self.next)
        both = (amounts > 0) & (regular > 0)
        shares = amounts[both] / regular[both]
        if not len(shares) or (shares > 1).mean() > 0.2 or np.median(shares) < 0.25:
            return score - STRONG
        return score + STRONG * _share_a_word(self.column.name, self.next.name)


def _share_a_word(one: str, other: str) -> bool:
    """Tells whether two headers have a part in common, as both prices have the word for price."""
    one, other = one.casefold()[:60], other.casefold()[:60]
    common = SequenceMatcher(None, one, other).find_longest_match()
    part = one[common.a : common.a + common.size].strip()
    return bool(set(one.split()) & set(other.split())) or len(part) >= (4 if part < "⺀" else 2)
