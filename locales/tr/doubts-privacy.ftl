doubt-show = Müşteriler “{ $column }” sütununu görebilir mi? İçinde şöyle değerler var: { $example }. Siz izin verene kadar gizli kalır.
answer-show-column = Göster
answer-keep-private = Gizli kalsın
doubt-hidden-price = “{ $column }” sütunu gizliydi, ancak şimdi fiyata benziyor, örneğin { $example }. Müşterilerin ödediği tutar bu mu?
answer-show-as-price = Evet, fiyat bu
answer-show-no-prices = Hayır, fiyat gösterme
