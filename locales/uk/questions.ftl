standing-at-start = На вибір { $products }. Лідирує: { $leader }
standing = { $count ->
        [one] Підходить
       *[other] Підходять
    } { $products }. Лідирує: { $leader }
standing-none = Точних збігів немає. Найближчий варіант: { $leader }

ask-budget = Який у вас бюджет?
ask-department = Що ви шукаєте?
ask-value = { $label }: що вам до вподоби?
ask-number = { $label }: що вам підійде?
ask-flag = { $label }: так чи ні?
ask-tags = { $label }: що неодмінно має бути?
ask-narrower = { $label }: можете уточнити?
ask-need = Для яких потреб обираєте?
ask-meaning = Що ви мали на увазі під «{ $text }»?
ask-language = Якою мовою вам зручніше?

or-type-value = Оберіть варіант або напишіть свій.
or-type-number = Оберіть варіант або напишіть число.
or-type-wishes = Оберіть варіант або опишіть своїми словами.
tick-any = Позначте все, що підійде.
tick-all = Позначте все, що потрібно.
ticked = Позначено: { $values }

why-confirms = Якщо оберете «{ $answer }», ще { $products }{ $near_misses ->
        [yes] , разом із неточними збігами,
       *[no] {""}
    } вже не { $count ->
        [one] зможе
       *[other] зможуть
    } випередити лідера — { $leader }.
why-settles = Якщо оберете «{ $answer }», найкращим варіантом стане { $leader }: ще { $products } { $count ->
        [one] вибуде
       *[other] вибудуть
    } з боротьби, і суперників не залишиться.
why-differs = Варіанти, що залишилися, різняться за параметром «{ $label }». Якщо оберете «{ $answer }», лідируватиме { $leader }.
why-narrows = Щоб не пропонувати зайвого. Якщо оберете «{ $answer }», { $count ->
        [one] відпаде
       *[other] відпадуть
    } { $ruled_out }.
why-must = Щоб показати потрібний варіант товару й не пропонувати зайвого.
why-need = За кожним варіантом стоїть кілька типових побажань, тож запитань буде менше. Будь-яке з них потім можна змінити.

does-not-matter = Неважливо
why-ask = Навіщо це знати?
back = ‹ Назад
show-results = До результатів
pick-several = Обрати кілька
ticked-value = ☑ { $value }
unticked-value = ☐ { $value }
done = Готово
something-else = Інше
earlier-page = ‹ Попередні
later-page = Ще ({ $page }/{ $pages }) ›
