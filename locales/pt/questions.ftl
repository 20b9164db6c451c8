standing-at-start = { $products } para escolher. Em primeiro lugar: { $leader }
standing = Encontrei { $products } para você. Em primeiro lugar: { $leader }
standing-none = Nada atende a tudo. O mais próximo: { $leader }

ask-budget = Qual é o seu orçamento?
ask-department = O que você procura?
ask-value = { $label }: o que você prefere?
ask-number = { $label }: o que seria ideal para você?
ask-flag = { $label }: sim ou não?
ask-tags = { $label }: o que não pode faltar?
ask-narrower = { $label }: pode especificar melhor?
ask-need = Qual vai ser o uso?
ask-meaning = O que você quis dizer com “{ $text }”?
ask-language = Em que idioma prefere conversar?

or-type-value = Escolha uma opção ou escreva a sua.
or-type-number = Escolha uma opção ou escreva um número.
or-type-wishes = Escolha uma opção ou descreva com suas palavras.
tick-any = Marque tudo o que servir.
tick-all = Marque tudo o que for necessário.
ticked = Marcado: { $values }

why-confirms = Se você escolher “{ $answer }”, mais { $products }{ $near_misses ->
        [yes] , contando as opções que quase atendem,
       *[no] {""}
    } já não { $count ->
        [one] poderá
       *[other] poderão
    } superar { $leader }.
why-settles = Se você escolher “{ $answer }”, está decidido: { $leader } vence, e o resto da disputa ({ $products }) já não consegue passar à frente.
why-differs = As opções que restam diferem em { $label }. Se você escolher “{ $answer }”, { $leader } fica em primeiro lugar.
why-narrows = Para não oferecer nada que não sirva. Se você escolher “{ $answer }”, descarto { $ruled_out }.
why-must = Para mostrar a versão certa e nada que não sirva.
why-need = Cada opção reúne algumas preferências comuns, assim faço menos perguntas. Depois você pode mudar qualquer uma.

does-not-matter = Tanto faz
why-ask = Por que pergunta?
back = ‹ Voltar
show-results = Ver resultados
pick-several = Escolher várias
ticked-value = ☑ { $value }
unticked-value = ☐ { $value }
done = Pronto
something-else = Outra coisa
earlier-page = ‹ Anteriores
later-page = Mais ({ $page }/{ $pages }) ›
