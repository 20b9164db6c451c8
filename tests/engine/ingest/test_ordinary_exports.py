"""Files that shops really send: read rightly with no question, or asked about with good cause."""

import pytest

from engine.ingest.doubts import Stake
from tests.engine.ingest.doubting import answered, doubt, letters, offered, table
from tests.engine.ingest.files import prices, products, read, titles

DATAFLOW = """\
store,attribute_set,type,sku,name,price,status,visibility,qty,is_in_stock,stock_status_changed_auto
admin,Default,configurable,a,Pote A,10.0000,{on},"Catálogo, Busca",0.0000,1,0
admin,,,a,,,,,,,
admin,Default,simple,b,Pote B,20.0000,{on},Não visível individualmente,5.0000,1,0
admin,Default,simple,c,Pote C,30.0000,{off},"Catálogo, Busca",5.0000,1,0
admin,Default,simple,d,Pote D,40.0000,{on},"Catálogo, Busca",0.0000,0,1
admin,Default,simple,e,Pote E,50.0000,{on},"Catálogo, Busca",5.0000,1,0
"""


def test_magento_one_is_read_in_the_admins_language():
    loaded = read(DATAFLOW.format(on="Habilitado", off="Desabilitado"))
    assert (letters(loaded), prices(loaded)) == ("AE", [10, 50])


def test_magento_ones_unknown_statuses_are_asked_about():
    assert letters(answered(DATAFLOW.format(on="Povoleno", off="Zakázáno"), 0, 1)) == "AE"


def test_magento_ones_other_export_has_codes_and_rows_without_a_sku():
    loaded = read(
        "sku,_store,_attribute_set,_type,name,price,special_price,status,visibility,qty\n"
        "a,,Default,simple,Pot A,10,8,1,4,3\n,fr,,,Vase A,,,,,\n,,,,,,,,,\n"
        "b,,Default,simple,Pot B,20,,2,4,3\nc,,Default,simple,Pot C,30,,1,1,3\n"
        "d,,Default,simple,Pot D,40,,1,2,3\n"
    )
    assert (titles(loaded), prices(loaded)) == (["Pot A", "Pot D"], [8, 40])


def test_a_column_of_mostly_zeros_is_no_discount_and_named_options_make_variants():
    rows = (
        f"K{n},Áo len {'ABCDE'[n // 2]},{90 + n // 2}000,3,SIZE:{'SM'[n % 2]},{100 * (n == 0)}\n"
        for n in range(10)
    )
    loaded = read("Mã hàng,Tên sản phẩm,Giá bán,Tồn kho,Thuộc tính,Trọng lượng\n" + "".join(rows))
    assert (loaded.settings.discount, loaded.settings.group) == ("", "Tên sản phẩm")


def test_one_of_many_flags_is_not_asked_about_and_a_type_of_stock_is_no_count():
    loaded = read(
        "商品名,販売価格,在庫タイプ,送料,代引料,のし対応,問い合わせボタン,倉庫指定\n"
        "急須A,900,0,0,0,1,1,0\n湯呑B,800,2,0,0,1,0,0\n茶碗C,700,0,0,0,1,1,1\n"
    )
    assert letters(loaded) == "AB"


def test_a_latin_word_is_found_inside_a_chinese_header():
    loaded = read("商品ID,商品名称,规格,销售价\n701,茶壶,大,88\n701,茶壶,小,68\n702,茶杯,小,18\n")
    assert (loaded.settings.id, loaded.settings.price) == ("商品ID", "销售价")


def test_a_rate_of_tax_in_the_header_leaves_it_a_price_and_names_need_no_header():
    loaded = read(
        ",Size,,Price inc. 19% VAT\nRose water,50ml,8.40,10\nFace cream,30ml,16.81,20\n"
        "Hand soap,90ml,4.20,5\n"
    )
    assert (titles(loaded)[0], prices(loaded)) == ("Rose water", [10, 20, 5])


@pytest.mark.parametrize(
    ("headers", "rows", "price"),
    [
        ("品目,棚,お代", ["急須,3,1980", "湯呑,7,650", "茶碗,4,1200"], "お代"),
        ("Name,Colour,", ["Pot,Red,19.5", "Cup,Red,6", "Jug,Blue,12.95"], "Unnamed 3"),
        ("Name,Cost,Ticket", ["Pot,11,21", "Cup,3,7", "Jug,6,13"], "Ticket"),
    ],
)
def test_money_under_no_known_header_is_asked_about(headers, rows, price):
    assert offered("\n".join([headers, *rows])) == [{"price": price}, {"price": ""}]


def test_a_list_without_money_is_served_without_prices():
    loaded = read("品目,棚\n急須,3\n湯呑,7\n茶碗,14\n")
    assert len(products(loaded)) == 3
    assert not loaded.settings.price


@pytest.mark.parametrize("rows", [("80;100", "40;50", "20;25"), ("100;120", "50;60", "25;30")])
@pytest.mark.parametrize("headers", ["Price;Price 2", "Price 1;Price 2"])
def test_a_round_gap_between_two_prices_may_be_a_sale(headers, rows):
    assert doubt(table(headers, *rows)).topic == "price"


@pytest.mark.parametrize(
    ("headers", "rows", "paid"),
    [
        ("Price;Price 2", ("8.33;9.99", "20.83;25", "41.63;49.95"), [9.99, 25, 49.95]),
        ("Price;Price incl. VAT", ("80;100", "40;50", "20;25"), [100, 50, 25]),
    ],
)
def test_endings_or_headers_show_that_a_gap_is_tax(headers, rows, paid):
    assert prices(read(table(headers, *rows))) == paid


def test_a_status_with_many_unknown_values_is_asked_about():
    states = ("Core", "Core", "Phasing", "Killed", "Pilot", "Frozen", "Seasonal")
    file = table("Price;Status", *(f"5;{state}" for state in states))
    assert letters(answered(file, 0, 0, 1, 0, 1, 0)) == "ABCEG"
    assert letters(answered(file, 2)) == "ABCDEFG"


def test_having_a_rain_cover_is_a_feature():
    loaded = read(table("Ціна;Наявність дощовика", "5;так", "6;ні", "7;так", "8;ні"))
    assert letters(loaded) == "ABCD"
    assert "Наявність дощовика" in loaded.catalog.attributes


def test_a_shops_own_metafields_are_shown_unless_they_look_like_its_books():
    names = [f"{n} (product.metafields.custom.{n})" for n in ("Ruling", "Lowest", "Packer")]
    cells = ("dotted,12,Ann Lee", "lined,31,Bob Ray")
    rows = (f"h{n},Pad {n},{20 + n},{cells[n % 2]}\n" for n in range(6))
    loaded = read(f"Handle,Title,Variant Price,{','.join(names)}\n{''.join(rows)}")
    assert set(loaded.catalog.attributes) == {"Variant Price", names[0]}


@pytest.mark.parametrize("rows", [3, 8, 40])
def test_pounds_from_windows_are_read_whichever_code_page_is_found(rows):
    names = ("Pizza oven", "Zip jacket", "Cosy socks", "Wok")
    lines = (f"{names[n % 4]} {n},£{n + 3}.50,Black\n" for n in range(rows))
    loaded = read(("Name,Price,Colour\n" + "".join(lines)).encode("cp1252"))
    assert prices(loaded) == [n + 3.5 for n in range(rows)]
    assert loaded.catalog.shop.currency == "GBP"
    assert not [asked for asked in loaded.doubts if asked.stake is Stake.MISSING]
