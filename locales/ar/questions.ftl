standing-at-start = أمامك { $products } للاختيار. في الصدارة: { $leader }
standing = ما يناسب طلبك: { $products }. في الصدارة: { $leader }
standing-none = لا يوجد ما يطابق طلبك تمامًا. الأقرب: { $leader }

ask-budget = ما ميزانيتك؟
ask-department = عمّ تبحث؟
ask-value = { $label }: ماذا تفضّل؟
ask-number = { $label }: ما الذي يناسبك؟
ask-flag = { $label }: نعم أم لا؟
ask-tags = { $label }: ما الذي يجب توفّره؟
ask-narrower = { $label }: هل يمكنك التحديد أكثر؟
ask-need = ما الغرض من الاستخدام؟
ask-meaning = ماذا تقصد بقولك «{ $text }»؟
ask-language = بأي لغة تفضّل أن نتحدث؟

or-type-value = اختر إجابة أو اكتبها.
or-type-number = اختر إجابة أو اكتب رقمًا.
or-type-wishes = اختر إجابة أو صف ما تريد بأسلوبك.
tick-any = حدّد كل ما يناسبك.
tick-all = حدّد كل ما تحتاج إليه.
ticked = اخترت: { $values }

why-confirms = إذا اخترت «{ $answer }»، فسيخرج من المنافسة مزيد من الخيارات ({ $products }{ $near_misses ->
        [yes] ، مع احتساب ما يقارب طلبك
       *[no] {""}
    }) لصالح { $leader }.
why-settles = إذا اخترت «{ $answer }» حُسم الأمر لصالح { $leader }، ولن تبقى فرصة لبقية المنافسين ({ $products }).
why-differs = الخيارات المتبقية تختلف في { $label }. إذا اخترت «{ $answer }»، فسيكون في الصدارة: { $leader }.
why-narrows = كي لا أعرض عليك ما لا يناسبك. إذا اخترت «{ $answer }»، فسأستبعد ما يخالفه ({ $ruled_out }).
why-must = كي أعرض عليك النسخة الصحيحة وأستبعد ما لا يناسبك.
why-need = كل خيار يجمع بعض الرغبات الشائعة، فتقلّ أسئلتي. ويمكنك تغيير أي منها لاحقًا.

does-not-matter = لا يهم
why-ask = لماذا تسأل؟
back = ‹ رجوع
show-results = عرض النتائج
pick-several = اختيار متعدد
ticked-value = ☑ { $value }
unticked-value = ☐ { $value }
done = تم
something-else = شيء آخر
earlier-page = ‹ السابق
later-page = المزيد ({ $page }/{ $pages }) ›
