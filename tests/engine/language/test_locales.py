"""The shipped languages, and an owner's own."""

import re
from functools import cache
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse

from engine.adviser import Adviser
from engine.language.locales import Locales, message_files, text_of
from engine.language.proofreading import base_messages, faults
from engine.language.words import Words
from tests.engine.shopper import Shopper
from tests.engine.shops import cars, demo, shop

LANGUAGES = ("ar", "de", "en", "es", "pt", "ru", "tr", "uk")


def owned(tmp_path, texts, language="en"):
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return Shopper.of(Adviser(cars(), Locales.shipped().with_folder(tmp_path)), language)


def test_every_language_is_complete_and_sound():
    assert Locales.shipped().languages == LANGUAGES
    assert faults(files("locales")) == []


@cache
def shown(language):
    """Gives the variables that each of a language's messages shows."""
    text = "\n".join(map(text_of, message_files(files("locales") / language)))
    # A language may word a label to begin a sentence where English has it inside one.
    text = text.replace("$term", "$label")
    messages = (entry for entry in parse(text).body if isinstance(entry, ast.Message))
    spans = {m.id.name: text[m.value.span.start : m.value.span.end] for m in messages}
    return {name: set(re.findall(r"\{ \$(\w+) \}", body)) for name, body in spans.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_drops_a_name_or_a_value(language):
    own, english = shown(language), shown("en")
    assert english["labelled"] == {"label", "value"}
    assert own.keys() == base_messages().keys()
    assert {name for name, wanted in english.items() if wanted - own[name]} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_demo_is_worded_in_every_language(language):
    catalog = demo()
    texts = [need.label for need in catalog.needs.values()]
    for attribute in catalog.attributes.values():
        own = (attribute.label, attribute.question, attribute.unit, attribute.more, attribute.less)
        texts += [*own, *attribute.value_labels.values()]
    worded = [text for text in texts if "en" in text]
    assert len(worded) > len(catalog.attributes)
    assert all(language in text for text in worded)
    plurals = {Locales.shipped().pick(language).locale.plural_form(n) for n in range(200)}
    assert plurals <= catalog.shop.noun[language].keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_in_the_help_work_when_typed(language):
    shopper = Shopper(cars(), language)
    quoted = r"[“„«\"]([^“”„«»\"]+)[”“»\"]"
    help_lines = [line for line in shopper.types("/help").splitlines() if "•" in line]
    shopper.types(help_lines[0].split(": ", 1)[1])
    assert list(shopper.preferences) == ["price", "body"]
    examples = re.findall(quoted, " ".join(help_lines[1:]))
    assert len(examples) == 7
    for example in examples:
        shopper.types("/start")
        shopper.types("volvo")
        before = shopper.session.now
        shopper.types(example)
        assert shopper.session.now != before, example


def test_a_regional_code_finds_its_language():
    assert Locales.shipped().pick("pt-br").code == "pt"


def test_money_and_numbers_are_local():
    shopper = Shopper(cars(), "de")
    assert "32.300 $" in shopper.types("RAV4 Hybrid")
    assert "4,1 " in shopper.text


def test_turkish_casing_applies_to_turkish_words_only():
    rows = "id,a,b,c\n1,x,x,x\n2,y,y,y\n"
    labels = 'a.label.tr = "Işık"\nb.label.tr = "iç hacim"\nc.label = "Inches"'
    voice = Shopper(shop(rows, f'language = "en"\n[attributes]\n{labels}')).adviser.voice("tr")
    assert (voice.term("a"), voice.label("b"), voice.term("c")) == ("ışık", "İç hacim", "inches")


def test_arabic_runs_right_to_left_with_names_isolated():
    shopper = Shopper(cars(), "ar")
    text = shopper.types("mazda 3")
    assert shopper.message.right_to_left
    assert text.startswith("\u200f\u2068Mazda 3\u2069")
    for line in (*filter(None, text.splitlines()), *shopper.labels):
        assert line.count("\u2068") == line.count("\u2069")
    assert "/start" in shopper.types("/help")
    assert "\u2068/" not in shopper.text


def test_an_owner_rewords_a_message_and_adds_a_word(tmp_path):
    words = '[things]\nsuv = "chelsea tractor"'
    shopper = owned(tmp_path, {"en/own.ftl": "ask-budget = How much?", "en/words.toml": words})
    assert "How much?" in shopper.text
    assert "Got it: body: SUV · price: up to $30,000" in shopper.types(
        "a chelsea tractor under 30k"
    )
    assert faults(tmp_path, over=Locales.shipped()) == []


def test_the_words_for_one_thing_add_up_across_its_old_and_new_tables():
    words = Words.parse('things.red = ["rosy"]\ncolours.red = "ruddy"\ngoods.red = "ruby"')
    assert words.things == {"red": ["rosy", "ruddy", "ruby"]}


def test_an_owners_cue_with_no_words_matches_nothing(tmp_path):
    shopper = owned(tmp_path, {"en/answers.toml": 'asking = "what, ?"\nperson = "~"'})
    assert "Got it: body: SUV" in shopper.types("an suv")


def test_an_owner_adds_a_language(tmp_path):
    texts = {
        "fr/main.ftl": "\ufefflanguage-name = Français\r\nask-budget = Quel est votre budget ?\r\n",
        "fr/words.toml": '[roles]\nunder = "moins de"\nnot = "pas de"',
    }
    shopper = owned(tmp_path, texts, "fr-CA")
    assert "Quel est votre budget ?" in shopper.text
    shopper.types("moins de 30 000, pas de Ford")
    assert shopper.preferences["price"].high == 30000
    assert shopper.preferences["make"].none_of == ("Ford",)
    shopper.types("/language")
    assert "Français" in shopper.labels
    [fault] = faults(tmp_path, over=Locales.shipped())
    assert fault.startswith("fr: missing, and so said in English: ")


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("en/a.ftl", "ask-budget = { $cash }?", 'line 1: "ask-budget" has no variable $cash'),
        ("en/a.ftl", "\nask-budget = { oops", "en/a.ftl, line 2: syntax error"),
        ("en/a.ftl", "ask-budgt = How much?", 'Did you mean "ask-budget"?'),
        ("en/a.ftl", "ask-budget = { -brand }?", 'refers to "-brand"'),
        ("en/a.ftl", "ask-budget = Café?".encode("cp1252"), "save it as UTF-8"),
        ("en/words.toml", '[roles]\nundr = "sub"', "en/words.toml, at roles.undr"),
        ("en/words.toml", "[roles", "not TOML"),
        ("en/words.toml", 'colours = "ruddy"', "en/words.toml, at colours"),
        ("english/a.ftl", "ask-budget = How much?", "name the folder by its language code"),
        ("a.ftl", "ask-budget = How much?", "put it in a folder"),
    ],
)
def test_an_owners_mistake_is_reported_and_costs_only_that_message(tmp_path, name, text, fault):
    assert "What is your budget?" in owned(tmp_path, {name: text}).text
    [found] = faults(tmp_path, over=Locales.shipped())
    assert fault in found
