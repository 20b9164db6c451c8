"""Other shop platforms' exports, and what feeds say in ways of their own."""

from datetime import UTC, datetime

import pytest

from engine.ingest.catalog_toml_writer import settings_text
from engine.ingest.doubts import Doubt, Stake
from engine.ingest.inference.missing import typed_answer
from engine.ingest.loading import Unsettled
from tests.engine.ingest.files import cells, left_out, prices, products, read, refusal, titles

NOW = datetime(2026, 4, 1, tzinfo=UTC)


def offers(text, settings="", **options):
    """Lists titles and prices, having checked that the settings written for them give the same."""
    loaded = read(text, settings, now=NOW, **options)
    again = read(text, settings_text(loaded, "shop"), now=NOW)
    assert products(again) == products(loaded)
    return list(zip(titles(loaded), prices(loaded), strict=True))


def doubt_of(text):
    with pytest.raises(Unsettled) as stop:
        read(text, now=NOW)
    (doubt,) = stop.value.doubts
    return doubt


def first_link(text, settings=""):
    doubt = next(doubt for doubt in read(text, settings).doubts if doubt.topic == "link")
    answers = {doubt.key: typed_answer(doubt, "shop.example")}
    return products(read(text, settings, answers=answers))[0].link


WIX = """\
handleId,fieldType,name,productImageUrl,collection,ribbon,price,surcharge,visible,discountMode,\
discountValue,inventory,cost,productOptionName1,productOptionType1,productOptionDescription1
a,Product,Rug,r.jpg;s.jpg,Floor,New,100.0,,true,PERCENT,10.0,InStock,40,Color,COLOR,#f00:Red;tan:Tan
a,Variant,,,,,,,true,,,3,,,,#f00:Red
a,Variant,,,,,,50.0,true,,,InStock,,,,tan:Tan
a,Variant,,,,,,-20.0,true,,,0,,,,#00f:Blue
a,Variant,,,,,,-30.0,false,,,5,,,,#0f0:Green
b,Product,Mat,,Door,Old,20.0,,true,AMOUNT,5.0,InStock,8,,,
c,Product,Runner,,Floor,,30.0,,false,PERCENT,0.0,InStock,8,Color,COLOR,#f00:Red
c,Variant,,,,,,1.0,true,,,InStock,,,,#f00:Red
d,Product,Tile,,Floor,,4.0,,true,PERCENT,0.0,OutOfStock,1,,,
"""


def test_wix():
    assert offers(WIX) == [("Rug", 90), ("Rug", 135), ("Mat", 15)]
    loaded = read(WIX)
    assert cells(loaded, "Color") == ["Red", "Tan", None]
    assert set(loaded.catalog.attributes) == {"collection", "price", "Color"}
    assert products(loaded)[1].picture == "https://static.wixstatic.com/media/r.jpg"


def test_wixs_newer_export():
    text = """\
handle,fieldType,name,visible,media,price,strikethroughPrice,inventory,preOrderEnabled,\
productOptionName1,productOptionType1,productOptionChoices1
a,PRODUCT,Frame,TRUE,,,,,,Ratio,TEXT_CHOICES,3:2;4:3;1:1
a,VARIANT,,TRUE,,20,25,IN_STOCK,,Ratio,TEXT_CHOICES,3:2
a,VARIANT,,TRUE,,22,,OUT_OF_STOCK,TRUE,Ratio,TEXT_CHOICES,4:3
a,VARIANT,,TRUE,,9,,OUT_OF_STOCK,FALSE,Ratio,TEXT_CHOICES,1:1
a,MEDIA,,,f.png,,,,,,,
"""
    assert offers(text) == [("Frame", 20), ("Frame", 22)]
    loaded = read(text, "[attributes.Ratio]\nkind = 'category'")
    assert cells(loaded, "Ratio") == ["3:2", "4:3"]
    assert products(loaded)[0].picture.endswith("/f.png")


MAGENTO = """\
sku,product_type,name,categories,product_online,visibility,price,special_price,\
special_price_to_date,url_key,additional_attributes,qty,is_in_stock,allow_backorders,\
manage_stock,configurable_variations
T-S,simple,Tee-S,,1,Not Visible Individually,20,15,,tee-s,"size=S,cost=4",5,1,0,1,
T-M,simple,Tee-M,,1,Not Visible Individually,22,11,2020-01-31,tee-m,size=M,5,1,0,1,
T-L,simple,Tee-L,,2,Not Visible Individually,9,,,tee-l,size=L,5,1,0,1,
T,configurable,Tee,Default Category/Tops,1,"Catalog, Search",1,,,tee,\
"material=Cotton,has_options=1",0,1,0,1,"sku=T-S,size=S|sku=T-M,size=M|sku=T-L,size=L"
V-S,simple,Vest-S,,1,Not Visible Individually,8,,,vest-s,,5,1,0,1,
V,configurable,Vest,Default Category/Tops,2,"Catalog, Search",,,,vest,,0,1,0,1,"sku=V-S,size=S"
P,simple,Part,,1,Not Visible Individually,2,,,part,,5,1,0,1,
B,simple,Belt,Default Category/Gear,1,Catalog,30,,,belt,material=Leather,0,1,1,1,
C,simple,Cap,Default Category/Gear,1,Search,12,,,cap,material=Wool,0,0,0,0,
G,simple,Glove,Default Category/Gear,1,Search,7,,,glove,,3,0,0,1,
K,bundle,Kit,Default Category/Gear,1,Search,50,10,,kit,,0,1,0,1,
"""


