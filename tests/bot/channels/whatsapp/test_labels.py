"""What a row says, in 24 characters and 72."""

import pytest

from bot.channels.whatsapp.labels import rows_of
from engine.language.message import Button
from engine.language.typography import DOT, END_ISOLATE, ISOLATE


@pytest.mark.parametrize("box", ["", "☐ "])
def test_products_that_begin_alike_keep_what_tells_them_apart(box):
    names = ("Коктейльные платья 53100", "Коктейльные платья 53207", "Bunk bed with two drawers")
    buttons = [Button(f"{box}{n}. {name}", str(n)) for n, name in enumerate(names, 1)]
    first, second, third = (row["title"] for row in rows_of(buttons))
    assert (first, second) == (f"{box}1. Коктейльные… 53100", f"{box}2. Коктейльные… 53207")
    assert third == f"{box}3. Bunk bed with two…"


def test_a_name_that_is_shortened_again_has_one_ellipsis_for_each_gap():
    names = ("1. Concha… Casillero… Pinot Noir", "2. Concha… Casillero… Reserva Shiraz")
    assert rows_of([Button(name, name) for name in names])[0]["title"] == "1. Concha… Pinot Noir"


@pytest.mark.parametrize("form", ["{}", f"{ISOLATE}{{}}{END_ISOLATE}"])
def test_a_description_ends_with_a_whole_fact(form):
    facts = ("$450", "RAM: 8 GB", "Ryzen 5", "total size of the solid-state drives: 256 GB")
    shown = list(map(form.format, facts))
    [row] = rows_of([Button("1. Laptop", "1", detail=DOT.join(shown))])
    assert row["description"] == DOT.join(shown[:3])


def test_a_lone_fact_that_is_too_long_is_cut():
    [row] = rows_of([Button("Drop", "1", detail="Colour: " + "red, " * 20)])
    assert row["description"].startswith("Colour: red") and len(row["description"]) == 72
