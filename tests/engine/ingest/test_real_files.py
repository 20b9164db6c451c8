import pickle
import tomllib
from dataclasses import fields

import pytest

from engine.ingest.catalog_toml_writer import settings_text
from engine.ingest.summary import summary
from tests.engine.ingest.files import SAMPLES, SHARED, asked, products, read, sample, shared

# Products, lowest and highest price, currency, language, and something that must be asked.
RIGHT = {
    "houses.csv": (10, None, None, None, "en", "beds"),
    "travel.csv": (1024, 279, 7161, None, "en", "Season"),
    "used-cars.csv": (996, 37, 73501, None, "en", "miles"),
    "laptops.csv": (1303, 174, 6099, "EUR", "en", "Ram"),
    "laptops-ru.csv": (729, 17999, 483999, None, "ru", "Размер оперативной памяти"),
    "cameras.csv": (1036, 14, 7999, None, "en", "Brand"),
    "lego.csv": (6168, 0.4, 789.99, "USD", "en", "Theme"),
    "ikea.csv": (2962, 3, 9585, None, "en", "category"),
    "alko.xlsx": (11332, 0.12, 9999.98, None, "fi", "Tyyppi"),
    "shopify-snow.csv": (272, 16, 1799, None, "en", "Vendor"),
    "woocommerce.csv": (13, 2, 90, None, "en", "Color"),
    "google-feed.xml": (16, 259, 1499, "UAH", "uk", "brand"),
    "yml-fashion.xml": (277, 1102, 7820, "RUB", "ru", "рукав"),
    "yml-cp1251.xml": (106, 1762, 19823.77, "RUB", "ru", "vendor"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_it_reads_right_with_no_settings(name):
    found = summary(shared(name))
    price = (found["price"] or {}).get
    *facts, question = RIGHT[name]
    assert [found["products"], *map(price, ("min", "max", "currency")), found["language"]] == facts
    assert question in found["asked"]
    assert all(
        len(names) <= 8 for names in (found["asked"], *shared(name).catalog.asked_in.values())
    )


def test_second_prices_stay_private():
    assert "old_price" not in shared("ikea.csv").catalog.attributes
    assert "Litrahinta" in shared("alko.xlsx").private


def test_a_family_is_asked_rather_than_a_hundred_processors():
    laptops = shared("laptops.csv")
    assert "Cpu" not in asked(laptops)
    assert laptops.catalog.product(2).cells["Cpu family"] == "Intel Core i5"


def test_of_86_columns_the_disk_is_asked_about_and_the_wi_fi_standard_is_not():
    questions = asked(shared("laptops-ru.csv"))
    assert "Общий объем твердотельных накопителей (SSD)" in questions
    assert "Стандарт Wi-Fi" not in questions


def whole(loaded):
    catalog = loaded.catalog
    attributes = [
        {field.name: getattr(attribute, field.name) for field in fields(attribute)}
        | {"kind": attribute.kind.name, "codes": attribute.codes.tolist()}
        for attribute in catalog.attributes.values()
    ]
    firsts = [catalog.product(row) for row in range(min(len(catalog), 50))]
    plan = (catalog.price, catalog.department, catalog.asked_in, catalog.needs)
    return attributes, firsts, catalog.products.ids, catalog.shop, plan


@pytest.mark.parametrize("name", sorted(RIGHT.keys() - {"alko.xlsx"}))
def test_written_settings_give_the_same_catalog(name):
    first = shared(name)
    assert whole(read((SHARED / name).read_bytes(), settings_text(first, name))) == whole(first)


def test_written_settings_quote_any_name_and_hold_no_control_codes():
    odd = 'a "b" \\ \x1b[2J \x9b \u202e.csv'
    text = settings_text(read("Name,Price\nA,1\nB,2\n"), odd)
    assert tomllib.loads(text)["source"] == odd
    assert text.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
def test_a_sample_is_the_same_from_its_settings_a_reload_or_another_process(name):
    first = sample(name)
    assert whole(sample(name, settings_text(first, name))) == whole(first)
    assert whole(sample(name, previous=first)) == whole(first)
    assert products(pickle.loads(pickle.dumps(first))) == products(first)
