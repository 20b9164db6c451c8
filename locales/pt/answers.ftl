reply-no-answer = A loja não me deixou uma resposta para isso.
reply-offer = Posso encaminhar a sua pergunta.
pass-question-on = Encaminhar pergunta
reply-quotation = A loja diz: “{ $text }”
reply-silent = A loja não informa.
reply-silent-on = A loja não diz nada sobre { $words }.
reply-nearest = O mais próximo: “{ $text }”
privacy-question = Sua última mensagem, se foi uma pergunta que não consegui responder, até você escrever de novo.
remark-which-product = De qual você está falando? Abra-o primeiro ou escreva “o segundo” na mensagem.

owner-command-answers = Suas respostas aos clientes
answers-none = ainda sem resposta
answers-how = Para definir uma, envie o nome e o seu texto: /answers delivery Enviamos em dois dias. Para ver ou remover: /answers delivery. Qualquer outro nome cria uma nova resposta.
answers-saved = Salva. Os clientes a receberão assim que o catálogo for recarregado.
answers-remove = Remover
answers-refused = Não foi salva. Uma resposta tem um nome de uma palavra e até { $limit } caracteres, e uma loja, até { $most } respostas.
