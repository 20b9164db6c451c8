connect-channel = { $name ->
        [web] Вебчат
        [telegram] Telegram
        [whatsapp] WhatsApp
        [model] Мовна модель
        [store] Сховище даних
       *[other] { $name }
    }
connect-copy = Копіювати
connect-copied = Скопійовано
connect-address = Адреса вашого чату
connect-open = Відкрити чат
connect-only-computer = Ця адреса працює лише на комп’ютері, де запущено магазин. Покупці її не відкриють.
connect-only-network = Ця адреса працює лише у вашій мережі. Покупці ззовні її не відкриють.
connect-only-unencrypted = Ця адреса не має HTTPS. Листування можуть прочитати сторонні, а більшість сайтів не покаже чат.
connect-go-public = Як отримати публічну адресу
connect-go-public-how = Whichone має працювати на сервері з іменем і HTTPS. Той, хто обслуговує ваш сайт, налаштує це за файлом docs/deploying.md у теці Whichone. Потім виконайте ці кроки, замінивши приклад своєю адресою.
connect-not-yet = У покупців це запрацює, лише коли чат матиме публічну адресу.
connect-env-open = У теці Whichone відкрийте файл { $file } у текстовому редакторі. Якщо його немає, створіть.
connect-env-line = Вставте цей рядок замість того, що починається так само, і збережіть.
connect-env-restart = Зупиніть Whichone і запустіть знову. З Docker виконайте:
connect-site = На вашому сайті
connect-snippet-how = Вставте це туди, де редактор сайту приймає власний HTML або код для всіх сторінок, наприклад у підвал. У кутку з’явиться кнопка «{ $label }».
connect-site-address = Адреса вашого сайту
connect-site-check = Він дозволений?
connect-site-why = Чат з’являється лише на сайтах, які ви дозволили.
connect-site-allowed = Сайту { $site } дозволено показувати чат.
connect-site-barred = Сайт { $site } поки не дозволений, і чат там не з’явиться. Щоб дозволити:
connect-site-bad = Це не адреса сайту. Скопіюйте її з адресного рядка браузера.
connect-links = Посилання та QR-коди
connect-links-for = Товар або побажання
connect-links-how = Назва чи номер товару або те, що написав би покупець. Порожнє поле — початок розмови.
connect-links-make = Створити посилання
connect-link-opens = Відкриває:
connect-link-too-long = Задовго для посилання. Скоротіть або вкажіть номер товару.
connect-qr = QR-код
connect-download = Завантажити QR-код
connect-checks = Чи все працює?
connect-check-now = Перевірити
connect-checking = Перевіряємо…
connect-check-how = Звертається до сервісу й нічого не змінює.
connect-verdict-ok = Гаразд
connect-verdict-skip = До відома
connect-verdict-fix = Виправте
