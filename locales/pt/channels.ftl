command-start = Começar de novo
command-saved = Seus favoritos
command-help = Como funciona
command-language = Mudar o idioma
trouble = Desculpe, algo deu errado do meu lado. Tente de novo, por favor.
more-buttons = Mais ações
terminal-hint = Digite um número para escolher esse botão, ou escreva sua resposta. Para responder com um número pequeno, escreva =4. Para sair, Ctrl+D.

command-privacy = O que guardo sobre você
command-forget = Apagar meus dados
forgotten-on-the-web = Apaguei suas respostas, sua lista de favoritos, seu idioma, as mensagens deste chat e as solicitações ainda não entregues. O que a loja já recebeu continua com ela.
privacy-session = Suas respostas, as palavras que você buscou e o ponto em que a conversa parou, por 30 dias após o último uso deste chat.
privacy-keepsake = Sua lista de favoritos e o idioma escolhido, por um ano.
privacy-waiting = Não guardo histórico das mensagens que você escreve para mim. Se não consigo responder a uma na hora, guardo-a até conseguir, por no máximo um dia.
privacy-edits = No Telegram, guardo um código curto de cada mensagem por até dois dias, para distinguir uma edição de uma reação.
privacy-totals = A loja vê totais, como quantas pessoas abriram um produto ou tocaram em Comprar. Eles não identificam você.
privacy-phrases = Esses totais ficam por 400 dias. Incluem expressões de até três palavras com que não pude ajudar: nomes de artigos e afins, ou as que três pessoas diferentes escreveram. De qualquer outra expressão assim guardo só um código, com uma marca de que você a escreveu, por no máximo 60 dias.
privacy-request = Só se você escrever à loja é que os responsáveis recebem essas mensagens, suas preferências e, em um app de mensagens, seu nome e perfil.
privacy-phone = No WhatsApp, eles também recebem seu número de telefone, a menos que você o tenha ocultado.
privacy-request-held = Guardo sua conversa com a loja, até 100 mensagens, por 30 dias após a última. Uma resposta da loja conta como uso deste chat. Também lembro por um dia que você enviou uma solicitação.
privacy-forget = O que guardo é criptografado. Envie { $forget } para apagar agora.
privacy-continue = Continuar
forgotten = Apagado
forgotten-details = Apaguei suas respostas, sua lista de favoritos, seu idioma e minha cópia da sua conversa com a loja. As mensagens já entregues a você ou à loja continuam onde estão.

not-your-buttons = Estes botões são de outra pessoa. Envie /start para ter os seus.
anonymous-sender = Não consigo distinguir remetentes anônimos. Escreva com seu nome ou em um chat privado comigo.
reply-in-group = Para me escrever neste grupo, responda à minha mensagem.
shop-closed = Estamos atualizando o catálogo. Volte em breve.
shop-being-set-up = Estamos preparando a loja. Volte em breve.
too-fast = Foi muita coisa de uma vez e pulei uma parte. Aguarde um momento, por favor.
