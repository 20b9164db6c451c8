standing-at-start = Seçebileceğiniz { $products } var. İlk sırada: { $leader }
standing = Size uygun { $products } var. İlk sırada: { $leader }
standing-none = Tüm isteklerinize uyan bir seçenek yok. En yakını: { $leader }

ask-budget = Bütçeniz ne kadar?
ask-department = Ne arıyorsunuz?
ask-value = { $label }: hangisini tercih edersiniz?
ask-number = { $label }: ne kadar olsun?
ask-flag = { $label }: olsun mu?
ask-tags = { $label }: neler olmalı?
ask-narrower = { $label }: biraz daraltabilir misiniz?
ask-need = Ne için kullanacaksınız?
ask-meaning = “{ $text }” derken neyi kastettiniz?
ask-language = Hangi dilde konuşalım?

or-type-value = Birini seçin ya da yazın.
or-type-number = Birini seçin ya da bir sayı yazın.
or-type-wishes = Birini seçin ya da kendi sözlerinizle anlatın.
tick-any = Size uyanların hepsini işaretleyin.
tick-all = Gerekenlerin hepsini işaretleyin.
ticked = İşaretlenenler: { $values }

why-confirms = “{ $answer }” derseniz { $near_misses ->
        [yes] az farkla uymayanlar dahil { $products }
       *[no] { $products }
    } daha yarıştan çıkar ve { $leader } yerini sağlamlaştırır.
why-settles = “{ $answer }” derseniz sonuç belli olur: { $leader } kazanır, yarıştaki diğer { $products } artık ona yetişemez.
why-differs = Kalan seçenekler { $label } açısından farklı. “{ $answer }” derseniz { $leader } ilk sırada olur.
why-narrows = İşinize yaramayacak bir şey önermemek için. “{ $answer }” derseniz { $ruled_out } elenir.
why-must = Size doğru seçeneği göstermek ve işinize yaramayacak bir şey önermemek için.
why-need = Her seçenek birkaç yaygın isteği kapsıyor, böylece daha az soru soruyorum. Hepsini sonradan değiştirebilirsiniz.

does-not-matter = Fark etmez
why-ask = Neden bu soru?
back = ‹ Geri
show-results = Sonuçları göster
pick-several = Birden fazla seç
ticked-value = ☑ { $value }
unticked-value = ☐ { $value }
done = Bitti
something-else = Başka bir şey
earlier-page = ‹ Önceki
later-page = Devamı ({ $page }/{ $pages }) ›
