"""What one catalog changes in another: products added, gone and repriced."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.catalog.catalog import Catalog
from engine.catalog.kinds import Number


@dataclass(frozen=True)
class Changes:
    """Products by their numbers: `added` in the new catalog, `gone` in the old one.

    `repriced` has both, with the largest change first, since that is where a slip would be.
    """

    added: list[int]
    gone: list[int]
    repriced: list[tuple[int, int]]


def changes(old: Catalog, new: Catalog) -> Changes:
    earlier = {product_id: number for number, product_id in enumerate(old.products.ids)}
    now = [earlier.pop(product_id, -1) for product_id in new.products.ids]
    pairs = np.array([(was, n) for n, was in enumerate(now) if was >= 0], np.intp).reshape(-1, 2)
    before, after = prices(old)[pairs[:, 0]], prices(new)[pairs[:, 1]]
    same = np.isclose(before, after, rtol=1e-12, atol=0, equal_nan=True)
    same_lowest, same_highest, same_sum, same_count = same.T
    # Between the ends, a variant that came or went is no new price.
    moved = ~(same_lowest & same_highest) | (same_count & ~same_sum)
    moved |= len({old.shop.currency, new.shop.currency} - {None}) > 1
    with np.errstate(all="ignore"):
        jumps = np.nan_to_num(np.abs(np.log(after[:, :2] / before[:, :2])), nan=np.inf).max(axis=1)
    repriced = pairs[moved][np.argsort(-jumps[moved], kind="stable")]
    added = [number for number, was in enumerate(now) if was < 0]
    return Changes(added, list(earlier.values()), [(was, n) for was, n in repriced.tolist()])


def prices(catalog: Catalog) -> NDArray[np.float64]:
    """Returns, for each product, its variants' lowest and highest price, their sum and count."""
    size, product = len(catalog.products.ids), catalog.product_of
    amounts = np.full(len(catalog), np.nan)
    if catalog.price and isinstance((price := catalog.attributes[catalog.price]).kind, Number):
        amounts = np.append(price.kind.amounts, np.nan)[price.codes]
    lowest, highest = np.full(size, np.nan), np.full(size, np.nan)
    np.fmin.at(lowest, product, amounts)
    np.fmax.at(highest, product, amounts)
    sums = np.bincount(product, np.nan_to_num(amounts), size)
    return np.column_stack((lowest, highest, sums, np.bincount(product, minlength=size)))
