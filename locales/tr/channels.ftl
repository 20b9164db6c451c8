command-start = Baştan başla
command-saved = Kaydettikleriniz
command-help = Nasıl çalışır?
command-language = Dili değiştir
trouble = Üzgünüm, benden kaynaklanan bir sorun oluştu. Lütfen tekrar deneyin.
more-buttons = Diğer işlemler
terminal-hint = Bir düğmeye basmak için numarasını girin ya da yanıtınızı yazın. Küçük bir sayıyla yanıt vermek için =4 yazın. Çıkış: Ctrl+D.

command-privacy = Hakkınızda neleri saklıyorum
command-forget = Verilerimi sil
forgotten-on-the-web = Yanıtlarınız, kaydettikleriniz, dil seçiminiz, bu sohbetteki mesajlar ve henüz iletilmemiş talepleriniz silindi. Mağazaya ulaşmış olanlar mağazada kalır.
privacy-session = Yanıtlarınızı, aradığınız sözcükleri ve konuşmada kaldığımız yeri, bu sohbeti son kullanımınızdan sonra 30 gün saklarım.
privacy-keepsake = Kaydettiklerinizi ve seçtiğiniz dili bir yıl saklarım.
privacy-waiting = Bana yazdığınız mesajların geçmişini tutmam. Birini hemen yanıtlayamazsam, yanıtlayana kadar, en çok bir gün saklarım.
privacy-edits = Telegram’da düzenlemeyi tepkiden ayırmak için her mesajın kısa bir kodunu en çok iki gün saklarım.
privacy-totals = Mağaza, bir ürünü kaç kişinin açtığı ya da Satın al’a dokunduğu gibi toplamları görür. Bunlar kimliğinizi göstermez.
privacy-phrases = Bu toplamlar 400 gün saklanır. Yardımcı olamadığım, en çok üç sözcüklük ifadeleri de içerir: ürün adları ve benzerleri ya da üç farklı kişinin yazdıkları. Bu türden diğer ifadelerin yalnızca bir kodunu ve onu yazdığınıza dair bir işareti en çok 60 gün saklarım.
privacy-request = Mağaza sahipleri onlara yazdıklarınızı, isteklerinizi ve mesajlaşma uygulamasındaki adınızla profilinizi yalnızca siz mağazaya yazarsanız alır.
privacy-phone = WhatsApp’ta, gizlemediyseniz telefon numaranızı da alırlar.
privacy-request-held = Mağazayla görüşmenizi, en çok 100 mesaj olarak, son mesajdan sonra 30 gün saklarım. Mağazanın yanıtı da bu sohbetin kullanımı sayılır. Talep gönderdiğinizi de bir gün hatırlarım.
privacy-forget = Sakladıklarım şifrelidir. Hemen silmek için { $forget } gönderin.
privacy-continue = Devam et
forgotten = Silindi
forgotten-details = Yanıtlarınız, kaydettikleriniz, dil seçiminiz ve mağazayla görüşmenizin bendeki kopyası silindi. Size veya mağazaya ulaşmış mesajlar yerinde kalır.

not-your-buttons = Bu düğmeler başkasına ait. Kendi düğmeleriniz için /start gönderin.
anonymous-sender = Anonim gönderenleri ayırt edemiyorum. Kendi adınızla ya da benimle özel sohbette yazın.
reply-in-group = Bu grupta bana yazmak için mesajımı yanıtlayın.
shop-closed = Kataloğumuzu güncelliyoruz. Lütfen birazdan yine uğrayın.
shop-being-set-up = Bu mağaza kuruluyor. Lütfen birazdan yine uğrayın.
too-fast = Hepsine yetişemediğim için bir kısmını atladım. Lütfen biraz bekleyin.
