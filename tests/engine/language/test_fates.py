"""Every word of a message has one fate, and what no attribute takes is searched for."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.adviser import Adviser
from engine.catalog.text.tokens import tokens_of
from engine.language.locales import Locales
from engine.language.understand.intent import Fate, Intent
from engine.language.understand.interpreting import interpret
from engine.language.understand.parts import SMALL
from engine.language.understand.reader import ParsedText
from tests.engine.language.phrase_table import adviser, phrases
from tests.engine.language.test_understand import LANGUAGES, pieces, seeded
from tests.engine.shops import shop

FURNITURE = "price,width (cm),colour,brand\n" + "".join(
    f"{90 + 450 * n},{60 + 10 * n},{('red', 'blue', 'black')[n % 3]},{('Ford', 'Oslo')[n % 2]}\n"
    for n in range(16)
)
SETTINGS = '[attributes]\nprice = {}\n"width (cm)" = {}\ncolour = {}\nbrand = {}'


@cache
def furniture():
    return Adviser(shop(FURNITURE, SETTINGS), Locales.shipped()).reader


def as_searchable(reader, parsed, asked=None):
    """Reads again as if every word but "xyzzy" were somewhere in the shop's text."""
    terms = [replace(term, searchable=term.key != "xyzzy") for term in parsed.terms]
    return ParsedText(parsed.text, terms, *interpret(reader.lexicon, parsed.text, terms, asked))


def searched(text, asked=None):
    return as_searchable(furniture(), furniture().read(text, "en"), asked)


def check_fates(parsed):
    spans = {fate: parsed.spans(fate) for fate in Fate}
    for token in tokens_of(parsed.text):
        own = [f for f in Fate for start, end in spans[f] if start <= token.start < end]
        assert len(own) == 1, (parsed.text, token.text, own)
    for term, fate in zip(parsed.terms, parsed.fates, strict=True):
        assert fate is not Fate.FILLER or term.has(*SMALL), (parsed.text, term.key)
    sought = {(sought.term.start, sought.term.end) for sought in parsed.intent.sought}
    assert sought <= {*spans[Fate.SEARCH], *spans[Fate.UNREAD]}
    for start, end in set(spans[Fate.SEARCH]) - (set() if parsed.search else sought):
        assert any(parsed.text[start:end] in word.text for word in parsed.search), parsed.text
    assert not spans[Fate.PREFERENCE] or parsed.intent != Intent(), parsed.text
    assert bool(parsed.unread()) == bool(spans[Fate.UNREAD])


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_of_the_phrase_table_has_one_fate(language):
    for phrase in phrases(language):
        reader = adviser(phrase.shop).reader
        check_fates(parsed := reader.read(phrase.text, language))
        check_fates(as_searchable(reader, parsed))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_of_any_text_has_one_fate(language):
    reader = adviser("laptops").reader

    @settings(seeded, max_examples=150)
    @given(st.lists(pieces(language), max_size=9).map(" ".join))
    def check(text):
        check_fates(parsed := reader.read(text, language))
        check_fates(as_searchable(reader, parsed))

    check()


@pytest.mark.parametrize(
    ("text", "sought", "attributes", "unread"),
    [
        ("monitor under 1000", "monitor", "price", ""),
        ("desk about 120 cm wide under 700", "desk", "width price", ""),
        ("storage under 500", "storage", "price", ""),
        ("mileage under 5000", "", "", "mileage under 5000"),
        ("no leather or velvet", "-leather -|velvet", "", ""),
        ("without arms, legs", "-arms -legs", "", ""),
        ("no leather sofa in red", "-leather sofa", "colour", ""),
        ("only oak or pine", "!oak !|pine", "", ""),
        ("5639", "5639", "", ""),
        ("budget 5639", "", "price", ""),
        ("a sofa for 500", "sofa", "price", ""),
        ("billy 80", "billy 80", "", ""),
        ("2 seat sofa", "2 seat sofa", "", ""),
        ("500 ml", "500", "", ""),
        ("lamp under 2 kg", "lamp", "", "under 2 kg"),
        ("red colour sofa, any width", "sofa", "colour", ""),
        ("do you sell lamps as a gift for someone?", "lamps", "", ""),
        ("a lamp for my brother", "lamp", "", ""),
        ("xyzzy red xyzzy xyzzy", "", "colour", "xyzzy"),
        ("no xyzzy and under 500", "", "price", "no xyzzy"),
        ("my brother has a Ford", "", "", "my brother"),
        ("not really fond of Ford", "", "", "not really fond"),
        ("I don't trust Ford", "", "", "don't trust Ford"),
    ],
)
def test_what_no_attribute_takes_is_sought(text, sought, attributes, unread):
    parsed = searched(text)
    marks = [
        "-" * s.refused + "!" * s.must + "|" * (s.joint == "or") + s.term.key
        for s in parsed.intent.sought
    ]
    assert marks == sought.split()
    assert [name.split()[0] for name in parsed.intent.preferences] == attributes.split()
    assert next(iter(parsed.unread()), "") == unread
    assert not parsed.intent.ambiguities


def test_a_searchable_number_still_answers_the_open_question():
    assert list(searched("5639", asked="price").intent.preferences) == ["price"]


def test_a_searchable_label_is_asked_about_only_when_it_is_the_whole_message():
    assert list(searched("colour").intent.raised) == ["colour"]
    assert [s.term.key for s in searched("colour lamp").intent.sought] == [
        "colour",
        "lamp",
    ]
