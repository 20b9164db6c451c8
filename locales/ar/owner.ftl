owners-only = هذا لأصحاب المتجر فقط، في دردشة خاصة معي. معرّفك في تيليجرام هو { $id }.
your-id = معرّفك في تيليجرام هو { $id }
share-help = ساعدني في الاختيار
shop-answers = رد المتجر على طلبك:
shop-answers-how = لا يرى المتجر ما تكتبه هنا. للرد، اضغط «{ $button }» في أحد المنتجات.
request-enough = لم يُرسل: بلغت حد الطلبات لهذا اليوم. طلباتك السابقة مقبولة.
request-later = لم يُرسل: لا يستطيع المتجر استقبال طلبات أخرى الآن. حاول لاحقًا.

owner-welcome = أنت من أصحاب هذا المتجر
owner-requests-here = ستصل طلبات الزبائن إلى هذه الدردشة. يمكنك أيضًا تجربتي كزبون.
owner-command-stats = ما فعله الزبائن وما طلبوه
owner-command-report = التقرير الكامل
owner-command-link = رابط ورمز QR لإعلان
owner-command-catalog = الكتالوج
owner-command-restore = العودة إلى النسخة السابقة
owner-command-owner = أوامر صاحب المتجر

owner-request = طلب جديد
owner-request-web = طلب جديد من دردشة الموقع
owner-request-wishes = • الرغبات: { $wishes }
owner-request-note = • الرسالة: «{ $text }»
owner-request-late = • وقت الإرسال: { $when }
owner-request-how = اضغط على الاسم لمراسلته. أو رد على هذه الرسالة وسأنقل ردك.
owner-request-how-web = استخدم وسيلة التواصل المذكورة في الرسالة. لا أستطيع مراسلته.
owner-answer = الرد عبر البوت
owner-answer-how = اضغط مطولًا على هذه الرسالة، واختر «رد»، ثم اكتب ردك.
owner-answer-sent = أُرسل ردك إلى الزبون.
owner-answer-refused = لم يُرسل: الزبون حظرني أو ليست لديه دردشة خاصة معي. جرّب الضغط على اسمه.
owner-answer-text-only = لم يُرسل. أنقل النص فقط، والحد الأقصى للأحرف { $limit }.

catalog-demo = يرى الزبائن الكتالوج التجريبي. عدد المنتجات: { $count }.
catalog-source = يرى الزبائن { $name } من المصدر المحدد في الإعدادات. عدد المنتجات: { $count }.
catalog-upload = يرى الزبائن { $name } الذي أرسله أحد أصحاب المتجر. عدد المنتجات: { $count }.
catalog-not-loaded = لم تُحمّل النسخة التي اخترتها. إذا استمر ذلك فأرسل الملف مجددًا.
catalog-send-file = لتغيير الكتالوج، أرسل إليّ ملف منتجات. سأعرض ما سيتغير قبل النشر.
catalog-use-source = العودة إلى المصدر
catalog-no-previous = لا توجد نسخة أقدم للعودة إليها.
catalog-published = تم النشر. عدد المنتجات: { $count }.
upload-refused = لا أستطيع استخدام هذا الملف. لم يتغير شيء.
upload-too-large = يسمح لي تيليجرام بتنزيل ملفات حتى 20 ميغابايت. لم يتغير شيء. احذف الأعمدة الزائدة أو احفظ الملف بصيغة XLSX.
upload-broke-off = تعذّر تنزيل الملف. لم يتغير شيء. أرسله مجددًا.
catalog-sent-settings = الإعدادات مأخوذة من ملف catalog.toml أرسله أحد المالكين.
catalog-ask-again = اطرح الأسئلة من جديد
answers-forgotten = حذفت إجاباتك. أرسل /catalog بعد لحظات لتجيب من جديد.
upload-doubt = هناك أمر قد يغيّر سعرًا أو ما يُعرض للبيع، لذا أحتاج إلى إجابتك أولًا. لم يتغير شيء بعد.
held-cut = يبدو أن مصدر الكتالوج ينقطع في منتصف سطره الأخير، لذا ما زال المتسوقون يرون النسخة السابقة.
held-doubt = النسخة الجديدة من الكتالوج تنتظر إجابتك. وحتى ذلك الحين يرى المتسوقون النسخة السابقة.
preview-cut = ⚠ يبدو السطر الأخير مقطوعًا. هل الملف كامل؟
question-next = السؤال التالي (المتبقي: { $count })
question-noted = تم. سيسري ذلك بعد لحظات.
question-stale = لم يعد هذا السؤال مطروحًا. أرسل /catalog لرؤية الأسئلة المتبقية.
terminal-choose = اكتب رقمًا:
terminal-choose-or-skip = اكتب إجابتك أو اضغط Enter للتخطي:
held = تقلّص مصدر الكتالوج كثيرًا، لذا ما زال الزبائن يرون النسخة القديمة. عدد المنتجات سابقًا: { $before }. الآن: { $after }.
held-release = هذا صحيح، انشره
held-released = سيرى الزبائن النسخة الجديدة بعد لحظات.
held-stale = لم تعد تلك النسخة قيد الانتظار.

