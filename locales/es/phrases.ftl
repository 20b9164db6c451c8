### This translation is model-written. locales/en explains each message.

language-name = Español
labels-in-sentences = lower
comma = {", "}
quoted = «{ $text }»
yes = sí
no = no

products = { $count } { $count ->
        [one] producto
       *[other] productos
    }
named-products = { $count } { $noun }
untitled = N.º { $id }

amount = { $tight ->
        [yes] { $number }{ $unit }
       *[no] { $number }{"\u00A0"}{ $unit }
    }
at-least = { $scale ->
        [years] { $value } o posterior
       *[other] { $value } o más
    }
at-most = hasta { $value }
between = { $low }–{ $high }
none-of = excepto { $values }
more-values = { $count } más
labelled = { $label }: { $value }
so-far = Buscas: { $wishes }
heard = Anotado: { $wishes }
unread = No encontré nada que corresponda a { $words }.

matches-everything = Cumple con todo.
differs-only-in = Solo difiere en { $attributes }.
differs-in = Difiere en { $attributes }.
not-stated-list = Sin datos: { $attributes }.
difference = { $label } ({ $shortfall })
not-stated = sin datos
instead = { $value } en vez de { $wanted }
over = { $value }; { $gap } por encima
under = { $value }; { $gap } por debajo
under-budget = { $value }; incluso menos de lo previsto
lacks = sin { $values }
refused = { $value }, que descartaste
best-if = La mejor opción si prefieres «{ $wish }».
