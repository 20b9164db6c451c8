doubt-currency = Em que moeda estão os preços de “{ $column }”, como { $example }? Escolha uma ou digite o código, por exemplo AOA.
doubt-link = O arquivo não tem links para os seus produtos. Para ter botões de compra, digite o endereço da sua loja, como shop.example.
answer-value = { $value }
answer-no-links = Sem botões de compra
