report-to-come = Коли покупці почнуть користуватися чатом, тут буде видно, скільки їх прийшло, які товари вони відкривали, де натискали «Купити», де йшли і чого не знайшли.
stats-bought = Натискання «Купити»
stats-web-only = лише у вебчаті
stats-bought-hint = Враховується лише вебчат: месенджери не повідомляють про натискання. Натискання — ще не покупка.
stats-channels = Діалоги за каналами
stats-by-day = За днями
stats-by-week = За тижнями
stats-as-table = Таблицею
stats-misses = З чим ми не змогли допомогти
stats-misses-more = Ще ({ $count })
stats-misses-helped = Уже розуміємо або відповідаємо ({ $count })
stats-misses-dismissed = Приховане ({ $count })
stats-misses-rule = Заради приватності зберігаються лише короткі фрази. Назви товарів з’являються одразу, решта — коли це напишуть троє різних покупців.
stats-shoppers = { $count ->
        [one] { $count } покупець
        [few] { $count } покупці
       *[other] { $count } покупців
    }
stats-miss-goods = Немає в каталозі
stats-miss-words = Не зрозуміли або не знайшли
stats-miss-topic = Питання про магазин, на яке не було відповіді
stats-miss-product = Питали, але в описі немає
dashboard-report-period = Період
dashboard-report-other = Інший період
dashboard-report-days = Днів, до { $most }
dashboard-report-show = Показати
dashboard-report-bad-days = Вкажіть кількість днів від 1 до { $most }.
dashboard-report-synonym = + Синонім
dashboard-report-need = + Потреба
dashboard-report-answer = + Відповідь
dashboard-report-dismiss = Приховати
dashboard-report-restore = Повернути
dashboard-report-page = Завантажити цей звіт
dashboard-report-table = Завантажити таблицю (CSV)
dashboard-done-line-dismissed = Рядок тепер у розділі «Приховане».
dashboard-done-line-restored = Рядок знову в списку.
