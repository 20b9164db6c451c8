doubt-show = Dürfen Kunden „{ $column }“ sehen? Darin steht zum Beispiel: { $example }. Bis Sie zustimmen, bleibt die Spalte verborgen.
answer-show-column = Anzeigen
answer-keep-private = Privat lassen
doubt-hidden-price = „{ $column }“ war bisher privat, sieht jetzt aber wie der Preis aus, etwa { $example }. Zahlen Kunden diesen Betrag?
answer-show-as-price = Ja, als Preis zeigen
answer-show-no-prices = Nein, keine Preise zeigen
