### Questions about what a product file lacks. $example is a cell from it.

doubt-currency = Which currency are the prices in “{ $column }” in, such as { $example }? Choose one, or type its code, such as CAD.
doubt-link = The file has no links to your products. For Buy buttons, type your shop’s address, such as shop.example.
answer-value = { $value }
answer-no-links = No Buy buttons
