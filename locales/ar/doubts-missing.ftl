doubt-currency = بأي عملة الأسعار في العمود «{ $column }»، مثل { $example }؟ اختر عملة أو اكتب رمزها، مثل SAR.
doubt-link = لا يحتوي الملف على روابط لمنتجاتك. لإضافة أزرار الشراء اكتب عنوان متجرك، مثل shop.example.
answer-value = { $value }
answer-no-links = بلا أزرار شراء
