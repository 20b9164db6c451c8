command-start = Empezar de nuevo
command-saved = Tus favoritos
command-help = Cómo funciona
command-language = Cambiar de idioma
trouble = Lo siento, algo falló de mi lado. Inténtalo de nuevo.
more-buttons = Más acciones
terminal-hint = Escribe un número para elegir ese botón, o escribe tu respuesta. Para responder con un número pequeño, escribe =4. Para salir, Ctrl+D.

command-privacy = Qué guardo sobre ti
command-forget = Borrar mis datos
forgotten-on-the-web = Borré tus respuestas, tu lista de favoritos, tu idioma, los mensajes de este chat y las solicitudes aún sin entregar. La tienda conserva lo que ya recibió.
privacy-session = Tus respuestas, las palabras que buscaste y el punto en que quedó la conversación, durante 30 días desde la última vez que uses este chat.
privacy-keepsake = Tu lista de favoritos y el idioma que elegiste, durante un año.
privacy-waiting = No guardo un historial de los mensajes que me escribes a mí. Si no puedo responder a uno enseguida, lo conservo hasta poder hacerlo, un día como máximo.
privacy-edits = En Telegram guardo un código corto de cada mensaje hasta dos días, para distinguir una edición de una reacción.
privacy-totals = La tienda ve totales, como cuántas personas abrieron un producto o tocaron Comprar. No te identifican.
privacy-phrases = Esos totales se guardan 400 días. Incluyen frases de hasta tres palabras con las que no pude ayudar: nombres de artículos y similares, o las que escribieron tres personas distintas. De cualquier otra frase así guardo solo un código, con una marca de que la escribiste, 60 días como máximo.
privacy-request = Solo si escribes a la tienda, sus responsables reciben esos mensajes, tus preferencias y, en una app de mensajería, tu nombre y tu perfil.
privacy-phone = En WhatsApp reciben también tu número de teléfono, salvo que lo hayas ocultado.
privacy-request-held = Guardo tu conversación con la tienda, hasta 100 mensajes, durante 30 días desde el último. Una respuesta de la tienda cuenta como uso de este chat. También recuerdo durante un día que enviaste una solicitud.
privacy-forget = Lo que guardo está cifrado. Envía { $forget } para borrarlo ahora.
privacy-continue = Continuar
forgotten = Borrado
forgotten-details = Borré tus respuestas, tu lista de favoritos, tu idioma y mi copia de tu conversación con la tienda. Los mensajes ya entregados a ti o a la tienda siguen donde están.

not-your-buttons = Estos botones son de otra persona. Envía /start para tener los tuyos.
anonymous-sender = No puedo distinguir a los remitentes anónimos. Escribe con tu nombre o en un chat privado conmigo.
reply-in-group = Para escribirme en este grupo, responde a mi mensaje.
shop-closed = Estamos actualizando el catálogo. Vuelve pronto.
shop-being-set-up = Estamos preparando la tienda. Vuelve pronto.
too-fast = Fue demasiado de golpe y me salté una parte. Espera un momento, por favor.
