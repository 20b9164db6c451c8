### This translation is model-written. locales/en explains each message.

language-name = Português
labels-in-sentences = lower
comma = {", "}
quoted = “{ $text }”
yes = sim
no = não

products = { $count } { $count ->
        [0] produtos
        [one] produto
       *[other] produtos
    }
named-products = { $count } { $noun }
untitled = Nº { $id }

amount = { $tight ->
        [yes] { $number }{ $unit }
       *[no] { $number }{"\u00A0"}{ $unit }
    }
at-least = { $scale ->
        [years] { $value } em diante
       *[other] { $value } ou mais
    }
at-most = até { $value }
between = { $low } a { $high }
none-of = exceto { $values }
more-values = mais { $count }
labelled = { $label }: { $value }
so-far = Você procura: { $wishes }
heard = Anotado: { $wishes }
unread = Não encontrei nada que corresponda a { $words }.

matches-everything = Atende a tudo.
differs-only-in = Só difere em { $attributes }.
differs-in = Difere em { $attributes }.
not-stated-list = Sem informação: { $attributes }.
difference = { $label } ({ $shortfall })
not-stated = sem informação
instead = { $value } em vez de { $wanted }
over = { $value }; { $gap } acima
under = { $value }; { $gap } abaixo
under-budget = { $value }; até menos do que você planejou
lacks = sem { $values }
refused = { $value }, que você descartou
best-if = A melhor opção se você prefere “{ $wish }”.
