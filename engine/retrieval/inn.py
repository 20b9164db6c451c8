"""McSherry's iNN (2005) decides what to ask, and when more answers could change nothing.

1. Score every product against the answers so far (`Ranking`).
2. Take a product with the top score as the target.
3. Rule out the products that it dominates: those that would stay behind it even if every open
   attribute went their way (Theorem 1; `dominates`).
4. Stop if nothing is left that could overtake it (`shortlist`).
5. Otherwise ask about the attribute that does most to confirm the target: the one that leaves the
   fewest rivals if the answer is the target's own value (`questions`). Go back to step 1.

We extend it in two ways. Steps 2 and 3 repeat on what is left (`contenders`), so that step 4 can
stop at a few products. Musts are asked first, since they change what is eligible. An owner's
order of questions may overrule step 5, which the guarantee does not depend on.

The guarantee is that, after step 4, no preferences on the open attributes can put another
eligible product above the best of the shortlist. Our savings of time are in `shortcuts`.
"""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from engine.catalog.arrays import Indices, Mask, Scores
from engine.catalog.attribute import Attribute
from engine.retrieval import shortcuts
from engine.retrieval.ranking import TOLERANCE, Ranking


def margin(ranking: Ranking, targets: Indices, rivals: Indices) -> Scores:
    """Returns each target's lead over each rival if every open attribute goes the rival's way."""
    lead = ranking.lead(targets, rivals)
    for attribute in ranking.open:
        lead -= attribute.weight * attribute.gain(targets, rivals)
    return lead


def dominates(ranking: Ranking, target: int, rivals: Indices) -> Mask:
    """Marks the rivals that stay behind the target whatever else is preferred (step 3)."""
    return margin(ranking, np.array(target), rivals) > TOLERANCE


def twins(ranking: Ranking, target: int, rows: Indices) -> Mask:
    """Marks the rows that tie with the target, now and after any further preference."""
    alike = np.abs(ranking.lead(np.array(target), rows)) <= TOLERANCE
    for attribute in ranking.open:
        alike &= attribute.equals(target, rows)
    return np.asarray(alike)


def contenders(ranking: Ranking) -> Iterator[int]:
    """Yields a row of each undominated product, best first, with twins as one (steps 2 and 3)."""
    return shortcuts.once_for(ranking, _contenders)


def _contenders(ranking: Ranking) -> Iterator[int]:
    targets: list[int] = []
    seen = set()
    for rows in shortcuts.front_then_field(ranking):
        for target in targets:
            rows = _still_rivals(ranking, target, rows)
        while len(rows):
            targets.append(target := ranking.best(rows))
            if (product := ranking.catalog.id_of(target)) not in seen:
                seen.add(product)
                yield target
            rows = _still_rivals(ranking, target, rows)


def shortlist(ranking: Ranking, size: int) -> list[int] | None:
    """Returns the contenders, or None if there are over `size` or a must is open (step 4)."""
    if open_musts(ranking):
        return None
    rows = list(islice(contenders(ranking), size + 1))
    return rows if len(rows) <= size else None


def questions(ranking: Ranking) -> Iterator[Attribute]:
    """Yields the attributes worth asking about: the musts, then the most useful first (step 5)."""
    catalog, musts = ranking.catalog, open_musts(ranking)
    ordered = [a for a in ranking.open if a.name in catalog.order and not a.must]
    for attribute in sorted([*musts, *ordered], key=catalog.turn_of):
        if attribute.must or _splits_contenders(ranking, attribute):
            yield attribute
    targets, rivals, stands_for = shortcuts.sample(ranking)
    left = {a: (alive @ stands_for).sum() for a, alive in survivors(ranking, targets, rivals)}
    for attribute in sorted(left, key=left.__getitem__):
        if not (attribute.must or attribute in ordered) and _splits_contenders(ranking, attribute):
            yield attribute


def survivors(
    ranking: Ranking, targets: Indices, rivals: Indices
) -> Iterator[tuple[Attribute, Mask]]:
    """For each open attribute, marks the rivals left if the answer is the target's own value."""
    gains = {a: a.weight * a.gain(targets, rivals) for a in ranking.open}
    shortfall = sum(gains.values()) - ranking.lead(targets, rivals) + TOLERANCE
    for a, gain in gains.items():
        # The answer takes away the rival's gain, and gives the target its own lead.
        lead = gain if a.is_symmetric else a.weight * a.lead(targets, rivals)
        yield a, gain + lead <= shortfall


def open_musts(ranking: Ranking) -> list[Attribute]:
    """Lists the unasked musts in which eligible rows differ, with the department first."""
    musts = [a for a in ranking.open if a.must and a.varies(ranking.eligible)]
    return sorted(musts, key=lambda attribute: attribute.name != ranking.catalog.department)


def undominated(ranking: Ranking) -> Indices:
    """Returns every undominated row. In a large field, some dominated ones may be among them."""
    rows = shortcuts.within_reach(ranking) if len(ranking.eligible) else ranking.eligible
    for target in islice(contenders(ranking), shortcuts.most_dominators(rows)):
        rows = rows.compress(~dominates(ranking, target, rows))
    return rows


def _still_rivals(ranking: Ranking, target: int, rows: Indices) -> Indices:
    return rows.compress(~(dominates(ranking, target, rows) | twins(ranking, target, rows)))


def _splits_contenders(ranking: Ranking, attribute: Attribute) -> bool:
    """Tells whether some undominated row differs from the leader in this attribute."""
    for rows in shortcuts.front_then_field(ranking):
        differing = rows.compress(~attribute.equals(ranking.leader, rows))
        while len(differing):
            leads = margin(ranking, rows, np.array(ranking.best(differing)))
            if not len(above := rows.compress(leads > TOLERANCE)):
                return True
            differing = differing.compress(~dominates(ranking, ranking.best(above), differing))
    return False
