doubt-sheet = Auch das Blatt „{ $column }“ enthält Artikel, etwa { $example }. Sollen sie zu den Preisen dieses Blatts angeboten werden?
answer-not-sheet = Nein, Blatt auslassen
answer-sheet-too = Ja, zusätzlich
answer-sheet-instead = Ja, statt „{ $value }“
doubt-filtered-rows = Ein Filter im Blatt „{ $column }“ blendet Zeilen aus, etwa { $example }. Stehen diese Produkte zum Verkauf?
doubt-hidden-rows = Alle Produkte im Blatt „{ $column }“ stehen in ausgeblendeten oder zugeklappten Zeilen, etwa { $example }. Stehen sie zum Verkauf?
answer-sell-rows = Ja, verkaufen
answer-leave-rows = Nein, auslassen
