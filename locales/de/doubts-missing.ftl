doubt-currency = In welcher Währung sind die Preise in „{ $column }“, etwa { $example }? Wählen Sie eine oder tippen Sie ihr Kürzel, zum Beispiel CHF.
doubt-link = Die Datei enthält keine Links zu Ihren Produkten. Für Kaufen-Schaltflächen tippen Sie die Adresse Ihres Shops, etwa shop.example.
answer-value = { $value }
answer-no-links = Keine Kaufen-Schaltflächen
