doubt-sheet = На аркуші «{ $column }» теж є позиції, наприклад { $example }. Пропонувати їх покупцям за цінами цього аркуша?
answer-not-sheet = Ні, пропустити аркуш
answer-sheet-too = Так, теж
answer-sheet-instead = Так, замість «{ $value }»
doubt-filtered-rows = Фільтр на аркуші «{ $column }» приховує частину рядків, наприклад { $example }. Ці товари продаються?
doubt-hidden-rows = Усі товари на аркуші «{ $column }» у прихованих або згорнутих рядках, наприклад { $example }. Вони продаються?
answer-sell-rows = Так, продавати
answer-leave-rows = Ні, пропустити
