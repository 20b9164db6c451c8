doubt-meaning = Was steht in der Spalte „{ $column }“? Sie enthält Werte wie { $example }.
answer-zero-is-off = Bestand/Status: 0 = nicht kaufbar
answer-is-sale-price = Der Angebotspreis
answer-is-regular-price = Der reguläre Preis
answer-is-sale-start = Beginn des Angebots
answer-is-sale-end = Ende des Angebots
answer-is-neither = Etwas anderes
doubt-store-view = Preise oder Verfügbarkeit unterscheiden sich je nach Store View, etwa { $example }. Welche Werte sollen für Kunden gelten?
answer-general-values = Die allgemeinen Werte
doubt-tax-rule = Die Preise in „{ $column }“, etwa { $example }, sind ohne Steuer. Wie viel Steuer zahlen Kunden nach Steuerregel { $detail }? Bitte auswählen oder den Prozentsatz eingeben.
answer-no-tax = Keine Steuer aufschlagen
answer-add-rate = { $value } % aufschlagen
