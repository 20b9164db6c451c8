### Questions about columns that are hidden from shoppers. $example is a few of the cells.

doubt-show = May shoppers see “{ $column }”? It holds values such as: { $example }. It is hidden until you say so.
answer-show-column = Show it
answer-keep-private = Keep it private
doubt-hidden-price = “{ $column }” has been private, but now looks like the price, such as { $example }. Is it what shoppers pay?
answer-show-as-price = Yes, show it as the price
answer-show-no-prices = No, show no prices
