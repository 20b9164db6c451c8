import pytest

from tests.engine.ingest.files import prices, read, titles

NAMES = {
    "cp1252": ["Crème brûlée", "Größte Tasse", "Théière en fonte"],
    "cp1250": ["Filiżanka świąteczna", "Łyżka do zupy", "Duży półmisek"],
    "iso8859-2": ["Filiżanka świąteczna", "Łyżka do zupy", "Duży półmisek"],
    "cp1251": ["Чашка для кофе", "Большая тарелка", "Чайник стальной"],
    "koi8-r": ["Чашка для кофе", "Большая тарелка", "Чайник стальной"],
    "cp866": ["Чашка для кофе", "Большая тарелка", "Чайник стальной"],
    "cp1253": ["Φλιτζάνι καφέ", "Μεγάλο πιάτο", "Κουτάλι σούπας"],
    "cp1254": ["Çay bardağı", "Büyük kaşık", "Kırmızı tabak"],
    "cp1255": ["ספל קפה גדול", "צלחת עמוקה", "קומקום חשמלי"],
    "cp1256": ["فنجان قهوة", "طبق كبير", "إبريق الشاي"],
    "cp932": ["コーヒーカップ", "大きな皿", "鉄の急須"],
    "gbk": ["大号咖啡杯", "白色的盘子", "不锈钢水壶"],
    "big5": ["大號咖啡杯", "白色的盤子", "不鏽鋼水壺"],
    "euc-kr": ["커피 잔 대형", "하얀 접시", "전기 주전자"],
}


@pytest.mark.parametrize("encoding", NAMES)
def test_each_regions_own_encoding_is_found(encoding):
    text = "Name;Price\n" + "".join(f"{name};35\n" for name in NAMES[encoding])
    assert titles(read(text.encode(encoding))) == NAMES[encoding]


@pytest.mark.parametrize("rows", [4, 40])
@pytest.mark.parametrize("form", ["{},50 €", "€{},50", "{},50€"])
@pytest.mark.parametrize("name", ["Tea glass", "Große Tasse", "Théière en fonte"])
def test_euro_signs_from_windows_are_not_taken_for_letters(name, form, rows):
    lines = (f"{name} {row};{form.format(row + 3)};Small\n" for row in range(rows))
    loaded = read(("Name;Price;Size\n" + "".join(lines)).encode("cp1252"))
    assert prices(loaded) == [row + 3.5 for row in range(rows)]
    assert (loaded.catalog.shop.currency, titles(loaded)[0]) == ("EUR", f"{name} 0")


@pytest.mark.parametrize("sign", "¦^~§")
def test_a_rare_sign_separates_cells_only_where_the_header_has_it(sign):
    text = "Name,Price,Colour\nMug Alba,9.50,red\nMug Brio,12.00,blue\n"
    assert prices(read(text.replace(",", sign))) == [9.5, 12]
    assert prices(read(text.replace("Mug ", f"Mug{sign}a{sign}"))) == [9.5, 12]


def test_headings_are_found_beside_a_column_that_was_filled_down():
    rows = ["Tents,,", "Ridge,100,red", "Dome,120,blue", "Stoves,,", "Jet,30,red", "Glow,40,blue"]
    loaded = read("Name,Price,Colour,Remarks\n" + "".join(f"{row},checked\n" for row in rows))
    assert titles(loaded) == ["Ridge", "Dome", "Jet", "Glow"]
    assert loaded.catalog.department == "Section"
