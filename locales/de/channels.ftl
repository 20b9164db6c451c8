command-start = Neu anfangen
command-saved = Ihre Merkliste
command-help = So funktioniert es
command-language = Sprache ändern
trouble = Entschuldigung, bei mir ist etwas schiefgegangen. Bitte versuchen Sie es noch einmal.
more-buttons = Weitere Aktionen
terminal-hint = Geben Sie die Nummer einer Schaltfläche oder Ihre Antwort ein. Eine kleine Zahl als Antwort schreiben Sie so: =4. Beenden mit Strg+D.

command-privacy = Was ich über Sie speichere
command-forget = Meine Daten löschen
forgotten-on-the-web = Ihre Antworten, Ihre Merkliste, Ihre Sprachwahl, die Nachrichten in diesem Chat und noch nicht zugestellte Anfragen sind gelöscht. Was der Shop schon erhalten hat, bleibt bei ihm.
privacy-session = Ihre Antworten, Ihre Suchwörter und den Stand unseres Gesprächs, für 30 Tage nach Ihrer letzten Nutzung dieses Chats.
privacy-keepsake = Ihre Merkliste und die gewählte Sprache, für ein Jahr.
privacy-waiting = Ich führe keinen Verlauf Ihrer Nachrichten an mich. Kann ich eine nicht sofort beantworten, behalte ich sie bis dahin, höchstens einen Tag.
privacy-edits = In Telegram behalte ich bis zu zwei Tage einen kurzen Code jeder Nachricht, um Änderungen von Reaktionen zu unterscheiden.
privacy-totals = Der Shop sieht Summen, etwa wie viele Personen ein Produkt geöffnet oder auf „Kaufen“ getippt haben. Sie sind darin nicht erkennbar.
privacy-phrases = Diese Summen bleiben 400 Tage. Dazu gehören Ausdrücke aus bis zu drei Wörtern, bei denen ich nicht helfen konnte: Wörter für Waren und Ähnliches oder solche, die drei verschiedene Personen geschrieben haben. Von jedem anderen solchen Ausdruck behalte ich nur einen Code und den Vermerk, dass Sie ihn geschrieben haben, höchstens 60 Tage.
privacy-request = Nur wenn Sie dem Shop schreiben, erhalten seine Inhaber diese Nachrichten, Ihre Wünsche und, im Messenger, Ihren Namen und Ihr Profil.
privacy-phone = Auf WhatsApp erhalten sie auch Ihre Telefonnummer, sofern Sie sie nicht verborgen haben.
privacy-request-held = Ihr Gespräch mit dem Shop, bis zu 100 Nachrichten, behalte ich 30 Tage nach der letzten. Eine Antwort des Shops gilt als Nutzung dieses Chats. Dass Sie eine Anfrage gesendet haben, merke ich mir einen Tag.
privacy-forget = Was ich speichere, ist verschlüsselt. Senden Sie { $forget }, um es jetzt zu löschen.
privacy-continue = Weiter
forgotten = Gelöscht
forgotten-details = Ihre Antworten, Ihre Merkliste, Ihre Sprachwahl und meine Kopie Ihres Gesprächs mit dem Shop sind gelöscht. Nachrichten, die Ihnen oder dem Shop schon zugestellt wurden, bleiben bestehen.

not-your-buttons = Diese Schaltflächen gehören jemand anderem. Mit /start bekommen Sie Ihre eigenen.
anonymous-sender = Anonyme Absender kann ich nicht unterscheiden. Schreiben Sie unter Ihrem Namen oder im privaten Chat mit mir.
reply-in-group = Um mir in dieser Gruppe zu schreiben, antworten Sie auf meine Nachricht.
shop-closed = Wir aktualisieren gerade unseren Katalog. Bitte schauen Sie bald wieder vorbei.
shop-being-set-up = Dieser Shop wird gerade eingerichtet. Bitte schauen Sie bald wieder vorbei.
too-fast = Das war zu viel auf einmal, daher habe ich einiges übersprungen. Bitte warten Sie einen Moment.
