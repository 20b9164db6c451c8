import pytest

from tests.engine.ingest.files import asked, cells, column, read, refusal, titles


@pytest.mark.parametrize(
    ("header", "written", "amounts", "unit"),
    [
        ("Storage", ["8GB", "1TB", "512 gb"], [8, 1024, 512], "GB"),
        ("Storage", ["256GB SSD + 1TB HDD", "128GB SSD"], [1280, 128], "GB"),
        ("Вес", ["2 кг", "1,5 кг", "500 г"], [2, 1.5, 0.5], "кг"),
        ("Screen", ['15.6"', "14 inch"], [15.6, 14], '"'),
        ("Weight (g)", ["420", "0", "n/a", "1 kg"], [420, None, None, 1000], "g"),
        ("Energy kcal/100 ml", ["70", "80"], [70, 80], "kcal/100 ml"),
        ("Weight", ["1", "1"], [1, 1], None),
        ("Mileage", ["0", "12000"], [0, 12000], None),
    ],
)
def test_measures_become_numbers_in_one_unit(header, written, amounts, unit):
    loaded = read(column(header, *written))
    attribute = loaded.catalog.attributes[header]
    assert (attribute.kind.name, attribute.unit.get("")) == ("number", unit)
    assert cells(loaded, header) == amounts


@pytest.mark.parametrize(
    ("header", "written", "kind", "values"),
    [
        ("Wireless", ["Yes", "нет", "ja", "0", "sí", "FALSE"], "flag", [False, True]),
        ("Colour", ["Green.", "green ", "Ｇｒｅｅｎ", "Red"], "category", ["green", "Red"]),
        ("Resolution", ["1920,1080", "1366,768"], "category", ["1920,1080", "1366,768"]),
        ("Size", ["XL", "S", "M"], "ordinal", ["S", "M", "XL"]),
        ("Size", ["10", "9.5", "9"], "ordinal", ["9", "9.5", "10"]),
        (
            "Level",
            ["Expert", "Beginner", "Advanced"],
            "ordinal",
            ["Beginner", "Advanced", "Expert"],
        ),
        ("Features", ["a, b", "b", "c; a"], "tags", ["a", "b", "c"]),
        ("Fabric", ["65% cotton 35% linen", "wool 100%"], "tags", ["cotton", "linen", "wool"]),
    ],
)
def test_kinds(header, written, kind, values):
    found = read(column(header, *written)).catalog.attributes[header].kind
    assert (found.name, list(found.values)) == (kind, values)


def test_months_go_round():
    kind = read(column("Season", "May", "January", "December")).catalog.attributes["Season"].kind
    assert (kind.name, len(kind), kind.values[4]) == ("cyclic", 12, "May")


def test_a_skewed_column_is_ranked():
    def scale(*amounts):
        return read(column("Price", *amounts)).catalog.attributes["Price"].kind.scale

    assert (scale(10, 20, 30), scale(10, 20, 9000)) == ("linear", "rank")


@pytest.mark.parametrize(
    ("header", "label"),
    [("Price_euros", "Price"), ("HolidayType", "Holiday type"), ("paint_color", "Paint color"),
     ("Weight (kg)", "Weight"), ("Ram", "RAM"), ("Color", "Color"), ("WIDTH", "Width")],
)  # fmt: skip
def test_labels(header, label):
    labels = read(column(header, 4, 8), f'[attributes."{header}"]').catalog.attributes[header].label
    assert labels.get("en", labels[""]) == label


def test_values_that_a_program_wrote_are_made_readable_but_names_are_not():
    file = (
        "Name,Stars,Region,Brand\nA,TwoStars,BlackForest,PlayStation\nB,OneStar,LakeGarda,OnePlus\n"
    )
    attributes = read(file).catalog.attributes
    assert attributes["Stars"].value_labels["TwoStars"] == {"": "Two stars"}
    assert attributes["Region"].value_labels["BlackForest"] == {"": "Black Forest"}
    assert not attributes["Brand"].value_labels


def test_cheaper_is_better_only_beside_other_merits():
    def directions(file):
        return {name: a.better for name, a in read(file).catalog.attributes.items()}

    assert directions("Name,Price,Weight\nA,5,1\nB,9,2\n") == {"Price": None, "Weight": None}
    assert directions("Name,Price,RAM,Weight\nA,5,4,1\nB,9,8,2\n") == {
        "Price": "less", "RAM": "more", "Weight": "less",
    }  # fmt: skip


def test_questions_skip_the_sparse_the_constant_and_the_redundant():
    rows = [
        f"P{n},{10 + n},{'abc'[n % 3]}x,{'def'[n % 3]}y,new,{'red' * (n < 3)},{'gh'[n % 2]}z\n"
        for n in range(60)
    ]
    loaded = read("Name,Price,Brand,Country,Condition,Colour,Style\n" + "".join(rows))
    assert asked(loaded) == ["Price", "Brand", "Style"]
    assert {"Country", "Condition", "Colour"} < loaded.catalog.attributes.keys()


def test_titles_are_composed_where_there_are_none_and_lose_their_markup():
    assert titles(read("year,make,model,price\n2011,bmw,x5,9\n"))[0] == "BMW X5"
    assert titles(read("Name,Price\n<b>Cable</b> <USB-C> &amp; plug,9\n")) == [
        "Cable <USB-C> & plug"
    ]


def test_listed_attributes_are_the_only_ones_and_take_the_plain_defaults():
    file = "Name,Price,Size,Colour,Weight\nA,5,S,red,500 g\nB,6,M,blue,99 g\n"
    loaded = read(file, '[attributes]\nsize = {}\nWeight = { unit = "kg", unknown = [0.099] }')
    size = loaded.catalog.attributes["Size"]
    assert (size.kind.name, size.weight, size.must) == ("ordinal", 1, False)
    assert (asked(loaded), cells(loaded, "Weight")) == (["Size", "Weight"], [0.5, None])
    assert loaded.private == {"Colour": "not listed in [attributes]"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("[attributes.Colur]", 'Did you mean "Colour"?'),
        ("[attributes.Colour]\nwieght = 2", 'Did you mean "weight"?'),
        ('[attributes.Colour]\nkind = "number"', 'should hold numbers, but has "red"'),
        ('[attributes.Colour]\nbetter = "more"', "no order"),
        ('[attributes.Price]\nkind = "tags"', "is the price"),
        ('department = "Colour"\n[departments]\nred = ["Prize"]', 'Did you mean "Price"?'),
    ],
)
def test_wrong_settings_are_explained(settings, message):
    assert message in refusal("Name,Price,Colour\nA,5,red\nB,6,blue\n", settings)


def test_a_value_missing_from_the_owners_order_is_reported():
    loaded = read(column("Size", "S", "XL"), 'attributes.Size.order = ["S", "M"]')
    assert cells(loaded, "Size") == ["S", None]
    assert 'Row 3: "XL"' in loaded.notes[0]


def test_kinds_and_units_outlast_a_new_file():
    before = read("Name,Storage,Style\nA,512 GB,red\nB,256 GB,4\n")
    file = "Name,Storage,Style\nA,1 TB,yes\nB,2 TB,no\n"
    after = read(file, previous=before)
    assert (cells(after, "Storage"), cells(after, "Style")) == ([1024, 2048], ["yes", "no"])
    assert (cells(read(file), "Storage"), cells(read(file), "Style")) == ([1, 2], [True, False])
