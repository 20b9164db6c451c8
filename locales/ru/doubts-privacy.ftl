doubt-show = Показывать покупателям столбец «{ $column }»? В нём, например: { $example }. Пока вы не разрешите, он скрыт.
answer-show-column = Показывать
answer-keep-private = Оставить скрытым
doubt-hidden-price = Столбец «{ $column }» был скрыт, но теперь похож на цену, например { $example }. Столько платят покупатели?
answer-show-as-price = Да, это цена
answer-show-no-prices = Нет, не показывать цены
