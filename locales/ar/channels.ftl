command-start = البدء من جديد
command-saved = المفضلة
command-help = طريقة الاستخدام
command-language = تغيير اللغة
trouble = عذرًا، حدث خطأ من جهتي. يُرجى المحاولة مرة أخرى.
terminal-hint = اكتب رقم الزر لاختياره، أو اكتب إجابتك. للإجابة بعدد صغير اكتب =4. للخروج اضغط Ctrl+D.
