"""A column is hidden unless it is clearly a specification, until its owner shows it."""

import csv
import io
import json
from functools import cache

import pytest

from engine.ingest.catalog_toml_writer import settings_text
from engine.ingest.doubts import Stake
from engine.ingest.loading import Unsettled
from tests.engine.ingest.files import (
    SAMPLES,
    SHARED,
    asked,
    prices,
    products,
    read,
    refusal,
    sample,
    shared,
    titles,
)
from tests.engine.ingest.labelled_shops import labelled_shops, seen
from tests.engine.ingest.test_real_files import RIGHT, whole

SHOPS = labelled_shops()
NAMES = ("Tent", "Stove", "Lamp")
NOTES = ("Bought at 50, never under 80", "We keep 30 percent commission")
PEOPLE = [f"{first} {last}" for first in ("Al", "Bo", "Cy") for last in ("Ax", "By", "Co", "Du")]


def table(**columns):
    """A file of twelve rows, in which each column's cells repeat."""
    file = io.StringIO()
    rows = ([cells[row % len(cells)] for cells in columns.values()] for row in range(12))
    csv.writer(file).writerows([[name.replace("_", " ") for name in columns], *rows])
    return file.getvalue()


def shop(**columns):
    return table(
        Name=[f"{NAMES[n % 3]} {n}" for n in range(12)], Price=range(100, 220, 10), **columns
    )


@cache
def read_shop(name):
    return read(SHOPS[name][0])


def offered(loaded):
    return [doubt.column for doubt in loaded.doubts if doubt.stake is Stake.PRIVACY]


def hidden_by(loaded):
    return [name for name, why in loaded.private.items() if why != "empty"]


@pytest.mark.parametrize("name", SHOPS)
def test_no_private_column_is_seen_and_a_public_one_is_at_worst_offered(name):
    _, public, private = SHOPS[name]
    loaded = read_shop(name)
    assert private
    assert not seen(loaded) & set(private)
    assert seen(loaded) | set(offered(loaded)) >= set(public)


def test_few_specifications_wait_for_the_owner():
    shown = [name in seen(read_shop(own)) for own in SHOPS for name in SHOPS[own][1]]
    assert sum(shown) > 0.9 * len(shown) > 100


@pytest.mark.parametrize("name", SHOPS)
def test_deleting_a_private_column_shows_no_other(name):
    file, _, private = SHOPS[name]
    rows = list(csv.reader(io.StringIO(file)))
    for place in map(rows[0].index, private):
        cut = io.StringIO()
        csv.writer(cut).writerows(row[:place] + row[place + 1 :] for row in rows)
        assert not seen(read(cut.getvalue())) & set(private)


def test_plain_specifications_are_asked_beside_the_books():
    file = shop(
        Cost=(50, 60),
        Town=("Almara", "Belcosta", "Almara"),
        Pool=("yes", "no"),
        Peatiness=("Low", "Medium", "High", "High"),
    )
    assert set(asked(read(file))) == {"fact_kind", "Price", "Town", "Pool", "Peatiness"}


@pytest.mark.parametrize(
    ("header", "is_shown"),
    [("Stove type", True), ("Lid colour", True), ("Цвет крышки", True), ("Deckelfarbe", True),
     ("Lessor type", False), ("Screen grumbles", False), ("Жалобы экрана", False),
     ("Mietertyp", False), ("Customer colour", False)],
)  # fmt: skip
def test_a_known_word_counts_if_it_heads_the_header_or_titles_have_the_rest(header, is_shown):
    assert (header in read(shop(**{header: ("ab", "cd")})).catalog.attributes) == is_shown


def test_a_word_in_every_description_vouches_for_nothing():
    text = ("High quality at a low price, in a medium box",)
    assert offered(read(shop(Description=text, Pull=("Low", "Medium", "High")))) == ["Pull"]


@pytest.mark.parametrize("header", ["Cat", "Osasto"])
def test_a_column_that_sorts_the_titles_is_the_department(header):
    kinds = ("Tents, tarps and other shelters for hikers", "Gas stoves", "Lamps")
    assert read(shop(**{header: kinds})).catalog.department == header


def test_offers_have_samples_and_skip_what_is_surely_private_or_useless():
    loaded = read(
        shop(
            Rare=("odd", "", "", "", "even", ""),
            Cost=(50, 60),
            Xq=range(50, 110, 5),
            Barcode=(5012345678900, 5012345678917),
            Blank=("",),
            Same=("always",),
            Seq=range(1, 13),
            Bevel=("single", "double", "double"),
        )
    )
    assert offered(loaded) == ["Bevel", "Rare"]
    assert [d.example for d in loaded.doubts if d.column == "Bevel"] == ["double; single"]


@pytest.mark.parametrize("hidden", [(), ("Bevel",)])
def test_either_answer_settles_an_offer(hidden):
    file = shop(Colour=("red", "blue", "green"), Bevel=("single", "double"))
    (doubt,) = (doubt for doubt in read(file).doubts if doubt.stake is Stake.PRIVACY)
    kept, shown = (
        read(file, answers={doubt.key: a.settings}, hidden=hidden) for a in doubt.answers
    )
    assert asked(kept) == ["fact_kind", "Price", "Colour"]
    assert asked(shown) == [*asked(kept), "Bevel"]
    for loaded in (kept, shown):
        again = read(file, settings_text(loaded, "shop"), hidden=hidden)
        assert whole(again) == whole(loaded)
        assert offered(loaded) == offered(again) == []


