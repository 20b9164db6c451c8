doubt-sheet = “{ $column }” sayfasında da ürünler var, örneğin { $example }. Bunlar o sayfadaki fiyatlarla müşterilere sunulsun mu?
answer-not-sheet = Hayır, sayfayı atla
answer-sheet-too = Evet, bunlar da
answer-sheet-instead = Evet, “{ $value }” yerine
doubt-filtered-rows = “{ $column }” sayfasındaki bir filtre bazı satırları gizliyor, örneğin { $example }. Bu ürünler satışta mı?
doubt-hidden-rows = “{ $column }” sayfasındaki tüm ürünler gizli veya daraltılmış satırlarda, örneğin { $example }. Bu ürünler satışta mı?
answer-sell-rows = Evet, satılsın
answer-leave-rows = Hayır, atlansın
