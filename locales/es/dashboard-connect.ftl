connect-channel = { $name ->
        [web] Chat web
        [telegram] Telegram
        [whatsapp] WhatsApp
        [model] Modelo de lenguaje
        [store] Datos guardados
       *[other] { $name }
    }
connect-copy = Copiar
connect-copied = Copiado
connect-address = La dirección de tu chat
connect-open = Abrir el chat
connect-only-computer = Esta dirección solo funciona en el equipo de la tienda. Los clientes no pueden abrirla.
connect-only-network = Esta dirección solo funciona dentro de tu red. Los clientes de fuera no pueden abrirla.
connect-only-unencrypted = Esta dirección no tiene HTTPS. Otros podrían leer lo enviado, y casi ningún sitio mostrará el chat.
connect-go-public = Cómo tener una dirección pública
connect-go-public-how = Whichone debe funcionar en un servidor con nombre y HTTPS. Quien aloja tu sitio puede prepararlo con docs/deploying.md, en la carpeta de Whichone. Luego sigue estos pasos, con tu dirección en lugar del ejemplo.
connect-not-yet = Funcionará para los clientes solo cuando el chat tenga una dirección pública.
connect-env-open = En la carpeta de Whichone, abre el archivo { $file } con un editor de texto. Si no existe, créalo.
connect-env-line = Pon esta línea en lugar de la que empiece igual, y guarda.
connect-env-restart = Detén Whichone y vuelve a iniciarlo. Con Docker, ejecuta:
connect-site = En tu propio sitio
connect-snippet-how = Pega esto donde el editor de tu sitio admita HTML o código para todas las páginas, como el pie. Aparecerá un botón «{ $label }» en la esquina.
connect-site-address = La dirección de tu sitio
connect-site-check = ¿Está permitido?
connect-site-why = El chat solo aparece en los sitios que hayas permitido.
connect-site-allowed = { $site } puede mostrar el chat.
connect-site-barred = { $site } aún no está permitido, así que el chat no aparecerá allí. Para permitirlo:
connect-site-bad = Eso no es la dirección de un sitio. Cópiala de la barra del navegador.
connect-links = Enlaces y códigos QR
connect-links-for = Un producto o una preferencia
connect-links-how = El nombre o código de un producto, o lo que escribiría un cliente. Vacío, abre el inicio.
connect-links-make = Crear el enlace
connect-link-opens = Se abre en:
connect-link-too-long = Es demasiado largo para un enlace. Usa menos palabras o el código de un producto.
connect-qr = Código QR
connect-download = Descargar el código QR
connect-checks = ¿Funciona todo?
connect-check-now = Comprobar ahora
connect-checking = Comprobando…
connect-check-how = Llama al servicio y no cambia nada.
connect-verdict-ok = Bien
connect-verdict-skip = Aviso
connect-verdict-fix = Por corregir
