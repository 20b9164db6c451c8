doubt-sheet = في الورقة «{ $column }» أصناف أيضًا، مثل { $example }. هل تُعرض على المتسوقين بأسعار تلك الورقة؟
answer-not-sheet = لا، تجاهل الورقة
answer-sheet-too = نعم، أيضًا
answer-sheet-instead = نعم، بدل «{ $value }»
doubt-filtered-rows = يخفي عامل تصفية في الورقة «{ $column }» بعض الصفوف، مثل { $example }. هل هذه المنتجات معروضة للبيع؟
doubt-hidden-rows = كل منتجات الورقة «{ $column }» في صفوف مخفية أو مطوية، مثل { $example }. هل هي معروضة للبيع؟
answer-sell-rows = نعم، اعرضها
answer-leave-rows = لا، استبعدها
