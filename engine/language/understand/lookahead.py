"""The terms of a clause that are still to be read, and what can be told by glancing at them."""

from collections import deque
from itertools import islice

from engine.language.understand.terms import Term

BOUNDS_AFTER = {
    f"{bound}_after": bound for bound in ("at_most", "at_least", "under", "over", "about")
}
WIDEST_RANGE = 20
_DASHES = ("-", "–", "—", "..", "...", "…")


class Ahead(deque[Term]):
    def peek(self, skipping: int = 0) -> Term | None:
        return self[skipping] if skipping < len(self) else None

    def amount_comes(self, skipping: int = 0) -> bool:
        named = (t for t in islice(self, skipping, None) if t.amount or t.values or t.is_unknown)
        return next((term.amount is not None for term in named), False)

    def measure_comes(self) -> bool:
        named = (term for term in self if term.amount or term.values or term.is_label)
        return next((not term.values for term in named), True)

    def names_nothing(self) -> bool:
        return not any(term.is_label or term.values or term.amount for term in self)

    def label_place(self, skipping: int = 0) -> int | None:
        """Finds an amount's label, as in "5 seats", "16 GB of RAM" and "5 or more seats"."""
        first = self.peek(skipping)
        linking = first is not None and first.has("of", "between_after", *BOUNDS_AFTER)
        label = self.peek(place := skipping + linking)
        if label and label.values and label.partial:
            return None
        return place if label and label.is_label and not label.sense.roles - {"filler"} else None

    def take_far_end(self, near: Term, *, between: bool) -> Term | None:
        """Takes the other end of a range: "200-350", "200 to 350", "between 200 and 350"."""
        first, second = self.peek(), self.peek(1)
        if first and first.gap.strip() in _DASHES and self._ranges(near, first):
            return self.popleft()
        linked = first is not None and (first.has("to") or (between and first.has("and")))
        if linked and second and self._ranges(near, second):
            self.popleft()
            return self.popleft()
        return None

    def _ranges(self, near: Term, far: Term) -> bool:
        if near.amount is None:
            return not far.values.keys().isdisjoint(near.values)
        if far.amount is None:
            return False
        # A word that also means "up to" may begin a preference of its own: "16 гб до 80 тыс".
        stands_alone = self[0].has("at_most")
        if stands_alone and far.amount.readings[0] > WIDEST_RANGE * near.amount.readings[0] > 0:
            return False
        alike = near.amount.measures == far.amount.measures
        return alike or near.amount.is_bare or (far.amount.is_bare and not stands_alone)
