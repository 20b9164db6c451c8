report-to-come = Sobald Kunden den Chat nutzen, sehen Sie hier, wie viele kamen, welche Produkte sie öffneten, wo sie auf „Kaufen“ tippten, wo sie gingen und wonach sie vergeblich fragten.
stats-bought = Klicks auf „Kaufen“
stats-web-only = nur im Web
stats-bought-hint = Gezählt wird nur der Web-Chat: Messenger melden uns keine Klicks. Ein Klick ist noch kein Kauf.
stats-channels = Gespräche nach Kanal
stats-by-day = Tag für Tag
stats-by-week = Woche für Woche
stats-as-table = Als Tabelle
stats-misses = Wobei wir nicht helfen konnten
stats-misses-more = Weitere ({ $count })
stats-misses-helped = Inzwischen verstanden oder beantwortet ({ $count })
stats-misses-dismissed = Ausgeblendet ({ $count })
stats-misses-rule = Zum Schutz der Kunden bleiben nur kurze Ausdrücke. Wörter für Waren erscheinen sofort, andere erst, wenn drei verschiedene Kunden sie geschrieben haben.
stats-shoppers = { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
stats-miss-goods = Nicht in Ihrem Katalog
stats-miss-words = Nicht verstanden oder nicht gefunden
stats-miss-topic = Eine Frage zum Shop, zu der die Antwort fehlte
stats-miss-product = Gefragt, aber nicht in der Beschreibung
dashboard-report-period = Zeitraum
dashboard-report-other = Anderer Zeitraum
dashboard-report-days = Tage, bis zu { $most }
dashboard-report-show = Anzeigen
dashboard-report-bad-days = Geben Sie eine Zahl von Tagen zwischen 1 und { $most } an.
dashboard-report-synonym = + Synonym
dashboard-report-need = + Bedarf
dashboard-report-answer = + Antwort
dashboard-report-dismiss = Ausblenden
dashboard-report-restore = Wieder einblenden
dashboard-report-page = Diesen Bericht herunterladen
dashboard-report-table = Als Tabelle herunterladen (CSV)
dashboard-done-line-dismissed = Die Zeile steht jetzt unter „Ausgeblendet“.
dashboard-done-line-restored = Die Zeile steht wieder in der Liste.
