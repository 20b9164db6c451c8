doubt-currency = ¿En qué moneda están los precios de «{ $column }», como { $example }? Elige una o escribe su código, por ejemplo MXN.
doubt-link = El archivo no tiene enlaces a tus productos. Para tener botones de compra, escribe la dirección de tu tienda, como shop.example.
answer-value = { $value }
answer-no-links = Sin botones de compra
