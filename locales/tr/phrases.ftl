### This translation is model-written. locales/en explains each message.

language-name = Türkçe
labels-in-sentences = lower
comma = {", "}
quoted = “{ $text }”
yes = evet
no = hayır

products = { $count } ürün
named-products = { $count } { $noun }
untitled = No. { $id }

amount = { $tight ->
        [yes] { $number }{ $unit }
       *[no] { $number }{"\u00A0"}{ $unit }
    }
at-least = { $scale ->
        [years] { $value } ve sonrası
       *[other] en az { $value }
    }
at-most = { $scale ->
        [years] { $value } ve öncesi
       *[other] en fazla { $value }
    }
between = { $low }–{ $high }
none-of = { $values } hariç
more-values = { $count } tane daha
labelled = { $label }: { $value }
so-far = İstekleriniz: { $wishes }
heard = Not aldım: { $wishes }
unread = { $words } için burada bir karşılık bulamadım.

matches-everything = Tüm isteklerinize uyuyor.
differs-only-in = Yalnızca şu açıdan farklı: { $attributes }.
differs-in = Uymayan yönleri: { $attributes }.
not-stated-list = Belirtilmemiş: { $attributes }.
difference = { $label } ({ $shortfall })
not-stated = belirtilmemiş
instead = { $wanted } yerine { $value }
over = { $value }; { $gap } daha fazla
under = { $value }; { $gap } daha az
under-budget = { $value }; planladığınızdan bile ucuz
lacks = { $values } yok
refused = { $value }; bunu istememiştiniz
best-if = Tercihiniz “{ $wish }” ise en iyi seçenek.
