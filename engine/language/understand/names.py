"""Products that a message points to: by their titles, or by their place on the screen."""

from collections.abc import Sequence
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.keys import product_key
from engine.catalog.titles import Titles
from engine.language.understand.grammar import Grammar
from engine.language.understand.terms import Sense, Term

LONGEST_NAME = 8
MOST_SEARCHES = 12
# On the Zipf scale.
COMMON = 4


def with_products(
    catalog: Catalog, grammar: Grammar, listed: Sequence[str], terms: Sequence[Term]
) -> list[Term]:
    titles, searches = catalog.products.by_title, MOST_SEARCHES
    found: list[Term] = []
    at = 0
    while at < len(terms):
        term, length = _on_screen(listed, terms[at], found[-1] if found else None), 1
        run = _title_run(titles, terms[at : at + LONGEST_NAME]) if term.product is None else []
        while searches and _could_be_a_name(run):
            words = Titles.words_of(" ".join(part.key for part in run))
            searches -= 1
            if len(titles.rows_with(words, most=1)):
                term, length = _named(grammar, term, run[-1], words), len(run)
                break
            run.pop()
        found.append(term)
        at += length
    return found


def product_called(catalog: Catalog, listed: Sequence[str], name: str) -> str | None:
    """Finds a product by its id, or by its number on a screen that shows titles and not ids."""
    products = catalog.products
    number = products.find(name)
    on_screen = name.isdecimal() and 1 <= int(name) <= len(listed)
    if on_screen and (number is None or (len(products.titles) and name not in listed)):
        return listed[int(name) - 1]
    return None if number is None else product_key(products.ids[number])


def products_titled(catalog: Catalog, listed: Sequence[str], title: str) -> list[str]:
    """Returns up to two products' keys. A whole title, or one on the screen, comes first."""
    titles, words = catalog.products.by_title, title.split()
    rows = titles.rows_with(words, most=1000).tolist()
    whole = [row for row in rows if titles.is_whole_title(words, row)]
    keys = list(dict.fromkeys(product_key(catalog.id_of(row)) for row in whole or rows))
    return ([key for key in keys if key in listed] or keys)[:2]


def _on_screen(listed: Sequence[str], term: Term, before: Term | None) -> Term:
    place = term.sense.ordinal
    pointed_at = before is not None and before.has("number", "like")
    if pointed_at and term.amount and term.amount.is_bare and term.key.isdecimal():
        place = int(term.key) if term.amount.multiplier == 1 else None
    if place and abs(place) <= len(listed) and not term.values:
        return replace(term, product=listed[place - (place > 0)], amount=None, sense=Sense())
    return term


def _title_run(titles: Titles, terms: Sequence[Term]) -> list[Term]:
    run: list[Term] = []
    if terms[0].key.isalnum() and terms[0].key not in titles.words:
        return run
    for term, following in zip(terms, (*terms[1:], None), strict=True):
        measured = term.amount and (
            not term.amount.is_bare
            or term.amount.multiplier > 1
            or (following and following.labels and following.key not in titles.words)
        )
        joins = term.has("and", "or", "not", "without") or (run and term.opens)
        if measured or joins or not titles.words.issuperset(Titles.words_of(term.key)):
            break
        run.append(term)
    return run


def _could_be_a_name(run: Sequence[Term]) -> bool:
    """Tells a name such as "Mazda 3" from preferences such as "Toyota hybrid", which come first."""
    if not run or not Titles.words_of(run[0].key) or (run[0].sense.roles and len(run) < 2):
        return False
    if run[0].sense.roles and run[1].gap:
        return False
    words = any(term.is_unknown and not term.key[0].isdecimal() for term in run)
    numbered = any(term.amount or term.is_unknown for term in run[1:])
    return words or (numbered and not run[0].is_label)


def _named(grammar: Grammar, first: Term, last: Term, words: list[str]) -> Term:
    title = " ".join(words)
    common = len(words) == 1 and (grammar.commonness(title) or 0) >= COMMON
    return Term(title, first.start, last.end, first.gap, first.opens, partial=common, title=title)
