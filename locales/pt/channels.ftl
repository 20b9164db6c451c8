command-start = Começar de novo
command-saved = Seus favoritos
command-help = Como funciona
command-language = Mudar o idioma
trouble = Desculpe, algo deu errado do meu lado. Tente de novo, por favor.
terminal-hint = Digite um número para escolher esse botão, ou escreva sua resposta. Para responder com um número pequeno, escreva =4. Para sair, Ctrl+D.
