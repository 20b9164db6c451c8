connect-channel = { $name ->
        [web] Веб-чат
        [telegram] Telegram
        [whatsapp] WhatsApp
        [model] Языковая модель
        [store] Хранилище данных
       *[other] { $name }
    }
connect-copy = Копировать
connect-copied = Скопировано
connect-address = Адрес вашего чата
connect-open = Открыть чат
connect-only-computer = Этот адрес работает только на компьютере, где запущен магазин. Покупатели его не откроют.
connect-only-network = Этот адрес работает только в вашей сети. Покупатели извне его не откроют.
connect-only-unencrypted = У этого адреса нет HTTPS. Переписку могут прочитать посторонние, а большинство сайтов не покажет чат.
connect-go-public = Как получить публичный адрес
connect-go-public-how = Whichone должен работать на сервере с именем и HTTPS. Тот, кто обслуживает ваш сайт, настроит это по файлу docs/deploying.md в папке Whichone. Затем выполните эти шаги, заменив пример своим адресом.
connect-not-yet = У покупателей это заработает, только когда у чата будет публичный адрес.
connect-env-open = В папке Whichone откройте файл { $file } в текстовом редакторе. Если его нет, создайте.
connect-env-line = Вставьте эту строку вместо той, что начинается так же, и сохраните.
connect-env-restart = Остановите Whichone и запустите снова. С Docker выполните:
connect-site = На вашем сайте
connect-snippet-how = Вставьте это туда, где редактор сайта принимает свой HTML или код для всех страниц, например в подвал. В углу появится кнопка «{ $label }».
connect-site-address = Адрес вашего сайта
connect-site-check = Он разрешён?
connect-site-why = Чат появляется только на сайтах, которые вы разрешили.
connect-site-allowed = Сайту { $site } разрешено показывать чат.
connect-site-barred = Сайт { $site } пока не разрешён, и чат там не появится. Чтобы разрешить:
connect-site-bad = Это не адрес сайта. Скопируйте его из адресной строки браузера.
connect-links = Ссылки и QR-коды
connect-links-for = Товар или пожелание
connect-links-how = Название или номер товара либо то, что написал бы покупатель. Пустое поле — начало разговора.
connect-links-make = Создать ссылку
connect-link-opens = Открывает:
connect-link-too-long = Слишком длинно для ссылки. Сократите или укажите номер товара.
connect-qr = QR-код
connect-download = Скачать QR-код
connect-checks = Всё ли работает?
connect-check-now = Проверить
connect-checking = Проверяем…
connect-check-how = Обращается к сервису и ничего не меняет.
connect-verdict-ok = В порядке
connect-verdict-skip = К сведению
connect-verdict-fix = Исправьте
