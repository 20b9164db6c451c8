"""Random shops and queries are drawn here, to try the engine against the oracle."""

from dataclasses import replace
from functools import cache

from hypothesis import strategies as st

from engine.catalog.preference import Preference
from engine.catalog.search_word import SearchWord
from engine.retrieval.query import Query
from tests.engine.oracle import CELLS, Case, Column

WORDS = ("alto", "brio", "cima")


# Making a strategy takes longer than drawing from it, so each is made once.
@cache
def _cells(kind, size):
    cell = st.sampled_from([*CELLS[kind], *CELLS[kind], None])
    return st.lists(cell, min_size=size, max_size=size)


@cache
def _texts(size):
    word = st.sampled_from(WORDS)
    description = st.lists(word, max_size=2).map(" ".join)
    return st.lists(st.tuples(word, description), min_size=size, max_size=size)


@cache
def _several(choices, **options):
    return st.lists(st.sampled_from(choices), **options)


@cache
def _one_of(choices):
    return st.sampled_from(choices)


@st.composite
def cases(draw, *, variants=True, kinds=tuple(CELLS), all_musts=False):
    size = draw(st.integers(2, 9))
    columns = []
    for name in ("a", "b", "c", "d")[: draw(st.integers(1, 4))]:
        kind = draw(_one_of(tuple(kinds)))
        cells = draw(_cells(kind, size))
        directed = kind in ("linear", "rank", "ordinal", "flag")
        better = draw(_one_of((None, "more", "less"))) if directed else None
        weight = draw(_one_of((1, 2, 0.1, 0.2, 0.3, 5)))
        must = draw(st.integers(0, 9)) == 9
        columns.append(Column(name, kind, weight, must, better, tuple(cells)))
    owners = [str(row) for row in range(size)]
    if variants and draw(st.booleans()):
        owners = draw(_several(tuple(owners), min_size=size, max_size=size))

    query = Query(excluded=tuple(draw(_several(tuple(owners), max_size=1))))
    # At most three stay open, which keeps every future countable.
    for number, column in enumerate(columns):
        move = draw(_one_of(("answer", "answer", "skip", "open", "open")[: 3 + 2 * (number < 3)]))
        if all_musts:
            query = query.wanting(column.name, replace(draw(_preferences(column)), must=True))
        elif move == "skip":
            query = query.skipping(column.name)
        elif move == "answer":
            query = query.wanting(column.name, draw(_preferences(column)))
    numbers = [column.name for column in columns if column.is_number]
    texts = ()
    if not all_musts and draw(st.booleans()):
        texts = tuple(draw(_texts(size)))
        sought = draw(_several(WORDS, min_size=1, max_size=2, unique=True))
        ways = st.sampled_from([{}, {}, {}, {}, {"must": True}, {"refused": True}])
        query = replace(query, search=tuple(SearchWord(w, (w,), **draw(ways)) for w in sought))
    price = draw(st.sampled_from([*numbers, None]))
    return Case(tuple(columns), tuple(owners), price, query, texts)


@st.composite
def _preferences(draw, column):
    preference = draw(st.sampled_from(column.preferences()))
    if draw(st.integers(0, 5)) == 5:
        refused = (draw(st.sampled_from(column.values)),)
        beside = draw(st.booleans()) and refused[0] not in (*preference.any_of, *preference.all_of)
        preference = replace(preference if beside else Preference(), none_of=refused)
    return replace(preference, must=draw(st.integers(0, 99)) >= 85)
