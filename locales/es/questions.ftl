standing-at-start = { $products } para elegir. En primer lugar: { $leader }
standing = { $count ->
        [one] Encaja
       *[other] Encajan
    } { $products }. En primer lugar: { $leader }
standing-none = Nada cumple con todo. Lo más cercano: { $leader }

ask-budget = ¿Cuál es tu presupuesto?
ask-department = ¿Qué estás buscando?
ask-value = { $label }: ¿qué prefieres?
ask-number = { $label }: ¿qué te vendría bien?
ask-flag = { $label }: ¿sí o no?
ask-tags = { $label }: ¿qué debe tener?
ask-narrower = { $label }: ¿puedes concretar un poco más?
ask-need = ¿Qué uso le vas a dar?
ask-meaning = ¿A qué te refieres con «{ $text }»?
ask-language = ¿En qué idioma prefieres hablar?

or-type-value = Elige una opción o escríbela.
or-type-number = Elige una opción o escribe un número.
or-type-wishes = Elige una opción o cuéntamelo con tus palabras.
tick-any = Marca todo lo que te sirva.
tick-all = Marca todo lo que necesites.
ticked = Marcado: { $values }

why-confirms = Si eliges «{ $answer }», { $products } más{ $near_misses ->
        [yes] , contando las opciones que casi encajan,
       *[no] {""}
    } ya no { $count ->
        [one] podrá
       *[other] podrán
    } superar a { $leader }.
why-settles = Si eliges «{ $answer }», queda decidido: gana { $leader }, y el resto ({ $products }) ya no puede ponerse por delante.
why-differs = Las opciones que quedan se diferencian en { $label }. Si eliges «{ $answer }», { $leader } queda en primer lugar.
why-narrows = Para no ofrecerte nada que no te sirva. Si eliges «{ $answer }», descarto { $ruled_out }.
why-must = Para mostrarte la versión adecuada y nada que no te sirva.
why-need = Cada opción reúne varias preferencias habituales, así te hago menos preguntas. Después puedes cambiar cualquiera.

does-not-matter = Me da igual
why-ask = ¿Por qué preguntas?
back = ‹ Atrás
show-results = Ver resultados
pick-several = Elegir varias
ticked-value = ☑ { $value }
unticked-value = ☐ { $value }
done = Listo
something-else = Otra cosa
earlier-page = ‹ Anteriores
later-page = Más ({ $page }/{ $pages }) ›
