report-to-come = حين يستخدم الزبائن المحادثة سترى هنا كم جاء منهم، وأي المنتجات فتحوا وضغطوا «شراء» عليها، وأين غادروا، وما طلبوه ولم يجدوه.
stats-bought = ضغطات «شراء»
stats-web-only = على الويب فقط
stats-bought-hint = تُحسب محادثة الويب فقط، فتطبيقات المراسلة لا تخبرنا بالضغطات. والضغطة ليست شراءً بعد.
stats-channels = المحادثات بحسب القناة
stats-by-day = يومًا بيوم
stats-by-week = أسبوعًا بأسبوع
stats-as-table = في جدول
stats-misses = ما لم نستطع المساعدة فيه
stats-misses-more = المزيد ({ $count })
stats-misses-helped = صار مفهومًا أو له إجابة ({ $count })
stats-misses-dismissed = المُخفى ({ $count })
stats-misses-rule = حفاظًا على الخصوصية تُحفظ العبارات القصيرة فقط. تظهر أسماء السلع فورًا، وغيرها حين يكتبها ثلاثة زبائن مختلفون.
stats-shoppers = { $count ->
        [one] زبون واحد
        [two] زبونان
        [few] { $count } زبائن
        [many] { $count } زبونًا
       *[other] { $count } زبون
    }
stats-miss-goods = ليس في الكتالوج
stats-miss-words = لم يُفهم أو لم يُعثر عليه
stats-miss-topic = سؤال عن المتجر لم تكن له إجابة
stats-miss-product = سُئل عنه وليس في الوصف
dashboard-report-period = الفترة
dashboard-report-other = فترة أخرى
dashboard-report-days = الأيام، حتى { $most }
dashboard-report-show = عرض
dashboard-report-bad-days = أدخل عدد أيام من 1 إلى { $most }.
dashboard-report-synonym = + مرادف
dashboard-report-need = + حاجة
dashboard-report-answer = + إجابة
dashboard-report-dismiss = إخفاء
dashboard-report-restore = إعادة
dashboard-report-page = تنزيل هذا التقرير
dashboard-report-table = تنزيل جدول بيانات (CSV)
dashboard-done-line-dismissed = صار السطر تحت «المُخفى».
dashboard-done-line-restored = عاد السطر إلى القائمة.
