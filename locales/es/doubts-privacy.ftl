doubt-show = ¿Pueden ver los clientes «{ $column }»? Contiene valores como: { $example }. Queda oculta hasta que lo permitas.
answer-show-column = Mostrarla
answer-keep-private = Mantenerla privada
doubt-hidden-price = «{ $column }» era privada, pero ahora parece el precio, como { $example }. ¿Es lo que pagan los clientes?
answer-show-as-price = Sí, es el precio
answer-show-no-prices = No, no mostrar precios
