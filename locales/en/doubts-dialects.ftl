### Questions about a shop platform's export. $example is from the file.

doubt-meaning = What does the column “{ $column }” hold? It has values such as { $example }.
answer-zero-is-off = Stock or status: 0 is not for sale
answer-is-sale-price = The sale price
answer-is-regular-price = The regular price
answer-is-sale-start = When the sale starts
answer-is-sale-end = When the sale ends
answer-is-neither = Something else
doubt-store-view = Prices or availability differ between store views, such as { $example }. Which should shoppers get?
answer-general-values = The general values
doubt-tax-rule = The prices in “{ $column }”, such as { $example }, are before tax. How much tax do shoppers pay under tax rule { $detail }? Choose, or type the percentage.
answer-no-tax = No tax to add
answer-add-rate = Add { $value }%