def test_magento():
    assert offers(MAGENTO) == [("Tee", 15), ("Tee", 22), ("Belt", 30), ("Cap", 12), ("Kit", None)]
    loaded = read(MAGENTO)
    assert [product.id for product in products(loaded)] == ["T", "T", "B", "C", "K"]
    assert set(loaded.catalog.attributes) == {
        "categories",
        "price",
        "size",
        "material",
        "fact_on_sale",
    }
    assert cells(loaded, "material")[:3] == ["Cotton", "Cotton", "Leather"]
    assert cells(loaded, "categories")[:3] == ["Tops", "Tops", "Gear"]
    assert first_link(MAGENTO) == "https://shop.example/tee.html"


def test_magentos_store_views():
    text = "sku,store_view_code,name,product_online,price\nA,,Jug,1,10\nA,fr,Pichet,,{}\nB,,Cup,1,4"
    assert offers(text.format("")) == [("Jug", 10), ("Cup", 4)]
    assert offers(text.format(12).replace(",fr,", ",default,"))[0] == ("Pichet", 12)
    doubt = doubt_of(text.format(12))
    firsts = [offers(text.format(12), answers={doubt.key: a.settings})[0] for a in doubt.answers]
    assert firsts == [("Jug", 10), ("Pichet", 12)]
    assert 'no store view "de"' in refusal(text.format(12), 'store_view = "de"')


def test_bigcommerce():
    text = """\
Item,ID,Name,Options,Inventory Tracking,Current Stock,Price,Retail Price,Sale Price,Categories,\
Custom Fields,Product URL,Is Visible,Internal Image URL (Export)
Product,1,Kite,,variant,0,30.00,50,25.00,3;4,"[{""name"":""Frame"",""value"":""Carbon""}]",/kite/,TRUE,
Variant,2,,Type=Radio|Name=Size|Value=SType=Swatch|Name=Color|Value=Red[#f00],,2,,,,,,,,
Variant,3,,Type=Radio|Name=Size|Value=LType=Swatch|Name=Color|Value=Tan[#a80],,1,40.00,,,,,,,
Variant,4,,Type=Radio|Name=Size|Value=M,,0,,,,,,,,
Image,5,,,,,,,,,,,,https://cdn.example/k.jpg
Product,2,Line,,none,0,5.00,9,0.00,4,,/line/,TRUE,
Product,3,Reel,,product,0,8.00,9,0.00,4,,/reel/,TRUE,
Variant,6,,Type=Radio|Name=Size|Value=M,,7,,,,,,,,
Product,4,Tail,,none,0,3.00,9,0.00,4,,/tail/,FALSE,
"""
    assert offers(text) == [("Kite", 25), ("Kite", 40), ("Line", 5)]
    loaded = read(text)
    assert dict(products(loaded)[0].cells) == {
        "Price": 25,
        "fact_on_sale": True,
        "Size": "S",
        "Color": "Red",
        "Frame": "Carbon",
    }
    assert [product.id for product in products(loaded)] == ["1", "1", "2"]
    assert products(loaded)[1].picture == "https://cdn.example/k.jpg"
    assert first_link(text) == "https://shop.example/kite/"


def test_bigcommerces_older_export_and_its_rules():
    text = """\
Item Type,Product ID,Product Name,Product Code/SKU,Price,Allow Purchases?,Product Visible?,\
Track Inventory,Current Stock Level,Category
Product,1,Pot,P,20.00,Y,Y,by option,0,Home/Pots
  SKU,2,"[RB]Size=S,[CS]Color=Red:#f00",P1,,,,,3,
  SKU,3,"[RB]Size=M,[CS]Color=Red:#f00",P2,,,,,3,
  SKU,4,"[RB]Size=L,[CS]Color=Tan:#a80",P3,,,,,3,
  SKU,5,"[RB]Size=XL,[CS]Color=Tan:#a80",P4,,,,,3,
  SKU,6,"[RB]Size=XS,[CS]Color=Tan:#a80",P5,,,,,3,
  Rule,7,"[RB]Size=M,Size=L",,[ADD]10%,Y,Y,,,
  Rule,8,,P4,[FIXED]36,Y,Y,,,
  Rule,9,,P5,,N,Y,,,
Product,2,Urn,U,90.00,N,Y,none,0,Home/Urns
"""
    assert offers(text) == [("Pot", 20), ("Pot", 22), ("Pot", 22), ("Pot", 36)]
    assert cells(read(text), "Color") == ["Red", "Red", "Tan", "Tan"]