preview-unpublished = هذه معاينة. لا يراها الزبائن بعد.
preview-shrunk = ⚠ هذا الملف أصغر بكثير. هل هو كامل؟ عدد المنتجات الآن: { $before }. في الملف: { $after }.
preview-understood = ما فهمته
preview-size = المنتجات: { $products }. الصفوف: { $rows }.
preview-price = الأسعار من العمود «{ $column }»: { $range }
preview-no-price = لم أجد أسعارًا.
preview-asked = سأسأل عن: { $names }
preview-shown = سيرى الزبائن أيضًا: { $names }
preview-private = مخفي عن الزبائن: { $names }
preview-left-out = صفوف مستبعدة: { $names }
preview-added = أُضيف: { $count }
preview-gone = أُزيل: { $count }
preview-repriced = تغيّر سعره: { $count }
preview-price-change = { $product }: { $before } ← { $after }
preview-same = لم يُضف أي منتج ولم يُزل ولم يتغير سعره.
preview-notes = يستحق المراجعة
preview-overrides = بعد النشر أتجاهل تغييرات المصدر المحدد في الإعدادات حتى تعود إليه.
preview-publish = نشر
preview-cancel = إلغاء
preview-cancelled = أُلغي. لم يتغير شيء.
preview-stale = هذه المعاينة قديمة، لذا لم يتغير شيء. ابدأ من جديد.

link-opens = يفتح الرابط البوت على:
link-plain = السؤال الأول
link-how = لمنتج أو رغبة، اكتب رمز المنتج أو اسمه أو الرغبة بعد { $command }.
link-too-long = هذا أطول مما يسمح به رابط تيليجرام. استخدم كلمات أقل أو رمز المنتج.
link-not-understood = لم أجد هذا المنتج أو هذه الرغبة. جرّب رمز المنتج أو ما قد يكتبه الزبون.

stats-conversations = المحادثات
stats-finished = وصلت إلى توصية
stats-questions = الأسئلة المطروحة
stats-opened = المنتجات المفتوحة
stats-requests = الطلبات المرسلة
stats-left = أين غادر الزبائن
stats-unmet = مطلوب وغير متوفر في المتجر
stats-each = { $number } لكل محادثة
stats-web = الموقع
stats-others = أخرى
stats-gone = لم يعد في الكتالوج: { $id }
stats-at-question = سؤال: { $label }
stats-at-start = الشاشة الأولى
stats-at-results = قائمة منتجات
stats-at-card = منتج
stats-at-request = قبل إرسال طلب
stats-wanted = طلب { $count } من الزبائن { $wishes }؛ { $nearest }.
stats-nearest = أقرب ما لديك { $product } ({ $value })
stats-now-stocked = لديك الآن { $product }
stats-nothing-near = ليس لديك ما يقاربه
stats-days = { $count ->
        [1] اليوم
        [two] يومان
        [few] { $count } أيام
       *[other] { $count } يومًا
    }
stats-waiting = طلبات لم تصل بعد إلى صاحب المتجر { $id }: { $count }. إذا بقيت، فعليه فتح هذا البوت والضغط على «ابدأ».
report-title = تقرير المتجر
report-page = افتحه في المتصفح لرؤية الرسوم البيانية.
report-table = الأرقام نفسها لجدول بيانات.
report-nothing = لا شيء في هذه الأيام.
report-footer = الأيام بالتوقيت العالمي. تُحفظ المجاميع فقط، وهي لا تدل على أحد. من يبدأ من جديد يُحسب مرة أخرى.
