connect-channel = { $name ->
        [web] Web-Chat
        [telegram] Telegram
        [whatsapp] WhatsApp
        [model] Sprachmodell
        [store] Gespeicherte Daten
       *[other] { $name }
    }
connect-copy = Kopieren
connect-copied = Kopiert
connect-address = Die Adresse Ihres Chats
connect-open = Chat öffnen
connect-only-computer = Diese Adresse funktioniert nur auf dem Rechner des Shops. Kunden können sie nicht öffnen.
connect-only-network = Diese Adresse funktioniert nur in Ihrem eigenen Netz. Kunden anderswo können sie nicht öffnen.
connect-only-unencrypted = Diese Adresse hat kein HTTPS. Andere könnten mitlesen, und die meisten Websites zeigen den Chat nicht an.
connect-go-public = So erhalten Sie eine öffentliche Adresse
connect-go-public-how = Whichone muss auf einem Server mit eigenem Namen und HTTPS laufen. Wer Ihre Website betreibt, kann das nach docs/deploying.md im Whichone-Ordner einrichten. Folgen Sie dann diesen Schritten, mit Ihrer Adresse statt des Beispiels.
connect-not-yet = Für Kunden funktioniert das erst, wenn der Chat eine öffentliche Adresse hat.
connect-env-open = Öffnen Sie im Whichone-Ordner die Datei { $file } mit einem Texteditor. Fehlt sie, legen Sie sie an.
connect-env-line = Fügen Sie diese Zeile ein, anstelle einer, die genauso beginnt, und speichern Sie.
connect-env-restart = Beenden Sie Whichone und starten Sie es neu. Mit Docker führen Sie aus:
connect-site = Auf Ihrer Website
connect-snippet-how = Fügen Sie dies dort ein, wo Ihr Website-Editor eigenes HTML oder Code für alle Seiten annimmt, etwa in der Fußzeile. In der Ecke erscheint dann die Schaltfläche „{ $label }“.
connect-site-address = Die Adresse Ihrer Website
connect-site-check = Ist sie erlaubt?
connect-site-why = Der Chat erscheint nur auf Websites, die Sie erlaubt haben.
connect-site-allowed = { $site } darf den Chat anzeigen.
connect-site-barred = { $site } ist noch nicht erlaubt, daher erscheint der Chat dort nicht. So erlauben Sie es:
connect-site-bad = Das ist keine Website-Adresse. Kopieren Sie sie aus der Adressleiste Ihres Browsers.
connect-links = Links und QR-Codes
connect-links-for = Ein Produkt oder ein Wunsch
connect-links-how = Name oder Nummer eines Produkts, oder was ein Kunde tippen würde. Leer lassen für den Anfang.
connect-links-make = Link erstellen
connect-link-opens = Beginnt mit:
connect-link-too-long = Das ist zu lang für einen Link. Nehmen Sie weniger Wörter oder die Nummer eines Produkts.
connect-qr = QR-Code
connect-download = QR-Code herunterladen
connect-checks = Funktioniert alles?
connect-check-now = Jetzt prüfen
connect-checking = Wird geprüft …
connect-check-how = Das ruft den Dienst auf und ändert nichts.
connect-verdict-ok = In Ordnung
connect-verdict-skip = Hinweis
connect-verdict-fix = Zu beheben
