doubt-sheet = La hoja «{ $column }» también tiene artículos, como { $example }. ¿Hay que ofrecerlos a los precios de esa hoja?
answer-not-sheet = No, omitir la hoja
answer-sheet-too = Sí, también
answer-sheet-instead = Sí, en vez de «{ $value }»
doubt-filtered-rows = Un filtro de la hoja «{ $column }» oculta algunas filas, como { $example }. ¿Esos productos están a la venta?
doubt-hidden-rows = Todos los productos de la hoja «{ $column }» están en filas ocultas o contraídas, como { $example }. ¿Están a la venta?
answer-sell-rows = Sí, venderlos
answer-leave-rows = No, omitirlos
