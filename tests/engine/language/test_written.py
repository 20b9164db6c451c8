"""Following the language that a shopper writes in, where their app names none."""

import pytest

from engine.adviser import Adviser
from engine.language.locales import Locales
from engine.language.understand.written import language_written
from tests.engine.shops import shop

TOYS = """name,price,theme,description
Table and chairs,10,Pirates of the Caribbean,Do you have a small room? This is the one.
The Final Challenge,20,Pirates of the Caribbean,
Honda City,30,Town,
Tiny & Friends,30,Town,
Day-bed frame with 2 drawers,40,Town,
La Casa de Papel,50,Town,
"""


@pytest.fixture(scope="module")
def reader():
    return Adviser(shop(TOYS, '[attributes]\ntheme.kind = "category"'), Locales.shipped()).reader


@pytest.mark.parametrize("spoken", ["ar", "de", "en", "es", "tr"])
def test_a_name_copied_from_the_screen_changes_nothing(reader, spoken):
    titles = [row.partition(",")[0] for row in TOYS.splitlines()[1:]]
    for name in (*titles, "pirates of the caribbean"):
        assert language_written(reader, name, spoken) == spoken, name


def test_the_words_around_a_name_decide(reader):
    assert language_written(reader, "quiero comprar Table and chairs", "en") == "es"
    assert language_written(reader, "how much is La Casa de Papel?", "es") == "en"


def test_a_sentence_is_no_name_for_being_in_a_description(reader):
    assert language_written(reader, "do you have this one?", "es") == "en"
