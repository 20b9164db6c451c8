report-to-come = Когда покупатели начнут пользоваться чатом, здесь будет видно, сколько их пришло, какие товары они открывали, где нажимали «Купить», где уходили и чего не нашли.
stats-bought = Нажатия «Купить»
stats-web-only = только в веб-чате
stats-bought-hint = Учитывается только веб-чат: мессенджеры не сообщают о нажатиях. Нажатие — ещё не покупка.
stats-channels = Диалоги по каналам
stats-by-day = По дням
stats-by-week = По неделям
stats-as-table = Таблицей
stats-misses = С чем мы не смогли помочь
stats-misses-more = Ещё ({ $count })
stats-misses-helped = Уже понимаем или отвечаем ({ $count })
stats-misses-dismissed = Скрытое ({ $count })
stats-misses-rule = Ради приватности хранятся только короткие фразы. Названия товаров появляются сразу, остальное — когда это напишут три разных покупателя.
stats-shoppers = { $count ->
        [one] { $count } покупатель
        [few] { $count } покупателя
       *[other] { $count } покупателей
    }
stats-miss-goods = Нет в каталоге
stats-miss-words = Не поняли или не нашли
stats-miss-topic = Вопрос о магазине, на который не было ответа
stats-miss-product = Спрашивали, но в описании нет
dashboard-report-period = Период
dashboard-report-other = Другой период
dashboard-report-days = Дней, до { $most }
dashboard-report-show = Показать
dashboard-report-bad-days = Укажите число дней от 1 до { $most }.
dashboard-report-synonym = + Синоним
dashboard-report-need = + Задача
dashboard-report-answer = + Ответ
dashboard-report-dismiss = Скрыть
dashboard-report-restore = Вернуть
dashboard-report-page = Скачать этот отчёт
dashboard-report-table = Скачать таблицу (CSV)
dashboard-done-line-dismissed = Строка теперь в разделе «Скрытое».
dashboard-done-line-restored = Строка снова в списке.
