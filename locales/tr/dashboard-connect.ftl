connect-channel = { $name ->
        [web] Web sohbeti
        [telegram] Telegram
        [whatsapp] WhatsApp
        [model] Dil modeli
        [store] Saklanan veriler
       *[other] { $name }
    }
connect-copy = Kopyala
connect-copied = Kopyalandı
connect-address = Sohbetinizin adresi
connect-open = Sohbeti aç
connect-only-computer = Bu adres yalnızca mağazanın çalıştığı bilgisayarda açılır. Müşteriler açamaz.
connect-only-network = Bu adres yalnızca kendi ağınızda açılır. Dışarıdaki müşteriler açamaz.
connect-only-unencrypted = Bu adreste HTTPS yok. Gönderilenleri başkaları okuyabilir ve çoğu site sohbeti göstermez.
connect-go-public = Herkese açık adres nasıl alınır
connect-go-public-how = Whichone, adı ve HTTPS’i olan bir sunucuda çalışmalıdır. Sitenizi barındıran kişi bunu Whichone klasöründeki docs/deploying.md ile kurabilir. Sonra örnek yerine kendi adresinizle şu adımları izleyin.
connect-not-yet = Bu, müşteriler için ancak sohbetin herkese açık bir adresi olunca çalışır.
connect-env-open = Whichone klasöründeki { $file } dosyasını bir metin düzenleyicide açın. Yoksa oluşturun.
connect-env-line = Bu satırı, aynı şekilde başlayan satırın yerine koyup kaydedin.
connect-env-restart = Whichone’ı durdurup yeniden başlatın. Docker ile şunu çalıştırın:
connect-site = Kendi sitenizde
connect-snippet-how = Bunu, site düzenleyicinizin tüm sayfalar için özel HTML ya da kod aldığı yere, örneğin alt bilgiye yapıştırın. Köşede “{ $label }” düğmesi çıkar.
connect-site-address = Sitenizin adresi
connect-site-check = İzinli mi?
connect-site-why = Sohbet yalnızca izin verdiğiniz sitelerde görünür.
connect-site-allowed = { $site } sohbeti gösterebilir.
connect-site-barred = { $site } için henüz izin yok; sohbet orada görünmez. İzin vermek için:
connect-site-bad = Bu bir site adresi değil. Tarayıcınızın adres çubuğundan kopyalayın.
connect-links = Bağlantılar ve QR kodları
connect-links-for = Bir ürün ya da istek
connect-links-how = Bir ürünün adı, kodu ya da müşterinin yazacağı bir şey. Başlangıç için boş bırakın.
connect-links-make = Bağlantı oluştur
connect-link-opens = Şunu açar:
connect-link-too-long = Bağlantı için çok uzun. Daha az sözcük ya da ürün kodu kullanın.
connect-qr = QR kodu
connect-download = QR kodunu indir
connect-checks = Her şey çalışıyor mu?
connect-check-now = Şimdi denetle
connect-checking = Denetleniyor…
connect-check-how = Hizmeti çağırır, hiçbir şeyi değiştirmez.
connect-verdict-ok = Sorun yok
connect-verdict-skip = Not
connect-verdict-fix = Düzeltin
