"""What the shop serves now, and what about that waits for an owner."""

from dataclasses import dataclass
from typing import Literal

from yarl import URL

from bot.shop.hold import Hold, Holds
from bot.shop.shop import Shop
from bot.shop.uploads import SOURCE, Uploads
from bot.store.vault import Vault
from engine.ingest.doubts import Doubt, Stake
from engine.ingest.edits import answers_a_doubt

# As much of a load's error as an owner is shown.
LONGEST_FAULT = 1500

CatalogOrigin = Literal["address", "upload", "demo", "source"]


@dataclass(frozen=True)
class CatalogStatus:
    """What serves now. It is `behind` while the version that an owner chose has not loaded.

    It `is_updating` while a choice or an answer is on its way to shoppers. `host` is that of a
    followed address, and `doubts` are those that no owner has answered.
    """

    origin: CatalogOrigin
    name: str
    host: str
    products: int
    is_open: bool
    fault: str
    has_sent_settings: bool
    behind: bool
    is_updating: bool
    held: Hold | None
    doubts: list[Doubt]
    has_answers: bool
    has_previous: bool
    can_use_source: bool


async def catalog_status(shop: Shop, vault: Vault) -> CatalogStatus:
    selection, held = await Uploads(vault).selection(), await Holds(vault).waiting()
    serving, is_demo = shop.snapshot, shop.source.is_demo
    doubts = [held.doubt] if held and held.doubt else shop.loaded.doubts
    # The others were found under an assumed answer, and may not outlive the real one.
    doubts = [doubt for doubt in doubts if doubt.stake is Stake.SALE] or doubts
    doubts = [doubt for doubt in doubts if doubt.key not in selection.answers]
    behind = (selection.current, selection.toml) != (serving.upload, serving.toml)
    tried = shop.tried.named if shop.tried else (serving.upload, serving.toml, serving.answers)
    return CatalogStatus(
        origin=_origin(shop),
        name=serving.name,
        host=URL(serving.address).host or "",
        products=shop.products,
        is_open=shop.is_open,
        fault=shop.fault[0][:LONGEST_FAULT] if shop.fault else "",
        has_sent_settings=serving.toml is not None,
        behind=behind,
        is_updating=tried != (selection.current, selection.toml, selection.answers),
        held=held,
        doubts=doubts,
        has_answers=any(map(answers_a_doubt, selection.answers)),
        has_previous=selection.previous is not None,
        can_use_source=(selection.current, selection.toml) != (SOURCE, None) and not is_demo,
    )


def _origin(shop: Shop) -> CatalogOrigin:
    if shop.snapshot.upload:
        return "address" if shop.snapshot.address else "upload"
    return "demo" if shop.source.is_demo else "source"
