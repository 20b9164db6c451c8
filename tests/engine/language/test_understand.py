"""Free text, in the chat and in requests."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.adviser import Adviser
from engine.api import recommend
from engine.catalog.preference import Preference
from engine.dialogue import places
from engine.dialogue.session import Session
from engine.language.locales import Locales
from engine.language.message import Typed
from engine.retrieval.choices import choices
from tests.engine.language.phrase_table import adviser, phrases
from tests.engine.shopper import Shopper
from tests.engine.shops import cars, demo, shop

LANGUAGES = Locales.shipped().languages
seeded = settings(derandomize=True, deadline=None, database=None)

CAFES = """id,name,price,town,extras,seats
1,Anchor,10,Cote,"wifi, terrace",20
2,Beacon,20,Côte,"wifi, parking",40
3,Cellar,30,Black Forest,terrace,60
4,Dock,40,Ireland,"parking, terrace",30
"""
CAFE_SETTINGS = """
[attributes]
price = {}
town = { kind = "category", also_called = ["whereabouts"], synonyms = { Ireland = ["Éire"] } }
extras = { kind = "tags" }
seats = { kind = "number" }
"""


def read(catalog, text, **request):
    return recommend(Adviser(catalog, Locales.shipped()), {"text": text, **request})


@pytest.fixture
def buyer():
    return Shopper(cars())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_phrase_table(language):
    table = phrases(language)
    assert len(table) >= 40
    assert len({phrase.shop for phrase in table}) >= 3
    assert any(not phrase.label for phrase in table)
    assert [(p.text, p.read()) for p in table if p.verdict() != "exact"] == []


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("côte", {"town": "Côte"}),
        ("cote", {"town": "Cote"}),
        ("eire", {"town": "Ireland"}),
        ("Irelnad", {"town": "Ireland"}),
        ("Iceland", {}),
        ("black", {}),
        ("terraces and wifi", {"extras": {"all": ["terrace", "wifi"]}}),
        ("terrace or wifi", {"extras": {"any": ["terrace", "wifi"]}}),
        ("must have parking", {"extras": {"all": ["parking"], "must": True}}),
    ],
)
def test_values_match_as_typed_then_loosely(text, query):
    assert read(shop(CAFES, CAFE_SETTINGS), text)["query"] == query


def test_a_later_preference_replaces_an_earlier_one_but_tags_and_exclusions_add_up():
    shopper = Shopper(shop(CAFES, CAFE_SETTINGS))
    for text in ("wifi, 20 seats, not Ireland", "terrace, 30 seats, not Black Forest"):
        shopper.types(text)
    assert shopper.preferences == {
        "extras": Preference(all_of=("wifi", "terrace")),
        "seats": Preference(any_of=(30,)),
        "town": Preference(none_of=("Ireland", "Black Forest")),
    }


def test_what_was_understood_and_what_was_not_are_both_shown(buyer):
    text = buyer.types("comfy suv under 45k with a sun roof")
    assert text.startswith(
        "Got it: body: SUV · price: up to $45,000\nI couldn’t match “comfy”, “sun"
    )


def test_a_request_lists_the_unread_words():
    assert read(demo(), "comfy suv, cheaper")["unread"] == ["comfy", "cheaper"]


def test_a_number_that_fits_two_attributes_is_asked_about(buyer):
    buyer.presses("Doesn’t matter")
    assert "What did you mean by “at least 300”?" in buyer.types("suv, at least 300")
    assert buyer.labels[:2] == ["Power: 300 hp or more", "Boot: 300 L or more"]
    assert list(buyer.preferences) == ["body"]
    buyer.presses("Boot")
    assert buyer.preferences["boot"] == Preference(low=300)
    buyer.presses("Back")
    assert buyer.preferences == {}


def test_a_doubt_can_be_answered_in_words_or_dropped(buyer):
    buyer.presses("Doesn’t matter")
    buyer.types("at least 300, no Ford, Kia")
    assert "What did you mean by “Kia”?" in buyer.types("power")
    buyer.presses("Something else")
    assert buyer.preferences == {
        "power": Preference(low=300),
        "make": Preference(none_of=("Ford",)),
    }


def test_a_request_reports_a_doubt_and_does_not_guess():
    reply = read(demo(), "at least 300")
    assert reply["query"] == {}
    assert reply["ambiguous"] == [
        {"text": "at least 300", "readings": {"power": {"min": 300}, "boot": {"min": 300}}}
    ]


def test_the_open_question_takes_a_bare_number(buyer):
    assert "How big a boot" in buyer.types("boot")
    buyer.types("at least 300")
    assert buyer.preferences == {"boot": Preference(low=300)}


def test_other_money_is_refused_by_name(buyer):
    assert "Prices here are in USD" in buyer.types("under 30000 euros")
    assert buyer.preferences == {}


def test_text_in_another_language_than_the_phones_is_read_in_its_own(buyer):
    buyer.types("kein Ford")
    assert buyer.preferences == {"make": Preference(none_of=("Ford",))}


@pytest.mark.parametrize(
    ("text", "title"),
    [("mazda 3", "Mazda 3"), ("toyta camry", "Toyota Camry"), ("nissan patrol", "Nissan Patrol")],
)
def test_a_name_finds_its_product(buyer, text, title):
    assert buyer.types(text).startswith(f"{title} · $")
    assert buyer.preferences == {}


def test_a_name_that_several_share_lists_them(buyer):
    assert "2 cars fit." in buyer.types("rav 4")
    assert sorted(read(demo(), "the rav4")["named"]) == sorted(buyer.listed)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("the second one", lambda keys: places.Card(keys[1])),
        ("2", lambda keys: places.Card(keys[1])),
        ("why the last one?", lambda keys: places.Card(keys[-1])),
        ("why", lambda keys: places.Card(keys[0])),
        ("compare 1 and 3", lambda keys: places.Comparison((keys[0], keys[2]))),
        ("compare the first with the second", lambda keys: places.Comparison(tuple(keys[:2]))),
        ("compare camry and corolla", lambda keys: places.Comparison(("98", "99"))),
        ("more like 2", lambda keys: places.ProductList("like", keys[1])),
        ("go back please", lambda keys: places.Question("price")),
        ("change my answers", lambda keys: places.AnswerList()),
    ],
)
def test_typed_forms_of_the_buttons(buyer, text, place):
    buyer.types("volvo")
    keys = buyer.listed
    buyer.types(text)
    assert buyer.session.now.place == place(keys)


def test_doesnt_matter_and_why_can_be_typed(buyer):
    assert "rules out" in buyer.types("why do you ask?")
    buyer.types("I don't care")
    assert "Got it: body: doesn’t matter" in buyer.types("any body")
    assert buyer.session.now.query.skipped == ("price", "body")


@pytest.mark.parametrize("text", ["hi!", "thanks a lot", "how are you", "ok", "👍", "a car"])
def test_small_talk_changes_nothing(buyer, text):
    buyer.presses("up to")
    before = buyer.session
    buyer.types(text)
    assert buyer.session == before


def test_a_first_message_that_asks_for_nothing_is_greeted():
    reply = adviser("cars").respond(Session(), Typed("yo dude"), "en").message
    assert reply.text.startswith("Welcome")


def pieces(language):
    reader = adviser("laptops").reader
    known = [*Locales.shipped().by_code[language].grammar.exact.items()]
    words = [key for key, sense in known if not sense.things]
    return st.one_of(
        st.sampled_from(words),
        st.sampled_from([*reader.lexicon.values, *reader.lexicon.labels, "quill", "orbit"]),
        st.sampled_from(
            ["0", "1", "2", "16", "1.5", "900", "1,299", "٣", "9" * 400, "-", ",", "="]
        ),
        st.text(max_size=4),
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_text_gets_a_reply_and_leaves_a_sound_query(language):
    soup = st.lists(pieces(language), max_size=9).map(" ".join)
    stated = []

    @settings(seeded, max_examples=40)
    @given(st.lists(soup | st.text(), min_size=3, max_size=3))
    def converse(texts):
        shopper = Shopper.of(adviser("laptops"), language)
        for text in texts:
            assert shopper.types(text)
            stated.extend(shopper.session.now.query.preferences.items())

    converse()
    attributes = adviser("laptops").catalog.attributes
    assert stated
    assert [pair for pair in stated if not attributes[pair[0]].kind.accepts(pair[1])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_on_offer_can_be_typed_as_it_is_shown(language):
    catalog, voice = demo(), adviser("cars").voice(language)
    for name, attribute in catalog.attributes.items():
        offered = choices(catalog, attribute, np.arange(len(catalog)))
        assert offered, name
        for choice in offered:
            text = voice.preference(name, choice.preference)
            intent = adviser("cars").reader.read(text, language).intent
            assert intent.preferences == {name: choice.preference}, text


@pytest.mark.parametrize(
    ("language", "text", "query"),
    [
        ("es", "un precio de menos de 30000", {"price": {"max": 30000}}),
        ("pt", "US$ 30.000–US$ 45.000", {"price": {"min": 30000, "max": 45000}}),
        ("tr", "otuz altı bin dolara kadar", {"price": {"max": 36000}}),
        ("en", "two hundred and fifty hp", {"power": {"min": 250}}),
        ("en", "under 1,00,000", {"price": {"max": 100000}}),
        ("de", "bis 45'000,50", {"price": {"max": 45000.5}}),
        ("en", "under 045000", {}),
    ],
)
def test_articles_currencies_and_number_words(language, text, query):
    assert recommend(adviser("cars"), {"text": text, "lang": language})["query"] == query


def test_a_whole_title_is_a_name_even_where_every_title_has_its_word():
    rows = "".join(f"Kettle {n},{n + 5}\n" for n in range(1, 20))
    assert Shopper(shop("name,price\n" + rows)).types("kettle 13").startswith("Kettle 13 · 18")


def test_a_budget_below_every_price_is_asked_about(buyer):
    buyer.types("volvo")
    assert "What did you mean by “under 50”?" in buyer.types("under 50")
    assert "I have nothing with “price: up to $50”" in buyer.presses("Price")


GEAR = """name,category,price,sleeve,size
Alto,Skis,400,,Small
Brio,Jackets,90,long,Small
Cima,Jackets,70,no sleeves,Large
Duna,Skis,300,,Large
"""


@pytest.mark.parametrize(
    ("name", "language", "text", "query"),
    [
        ("trips", "en", "from 10 to 20 July", {"Month": "July"}),
        ("trips", "en", "3rd June for 7 days", {"Month": "June", "Duration (days)": 7}),
        ("trips", "de", "vom 10. bis 20. Juli", {"Month": "July"}),
        ("trips", "ar", "من تموز 3آب 5", {"Month": {"any": ["July", "August"]}}),
        ("trips", "en", "June 2 people", {"Month": "June", "Persons": 2}),
        ("trips", "en", "after August", {}),
        ("trips", "en", "2 adults and 2 kids", {"Persons": 4}),
        ("trips", "ru", "двое взрослых и один ребенок", {"Persons": 3}),
        ("trips", "en", "2 adults with kids", {}),
        ("trips", "en", "Egypt, under 1000 per person", {"Country": "Egypt"}),
        ("laptops", "es", "hasta mil quinientos euros", {"Price (EUR)": {"max": 1500}}),
        ("laptops", "en", "2k screen", {}),
        ("laptops", "en", "ryzen 9", {}),
        ("laptops", "en", "8gb is not enough", {}),
        ("laptops", "de", "Apple ist mir zu teuer", {}),
    ],
)
def test_words_that_change_their_neighbours(name, language, text, query):
    assert recommend(adviser(name), {"text": text, "lang": language})["query"] == query


@pytest.mark.parametrize("text", ["ski jacket", "sleeves", "a small gift"])
def test_a_word_inside_something_else_is_not_a_value(text):
    settings = 'department = "category"\n[attributes]\ncategory = {}\nsize = {}\narm = {}'
    assert read(shop(GEAR.replace("sleeve,", "arm,"), settings), text)["query"] == {}
