connect-channel = { $name ->
        [web] Chat do site
        [telegram] Telegram
        [whatsapp] WhatsApp
        [model] Modelo de linguagem
        [store] Dados guardados
       *[other] { $name }
    }
connect-copy = Copiar
connect-copied = Copiado
connect-address = O endereço do seu chat
connect-open = Abrir o chat
connect-only-computer = Este endereço só funciona no computador da loja. Os clientes não conseguem abri-lo.
connect-only-network = Este endereço só funciona dentro da sua rede. Clientes de fora não conseguem abri-lo.
connect-only-unencrypted = Este endereço não tem HTTPS. Outros poderiam ler o que é enviado, e a maioria dos sites não mostrará o chat.
connect-go-public = Como ter um endereço público
connect-go-public-how = O Whichone precisa rodar em um servidor com nome e HTTPS. Quem hospeda seu site pode preparar isso com docs/deploying.md, na pasta do Whichone. Depois siga estes passos, com o seu endereço no lugar do exemplo.
connect-not-yet = Só funcionará para os clientes quando o chat tiver um endereço público.
connect-env-open = Na pasta do Whichone, abra o arquivo { $file } em um editor de texto. Se não existir, crie-o.
connect-env-line = Coloque esta linha no lugar da que começar igual e salve.
connect-env-restart = Pare o Whichone e inicie-o de novo. Com Docker, execute:
connect-site = No seu próprio site
connect-snippet-how = Cole isto onde o editor do seu site aceitar HTML ou código para todas as páginas, como o rodapé. Um botão “{ $label }” aparecerá no canto.
connect-site-address = O endereço do seu site
connect-site-check = Está permitido?
connect-site-why = O chat só aparece nos sites que você permitiu.
connect-site-allowed = { $site } pode mostrar o chat.
connect-site-barred = { $site } ainda não está permitido, então o chat não aparecerá lá. Para permitir:
connect-site-bad = Isso não é o endereço de um site. Copie-o da barra do navegador.
connect-links = Links e códigos QR
connect-links-for = Um produto ou uma preferência
connect-links-how = O nome ou código de um produto, ou o que um cliente digitaria. Vazio, abre o início.
connect-links-make = Criar o link
connect-link-opens = Abre em:
connect-link-too-long = É longo demais para um link. Use menos palavras ou o código de um produto.
connect-qr = Código QR
connect-download = Baixar o código QR
connect-checks = Está tudo funcionando?
connect-check-now = Verificar agora
connect-checking = Verificando…
connect-check-how = Isso chama o serviço e não muda nada.
connect-verdict-ok = Tudo certo
connect-verdict-skip = Aviso
connect-verdict-fix = A corrigir
