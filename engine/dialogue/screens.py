"""A screen holds the facts to show. The language layer turns them into sentences and buttons."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engine.catalog.preference import Cell, Preference, Value
from engine.catalog.products import Product
from engine.dialogue.places import Ambiguity, ListKind
from engine.dialogue.remarks import Remark
from engine.dialogue.replies import Reply
from engine.dialogue.variants import SavedVariants
from engine.retrieval.choices import Choice
from engine.retrieval.critiques import Critique
from engine.retrieval.explanation import Confirms, Fit, Narrows
from engine.retrieval.merits import Bonus, Contrast
from engine.retrieval.query import Query
from engine.retrieval.relaxation import Relaxation


@dataclass(frozen=True)
class Paging:
    page: int = 0
    pages: int = 1


@dataclass(frozen=True)
class ListedProduct:
    product: Product
    fit: Fit
    best_if: tuple[str, Preference] | None = None  # One more preference that would make it win.


class Body:
    """Each kind of screen is a frozen dataclass, and `render` has a writer for each."""


@dataclass(frozen=True)
class QuestionScreen(Body):
    query: Query
    fits: int
    leader: Product
    attribute: str
    choices: tuple[Choice, ...]
    counted: bool  # Off when the choices' counts are not of fits, and so must not be shown.
    paging: Paging
    narrowing: bool
    offers_several: bool
    ticks: tuple[Value, ...] | None
    ticked_count: int
    why: Narrows | Confirms | None


class Ending(StrEnum):
    """Says why the questions stopped. Only SETTLED claims that more would change nothing."""

    SETTLED = "settled"
    FEW_FIT = "few-fit"
    ALIKE = "alike"
    EARLY = "early"


@dataclass(frozen=True)
class ResultsScreen(Body):
    fits: int
    ending: Ending
    open: tuple[str, ...]  # Attributes not asked about.
    matches: tuple[ListedProduct, ...]
    compromises: tuple[ListedProduct, ...]
    contrast: tuple[str, ...]  # Attributes that tell the listed products apart.
    can_choose: bool
    has_options: bool
    saved: int
    absent: tuple[str, ...]  # The search words that no product in the shop has.


@dataclass(frozen=True)
class ListScreen(Body):
    kind: ListKind
    anchor: ListedProduct | None
    entries: tuple[ListedProduct, ...]
    total: int
    contrast: tuple[str, ...]
    paging: Paging
    gone: int  # Saved products that the shop no longer has.
    variants: SavedVariants  # Empty but for the saved list.


@dataclass(frozen=True)
class Beside:
    """Names the attributes in which a product does better and worse than the leader."""

    leader: Product
    pros: tuple[str, ...]
    cons: tuple[str, ...]


@dataclass(frozen=True)
class CardScreen(Body):
    entry: ListedProduct
    bonuses: tuple[Bonus, ...]
    beside: Beside | None
    details: tuple[str, ...]  # The other attributes worth showing.
    alternatives: Mapping[str, tuple[Cell, ...]]  # The cells of its other variants.
    critiques: tuple[Critique, ...]
    same: int
    like: int
    next: str | None  # The product listed after this one.
    can_compare: bool
    can_reject: bool
    saved: bool


@dataclass(frozen=True)
class DescriptionScreen(Body):
    product: Product


@dataclass(frozen=True)
class ComparisonScreen(Body):
    entries: tuple[ListedProduct, ...]
    contrasts: tuple[Contrast, ...]


@dataclass(frozen=True)
class CompareWhichScreen(Body):
    products: tuple[Product, ...]
    ticks: tuple[str, ...]


@dataclass(frozen=True)
class NeedsScreen(Body):
    products: int
    leader: Product
    needs: Mapping[str, int]  # How many products fit each.
    paging: Paging
    explained: bool


@dataclass(frozen=True)
class RequestScreen(Body):
    product: Product | None
    note: str
    can_send: bool


@dataclass(frozen=True)
class ThreadScreen(Body):
    pass


@dataclass(frozen=True)
class AmbiguityScreen(Body):
    ambiguity: Ambiguity


@dataclass(frozen=True)
class AnswersScreen(Body):
    can_insist: tuple[str, ...] = ()  # The answers that would leave some product as a must.


@dataclass(frozen=True)
class ClashScreen(Body):
    clashing: tuple[str, ...]
    relaxations: Mapping[str, Relaxation]


@dataclass(frozen=True)
class LanguagesScreen(Body):
    pass


@dataclass(frozen=True)
class Screen:
    body: Body
    query: Query
    can_go_back: bool
    remark: Remark | None = None
    replies: tuple[Reply, ...] = ()
    set_aside: bool = False  # A Start has just put earlier answers one Back away.
