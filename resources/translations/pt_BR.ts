<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en_GB">
<context>
<name>SearchExplorer</name>
<message>
<source>% of games</source>
<translation>% das partidas</translation>
</message>
<message>
<source>&amp;Edit</source>
<translation>&amp;Editar</translation>
</message>
<message>
<source>&amp;File</source>
<translation>&amp;Arquivo</translation>
</message>
<message>
<source>&amp;Help</source>
<translation>Aj&amp;uda</translation>
</message>
<message>
<source>&amp;Step</source>
<translation>&amp;Passo</translation>
</message>
<message>
<source>&amp;Teach</source>
<translation>E&amp;nsinar</translation>
</message>
<message>
<source>&amp;View</source>
<translation>E&amp;xibir</translation>
</message>
<message>
<source>(1 − {mean})</source>
<translation>(1 − {mean})</translation>
</message>
<message>
<source>({value})</source>
<translation>({value})</translation>
</message>
<message>
<source>**bold**, *italic*, - a list, $f = g + h$</source>
<translation>**negrito**, *itálico*, - uma lista, $f = g + h$</translation>
</message>
<message>
<source>- **Breadth-first** finds the fewest moves, and needs much memory.
- **Depth-first** can do with little memory, but its route may be poor.
- **Uniform cost** finds the cheapest route, and needs much memory.
- **Iterative deepening** finds the fewest moves with little memory.

None of them knows where the goal lies.</source>
<translation>- **Em largura** acha o menor número de movimentos, e precisa de muita memória.
- **Em profundidade** pode usar pouca memória, mas sua rota pode ser ruim.
- **Custo uniforme** acha a rota mais barata, e precisa de muita memória.
- **Aprofundamento iterativo** acha o menor número de movimentos com pouca memória.

Nenhuma delas sabe onde fica o objetivo.</translation>
</message>
<message>
<source>- Open the starter file, from **Examples &gt; Your own Python**.
- Click **Save a copy to edit**, and open it in your editor.
- Order the frontier by g + h. Each time you save, it runs again.
- Click **Check**, and mend what it finds.</source>
<translation>- Abra o arquivo inicial, em **Exemplos &gt; Seu próprio Python**.
- Clique em **Salvar uma cópia** e abra-a no seu editor.
- Ordene a fronteira por g + h. A cada vez que você salva, ela roda de novo.
- Clique em **Conferir** e corrija o que aparecer.</translation>
</message>
<message>
<source>--fps must be from 0.1 to {most}.</source>
<translation>--fps deve ser de 0.1 a {most}.</translation>
</message>
<message>
<source>--weights and --start belong to --sweep PROBLEM.</source>
<translation>--weights e --start pertencem a --sweep PROBLEM.</translation>
</message>
<message>
<source>--{option} is for pictures. A web page and slides take --panels.</source>
<translation>--{option} é para imagens. Uma página web e os slides usam --panels.</translation>
</message>
<message>
<source>--{option} is only for mcts.</source>
<translation>--{option} é só para mcts.</translation>
</message>
<message>
<source>1 node</source>
<translation>1 nó</translation>
</message>
<message>
<source>1 one-way edge</source>
<translation>1 aresta de mão única</translation>
</message>
<message>
<source>1 two-way edge</source>
<translation>1 aresta de mão dupla</translation>
</message>
<message>
<source>1 where an edge has no weight</source>
<translation>1 onde a aresta não tem peso</translation>
</message>
<message>
<source>1,000.5</source>
<translation>1 000,5</translation>
</message>
<message>
<source>1959: the cheapest first</source>
<translation>1959: o mais barato primeiro</translation>
</message>
<message>
<source>1966: the Graph Traverser</source>
<translation>1966: o Graph Traverser</translation>
</message>
<message>
<source>1968: a route for Shakey</source>
<translation>1968: uma rota para Shakey</translation>
</message>
<message>
<source>1970: the dial</source>
<translation>1970: o botão</translation>
</message>
<message>
<source>1972 to 1985: the small print</source>
<translation>1972 a 1985: as letras miúdas</translation>
</message>
<message>
<source>1985: without the memory</source>
<translation>1985: sem a memória</translation>
</message>
<message>
<source>4 moves</source>
<translation>4 direções</translation>
</message>
<message>
<source>8 moves, diagonal 1</source>
<translation>8 direções, diag. 1</translation>
</message>
<message>
<source>8 moves, diagonal √2</source>
<translation>8 direções, diag. √2</translation>
</message>
<message>
<source>8-puzzles</source>
<translation>Jogos de 8</translation>
</message>
<message>
<source>95% interval of the mean: {low} to {high}</source>
<translation>Intervalo de 95% da média: {low} a {high}</translation>
</message>
<message>
<source>A 15-puzzle</source>
<translation>Um quebra-cabeça de 15</translation>
</message>
<message>
<source>A GIF cannot have a clear background. Numbered PNG frames can.</source>
<translation>Um GIF não pode ter fundo transparente. Quadros PNG numerados podem.</translation>
</message>
<message>
<source>A Moving AI map begins with the lines type, height, width and map.</source>
<translation>Um mapa do Moving AI começa com as linhas type, height, width e map.</translation>
</message>
<message>
<source>A Moving AI map cannot hold goals. Save a document instead.</source>
<translation>Um mapa Moving AI não guarda objetivos. Salve como documento.</translation>
</message>
<message>
<source>A Moving AI map cannot hold terrain that costs more than 1.</source>
<translation>Um mapa do Moving AI não comporta terreno de custo maior que 1.</translation>
</message>
<message>
<source>A Python problem has no option “{name}”.</source>
<translation>Um problema em Python não tem a opção “{name}”.</translation>
</message>
<message>
<source>A Python problem takes its heuristics from its own file.</source>
<translation>Um problema em Python usa as heurísticas do próprio arquivo.</translation>
</message>
<message>
<source>A TikZ figure shows one step. Give --step.</source>
<translation>Uma figura TikZ mostra um só passo. Use --step.</translation>
</message>
<message>
<source>A bare figure is one picture, with no steps.</source>
<translation>A figura do enunciado é uma só imagem, sem passos.</translation>
</message>
<message>
<source>A bare figure shows the board alone.</source>
<translation>A figura do enunciado mostra só o tabuleiro.</translation>
</message>
<message>
<source>A beam keeps only the nodes with the lowest h at each level. What can go wrong?</source>
<translation>Um feixe guarda só os nós de menor h em cada nível. O que pode dar errado?</translation>
</message>
<message>
<source>A beam: drop the rest</source>
<translation>Um feixe: descarte o resto</translation>
</message>
<message>
<source>A best route always has a node waiting</source>
<translation>Uma melhor rota sempre tem um nó em espera</translation>
</message>
<message>
<source>A better tie rule</source>
<translation>Uma regra de desempate melhor</translation>
</message>
<message>
<source>A board has each tile from 0 (the blank) to {last} once; {tile} is missing.</source>
<translation>Um tabuleiro tem uma vez cada peça de 0 (a casa vazia) a {last}; falta {tile}.</translation>
</message>
<message>
<source>A board needs at least 2 rows and 2 columns, and at most 16 squares.</source>
<translation>Um tabuleiro precisa de ao menos 2 linhas e 2 colunas, e no máximo 16 casas.</translation>
</message>
<message>
<source>A board of {count} squares is not square. Put / between its rows.</source>
<translation>Um tabuleiro de {count} casas não é quadrado. Ponha / entre as linhas.</translation>
</message>
<message>
<source>A bracket is never closed.</source>
<translation>Um colchete nunca é fechado.</translation>
</message>
<message>
<source>A budget must be a number above 0.</source>
<translation>Um limite deve ser um número maior que 0.</translation>
</message>
<message>
<source>A careless opponent</source>
<translation>Um adversário descuidado</translation>
</message>
<message>
<source>A cell is (x, y), counted from (0, 0) at the top left.</source>
<translation>Uma célula é (x, y), a partir de (0, 0) no canto superior esquerdo.</translation>
</message>
<message>
<source>A cell is expanded</source>
<translation>Uma célula é expandida</translation>
</message>
<message>
<source>A cell is far too long, or its quotation marks are not closed.</source>
<translation>Uma célula é longa demais, ou suas aspas não foram fechadas.</translation>
</message>
<message>
<source>A cell is not named by numbers here, since the row or the column may come first. Mark S and G in the grid, or give --start and --goal.</source>
<translation>Aqui uma célula não é indicada por números, pois a linha ou a coluna pode vir primeiro. Marque S e G na grade, ou informe --start e --goal.</translation>
</message>
<message>
<source>A cell may cost at most {most}.</source>
<translation>Uma célula pode custar no máximo {most}.</translation>
</message>
<message>
<source>A chain of {count:,} nodes. Double-click to unfold it.</source>
<translation>Uma cadeia de {count:,} nós. Clique duas vezes para abri-la.</translation>
</message>
<message>
<source>A chance node</source>
<translation>Um nó de acaso</translation>
</message>
<message>
<source>A chance node needs a probability for each child. Children: {children}. Probabilities: {given}.</source>
<translation>Um nó de acaso precisa de uma probabilidade para cada filho. Filhos: {children}. Probabilidades: {given}.</translation>
</message>
<message>
<source>A chance node takes the average, weighted by the probabilities: {sum}.</source>
<translation>Um nó de acaso fica com a média ponderada pelas probabilidades: {sum}.</translation>
</message>
<message>
<source>A chance node's probabilities must add up to 1, but {terms} = {total}.</source>
<translation>As probabilidades de um nó de acaso devem somar 1, mas {terms} = {total}.</translation>
</message>
<message>
<source>A character can walk only on a grid.</source>
<translation>Um personagem só pode andar em uma grade.</translation>
</message>
<message>
<source>A character moves in eight directions, each at cost 1, so h is the diagonal distance to the ship. From the top down, its five neighbours have h = 7, 6, 6, 6, 7. It always steps to the unvisited neighbour of least h.</source>
<translation>Um personagem anda em oito direções, cada uma a custo 1, então h é a distância diagonal até a nave. De cima para baixo, seus cinco vizinhos têm h = 7, 6, 6, 6, 7. Ele sempre vai ao vizinho não visitado de menor h.</translation>
</message>
<message>
<source>A checkers position looks like B:W18,24,K10:B12,16,K22.</source>
<translation>Uma posição de damas tem a forma B:W18,24,K10:B12,16,K22.</translation>
</message>
<message>
<source>A child of a chance node is never cut: the average needs every value.</source>
<translation>Um filho de um nó de acaso nunca é podado: a média precisa de todos os valores.</translation>
</message>
<message>
<source>A class has 1 to {most:,} students.</source>
<translation>Uma turma tem de 1 a {most:,} alunos.</translation>
</message>
<message>
<source>A close call</source>
<translation>Por pouco</translation>
</message>
<message>
<source>A comparison holds at most {most} searches.</source>
<translation>Uma comparação comporta no máximo {most} buscas.</translation>
</message>
<message>
<source>A cost of {cost} is outside the range that can be added up exactly here: from {least} to {most}.</source>
<translation>Um custo de {cost} está fora da faixa que pode ser somada com exatidão aqui: de {least} a {most}.</translation>
</message>
<message>
<source>A cut is made</source>
<translation>Uma poda é feita</translation>
</message>
<message>
<source>A deal must hold each of the 28 tiles once.</source>
<translation>Uma distribuição deve ter uma vez cada uma das 28 pedras.</translation>
</message>
<message>
<source>A dearer goal went before n.</source>
<translation>Um objetivo mais caro saiu antes de n.</translation>
</message>
<message>
<source>A diagonal move may cut any corner.</source>
<translation>Um movimento diagonal pode cortar qualquer quina.</translation>
</message>
<message>
<source>A diagonal move needs both cells beside it free.</source>
<translation>Um movimento diagonal exige livres as duas células ao lado.</translation>
</message>
<message>
<source>A diagonal move needs one cell beside it free.</source>
<translation>Um movimento diagonal exige livre uma célula ao lado.</translation>
</message>
<message>
<source>A disc must rest on the bottom or on another disc.</source>
<translation>Um disco deve ficar no fundo ou sobre outro disco.</translation>
</message>
<message>
<source>A draw gives something away</source>
<translation>Comprar revela algo</translation>
</message>
<message>
<source>A first child is never cut: its parent knows nothing yet, and α = {alpha} is below β = {beta}.</source>
<translation>Um primeiro filho nunca é podado: o pai ainda nada sabe, e α = {alpha} é menor que β = {beta}.</translation>
</message>
<message>
<source>A fixed depth is too slow in some positions, and leaves time unused in others.</source>
<translation>Uma profundidade fixa é lenta demais em algumas posições, e deixa tempo sobrando em outras.</translation>
</message>
<message>
<source>A fleet needs at least one ship, and no ship twice.</source>
<translation>Uma frota precisa de ao menos um navio, e nenhum repetido.</translation>
</message>
<message>
<source>A free pawn?</source>
<translation>Um peão de graça?</translation>
</message>
<message>
<source>A game character follows its nose through an asteroid field.</source>
<translation>Um personagem de jogo segue o faro por um campo de asteroides.</translation>
</message>
<message>
<source>A game of dominoes needs at least one round.</source>
<translation>Um jogo de dominó precisa de ao menos uma rodada.</translation>
</message>
<message>
<source>A graph needs a start and at least one goal among its nodes.</source>
<translation>Um grafo precisa de um início e ao menos um objetivo entre seus nós.</translation>
</message>
<message>
<source>A graph, as it is typed in this program</source>
<translation>Um grafo, como é digitado neste programa</translation>
</message>
<message>
<source>A graph: each row and each column is a node</source>
<translation>Um grafo: cada linha e cada coluna é um nó</translation>
</message>
<message>
<source>A graph: each row is a node and its neighbours</source>
<translation>Um grafo: cada linha é um nó e seus vizinhos</translation>
</message>
<message>
<source>A graph: each row is an edge</source>
<translation>Um grafo: cada linha é uma aresta</translation>
</message>
<message>
<source>A grid may have at most {most:,} goals.</source>
<translation>Uma grade pode ter no máximo {most:,} objetivos.</translation>
</message>
<message>
<source>A grid of {width} × {height} is outside the limits: from 1 to {cells:,} cells, and at most {side:,} along a side.</source>
<translation>Uma grade de {width} × {height} está fora dos limites: de 1 a {cells:,} células, e no máximo {side:,} por lado.</translation>
</message>
<message>
<source>A grid's cells must be a two-dimensional array of uint8.</source>
<translation>As células de uma grade devem ser um array bidimensional de uint8.</translation>
</message>
<message>
<source>A grid: each number or mark is a cell</source>
<translation>Uma grade: cada número ou marca é uma célula</translation>
</message>
<message>
<source>A guess at the order</source>
<translation>Um palpite sobre a ordem</translation>
</message>
<message>
<source>A is next to B</source>
<translation>A é vizinha de B</translation>
</message>
<message>
<source>A jump is possible, so you must jump.</source>
<translation>Há uma captura possível, e capturar é obrigatório.</translation>
</message>
<message>
<source>A key is a PDF or a table, and cannot be bare.</source>
<translation>O gabarito é um PDF ou uma tabela, e não aceita --bare.</translation>
</message>
<message>
<source>A key needs a problem with a start and a goal.</source>
<translation>O gabarito precisa de um problema com início e objetivo.</translation>
</message>
<message>
<source>A leaf has been reached.</source>
<translation>Chegou-se a uma folha.</translation>
</message>
<message>
<source>A lesson has its own searches and steps. To change one, give its --scene.</source>
<translation>Uma lição tem suas próprias buscas e passos. Para mudar uma delas, informe sua --scene.</translation>
</message>
<message>
<source>A lesson holds at most {most:,} scenes.</source>
<translation>Uma lição comporta no máximo {most:,} cenas.</translation>
</message>
<message>
<source>A lesson never runs code by itself. Click Run this file, above the board.</source>
<translation>Uma lição nunca executa código sozinha. Clique em Executar o arquivo, acima do tabuleiro.</translation>
</message>
<message>
<source>A limit on depth</source>
<translation>Um limite de profundidade</translation>
</message>
<message>
<source>A list is needed here.</source>
<translation>Aqui é preciso uma lista.</translation>
</message>
<message>
<source>A little deeper</source>
<translation>Um pouco mais fundo</translation>
</message>
<message>
<source>A low c keeps to the moves that look best. A high c tries all moves alike.</source>
<translation>Um c baixo fica nas jogadas que parecem melhores. Um c alto tenta todas por igual.</translation>
</message>
<message>
<source>A map may have at most {most} landmarks.</source>
<translation>Um mapa pode ter no máximo {most} marcos.</translation>
</message>
<message>
<source>A map of {width} × {height} is too large to walk: a moving world has at most {cells:,} cells.</source>
<translation>Um mapa de {width} × {height} é grande demais para percorrer: um mundo móvel tem no máximo {cells:,} células.</translation>
</message>
<message>
<source>A match has two players, such as --players hard,easy.</source>
<translation>Um confronto tem dois jogadores, como --players hard,easy.</translation>
</message>
<message>
<source>A match needs at least one game, not {games}.</source>
<translation>Um confronto precisa de ao menos uma partida, não {games}.</translation>
</message>
<message>
<source>A miss is news too</source>
<translation>Errar também informa</translation>
</message>
<message>
<source>A move changes both g and h by one, so f either stays the same or jumps. That is why the bound skips a value.</source>
<translation>Um movimento muda g e h em uma unidade, então f fica igual ou dá um salto. Por isso o limite pula um valor.</translation>
</message>
<message>
<source>A move that loses its first playout is never tried again. So column 4 gets just 1 visit, and column 7 gets 1,993 of 2,000. With the bonus, the same effort finds the centre.</source>
<translation>Uma jogada que perde a primeira partida simulada nunca mais é tentada. Assim, a coluna 4 recebe só 1 visita, e a coluna 7 recebe 1 993 de 2 000. Com o bônus, o mesmo esforço acha o centro.</translation>
</message>
<message>
<source>A moving world</source>
<translation>Um mundo móvel</translation>
</message>
<message>
<source>A moving world has one goal. Remove the others first.</source>
<translation>Um mundo móvel tem um só objetivo. Remova os outros antes.</translation>
</message>
<message>
<source>A name holds a control character.</source>
<translation>Um nome contém um caractere de controle.</translation>
</message>
<message>
<source>A name or a number is needed here.</source>
<translation>Aqui é preciso um nome ou um número.</translation>
</message>
<message>
<source>A neighbour is a name, or a name and a cost.</source>
<translation>Um vizinho é um nome, ou um nome e um custo.</translation>
</message>
<message>
<source>A node is visited</source>
<translation>Um nó é visitado</translation>
</message>
<message>
<source>A node n of a best route waits in the frontier, with its least g.</source>
<translation>Um nó n de uma melhor rota espera na fronteira, com seu menor g.</translation>
</message>
<message>
<source>A node needs a name.</source>
<translation>Um nó precisa de um nome.</translation>
</message>
<message>
<source>A node that replaces another has just entered.</source>
<translation>Um nó que substitui outro acaba de entrar.</translation>
</message>
<message>
<source>A number</source>
<translation>Um número</translation>
</message>
<message>
<source>A number, or inf or -inf for infinity.</source>
<translation>Um número, ou inf ou -inf para infinito.</translation>
</message>
<message>
<source>A path through the goals is itself a tree that joins them, so the cheapest tree costs no more.</source>
<translation>Um caminho pelos objetivos é ele mesmo uma árvore que os liga, então a árvore mais barata não custa mais.</translation>
</message>
<message>
<source>A pawn cannot stand on the first or last rank.</source>
<translation>Um peão não pode ficar na primeira nem na última fileira.</translation>
</message>
<message>
<source>A picture from a file…</source>
<translation>Uma imagem de um arquivo…</translation>
</message>
<message>
<source>A picture may have at most {megabytes} MB, and {side:,} pixels on a side.</source>
<translation>Uma imagem pode ter no máximo {megabytes} MB, e {side:,} pixels de lado.</translation>
</message>
<message>
<source>A placement through a hit counts 50 times over, so the neighbours of G7 light up: F7 now weighs 609. There is no rule for chasing a ship. The chase comes out of the count.</source>
<translation>Uma colocação que passa por um acerto conta 50 vezes, e as vizinhas de G7 se acendem: F7 agora pesa 609. Não há regra para perseguir um navio. A perseguição nasce da contagem.</translation>
</message>
<message>
<source>A player may draw only when no tile fits. That rule is what makes a draw informative.</source>
<translation>Um jogador só pode comprar quando nenhuma pedra encaixa. É essa regra que torna a compra informativa.</translation>
</message>
<message>
<source>A position is the columns played, such as 4453, or - for the empty board.</source>
<translation>Uma posição são as colunas jogadas, como 4453, ou - para o tabuleiro vazio.</translation>
</message>
<message>
<source>A position is {n} of X, O and -, then X or O for the mover.</source>
<translation>Uma posição são {n} símbolos X, O e -, seguidos de X ou O para quem joga.</translation>
</message>
<message>
<source>A position is “v”, a node from {first} to {last}, x and y.</source>
<translation>Uma posição é “v”, um nó de {first} a {last}, x e y.</translation>
</message>
<message>
<source>A quotation mark before this line is not closed.</source>
<translation>Há aspas não fechadas antes desta linha.</translation>
</message>
<message>
<source>A quotation mark is not closed.</source>
<translation>Há aspas sem fechar.</translation>
</message>
<message>
<source>A real game is too deep to finish, so the search stops at a depth limit, here 2, and scores the position that it finds. In Reversi the evaluation counts corners and mobility far above discs. Those estimates rise just as true scores would.</source>
<translation>Um jogo real é fundo demais para ir até o fim, então a busca para em um limite de profundidade, aqui 2, e avalia a posição. No Reversi, a avaliação pesa cantos e mobilidade bem mais que discos. Essas estimativas sobem como valores reais.</translation>
</message>
<message>
<source>A real game is too deep to search to its end. What can stand in for the final score?</source>
<translation>Um jogo real é fundo demais para buscar até o fim. O que pode substituir o placar final?</translation>
</message>
<message>
<source>A repair expands a cell at most twice</source>
<translation>Um reparo expande cada célula até duas vezes</translation>
</message>
<message>
<source>A route ends at the last goal that it visits.</source>
<translation>Uma rota termina no último objetivo que visita.</translation>
</message>
<message>
<source>A route that it returns can pass through a state twice.</source>
<translation>Uma rota devolvida pode passar duas vezes por um estado.</translation>
</message>
<message>
<source>A sample only, of the {count:,} states nearest the start. In place of h* stands the cost of the best route inside the sample.</source>
<translation>Só uma amostra, dos {count:,} estados mais próximos do início. No lugar de h* está o custo da melhor rota dentro da amostra.</translation>
</message>
<message>
<source>A sample only, of {count:,} states: those nearest the goal, and those on the best routes from random states farther out.</source>
<translation>Só uma amostra, de {count:,} estados: os mais próximos do objetivo e os das melhores rotas a partir de estados aleatórios mais distantes.</translation>
</message>
<message>
<source>A scenario is: bucket, map, width, height, start x, y, goal x, y, cost.</source>
<translation>Um cenário é: grupo, mapa, largura, altura, x, y do início, x, y do objetivo, custo.</translation>
</message>
<message>
<source>A scene has at most {most:,} beats.</source>
<translation>Uma cena tem no máximo {most:,} paradas.</translation>
</message>
<message>
<source>A scene of text</source>
<translation>Uma cena de texto</translation>
</message>
<message>
<source>A search is one function</source>
<translation>Uma busca é uma função</translation>
</message>
<message>
<source>A search that knows everything</source>
<translation>Uma busca que sabe tudo</translation>
</message>
<message>
<source>A second “{mark}”. A grid has only one.</source>
<translation>Um segundo “{mark}”. Uma grade só tem um.</translation>
</message>
<message>
<source>A sheet has room for a whole search of 1 to {most} steps.</source>
<translation>Uma folha comporta uma busca inteira de 1 a {most} passos.</translation>
</message>
<message>
<source>A short detour</source>
<translation>Um pequeno desvio</translation>
</message>
<message>
<source>A shorter route may exist.</source>
<translation>Pode existir uma rota mais curta.</translation>
</message>
<message>
<source>A side has at most 12 pieces.</source>
<translation>Cada lado tem no máximo 12 peças.</translation>
</message>
<message>
<source>A side has at most 16 pieces.</source>
<translation>Cada lado tem no máximo 16 peças.</translation>
</message>
<message>
<source>A side has at most one king.</source>
<translation>Cada lado tem no máximo um rei.</translation>
</message>
<message>
<source>A sliding puzzle: each number is a tile</source>
<translation>Um quebra-cabeça deslizante: cada número é uma peça</translation>
</message>
<message>
<source>A solved game</source>
<translation>Um jogo resolvido</translation>
</message>
<message>
<source>A spreadsheet has rounded the id to “{id}”. Set the column's format to text, and enter the ids again.</source>
<translation>Uma planilha arredondou a identificação para “{id}”. Formate a coluna como texto e digite as identificações de novo.</translation>
</message>
<message>
<source>A state is generated</source>
<translation>Um estado é gerado</translation>
</message>
<message>
<source>A state is reopened</source>
<translation>Um estado é reaberto</translation>
</message>
<message>
<source>A state is taken</source>
<translation>Um estado é retirado</translation>
</message>
<message>
<source>A state may have at most {most:,} successors.</source>
<translation>Um estado pode ter no máximo {most:,} sucessores.</translation>
</message>
<message>
<source>A straight move costs 1, unless the cell entered shows another cost.</source>
<translation>Um movimento reto custa 1, a menos que a célula de chegada mostre outro custo.</translation>
</message>
<message>
<source>A student gets a point for each step before the first wrong one. The answers are a table with a column of ids and a column of answers.</source>
<translation>O aluno ganha um ponto por passo antes do primeiro erro. As respostas são uma tabela com uma coluna de identificações e uma de respostas.</translation>
</message>
<message>
<source>A sweep needs at least one weight.</source>
<translation>Uma varredura precisa de ao menos um peso.</translation>
</message>
<message>
<source>A table of h belongs to a graph. Open the graph first.</source>
<translation>Uma tabela de h pertence a um grafo. Abra o grafo primeiro.</translation>
</message>
<message>
<source>A table of h belongs to a graph. Open the graph, and give this file with --heuristic.</source>
<translation>Uma tabela de h pertence a um grafo. Abra o grafo e informe este arquivo com --heuristic.</translation>
</message>
<message>
<source>A table of h, for a graph that is open</source>
<translation>Uma tabela de h, para um grafo aberto</translation>
</message>
<message>
<source>A tempting shortcut</source>
<translation>Um atalho tentador</translation>
</message>
<message>
<source>A tempting sum</source>
<translation>Uma soma tentadora</translation>
</message>
<message>
<source>A text grid cannot say that all goals must be visited. Save a document instead.</source>
<translation>Uma grade em texto não pode dizer que todos os objetivos devem ser visitados. Salve como documento.</translation>
</message>
<message>
<source>A text grid needs costs up to 9, and its start and goal on two cells of cost 1.</source>
<translation>Uma grade em texto exige custos até 9, e início e objetivo em duas células de custo 1.</translation>
</message>
<message>
<source>A tile may jump from anywhere, but only into the blank. Each misplaced tile takes one move, and each ring of tiles that hold one another's squares one more.</source>
<translation>Uma peça pode saltar de qualquer lugar, mas só para a casa vazia. Cada peça fora do lugar leva um movimento, e cada ciclo de peças que ocupam as casas umas das outras, mais um.</translation>
</message>
<message>
<source>A tile may jump to any square, so each tile that is out of place takes one move.</source>
<translation>Uma peça pode saltar para qualquer casa, então cada peça fora do lugar leva um movimento.</translation>
</message>
<message>
<source>A tile may move from square A to square B if:</source>
<translation>Uma peça pode ir da casa A para a casa B se:</translation>
</message>
<message>
<source>A tile may step onto any neighbouring square, even a full one, so each walks straight home.</source>
<translation>Uma peça pode ir para qualquer casa vizinha, mesmo ocupada, então cada uma vai direto ao seu lugar.</translation>
</message>
<message>
<source>A trace table would give the answer to the open question away.</source>
<translation>Uma tabela de rastreio revelaria a resposta da pergunta aberta.</translation>
</message>
<message>
<source>A trap for greedy search</source>
<translation>Uma armadilha para a busca gulosa</translation>
</message>
<message>
<source>A tree can be at most {n} levels deep.</source>
<translation>Uma árvore pode ter no máximo {n} níveis.</translation>
</message>
<message>
<source>A tree can have at most {n} nodes.</source>
<translation>Uma árvore pode ter no máximo {n} nós.</translation>
</message>
<message>
<source>A tree has one root, as in [[3,5],[2,9]].</source>
<translation>Uma árvore tem uma só raiz, como em [[3,5],[2,9]].</translation>
</message>
<message>
<source>A vertex begins with its number, from 1 to {last}.</source>
<translation>Um vértice começa com seu número, de 1 a {last}.</translation>
</message>
<message>
<source>A waiting node’s g can fall</source>
<translation>O g de um nó em espera pode cair</translation>
</message>
<message>
<source>A walk among drifting asteroids</source>
<translation>Um passeio entre asteroides à deriva</translation>
</message>
<message>
<source>A walk has no setting “{name}”.</source>
<translation>Uma caminhada não tem a configuração “{name}”.</translation>
</message>
<message>
<source>A weight is written TERM=N, not “{text}”.</source>
<translation>Um peso se escreve TERM=N, não “{text}”.</translation>
</message>
<message>
<source>A weight must be from −{most} to {most}.</source>
<translation>Um peso deve ser de −{most} a {most}.</translation>
</message>
<message>
<source>A whole search at each change</source>
<translation>Uma busca inteira a cada mudança</translation>
</message>
<message>
<source>A whole search each time it is blocked</source>
<translation>Uma busca inteira a cada bloqueio</translation>
</message>
<message>
<source>A win is 1, and a draw 0.5.</source>
<translation>Vitória vale 1, e empate 0,5.</translation>
</message>
<message>
<source>A win is worth {win}.</source>
<translation>Uma vitória vale {win}.</translation>
</message>
<message>
<source>A*</source>
<translation>A*</translation>
</message>
<message>
<source>A* across Romania, one city at a time, with every f worked out.</source>
<translation>O A* pela Romênia, uma cidade por vez, com cada f calculado.</translation>
</message>
<message>
<source>A* at each change</source>
<translation>A* a cada mudança</translation>
</message>
<message>
<source>A* at each change expands 1,131 cells, A* when blocked 671, D* Lite 356 and LRTA* only 27. But LRTA* walks farthest: 28.2, against 21.9 for the first.</source>
<translation>O A* a cada mudança expande 1 131 células, o A* se bloqueado 671, o D* Lite 356 e o LRTA* só 27. Mas o LRTA* anda mais: 28,2, contra 21,9 do primeiro.</translation>
</message>
<message>
<source>A* can simply start again at each change. By tick 6 it has searched 7 times and expanded 752 cells, mostly the same ones over and over.</source>
<translation>O A* pode simplesmente recomeçar a cada mudança. Até o instante 6, buscou 7 vezes e expandiu 752 células, quase sempre as mesmas.</translation>
</message>
<message>
<source>A* enters the winding passage too. Ask what makes it turn back, where greedy search did not.</source>
<translation>O A* também entra na passagem sinuosa. Pergunte o que o faz voltar, se a busca gulosa não voltou.</translation>
</message>
<message>
<source>A* expands {own:,}, against {blind:,} with h = 0.</source>
<translation>O A* expande {own:,}, contra {blind:,} com h = 0.</translation>
</message>
<message>
<source>A* expands {own:,}; with h = 0 it is unfinished after {blind:,}.</source>
<translation>O A* expande {own:,}; com h = 0, não termina após {blind:,}.</translation>
</message>
<message>
<source>A* forgets nothing</source>
<translation>O A* não esquece nada</translation>
</message>
<message>
<source>A* has left one branch for another, and Fagaras has put Bucharest in the frontier at 450. But Pitesti waits at 417. While something cheaper may exist, the search goes on.</source>
<translation>O A* trocou um ramo por outro, e Fagaras pôs Bucharest na fronteira com 450. Mas Pitesti espera com 417. Enquanto puder haver algo mais barato, a busca continua.</translation>
</message>
<message>
<source>A* is unfinished after {own:,} expansions.</source>
<translation>O A* não termina após {own:,} expansões.</translation>
</message>
<message>
<source>A* keeps the bill</source>
<translation>O A* anota a conta</translation>
</message>
<message>
<source>A* knows no more about the walls than greedy search did. It only remembers what it has spent.</source>
<translation>O A* não sabe mais sobre as paredes do que a busca gulosa. Ele só lembra o que já gastou.</translation>
</message>
<message>
<source>A* now knows the true cost left from every cell. Will it walk straight to the goal?</source>
<translation>O A* agora sabe o custo real que falta de cada célula. Ele vai direto ao objetivo?</translation>
</message>
<message>
<source>A* runs out of memory first. IDA* forgets almost everything, and is still optimal.</source>
<translation>No A*, a memória acaba primeiro. O IDA* esquece quase tudo e continua ótimo.</translation>
</message>
<message>
<source>A* runs with the Manhattan distance. Can that estimate ever be too high?</source>
<translation>O A* roda com a distância de Manhattan. Essa estimativa pode ser alta demais?</translation>
</message>
<message>
<source>A* searches from scratch at each tick at which the known map changes, which is just when D* Lite repairs.</source>
<translation>O A* busca do zero a cada instante em que o mapa conhecido muda, que é justamente quando o D* Lite repara.</translation>
</message>
<message>
<source>A* searches from scratch, and expands {count:,}.</source>
<translation>O A* busca do zero e expande {count:,}.</translation>
</message>
<message>
<source>A* sets out from Arad for Bucharest. Can we save it some work?</source>
<translation>O A* parte de Arad para Bucareste. Podemos poupar-lhe algum trabalho?</translation>
</message>
<message>
<source>A* solves a sliding puzzle. Watch how many boards it has to keep.</source>
<translation>O A* resolve um quebra-cabeça deslizante. Veja quantos tabuleiros ele precisa guardar.</translation>
</message>
<message>
<source>A* took 6 cities, and f never fell: 366, 393, 413, 415, 417, 418. Every city still waiting has a higher f, so none of them can lie on a better route.</source>
<translation>O A* retirou 6 cidades, e f nunca caiu: 366, 393, 413, 415, 417, 418. Toda cidade ainda em espera tem f maior, logo nenhuma pode estar em uma rota melhor.</translation>
</message>
<message>
<source>A* tries the door too. But every bend adds to g, and soon the cells outside have the lower f. It expands 95 cells, and comes back with the route of 23.</source>
<translation>O A* também tenta a porta. Mas cada curva aumenta g, e logo as células de fora têm o menor f. Ele expande 95 células e volta com a rota de 23.</translation>
</message>
<message>
<source>A* when blocked</source>
<translation>A* se bloqueado</translation>
</message>
<message>
<source>A* when blocked searches only if a change leaves it with no route, so it can miss a short cut.</source>
<translation>O A* se bloqueado só busca quando uma mudança o deixa sem rota, então pode perder um atalho.</translation>
</message>
<message>
<source>A*: stopped at {count:,}</source>
<translation>A*: parou em {count:,}</translation>
</message>
<message>
<source>A*: {count:,}</source>
<translation>A*: {count:,}</translation>
</message>
<message>
<source>AIMA</source>
<translation>AIMA</translation>
</message>
<message>
<source>AIspace search problem</source>
<translation>Problema de busca do AIspace</translation>
</message>
<message>
<source>About Search Explorer</source>
<translation>Sobre o Search Explorer</translation>
</message>
<message>
<source>Across the asteroids</source>
<translation>Entre os asteroides</translation>
</message>
<message>
<source>Across: {n}</source>
<translation>Horizontal: {n}</translation>
</message>
<message>
<source>Active king in the ending</source>
<translation>Rei ativo no final</translation>
</message>
<message>
<source>Add a beat at this step</source>
<translation>Adicionar uma parada neste passo</translation>
</message>
<message>
<source>Add a child</source>
<translation>Adicionar um filho</translation>
</message>
<message>
<source>Add a landmark</source>
<translation>Adicionar um marco</translation>
</message>
<message>
<source>Add a loop</source>
<translation>Adicionar um laço</translation>
</message>
<message>
<source>Add a node</source>
<translation>Adicionar um nó</translation>
</message>
<message>
<source>Add a search</source>
<translation>Adicionar uma busca</translation>
</message>
<message>
<source>Add goals</source>
<translation>Objetivos</translation>
</message>
<message>
<source>Add late students</source>
<translation>Incluir novos alunos</translation>
</message>
<message>
<source>Add text or a picture</source>
<translation>Adicionar texto ou imagem</translation>
</message>
<message>
<source>Add the cost so far to the estimate of the rest, and f = g + h prices the whole trip through a node. A* finds the route of cost 40, as uniform cost did, with 267 expansions in place of 400.</source>
<translation>Some o custo até aqui à estimativa do resto, e f = g + h dá o preço da viagem toda por um nó. O A* acha a rota de custo 40, como o custo uniforme, com 267 expansões em vez de 400.</translation>
</message>
<message>
<source>Add to the goals</source>
<translation>Adicionar aos objetivos</translation>
</message>
<message>
<source>Add what is on show to the lesson, or begin a lesson with it.</source>
<translation>Adiciona à lição o que está à mostra, ou começa uma lição com isso.</translation>
</message>
<message>
<source>Added</source>
<translation>Adicionado</translation>
</message>
<message>
<source>Added {count}</source>
<translation>Adicionou {count}</translation>
</message>
<message>
<source>Admissible but inconsistent</source>
<translation>Admissível, mas inconsistente</translation>
</message>
<message>
<source>Admissible: h ≤ h* in every state.</source>
<translation>Admissível: h ≤ h* em todos os estados.</translation>
</message>
<message>
<source>Advanced pawns</source>
<translation>Peões avançados</translation>
</message>
<message>
<source>After 20,000 simulations, the centre column has had 12,171 of them, and its mean for Red is 0.63. The visits gather where the results are good, so the move with the most visits is played.</source>
<translation>Após 20 000 simulações, a coluna central recebeu 12 171 delas, e sua média para as Vermelhas é 0,63. As visitas se juntam onde os resultados são bons, por isso joga-se a mais visitada.</translation>
</message>
<message>
<source>After {line}, no term of the evaluation has changed.</source>
<translation>Depois de {line}, nenhum termo da avaliação mudou.</translation>
</message>
<message>
<source>After {line}, the evaluation for {side} goes from {start} to {end}: {changes}.</source>
<translation>Depois de {line}, a avaliação do lado {side:of} vai de {start} a {end}: {changes}.</translation>
</message>
<message>
<source>After {line}, the game is drawn.</source>
<translation>Depois de {line}, o jogo empata.</translation>
</message>
<message>
<source>After {line}, {file} makes the position worth {value} to {side}.</source>
<translation>Depois de {line}, {file} avalia a posição em {value} para {side}.</translation>
</message>
<message>
<source>After {line}, {side} has won.</source>
<translation>Depois de {line}, a vitória é {side:of}.</translation>
</message>
<message>
<source>Afterwards, turn the exploration dial up as well. The visits spread evenly, and the tree stays shallow.</source>
<translation>Depois, aumente também a exploração. As visitas se espalham por igual, e a árvore fica rasa.</translation>
</message>
<message>
<source>Against best play, to its depth</source>
<translation>Contra o melhor jogo, até sua profundidade</translation>
</message>
<message>
<source>Against random replies, {move} is worth {value} to {side} on average. A win is {win}.</source>
<translation>Contra respostas aleatórias, {move} vale em média {value} para o lado {side:of}. Uma vitória vale {win}.</translation>
</message>
<message>
<source>Algorithm</source>
<translation>Algoritmo</translation>
</message>
<message>
<source>Algorithms</source>
<translation>Algoritmos</translation>
</message>
<message>
<source>All at once</source>
<translation>Tudo de uma vez</translation>
</message>
<message>
<source>All correct.</source>
<translation>Tudo certo.</translation>
</message>
<message>
<source>All files (*)</source>
<translation>Todos os arquivos (*)</translation>
</message>
<message>
<source>All hands face up</source>
<translation>Mostrar as mãos</translation>
</message>
<message>
<source>All that can be opened ({endings})</source>
<translation>Tudo o que pode ser aberto ({endings})</translation>
</message>
<message>
<source>All {count:,} climbs got stuck, and this one got lowest.</source>
<translation>Todas as {count:,} subidas ficaram presas, e esta chegou ao menor h.</translation>
</message>
<message>
<source>Allowed moves</source>
<translation>Movimentos permitidos</translation>
</message>
<message>
<source>Along the grid</source>
<translation>Pela grade</translation>
</message>
<message>
<source>Alpha-beta</source>
<translation>Alfa-beta</translation>
</message>
<message>
<source>Alpha-beta and move order</source>
<translation>Alfa-beta e a ordem das jogadas</translation>
</message>
<message>
<source>Alpha-beta is exact at the root. Values further down may be only bounds.</source>
<translation>O alfa-beta é exato na raiz. Os valores mais abaixo podem ser só limites.</translation>
</message>
<message>
<source>Alphabetical</source>
<translation>Alfabético</translation>
</message>
<message>
<source>Always heading for the goal can cost dearly, or never arrive at all.</source>
<translation>Ir sempre rumo ao objetivo pode sair caro, ou nunca chegar.</translation>
</message>
<message>
<source>Always take the node that has cost least so far. Which way will the search spread?</source>
<translation>Retire sempre o nó que custou menos até agora. Para onde a busca vai se espalhar?</translation>
</message>
<message>
<source>An 8-puzzle in five moves</source>
<translation>Um quebra-cabeça de 8 em cinco movimentos</translation>
</message>
<message>
<source>An A* with a bug</source>
<translation>Um A* com um erro</translation>
</message>
<message>
<source>An A* with a bug to find</source>
<translation>Um A* com um erro para achar</translation>
</message>
<message>
<source>An adjacency matrix needs one row and one column for each node, but this has {rows} rows and {columns} different columns.</source>
<translation>Uma matriz de adjacência precisa de uma linha e uma coluna para cada nó, mas esta tem {rows} linhas e {columns} colunas diferentes.</translation>
</message>
<message>
<source>An adjacency matrix needs the same names in its first row and first column.</source>
<translation>Uma matriz de adjacência precisa dos mesmos nomes na primeira linha e na primeira coluna.</translation>
</message>
<message>
<source>An arc is “a”, the numbers of two nodes, and a cost of 0 or more.</source>
<translation>Um arco é “a”, os números de dois nós e um custo de 0 ou mais.</translation>
</message>
<message>
<source>An arc is “a”, two nodes from 1 to {last}, and a cost of 0 or more.</source>
<translation>Um arco é “a”, dois nós de 1 a {last} e um custo de 0 ou mais.</translation>
</message>
<message>
<source>An average needs exact values, so α and β start afresh.</source>
<translation>Uma média exige valores exatos, então α e β recomeçam.</translation>
</message>
<message>
<source>An earlier row gives this node another h.</source>
<translation>Uma linha anterior dá outro h a este nó.</translation>
</message>
<message>
<source>An edge must join exactly two nodes.</source>
<translation>Uma aresta deve ligar exatamente dois nós.</translation>
</message>
<message>
<source>An edge needs the names of two nodes.</source>
<translation>Uma aresta precisa dos nomes de dois nós.</translation>
</message>
<message>
<source>An event must have named fields, such as type and id.</source>
<translation>Um evento deve ter campos com nome, como type e id.</translation>
</message>
<message>
<source>An exam graph</source>
<translation>Um grafo de prova</translation>
</message>
<message>
<source>An example.</source>
<translation>Um exemplo.</translation>
</message>
<message>
<source>An exercise in alpha-beta</source>
<translation>Um exercício de alfa-beta</translation>
</message>
<message>
<source>An exercise takes {low} to {high} steps.</source>
<translation>Um exercício tem de {low} a {high} passos.</translation>
</message>
<message>
<source>An exercise tree has no board.</source>
<translation>Uma árvore de exercício não tem tabuleiro.</translation>
</message>
<message>
<source>An experiment needs a heuristic, a board, and depths of 1 or more.</source>
<translation>Um experimento precisa de uma heurística, um tabuleiro e profundidades de 1 ou mais.</translation>
</message>
<message>
<source>An h for each cell visited</source>
<translation>Um h para cada célula visitada</translation>
</message>
<message>
<source>An h that is too high: first as an accident, then as a bargain.</source>
<translation>Um h alto demais: primeiro por acidente, depois como barganha.</translation>
</message>
<message>
<source>An h that never overestimates can still make A* do its work again.</source>
<translation>Um h que nunca superestima ainda pode fazer o A* refazer trabalho.</translation>
</message>
<message>
<source>An honest estimate</source>
<translation>Uma estimativa honesta</translation>
</message>
<message>
<source>An id or a name is one line of at most {most} characters.</source>
<translation>Uma identificação ou um nome é uma linha de até {most} caracteres.</translation>
</message>
<message>
<source>An inconsistent heuristic</source>
<translation>Uma heurística inconsistente</translation>
</message>
<message>
<source>An inviting door</source>
<translation>Uma porta convidativa</translation>
</message>
<message>
<source>An opponent answers</source>
<translation>Um adversário responde</translation>
</message>
<message>
<source>An overestimate does harm only when it hides every best route.</source>
<translation>Uma superestimativa só faz mal quando esconde todas as melhores rotas.</translation>
</message>
<message>
<source>And then?</source>
<translation>E depois?</translation>
</message>
<message>
<source>Animation</source>
<translation>Animação</translation>
</message>
<message>
<source>Another file…</source>
<translation>Outro arquivo…</translation>
</message>
<message>
<source>Another game begins here, but a KIF file holds only one.</source>
<translation>Outra partida começa aqui, mas um arquivo KIF só contém uma.</translation>
</message>
<message>
<source>Another move here replaces the rest of the game.</source>
<translation>Outra jogada aqui substitui o resto da partida.</translation>
</message>
<message>
<source>Answer key</source>
<translation>Gabarito</translation>
</message>
<message>
<source>Answer:</source>
<translation>Resposta:</translation>
</message>
<message>
<source>Answering the centre</source>
<translation>Respondendo ao centro</translation>
</message>
<message>
<source>Anticlockwise from up</source>
<translation>Anti-horário, a partir de cima</translation>
</message>
<message>
<source>Any of these goals will do. What should h measure?</source>
<translation>Qualquer um destes objetivos serve. O que h deve medir?</translation>
</message>
<message>
<source>Any solvable board</source>
<translation>Qualquer tabuleiro solúvel</translation>
</message>
<message>
<source>Any solvable board…</source>
<translation>Qualquer tabuleiro solúvel…</translation>
</message>
<message>
<source>Arabic (Windows-1256)</source>
<translation>Árabe (Windows-1256)</translation>
</message>
<message>
<source>Arad is the only city in the frontier. Work out f for each of its neighbours.</source>
<translation>Arad é a única cidade na fronteira. Calcule f para cada vizinha.</translation>
</message>
<message>
<source>Arad to Bucharest</source>
<translation>De Arad a Bucharest</translation>
</message>
<message>
<source>Are the rows or columns that hold only spaces part of the maze?</source>
<translation>As linhas ou colunas que só têm espaços fazem parte do labirinto?</translation>
</message>
<message>
<source>Are “{one}” and “{other}” the same node?</source>
<translation>“{one}” e “{other}” são o mesmo nó?</translation>
</message>
<message>
<source>Arrows to parents</source>
<translation>Setas para os pais</translation>
</message>
<message>
<source>As in the search on show</source>
<translation>Como na busca exibida</translation>
</message>
<message>
<source>As in the window</source>
<translation>Como na janela</translation>
</message>
<message>
<source>As soon as α &gt; β at a node, cut off the rest of its children.</source>
<translation>Assim que α &gt; β em um nó, corte os filhos restantes dele.</translation>
</message>
<message>
<source>As soon as α ≥ β at a node, cut off the rest of its children.</source>
<translation>Assim que α ≥ β em um nó, corte os filhos restantes dele.</translation>
</message>
<message>
<source>As the file says</source>
<translation>Como diz o arquivo</translation>
</message>
<message>
<source>As {algorithm}</source>
<translation>Como {algorithm}</translation>
</message>
<message>
<source>Ask for a cure. Raising the bound faster saves rounds, but the first route found may not be the best.</source>
<translation>Peça um remédio. Subir o limite mais depressa poupa rodadas, mas a primeira rota achada pode não ser a melhor.</translation>
</message>
<message>
<source>Ask for a map on which the lucky rule loses.</source>
<translation>Peça um mapa em que a regra sortuda perca.</translation>
</message>
<message>
<source>Ask for a map on which the sum is far too high. Goals in a row will do.</source>
<translation>Peça um mapa em que a soma seja alta demais. Objetivos em fila bastam.</translation>
</message>
<message>
<source>Ask for each new h before you step. Hill climbing would stay in this dip.</source>
<translation>Peça cada novo h antes de avançar. A subida de encosta ficaria presa neste vale.</translation>
</message>
<message>
<source>Ask for the proof: a misplaced tile is at least a move from home.</source>
<translation>Peça a prova: uma peça fora do lugar está a pelo menos um movimento dele.</translation>
</message>
<message>
<source>Ask for α and β</source>
<translation>Pedir α e β</translation>
</message>
<message>
<source>Ask how a test could catch this bug. It needs a problem whose best cost is known.</source>
<translation>Pergunte como um teste pegaria este erro. Ele precisa de um problema cujo melhor custo seja conhecido.</translation>
</message>
<message>
<source>Ask how these values were found. It took a whole search, backwards from the goal.</source>
<translation>Pergunte como estes valores foram achados. Foi preciso uma busca inteira, de trás para a frente, a partir do objetivo.</translation>
</message>
<message>
<source>Ask me next time</source>
<translation>Perguntar depois</translation>
</message>
<message>
<source>Ask the class to list the assumptions before you show them.</source>
<translation>Peça à turma que liste as hipóteses antes de mostrá-las.</translation>
</message>
<message>
<source>Ask the class which way they would walk. They can see the walls, and h cannot.</source>
<translation>Pergunte por onde a turma iria. Eles veem as paredes, e h não.</translation>
</message>
<message>
<source>Ask the players in the class for their own rules of thumb.</source>
<translation>Pergunte aos jogadores da turma quais são as regras práticas deles.</translation>
</message>
<message>
<source>Ask what a person with a map knows that these searches do not. That is the heuristic, in the next lesson.</source>
<translation>Pergunte o que alguém com um mapa sabe e estas buscas não. Isso é a heurística, na próxima lição.</translation>
</message>
<message>
<source>Ask what is left if only the other rule is struck out. That gives Gaschnig’s heuristic.</source>
<translation>Pergunte o que sobra se só a outra regra for riscada. Isso dá a heurística de Gaschnig.</translation>
</message>
<message>
<source>Ask what the search may claim when it ends. Then raise the limit in the bar above the map.</source>
<translation>Pergunte o que a busca pode afirmar ao terminar. Depois aumente o limite na barra acima do mapa.</translation>
</message>
<message>
<source>Ask what the students’ own code would do here.</source>
<translation>Pergunte o que o código dos próprios alunos faria aqui.</translation>
</message>
<message>
<source>Ask where a good guess could come from. A shallower search is the subject of the next lesson.</source>
<translation>Pergunte de onde viria um bom palpite. Uma busca mais rasa é o assunto da próxima lição.</translation>
</message>
<message>
<source>Ask where on these curves a video game would sit, and where a delivery firm.</source>
<translation>Pergunte onde nestas curvas ficaria um videogame, e onde uma transportadora.</translation>
</message>
<message>
<source>Ask whether every leaf had to be read. That leads to alpha-beta.</source>
<translation>Pergunte se era preciso ler todas as folhas. Isso leva ao alfa-beta.</translation>
</message>
<message>
<source>Ask which of the stored boards could be thrown away, and what that would cost.</source>
<translation>Pergunte quais tabuleiros guardados poderiam ser jogados fora, e a que preço.</translation>
</message>
<message>
<source>Ask who would take the second move anyway. With chance, the sizes of the values matter, and not only their order.</source>
<translation>Pergunte quem faria a segunda jogada mesmo assim. Com acaso, importa o tamanho dos valores, e não só sua ordem.</translation>
</message>
<message>
<source>Ask why a few cells escape. At the goal, any multiple of h is still nothing.</source>
<translation>Pergunte por que algumas células escapam. No objetivo, qualquer múltiplo de h continua nulo.</translation>
</message>
<message>
<source>Ask why alternate squares are enough. Even the smallest ship covers both colours.</source>
<translation>Pergunte por que casas alternadas bastam. Até o menor navio cobre as duas cores.</translation>
</message>
<message>
<source>Ask why counting discs is a poor guide. Discs can be flipped back, but corners cannot.</source>
<translation>Pergunte por que contar discos é um mau guia. Discos podem ser virados de volta, mas cantos não.</translation>
</message>
<message>
<source>Ask why minimax cannot be used as it stands.</source>
<translation>Pergunte por que o minimax não pode ser usado tal como é.</translation>
</message>
<message>
<source>Ask why the distance to a fixed goal would not be admissible.</source>
<translation>Pergunte por que a distância a um objetivo fixo não seria admissível.</translation>
</message>
<message>
<source>Ask why this extra search ends. Each capture takes a piece off the board.</source>
<translation>Pergunte por que esta busca extra termina. Cada captura tira uma peça do tabuleiro.</translation>
</message>
<message>
<source>Ask why we may take the greatest of several heuristics, but not their sum.</source>
<translation>Pergunte por que podemos tomar a maior de várias heurísticas, mas não a soma.</translation>
</message>
<message>
<source>Asteroid field</source>
<translation>Campo de asteroides</translation>
</message>
<message>
<source>Asteroid, with its drift in {count} ticks</source>
<translation>Asteroide, com seu deslocamento em {count} instantes</translation>
</message>
<message>
<source>Asteroids</source>
<translation>Asteroides</translation>
</message>
<message>
<source>Asteroids: {n}</source>
<translation>Asteroides: {n}</translation>
</message>
<message>
<source>At depth 2 the recapture is in sight, and White plays Nc3 instead. Deeper is better, but it took 509 nodes in place of 40. How deep can we afford to go, with the clock running?</source>
<translation>Na profundidade 2 a recaptura fica à vista, e as brancas jogam ♘c3. Mais fundo é melhor, mas custou 509 nós em vez de 40. Até onde podemos ir, com o relógio correndo?</translation>
</message>
<message>
<source>At depth {n} the best move is {move}. The root's value: {value}.</source>
<translation>Na profundidade {n}, a melhor jogada é {move}. Valor da raiz: {value}.</translation>
</message>
<message>
<source>At depth {n}, the best move for {side} is {move}.</source>
<translation>Na profundidade {n}, a melhor jogada {side:of} é {move}.</translation>
</message>
<message>
<source>At each stop, ask what α is, and why it causes no cut.</source>
<translation>A cada parada, pergunte quanto é α, e por que ele não causa poda.</translation>
</message>
<message>
<source>At random</source>
<translation>Ao acaso</translation>
</message>
<message>
<source>At step {step} you broke a tie in another way, which is allowed. The board keeps to the tie rule, so it stops before that step.</source>
<translation>No passo {step} você desempatou de outro modo, o que é permitido. O tabuleiro segue a regra de desempate, por isso para antes desse passo.</translation>
</message>
<message>
<source>At the end of this tunnel no neighbour is new. The search retraces 3 moves, to the last cell with an untried neighbour, and sets off again. It fills every pocket that points at the goal, but it does get there.</source>
<translation>No fim deste túnel nenhum vizinho é novo. A busca recua 3 movimentos, até a última célula com um vizinho não tentado, e parte de novo. Enche todo bolsão voltado para o objetivo, mas acaba chegando.</translation>
</message>
<message>
<source>At the first stop, circle the cells that lead away from the goal. Nothing tells this search where the goal is.</source>
<translation>Na primeira parada, circule as células que se afastam do objetivo. Nada diz a esta busca onde ele está.</translation>
</message>
<message>
<source>At the limit</source>
<translation>No limite</translation>
</message>
<message>
<source>At the other end is h*, the true cost left, shown by colour: darker is further. It is the highest that an admissible heuristic can be. At the start it is 40, where Manhattan distance says 28.</source>
<translation>No outro extremo está h*, o custo real restante, mostrado pela cor: mais escuro é mais longe. É o máximo que uma heurística admissível pode ser. No início vale 40, onde a distância de Manhattan diz 28.</translation>
</message>
<message>
<source>At the state {state}: {cause}</source>
<translation>No estado {state}: {cause}</translation>
</message>
<message>
<source>At {node}, on the best route, {estimate}, but the true cost left is {left}.</source>
<translation>Em {node}, na melhor rota, {estimate}, mas o custo real restante é {left}.</translation>
</message>
<message>
<source>Audit</source>
<translation>Auditoria</translation>
</message>
<message>
<source>Auditing</source>
<translation>Auditando</translation>
</message>
<message>
<source>Auditing…</source>
<translation>Auditando…</translation>
</message>
<message>
<source>Automatic</source>
<translation>Automático</translation>
</message>
<message>
<source>Average over the dice, or roll dice of your own when the tree is too large.</source>
<translation>Tire a média dos dados, ou role seus próprios dados quando a árvore for grande demais.</translation>
</message>
<message>
<source>B is blank</source>
<translation>B está vazia</translation>
</message>
<message>
<source>B is next, and it leads to A, which has been expanded. What should the search do?</source>
<translation>B é o próximo, e leva a A, que já foi expandido. O que a busca deve fazer?</translation>
</message>
<message>
<source>B looks dear, with f = 5, so A goes first, by the direct road of cost 3. With a consistent h, a node that is taken has its best g. This one has not.</source>
<translation>B parece caro, com f = 5, então A sai primeiro, pela estrada direta de custo 3. Com h consistente, um nó retirado tem seu melhor g. Este não tem.</translation>
</message>
<message>
<source>B reaches A for only 2. A has been expanded already, but it must go back into the frontier, and be expanded again.</source>
<translation>B chega a A por só 2. A já foi expandido, mas tem de voltar à fronteira e ser expandido de novo.</translation>
</message>
<message>
<source>Back</source>
<translation>Voltar</translation>
</message>
<message>
<source>Back up</source>
<translation>Retropropagar</translation>
</message>
<message>
<source>Back up: each node on the way gains a visit, and {result} for {side}. The mean of move {move} is now {wins} / {visits} = {mean}.</source>
<translation>Retropropagar: cada nó do caminho ganha uma visita, e {result} para o lado {side:of}. A média da jogada {move} agora é {wins} / {visits} = {mean}.</translation>
</message>
<message>
<source>Backed up {count} to {node}.</source>
<translation>Recuou {count} até {node}.</translation>
</message>
<message>
<source>Background</source>
<translation>Fundo</translation>
</message>
<message>
<source>Backing up</source>
<translation>Recuo</translation>
</message>
<message>
<source>Backing up is what parts this search from hill climbing. Press Space to play the rest.</source>
<translation>Recuar é o que distingue esta busca da subida de encosta. Aperte Espaço para ver o resto.</translation>
</message>
<message>
<source>Baltic (Windows-1257)</source>
<translation>Báltico (Windows-1257)</translation>
</message>
<message>
<source>Bare figure</source>
<translation>Figura do enunciado</translation>
</message>
<message>
<source>Battleship</source>
<translation>Batalha naval</translation>
</message>
<message>
<source>Battleship needs one level or two, such as --players hard.</source>
<translation>A batalha naval precisa de um ou dois níveis, como --players hard.</translation>
</message>
<message>
<source>Battleship: a hunt to watch</source>
<translation>Batalha naval: uma caçada para assistir</translation>
</message>
<message>
<source>Battleship: counting ships</source>
<translation>Batalha naval: contando navios</translation>
</message>
<message>
<source>Beam search</source>
<translation>Busca em feixe</translation>
</message>
<message>
<source>Beats</source>
<translation>Paradas</translation>
</message>
<message>
<source>Before the last step, a node n of a best route waited with its least g.</source>
<translation>Antes do último passo, um nó n de uma melhor rota esperava com seu menor g.</translation>
</message>
<message>
<source>Begin</source>
<translation>Começar</translation>
</message>
<message>
<source>Begin again, a little deeper</source>
<translation>Recomece, um pouco mais fundo</translation>
</message>
<message>
<source>Begin with α = −∞ and β = ∞, and hand both down to each child.</source>
<translation>Comece com α = −∞ e β = ∞, e passe os dois a cada filho.</translation>
</message>
<message>
<source>Below g stands rhs: the best move’s cost, plus the g beyond it. Only cells where they differ need work. The route now costs 11, and the white cells were not touched at all.</source>
<translation>Abaixo de g fica rhs: o custo do melhor movimento mais o g seguinte. Só há trabalho onde eles diferem. A rota agora custa 11, e as células brancas nem foram tocadas.</translation>
</message>
<message>
<source>Berkeley CS188</source>
<translation>Berkeley CS188</translation>
</message>
<message>
<source>Beside it</source>
<translation>Ao lado</translation>
</message>
<message>
<source>Best first</source>
<translation>Melhor primeiro</translation>
</message>
<message>
<source>Best line</source>
<translation>Melhor linha</translation>
</message>
<message>
<source>Best line: {line}</source>
<translation>Melhor linha: {line}</translation>
</message>
<message>
<source>Best move</source>
<translation>Melhor jogada</translation>
</message>
<message>
<source>Best move first</source>
<translation>A melhor jogada primeiro</translation>
</message>
<message>
<source>Best route</source>
<translation>Melhor rota</translation>
</message>
<message>
<source>Best so far</source>
<translation>Melhor até agora</translation>
</message>
<message>
<source>Between admissible heuristics, the higher does less work. Far less.</source>
<translation>Entre heurísticas admissíveis, a maior dá menos trabalho. Muito menos.</translation>
</message>
<message>
<source>Between rounds it keeps only the next bound. Ask what else would be worth keeping.</source>
<translation>Entre as rodadas, ele guarda só o próximo limite. Pergunte o que mais valeria a pena guardar.</translation>
</message>
<message>
<source>Beyond {most:,} nodes only the start and the goals can change.</source>
<translation>Acima de {most:,} nós, só o início e os objetivos podem mudar.</translation>
</message>
<message>
<source>Bidirectional A*</source>
<translation>A* bidirecional</translation>
</message>
<message>
<source>Bidirectional search must remember all states, to see where its sides meet.</source>
<translation>A busca bidirecional deve lembrar todos os estados, para ver onde os lados se encontram.</translation>
</message>
<message>
<source>Bidirectional search needs a known goal and moves that can be reversed.</source>
<translation>A busca bidirecional exige um objetivo conhecido e movimentos reversíveis.</translation>
</message>
<message>
<source>Bishop</source>
<translation>Bispo</translation>
</message>
<message>
<source>Bishops</source>
<translation>Bispos</translation>
</message>
<message>
<source>Black</source>
<translation>Pretas|das Pretas</translation>
</message>
<message>
<source>Black and white</source>
<translation>Preto e branco</translation>
</message>
<message>
<source>Black-and-white picture</source>
<translation>Imagem em preto e branco</translation>
</message>
<message>
<source>Blank the screen</source>
<translation>Apagar a tela</translation>
</message>
<message>
<source>Blocked</source>
<translation>Fechada</translation>
</message>
<message>
<source>Board</source>
<translation>Tabuleiro</translation>
</message>
<message>
<source>Boards</source>
<translation>Tabuleiros</translation>
</message>
<message>
<source>Boards a depth</source>
<translation>Tabuleiros por profundidade</translation>
</message>
<message>
<source>Boneyard: {n}</source>
<translation>Monte: {n}</translation>
</message>
<message>
<source>Boneyard: {tiles}.</source>
<translation>Monte: {tiles}.</translation>
</message>
<message>
<source>Bonus</source>
<translation>Bônus</translation>
</message>
<message>
<source>Bookmark this scene</source>
<translation>Marcar esta cena</translation>
</message>
<message>
<source>Both A and B can be reached from the start. Which will A* take first?</source>
<translation>Tanto A quanto B podem ser alcançados do início. Qual o A* retira primeiro?</translation>
</message>
<message>
<source>Both are too quick to time.</source>
<translation>Ambos são rápidos demais para medir.</translation>
</message>
<message>
<source>Both ends of the route. Moves: {moves:,}</source>
<translation>As duas pontas da rota. Movimentos: {moves:,}</translation>
</message>
<message>
<source>Both find a route of 3 moves, which costs 450. Save a copy of the file, and you can turn it into A*.</source>
<translation>As duas acham uma rota de 3 movimentos, que custa 450. Salve uma cópia do arquivo, e você poderá transformá-lo em A*.</translation>
</message>
<message>
<source>Both fleets are hidden, and no shot has been fired.</source>
<translation>As duas frotas estão escondidas, e nenhum tiro foi dado.</translation>
</message>
<message>
<source>Both g and the parent change. A program that skips every state it has seen goes wrong here.</source>
<translation>Mudam tanto g quanto o pai. Um programa que ignora todo estado já visto erra aqui.</translation>
</message>
<message>
<source>Both heuristics start on the same board. How far apart will they finish?</source>
<translation>As duas heurísticas partem do mesmo tabuleiro. Com que diferença vão terminar?</translation>
</message>
<message>
<source>Both searches find a solution of 26 moves. With h₁ that takes 44,989 expansions, and with h₂ only 3,978.</source>
<translation>As duas buscas acham uma solução de 26 movimentos. Com h₁ isso leva 44 989 expansões; com h₂, só 3 978.</translation>
</message>
<message>
<source>Bound</source>
<translation>Limite</translation>
</message>
<message>
<source>Bound w·C*</source>
<translation>Limite w·C*</translation>
</message>
<message>
<source>Branch and bound</source>
<translation>Ramificar e limitar</translation>
</message>
<message>
<source>Branch and bound looks only for routes that cost less than this. 0 stands for ∞.</source>
<translation>Ramificar e limitar só procura rotas que custem menos que isto. 0 significa ∞.</translation>
</message>
<message>
<source>Branch and bound: lower the bound</source>
<translation>Ramificar e limitar: baixe o limite</translation>
</message>
<message>
<source>Breadth-first</source>
<translation>Em largura</translation>
</message>
<message>
<source>Breadth-first, depth-first, uniform cost and iterative deepening on one graph.</source>
<translation>Largura, profundidade, custo uniforme e aprofundamento iterativo em um só grafo.</translation>
</message>
<message>
<source>Breadth-first: the oldest</source>
<translation>Em largura: o mais antigo</translation>
</message>
<message>
<source>Break it</source>
<translation>Quebre a prova</translation>
</message>
<message>
<source>Brush size</source>
<translation>Tamanho do pincel</translation>
</message>
<message>
<source>Brush {size}</source>
<translation>Pincel {size}</translation>
</message>
<message>
<source>Budget of nodes</source>
<translation>Limite de nós</translation>
</message>
<message>
<source>Budget reached. {cause}</source>
<translation>Orçamento esgotado. {cause}</translation>
</message>
<message>
<source>Budget reached: stopped at the node limit of {budget:,}, so a route may still exist.</source>
<translation>Limite atingido: parou no limite de {budget:,} nós, e ainda pode existir uma rota.</translation>
</message>
<message>
<source>Budget reached: stopped at the node limit of {budget:,}. The best route so far costs {cost}, but a better one may exist.</source>
<translation>Orçamento atingido: parou no limite de {budget:,} nós. A melhor rota até agora custa {cost}, mas pode existir uma melhor.</translation>
</message>
<message>
<source>But its route then costs {cost}, and not {own}.</source>
<translation>Mas então sua rota custa {cost}, e não {own}.</translation>
</message>
<message>
<source>But make these first, in this order: {order}.</source>
<translation>Mas gere estes primeiro, nesta ordem: {order}.</translation>
</message>
<message>
<source>But make those with a cheaper move first.</source>
<translation>Mas gere primeiro os de movimento mais barato.</translation>
</message>
<message>
<source>By name</source>
<translation>Por nome</translation>
</message>
<message>
<source>C fell from 8 to 7 while it waited. Nodes leave in order of cost, so the first route to be taken to G is the cheapest: 9, in 3 moves.</source>
<translation>C caiu de 8 para 7 enquanto esperava. Os nós saem em ordem de custo, então a primeira rota retirada até G é a mais barata: 9, em 3 movimentos.</translation>
</message>
<message>
<source>CSV</source>
<translation>CSV</translation>
</message>
<message>
<source>Can I do it by hand?</source>
<translation>Consigo fazer à mão?</translation>
</message>
<message>
<source>Can be played</source>
<translation>Pode ser jogada</translation>
</message>
<message>
<source>Can some difficulty be put back?</source>
<translation>Dá para repor parte da dificuldade?</translation>
</message>
<message>
<source>Can the easier problem be solved at a glance?</source>
<translation>O problema mais fácil se resolve num relance?</translation>
</message>
<message>
<source>Cancel</source>
<translation>Cancelar</translation>
</message>
<message>
<source>Cancelled before the search had finished.</source>
<translation>Cancelada antes de a busca terminar.</translation>
</message>
<message>
<source>Candidates</source>
<translation>Candidatos</translation>
</message>
<message>
<source>Caption</source>
<translation>Título</translation>
</message>
<message>
<source>Cause: a local minimum.</source>
<translation>Causa: um mínimo local.</translation>
</message>
<message>
<source>Cause: a plateau.</source>
<translation>Causa: um platô.</translation>
</message>
<message>
<source>Cause: an early goal test.</source>
<translation>Causa: teste de objetivo precoce.</translation>
</message>
<message>
<source>Cause: an overestimate.</source>
<translation>Causa: uma superestimativa.</translation>
</message>
<message>
<source>Cause: it ignores cost.</source>
<translation>Causa: ela ignora o custo.</translation>
</message>
<message>
<source>Cause: no reopening.</source>
<translation>Causa: falta de reabertura.</translation>
</message>
<message>
<source>Cause: repeated states.</source>
<translation>Causa: estados repetidos.</translation>
</message>
<message>
<source>Cause: the beam’s width.</source>
<translation>Causa: a largura do feixe.</translation>
</message>
<message>
<source>Cause: the budget.</source>
<translation>Causa: o limite de nós.</translation>
</message>
<message>
<source>Cause: the depth limit.</source>
<translation>Causa: o limite de profundidade.</translation>
</message>
<message>
<source>Cause: the starting bound.</source>
<translation>Causa: o limite inicial.</translation>
</message>
<message>
<source>Cell</source>
<translation>Célula</translation>
</message>
<message>
<source>Cell {x}, “{cell}”, is neither a whole number up to {most} nor one of # . S G</source>
<translation>A célula {x}, “{cell}”, não é um inteiro até {most} nem um de # . S G</translation>
</message>
<message>
<source>Cell {x}, “{mark}”, is not one of {marks}</source>
<translation>A célula {x}, “{mark}”, não é um destes: {marks}</translation>
</message>
<message>
<source>Cells changed on the known map: {count:,}.</source>
<translation>Células alteradas no mapa conhecido: {count:,}.</translation>
</message>
<message>
<source>Cells expanded</source>
<translation>Células expandidas</translation>
</message>
<message>
<source>Cells whose learnt h now overestimates: {count:,}. It was learnt beside an obstacle that has gone, and it falls only when the character stands there again.</source>
<translation>Células cujo h aprendido agora superestima: {count:,}. Ele foi aprendido junto a um obstáculo que sumiu, e só cai quando o personagem volta a pisar ali.</translation>
</message>
<message>
<source>Central European (Windows-1250)</source>
<translation>Europa Central (Windows-1250)</translation>
</message>
<message>
<source>Centre</source>
<translation>Centro</translation>
</message>
<message>
<source>Chance</source>
<translation>Acaso</translation>
</message>
<message>
<source>Chance and Monte Carlo</source>
<translation>Acaso e Monte Carlo</translation>
</message>
<message>
<source>Chance gives move {move}, with probability {p}.</source>
<translation>O acaso dá a jogada {move}, com probabilidade {p}.</translation>
</message>
<message>
<source>Chance is to move.</source>
<translation>É a vez do acaso.</translation>
</message>
<message>
<source>Chance moves at this level</source>
<translation>O acaso joga neste nível</translation>
</message>
<message>
<source>Chance moves first, so no move is best.</source>
<translation>O acaso joga primeiro, então não há melhor jogada.</translation>
</message>
<message>
<source>Chance moves first, so no move is best. The root's value: {value}.</source>
<translation>O acaso joga primeiro, então não há melhor jogada. Valor da raiz: {value}.</translation>
</message>
<message>
<source>Changed: {title}</source>
<translation>Alterada: {title}</translation>
</message>
<message>
<source>Charge for something that it ignores.</source>
<translation>Cobre por algo que ele ignora.</translation>
</message>
<message>
<source>Cheaper, but not reopened</source>
<translation>Mais barato, não reaberto</translation>
</message>
<message>
<source>Cheapest move first</source>
<translation>Movimento mais barato primeiro</translation>
</message>
<message>
<source>Chebyshev</source>
<translation>Chebyshev</translation>
</message>
<message>
<source>Check</source>
<translation>Conferir</translation>
</message>
<message>
<source>Check a trace</source>
<translation>Conferir ordem</translation>
</message>
<message>
<source>Check it against the true costs.</source>
<translation>Confira com os custos reais.</translation>
</message>
<message>
<source>Check tries the file on many problems, and shrinks one that fails. What must happen to G here?</source>
<translation>A verificação testa o arquivo em muitos problemas e reduz um que falha. O que deve acontecer com G aqui?</translation>
</message>
<message>
<source>Checked every state that the start leads to: {count:,}.</source>
<translation>Verificados todos os estados alcançáveis do início: {count:,}.</translation>
</message>
<message>
<source>Checked every state: {count:,}.</source>
<translation>Todos os estados verificados: {count:,}.</translation>
</message>
<message>
<source>Checkers</source>
<translation>Damas</translation>
</message>
<message>
<source>Checkers record</source>
<translation>Partida de damas</translation>
</message>
<message>
<source>Checking</source>
<translation>Conferindo</translation>
</message>
<message>
<source>Checking…</source>
<translation>Conferindo…</translation>
</message>
<message>
<source>Checklist</source>
<translation>Roteiro</translation>
</message>
<message>
<source>Checkmate.</source>
<translation>Xeque-mate.</translation>
</message>
<message>
<source>Chess</source>
<translation>Xadrez</translation>
</message>
<message>
<source>Chess record</source>
<translation>Partida de xadrez</translation>
</message>
<message>
<source>Chess uses the library “chess”, which is under the GNU GPL, version 3 or later. Its terms apply to anyone who distributes this program together with it.</source>
<translation>O xadrez usa a biblioteca “chess”, sob a GNU GPL, versão 3 ou posterior. Seus termos valem para quem distribuir este programa junto com ela.</translation>
</message>
<message>
<source>Choose Quiz to work the tree out for yourself.</source>
<translation>Escolha Teste para resolver a árvore por conta própria.</translation>
</message>
<message>
<source>Choose a file…</source>
<translation>Escolher um arquivo…</translation>
</message>
<message>
<source>Choose a node to see when it was generated, taken or reopened.</source>
<translation>Escolha um nó para ver quando foi gerado, retirado ou reaberto.</translation>
</message>
<message>
<source>Choose a piece and click squares; a right click removes. Or paste a position below.</source>
<translation>Escolha uma peça e clique nas casas; o botão direito remove. Ou cole uma posição abaixo.</translation>
</message>
<message>
<source>Choose an encoding…</source>
<translation>Escolher uma codificação…</translation>
</message>
<message>
<source>Choose at least one algorithm for the key.</source>
<translation>Escolha ao menos um algoritmo para o gabarito.</translation>
</message>
<message>
<source>Choose at most {most} panels.</source>
<translation>Escolha no máximo {most} painéis.</translation>
</message>
<message>
<source>Choose each node that the search takes, and work out its numbers.</source>
<translation>Escolha cada nó que a busca retira e calcule seus números.</translation>
</message>
<message>
<source>Choose one of your own pieces first.</source>
<translation>Escolha primeiro uma das suas peças.</translation>
</message>
<message>
<source>Choose panels</source>
<translation>Escolher painéis</translation>
</message>
<message>
<source>Choose the move whose worst outcome is the best.</source>
<translation>Escolha a jogada cujo pior resultado é o melhor.</translation>
</message>
<message>
<source>Choose the node that is taken next.</source>
<translation>Escolha o próximo nó a ser retirado.</translation>
</message>
<message>
<source>Choose what to save…</source>
<translation>Escolher o que salvar…</translation>
</message>
<message>
<source>Choose, or click it</source>
<translation>Escolha, ou clique nele</translation>
</message>
<message>
<source>Choose…</source>
<translation>Escolher…</translation>
</message>
<message>
<source>Circle B and C, which wait all the time. Ask what would happen if the branch through A had no end.</source>
<translation>Circule B e C, que esperam o tempo todo. Pergunte o que aconteceria se o ramo por A não tivesse fim.</translation>
</message>
<message>
<source>Circle Pitesti in the queue. Its f says that a cheaper route is still possible.</source>
<translation>Circule Pitesti na fila. Seu f diz que uma rota mais barata ainda é possível.</translation>
</message>
<message>
<source>Circle the cells still waiting outside the door. Ask why they never get a turn.</source>
<translation>Circule as células que ainda esperam fora da porta. Pergunte por que nunca chega a vez delas.</translation>
</message>
<message>
<source>Circle the dip. On some graphs, reopening takes exponentially many steps.</source>
<translation>Circule a queda. Em alguns grafos, reabrir leva um número exponencial de passos.</translation>
</message>
<message>
<source>Circle the overlap. In a single game the weaker shooter can win.</source>
<translation>Circule a sobreposição. Em uma só partida, o atirador mais fraco pode vencer.</translation>
</message>
<message>
<source>Circle the western cities. Only uniform cost spends time on them.</source>
<translation>Circule as cidades do oeste. Só o custo uniforme perde tempo com elas.</translation>
</message>
<message>
<source>Class list</source>
<translation>Lista da turma</translation>
</message>
<message>
<source>Clear</source>
<translation>Transparente</translation>
</message>
<message>
<source>Clear all</source>
<translation>Limpar</translation>
</message>
<message>
<source>Clear the answers</source>
<translation>Limpar as respostas</translation>
</message>
<message>
<source>Clear the grid</source>
<translation>Limpar a grade</translation>
</message>
<message>
<source>Clear the ink</source>
<translation>Apagar a tinta</translation>
</message>
<message>
<source>Clear this list</source>
<translation>Limpar esta lista</translation>
</message>
<message>
<source>Click a cell to add a goal, or a goal to remove it.</source>
<translation>Clique em uma célula para adicionar um objetivo, ou em um objetivo para removê-lo.</translation>
</message>
<message>
<source>Click a column.</source>
<translation>Clique em uma coluna.</translation>
</message>
<message>
<source>Click a node or an edge to delete it.</source>
<translation>Clique em um nó ou aresta para excluir.</translation>
</message>
<message>
<source>Click a rule.</source>
<translation>Risque uma.</translation>
</message>
<message>
<source>Click a square for its placements. Drag a ship, or right-click to rotate it.</source>
<translation>Clique em uma casa para ver as colocações. Arraste um navio; o botão direito gira.</translation>
</message>
<message>
<source>Click a square for the placements that cover it.</source>
<translation>Clique em uma casa para ver as colocações que a cobrem.</translation>
</message>
<message>
<source>Click a square to fire, or right-click it for its placements.</source>
<translation>Clique em uma casa para atirar; o botão direito mostra as colocações.</translation>
</message>
<message>
<source>Click a square.</source>
<translation>Clique em uma casa.</translation>
</message>
<message>
<source>Click a tile to slide it. Drag one onto another to swap them.</source>
<translation>Clique em uma peça para deslizá-la. Arraste-a sobre outra para trocá-las.</translation>
</message>
<message>
<source>Click a tile, or use ↑ ↓ and Enter.</source>
<translation>Clique em uma pedra, ou use ↑ ↓ e Enter.</translation>
</message>
<message>
<source>Click for a node; drag for an edge.</source>
<translation>Clique cria um nó; arrastar, uma aresta.</translation>
</message>
<message>
<source>Click to add or remove a landmark. With none of yours, the program places them.</source>
<translation>Clique para adicionar ou remover um marco. Sem nenhum seu, o programa os coloca.</translation>
</message>
<message>
<source>Click to bring the board back.</source>
<translation>Clique para trazer o tabuleiro de volta.</translation>
</message>
<message>
<source>Click to set the goal; with Shift, to add one.</source>
<translation>Clique para definir o objetivo; com Shift, para adicionar um.</translation>
</message>
<message>
<source>Click to set the start.</source>
<translation>Clique para definir o início.</translation>
</message>
<message>
<source>Click to show every move.</source>
<translation>Clique para mostrar todas as jogadas.</translation>
</message>
<message>
<source>Click to strike this rule out, or to put it back.</source>
<translation>Clique para riscar esta regra, ou para repô-la.</translation>
</message>
<message>
<source>Clockwise from up</source>
<translation>Horário, a partir de cima</translation>
</message>
<message>
<source>Close the lesson</source>
<translation>Fechar a lição</translation>
</message>
<message>
<source>Close this file</source>
<translation>Fechar este arquivo</translation>
</message>
<message>
<source>Closed list</source>
<translation>Lista fechada</translation>
</message>
<message>
<source>Code for aima-python or the Pacman project runs as it is. Nobody has to add a print.</source>
<translation>Código para o aima-python ou o projeto Pacman roda como está. Ninguém precisa acrescentar um print.</translation>
</message>
<message>
<source>Collect answers to the question. The oldest, the newest and the cheapest usually come up, and they are the next scenes.</source>
<translation>Colete respostas à pergunta. Costumam surgir o mais antigo, o mais novo e o mais barato, que são as próximas cenas.</translation>
</message>
<message>
<source>Column {name}</source>
<translation>Coluna {name}</translation>
</message>
<message>
<source>Columns</source>
<translation>Colunas</translation>
</message>
<message>
<source>Compare</source>
<translation>Comparar</translation>
</message>
<message>
<source>Compare searches</source>
<translation>Comparar buscas</translation>
</message>
<message>
<source>Compare the classic four</source>
<translation>Comparar as quatro clássicas</translation>
</message>
<message>
<source>Compare the levels</source>
<translation>Comparar os níveis</translation>
</message>
<message>
<source>Compare this plot with the first scene. Read the scale aloud.</source>
<translation>Compare este gráfico com a primeira cena. Leia a escala em voz alta.</translation>
</message>
<message>
<source>Comparison</source>
<translation>Comparação</translation>
</message>
<message>
<source>Complete</source>
<translation>Completa</translation>
</message>
<message>
<source>Complete does not mean optimal. Ask what the memory would cost on a huge map.</source>
<translation>Completo não quer dizer ótimo. Pergunte quanto custaria essa memória em um mapa enorme.</translation>
</message>
<message>
<source>Computer: {level}</source>
<translation>Computador: {level}</translation>
</message>
<message>
<source>Condition</source>
<translation>Condição</translation>
</message>
<message>
<source>Connect Four</source>
<translation>Lig 4</translation>
</message>
<message>
<source>Consistent: h(n) ≤ c + h(n′) on every move.</source>
<translation>Consistente: h(n) ≤ c + h(n′) em todo movimento.</translation>
</message>
<message>
<source>Contents</source>
<translation>Sumário</translation>
</message>
<message>
<source>Conventions</source>
<translation>Convenções</translation>
</message>
<message>
<source>Copy</source>
<translation>Copiar</translation>
</message>
<message>
<source>Copy details</source>
<translation>Copiar detalhes</translation>
</message>
<message>
<source>Copy the board</source>
<translation>Copiar o tabuleiro</translation>
</message>
<message>
<source>Copy the list as text.</source>
<translation>Copiar a lista como texto.</translation>
</message>
<message>
<source>Copy the position</source>
<translation>Copiar a posição</translation>
</message>
<message>
<source>Copy the tree</source>
<translation>Copiar a árvore</translation>
</message>
<message>
<source>Copy the window</source>
<translation>Copiar a janela</translation>
</message>
<message>
<source>Corner cutting</source>
<translation>Corte de quinas</translation>
</message>
<message>
<source>Cornering a lone king</source>
<translation>Cerco ao rei sozinho</translation>
</message>
<message>
<source>Corners</source>
<translation>Cantos</translation>
</message>
<message>
<source>Cost</source>
<translation>Custo</translation>
</message>
<message>
<source>Cost from {tail} to {head}</source>
<translation>Custo de {tail} para {head}</translation>
</message>
<message>
<source>Cost of entering</source>
<translation>Custo de entrar</translation>
</message>
<message>
<source>Cost {cost}</source>
<translation>Custo {cost}</translation>
</message>
<message>
<source>Cost {cost} at any angle, against {grid} along the grid.</source>
<translation>Custo {cost} em qualquer ângulo, contra {grid} pela grade.</translation>
</message>
<message>
<source>Cost {cost}. The optimum is unknown: it is out of reach.</source>
<translation>Custo {cost}. O ótimo é desconhecido: está fora de alcance.</translation>
</message>
<message>
<source>Cost {cost}. Without the trace’s map, the optimum is unknown.</source>
<translation>Custo {cost}. Sem o mapa do rastro, o ótimo é desconhecido.</translation>
</message>
<message>
<source>Cost ÷ C*</source>
<translation>Custo ÷ C*</translation>
</message>
<message>
<source>Count the misplaced tiles</source>
<translation>Conte as peças fora do lugar</translation>
</message>
<message>
<source>Count the placements through a corner together. Each ship can lie along the row or down the column.</source>
<translation>Contem juntos as posições que passam por um canto. Cada navio pode ficar na linha ou na coluna.</translation>
</message>
<message>
<source>Count the tiles with the class. Ask why the blank must not be counted.</source>
<translation>Conte as peças com a turma. Pergunte por que o espaço vazio não deve ser contado.</translation>
</message>
<message>
<source>Counterexample</source>
<translation>Contraexemplo</translation>
</message>
<message>
<source>Counts as expanded</source>
<translation>Conta como expandido</translation>
</message>
<message>
<source>Counts the placements of the ships afloat that cover each square, and shoots the highest. Each hit that a placement runs through multiplies it by {factor}.</source>
<translation>Conta as colocações dos navios restantes que cobrem cada casa e atira na de maior contagem. Cada acerto por onde uma colocação passa a multiplica por {factor}.</translation>
</message>
<message>
<source>Course</source>
<translation>Curso</translation>
</message>
<message>
<source>Cross out the leaves that the class expects to be cut, and then press.</source>
<translation>Risque as folhas que a turma espera ver podadas, e depois clique.</translation>
</message>
<message>
<source>Current</source>
<translation>Atual</translation>
</message>
<message>
<source>Cut</source>
<translation>Poda</translation>
</message>
<message>
<source>Cut any corner</source>
<translation>Corta toda quina</translation>
</message>
<message>
<source>Cut if α &gt; β</source>
<translation>Podar se α &gt; β</translation>
</message>
<message>
<source>Cut if α ≥ β</source>
<translation>Podar se α ≥ β</translation>
</message>
<message>
<source>Cut no corner</source>
<translation>Não corta quina</translation>
</message>
<message>
<source>Cut off</source>
<translation>Cortado</translation>
</message>
<message>
<source>Cut off {count} at or over the bound.</source>
<translation>Cortou {count} no limite ou acima dele.</translation>
</message>
<message>
<source>Cut off {count} over the bound.</source>
<translation>Cortou {count} acima do limite.</translation>
</message>
<message>
<source>Cut off: no route is within the depth limit of {limit:,}, but a longer one may exist.</source>
<translation>Corte: nenhuma rota cabe no limite de profundidade {limit:,}, mas pode existir uma mais longa.</translation>
</message>
<message>
<source>Cut off: no route was found under the bound of {bound:,}, but one may still exist.</source>
<translation>Corte: nenhuma rota foi encontrada abaixo do limite de {bound:,}, mas ainda pode existir uma.</translation>
</message>
<message>
<source>Cut one corner</source>
<translation>Corta uma quina</translation>
</message>
<message>
<source>Cut: MAX can get {value} here, but MIN already has β = {beta} elsewhere and need never come this way, so the other moves do not matter.</source>
<translation>Poda: MAX consegue {value} aqui, mas MIN já tem β = {beta} em outro ramo e nunca precisa vir por aqui; as outras jogadas não importam.</translation>
</message>
<message>
<source>Cut: MIN can hold this to {value}, but MAX already has α = {alpha} elsewhere and need never come this way, so the other moves do not matter.</source>
<translation>Poda: MIN limita isto a {value}, mas MAX já tem α = {alpha} em outro ramo e nunca precisa vir por aqui; as outras jogadas não importam.</translation>
</message>
<message>
<source>Cuts</source>
<translation>Podas</translation>
</message>
<message>
<source>Cyrillic (Windows-1251)</source>
<translation>Cirílico (Windows-1251)</translation>
</message>
<message>
<source>D* Lite</source>
<translation>D* Lite</translation>
</message>
<message>
<source>D* Lite finds routes as good as A*’s. It breaks ties another way, and so meets other asteroids.</source>
<translation>O D* Lite acha rotas tão boas quanto as do A*. Ele desempata de outro modo, e por isso encontra outros asteroides.</translation>
</message>
<message>
<source>D* Lite repairs</source>
<translation>O D* Lite repara</translation>
</message>
<message>
<source>D* Lite repairs at each tick at which the known map changes. Each change of a cell’s g counts as an expansion.</source>
<translation>O D* Lite repara a cada instante em que o mapa conhecido muda. Cada mudança do g de uma célula conta como uma expansão.</translation>
</message>
<message>
<source>D* Lite repairs g. Cells touched: {touched:,}; expansions: {count:,}.</source>
<translation>O D* Lite repara g. Células tocadas: {touched:,}; expansões: {count:,}.</translation>
</message>
<message>
<source>D* Lite searches back from the goal, and expands {count:,}.</source>
<translation>O D* Lite busca a partir do objetivo e expande {count:,}.</translation>
</message>
<message>
<source>D* Lite searches back from the goal, so g is the cost that is left. What if the gap closes?</source>
<translation>O D* Lite busca a partir do objetivo, então g é o custo que falta. E se a passagem se fechar?</translation>
</message>
<message>
<source>D* Lite touches {touched:,}, but no g needs repair yet.</source>
<translation>O D* Lite toca {touched:,}, mas nenhum g precisa de reparo ainda.</translation>
</message>
<message>
<source>DIMACS</source>
<translation>DIMACS</translation>
</message>
<message>
<source>Dark</source>
<translation>Escuro</translation>
</message>
<message>
<source>Dashed: cut off.</source>
<translation>Tracejado: cortado.</translation>
</message>
<message>
<source>Dashed: dropped.</source>
<translation>Tracejado: descartado.</translation>
</message>
<message>
<source>Dashed: over the bound.</source>
<translation>Tracejado: acima do limite.</translation>
</message>
<message>
<source>Decided rounds won (%), with 95% intervals</source>
<translation>Vitórias (%) nas decididas, IC de 95%</translation>
</message>
<message>
<source>Deepen to</source>
<translation>Aprofundar até</translation>
</message>
<message>
<source>Deepening</source>
<translation>Aprofundamento</translation>
</message>
<message>
<source>Deepening against the clock</source>
<translation>Aprofundar contra o relógio</translation>
</message>
<message>
<source>Delete</source>
<translation>Excluir</translation>
</message>
<message>
<source>Delete the course “{name}”?</source>
<translation>Excluir o curso “{name}”?</translation>
</message>
<message>
<source>Delete the scene</source>
<translation>Excluir a cena</translation>
</message>
<message>
<source>Delete…</source>
<translation>Excluir…</translation>
</message>
<message>
<source>Depth</source>
<translation>Profundidade</translation>
</message>
<message>
<source>Depth {depth}; nodes {nodes:,}; leaves {leaves:,}; {seconds} s</source>
<translation>Profundidade {depth}; nós {nodes:,}; folhas {leaves:,}; {seconds} s</translation>
</message>
<message>
<source>Depth-first</source>
<translation>Em profundidade</translation>
</message>
<message>
<source>Depth-first search holds only its path. Here it may not go deep. Will it reach Bucharest?</source>
<translation>A busca em profundidade guarda só o seu caminho. Aqui ela não pode ir fundo. Ela chegará a Bucharest?</translation>
</message>
<message>
<source>Depth-first, under a bound</source>
<translation>Em profundidade, sob um limite</translation>
</message>
<message>
<source>Depth-first: the newest</source>
<translation>Em profundidade: o mais novo</translation>
</message>
<message>
<source>Depth-limited</source>
<translation>Profundidade limitada</translation>
</message>
<message>
<source>Depth-limited search returns its first route, whatever it costs.</source>
<translation>A busca em profundidade limitada devolve a primeira rota, custe o que custar.</translation>
</message>
<message>
<source>Details</source>
<translation>Detalhes</translation>
</message>
<message>
<source>Dijkstra said that he designed it in his head, at a café in Amsterdam.</source>
<translation>Dijkstra contou que o criou de cabeça, em um café de Amsterdã.</translation>
</message>
<message>
<source>Disc</source>
<translation>Disco</translation>
</message>
<message>
<source>Discard</source>
<translation>Descartar</translation>
</message>
<message>
<source>Discard it</source>
<translation>Descartar</translation>
</message>
<message>
<source>Discs</source>
<translation>Discos</translation>
</message>
<message>
<source>Discs beside an empty corner</source>
<translation>Discos junto a canto vazio</translation>
</message>
<message>
<source>Discs: {n}</source>
<translation>Discos: {n}</translation>
</message>
<message>
<source>Distance</source>
<translation>Distância</translation>
</message>
<message>
<source>Distance walked</source>
<translation>Distância percorrida</translation>
</message>
<message>
<source>Do not guess: deepen</source>
<translation>Não adivinhe: aprofunde</translation>
</message>
<message>
<source>Do not promote</source>
<translation>Não promover</translation>
</message>
<message>
<source>Do you want to save the changes to “{name}”?</source>
<translation>Deseja salvar as alterações em “{name}”?</translation>
</message>
<message>
<source>Do you want to save the earlier work in this tab?</source>
<translation>Deseja salvar o trabalho anterior desta aba?</translation>
</message>
<message>
<source>Document, or a graph or grid in JSON</source>
<translation>Documento, ou grafo ou grade em JSON</translation>
</message>
<message>
<source>Does a deeper search change the move?</source>
<translation>Uma busca mais funda muda a jogada?</translation>
</message>
<message>
<source>Does f ever fall?</source>
<translation>f chega a cair?</translation>
</message>
<message>
<source>Does it pay?</source>
<translation>Compensa?</translation>
</message>
<message>
<source>Does not count as expanded</source>
<translation>Não conta como expandido</translation>
</message>
<message>
<source>Dominance</source>
<translation>Dominância</translation>
</message>
<message>
<source>Domino table</source>
<translation>Mesa de dominó</translation>
</message>
<message>
<source>Dominoes</source>
<translation>Dominó</translation>
</message>
<message>
<source>Dominoes needs two levels, such as --players expert,hard.</source>
<translation>O dominó precisa de dois níveis, como --players expert,hard.</translation>
</message>
<message>
<source>Dominoes: a round to watch</source>
<translation>Dominó: uma rodada para assistir</translation>
</message>
<message>
<source>Dominoes: sampling hands</source>
<translation>Dominó: amostrando mãos</translation>
</message>
<message>
<source>Done on purpose, this is weighted A*, and it has a guarantee: with a consistent h, the cost is at most w times the best. It is often far better than that. Here w = 1.25 keeps the route of 40, and cuts the work from 267 to 171.</source>
<translation>Feito de propósito, isto é o A* ponderado, que tem uma garantia: com h consistente, o custo é no máximo w vezes o ótimo. Costuma ser bem melhor que isso. Aqui w = 1,25 mantém a rota de 40 e reduz o trabalho de 267 para 171.</translation>
</message>
<message>
<source>Don’t save</source>
<translation>Não salvar</translation>
</message>
<message>
<source>Don’t save any</source>
<translation>Não salvar nada</translation>
</message>
<message>
<source>Dotted: a skipped duplicate.</source>
<translation>Pontilhado: duplicata ignorada.</translation>
</message>
<message>
<source>Double</source>
<translation>Dupla</translation>
</message>
<message>
<source>Double-click a leaf or a probability to change it. Right-click for more.</source>
<translation>Clique duas vezes numa folha ou probabilidade para mudá-la. Botão direito para mais.</translation>
</message>
<message>
<source>Double-click a leaf to change it. Drag a node to reorder; right-click for more.</source>
<translation>Clique duplo altera uma folha. Arraste um nó para reordenar; botão direito para mais.</translation>
</message>
<message>
<source>Down: {n}</source>
<translation>Vertical: {n}</translation>
</message>
<message>
<source>Drag a node, or right-click for more.</source>
<translation>Arraste um nó; botão direito para mais.</translation>
</message>
<message>
<source>Drag a piece, or click it and a square.</source>
<translation>Arraste uma peça, ou clique nela e em uma casa.</translation>
</message>
<message>
<source>Drag to change w in f = g + w·h. A* is in the middle.</source>
<translation>Arraste para mudar w em f = g + w·h. O A* fica no meio.</translation>
</message>
<message>
<source>Drag your ships, and right-click to rotate. Click the other sea to fire.</source>
<translation>Arraste seus navios; o botão direito gira. Clique no outro mar para atirar.</translation>
</message>
<message>
<source>Draw a tile</source>
<translation>Comprar</translation>
</message>
<message>
<source>Draw nodes and edges</source>
<translation>Desenhar nós e arestas</translation>
</message>
<message>
<source>Draw the class’s line on the board with the pen. Look for a double threat.</source>
<translation>Desenhe a linha da turma no tabuleiro com a caneta. Procure uma ameaça dupla.</translation>
</message>
<message>
<source>Draw the levels with the pen. Here the goal is tested when it is taken; many books test it earlier in this search.</source>
<translation>Desenhe os níveis com a caneta. Aqui o objetivo é testado ao ser retirado; muitos livros o testam antes nesta busca.</translation>
</message>
<message>
<source>Draw the straight lines from Neamt and from Vaslui to Fagaras, and compare them.</source>
<translation>Desenhe as linhas retas de Neamt e de Vaslui até Fagaras, e compare-as.</translation>
</message>
<message>
<source>Draw the way home for a tile or so, and let the class add up the rest.</source>
<translation>Desenhe o caminho de alguma peça até o seu lugar e deixe a turma somar o resto.</translation>
</message>
<message>
<source>Drawing</source>
<translation>Desenhando</translation>
</message>
<message>
<source>Drawing the tree…</source>
<translation>Desenhando a árvore…</translation>
</message>
<message>
<source>Drawing…</source>
<translation>Desenhando…</translation>
</message>
<message>
<source>Drawn</source>
<translation>Empate</translation>
</message>
<message>
<source>Dropped</source>
<translation>Descartado</translation>
</message>
<message>
<source>Dropped at step {step:,}.</source>
<translation>Descartado no passo {step:,}.</translation>
</message>
<message>
<source>E improved G to 11, and only then was G taken. The argument needed an admissible h, and that n can wait with its best g. Either reopening or a consistent h ensures that.</source>
<translation>E melhorou G para 11, e só então G foi retirado. O argumento exigiu h admissível, e que n possa esperar com seu melhor g. A reabertura ou um h consistente garante isso.</translation>
</message>
<message>
<source>E is next. What will it do to the goal that is waiting?</source>
<translation>E é o próximo. O que ele fará com o objetivo que está esperando?</translation>
</message>
<message>
<source>Each MIN node takes the least of its children, and hands it up. The search goes depth-first, so it needs to hold only one line of play. So far the moves are worth 4 and 3.</source>
<translation>Cada nó MIN fica com o menor dos filhos e o passa para cima. A busca é em profundidade, e só precisa guardar uma linha de jogo. Até aqui, as jogadas valem 4 e 3.</translation>
</message>
<message>
<source>Each call is a step, even on a node that had one before.</source>
<translation>Cada chamada é um passo, mesmo em um nó que já teve uma.</translation>
</message>
<message>
<source>Each cell needs an h from 0 to {most:,.0f}.</source>
<translation>Cada célula precisa de um h de 0 a {most:,.0f}.</translation>
</message>
<message>
<source>Each character meets the same asteroids. Which searches least, and which walks least?</source>
<translation>Cada personagem encontra os mesmos asteroides. Qual busca menos, e qual anda menos?</translation>
</message>
<message>
<source>Each depth costs several times all those before it: the last took 89% of the nodes. Nor is the early work wasted. Its best move is tried first next time, which is just what alpha-beta needs.</source>
<translation>Cada profundidade custa várias vezes a soma das anteriores: a última levou 89% dos nós. E o trabalho inicial não se perde. Sua melhor jogada é a primeira tentada na vez seguinte, justo o que o alfa-beta precisa.</translation>
</message>
<message>
<source>Each hand must be dealt seven tiles.</source>
<translation>Cada mão deve receber sete pedras.</translation>
</message>
<message>
<source>Each level hunts the same fleet, and no shot has been fired.</source>
<translation>Cada nível caça a mesma frota, e nenhum tiro foi dado.</translation>
</message>
<message>
<source>Each node has its h beside it.</source>
<translation>Cada nó tem seu h ao lado.</translation>
</message>
<message>
<source>Each node shows f.</source>
<translation>Cada nó mostra f.</translation>
</message>
<message>
<source>Each player has seven tiles. The highest double opens, or the heaviest.</source>
<translation>Cada jogador tem sete pedras. Abre a maior dupla, ou a pedra mais pesada.</translation>
</message>
<message>
<source>Each press runs a round. In a bushy tree most nodes lie on the last level, so the repetition costs little.</source>
<translation>Cada clique roda uma rodada. Em uma árvore frondosa, a maioria dos nós fica no último nível, então a repetição custa pouco.</translation>
</message>
<message>
<source>Each press runs a whole round. Have the class guess its size first. The last round stops early, at the goal.</source>
<translation>Cada clique roda uma rodada inteira. Peça antes um palpite do tamanho. A última para cedo, no objetivo.</translation>
</message>
<message>
<source>Each press runs until another search finishes. Those that finish first have the worse routes.</source>
<translation>Cada clique avança até outra busca terminar. As que terminam primeiro têm as piores rotas.</translation>
</message>
<message>
<source>Each range must run upwards, and a node needs a child.</source>
<translation>Cada faixa deve ser crescente, e um nó precisa de um filho.</translation>
</message>
<message>
<source>Each road has a length, and each city an h: its distance from Bucharest in a straight line. No road is shorter than the straight line, so h never overestimates. At Arad, f = 0 + 366.</source>
<translation>Cada estrada tem um comprimento, e cada cidade um h: sua distância de Bucharest em linha reta. Nenhuma estrada é mais curta que a reta, logo h nunca superestima. Em Arad, f = 0 + 366.</translation>
</message>
<message>
<source>Each round starts from nothing: the bounds are 18, 20, 22, 24 and 26. No bound skips a possible cost, so the first solution is a best one. The repetition is cheap, as the early rounds are small.</source>
<translation>Cada rodada parte do zero: os limites são 18, 20, 22, 24 e 26. Nenhum limite pula um custo possível, logo a primeira solução é ótima. Repetir sai barato, pois as primeiras rodadas são pequenas.</translation>
</message>
<message>
<source>Each round throws away all the work of the one before. Is that as wasteful as it sounds?</source>
<translation>Cada rodada joga fora todo o trabalho da anterior. Isso desperdiça tanto quanto parece?</translation>
</message>
<message>
<source>Each route is; the whole walk is not</source>
<translation>Cada rota sim; a caminhada toda não</translation>
</message>
<message>
<source>Each side must have one king.</source>
<translation>Cada lado deve ter um rei.</translation>
</message>
<message>
<source>Each side of the sea must be from 1 to {most}.</source>
<translation>Cada lado do mar deve medir de 1 a {most}.</translation>
</message>
<message>
<source>Each student gets a different exercise, and all are equally hard. The class list is a table with a column of ids and a column of names.</source>
<translation>Cada aluno recebe um exercício diferente, e todos têm a mesma dificuldade. A lista da turma é uma tabela com uma coluna de identificações e uma de nomes.</translation>
</message>
<message>
<source>Each tile must also travel its Manhattan distance, a square at a time. The sum, h₂, is 18 here: still too low, but much nearer to 26. Neither heuristic counts the blank.</source>
<translation>Cada peça deve também percorrer sua distância de Manhattan, uma casa por vez. A soma, h₂, aqui é 18: ainda baixa, mas bem mais perto de 26. Nenhuma das heurísticas conta a casa vazia.</translation>
</message>
<message>
<source>Each tile that is out of place must move at least once. So their number, h₁, never overestimates. Here h₁ = 8, and the best solution takes 26 moves.</source>
<translation>Cada peça fora do lugar deve mover-se ao menos uma vez. Logo, o número delas, h₁, nunca superestima. Aqui h₁ = 8, e a melhor solução leva 26 movimentos.</translation>
</message>
<message>
<source>Each visit is a step, and each round begins again at the start.</source>
<translation>Cada visita é um passo, e cada rodada recomeça do início.</translation>
</message>
<message>
<source>Each visit is a step.</source>
<translation>Cada visita é um passo.</translation>
</message>
<message>
<source>Easy</source>
<translation>Fácil</translation>
</message>
<message>
<source>Easy shoots at random, Medium on alternate squares, and Hard counts. Which sinks the fleet first?</source>
<translation>O Fácil atira ao acaso, o Médio em casas alternadas, e o Difícil conta. Qual afunda a frota primeiro?</translation>
</message>
<message>
<source>Easy shoots at random. Medium shoots on alternate squares, then round each hit. Hard counts, and has sunk the whole fleet by shot 43, while the others are still looking.</source>
<translation>O Fácil atira ao acaso. O Médio atira em casas alternadas, depois em volta de cada acerto. O Difícil conta, e afunda toda a frota até o tiro 43, enquanto os outros ainda procuram.</translation>
</message>
<message>
<source>Edge {number} needs a “source” and a “target”.</source>
<translation>A aresta {number} precisa de “source” e “target”.</translation>
</message>
<message>
<source>Edit the leaf</source>
<translation>Editar a folha</translation>
</message>
<message>
<source>Edit the lesson</source>
<translation>Editar a lição</translation>
</message>
<message>
<source>Edsger Dijkstra always extends the cheapest route so far. Watch it spread over roads, woods and a river.</source>
<translation>Edsger Dijkstra sempre estende a rota mais barata até agora. Veja-a se espalhar por estradas, bosques e um rio.</translation>
</message>
<message>
<source>Edsger Dijkstra finds shortest routes by always extending the cheapest so far. It is never wrong, but it has no idea where the goal is. On this terrain it expands 212 cells.</source>
<translation>Edsger Dijkstra acha as rotas mais curtas estendendo sempre a mais barata até ali. O método nunca erra, mas não faz ideia de onde está o objetivo. Neste terreno, expande 212 células.</translation>
</message>
<message>
<source>Empty the board</source>
<translation>Esvaziar o tabuleiro</translation>
</message>
<message>
<source>Ending</source>
<translation>Desfecho</translation>
</message>
<message>
<source>Enlarge</source>
<translation>Ampliar</translation>
</message>
<message>
<source>Enter goes on to the next node, and Escape stops.</source>
<translation>Enter passa ao próximo nó, e Esc encerra.</translation>
</message>
<message>
<source>Enter plays {move}.</source>
<translation>Enter joga {move}.</translation>
</message>
<message>
<source>Erase</source>
<translation>Apagar</translation>
</message>
<message>
<source>Euclidean</source>
<translation>Euclidiana</translation>
</message>
<message>
<source>Evaluation</source>
<translation>Avaliação</translation>
</message>
<message>
<source>Event {n}: {cause}</source>
<translation>Evento {n}: {cause}</translation>
</message>
<message>
<source>Every cell of the grid is a wall.</source>
<translation>Todas as células da grade são paredes.</translation>
</message>
<message>
<source>Every depth has a horizon. Quiescence plays out the captures that lie beyond it before it trusts the evaluation. With that, even depth 1 leaves the pawn alone, for only 52 nodes.</source>
<translation>Toda profundidade tem um horizonte. A quiescência segue as capturas além dele antes de confiar na avaliação. Com ela, até a profundidade 1 deixa o peão em paz, por só 52 nós.</translation>
</message>
<message>
<source>Every edge is one-way, from its first node to its second</source>
<translation>Toda aresta é de mão única, do primeiro nó ao segundo</translation>
</message>
<message>
<source>Every edge is two-way</source>
<translation>Toda aresta é de mão dupla</translation>
</message>
<message>
<source>Every game there is</source>
<translation>Todas as partidas possíveis</translation>
</message>
<message>
<source>Every goal has been visited.</source>
<translation>Todos os objetivos foram visitados.</translation>
</message>
<message>
<source>Every goal that is left must be reached. Which of them gives the best safe estimate?</source>
<translation>Todo objetivo que resta precisa ser alcançado. Qual deles dá a melhor estimativa segura?</translation>
</message>
<message>
<source>Every jump point</source>
<translation>Todos os pontos de salto</translation>
</message>
<message>
<source>Every leaf must be a number.</source>
<translation>Toda folha deve ser um número.</translation>
</message>
<message>
<source>Every move has now been tried. Should the search keep to the move that has won?</source>
<translation>Todas as jogadas já foram tentadas. A busca deve ficar na jogada que venceu?</translation>
</message>
<message>
<source>Every move loses against best play.</source>
<translation>Toda jogada perde contra o melhor jogo.</translation>
</message>
<message>
<source>Every node needs an INDEX of its own.</source>
<translation>Cada nó precisa de um INDEX próprio.</translation>
</message>
<message>
<source>Every node needs an id of its own.</source>
<translation>Cada nó precisa de um id próprio.</translation>
</message>
<message>
<source>Every node, on both sides</source>
<translation>Todos os nós, dos dois lados</translation>
</message>
<message>
<source>Every node: exponential</source>
<translation>Todos os nós: exponencial</translation>
</message>
<message>
<source>Every other move is worse.</source>
<translation>Todas as outras jogadas são piores.</translation>
</message>
<message>
<source>Every other move loses to {reply}.</source>
<translation>Todas as outras jogadas perdem para {reply}.</translation>
</message>
<message>
<source>Every other move loses.</source>
<translation>Todas as outras jogadas perdem.</translation>
</message>
<message>
<source>Every position must be a pair of ordinary numbers.</source>
<translation>Cada posição deve ser um par de números comuns.</translation>
</message>
<message>
<source>Every round but the last must be over.</source>
<translation>Todas as rodadas, menos a última, devem ter terminado.</translation>
</message>
<message>
<source>Every round must be between the same players.</source>
<translation>Todas as rodadas devem ser entre os mesmos jogadores.</translation>
</message>
<message>
<source>Every route has more moves than the limit of {limit:,}. The best one has {moves:,}, and is cut off after {node}.</source>
<translation>Toda rota tem mais movimentos que o limite de {limit:,}. A melhor tem {moves:,}, e é cortada depois de {node}.</translation>
</message>
<message>
<source>Every search begins at the start.</source>
<translation>Toda busca começa no início.</translation>
</message>
<message>
<source>Every state reached: not linear</source>
<translation>Todo estado alcançado: não linear</translation>
</message>
<message>
<source>Every step is right.</source>
<translation>Todos os passos estão certos.</translation>
</message>
<message>
<source>Every step is right. {end}</source>
<translation>Todos os passos estão certos. {end}</translation>
</message>
<message>
<source>Everyone knows the answer. Ask who could prove it.</source>
<translation>Todos sabem a resposta. Pergunte quem saberia prová-la.</translation>
</message>
<message>
<source>Example alpha-beta for an exercise tree</source>
<translation>Exemplo de alfa-beta para uma árvore de exercício</translation>
</message>
<message>
<source>Example evaluation for a board game</source>
<translation>Exemplo de avaliação para um jogo de tabuleiro</translation>
</message>
<message>
<source>Example heuristic for a grid</source>
<translation>Heurística de exemplo para grade</translation>
</message>
<message>
<source>Example problem: water jugs</source>
<translation>Problema de exemplo: jarros de água</translation>
</message>
<message>
<source>Examples</source>
<translation>Exemplos</translation>
</message>
<message>
<source>Exercise</source>
<translation>Exercício</translation>
</message>
<message>
<source>Exercise tree</source>
<translation>Árvore de exercício</translation>
</message>
<message>
<source>Exercise {seed}</source>
<translation>Exercício {seed}</translation>
</message>
<message>
<source>Expand</source>
<translation>Expandir</translation>
</message>
<message>
<source>Expand: the game is over here, so there is no move to add.</source>
<translation>Expandir: o jogo acaba aqui, então não há jogada a acrescentar.</translation>
</message>
<message>
<source>Expand: the tree may go no deeper, so no move is added.</source>
<translation>Expandir: a árvore não pode ir mais fundo, então nada é acrescentado.</translation>
</message>
<message>
<source>Expand: {side} has not tried move {move} here, so it joins the tree.</source>
<translation>Expandir: a jogada {move} {side:of} ainda não foi tentada aqui, então entra na árvore.</translation>
</message>
<message>
<source>Expanded</source>
<translation>Expandidos</translation>
</message>
<message>
<source>Expanded (thin: frontier)</source>
<translation>Expandidos (fina: fronteira)</translation>
</message>
<message>
<source>Expanded from the goal</source>
<translation>Expandidos do objetivo</translation>
</message>
<message>
<source>Expanded so far</source>
<translation>Expandidos até aqui</translation>
</message>
<message>
<source>Expanded states</source>
<translation>Estados expandidos</translation>
</message>
<message>
<source>Expanded {own:,}; with w = 1 the search is unfinished after {plain:,}.</source>
<translation>Expandidos: {own:,}; com w = 1 a busca não termina após {plain:,}.</translation>
</message>
<message>
<source>Expanded: g over rhs</source>
<translation>Expandida: g sobre rhs</translation>
</message>
<message>
<source>Expansions</source>
<translation>Expansões</translation>
</message>
<message>
<source>Expectimax</source>
<translation>Expectimax</translation>
</message>
<message>
<source>Expectimax puts chance in the place of MIN. It finds the averages 8, 4 and 9, and takes the last move. Minimax takes the first, which is sure of 3: against a careful MIN, the last move gets 0.</source>
<translation>O expectimax põe o acaso no lugar de MIN. Ele acha as médias 8, 4 e 9, e faz a última jogada. O minimax faz a primeira, que garante 3: contra um MIN cuidadoso, a última obtém 0.</translation>
</message>
<message>
<source>Experiment</source>
<translation>Experimento</translation>
</message>
<message>
<source>Expert</source>
<translation>Mestre</translation>
</message>
<message>
<source>Expert deals the unseen tiles in 1,000 ways that fit, and plays each of its moves out in all of them. 2–2 wins 83% of the time, and the next best 82.1%. It never sees the real hand.</source>
<translation>O Mestre distribui as pedras não vistas de 1 000 modos compatíveis e simula cada jogada sua em todos. 2–2 vence 83% das vezes, e a segunda melhor, 82,1%. Ele nunca vê a mão real.</translation>
</message>
<message>
<source>Exploration</source>
<translation>Exploração</translation>
</message>
<message>
<source>Exploration constant</source>
<translation>Constante de exploração</translation>
</message>
<message>
<source>Exponential in d, each round</source>
<translation>Exponencial em d, a cada rodada</translation>
</message>
<message>
<source>Exponential in d, with repeats</source>
<translation>Exponencial em d, com repetições</translation>
</message>
<message>
<source>Exponential in d; less as h improves</source>
<translation>Exponencial em d; menor com h melhor</translation>
</message>
<message>
<source>Export</source>
<translation>Exportar</translation>
</message>
<message>
<source>Export to Moodle</source>
<translation>Exportar para o Moodle</translation>
</message>
<message>
<source>Export to Moodle…</source>
<translation>Exportar para o Moodle…</translation>
</message>
<message>
<source>Fagaras is next, and one of its roads leads to Bucharest. Why put the goal in the queue, only to take it out again? Let us test each node as it is generated.</source>
<translation>Fagaras é a próxima, e uma de suas estradas leva a Bucharest. Por que pôr o objetivo na fila só para tirá-lo depois? Vamos testar cada nó assim que é gerado.</translation>
</message>
<message>
<source>Fagaras looks nearer to the goal than Rimnicu Vilcea does: h is 176 against 193. A* counts the road behind as well, and that turns the order round: f is 415 against 413.</source>
<translation>Fagaras parece mais perto do objetivo que Rimnicu Vilcea: h é 176 contra 193. O A* conta também a estrada já feita, e isso inverte a ordem: f é 415 contra 413.</translation>
</message>
<message>
<source>Farthest goal</source>
<translation>Objetivo mais distante</translation>
</message>
<message>
<source>Fewest children</source>
<translation>Mínimo de filhos</translation>
</message>
<message>
<source>Fewest {fewest}, median {median}, most {most}</source>
<translation>Mínimo {fewest}, mediana {median}, máximo {most}</translation>
</message>
<message>
<source>Fifty moves each have passed without a capture or a pawn's move.</source>
<translation>Cada lado fez cinquenta jogadas sem captura nem movimento de peão.</translation>
</message>
<message>
<source>Fill the window with the tree</source>
<translation>Preencher a janela com a árvore</translation>
</message>
<message>
<source>Find {file}</source>
<translation>Localizar {file}</translation>
</message>
<message>
<source>Findings</source>
<translation>Resultados</translation>
</message>
<message>
<source>Finish</source>
<translation>Fim</translation>
</message>
<message>
<source>Finish one level before the next. In a level, the least h goes first.</source>
<translation>Termine um nível antes do próximo. Em um nível, o menor h vai primeiro.</translation>
</message>
<message>
<source>First in, first out</source>
<translation>Primeiro a entrar sai primeiro</translation>
</message>
<message>
<source>First make it admissible.</source>
<translation>Primeiro torne-a admissível.</translation>
</message>
<message>
<source>First player</source>
<translation>Primeiro jogador</translation>
</message>
<message>
<source>Fit the board</source>
<translation>Ajustar o tabuleiro</translation>
</message>
<message>
<source>Five goals to visit</source>
<translation>Cinco objetivos a visitar</translation>
</message>
<message>
<source>Flip the board</source>
<translation>Girar o tabuleiro</translation>
</message>
<message>
<source>Fog</source>
<translation>Névoa</translation>
</message>
<message>
<source>Fog beyond {n}</source>
<translation>Névoa além de {n}</translation>
</message>
<message>
<source>Fold long chains</source>
<translation>Recolher cadeias longas</translation>
</message>
<message>
<source>Folder</source>
<translation>Pasta</translation>
</message>
<message>
<source>Folder of the homework</source>
<translation>Pasta da tarefa</translation>
</message>
<message>
<source>Follow the character</source>
<translation>Seguir o personagem</translation>
</message>
<message>
<source>Follow the current node</source>
<translation>Seguir o nó atual</translation>
</message>
<message>
<source>Follow the list of edges backwards.</source>
<translation>Siga a lista de arestas de trás para a frente.</translation>
</message>
<message>
<source>Follow the search</source>
<translation>Seguir a busca</translation>
</message>
<message>
<source>Follow the system</source>
<translation>Seguir o sistema</translation>
</message>
<message>
<source>Follow the waiting node of the best route. How high can its f be?</source>
<translation>Acompanhe o nó da melhor rota que está esperando. Até onde o seu f pode subir?</translation>
</message>
<message>
<source>For a matrix, --walls is the number that stands for a wall.</source>
<translation>Em uma matriz, --walls é o número que representa uma parede.</translation>
</message>
<message>
<source>For a teacher: show the computer’s ships during a game.</source>
<translation>Para o professor: mostra os navios do computador durante o jogo.</translation>
</message>
<message>
<source>For a teacher: show the computer’s tiles and scores in a game.</source>
<translation>Para o professor: mostra as pedras e as notas do computador durante o jogo.</translation>
</message>
<message>
<source>For every search: {rules}</source>
<translation>Em todas as buscas: {rules}</translation>
</message>
<message>
<source>For grids</source>
<translation>Para grades</translation>
</message>
<message>
<source>For homework, have students put the same questions to a problem of their own.</source>
<translation>Como tarefa, peça aos alunos que façam as mesmas perguntas a um problema deles.</translation>
</message>
<message>
<source>For homework, this search cannot skip all repeated states.</source>
<translation>Em uma tarefa, esta busca não pode ignorar todos os estados repetidos.</translation>
</message>
<message>
<source>For {side}</source>
<translation>Lado {side:of}</translation>
</message>
<message>
<source>Forgotten</source>
<translation>Esquecido</translation>
</message>
<message>
<source>Forgotten at step {step:,}.</source>
<translation>Esquecido no passo {step:,}.</translation>
</message>
<message>
<source>Format</source>
<translation>Formato</translation>
</message>
<message>
<source>Forty moves each have passed without a capture or a man's move.</source>
<translation>Cada lado fez quarenta jogadas sem captura nem movimento de pedra.</translation>
</message>
<message>
<source>Found in the transposition table.</source>
<translation>Achado na tabela de transposição.</translation>
</message>
<message>
<source>Four in a row.</source>
<translation>Quatro em linha.</translation>
</message>
<message>
<source>Frames a second</source>
<translation>Quadros por segundo</translation>
</message>
<message>
<source>From Dijkstra’s flood to a wobbling robot, and on to the proofs.</source>
<translation>Da enchente de Dijkstra a um robô trêmulo, e daí às provas.</translation>
</message>
<message>
<source>From the goal, h is 0.</source>
<translation>A partir do objetivo, h é 0.</translation>
</message>
<message>
<source>From the goal, h is measured to the start.</source>
<translation>A partir do objetivo, h é medido até o início.</translation>
</message>
<message>
<source>From the goal:</source>
<translation>Do objetivo:</translation>
</message>
<message>
<source>From the start:</source>
<translation>Do início:</translation>
</message>
<message>
<source>From the table</source>
<translation>Da tabela</translation>
</message>
<message>
<source>From uniform cost to greedy</source>
<translation>Do custo uniforme à gulosa</translation>
</message>
<message>
<source>From {tail} to {head}: {why}</source>
<translation>De {tail} para {head}: {why}</translation>
</message>
<message>
<source>Frontier</source>
<translation>Fronteira</translation>
</message>
<message>
<source>Frontier and numbers (inferred)</source>
<translation>Fronteira e números (inferidos)</translation>
</message>
<message>
<source>Frontier, next first</source>
<translation>Fronteira, em ordem de saída</translation>
</message>
<message>
<source>Frontier, or rhs changed</source>
<translation>Fronteira, ou rhs mudou</translation>
</message>
<message>
<source>Frontier, with inferred numbers</source>
<translation>Fronteira, com números inferidos</translation>
</message>
<message>
<source>G first waits with g = 3. The route through A costs only 2, and must replace it. The file marks G as visited when it is added, and so throws that route away.</source>
<translation>G primeiro espera com g = 3. A rota por A custa só 2 e deve substituí-la. O arquivo marca G como visitado ao adicioná-lo, e assim descarta essa rota.</translation>
</message>
<message>
<source>G has arrived by a bad route. At a goal h is nothing, so its f is its whole cost, 15. E waits on the best route with f = 11, and the lowest f goes first: the bad route cannot get past.</source>
<translation>G chegou por uma rota ruim. Em um objetivo h é nulo, então seu f é todo o seu custo, 15. E espera na melhor rota com f = 11, e o menor f sai primeiro: a rota ruim não consegue passar.</translation>
</message>
<message>
<source>GEXF</source>
<translation>GEXF</translation>
</message>
<message>
<source>GML</source>
<translation>GML</translation>
</message>
<message>
<source>GML needs “graph [” before its nodes and edges.</source>
<translation>O GML precisa de “graph [” antes dos nós e das arestas.</translation>
</message>
<message>
<source>Game tree</source>
<translation>Árvore do jogo</translation>
</message>
<message>
<source>Game {n}: {cause}</source>
<translation>Partida {n}: {cause}</translation>
</message>
<message>
<source>Games</source>
<translation>Jogos</translation>
</message>
<message>
<source>Games for each level</source>
<translation>Partidas por nível</translation>
</message>
<message>
<source>Games: {games}</source>
<translation>Partidas: {games}</translation>
</message>
<message>
<source>Games: {games}. Drawn: {draws}.</source>
<translation>Partidas: {games}. Empates: {draws}.</translation>
</message>
<message>
<source>Gaschnig's heuristic</source>
<translation>Heurística de Gaschnig</translation>
</message>
<message>
<source>Generals near their king</source>
<translation>Generais perto do seu rei</translation>
</message>
<message>
<source>Generate a tree</source>
<translation>Gerar uma árvore</translation>
</message>
<message>
<source>Generated</source>
<translation>Gerado</translation>
</message>
<message>
<source>Generate…</source>
<translation>Gerar…</translation>
</message>
<message>
<source>Generating the goal shows only that a route exists. Here Bucharest joins the queue at 450, behind Pitesti at 417, which is about to find a better one.</source>
<translation>Gerar o objetivo só mostra que existe uma rota. Aqui Bucharest entra na fila com 450, atrás de Pitesti com 417, que está prestes a achar uma melhor.</translation>
</message>
<message>
<source>Get a small problem to search by hand, or print this one as a sheet.</source>
<translation>Receba um problema pequeno para fazer à mão, ou imprima este numa folha.</translation>
</message>
<message>
<source>Give --add or --replace, not both.</source>
<translation>Use --add ou --replace, não os dois.</translation>
</message>
<message>
<source>Give --step or --steps, not both.</source>
<translation>Dê --step ou --steps, não ambos.</translation>
</message>
<message>
<source>Give A* an h that says nothing at all. Have you seen this search before?</source>
<translation>Dê ao A* um h que não diz nada. Você já viu esta busca?</translation>
</message>
<message>
<source>Give a depth or a time, not both.</source>
<translation>Dê uma profundidade ou um tempo, não ambos.</translation>
</message>
<message>
<source>Give a name of 1 to {most} characters.</source>
<translation>Dê um nome de 1 a {most} caracteres.</translation>
</message>
<message>
<source>Give a number of simulations or a time, not both.</source>
<translation>Dê um número de simulações ou um tempo, não ambos.</translation>
</message>
<message>
<source>Give the node that each step takes. {how}</source>
<translation>Informe o nó que cada passo retira. {how}</translation>
</message>
<message>
<source>Give ties to the lower h, and A* walks straight down one best route: 41 cells, for 40 moves. The catch is that finding h* means solving the problem from every cell. A good heuristic is a cheap guess at this.</source>
<translation>Desempate pelo menor h, e o A* segue direto por uma melhor rota: 41 células, para 40 movimentos. Só que achar h* é resolver o problema a partir de cada célula. Uma boa heurística é um palpite barato disso.</translation>
</message>
<message>
<source>Give ties to the lowest cell on the map, and the very same search slips under the rocks in 7 moves. That is luck, not wisdom: it never compares one route with another.</source>
<translation>Desempate pela célula mais baixa do mapa, e a mesmíssima busca passa sob as rochas em 7 movimentos. É sorte, não sabedoria: ela nunca compara uma rota com outra.</translation>
</message>
<message>
<source>Gives the answer, once you have had a hint.</source>
<translation>Dá a resposta, depois de uma dica.</translation>
</message>
<message>
<source>Go back to the shallowest search, but play out the captures. Is the pawn still tempting?</source>
<translation>Volte à busca mais rasa, mas jogue as capturas até o fim. O peão ainda é tentador?</translation>
</message>
<message>
<source>Go down to the next successor that is not on the path, or else back up.</source>
<translation>Desça ao próximo sucessor que não esteja no caminho, ou então volte.</translation>
</message>
<message>
<source>Go down to the next successor that is within the bound, or else back up.</source>
<translation>Desça ao próximo sucessor dentro do limite; se não houver, retroceda.</translation>
</message>
<message>
<source>Go down to the next successor whose f is under the bound, or else back up.</source>
<translation>Desça ao próximo sucessor cujo f esteja abaixo do limite, ou então volte.</translation>
</message>
<message>
<source>Go on from this step, and stop at the first step at which:</source>
<translation>Seguir a partir deste passo e parar no primeiro passo em que:</translation>
</message>
<message>
<source>Go to</source>
<translation>Ir para</translation>
</message>
<message>
<source>Go to a node…</source>
<translation>Ir para um nó…</translation>
</message>
<message>
<source>Go to step {step:,}, where they first differ</source>
<translation>Ir ao passo {step:,}, onde começam a diferir</translation>
</message>
<message>
<source>Go to step {step:,}, which no tie rule explains</source>
<translation>Ir ao passo {step:,}, que nenhum empate explica</translation>
</message>
<message>
<source>Go to the step where they first differ</source>
<translation>Ir ao passo onde começam a diferir</translation>
</message>
<message>
<source>Goal</source>
<translation>Objetivo</translation>
</message>
<message>
<source>Goal test</source>
<translation>Teste de objetivo</translation>
</message>
<message>
<source>Goals</source>
<translation>Objetivos</translation>
</message>
<message>
<source>Gold general</source>
<translation>General de ouro</translation>
</message>
<message>
<source>Gote</source>
<translation>Gote|de Gote</translation>
</message>
<message>
<source>Graph</source>
<translation>Grafo</translation>
</message>
<message>
<source>Graph, grid or puzzle as text</source>
<translation>Grafo, grade ou quebra-cabeça em texto</translation>
</message>
<message>
<source>GraphML</source>
<translation>GraphML</translation>
</message>
<message>
<source>Graphviz DOT</source>
<translation>Graphviz DOT</translation>
</message>
<message>
<source>Greedy</source>
<translation>Gulosa</translation>
</message>
<message>
<source>Greedy search always takes the cell that looks nearest to the goal. Through the door, or round the wall?</source>
<translation>A busca gulosa sempre retira a célula que parece mais perto do objetivo. Pela porta, ou contornando a parede?</translation>
</message>
<message>
<source>Greedy search and A* part here. Point out that the road back to Arad is skipped.</source>
<translation>Aqui a busca gulosa e o A* se separam. Mostre que a estrada de volta a Arad é ignorada.</translation>
</message>
<message>
<source>Greedy search goes by h alone, whatever the cost so far.</source>
<translation>A busca gulosa se guia só por h, seja qual for o custo até ali.</translation>
</message>
<message>
<source>Greedy search goes from Iasi to Fagaras, with no memory of the cities visited. Which road will it take?</source>
<translation>A busca gulosa vai de Iasi a Fagaras, sem memória das cidades visitadas. Que estrada ela vai tomar?</translation>
</message>
<message>
<source>Greedy search takes only 4 cities, but drives 450. Uniform cost finds the route of 418, but takes 13 cities to be sure of it. A* was as sure after 6.</source>
<translation>A busca gulosa retira só 4 cidades, mas roda 450. O custo uniforme acha a rota de 418, mas retira 13 cidades para ter certeza. O A* teve a mesma certeza com 6.</translation>
</message>
<message>
<source>Greek (Windows-1253)</source>
<translation>Grego (Windows-1253)</translation>
</message>
<message>
<source>Grey: forgotten.</source>
<translation>Cinza: esquecido.</translation>
</message>
<message>
<source>Grid</source>
<translation>Grade</translation>
</message>
<message>
<source>Growth</source>
<translation>Crescimento</translation>
</message>
<message>
<source>Guided depth-first</source>
<translation>Profundidade guiada</translation>
</message>
<message>
<source>Guided depth-first search</source>
<translation>Busca em profundidade guiada</translation>
</message>
<message>
<source>Hand out only the files in “sheets”. All the rest gives the answers.</source>
<translation>Entregue apenas os arquivos de “sheets”. Todo o resto revela as respostas.</translation>
</message>
<message>
<source>Handout</source>
<translation>Apostila</translation>
</message>
<message>
<source>Hard</source>
<translation>Difícil</translation>
</message>
<message>
<source>Hard scores each move from its own hand alone. It sheds the number that it holds most, likes doubles, and avoids opening an end that it cannot answer. 6–3 scores 4, the next best scores 3, and that settles it.</source>
<translation>O Difícil avalia cada jogada só pela própria mão. Descarta o número que mais tem, gosta de duplas e evita abrir uma ponta que não possa cobrir. 6–3 tem nota 4, a segunda melhor tem 3, e isso decide.</translation>
</message>
<message>
<source>Have the class call out each value before you press.</source>
<translation>Peça à turma que diga cada valor antes de você clicar.</translation>
</message>
<message>
<source>Have the class check each h against the true cost. Consistency is the triangle inequality.</source>
<translation>Peça à turma que confira cada h com o custo real. A consistência é a desigualdade triangular.</translation>
</message>
<message>
<source>Have the class note the cost and the expansions. The next scene changes both.</source>
<translation>Peça à turma que anote o custo e as expansões. A próxima cena muda os dois.</translation>
</message>
<message>
<source>Have the class state the rules before you read them out.</source>
<translation>Peça à turma que enuncie as regras antes de você as ler.</translation>
</message>
<message>
<source>Heat map</source>
<translation>Mapa de calor</translation>
</message>
<message>
<source>Hebrew (Windows-1255)</source>
<translation>Hebraico (Windows-1255)</translation>
</message>
<message>
<source>Height</source>
<translation>Altura</translation>
</message>
<message>
<source>Here are greedy search and uniform cost on the same map. What will each get wrong?</source>
<translation>Aqui estão a busca gulosa e o custo uniforme no mesmo mapa. Em que cada um vai falhar?</translation>
</message>
<message>
<source>Here h* follows the grid’s moves. A route at any angle can cost less.</source>
<translation>Aqui h* segue os movimentos da grade. Uma rota em qualquer ângulo pode custar menos.</translation>
</message>
<message>
<source>Here is the same game with the best moves last. Each move looks better than those before it, so none can be dismissed. Alpha-beta reads all 9 leaves.</source>
<translation>Eis o mesmo jogo com as melhores jogadas por último. Cada jogada parece melhor que as anteriores, e nenhuma pode ser descartada. O alfa-beta lê as 9 folhas.</translation>
</message>
<message>
<source>Heuristic</source>
<translation>Heurística</translation>
</message>
<message>
<source>Heuristic: {name}.</source>
<translation>Heurística: {name}.</translation>
</message>
<message>
<source>Heuristics</source>
<translation>Heurísticas</translation>
</message>
<message>
<source>Heuristics come from easier problems. Six questions for making your own.</source>
<translation>Heurísticas vêm de problemas mais fáceis. Seis perguntas para criar a sua.</translation>
</message>
<message>
<source>Heuristics, boards and seed</source>
<translation>Heurísticas, tabuleiros e semente</translation>
</message>
<message>
<source>Hide the ships, and show only what the shooter knows.</source>
<translation>Oculta os navios e mostra só o que o atirador sabe.</translation>
</message>
<message>
<source>Hide this line</source>
<translation>Ocultar esta linha</translation>
</message>
<message>
<source>Higher everywhere, too high nowhere</source>
<translation>Maior em toda parte, nunca demais</translation>
</message>
<message>
<source>Highest leaf</source>
<translation>Maior folha</translation>
</message>
<message>
<source>Hill climbing</source>
<translation>Subida de encosta</translation>
</message>
<message>
<source>Hint</source>
<translation>Dica</translation>
</message>
<message>
<source>Hit</source>
<translation>Acerto</translation>
</message>
<message>
<source>Hits</source>
<translation>Acertos</translation>
</message>
<message>
<source>Hits by shot</source>
<translation>Acertos por tiro</translation>
</message>
<message>
<source>Hits in a line</source>
<translation>Acertos em linha</translation>
</message>
<message>
<source>Homework</source>
<translation>Tarefa</translation>
</message>
<message>
<source>How can h count every goal, and yet never be too high?</source>
<translation>Como h pode contar todos os objetivos sem nunca ser alto demais?</translation>
</message>
<message>
<source>How can ships cover this square?</source>
<translation>Como os navios podem cobrir esta casa?</translation>
</message>
<message>
<source>How did the walk end, and why?</source>
<translation>Como a caminhada terminou, e por quê?</translation>
</message>
<message>
<source>How do I build my own h?</source>
<translation>Como crio meu próprio h?</translation>
</message>
<message>
<source>How does the bound rise?</source>
<translation>Como o limite sobe?</translation>
</message>
<message>
<source>How far has it walked?</source>
<translation>Quanto ele já andou?</translation>
</message>
<message>
<source>How fast are the ships found?</source>
<translation>Com que rapidez os navios são achados?</translation>
</message>
<message>
<source>How fast does the search grow?</source>
<translation>Com que rapidez a busca cresce?</translation>
</message>
<message>
<source>How fast does the tree grow?</source>
<translation>Com que rapidez a árvore cresce?</translation>
</message>
<message>
<source>How many moves in a row hill climbing may make with no fall in h.</source>
<translation>Quantos movimentos seguidos a subida de encosta pode fazer sem que h caia.</translation>
</message>
<message>
<source>How many nodes are held?</source>
<translation>Quantos nós ficam na memória?</translation>
</message>
<message>
<source>How many nodes of each level a beam keeps.</source>
<translation>Quantos nós de cada nível o feixe guarda.</translation>
</message>
<message>
<source>How many shots does each level need?</source>
<translation>De quantos tiros cada nível precisa?</translation>
</message>
<message>
<source>How many times hill climbing may begin again, by a random walk.</source>
<translation>Quantas vezes a subida de encosta pode recomeçar, com um passeio aleatório.</translation>
</message>
<message>
<source>How much does pruning save?</source>
<translation>Quanto a poda poupa?</translation>
</message>
<message>
<source>How much searching does the walk take?</source>
<translation>Quanta busca a caminhada exige?</translation>
</message>
<message>
<source>How much work does h save?</source>
<translation>Quanto trabalho h poupa?</translation>
</message>
<message>
<source>IDA*</source>
<translation>IDA*</translation>
</message>
<message>
<source>IDA* and memory</source>
<translation>IDA* e a memória</translation>
</message>
<message>
<source>IDA* comes to the best cost from below, and this search from above. Stopped early, it still has a route to offer.</source>
<translation>O IDA* chega ao melhor custo por baixo, e esta busca, por cima. Se parar cedo, ela ainda tem uma rota a oferecer.</translation>
</message>
<message>
<source>IDA* finds the best route, at 418, and never holds more than 5 nodes. It pays in time. It needs 6 rounds and 21 expansions, where A* needs 6 expansions.</source>
<translation>O IDA* acha a melhor rota, de 418, e nunca guarda mais de 5 nós. Ele paga em tempo. Precisa de 6 rodadas e 21 expansões, enquanto o A* precisa de 6 expansões.</translation>
</message>
<message>
<source>IDA* limits f in place of depth, and begins again with a higher bound. What does that cost?</source>
<translation>O IDA* limita f em vez da profundidade, e recomeça com um limite maior. Quanto isso custa?</translation>
</message>
<message>
<source>IDA* remembers just the path that it is on, never more than 27 boards. It made 3,838 expansions, much as A* did. Its memory grows with the depth of the solution, and not with the size of the search.</source>
<translation>O IDA* lembra só o caminho em que está, nunca mais de 27 tabuleiros. Fez 3 838 expansões, quase como o A*. Sua memória cresce com a profundidade da solução, e não com o tamanho da busca.</translation>
</message>
<message>
<source>IDA* searches depth-first, and cuts off any node whose f is over a bound. The first bound is the start’s h, 18. After 15 expansions the round has failed, and the lowest f that was cut off, 20, is the next bound.</source>
<translation>O IDA* busca em profundidade e corta todo nó cujo f passa de um limite. O primeiro limite é o h do início, 18. Após 15 expansões a rodada falha, e o menor f cortado, 20, é o próximo limite.</translation>
</message>
<message>
<source>IDA* searches depth-first, and cuts off any node whose f is over a bound. What if the bound is too low?</source>
<translation>O IDA* busca em profundidade e corta todo nó cujo f passa de um limite. E se o limite for baixo demais?</translation>
</message>
<message>
<source>IDA*: raise a bound on f</source>
<translation>IDA*: aumente um limite de f</translation>
</message>
<message>
<source>Iasi is waiting again, beside Vaslui. Which goes next, and what then?</source>
<translation>Iasi está esperando de novo, ao lado de Vaslui. Qual é a próxima, e depois?</translation>
</message>
<message>
<source>Iasi, Neamt, Iasi, Neamt: both look better than Vaslui, the only way out, so Vaslui is never taken. The tree grows without end on a map of 20 cities. Only a budget stops it.</source>
<translation>Iasi, Neamt, Iasi, Neamt: ambas parecem melhores que Vaslui, a única saída, que nunca é retirada. A árvore cresce sem fim em um mapa de 20 cidades. Só um limite de nós a detém.</translation>
</message>
<message>
<source>Icons and colours</source>
<translation>Ícones e cores</translation>
</message>
<message>
<source>If changes stop, and a route is left</source>
<translation>Se as mudanças pararem e houver rota</translation>
</message>
<message>
<source>If h is admissible</source>
<translation>Se h for admissível</translation>
</message>
<message>
<source>If h is admissible, h(n) is at most the true cost left, h*(n). So f(n) is at most g(n) + h*(n), which is C*. Here n is B, and f = 3 + 7 = 10, within 11.</source>
<translation>Se h é admissível, h(n) é no máximo o custo real restante, h*(n). Logo, f(n) é no máximo g(n) + h*(n), que é C*. Aqui n é B, e f = 3 + 7 = 10, dentro de 11.</translation>
</message>
<message>
<source>If h is consistent</source>
<translation>Se h for consistente</translation>
</message>
<message>
<source>If it skips all repeated states, the same search finds a route at step {expanded:,}.</source>
<translation>Se ignorar todos os estados repetidos, a mesma busca encontra uma rota no passo {expanded:,}.</translation>
</message>
<message>
<source>If it skips all repeated states, the same search finishes.</source>
<translation>Se ignorar todos os estados repetidos, a mesma busca termina.</translation>
</message>
<message>
<source>If the file’s letters were misread, another encoding may help.</source>
<translation>Se as letras do arquivo foram mal lidas, outra codificação pode ajudar.</translation>
</message>
<message>
<source>If you do not save it, it is lost.</source>
<translation>Se você não o salvar, ele será perdido.</translation>
</message>
<message>
<source>If you do not save them, they are lost.</source>
<translation>Se você não as salvar, elas serão perdidas.</translation>
</message>
<message>
<source>If you replace it, what it holds now is lost.</source>
<translation>Se você o substituir, o conteúdo atual será perdido.</translation>
</message>
<message>
<source>If your search should find the best route, use Check to find its fault.</source>
<translation>Se a sua busca deveria achar a melhor rota, use Verificar para achar a falha.</translation>
</message>
<message>
<source>Imagine, and play it out</source>
<translation>Imagine e simule</translation>
</message>
<message>
<source>Imagines {samples} hands that the opponent could hold, given the draws and passes seen, plays each move out against them, and picks the one that wins most.</source>
<translation>Imagina {samples} mãos que o adversário poderia ter, dadas as compras e os passes vistos, simula cada jogada contra elas e escolhe a que mais vence.</translation>
</message>
<message>
<source>Improved</source>
<translation>Melhorado</translation>
</message>
<message>
<source>In a board game, the side to move is always MAX.</source>
<translation>Em um jogo de tabuleiro, quem joga é sempre MAX.</translation>
</message>
<message>
<source>In a real game</source>
<translation>Em um jogo real</translation>
</message>
<message>
<source>In an asteroid’s way</source>
<translation>No caminho de um asteroide</translation>
</message>
<message>
<source>In check</source>
<translation>Em xeque</translation>
</message>
<message>
<source>In hand</source>
<translation>Na mão</translation>
</message>
<message>
<source>In order, with the blank last</source>
<translation>Em ordem, com a casa vazia no fim</translation>
</message>
<message>
<source>In random order</source>
<translation>Em ordem aleatória</translation>
</message>
<message>
<source>In sight</source>
<translation>À vista</translation>
</message>
<message>
<source>In sight, but not taken</source>
<translation>À vista, mas não retirado</translation>
</message>
<message>
<source>In the brackets closed at character {n}:</source>
<translation>Nos colchetes fechados no caractere {n}:</translation>
</message>
<message>
<source>In the order of successors, “{name}” is not a direction. List some of: {directions}. Or give one of: {orders}.</source>
<translation>Na ordem dos sucessores, “{name}” não é uma direção. Liste algumas destas: {directions}. Ou dê uma destas ordens: {orders}.</translation>
</message>
<message>
<source>In the order of successors, “{name}” is not a node. List some nodes, or give one of: {orders}.</source>
<translation>Na ordem dos sucessores, “{name}” não é um nó. Liste alguns nós, ou dê uma destas ordens: {orders}.</translation>
</message>
<message>
<source>In the sample, {winner} dominates {loser}.</source>
<translation>Na amostra, {winner} domina {loser}.</translation>
</message>
<message>
<source>In the search, after {line}</source>
<translation>Na busca, após {line}</translation>
</message>
<message>
<source>In what order were the nodes expanded?</source>
<translation>Em que ordem os nós foram expandidos?</translation>
</message>
<message>
<source>Include</source>
<translation>Incluir</translation>
</message>
<message>
<source>Inferred: {sentence}</source>
<translation>Inferido: {sentence}</translation>
</message>
<message>
<source>Inferred: {sentence}.</source>
<translation>Inferido: {sentence}.</translation>
</message>
<message>
<source>Informed</source>
<translation>Informadas</translation>
</message>
<message>
<source>Informed search</source>
<translation>Busca informada</translation>
</message>
<message>
<source>Invite any values at all for the leaves that were cut. None changes the move that MAX makes.</source>
<translation>Peça quaisquer valores para as folhas podadas. Nenhum muda a jogada de MAX.</translation>
</message>
<message>
<source>Ira Pohl puts a weight between g and h. Uniform cost, A* and greedy search turn out to be one algorithm at different settings, and the settings in between trade cost for work.</source>
<translation>Ira Pohl põe um peso entre g e h. Custo uniforme, A* e busca gulosa revelam-se um só algoritmo com ajustes diferentes, e os ajustes intermediários trocam custo por trabalho.</translation>
</message>
<message>
<source>Is h admissible?</source>
<translation>h é admissível?</translation>
</message>
<message>
<source>Is it really admissible?</source>
<translation>É mesmo admissível?</translation>
</message>
<message>
<source>Is line {line}, “{text}”, part of the graph?</source>
<translation>A linha {line}, “{text}”, faz parte do grafo?</translation>
</message>
<message>
<source>Is the decimal mark a point or a comma?</source>
<translation>O separador decimal é ponto ou vírgula?</translation>
</message>
<message>
<source>Is this the best route?</source>
<translation>Esta é a melhor rota?</translation>
</message>
<message>
<source>It adds nothing.</source>
<translation>Não adiciona nada.</translation>
</message>
<message>
<source>It calls itself again and again, until Python stops it.</source>
<translation>Chama a si mesma repetidas vezes, até o Python interrompê-la.</translation>
</message>
<message>
<source>It can play the game out at random, and see who wins. Monte Carlo tree search selects a node, expands it by one move, simulates the rest of the game, and backs the result up. This playout is a draw, which counts as 0.5.</source>
<translation>Ele pode jogar ao acaso até o fim e ver quem vence. A busca de Monte Carlo seleciona um nó, expande-o com uma jogada, simula o resto do jogo e retropropaga o resultado. Esta partida empata, o que conta 0,5.</translation>
</message>
<message>
<source>It cannot beat the bound, so it is not expanded.</source>
<translation>Ele não pode superar o limite, por isso não é expandido.</translation>
</message>
<message>
<source>It did not ask for its successors.</source>
<translation>O código não pediu seus sucessores.</translation>
</message>
<message>
<source>It dives to the dead end E, backs up, and goes on through F. Its route takes 4 moves and costs 15. It is neither the shortest nor the cheapest.</source>
<translation>Ela mergulha até o beco E, recua e segue por F. Sua rota leva 4 movimentos e custa 15. Não é a mais curta nem a mais barata.</translation>
</message>
<message>
<source>It does not fit its map. {cause}</source>
<translation>Ele não cabe no seu mapa. {cause}</translation>
</message>
<message>
<source>It expands {state} while {other} is waiting. {algorithm} takes {other} first.</source>
<translation>Expande {state} enquanto {other} espera. {algorithm} retira {other} primeiro.</translation>
</message>
<message>
<source>It expands {state}, which no move has led to.</source>
<translation>Expande {state}, ao qual nenhum movimento levou.</translation>
</message>
<message>
<source>It fails only where costs are fractions.</source>
<translation>Só falha quando os custos são frações.</translation>
</message>
<message>
<source>It fails only where costs are large.</source>
<translation>Só falha quando os custos são grandes.</translation>
</message>
<message>
<source>It fails only where there are several goals.</source>
<translation>Só falha quando há vários objetivos.</translation>
</message>
<message>
<source>It fails only where there is no route.</source>
<translation>Só falha quando não há rota.</translation>
</message>
<message>
<source>It finds no route, although the start is a goal.</source>
<translation>Não encontra rota, embora o início seja um objetivo.</translation>
</message>
<message>
<source>It finds no route, although there is one.</source>
<translation>Não encontra rota, embora exista uma.</translation>
</message>
<message>
<source>It finishes each level before the next, so it finds the route with the fewest moves: 2. It never looks at the costs, and this route costs 13.</source>
<translation>Ela termina cada nível antes do seguinte, então acha a rota com menos movimentos: 2. Nunca olha os custos, e esta rota custa 13.</translation>
</message>
<message>
<source>It forgets the nodes, but keeps their lowest f. Rimnicu Vilcea goes from 413 to 417, and is expanded again when Fagaras turns out worse. RBFS finds the route of 418 in 7 expansions.</source>
<translation>Ele esquece os nós, mas guarda o menor f deles. Rimnicu Vilcea vai de 413 a 417, e é expandida de novo quando Fagaras se revela pior. O RBFS acha a rota de 418 em 7 expansões.</translation>
</message>
<message>
<source>It goes on after it could have stopped at a goal. On a large problem that is slow.</source>
<translation>Continua depois de poder parar em um objetivo. Em um problema grande, isso é lento.</translation>
</message>
<message>
<source>It goes right, left, right, right. Each visit raises h, until both cells of the dip have risen from 2 to 5. Then the way on looks best.</source>
<translation>Ele vai para a direita, esquerda, direita, direita. Cada visita aumenta h, até as células do vale subirem de 2 para 5. Então seguir em frente parece o melhor.</translation>
</message>
<message>
<source>It had no other move.</source>
<translation>Não tinha outra jogada.</translation>
</message>
<message>
<source>It has a move at any time</source>
<translation>Tem uma jogada a qualquer momento</translation>
</message>
<message>
<source>It has no id.</source>
<translation>Ele não tem id.</translation>
</message>
<message>
<source>It holds from the tick on show, so you can paint while the character walks.</source>
<translation>Vale a partir do instante exibido, então você pode pintar enquanto o personagem anda.</translation>
</message>
<message>
<source>It is Hard’s turn. It sees its own hand and the table, but 20 tiles are hidden: 6 in the other hand, and 14 in the boneyard. There is no single position to search.</source>
<translation>É a vez do Difícil. Ele vê a própria mão e a mesa, mas 20 pedras estão ocultas: 6 na outra mão e 14 no monte. Não há uma posição única a buscar.</translation>
</message>
<message>
<source>It is a double.</source>
<translation>É uma dupla.</translation>
</message>
<message>
<source>It is boxed in, and a wall is going up on its cell.</source>
<translation>Está encurralado, e uma parede se ergue na sua célula.</translation>
</message>
<message>
<source>It is boxed in, and an asteroid is about to hit it.</source>
<translation>Está encurralado, e um asteroide vai atingi-lo.</translation>
</message>
<message>
<source>It is boxed in, with no move to make.</source>
<translation>Está encurralado, sem nenhum movimento.</translation>
</message>
<message>
<source>It is damaged: {cause}</source>
<translation>O arquivo está danificado: {cause}</translation>
</message>
<message>
<source>It is measured to the farthest goal that is left.</source>
<translation>Ela é medida até o objetivo restante mais distante.</translation>
</message>
<message>
<source>It is measured to the nearest goal.</source>
<translation>Ela é medida até o objetivo mais próximo.</translation>
</message>
<message>
<source>It is not a double.</source>
<translation>Não é uma dupla.</translation>
</message>
<message>
<source>It is not clear what “{name}” adds to the problem.</source>
<translation>Não está claro o que “{name}” acrescenta ao problema.</translation>
</message>
<message>
<source>It is on the board. Now take the steps, or check a trace.</source>
<translation>Está no tabuleiro. Agora dê os passos ou confira uma ordem.</translation>
</message>
<message>
<source>It is the blank that moves, and each move costs 1.</source>
<translation>É o espaço vazio que se move, e cada movimento custa 1.</translation>
</message>
<message>
<source>It is the computer's turn.</source>
<translation>É a vez do computador.</translation>
</message>
<message>
<source>It is the goal.</source>
<translation>É o objetivo.</translation>
</message>
<message>
<source>It is the highest double in either hand.</source>
<translation>É a maior dupla das duas mãos.</translation>
</message>
<message>
<source>It is the last tile in the hand.</source>
<translation>É a última pedra da mão.</translation>
</message>
<message>
<source>It is your turn.</source>
<translation>É a sua vez.</translation>
</message>
<message>
<source>It knows of no route just now.</source>
<translation>No momento, não conhece nenhuma rota.</translation>
</message>
<message>
<source>It marks a state as visited when it is added to the stack. So its order can differ from that of the recursive search.</source>
<translation>Marca um estado como visitado ao colocá-lo na pilha. Por isso a ordem pode diferir da busca recursiva.</translation>
</message>
<message>
<source>It moves to {chosen}, but {best} is better.</source>
<translation>Ele joga para {chosen}, mas {best} é melhor.</translation>
</message>
<message>
<source>It must save more time than it takes.</source>
<translation>Deve poupar mais tempo do que gasta.</translation>
</message>
<message>
<source>It never reads {leaves}, but minimax reads every leaf.</source>
<translation>Ele nunca lê {leaves}, mas o minimax lê todas as folhas.</translation>
</message>
<message>
<source>It never reopens a state. With an h that is admissible but not consistent, it can miss the cheapest route.</source>
<translation>Nunca reabre um estado. Com um h admissível mas não consistente, pode perder a rota mais barata.</translation>
</message>
<message>
<source>It never visits {nodes}.</source>
<translation>Ele nunca visita {nodes}.</translation>
</message>
<message>
<source>It opens a {number}, which the hand can answer.</source>
<translation>Abre um {number}, que a mão pode cobrir.</translation>
</message>
<message>
<source>It opens a {number}, which the hand cannot answer.</source>
<translation>Abre um {number}, que a mão não pode cobrir.</translation>
</message>
<message>
<source>It passed over an old entry for {node}.</source>
<translation>Passou por uma entrada antiga de {node}.</translation>
</message>
<message>
<source>It passed over old entries for {node} and {count} more.</source>
<translation>Passou por entradas antigas de {node} e de mais {count}.</translation>
</message>
<message>
<source>It passes all {problems} problems.</source>
<translation>Passa em todos os {problems} problemas.</translation>
</message>
<message>
<source>It picked at random from the squares left, of which there were {n}.</source>
<translation>Escolheu ao acaso entre as casas restantes, que eram {n}.</translation>
</message>
<message>
<source>It picked at random from {n} legal moves.</source>
<translation>Escolheu ao acaso entre {n} jogadas válidas.</translation>
</message>
<message>
<source>It put its chance of winning at {best}%, against {second}% for the next best move.</source>
<translation>Estimou sua chance de vencer em {best}%, contra {second}% da segunda melhor jogada.</translation>
</message>
<message>
<source>It reaches the goal at tick {tick:,}, having walked {distance}.</source>
<translation>Chega ao objetivo no instante {tick:,}, após percorrer {distance}.</translation>
</message>
<message>
<source>It reads the whole graph first, so its order cannot be seen. Only its routes were checked.</source>
<translation>Ela lê o grafo inteiro antes, então a ordem não pode ser vista. Só as rotas foram verificadas.</translation>
</message>
<message>
<source>It reads {leaves}, which alpha-beta cuts.</source>
<translation>Ele lê {leaves}, que o alfa-beta poda.</translation>
</message>
<message>
<source>It returned {answer}, which is not a route. Return a list of states or of actions, a node with state and parent, or None.</source>
<translation>O código retornou {answer}, que não é uma rota. Retorne uma lista de estados ou de ações, um nó com state e parent, ou None.</translation>
</message>
<message>
<source>It returns {answer}, but the root's value is {value}.</source>
<translation>Ele devolve {answer}, mas o valor da raiz é {value}.</translation>
</message>
<message>
<source>It returns {answer}, which is neither a value nor a move.</source>
<translation>Ele devolve {answer}, que não é um valor nem uma jogada.</translation>
</message>
<message>
<source>It searches again</source>
<translation>Ele busca de novo</translation>
</message>
<message>
<source>It seeks only routes that cost less than {bound:,}, and none does.</source>
<translation>A busca só procura rotas que custem menos de {bound:,}, e não há nenhuma.</translation>
</message>
<message>
<source>It sees an asteroid’s next move, but plans as if nothing moved after that.</source>
<translation>Ele vê o próximo movimento de um asteroide, mas planeja como se nada se movesse depois.</translation>
</message>
<message>
<source>It sometimes expands a state again by a route that is no cheaper. That only costs time.</source>
<translation>Às vezes expande um estado de novo por uma rota que não é mais barata. Isso só custa tempo.</translation>
</message>
<message>
<source>It steps out of harm’s way.</source>
<translation>Sai do caminho do perigo.</translation>
</message>
<message>
<source>It takes {own} s, against {blind} s.</source>
<translation>Leva {own} s, contra {blind} s.</translation>
</message>
<message>
<source>It takes {state} again, although no new route has led there. {algorithm} never goes back.</source>
<translation>Retira {state} de novo, embora nenhuma rota nova tenha levado até lá. {algorithm} nunca volta atrás.</translation>
</message>
<message>
<source>It tests for the goal when a state is generated. Textbooks allow that for this search.</source>
<translation>Testa o objetivo quando o estado é gerado. Os livros permitem isso nesta busca.</translation>
</message>
<message>
<source>It visits goal {name}, with {count} to go.</source>
<translation>Visita o objetivo {name}; a visitar: {count}.</translation>
</message>
<message>
<source>It waits.</source>
<translation>Ele espera.</translation>
</message>
<message>
<source>It walks in, sees the wall, and repairs its route. Each route was the best on the map that it knew. Yet it walks 25.1, where the best route costs 20.5.</source>
<translation>Ele entra, vê a parede e repara a rota. Cada rota era a melhor no mapa que ele conhecia. Mesmo assim percorre 25,1, quando a melhor rota custa 20,5.</translation>
</message>
<message>
<source>It was still searching after {calls:,} calls of the problem.</source>
<translation>O código ainda buscava após {calls:,} chamadas ao problema.</translation>
</message>
<message>
<source>It was stopped at the limit of {seconds} s.</source>
<translation>Foi interrompido no limite de {seconds} s.</translation>
</message>
<message>
<source>It was stopped at the limit of {size:,} MB of memory.</source>
<translation>Foi interrompido no limite de {size:,} MB de memória.</translation>
</message>
<message>
<source>It was taken only by a dearer route, with g = {g}, though it can be reached for {least}.</source>
<translation>Ele só foi retirado por uma rota mais cara, com g = {g}, embora possa ser alcançado por {least}.</translation>
</message>
<message>
<source>It was taken, but only under a bound of at least its f = {f}.</source>
<translation>Ele foi retirado, mas só com um limite de pelo menos o seu f = {f}.</translation>
</message>
<message>
<source>Iterative deepening</source>
<translation>Aprofundamento iterativo</translation>
</message>
<message>
<source>Its count of placements was {count}, the highest.</source>
<translation>Sua contagem de colocações era {count}, a maior.</translation>
</message>
<message>
<source>Its count of placements was {count}, the highest; picked at random from {ties} tied.</source>
<translation>Sua contagem de colocações era {count}, a maior; sorteada entre {ties} empatadas.</translation>
</message>
<message>
<source>Its dates may be day/month or month/day, and that decides which answer is a student's last. Sort the rows by time, earliest first.</source>
<translation>As datas podem ser dia/mês ou mês/dia, e isso decide qual é a última resposta de um aluno. Ordene as linhas por horário, da mais antiga à mais recente.</translation>
</message>
<message>
<source>Its estimate is more than the true cost left.</source>
<translation>Sua estimativa passa do custo real restante.</translation>
</message>
<message>
<source>Its estimate is no more than the true cost left.</source>
<translation>Sua estimativa não passa do custo real restante.</translation>
</message>
<message>
<source>Its limit is {limit}.</source>
<translation>Seu limite é {limit}.</translation>
</message>
<message>
<source>Its route costs {cost}, and the cheapest costs {best}.</source>
<translation>A rota custa {cost}, e a mais barata custa {best}.</translation>
</message>
<message>
<source>Its route has {moves} moves, and the shortest has {fewest}.</source>
<translation>A rota tem {moves} movimentos, e a mais curta tem {fewest}.</translation>
</message>
<message>
<source>Its route is still open, so it walks on with no search.</source>
<translation>Sua rota continua livre, então segue sem buscar.</translation>
</message>
<message>
<source>Its route leaves the best one at {node}.</source>
<translation>Sua rota se afasta da melhor em {node}.</translation>
</message>
<message>
<source>Its scores would show its tiles, so they appear when the round is over.</source>
<translation>As notas revelariam suas pedras, por isso só aparecem no fim da rodada.</translation>
</message>
<message>
<source>Its time is up at tick {tick:,}.</source>
<translation>O tempo acaba no instante {tick:,}.</translation>
</message>
<message>
<source>Its two ends do not list it alike.</source>
<translation>Suas duas pontas não a listam do mesmo modo.</translation>
</message>
<message>
<source>Its value is missing.</source>
<translation>Falta o valor dele.</translation>
</message>
<message>
<source>Its view would show its tiles. Turn the hands face up, or finish the round.</source>
<translation>Essa visão revelaria as pedras dele. Mostre as mãos, ou termine a rodada.</translation>
</message>
<message>
<source>Japanese (Shift JIS)</source>
<translation>Japonês (Shift JIS)</translation>
</message>
<message>
<source>Jim Doran and Donald Michie steer a search by an estimate of the distance left, and try it on sliding tiles. Its descendant is greedy search: fast, with no promise about the route. Here it pays 71, where 31 would do.</source>
<translation>Jim Doran e Donald Michie guiam uma busca por uma estimativa da distância restante e a testam em peças deslizantes. Sua descendente é a busca gulosa: rápida, sem promessas sobre a rota. Aqui ela paga 71, onde 31 bastariam.</translation>
</message>
<message>
<source>Jim Doran and Donald Michie steer by an estimate of the distance left. What will that do on this terrain?</source>
<translation>Jim Doran e Donald Michie se guiam por uma estimativa da distância restante. O que isso fará neste terreno?</translation>
</message>
<message>
<source>Jump point search</source>
<translation>Pontos de salto</translation>
</message>
<message>
<source>Jump point search can reach one goal, but cannot visit all.</source>
<translation>A busca por pontos de salto alcança um objetivo, mas não pode visitar todos.</translation>
</message>
<message>
<source>Jump point search needs a grid.</source>
<translation>A busca por pontos de salto exige uma grade.</translation>
</message>
<message>
<source>Jump point search needs eight moves, diagonals of √2 and no corner cutting.</source>
<translation>A busca por pontos de salto exige oito movimentos, diagonais de √2 e nenhum corte de quina.</translation>
</message>
<message>
<source>Jump point search needs even terrain.</source>
<translation>A busca por pontos de salto exige terreno uniforme.</translation>
</message>
<message>
<source>Just as good: {moves}.</source>
<translation>Igualmente boas: {moves}.</translation>
</message>
<message>
<source>Just drawn</source>
<translation>Recém-comprada</translation>
</message>
<message>
<source>KQRBN</source>
<translation>♔♕♖♗♘</translation>
</message>
<message>
<source>Keep the perfect h, and give ties to the lower h. What is left to expand?</source>
<translation>Mantenha o h perfeito e desempate pelo menor h. O que sobra para expandir?</translation>
</message>
<message>
<source>Keep the proportions</source>
<translation>Manter as proporções</translation>
</message>
<message>
<source>Keep the tie rule</source>
<translation>Seguir o desempate</translation>
</message>
<message>
<source>Keys</source>
<translation>Teclas</translation>
</message>
<message>
<source>King</source>
<translation>Rei</translation>
</message>
<message>
<source>King safety</source>
<translation>Segurança do rei</translation>
</message>
<message>
<source>Kings</source>
<translation>Damas</translation>
</message>
<message>
<source>Kings closing in when ahead</source>
<translation>Cerco das damas em vantagem</translation>
</message>
<message>
<source>Knight</source>
<translation>Cavalo</translation>
</message>
<message>
<source>Knights</source>
<translation>Cavalos</translation>
</message>
<message>
<source>Knowing everything</source>
<translation>Sabendo tudo</translation>
</message>
<message>
<source>Knowing nothing</source>
<translation>Sem saber nada</translation>
</message>
<message>
<source>Korean (Windows-949)</source>
<translation>Coreano (Windows-949)</translation>
</message>
<message>
<source>Korf later used IDA* with pattern databases to find shortest solutions of Rubik’s Cube.</source>
<translation>Depois, Korf usou o IDA* com bancos de padrões para achar as soluções mais curtas do cubo de Rubik.</translation>
</message>
<message>
<source>LRTA*</source>
<translation>LRTA*</translation>
</message>
<message>
<source>LRTA* expands one cell a tick: the one that it stands on.</source>
<translation>O LRTA* expande uma célula por instante: aquela em que está.</translation>
</message>
<message>
<source>LRTA* fills this pocket with higher h, and leaves. What if the wall at its end then goes?</source>
<translation>O LRTA* enche este beco com h mais alto e sai. E se a parede do fundo sumir depois?</translation>
</message>
<message>
<source>LRTA* learns</source>
<translation>O LRTA* aprende</translation>
</message>
<message>
<source>LRTA* makes no route. It steps to the best neighbour, and sets its own h to that cost + h. Can it get out of this dip?</source>
<translation>O LRTA* não traça rota. Vai ao melhor vizinho e faz do seu próprio h esse custo + h. Consegue sair deste vale?</translation>
</message>
<message>
<source>Label edges with the cost</source>
<translation>Rotular as arestas com o custo</translation>
</message>
<message>
<source>Label edges with the move</source>
<translation>Rotular as arestas com o movimento</translation>
</message>
<message>
<source>Lance</source>
<translation>Lança</translation>
</message>
<message>
<source>Landmark</source>
<translation>Marco</translation>
</message>
<message>
<source>Landmarks</source>
<translation>Marcos</translation>
</message>
<message>
<source>Landmarks are for reaching one goal, not all.</source>
<translation>Marcos servem para alcançar um objetivo, não todos.</translation>
</message>
<message>
<source>Landmarks need a grid or a graph.</source>
<translation>Marcos precisam de uma grade ou de um grafo.</translation>
</message>
<message>
<source>Language</source>
<translation>Idioma</translation>
</message>
<message>
<source>Larger type</source>
<translation>Letra maior</translation>
</message>
<message>
<source>Largest change</source>
<translation>Maior mudança</translation>
</message>
<message>
<source>Last in, first out</source>
<translation>Último a entrar sai primeiro</translation>
</message>
<message>
<source>Last move</source>
<translation>Última jogada</translation>
</message>
<message>
<source>Late students can be added, and get exercises like those of the class. If you replace the set, the sheets that were handed out can no longer be marked.</source>
<translation>Novos alunos podem ser incluídos, e recebem exercícios como os da turma. Se você substituir o conjunto, as folhas já entregues não poderão mais ser corrigidas.</translation>
</message>
<message>
<source>Late students get what the class got, so leave out --{option}.</source>
<translation>Os novos alunos recebem o mesmo que a turma, então omita --{option}.</translation>
</message>
<message>
<source>Latest shot</source>
<translation>Último tiro</translation>
</message>
<message>
<source>Latest tile</source>
<translation>Última pedra</translation>
</message>
<message>
<source>Lay out the graph</source>
<translation>Dispor o grafo</translation>
</message>
<message>
<source>Laying out the graph…</source>
<translation>Dispondo o grafo…</translation>
</message>
<message>
<source>Lead</source>
<translation>Saldo</translation>
</message>
<message>
<source>Learning keeps h admissible only while no move gets cheaper.</source>
<translation>Aprender só mantém h admissível enquanto nenhum movimento fica mais barato.</translation>
</message>
<message>
<source>Leave this empty for any state</source>
<translation>Deixe vazio para qualquer estado</translation>
</message>
<message>
<source>Leaves</source>
<translation>Folhas</translation>
</message>
<message>
<source>Lecturer’s screen</source>
<translation>Tela do professor</translation>
</message>
<message>
<source>Legal move</source>
<translation>Jogada válida</translation>
</message>
<message>
<source>Legal moves</source>
<translation>Jogadas válidas</translation>
</message>
<message>
<source>Legal moves: {moves}</source>
<translation>Jogadas válidas: {moves}</translation>
</message>
<message>
<source>Legend</source>
<translation>Legenda</translation>
</message>
<message>
<source>Length</source>
<translation>Comprimento</translation>
</message>
<message>
<source>Lesson</source>
<translation>Lição</translation>
</message>
<message>
<source>Lessons</source>
<translation>Lições</translation>
</message>
<message>
<source>Let a chess player in the class find Black’s answer.</source>
<translation>Deixe um enxadrista da turma achar a resposta das pretas.</translation>
</message>
<message>
<source>Let the class name the algorithm from its shape.</source>
<translation>Deixe a turma reconhecer o algoritmo pela forma.</translation>
</message>
<message>
<source>Let the class pick a route by eye first. Most choose the road through Fagaras.</source>
<translation>Deixe a turma escolher uma rota a olho. A maioria escolhe a estrada por Fagaras.</translation>
</message>
<message>
<source>Let the computer move</source>
<translation>Deixar o computador jogar</translation>
</message>
<message>
<source>Let the goal wait its turn</source>
<translation>Que o objetivo espere sua vez</translation>
</message>
<message>
<source>Level</source>
<translation>Nível</translation>
</message>
<message>
<source>Level {level:,} keeps its best {width:,}, and drops {dropped}.</source>
<translation>O nível {level:,} guarda os melhores ({width:,}) e descarta {dropped}.</translation>
</message>
<message>
<source>Levels below the root</source>
<translation>Níveis abaixo da raiz</translation>
</message>
<message>
<source>Libraries and their licences</source>
<translation>Bibliotecas e suas licenças</translation>
</message>
<message>
<source>Light</source>
<translation>Claro</translation>
</message>
<message>
<source>Limit</source>
<translation>Limite</translation>
</message>
<message>
<source>Line followed</source>
<translation>Linha seguida</translation>
</message>
<message>
<source>Line {line}</source>
<translation>A linha {line}</translation>
</message>
<message>
<source>Line {line} asks for the moves of {player} at {node}.</source>
<translation>A linha {line} pede as jogadas de {player} em {node}.</translation>
</message>
<message>
<source>Line {line} of {file}</source>
<translation>A linha {line} de {file}</translation>
</message>
<message>
<source>Line {line} reads the leaf {node}: {value}.</source>
<translation>A linha {line} lê a folha {node}: {value}.</translation>
</message>
<message>
<source>Line {line} tested the goal as soon as it was generated.</source>
<translation>A linha {line} testou o objetivo assim que ele foi gerado.</translation>
</message>
<message>
<source>Line {line}: the file says {wanted}. {outcome}</source>
<translation>Linha {line}: o arquivo diz {wanted}. {outcome}</translation>
</message>
<message>
<source>Line {line}: {cause}</source>
<translation>Linha {line}: {cause}</translation>
</message>
<message>
<source>Line: {tiles}.</source>
<translation>Linha: {tiles}.</translation>
</message>
<message>
<source>Linear conflict</source>
<translation>Conflito linear</translation>
</message>
<message>
<source>Linear conflict cuts the expansions from 3,978 to 2,314. But it is dearer to work out, and that price is paid at every node. A heuristic must save more time than it takes, so measure.</source>
<translation>O conflito linear reduz as expansões de 3 978 para 2 314. Mas é mais caro de calcular, e esse preço é pago em todo nó. Uma heurística deve poupar mais tempo do que gasta; então, meça.</translation>
</message>
<message>
<source>Lines of sight from its parent {parent}: {clear} of {count} clear.</source>
<translation>Linhas de visão a partir do pai {parent}: {clear} de {count} livres.</translation>
</message>
<message>
<source>List the directions in order, such as right, down, left, up. Any that you leave out come last.</source>
<translation>Liste as direções em ordem, em inglês, como right, down, left, up. As que faltarem vêm por último.</translation>
</message>
<message>
<source>List the nodes in order, with commas between. Any that you leave out come last.</source>
<translation>Liste os nós em ordem, separados por vírgulas. Os que faltarem vêm por último.</translation>
</message>
<message>
<source>Loading…</source>
<translation>Carregando…</translation>
</message>
<message>
<source>Local</source>
<translation>Locais</translation>
</message>
<message>
<source>Local minimum</source>
<translation>Mínimo local</translation>
</message>
<message>
<source>Logarithmic scale</source>
<translation>Escala logarítmica</translation>
</message>
<message>
<source>Look a few moves further ahead. How many positions will that take?</source>
<translation>Olhe algumas jogadas mais à frente. Quantas posições isso vai exigir?</translation>
</message>
<message>
<source>Looking 1 move ahead, White sees its queen take a pawn, with check, and chooses Qxe5+. The knight that takes the queen back is just over the horizon.</source>
<translation>Olhando 1 jogada adiante, as brancas veem sua dama tomar um peão, com xeque, e escolhem ♕xe5+. O cavalo que toma a dama em seguida está logo além do horizonte.</translation>
</message>
<message>
<source>Losing to {reply}: {moves}.</source>
<translation>Perdem para {reply}: {moves}.</translation>
</message>
<message>
<source>Losing: {moves}.</source>
<translation>Perdem: {moves}.</translation>
</message>
<message>
<source>Lower h first</source>
<translation>Menor h primeiro</translation>
</message>
<message>
<source>Lowest leaf</source>
<translation>Menor folha</translation>
</message>
<message>
<source>Lowest on the map first</source>
<translation>Mais baixo no mapa primeiro</translation>
</message>
<message>
<source>Luck decides many rounds, so it takes a long match to tell. In these 400 rounds Expert wins 71% of those that are decided. Sampling turns a game of hidden information into many games with none.</source>
<translation>A sorte decide muitas rodadas, e é preciso um confronto longo para saber. Nestas 400 rodadas, o Mestre vence 71% das decididas. A amostragem transforma um jogo de informação oculta em muitos jogos sem ela.</translation>
</message>
<message>
<source>MAX</source>
<translation>MAX</translation>
</message>
<message>
<source>MAX and MIN take turns. Visit a node's children from left to right.</source>
<translation>MAX e MIN se alternam. Visite os filhos de um nó da esquerda para a direita.</translation>
</message>
<message>
<source>MAX is to move.</source>
<translation>É a vez de MAX.</translation>
</message>
<message>
<source>MAX is {side}. Depth {n}.</source>
<translation>MAX: {side}. Profundidade {n}.</translation>
</message>
<message>
<source>MAX moves at this level</source>
<translation>MAX joga neste nível</translation>
</message>
<message>
<source>MAX moves first and wants a high score; MIN replies and wants a low one. The 9 is tempting, but MAX does not get to choose it. After that move, MIN would pick the 4.</source>
<translation>MAX joga primeiro e quer um valor alto; MIN responde e quer um baixo. O 9 é tentador, mas não é MAX quem o escolhe. Após essa jogada, MIN escolheria o 4.</translation>
</message>
<message>
<source>MAX moves first and wants a high score; MIN replies and wants a low one. What is the first move worth?</source>
<translation>MAX joga primeiro e quer um placar alto; MIN responde e quer um baixo. Quanto vale a primeira jogada?</translation>
</message>
<message>
<source>MAX moves, then dice are thrown, and then MIN moves. What is a throw of the dice worth?</source>
<translation>MAX joga, depois os dados são lançados, e então MIN joga. Quanto vale um lance de dados?</translation>
</message>
<message>
<source>MAX takes the highest of its children's values: {value}.</source>
<translation>MAX fica com o maior valor dos filhos: {value}.</translation>
</message>
<message>
<source>MIN</source>
<translation>MIN</translation>
</message>
<message>
<source>MIN has seen all its replies to the first move. Which value does it hand up?</source>
<translation>MIN viu todas as suas respostas à primeira jogada. Que valor ele passa para cima?</translation>
</message>
<message>
<source>MIN is to move.</source>
<translation>É a vez de MIN.</translation>
</message>
<message>
<source>MIN looks at its first reply to the next move. Does it need to see the others?</source>
<translation>MIN olha sua primeira resposta à jogada seguinte. Ele precisa ver as outras?</translation>
</message>
<message>
<source>MIN moves at this level</source>
<translation>MIN joga neste nível</translation>
</message>
<message>
<source>MIN takes the lowest of its children's values: {value}.</source>
<translation>MIN fica com o menor valor dos filhos: {value}.</translation>
</message>
<message>
<source>MIN’s first reply holds this move to 3, below α = 4. The other replies could only make it worse for MAX, so they are never looked at. All that we learn is a bound, ≤ 3, and it is enough.</source>
<translation>A primeira resposta de MIN limita esta jogada a 3, abaixo de α = 4. As outras só poderiam piorá-la para MAX, e nem são olhadas. Só ficamos sabendo um limite, ≤ 3, e isso basta.</translation>
</message>
<message>
<source>MIT 6.034</source>
<translation>MIT 6.034</translation>
</message>
<message>
<source>Make</source>
<translation>Criar</translation>
</message>
<message>
<source>Make a maze</source>
<translation>Criar um labirinto</translation>
</message>
<message>
<source>Make a maze…</source>
<translation>Criar um labirinto…</translation>
</message>
<message>
<source>Make an exercise</source>
<translation>Criar exercício</translation>
</message>
<message>
<source>Make homework</source>
<translation>Criar tarefa</translation>
</message>
<message>
<source>Make homework…</source>
<translation>Criar tarefa…</translation>
</message>
<message>
<source>Make it solvable</source>
<translation>Tornar solúvel</translation>
</message>
<message>
<source>Make one-way</source>
<translation>Tornar de mão única</translation>
</message>
<message>
<source>Make the successors in alphabetical order.</source>
<translation>Gere os sucessores em ordem alfabética.</translation>
</message>
<message>
<source>Make the successors in any order.</source>
<translation>Gere os sucessores em qualquer ordem.</translation>
</message>
<message>
<source>Make the successors in reverse alphabetical order.</source>
<translation>Gere os sucessores em ordem alfabética inversa.</translation>
</message>
<message>
<source>Make the successors in the order in which the edges are listed.</source>
<translation>Gere os sucessores na ordem em que as arestas estão listadas.</translation>
</message>
<message>
<source>Make the successors in this order: {order}.</source>
<translation>Gere os sucessores nesta ordem: {order}.</translation>
</message>
<message>
<source>Make this scene what is on show now. Its title and note stay.</source>
<translation>Faz desta cena o que está à mostra agora. O título e a nota ficam.</translation>
</message>
<message>
<source>Make this the goal</source>
<translation>Tornar o objetivo</translation>
</message>
<message>
<source>Make this the start</source>
<translation>Tornar o início</translation>
</message>
<message>
<source>Make two-way</source>
<translation>Tornar de mão dupla</translation>
</message>
<message>
<source>Making homework</source>
<translation>Criando a tarefa</translation>
</message>
<message>
<source>Man</source>
<translation>Pedra</translation>
</message>
<message>
<source>Manhattan</source>
<translation>Manhattan</translation>
</message>
<message>
<source>Manhattan (h₂)</source>
<translation>Manhattan (h₂)</translation>
</message>
<message>
<source>Manhattan distance ignores the walls, so it is never too high. The audit compares it with the true cost, h*, in all 449 cells, and finds no overestimate. A* returns the best route, of cost 40.</source>
<translation>A distância de Manhattan ignora as paredes, logo nunca é alta demais. A auditoria a compara com o custo real, h*, nas 449 células, e não acha superestimativa. O A* devolve a melhor rota, de custo 40.</translation>
</message>
<message>
<source>Manhattan distance races linear conflict. How much work will the better h save?</source>
<translation>A distância de Manhattan corre contra o conflito linear. Quanto trabalho o melhor h vai poupar?</translation>
</message>
<message>
<source>Manual</source>
<translation>Manual (em inglês)</translation>
</message>
<message>
<source>Many games</source>
<translation>Muitas partidas</translation>
</message>
<message>
<source>Many goals</source>
<translation>Vários objetivos</translation>
</message>
<message>
<source>Many orders of moves lead to the same position. How small can the proof become?</source>
<translation>Muitas ordens de jogadas levam à mesma posição. Quão pequena a prova pode ficar?</translation>
</message>
<message>
<source>Many programs never look at an expanded state again. Such a search throws the better route to A away, and returns 6 in place of 5. To be safe, reopen, or make sure that h is consistent.</source>
<translation>Muitos programas nunca reveem um estado expandido. Uma busca assim joga fora a rota melhor até A e devolve 6 em vez de 5. Por segurança, reabra, ou garanta que h seja consistente.</translation>
</message>
<message>
<source>Mark</source>
<translation>Marca</translation>
</message>
<message>
<source>Mark homework</source>
<translation>Corrigir tarefa</translation>
</message>
<message>
<source>Mark homework…</source>
<translation>Corrigir tarefa…</translation>
</message>
<message>
<source>Marked: {marked} of {students}. Full marks: {full}.</source>
<translation>Corrigidas: {marked} de {students}. Com nota máxima: {full}.</translation>
</message>
<message>
<source>Marking</source>
<translation>Corrigindo</translation>
</message>
<message>
<source>Marks</source>
<translation>Notas</translation>
</message>
<message>
<source>Mark…</source>
<translation>Corrigir…</translation>
</message>
<message>
<source>Matched {matched:,} of {total:,} in {seconds} s.</source>
<translation>Conferem {matched:,} de {total:,} em {seconds} s.</translation>
</message>
<message>
<source>Matches</source>
<translation>Confrontos</translation>
</message>
<message>
<source>Matches between levels</source>
<translation>Confrontos entre níveis</translation>
</message>
<message>
<source>Material in hand</source>
<translation>Material na mão</translation>
</message>
<message>
<source>Material on the board</source>
<translation>Material no tabuleiro</translation>
</message>
<message>
<source>Maze…</source>
<translation>Labirinto…</translation>
</message>
<message>
<source>Mean expanded</source>
<translation>Exp. (média)</translation>
</message>
<message>
<source>Mean for the mover, with a win as 1 and a draw as 0.5: {mean}</source>
<translation>Média para quem joga, com vitória 1 e empate 0,5: {mean}</translation>
</message>
<message>
<source>Mean for {side}</source>
<translation>Média {side:of}</translation>
</message>
<message>
<source>Mean for {side}: {mean}</source>
<translation>Média para o lado {side:of}: {mean}</translation>
</message>
<message>
<source>Mean shots by {player}: {mean}</source>
<translation>Média de tiros de {player}: {mean}</translation>
</message>
<message>
<source>Means are for {side}, and n is the visits.</source>
<translation>As médias são para o lado {side:of}, e n são as visitas.</translation>
</message>
<message>
<source>Medium</source>
<translation>Médio</translation>
</message>
<message>
<source>Memory</source>
<translation>Memória</translation>
</message>
<message>
<source>Memory-bounded</source>
<translation>Memória limitada</translation>
</message>
<message>
<source>Men</source>
<translation>Pedras</translation>
</message>
<message>
<source>Men on the back row</source>
<translation>Pedras na última fila</translation>
</message>
<message>
<source>Men past halfway</source>
<translation>Pedras além do meio</translation>
</message>
<message>
<source>Milliseconds</source>
<translation>Milissegundos</translation>
</message>
<message>
<source>Minimax</source>
<translation>Minimax</translation>
</message>
<message>
<source>Minimax and alpha-beta search the same position in Reversi. Will they agree?</source>
<translation>O minimax e o alfa-beta buscam a mesma posição de Reversi. Eles vão concordar?</translation>
</message>
<message>
<source>Minimax can play out every game of tic-tac-toe. Who wins with best play?</source>
<translation>O minimax pode jogar todas as partidas do jogo da velha. Quem vence com o melhor jogo?</translation>
</message>
<message>
<source>Misplaced tiles (h₁)</source>
<translation>Peças fora do lugar (h₁)</translation>
</message>
<message>
<source>Miss</source>
<translation>Água</translation>
</message>
<message>
<source>Missing and unknown ids</source>
<translation>Identificações faltantes e desconhecidas</translation>
</message>
<message>
<source>Missing, with no answer: {ids}</source>
<translation>Faltando, sem resposta: {ids}</translation>
</message>
<message>
<source>Mistake</source>
<translation>Erro</translation>
</message>
<message>
<source>Mistakes</source>
<translation>Erros</translation>
</message>
<message>
<source>Mixed units are a real bug: distance for h and time for g, for example. A sudden gain in speed is a warning.</source>
<translation>Misturar unidades é um erro real: distância para h e tempo para g, por exemplo. Um ganho súbito de velocidade é um alerta.</translation>
</message>
<message>
<source>Mobility</source>
<translation>Mobilidade</translation>
</message>
<message>
<source>Monte Carlo</source>
<translation>Monte Carlo</translation>
</message>
<message>
<source>Monte Carlo tree search needs a board game: a tree has no wins and losses.</source>
<translation>A busca de Monte Carlo precisa de um jogo de tabuleiro: uma árvore não tem vitórias e derrotas.</translation>
</message>
<message>
<source>Monte Carlo tree search plays games out, and takes no evaluation.</source>
<translation>A busca de Monte Carlo simula partidas, e não aceita uma avaliação.</translation>
</message>
<message>
<source>Moodle XML</source>
<translation>Moodle XML</translation>
</message>
<message>
<source>Most children</source>
<translation>Máximo de filhos</translation>
</message>
<message>
<source>Most will say yes. Point out that every expanded cell has the same f.</source>
<translation>A maioria dirá que sim. Mostre que toda célula expandida tem o mesmo f.</translation>
</message>
<message>
<source>Move</source>
<translation>Jogada</translation>
</message>
<message>
<source>Move left</source>
<translation>Mover à esquerda</translation>
</message>
<message>
<source>Move number {n} does not follow from the moves before it.</source>
<translation>O número de jogada {n} não segue as jogadas anteriores.</translation>
</message>
<message>
<source>Move ordering</source>
<translation>Ordenação</translation>
</message>
<message>
<source>Move right</source>
<translation>Mover à direita</translation>
</message>
<message>
<source>Move the scene earlier</source>
<translation>Mover a cena para antes</translation>
</message>
<message>
<source>Move the scene later</source>
<translation>Mover a cena para depois</translation>
</message>
<message>
<source>Move to the neighbour with the least h, except on a random walk.</source>
<translation>Vá ao vizinho de menor h, exceto em um passeio aleatório.</translation>
</message>
<message>
<source>Move {move} comes to {value}, after more nodes than could be kept.</source>
<translation>A jogada {move} dá {value}, após mais nós do que foi possível guardar.</translation>
</message>
<message>
<source>Move {move} gives {value}, MAX's best so far, so α rises to {best}.</source>
<translation>A jogada {move} dá {value}, o melhor de MAX até agora, e α sobe para {best}.</translation>
</message>
<message>
<source>Move {move} gives {value}, MIN's best so far, so β falls to {best}.</source>
<translation>A jogada {move} dá {value}, o melhor de MIN até agora, e β cai para {best}.</translation>
</message>
<message>
<source>Move {move} gives {value}, so α = β = {best}. That is no cut: a cut needs α &gt; β.</source>
<translation>A jogada {move} dá {value}, então α = β = {best}. Não há poda: uma poda exige α &gt; β.</translation>
</message>
<message>
<source>Move {move} gives {value}, the best for {player} at this node so far.</source>
<translation>A jogada {move} dá {value}, o melhor para {player} neste nó até agora.</translation>
</message>
<message>
<source>Move {move} gives {value}, which for {player} is no better than {best}.</source>
<translation>A jogada {move} dá {value}, que para {player} não é melhor que {best}.</translation>
</message>
<message>
<source>Move {move} gives {value}. The expected value is {sum}.</source>
<translation>A jogada {move} dá {value}. O valor esperado é {sum}.</translation>
</message>
<message>
<source>Move {move} gives {value}. The sum so far is {sum}.</source>
<translation>A jogada {move} dá {value}. A soma até aqui é {sum}.</translation>
</message>
<message>
<source>Move {move} gives {value}: only a bound, and no use to {player}.</source>
<translation>A jogada {move} dá {value}: só um limite, sem utilidade para {player}.</translation>
</message>
<message>
<source>Move {move} has the most visits, {visits:,} of {total:,}, so it is chosen. Its mean for {side} is {mean}.</source>
<translation>A jogada {move} tem mais visitas, {visits:,} de {total:,}, e é a escolhida. Sua média para o lado {side:of} é {mean}.</translation>
</message>
<message>
<source>Move {move} of {moves}</source>
<translation>Movimento {move} de {moves}</translation>
</message>
<message>
<source>Move {number:,}</source>
<translation>Movimento {number:,}</translation>
</message>
<message>
<source>Move {number} is against the rules.</source>
<translation>A jogada {number} é contra as regras.</translation>
</message>
<message>
<source>Move: {move}</source>
<translation>Jogada: {move}</translation>
</message>
<message>
<source>Moves</source>
<translation>Jogadas</translation>
</message>
<message>
<source>Moves in the best solution</source>
<translation>Movimentos da melhor solução</translation>
</message>
<message>
<source>Moving AI map</source>
<translation>Mapa do Moving AI</translation>
</message>
<message>
<source>Moving AI scenarios</source>
<translation>Cenários do Moving AI</translation>
</message>
<message>
<source>Moving world</source>
<translation>Mundo móvel</translation>
</message>
<message>
<source>Multiply h by 3, and it overestimates. The node on the best route now has an f above C*, so it guards nothing. This search returns a route of cost 15.</source>
<translation>Multiplique h por 3, e ele superestima. O nó da melhor rota agora tem f acima de C*, e já não protege nada. Esta busca devolve uma rota de custo 15.</translation>
</message>
<message>
<source>Must be in the boneyard</source>
<translation>Certamente no monte</translation>
</message>
<message>
<source>Must the route reach any one of the goals, or visit all?</source>
<translation>A rota deve alcançar qualquer um dos objetivos ou visitar todos?</translation>
</message>
<message>
<source>Name</source>
<translation>Nome</translation>
</message>
<message>
<source>Name a node.</source>
<translation>Indique um nó.</translation>
</message>
<message>
<source>Name a state.</source>
<translation>Indique um estado.</translation>
</message>
<message>
<source>Name each phase as it comes. The numbers on the board give the order of the random moves.</source>
<translation>Diga o nome de cada fase quando ela chegar. Os números no tabuleiro dão a ordem das jogadas aleatórias.</translation>
</message>
<message>
<source>Neither hand has a double, and it is the heaviest tile.</source>
<translation>Nenhuma mão tem dupla, e esta é a pedra mais pesada.</translation>
</message>
<message>
<source>Neither is wrong. Each is best against the opponent that it assumes.</source>
<translation>Nenhum está errado. Cada um é o melhor contra o adversário que supõe.</translation>
</message>
<message>
<source>Neither side can move.</source>
<translation>Nenhum lado pode jogar.</translation>
</message>
<message>
<source>Neither side has enough pieces to mate.</source>
<translation>Nenhum lado tem peças suficientes para dar mate.</translation>
</message>
<message>
<source>Nested lists, such as [[3, 5], [2, 9]]. A chance node is [1/3: 6, 2/3: 9]. To say who moves, write max, min or chance before a bracket.</source>
<translation>Listas aninhadas, como [[3, 5], [2, 9]]. Um nó de acaso é [1/3: 6, 2/3: 9]. Para dizer quem joga, escreva max, min ou chance antes de um colchete.</translation>
</message>
<message>
<source>NetworkX edge list</source>
<translation>lista de arestas do NetworkX</translation>
</message>
<message>
<source>Never reopen</source>
<translation>Nunca reabrir</translation>
</message>
<message>
<source>Never stop in mid-exchange</source>
<translation>Nunca pare no meio de uma troca</translation>
</message>
<message>
<source>Never too high, but jumpy</source>
<translation>Nunca alto demais, mas aos saltos</translation>
</message>
<message>
<source>New</source>
<translation>Novo</translation>
</message>
<message>
<source>New edges</source>
<translation>Novas arestas</translation>
</message>
<message>
<source>New exercise</source>
<translation>Novo exercício</translation>
</message>
<message>
<source>New game</source>
<translation>Novo jogo</translation>
</message>
<message>
<source>New name of {name}</source>
<translation>Novo nome de {name}</translation>
</message>
<message>
<source>Next</source>
<translation>Próximo</translation>
</message>
<message>
<source>Next algorithm</source>
<translation>Próximo algoritmo</translation>
</message>
<message>
<source>Next cell</source>
<translation>Próxima célula</translation>
</message>
<message>
<source>Next is n itself.</source>
<translation>O próximo é o próprio n.</translation>
</message>
<message>
<source>Next is {node}: f = {f} ≤ {limit}</source>
<translation>O próximo é {node}: f = {f} ≤ {limit}</translation>
</message>
<message>
<source>Next node</source>
<translation>Próximo nó</translation>
</message>
<message>
<source>Next round</source>
<translation>Próxima rodada</translation>
</message>
<message>
<source>Next scene</source>
<translation>Próxima cena</translation>
</message>
<message>
<source>Next scene: {title}</source>
<translation>Próxima cena: {title}</translation>
</message>
<message>
<source>Next: beat {number} of {count}</source>
<translation>A seguir: parada {number} de {count}</translation>
</message>
<message>
<source>Next: step {step:,}</source>
<translation>A seguir: passo {step:,}</translation>
</message>
<message>
<source>No</source>
<translation>Não</translation>
</message>
<message>
<source>No Python file could be read from it. Unpack it, or save it as .py.</source>
<translation>Nenhum arquivo Python pôde ser lido dele. Descompacte-o ou salve-o como .py.</translation>
</message>
<message>
<source>No Python file is open.</source>
<translation>Nenhum arquivo Python está aberto.</translation>
</message>
<message>
<source>No answer was handed in.</source>
<translation>Nenhuma resposta foi entregue.</translation>
</message>
<message>
<source>No cell was touched at this tick.</source>
<translation>Nenhuma célula foi tocada neste instante.</translation>
</message>
<message>
<source>No column of answers was found. Put “answer” over it.</source>
<translation>Nenhuma coluna de respostas foi encontrada. Escreva “answer” acima dela.</translation>
</message>
<message>
<source>No column of ids was found. Put a row of titles above the students, with “id” over their ids, or give the title with --id-column.</source>
<translation>Nenhuma coluna de identificação foi encontrada. Ponha uma linha de títulos acima dos alunos, com “id” sobre as identificações, ou informe o título com --id-column.</translation>
</message>
<message>
<source>No course</source>
<translation>Nenhum curso</translation>
</message>
<message>
<source>No cut is ever made. Are α and β updated and handed down?</source>
<translation>Nenhuma poda é feita. α e β são atualizados e repassados?</translation>
</message>
<message>
<source>No dominance: each is the higher somewhere.</source>
<translation>Sem dominância: cada uma é maior em algum estado.</translation>
</message>
<message>
<source>No dominance: {name} is not admissible.</source>
<translation>Sem dominância: {name} não é admissível.</translation>
</message>
<message>
<source>No fog</source>
<translation>Sem névoa</translation>
</message>
<message>
<source>No g or rhs depends on that, so D* Lite has nothing to repair.</source>
<translation>Nenhum g ou rhs depende disso, então o D* Lite não tem o que reparar.</translation>
</message>
<message>
<source>No h here exceeds the true cost, so h is admissible. Consistency asks more: along a move, h may fall by at most the move’s cost. From B to A it falls by 4, on a move that costs 1.</source>
<translation>Nenhum h aqui passa do custo real, logo h é admissível. A consistência pede mais: em um movimento, h pode cair no máximo o custo dele. De B para A, cai 4, em um movimento que custa 1.</translation>
</message>
<message>
<source>No inconsistent move in the sample.</source>
<translation>Nenhum movimento inconsistente na amostra.</translation>
</message>
<message>
<source>No map</source>
<translation>Sem mapa</translation>
</message>
<message>
<source>No match has been played.</source>
<translation>Nenhum confronto foi jogado.</translation>
</message>
<message>
<source>No move has been tried here yet.</source>
<translation>Nenhuma jogada foi tentada aqui ainda.</translation>
</message>
<message>
<source>No node has been taken yet.</source>
<translation>Nenhum nó foi retirado ainda.</translation>
</message>
<message>
<source>No node of this best route waits with its least g.</source>
<translation>Nenhum nó desta melhor rota espera com seu menor g.</translation>
</message>
<message>
<source>No node of this best route waits with its least g: one was expanded by a dearer route, and is not reopened. The proof fails here.</source>
<translation>Nenhum nó desta melhor rota espera com seu menor g: um deles foi expandido por uma rota mais cara e não é reaberto. A prova falha aqui.</translation>
</message>
<message>
<source>No number is a wall</source>
<translation>Nenhum número é parede</translation>
</message>
<message>
<source>No one knows the best move before searching, but a guess will do: likely moves first, then those that have caused cuts elsewhere. The 5,914 nodes fall to 2,170, and the value is still 29.</source>
<translation>Ninguém sabe a melhor jogada antes de buscar, mas um palpite serve: primeiro as promissoras, depois as que causaram podas em outros ramos. Os 5 914 nós caem para 2 170, e o valor continua 29.</translation>
</message>
<message>
<source>No order of moves leads to this position.</source>
<translation>Nenhuma ordem de jogadas leva a esta posição.</translation>
</message>
<message>
<source>No other move is better.</source>
<translation>Nenhuma outra jogada é melhor.</translation>
</message>
<message>
<source>No overestimate in the sample.</source>
<translation>Nenhuma superestimativa na amostra.</translation>
</message>
<message>
<source>No path found: nodes with h = ∞ were cut off, so a route may still exist.</source>
<translation>Nenhum caminho encontrado: nós com h = ∞ foram cortados, e ainda pode existir uma rota.</translation>
</message>
<message>
<source>No path found: not every route was tried, so one may still exist.</source>
<translation>Nenhum caminho encontrado: nem todas as rotas foram tentadas, e ainda pode existir uma.</translation>
</message>
<message>
<source>No path found: the beam dropped some nodes, so a route may still exist.</source>
<translation>Nenhum caminho encontrado: o feixe descartou alguns nós, então ainda pode existir uma rota.</translation>
</message>
<message>
<source>No path found: the climb is stuck, so a route may still exist.</source>
<translation>Nenhum caminho encontrado: a subida ficou presa, então ainda pode existir uma rota.</translation>
</message>
<message>
<source>No path: the goal cannot be reached from the start.</source>
<translation>Sem caminho: o objetivo é inalcançável a partir do início.</translation>
</message>
<message>
<source>No pawn can just have passed the en passant square.</source>
<translation>Nenhum peão pode ter acabado de passar pela casa de en passant.</translation>
</message>
<message>
<source>No regrets</source>
<translation>Sem arrependimento</translation>
</message>
<message>
<source>No round has ended yet.</source>
<translation>Nenhuma rodada terminou ainda.</translation>
</message>
<message>
<source>No round of dominoes could look like this.</source>
<translation>Nenhuma rodada de dominó poderia ficar assim.</translation>
</message>
<message>
<source>No route has been found yet.</source>
<translation>Nenhuma rota foi encontrada ainda.</translation>
</message>
<message>
<source>No route leads from the start to the goal at {cell}.</source>
<translation>Nenhuma rota leva do início ao objetivo em {cell}.</translation>
</message>
<message>
<source>No route was found, but one of cost {cost} exists.</source>
<translation>Nenhuma rota foi achada, mas existe uma de custo {cost}.</translation>
</message>
<message>
<source>No route was found.</source>
<translation>Nenhuma rota foi achada.</translation>
</message>
<message>
<source>No route was found. Whether there is one is unknown.</source>
<translation>Nenhuma rota foi encontrada. Não se sabe se existe uma.</translation>
</message>
<message>
<source>No search has expanded {state} yet.</source>
<translation>Nenhuma busca expandiu {state} ainda.</translation>
</message>
<message>
<source>No search has met the state {state}.</source>
<translation>Nenhuma busca encontrou o estado {state}.</translation>
</message>
<message>
<source>No ship can lie across a miss, so each one cools its row and its column. After three misses the best count is 32, and the shooter fires there, at G7.</source>
<translation>Nenhum navio passa por um tiro na água, então cada um esfria sua linha e sua coluna. Após três erros, a maior contagem é 32, e o atirador dispara ali, em G7.</translation>
</message>
<message>
<source>No shot has been fired.</source>
<translation>Nenhum tiro foi dado.</translation>
</message>
<message>
<source>No state here has a finite h and h*.</source>
<translation>Nenhum estado aqui tem h e h* finitos.</translation>
</message>
<message>
<source>No tile fits either end.</source>
<translation>Nenhuma pedra encaixa nas pontas.</translation>
</message>
<message>
<source>No waiting node can beat the meeting at {node}.</source>
<translation>Nenhum nó em espera supera o encontro em {node}.</translation>
</message>
<message>
<source>No.</source>
<translation>N.º</translation>
</message>
<message>
<source>No: a state is a cell together with the goals visited, which are hollow. So 51 cells become 1,506 states. Uniform cost expands 1,428 of them, and its route of 43 passes some cells again.</source>
<translation>Não: um estado é uma célula mais os objetivos visitados, que ficam vazados. Assim, 51 células viram 1 506 estados. O custo uniforme expande 1 428 deles, e sua rota de 43 repete algumas células.</translation>
</message>
<message>
<source>No: it can get stuck</source>
<translation>Não: pode ficar presa</translation>
</message>
<message>
<source>No: it can loop for ever</source>
<translation>Não: pode entrar em laço infinito</translation>
</message>
<message>
<source>No: it can miss a shorter line</source>
<translation>Não: pode perder uma linha mais curta</translation>
</message>
<message>
<source>No: it is a title or a count</source>
<translation>Não: é um título ou uma contagem</translation>
</message>
<message>
<source>No: it learns by wandering</source>
<translation>Não: aprende vagando</translation>
</message>
<message>
<source>No: it may drop every route</source>
<translation>Não: pode descartar todas as rotas</translation>
</message>
<message>
<source>No: it misses a short cut that opens</source>
<translation>Não: perde um atalho que se abre</translation>
</message>
<message>
<source>No: the goal is tested too early</source>
<translation>Não: o objetivo é testado cedo demais</translation>
</message>
<message>
<source>No: they are only spacing</source>
<translation>Não: são só espaçamento</translation>
</message>
<message>
<source>No: they differ</source>
<translation>Não: são diferentes</translation>
</message>
<message>
<source>Nobody chooses at a chance node, so it takes the average, weighted by the probabilities. The first move is worth 0.2 × 15 + 0.8 × 2 = 4.6. The second is safer, but worth only 4.2.</source>
<translation>Ninguém escolhe num nó de acaso, então ele fica com a média ponderada pelas probabilidades. A primeira jogada vale 0,2 × 15 + 0,8 × 2 = 4,6. A segunda é mais segura, mas vale só 4,2.</translation>
</message>
<message>
<source>Node</source>
<translation>Nó</translation>
</message>
<message>
<source>Node taken</source>
<translation>Nó retirado</translation>
</message>
<message>
<source>Node taken (ties chosen by hand)</source>
<translation>Nó retirado (empates decididos à mão)</translation>
</message>
<message>
<source>Node {node}</source>
<translation>Nó {node}</translation>
</message>
<message>
<source>Node {node} has no position.</source>
<translation>O nó {node} não tem posição.</translation>
</message>
<message>
<source>Node {node} has no value yet.</source>
<translation>O nó {node} ainda não tem valor.</translation>
</message>
<message>
<source>Node {node} has no {letter} yet.</source>
<translation>O nó {node} ainda não tem {letter}.</translation>
</message>
<message>
<source>Node {node} has two positions.</source>
<translation>O nó {node} tem duas posições.</translation>
</message>
<message>
<source>Node {node}: {reason}</source>
<translation>Nó {node}: {reason}</translation>
</message>
<message>
<source>Node {node}: {why}</source>
<translation>Nó {node}: {why}</translation>
</message>
<message>
<source>Node-link graph</source>
<translation>Grafo node-link</translation>
</message>
<message>
<source>Nodes</source>
<translation>Nós</translation>
</message>
<message>
<source>Nodes by depth</source>
<translation>Nós por profundidade</translation>
</message>
<message>
<source>Nodes held</source>
<translation>Nós guardados</translation>
</message>
<message>
<source>Nodes {n:,}</source>
<translation>Nós {n:,}</translation>
</message>
<message>
<source>Nodes: {rows:,}.</source>
<translation>Nós: {rows:,}.</translation>
</message>
<message>
<source>Nodes: {rows:,}. Waiting: {held:,}.</source>
<translation>Nós: {rows:,}. Em espera: {held:,}.</translation>
</message>
<message>
<source>None</source>
<translation>Nenhum</translation>
</message>
<message>
<source>Not admissible: h &gt; h* in {count:,} of {states:,} states.</source>
<translation>Não admissível: h &gt; h* em {count:,} de {states:,} estados.</translation>
</message>
<message>
<source>Not all of its children were kept.</source>
<translation>Nem todos os seus filhos foram guardados.</translation>
</message>
<message>
<source>Not consistent. Moves where h falls too far: {count:,}.</source>
<translation>Não consistente. Movimentos em que h cai demais: {count:,}.</translation>
</message>
<message>
<source>Not consistent: h is above 0 at a goal.</source>
<translation>Não consistente: h é maior que 0 em um objetivo.</translation>
</message>
<message>
<source>Not optimal: cost {cost}, but even a grid route costs only {grid}.</source>
<translation>Não é ótima: custo {cost}, mas até uma rota pela grade custa só {grid}.</translation>
</message>
<message>
<source>Not optimal: cost {cost}, but the best route costs {optimum}.</source>
<translation>Não ótima: custo {cost}, mas a melhor rota custa {optimum}.</translation>
</message>
<message>
<source>Not that one.</source>
<translation>Não é esse.</translation>
</message>
<message>
<source>Not {node}. {hint}</source>
<translation>Não é {node}. {hint}</translation>
</message>
<message>
<source>Not {node}. {rule}</source>
<translation>Não é {node}. {rule}</translation>
</message>
<message>
<source>Not {node}: it belongs to the next level.</source>
<translation>Não é {node}: ele pertence ao próximo nível.</translation>
</message>
<message>
<source>Not {node}: it has {own}, but {other} has {its}.</source>
<translation>Não é {node}: ele tem {own}, mas {other} tem {its}.</translation>
</message>
<message>
<source>Not {node}: on a random walk, the seed decides.</source>
<translation>Não é {node}: em um passeio aleatório, a semente decide.</translation>
</message>
<message>
<source>Not {node}: the deepest node goes first, and {other} is deeper.</source>
<translation>Não é {node}: o nó mais profundo vai primeiro, e {other} é mais profundo.</translation>
</message>
<message>
<source>Not {node}: the search goes to the next successor that is within the bound, and backs up where there is none.</source>
<translation>Não é {node}: a busca vai ao próximo sucessor que está dentro do limite, e retrocede quando não há nenhum.</translation>
</message>
<message>
<source>Not {node}: {other} joined the queue at an earlier step.</source>
<translation>Não é {node}: {other} entrou na fila em um passo anterior.</translation>
</message>
<message>
<source>Note</source>
<translation>Nota</translation>
</message>
<message>
<source>Nothing is left to try. Routes found: {count:,}.</source>
<translation>Não resta nada a tentar. Rotas encontradas: {count:,}.</translation>
</message>
<message>
<source>Nothing is reopened after this step.</source>
<translation>Nada é reaberto após este passo.</translation>
</message>
<message>
<source>Nothing that it knows has changed, so it walks on with no search.</source>
<translation>Nada do que conhece mudou, então segue sem buscar.</translation>
</message>
<message>
<source>Nothing: every edge costs 1</source>
<translation>Nenhum: toda aresta custa 1</translation>
</message>
<message>
<source>Now 4 cells overestimate. The one by the gap says 6, and its true cost is 4. Its h will fall only if the character stands there again.</source>
<translation>Agora 4 células superestimam. A que fica junto à passagem diz 6, e seu custo real é 4. Seu h só cairá se o personagem voltar a pisar ali.</translation>
</message>
<message>
<source>Now A* meets the same door. Will it go in?</source>
<translation>Agora o A* encontra a mesma porta. Ele vai entrar?</translation>
</message>
<message>
<source>Now White also sees Black’s reply. Does it still take the pawn?</source>
<translation>Agora as brancas também veem a resposta das pretas. Elas ainda tomam o peão?</translation>
</message>
<message>
<source>Now go from Iasi to Fagaras, with no memory of the cities visited. Neamt is nearer to Fagaras than Vaslui is, so greedy search goes there, into a dead end. From Neamt the only road leads back.</source>
<translation>Agora vá de Iasi a Fagaras, sem lembrar as cidades visitadas. Neamt fica mais perto de Fagaras que Vaslui, então a busca gulosa vai para lá, um beco sem saída. De Neamt, a única estrada leva de volta.</translation>
</message>
<message>
<source>Now inflate h just a little, and on purpose. What do we gain, and what do we risk?</source>
<translation>Agora infle h só um pouco, e de propósito. O que ganhamos, e o que arriscamos?</translation>
</message>
<message>
<source>Now let h overestimate. The proof fails, but will the search fail too?</source>
<translation>Agora deixe h superestimar. A prova falha, mas a busca também vai falhar?</translation>
</message>
<message>
<source>Now sit in Expert’s seat. What does Hard give away when it draws?</source>
<translation>Agora sente no lugar do Mestre. O que o Difícil revela quando compra?</translation>
</message>
<message>
<source>Now take the node that looks nearest to the goal. Will that find the best route?</source>
<translation>Agora retire o nó que parece mais perto do objetivo. Isso acha a melhor rota?</translation>
</message>
<message>
<source>Now take the node with the lowest g, the cost so far. Watch what happens to C while it waits.</source>
<translation>Agora retire o nó de menor g, o custo até aqui. Veja o que acontece com C enquanto espera.</translation>
</message>
<message>
<source>Now the best moves come first. Which leaves must still be read?</source>
<translation>Agora as melhores jogadas vêm primeiro. Que folhas ainda precisam ser lidas?</translation>
</message>
<message>
<source>Now the frontier is a stack: last in, first out. What happens at a dead end?</source>
<translation>Agora a fronteira é uma pilha: o último a entrar é o primeiro a sair. O que acontece em um beco sem saída?</translation>
</message>
<message>
<source>Now the route must visit every goal. Is a cell still enough to say where the search is?</source>
<translation>Agora a rota deve visitar todos os objetivos. Uma célula ainda basta para dizer onde a busca está?</translation>
</message>
<message>
<source>Now try IDA* on a road map. How much further does each round get?</source>
<translation>Agora experimente o IDA* em um mapa rodoviário. Quanto cada rodada avança?</translation>
</message>
<message>
<source>Now use both: the cost so far and the estimate of the rest. Can the search be quick and right?</source>
<translation>Agora use os dois: o custo até aqui e a estimativa do resto. A busca pode ser rápida e correta?</translation>
</message>
<message>
<source>Number the expansions</source>
<translation>Numerar as expansões</translation>
</message>
<message>
<source>Numbered frames</source>
<translation>Quadros numerados</translation>
</message>
<message>
<source>O</source>
<translation>O|de O</translation>
</message>
<message>
<source>O has chosen an edge, and X now wins in 3 moves against any defence. A quicker win scores higher than a slower one, so the search does not dawdle.</source>
<translation>O escolheu uma lateral, e agora X vence em 3 jogadas contra qualquer defesa. Uma vitória rápida vale mais que uma lenta, por isso a busca não enrola.</translation>
</message>
<message>
<source>O has chosen an edge. Can you find the win for X?</source>
<translation>O escolheu uma lateral. Você acha a vitória de X?</translation>
</message>
<message>
<source>O(b), beside its route</source>
<translation>O(b), além da rota</translation>
</message>
<message>
<source>O(b^(1 + C*/ε))</source>
<translation>O(b^(1 + C*/ε))</translation>
</message>
<message>
<source>O(b^(d/2)) at best</source>
<translation>O(b^(d/2)) no melhor caso</translation>
</message>
<message>
<source>O(b^d)</source>
<translation>O(b^d)</translation>
</message>
<message>
<source>O(b^m)</source>
<translation>O(b^m)</translation>
</message>
<message>
<source>O(b^m) at worst</source>
<translation>O(b^m) no pior caso</translation>
</message>
<message>
<source>O(b^m), or its square root in the best order</source>
<translation>O(b^m), ou sua raiz quadrada na melhor ordem</translation>
</message>
<message>
<source>O(b^ℓ)</source>
<translation>O(b^ℓ)</translation>
</message>
<message>
<source>O(bd): linear</source>
<translation>O(bd): linear</translation>
</message>
<message>
<source>O(bm) for each climb</source>
<translation>O(bm) por subida</translation>
</message>
<message>
<source>O(bm): linear</source>
<translation>O(bm): linear</translation>
</message>
<message>
<source>O(b·m)</source>
<translation>O(b·m)</translation>
</message>
<message>
<source>O(bℓ): linear</source>
<translation>O(bℓ): linear</translation>
</message>
<message>
<source>O(kbm), for width k</source>
<translation>O(kbm), para largura k</translation>
</message>
<message>
<source>O(km + kb): linear</source>
<translation>O(km + kb): linear</translation>
</message>
<message>
<source>OK</source>
<translation>OK</translation>
</message>
<message>
<source>Octile</source>
<translation>Octil</translation>
</message>
<message>
<source>Of several answers, count</source>
<translation>De várias respostas, vale</translation>
</message>
<message>
<source>Of successors with equal f, take the one that was made first.</source>
<translation>Entre sucessores com o mesmo f, retire o que foi gerado primeiro.</translation>
</message>
<message>
<source>Of tied nodes, take any.</source>
<translation>Entre nós empatados, retire qualquer um.</translation>
</message>
<message>
<source>Of tied nodes, take one that a straight move reached, then the one that entered first.</source>
<translation>Entre nós empatados, retire um alcançado por movimento reto e, depois, o que entrou primeiro.</translation>
</message>
<message>
<source>Of tied nodes, take the first by name, then the one that entered first.</source>
<translation>Entre nós empatados, retire o primeiro por nome e, depois, o que entrou primeiro.</translation>
</message>
<message>
<source>Of tied nodes, take the lowest on the map, then the one that entered first.</source>
<translation>Entre nós empatados, retire o mais baixo no mapa e, depois, o que entrou primeiro.</translation>
</message>
<message>
<source>Of tied nodes, take the one that entered the frontier first.</source>
<translation>Entre nós empatados, retire o que entrou primeiro na fronteira.</translation>
</message>
<message>
<source>Of tied nodes, take the one that entered the frontier last.</source>
<translation>Entre nós empatados, retire o que entrou por último na fronteira.</translation>
</message>
<message>
<source>Of tied nodes, take the one with the lowest h, then the one that entered first.</source>
<translation>Entre nós empatados, retire o de menor h e, depois, o que entrou primeiro.</translation>
</message>
<message>
<source>Of {count} answers, the one on line {line} counts.</source>
<translation>De {count} respostas, vale a da linha {line}.</translation>
</message>
<message>
<source>Of {states:,} states, {first} is higher in {higher:,}, equal in {equal:,} and lower in {lower:,}.</source>
<translation>De {states:,} estados, {first} é maior em {higher:,}, igual em {equal:,} e menor em {lower:,}.</translation>
</message>
<message>
<source>On a road map nearly every f is different, so each round admits only one new city. IDA* needs 6 rounds and 21 expansions, where A* needs 6 expansions. It suits problems with few distinct costs.</source>
<translation>Em um mapa rodoviário quase todo f é diferente, então cada rodada admite só uma cidade nova. O IDA* precisa de 6 rodadas e 21 expansões, e o A*, de 6 expansões. Ele serve a problemas com poucos custos distintos.</translation>
</message>
<message>
<source>On all 181,440 boards that can be solved, both are admissible, and h₂ is at least h₁. We say that h₂ dominates h₁. Ties at f = C* aside, A* then expands no board with h₂ that it would not with h₁.</source>
<translation>Nos 181 440 tabuleiros solúveis, ambas são admissíveis, e h₂ é ao menos h₁. Dizemos que h₂ domina h₁. Salvo empates em f = C*, o A* não expande com h₂ nenhum tabuleiro que não expandiria com h₁.</translation>
</message>
<message>
<source>On average h is {share}% of h*.</source>
<translation>Em média, h é {share}% de h*.</translation>
</message>
<message>
<source>On average, against random play</source>
<translation>Em média, contra jogo aleatório</translation>
</message>
<message>
<source>On this map, the table of costs to so many goals would take more than {size} MB.</source>
<translation>Neste mapa, a tabela de custos até tantos objetivos ocuparia mais de {size} MB.</translation>
</message>
<message>
<source>On which map was this search made?</source>
<translation>Em qual mapa esta busca foi feita?</translation>
</message>
<message>
<source>One asteroid drifts away, and the trap becomes a highway of 8 moves. In a game a plan may not outlive the next frame, so a quick, rough search has its uses. Draw a rock in the way, and watch it think again.</source>
<translation>Um asteroide se afasta, e a armadilha vira uma avenida de 8 movimentos. Em um jogo, um plano pode não durar até o próximo quadro, e uma busca rápida e grosseira tem seu valor. Desenhe uma rocha no caminho e veja-a repensar.</translation>
</message>
<message>
<source>One expansion a tick</source>
<translation>Uma expansão por instante</translation>
</message>
<message>
<source>One for each child of {node}, from the left, such as 1/3 or 0.25. They must add up to 1. Leave it empty to make them equal.</source>
<translation>Uma para cada filho de {node}, a partir da esquerda, como 1/3 ou 0,25. Devem somar 1. Deixe vazio para torná-las iguais.</translation>
</message>
<message>
<source>One game proves nothing</source>
<translation>Uma partida não prova nada</translation>
</message>
<message>
<source>One line back</source>
<translation>Voltar uma linha</translation>
</message>
<message>
<source>One line on</source>
<translation>Avançar uma linha</translation>
</message>
<message>
<source>One loop</source>
<translation>Um só laço</translation>
</message>
<message>
<source>One move is left to look at. Which should MAX choose?</source>
<translation>Falta olhar uma jogada. Qual MAX deve escolher?</translation>
</message>
<message>
<source>One move is left. Will it be cut too?</source>
<translation>Falta uma jogada. Ela também será podada?</translation>
</message>
<message>
<source>One node for each simulation</source>
<translation>Um nó por simulação</translation>
</message>
<message>
<source>One overestimate is enough</source>
<translation>Basta uma superestimativa</translation>
</message>
<message>
<source>One playout for each simulation</source>
<translation>Uma partida por simulação</translation>
</message>
<message>
<source>One queue, three keys</source>
<translation>Uma fila, três chaves</translation>
</message>
<message>
<source>One search waits at the start, and another at the goal.</source>
<translation>Uma busca espera no início, e outra no objetivo.</translation>
</message>
<message>
<source>One simulation</source>
<translation>Uma simulação</translation>
</message>
<message>
<source>One slip is enough</source>
<translation>Basta um deslize</translation>
</message>
<message>
<source>One-way</source>
<translation>Mão única</translation>
</message>
<message>
<source>Only American checkers, GameType 21, can be played.</source>
<translation>Só é possível jogar damas americanas, GameType 21.</translation>
</message>
<message>
<source>Only a graph can have a table of h.</source>
<translation>Só um grafo pode ter uma tabela de h.</translation>
</message>
<message>
<source>Only a problem, a game tree or a board game has a bare figure.</source>
<translation>Só um problema, uma árvore de jogo ou um jogo de tabuleiro tem figura do enunciado.</translation>
</message>
<message>
<source>Only a title or the size may stand above the rows, and this is neither.</source>
<translation>Só um título ou o tamanho pode ficar acima das linhas, e isto não é nenhum dos dois.</translation>
</message>
<message>
<source>Only a trace table has columns to choose.</source>
<translation>Só a tabela de passos tem colunas a escolher.</translation>
</message>
<message>
<source>Only for the first {count:,} steps.</source>
<translation>Só nos primeiros {count:,} passos.</translation>
</message>
<message>
<source>Only if all moves cost the same</source>
<translation>Só se todo movimento custar o mesmo</translation>
</message>
<message>
<source>Only if d ≤ ℓ = {limit:,}</source>
<translation>Só se d ≤ ℓ = {limit:,}</translation>
</message>
<message>
<source>Only if f stays under {bound:,} on some route</source>
<translation>Só se f ficar abaixo de {bound:,} em alguma rota</translation>
</message>
<message>
<source>Only if the states are finite</source>
<translation>Só se os estados forem finitos</translation>
</message>
<message>
<source>Only in the limit, with enough exploration</source>
<translation>Só no limite, com exploração suficiente</translation>
</message>
<message>
<source>Only leaves have values, so the depth must be {n} or more.</source>
<translation>Só as folhas têm valor, então a profundidade deve ser {n} ou mais.</translation>
</message>
<message>
<source>Only shortest-path problems are read: “p sp 4 6”, or “p aux sp co 4”.</source>
<translation>Só são lidos problemas de caminho mínimo: “p sp 4 6” ou “p aux sp co 4”.</translation>
</message>
<message>
<source>Only standard chess can be played, and this is a variant.</source>
<translation>Só é possível jogar xadrez padrão, e isto é uma variante.</translation>
</message>
<message>
<source>Only the children of a chance node have probabilities.</source>
<translation>Só os filhos de um nó de acaso têm probabilidades.</translation>
</message>
<message>
<source>Only the first {count:,} nodes are drawn.</source>
<translation>Só os primeiros {count:,} nós são desenhados.</translation>
</message>
<message>
<source>Only the first {n:,} simulations have steps.</source>
<translation>Só as primeiras {n:,} simulações têm passos.</translation>
</message>
<message>
<source>Only the nodes that entered the queue in one step are tied.</source>
<translation>Só empatam os nós que entraram na fila no mesmo passo.</translation>
</message>
<message>
<source>Only the path</source>
<translation>Só o caminho</translation>
</message>
<message>
<source>Only the route and its siblings</source>
<translation>Só a rota e seus irmãos</translation>
</message>
<message>
<source>Only the standard sea and fleet can be kept in a document.</source>
<translation>Só o mar e a frota padrão podem ser guardados em um documento.</translation>
</message>
<message>
<source>Open</source>
<translation>Abrir</translation>
</message>
<message>
<source>Open a table of h</source>
<translation>Abrir uma tabela de h</translation>
</message>
<message>
<source>Open a table of h…</source>
<translation>Abrir uma tabela de h…</translation>
</message>
<message>
<source>Open end</source>
<translation>Ponta aberta</translation>
</message>
<message>
<source>Open lines</source>
<translation>Linhas abertas</translation>
</message>
<message>
<source>Open recent</source>
<translation>Abrir recente</translation>
</message>
<message>
<source>Open {name}</source>
<translation>Abrir {name}</translation>
</message>
<message>
<source>Opening {name}…</source>
<translation>Abrindo {name}…</translation>
</message>
<message>
<source>Open…</source>
<translation>Abrir…</translation>
</message>
<message>
<source>Optimal</source>
<translation>Ótima</translation>
</message>
<message>
<source>Optimal: no route costs less than {cost}.</source>
<translation>Ótima: nenhuma rota custa menos de {cost}.</translation>
</message>
<message>
<source>Optimal: the route is one straight line, of cost {cost}.</source>
<translation>Ótima: a rota é uma só linha reta, de custo {cost}.</translation>
</message>
<message>
<source>Optimum C*</source>
<translation>Ótimo C*</translation>
</message>
<message>
<source>Or add up their distances</source>
<translation>Ou some suas distâncias</translation>
</message>
<message>
<source>Order</source>
<translation>Ordem</translation>
</message>
<message>
<source>Order of expansion</source>
<translation>Ordem de expansão</translation>
</message>
<message>
<source>Other asteroids</source>
<translation>Outros asteroides</translation>
</message>
<message>
<source>Otherwise any of the tied nodes is accepted.</source>
<translation>Senão, qualquer nó empatado é aceito.</translation>
</message>
<message>
<source>Out of Arad</source>
<translation>Saindo de Arad</translation>
</message>
<message>
<source>Out of sight</source>
<translation>Fora de vista</translation>
</message>
<message>
<source>Over 2,000 random fleets, Easy needs 95.5 shots on average, Medium 55.3 and Hard 44.6. The curves overlap, since luck still matters. None of them ever peeks.</source>
<translation>Em 2 000 frotas aleatórias, o Fácil precisa em média de 95,5 tiros, o Médio de 55,3 e o Difícil de 44,6. As curvas se sobrepõem, pois a sorte ainda conta. Nenhum deles espia.</translation>
</message>
<message>
<source>Over random boards, both curves grow exponentially, but at different rates. At depth 28 the effective branching factor is 1.43 with h₁ and 1.31 with h₂. Compounded, that small difference is about 10 times the work.</source>
<translation>Em tabuleiros aleatórios, as duas curvas crescem exponencialmente, mas a taxas diferentes. Na profundidade 28, o fator de ramificação efetivo é 1,43 com h₁ e 1,31 com h₂. Acumulada, essa pequena diferença dá cerca de 10 vezes o trabalho.</translation>
</message>
<message>
<source>Over the bound</source>
<translation>Acima do limite</translation>
</message>
<message>
<source>Over the bound, so it is not expanded.</source>
<translation>Acima do limite, por isso não é expandido.</translation>
</message>
<message>
<source>PDF</source>
<translation>PDF</translation>
</message>
<message>
<source>Pacman layout</source>
<translation>Labirinto do Pacman</translation>
</message>
<message>
<source>Page Down and Page Up walk a lesson, and F5 presents it. To make your own, press Ctrl+B at each scene.</source>
<translation>Page Down e Page Up percorrem uma lição, e F5 a apresenta. Para criar a sua, tecle Ctrl+B em cada cena.</translation>
</message>
<message>
<source>Pages</source>
<translation>Páginas</translation>
</message>
<message>
<source>Paint terrain</source>
<translation>Pintar terreno</translation>
</message>
<message>
<source>Paint walls</source>
<translation>Pintar paredes</translation>
</message>
<message>
<source>Pajek</source>
<translation>Pajek</translation>
</message>
<message>
<source>Pajek needs a line such as “*Vertices 4” before its edges.</source>
<translation>O Pajek precisa de uma linha como “*Vertices 4” antes das arestas.</translation>
</message>
<message>
<source>Panels</source>
<translation>Painéis</translation>
</message>
<message>
<source>Parent</source>
<translation>Pai</translation>
</message>
<message>
<source>Pass</source>
<translation>Passar</translation>
</message>
<message>
<source>Past {n:,} nodes, only first moves are kept.</source>
<translation>Após {n:,} nós, só as primeiras jogadas são guardadas.</translation>
</message>
<message>
<source>Paste a position</source>
<translation>Colar uma posição</translation>
</message>
<message>
<source>Paste a tree</source>
<translation>Colar uma árvore</translation>
</message>
<message>
<source>Paste the picture</source>
<translation>Colar a imagem</translation>
</message>
<message>
<source>Path</source>
<translation>Caminho</translation>
</message>
<message>
<source>Path held</source>
<translation>Caminho guardado</translation>
</message>
<message>
<source>Pattern databases</source>
<translation>Bancos de padrões</translation>
</message>
<message>
<source>Pawn</source>
<translation>Peão</translation>
</message>
<message>
<source>Pawns</source>
<translation>Peões</translation>
</message>
<message>
<source>Peak</source>
<translation>Pico</translation>
</message>
<message>
<source>Peak frontier</source>
<translation>Pico (front.)</translation>
</message>
<message>
<source>Pen, or editing tools</source>
<translation>Caneta, ou ferramentas de edição</translation>
</message>
<message>
<source>Perfect (h*)</source>
<translation>Perfeita (h*)</translation>
</message>
<message>
<source>Perpetual check loses for the side that gives it.</source>
<translation>No xeque perpétuo, perde quem o dá.</translation>
</message>
<message>
<source>Person</source>
<translation>Pessoa</translation>
</message>
<message>
<source>Picture</source>
<translation>Imagem</translation>
</message>
<message>
<source>Pieces near the other king</source>
<translation>Peças perto do outro rei</translation>
</message>
<message>
<source>Pieces out of their camp</source>
<translation>Peças fora do seu campo</translation>
</message>
<message>
<source>Pieces stand on the dark squares only.</source>
<translation>As peças ficam só nas casas escuras.</translation>
</message>
<message>
<source>Pieces stand only on the dark squares.</source>
<translation>As peças ficam só nas casas escuras.</translation>
</message>
<message>
<source>Pitesti also has a road to Bucharest, which is already waiting. What should happen?</source>
<translation>Pitesti também tem uma estrada para Bucareste, que já está esperando. O que deve acontecer?</translation>
</message>
<message>
<source>Place landmarks</source>
<translation>Colocar marcos</translation>
</message>
<message>
<source>Placements</source>
<translation>Colocações</translation>
</message>
<message>
<source>Placements that cover {square}: {count}.</source>
<translation>Colocações que cobrem {square}: {count}.</translation>
</message>
<message>
<source>Placements that cover {square}: {count}. Each hit on the way multiplies a placement by {factor}, so together they weigh {weight}.</source>
<translation>Colocações que cobrem {square}: {count}. Cada acerto no caminho multiplica uma colocação por {factor}, e juntas elas pesam {weight}.</translation>
</message>
<message>
<source>Placements through both hits outweigh all the rest, and G5 weighs 17,764. The shooter follows the line, and will sink the battleship with shot 8.</source>
<translation>As colocações que passam pelos dois acertos superam todas as outras, e G5 pesa 17 764. O atirador segue a linha e vai afundar o encouraçado no tiro 8.</translation>
</message>
<message>
<source>Placements through hits gave the square a weight of {weight}, and none had more.</source>
<translation>As colocações que passam por acertos deram à casa peso {weight}, e nenhuma tinha mais.</translation>
</message>
<message>
<source>Planned</source>
<translation>Planejado</translation>
</message>
<message>
<source>Planned route</source>
<translation>Rota planejada</translation>
</message>
<message>
<source>Plateau</source>
<translation>Platô</translation>
</message>
<message>
<source>Play</source>
<translation>Jogar</translation>
</message>
<message>
<source>Play MIN yourself, against a student who goes for the highest leaf.</source>
<translation>Faça você o papel de MIN, contra um aluno que busque a folha mais alta.</translation>
</message>
<message>
<source>Play a match</source>
<translation>Jogar um confronto</translation>
</message>
<message>
<source>Play a match…</source>
<translation>Jogar um confronto…</translation>
</message>
<message>
<source>Play again</source>
<translation>Jogar de novo</translation>
</message>
<message>
<source>Play many games…</source>
<translation>Jogar muitas partidas…</translation>
</message>
<message>
<source>Play or pause</source>
<translation>Reproduzir ou pausar</translation>
</message>
<message>
<source>Play out captures past the depth limit.</source>
<translation>Segue as capturas além do limite de profundidade.</translation>
</message>
<message>
<source>Play the solution</source>
<translation>Reproduzir a solução</translation>
</message>
<message>
<source>Play-outs won: {won}; drawn: {drawn}; lost: {lost}.</source>
<translation>Simulações vencidas: {won}; empatadas: {drawn}; perdidas: {lost}.</translation>
</message>
<message>
<source>Player</source>
<translation>Jogador</translation>
</message>
<message>
<source>Playing</source>
<translation>Jogando</translation>
</message>
<message>
<source>Playing…</source>
<translation>Jogando…</translation>
</message>
<message>
<source>Playout: {line}</source>
<translation>Partida simulada: {line}</translation>
</message>
<message>
<source>Playouts</source>
<translation>Partidas</translation>
</message>
<message>
<source>Playouts or leaves</source>
<translation>Partidas ou folhas</translation>
</message>
<message>
<source>Plays any legal tile, at random.</source>
<translation>Joga qualquer pedra válida, ao acaso.</translation>
</message>
<message>
<source>Plot of h against h*</source>
<translation>Gráfico de h contra h*</translation>
</message>
<message>
<source>Plot of the cost</source>
<translation>Gráfico do custo</translation>
</message>
<message>
<source>Plot of the work</source>
<translation>Gráfico do trabalho</translation>
</message>
<message>
<source>Ply {n}: {cause}</source>
<translation>Jogada {n}: {cause}</translation>
</message>
<message>
<source>Point at a cell to see its route and its goals. Ask what another goal would do to the number of states.</source>
<translation>Aponte para uma célula para ver sua rota e seus objetivos. Pergunte o que mais um objetivo faria com o número de estados.</translation>
</message>
<message>
<source>Point at each line of the code as it runs. Ask which line decides what kind of search this is.</source>
<translation>Aponte cada linha do código enquanto ela roda. Pergunte qual linha decide que tipo de busca é esta.</translation>
</message>
<message>
<source>Point at the costly ground on the route. The estimate never sees it.</source>
<translation>Aponte o terreno caro na rota. A estimativa nunca o vê.</translation>
</message>
<message>
<source>Point at the cross of cooler squares round each miss.</source>
<translation>Aponte a cruz de casas mais frias em volta de cada erro.</translation>
</message>
<message>
<source>Points</source>
<translation>Pontos</translation>
</message>
<message>
<source>Poole and Mackworth</source>
<translation>Poole e Mackworth</translation>
</message>
<message>
<source>Position</source>
<translation>Posição</translation>
</message>
<message>
<source>Posthoc trace</source>
<translation>Rastro do Posthoc</translation>
</message>
<message>
<source>Practice</source>
<translation>Prática</translation>
</message>
<message>
<source>Present</source>
<translation>Apresentar</translation>
</message>
<message>
<source>Present on</source>
<translation>Apresentar em</translation>
</message>
<message>
<source>Press End to go on with the game.</source>
<translation>Tecle End para continuar o jogo.</translation>
</message>
<message>
<source>Press I for the editing tools, and let a student say where the rock goes.</source>
<translation>Aperte I para as ferramentas de edição e deixe um aluno dizer onde fica a rocha.</translation>
</message>
<message>
<source>Press Space to let the hunt go on, and again to stop it.</source>
<translation>Aperte Espaço para a caça continuar, e de novo para pará-la.</translation>
</message>
<message>
<source>Press Space, and paint a wall in its way. The grey cells are where an asteroid is, or will be next.</source>
<translation>Aperte Espaço e pinte uma parede no caminho dele. As células cinza são onde um asteroide está ou estará a seguir.</translation>
</message>
<message>
<source>Press Space, and paint walls in its way while it walks.</source>
<translation>Aperte Espaço e pinte paredes no caminho dele enquanto anda.</translation>
</message>
<message>
<source>Preview</source>
<translation>Prévia</translation>
</message>
<message>
<source>Previous</source>
<translation>Anterior</translation>
</message>
<message>
<source>Previous algorithm</source>
<translation>Algoritmo anterior</translation>
</message>
<message>
<source>Previous scene</source>
<translation>Cena anterior</translation>
</message>
<message>
<source>Private note</source>
<translation>Nota privada</translation>
</message>
<message>
<source>Probabilities</source>
<translation>Probabilidades</translation>
</message>
<message>
<source>Probabilities…</source>
<translation>Probabilidades…</translation>
</message>
<message>
<source>Probability</source>
<translation>Probabilidade</translation>
</message>
<message>
<source>Problem</source>
<translation>Problema</translation>
</message>
<message>
<source>Progress</source>
<translation>Progresso</translation>
</message>
<message>
<source>Projector</source>
<translation>Projetor</translation>
</message>
<message>
<source>Promoted bishop</source>
<translation>Bispo promovido</translation>
</message>
<message>
<source>Promoted knight</source>
<translation>Cavalo promovido</translation>
</message>
<message>
<source>Promoted lance</source>
<translation>Lança promovida</translation>
</message>
<message>
<source>Promoted pawn</source>
<translation>Peão promovido</translation>
</message>
<message>
<source>Promoted rook</source>
<translation>Torre promovida</translation>
</message>
<message>
<source>Promoted silver</source>
<translation>Prata promovida</translation>
</message>
<message>
<source>Proof</source>
<translation>Prova</translation>
</message>
<message>
<source>Pseudocode</source>
<translation>Pseudocódigo</translation>
</message>
<message>
<source>Purple: from the table.</source>
<translation>Roxo: da tabela.</translation>
</message>
<message>
<source>Put a name with spaces between quotation marks.</source>
<translation>Ponha entre aspas um nome com espaços.</translation>
</message>
<message>
<source>Put your code on the board, find its bug, and let the check name it.</source>
<translation>Ponha seu código no tabuleiro, ache o erro e deixe a verificação dar nome a ele.</translation>
</message>
<message>
<source>Puzzle</source>
<translation>Quebra-cabeça</translation>
</message>
<message>
<source>Python</source>
<translation>Python</translation>
</message>
<message>
<source>Python files (*.py)</source>
<translation>Arquivos Python (*.py)</translation>
</message>
<message>
<source>Python problem or heuristic</source>
<translation>Problema ou heurística em Python</translation>
</message>
<message>
<source>Qt needs system libraries that are missing. On Debian or Ubuntu, run: {command}</source>
<translation>Faltam bibliotecas do sistema de que o Qt precisa. No Debian ou Ubuntu, execute: {command}</translation>
</message>
<message>
<source>Queen</source>
<translation>Dama</translation>
</message>
<message>
<source>Queens</source>
<translation>Damas</translation>
</message>
<message>
<source>Questions: {count}. In Moodle's question bank, import the file as Moodle XML.</source>
<translation>Questões: {count}. No banco de questões do Moodle, importe o arquivo como Moodle XML.</translation>
</message>
<message>
<source>Quiescence</source>
<translation>Quiescência</translation>
</message>
<message>
<source>Quit</source>
<translation>Sair</translation>
</message>
<message>
<source>Quiz</source>
<translation>Teste</translation>
</message>
<message>
<source>RBFS</source>
<translation>RBFS</translation>
</message>
<message>
<source>RBFS is called on {node}, with a limit of {limit}: {why}.</source>
<translation>O RBFS é chamado em {node}, com limite de {limit}: {why}.</translation>
</message>
<message>
<source>RBFS leaves a branch when another looks better. What should it remember of that branch?</source>
<translation>O RBFS deixa um ramo quando outro parece melhor. O que ele deve lembrar desse ramo?</translation>
</message>
<message>
<source>RBFS(node, limit), from RBFS(start, ∞):</source>
<translation>RBFS(nó, limite), a partir de RBFS(início, ∞):</translation>
</message>
<message>
<source>RBFS: remember what you forget</source>
<translation>RBFS: lembre o que esqueceu</translation>
</message>
<message>
<source>Random fleet</source>
<translation>Frota aleatória</translation>
</message>
<message>
<source>Random games find the centre</source>
<translation>Partidas aleatórias acham o centro</translation>
</message>
<message>
<source>Random slides from the goal</source>
<translation>Movimentos aleatórios desde o objetivo</translation>
</message>
<message>
<source>Ratio</source>
<translation>Razão</translation>
</message>
<message>
<source>Reach any goal</source>
<translation>Qualquer objetivo</translation>
</message>
<message>
<source>Reaching any goal is easy. To visit them all, the state must remember more.</source>
<translation>Alcançar qualquer objetivo é fácil. Para visitar todos, o estado precisa lembrar mais.</translation>
</message>
<message>
<source>Read again</source>
<translation>Ler de novo</translation>
</message>
<message>
<source>Read as {summary}.</source>
<translation>Lido como {summary}.</translation>
</message>
<message>
<source>Read it another way</source>
<translation>Ler de outro modo</translation>
</message>
<message>
<source>Read it another way…</source>
<translation>Ler de outro modo…</translation>
</message>
<message>
<source>Read {name} another way</source>
<translation>Ler {name} de outro modo</translation>
</message>
<message>
<source>Reading stopped short, perhaps for lack of memory.</source>
<translation>A leitura parou no meio, talvez por falta de memória.</translation>
</message>
<message>
<source>Reading the picture…</source>
<translation>Lendo a imagem…</translation>
</message>
<message>
<source>Red</source>
<translation>Vermelhas|das Vermelhas</translation>
</message>
<message>
<source>Red marks the cells where the estimate now exceeds the true cost: 447 of the 449. In the plot they lie above the diagonal.</source>
<translation>O vermelho marca as células em que a estimativa agora passa do custo real: 447 das 449. No gráfico, elas ficam acima da diagonal.</translation>
</message>
<message>
<source>Red moves first, so it has as many discs as Yellow, or one more.</source>
<translation>As vermelhas começam, então têm tantos discos quanto as amarelas, ou um a mais.</translation>
</message>
<message>
<source>Redo</source>
<translation>Refazer</translation>
</message>
<message>
<source>Redo in the lesson</source>
<translation>Refazer na lição</translation>
</message>
<message>
<source>Relaxation</source>
<translation>Relaxação</translation>
</message>
<message>
<source>Relaxed puzzle</source>
<translation>Quebra-cabeça relaxado</translation>
</message>
<message>
<source>Remember that an f can be revised.</source>
<translation>Lembre que um f pode ser revisto.</translation>
</message>
<message>
<source>Remove all painting</source>
<translation>Remover a pintura</translation>
</message>
<message>
<source>Remove from the goals</source>
<translation>Remover dos objetivos</translation>
</message>
<message>
<source>Remove the chosen search</source>
<translation>Remover a busca escolhida</translation>
</message>
<message>
<source>Remove the landmark</source>
<translation>Remover o marco</translation>
</message>
<message>
<source>Remove the node</source>
<translation>Remover o nó</translation>
</message>
<message>
<source>Remove the picture</source>
<translation>Remover a imagem</translation>
</message>
<message>
<source>Rename…</source>
<translation>Renomear…</translation>
</message>
<message>
<source>Reopen on a cheaper route</source>
<translation>Reabrir com rota mais barata</translation>
</message>
<message>
<source>Reopened</source>
<translation>Reaberto</translation>
</message>
<message>
<source>Reopening</source>
<translation>Reabertura</translation>
</message>
<message>
<source>Repeated states</source>
<translation>Estados repetidos</translation>
</message>
<message>
<source>Repeats</source>
<translation>Repetições</translation>
</message>
<message>
<source>Replace</source>
<translation>Substituir</translation>
</message>
<message>
<source>Replace {file}? Files that would be replaced: {count:,}.</source>
<translation>Substituir {file}? Arquivos que seriam substituídos: {count:,}.</translation>
</message>
<message>
<source>Replaced before it was saved: {names} ({count} in all). To see it again, choose Cancel and then Undo.</source>
<translation>Substituído antes de ser salvo: {names} ({count} ao todo). Para ver de novo, escolha Cancelar e depois Desfazer.</translation>
</message>
<message>
<source>Reply</source>
<translation>Resposta</translation>
</message>
<message>
<source>Resize the grid</source>
<translation>Redimensionar a grade</translation>
</message>
<message>
<source>Resize the grid…</source>
<translation>Redimensionar a grade…</translation>
</message>
<message>
<source>Resize…</source>
<translation>Tamanho…</translation>
</message>
<message>
<source>Restart the clock</source>
<translation>Zerar o relógio</translation>
</message>
<message>
<source>Restart {number:,}: from {node}, a random walk of up to {moves:,} moves.</source>
<translation>Reinício {number:,}: a partir de {node}, um passeio aleatório de até {moves:,} movimentos.</translation>
</message>
<message>
<source>Restarts</source>
<translation>Reinícios</translation>
</message>
<message>
<source>Restore</source>
<translation>Recuperar</translation>
</message>
<message>
<source>Restore the defaults</source>
<translation>Restaurar os padrões</translation>
</message>
<message>
<source>Return to your own view to play.</source>
<translation>Volte à sua visão para jogar.</translation>
</message>
<message>
<source>Reuse the value of a position that was met before.</source>
<translation>Reaproveita o valor de uma posição já vista.</translation>
</message>
<message>
<source>Reveal its fleet</source>
<translation>Revelar a frota</translation>
</message>
<message>
<source>Reverse</source>
<translation>Inverter</translation>
</message>
<message>
<source>Reversi</source>
<translation>Reversi</translation>
</message>
<message>
<source>Richard Korf repeats a depth-first search under a rising bound on f. How much memory does that need?</source>
<translation>Richard Korf repete uma busca em profundidade com um limite crescente para f. De quanta memória isso precisa?</translation>
</message>
<message>
<source>Richard Korf’s IDA* repeats a depth-first search under a rising bound on f, and brings larger puzzles within reach. It solves this one in the best 26 moves, and never holds more than 27 boards.</source>
<translation>O IDA* de Richard Korf repete uma busca em profundidade sob um limite crescente de f e põe ao alcance quebra-cabeças maiores. Resolve este nos 26 movimentos ótimos e nunca guarda mais de 27 tabuleiros.</translation>
</message>
<message>
<source>Right as far as step {step}, but the search is not over.</source>
<translation>Certo até o passo {step}, mas a busca não terminou.</translation>
</message>
<message>
<source>Right first time: {right} of {asked}</source>
<translation>Acertos de primeira: {right} de {asked}</translation>
</message>
<message>
<source>Right.</source>
<translation>Certo.</translation>
</message>
<message>
<source>Right: {node} is taken.</source>
<translation>Certo: {node} é retirado.</translation>
</message>
<message>
<source>Roads, woods and a river</source>
<translation>Estradas, bosques e um rio</translation>
</message>
<message>
<source>Rocks move</source>
<translation>As rochas se movem</translation>
</message>
<message>
<source>Romania</source>
<translation>Romênia</translation>
</message>
<message>
<source>Rook</source>
<translation>Torre</translation>
</message>
<message>
<source>Rooks</source>
<translation>Torres</translation>
</message>
<message>
<source>Rotate the ship</source>
<translation>Girar o navio</translation>
</message>
<message>
<source>Round</source>
<translation>Rodada</translation>
</message>
<message>
<source>Round {number} begins.</source>
<translation>Começa a rodada {number}.</translation>
</message>
<message>
<source>Round {round}, bound {bound}.</source>
<translation>Rodada {round}, limite {bound}.</translation>
</message>
<message>
<source>Rounds</source>
<translation>Rodadas</translation>
</message>
<message>
<source>Route</source>
<translation>Rota</translation>
</message>
<message>
<source>Route to the current node</source>
<translation>Rota até o nó atual</translation>
</message>
<message>
<source>Route {number:,} costs {cost}, so {best} is still the best.</source>
<translation>A rota {number:,} custa {cost}, então {best} ainda é o melhor custo.</translation>
</message>
<message>
<source>Route {number:,} costs {cost}, which beats {best}.</source>
<translation>A rota {number:,} custa {cost}, o que supera {best}.</translation>
</message>
<message>
<source>Routes</source>
<translation>Rotas</translation>
</message>
<message>
<source>Rows not shown: {count:,}</source>
<translation>Linhas não mostradas: {count:,}</translation>
</message>
<message>
<source>Rules of thumb</source>
<translation>Regras práticas</translation>
</message>
<message>
<source>Run</source>
<translation>Executar</translation>
</message>
<message>
<source>Run a Python file</source>
<translation>Executar um arquivo Python</translation>
</message>
<message>
<source>Run a Python file…</source>
<translation>Executar um arquivo Python…</translation>
</message>
<message>
<source>Run again</source>
<translation>Executar de novo</translation>
</message>
<message>
<source>Run it again, and watch the memory. How high will the line go?</source>
<translation>Rode de novo e observe a memória. Até onde a linha vai subir?</translation>
</message>
<message>
<source>Run it again, but never reopen a state. Is an admissible h still enough?</source>
<translation>Rode de novo, mas sem nunca reabrir um estado. Um h admissível ainda basta?</translation>
</message>
<message>
<source>Run the file, click Check and choose A*. It opens this same graph, and names the fault.</source>
<translation>Execute o arquivo, clique em Conferir e escolha A*. Este mesmo grafo se abre, com o nome do erro.</translation>
</message>
<message>
<source>Run this file</source>
<translation>Executar o arquivo</translation>
</message>
<message>
<source>Run until</source>
<translation>Executar até</translation>
</message>
<message>
<source>Run until…</source>
<translation>Executar até…</translation>
</message>
<message>
<source>Running A* to compare…</source>
<translation>Executando A* para comparar…</translation>
</message>
<message>
<source>Running line {line}…</source>
<translation>Executando a linha {line}…</translation>
</message>
<message>
<source>Runs again whenever you save it.</source>
<translation>Executa de novo sempre que você o salva.</translation>
</message>
<message>
<source>S A 3 is a two-way edge of cost 3, and S &gt; A 3 a one-way edge.
A = 4 gives A an h of 4. Name the ends with start: S and goal: G H.
Ctrl+Enter finishes.</source>
<translation>S A 3 é de mão dupla, com custo 3; S &gt; A 3, de mão única.
A = 4 dá a A um h de 4. Extremos: start: S e goal: G H.
Ctrl+Enter conclui.</translation>
</message>
<message>
<source>S A 3 is two-way, S &gt; A 3 one-way, A = 4 an h. Also start: S and goal: G.</source>
<translation>S A 3 é de mão dupla, S &gt; A 3 de mão única, A = 4 um h. Também start: S e goal: G.</translation>
</message>
<message>
<source>Sampling has a blind spot: it never plays to gain information, or to hide it.</source>
<translation>A amostragem tem um ponto cego: nunca joga para obter informação, nem para escondê-la.</translation>
</message>
<message>
<source>Save</source>
<translation>Salvar</translation>
</message>
<message>
<source>Save a PDF to fill in, and its answers as a second file.</source>
<translation>Salva um PDF para preencher, e as respostas em um segundo arquivo.</translation>
</message>
<message>
<source>Save a copy to edit</source>
<translation>Salvar uma cópia para editar</translation>
</message>
<message>
<source>Save a copy to edit…</source>
<translation>Salvar uma cópia…</translation>
</message>
<message>
<source>Save as</source>
<translation>Salvar como</translation>
</message>
<message>
<source>Save as CSV</source>
<translation>Salvar como CSV</translation>
</message>
<message>
<source>Save as CSV…</source>
<translation>Salvar como CSV…</translation>
</message>
<message>
<source>Save as a Posthoc trace</source>
<translation>Salvar como rastro do Posthoc</translation>
</message>
<message>
<source>Save as a Posthoc trace…</source>
<translation>Salvar como rastro do Posthoc…</translation>
</message>
<message>
<source>Save as a course</source>
<translation>Salvar como curso</translation>
</message>
<message>
<source>Save as a course…</source>
<translation>Salvar como curso…</translation>
</message>
<message>
<source>Save as…</source>
<translation>Salvar como…</translation>
</message>
<message>
<source>Save in another format</source>
<translation>Salvar em outro formato</translation>
</message>
<message>
<source>Save in another format…</source>
<translation>Salvar em outro formato…</translation>
</message>
<message>
<source>Save the lesson</source>
<translation>Salvar a lição</translation>
</message>
<message>
<source>Save the marks</source>
<translation>Salvar as notas</translation>
</message>
<message>
<source>Save the sheet</source>
<translation>Salvar a folha</translation>
</message>
<message>
<source>Saved {sheet} for students, and its answers as {key}.</source>
<translation>{sheet} foi salvo para os alunos, e as respostas em {key}.</translation>
</message>
<message>
<source>Save…</source>
<translation>Salvar…</translation>
</message>
<message>
<source>Saving {name}…</source>
<translation>Salvando {name}…</translation>
</message>
<message>
<source>Say of each leaf whether it is evaluated or cut off.</source>
<translation>Diga de cada folha se ela é avaliada ou podada.</translation>
</message>
<message>
<source>Say what the step did</source>
<translation>Dizer o que o passo fez</translation>
</message>
<message>
<source>Say α as “at least” and β as “at most”.</source>
<translation>Leia α como “pelo menos” e β como “no máximo”.</translation>
</message>
<message>
<source>Scatter obstacles</source>
<translation>Espalhar obstáculos</translation>
</message>
<message>
<source>Scatter obstacles…</source>
<translation>Espalhar obstáculos…</translation>
</message>
<message>
<source>Scene</source>
<translation>Cena</translation>
</message>
<message>
<source>Scene {number} of {count}</source>
<translation>Cena {number} de {count}</translation>
</message>
<message>
<source>Scenes</source>
<translation>Cenas</translation>
</message>
<message>
<source>Score</source>
<translation>Pontos</translation>
</message>
<message>
<source>Score your own tiles, or imagine the other hand and play it out.</source>
<translation>Dê notas às suas pedras, ou imagine a outra mão e simule o jogo.</translation>
</message>
<message>
<source>Score: {n}</source>
<translation>Pontos: {n}</translation>
</message>
<message>
<source>Search</source>
<translation>Busca</translation>
</message>
<message>
<source>Search Explorer closed before your work was saved. Do you want it back?</source>
<translation>O Search Explorer fechou antes de seu trabalho ser salvo. Deseja recuperá-lo?</translation>
</message>
<message>
<source>Search Explorer document</source>
<translation>Documento do Search Explorer</translation>
</message>
<message>
<source>Search Explorer has met an error of its own.</source>
<translation>O Search Explorer encontrou um erro interno.</translation>
</message>
<message>
<source>Search Explorer {version}, on Qt {qt}.</source>
<translation>Search Explorer {version}, com Qt {qt}.</translation>
</message>
<message>
<source>Search a little deeper each time, and always have a move ready.</source>
<translation>Busque um pouco mais fundo a cada vez, e tenha sempre uma jogada pronta.</translation>
</message>
<message>
<source>Search depth-first, but only down to a limit. If that fails, raise the limit and begin again.</source>
<translation>Busque em profundidade, mas só até um limite. Se falhar, aumente o limite e comece de novo.</translation>
</message>
<message>
<source>Search from {start} to {goal} with {search}: {formula}.</source>
<translation>Faça a busca de {start} até {goal} com {search}: {formula}.</translation>
</message>
<message>
<source>Search on paper, then type the nodes in the order in which you took them.</source>
<translation>Faça a busca no papel e digite os nós na ordem em que os retirou.</translation>
</message>
<message>
<source>Search the manual</source>
<translation>Buscar (em inglês)</translation>
</message>
<message>
<source>Search this problem with each weight from 0 to 5, and see what a greater w saves in work and adds to the cost.</source>
<translation>Resolva este problema com cada peso de 0 a 5 e veja o que um w maior poupa de trabalho e acrescenta ao custo.</translation>
</message>
<message>
<source>Search this tree with alpha-beta. The root is {root}.</source>
<translation>Percorra esta árvore com alfa-beta. A raiz é {root}.</translation>
</message>
<message>
<source>Search this tree with minimax. The root is {root}.</source>
<translation>Percorra esta árvore com minimax. A raiz é {root}.</translation>
</message>
<message>
<source>Search tic-tac-toe to the very end, and no estimate is needed.</source>
<translation>Busque o jogo da velha até o fim, e nenhuma estimativa é necessária.</translation>
</message>
<message>
<source>Search to depth 1, then 2, then 3, and so on until the time is up. Whenever that comes, the last finished depth has a move ready. Here it changes from Qxe5+ to Nc3, and at depth 4 to Bc4.</source>
<translation>Busque até a profundidade 1, depois 2, depois 3, até o tempo acabar. Seja quando for, a última profundidade concluída tem uma jogada pronta. Aqui ela muda de ♕xe5+ para ♘c3 e, na profundidade 4, para ♗c4.</translation>
</message>
<message>
<source>Search tree</source>
<translation>Árvore</translation>
</message>
<message>
<source>Search with this heuristic</source>
<translation>Buscar com esta heurística</translation>
</message>
<message>
<source>Searches</source>
<translation>Buscas</translation>
</message>
<message>
<source>Searching</source>
<translation>Buscando</translation>
</message>
<message>
<source>Searching in little memory</source>
<translation>Buscar com pouca memória</translation>
</message>
<message>
<source>Searching without a guide</source>
<translation>Buscando sem guia</translation>
</message>
<message>
<source>Searching…</source>
<translation>Buscando…</translation>
</message>
<message>
<source>Second player</source>
<translation>Segundo jogador</translation>
</message>
<message>
<source>Seconds</source>
<translation>Segundos</translation>
</message>
<message>
<source>Sections found: {count}</source>
<translation>Seções encontradas: {count}</translation>
</message>
<message>
<source>See how search works, step by step, on grids, puzzles, road maps and games.</source>
<translation>Veja como a busca funciona, passo a passo, em grades, quebra-cabeças, mapas e jogos.</translation>
</message>
<message>
<source>See its own files</source>
<translation>Veja os arquivos dela</translation>
</message>
<message>
<source>Seed</source>
<translation>Semente</translation>
</message>
<message>
<source>Seen by: {player}</source>
<translation>Visto por: {player}</translation>
</message>
<message>
<source>Seen by: {player}. Opponent’s tiles: {held}. Boneyard: {left}.</source>
<translation>Visto por: {player}. Pedras do adversário: {held}. Monte: {left}.</translation>
</message>
<message>
<source>Select</source>
<translation>Selecionar</translation>
</message>
<message>
<source>Select a node.</source>
<translation>Selecione um nó.</translation>
</message>
<message>
<source>Select and move</source>
<translation>Selecionar e mover</translation>
</message>
<message>
<source>Select and pan</source>
<translation>Selecionar e deslocar</translation>
</message>
<message>
<source>Select each node and give its value. Mark any that are cut, then choose Check.</source>
<translation>Selecione cada nó e dê seu valor. Marque os podados e escolha Conferir.</translation>
</message>
<message>
<source>Select each node and give the value that it hands up, with its α and β at that moment. Mark the nodes that are cut, then choose Check.</source>
<translation>Selecione cada nó e dê o valor que ele devolve, com seu α e β nesse momento. Marque os nós podados e escolha Conferir.</translation>
</message>
<message>
<source>Select: for {side}, move {move} has the highest UCB: {mean} + {c} × √(ln {total} / {visits}) = {bound}.</source>
<translation>Selecionar: para o lado {side:of}, a jogada {move} tem o maior UCB: {mean} + {c} × √(ln {total} / {visits}) = {bound}.</translation>
</message>
<message>
<source>Select: the root has a move that is not yet tried, so selection stops there.</source>
<translation>Selecionar: a raiz tem uma jogada ainda não tentada, então a seleção para ali.</translation>
</message>
<message>
<source>Selected</source>
<translation>Selecionado</translation>
</message>
<message>
<source>Selection adds a bonus to each mean, and the bonus shrinks with every visit. Move a3 has won both its playouts, but its UCB is now 2.33. Move b3 has had a single visit, and comes next with 2.39.</source>
<translation>A seleção soma um bônus a cada média, e o bônus diminui a cada visita. A jogada a3 venceu ambas as partidas, mas seu UCB agora é 2,33. A jogada b3 teve uma só visita, e é a próxima, com 2,39.</translation>
</message>
<message>
<source>Sell the shortcut with a straight face. It is safe in breadth-first search, where many students learned it.</source>
<translation>Defenda o atalho com ar sério. Ele é seguro na busca em largura, onde muitos alunos o aprenderam.</translation>
</message>
<message>
<source>Sente</source>
<translation>Sente|de Sente</translation>
</message>
<message>
<source>Serpentine</source>
<translation>Serpentina</translation>
</message>
<message>
<source>Set h…</source>
<translation>Definir h…</translation>
</message>
<message>
<source>Set the cost…</source>
<translation>Definir o custo…</translation>
</message>
<message>
<source>Set the goal</source>
<translation>Definir o objetivo</translation>
</message>
<message>
<source>Set the start</source>
<translation>Definir o início</translation>
</message>
<message>
<source>Set up a position</source>
<translation>Montar uma posição</translation>
</message>
<message>
<source>Set up a position…</source>
<translation>Montar uma posição…</translation>
</message>
<message>
<source>Several neighbours tie. Ask the class which they would choose, and why.</source>
<translation>Vários vizinhos empatam. Pergunte à turma qual escolheria, e por quê.</translation>
</message>
<message>
<source>Several ways to hold few nodes, and what each gives up for it.</source>
<translation>Várias maneiras de guardar poucos nós, e o que cada uma sacrifica.</translation>
</message>
<message>
<source>Shakey the robot has to plan its way between obstacles. Peter Hart, Nils Nilsson and Bertram Raphael add the cost so far to the estimate, and prove that the route is then a best one. A* finds the route of 31 with 70 expansions.</source>
<translation>O robô Shakey precisa planejar seu caminho entre obstáculos. Peter Hart, Nils Nilsson e Bertram Raphael somam à estimativa o custo até ali e provam que a rota é então ótima. O A* acha a rota de 31 com 70 expansões.</translation>
</message>
<message>
<source>Shakey the robot needs a good route, and soon. Can the cost so far and the estimate work together?</source>
<translation>O robô Shakey precisa de uma boa rota, e logo. O custo até aqui e a estimativa podem trabalhar juntos?</translation>
</message>
<message>
<source>Shakey was built at the Stanford Research Institute. Press A to switch algorithm on this map.</source>
<translation>O Shakey foi construído no Stanford Research Institute. Aperte A para trocar de algoritmo neste mapa.</translation>
</message>
<message>
<source>Share</source>
<translation>Fração</translation>
</message>
<message>
<source>Share of walls</source>
<translation>Proporção de paredes</translation>
</message>
<message>
<source>Sheds the number that its hand repeats most, with a slight preference for doubles, and avoids opening an end that its own hand cannot answer.</source>
<translation>Descarta o número que mais se repete na mão, com leve preferência por duplas, e evita abrir uma ponta que a própria mão não cubra.</translation>
</message>
<message>
<source>Sheds the number that its hand repeats most, with a slight preference for doubles.</source>
<translation>Descarta o número que mais se repete na mão, com leve preferência por duplas.</translation>
</message>
<message>
<source>Sheet…</source>
<translation>Folha…</translation>
</message>
<message>
<source>Shift and an arrow, or W, A, S and D, slide a tile of the start.</source>
<translation>Shift e uma seta, ou W, A, S e D, deslizam uma peça do início.</translation>
</message>
<message>
<source>Shift and the arrows move the selection. F2 renames the selected node, Delete deletes it, and Enter lists all that can be done to it.</source>
<translation>Shift e as setas movem a seleção. F2 renomeia o nó selecionado, Delete o exclui e Enter lista tudo o que se pode fazer com ele.</translation>
</message>
<message>
<source>Shift and the arrows select a cell. Enter paints it.</source>
<translation>Shift e as setas selecionam uma célula. Enter a pinta.</translation>
</message>
<message>
<source>Shift and the arrows select a cell. Enter paints it; S or G puts an end there.</source>
<translation>Shift e as setas selecionam uma célula. Enter a pinta; S ou G põe ali o início ou o objetivo.</translation>
</message>
<message>
<source>Shift and the arrows select a square, and Enter fires at it. Ctrl and the arrows move the ship on it.</source>
<translation>Shift e as setas selecionam uma casa, e Enter atira nela. Ctrl e as setas movem o navio que está nela.</translation>
</message>
<message>
<source>Shift+G adds or removes a goal.</source>
<translation>Shift+G adiciona ou remove um objetivo.</translation>
</message>
<message>
<source>Shogi</source>
<translation>Shogi</translation>
</message>
<message>
<source>Shogi record</source>
<translation>Partida de shogi</translation>
</message>
<message>
<source>Shooter’s view</source>
<translation>Visão do atirador</translation>
</message>
<message>
<source>Shoots at random.</source>
<translation>Atira ao acaso.</translation>
</message>
<message>
<source>Shoots on alternate squares; after a hit, at its neighbours.</source>
<translation>Atira em casas alternadas; após um acerto, nas vizinhas.</translation>
</message>
<message>
<source>Shots in {games:,} games</source>
<translation>Tiros em {games:,} partidas</translation>
</message>
<message>
<source>Shots over many games</source>
<translation>Tiros em muitas partidas</translation>
</message>
<message>
<source>Show</source>
<translation>Mostrar</translation>
</message>
<message>
<source>Show every move</source>
<translation>Mostrar todas as jogadas</translation>
</message>
<message>
<source>Show h</source>
<translation>Ver h</translation>
</message>
<message>
<source>Show h*</source>
<translation>Ver h*</translation>
</message>
<message>
<source>Show h* − h</source>
<translation>Ver h* − h</translation>
</message>
<message>
<source>Show me</source>
<translation>Mostrar</translation>
</message>
<message>
<source>Show my notes on another screen</source>
<translation>Mostrar minhas notas em outra tela</translation>
</message>
<message>
<source>Show search</source>
<translation>Ver a busca</translation>
</message>
<message>
<source>Show skipped duplicates</source>
<translation>Mostrar as duplicatas ignoradas</translation>
</message>
<message>
<source>Show that step</source>
<translation>Mostrar esse passo</translation>
</message>
<message>
<source>Show the answer</source>
<translation>Mostrar a resposta</translation>
</message>
<message>
<source>Show the file's code, and let the class look for the bug before you go on.</source>
<translation>Mostre o código do arquivo e deixe a turma procurar o erro antes de continuar.</translation>
</message>
<message>
<source>Show the node to blame</source>
<translation>Mostrar o nó culpado</translation>
</message>
<message>
<source>Show the whole tree</source>
<translation>Mostrar a árvore toda</translation>
</message>
<message>
<source>Show what it printed</source>
<translation>Mostrar o que imprimiu</translation>
</message>
<message>
<source>Shuffle</source>
<translation>Embaralhar</translation>
</message>
<message>
<source>Shuffle…</source>
<translation>Embaralhar…</translation>
</message>
<message>
<source>Sibiu goes next. Which of its neighbours will have the lowest f?</source>
<translation>Sibiu é a próxima. Qual de suas vizinhas terá o menor f?</translation>
</message>
<message>
<source>Side</source>
<translation>Lado</translation>
</message>
<message>
<source>Sideways</source>
<translation>Laterais</translation>
</message>
<message>
<source>Sight</source>
<translation>Visão</translation>
</message>
<message>
<source>Silver general</source>
<translation>General de prata</translation>
</message>
<message>
<source>Simplified Chinese (GBK)</source>
<translation>Chinês simplificado (GBK)</translation>
</message>
<message>
<source>Simulate: both sides play at random. Moves: {n}.</source>
<translation>Simular: os dois lados jogam ao acaso. Jogadas: {n}.</translation>
</message>
<message>
<source>Simulate: result {result}</source>
<translation>Simular: resultado {result}</translation>
</message>
<message>
<source>Simulate: there is nothing left to play.</source>
<translation>Simular: não resta nada a jogar.</translation>
</message>
<message>
<source>Simulations</source>
<translation>Simulações</translation>
</message>
<message>
<source>Simulations {n:,}; nodes {nodes:,}; depth {depth}; {seconds} s</source>
<translation>Simulações {n:,}; nós {nodes:,}; profundidade {depth}; {seconds} s</translation>
</message>
<message>
<source>Size</source>
<translation>Tamanho</translation>
</message>
<message>
<source>Size in pixels</source>
<translation>Tamanho em pixels</translation>
</message>
<message>
<source>Sketch the geometric series. Its last term outweighs all the others together.</source>
<translation>Esboce a série geométrica. Seu último termo supera todos os outros juntos.</translation>
</message>
<message>
<source>Skip all (graph search)</source>
<translation>Ignorar todos (busca em grafo)</translation>
</message>
<message>
<source>Skip any city that has been reached before, and Neamt is tried just once. The search must then take Vaslui, a step away from the goal, and it arrives. On a finite map, that memory makes greedy search complete.</source>
<translation>Ignore toda cidade já alcançada, e Neamt é tentada uma só vez. A busca tem então de retirar Vaslui, afastando-se do objetivo, e chega. Em um mapa finito, essa memória torna a busca gulosa completa.</translation>
</message>
<message>
<source>Skip none (tree search)</source>
<translation>Não ignorar (busca em árvore)</translation>
</message>
<message>
<source>Skip only the parent</source>
<translation>Ignorar só o pai</translation>
</message>
<message>
<source>Skip those on the path</source>
<translation>Ignorar os do caminho</translation>
</message>
<message>
<source>Skipped</source>
<translation>Ignorado</translation>
</message>
<message>
<source>Skipped at step {step:,}, as a duplicate.</source>
<translation>Ignorado no passo {step:,}, por ser duplicata.</translation>
</message>
<message>
<source>Skipped: already expanded</source>
<translation>Ignorado: já expandido</translation>
</message>
<message>
<source>Skipped: already waiting</source>
<translation>Ignorado: já espera</translation>
</message>
<message>
<source>Skipped: on the path</source>
<translation>Ignorado: no caminho</translation>
</message>
<message>
<source>Skipping all repeated states takes a table of them: memory is no longer linear.</source>
<translation>Ignorar todos os estados repetidos exige uma tabela deles: a memória deixa de ser linear.</translation>
</message>
<message>
<source>Slide</source>
<translation>Slide</translation>
</message>
<message>
<source>Slides</source>
<translation>Slides</translation>
</message>
<message>
<source>Smaller type</source>
<translation>Letra menor</translation>
</message>
<message>
<source>Snap nodes to a grid</source>
<translation>Alinhar os nós à grade</translation>
</message>
<message>
<source>So a worse goal must wait</source>
<translation>Logo, um objetivo pior deve esperar</translation>
</message>
<message>
<source>So f(n) is more than the optimum.</source>
<translation>Logo, f(n) passa do ótimo.</translation>
</message>
<message>
<source>So f(n) is no more than the optimum.</source>
<translation>Logo, f(n) não passa do ótimo.</translation>
</message>
<message>
<source>Solve random 8-puzzles of each depth with A*, and see how the work grows with each heuristic.</source>
<translation>Resolva com A* quebra-cabeças de 8 aleatórios de cada profundidade e veja como o trabalho cresce com cada heurística.</translation>
</message>
<message>
<source>Solved: cost {cost}, moves {moves}.</source>
<translation>Resolvido: custo {cost}, movimentos {moves}.</translation>
</message>
<message>
<source>Some libraries contain others. Each library’s own licence files list those.</source>
<translation>Algumas bibliotecas contêm outras. Os arquivos de licença de cada biblioteca as listam.</translation>
</message>
<message>
<source>Some pixels are neither dark nor light. What are they?</source>
<translation>Alguns pixels não são escuros nem claros. O que são?</translation>
</message>
<message>
<source>Some students share an answer, since these settings have few short searches. Different answers: {count}.</source>
<translation>Alguns alunos têm a mesma resposta, pois há poucas buscas curtas com estas configurações. Respostas diferentes: {count}.</translation>
</message>
<message>
<source>Some ties were chosen by hand.</source>
<translation>Alguns empates foram decididos à mão.</translation>
</message>
<message>
<source>Someone measures h in feet and g in yards, so h is 3 times too large. The search even seems improved: 150 expansions, down from 267. But its route costs 52, not 40, and the search itself cannot tell.</source>
<translation>Alguém mede h em pés e g em jardas, e h fica 3 vezes maior. A busca até parece melhor: 150 expansões, em vez de 267. Mas sua rota custa 52, não 40, e a própria busca não tem como saber.</translation>
</message>
<message>
<source>Someone measures h in feet and g in yards. Will anyone notice?</source>
<translation>Alguém mede h em pés e g em jardas. Será que vão perceber?</translation>
</message>
<message>
<source>Sort by g + w·h, and turn w. At 0 it is uniform cost, at 1 it is A*, and as w grows it becomes greedy. At w = 3 it expands 150 cells, and has already lost the best route: it pays 52.</source>
<translation>Ordene por g + w·h e gire w. Em 0 é o custo uniforme, em 1 é o A* e, conforme w cresce, vira a gulosa. Com w = 3 expande 150 células e já perdeu a melhor rota: paga 52.</translation>
</message>
<message>
<source>Spanning tree</source>
<translation>Árvore geradora</translation>
</message>
<message>
<source>Speed</source>
<translation>Velocidade</translation>
</message>
<message>
<source>Spotlight</source>
<translation>Holofote</translation>
</message>
<message>
<source>Spreadsheet</source>
<translation>Planilha</translation>
</message>
<message>
<source>Square {square} is given twice.</source>
<translation>A casa {square} aparece duas vezes.</translation>
</message>
<message>
<source>Stalemate.</source>
<translation>Rei afogado.</translation>
</message>
<message>
<source>Start</source>
<translation>Início</translation>
</message>
<message>
<source>Start at the root, with {player} to move, and search to depth {n}.</source>
<translation>Começa na raiz, na vez de {player}, e busca até a profundidade {n}.</translation>
</message>
<message>
<source>Start at {start} and visit every goal with {search}: {formula}.</source>
<translation>Comece em {start} e visite todos os objetivos com {search}: {formula}.</translation>
</message>
<message>
<source>Start from the goal</source>
<translation>Começar do objetivo</translation>
</message>
<message>
<source>Start with only the root. Each simulation selects, expands, simulates and backs up.</source>
<translation>Comece só com a raiz. Cada simulação seleciona, expande, simula e retropropaga.</translation>
</message>
<message>
<source>Starter file for a search</source>
<translation>Arquivo inicial para uma busca</translation>
</message>
<message>
<source>State or number</source>
<translation>Estado ou número</translation>
</message>
<message>
<source>Step</source>
<translation>Passo</translation>
</message>
<message>
<source>Step back</source>
<translation>Voltar um passo</translation>
</message>
<message>
<source>Step forward</source>
<translation>Avançar um passo</translation>
</message>
<message>
<source>Step forward to take it, and see its successors.</source>
<translation>Avance um passo para retirá-lo e ver seus sucessores.</translation>
</message>
<message>
<source>Step {step:,}</source>
<translation>Passo {step:,}</translation>
</message>
<message>
<source>Step {step:,}. {sentence}</source>
<translation>Passo {step:,}. {sentence}</translation>
</message>
<message>
<source>Step {step} is wrong. {why}</source>
<translation>O passo {step} está errado. {why}</translation>
</message>
<message>
<source>Steps</source>
<translation>Passos</translation>
</message>
<message>
<source>Steps chosen: {count:,}</source>
<translation>Passos escolhidos: {count:,}</translation>
</message>
<message>
<source>Stop</source>
<translation>Parar</translation>
</message>
<message>
<source>Stop at the rock. The character cannot jump to a better cell elsewhere, as greedy search can.</source>
<translation>Pare na rocha. O personagem não pode saltar para uma célula melhor em outro lugar, como a busca gulosa.</translation>
</message>
<message>
<source>Stop at tick</source>
<translation>Parar no instante</translation>
</message>
<message>
<source>Stop early, and estimate</source>
<translation>Pare antes e estime</translation>
</message>
<message>
<source>Stop presenting</source>
<translation>Parar de apresentar</translation>
</message>
<message>
<source>Stop when the goal is first seen, and A* gives a wrong answer without a murmur.</source>
<translation>Pare ao avistar o objetivo, e o A* dá uma resposta errada sem reclamar.</translation>
</message>
<message>
<source>Stop when the lowest f of either side reaches the cost of the best meeting.</source>
<translation>Pare quando o menor f de um dos lados alcançar o custo do melhor encontro.</translation>
</message>
<message>
<source>Stop when the lowest g of the two sides add up to the best meeting, or more.</source>
<translation>Pare quando a soma do menor g de cada lado alcançar o custo do melhor encontro.</translation>
</message>
<message>
<source>Stop when the search changes its mind, and ask which f is backed up.</source>
<translation>Pare quando a busca mudar de ideia e pergunte qual f é propagado.</translation>
</message>
<message>
<source>Stopped: the code is using {size} GB of memory.</source>
<translation>Interrompido: o código está usando {size} GB de memória.</translation>
</message>
<message>
<source>Stopped: there is not enough memory to go on, so a route may still exist.</source>
<translation>Interrompida: falta memória para continuar, e ainda pode existir uma rota.</translation>
</message>
<message>
<source>Straight ahead</source>
<translation>Sempre em frente</translation>
</message>
<message>
<source>Straight line</source>
<translation>Linha reta</translation>
</message>
<message>
<source>Straight moves first</source>
<translation>Movimentos retos primeiro</translation>
</message>
<message>
<source>Stress that nothing was given up for this saving.</source>
<translation>Frise que nada foi sacrificado por esta economia.</translation>
</message>
<message>
<source>Strike it out, and solve what is left exactly.</source>
<translation>Risque-a e resolva exatamente o que sobra.</translation>
</message>
<message>
<source>Striking out a rule only adds moves. More moves can never make the best route dearer.</source>
<translation>Riscar uma regra só acrescenta movimentos. Mais movimentos nunca encarecem a melhor rota.</translation>
</message>
<message>
<source>Struck out: superseded.</source>
<translation>Riscado: substituído.</translation>
</message>
<message>
<source>Stuck</source>
<translation>Presa</translation>
</message>
<message>
<source>Stuck, it backs up</source>
<translation>Sem saída, ele recua</translation>
</message>
<message>
<source>Students: {count}, with ids from “{title}”.</source>
<translation>Alunos: {count}, identificados pela coluna “{title}”.</translation>
</message>
<message>
<source>Successors</source>
<translation>Sucessores</translation>
</message>
<message>
<source>Successors shown: {shown} of {count:,}</source>
<translation>Sucessores mostrados: {shown} de {count:,}</translation>
</message>
<message>
<source>Such as 0-10, 15, 20-end/5, where /5 takes every fifth.</source>
<translation>Como 0-10, 15, 20-end/5, em que /5 pega um a cada cinco.</translation>
</message>
<message>
<source>Such as {state}</source>
<translation>Por exemplo, {state}</translation>
</message>
<message>
<source>Sum over the goals</source>
<translation>Soma dos objetivos</translation>
</message>
<message>
<source>Superseded by a better route at step {step:,}.</source>
<translation>Substituído por uma rota melhor no passo {step:,}.</translation>
</message>
<message>
<source>Superseded by a newer route at step {step:,}.</source>
<translation>Substituído por uma rota mais recente no passo {step:,}.</translation>
</message>
<message>
<source>Suppose that MIN picks its moves at random. Should MAX still play as minimax does?</source>
<translation>Suponha que MIN escolha suas jogadas ao acaso. MAX ainda deve jogar como o minimax?</translation>
</message>
<message>
<source>Suppose that this shot hits. How should the counts change?</source>
<translation>Suponha que este tiro acerte. Como as contagens devem mudar?</translation>
</message>
<message>
<source>Sweep of w</source>
<translation>Varredura de w</translation>
</message>
<message>
<source>Tab goes from one control to the next. A control reached that way keeps Space and the arrows for itself; Page Up and Page Down still step from a button.</source>
<translation>Tab passa de um controle ao próximo. Um controle alcançado assim fica com Espaço e as setas; em um botão, Page Up e Page Down ainda mudam de passo.</translation>
</message>
<message>
<source>Table</source>
<translation>Tabela</translation>
</message>
<message>
<source>Table of answers</source>
<translation>Tabela de respostas</translation>
</message>
<message>
<source>Table of h</source>
<translation>Tabela de h</translation>
</message>
<message>
<source>Table of the results</source>
<translation>Tabela dos resultados</translation>
</message>
<message>
<source>Take a step to see the totals.</source>
<translation>Dê um passo para ver os totais.</translation>
</message>
<message>
<source>Take a vote before the last press. Then trace the cheaper route with the pen.</source>
<translation>Faça uma votação antes do último clique. Depois trace a rota mais barata com a caneta.</translation>
</message>
<message>
<source>Take a vote. By symmetry, a corner and an edge are the only real choices.</source>
<translation>Faça uma votação. Por simetria, canto e lateral são as únicas escolhas reais.</translation>
</message>
<message>
<source>Take back a move</source>
<translation>Voltar uma jogada</translation>
</message>
<message>
<source>Take guesses first. They are usually far too low.</source>
<translation>Peça palpites antes. Costumam ser baixos demais.</translation>
</message>
<message>
<source>Take the bonus away, so that the best mean is always selected. What goes wrong?</source>
<translation>Tire o bônus, para que a melhor média seja sempre selecionada. O que dá errado?</translation>
</message>
<message>
<source>Take the first node from a queue, the frontier. If it is the goal, stop; if not, put its successors in. All that is left to decide is the key by which the queue is sorted.</source>
<translation>Retire o primeiro nó de uma fila, a fronteira. Se for o objetivo, pare; se não, insira seus sucessores. Só resta decidir a chave pela qual a fila é ordenada.</translation>
</message>
<message>
<source>Take the same step again, with no shortcut. Where in the queue will Bucharest go?</source>
<translation>Dê o mesmo passo de novo, sem atalho. Em que lugar da fila Bucareste vai ficar?</translation>
</message>
<message>
<source>Take the steps</source>
<translation>Dar os passos</translation>
</message>
<message>
<source>Taken</source>
<translation>Retirado</translation>
</message>
<message>
<source>Taken after backing up {count}</source>
<translation>Retirado após recuar {count}</translation>
</message>
<message>
<source>Taken at step {step:,}.</source>
<translation>Retirado no passo {step:,}.</translation>
</message>
<message>
<source>Taken from the goal's side at step {step:,}.</source>
<translation>Retirado do lado do objetivo no passo {step:,}.</translation>
</message>
<message>
<source>Taken on the goal's side</source>
<translation>Retirado do lado do objetivo</translation>
</message>
<message>
<source>Taking the goal shows that nothing cheaper is left. The right answer, 418, needed just 2 more expansions. On many problems both tests agree, which is how the bug survives.</source>
<translation>Retirar o objetivo mostra que nada mais barato restou. A resposta certa, 418, exigiu só mais 2 expansões. Em muitos problemas os dois testes concordam, e é assim que o erro sobrevive.</translation>
</message>
<message>
<source>Terrain</source>
<translation>Terreno</translation>
</message>
<message>
<source>Test a guess at the result: start at the root with α = {alpha} and β = {beta}.</source>
<translation>Testa um palpite do resultado: começa na raiz com α = {alpha} e β = {beta}.</translation>
</message>
<message>
<source>Test when it is taken</source>
<translation>Teste ao retirar</translation>
</message>
<message>
<source>Text</source>
<translation>Texto</translation>
</message>
<message>
<source>Text grid</source>
<translation>Grade em texto</translation>
</message>
<message>
<source>Text or picture</source>
<translation>Texto ou imagem</translation>
</message>
<message>
<source>Thai (Windows-874)</source>
<translation>Tailandês (Windows-874)</translation>
</message>
<message>
<source>That column is full.</source>
<translation>Essa coluna está cheia.</translation>
</message>
<message>
<source>That does not happen in the {steps:,} steps on record.</source>
<translation>Isso não acontece nos {steps:,} passos registrados.</translation>
</message>
<message>
<source>That happens at step {step:,}, but not after this step.</source>
<translation>Isso acontece no passo {step:,}, mas não depois deste passo.</translation>
</message>
<message>
<source>That happens at step {step:,}.</source>
<translation>Isso acontece no passo {step:,}.</translation>
</message>
<message>
<source>That has not happened so far. The search is not over.</source>
<translation>Isso ainda não aconteceu. A busca não terminou.</translation>
</message>
<message>
<source>That huge tree holds only 5,478 different positions. Alpha-beta proves the draw in 20,866 nodes, and with move ordering and a table of positions seen, in 2,279. A far greater search showed in 2007 that American checkers is a draw too.</source>
<translation>Essa árvore enorme tem só 5 478 posições diferentes. O alfa-beta prova o empate com 20 866 nós e, com ordenação de jogadas e uma tabela de posições vistas, com 2 279. Uma busca muito maior mostrou em 2007 que as damas americanas também empatam.</translation>
</message>
<message>
<source>That is a sideways move.</source>
<translation>Esse é um movimento lateral.</translation>
</message>
<message>
<source>That is over the limit of {most:,} steps. Choose fewer, such as {fewer}.</source>
<translation>Isso passa do limite de {most:,} passos. Escolha menos, como {fewer}.</translation>
</message>
<message>
<source>That is the first route, and it costs {cost}.</source>
<translation>Essa é a primeira rota, e custa {cost}.</translation>
</message>
<message>
<source>That is the right node. Now give its {name}.</source>
<translation>Esse é o nó certo. Agora dê seu {name}.</translation>
</message>
<message>
<source>That is the sum of the true costs to each goal that is left.</source>
<translation>É a soma dos custos reais até cada objetivo restante.</translation>
</message>
<message>
<source>That is the true cost to the farthest goal that is left.</source>
<translation>É o custo real até o objetivo restante mais distante.</translation>
</message>
<message>
<source>That is the true cost to the nearest goal that is left, plus the cheapest tree that joins all that are left.</source>
<translation>É o custo real até o objetivo restante mais próximo, mais a árvore mais barata que liga todos os restantes.</translation>
</message>
<message>
<source>That makes the route look as dear as {f}.</source>
<translation>Isso faz a rota parecer custar {f}.</translation>
</message>
<message>
<source>That never happens in this run.</source>
<translation>Isso nunca acontece nesta execução.</translation>
</message>
<message>
<source>That node is never overpriced</source>
<translation>Esse nó nunca fica caro demais</translation>
</message>
<message>
<source>That node is not waiting at that step.</source>
<translation>Esse nó não está esperando nesse passo.</translation>
</message>
<message>
<source>That node is tied with another, so the rule for ties decides.</source>
<translation>Esse nó empata com outro, então a regra de desempate decide.</translation>
</message>
<message>
<source>That piece cannot go to {square}.</source>
<translation>Essa peça não pode ir para {square}.</translation>
</message>
<message>
<source>The XML is damaged: {cause}.</source>
<translation>O XML está danificado: {cause}.</translation>
</message>
<message>
<source>The accident</source>
<translation>O acidente</translation>
</message>
<message>
<source>The answer is not a list of nodes.</source>
<translation>A resposta não é uma lista de nós.</translation>
</message>
<message>
<source>The answer names no leaf.</source>
<translation>A resposta não cita nenhuma folha.</translation>
</message>
<message>
<source>The audience never sees it.</source>
<translation>A plateia nunca a vê.</translation>
</message>
<message>
<source>The authors of A* publish a correction in 1972, and Rina Dechter and Judea Pearl settle its guarantees in 1985. With a consistent h, any search that is as sure, and knows no more, must also expand every node whose f is below C*.</source>
<translation>Os autores do A* publicam uma correção em 1972, e Rina Dechter e Judea Pearl firmam suas garantias em 1985. Com h consistente, toda busca igualmente segura, e que não saiba mais, também deve expandir todo nó com f abaixo de C*.</translation>
</message>
<message>
<source>The best</source>
<translation>A melhor</translation>
</message>
<message>
<source>The best move at each depth</source>
<translation>A melhor jogada em cada profundidade</translation>
</message>
<message>
<source>The best move changes</source>
<translation>A melhor jogada muda</translation>
</message>
<message>
<source>The best move should come first, but finding it is the whole problem. Will a guess do?</source>
<translation>A melhor jogada deveria vir primeiro, mas achá-la é o próprio problema. Um palpite serve?</translation>
</message>
<message>
<source>The best moves are close. Ask whether another sample could turn their order round.</source>
<translation>As melhores jogadas estão próximas. Pergunte se outra amostra poderia inverter a ordem.</translation>
</message>
<message>
<source>The best neighbour gives {cost} + {beyond} = {now}</source>
<translation>O melhor vizinho dá {cost} + {beyond} = {now}</translation>
</message>
<message>
<source>The best of the worst</source>
<translation>O melhor dos piores</translation>
</message>
<message>
<source>The best route still has a node waiting. Only the bound on its f is lost.</source>
<translation>A melhor rota ainda tem um nó esperando. Só se perde o limite do seu f.</translation>
</message>
<message>
<source>The board is full.</source>
<translation>O tabuleiro está cheio.</translation>
</message>
<message>
<source>The board, small</source>
<translation>O tabuleiro, em miniatura</translation>
</message>
<message>
<source>The boards compared</source>
<translation>Os tabuleiros comparados</translation>
</message>
<message>
<source>The bound falls to {bound}.</source>
<translation>O limite cai para {bound}.</translation>
</message>
<message>
<source>The bound is a promise for every map. Keeping the best route here is luck.</source>
<translation>O limite é uma promessa para todo mapa. Manter a melhor rota aqui é sorte.</translation>
</message>
<message>
<source>The bracket at character {n} has no partner.</source>
<translation>O colchete no caractere {n} não tem par.</translation>
</message>
<message>
<source>The brackets closed at character {n} are empty.</source>
<translation>Os colchetes fechados no caractere {n} estão vazios.</translation>
</message>
<message>
<source>The budget is spent, so the move is that of the last finished depth, {depth}: {move}.</source>
<translation>O limite se esgotou, então a jogada é a da última profundidade concluída, {depth}: {move}.</translation>
</message>
<message>
<source>The budget of nodes must be a whole number, 1 or more.</source>
<translation>O limite de nós deve ser um número inteiro, 1 ou mais.</translation>
</message>
<message>
<source>The cause is unknown.</source>
<translation>A causa é desconhecida.</translation>
</message>
<message>
<source>The cell</source>
<translation>A célula</translation>
</message>
<message>
<source>The cell (0, 11) is on a best route, with 37 left to go. Its inflated h says 93, so it sits in the frontier while the worse route runs all the way to the goal.</source>
<translation>A célula (0, 11) está em uma melhor rota, e dela faltam 37. Seu h inflado diz 93, e ela fica parada na fronteira enquanto a rota pior corre até o objetivo.</translation>
</message>
<message>
<source>The centre is known to be the only winning first move. The search has not proved that.</source>
<translation>Sabe-se que o centro é a única primeira jogada vencedora. A busca não provou isso.</translation>
</message>
<message>
<source>The character has a route, but the asteroids drift. How long will that route last?</source>
<translation>O personagem tem uma rota, mas os asteroides derivam. Quanto tempo essa rota vai durar?</translation>
</message>
<message>
<source>The character is at a cell</source>
<translation>O personagem está em uma célula</translation>
</message>
<message>
<source>The character sees only the circle, and takes the rest to be open. Will it avoid the pocket?</source>
<translation>O personagem só vê o círculo e supõe que o resto está livre. Ele vai evitar o beco?</translation>
</message>
<message>
<source>The character waits</source>
<translation>O personagem espera</translation>
</message>
<message>
<source>The check command also marks a whole folder. It runs the students' code, and is no sandbox.</source>
<translation>O comando check também corrige uma pasta inteira. Ele executa o código dos alunos, e não é um ambiente isolado.</translation>
</message>
<message>
<source>The check could not finish: {cause}</source>
<translation>A verificação não pôde terminar: {cause}</translation>
</message>
<message>
<source>The checkers proof was by Jonathan Schaeffer’s team. Chess is far out of reach.</source>
<translation>A prova das damas é da equipe de Jonathan Schaeffer. O xadrez está muito fora de alcance.</translation>
</message>
<message>
<source>The children of the earliest parent go first, in the order of the tie rule.</source>
<translation>Os filhos do pai mais antigo vão primeiro, na ordem da regra de desempate.</translation>
</message>
<message>
<source>The claim is about nodes expanded, not about time. It says nothing of nodes whose f equals C*.</source>
<translation>A afirmação é sobre nós expandidos, não sobre tempo. Ela nada diz dos nós cujo f é igual a C*.</translation>
</message>
<message>
<source>The code asks for the value of a node that is not a leaf.</source>
<translation>O código pede o valor de um nó que não é folha.</translation>
</message>
<message>
<source>The code begins at {start}: {why}.</source>
<translation>O código começa em {start}: {why}.</translation>
</message>
<message>
<source>The code called exit().</source>
<translation>O código chamou exit().</translation>
</message>
<message>
<source>The code cannot be read.</source>
<translation>Não é possível ler o código.</translation>
</message>
<message>
<source>The code goes round a loop here, and visits no further node.</source>
<translation>O código fica preso em um laço aqui e não visita mais nenhum nó.</translation>
</message>
<message>
<source>The code is done with {node}. Its calls show no value for it.</source>
<translation>O código terminou com {node}. Suas chamadas não mostram valor para ele.</translation>
</message>
<message>
<source>The code keeps coming back to this node, and never ends.</source>
<translation>O código volta sempre a este nó e nunca termina.</translation>
</message>
<message>
<source>The code returned no route.</source>
<translation>O código não retornou nenhuma rota.</translation>
</message>
<message>
<source>The code returned “cutoff”, so a route may still exist.</source>
<translation>O código retornou “cutoff”, e ainda pode existir uma rota.</translation>
</message>
<message>
<source>The code returns {answer}.</source>
<translation>O código devolve {answer}.</translation>
</message>
<message>
<source>The code says that the route costs {cost}.</source>
<translation>O código diz que a rota custa {cost}.</translation>
</message>
<message>
<source>The code takes {value} as the value of {node}.</source>
<translation>O código toma {value} como o valor de {node}.</translation>
</message>
<message>
<source>The computer is getting ready…</source>
<translation>O computador está se preparando…</translation>
</message>
<message>
<source>The computer is thinking for {side}…</source>
<translation>O computador pensa na jogada {side:of}…</translation>
</message>
<message>
<source>The computer is to move.</source>
<translation>É a vez do computador.</translation>
</message>
<message>
<source>The computer must take at least one seat.</source>
<translation>O computador deve ocupar ao menos um lugar.</translation>
</message>
<message>
<source>The computer played {move} on purpose.</source>
<translation>O computador jogou {move} de propósito.</translation>
</message>
<message>
<source>The computer's search appears here.</source>
<translation>A busca do computador aparece aqui.</translation>
</message>
<message>
<source>The cost from {tail} to {head} is {cost}. It must be from 0 to 10¹⁵.</source>
<translation>O custo de {tail} para {head} é {cost}. Deve ser de 0 a 10¹⁵.</translation>
</message>
<message>
<source>The cost is above w·C* = {w} × {optimum} = {bound}. That bound is promised for a consistent h, with the goal test at expansion.</source>
<translation>O custo é maior que w·C* = {w} × {optimum} = {bound}. Esse limite é garantido para um h consistente, com o teste de objetivo na expansão.</translation>
</message>
<message>
<source>The cost is missing.</source>
<translation>Falta o custo.</translation>
</message>
<message>
<source>The cost is within w·C* = {w} × {optimum} = {bound}.</source>
<translation>O custo não passa de w·C* = {w} × {optimum} = {bound}.</translation>
</message>
<message>
<source>The cost “{cost}” is not a number from 0 to 10¹⁵.</source>
<translation>O custo “{cost}” não é um número de 0 a 10¹⁵.</translation>
</message>
<message>
<source>The cost “{cost}” is not in the same unit as the first, “{first}”.</source>
<translation>O custo “{cost}” não está na mesma unidade que o primeiro, “{first}”.</translation>
</message>
<message>
<source>The costs run from {least} to {most}, too wide a range to add up exactly.</source>
<translation>Os custos vão de {least} a {most}, faixa ampla demais para somar com exatidão.</translation>
</message>
<message>
<source>The count is {count}, but there are {nodes:,} nodes and {edges:,} edges.</source>
<translation>A contagem é {count}, mas há {nodes:,} nós e {edges:,} arestas.</translation>
</message>
<message>
<source>The count of expansions reaches a number</source>
<translation>A contagem de expansões atinge um número</translation>
</message>
<message>
<source>The count of nodes reaches a number</source>
<translation>A contagem de nós atinge um número</translation>
</message>
<message>
<source>The course of f</source>
<translation>O percurso de f</translation>
</message>
<message>
<source>The cure is memory</source>
<translation>A cura é a memória</translation>
</message>
<message>
<source>The cut</source>
<translation>A poda</translation>
</message>
<message>
<source>The dark ones</source>
<translation>Os escuros</translation>
</message>
<message>
<source>The dashes are a best route, of cost C* = 11. At first its start is in the frontier, and whenever one of its nodes is taken, the next goes in. So some node n of it always waits with its best g.</source>
<translation>O tracejado é uma melhor rota, de custo C* = 11. No começo, seu início está na fronteira e, sempre que um de seus nós é retirado, o seguinte entra. Logo, algum nó n dela sempre espera com seu melhor g.</translation>
</message>
<message>
<source>The decimal mark is a comma: 1.234,5</source>
<translation>O separador decimal é a vírgula: 1.234,5</translation>
</message>
<message>
<source>The decimal mark is a point: 1,234.5</source>
<translation>O separador decimal é o ponto: 1,234.5</translation>
</message>
<message>
<source>The deepest nodes go first, and of those the one with the least h.</source>
<translation>Saem primeiro os nós mais profundos e, entre eles, o de menor h.</translation>
</message>
<message>
<source>The deepest waiting node goes first.</source>
<translation>Sai primeiro o nó mais profundo que espera.</translation>
</message>
<message>
<source>The depth limit is {limit:,}.</source>
<translation>O limite de profundidade é {limit:,}.</translation>
</message>
<message>
<source>The depth must be from 0 to {most} for this goal.</source>
<translation>Para este objetivo, a profundidade deve ser de 0 a {most}.</translation>
</message>
<message>
<source>The depth must be from 1 to {most}.</source>
<translation>A profundidade deve ser de 1 a {most}.</translation>
</message>
<message>
<source>The diagram needs nine rows, and has {n}.</source>
<translation>O diagrama precisa de nove linhas, e tem {n}.</translation>
</message>
<message>
<source>The document is damaged: {cause}</source>
<translation>O documento está danificado: {cause}</translation>
</message>
<message>
<source>The document's packed data is damaged.</source>
<translation>Os dados compactados do documento estão danificados.</translation>
</message>
<message>
<source>The door lies straight on the way to the goal, so each step lowers h: from 15 at the start to 11 just inside. Greedy search looks at nothing else, so in it goes.</source>
<translation>A porta fica bem no rumo do objetivo, então cada passo reduz h: de 15 no início a 11 logo na entrada. A busca gulosa não olha para mais nada, e entra.</translation>
</message>
<message>
<source>The edge from {tail} to {head}: {cause}</source>
<translation>A aresta de {tail} a {head}: {cause}</translation>
</message>
<message>
<source>The ending of {file} chooses the format, and must be one of: {endings}.</source>
<translation>A extensão de {file} escolhe o formato e deve ser uma destas: {endings}.</translation>
</message>
<message>
<source>The evaluation is then level, which counts as a draw.</source>
<translation>A avaliação fica então igual, o que conta como empate.</translation>
</message>
<message>
<source>The evaluation then favours {side}, which counts as a win.</source>
<translation>A avaliação então favorece o lado {side:of}, o que conta como vitória.</translation>
</message>
<message>
<source>The exact cost of a relaxed problem is admissible, and consistent too. Your code for it may not be: counting the blank is a common slip. Check it against the true costs, here on all 181,440 boards.</source>
<translation>O custo exato de um problema relaxado é admissível, e também consistente. Seu código pode não ser: contar a casa vazia é um deslize comum. Confira com os custos reais, aqui nos 181 440 tabuleiros.</translation>
</message>
<message>
<source>The experiment compares heuristics under A*.</source>
<translation>O experimento compara heurísticas no A*.</translation>
</message>
<message>
<source>The exploration constant must be from 0 to {most}.</source>
<translation>A constante de exploração deve ser de 0 a {most}.</translation>
</message>
<message>
<source>The farthest goal</source>
<translation>O objetivo mais distante</translation>
</message>
<message>
<source>The file could not be read: {cause}.</source>
<translation>Não foi possível ler o arquivo: {cause}.</translation>
</message>
<message>
<source>The file ends before the graph does.</source>
<translation>O arquivo termina antes do grafo.</translation>
</message>
<message>
<source>The file has both “{first}” and “{second}”.</source>
<translation>O arquivo tem tanto “{first}” quanto “{second}”.</translation>
</message>
<message>
<source>The file holds a character that YAML does not allow.</source>
<translation>O arquivo contém um caractere que o YAML não permite.</translation>
</message>
<message>
<source>The file holds more than one graph.</source>
<translation>O arquivo contém mais de um grafo.</translation>
</message>
<message>
<source>The file holds neither edges nor a grid.</source>
<translation>O arquivo não contém arestas nem uma grade.</translation>
</message>
<message>
<source>The file holds no board.</source>
<translation>O arquivo não contém um tabuleiro.</translation>
</message>
<message>
<source>The file holds no scenarios.</source>
<translation>O arquivo não contém cenários.</translation>
</message>
<message>
<source>The file is empty.</source>
<translation>O arquivo está vazio.</translation>
</message>
<message>
<source>The file is nested too deeply.</source>
<translation>O arquivo tem níveis de aninhamento demais.</translation>
</message>
<message>
<source>The file is not in the encoding “{name}”.</source>
<translation>O arquivo não está na codificação “{name}”.</translation>
</message>
<message>
<source>The file is over the limit for its format, {limit} MB.</source>
<translation>O arquivo passa do limite do seu formato, {limit} MB.</translation>
</message>
<message>
<source>The file marks several starts. Which is it to be?</source>
<translation>O arquivo marca vários inícios. Qual deles usar?</translation>
</message>
<message>
<source>The first</source>
<translation>A primeira</translation>
</message>
<message>
<source>The first goal taken is a best one</source>
<translation>O primeiro objetivo retirado é ótimo</translation>
</message>
<message>
<source>The first move is searched in full, as in minimax. What does MAX know after that?</source>
<translation>A primeira jogada é buscada por inteiro, como no minimax. O que MAX sabe depois disso?</translation>
</message>
<message>
<source>The first move is worth 4, so MAX need never accept less. That floor is α, and it is handed down into every later move. β is the same thing for MIN: a ceiling.</source>
<translation>A primeira jogada vale 4, e MAX nunca precisa aceitar menos. Esse piso é α, passado a todas as jogadas seguintes. β é o mesmo para MIN: um teto.</translation>
</message>
<message>
<source>The first node</source>
<translation>Do primeiro nó</translation>
</message>
<message>
<source>The first press runs until Manhattan distance is done. Take guesses for the other.</source>
<translation>O primeiro clique roda até a distância de Manhattan terminar. Peça palpites para a outra.</translation>
</message>
<message>
<source>The first route costs 450, so any node with an f of 450 or more is cut off. The next route lowers the bound to 418, and nothing beats it. That takes 7 expansions, where trying all 10 routes takes 62.</source>
<translation>A primeira rota custa 450, então todo nó com f de 450 ou mais é cortado. A rota seguinte baixa o limite para 418, e nada a supera. Isso leva 7 expansões; tentar todas as 10 rotas leva 62.</translation>
</message>
<message>
<source>The fleet is hidden, and no shot has been fired.</source>
<translation>A frota está escondida, e nenhum tiro foi dado.</translation>
</message>
<message>
<source>The fleet is sunk. Step back to see the counts.</source>
<translation>A frota afundou. Volte um passo para ver as contagens.</translation>
</message>
<message>
<source>The fleet must place each of its ships once, in order.</source>
<translation>A frota deve colocar cada navio uma vez, em ordem.</translation>
</message>
<message>
<source>The folder {folder} cannot be written to.</source>
<translation>Não é possível gravar na pasta {folder}.</translation>
</message>
<message>
<source>The frontier holds only the start, {start}: {why}.</source>
<translation>A fronteira contém só o início, {start}: {why}.</translation>
</message>
<message>
<source>The frontier is a queue: first in, first out. Which route from S to G will that find?</source>
<translation>A fronteira é uma fila: o primeiro a entrar é o primeiro a sair. Que rota de S a G isso vai achar?</translation>
</message>
<message>
<source>The frontier is empty.</source>
<translation>A fronteira está vazia.</translation>
</message>
<message>
<source>The frontier reaches a size</source>
<translation>A fronteira atinge um tamanho</translation>
</message>
<message>
<source>The frontier, the parents, g and f are inferred.</source>
<translation>A fronteira, os pais, g e f são inferidos.</translation>
</message>
<message>
<source>The function {name} has not been loaded.</source>
<translation>A função {name} não foi carregada.</translation>
</message>
<message>
<source>The game has no ply {n} to mark as weak.</source>
<translation>O jogo não tem a jogada {n} para marcar como fraca.</translation>
</message>
<message>
<source>The game has reached 500 moves.</source>
<translation>A partida chegou a 500 jogadas.</translation>
</message>
<message>
<source>The game is drawn.</source>
<translation>A partida empatou.</translation>
</message>
<message>
<source>The game is over.</source>
<translation>O jogo terminou.</translation>
</message>
<message>
<source>The game is over. Step back through it, or press F2 for a new one.</source>
<translation>O jogo terminou. Volte pelos passos, ou tecle F2 para um novo.</translation>
</message>
<message>
<source>The game is over. {reason}</source>
<translation>O jogo terminou. {reason}</translation>
</message>
<message>
<source>The games were cancelled.</source>
<translation>As partidas foram canceladas.</translation>
</message>
<message>
<source>The gap widens with depth</source>
<translation>A diferença cresce com a profundidade</translation>
</message>
<message>
<source>The goal</source>
<translation>O objetivo</translation>
</message>
<message>
<source>The goal does not count as expanded.</source>
<translation>O objetivo não conta como expandido.</translation>
</message>
<message>
<source>The goal is about to arrive by a bad route. What stops A* from taking it?</source>
<translation>O objetivo está para chegar por uma rota ruim. O que impede o A* de retirá-lo?</translation>
</message>
<message>
<source>The goal is covered, so no route can end there.</source>
<translation>O objetivo está coberto, então nenhuma rota termina nele.</translation>
</message>
<message>
<source>The goal is now at the front of the queue. Could a better route still be hiding?</source>
<translation>O objetivo está agora no começo da fila. Ainda pode haver uma rota melhor escondida?</translation>
</message>
<message>
<source>The goal test, too early</source>
<translation>O teste de objetivo, cedo demais</translation>
</message>
<message>
<source>The goal was accepted without waiting its turn, so nothing is proved.</source>
<translation>O objetivo foi aceito sem esperar sua vez, logo nada fica provado.</translation>
</message>
<message>
<source>The goal was generated, which ends the search.</source>
<translation>O objetivo foi gerado, o que encerra a busca.</translation>
</message>
<message>
<source>The goal was taken, and its route is a best one.</source>
<translation>O objetivo foi retirado, e sua rota é ótima.</translation>
</message>
<message>
<source>The goal {node} was accepted as soon as it was generated, with g = {g}, before a cheaper route could turn up.</source>
<translation>O objetivo {node} foi aceito assim que gerado, com g = {g}, antes que surgisse uma rota mais barata.</translation>
</message>
<message>
<source>The graph has no nodes.</source>
<translation>O grafo não tem nós.</translation>
</message>
<message>
<source>The graph is too large. The limits are {nodes:,} nodes and {edges:,} edges.</source>
<translation>O grafo é grande demais. Os limites são {nodes:,} nós e {edges:,} arestas.</translation>
</message>
<message>
<source>The graph's edges, positions or estimates do not fit its nodes.</source>
<translation>As arestas, posições ou estimativas do grafo não correspondem aos seus nós.</translation>
</message>
<message>
<source>The graph's “{key}” is “{name}”, which is no node.</source>
<translation>O “{key}” do grafo é “{name}”, que não é um nó.</translation>
</message>
<message>
<source>The greedy loop</source>
<translation>O laço guloso</translation>
</message>
<message>
<source>The greedy trap</source>
<translation>A armadilha gulosa</translation>
</message>
<message>
<source>The h of {node} is {h}. It must be from 0 to 10¹⁵, or infinite.</source>
<translation>O h de {node} é {h}. Deve ser de 0 a 10¹⁵, ou infinito.</translation>
</message>
<message>
<source>The h of {node}, “{h}”, is not a number.</source>
<translation>O h de {node}, “{h}”, não é um número.</translation>
</message>
<message>
<source>The handicap “{name}” needs a diagram.</source>
<translation>O handicap “{name}” precisa de um diagrama.</translation>
</message>
<message>
<source>The hardest 8-puzzle</source>
<translation>O quebra-cabeça de 8 mais difícil</translation>
</message>
<message>
<source>The header gives a height of {height}, but the number of rows is {found}.</source>
<translation>O cabeçalho dá altura {height}, mas o número de linhas é {found}.</translation>
</message>
<message>
<source>The header promises {nodes:,} nodes and {arcs:,} arcs, but the number of arcs in the file is {found:,}.</source>
<translation>O cabeçalho promete {nodes:,} nós e {arcs:,} arcos, mas o número de arcos no arquivo é {found:,}.</translation>
</message>
<message>
<source>The heuristic is: {name}.</source>
<translation>A heurística é: {name}.</translation>
</message>
<message>
<source>The heuristic is: {name}. It does not count the blank.</source>
<translation>A heurística é: {name}. Ela não conta o espaço vazio.</translation>
</message>
<message>
<source>The heuristic to compare with</source>
<translation>A heurística com que comparar</translation>
</message>
<message>
<source>The id “{id}” differs only by case from “{other}” on line {line}.</source>
<translation>A identificação “{id}” só difere de “{other}”, na linha {line}, por maiúsculas e minúsculas.</translation>
</message>
<message>
<source>The id “{id}” is also on line {line}, with another name.</source>
<translation>A identificação “{id}” também está na linha {line}, com outro nome.</translation>
</message>
<message>
<source>The inflated heuristic</source>
<translation>A heurística inflada</translation>
</message>
<message>
<source>The key is g + h: A*</source>
<translation>A chave é g + h: A*</translation>
</message>
<message>
<source>The key is g: uniform cost</source>
<translation>A chave é g: custo uniforme</translation>
</message>
<message>
<source>The key is h: greedy</source>
<translation>A chave é h: gulosa</translation>
</message>
<message>
<source>The key “{key}” is not declared.</source>
<translation>A chave “{key}” não foi declarada.</translation>
</message>
<message>
<source>The label “{label}” is not a cost.</source>
<translation>O rótulo “{label}” não é um custo.</translation>
</message>
<message>
<source>The landmark</source>
<translation>O marco</translation>
</message>
<message>
<source>The last</source>
<translation>A última</translation>
</message>
<message>
<source>The last move</source>
<translation>A última jogada</translation>
</message>
<message>
<source>The last step</source>
<translation>O último passo</translation>
</message>
<message>
<source>The last version that loaded is still on show.</source>
<translation>A última versão carregada continua à mostra.</translation>
</message>
<message>
<source>The leaf's value</source>
<translation>O valor da folha</translation>
</message>
<message>
<source>The leaves of a tree have values, so nothing is evaluated.</source>
<translation>As folhas de uma árvore têm valores, então nada é avaliado.</translation>
</message>
<message>
<source>The light ones</source>
<translation>Os claros</translation>
</message>
<message>
<source>The limit for DOT is {most:,} edges.</source>
<translation>O limite para DOT é de {most:,} arestas.</translation>
</message>
<message>
<source>The limit for Pajek is {most:,} edges.</source>
<translation>O limite para o Pajek é de {most:,} arestas.</translation>
</message>
<message>
<source>The limit for a sheet is {most:,} cells.</source>
<translation>O limite para uma planilha é de {most:,} células.</translation>
</message>
<message>
<source>The limit for a typed graph is {most:,} lines.</source>
<translation>O limite para um grafo digitado é de {most:,} linhas.</translation>
</message>
<message>
<source>The limit for this format is {most:,} edges. An edge list may have more.</source>
<translation>O limite deste formato é de {most:,} arestas. Uma lista de arestas pode ter mais.</translation>
</message>
<message>
<source>The limit is {most:,} columns or attributes.</source>
<translation>O limite é de {most:,} colunas ou atributos.</translation>
</message>
<message>
<source>The limit is {most:,} pixels.</source>
<translation>O limite é de {most:,} pixels.</translation>
</message>
<message>
<source>The limit is {most:,} scenarios.</source>
<translation>O limite é de {most:,} cenários.</translation>
</message>
<message>
<source>The lowest f is taken first, so a goal dearer than C* may go before n.</source>
<translation>O menor f sai primeiro, logo um objetivo mais caro que C* pode sair antes de n.</translation>
</message>
<message>
<source>The lowest f is taken first, so no goal dearer than C* can go before n.</source>
<translation>O menor f sai primeiro, logo nenhum objetivo mais caro que C* pode sair antes de n.</translation>
</message>
<message>
<source>The map of Romania and the textbook's 8-puzzle are from Russell and Norvig, Artificial Intelligence: A Modern Approach.</source>
<translation>O mapa da Romênia e o quebra-cabeça de 8 do livro são de Russell e Norvig, Artificial Intelligence: A Modern Approach.</translation>
</message>
<message>
<source>The map of a trace must be a grid, a graph or a puzzle.</source>
<translation>O mapa de um rastro deve ser uma grade, um grafo ou um quebra-cabeça.</translation>
</message>
<message>
<source>The map will not keep still</source>
<translation>O mapa não para quieto</translation>
</message>
<message>
<source>The map {map} must be in the same folder as this file.</source>
<translation>O mapa {map} deve estar na mesma pasta que este arquivo.</translation>
</message>
<message>
<source>The marked cell is on a best route. Will it ever get its turn?</source>
<translation>A célula marcada está em uma melhor rota. Vai chegar a vez dela?</translation>
</message>
<message>
<source>The matrix needs {rows:,} rows of {columns:,} numbers.</source>
<translation>A matriz precisa de {rows:,} linhas de {columns:,} números.</translation>
</message>
<message>
<source>The most moves that depth-limited search makes.</source>
<translation>O máximo de movimentos que a busca em profundidade limitada faz.</translation>
</message>
<message>
<source>The move scored {best}, against {second} for the next best.</source>
<translation>A jogada teve nota {best}, contra {second} da segunda melhor.</translation>
</message>
<message>
<source>The move scored {best}, the highest; picked at random from {ties} tied.</source>
<translation>A jogada teve nota {best}, a maior; sorteada entre {ties} empatadas.</translation>
</message>
<message>
<source>The move to {state} costs {cost}, but a cost must be a finite number, 0 or more.</source>
<translation>O movimento para {state} custa {cost}, mas um custo deve ser um número finito, 0 ou mais.</translation>
</message>
<message>
<source>The moves are ranked when the search has finished.</source>
<translation>As jogadas são classificadas quando a busca termina.</translation>
</message>
<message>
<source>The moves, best first</source>
<translation>As jogadas, da melhor para a pior</translation>
</message>
<message>
<source>The moves, best first:</source>
<translation>As jogadas, da melhor para a pior:</translation>
</message>
<message>
<source>The moving world</source>
<translation>O mundo móvel</translation>
</message>
<message>
<source>The next best is {move}.</source>
<translation>A segunda melhor é {move}.</translation>
</message>
<message>
<source>The next shot</source>
<translation>O próximo tiro</translation>
</message>
<message>
<source>The next step generates Bucharest, and the search will stop. Is that route the best?</source>
<translation>O próximo passo gera Bucareste, e a busca vai parar. Essa rota é a melhor?</translation>
</message>
<message>
<source>The node that has waited longest goes first.</source>
<translation>Sai primeiro o nó que espera há mais tempo.</translation>
</message>
<message>
<source>The node {id} has no whole x and y.</source>
<translation>O nó {id} não tem x e y inteiros.</translation>
</message>
<message>
<source>The nodes, in the order taken</source>
<translation>Os nós, em ordem</translation>
</message>
<message>
<source>The note is hidden while a question is open.</source>
<translation>A nota fica oculta enquanto há uma pergunta aberta.</translation>
</message>
<message>
<source>The number of edges here is {found:,}, not {promised:,}.</source>
<translation>O número de arestas aqui é {found:,}, e não {promised:,}.</translation>
</message>
<message>
<source>The number of nodes to keep cannot be negative.</source>
<translation>O número de nós a guardar não pode ser negativo.</translation>
</message>
<message>
<source>The number of simulations must be from 1 to {most:,}.</source>
<translation>O número de simulações deve ser de 1 a {most:,}.</translation>
</message>
<message>
<source>The number {number} can be read two ways.</source>
<translation>O número {number} pode ser lido de dois modos.</translation>
</message>
<message>
<source>The opponent may hold</source>
<translation>O adversário pode ter</translation>
</message>
<message>
<source>The option --{option} does not apply here.</source>
<translation>A opção --{option} não se aplica aqui.</translation>
</message>
<message>
<source>The other seat is to move, and this one cannot see its tiles.</source>
<translation>É a vez do outro jogador, e este não vê as pedras dele.</translation>
</message>
<message>
<source>The page would have over {megabytes} MB. Keep fewer steps, such as {fewer}.</source>
<translation>A página teria mais de {megabytes} MB. Mantenha menos passos, como {fewer}.</translation>
</message>
<message>
<source>The parents of the node that it returned go round in a circle.</source>
<translation>Os pais do nó retornado formam um ciclo.</translation>
</message>
<message>
<source>The passage winds, but some cell in it always looks nearer than those left outside. The search is quick, with 33 expansions. Its route costs 31, and the dashed way round costs 23.</source>
<translation>A passagem serpenteia, mas sempre há nela uma célula que parece mais perto que as de fora. A busca é rápida, com 33 expansões. Sua rota custa 31, e o contorno tracejado custa 23.</translation>
</message>
<message>
<source>The path to this board. Moves: {moves:,}</source>
<translation>O caminho até este tabuleiro. Movimentos: {moves:,}</translation>
</message>
<message>
<source>The perfect heuristic</source>
<translation>A heurística perfeita</translation>
</message>
<message>
<source>The picture has too many pixels to be read.</source>
<translation>A imagem tem pixels demais para ser lida.</translation>
</message>
<message>
<source>The picture is damaged, or is not one of: {kinds}.</source>
<translation>A imagem está danificada, ou não é de um destes tipos: {kinds}.</translation>
</message>
<message>
<source>The picture is kept in the lesson. It is made smaller if it has over {megabytes} MB, or over {side:,} pixels on a side.</source>
<translation>A imagem fica guardada na lição. Ela é reduzida se tiver mais de {megabytes} MB, ou mais de {side:,} pixels de lado.</translation>
</message>
<message>
<source>The picture on the clipboard</source>
<translation>A imagem da área de transferência</translation>
</message>
<message>
<source>The piece on {square} has no legal move.</source>
<translation>A peça em {square} não tem jogada válida.</translation>
</message>
<message>
<source>The players have not shot in turn.</source>
<translation>Os jogadores não atiraram alternadamente.</translation>
</message>
<message>
<source>The playouts after {move} average {value} for {side}. Most visited: {line}.</source>
<translation>As partidas após {move} têm média {value} para o lado {side:of}. Mais visitada: {line}.</translation>
</message>
<message>
<source>The plot shows the f of each node that is taken. Where will the next point go?</source>
<translation>O gráfico mostra o f de cada nó retirado. Onde ficará o próximo ponto?</translation>
</message>
<message>
<source>The position of {node}, “{position}”, is not two numbers.</source>
<translation>A posição de {node}, “{position}”, não é um par de números.</translation>
</message>
<message>
<source>The price of looking ahead</source>
<translation>O preço de olhar adiante</translation>
</message>
<message>
<source>The problem alone</source>
<translation>Só o problema</translation>
</message>
<message>
<source>The process that draws the pages ended early.</source>
<translation>O processo que desenha as páginas terminou antes da hora.</translation>
</message>
<message>
<source>The proof is about one frontier ordered by cost. Choose A* or uniform cost.</source>
<translation>A prova trata de uma única fronteira ordenada por custo. Escolha A* ou custo uniforme.</translation>
</message>
<message>
<source>The proof is about routes made of moves, and Theta* leaves them.</source>
<translation>A prova trata de rotas feitas de movimentos, e o Theta* sai deles.</translation>
</message>
<message>
<source>The proof needs a best route, and none is known here.</source>
<translation>A prova precisa de uma melhor rota, e nenhuma é conhecida aqui.</translation>
</message>
<message>
<source>The proof needs a finished search.</source>
<translation>A prova precisa de uma busca concluída.</translation>
</message>
<message>
<source>The proof, followed through the frontier of a real search, and then broken.</source>
<translation>A prova, seguida na fronteira de uma busca real, e depois quebrada.</translation>
</message>
<message>
<source>The record ends here; the search went on to {steps:,} steps.</source>
<translation>O registro termina aqui; a busca seguiu até {steps:,} passos.</translation>
</message>
<message>
<source>The record is full at tick {tick:,}.</source>
<translation>O registro fica cheio no instante {tick:,}.</translation>
</message>
<message>
<source>The record stops early.</source>
<translation>O registro termina antes do fim.</translation>
</message>
<message>
<source>The record stops in this round.</source>
<translation>O registro para nesta rodada.</translation>
</message>
<message>
<source>The repetition is cheap</source>
<translation>Repetir sai barato</translation>
</message>
<message>
<source>The reply {reply} shows that {move} is no better, so its value is only a bound: {value}.</source>
<translation>A resposta {reply} mostra que {move} não é melhor, então seu valor é só um limite: {value}.</translation>
</message>
<message>
<source>The rest of the route reaches some goal and then joins all the others. So h is the cost to the nearest, plus the cheapest tree that joins them. It says 36 at the start, and A* finds the route of 43 in 211 expansions.</source>
<translation>O resto da rota chega a algum objetivo e depois liga todos os outros. Então h é o custo até o mais próximo, mais a árvore mais barata que os liga. Ele dá 36 no início, e o A* acha a rota de 43 em 211 expansões.</translation>
</message>
<message>
<source>The rest of the search is hidden until the question is answered.</source>
<translation>O resto da busca fica oculto até a pergunta ser respondida.</translation>
</message>
<message>
<source>The result cannot be written to {file}.</source>
<translation>O resultado não pode ser gravado em {file}.</translation>
</message>
<message>
<source>The result comes with the last beat</source>
<translation>O resultado vem na última parada</translation>
</message>
<message>
<source>The reverse order</source>
<translation>A ordem inversa</translation>
</message>
<message>
<source>The right button erases, the middle button pans, and the wheel zooms.</source>
<translation>O botão direito apaga, o do meio desloca e a roda dá zoom.</translation>
</message>
<message>
<source>The road to Bucharest</source>
<translation>A estrada para Bucareste</translation>
</message>
<message>
<source>The root cannot be removed.</source>
<translation>A raiz não pode ser removida.</translation>
</message>
<message>
<source>The root is always searched.</source>
<translation>A raiz é sempre examinada.</translation>
</message>
<message>
<source>The root is worth 4, just as minimax found, from 7 of the 9 leaves. The last move escaped a cut only because its refutation, the 1, came last.</source>
<translation>A raiz vale 4, como achou o minimax, com 7 das 9 folhas. A última jogada só escapou da poda porque sua refutação, o 1, veio por último.</translation>
</message>
<message>
<source>The root's value is {value}, which is not between α and β. That is the next guess.</source>
<translation>O valor da raiz é {value}, que não fica entre α e β. Esse é o próximo palpite.</translation>
</message>
<message>
<source>The round is blocked with equal pips, so nobody scores.</source>
<translation>A rodada fechou com pontos iguais, e ninguém pontua.</translation>
</message>
<message>
<source>The round is blocked: you hold fewer pips, and score {n}.</source>
<translation>A rodada fechou: você tem menos pontos na mão e marca {n}.</translation>
</message>
<message>
<source>The round is blocked: {player} holds fewer pips, and scores {n}.</source>
<translation>A rodada fechou: {player} tem menos pontos na mão e marca {n}.</translation>
</message>
<message>
<source>The round is over.</source>
<translation>A rodada terminou.</translation>
</message>
<message>
<source>The round is over; the next goes up to {bound}.</source>
<translation>A rodada terminou; a próxima vai até {bound}.</translation>
</message>
<message>
<source>The route found. Moves: {moves:,}</source>
<translation>A rota achada. Movimentos: {moves:,}</translation>
</message>
<message>
<source>The route left costs {cost}.</source>
<translation>A rota restante custa {cost}.</translation>
</message>
<message>
<source>The route may end at any one of the goals.</source>
<translation>A rota pode terminar em qualquer um dos objetivos.</translation>
</message>
<message>
<source>The route must at least reach the farthest goal, so that cost is admissible. But it is weak: at the start it says 9, and the truth is 43. A* still needs 1,026 expansions.</source>
<translation>A rota precisa ao menos chegar ao objetivo mais distante, então esse custo é admissível. Mas é fraco: no início dá 9, e o valor real é 43. O A* ainda precisa de 1 026 expansões.</translation>
</message>
<message>
<source>The route must visit every goal, in any order. A state is a cell together with the goals visited, so the route may pass a cell again.</source>
<translation>A rota deve visitar todos os objetivos, em qualquer ordem. Um estado é uma célula mais os objetivos visitados, então a rota pode repetir uma célula.</translation>
</message>
<message>
<source>The route needs all the goals, so why not add up the cost to each?</source>
<translation>A rota precisa de todos os objetivos; por que não somar o custo até cada um?</translation>
</message>
<message>
<source>The route that it returned begins with {item}, which is neither the start, {state}, nor a move from there.</source>
<translation>A rota retornada começa com {item}, que não é o início, {state}, nem um movimento a partir dele.</translation>
</message>
<message>
<source>The route that it returned ends at {state}, which is no goal.</source>
<translation>A rota retornada termina em {state}, que não é um objetivo.</translation>
</message>
<message>
<source>The route that it returned is not legal: no move leads from {state} to {item}.</source>
<translation>A rota retornada não é válida: nenhum movimento leva de {state} a {item}.</translation>
</message>
<message>
<source>The route that it returned is not legal: {state} has no action {item}.</source>
<translation>A rota retornada não é válida: {state} não tem a ação {item}.</translation>
</message>
<message>
<source>The route that it returned runs backwards, from the goal to the start.</source>
<translation>A rota retornada está invertida: vai do objetivo ao início.</translation>
</message>
<message>
<source>The route that it returns leaves out the start.</source>
<translation>A rota devolvida não inclui o início.</translation>
</message>
<message>
<source>The route. Moves: {moves}</source>
<translation>A rota. Movimentos: {moves}</translation>
</message>
<message>
<source>The row begins further left than the first row does.</source>
<translation>A linha começa mais à esquerda que a primeira.</translation>
</message>
<message>
<source>The row has more cells than the {width} of the others.</source>
<translation>A linha tem mais células que as {width} das outras.</translation>
</message>
<message>
<source>The row has {found} costs, but there are {count} nodes.</source>
<translation>A linha tem {found} custos, mas há {count} nós.</translation>
</message>
<message>
<source>The row has {found} tiles, and not {width}. Write 0 for the blank.</source>
<translation>A linha tem {found} peças, e não {width}. Escreva 0 para a casa vazia.</translation>
</message>
<message>
<source>The row “{name}” has no column of its own.</source>
<translation>A linha “{name}” não tem uma coluna correspondente.</translation>
</message>
<message>
<source>The row's length is {found}, but the grid's width is {width}.</source>
<translation>O comprimento da linha é {found}, mas a largura da grade é {width}.</translation>
</message>
<message>
<source>The row, then the column</source>
<translation>A linha, depois a coluna</translation>
</message>
<message>
<source>The rows of a board must be equally long.</source>
<translation>As linhas de um tabuleiro devem ter o mesmo comprimento.</translation>
</message>
<message>
<source>The run is too long for a trace. The limit is {most:,} events.</source>
<translation>A execução é longa demais para um rastro. O limite é de {most:,} eventos.</translation>
</message>
<message>
<source>The same answer as minimax, without looking at moves that cannot matter.</source>
<translation>A mesma resposta do minimax, sem olhar jogadas que não podem importar.</translation>
</message>
<message>
<source>The same answer, for less</source>
<translation>A mesma resposta, por menos</translation>
</message>
<message>
<source>The same game, with the best moves last. How many leaves can be skipped?</source>
<translation>O mesmo jogo, com as melhores jogadas por último. Quantas folhas podem ser puladas?</translation>
</message>
<message>
<source>The same numbers always give the same tree.</source>
<translation>Os mesmos números dão sempre a mesma árvore.</translation>
</message>
<message>
<source>The same position has occurred four times.</source>
<translation>A mesma posição ocorreu quatro vezes.</translation>
</message>
<message>
<source>The same position has occurred three times.</source>
<translation>A mesma posição ocorreu três vezes.</translation>
</message>
<message>
<source>The same proof, for less</source>
<translation>A mesma prova, por menos</translation>
</message>
<message>
<source>The same search, after an asteroid has drifted away. What changes?</source>
<translation>A mesma busca, depois que um asteroide se afastou. O que muda?</translation>
</message>
<message>
<source>The same seed gives the same exercise.</source>
<translation>A mesma semente dá o mesmo exercício.</translation>
</message>
<message>
<source>The same seed gives the same random choices.</source>
<translation>A mesma semente dá as mesmas escolhas aleatórias.</translation>
</message>
<message>
<source>The same world for all</source>
<translation>O mesmo mundo para todos</translation>
</message>
<message>
<source>The scale is logarithmic, so a straight line means exponential growth. A better h lowers the slope.</source>
<translation>A escala é logarítmica, então uma reta indica crescimento exponencial. Um h melhor reduz a inclinação.</translation>
</message>
<message>
<source>The scenario is for a map of another size than {map}.</source>
<translation>O cenário é de um mapa de tamanho diferente de {map}.</translation>
</message>
<message>
<source>The scenario must be from 1 to {last}.</source>
<translation>O cenário deve ser de 1 a {last}.</translation>
</message>
<message>
<source>The sea is too small for these ships.</source>
<translation>O mar é pequeno demais para estes navios.</translation>
</message>
<message>
<source>The search also needs to reopen states to find the best route.</source>
<translation>A busca também precisa reabrir estados para achar a melhor rota.</translation>
</message>
<message>
<source>The search also needs to test the goal at expansion.</source>
<translation>A busca também precisa testar o objetivo na expansão.</translation>
</message>
<message>
<source>The search chose {best}, but this level now and then plays the next best: {move}.</source>
<translation>A busca escolheu {best}, mas este nível às vezes faz a segunda melhor: {move}.</translation>
</message>
<message>
<source>The search comes back to this node, whose value is now {value}.</source>
<translation>A busca volta a este nó, cujo valor agora é {value}.</translation>
</message>
<message>
<source>The search comes back to this node.</source>
<translation>A busca volta a este nó.</translation>
</message>
<message>
<source>The search drops every cheaper route to a state that it has expanded.</source>
<translation>A busca descarta toda rota mais barata até um estado já expandido.</translation>
</message>
<message>
<source>The search goes on until the goal is taken from the queue. How much more work is that?</source>
<translation>A busca continua até o objetivo ser retirado da fila. Quanto trabalho a mais isso dá?</translation>
</message>
<message>
<source>The search has not come here yet.</source>
<translation>A busca ainda não chegou aqui.</translation>
</message>
<message>
<source>The search has not reached this board.</source>
<translation>A busca não alcançou este tabuleiro.</translation>
</message>
<message>
<source>The search is inside, and the passage begins to wind. Will it ever turn back?</source>
<translation>A busca entrou, e a passagem começa a serpentear. Ela vai voltar em algum momento?</translation>
</message>
<message>
<source>The search is over by then. {end}</source>
<translation>A essa altura a busca já terminou. {end}</translation>
</message>
<message>
<source>The search knows only the rules of this game. Which column will it choose?</source>
<translation>A busca só conhece as regras deste jogo. Que coluna vai escolher?</translation>
</message>
<message>
<source>The search never comes here, so this node gets no numbers.</source>
<translation>A busca nunca chega aqui, então este nó fica sem números.</translation>
</message>
<message>
<source>The search never comes to this node.</source>
<translation>A busca nunca chega a este nó.</translation>
</message>
<message>
<source>The search never reached this state.</source>
<translation>A busca nunca alcançou este estado.</translation>
</message>
<message>
<source>The search reaches a depth</source>
<translation>A busca atinge uma profundidade</translation>
</message>
<message>
<source>The search runs backwards because the goal stays put, while the character moves. There is no heuristic here, so that the first search fills the map.</source>
<translation>A busca corre para trás porque o objetivo fica parado, enquanto o personagem se move. Aqui não há heurística, para que a primeira busca preencha o mapa.</translation>
</message>
<message>
<source>The search starts again.</source>
<translation>A busca recomeça.</translation>
</message>
<message>
<source>The search stopped as soon as its sides met, at {node}, before a cheaper meeting could turn up.</source>
<translation>A busca parou assim que os lados se encontraram, em {node}, antes que surgisse um encontro mais barato.</translation>
</message>
<message>
<source>The search stopped at its limit. Whether there is a route is unknown.</source>
<translation>A busca parou no seu limite. Não se sabe se existe uma rota.</translation>
</message>
<message>
<source>The search stops at once with a real route, of cost 450. Nothing crashes and nothing looks amiss. But the best route costs 418, and Pitesti, which leads to it, was still waiting with f = 417.</source>
<translation>A busca para na hora com uma rota real, de custo 450. Nada trava e nada parece errado. Mas a melhor rota custa 418, e Pitesti, que leva a ela, ainda esperava com f = 417.</translation>
</message>
<message>
<source>The search takes f = 0, 3, 5, 2, 5. That dip is the mark of inconsistency: with a consistent h, f never falls. The answer, 5, is still the best, at the price of a repeated expansion.</source>
<translation>A busca retira f = 0, 3, 5, 2, 5. Essa queda é a marca da inconsistência: com h consistente, f nunca cai. A resposta, 5, ainda é a melhor, ao preço de uma expansão repetida.</translation>
</message>
<message>
<source>The search was cancelled. Choose a smaller depth, or a time.</source>
<translation>A busca foi cancelada. Escolha uma profundidade menor, ou um tempo.</translation>
</message>
<message>
<source>The searches compared</source>
<translation>As buscas comparadas</translation>
</message>
<message>
<source>The searches start together. Which finishes first, and which finds the best route?</source>
<translation>As buscas partem juntas. Qual termina primeiro, e qual acha a melhor rota?</translation>
</message>
<message>
<source>The second node of its row</source>
<translation>Do segundo nó da linha</translation>
</message>
<message>
<source>The seed must be a whole number, 0 or more.</source>
<translation>A semente deve ser um número inteiro, 0 ou mais.</translation>
</message>
<message>
<source>The seed must be from 0 to {most:,}.</source>
<translation>A semente deve ser de 0 a {most:,}.</translation>
</message>
<message>
<source>The ship may lie along the row or down the column. Where would you fire?</source>
<translation>O navio pode estar na linha ou na coluna. Onde você atiraria?</translation>
</message>
<message>
<source>The shooter fires at the highest count. What does it learn from a miss?</source>
<translation>O atirador dispara na maior contagem. O que ele aprende com um erro?</translation>
</message>
<message>
<source>The shooter sees no ships, so it has no tree to search. Instead it counts, for each square, the placements of each ship that would cover it. A corner has 10, and E5, in the middle, has 34.</source>
<translation>O atirador não vê navios, logo não tem árvore a buscar. Em vez disso, conta, para cada casa, as colocações de cada navio que a cobririam. Um canto tem 10, e E5, no meio, tem 34.</translation>
</message>
<message>
<source>The shortcut at work</source>
<translation>O atalho em ação</translation>
</message>
<message>
<source>The side of the start goes first. Each side has its own nodes and its own g.</source>
<translation>O lado do início vai primeiro. Cada lado tem seus próprios nós e seu próprio g.</translation>
</message>
<message>
<source>The side that has just moved must have a piece.</source>
<translation>O lado que acabou de jogar deve ter uma peça.</translation>
</message>
<message>
<source>The side that is not to move is in check.</source>
<translation>O lado que não tem a vez está em xeque.</translation>
</message>
<message>
<source>The side to move already has three in a row.</source>
<translation>O lado da vez já tem três em linha.</translation>
</message>
<message>
<source>The side to move has no move.</source>
<translation>O lado da vez não tem jogada.</translation>
</message>
<message>
<source>The side to move is mated.</source>
<translation>O lado da vez levou mate.</translation>
</message>
<message>
<source>The sides first meet at {node}.</source>
<translation>Os lados se encontram pela primeira vez em {node}.</translation>
</message>
<message>
<source>The sides meet at a state that both have generated.</source>
<translation>Os lados se encontram em um estado que ambos geraram.</translation>
</message>
<message>
<source>The sides take turns, and {node} is on the other side.</source>
<translation>Os lados se alternam, e {node} está do outro lado.</translation>
</message>
<message>
<source>The size is given as {size}, but there are {height} rows of {width} cells.</source>
<translation>O tamanho informado é {size}, mas há {height} linhas de {width} células.</translation>
</message>
<message>
<source>The size {width}x{height} is out of range: each side is from {least} to {longest:,} pixels, and the whole is at most {most:,}.</source>
<translation>O tamanho {width}x{height} está fora da faixa: cada lado vai de {least} a {longest:,} pixels, e o total é no máximo {most:,}.</translation>
</message>
<message>
<source>The smallest case</source>
<translation>O menor caso</translation>
</message>
<message>
<source>The spanning tree</source>
<translation>A árvore geradora</translation>
</message>
<message>
<source>The square is next to a hit that no sunk ship is known to explain.</source>
<translation>A casa é vizinha de um acerto que nenhum navio afundado explica com certeza.</translation>
</message>
<message>
<source>The square {x},{y} is off the board.</source>
<translation>A casa {x},{y} está fora do tabuleiro.</translation>
</message>
<message>
<source>The start</source>
<translation>O início</translation>
</message>
<message>
<source>The start and the goal must be boards of the same shape.</source>
<translation>O início e o objetivo devem ser tabuleiros do mesmo formato.</translation>
</message>
<message>
<source>The start, {start}, is not under the bound: {why}.</source>
<translation>O início, {start}, não está abaixo do limite: {why}.</translation>
</message>
<message>
<source>The starter file</source>
<translation>O arquivo inicial</translation>
</message>
<message>
<source>The starter file is a breadth-first search. Run it beside the built-in one. Do they agree?</source>
<translation>O arquivo inicial é uma busca em largura. Execute-o ao lado da busca do programa. Elas concordam?</translation>
</message>
<message>
<source>The steps at which the clicker stops before the next scene.</source>
<translation>Os passos em que o passador para antes da próxima cena.</translation>
</message>
<message>
<source>The sum counts a shared stretch of road once for each goal. The audit finds it too high in 593 states. A* returns a route of 45, and the best is 43.</source>
<translation>A soma conta um trecho compartilhado uma vez para cada objetivo. A auditoria a acha alta demais em 593 estados. O A* devolve uma rota de 45, e a melhor é de 43.</translation>
</message>
<message>
<source>The table has h = 0 at {zero}, but the goal is {goal}. Which is the goal?</source>
<translation>A tabela tem h = 0 em {zero}, mas o objetivo é {goal}. Qual é o objetivo?</translation>
</message>
<message>
<source>The table of h was made for a goal that has been deleted.</source>
<translation>A tabela de h foi feita para um objetivo que foi excluído.</translation>
</message>
<message>
<source>The table of h was made for another goal, so it is not in use.</source>
<translation>A tabela de h foi feita para outro objetivo, por isso não está em uso.</translation>
</message>
<message>
<source>The table of h was made for the goal {goal}, and no other.</source>
<translation>A tabela de h foi feita só para o objetivo {goal}.</translation>
</message>
<message>
<source>The table of h was made for {goal}, so it is not in use.</source>
<translation>A tabela de h foi feita para {goal}, por isso não está em uso.</translation>
</message>
<message>
<source>The tables of the landmarks may take {size} MB. On this map that allows {most}.</source>
<translation>As tabelas dos marcos podem ocupar {size} MB. Neste mapa, isso permite {most}.</translation>
</message>
<message>
<source>The textbook’s 8-puzzle</source>
<translation>O quebra-cabeça de 8 do livro</translation>
</message>
<message>
<source>The three moves are worth 4, 3 and 1, and MAX takes the greatest. It is then sure of 4, whatever MIN does. If MIN slips, MAX only gains.</source>
<translation>As três jogadas valem 4, 3 e 1, e MAX fica com a maior. Assim garante 4, faça MIN o que fizer. Se MIN errar, MAX só ganha.</translation>
</message>
<message>
<source>The tie rule also decides which nodes are kept. A dropped node is forgotten.</source>
<translation>A regra de desempate também decide quais nós ficam. Um nó descartado é esquecido.</translation>
</message>
<message>
<source>The tie rule decides</source>
<translation>O desempate decide</translation>
</message>
<message>
<source>The tile {tile} is there twice.</source>
<translation>A peça {tile} aparece duas vezes.</translation>
</message>
<message>
<source>The tiles get in each other’s way, so strike out the blank. Now each slides home by itself, and the exact cost is the Manhattan distance, 18. Every real solution is still legal, so this cannot be too high.</source>
<translation>As peças se atrapalham, então risque a casa vazia. Agora cada uma desliza sozinha até seu lugar, e o custo exato é a distância de Manhattan, 18. Toda solução real continua válida, logo isso não pode ser alto demais.</translation>
</message>
<message>
<source>The trace ends without a route.</source>
<translation>O rastro termina sem uma rota.</translation>
</message>
<message>
<source>The trace has no event that generates or expands a node.</source>
<translation>O rastro não tem evento que gere ou expanda um nó.</translation>
</message>
<message>
<source>The trace is too long. The limit is {most:,} events.</source>
<translation>O rastro é longo demais. O limite é de {most:,} eventos.</translation>
</message>
<message>
<source>The trace starts at {there}, and not at {here}.</source>
<translation>O rastro começa em {there}, e não em {here}.</translation>
</message>
<message>
<source>The trace's route goes from {state} to {next}, which is no move on this board.</source>
<translation>A rota do rastro vai de {state} a {next}, o que não é um movimento neste tabuleiro.</translation>
</message>
<message>
<source>The trace's route runs from {first} to {last}, and not from the start to a goal.</source>
<translation>A rota do rastro vai de {first} a {last}, e não do início a um objetivo.</translation>
</message>
<message>
<source>The trade</source>
<translation>A troca</translation>
</message>
<message>
<source>The tree has no node “{name}”.</source>
<translation>A árvore não tem o nó “{name}”.</translation>
</message>
<message>
<source>The two are the same in every state checked.</source>
<translation>As duas são iguais em todos os estados verificados.</translation>
</message>
<message>
<source>The two sides take turns.</source>
<translation>Os dois lados se alternam.</translation>
</message>
<message>
<source>The usual order</source>
<translation>A ordem usual</translation>
</message>
<message>
<source>The value of {node}:</source>
<translation>O valor de {node}:</translation>
</message>
<message>
<source>The verdict comes at the last step of a finished search.</source>
<translation>O veredito sai no último passo de uma busca concluída.</translation>
</message>
<message>
<source>The verdict comes when the walk ends.</source>
<translation>O veredito sai quando a caminhada termina.</translation>
</message>
<message>
<source>The walk was cancelled at tick {tick:,}.</source>
<translation>A caminhada foi cancelada no instante {tick:,}.</translation>
</message>
<message>
<source>The walls still leave a route, so with more time it might arrive.</source>
<translation>As paredes ainda deixam uma rota, então com mais tempo talvez chegasse.</translation>
</message>
<message>
<source>The walls that it knows cut it off from the goal for good.</source>
<translation>As paredes que conhece o separam do objetivo para sempre.</translation>
</message>
<message>
<source>The weight is a rule of thumb. These counts are not exact probabilities.</source>
<translation>O peso é uma regra prática. Estas contagens não são probabilidades exatas.</translation>
</message>
<message>
<source>The weight must be a number from 0 to {most}.</source>
<translation>O peso deve ser um número de 0 a {most}.</translation>
</message>
<message>
<source>The weight saved no work: expanded {own:,}, against {plain:,} with w = 1.</source>
<translation>O peso não poupou trabalho: expandidos {own:,}, contra {plain:,} com w = 1.</translation>
</message>
<message>
<source>The weight saved {share}% of the work: expanded {own:,}, against {plain:,} with w = 1.</source>
<translation>O peso poupou {share}% do trabalho: expandidos {own:,}, contra {plain:,} com w = 1.</translation>
</message>
<message>
<source>The whole fleet is sunk, on shot {n}.</source>
<translation>Toda a frota foi afundada, no tiro {n}.</translation>
</message>
<message>
<source>The whole lesson</source>
<translation>A lição inteira</translation>
</message>
<message>
<source>The whole table</source>
<translation>A mesa toda</translation>
</message>
<message>
<source>The whole window</source>
<translation>A janela inteira</translation>
</message>
<message>
<source>The whole window cannot stand beside another view.</source>
<translation>A janela inteira não pode ficar ao lado de outra vista.</translation>
</message>
<message>
<source>The window cannot show “{domain}”.</source>
<translation>A janela não pode mostrar “{domain}”.</translation>
</message>
<message>
<source>The wrong turn is from {before} to {node}: no route that takes it costs less than {cost}.</source>
<translation>O desvio errado é de {before} para {node}: nenhuma rota que passe por ele custa menos de {cost}.</translation>
</message>
<message>
<source>The {ship} does not fit on the board there.</source>
<translation>O {ship} não cabe ali no tabuleiro.</translation>
</message>
<message>
<source>The {ship} overlaps the {other}.</source>
<translation>O {ship} se sobrepõe ao {other}.</translation>
</message>
<message>
<source>Theme</source>
<translation>Tema</translation>
</message>
<message>
<source>There are eight moves, and a diagonal costs {cost}.</source>
<translation>Há oito movimentos, e uma diagonal custa {cost}.</translation>
</message>
<message>
<source>There are {count:,} goals, but a route can visit at most {most}: each goal doubles the number of states.</source>
<translation>Há {count:,} objetivos, mas uma rota visita no máximo {most}: cada objetivo dobra o número de estados.</translation>
</message>
<message>
<source>There can be at most {n} of the piece {kind}.</source>
<translation>Pode haver no máximo {n} da peça {kind}.</translation>
</message>
<message>
<source>There is a route, but it remembers a wall that was erased out of its sight.</source>
<translation>Há uma rota, mas ele se lembra de uma parede que foi apagada fora da sua vista.</translation>
</message>
<message>
<source>There is a start already.</source>
<translation>Já existe um início.</translation>
</message>
<message>
<source>There is already a course called “{name}”.</source>
<translation>Já existe um curso chamado “{name}”.</translation>
</message>
<message>
<source>There is already a node “{name}”.</source>
<translation>Já existe um nó “{name}”.</translation>
</message>
<message>
<source>There is more than a start and a goal.</source>
<translation>Há mais do que um início e um objetivo.</translation>
</message>
<message>
<source>There is no Python file in it.</source>
<translation>Não há nenhum arquivo Python aqui.</translation>
</message>
<message>
<source>There is no display for the window. Run this on a desktop, or over `ssh -X`. The commands, such as `solve` and `render`, need none: see --help.</source>
<translation>Não há tela para a janela. Execute em um desktop, ou via `ssh -X`. Os comandos, como `solve` e `render`, não precisam de uma: veja --help.</translation>
</message>
<message>
<source>There is no game in this file.</source>
<translation>Não há partida neste arquivo.</translation>
</message>
<message>
<source>There is no goal “{name}”.</source>
<translation>Não há objetivo “{name}”.</translation>
</message>
<message>
<source>There is no move to make, and the value is {value}.</source>
<translation>Não há jogada a fazer, e o valor é {value}.</translation>
</message>
<message>
<source>There is no move to search.</source>
<translation>Não há jogada a buscar.</translation>
</message>
<message>
<source>There is no node “{name}”.</source>
<translation>Não há nó “{name}”.</translation>
</message>
<message>
<source>There is no node “{name}”. Did you mean “{guess}”?</source>
<translation>Não há nó “{name}”. Você quis dizer “{guess}”?</translation>
</message>
<message>
<source>There is no picture on the clipboard.</source>
<translation>Não há imagem na área de transferência.</translation>
</message>
<message>
<source>There is no route to find.</source>
<translation>Não há rota a achar.</translation>
</message>
<message>
<source>There is no route, so there is nothing to prove.</source>
<translation>Não há rota, logo não há o que provar.</translation>
</message>
<message>
<source>There is no scene {number}: the scenes are 1 to {count}.</source>
<translation>Não existe a cena {number}: as cenas vão de 1 a {count}.</translation>
</message>
<message>
<source>There is no search to plot yet.</source>
<translation>Ainda não há busca para o gráfico.</translation>
</message>
<message>
<source>There is no search to show until {file} has run.</source>
<translation>Não há busca para mostrar até que {file} seja executado.</translation>
</message>
<message>
<source>There is no search to show.</source>
<translation>Não há busca a mostrar.</translation>
</message>
<message>
<source>There is no step {text}: the steps are 0 to {last}.</source>
<translation>Não há passo {text}: os passos vão de 0 a {last}.</translation>
</message>
<message>
<source>There is no such file or example. The examples are: {names}.</source>
<translation>Esse arquivo ou exemplo não existe. Os exemplos são: {names}.</translation>
</message>
<message>
<source>There is no such file.</source>
<translation>Esse arquivo não existe.</translation>
</message>
<message>
<source>There is not enough memory to open it.</source>
<translation>Não há memória suficiente para abri-lo.</translation>
</message>
<message>
<source>There is only one way to read this file.</source>
<translation>Só há um modo de ler este arquivo.</translation>
</message>
<message>
<source>There is unsaved work in: {names}.</source>
<translation>Há trabalho não salvo em: {names}.</translation>
</message>
<message>
<source>These are positions. Their .gr file must be in the same folder.</source>
<translation>Estas são posições. O arquivo .gr delas deve estar na mesma pasta.</translation>
</message>
<message>
<source>These are the positions of nodes, with no edges.</source>
<translation>Estas são posições de nós, sem arestas.</translation>
</message>
<message>
<source>These conventions will be in the list of courses, under this name.</source>
<translation>Estas convenções ficarão na lista de cursos, com este nome.</translation>
</message>
<message>
<source>These searches differ only in how they break ties. How much can that matter?</source>
<translation>Estas buscas só diferem no modo de desempatar. Quanto isso pode importar?</translation>
</message>
<message>
<source>These settings give only {count} different exercises.</source>
<translation>Estas configurações geram apenas {count} exercícios diferentes.</translation>
</message>
<message>
<source>Theta*</source>
<translation>Theta*</translation>
</message>
<message>
<source>Theta* can reach one goal, but cannot visit all.</source>
<translation>O Theta* alcança um objetivo, mas não pode visitar todos.</translation>
</message>
<message>
<source>Theta* needs a grid.</source>
<translation>O Theta* precisa de uma grade.</translation>
</message>
<message>
<source>Theta* needs even terrain.</source>
<translation>O Theta* precisa de terreno uniforme.</translation>
</message>
<message>
<source>Theta* tries only the lines that begin at a node’s parent.</source>
<translation>O Theta* só tenta as linhas que partem do pai de um nó.</translation>
</message>
<message>
<source>They agree for 5 steps. Then the real A* takes Bucharest at 418, but the file goes on, and returns 450. On many other problems it is right, so the bug is easy to miss.</source>
<translation>Eles concordam por 5 passos. Então o A* verdadeiro retira Bucharest com 418, mas o arquivo continua e devolve 450. Em muitos outros problemas ele acerta, e por isso o erro passa despercebido.</translation>
</message>
<message>
<source>They are free</source>
<translation>São livres</translation>
</message>
<message>
<source>They are the costs of two cells</source>
<translation>São os custos de duas células</translation>
</message>
<message>
<source>They are walls</source>
<translation>São paredes</translation>
</message>
<message>
<source>They differ by ties at most</source>
<translation>Diferem no máximo pelos empates</translation>
</message>
<message>
<source>They do not differ at any recorded step</source>
<translation>Não diferem em nenhum passo registrado</translation>
</message>
<message>
<source>This XML begins with &lt;{found}&gt;, not &lt;{wanted}&gt;.</source>
<translation>Este XML começa com &lt;{found}&gt;, e não com &lt;{wanted}&gt;.</translation>
</message>
<message>
<source>This answer is the route, but the question asks for every node that is taken.</source>
<translation>Esta resposta é a rota, mas a questão pede todos os nós retirados.</translation>
</message>
<message>
<source>This cannot be kept in a lesson.</source>
<translation>Isto não pode ser guardado em uma lição.</translation>
</message>
<message>
<source>This document uses {file}, which has not been run. Python code can do anything that you can, so run it only if you trust it.</source>
<translation>Este documento usa {file}, que não foi executado. Código Python pode fazer tudo o que você pode; só o execute se confiar nele.</translation>
</message>
<message>
<source>This edge has “{name}” where others have a weight.</source>
<translation>Esta aresta tem “{name}” onde as outras têm um peso.</translation>
</message>
<message>
<source>This file claims to be A*. Run it beside the real one. Where do they part?</source>
<translation>Este arquivo diz ser um A*. Execute-o ao lado do verdadeiro. Onde eles se separam?</translation>
</message>
<message>
<source>This folder holds homework already.</source>
<translation>Esta pasta já contém uma tarefa.</translation>
</message>
<message>
<source>This function is not written yet.</source>
<translation>Esta função ainda não foi escrita.</translation>
</message>
<message>
<source>This game has hidden information: use the match command.</source>
<translation>Este jogo tem informação oculta: use o comando match.</translation>
</message>
<message>
<source>This game has no level “{name}”. Its levels are {levels}.</source>
<translation>Este jogo não tem o nível “{name}”. Seus níveis são {levels}.</translation>
</message>
<message>
<source>This graph has no positions to measure a straight line by.</source>
<translation>Este grafo não tem posições para medir uma linha reta.</translation>
</message>
<message>
<source>This graph has no table of h.</source>
<translation>Este grafo não tem tabela de h.</translation>
</message>
<message>
<source>This graph is too large to be edited by typing.</source>
<translation>Este grafo é grande demais para editar digitando.</translation>
</message>
<message>
<source>This has {count:,} {things}, and TikZ is written for at most {limit:,}. A PDF or SVG picture has no such limit.</source>
<translation>Isto tem {count:,} {things}, e o limite para TikZ é {limit:,}. Uma imagem PDF ou SVG não tem esse limite.</translation>
</message>
<message>
<source>This heuristic is for visiting all of several goals.</source>
<translation>Esta heurística serve para visitar todos entre vários objetivos.</translation>
</message>
<message>
<source>This holds a game, not a problem with a start and a goal.</source>
<translation>Isto contém um jogo, não um problema com início e objetivo.</translation>
</message>
<message>
<source>This holds a moving world, which is for “walk”.</source>
<translation>Isto contém um mundo móvel, que é para “walk”.</translation>
</message>
<message>
<source>This holds only text or a picture, so there is nothing to search.</source>
<translation>Isto contém apenas texto ou uma imagem, então não há nada para buscar.</translation>
</message>
<message>
<source>This is JSON, but it is not a Search Explorer document.</source>
<translation>Isto é JSON, mas não é um documento do Search Explorer.</translation>
</message>
<message>
<source>This is Python 2, and only Python 3 runs here: {code}</source>
<translation>Isto é Python 2, e aqui só roda Python 3: {code}</translation>
</message>
<message>
<source>This is a file of {format}, which is not supported. A graph can be saved as CSV or GraphML, and a grid as CSV or text.</source>
<translation>Este é um arquivo de {format}, que não é aceito. Um grafo pode ser salvo como CSV ou GraphML, e uma grade como CSV ou texto.</translation>
</message>
<message>
<source>This is a folder or a device, not a file.</source>
<translation>Isto é uma pasta ou um dispositivo, não um arquivo.</translation>
</message>
<message>
<source>This is a relaxed problem, in which all the other goals are dropped.</source>
<translation>Este é um problema relaxado, em que todos os outros objetivos são descartados.</translation>
</message>
<message>
<source>This is an earlier step. Press End to go on with the game.</source>
<translation>Este é um passo anterior. Tecle End para continuar o jogo.</translation>
</message>
<message>
<source>This is an induction on the steps. The start is the base case.</source>
<translation>Isto é uma indução nos passos. O início é o caso base.</translation>
</message>
<message>
<source>This is another search: {found}, and not {wanted}.</source>
<translation>Esta é outra busca: {found}, e não {wanted}.</translation>
</message>
<message>
<source>This is code. Only plain values are read, and nothing is run.</source>
<translation>Isto é código. Só valores simples são lidos, e nada é executado.</translation>
</message>
<message>
<source>This is neither JSON nor YAML: {cause}.</source>
<translation>Isto não é JSON nem YAML: {cause}.</translation>
</message>
<message>
<source>This is not a FEN: {cause}</source>
<translation>Isto não é um FEN: {cause}</translation>
</message>
<message>
<source>This is not a Posthoc trace, since it has no list named “events”. No other YAML is supported.</source>
<translation>Isto não é um rastro do Posthoc, pois não tem uma lista chamada “events”. Nenhum outro YAML é aceito.</translation>
</message>
<message>
<source>This is not a node and its neighbours, as in S: A 3, B 2.</source>
<translation>Isto não é um nó com seus vizinhos, como em S: A 3, B 2.</translation>
</message>
<message>
<source>This is not a picture, or it is damaged.</source>
<translation>Isto não é uma imagem, ou está danificado.</translation>
</message>
<message>
<source>This is not a workbook, or it is damaged.</source>
<translation>Isto não é uma pasta de trabalho, ou ela está danificada.</translation>
</message>
<message>
<source>This is not an SFEN: {cause}</source>
<translation>Isto não é um SFEN: {cause}</translation>
</message>
<message>
<source>This is not an edge like the others. Put a name with spaces between quotation marks.</source>
<translation>Isto não é uma aresta como as outras. Ponha entre aspas um nome com espaços.</translation>
</message>
<message>
<source>This is not an exercise of the homework.</source>
<translation>Este não é um exercício da tarefa.</translation>
</message>
<message>
<source>This is not row {n} of a board of 9 × 9.</source>
<translation>Isto não é a linha {n} de um tabuleiro de 9 × 9.</translation>
</message>
<message>
<source>This is not text, or its encoding must be given with --encoding.</source>
<translation>Isto não é texto, ou sua codificação deve ser dada com --encoding.</translation>
</message>
<message>
<source>This is not the name of a node and its h.</source>
<translation>Isto não é o nome de um nó com seu h.</translation>
</message>
<message>
<source>This is not two nodes and their attributes. Put a name with spaces between quotation marks.</source>
<translation>Isto não são dois nós com seus atributos. Ponha entre aspas um nome com espaços.</translation>
</message>
<message>
<source>This is not well-formed Python or JSON: {cause}.</source>
<translation>Isto não é Python nem JSON bem formado: {cause}.</translation>
</message>
<message>
<source>This is not what the scene shows. Press Update first.</source>
<translation>Isto não é o que a cena mostra. Pressione Atualizar primeiro.</translation>
</message>
<message>
<source>This is searched: when its turn comes α = {alpha} is still below β = {beta}, so it could change the result.</source>
<translation>Este é examinado: na sua vez, α = {alpha} ainda é menor que β = {beta}, e ele pode mudar o resultado.</translation>
</message>
<message>
<source>This is searched: α and β are both {alpha}, and a cut needs α &gt; β.</source>
<translation>Este é examinado: α e β são ambos {alpha}, e uma poda exige α &gt; β.</translation>
</message>
<message>
<source>This is the difference between a state and a node. The map is finite, but the tree is not.</source>
<translation>Esta é a diferença entre estado e nó. O mapa é finito, mas a árvore não.</translation>
</message>
<message>
<source>This is the end of the lesson.</source>
<translation>Este é o fim da lição.</translation>
</message>
<message>
<source>This is the iterative deepening of the first lecture, used to manage time and not memory.</source>
<translation>É o aprofundamento iterativo da primeira aula, usado para administrar o tempo, e não a memória.</translation>
</message>
<message>
<source>This is the last step.</source>
<translation>Este é o último passo.</translation>
</message>
<message>
<source>This is the only place where the proof uses admissibility. Say so, since the last scene breaks it.</source>
<translation>Este é o único ponto em que a prova usa a admissibilidade. Diga isso, pois a última cena a quebra.</translation>
</message>
<message>
<source>This is the real puzzle. Its exact cost is the perfect heuristic, which is as hard to work out as the search itself.</source>
<translation>Este é o quebra-cabeça real. Seu custo exato é a heurística perfeita, tão difícil de calcular quanto a própria busca.</translation>
</message>
<message>
<source>This is the robot’s problem, for which D* Lite was made: changes come only near the character.</source>
<translation>Este é o problema do robô, para o qual o D* Lite foi feito: as mudanças só ocorrem perto do personagem.</translation>
</message>
<message>
<source>This is what you typed last time. It has not been applied.</source>
<translation>Isto é o que você digitou da última vez. Ainda não foi aplicado.</translation>
</message>
<message>
<source>This is why textbooks ask for consistency in graph search, but only for admissibility in tree search.</source>
<translation>É por isso que os livros pedem consistência na busca em grafo, mas só admissibilidade na busca em árvore.</translation>
</message>
<message>
<source>This line belongs to a graph, but the rest is not a graph.</source>
<translation>Esta linha pertence a um grafo, mas o resto não é um grafo.</translation>
</message>
<message>
<source>This looks like a table of h. A table goes with a graph: open the graph first, or give this file with --heuristic.</source>
<translation>Isto parece uma tabela de h. Uma tabela acompanha um grafo: abra o grafo primeiro, ou passe este arquivo com --heuristic.</translation>
</message>
<message>
<source>This move comes after the end of the game.</source>
<translation>Esta jogada vem depois do fim da partida.</translation>
</message>
<message>
<source>This must be true or false.</source>
<translation>Isto deve ser true ou false.</translation>
</message>
<message>
<source>This needs a search for a route, or the search of a game tree.</source>
<translation>Isto precisa de uma busca de rota ou de uma busca em árvore de jogo.</translation>
</message>
<message>
<source>This needs the Python file {file}, which has not been run. Code runs only when you choose it yourself.</source>
<translation>Isto precisa do arquivo Python {file}, que não foi executado. O código só é executado quando você mesmo o escolhe.</translation>
</message>
<message>
<source>This node hands up {value}, the best for its player among the children searched. Because of a cut, that is only a bound.</source>
<translation>Este nó devolve {value}, o melhor para seu jogador entre os filhos examinados. Por causa de uma poda, isso é só um limite.</translation>
</message>
<message>
<source>This node is the only goal. Make another a goal first.</source>
<translation>Este nó é o único objetivo. Escolha antes outro objetivo.</translation>
</message>
<message>
<source>This node is the start. Make another the start first.</source>
<translation>Este nó é o início. Escolha antes outro início.</translation>
</message>
<message>
<source>This page leaves out step {step:,}.</source>
<translation>Esta página omite o passo {step:,}.</translation>
</message>
<message>
<source>This page leaves out steps {first:,} to {last:,}.</source>
<translation>Esta página omite os passos {first:,} a {last:,}.</translation>
</message>
<message>
<source>This page needs JavaScript, in a browser from 2023 or later.</source>
<translation>Esta página precisa de JavaScript, em um navegador de 2023 ou mais recente.</translation>
</message>
<message>
<source>This position breaks a rule: {cause}</source>
<translation>Esta posição viola uma regra: {cause}</translation>
</message>
<message>
<source>This position has 11 moves, and each further level of the tree multiplies the work by about as much. Depth 5 takes 92,963 nodes. Chess has about 35 moves a position and shogi about 80, so minimax alone cannot see far.</source>
<translation>Esta posição tem 11 jogadas, e cada nível a mais multiplica o trabalho por mais ou menos isso. A profundidade 5 leva 92 963 nós. O xadrez tem cerca de 35 jogadas por posição e o shogi, 80: sozinho, o minimax não vê longe.</translation>
</message>
<message>
<source>This problem has too many states for the perfect heuristic.</source>
<translation>Este problema tem estados demais para a heurística perfeita.</translation>
</message>
<message>
<source>This puzzle has too many boards to sort them by depth.</source>
<translation>Este quebra-cabeça tem tabuleiros demais para ordená-los por profundidade.</translation>
</message>
<message>
<source>This row and its neighbours have a name and then numbers, as places or estimates do. An edge list has two names in each row, and nothing else.</source>
<translation>Esta linha e as vizinhas têm um nome seguido de números, como em lugares ou estimativas. Uma lista de arestas tem dois nomes em cada linha, e nada mais.</translation>
</message>
<message>
<source>This run</source>
<translation>Esta busca</translation>
</message>
<message>
<source>This scene has no steps.</source>
<translation>Esta cena não tem passos.</translation>
</message>
<message>
<source>This scene has no text yet.</source>
<translation>Esta cena ainda não tem texto.</translation>
</message>
<message>
<source>This search does not record what it skips.</source>
<translation>Esta busca não registra o que ignora.</translation>
</message>
<message>
<source>This search goes by {f}.</source>
<translation>Esta busca se guia por {f}.</translation>
</message>
<message>
<source>This search goes on after its first route. How can that route save work?</source>
<translation>Esta busca continua depois da primeira rota. Como essa rota pode poupar trabalho?</translation>
</message>
<message>
<source>This search has {count:,} steps, which is too many for one page. Choose the steps to keep, such as 0-{first} or {fewer}.</source>
<translation>Esta busca tem {count:,} passos, o que é demais para uma página. Escolha os passos a manter, como 0-{first} ou {fewer}.</translation>
</message>
<message>
<source>This table would list {count:,} nodes, and the limit is {limit:,}. Choose fewer steps, such as 0-100.</source>
<translation>Esta tabela listaria {count:,} nós, e o limite é {limit:,}. Escolha menos passos, como 0-100.</translation>
</message>
<message>
<source>This tie rule is nearly free, and it helps with ordinary heuristics too.</source>
<translation>Esta regra de desempate quase não custa nada, e ajuda também com heurísticas comuns.</translation>
</message>
<message>
<source>This tunnel points straight at the goal, but it is closed. What can the character do at its end?</source>
<translation>Este túnel aponta direto para o objetivo, mas está fechado. O que o personagem pode fazer no fim dele?</translation>
</message>
<message>
<source>This version of Search Explorer has no documents for “{domain}”.</source>
<translation>Esta versão do Search Explorer não tem documentos para “{domain}”.</translation>
</message>
<message>
<source>This was saved by a newer version of Search Explorer. Update to open it.</source>
<translation>Isto foi salvo por uma versão mais nova do Search Explorer. Atualize para abri-lo.</translation>
</message>
<message>
<source>This would give the answer to the open question away.</source>
<translation>Isto revelaria a resposta da pergunta em aberto.</translation>
</message>
<message>
<source>This “{bracket}” is never closed.</source>
<translation>Este “{bracket}” nunca é fechado.</translation>
</message>
<message>
<source>Threats of four</source>
<translation>Ameaças de quatro</translation>
</message>
<message>
<source>Threats on favourable rows</source>
<translation>Ameaças em fileiras favoráveis</translation>
</message>
<message>
<source>Three cities now wait. Zerind is the nearest, only 75 away, but it lies in the wrong direction, and its f is 449. Sibiu has the lowest f, 140 + 253 = 393, so it goes next.</source>
<translation>Agora três cidades esperam. Zerind é a mais próxima, a só 75, mas fica na direção errada, e seu f é 449. Sibiu tem o menor f, 140 + 253 = 393, e é a próxima.</translation>
</message>
<message>
<source>Three in a row.</source>
<translation>Três em linha.</translation>
</message>
<message>
<source>Three positions of one dial</source>
<translation>Três posições de um só botão</translation>
</message>
<message>
<source>Three ways to hunt one fleet</source>
<translation>Três modos de caçar uma frota</translation>
</message>
<message>
<source>Through Pitesti, Bucharest costs 418. The new route replaces the one of 450, and now nothing in the frontier is lower.</source>
<translation>Por Pitesti, Bucharest custa 418. A nova rota substitui a de 450, e agora nada na fronteira é menor.</translation>
</message>
<message>
<source>Tic-tac-toe</source>
<translation>Jogo da velha</translation>
</message>
<message>
<source>Tic-tac-toe lasts at most 9 moves, so minimax can play out every game: 255,168 of them, in a tree of 549,946 nodes. The root is worth 0. That is a proof, not an estimate: best play draws.</source>
<translation>O jogo da velha dura no máximo 9 jogadas, então o minimax pode jogar todas as partidas: 255 168, em uma árvore de 549 946 nós. A raiz vale 0. Isso é prova, não estimativa: o jogo perfeito empata.</translation>
</message>
<message>
<source>Tick</source>
<translation>Instante</translation>
</message>
<message>
<source>Ticks</source>
<translation>Instantes</translation>
</message>
<message>
<source>Ticks spent waiting: {count:,}.</source>
<translation>Instantes de espera: {count:,}.</translation>
</message>
<message>
<source>Ties</source>
<translation>Empates</translation>
</message>
<message>
<source>Ties go to straight moves. Where will that lead?</source>
<translation>Os empates ficam com os movimentos retos. Aonde isso vai levar?</translation>
</message>
<message>
<source>TikZ can show this problem's search tree, but not its board. Choose the view tree.</source>
<translation>O TikZ pode mostrar a árvore de busca deste problema, mas não o tabuleiro. Escolha a vista tree.</translation>
</message>
<message>
<source>TikZ figure</source>
<translation>Figura TikZ</translation>
</message>
<message>
<source>Tiles in hand with a {number}: {n}.</source>
<translation>Pedras na mão com {number}: {n}.</translation>
</message>
<message>
<source>Tiles in their home row, but in the wrong order, cannot pass without one stepping aside. Charging for that gives linear conflict, which dominates Manhattan distance. And the greatest of several admissible heuristics is admissible too.</source>
<translation>Peças na linha certa, mas na ordem errada, não se cruzam sem que uma saia da frente. Cobrar por isso dá o conflito linear, que domina a distância de Manhattan. E o máximo de várias heurísticas admissíveis também é admissível.</translation>
</message>
<message>
<source>Time</source>
<translation>Tempo</translation>
</message>
<message>
<source>Timeline</source>
<translation>Linha do tempo</translation>
</message>
<message>
<source>Title</source>
<translation>Título</translation>
</message>
<message>
<source>Title of the lesson</source>
<translation>Título da lição</translation>
</message>
<message>
<source>Title of the scene</source>
<translation>Título da cena</translation>
</message>
<message>
<source>To blame</source>
<translation>Culpado</translation>
</message>
<message>
<source>To build a heuristic of your own, first write down all that a move requires. A tile may go from A to B if A is next to B, and B is blank. Under both rules this board takes 26 moves, and only a search can tell us so.</source>
<translation>Para criar sua heurística, escreva primeiro tudo o que um movimento exige. Uma peça pode ir de A para B se A é vizinha de B e B está vazia. Com as duas regras, este tabuleiro leva 26 movimentos, e só uma busca pode dizer isso.</translation>
</message>
<message>
<source>To catch the slip, try a board that is a single move from the goal.</source>
<translation>Para pegar o deslize, teste um tabuleiro a um só movimento do objetivo.</translation>
</message>
<message>
<source>To collapse or open one branch, double-click its node.</source>
<translation>Para recolher ou abrir um ramo, dê um clique duplo no nó.</translation>
</message>
<message>
<source>To depth 5, minimax visits 92,963 nodes here, and alpha-beta only 5,914. Both give the value 29, and the same move.</source>
<translation>Até a profundidade 5, o minimax visita aqui 92 963 nós, e o alfa-beta, só 5 914. Ambos dão o valor 29 e a mesma jogada.</translation>
</message>
<message>
<source>To find this puzzle’s 26 moves, A* expands 3,978 boards and keeps them all, with 2,045 more in the frontier. That store grows exponentially with the depth. On a large problem, memory runs out long before patience does.</source>
<translation>Para achar os 26 movimentos deste quebra-cabeça, o A* expande 3 978 tabuleiros e guarda todos, com mais 2 045 na fronteira. Esse estoque cresce exponencialmente com a profundidade. Em um problema grande, a memória acaba bem antes da paciência.</translation>
</message>
<message>
<source>To go on, give the next node or ask for a hint.</source>
<translation>Para seguir, indique o próximo nó ou peça uma dica.</translation>
</message>
<message>
<source>To move</source>
<translation>Vez de</translation>
</message>
<message>
<source>To move: {player}. {note}</source>
<translation>Vez de: {player}. {note}</translation>
</message>
<message>
<source>To the end</source>
<translation>Ao fim</translation>
</message>
<message>
<source>To the next reopening</source>
<translation>Até a próxima reabertura</translation>
</message>
<message>
<source>To the next rise of f</source>
<translation>Até a próxima subida de f</translation>
</message>
<message>
<source>To the start</source>
<translation>Ao começo</translation>
</message>
<message>
<source>Too high almost everywhere</source>
<translation>Alto demais em quase toda parte</translation>
</message>
<message>
<source>Too many nodes to fold.</source>
<translation>Há nós demais para recolher.</translation>
</message>
<message>
<source>Took {node} at random: {why}.</source>
<translation>Retirou {node} ao acaso: {why}.</translation>
</message>
<message>
<source>Took {node}: {why}, under the bound of {bound}.</source>
<translation>Retirou {node}: {why}, abaixo do limite de {bound}.</translation>
</message>
<message>
<source>Took {node}: {why}, with no bound yet.</source>
<translation>Retirou {node}: {why}, ainda sem limite.</translation>
</message>
<message>
<source>Took {node}: {why}, within the bound of {bound}.</source>
<translation>Retirou {node}: {why}, dentro do limite de {bound}.</translation>
</message>
<message>
<source>Took {node}: {why}, within the limit of {bound}.</source>
<translation>Retirou {node}: {why}, dentro do limite de {bound}.</translation>
</message>
<message>
<source>Took {node}: {why}, {reason}.</source>
<translation>Retirou {node}: {why}, {reason}.</translation>
</message>
<message>
<source>Took {node}: {why}, {reason}; {rule}.</source>
<translation>Retirou {node}: {why}, {reason}; {rule}.</translation>
</message>
<message>
<source>Took {node}: {why}.</source>
<translation>Retirou {node}: {why}.</translation>
</message>
<message>
<source>Took {node}: {why}. That is the limit, so the search goes no deeper.</source>
<translation>Retirou {node}: {why}. Esse é o limite, então a busca não desce mais.</translation>
</message>
<message>
<source>Total after {move}</source>
<translation>Total após {move}</translation>
</message>
<message>
<source>Total at the start</source>
<translation>Total no início</translation>
</message>
<message>
<source>Touched</source>
<translation>Tocadas</translation>
</message>
<message>
<source>Trace table</source>
<translation>Tabela de rastreio</translation>
</message>
<message>
<source>Trace the cheaper way to A with the pen. The search has not seen it yet.</source>
<translation>Trace com a caneta o caminho mais barato até A. A busca ainda não o viu.</translation>
</message>
<message>
<source>Trace the rising line in the plot. It never falls because this h is consistent.</source>
<translation>Trace a linha que sobe no gráfico. Ela nunca cai porque este h é consistente.</translation>
</message>
<message>
<source>Trades when ahead</source>
<translation>Trocas em vantagem</translation>
</message>
<message>
<source>Traditional Chinese (Big5)</source>
<translation>Chinês tradicional (Big5)</translation>
</message>
<message>
<source>Transposition table</source>
<translation>Transposições</translation>
</message>
<message>
<source>Tree</source>
<translation>Árvore</translation>
</message>
<message>
<source>True cost (h*)</source>
<translation>Custo real (h*)</translation>
</message>
<message>
<source>Try again, but skip any city that has been reached before. What happens at Neamt?</source>
<translation>Tente de novo, mas ignore toda cidade já alcançada. O que acontece em Neamt?</translation>
</message>
<message>
<source>Try every route</source>
<translation>Tentar todas as rotas</translation>
</message>
<message>
<source>Try the likeliest moves first.</source>
<translation>Tenta primeiro as jogadas mais promissoras.</translation>
</message>
<message>
<source>Try your search on a few hundred small problems.</source>
<translation>Teste sua busca em algumas centenas de problemas pequenos.</translation>
</message>
<message>
<source>Turkish (Windows-1254)</source>
<translation>Turco (Windows-1254)</translation>
</message>
<message>
<source>Two columns that may hold the answers have the same title.</source>
<translation>Duas colunas que podem conter as respostas têm o mesmo título.</translation>
</message>
<message>
<source>Two in a line</source>
<translation>Dois em linha</translation>
</message>
<message>
<source>Two nodes have the id “{name}”.</source>
<translation>Dois nós têm o id “{name}”.</translation>
</message>
<message>
<source>Two nodes have the name “{name}”.</source>
<translation>Dois nós têm o nome “{name}”.</translation>
</message>
<message>
<source>Two-way</source>
<translation>Mão dupla</translation>
</message>
<message>
<source>Type a board…</source>
<translation>Digitar um tabuleiro…</translation>
</message>
<message>
<source>Type a line</source>
<translation>Digitar uma linha</translation>
</message>
<message>
<source>Type a move</source>
<translation>Digitar uma jogada</translation>
</message>
<message>
<source>Type a move…</source>
<translation>Digitar uma jogada…</translation>
</message>
<message>
<source>Type a node, or select one in any view</source>
<translation>Digite um nó, ou selecione-o em uma vista</translation>
</message>
<message>
<source>Type a tree</source>
<translation>Digitar uma árvore</translation>
</message>
<message>
<source>Type an edge: S A 3</source>
<translation>Aresta: S A 3</translation>
</message>
<message>
<source>Type an order</source>
<translation>Digitar uma ordem</translation>
</message>
<message>
<source>Type an order…</source>
<translation>Digitar uma ordem…</translation>
</message>
<message>
<source>Type at least one edge, such as S A 3.</source>
<translation>Digite ao menos uma aresta, como S A 3.</translation>
</message>
<message>
<source>Type h for each node</source>
<translation>Digitar h de cada nó</translation>
</message>
<message>
<source>Type the boards</source>
<translation>Digitar os tabuleiros</translation>
</message>
<message>
<source>Type the graph</source>
<translation>Digitar o grafo</translation>
</message>
<message>
<source>Type the graph…</source>
<translation>Digitar o grafo…</translation>
</message>
<message>
<source>Type the nodes in the order in which they are taken.</source>
<translation>Digite os nós na ordem em que são retirados.</translation>
</message>
<message>
<source>Type…</source>
<translation>Digitar…</translation>
</message>
<message>
<source>UCB</source>
<translation>UCB</translation>
</message>
<message>
<source>UCB stands for upper confidence bound: how good the move might still turn out to be.</source>
<translation>UCB é o limite superior de confiança: quão boa a jogada ainda pode se revelar.</translation>
</message>
<message>
<source>Undo</source>
<translation>Desfazer</translation>
</message>
<message>
<source>Undo in the lesson</source>
<translation>Desfazer na lição</translation>
</message>
<message>
<source>Unfinished: its best route so far costs {cost}, and the optimum is {optimum}.</source>
<translation>Inacabada: a melhor rota até agora custa {cost}, e o ótimo é {optimum}.</translation>
</message>
<message>
<source>Unfinished: its best route so far costs {cost}.</source>
<translation>Inacabada: a melhor rota até agora custa {cost}.</translation>
</message>
<message>
<source>Unicode (UTF-16)</source>
<translation>Unicode (UTF-16)</translation>
</message>
<message>
<source>Unicode (UTF-8)</source>
<translation>Unicode (UTF-8)</translation>
</message>
<message>
<source>Uniform cost</source>
<translation>Custo uniforme</translation>
</message>
<message>
<source>Uniform cost needs the same care. Ask students to find the goal test in their own code.</source>
<translation>O custo uniforme exige o mesmo cuidado. Peça aos alunos que achem o teste de objetivo no próprio código.</translation>
</message>
<message>
<source>Uniform cost, greedy and A* are the same loop. Only the order of the queue differs.</source>
<translation>Custo uniforme, gulosa e A* são o mesmo laço. Só muda a ordem da fila.</translation>
</message>
<message>
<source>Uniform cost, greedy, A*, and A* with w = 3.</source>
<translation>Custo uniforme, gulosa, A* e A* com w = 3.</translation>
</message>
<message>
<source>Uniform cost: the cheapest</source>
<translation>Custo uniforme: o mais barato</translation>
</message>
<message>
<source>Uninformed</source>
<translation>Não informadas</translation>
</message>
<message>
<source>Uninformed search</source>
<translation>Busca sem informação</translation>
</message>
<message>
<source>Unknown</source>
<translation>Desconhecido</translation>
</message>
<message>
<source>Unknown id on line {line}, not marked: “{id}”</source>
<translation>Identificação desconhecida na linha {line}, não corrigida: “{id}”</translation>
</message>
<message>
<source>Unsaved work would not survive a crash just now. {cause}</source>
<translation>No momento, o trabalho não salvo não sobreviveria a uma falha. {cause}</translation>
</message>
<message>
<source>Unsolvable: the start and the goal differ in parity, which no slide can change. Swapping any two tiles would make it solvable.</source>
<translation>Sem solução: o início e o objetivo diferem em paridade, que nenhum movimento muda. Trocar duas peças quaisquer o tornaria solúvel.</translation>
</message>
<message>
<source>Untitled</source>
<translation>Sem título</translation>
</message>
<message>
<source>Untitled lesson</source>
<translation>Lição sem título</translation>
</message>
<message>
<source>Up and Down, or Shift and the arrows, go through your moves. Enter makes one.</source>
<translation>Cima e Baixo, ou Shift e as setas, percorrem suas jogadas. Enter faz uma.</translation>
</message>
<message>
<source>Up or Down shows a cursor, the arrows move it, and Enter chooses a piece or a square. Escape hides it, and gives Left and Right back to the timeline.</source>
<translation>Cima ou Baixo mostra um cursor, as setas o movem e Enter escolhe uma peça ou casa. Esc o oculta e devolve Esquerda e Direita à linha do tempo.</translation>
</message>
<message>
<source>Up or Down starts selecting nodes with the arrows, and Escape stops. Enter or a digit edits the selected node. Drag a node sideways to reorder it.</source>
<translation>Cima ou Baixo começa a selecionar nós com as setas, e Esc encerra. Enter ou um dígito edita o nó selecionado. Arraste um nó para o lado para reordená-lo.</translation>
</message>
<message>
<source>Up to the whole map</source>
<translation>Até o mapa inteiro</translation>
</message>
<message>
<source>Up to {most:,} lines can be typed. Open a file.</source>
<translation>É possível digitar até {most:,} linhas. Abra um arquivo.</translation>
</message>
<message>
<source>Update</source>
<translation>Atualizar</translation>
</message>
<message>
<source>Use 0 for the blank and / between rows: 724/506/831 or 1,2,3/4,0,5.</source>
<translation>Use 0 para a casa vazia e / entre as linhas: 724/506/831 ou 1,2,3/4,0,5.</translation>
</message>
<message>
<source>Use it anyway</source>
<translation>Usar mesmo assim</translation>
</message>
<message>
<source>Use the next screen</source>
<translation>Usar a próxima tela</translation>
</message>
<message>
<source>Usual start</source>
<translation>Posição inicial</translation>
</message>
<message>
<source>Usual weights</source>
<translation>Pesos usuais</translation>
</message>
<message>
<source>Value</source>
<translation>Valor</translation>
</message>
<message>
<source>Value at the root: {value}</source>
<translation>Valor na raiz: {value}</translation>
</message>
<message>
<source>Value for the mover: {value}</source>
<translation>Valor para quem joga: {value}</translation>
</message>
<message>
<source>Value: {value}</source>
<translation>Valor: {value}</translation>
</message>
<message>
<source>Values rise from the leaves</source>
<translation>Os valores sobem das folhas</translation>
</message>
<message>
<source>Vary quiescence</source>
<translation>Variar a quiescência</translation>
</message>
<message>
<source>Vary the algorithm</source>
<translation>Variar o algoritmo</translation>
</message>
<message>
<source>Vary the exploration</source>
<translation>Variar a exploração</translation>
</message>
<message>
<source>Vary the ordering</source>
<translation>Variar a ordenação</translation>
</message>
<message>
<source>Vary the table</source>
<translation>Variar a tabela</translation>
</message>
<message>
<source>Verdict</source>
<translation>Veredito</translation>
</message>
<message>
<source>Verdict: {verdict}</source>
<translation>Veredito: {verdict}</translation>
</message>
<message>
<source>Vietnamese (Windows-1258)</source>
<translation>Vietnamita (Windows-1258)</translation>
</message>
<message>
<source>View</source>
<translation>Vista</translation>
</message>
<message>
<source>Violations</source>
<translation>Violações</translation>
</message>
<message>
<source>Visit</source>
<translation>Visita</translation>
</message>
<message>
<source>Visit all goals</source>
<translation>Todos os objetivos</translation>
</message>
<message>
<source>Visit the {most} nearest to the start</source>
<translation>Visitar os {most} mais próximos do início</translation>
</message>
<message>
<source>Visit them all</source>
<translation>Visitar todos</translation>
</message>
<message>
<source>Visit {node}: {why}.</source>
<translation>Visita {node}: {why}.</translation>
</message>
<message>
<source>Visited</source>
<translation>Visitado</translation>
</message>
<message>
<source>Visits</source>
<translation>Visitas</translation>
</message>
<message>
<source>Visits: {n:,}</source>
<translation>Visitas: {n:,}</translation>
</message>
<message>
<source>Waiting in the frontier of the goal's side.</source>
<translation>Esperando na fronteira do lado do objetivo.</translation>
</message>
<message>
<source>Waiting in the frontier.</source>
<translation>Esperando na fronteira.</translation>
</message>
<message>
<source>Waiting, by name</source>
<translation>Em espera, por nome</translation>
</message>
<message>
<source>Waits again</source>
<translation>Volta a esperar</translation>
</message>
<message>
<source>Walk this map while obstacles move: A* again, D* Lite or LRTA*.</source>
<translation>Percorra este mapa enquanto os obstáculos se movem: A* de novo, D* Lite ou LRTA*.</translation>
</message>
<message>
<source>Walked</source>
<translation>Percorrido</translation>
</message>
<message>
<source>Wall</source>
<translation>Parede</translation>
</message>
<message>
<source>Wall not yet seen</source>
<translation>Parede ainda não vista</translation>
</message>
<message>
<source>Walls cut off the goal, wherever the asteroids go.</source>
<translation>Paredes isolam o objetivo, aonde quer que vão os asteroides.</translation>
</message>
<message>
<source>Walls cut off the goal. LRTA* cannot tell, and would raise h for ever.</source>
<translation>Paredes isolam o objetivo. O LRTA* não percebe, e aumentaria h para sempre.</translation>
</message>
<message>
<source>Walls opened for loops</source>
<translation>Paredes abertas para ciclos</translation>
</message>
<message>
<source>Watch</source>
<translation>Assistir</translation>
</message>
<message>
<source>Watch a round begin from Hard’s seat. What can it know about the other hand?</source>
<translation>Veja uma rodada começar do lugar do Difícil. O que ele pode saber da outra mão?</translation>
</message>
<message>
<source>Water</source>
<translation>Água</translation>
</message>
<message>
<source>We cannot know in advance how deep the clock will let us go. How can a move always be ready?</source>
<translation>Não sabemos de antemão até onde o relógio nos deixará ir. Como ter sempre uma jogada pronta?</translation>
</message>
<message>
<source>We want a route from a **start** to a **goal**.

The **frontier** holds the nodes that wait their turn.

- Take a node from the frontier.
- If it is the goal, stop.
- If not, **expand** it: add its successors.

**Which node should we take next?**</source>
<translation>Queremos uma rota de um **início** a um **objetivo**.

A **fronteira** guarda os nós que esperam a vez.

- Retire um nó da fronteira.
- Se for o objetivo, pare.
- Se não, **expanda** o nó: inclua seus sucessores.

**Qual nó devemos retirar agora?**</translation>
</message>
<message>
<source>Web page</source>
<translation>Página web</translation>
</message>
<message>
<source>Weight</source>
<translation>Peso</translation>
</message>
<message>
<source>Weights of the evaluation</source>
<translation>Pesos da avaliação</translation>
</message>
<message>
<source>Weights…</source>
<translation>Pesos…</translation>
</message>
<message>
<source>Went out</source>
<translation>Batida</translation>
</message>
<message>
<source>Western European (Macintosh)</source>
<translation>Europa Ocidental (Macintosh)</translation>
</message>
<message>
<source>Western European (Windows-1252)</source>
<translation>Europa Ocidental (Windows-1252)</translation>
</message>
<message>
<source>What A* does when it knows nothing, and when it knows everything.</source>
<translation>O que o A* faz quando não sabe nada, e quando sabe tudo.</translation>
</message>
<message>
<source>What a seat knows</source>
<translation>O que um jogador sabe</translation>
</message>
<message>
<source>What are the rules?</source>
<translation>Quais são as regras?</translation>
</message>
<message>
<source>What comes next?</source>
<translation>O que vem agora?</translation>
</message>
<message>
<source>What do {low} and {high} stand for?</source>
<translation>O que significam {low} e {high}?</translation>
</message>
<message>
<source>What does the file hold?</source>
<translation>O que o arquivo contém?</translation>
</message>
<message>
<source>What h was worth</source>
<translation>Quanto valeu h</translation>
</message>
<message>
<source>What happened</source>
<translation>O que aconteceu</translation>
</message>
<message>
<source>What happens</source>
<translation>O que acontece</translation>
</message>
<message>
<source>What happens at each step?</source>
<translation>O que acontece em cada passo?</translation>
</message>
<message>
<source>What has been played?</source>
<translation>O que já foi jogado?</translation>
</message>
<message>
<source>What is a search?</source>
<translation>O que é uma busca?</translation>
</message>
<message>
<source>What is on show</source>
<translation>O que está na tela</translation>
</message>
<message>
<source>What is the board at this node?</source>
<translation>Como está o tabuleiro neste nó?</translation>
</message>
<message>
<source>What is the cost of an edge?</source>
<translation>Qual é o custo de uma aresta?</translation>
</message>
<message>
<source>What is this position worth?</source>
<translation>Quanto vale esta posição?</translation>
</message>
<message>
<source>What it learnt goes out of date</source>
<translation>O que ele aprendeu fica desatualizado</translation>
</message>
<message>
<source>What limits the search</source>
<translation>O que limita a busca</translation>
</message>
<message>
<source>What one seat knows</source>
<translation>O que um jogador sabe</translation>
</message>
<message>
<source>What the board shows</source>
<translation>O que o tabuleiro mostra</translation>
</message>
<message>
<source>What the code printed</source>
<translation>O que o código imprimiu</translation>
</message>
<message>
<source>What this step did</source>
<translation>O que este passo fez</translation>
</message>
<message>
<source>What to compare with</source>
<translation>Com o que comparar</translation>
</message>
<message>
<source>When Bucharest appears, ask whether we may stop. Stopping here is a common mistake in homework.</source>
<translation>Quando Bucareste aparecer, pergunte se podemos parar. Parar aqui é um erro comum nos trabalhos.</translation>
</message>
<message>
<source>When G first appears, ask whether we may stop. Not yet: D and C are cheaper, and might lead to a better route.</source>
<translation>Quando G aparecer, pergunte se podemos parar. Ainda não: D e C são mais baratos e poderiam levar a uma rota melhor.</translation>
</message>
<message>
<source>When a node is generated</source>
<translation>Quando o nó é gerado</translation>
</message>
<message>
<source>When a node is taken</source>
<translation>Quando o nó é retirado</translation>
</message>
<message>
<source>When alpha-beta cuts</source>
<translation>Quando o alfa-beta poda</translation>
</message>
<message>
<source>When does this search stop?</source>
<translation>Quando esta busca para?</translation>
</message>
<message>
<source>When nothing is left, a new round begins at the start.</source>
<translation>Quando nada resta, uma nova rodada começa no início.</translation>
</message>
<message>
<source>When the obstacles move: search again, repair the last search, or learn on the way.</source>
<translation>Quando os obstáculos se movem: buscar de novo, reparar a última busca ou aprender pelo caminho.</translation>
</message>
<message>
<source>When was a node reached?</source>
<translation>Quando um nó foi alcançado?</translation>
</message>
<message>
<source>Where A* came from</source>
<translation>De onde veio o A*</translation>
</message>
<message>
<source>Where could a ship be?</source>
<translation>Onde pode haver um navio?</translation>
</message>
<message>
<source>Where did I go wrong?</source>
<translation>Onde eu errei?</translation>
</message>
<message>
<source>Where does h come from?</source>
<translation>De onde vem h?</translation>
</message>
<message>
<source>Where h falls too far</source>
<translation>Onde h cai demais</translation>
</message>
<message>
<source>Where it does badly</source>
<translation>Onde ele vai mal</translation>
</message>
<message>
<source>Where there is no route it raises an error or exits. None would be clearer.</source>
<translation>Quando não há rota, lança um erro ou encerra. None seria mais claro.</translation>
</message>
<message>
<source>Where there is no route it returns an empty list, which also means that the start is a goal. None would be clearer.</source>
<translation>Quando não há rota, devolve uma lista vazia, o que também significa que o início é um objetivo. None seria mais claro.</translation>
</message>
<message>
<source>Where will the character move next, and why?</source>
<translation>Para onde o personagem vai em seguida, e por quê?</translation>
</message>
<message>
<source>Which cells did this tick touch?</source>
<translation>Quais células este instante tocou?</translation>
</message>
<message>
<source>Which column holds the answers?</source>
<translation>Qual coluna contém as respostas?</translation>
</message>
<message>
<source>Which comes first in the start and the goal?</source>
<translation>O que vem primeiro no início e no objetivo?</translation>
</message>
<message>
<source>Which encoding has the file?</source>
<translation>Qual é a codificação do arquivo?</translation>
</message>
<message>
<source>Which game should be opened?</source>
<translation>Qual partida abrir?</translation>
</message>
<message>
<source>Which goes first?</source>
<translation>Qual vai primeiro?</translation>
</message>
<message>
<source>Which level wins more often?</source>
<translation>Qual nível vence mais?</translation>
</message>
<message>
<source>Which line is running?</source>
<translation>Qual linha está em execução?</translation>
</message>
<message>
<source>Which line of my search made this step?</source>
<translation>Qual linha da minha busca deu este passo?</translation>
</message>
<message>
<source>Which move does Monte Carlo try next?</source>
<translation>Que jogada o Monte Carlo tenta a seguir?</translation>
</message>
<message>
<source>Which move to try next</source>
<translation>Que jogada tentar a seguir</translation>
</message>
<message>
<source>Which moves did it search?</source>
<translation>Quais jogadas examinou?</translation>
</message>
<message>
<source>Which node is next?</source>
<translation>Qual é o próximo nó?</translation>
</message>
<message>
<source>Which node will be taken next, and why?</source>
<translation>Qual nó será retirado agora, e por quê?</translation>
</message>
<message>
<source>Which number stands for a wall?</source>
<translation>Que número representa uma parede?</translation>
</message>
<message>
<source>Which one, when?</source>
<translation>Qual usar, e quando?</translation>
</message>
<message>
<source>Which pixels are walls?</source>
<translation>Quais pixels são paredes?</translation>
</message>
<message>
<source>Which routes has it found?</source>
<translation>Quais rotas ela encontrou?</translation>
</message>
<message>
<source>Which routes has it tried?</source>
<translation>Quais rotas já tentou?</translation>
</message>
<message>
<source>Which rule makes it hard?</source>
<translation>Que regra o torna difícil?</translation>
</message>
<message>
<source>Which scenario?</source>
<translation>Qual cenário?</translation>
</message>
<message>
<source>Which search does better?</source>
<translation>Qual busca se sai melhor?</translation>
</message>
<message>
<source>Which sheet should be opened?</source>
<translation>Qual planilha deve ser aberta?</translation>
</message>
<message>
<source>Which tiles are still unseen?</source>
<translation>Quais pedras ainda não foram vistas?</translation>
</message>
<message>
<source>Which way do the edges run?</source>
<translation>Qual é o sentido das arestas?</translation>
</message>
<message>
<source>While presenting</source>
<translation>Ao apresentar</translation>
</message>
<message>
<source>White</source>
<translation>Brancas|das Brancas</translation>
</message>
<message>
<source>White looks no further than its own move. What will it play?</source>
<translation>As brancas não olham além da própria jogada. O que vão jogar?</translation>
</message>
<message>
<source>White paper</source>
<translation>Papel branco</translation>
</message>
<message>
<source>Who is ahead?</source>
<translation>Quem está na frente?</translation>
</message>
<message>
<source>Who is at the root</source>
<translation>Quem está na raiz</translation>
</message>
<message>
<source>Who moves…</source>
<translation>Quem joga…</translation>
</message>
<message>
<source>Whose h is in the column “{name}”?</source>
<translation>De quem é o h da coluna “{name}”?</translation>
</message>
<message>
<source>Whose view</source>
<translation>Visão de quem</translation>
</message>
<message>
<source>Why</source>
<translation>Por quê</translation>
</message>
<message>
<source>Why A* is optimal</source>
<translation>Por que o A* é ótimo</translation>
</message>
<message>
<source>Why is A* optimal?</source>
<translation>Por que o A* é ótimo?</translation>
</message>
<message>
<source>Why this move, and what is wrong with the others?</source>
<translation>Por que esta jogada, e o que há de errado com as outras?</translation>
</message>
<message>
<source>Why this move?</source>
<translation>Por que esta jogada?</translation>
</message>
<message>
<source>Why this tile?</source>
<translation>Por que esta pedra?</translation>
</message>
<message>
<source>Why?</source>
<translation>Por quê?</translation>
</message>
<message>
<source>Widen the beam. It then keeps the best route, and still returns the dearer one, because it goes by h alone.</source>
<translation>Alargue o feixe. Ele passa a guardar a melhor rota, mas ainda devolve a mais cara, porque se guia só por h.</translation>
</message>
<message>
<source>Width</source>
<translation>Largura</translation>
</message>
<message>
<source>Will A* keep to the branch that it is on? Watch the front of the queue.</source>
<translation>O A* vai continuar no mesmo ramo? Observe o começo da fila.</translation>
</message>
<message>
<source>Winner</source>
<translation>Vencedor</translation>
</message>
<message>
<source>With</source>
<translation>Com</translation>
</message>
<message>
<source>With 5 goals, h is the distance to the nearest one, so it is still never too high. A* reaches a goal at a cost of 3, in 4 expansions.</source>
<translation>Com 5 objetivos, h é a distância ao mais próximo, então continua nunca sendo alto demais. O A* alcança um objetivo com custo 3, em 4 expansões.</translation>
</message>
<message>
<source>With a 2 at both ends, Hard had to draw until it found one, and then played it. So it holds no other 2. Expert remembers: any that it has not seen must be in the boneyard.</source>
<translation>Com um 2 nas duas pontas, o Difícil teve de comprar até achar um, e então o jogou. Logo, não tem outro 2. O Mestre lembra: os que ele não viu devem estar no monte.</translation>
</message>
<message>
<source>With a budget of {budget:,}, the same search finds a route at step {expanded:,}.</source>
<translation>Com um limite de {budget:,}, a mesma busca encontra uma rota no passo {expanded:,}.</translation>
</message>
<message>
<source>With a budget of {budget:,}, the same search finishes.</source>
<translation>Com um orçamento de {budget:,}, a mesma busca termina.</translation>
</message>
<message>
<source>With a limit of 2 moves, the search ends without a route. That is a **cut-off**, not a failure: it left roads untried, so it cannot say that there is no route. A limit of 3 finds a route that costs 450.</source>
<translation>Com um limite de 2 movimentos, a busca termina sem rota. Isso é um **corte**, não uma falha: ela deixou estradas sem tentar, então não pode dizer que não há rota. Um limite de 3 acha uma rota que custa 450.</translation>
</message>
<message>
<source>With a random order, an exercise has no one right answer.</source>
<translation>Com uma ordem aleatória, um exercício não tem uma única resposta certa.</translation>
</message>
<message>
<source>With a width of 1, it drops Rimnicu Vilcea, which is on the best route, and returns 450. A beam never goes back for what it dropped. So it is quick, but it is neither optimal nor complete.</source>
<translation>Com largura 1, ele descarta Rimnicu Vilcea, que está na melhor rota, e devolve 450. Um feixe nunca volta ao que descartou. Por isso é rápido, mas não é ótimo nem completo.</translation>
</message>
<message>
<source>With f = {f}, the node was never taken.</source>
<translation>Com f = {f}, o nó nunca foi retirado.</translation>
</message>
<message>
<source>With h*, only the cells of a best route have the lowest f, 40. But open ground has many best routes, and all of them tie. Taking ties in order of arrival, A* expands 158 cells.</source>
<translation>Com h*, só as células de uma melhor rota têm o menor f, 40. Mas em campo aberto há muitas melhores rotas, e todas empatam. Desempatando por ordem de chegada, o A* expande 158 células.</translation>
</message>
<message>
<source>With no asteroids, fog or painting, the best route costs {cost}.</source>
<translation>Sem asteroides, névoa nem pintura, a melhor rota custa {cost}.</translation>
</message>
<message>
<source>With no call of the goal test, it came to {node}: {why}.</source>
<translation>Sem chamar o teste de objetivo, o código chegou a {node}: {why}.</translation>
</message>
<message>
<source>With no hit to follow up, it picked one of the alternate squares at random.</source>
<translation>Sem acerto a seguir, escolheu ao acaso uma das casas alternadas.</translation>
</message>
<message>
<source>With no position to search, count the ways in which the fleet could lie.</source>
<translation>Sem posição a buscar, conte os modos como a frota poderia estar.</translation>
</message>
<message>
<source>With some tie rule, {name} makes the same steps.</source>
<translation>Com alguma regra de empate, {name} dá os mesmos passos.</translation>
</message>
<message>
<source>With the best moves first, one reply refutes each of the others, and 5 leaves are enough. In a deep tree that brings $b^d$ leaves down to about $b^{d/2}$: twice the depth for the same work.</source>
<translation>Com as melhores jogadas primeiro, uma resposta refuta cada uma das outras, e 5 folhas bastam. Em uma árvore funda, isso reduz $b^d$ folhas a cerca de $b^{d/2}$: o dobro da profundidade com o mesmo trabalho.</translation>
</message>
<message>
<source>With the limits 0, 1 and 2, it finds the same route as breadth-first search. It repeats some work, but it has to remember only the path that it is on.</source>
<translation>Com os limites 0, 1 e 2, ele acha a mesma rota que a busca em largura. Repete algum trabalho, mas só precisa lembrar o caminho em que está.</translation>
</message>
<message>
<source>With the private notes</source>
<translation>Com as notas privadas</translation>
</message>
<message>
<source>With these settings no problem is short enough to do by hand.</source>
<translation>Com estas configurações, nenhum problema é curto o bastante para fazer à mão.</translation>
</message>
<message>
<source>With these settings, too few exercises take {steps} steps.</source>
<translation>Com estas configurações, poucos exercícios têm {steps} passos.</translation>
</message>
<message>
<source>With ties going to straight moves, it walks into the pocket, feels its way along the rock, and climbs out. It arrives in 14 moves. The dashed route takes 7.</source>
<translation>Com o desempate pelos movimentos retos, ele entra no bolsão, tateia pela rocha e sai. Chega em 14 movimentos. A rota tracejada leva 7.</translation>
</message>
<message>
<source>Within {w}·C*, if h is admissible</source>
<translation>Até {w}·C*, se h for admissível</translation>
</message>
<message>
<source>Within {w}·C*, if h is consistent</source>
<translation>Até {w}·C*, se h for consistente</translation>
</message>
<message>
<source>Without</source>
<translation>Sem</translation>
</message>
<message>
<source>Without an evaluation, how could a program tell whether a move is good?</source>
<translation>Sem uma avaliação, como um programa saberia se uma jogada é boa?</translation>
</message>
<message>
<source>Without exploration</source>
<translation>Sem exploração</translation>
</message>
<message>
<source>Without reopening</source>
<translation>Sem reabertura</translation>
</message>
<message>
<source>Without that cause, it finds the best route if it also skips all repeated states.</source>
<translation>Sem essa causa, a busca encontra a melhor rota se também ignorar todos os estados repetidos.</translation>
</message>
<message>
<source>Work one sum aloud, and leave the rest to the class. Ask which city uniform cost would take.</source>
<translation>Faça uma soma em voz alta e deixe o resto para a turma. Pergunte qual cidade o custo uniforme retiraria.</translation>
</message>
<message>
<source>Work out the rest on paper, or open this scene in Search Explorer.</source>
<translation>Resolva o resto no papel, ou abra esta cena no Search Explorer.</translation>
</message>
<message>
<source>Work out {f} for each waiting node. The least goes first.</source>
<translation>Calcule {f} para cada nó que espera. O menor sai primeiro.</translation>
</message>
<message>
<source>Working out the next move…</source>
<translation>Calculando o próximo movimento…</translation>
</message>
<message>
<source>Working out the optimum…</source>
<translation>Calculando o ótimo…</translation>
</message>
<message>
<source>World…</source>
<translation>Mundo…</translation>
</message>
<message>
<source>Worst first</source>
<translation>Pior primeiro</translation>
</message>
<message>
<source>Worst move first</source>
<translation>A pior jogada primeiro</translation>
</message>
<message>
<source>Wreck</source>
<translation>Afundado</translation>
</message>
<message>
<source>Write `search(problem)`, and return the route. It may ask for:

- `problem.start`
- `problem.is_goal(state)`
- `problem.successors(state)`
- `problem.h(state)`

The board shows what your code asked for.</source>
<translation>Escreva `search(problem)` e devolva a rota. Ela pode consultar:

- `problem.start`
- `problem.is_goal(state)`
- `problem.successors(state)`
- `problem.h(state)`

O tabuleiro mostra o que seu código consultou.</translation>
</message>
<message>
<source>Write a board row by row with 0 for the blank, such as 123/405/786, or as the blank's moves from the start in the letters U, D, L and R, such as UL.</source>
<translation>Escreva cada tabuleiro linha por linha, com 0 no espaço vazio, como 123/405/786, ou como os movimentos do espaço vazio desde o início, com as letras U (cima), D (baixo), L (esquerda) e R (direita), como UL.</translation>
</message>
<message>
<source>Write a cell as (x, y).</source>
<translation>Escreva cada célula como (x, y).</translation>
</message>
<message>
<source>Write a node as its cell and the goals visited, such as (2, 3) AC.</source>
<translation>Escreva um nó como sua célula e os objetivos visitados, como (2, 3) AC.</translation>
</message>
<message>
<source>Write a node as its name.</source>
<translation>Escreva cada nó pelo nome.</translation>
</message>
<message>
<source>Write an edge as S A 3 or S &gt; A 3, and an h as A = 4. Put a name with spaces between quotation marks.</source>
<translation>Escreva uma aresta como S A 3 ou S &gt; A 3, e um h como A = 4. Ponha entre aspas um nome com espaços.</translation>
</message>
<message>
<source>Write down all that a move requires.</source>
<translation>Anote tudo o que um movimento exige.</translation>
</message>
<message>
<source>Write it in this form: {form}</source>
<translation>Escreva desta forma: {form}</translation>
</message>
<message>
<source>Write one probability before each child, as in [1/3:6, 2/3:9].</source>
<translation>Escreva uma probabilidade antes de cada filho, como em [1/3:6, 2/3:9].</translation>
</message>
<message>
<source>Write the chain on the board: f(n) ≤ C* &lt; f(G).</source>
<translation>Escreva a cadeia no quadro: f(n) ≤ C* &lt; f(G).</translation>
</message>
<message>
<source>Wrong: {wrong}. Unanswered: {blank}.</source>
<translation>Erros: {wrong}. Sem resposta: {blank}.</translation>
</message>
<message>
<source>X</source>
<translation>X|de X</translation>
</message>
<message>
<source>X has taken the centre. Of O’s 8 replies, the 4 corners draw, and the 4 edges lose. A solved game has such an answer for every position.</source>
<translation>X tomou o centro. Das 8 respostas de O, os 4 cantos empatam e as 4 laterais perdem. Um jogo resolvido tem uma resposta assim para cada posição.</translation>
</message>
<message>
<source>X has taken the centre. Should O take a corner or an edge?</source>
<translation>X tomou o centro. O deve tomar um canto ou uma lateral?</translation>
</message>
<message>
<source>XML cannot hold the name “{name}”.</source>
<translation>O XML não comporta o nome “{name}”.</translation>
</message>
<message>
<source>XML that defines entities or types of its own is not read.</source>
<translation>XML que define entidades ou tipos próprios não é lido.</translation>
</message>
<message>
<source>Yellow</source>
<translation>Amarelas|das Amarelas</translation>
</message>
<message>
<source>Yes</source>
<translation>Sim</translation>
</message>
<message>
<source>Yes, if costs are above 0</source>
<translation>Sim, com custos acima de 0</translation>
</message>
<message>
<source>Yes, if costs are above 0 or states finite</source>
<translation>Sim, com custos acima de 0 ou estados finitos</translation>
</message>
<message>
<source>Yes, if it reaches the end of the game</source>
<translation>Sim, se chegar ao fim do jogo</translation>
</message>
<message>
<source>Yes: it is data</source>
<translation>Sim: são dados</translation>
</message>
<message>
<source>Yes: letter case does not matter</source>
<translation>Sim: maiúsculas não importam</translation>
</message>
<message>
<source>Yes: they are free</source>
<translation>Sim: são livres</translation>
</message>
<message>
<source>You</source>
<translation>Você</translation>
</message>
<message>
<source>You add h into g, so the h of every state on a route is counted in its cost. Keep g apart from f.</source>
<translation>Você soma h em g, e assim o h de cada estado de uma rota entra no custo dela. Mantenha g separado de f.</translation>
</message>
<message>
<source>You are out, and score {n}.</source>
<translation>Você bateu e marca {n}.</translation>
</message>
<message>
<source>You cannot play at {square}.</source>
<translation>Você não pode jogar em {square}.</translation>
</message>
<message>
<source>You cannot play or draw, so pass.</source>
<translation>Você não pode jogar nem comprar; passe.</translation>
</message>
<message>
<source>You cannot play, so draw.</source>
<translation>Você não pode jogar; compre.</translation>
</message>
<message>
<source>You could not play and the boneyard is empty, so you passed.</source>
<translation>Você não pôde jogar e o monte está vazio, então passou.</translation>
</message>
<message>
<source>You could not play, and drew a tile.</source>
<translation>Você não pôde jogar e comprou uma pedra.</translation>
</message>
<message>
<source>You could not play, and drew {tile}.</source>
<translation>Você não pôde jogar e comprou {tile}.</translation>
</message>
<message>
<source>You cut at MAX's nodes, but not at MIN's.</source>
<translation>Você poda nos nós de MAX, mas não nos de MIN.</translation>
</message>
<message>
<source>You cut at MIN's nodes, but not at MAX's.</source>
<translation>Você poda nos nós de MIN, mas não nos de MAX.</translation>
</message>
<message>
<source>You cut, so this is alpha-beta.</source>
<translation>Você poda, então isto é alfa-beta.</translation>
</message>
<message>
<source>You do not raise α at the root, so each of its moves is searched afresh.</source>
<translation>Você não aumenta α na raiz, então cada jogada dela é buscada do zero.</translation>
</message>
<message>
<source>You find the cheaper route to {state} through {parent}, but {state} keeps its old place in the queue.</source>
<translation>Você encontra a rota mais barata até {state} por {parent}, mas {state} mantém o lugar antigo na fila.</translation>
</message>
<message>
<source>You fired at {square} and hit.</source>
<translation>Você atirou em {square} e acertou.</translation>
</message>
<message>
<source>You fired at {square} and missed.</source>
<translation>Você atirou em {square} e errou.</translation>
</message>
<message>
<source>You fired at {square} and sank the {ship}.</source>
<translation>Você atirou em {square} e afundou o {ship}.</translation>
</message>
<message>
<source>You give each successor the g of its parent, without the cost of the move.</source>
<translation>Você dá a cada sucessor o g do pai, sem o custo do movimento.</translation>
</message>
<message>
<source>You give each successor the h of its parent, and not its own.</source>
<translation>Você dá a cada sucessor o h do pai, e não o dele.</translation>
</message>
<message>
<source>You hand down only one of α and β, so a bound never reaches the deeper levels.</source>
<translation>Você repassa só um entre α e β, então um limite nunca chega aos níveis mais fundos.</translation>
</message>
<message>
<source>You have MAX and MIN the wrong way round.</source>
<translation>Você trocou MAX e MIN.</translation>
</message>
<message>
<source>You keep something from one call to the next, in a global variable or a default argument. The first search is right, and later ones go wrong.</source>
<translation>Você guarda algo de uma chamada para a outra, em uma variável global ou em um argumento padrão. A primeira busca está certa, e as seguintes dão errado.</translation>
</message>
<message>
<source>You leave a loop after the first child. Look at where you return, at your test for a cut, and at the order of α and β.</source>
<translation>Você sai de um laço após o primeiro filho. Veja onde você retorna, o seu teste de poda e a ordem de α e β.</translation>
</message>
<message>
<source>You let a move that was cut tie with the best, though its value is only a bound.</source>
<translation>Você deixa uma jogada podada empatar com a melhor, embora seu valor seja só um limite.</translation>
</message>
<message>
<source>You mark {state} as visited when it is added, so the cheaper route through {parent} is thrown away.</source>
<translation>Você marca {state} como visitado ao adicioná-lo, e assim a rota mais barata por {parent} é descartada.</translation>
</message>
<message>
<source>You must get out of check.</source>
<translation>Você precisa sair do xeque.</translation>
</message>
<message>
<source>You must open with {tile}.</source>
<translation>Você deve abrir com {tile}.</translation>
</message>
<message>
<source>You never test whether the start is a goal.</source>
<translation>Você nunca testa se o início é um objetivo.</translation>
</message>
<message>
<source>You opened with {tile}.</source>
<translation>Você abriu com {tile}.</translation>
</message>
<message>
<source>You order the frontier by g alone, so h plays no part. That is uniform cost.</source>
<translation>Você ordena a fronteira só por g, e assim h não conta. Isso é custo uniforme.</translation>
</message>
<message>
<source>You order the frontier by h alone, so the cost so far, g, plays no part.</source>
<translation>Você ordena a fronteira só por h, e assim o custo até aqui, g, não conta.</translation>
</message>
<message>
<source>You played {tile} at end A.</source>
<translation>Você jogou {tile} na ponta A.</translation>
</message>
<message>
<source>You played {tile} at end B.</source>
<translation>Você jogou {tile} na ponta B.</translation>
</message>
<message>
<source>You replace the route to {state} with the one through {parent}, although it costs more.</source>
<translation>Você troca a rota até {state} pela que passa por {parent}, embora ela custe mais.</translation>
</message>
<message>
<source>You return α or β in place of a value beyond them, and α = β is no cut. That is right, but together they lose some cuts.</source>
<translation>Você devolve α ou β no lugar de um valor além deles, e α = β não poda. Isso está certo, mas as duas coisas juntas perdem algumas podas.</translation>
</message>
<message>
<source>You stop as soon as {goal} is generated, while a cheaper route is still waiting. Test for the goal when a state is taken.</source>
<translation>Você para assim que {goal} é gerado, enquanto uma rota mais barata ainda espera. Teste o objetivo quando o estado for retirado.</translation>
</message>
<message>
<source>You subtract h from g. A* adds them.</source>
<translation>Você subtrai h de g. O A* soma os dois.</translation>
</message>
<message>
<source>You take states by their number of moves, so their cost, g, plays no part.</source>
<translation>Você retira os estados pelo número de movimentos, e assim o custo deles, g, não conta.</translation>
</message>
<message>
<source>You take the highest value for MIN too.</source>
<translation>Você escolhe o maior valor também para MIN.</translation>
</message>
<message>
<source>You take the state with the highest priority value first. Take the lowest.</source>
<translation>Você retira primeiro o estado com o maior valor de prioridade. Retire o de menor valor.</translation>
</message>
<message>
<source>You test for the goal when a state is generated, and not when it is taken.</source>
<translation>Você testa o objetivo quando o estado é gerado, e não quando é retirado.</translation>
</message>
<message>
<source>You win the round: +{n}</source>
<translation>Você vence a rodada: +{n}</translation>
</message>
<message>
<source>You win.</source>
<translation>Você venceu.</translation>
</message>
<message>
<source>Your answer is the leaves that are evaluated, and then the value of the root.</source>
<translation>Sua resposta são as folhas avaliadas e, depois, o valor da raiz.</translation>
</message>
<message>
<source>Your answer is the nodes in the order in which they are taken.</source>
<translation>Sua resposta são os nós na ordem em que são retirados.</translation>
</message>
<message>
<source>Your answer is the values of {nodes}, in that order.</source>
<translation>Sua resposta são os valores de {nodes}, nessa ordem.</translation>
</message>
<message>
<source>Your best value begins at 0, and not at −∞ or ∞.</source>
<translation>Seu melhor valor começa em 0, e não em −∞ ou ∞.</translation>
</message>
<message>
<source>Your code</source>
<translation>Seu código</translation>
</message>
<message>
<source>Your code stops with an error.</source>
<translation>Seu código para com um erro.</translation>
</message>
<message>
<source>Your f gives h more weight than g, so it can overestimate.</source>
<translation>Seu f dá mais peso a h do que a g, e por isso pode superestimar.</translation>
</message>
<message>
<source>Your fleet</source>
<translation>Sua frota</translation>
</message>
<message>
<source>Your g counts the moves. It should add up their costs.</source>
<translation>Seu g conta os movimentos. Ele deveria somar os custos deles.</translation>
</message>
<message>
<source>Your g is the cost of the last move only. Add the parent's g to it.</source>
<translation>Seu g é só o custo do último movimento. Some a ele o g do pai.</translation>
</message>
<message>
<source>Your moves, as Hard scores them and as Expert rates your chance of winning.</source>
<translation>Suas jogadas, com as notas do Difícil e a chance de vitória segundo o Mestre.</translation>
</message>
<message>
<source>Your own A*</source>
<translation>Seu próprio A*</translation>
</message>
<message>
<source>Your own Python</source>
<translation>Seu próprio Python</translation>
</message>
<message>
<source>Your own search needs a tree in which MAX and MIN take turns, with no chance.</source>
<translation>Sua busca precisa de uma árvore em que MAX e MIN se alternam, sem acaso.</translation>
</message>
<message>
<source>Your own search runs on an exercise tree, from its root. In a board game, give your evaluation with --evaluate.</source>
<translation>Sua própria busca roda em uma árvore de exercício, a partir da raiz. Em um jogo de tabuleiro, dê sua avaliação com --evaluate.</translation>
</message>
<message>
<source>Your queue is ordered by the states’ names. Put the priority first in each entry, as in (priority, state).</source>
<translation>Sua fila está ordenada pelos nomes dos estados. Ponha a prioridade primeiro em cada entrada, como em (prioridade, estado).</translation>
</message>
<message>
<source>Your search expands {state} again and again, and never ends. It must remember the states that it has expanded.</source>
<translation>Sua busca expande {state} repetidas vezes, e nunca termina. Ela precisa lembrar os estados que já expandiu.</translation>
</message>
<message>
<source>Your search is right where there is a route. Elsewhere, return None.</source>
<translation>Sua busca está certa quando há rota. Quando não há, devolva None.</translation>
</message>
<message>
<source>Your search never ends.</source>
<translation>Sua busca nunca termina.</translation>
</message>
<message>
<source>Your search takes the states in the right order, but returns the wrong route.</source>
<translation>Sua busca retira os estados na ordem certa, mas devolve a rota errada.</translation>
</message>
<message>
<source>Your searches and documents keep their conventions.</source>
<translation>Suas buscas e seus documentos mantêm as convenções.</translation>
</message>
<message>
<source>Your shots</source>
<translation>Seus tiros</translation>
</message>
<message>
<source>Your turn</source>
<translation>Sua vez</translation>
</message>
<message>
<source>Your work is still open. Save it, and restart if anything looks wrong. If you report this, include the details below.</source>
<translation>Seu trabalho continua aberto. Salve-o e reinicie se algo parecer errado. Se for relatar o erro, inclua os detalhes abaixo.</translation>
</message>
<message>
<source>Your {name} is wrong. {hint}</source>
<translation>Seu {name} está errado. {hint}</translation>
</message>
<message>
<source>Zero</source>
<translation>Zero</translation>
</message>
<message>
<source>Zoom in</source>
<translation>Aproximar</translation>
</message>
<message>
<source>Zoom out</source>
<translation>Afastar</translation>
</message>
<message>
<source>add it</source>
<translation>adicione-o</translation>
</message>
<message>
<source>adjacency list</source>
<translation>lista de adjacência</translation>
</message>
<message>
<source>adjacency matrix</source>
<translation>matriz de adjacência</translation>
</message>
<message>
<source>against</source>
<translation>contra</translation>
</message>
<message>
<source>all sunk on shot {n}</source>
<translation>afundada no tiro {n}</translation>
</message>
<message>
<source>and</source>
<translation>e</translation>
</message>
<message>
<source>arrival {number:,}</source>
<translation>chegada {number:,}</translation>
</message>
<message>
<source>arrived</source>
<translation>chegou</translation>
</message>
<message>
<source>at MAX: v = max(v, x)</source>
<translation>em MAX: v = max(v, x)</translation>
</message>
<message>
<source>at MAX: v = max(v, x), and α = max(α, v)</source>
<translation>em MAX: v = max(v, x), e α = max(α, v)</translation>
</message>
<message>
<source>at MIN: v = min(v, x)</source>
<translation>em MIN: v = min(v, x)</translation>
</message>
<message>
<source>at MIN: v = min(v, x), and β = min(β, v)</source>
<translation>em MIN: v = min(v, x), e β = min(β, v)</translation>
</message>
<message>
<source>at a new level: keep its best {width:,}, by h</source>
<translation>em novo nível: guarde os melhores ({width:,}), por h</translation>
</message>
<message>
<source>at an end or the depth limit: return its value</source>
<translation>no fim ou no limite: devolva seu valor</translation>
</message>
<message>
<source>at chance: v = v + p · value(child, −∞, ∞)</source>
<translation>no acaso: v = v + p · valor(filho, −∞, ∞)</translation>
</message>
<message>
<source>at chance: v = v + p · x</source>
<translation>no acaso: v = v + p · x</translation>
</message>
<message>
<source>at each tick, until the goal:</source>
<translation>a cada instante, até o objetivo:</translation>
</message>
<message>
<source>b*</source>
<translation>b*</translation>
</message>
<message>
<source>b: moves from a position. m: depth. p: probability. n: a node's visits. N: its parent's visits.</source>
<translation>b: jogadas de uma posição. m: profundidade. p: probabilidade. n: visitas de um nó. N: visitas do pai.</translation>
</message>
<message>
<source>b: moves from a state. d: depth of the goal. m: greatest depth. ε: cheapest move.</source>
<translation>b: movimentos por estado. d: profundidade do objetivo. m: profundidade máxima. ε: movimento mais barato.</translation>
</message>
<message>
<source>b^d, with b = {b}</source>
<translation>b^d, com b = {b}</translation>
</message>
<message>
<source>back up: count the result on the way</source>
<translation>retropropague: some o resultado no caminho</translation>
</message>
<message>
<source>battleship</source>
<translation>encouraçado</translation>
</message>
<message>
<source>beside each change: rhs ← least cost + g</source>
<translation>junto a cada mudança: rhs ← menor custo + g</translation>
</message>
<message>
<source>best</source>
<translation>melhor</translation>
</message>
<message>
<source>best so far</source>
<translation>melhor até agora</translation>
</message>
<message>
<source>best ← no route</source>
<translation>melhor ← nenhuma rota</translation>
</message>
<message>
<source>best ← the neighbour of least cost + h</source>
<translation>melhor ← o vizinho de menor custo + h</translation>
</message>
<message>
<source>bound</source>
<translation>limite</translation>
</message>
<message>
<source>bound ← f of the start</source>
<translation>limite ← f do início</translation>
</message>
<message>
<source>bound ← the least f cut off; repeat</source>
<translation>limite ← menor f cortado; repita</translation>
</message>
<message>
<source>bound ← {bound:,}</source>
<translation>limite ← {bound:,}</translation>
</message>
<message>
<source>bound ← ∞</source>
<translation>limite ← ∞</translation>
</message>
<message>
<source>budget</source>
<translation>limite</translation>
</message>
<message>
<source>cancelled</source>
<translation>cancelada</translation>
</message>
<message>
<source>carrier</source>
<translation>porta-aviões</translation>
</message>
<message>
<source>cells</source>
<translation>células</translation>
</message>
<message>
<source>cells along a side</source>
<translation>células em um lado</translation>
</message>
<message>
<source>cells set apart by spaces</source>
<translation>células separadas por espaços</translation>
</message>
<message>
<source>chosen from {count} tied</source>
<translation>escolhido entre {count} empatados</translation>
</message>
<message>
<source>column “{name}” left out</source>
<translation>coluna “{name}” omitida</translation>
</message>
<message>
<source>cost {cost} = C*</source>
<translation>custo {cost} = C*</translation>
</message>
<message>
<source>cost {cost} &gt; C* = {optimum}</source>
<translation>custo {cost} &gt; C* = {optimum}</translation>
</message>
<message>
<source>costs from column {number}</source>
<translation>custos da coluna {number}</translation>
</message>
<message>
<source>costs from “{name}”</source>
<translation>custos de “{name}”</translation>
</message>
<message>
<source>costs in {unit}</source>
<translation>custos em {unit}</translation>
</message>
<message>
<source>counts in line {line}</source>
<translation>contagens na linha {line}</translation>
</message>
<message>
<source>cruiser</source>
<translation>cruzador</translation>
</message>
<message>
<source>cut off</source>
<translation>isolado</translation>
</message>
<message>
<source>dark walls</source>
<translation>paredes escuras</translation>
</message>
<message>
<source>deepest first, then f = h</source>
<translation>o mais profundo primeiro, depois f = h</translation>
</message>
<message>
<source>depth</source>
<translation>profundidade</translation>
</message>
<message>
<source>depth {depth}</source>
<translation>profundidade {depth}</translation>
</message>
<message>
<source>destroyer</source>
<translation>destróier</translation>
</message>
<message>
<source>dict of neighbours</source>
<translation>dicionário de vizinhos</translation>
</message>
<message>
<source>down</source>
<translation>baixo</translation>
</message>
<message>
<source>down-left</source>
<translation>baixo-esquerda</translation>
</message>
<message>
<source>down-right</source>
<translation>baixo-direita</translation>
</message>
<message>
<source>drawn at random from {count} tied</source>
<translation>sorteado entre {count} empatados</translation>
</message>
<message>
<source>each event taken for a generated node</source>
<translation>cada evento tomado como um nó gerado</translation>
</message>
<message>
<source>earlier loss</source>
<translation>derrota anterior</translation>
</message>
<message>
<source>earlier win</source>
<translation>vitória anterior</translation>
</message>
<message>
<source>edge list</source>
<translation>lista de arestas</translation>
</message>
<message>
<source>edges</source>
<translation>arestas</translation>
</message>
<message>
<source>edges name nodes by their places in the list</source>
<translation>as arestas indicam os nós pela posição na lista</translation>
</message>
<message>
<source>either skip it</source>
<translation>ou ignorá-lo</translation>
</message>
<message>
<source>else add it</source>
<translation>senão, adicione-o</translation>
</message>
<message>
<source>else for each successor:</source>
<translation>senão, para cada sucessor:</translation>
</message>
<message>
<source>else if expanded: reopen it</source>
<translation>senão, se expandido: reabra-o</translation>
</message>
<message>
<source>else if it ties: move, {count:,} times at most</source>
<translation>senão, se empata: vá, no máximo {count:,} vezes</translation>
</message>
<message>
<source>else if waiting as cheaply: skip it</source>
<translation>senão, se espera sem custar mais: ignore-o</translation>
</message>
<message>
<source>else if waiting: replace that entry</source>
<translation>senão, se espera: substitua a entrada</translation>
</message>
<message>
<source>else it is stuck: return no path</source>
<translation>senão está presa: devolva sem caminho</translation>
</message>
<message>
<source>else restart, with a random walk</source>
<translation>senão recomece, com um passeio aleatório</translation>
</message>
<message>
<source>else work out its h</source>
<translation>senão calcule o seu h</translation>
</message>
<message>
<source>empty cells are free</source>
<translation>células vazias são livres</translation>
</message>
<message>
<source>evaluate gave {answer}, but must give a number.</source>
<translation>evaluate deu {answer}, mas deve dar um número.</translation>
</message>
<message>
<source>evaluated</source>
<translation>avaliada</translation>
</message>
<message>
<source>every edge costs 1</source>
<translation>toda aresta custa 1</translation>
</message>
<message>
<source>expand: add one untried move</source>
<translation>expanda: acrescente uma jogada nova</translation>
</message>
<message>
<source>expanded</source>
<translation>expandidos</translation>
</message>
<message>
<source>expanded {count:,}</source>
<translation>expandiu {count:,}</translation>
</message>
<message>
<source>expanded {expanded:,}   generated {generated:,}   frontier {held:,}</source>
<translation>expandidos {expanded:,}   gerados {generated:,}   fronteira {held:,}</translation>
</message>
<message>
<source>expanded {expanded:,}   generated {generated:,}   path {held:,}</source>
<translation>expandidos {expanded:,}   gerados {generated:,}   caminho {held:,}</translation>
</message>
<message>
<source>f = depth</source>
<translation>f = profundidade</translation>
</message>
<message>
<source>f = depth, the greatest first</source>
<translation>f = profundidade, a maior primeiro</translation>
</message>
<message>
<source>f = g</source>
<translation>f = g</translation>
</message>
<message>
<source>f = g + h</source>
<translation>f = g + h</translation>
</message>
<message>
<source>f = g + {w}·h</source>
<translation>f = g + {w}·h</translation>
</message>
<message>
<source>f = h</source>
<translation>f = h</translation>
</message>
<message>
<source>f = {f}</source>
<translation>f = {f}</translation>
</message>
<message>
<source>f = {g} + {h} = {f}</source>
<translation>f = {g} + {h} = {f}</translation>
</message>
<message>
<source>f = {g} + {w}·{h} = {f}</source>
<translation>f = {g} + {w}·{h} = {f}</translation>
</message>
<message>
<source>f by step</source>
<translation>f por passo</translation>
</message>
<message>
<source>f does not rise after this step.</source>
<translation>f não sobe após este passo.</translation>
</message>
<message>
<source>f is what this search goes by: here {sum}.</source>
<translation>f é o que guia esta busca: aqui, {sum}.</translation>
</message>
<message>
<source>f of each node taken</source>
<translation>f de cada nó retirado</translation>
</message>
<message>
<source>f of the node taken</source>
<translation>f do nó retirado</translation>
</message>
<message>
<source>f passes a value</source>
<translation>f passa de um valor</translation>
</message>
<message>
<source>first by name of {count} tied</source>
<translation>primeiro por nome de {count} empatados</translation>
</message>
<message>
<source>first in of {count} tied</source>
<translation>primeiro a entrar de {count} empatados</translation>
</message>
<message>
<source>for each child: x = value(child)</source>
<translation>para cada filho: x = valor(filho)</translation>
</message>
<message>
<source>for each child: x = value(child, α, β)</source>
<translation>para cada filho: x = valor(filho, α, β)</translation>
</message>
<message>
<source>for each jump point:</source>
<translation>para cada ponto de salto:</translation>
</message>
<message>
<source>for each side in turn:</source>
<translation>para cada lado, alternando:</translation>
</message>
<message>
<source>for each successor:</source>
<translation>para cada sucessor:</translation>
</message>
<message>
<source>for sliding puzzles</source>
<translation>para quebra-cabeças deslizantes</translation>
</message>
<message>
<source>forget the last search</source>
<translation>esqueça a última busca</translation>
</message>
<message>
<source>frontier</source>
<translation>fronteira</translation>
</message>
<message>
<source>frontier ← the start</source>
<translation>fronteira ← o início</translation>
</message>
<message>
<source>frontiers ← the start; the goal</source>
<translation>fronteiras ← o início; o objetivo</translation>
</message>
<message>
<source>g = {g}</source>
<translation>g = {g}</translation>
</message>
<message>
<source>g and f must be numbers, not {value}.</source>
<translation>g e f devem ser números, e não {value}.</translation>
</message>
<message>
<source>g and rhs for each cell</source>
<translation>g e rhs para cada célula</translation>
</message>
<message>
<source>g is the cost of the moves made so far.</source>
<translation>g é o custo dos movimentos feitos até aqui.</translation>
</message>
<message>
<source>g is the cost so far, and at the start that is 0.</source>
<translation>g é o custo até aqui, e no início ele é 0.</translation>
</message>
<message>
<source>g is the cost so far, so the search spreads like a flood, as eagerly away from the goal as towards it. It finds the best route, of cost 40, but expands 400 of the 449 free cells.</source>
<translation>g é o custo até aqui, então a busca se espalha como uma enchente, tanto para longe do objetivo quanto rumo a ele. Acha a melhor rota, de custo 40, mas expande 400 das 449 células livres.</translation>
</message>
<message>
<source>g is the g of its parent, {parent}, plus the move.</source>
<translation>g é o g do pai, {parent}, mais o movimento.</translation>
</message>
<message>
<source>g is the parent's g plus the move: {before} at {parent}, plus {move}, is {g}.</source>
<translation>g é o g do pai mais o movimento: {before} em {parent}, mais {move}, dá {g}.</translation>
</message>
<message>
<source>g: cost so far
h: estimate</source>
<translation>g: custo até aqui
h: estimativa</translation>
</message>
<message>
<source>game {n} of {count:,}</source>
<translation>partida {n} de {count:,}</translation>
</message>
<message>
<source>gave up</source>
<translation>desistiu</translation>
</message>
<message>
<source>generated</source>
<translation>gerados</translation>
</message>
<message>
<source>ghosts left out</source>
<translation>fantasmas omitidos</translation>
</message>
<message>
<source>goal from line {line}</source>
<translation>objetivo da linha {line}</translation>
</message>
<message>
<source>goal {goal} chosen for you</source>
<translation>objetivo {goal} escolhido para você</translation>
</message>
<message>
<source>goals from the double circles</source>
<translation>objetivos dados pelos círculos duplos</translation>
</message>
<message>
<source>greedy</source>
<translation>gulosa</translation>
</message>
<message>
<source>groups left out</source>
<translation>grupos omitidos</translation>
</message>
<message>
<source>h</source>
<translation>h</translation>
</message>
<message>
<source>h = 0 for {names}, where none is given</source>
<translation>h = 0 para {names}, sem valor informado</translation>
</message>
<message>
<source>h = 0 is admissible, and useless. With it f is just g, and A* is uniform cost, step for step: 400 expansions.</source>
<translation>h = 0 é admissível, e inútil. Com ele f é só g, e o A* é o custo uniforme, passo por passo: 400 expansões.</translation>
</message>
<message>
<source>h = h* in every state, so nothing is left to put back.</source>
<translation>h = h* em todo estado, então não há o que repor.</translation>
</message>
<message>
<source>h = {guess}</source>
<translation>h = {guess}</translation>
</message>
<message>
<source>h = {h}</source>
<translation>h = {h}</translation>
</message>
<message>
<source>h estimates the cost that is left. The heuristic is: {name}.</source>
<translation>h estima o custo que falta. A heurística é: {name}.</translation>
</message>
<message>
<source>h for every node</source>
<translation>h para todos os nós</translation>
</message>
<message>
<source>h from the labels</source>
<translation>h dos rótulos</translation>
</message>
<message>
<source>h from “{name}”</source>
<translation>h de “{name}”</translation>
</message>
<message>
<source>h has risen</source>
<translation>h subiu</translation>
</message>
<message>
<source>h is 0 where a node has none</source>
<translation>h é 0 onde o nó não tem valor</translation>
</message>
<message>
<source>h is an estimate of the cost left, here the Manhattan distance. The search runs at the goal and expands only 73 cells. It never asks what it has spent, so it follows the winding passage and pays 52.</source>
<translation>h estima o custo restante; aqui, é a distância de Manhattan. A busca corre para o objetivo e expande só 73 células. Nunca pergunta quanto já gastou, por isso segue a passagem sinuosa e paga 52.</translation>
</message>
<message>
<source>h is needed at every node, so it must take no search.</source>
<translation>h é usado em todo nó, então não pode exigir busca.</translation>
</message>
<message>
<source>h is needed at every node, so it must take no search. If it still does, strike out more. With no rules left, each misplaced tile jumps home in one move, and we need only count them: 8.</source>
<translation>h é necessário em todo nó, então não pode exigir busca. Se ainda exigir, risque mais. Sem regra nenhuma, cada peça fora do lugar salta ao destino em um movimento, e basta contá-las: 8.</translation>
</message>
<message>
<source>h is outdated</source>
<translation>h desatualizado</translation>
</message>
<message>
<source>h is the estimate of what is left from {node}: {h}.</source>
<translation>h é a estimativa do que falta a partir de {node}: {h}.</translation>
</message>
<message>
<source>h is {answer}, but must be a number, 0 or more.</source>
<translation>h é {answer}, mas deve ser um número, 0 ou mais.</translation>
</message>
<message>
<source>h of {name}</source>
<translation>h de {name}</translation>
</message>
<message>
<source>h(here) ← that cost + h(best)</source>
<translation>h(aqui) ← esse custo + h(melhor)</translation>
</message>
<message>
<source>h* − h, red below 0</source>
<translation>h* − h, vermelho abaixo de 0</translation>
</message>
<message>
<source>hidden while you answer</source>
<translation>oculto enquanto você responde</translation>
</message>
<message>
<source>highest mean + c × √(ln N / n)</source>
<translation>maior média + c × √(ln N / n)</translation>
</message>
<message>
<source>hit</source>
<translation>atingido</translation>
</message>
<message>
<source>hits</source>
<translation>acertos</translation>
</message>
<message>
<source>if a change has left it no route:</source>
<translation>se uma mudança o deixou sem rota:</translation>
</message>
<message>
<source>if a cheaper meeting cannot be: stop</source>
<translation>se não há encontro melhor: pare</translation>
</message>
<message>
<source>if above the limit, for each successor:</source>
<translation>se antes do limite, para cada sucessor:</translation>
</message>
<message>
<source>if expanded already: skip it</source>
<translation>se já expandido: ignore-o</translation>
</message>
<message>
<source>if g &gt; rhs: g ← rhs; else g ← ∞</source>
<translation>se g &gt; rhs: g ← rhs; senão g ← ∞</translation>
</message>
<message>
<source>if it is a goal: keep its route, if better</source>
<translation>se é objetivo: guarde a rota, se for melhor</translation>
</message>
<message>
<source>if it is a goal: keep its route; bound ← g</source>
<translation>se é objetivo: guarde a rota; limite ← g</translation>
</message>
<message>
<source>if it is a goal: return its route</source>
<translation>se é objetivo: devolva sua rota</translation>
</message>
<message>
<source>if it is on the path: skip it</source>
<translation>se está no caminho: ignore-o</translation>
</message>
<message>
<source>if it is the parent: skip it</source>
<translation>se é o pai: ignore-o</translation>
</message>
<message>
<source>if its f is over the bound: cut it off</source>
<translation>se seu f passa do limite: corte-o</translation>
</message>
<message>
<source>if its f is over the limit: return its f</source>
<translation>se seu f passa do limite: devolva seu f</translation>
</message>
<message>
<source>if its f ≥ the bound: cut it off</source>
<translation>se o seu f ≥ o limite: corte-o</translation>
</message>
<message>
<source>if nothing was cut off: return no path</source>
<translation>se nada foi cortado: “sem caminho”</translation>
</message>
<message>
<source>if reached as cheaply another way: skip it</source>
<translation>se já alcançado de outro modo sem custar mais: ignore-o</translation>
</message>
<message>
<source>if reached as cheaply: skip it</source>
<translation>se já alcançado sem custar mais: ignore-o</translation>
</message>
<message>
<source>if reached as well this round: skip it</source>
<translation>se alcançado tão bem na rodada: ignore-o</translation>
</message>
<message>
<source>if reached before: skip it</source>
<translation>se já alcançado: ignore-o</translation>
</message>
<message>
<source>if reached in as few moves: skip it</source>
<translation>se já alcançado com tão poucos movimentos: ignore</translation>
</message>
<message>
<source>if the best has a lower h: move to it</source>
<translation>se o melhor tem h menor: vá até ele</translation>
</message>
<message>
<source>if the known map has changed:</source>
<translation>se o mapa conhecido mudou:</translation>
</message>
<message>
<source>if the limit held any back: return cut-off</source>
<translation>se o limite barrou algum: devolva corte</translation>
</message>
<message>
<source>if the node’s parent sees it: link to that</source>
<translation>se o pai do nó o vê: ligue-o ao pai</translation>
</message>
<message>
<source>if the sides have met: stop</source>
<translation>se os lados se encontraram: pare</translation>
</message>
<message>
<source>if the start returns ∞: return no path</source>
<translation>se o início devolve ∞: devolva “sem caminho”</translation>
</message>
<message>
<source>if the table settles it: return that value</source>
<translation>se a tabela resolve: devolva esse valor</translation>
</message>
<message>
<source>if this climb has been there: skip it</source>
<translation>se esta subida já passou por ele: ignore-o</translation>
</message>
<message>
<source>if waiting as cheaply: skip it</source>
<translation>se espera com custo tão baixo: ignore-o</translation>
</message>
<message>
<source>if {test}: skip the other children</source>
<translation>se {test}: ignore os outros filhos</translation>
</message>
<message>
<source>improved</source>
<translation>melhorado</translation>
</message>
<message>
<source>input() cannot be answered here. Put the value in the file.</source>
<translation>Não é possível responder a input() aqui. Ponha o valor no arquivo.</translation>
</message>
<message>
<source>invisible edges left out</source>
<translation>arestas invisíveis omitidas</translation>
</message>
<message>
<source>invisible nodes left out</source>
<translation>nós invisíveis omitidos</translation>
</message>
<message>
<source>its f ← RBFS(it, min(limit, next best f))</source>
<translation>seu f ← RBFS(ele, min(limite, segundo melhor f))</translation>
</message>
<message>
<source>its g and f exchanged (the start had f = 0)</source>
<translation>com g e f trocados (o início tinha f = 0)</translation>
</message>
<message>
<source>last in of {count} tied</source>
<translation>último a entrar de {count} empatados</translation>
</message>
<message>
<source>leaves</source>
<translation>folhas</translation>
</message>
<message>
<source>left</source>
<translation>esquerda</translation>
</message>
<message>
<source>levels</source>
<translation>níveis</translation>
</message>
<message>
<source>light walls</source>
<translation>paredes claras</translation>
</message>
<message>
<source>limit ← 0</source>
<translation>limite ← 0</translation>
</message>
<message>
<source>limit ← limit + 1; repeat</source>
<translation>limite ← limite + 1; repita</translation>
</message>
<message>
<source>limit ← {limit:,}</source>
<translation>limite ← {limit:,}</translation>
</message>
<message>
<source>line {line} taken for a title</source>
<translation>linha {line} lida como título</translation>
</message>
<message>
<source>lines {first} to {last} taken for titles</source>
<translation>linhas {first} a {last} lidas como títulos</translation>
</message>
<message>
<source>list of edges</source>
<translation>lista de arestas</translation>
</message>
<message>
<source>look at the cells next to this one</source>
<translation>olhe as células vizinhas</translation>
</message>
<message>
<source>look, and update the known map</source>
<translation>olhe e atualize o mapa conhecido</translation>
</message>
<message>
<source>loss</source>
<translation>derrota</translation>
</message>
<message>
<source>loss by {n}</source>
<translation>perde por {n}</translation>
</message>
<message>
<source>loss in {n}</source>
<translation>perde em {n}</translation>
</message>
<message>
<source>lowest h of {count} tied</source>
<translation>menor h de {count} empatados</translation>
</message>
<message>
<source>lowest on the map of {count} tied</source>
<translation>o mais baixo no mapa de {count} empatados</translation>
</message>
<message>
<source>matrix of cells</source>
<translation>matriz de células</translation>
</message>
<message>
<source>mcts has no depth. Give --simulations or --seconds.</source>
<translation>mcts não tem profundidade. Use --simulations ou --seconds.</translation>
</message>
<message>
<source>mean {value}</source>
<translation>média {value}</translation>
</message>
<message>
<source>move to best</source>
<translation>vá para melhor</translation>
</message>
<message>
<source>move to the least cost + g</source>
<translation>vá para o menor custo + g</translation>
</message>
<message>
<source>n = {node}, g = {g}</source>
<translation>n = {node}, g = {g}</translation>
</message>
<message>
<source>new</source>
<translation>novo</translation>
</message>
<message>
<source>no</source>
<translation>não</translation>
</message>
<message>
<source>no map (the board holds only what it reaches)</source>
<translation>sem mapa (o tabuleiro só tem o que ele alcança)</translation>
</message>
<message>
<source>no path</source>
<translation>sem caminho</translation>
</message>
<message>
<source>node ← the start; repeat:</source>
<translation>nó ← o início; repita:</translation>
</message>
<message>
<source>nodes</source>
<translation>nós</translation>
</message>
<message>
<source>nodes named by their ids, since labels repeat</source>
<translation>nós nomeados pelos ids, pois há rótulos repetidos</translation>
</message>
<message>
<source>nodes numbered from 0</source>
<translation>nós numerados a partir de 0</translation>
</message>
<message>
<source>nodes {nodes:,}   leaves {leaves:,}</source>
<translation>nós {nodes:,}   folhas {leaves:,}</translation>
</message>
<message>
<source>nodes {nodes:,}   playouts {leaves:,}</source>
<translation>nós {nodes:,}   partidas {leaves:,}</translation>
</message>
<message>
<source>none</source>
<translation>nenhuma</translation>
</message>
<message>
<source>not for this algorithm</source>
<translation>não vale para este algoritmo</translation>
</message>
<message>
<source>on {map}</source>
<translation>em {map}</translation>
</message>
<message>
<source>open a Python file with a search</source>
<translation>abra um arquivo Python com uma busca</translation>
</message>
<message>
<source>or add it</source>
<translation>ou adicioná-lo</translation>
</message>
<message>
<source>order the new nodes by the tie rule</source>
<translation>ordene os novos nós pelo desempate</translation>
</message>
<message>
<source>out of time</source>
<translation>sem tempo</translation>
</message>
<message>
<source>partitions and vectors left out</source>
<translation>partições e vetores omitidos</translation>
</message>
<message>
<source>pass</source>
<translation>passa</translation>
</message>
<message>
<source>path</source>
<translation>caminho</translation>
</message>
<message>
<source>played</source>
<translation>jogada</translation>
</message>
<message>
<source>positions from line {line}</source>
<translation>posições a partir da linha {line}</translation>
</message>
<message>
<source>positions from {file}</source>
<translation>posições de {file}</translation>
</message>
<message>
<source>positions left out, since some nodes have none</source>
<translation>posições omitidas, pois alguns nós não têm</translation>
</message>
<message>
<source>raise its f to the node's f, if lower</source>
<translation>eleve seu f ao f do nó, se for menor</translation>
</message>
<message>
<source>raised</source>
<translation>elevado</translation>
</message>
<message>
<source>reach any of {count:,} goals</source>
<translation>alcançar qualquer um de {count:,} objetivos</translation>
</message>
<message>
<source>record full</source>
<translation>registro cheio</translation>
</message>
<message>
<source>recorded step</source>
<translation>passo registrado</translation>
</message>
<message>
<source>reopened</source>
<translation>reaberto</translation>
</message>
<message>
<source>repeat, from the root:</source>
<translation>repita, a partir da raiz:</translation>
</message>
<message>
<source>repeat, with the best successor:</source>
<translation>repita, com o melhor sucessor:</translation>
</message>
<message>
<source>return no path</source>
<translation>devolva “sem caminho”</translation>
</message>
<message>
<source>return the best meeting, if any</source>
<translation>devolva o melhor encontro, se houver</translation>
</message>
<message>
<source>return the best route, if any</source>
<translation>devolva a melhor rota, se houver</translation>
</message>
<message>
<source>return the move with the most visits</source>
<translation>devolva a jogada com mais visitas</translation>
</message>
<message>
<source>return v</source>
<translation>devolva v</translation>
</message>
<message>
<source>rhs changed</source>
<translation>rhs mudou</translation>
</message>
<message>
<source>right</source>
<translation>direita</translation>
</message>
<message>
<source>round {round}   score {first} – {second}</source>
<translation>rodada {round}   placar {first} – {second}</translation>
</message>
<message>
<source>route ← A* from here to the goal</source>
<translation>rota ← A* daqui até o objetivo</translation>
</message>
<message>
<source>rows are from and columns to, and 0 is no edge</source>
<translation>as linhas são a origem e as colunas o destino, e 0 é sem aresta</translation>
</message>
<message>
<source>select: while every move is tried, take the</source>
<translation>selecione: se todas foram tentadas, siga a</translation>
</message>
<message>
<source>sheet “{name}”</source>
<translation>planilha “{name}”</translation>
</message>
<message>
<source>short rows filled out with free cells</source>
<translation>linhas curtas completadas com células livres</translation>
</message>
<message>
<source>shots</source>
<translation>tiros</translation>
</message>
<message>
<source>shots {shots}   hits {hits}</source>
<translation>tiros {shots}   acertos {hits}</translation>
</message>
<message>
<source>simulate: play on at random</source>
<translation>simule: continue jogando ao acaso</translation>
</message>
<message>
<source>sliding puzzle</source>
<translation>quebra-cabeça deslizante</translation>
</message>
<message>
<source>start from the arrow</source>
<translation>início dado pela seta</translation>
</message>
<message>
<source>start {start} and goal {goal} chosen for you</source>
<translation>início {start} e objetivo {goal} escolhidos para você</translation>
</message>
<message>
<source>start {start} chosen for you</source>
<translation>início {start} escolhido para você</translation>
</message>
<message>
<source>starting bound</source>
<translation>limite inicial</translation>
</message>
<message>
<source>step</source>
<translation>passo</translation>
</message>
<message>
<source>submarine</source>
<translation>submarino</translation>
</message>
<message>
<source>successors gave None. It must yield or return pairs: state, cost.</source>
<translation>successors devolveu None. Deve gerar ou devolver pares: estado, custo.</translation>
</message>
<message>
<source>successors gave {move}, which is not a pair: state, cost.</source>
<translation>successors devolveu {move}, que não é um par: estado, custo.</translation>
</message>
<message>
<source>table of h</source>
<translation>tabela de h</translation>
</message>
<message>
<source>take a node</source>
<translation>retirar um nó</translation>
</message>
<message>
<source>take the deepest node</source>
<translation>retire o nó mais profundo</translation>
</message>
<message>
<source>take the deepest node, lowest h first</source>
<translation>retire o mais profundo, de menor h</translation>
</message>
<message>
<source>take the least min(g, rhs) + h</source>
<translation>retire a de menor min(g, rhs) + h</translation>
</message>
<message>
<source>take the level’s node with the lowest h</source>
<translation>retire o nó do nível com o menor h</translation>
</message>
<message>
<source>take the node at the front of the queue</source>
<translation>retire o primeiro nó da fila</translation>
</message>
<message>
<source>take the node with the lowest f</source>
<translation>retire o nó de menor f</translation>
</message>
<message>
<source>take the node with the lowest g</source>
<translation>retire o nó de menor g</translation>
</message>
<message>
<source>take the node with the lowest h</source>
<translation>retire o nó de menor h</translation>
</message>
<message>
<source>take the route’s next move</source>
<translation>faça o próximo movimento da rota</translation>
</message>
<message>
<source>taken</source>
<translation>retirado</translation>
</message>
<message>
<source>text grid</source>
<translation>grade em texto</translation>
</message>
<message>
<source>text in {encoding}</source>
<translation>texto em {encoding}</translation>
</message>
<message>
<source>the deepest</source>
<translation>o mais profundo</translation>
</message>
<message>
<source>the front of the queue</source>
<translation>o primeiro da fila</translation>
</message>
<message>
<source>the lowest</source>
<translation>o menor</translation>
</message>
<message>
<source>the lowest neighbour</source>
<translation>o vizinho mais baixo</translation>
</message>
<message>
<source>the lowest of its level</source>
<translation>o menor do seu nível</translation>
</message>
<message>
<source>the lowest of the deepest</source>
<translation>o menor dos mais profundos</translation>
</message>
<message>
<source>the usual goal chosen for you, with the blank last</source>
<translation>objetivo usual escolhido para você, com a casa vazia no fim</translation>
</message>
<message>
<source>tick</source>
<translation>instante</translation>
</message>
<message>
<source>tied</source>
<translation>empate</translation>
</message>
<message>
<source>times left out</source>
<translation>tempos omitidos</translation>
</message>
<message>
<source>titles in line {line}</source>
<translation>títulos na linha {line}</translation>
</message>
<message>
<source>turn on Compare</source>
<translation>ative Comparar</translation>
</message>
<message>
<source>typed graph</source>
<translation>grafo digitado</translation>
</message>
<message>
<source>uniform cost</source>
<translation>custo uniforme</translation>
</message>
<message>
<source>unknown</source>
<translation>não se sabe</translation>
</message>
<message>
<source>up</source>
<translation>cima</translation>
</message>
<message>
<source>up-left</source>
<translation>cima-esquerda</translation>
</message>
<message>
<source>up-right</source>
<translation>cima-direita</translation>
</message>
<message>
<source>update the rhs of its neighbours</source>
<translation>atualize o rhs dos vizinhos</translation>
</message>
<message>
<source>value(node):</source>
<translation>valor(nó):</translation>
</message>
<message>
<source>value(node, α, β):</source>
<translation>valor(nó, α, β):</translation>
</message>
<message>
<source>visit a node, from the start down:</source>
<translation>visite um nó, descendo do início:</translation>
</message>
<message>
<source>visit all {count} goals</source>
<translation>visitar todos os {count} objetivos</translation>
</message>
<message>
<source>visit it</source>
<translation>visite-o</translation>
</message>
<message>
<source>visits {visits:,}; mean {mean:.3f}</source>
<translation>visitas {visits:,}; média {mean:.3f}</translation>
</message>
<message>
<source>vs {name}</source>
<translation>vs {name}</translation>
</message>
<message>
<source>w</source>
<translation>w</translation>
</message>
<message>
<source>walked {far}   expanded {count:,}</source>
<translation>andou {far}   expandiu {count:,}</translation>
</message>
<message>
<source>walked {far}, expanded {count:,}</source>
<translation>andou {far}, expandiu {count:,}</translation>
</message>
<message>
<source>weak</source>
<translation>fraca</translation>
</message>
<message>
<source>weak on purpose</source>
<translation>fraca de propósito</translation>
</message>
<message>
<source>while a cell with g ≠ rhs may matter:</source>
<translation>enquanto uma célula com g ≠ rhs importar:</translation>
</message>
<message>
<source>while the frontier is not empty:</source>
<translation>enquanto a fronteira não está vazia:</translation>
</message>
<message>
<source>win</source>
<translation>vitória</translation>
</message>
<message>
<source>win by {n}</source>
<translation>vence por {n}</translation>
</message>
<message>
<source>win in {n}</source>
<translation>vence em {n}</translation>
</message>
<message>
<source>with no move: wait</source>
<translation>sem movimento: espere</translation>
</message>
<message>
<source>with no route: wait, or dodge</source>
<translation>sem rota: espere ou desvie</translation>
</message>
<message>
<source>without its comments and variations</source>
<translation>sem os comentários e as variantes</translation>
</message>
<message>
<source>without the events of type {types}</source>
<translation>sem os eventos do tipo {types}</translation>
</message>
<message>
<source>w·h</source>
<translation>w·h</translation>
</message>
<message>
<source>w·h = {w} × {h} = {guess}</source>
<translation>w·h = {w} × {h} = {guess}</translation>
</message>
<message>
<source>x, then y</source>
<translation>x, depois y</translation>
</message>
<message>
<source>yes</source>
<translation>sim</translation>
</message>
<message>
<source>{action} is not an action of the state {state}.</source>
<translation>{action} não é uma ação do estado {state}.</translation>
</message>
<message>
<source>{algorithm} searches every node.</source>
<translation>{algorithm} examina todos os nós.</translation>
</message>
<message>
<source>{before}, improved {count}</source>
<translation>{before}, melhorou {count}</translation>
</message>
<message>
<source>{before}, reopened {count}</source>
<translation>{before}, reabriu {count}</translation>
</message>
<message>
<source>{before}, skipped {count}</source>
<translation>{before}, ignorou {count}</translation>
</message>
<message>
<source>{best}, so h here falls from {before} to {now}.</source>
<translation>{best}, então h aqui cai de {before} para {now}.</translation>
</message>
<message>
<source>{best}, so h here rises from {before} to {now}.</source>
<translation>{best}, então h aqui sobe de {before} para {now}.</translation>
</message>
<message>
<source>{best}, so h here stays as it is.</source>
<translation>{best}, então h aqui fica como está.</translation>
</message>
<message>
<source>{cause} (Nearest format: {kind}.)</source>
<translation>{cause} (Formato mais próximo: {kind}.)</translation>
</message>
<message>
<source>{cause} (in {file}, line {line})</source>
<translation>{cause} (em {file}, linha {line})</translation>
</message>
<message>
<source>{cause} What should the route do?</source>
<translation>{cause} O que a rota deve fazer?</translation>
</message>
<message>
<source>{count:,.1f}</source>
<translation>{count:,.1f}</translation>
</message>
<message>
<source>{count:,}</source>
<translation>{count:,}</translation>
</message>
<message>
<source>{count:,} a second</source>
<translation>{count:,} por segundo</translation>
</message>
<message>
<source>{count:,} goals left out</source>
<translation>objetivos deixados de fora: {count:,}</translation>
</message>
<message>
<source>{count:,} nodes</source>
<translation>{count:,} nós</translation>
</message>
<message>
<source>{count:,} one-way edges</source>
<translation>{count:,} arestas de mão única</translation>
</message>
<message>
<source>{count:,} two-way edges</source>
<translation>{count:,} arestas de mão dupla</translation>
</message>
<message>
<source>{count} expanded, cost {cost}</source>
<translation>{count} exp., custo {cost}</translation>
</message>
<message>
<source>{count} expanded, {ending}</source>
<translation>{count} expandidos, {ending}</translation>
</message>
<message>
<source>{count} in all</source>
<translation>{count} ao todo</translation>
</message>
<message>
<source>{count} of the {total:,} waiting</source>
<translation>{count} dos {total:,} em espera</translation>
</message>
<message>
<source>{count} tied, and straight moves go first</source>
<translation>{count} empatados, e movimentos retos vão primeiro</translation>
</message>
<message>
<source>{effects}.</source>
<translation>{effects}.</translation>
</message>
<message>
<source>{end} ({x}, {y}) is on a wall.</source>
<translation>{end} ({x}, {y}) está em uma parede.</translation>
</message>
<message>
<source>{end} ({x}, {y}) is outside the grid, which runs from (0, 0) to {last}.</source>
<translation>{end} ({x}, {y}) está fora da grade, que vai de (0, 0) a {last}.</translation>
</message>
<message>
<source>{entry} ({reason})</source>
<translation>{entry} ({reason})</translation>
</message>
<message>
<source>{fate}, after backing up</source>
<translation>{fate}, após recuar</translation>
</message>
<message>
<source>{field}: {reason}</source>
<translation>{field}: {reason}</translation>
</message>
<message>
<source>{file} could not be read: {cause}</source>
<translation>Não foi possível ler {file}: {cause}</translation>
</message>
<message>
<source>{file} could not be saved: its name must end in one of {endings}</source>
<translation>Não foi possível salvar {file}: o nome deve terminar em um de {endings}</translation>
</message>
<message>
<source>{file} could not be saved: {cause}.</source>
<translation>Não foi possível salvar {file}: {cause}.</translation>
</message>
<message>
<source>{file} crashed Python, or made it quit (exit code {code}).</source>
<translation>{file} derrubou o Python ou o encerrou (código de saída {code}).</translation>
</message>
<message>
<source>{file} defines a heuristic, not a problem. Give it as the heuristic.</source>
<translation>{file} define uma heurística, não um problema. Passe-o como heurística.</translation>
</message>
<message>
<source>{file} defines a problem, not a heuristic.</source>
<translation>{file} define um problema, não uma heurística.</translation>
</message>
<message>
<source>{file} defines a search. Give it as the algorithm.</source>
<translation>{file} define uma busca. Indique-o como o algoritmo.</translation>
</message>
<message>
<source>{file} defines neither a heuristic, h(state, goal), nor a search, search(problem), nor a problem: start, successors(state) and is_goal(state).</source>
<translation>{file} não define uma heurística, h(state, goal), nem uma busca, search(problem), nem um problema: start, successors(state) e is_goal(state).</translation>
</message>
<message>
<source>{file} defines no function {name}(problem).</source>
<translation>{file} não define a função {name}(problem).</translation>
</message>
<message>
<source>{file} defines no function {name}(problem). Write {file}:NAME, with one of: {choices}.</source>
<translation>{file} não define a função {name}(problem). Escreva {file}:NOME, com um destes: {choices}.</translation>
</message>
<message>
<source>{file} does not define evaluate(position).</source>
<translation>{file} não define evaluate(position).</translation>
</message>
<message>
<source>{file} does not define {name}. A problem needs start, successors(state) and is_goal(state).</source>
<translation>{file} não define {name}. Um problema precisa de start, successors(state) e is_goal(state).</translation>
</message>
<message>
<source>{file} evaluates the leaves of this search. Select one.</source>
<translation>{file} avalia as folhas desta busca. Selecione uma.</translation>
</message>
<message>
<source>{file} exists already. Choose another folder.</source>
<translation>{file} já existe. Escolha outra pasta.</translation>
</message>
<message>
<source>{file} gave other successors than before. Run the file again.</source>
<translation>{file} deu sucessores diferentes dos de antes. Execute o arquivo de novo.</translation>
</message>
<message>
<source>{file} gives {value} for {side}, who is to move here.</source>
<translation>{file} dá {value} para {side}, que joga aqui.</translation>
</message>
<message>
<source>{file} has no function {name}.</source>
<translation>{file} não tem a função {name}.</translation>
</message>
<message>
<source>{file} holds something other than earlier marks. Give the marks another name.</source>
<translation>{file} contém algo que não são notas anteriores. Dê outro nome às notas.</translation>
</message>
<message>
<source>{file} is larger than the limit of {most:,} bytes.</source>
<translation>{file} passa do limite de {most:,} bytes.</translation>
</message>
<message>
<source>{file} is the input. Give the output another name.</source>
<translation>{file} é o arquivo de entrada. Dê outro nome à saída.</translation>
</message>
<message>
<source>{file} was read as {reading}</source>
<translation>{file} foi lido como {reading}</translation>
</message>
<message>
<source>{file} was stopped at line {line}.</source>
<translation>{file} foi interrompido na linha {line}.</translation>
</message>
<message>
<source>{file} was stopped.</source>
<translation>{file} foi interrompido.</translation>
</message>
<message>
<source>{file}, line {line}, at the state {state}: {cause}</source>
<translation>{file}, linha {line}, no estado {state}: {cause}</translation>
</message>
<message>
<source>{file}, line {line}: get() waits for ever on an empty queue.</source>
<translation>{file}, linha {line}: get() espera para sempre em uma fila vazia.</translation>
</message>
<message>
<source>{file}, line {line}: this loop goes on for ever.</source>
<translation>{file}, linha {line}: este laço nunca termina.</translation>
</message>
<message>
<source>{file}, line {line}: {cause}</source>
<translation>{file}, linha {line}: {cause}</translation>
</message>
<message>
<source>{file}: DEPTH is {depth}, but must be a whole number from 1 to {most}.</source>
<translation>{file}: DEPTH é {depth}, mas deve ser um número inteiro de 1 a {most}.</translation>
</message>
<message>
<source>{file}: it is not clear what to pass as “{name}”. Give it a default value.</source>
<translation>{file}: não está claro o que passar como “{name}”. Dê a ele um valor padrão.</translation>
</message>
<message>
<source>{file}: {cause}</source>
<translation>{file}: {cause}</translation>
</message>
<message>
<source>{file}: {name} must be a function {form}.</source>
<translation>{file}: {name} deve ser uma função {form}.</translation>
</message>
<message>
<source>{file}: {question} Give one of: {options}.</source>
<translation>{file}: {question} Informe uma destas opções: {options}.</translation>
</message>
<message>
<source>{first} + {second}</source>
<translation>{first} + {second}</translation>
</message>
<message>
<source>{first} v {second}</source>
<translation>{first} × {second}</translation>
</message>
<message>
<source>{first} {second}</source>
<translation>{first} {second}</translation>
</message>
<message>
<source>{first}, {second}</source>
<translation>{first}, {second}</translation>
</message>
<message>
<source>{first}; {second}</source>
<translation>{first}; {second}</translation>
</message>
<message>
<source>{folder} holds homework already. Choose another folder, or give --add for late students, or --replace.</source>
<translation>{folder} já contém uma tarefa. Escolha outra pasta, ou use --add para novos alunos, ou --replace.</translation>
</message>
<message>
<source>{folder} holds no Python file to check.</source>
<translation>{folder} não contém nenhum arquivo Python para verificar.</translation>
</message>
<message>
<source>{folder} holds no homework: it has no {file}.</source>
<translation>{folder} não contém uma tarefa: falta {file}.</translation>
</message>
<message>
<source>{f} &gt; C* = {optimum}</source>
<translation>{f} &gt; C* = {optimum}</translation>
</message>
<message>
<source>{f} ≤ C* = {optimum}</source>
<translation>{f} ≤ C* = {optimum}</translation>
</message>
<message>
<source>{game} (needs the package “{package}”)</source>
<translation>{game} (precisa do pacote “{package}”)</translation>
</message>
<message>
<source>{game} needs the package “{package}”, which is not installed. It has no version for Windows on Arm.</source>
<translation>{game} precisa do pacote “{package}”, que não está instalado. Ele não tem versão para Windows em Arm.</translation>
</message>
<message>
<source>{kind}: {contents}</source>
<translation>{kind}: {contents}</translation>
</message>
<message>
<source>{level} aims at {square}. {count}</source>
<translation>{level} mira em {square}. {count}</translation>
</message>
<message>
<source>{level} {number}</source>
<translation>{level} {number}</translation>
</message>
<message>
<source>{marks} for walls</source>
<translation>{marks} para paredes</translation>
</message>
<message>
<source>{match}: {rate}% ({low} to {high}); rounds: {rounds:,}</source>
<translation>{match}: {rate}% ({low} a {high}); rodadas: {rounds:,}</translation>
</message>
<message>
<source>{moves} and {n} others</source>
<translation>{moves} e mais {n}</translation>
</message>
<message>
<source>{move} is just as good as {best}.</source>
<translation>{move} é tão boa quanto {best}.</translation>
</message>
<message>
<source>{move} is no better, so its value is only a bound: {value}.</source>
<translation>{move} não é melhor, então seu valor é só um limite: {value}.</translation>
</message>
<message>
<source>{move} is the best move at depth {n}. Value for {side}: {value}.</source>
<translation>{move} é a melhor jogada na profundidade {n}. Valor para {side}: {value}.</translation>
</message>
<message>
<source>{move} is the only legal move.</source>
<translation>{move} é a única jogada válida.</translation>
</message>
<message>
<source>{names} left out, having no edge</source>
<translation>{names} de fora, por não ter aresta</translation>
</message>
<message>
<source>{name}</source>
<translation>{name}</translation>
</message>
<message>
<source>{name} goes by h alone, whatever the cost so far.</source>
<translation>{name} se guia só por h, qualquer que seja o custo até ali.</translation>
</message>
<message>
<source>{name} is not a Python file or a folder. Give FILE.py or FILE.py:FUNCTION.</source>
<translation>{name} não é um arquivo Python nem uma pasta. Informe ARQUIVO.py ou ARQUIVO.py:FUNÇÃO.</translation>
</message>
<message>
<source>{name} is not right as {algorithm}.</source>
<translation>{name} não está certa como {algorithm}.</translation>
</message>
<message>
<source>{name} is right as {algorithm}.</source>
<translation>{name} está certa como {algorithm}.</translation>
</message>
<message>
<source>{name} is “{text}”, which is not a number.</source>
<translation>{name} é “{text}”, que não é um número.</translation>
</message>
<message>
<source>{name} search counts moves, whatever they cost.</source>
<translation>A busca “{name}” conta movimentos, custem o que custarem.</translation>
</message>
<message>
<source>{name} search takes the deepest node, whatever it cost.</source>
<translation>A busca “{name}” retira o nó mais profundo, custe o que custar.</translation>
</message>
<message>
<source>{name}. {scope}</source>
<translation>{name}. {scope}</translation>
</message>
<message>
<source>{name}: {done} of 6 done. Tick the boxes yourself.</source>
<translation>{name}: {done} de 6 feitos. Marque você as caixas.</translation>
</message>
<message>
<source>{name}: {told}</source>
<translation>{name}: {told}</translation>
</message>
<message>
<source>{name}: {value}</source>
<translation>{name}: {value}</translation>
</message>
<message>
<source>{name}: {value}.</source>
<translation>{name}: {value}.</translation>
</message>
<message>
<source>{node} backs up {f}: the lowest f below it is over its limit of {limit}.</source>
<translation>{node} devolve {f}: o menor f abaixo dele passa do seu limite de {limit}.</translation>
</message>
<message>
<source>{node} backs up ∞: nothing below it is left to try.</source>
<translation>{node} devolve ∞: não resta nada a tentar abaixo dele.</translation>
</message>
<message>
<source>{node} has two values of h.</source>
<translation>{node} tem dois valores de h.</translation>
</message>
<message>
<source>{node} is a dead end: it has no neighbour.</source>
<translation>{node} é um beco sem saída: não tem vizinhos.</translation>
</message>
<message>
<source>{node} is a local minimum: {why}, and every neighbour is higher.</source>
<translation>{node} é um mínimo local: {why}, e todo vizinho é mais alto.</translation>
</message>
<message>
<source>{node} is added: {why}.</source>
<translation>{node} é adicionado: {why}.</translation>
</message>
<message>
<source>{node} is cut off: {why}, over the bound.</source>
<translation>{node} é cortado: {why}, acima do limite.</translation>
</message>
<message>
<source>{node} is cut off: {why}, which cannot beat the bound.</source>
<translation>{node} é cortado: {why}, o que não supera o limite.</translation>
</message>
<message>
<source>{node} is improved: its g falls from {old} to {g}.</source>
<translation>{node} é melhorado: seu g cai de {old} para {g}.</translation>
</message>
<message>
<source>{node} is not among the choices.</source>
<translation>{node} não está entre as opções.</translation>
</message>
<message>
<source>{node} is not the goal.</source>
<translation>{node} não é o objetivo.</translation>
</message>
<message>
<source>{node} is on a plateau: {why}, and no neighbour is lower.</source>
<translation>{node} está em um platô: {why}, e nenhum vizinho é mais baixo.</translation>
</message>
<message>
<source>{node} is on the best route, but with {why} it was not among the best {width:,} of level {level:,}, and was dropped.</source>
<translation>{node} está na melhor rota, mas com {why} não ficou entre os melhores ({width:,}) do nível {level:,}, e foi descartado.</translation>
</message>
<message>
<source>{node} is reopened: its g falls from {old} to {g}.</source>
<translation>{node} é reaberto: seu g cai de {old} para {g}.</translation>
</message>
<message>
<source>{node} is skipped although g = {g} beats {old}: nothing is reopened.</source>
<translation>{node} é ignorado embora g = {g} seja melhor que {old}: nada é reaberto.</translation>
</message>
<message>
<source>{node} is skipped, with g = {g}.</source>
<translation>{node} é ignorado, com g = {g}.</translation>
</message>
<message>
<source>{node} is skipped: g = {g} does not beat {old}.</source>
<translation>{node} é ignorado: g = {g} não é melhor que {old}.</translation>
</message>
<message>
<source>{node} is skipped: it has been expanded already.</source>
<translation>{node} é ignorado: já foi expandido.</translation>
</message>
<message>
<source>{node} is skipped: it is waiting already.</source>
<translation>{node} é ignorado: já está esperando.</translation>
</message>
<message>
<source>{node} is skipped: the path has just come through it.</source>
<translation>{node} é ignorado: o caminho acabou de passar por ele.</translation>
</message>
<message>
<source>{node} is taken; the sentence below says why.</source>
<translation>{node} é retirado; a frase abaixo diz por quê.</translation>
</message>
<message>
<source>{node} is the goal.</source>
<translation>{node} é o objetivo.</translation>
</message>
<message>
<source>{node} is tied, but the deepest node goes first, and then the one generated first.</source>
<translation>{node} está empatado, mas sai primeiro o nó mais profundo e, depois, o que foi gerado primeiro.</translation>
</message>
<message>
<source>{node} is tied, but the tie rule decides. {why}</source>
<translation>{node} está empatado, mas a regra de desempate decide. {why}</translation>
</message>
<message>
<source>{node} returns {value}</source>
<translation>{node} devolve {value}</translation>
</message>
<message>
<source>{node} was expanded with g = {g}, though it can be reached for {least}. It was never reopened, so the cheaper route was lost.</source>
<translation>{node} foi expandido com g = {g}, embora possa ser alcançado por {least}. Nunca foi reaberto, e a rota mais barata se perdeu.</translation>
</message>
<message>
<source>{node} was taken at step {step} and is not waiting again. Next is {right}.</source>
<translation>{node} foi retirado no passo {step} e não voltou à fronteira. O próximo é {right}.</translation>
</message>
<message>
<source>{node} was waiting, and now waits deeper: {why}.</source>
<translation>{node} esperava, e agora espera mais fundo: {why}.</translation>
</message>
<message>
<source>{number} is no edge</source>
<translation>{number} indica que não há aresta</translation>
</message>
<message>
<source>{number}: from {start} to {goal}, cost {cost}</source>
<translation>{number}: de {start} a {goal}, custo {cost}</translation>
</message>
<message>
<source>{n} cut</source>
<translation>{n} podas</translation>
</message>
<message>
<source>{n} face down</source>
<translation>ocultas: {n}</translation>
</message>
<message>
<source>{n} others</source>
<translation>{n} outras</translation>
</message>
<message>
<source>{n}. {first} – {second} (plies: {plies})</source>
<translation>{n}. {first} – {second} (jogadas: {plies})</translation>
</message>
<message>
<source>{option} takes a list such as 2,4,8, not “{text}”.</source>
<translation>{option} recebe uma lista como 2,4,8, não “{text}”.</translation>
</message>
<message>
<source>{own} stops here, but {name} would go on to take {other} ({best}).</source>
<translation>{own} para aqui, mas {name} continuaria e retiraria {other} ({best}).</translation>
</message>
<message>
<source>{own} takes {node} ({its}), but {name} would take {other} ({best}).</source>
<translation>{own} retira {node} ({its}), mas {name} retiraria {other} ({best}).</translation>
</message>
<message>
<source>{own} takes {node} again, and {name} would not.</source>
<translation>{own} retira {node} de novo, e {name} não faria isso.</translation>
</message>
<message>
<source>{own} takes {node}, but {name} has reached the goal and stops.</source>
<translation>{own} retira {node}, mas {name} já chegou ao objetivo e para.</translation>
</message>
<message>
<source>{own} takes {node}, which is not in the frontier of {name}.</source>
<translation>{own} retira {node}, que não está na fronteira de {name}.</translation>
</message>
<message>
<source>{panel}: {question}</source>
<translation>{panel}: {question}</translation>
</message>
<message>
<source>{parent} cannot see {node}, so the route turns here.</source>
<translation>{parent} não vê {node}, então a rota vira aqui.</translation>
</message>
<message>
<source>{parent} sees {node}, so one straight line joins them.</source>
<translation>{parent} vê {node}, então uma linha reta os une.</translation>
</message>
<message>
<source>{place} took {node}: {why}.</source>
<translation>{place} retirou {node}: {why}.</translation>
</message>
<message>
<source>{place}: {side}, {piece}</source>
<translation>{place}: {side}, {piece}</translation>
</message>
<message>
<source>{player} could not play and the boneyard is empty, so it passed.</source>
<translation>{player} não pôde jogar e o monte está vazio, então passou.</translation>
</message>
<message>
<source>{player} could not play, and drew a tile.</source>
<translation>{player} não pôde jogar e comprou uma pedra.</translation>
</message>
<message>
<source>{player} could not play, and drew {tile}.</source>
<translation>{player} não pôde jogar e comprou {tile}.</translation>
</message>
<message>
<source>{player} fired at {square} and hit.</source>
<translation>{player} atirou em {square} e acertou.</translation>
</message>
<message>
<source>{player} fired at {square} and missed.</source>
<translation>{player} atirou em {square} e errou.</translation>
</message>
<message>
<source>{player} fired at {square} and sank the {ship}.</source>
<translation>{player} atirou em {square} e afundou o {ship}.</translation>
</message>
<message>
<source>{player} first</source>
<translation>{player} primeiro</translation>
</message>
<message>
<source>{player} is out, and scores {n}.</source>
<translation>{player} bateu e marca {n}.</translation>
</message>
<message>
<source>{player} opened with {tile}.</source>
<translation>{player} abriu com {tile}.</translation>
</message>
<message>
<source>{player} played {tile} at end A.</source>
<translation>{player} jogou {tile} na ponta A.</translation>
</message>
<message>
<source>{player} played {tile} at end B.</source>
<translation>{player} jogou {tile} na ponta B.</translation>
</message>
<message>
<source>{player} sank the fleet on shot {n}.</source>
<translation>{player} afundou a frota no tiro {n}.</translation>
</message>
<message>
<source>{player} tries move {move} and reaches an end: {value}.</source>
<translation>{player} tenta a jogada {move} e chega a um fim: {value}.</translation>
</message>
<message>
<source>{player} tries move {move}, and each reply is searched in turn.</source>
<translation>{player} tenta a jogada {move}, e cada resposta é examinada por vez.</translation>
</message>
<message>
<source>{player} tries move {move}, and the rules alone tell enough about it: {value}.</source>
<translation>{player} tenta a jogada {move}, e as regras já dizem o bastante sobre ela: {value}.</translation>
</message>
<message>
<source>{player} tries move {move}, and the table knows this position: {value}.</source>
<translation>{player} tenta a jogada {move}, e a tabela conhece esta posição: {value}.</translation>
</message>
<message>
<source>{player} tries move {move}, but the other side needs no capture to refute it: {value}.</source>
<translation>{player} tenta a jogada {move}, mas o outro lado a refuta sem precisar capturar: {value}.</translation>
</message>
<message>
<source>{player} tries move {move}, handing down α = {alpha} and β = {beta}.</source>
<translation>{player} tenta a jogada {move}, passando α = {alpha} e β = {beta}.</translation>
</message>
<message>
<source>{player} tries move {move}, where chance decides what comes next.</source>
<translation>{player} tenta a jogada {move}, em que o acaso decide o que vem depois.</translation>
</message>
<message>
<source>{player} tries move {move}, which must be answered, so the search goes on.</source>
<translation>{player} tenta a jogada {move}, que exige resposta, e a busca continua.</translation>
</message>
<message>
<source>{player} tries move {move}; the evaluation says {value}, but captures come next.</source>
<translation>{player} tenta a jogada {move}; a avaliação dá {value}, mas há capturas a seguir.</translation>
</message>
<message>
<source>{player} tries move {move}; the search stops here and evaluates: {value}.</source>
<translation>{player} tenta a jogada {move}; a busca para aqui e avalia: {value}.</translation>
</message>
<message>
<source>{player} wins the round: +{n}</source>
<translation>{player} vence a rodada: +{n}</translation>
</message>
<message>
<source>{player} wins.</source>
<translation>{player} vence.</translation>
</message>
<message>
<source>{player} won {wins}: {rate} of those decided (95% interval {low} to {high}). Score: {score}.</source>
<translation>{player} venceu {wins}: {rate} das decididas (intervalo de 95%: {low} a {high}). Pontos: {score}.</translation>
</message>
<message>
<source>{player}: {tiles}.</source>
<translation>{player}: {tiles}.</translation>
</message>
<message>
<source>{p} × {value}</source>
<translation>{p} × {value}</translation>
</message>
<message>
<source>{question} Give them with --steps.</source>
<translation>{question} Informe-os com --steps.</translation>
</message>
<message>
<source>{read_as} Sheets made: {count}. Each is marked out of {steps}.</source>
<translation>{read_as} Folhas criadas: {count}. Cada uma vale {steps} pontos.</translation>
</message>
<message>
<source>{search}, with its table: {count:,} or more</source>
<translation>{search}, com sua tabela: {count:,} ou mais</translation>
</message>
<message>
<source>{search}: at most {count:,}</source>
<translation>{search}: no máximo {count:,}</translation>
</message>
<message>
<source>{search}: {sentence}</source>
<translation>{search}: {sentence}</translation>
</message>
<message>
<source>{shown:,} of {total:,}</source>
<translation>{shown:,} de {total:,}</translation>
</message>
<message>
<source>{side} had to pass.</source>
<translation>{side}: foi preciso passar.</translation>
</message>
<message>
<source>{side} has no move, and must pass.</source>
<translation>{side} sem jogada: é preciso passar.</translation>
</message>
<message>
<source>{side} is MIN, so lower is better.</source>
<translation>O lado {side:of} é MIN, então menor é melhor.</translation>
</message>
<message>
<source>{side} is in check.</source>
<translation>{side} em xeque.</translation>
</message>
<message>
<source>{side} is to move.</source>
<translation>Vez {side:of}.</translation>
</message>
<message>
<source>{side} must jump.</source>
<translation>{side}: a captura é obrigatória.</translation>
</message>
<message>
<source>{side} played {move}, a weak move, on purpose.</source>
<translation>Jogada {side:of}: {move}, fraca de propósito.</translation>
</message>
<message>
<source>{side} played {move}.</source>
<translation>Jogada {side:of}: {move}.</translation>
</message>
<message>
<source>{side} to move</source>
<translation>Vez: {side}</translation>
</message>
<message>
<source>{side} wins.</source>
<translation>Vitória {side:of}.</translation>
</message>
<message>
<source>{side}: {piece}</source>
<translation>{side}: {piece}</translation>
</message>
<message>
<source>{square} has been shot already.</source>
<translation>{square} já levou um tiro.</translation>
</message>
<message>
<source>{start} is the start and {goal} the goal</source>
<translation>{start} é o início e {goal} o objetivo</translation>
</message>
<message>
<source>{state} cannot be a state, since it is not hashable. Use a tuple for a list, and a frozenset for a set.</source>
<translation>{state} não pode ser um estado, pois não é hashable. Use tuple em vez de list, e frozenset em vez de set.</translation>
</message>
<message>
<source>{sum}, but the code reports f = {f}</source>
<translation>{sum}, mas o código informa f = {f}</translation>
</message>
<message>
<source>{sum}, revised to {f}</source>
<translation>{sum}, revisto para {f}</translation>
</message>
<message>
<source>{switch} off</source>
<translation>{switch}: não</translation>
</message>
<message>
<source>{switch} on</source>
<translation>{switch}: sim</translation>
</message>
<message>
<source>{symbol} = {h} &gt; h* = {left}</source>
<translation>{symbol} = {h} &gt; h* = {left}</translation>
</message>
<message>
<source>{symbol} = {h} ≤ h* = {left}</source>
<translation>{symbol} = {h} ≤ h* = {left}</translation>
</message>
<message>
<source>{terms} = {total}</source>
<translation>{terms} = {total}</translation>
</message>
<message>
<source>{term} {change}</source>
<translation>{term} {change}</translation>
</message>
<message>
<source>{text}</source>
<translation>{text}</translation>
</message>
<message>
<source>{text} (g inferred)</source>
<translation>{text} (g inferido)</translation>
</message>
<message>
<source>{text} (inferred)</source>
<translation>{text} (inferido)</translation>
</message>
<message>
<source>{text} is not a list of steps, such as 0-10, 15, 20-end/5.</source>
<translation>{text} não é uma lista de passos, como 0-10, 15, 20-end/5.</translation>
</message>
<message>
<source>{text} is not a size, such as 1920x1080.</source>
<translation>{text} não é um tamanho, como 1920x1080.</translation>
</message>
<message>
<source>{tile} at A</source>
<translation>{tile} em A</translation>
</message>
<message>
<source>{tile} at B</source>
<translation>{tile} em B</translation>
</message>
<message>
<source>{tile} fits both ends. Click one.</source>
<translation>{tile} encaixa nas duas pontas. Clique em uma.</translation>
</message>
<message>
<source>{tile} fits neither end: they show {left} and {right}.</source>
<translation>{tile} não encaixa nas pontas: elas mostram {left} e {right}.</translation>
</message>
<message>
<source>{title}: answers</source>
<translation>{title}: gabarito</translation>
</message>
<message>
<source>{value:.2f}</source>
<translation>{value:.2f}</translation>
</message>
<message>
<source>{value:.3f}</source>
<translation>{value:.3f}</translation>
</message>
<message>
<source>{value}</source>
<translation>{value}</translation>
</message>
<message>
<source>{value} is not a state of this problem.</source>
<translation>{value} não é um estado deste problema.</translation>
</message>
<message>
<source>{wall} is a wall, and {free} is free</source>
<translation>{wall} é parede, e {free} é livre</translation>
</message>
<message>
<source>{what}, last changed {when}</source>
<translation>{what}, última alteração em {when}</translation>
</message>
<message>
<source>{width} × {height} cells</source>
<translation>{width} × {height} células</translation>
</message>
<message>
<source>{width} × {height} squares</source>
<translation>{width} × {height} casas</translation>
</message>
<message>
<source>{winner} dominates {loser}, and both are admissible.</source>
<translation>{winner} domina {loser}, e ambas são admissíveis.</translation>
</message>
<message>
<source>{w} × {name}</source>
<translation>{w} × {name}</translation>
</message>
<message>
<source>α is what MAX already has</source>
<translation>α é o que MAX já tem</translation>
</message>
<message>
<source>α is {value}, as handed down: a MIN node never changes α.</source>
<translation>α é {value}, como recebido: um nó MIN nunca muda α.</translation>
</message>
<message>
<source>α is {value}: the highest of the α handed down and the children's values.</source>
<translation>α é {value}: o maior entre o α recebido e os valores dos filhos.</translation>
</message>
<message>
<source>β is {value}, as handed down: a MAX node never changes β.</source>
<translation>β é {value}, como recebido: um nó MAX nunca muda β.</translation>
</message>
<message>
<source>β is {value}: the lowest of the β handed down and the children's values.</source>
<translation>β é {value}: o menor entre o β recebido e os valores dos filhos.</translation>
</message>
<message>
<source>“*Vertices” needs the number of nodes after it.</source>
<translation>“*Vertices” precisa ser seguido do número de nós.</translation>
</message>
<message>
<source>“adjacency” needs a list of neighbours for each node.</source>
<translation>“adjacency” precisa de uma lista de vizinhos para cada nó.</translation>
</message>
<message>
<source>“{cell}” is neither one of two nodes nor a cost. Put a name with spaces between quotation marks.</source>
<translation>“{cell}” não é um dos dois nós nem um custo. Ponha entre aspas um nome com espaços.</translation>
</message>
<message>
<source>“{mark}” is not X, O or -.</source>
<translation>“{mark}” não é X, O nem -.</translation>
</message>
<message>
<source>“{move}” could be any of: {moves}.</source>
<translation>“{move}” pode ser qualquer uma destas: {moves}.</translation>
</message>
<message>
<source>“{move}” is not a legal move here.</source>
<translation>“{move}” não é uma jogada válida aqui.</translation>
</message>
<message>
<source>“{move}” is not a move. The pieces must be K, Q, R, B and N.</source>
<translation>“{move}” não é uma jogada. As peças devem ser K, Q, R, B e N.</translation>
</message>
<message>
<source>“{names}” left out</source>
<translation>sem “{names}”</translation>
</message>
<message>
<source>“{name}” exists already.</source>
<translation>“{name}” já existe.</translation>
</message>
<message>
<source>“{name}” has a cost in it, but other neighbours have none.</source>
<translation>“{name}” contém um custo, mas outros vizinhos não têm.</translation>
</message>
<message>
<source>“{name}” has a cost in it. Write one edge on each line, with the same separator between all its cells.</source>
<translation>“{name}” contém um custo. Escreva uma aresta por linha, com o mesmo separador entre todas as células.</translation>
</message>
<message>
<source>“{name}” has been changed elsewhere since you opened it.</source>
<translation>“{name}” foi alterado em outro lugar desde que você o abriu.</translation>
</message>
<message>
<source>“{name}” has no id.</source>
<translation>“{name}” não tem identificação.</translation>
</message>
<message>
<source>“{name}” has no position.</source>
<translation>“{name}” não tem posição.</translation>
</message>
<message>
<source>“{name}” is a measurement and not the name of a node. Is this a table of places, or are the columns in another order?</source>
<translation>“{name}” é uma medida, e não o nome de um nó. Isto é uma tabela de lugares, ou as colunas estão em outra ordem?</translation>
</message>
<message>
<source>“{name}” is not a player. Write mcts, mcts:1000 or mcts:1000:0.7.</source>
<translation>“{name}” não é um jogador. Escreva mcts, mcts:1000 ou mcts:1000:0.7.</translation>
</message>
<message>
<source>“{name}” is not one of: {choices}.</source>
<translation>“{name}” não está entre: {choices}.</translation>
</message>
<message>
<source>“{name}” is not the name of a node.</source>
<translation>“{name}” não é o nome de um nó.</translation>
</message>
<message>
<source>“{name}” is several nodes in one cell.</source>
<translation>“{name}” são vários nós em uma só célula.</translation>
</message>
<message>
<source>“{name}” is there twice in one table.</source>
<translation>“{name}” aparece duas vezes na mesma tabela.</translation>
</message>
<message>
<source>“{name}” must be a list.</source>
<translation>“{name}” deve ser uma lista.</translation>
</message>
<message>
<source>“{name}” must be a whole number from {least:,} to {most:,}, and not {value}.</source>
<translation>“{name}” deve ser um número inteiro de {least:,} a {most:,}, e não {value}.</translation>
</message>
<message>
<source>“{option}” must be a whole number from {least:,} to {most:,}.</source>
<translation>“{option}” deve ser um número inteiro de {least:,} a {most:,}.</translation>
</message>
<message>
<source>“{square}” is not a square from 1 to 32.</source>
<translation>“{square}” não é uma casa de 1 a 32.</translation>
</message>
<message>
<source>“{text}” can be read two ways. Leave the comma out, or use a point.</source>
<translation>“{text}” pode ser lido de dois modos. Tire a vírgula, ou use um ponto.</translation>
</message>
<message>
<source>“{text}” is not TICK,X,Y or TICK,X,Y,COST, in whole numbers.</source>
<translation>“{text}” não é TICK,X,Y nem TICK,X,Y,COST, em números inteiros.</translation>
</message>
<message>
<source>“{text}” is not a number.</source>
<translation>“{text}” não é um número.</translation>
</message>
<message>
<source>“{text}” is not a probability. Write a number from 0 to 1, such as 0.25 or 1/3.</source>
<translation>“{text}” não é uma probabilidade. Escreva um número de 0 a 1, como 0.25 ou 1/3.</translation>
</message>
<message>
<source>“{text}” is not an edge of a graph, or a row of a grid or of a puzzle.</source>
<translation>“{text}” não é uma aresta de um grafo, nem uma linha de uma grade ou de um quebra-cabeça.</translation>
</message>
<message>
<source>“{text}” is not an h. Use a number from 0 to 10¹⁵, or inf.</source>
<translation>“{text}” não é um h. Use um número de 0 a 10¹⁵, ou inf.</translation>
</message>
<message>
<source>“{text}” is not like the lines around it.</source>
<translation>“{text}” não é como as linhas ao redor.</translation>
</message>
<message>
<source>“{typed}” is not a number.</source>
<translation>“{typed}” não é um número.</translation>
</message>
<message>
<source>“{typed}” is not in the frontier. Next is {right}.</source>
<translation>“{typed}” não está na fronteira. O próximo é {right}.</translation>
</message>
<message>
<source>“{value}” is not a cell. Give two whole numbers: x,y.</source>
<translation>“{value}” não é uma célula. Dê dois números inteiros: x,y.</translation>
</message>
<message>
<source>“{value}” is not a choice of {option} here. The choices are: {choices}.</source>
<translation>“{value}” não é uma escolha de {option} aqui. As escolhas são: {choices}.</translation>
</message>
<message>
<source>“{words}” comes after the end of the position.</source>
<translation>“{words}” vem depois do fim da posição.</translation>
</message>
<message>
<source>“{words}” is not a move, a tag or a comment.</source>
<translation>“{words}” não é uma jogada, uma tag nem um comentário.</translation>
</message>
<message>
<source>“{words}” is not a move, such as left 6-3, draw or pass.</source>
<translation>“{words}” não é uma jogada, como left 6-3, draw ou pass.</translation>
</message>
<message>
<source>“{word}” does not say whether an edge is directed.</source>
<translation>“{word}” não diz se uma aresta é direcionada.</translation>
</message>
<message>
<source>“{word}” is not a direction, such as yes, no, -&gt; or --.</source>
<translation>“{word}” não é uma direção, como yes, no, -&gt; ou --.</translation>
</message>
<message>
<source>“{word}” is not a tile from 1 to {last}, or the blank.</source>
<translation>“{word}” não é uma peça de 1 a {last}, nem a casa vazia.</translation>
</message>
<message>
<source>“{word}” is not a tile, such as 6-3.</source>
<translation>“{word}” não é uma pedra, como 6-3.</translation>
</message>
<message>
<source>“{word}” is not a tile. Use numbers, with 0 for the blank.</source>
<translation>“{word}” não é uma peça. Use números, com 0 para a casa vazia.</translation>
</message>
<message>
<source>“{word}” is not forward, back, both or none.</source>
<translation>“{word}” não é forward, back, both nem none.</translation>
</message>
<message>
<source>“{word}” is out of place in DOT.</source>
<translation>“{word}” está fora de lugar em DOT.</translation>
</message>
<message>
<source>“{word}” is out of place.</source>
<translation>“{word}” está fora de lugar.</translation>
</message>
<message>
<source>“{word}” lacks a quotation mark.</source>
<translation>Faltam aspas em “{word}”.</translation>
</message>
<message>
<source>↑: f was raised above g + h.</source>
<translation>↑: f foi elevado acima de g + h.</translation>
</message>
<message>
<source>↻: reopened.</source>
<translation>↻: reaberto.</translation>
</message>
<message>
<source>≤ {value}</source>
<translation>≤ {value}</translation>
</message>
<message>
<source>≥ {value}</source>
<translation>≥ {value}</translation>
</message>
</context>
</TS>
