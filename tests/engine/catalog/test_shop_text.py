import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.catalog.text.goods import shipped_languages, shipped_words
from engine.catalog.text.phrasebook import phrasebook
from engine.catalog.text.stream import Stream
from engine.catalog.text.tokens import words_of
from tests.engine.shops import shop

_TITLES = "Sofa cover {}", "Legs for sofas {}", "{} phone case", "Sofa&#160;{}", "Model {}", "Cover"


@pytest.mark.parametrize("category", ["Sofas", "Sofa covers", "No covers"])
def test_parts_are_the_same_with_and_without_the_index(category):
    rows = (
        f"{title.format(10**digits)},{category if digits % 2 else 'Home'},10,Fits any cover"
        for title in _TITLES
        for digits in range(7)
    )
    text = shop("\n".join(["Name,Category,Price,Description", *rows])).text
    unindexed = replace(text)
    assert unindexed.parts.tolist() == text.index.kinds.parts.tolist()
    assert unindexed.parts.any() and not unindexed.is_indexed


def test_no_name_of_goods_has_a_number_that_parts_would_not_see():
    words = [shipped_words(language) for language in shipped_languages()]
    assert words and not re.search(r"\d{5}", repr(words))


@settings(max_examples=50)
@given(st.lists(st.text("xyÉ1 .,-'\0\n", max_size=12), max_size=5))
def test_a_stream_has_each_texts_own_words(texts):
    stream = Stream.of(texts, phrasebook("en"))
    words = [stream.words[token] for token in stream.tokens]
    found = [words[stream.starts[n] : stream.starts[n + 1]] for n in range(len(texts))]
    assert found == list(map(words_of, texts))
