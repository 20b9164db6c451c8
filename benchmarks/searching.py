"""Indexing beside bm25s, and a turn with search words beside one without. It needs bm25s.

python -m benchmarks.searching [PRODUCTS]
"""

import sys
import time

import bm25s
import numpy as np
import Stemmer
import wordfreq

from benchmarks.generated_shop import WEIGHTS, Columns, Json, adviser_of, columns
from engine.adviser import Adviser
from engine.api import recommend
from engine.catalog.text.goods import goods, shipped_words

DESCRIPTION = 600
ENGLISH_WORDS = 30_000
KINDS = 200
QUERIES = 64


def labels(facet: str) -> list[str]:
    return [own[0] for c, own in shipped_words("en").items() if goods()[c].facet == facet]


def texts(size: int) -> tuple[list[str], list[str]]:
    """Titles name a material and a kind. Descriptions have words as often as English does."""
    pick, words = np.random.default_rng(0), wordfreq.top_n_list("en", ENGLISH_WORDS)
    odds = np.array([wordfreq.word_frequency(word, "en") for word in words])
    kinds, materials = pick.choice(labels("kind"), KINDS, replace=False), labels("material")
    parts = (pick.choice(own, size).tolist() for own in (words[5000:], materials, kinds))
    titles = [f"{name.title()} {a} {b}" for name, a, b in zip(*parts, strict=True)]
    drawn = pick.choice(len(words), (size, DESCRIPTION // 4), p=odds / odds.sum()).tolist()
    stops = ([*[" "] * 6, ", ", *[" "] * 6, ". "] * DESCRIPTION)[: DESCRIPTION // 4]
    lines = (zip(row, stops, strict=True) for row in drawn)
    return titles, ["".join(words[n] + stop for n, stop in line)[:DESCRIPTION] for line in lines]


def queries(table: Columns) -> list[Json]:
    """Draws queries that all differ, and are evenly of every length from one answer to eight."""
    pick, found = np.random.default_rng(0), list[Json]()
    while len(found) < QUERIES:
        names = pick.permutation(list(WEIGHTS))[: len(found) % len(WEIGHTS) + 1].tolist()
        query = {name: table[name][pick.integers(len(table[name]))] for name in names}
        found += [query] * (query not in found)
    return found


def milliseconds(adviser: Adviser, request: Json) -> float:
    start = time.process_time()
    recommend(adviser, request)
    return (time.process_time() - start) * 1000


def by_bm25s(documents: list[str]) -> None:
    stemmer = Stemmer.Stemmer("english")
    tokens = bm25s.tokenize(documents, stopwords="en", stemmer=stemmer, show_progress=False)
    bm25s.BM25().index(tokens, show_progress=False)


def main(size: int) -> None:
    table, (titles, descriptions) = columns(size), texts(size)
    adviser = adviser_of({"title": titles, "description": descriptions, **table}, 'department = ""')
    assert "index" not in vars(adviser.catalog.text), "loading has built the index already"
    start = time.process_time()
    _ = adviser.catalog.text.index.words
    ours = time.process_time() - start
    by_bm25s([f"{title} {text}" for title, text in zip(titles, descriptions, strict=True)])
    theirs = time.process_time() - start - ours
    print(f"indexing {size:,}: {ours:.1f} s, bm25s {theirs:.1f} s, ratio {ours / theirs:.2f}")

    recommend(adviser, {"search": titles[-1], "text": "xyzzy"})
    # Every search is new, so that none is answered from the last one's memory.
    searches = (
        (title.partition(" ")[2], f"{text.split()[9]} {title.split()[0]}", title)[n % 3]
        for n, (title, text) in enumerate(zip(titles, descriptions, strict=True))
    )
    pairs = [
        [milliseconds(adviser, {"query": query, "search": words}) for words in ("", search)]
        for query, search in zip(queries(table), searches, strict=False)
    ]
    without, searching = np.mean(pairs, axis=0)
    print(
        f"a turn: {without:.1f} ms, searching {searching:.1f} ms, ratio {searching / without:.2f}"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
