command-start = Empezar de nuevo
command-saved = Tus favoritos
command-help = Cómo funciona
command-language = Cambiar de idioma
trouble = Lo siento, algo falló de mi lado. Inténtalo de nuevo.
terminal-hint = Escribe un número para elegir ese botón, o escribe tu respuesta. Para responder con un número pequeño, escribe =4. Para salir, Ctrl+D.