PRESTASHOP = """\
Product ID;Active (0/1);Name *;Price tax excluded;Tax rules ID;Wholesale price;On sale (0/1);\
Discount amount;Discount percent;Discount to (yyyy-mm-dd);Supplier;Quantity;Visibility;\
Feature(Name:Value:Position);Out of stock action
1;1;Desk;100;1;60;0;;10;2030-01-01;Acme;4;both;Wood:Oak:1,Legs:Steel:2;0
2;1;Stool;50;1;20;1;6;;2020-01-01;Acme;0;both;Wood:Ash:1;1
3;1;Book;20;0;9;0;5;;0000-00-00;Acme;2;both;;0
4;0;Shelf;30;1;9;0;;;;Acme;2;both;;0
5;1;Bench;30;1;9;0;;;;Acme;2;none;;0
6;1;Crate;30;1;9;0;;;;Acme;0;both;;2
"""


def test_prestashop_asks_for_the_rate_of_a_tax_rule():
    doubt = doubt_of(PRESTASHOP)
    answers = {doubt.key: typed_answer(doubt, "19 %")}
    assert offers(PRESTASHOP, answers=answers) == [("Desk", 107.1), ("Stool", 59.5), ("Book", 15)]
    stools = [offers(PRESTASHOP, answers={doubt.key: a.settings})[1][1] for a in doubt.answers]
    assert stools == [50, 60, 60.5]


def test_prestashop_with_tax_included():
    text = PRESTASHOP.replace("excluded", "included")
    assert offers(text) == [("Desk", 90), ("Stool", 50), ("Book", 15)]
    loaded = read(text)
    assert set(loaded.catalog.attributes) == {"Price tax included", "Wood", "Legs", "fact_on_sale"}
    assert first_link(text) == "https://shop.example/index.php?controller=product&id_product=1"


@pytest.mark.parametrize(("states", "names"), [("001", ["Stol", "Pall"]), ("101", ["Stol"])])
def test_prestashops_list_in_any_language(states, names):
    rows = zip(("Stol", "Pall", "Bord"), (3, 2, 0), states, strict=True)
    text = "Product ID;Bild;Namn;Referens;Kategori;Utan moms;Med moms;Antal;Läge\n" + "".join(
        f"{n};https://s.example/img/p/{n}.jpg;{name};R{n};Rum;80.000000;100;{count};{state}\n"
        for n, (name, count, state) in enumerate(rows, 1)
    )
    assert offers(text) == [(name, 100) for name in names]


def tags(**children):
    return "".join(f"<{tag}>{inner}</{tag}>" for tag, inner in children.items())


def offer(key, name, retail, rest):
    listed = "".join(
        tags(Цена=tags(ИдТипаЦены=kind, ЦенаЗаЕдиницу=amount, Коэффициент=1))
        for kind, amount in (("w", 1), ("r", retail))
    )
    return tags(Предложение=tags(Ид=key, Наименование=name, Цены=listed) + rest)


def commerceml(tax_included="true"):
    group = tags(Ид="g", Наименование="Обувь")
    values = tags(Справочник=tags(ИдЗначения="v", Значение="Кожа"))
    material = tags(Ид="m", Наименование="Материал", ВариантыЗначений=values)
    described = tags(
        Группы=tags(Ид="g"),
        ЗначенияСвойств=tags(ЗначенияСвойства=tags(Ид="m", Значение="v")),
        СтавкиНалогов=tags(СтавкаНалога=tags(Ставка=20)),
    )
    goods = [("a", "Сапоги", described), ("b", "Кеды", tags(ПометкаУдаления="true"))]
    goods += [("c", "Туфли", ""), ("d", "Тапки", ""), ("e", "Унты", "")]
    size = tags(ХарактеристикаТовара=tags(Наименование="Размер", Значение=38))
    offered = (
        offer("a#1", "Сапоги (38)", "1 500,50", tags(ХарактеристикиТовара=size, Количество=2)),
        offer("a#2", "Сапоги (39)", 900, tags(Количество=0)),
        offer("b", "Кеды", 700, tags(Количество=5)),
        offer("c", "Туфли", 800, '<Склад КоличествоНаСкладе="0"/><Склад КоличествоНаСкладе="1"/>'),
        offer("d", "Тапки", 200, tags(Остатки=tags(Остаток=tags(Склад=tags(Количество=0))))),
    )
    tax = tags(УчтеноВСумме=tax_included)
    kinds = (("w", "Оптовая"), ("r", "Розничная"))
    whole = tags(
        Классификатор=tags(Группы=tags(Группа=group), Свойства=tags(Свойство=material)),
        Каталог=tags(
            Товары="".join(tags(Товар=tags(Ид=k, Наименование=n) + rest) for k, n, rest in goods)
        ),
        ПакетПредложений=tags(
            ТипыЦен="".join(
                tags(ТипЦены=tags(Ид=k, Наименование=n, Валюта="руб", Налог=tax)) for k, n in kinds
            ),
            Предложения="".join(offered),
        ),
    )
    return '<?xml version="1.0"?>' + tags(КоммерческаяИнформация=whole)


