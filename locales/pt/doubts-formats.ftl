doubt-sheet = A aba “{ $column }” também tem itens, como { $example }. Eles devem ser oferecidos pelos preços dessa aba?
answer-not-sheet = Não, ignorar a aba
answer-sheet-too = Sim, também
answer-sheet-instead = Sim, em vez de “{ $value }”
doubt-filtered-rows = Um filtro na aba “{ $column }” oculta algumas linhas, como { $example }. Esses produtos estão à venda?
doubt-hidden-rows = Todos os produtos da aba “{ $column }” estão em linhas ocultas ou recolhidas, como { $example }. Eles estão à venda?
answer-sell-rows = Sim, vender
answer-leave-rows = Não, deixar de fora
