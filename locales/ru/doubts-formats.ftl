doubt-sheet = На листе «{ $column }» тоже есть позиции, например { $example }. Предлагать их покупателям по ценам этого листа?
answer-not-sheet = Нет, пропустить лист
answer-sheet-too = Да, тоже
answer-sheet-instead = Да, вместо «{ $value }»
doubt-filtered-rows = Фильтр на листе «{ $column }» скрывает часть строк, например { $example }. Эти товары продаются?
doubt-hidden-rows = Все товары на листе «{ $column }» находятся в скрытых или свёрнутых строках, например { $example }. Они продаются?
answer-sell-rows = Да, продавать
answer-leave-rows = Нет, пропустить
