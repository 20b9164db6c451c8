doubt-show = هل يمكن للزبائن رؤية العمود «{ $column }»؟ فيه قيم مثل: { $example }. يبقى مخفيًا حتى توافق.
answer-show-column = أظهره
answer-keep-private = أبقه مخفيًا
doubt-hidden-price = كان العمود «{ $column }» مخفيًا، لكنه يبدو الآن أنه السعر، مثل { $example }. هل هذا ما يدفعه الزبائن؟
answer-show-as-price = نعم، هذا هو السعر
answer-show-no-prices = لا، لا تعرض الأسعار
