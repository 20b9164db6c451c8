### This translation is model-written. locales/en explains each message.

language-name = Українська
labels-in-sentences = lower
comma = {", "}
quoted = «{ $text }»
yes = так
no = ні

products = { $count } { $count ->
        [one] товар
        [few] товари
       *[many] товарів
    }
named-products = { $count } { $noun }
untitled = № { $id }

amount = { $tight ->
        [yes] { $number }{ $unit }
       *[no] { $number }{"\u00A0"}{ $unit }
    }
at-least = від { $value }
at-most = до { $value }
between = { $low }–{ $high }
none-of = не { $values }
more-values = ще { $count }
labelled = { $label }: { $value }
so-far = Ваш запит: { $wishes }
heard = Врахую: { $wishes }
unread = Не вдалося врахувати: { $words }.

matches-everything = Підходить за всіма пунктами.
differs-only-in = Відрізняється лише цим: { $attributes }.
differs-in = Відмінності: { $attributes }.
not-stated-list = Не вказано: { $attributes }.
difference = { $label } ({ $shortfall })
not-stated = не вказано
instead = { $value }, а не { $wanted }
over = { $value }, на { $gap } більше
under = { $value }, на { $gap } менше
under-budget = { $value } — навіть дешевше, ніж ви планували
lacks = бракує: { $values }
refused = { $value } — ви це виключили
best-if = Найкращий вибір, якщо вам до вподоби «{ $wish }».
