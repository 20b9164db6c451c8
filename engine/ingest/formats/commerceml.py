"""1C's CommerceML 2 and 3: a catalog, a package of offers, or both in one file."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from engine.ingest.catalog_toml import CatalogSettings
from engine.ingest.cells.money import currency_named
from engine.ingest.cells.numbers import written
from engine.ingest.table.from_records import table_from_records
from engine.ingest.table.table import Table
from engine.ingest.words.headers import header_of

ROOT = "КоммерческаяИнформация"

_ID, _NAME, _COUNT, _DELETED = "Ид", "Наименование", "Количество", "Удален"
_GROUP, _MAKER = "Категория", "Производитель"
_TEXTS = {
    _NAME: _NAME,
    "Артикул": "Артикул",
    "Описание": "Описание",
    "Картинка": "Картинка",
    "Страна": "Страна",
    "Изготовитель/Наименование": _MAKER,
}
_OWN = {_ID, _COUNT, _DELETED, _GROUP, _NAME, "Артикул", "Описание", "Картинка"}


def _text(element: Element, path: str) -> str:
    return (element.findtext(path) or "").strip()


def _amount(text: str) -> float | None:
    number = written(text)
    # 1C writes quantities as "1,000" too, and never separates thousands but by spaces.
    return number.value("," if "," in text else ".") if number else None


@dataclass
class _Classifier:
    """This holds what products refer to by id, and collects the names of variants' options."""

    paths: dict[str, str]
    properties: dict[str, str]
    values: dict[str, str]
    price_types: dict[str, Element]
    declared: set[str] = field(default_factory=set)
    unnamed: dict[str, str] = field(default_factory=dict)

    def fields(self, item: Element) -> dict[str, str]:
        fields = {name: _text(item, path) for path, name in _TEXTS.items()}
        groups = (self.paths.get((key.text or "").strip()) for key in item.iterfind("Группы/Ид"))
        fields[_GROUP] = " | ".join(filter(None, groups))
        stated = [
            (self.properties.get(_text(one, _ID)) or _text(one, _NAME), one)
            for path in ("ЗначенияСвойств/ЗначенияСвойства", "ХарактеристикиТовара/*")
            for one in item.iterfind(path)
        ]
        for name, one in stated:
            texts = ((v.text or "").strip() for v in one if v.tag in ("Значение", "ИдЗначения"))
            values = dict.fromkeys(self.values.get(text, text) for text in texts if text)
            if name and values and name not in _OWN:
                fields[name] = " | ".join(values)
                # Properties also hold the accounts' own affairs, such as a sales channel.
                self.declared |= {name} if one.tag == "ХарактеристикаТовара" else set()
        fields[_DELETED] = "1" if _is_deleted(item) else ""
        return {name: text for name, text in fields.items() if text}

    def prices(self, offer: Element, tax_rate: float | None) -> Iterator[tuple[str, str]]:
        """Yields a column's name and a cell for each type of price."""
        for price in offer.iterfind("Цены/Цена"):
            amount, key = _amount(_text(price, "ЦенаЗаЕдиницу")), _text(price, "ИдТипаЦены")
            if amount is None or (_amount(_text(price, "МинКоличество")) or 0) > 1:
                continue
            kind = self.price_types.get(key, price)
            if _text(kind, "Налог/УчтеноВСумме") == "false":
                amount *= 1 + (tax_rate or 0) / 100
            name = _text(kind, _NAME) or self.unnamed.setdefault(key, str(len(self.unnamed) + 1))
            currency = currency_named(_text(price, "Валюта") or _text(kind, "Валюта"))
            column = name if header_of(name).has("price") else f"Цена {name}"
            yield column, f"{amount:.2f} {currency or ''}".strip()


def read_commerceml(root: Element) -> Table:
    classifier = _Classifier(
        dict(_paths(root.findall("Классификатор/Группы/Группа"), "")),
        {_text(one, _ID): _text(one, _NAME) for one in root.iterfind(".//Свойства/*")},
        {
            _text(one, "ИдЗначения") or _text(one, _ID): _text(one, "Значение")
            for one in root.iterfind(".//ВариантыЗначений/*")
        },
        {_text(one, _ID): one for one in root.iter("ТипЦены")},
    )
    products = {_text(one, _ID): one for one in root.iterfind(".//Товары/Товар")}
    offers = root.findall(".//Предложения/Предложение")
    table = table_from_records(enumerate(_records(classifier, products, offers), 1))
    hints = CatalogSettings(
        id="",
        group=_ID,
        title=[_NAME] if table.find(_NAME) else None,
        stock=[c.name for c in map(table.find, (_DELETED, _COUNT)) if c and c.texts],
        language="ru",
        decimal=".",
    )
    if not offers:
        table = table.noting("This is 1C's catalog alone. Prices and stock are in its offers.")
    if any(part.get("СодержитТолькоИзменения") == "true" for part in root):
        table = table.noting("1C wrote only what changed. For every product, export in full.")
    return replace(table, format="CommerceML", hints=hints, declared=frozenset(classifier.declared))


def _records(
    classifier: _Classifier, products: dict[str, Element], offers: list[Element]
) -> Iterator[dict[str, str]]:
    """Yields each offer with its product's fields. A variant's id is "product#variant"."""
    shared = {key: classifier.fields(product) for key, product in products.items()}
    unoffered = dict(shared)
    for offer in offers:
        whole = _text(offer, _ID)
        key = whole.partition("#")[0]
        known = whole if whole in products else key
        unoffered.pop(known, None)
        own = classifier.fields(offer)
        if whole != key and _NAME in own:
            # 1C names a variant "Boots (38)".
            own[_NAME] = shared.get(key, {}).get(_NAME) or own[_NAME].rsplit(" (", 1)[0]
        rate = _amount(_text(products.get(known, offer), "СтавкиНалогов/СтавкаНалога/Ставка"))
        prices = dict(classifier.prices(offer, rate))
        yield {_ID: key, **shared.get(known, {}), **own, **prices, _COUNT: _count(offer)}
    for key, fields in unoffered.items():
        yield {_ID: key.partition("#")[0], **fields, _COUNT: "0" if offers else ""}


def _count(offer: Element) -> str:
    texts = [_text(offer, _COUNT)] if _text(offer, _COUNT) else []
    texts = texts or [
        *(one.get("КоличествоНаСкладе", "") for one in offer.iter()),
        *(one.text or "" for one in offer.iterfind("Остатки//Количество")),
    ]
    counts = [count for count in map(_amount, filter(None, texts)) if count is not None]
    return f"{sum(max(count, 0) for count in counts):.2f}" if counts else ""


def _is_deleted(item: Element) -> bool:
    details = item.iterfind("ЗначенияРеквизитов/*")
    marks = [_text(one, "Значение") for one in details if _text(one, _NAME) == "ПометкаУдаления"]
    is_marked = "true" in (*marks, _text(item, "ПометкаУдаления"))
    return is_marked or "Удален" in (item.get("Статус"), _text(item, "Статус"))


def _paths(groups: list[Element], above: str) -> Iterator[tuple[str, str]]:
    for group in groups:
        path = above + _text(group, _NAME)
        yield _text(group, _ID), path
        yield from _paths(group.findall("Группы/Группа"), f"{path} > ")
