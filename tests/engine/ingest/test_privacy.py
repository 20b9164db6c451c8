import pickle

import pytest

from tests.engine.ingest.files import asked, cells, products, read, sample

SECRETS = {
    "Cost": ("7.77", "8.88"),
    "Margin": ("41%", "37%"),
    "Supplier colour": ("Hushed", "Muted"),
    "Vendor": ("Hush Trading Ltd", "Mute Imports"),
    "Default Vendor Name": ("Hushco", "Muteco"),
    "Stock level": ("7771", "8881"),
    "Left": ("17", "18"),
    "Db": ("27", "28"),
    "Internal notes": ("hush", "mute"),
    "Xyz": ("sells badly so push it hard", "ask the boss before any discount"),
    "Handler": ("Ann Hush", "Bo Mute"),
    "Ring": ("07700 900123", "07700 900124"),
    "Mover": ("low margin", "high margin"),
    "Location": ("A-12", "B-7"),
    "Download": ("https://s.example/hush.zip", "https://s.example/mute.zip"),
    "Link": ("https://s.example/hush.pdf", "https://s.example/mute.pdf"),
    "Supplier link": ("https://hush.example/1", "https://hush.example/2"),
    "Other": ("$7.77", "$8.88"),
    "old_cost_price": ("No old price", "SR 888"),
    "Alarm code": ("7771", "8881"),
    "Barcode": ("5012345678900", "5012345678917"),
    "SEO title": ("hush", "mute"),
    "Tax class": ("hush", "mute"),
    "Einkaufspreis": ("7.77", "8.88"),
    "Поставщик": ("Тишь", "Гладь"),
    "仕入値": ("7771", "8881"),
}


def shop(header):
    rows = [
        f"Thing {n},{10 + n},{'red' if n < 5 else 'blue'},{SECRETS[header][n % 2]}"
        for n in range(8)
    ]
    return "\n".join([f"Name,Price,Colour,{header}", *rows])


@pytest.mark.parametrize("header", SECRETS)
def test_a_private_column_is_dropped_at_load(header):
    loaded = read(shop(header))
    assert list(loaded.catalog.attributes) == ["Price", "Colour"]
    assert header in loaded.private


# A pickle may hold a shorter run of bytes by chance.
@pytest.mark.parametrize("header", [name for name in SECRETS if len(SECRETS[name][1]) > 3])
def test_a_private_cell_is_nowhere_in_the_catalog(header):
    assert SECRETS[header][1].encode() not in pickle.dumps(read(shop(header)).catalog)


def test_the_owner_can_show_one():
    assert cells(read(shop("Cost"), "[attributes.Cost]"), "Cost")[:2] == [7.77, 8.88]


def test_a_file_in_an_unknown_language_works_from_its_values():
    loaded = sample("pottery-hu.csv")
    first = products(loaded)[0]
    assert (first.title, loaded.catalog.shop.currency) == ("Kerámia bögre", "HUF")
    assert first.cells == {"Fogyasztói összeg": 3490, "Fajta": "bögre", "Szín": "kék", "Tömeg": 350}


def test_a_shops_own_columns_are_asked_and_its_books_are_not():
    assert set(asked(sample("plants.csv"))) == {
        "£",
        "Light",
        "Water",
        "Pet safe",
        "Pot size",
        "Height",
    }
    flats = sample("flats.csv")
    assert {"Landlord", "Landlord phone", "Key code", "Agent fee"} < flats.private.keys()
    assert products(flats)[0].id == "12 High St"


def test_only_web_addresses_become_links():
    file = "Name,Link\nA,https://s.example/a\nB,javascript:alert(1)\nC,www.s.example/c\n"
    links = [product.link for product in products(read(file))]
    assert links == ["https://s.example/a", "", "https://www.s.example/c"]
