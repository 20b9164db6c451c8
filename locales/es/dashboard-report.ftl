report-to-come = Cuando los clientes usen el chat, verás aquí cuántos vinieron, qué productos abrieron, en cuáles tocaron Comprar, dónde se fueron y qué pidieron en vano.
stats-bought = Toques en Comprar
stats-web-only = solo en la web
stats-bought-hint = Solo cuenta el chat web: las apps de mensajería no nos avisan de los toques. Un toque aún no es una compra.
stats-channels = Conversaciones por canal
stats-by-day = Día a día
stats-by-week = Semana a semana
stats-as-table = En una tabla
stats-misses = En qué no pudimos ayudar
stats-misses-more = Más ({ $count })
stats-misses-helped = Ya se entiende o tiene respuesta ({ $count })
stats-misses-dismissed = Descartado ({ $count })
stats-misses-rule = Por privacidad, solo se guardan frases cortas. Los nombres de artículos aparecen enseguida; lo demás, cuando lo escriben tres clientes distintos.
stats-shoppers = { $count ->
        [one] { $count } cliente
       *[other] { $count } clientes
    }
stats-miss-goods = No está en tu catálogo
stats-miss-words = No se entendió o no se encontró
stats-miss-topic = Una pregunta sobre la tienda que no tenía respuesta
stats-miss-product = Lo preguntaron y no está en la descripción
dashboard-report-period = Periodo
dashboard-report-other = Otro periodo
dashboard-report-days = Días, hasta { $most }
dashboard-report-show = Mostrar
dashboard-report-bad-days = Indica un número de días entre 1 y { $most }.
dashboard-report-synonym = + Sinónimo
dashboard-report-need = + Necesidad
dashboard-report-answer = + Respuesta
dashboard-report-dismiss = Descartar
dashboard-report-restore = Recuperar
dashboard-report-page = Descargar este informe
dashboard-report-table = Descargar para hoja de cálculo (CSV)
dashboard-done-line-dismissed = La línea está ahora en «Descartado».
dashboard-done-line-restored = La línea ha vuelto a la lista.
