standing-at-start = На выбор { $products }. Лидирует: { $leader }
standing = { $count ->
        [one] Подходит
       *[other] Подходят
    } { $products }. Лидирует: { $leader }
standing-none = Точных совпадений нет. Ближе всего: { $leader }

ask-budget = Какой у вас бюджет?
ask-department = Что вы ищете?
ask-value = { $label }: что предпочитаете?
ask-number = { $label }: что вам подойдёт?
ask-flag = { $label }: да или нет?
ask-tags = { $label }: что обязательно должно быть?
ask-narrower = { $label }: можете уточнить?
ask-need = Для чего выбираете?
ask-meaning = Что вы имели в виду под «{ $text }»?
ask-language = На каком языке вам удобнее?

or-type-value = Выберите вариант или напишите свой.
or-type-number = Выберите вариант или напишите число.
or-type-wishes = Выберите вариант или опишите своими словами.
tick-any = Отметьте всё, что подойдёт.
tick-all = Отметьте всё, что нужно.
ticked = Отмечено: { $values }

why-confirms = Если выберете «{ $answer }», ещё { $products }{ $near_misses ->
        [yes] , считая почти подходящие,
       *[no] {""}
    } уже не { $count ->
        [one] сможет
       *[other] смогут
    } догнать лидера — { $leader }.
why-settles = Если выберете «{ $answer }», лучшим вариантом станет { $leader }: ещё { $products } { $count ->
        [one] выйдет
       *[other] выйдут
    } из борьбы, и соперников не останется.
why-differs = Оставшиеся варианты различаются по параметру «{ $label }». Если выберете «{ $answer }», лидировать будет { $leader }.
why-narrows = Чтобы не предлагать неподходящее. Если выберете «{ $answer }», { $count ->
        [one] отпадёт
       *[other] отпадут
    } { $ruled_out }.
why-must = Чтобы показать нужный вариант товара и не предлагать неподходящее.
why-need = За каждым вариантом стоит несколько обычных пожеланий, так что вопросов будет меньше. Любое из них потом можно изменить.

does-not-matter = Неважно
why-ask = Зачем это знать?
back = ‹ Назад
show-results = К результатам
pick-several = Выбрать несколько
ticked-value = ☑ { $value }
unticked-value = ☐ { $value }
done = Готово
something-else = Другое
earlier-page = ‹ Предыдущие
later-page = Ещё ({ $page }/{ $pages }) ›
