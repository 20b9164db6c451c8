connect-channel = { $name ->
        [web] دردشة الموقع
        [telegram] Telegram
        [whatsapp] واتساب
        [model] النموذج اللغوي
        [store] البيانات المحفوظة
       *[other] { $name }
    }
connect-copy = نسخ
connect-copied = نُسخ
connect-address = عنوان دردشتك
connect-open = افتح الدردشة
connect-only-computer = يعمل هذا العنوان على الحاسوب الذي يشغّل المتجر فقط. لا يستطيع الزبائن فتحه.
connect-only-network = يعمل هذا العنوان داخل شبكتك فقط. لا يستطيع الزبائن خارجها فتحه.
connect-only-unencrypted = هذا العنوان بلا HTTPS. قد يقرأ آخرون ما يُرسل، ولن تعرض معظم المواقع الدردشة.
connect-go-public = كيف تحصل على عنوان عام
connect-go-public-how = يجب أن يعمل Whichone على خادم له اسم وHTTPS. يستطيع من يستضيف موقعك إعداد ذلك من الملف docs/deploying.md في مجلد Whichone. ثم اتبع هذه الخطوات، واضعًا عنوانك مكان المثال.
connect-not-yet = لن يعمل هذا للزبائن حتى يصبح للدردشة عنوان عام.
connect-env-open = في مجلد Whichone، افتح الملف { $file } بمحرر نصوص. إن لم يوجد فأنشئه.
connect-env-line = ضع هذا السطر مكان أي سطر يبدأ مثله، ثم احفظ.
connect-env-restart = أوقف Whichone ثم شغّله من جديد. مع Docker نفّذ:
connect-site = في موقعك
connect-snippet-how = الصق هذا حيث يقبل محرر موقعك HTML مخصصًا أو شيفرة لكل الصفحات، مثل التذييل. سيظهر زر «{ $label }» في الزاوية.
connect-site-address = عنوان موقعك
connect-site-check = هل هو مسموح؟
connect-site-why = تظهر الدردشة في المواقع التي سمحت بها فقط.
connect-site-allowed = يُسمح للموقع { $site } بعرض الدردشة.
connect-site-barred = الموقع { $site } غير مسموح به بعد، فلن تظهر الدردشة فيه. للسماح به:
connect-site-bad = هذا ليس عنوان موقع. انسخه من شريط العنوان في متصفحك.
connect-links = الروابط ورموز QR
connect-links-for = منتج أو رغبة
connect-links-how = اسم منتج أو رقمه، أو ما قد يكتبه زبون. اتركه فارغًا للبداية.
connect-links-make = أنشئ الرابط
connect-link-opens = يفتح على:
connect-link-too-long = هذا أطول من أن يوضع في رابط. استخدم كلمات أقل أو رقم منتج.
connect-qr = رمز QR
connect-download = نزّل رمز QR
connect-checks = هل يعمل كل شيء؟
connect-check-now = افحص الآن
connect-checking = جارٍ الفحص…
connect-check-how = يتصل بالخدمة ولا يغيّر شيئًا.
connect-verdict-ok = سليم
connect-verdict-skip = ملاحظة
connect-verdict-fix = يلزم إصلاحه
