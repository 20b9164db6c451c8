language-name = Русский
labels-in-sentences = lower
comma = {", "}
quoted = «{ $text }»
yes = да
no = нет

products = { $count } { $count ->
        [one] товар
        [few] товара
       *[many] товаров
    }
named-products = { $count } { $noun }
untitled = № { $id }

amount = { $tight ->
        [yes] { $number }{ $unit }
       *[no] { $number }{"\u00A0"}{ $unit }
    }
at-least = от { $value }
at-most = до { $value }
between = { $low }–{ $high }
none-of = не { $values }
more-values = ещё { $count }
labelled = { $label }: { $value }
so-far = Ваш запрос: { $wishes }
heard = Учту: { $wishes }
unread = Не удалось учесть: { $words }.

matches-everything = Подходит по всем пунктам.
differs-only-in = Отличается только этим: { $attributes }.
differs-in = Отличия: { $attributes }.
not-stated-list = Не указано: { $attributes }.
difference = { $label } ({ $shortfall })
not-stated = не указано
instead = { $value }, а не { $wanted }
over = { $value }, на { $gap } больше
under = { $value }, на { $gap } меньше
under-budget = { $value } — даже дешевле, чем вы планировали
lacks = отсутствует: { $values }
refused = { $value } — вы это исключили
best-if = Лучший выбор, если предпочитаете «{ $wish }».
