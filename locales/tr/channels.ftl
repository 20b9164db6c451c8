command-start = Baştan başla
command-saved = Kaydettikleriniz
command-help = Nasıl çalışır?
command-language = Dili değiştir
trouble = Üzgünüm, benden kaynaklanan bir sorun oluştu. Lütfen tekrar deneyin.
terminal-hint = Bir düğmeye basmak için numarasını girin ya da yanıtınızı yazın. Küçük bir sayıyla yanıt vermek için =4 yazın. Çıkış: Ctrl+D.