def test_show_hides_a_specification_and_adds_to_listed_attributes():
    file = shop(Colour=("red", "blue"), Bevel=("single", "double", "double"))
    assert read(file, "show.colour = false").private["Colour"] == "hidden in [show]"
    assert asked(read(file, "show.Bevel = true\n[attributes.Colour]")) == ["Colour", "Bevel"]
    assert "Colour" in read(file, "show.Colour = false\n[attributes.Colour]").private
    assert "another setting" in refusal(file, 'show.Colour = false\ndepartment = "Colour"')
    assert 'Did you mean "Colour"?' in read(file, "show.Colur = false").notes[-1]
    assert not read(file, "show.Price = false").catalog.price


@pytest.mark.parametrize(
    ("header", "texts"),
    [
        ("Description", NOTES),
        ("Description", ("Soita 040 123 4567", "Soita 050 765 4321")),
        ("Details", ("hide the dent", "Jo wants it back")),
        ("Beskrivning", ("Ett lätt tält för två som tål regn", "Ett litet kök för långa turer")),
    ],
)
def test_doubtful_text_is_the_description_only_once_it_is_shown(header, texts):
    file = shop(**{header: texts})
    assert (products(read(file))[0].description, offered(read(file))) == ("", [header])
    assert products(read(file, f"show.{header} = true"))[0].description == texts[0]


def test_the_shops_own_number_is_no_staff_note():
    texts = ("Light. Call 020 7946 0900", "Warm. Call 020 7946 0900")
    assert products(read(shop(Description=texts)))[0].description == texts[0]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Number", [f"020 7946 09{n:02}" for n in range(12)]),
        ("ID", [f"seller{n}@home.example" for n in range(12)]),
        ("Link", ["https://shop.example/admin/products/1"]),
        ("Link", ["https://shop.example/p?access_token=abc"]),
        ("Damage photo", ["https://shop.example/dent.jpg"]),
    ],
)
def test_ids_links_and_pictures_for_staff_are_held_back(header, cells):
    loaded = read(shop(**{header: cells}))
    assert header not in seen(loaded)
    assert offered(loaded) == [header]


def test_a_person_is_not_the_title():
    described = table(Keeper=PEOPLE, Description=[f"Tent {n}" for n in range(12)], Price=(5, 6))
    assert titles(read(described))[0] == "Tent 0"


def test_a_feeds_parameters_are_shown_unless_they_look_like_the_books():
    def product(n):
        specs = {"Bevel": "ab"[n % 2], "Xq": 50 + 6 * n, "Via": f"{'AB'[n % 2]} Imports Ltd"}
        return {"name": f"P{n}", "price": 100 + 10 * n, "specs": specs | {"Deal type": "ab"[n % 2]}}

    assert list(read(json.dumps(list(map(product, range(8))))).catalog.attributes) == [
        "price",
        "Bevel",
    ]


def test_hashes_and_curves_are_neither_shown_nor_offered():
    def product(n):
        curve = [{"power": power + n} for power in (30, 50, 11)]
        return {"name": f"P{n}", "colour": "ab"[n % 2], "_model": "xy"[n % 2], "charge": curve}

    loaded = read(json.dumps(list(map(product, range(8)))))
    assert (list(loaded.catalog.attributes), offered(loaded)) == (["colour"], [])


def test_latin_model_names_do_not_make_a_file_english():
    names = [f"Колонки Harbor Party {n}" for n in range(12)]
    assert read(table(id=range(12), name=names, price=(5, 6))).catalog.shop.language == "ru"


ROLES = {
    "SKU": [f"s{n}" for n in range(12)],
    "Link": ["https://shop.example/a"],
    "Image": ["https://shop.example/a.jpg"],
    "Description": ["Light and warm"],
    "Category": ["Camping", "Cooking"],
    "Colour": ["red", "blue", "green"],
}


@pytest.mark.parametrize("name", ["Name", *ROLES])
def test_what_was_hidden_stays_so_in_every_role_until_it_is_shown(name):
    file = shop(**ROLES)
    before = read(file)
    after = read(file, previous=before, hidden=[name.upper()])
    assert name in seen(before) - seen(after)
    assert offered(after) == [name]
    assert whole(read(file, f"show.{name} = true", hidden=[name])) == whole(before)
    assert whole(read(file, settings_text(before, "shop"), hidden=[name])) == whole(before)


def test_nothing_is_derived_from_a_hidden_column_or_under_a_hidden_name():
    file = shop(Storage=("256GB SSD", "1TB HDD"))
    assert "Storage type" in seen(read(file))
    assert not any(
        "Storage type" in seen(read(file, hidden=[n])) for n in ("Storage", "Storage type")
    )


def test_a_hidden_column_becomes_the_price_only_by_the_owners_word():
    file = table(Name=NAMES, Xq=("$5", "$6", "$7"))
    with pytest.raises(Unsettled) as stop:
        read(file, hidden=["Xq"])
    (doubt,) = stop.value.doubts
    yes, no = (read(file, hidden=["Xq"], answers={doubt.key: a.settings}) for a in doubt.answers)
    assert (prices(yes), no.catalog.price) == ([5, 6, 7], None)


def test_hidden_stock_and_sale_columns_still_apply():
    loaded = read(shop(Stock=(0, 3), Sale_price=(95,)), hidden=["Stock", "Sale price"])
    assert prices(loaded) == [95] * 6


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
def test_hiding_a_samples_own_private_columns_changes_nothing(name):
    first = sample(name)
    again = sample(name, hidden=hidden_by(first))
    assert (whole(again), again.private, again.doubts) == (
        whole(first),
        first.private,
        first.doubts,
    )


@pytest.mark.parametrize("name", sorted({*RIGHT, "skincare.csv"}))
def test_hiding_a_real_files_own_private_columns_changes_nothing(name):
    first = shared(name)
    assert whole(read((SHARED / name).read_bytes(), hidden=hidden_by(first))) == whole(first)
