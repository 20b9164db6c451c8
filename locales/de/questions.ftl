standing-at-start = { $products } zur Auswahl. Vorn liegt: { $leader }
standing = { $products } { $count ->
        [one] passt
       *[other] passen
    }. Vorn liegt: { $leader }
standing-none = Nichts passt in allen Punkten. Am nächsten dran: { $leader }

ask-budget = Wie hoch ist Ihr Budget?
ask-department = Was suchen Sie?
ask-value = { $label }: Was hätten Sie gern?
ask-number = { $label }: Was passt für Sie?
ask-flag = { $label }: ja oder nein?
ask-tags = { $label }: Was soll dabei sein?
ask-narrower = { $label }: Können Sie das eingrenzen?
ask-need = Was haben Sie damit vor?
ask-meaning = Was meinen Sie mit „{ $text }“?
ask-language = Welche Sprache ist Ihnen am liebsten?

or-type-value = Wählen Sie aus oder schreiben Sie Ihre Antwort.
or-type-number = Wählen Sie aus oder geben Sie eine Zahl ein.
or-type-wishes = Wählen Sie aus oder beschreiben Sie es in eigenen Worten.
tick-any = Kreuzen Sie alles an, was infrage kommt.
tick-all = Kreuzen Sie alles an, was Sie brauchen.
ticked = Angekreuzt: { $values }

why-confirms = Wenn Sie „{ $answer }“ wählen, { $count ->
        [one] kann
       *[other] können weitere
    } { $products }{ $near_misses ->
        [yes] {" "}(Beinahe-Treffer mitgezählt)
       *[no] {""}
    } nicht mehr an { $leader } vorbeiziehen.
why-settles = Wenn Sie „{ $answer }“ wählen, ist es entschieden: { $leader } gewinnt, und der Rest im Rennen ({ $products }) kann nicht mehr aufholen.
why-differs = Was noch im Rennen ist, unterscheidet sich im Punkt „{ $label }“. Wenn Sie „{ $answer }“ wählen, liegt { $leader } vorn.
why-narrows = Damit ich Ihnen nichts Unpassendes anbiete. Wenn Sie „{ $answer }“ wählen, { $count ->
        [one] fällt
       *[other] fallen
    } { $ruled_out } weg.
why-must = Damit ich Ihnen die richtige Ausführung zeige und nichts Unpassendes anbiete.
why-need = Hinter jeder Antwort stehen ein paar typische Wünsche, so muss ich weniger fragen. Sie können jeden davon später ändern.

does-not-matter = Egal
why-ask = Warum die Frage?
back = ‹ Zurück
show-results = Ergebnisse zeigen
pick-several = Mehrere wählen
ticked-value = ☑ { $value }
unticked-value = ☐ { $value }
done = Fertig
something-else = Etwas anderes
earlier-page = ‹ Vorherige
later-page = Mehr ({ $page }/{ $pages }) ›
