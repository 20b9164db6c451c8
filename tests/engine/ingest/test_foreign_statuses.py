"""Statuses and names in languages that have no folder of their own. The files are model-written."""

import pytest

from engine.ingest.loading import Unsettled
from tests.engine.ingest.doubting import answered, doubt, letters, table
from tests.engine.ingest.files import read, titles


def shop(headers, *cells):
    rows = (f"Thing {chr(65 + n)};{100 + n}0;{cell}" for n, cell in enumerate(cells))
    return "\n".join((headers, *rows)).replace(";", "\t") + "\n"


@pytest.mark.parametrize(
    ("headers", "usual", "gone"),
    [
        ("Tên;Giá;Trạng thái sản phẩm", "Đang bán", "Ngừng kinh doanh"),
        ("商品名;価格;取扱", "販売中", "今季の販売は終了しました"),
        ("Όνομα;Τιμή;Διαθεσιμότητα", "Άμεσα", "Καταργήθηκε"),
        ("상품명;가격;구분", "정상", "일시품절"),
        ("名称;价格;情况", "正常", "暂时缺货"),
        ("ชื่อสินค้า;ราคา;สถานะ", "ปกติ", "งดขายชั่วคราว"),
        ("नाम;कीमत;स्थिति", "उपलब्ध", "उपलब्ध नहीं"),
        ("שם;מחיר;זמינות", "זמין", "ירד מהמדף"),
        ("نام;قیمت;وضعیت", "موجود", "ناموجود"),
        ("Název;Cena;Poptat", "K dispozici", "Prodej ukončen"),
        ("Név;Ár;Állapot", "Rendelhető", "Kifutott"),
        ("Namn;Pris;Läge", "Säljs", "Har utgått"),
        ("Nama;Harga;Keterangan", "Tersedia", "Lagi kosong"),
        ("Jina;Price;Hali", "Inapatikana", "Imeisha"),
        ("নাম;Price;অবস্থা", "আছে", "বিক্রি বন্ধ"),
        ("Pavadinimas;Kaina;Prekės būsena", "Yra", "Išimta"),
        ("商品名;価格;掲載", "掲載中", "掲載終了"),
        ("名称;价格;情况", "在卖", "不卖了"),
        ("Naziv;Cijena;Faza", "U prodaji", "Povučeno"),
        ("Enw;Pris;Nawr", "Ar gael", "Dim ar gael"),
        ("Nom;Prix;Statut", "En vente", "Retiré"),
        ("Name;Price;Info 2", "Διαθέσιμο", "Προσωρινά μη διαθέσιμο"),
    ],
)
def test_a_withdrawn_product_is_left_out_or_asked_about(headers, usual, gone):
    try:
        assert letters(read(shop(headers, usual, gone, usual, usual))) == "ACD"
    except Unsettled as stop:
        assert gone in [doubt.example for doubt in stop.doubts]


@pytest.mark.parametrize(
    ("headers", "cells"),
    [
        ("Tên;Giá;Tình trạng", ("Mới", "Đã qua sử dụng", "Mới 99%")),
        ("Tên;Giá;Trạng thái", ("Còn hàng", "Đặt trước", "Còn hàng")),
        ("Tên;Giá;Kiểu", ("Bàn tròn", "Bán tự động", "Bàn tròn")),
        ("商品名;価格;状態", ("新品", "中古", "未使用")),
        ("商品名;価格;単位", ("セット販売", "単品販売", "単品販売")),
        ("Όνομα;Τιμή;Κατάσταση", ("Καινούργιο", "Μεταχειρισμένο", "Καινούργιο")),
        ("Název;Cena;Dostupnost", ("Skladem", "do 3 dnů", "Na objednávku")),
        ("Nama;Harga;Rasa", ("Pedas", "Tidak pedas", "Pedas")),
        ("상품명;가격;판매상태", ("판매중", "예약판매", "판매중")),
        ("ชื่อสินค้า;ราคา;สถานะ", ("ปกติ", "ปกติ", "ปกติ")),
        ("नाम;कीमत;स्वाद", ("मीठा", "नमकीन", "मीठा")),
    ],
)
def test_an_ordinary_file_does_not_stop(headers, cells):
    assert letters(read(shop(headers, *cells))) == "ABC"


def test_a_status_that_holds_conditions_is_a_specification():
    loaded = read(table("Precio;Estado", "5;Nuevo", "6;Reacondicionado", "7;Como nuevo"))
    assert letters(loaded) == "ABC"
    assert "Estado" in loaded.catalog.attributes


def test_another_word_among_conditions_is_asked_about():
    data = table("Precio;Estado", "5;Nuevo", "6;Nuevo, apartado", "7;Reacondicionado")
    assert letters(answered(data, 1)) == "AC"


def test_not_for_sale_may_be_abbreviated():
    assert letters(read(table("Price;Status", "5;Available", "6;NFS", "7;N.F.S."))) == "A"
    assert letters(read(table("Price", "5", "NFS", "7", "Sold", "8", "9"))) == "ACEF"
    assert letters(read(table("Price;Protocol", "5;SMB", "6;NFS"))) == "AB"


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("सामान", ["देसी घी", "काली दाल", "मीठा पापड़"]),
        ("பொருள்", ["நெய்", "தேன்", "பால்"]),
        ("Descripción comercial larga", ["Aceite 5W30", "Grasa azul", "Líquido de frenos"]),
    ],
)
def test_products_have_names_where_a_column_holds_them(header, names):
    rows = "".join(f"{name},{n + 1}0\n" for n, name in enumerate(names))
    assert titles(read(f"{header},Price\n{rows}")) == names


@pytest.mark.parametrize(
    ("headers", "usual", "other"),
    [
        ("Nazwa,Cena,Status oferty", "Aktywna", "Zakończona"),
        ("Název,Cena,Stav zboží", "Běžné", "Vyřazeno"),
        ("नाम,कीमत,बिक्री", "चालू", "बंद"),
    ],
)
def test_a_header_that_speaks_of_status_or_selling_is_asked_about(headers, usual, other):
    rows = [f"Tent {n},{100 + n} €,{other if n == 2 else usual}" for n in range(5)]
    assert doubt("\n".join([headers, *rows])).column == headers.rpartition(",")[2]
