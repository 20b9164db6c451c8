report-to-come = Quando os clientes usarem o chat, você verá aqui quantos vieram, que produtos abriram, em quais tocaram em Comprar, onde saíram e o que pediram em vão.
stats-bought = Toques em Comprar
stats-web-only = só na web
stats-bought-hint = Só o chat da web é contado: os apps de mensagens não nos avisam dos toques. Um toque ainda não é uma compra.
stats-channels = Conversas por canal
stats-by-day = Dia a dia
stats-by-week = Semana a semana
stats-as-table = Em tabela
stats-misses = No que não pudemos ajudar
stats-misses-more = Mais ({ $count })
stats-misses-helped = Já entendido ou respondido ({ $count })
stats-misses-dismissed = Dispensado ({ $count })
stats-misses-rule = Por privacidade, só guardamos expressões curtas. Nomes de artigos aparecem logo; o resto, quando três clientes diferentes o escrevem.
stats-shoppers = { $count ->
        [one] { $count } cliente
       *[other] { $count } clientes
    }
stats-miss-goods = Não está no seu catálogo
stats-miss-words = Não entendido ou não encontrado
stats-miss-topic = Uma pergunta sobre a loja que não tinha resposta
stats-miss-product = Perguntado, e não está na descrição
dashboard-report-period = Período
dashboard-report-other = Outro período
dashboard-report-days = Dias, até { $most }
dashboard-report-show = Mostrar
dashboard-report-bad-days = Informe um número de dias de 1 a { $most }.
dashboard-report-synonym = + Sinônimo
dashboard-report-need = + Necessidade
dashboard-report-answer = + Resposta
dashboard-report-dismiss = Dispensar
dashboard-report-restore = Trazer de volta
dashboard-report-page = Baixar este relatório
dashboard-report-table = Baixar para planilha (CSV)
dashboard-done-line-dismissed = A linha agora está em “Dispensado”.
dashboard-done-line-restored = A linha voltou para a lista.