def test_commerceml():
    assert offers(commerceml()) == [("Сапоги", 1500.5), ("Туфли", 800)]
    loaded = read(commerceml())
    boots = products(loaded)[0]
    assert (boots.id, boots.cells["Материал"], boots.cells["Категория"]) == ("a", "Кожа", "Обувь")
    assert "Размер" in boots.cells
    assert (loaded.catalog.shop.currency, "Цена Оптовая" in loaded.private) == ("RUB", True)


def test_commerceml_adds_tax_that_a_price_leaves_out():
    assert offers(commerceml("false"))[0] == ("Сапоги", 1800.6)


def test_shopifys_metafields_are_judged_as_any_column():
    keys = ("custom.material", "custom.supplier", "mm-google-shopping.color")
    names = [f"{key.partition('.')[2].title()} (product.metafields.{key})" for key in keys]
    rows = (f"h{n},Bowl {n},{20 + n},{('Glass', 'Clay')[n % 2]},Acme,Red\n" for n in range(6))
    loaded = read(f"Handle,Title,Variant Price,{','.join(names)}\n{''.join(rows)}")
    assert set(loaded.catalog.attributes) == {"Variant Price", names[0]}


@pytest.mark.parametrize(
    "text",
    [
        "Handle,Title,Option1 Name,Option1 Value,Location,Available,On hand\n"
        "a,Hat,Size,S,York,-2,0\na,Hat,Size,S,Hull,1,1\n"
        "a,Hat,Size,M,York,0,3\na,Hat,Size,M,Hull,not stocked,not stocked\n",
        "Handle,Title,Option1 Name,Option1 Value,COO,York,Hull\n"
        "a,Hat,Size,S,,-2,1\na,Hat,Size,M,,0,not stocked\n",
        "Handle,Title,Option1 Name,Option1 Value,Variant Price,Available: York,Available: Hull\n"
        "a,Hat,Size,S,9,0,1\na,,,M,9,0,0\n",
    ],
)
def test_stock_at_any_of_shopifys_locations_is_enough(text):
    loaded = read(text)
    assert (cells(loaded, "Size"), len(left_out(loaded))) == (["S"], 1)


def test_googles_structured_title_and_pause():
    title = tags(digital_source_type="default", content="Oak stool")
    items = (
        tags(id=1, structured_title=title, price="5 EUR", pause="ads"),
        tags(id=2, title="Elm stool", structured_title=title, price="6 EUR"),
        tags(id=3, title="Ash stool", price="7 EUR", pause="all"),
    )
    feed = f"<rss><channel>{''.join(tags(item=item) for item in items)}</channel></rss>"
    assert offers(feed) == [("Oak stool", 5), ("Elm stool", 6)]
    sheet = 'id\tstructured_title\tprice\n1\ttrained_algorithmic_media:"Oak: a stool"\t5 EUR\n'
    assert offers(sheet) == [("Oak: a stool", 5)]


def test_a_yml_count_of_nothing():
    listed = (tags(offer=tags(name=f"Сумка {n}", price=100 + n, count=n)) for n in range(3))
    loaded = read(tags(yml_catalog=tags(shop=tags(offers="".join(listed)))))
    assert prices(loaded) == [101, 102]


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        ("https://shop.example/products/badminton-racket", "https://shop.example"),
        ("https://shop.example/products/admin-chair", "https://shop.example"),
        ("shop.example/badminton/", "https://shop.example/badminton"),
        ("https://shop.example/admin/products/1", None),
        ("https://shop.example/wp-admin/post.php", None),
        ("https://shop.example/admin123/", None),
        ("https://shop.example/shopadmin/", None),
        ("https://admin.shop.example/store/a", None),
    ],
)
def test_a_site_is_read_from_any_page_but_the_back_offices(typed, site):
    doubt = Doubt(topic="link", stake=Stake.MISSING, column="ID", detail="/{ID}", answers=())
    assert typed_answer(doubt, typed) == (site and {"link": f"{site}/{{ID}}"})
