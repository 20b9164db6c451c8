"""Whether a column named for a sale holds prices, rather than percentages, savings or flags."""

from collections.abc import Collection

import numpy as np

from engine.catalog.arrays import Scores
from engine.ingest.doubts import Answer, InDoubt, in_doubt
from engine.ingest.inference.amounts import currency_of, paired
from engine.ingest.table.column import Column

# Shares of the price. The less a header says, the more the amounts must look like prices.
LEAST_UNDER_SALE_PRICE = 0.25
LEAST_UNDER_DISCOUNT_PRICE = 0.35
LEAST_UNDER_SALE = 0.5
LEAST_ON_ANY_ROW = 0.3
# So many different round amounts do not follow the prices by chance.
CONVINCING_AMOUNTS = 5


def holds_sale_prices(sale: Column, price: Column, settled: Collection[str]) -> bool:
    """Tells whether the amounts are sale prices, and raises if they could as well be otherwise."""
    header = sale.header
    rows, offers, prices = paired(sale, price)
    if not len(rows):
        return True
    shares = offers / prices
    usual = float(np.median(shares))
    if (offers == 1).all() and usual < LEAST_UNDER_SALE:
        return False
    if header.has("money") and usual < LEAST_UNDER_DISCOUNT_PRICE:
        return False
    is_round = not currency_of(sale) and _could_be_percentages(offers)
    if header.has("price") and not header.has("money"):
        is_doubtful = usual < (LEAST_UNDER_SALE if is_round else LEAST_UNDER_SALE_PRICE)
        is_doubtful &= usual < LEAST_UNDER_SALE_PRICE or float(np.ptp(shares)) > usual / 2
    else:
        fits = usual >= LEAST_UNDER_SALE and shares.min() >= LEAST_ON_ANY_ROW
        is_by_chance = is_round and len(np.unique(offers)) < CONVINCING_AMOUNTS
        is_doubtful = not fits or (shares > 1).mean() > 0.1 or is_by_chance
    if is_doubtful and sale.name not in settled:
        raise sale_doubt(sale, price, int(rows[np.abs(np.log(shares)).argmax()]))
    return True


def sale_doubt(sale: Column, price: Column, row: int) -> InDoubt:
    return in_doubt(
        "sale",
        sale.name,
        f"{sale[row]} ({price.name}: {price[row]})",
        Answer(label="sale-price", settings={"sale_price": sale.name}),
        Answer(label="take-off", settings={"sale_price": "", "discount": sale.name}),
        Answer(label="leave-price", settings={"sale_price": ""}),
    )


def _could_be_percentages(offers: Scores) -> bool:
    is_whole = ((offers < 100) & (offers % 1 == 0)).all()
    is_one_for_all = len(offers) > 2 and np.ptp(offers) == 0
    return bool(is_whole and (is_one_for_all or (offers % 5 == 0).mean() > 0.7))
