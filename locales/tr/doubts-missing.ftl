doubt-currency = “{ $column }” sütunundaki fiyatlar (örneğin { $example }) hangi para biriminde? Birini seçin ya da kodunu yazın, örneğin AZN.
doubt-link = Dosyada ürünlerinize giden bağlantı yok. Satın al düğmeleri için mağazanızın adresini yazın, örneğin shop.example.
answer-value = { $value }
answer-no-links = Satın al düğmesi olmasın
