doubt-show = Os clientes podem ver “{ $column }”? Ela tem valores como: { $example }. Fica oculta até você permitir.
answer-show-column = Mostrar
answer-keep-private = Manter privada
doubt-hidden-price = “{ $column }” era privada, mas agora parece ser o preço, como { $example }. É o que os clientes pagam?
answer-show-as-price = Sim, é o preço
answer-show-no-prices = Não, não mostrar preços
