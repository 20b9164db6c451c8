<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE yml_catalog SYSTEM "shops.dtd">
<yml_catalog><shop><name>Лавка</name>
<currencies><currency id="RUR" rate="1"/><currency id="EUR" rate="100,5"/><currency id="USD" rate="CBRF"/></currencies>
<categories><category id="1">Всё</category><category id="2" parentId="1">Дрели</category><category id="3" parentId="1">Пилы</category></categories>
<offers>
<offer id="1" type="vendor.model" bid="25"><price>10</price><currencyId>EUR</currencyId><categoryId>2</categoryId><typePrefix>Дрель</typePrefix><vendor>Вихрь</vendor><model>Д-5</model><param name="Мощность" unit="Вт">500</param><purchase_price>4</purchase_price></offer>
<offer id="2"><name>Дрель&nbsp;Зубр</name><price>2500</price><currencyId>RUR</currencyId><categoryId>2</categoryId><vendor>Зубр</vendor><param name="Мощность" unit="кВт">1.2</param></offer>
<offer id="3"><name>Пила Зубр</name><price>30</price><currencyId>USD</currencyId><categoryId>3</categoryId><vendor>Зубр</vendor></offer>
<offer id="4" available="false"><name>Пила Вихрь</name><price>900</price><currencyId>RUR</currencyId><categoryId>3</categoryId></offer>
</offers></shop></yml_catalog>
