doubt-show = Показувати покупцям стовпець «{ $column }»? У ньому, наприклад: { $example }. Доки ви не дозволите, він прихований.
answer-show-column = Показувати
answer-keep-private = Залишити прихованим
doubt-hidden-price = Стовпець «{ $column }» був прихований, але тепер схожий на ціну, наприклад { $example }. Стільки платять покупці?
answer-show-as-price = Так, це ціна
answer-show-no-prices = Ні, не показувати ціни
