command-start = Neu anfangen
command-saved = Ihre Merkliste
command-help = So funktioniert es
command-language = Sprache ändern
trouble = Entschuldigung, bei mir ist etwas schiefgegangen. Bitte versuchen Sie es noch einmal.
terminal-hint = Geben Sie die Nummer einer Schaltfläche oder Ihre Antwort ein. Eine kleine Zahl als Antwort schreiben Sie so: =4. Beenden mit Strg+D.
