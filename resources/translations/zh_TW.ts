<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en_GB">
<context>
<name>SearchExplorer</name>
<message>
<source>% of games</source>
<translation>局數百分比</translation>
</message>
<message>
<source>&amp;Edit</source>
<translation>編輯(&amp;E)</translation>
</message>
<message>
<source>&amp;File</source>
<translation>檔案(&amp;F)</translation>
</message>
<message>
<source>&amp;Help</source>
<translation>說明(&amp;H)</translation>
</message>
<message>
<source>&amp;Step</source>
<translation>步驟(&amp;S)</translation>
</message>
<message>
<source>&amp;Teach</source>
<translation>教學(&amp;T)</translation>
</message>
<message>
<source>&amp;View</source>
<translation>檢視(&amp;V)</translation>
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
<translation>**粗體**、*斜體*、- 清單、$f = g + h$</translation>
</message>
<message>
<source>- **Breadth-first** finds the fewest moves, and needs much memory.
- **Depth-first** can do with little memory, but its route may be poor.
- **Uniform cost** finds the cheapest route, and needs much memory.
- **Iterative deepening** finds the fewest moves with little memory.

None of them knows where the goal lies.</source>
<translation>- **廣度優先**找到最少的步數，但需要大量記憶體。
- **深度優先**可以只用少量記憶體，但路線可能很差。
- **均一成本**找到最便宜的路線，但需要大量記憶體。
- **疊代加深**用少量記憶體找到最少的步數。

它們都不知道目標在哪裡。</translation>
</message>
<message>
<source>- Open the starter file, from **Examples &gt; Your own Python**.
- Click **Save a copy to edit**, and open it in your editor.
- Order the frontier by g + h. Each time you save, it runs again.
- Click **Check**, and mend what it finds.</source>
<translation>- 從 **範例 &gt; 你自己的 Python** 開啟入門檔案。
- 按 **另存副本來編輯**，再用你的編輯器開啟。
- 依 g + h 排列邊界。每次存檔，它都會重新執行。
- 按 **檢查**，並修正它找到的問題。</translation>
</message>
<message>
<source>--fps must be from 0.1 to {most}.</source>
<translation>--fps 必須介於 0.1 到 {most}。</translation>
</message>
<message>
<source>--weights and --start belong to --sweep PROBLEM.</source>
<translation>--weights 和 --start 須搭配 --sweep PROBLEM。</translation>
</message>
<message>
<source>--{option} is for pictures. A web page and slides take --panels.</source>
<translation>--{option} 只適用於圖片。網頁和投影片請用 --panels。</translation>
</message>
<message>
<source>--{option} is only for mcts.</source>
<translation>--{option} 只適用於 mcts。</translation>
</message>
<message>
<source>1 node</source>
<translation>1 個節點</translation>
</message>
<message>
<source>1 one-way edge</source>
<translation>1 條單向邊</translation>
</message>
<message>
<source>1 two-way edge</source>
<translation>1 條雙向邊</translation>
</message>
<message>
<source>1 where an edge has no weight</source>
<translation>沒有權重的邊以 1 計</translation>
</message>
<message>
<source>1,000.5</source>
<translation>1,000.5</translation>
</message>
<message>
<source>1959: the cheapest first</source>
<translation>1959：成本最低者優先</translation>
</message>
<message>
<source>1966: the Graph Traverser</source>
<translation>1966：Graph Traverser</translation>
</message>
<message>
<source>1968: a route for Shakey</source>
<translation>1968：為 Shakey 找路</translation>
</message>
<message>
<source>1970: the dial</source>
<translation>1970：旋鈕</translation>
</message>
<message>
<source>1972 to 1985: the small print</source>
<translation>1972 至 1985：但書</translation>
</message>
<message>
<source>1985: without the memory</source>
<translation>1985：不靠記憶體</translation>
</message>
<message>
<source>4 moves</source>
<translation>4 方向</translation>
</message>
<message>
<source>8 moves, diagonal 1</source>
<translation>8 方向，斜走 1</translation>
</message>
<message>
<source>8 moves, diagonal √2</source>
<translation>8 方向，斜走 √2</translation>
</message>
<message>
<source>8-puzzles</source>
<translation>8 格滑塊拼圖</translation>
</message>
<message>
<source>95% interval of the mean: {low} to {high}</source>
<translation>平均值的 95% 信賴區間：{low} 到 {high}</translation>
</message>
<message>
<source>A 15-puzzle</source>
<translation>15 格滑塊拼圖</translation>
</message>
<message>
<source>A GIF cannot have a clear background. Numbered PNG frames can.</source>
<translation>GIF 不能用透明背景，編號的 PNG 影格則可以。</translation>
</message>
<message>
<source>A Moving AI map begins with the lines type, height, width and map.</source>
<translation>Moving AI 地圖須以 type、height、width 和 map 這幾行開頭。</translation>
</message>
<message>
<source>A Moving AI map cannot hold goals. Save a document instead.</source>
<translation>Moving AI 地圖無法保存目標。請改存成文件。</translation>
</message>
<message>
<source>A Moving AI map cannot hold terrain that costs more than 1.</source>
<translation>Moving AI 地圖無法存放成本大於 1 的地形。</translation>
</message>
<message>
<source>A Python problem has no option “{name}”.</source>
<translation>Python 問題沒有「{name}」選項。</translation>
</message>
<message>
<source>A Python problem takes its heuristics from its own file.</source>
<translation>Python 問題的啟發函數來自它自己的檔案。</translation>
</message>
<message>
<source>A TikZ figure shows one step. Give --step.</source>
<translation>TikZ 圖只顯示一個步驟。請使用 --step。</translation>
</message>
<message>
<source>A bare figure is one picture, with no steps.</source>
<translation>題目圖只是一張圖片，沒有步驟。</translation>
</message>
<message>
<source>A bare figure shows the board alone.</source>
<translation>題目圖只顯示盤面。</translation>
</message>
<message>
<source>A beam keeps only the nodes with the lowest h at each level. What can go wrong?</source>
<translation>集束搜尋在每一層只保留 h 最低的節點。這會出什麼問題？</translation>
</message>
<message>
<source>A beam: drop the rest</source>
<translation>集束：捨棄其餘節點</translation>
</message>
<message>
<source>A best route always has a node waiting</source>
<translation>最佳路線上總有節點在等候</translation>
</message>
<message>
<source>A better tie rule</source>
<translation>更好的同分規則</translation>
</message>
<message>
<source>A board has each tile from 0 (the blank) to {last} once; {tile} is missing.</source>
<translation>盤面上 0（空格）到 {last} 的方塊各須出現一次；缺少 {tile}。</translation>
</message>
<message>
<source>A board needs at least 2 rows and 2 columns, and at most 16 squares.</source>
<translation>盤面至少要 2 列 2 欄，且最多 16 格。</translation>
</message>
<message>
<source>A board of {count} squares is not square. Put / between its rows.</source>
<translation>{count} 格的盤面不是正方形。請在各列之間加上 /。</translation>
</message>
<message>
<source>A bracket is never closed.</source>
<translation>有個括號沒有結束。</translation>
</message>
<message>
<source>A budget must be a number above 0.</source>
<translation>額度必須是大於 0 的數字。</translation>
</message>
<message>
<source>A careless opponent</source>
<translation>粗心的對手</translation>
</message>
<message>
<source>A cell is (x, y), counted from (0, 0) at the top left.</source>
<translation>格子以 (x, y) 表示，左上角為 (0, 0)。</translation>
</message>
<message>
<source>A cell is expanded</source>
<translation>展開某個格子</translation>
</message>
<message>
<source>A cell is far too long, or its quotation marks are not closed.</source>
<translation>有個欄位太長，或其引號沒有結束。</translation>
</message>
<message>
<source>A cell is not named by numbers here, since the row or the column may come first. Mark S and G in the grid, or give --start and --goal.</source>
<translation>這裡不能用數字指定格子，因為無法確定列和欄哪個在前。請在網格中標出 S 和 G，或指定 --start 和 --goal。</translation>
</message>
<message>
<source>A cell may cost at most {most}.</source>
<translation>一格的成本最多為 {most}。</translation>
</message>
<message>
<source>A chain of {count:,} nodes. Double-click to unfold it.</source>
<translation>由 {count:,} 個節點組成的鏈。按兩下即可打開。</translation>
</message>
<message>
<source>A chance node</source>
<translation>機率節點</translation>
</message>
<message>
<source>A chance node needs a probability for each child. Children: {children}. Probabilities: {given}.</source>
<translation>機率節點的每個子節點都要有一個機率。子節點：{children}。機率：{given}。</translation>
</message>
<message>
<source>A chance node takes the average, weighted by the probabilities: {sum}.</source>
<translation>機率節點取以機率加權的平均：{sum}。</translation>
</message>
<message>
<source>A chance node's probabilities must add up to 1, but {terms} = {total}.</source>
<translation>機率節點的機率總和必須是 1，但 {terms} = {total}。</translation>
</message>
<message>
<source>A character can walk only on a grid.</source>
<translation>角色只能在網格上行走。</translation>
</message>
<message>
<source>A character moves in eight directions, each at cost 1, so h is the diagonal distance to the ship. From the top down, its five neighbours have h = 7, 6, 6, 6, 7. It always steps to the unvisited neighbour of least h.</source>
<translation>角色可往八個方向移動，每步成本 1，所以 h 是到太空船的對角距離。由上而下，它的五個鄰格是 h = 7、6、6、6、7。它總是走向 h 最小且沒去過的鄰格。</translation>
</message>
<message>
<source>A checkers position looks like B:W18,24,K10:B12,16,K22.</source>
<translation>西洋跳棋的局面寫法如 B:W18,24,K10:B12,16,K22。</translation>
</message>
<message>
<source>A child of a chance node is never cut: the average needs every value.</source>
<translation>機率節點的子節點不會被剪枝：平均需要每一個值。</translation>
</message>
<message>
<source>A class has 1 to {most:,} students.</source>
<translation>一個班級須有 1 到 {most:,} 名學生。</translation>
</message>
<message>
<source>A close call</source>
<translation>些微之差</translation>
</message>
<message>
<source>A comparison holds at most {most} searches.</source>
<translation>一次最多比較 {most} 個搜尋。</translation>
</message>
<message>
<source>A cost of {cost} is outside the range that can be added up exactly here: from {least} to {most}.</source>
<translation>成本 {cost} 超出這裡能精確加總的範圍：{least} 到 {most}。</translation>
</message>
<message>
<source>A cut is made</source>
<translation>發生剪枝</translation>
</message>
<message>
<source>A deal must hold each of the 28 tiles once.</source>
<translation>發牌時 28 張牌必須各出現一次。</translation>
</message>
<message>
<source>A dearer goal went before n.</source>
<translation>成本較高的目標排在 n 之前。</translation>
</message>
<message>
<source>A diagonal move may cut any corner.</source>
<translation>斜走時可以切過任何牆角。</translation>
</message>
<message>
<source>A diagonal move needs both cells beside it free.</source>
<translation>斜走時，兩側的格子都必須是空的。</translation>
</message>
<message>
<source>A diagonal move needs one cell beside it free.</source>
<translation>斜走時，至少一側的格子必須是空的。</translation>
</message>
<message>
<source>A disc must rest on the bottom or on another disc.</source>
<translation>棋子必須落在底部或另一顆棋子上。</translation>
</message>
<message>
<source>A draw gives something away</source>
<translation>摸牌會洩漏資訊</translation>
</message>
<message>
<source>A first child is never cut: its parent knows nothing yet, and α = {alpha} is below β = {beta}.</source>
<translation>第一個子節點不會被剪掉：父節點還一無所知，且 α = {alpha} 小於 β = {beta}。</translation>
</message>
<message>
<source>A fixed depth is too slow in some positions, and leaves time unused in others.</source>
<translation>固定深度在某些局面太慢，在另一些局面又用不完時間。</translation>
</message>
<message>
<source>A fleet needs at least one ship, and no ship twice.</source>
<translation>艦隊至少要有一艘船，且不能重複。</translation>
</message>
<message>
<source>A free pawn?</source>
<translation>白吃一個兵？</translation>
</message>
<message>
<source>A game character follows its nose through an asteroid field.</source>
<translation>遊戲角色憑直覺穿越小行星帶。</translation>
</message>
<message>
<source>A game of dominoes needs at least one round.</source>
<translation>一局骨牌至少要有一回合。</translation>
</message>
<message>
<source>A graph needs a start and at least one goal among its nodes.</source>
<translation>圖的節點中必須有一個起點和至少一個目標。</translation>
</message>
<message>
<source>A graph, as it is typed in this program</source>
<translation>圖：本程式的輸入格式</translation>
</message>
<message>
<source>A graph: each row and each column is a node</source>
<translation>圖：每一列和每一欄都是一個節點</translation>
</message>
<message>
<source>A graph: each row is a node and its neighbours</source>
<translation>圖：每一列是一個節點及其鄰居</translation>
</message>
<message>
<source>A graph: each row is an edge</source>
<translation>圖：每一列是一條邊</translation>
</message>
<message>
<source>A grid may have at most {most:,} goals.</source>
<translation>網格最多只能有 {most:,} 個目標。</translation>
</message>
<message>
<source>A grid of {width} × {height} is outside the limits: from 1 to {cells:,} cells, and at most {side:,} along a side.</source>
<translation>{width} × {height} 的網格超出限制：須有 1 到 {cells:,} 格，且每邊最多 {side:,} 格。</translation>
</message>
<message>
<source>A grid's cells must be a two-dimensional array of uint8.</source>
<translation>網格的格子必須是 uint8 的二維陣列。</translation>
</message>
<message>
<source>A grid: each number or mark is a cell</source>
<translation>網格：每個數字或符號是一個格子</translation>
</message>
<message>
<source>A guess at the order</source>
<translation>猜一個順序</translation>
</message>
<message>
<source>A is next to B</source>
<translation>A 與 B 相鄰</translation>
</message>
<message>
<source>A jump is possible, so you must jump.</source>
<translation>有子可跳吃時，就必須跳吃。</translation>
</message>
<message>
<source>A key is a PDF or a table, and cannot be bare.</source>
<translation>解答是 PDF 或表格，不能使用 --bare。</translation>
</message>
<message>
<source>A key needs a problem with a start and a goal.</source>
<translation>解答需要有起點和目標的問題。</translation>
</message>
<message>
<source>A leaf has been reached.</source>
<translation>已到達葉節點。</translation>
</message>
<message>
<source>A lesson has its own searches and steps. To change one, give its --scene.</source>
<translation>課程有自己的搜尋和步驟。若要更改，請用 --scene 指定場景。</translation>
</message>
<message>
<source>A lesson holds at most {most:,} scenes.</source>
<translation>一個課程最多有 {most:,} 個場景。</translation>
</message>
<message>
<source>A lesson never runs code by itself. Click Run this file, above the board.</source>
<translation>課程絕不會自行執行程式碼。請按盤面上方的「執行這個檔案」。</translation>
</message>
<message>
<source>A limit on depth</source>
<translation>限制深度</translation>
</message>
<message>
<source>A list is needed here.</source>
<translation>這裡需要清單。</translation>
</message>
<message>
<source>A little deeper</source>
<translation>再深一點</translation>
</message>
<message>
<source>A low c keeps to the moves that look best. A high c tries all moves alike.</source>
<translation>c 小時專注於看來最好的走步；c 大時平均嘗試所有走步。</translation>
</message>
<message>
<source>A map may have at most {most} landmarks.</source>
<translation>地圖最多只能有 {most} 個地標。</translation>
</message>
<message>
<source>A map of {width} × {height} is too large to walk: a moving world has at most {cells:,} cells.</source>
<translation>{width} × {height} 的地圖太大，無法行走：動態世界最多 {cells:,} 格。</translation>
</message>
<message>
<source>A match has two players, such as --players hard,easy.</source>
<translation>比賽需要兩位玩家，例如 --players hard,easy。</translation>
</message>
<message>
<source>A match needs at least one game, not {games}.</source>
<translation>比賽至少要有一局，不能是 {games} 局。</translation>
</message>
<message>
<source>A miss is news too</source>
<translation>未命中也是資訊</translation>
</message>
<message>
<source>A move changes both g and h by one, so f either stays the same or jumps. That is why the bound skips a value.</source>
<translation>每走一步，g 和 h 都各變動一，所以 f 不是不變就是跳升。因此界限會跳過一個值。</translation>
</message>
<message>
<source>A move that loses its first playout is never tried again. So column 4 gets just 1 visit, and column 7 gets 1,993 of 2,000. With the bonus, the same effort finds the centre.</source>
<translation>第一次隨機對局就輸的走步不會再被嘗試。因此第 4 行只有 1 次造訪，第 7 行卻有 1,993 次，總數是 2,000 次。有了加分，同樣的工夫就能找到中央。</translation>
</message>
<message>
<source>A moving world</source>
<translation>會動的世界</translation>
</message>
<message>
<source>A moving world has one goal. Remove the others first.</source>
<translation>動態世界只有一個目標。請先移除其他目標。</translation>
</message>
<message>
<source>A name holds a control character.</source>
<translation>名稱中含有控制字元。</translation>
</message>
<message>
<source>A name or a number is needed here.</source>
<translation>這裡需要名稱或數字。</translation>
</message>
<message>
<source>A neighbour is a name, or a name and a cost.</source>
<translation>鄰居應是一個名稱，或名稱加上成本。</translation>
</message>
<message>
<source>A node is visited</source>
<translation>走訪某個節點</translation>
</message>
<message>
<source>A node n of a best route waits in the frontier, with its least g.</source>
<translation>最佳路線上有個節點 n，以其最小的 g 在邊界中等候。</translation>
</message>
<message>
<source>A node needs a name.</source>
<translation>節點必須有名稱。</translation>
</message>
<message>
<source>A node that replaces another has just entered.</source>
<translation>取代舊項目的節點視為剛剛進入。</translation>
</message>
<message>
<source>A number</source>
<translation>一個數字</translation>
</message>
<message>
<source>A number, or inf or -inf for infinity.</source>
<translation>數字，或以 inf、-inf 表示無限大。</translation>
</message>
<message>
<source>A path through the goals is itself a tree that joins them, so the cheapest tree costs no more.</source>
<translation>經過各目標的路徑本身就是連接它們的樹，所以最便宜的樹不會更貴。</translation>
</message>
<message>
<source>A pawn cannot stand on the first or last rank.</source>
<translation>兵不能在第一或最後一橫列。</translation>
</message>
<message>
<source>A picture from a file…</source>
<translation>來自檔案的圖片…</translation>
</message>
<message>
<source>A picture may have at most {megabytes} MB, and {side:,} pixels on a side.</source>
<translation>圖片最多 {megabytes} MB，每邊最多 {side:,} 像素。</translation>
</message>
<message>
<source>A placement through a hit counts 50 times over, so the neighbours of G7 light up: F7 now weighs 609. There is no rule for chasing a ship. The chase comes out of the count.</source>
<translation>經過命中點的擺法以 50 倍計，所以 G7 的鄰格亮了起來：F7 現在的權重是 609。並沒有追擊船艦的規則，追擊是從計數中自然產生的。</translation>
</message>
<message>
<source>A player may draw only when no tile fits. That rule is what makes a draw informative.</source>
<translation>只有無牌可出時才能抽牌。正是這條規則讓抽牌透露資訊。</translation>
</message>
<message>
<source>A position is the columns played, such as 4453, or - for the empty board.</source>
<translation>局面是依序下過的直行，例如 4453；空盤面寫作 -。</translation>
</message>
<message>
<source>A position is {n} of X, O and -, then X or O for the mover.</source>
<translation>局面是 {n} 個 X、O 或 -，再以 X 或 O 表示輪到誰。</translation>
</message>
<message>
<source>A position is “v”, a node from {first} to {last}, x and y.</source>
<translation>位置的格式是「v」、{first} 到 {last} 的節點編號、x 和 y。</translation>
</message>
<message>
<source>A quotation mark before this line is not closed.</source>
<translation>這一行之前有引號未關閉。</translation>
</message>
<message>
<source>A quotation mark is not closed.</source>
<translation>有個引號沒有結束。</translation>
</message>
<message>
<source>A real game is too deep to finish, so the search stops at a depth limit, here 2, and scores the position that it finds. In Reversi the evaluation counts corners and mobility far above discs. Those estimates rise just as true scores would.</source>
<translation>真正的遊戲太深，搜不到底，所以搜尋在深度限制（這裡是 2）停下，為當時的局面評分。在黑白棋中，評估函數看重角和機動性，遠勝於棋子數。這些估計值和真正的分數一樣往上傳。</translation>
</message>
<message>
<source>A real game is too deep to search to its end. What can stand in for the final score?</source>
<translation>真正的棋局太深，搜不到底。可以用什麼代替最終分數？</translation>
</message>
<message>
<source>A repair expands a cell at most twice</source>
<translation>一次修補最多展開每格兩次</translation>
</message>
<message>
<source>A route ends at the last goal that it visits.</source>
<translation>路線在最後造訪的目標結束。</translation>
</message>
<message>
<source>A route that it returns can pass through a state twice.</source>
<translation>它傳回的路線可能經過同一個狀態兩次。</translation>
</message>
<message>
<source>A sample only, of the {count:,} states nearest the start. In place of h* stands the cost of the best route inside the sample.</source>
<translation>僅為樣本，取最靠近起點的 {count:,} 個狀態，並以樣本內最佳路線的成本代替 h*。</translation>
</message>
<message>
<source>A sample only, of {count:,} states: those nearest the goal, and those on the best routes from random states farther out.</source>
<translation>僅為 {count:,} 個狀態的樣本：最靠近目標的狀態，以及從較遠的隨機狀態出發的最佳路線上的狀態。</translation>
</message>
<message>
<source>A scenario is: bucket, map, width, height, start x, y, goal x, y, cost.</source>
<translation>情境的格式是：分組、地圖、寬、高、起點 x 和 y、目標 x 和 y、成本。</translation>
</message>
<message>
<source>A scene has at most {most:,} beats.</source>
<translation>一個場景最多有 {most:,} 個停頓點。</translation>
</message>
<message>
<source>A scene of text</source>
<translation>文字場景</translation>
</message>
<message>
<source>A search is one function</source>
<translation>搜尋就是一個函式</translation>
</message>
<message>
<source>A search that knows everything</source>
<translation>無所不知的搜尋</translation>
</message>
<message>
<source>A second “{mark}”. A grid has only one.</source>
<translation>出現第二個「{mark}」。一個網格只能有一個。</translation>
</message>
<message>
<source>A sheet has room for a whole search of 1 to {most} steps.</source>
<translation>練習單可容納 1 到 {most} 步的完整搜尋。</translation>
</message>
<message>
<source>A short detour</source>
<translation>繞一小段路</translation>
</message>
<message>
<source>A shorter route may exist.</source>
<translation>可能有更短的路線。</translation>
</message>
<message>
<source>A side has at most 12 pieces.</source>
<translation>每方最多 12 個棋子。</translation>
</message>
<message>
<source>A side has at most 16 pieces.</source>
<translation>每方最多 16 個棋子。</translation>
</message>
<message>
<source>A side has at most one king.</source>
<translation>每方最多一個王。</translation>
</message>
<message>
<source>A sliding puzzle: each number is a tile</source>
<translation>滑塊拼圖：每個數字是一個方塊</translation>
</message>
<message>
<source>A solved game</source>
<translation>已破解的遊戲</translation>
</message>
<message>
<source>A spreadsheet has rounded the id to “{id}”. Set the column's format to text, and enter the ids again.</source>
<translation>試算表把學號捨入成了「{id}」。請將該欄設為文字格式，再重新輸入學號。</translation>
</message>
<message>
<source>A state is generated</source>
<translation>某個狀態被產生</translation>
</message>
<message>
<source>A state is reopened</source>
<translation>某個狀態被重新開啟</translation>
</message>
<message>
<source>A state is taken</source>
<translation>某個狀態被取出</translation>
</message>
<message>
<source>A state may have at most {most:,} successors.</source>
<translation>一個狀態最多只能有 {most:,} 個後繼。</translation>
</message>
<message>
<source>A straight move costs 1, unless the cell entered shows another cost.</source>
<translation>直走一步的成本是 1，除非進入的格子標有其他成本。</translation>
</message>
<message>
<source>A student gets a point for each step before the first wrong one. The answers are a table with a column of ids and a column of answers.</source>
<translation>第一個錯誤之前的每一步各得一分。答案是含有學號欄與答案欄的表格。</translation>
</message>
<message>
<source>A sweep needs at least one weight.</source>
<translation>掃描至少需要一個權重。</translation>
</message>
<message>
<source>A table of h belongs to a graph. Open the graph first.</source>
<translation>h 值表必須搭配圖。請先開啟圖。</translation>
</message>
<message>
<source>A table of h belongs to a graph. Open the graph, and give this file with --heuristic.</source>
<translation>h 值表必須搭配圖。請開啟圖，再以 --heuristic 指定這個檔案。</translation>
</message>
<message>
<source>A table of h, for a graph that is open</source>
<translation>h 值表：用於已開啟的圖</translation>
</message>
<message>
<source>A tempting shortcut</source>
<translation>誘人的捷徑</translation>
</message>
<message>
<source>A tempting sum</source>
<translation>誘人的總和</translation>
</message>
<message>
<source>A text grid cannot say that all goals must be visited. Save a document instead.</source>
<translation>文字網格無法表示必須造訪所有目標。請改存成文件。</translation>
</message>
<message>
<source>A text grid needs costs up to 9, and its start and goal on two cells of cost 1.</source>
<translation>文字網格的成本最多為 9，且起點和目標須在兩個成本為 1 的格子上。</translation>
</message>
<message>
<source>A tile may jump from anywhere, but only into the blank. Each misplaced tile takes one move, and each ring of tiles that hold one another's squares one more.</source>
<translation>方塊可以從任何地方跳，但只能跳進空格。每個錯位的方塊需一步，每個互佔位置的循環再多一步。</translation>
</message>
<message>
<source>A tile may jump to any square, so each tile that is out of place takes one move.</source>
<translation>方塊可以跳到任何一格，所以每個錯位的方塊只需一步。</translation>
</message>
<message>
<source>A tile may move from square A to square B if:</source>
<translation>方塊可以從 A 格移到 B 格，條件是：</translation>
</message>
<message>
<source>A tile may step onto any neighbouring square, even a full one, so each walks straight home.</source>
<translation>方塊可以移到任何相鄰的格子，即使已被佔用，所以每個都能直接歸位。</translation>
</message>
<message>
<source>A trace table would give the answer to the open question away.</source>
<translation>追蹤表會洩漏目前問題的答案。</translation>
</message>
<message>
<source>A trap for greedy search</source>
<translation>貪婪搜尋的陷阱</translation>
</message>
<message>
<source>A tree can be at most {n} levels deep.</source>
<translation>樹最多只能有 {n} 層。</translation>
</message>
<message>
<source>A tree can have at most {n} nodes.</source>
<translation>樹最多只能有 {n} 個節點。</translation>
</message>
<message>
<source>A tree has one root, as in [[3,5],[2,9]].</source>
<translation>樹只有一個根，例如 [[3,5],[2,9]]。</translation>
</message>
<message>
<source>A vertex begins with its number, from 1 to {last}.</source>
<translation>頂點要以其編號開頭，範圍是 1 到 {last}。</translation>
</message>
<message>
<source>A waiting node’s g can fall</source>
<translation>等候中的節點，g 可能下降</translation>
</message>
<message>
<source>A walk among drifting asteroids</source>
<translation>在漂流的小行星間行走</translation>
</message>
<message>
<source>A walk has no setting “{name}”.</source>
<translation>行走沒有「{name}」這項設定。</translation>
</message>
<message>
<source>A weight is written TERM=N, not “{text}”.</source>
<translation>權重須寫成 TERM=N，而不是「{text}」。</translation>
</message>
<message>
<source>A weight must be from −{most} to {most}.</source>
<translation>權重必須介於 −{most} 到 {most}。</translation>
</message>
<message>
<source>A whole search at each change</source>
<translation>每次改變一次完整搜尋</translation>
</message>
<message>
<source>A whole search each time it is blocked</source>
<translation>每次受阻一次完整搜尋</translation>
</message>
<message>
<source>A win is 1, and a draw 0.5.</source>
<translation>勝為 1，和為 0.5。</translation>
</message>
<message>
<source>A win is worth {win}.</source>
<translation>獲勝值 {win}。</translation>
</message>
<message>
<source>A*</source>
<translation>A*</translation>
</message>
<message>
<source>A* across Romania, one city at a time, with every f worked out.</source>
<translation>A* 橫越羅馬尼亞，一次一座城市，算出每一個 f。</translation>
</message>
<message>
<source>A* at each change</source>
<translation>每次改變都跑 A*</translation>
</message>
<message>
<source>A* at each change expands 1,131 cells, A* when blocked 671, D* Lite 356 and LRTA* only 27. But LRTA* walks farthest: 28.2, against 21.9 for the first.</source>
<translation>每次改變都跑 A* 展開 1,131 格，受阻才跑 A* 是 671，D* Lite 是 356，LRTA* 只有 27。但 LRTA* 走得最遠：28.2，而第一個是 21.9。</translation>
</message>
<message>
<source>A* can simply start again at each change. By tick 6 it has searched 7 times and expanded 752 cells, mostly the same ones over and over.</source>
<translation>A* 可以在每次改變時重新開始。到時刻 6，它已搜尋 7 次，展開 752 格，大多是一再重複的格子。</translation>
</message>
<message>
<source>A* enters the winding passage too. Ask what makes it turn back, where greedy search did not.</source>
<translation>A* 也會走進彎曲的通道。問學生：貪婪搜尋沒回頭，它為什麼回頭？</translation>
</message>
<message>
<source>A* expands {own:,}, against {blind:,} with h = 0.</source>
<translation>A* 展開 {own:,} 個節點，h = 0 時為 {blind:,} 個。</translation>
</message>
<message>
<source>A* expands {own:,}; with h = 0 it is unfinished after {blind:,}.</source>
<translation>A* 展開 {own:,} 個節點；h = 0 時展開 {blind:,} 個仍未完成。</translation>
</message>
<message>
<source>A* forgets nothing</source>
<translation>A* 什麼都不忘</translation>
</message>
<message>
<source>A* has left one branch for another, and Fagaras has put Bucharest in the frontier at 450. But Pitesti waits at 417. While something cheaper may exist, the search goes on.</source>
<translation>A* 從一個分支換到另一個，Fagaras 把 Bucharest 以 450 放進邊界。但 Pitesti 以 417 等候著。只要還可能有成本更低的路線，搜尋就繼續。</translation>
</message>
<message>
<source>A* is unfinished after {own:,} expansions.</source>
<translation>A* 展開 {own:,} 次後仍未完成。</translation>
</message>
<message>
<source>A* keeps the bill</source>
<translation>A* 會記帳</translation>
</message>
<message>
<source>A* knows no more about the walls than greedy search did. It only remembers what it has spent.</source>
<translation>A* 對牆的了解並不比貪婪搜尋多，它只是記得已經花了多少。</translation>
</message>
<message>
<source>A* now knows the true cost left from every cell. Will it walk straight to the goal?</source>
<translation>A* 現在知道每個格子真正的剩餘成本。它會直接走到目標嗎？</translation>
</message>
<message>
<source>A* runs out of memory first. IDA* forgets almost everything, and is still optimal.</source>
<translation>A* 最先耗盡的是記憶體。IDA* 幾乎什麼都不記，卻仍是最佳的。</translation>
</message>
<message>
<source>A* runs with the Manhattan distance. Can that estimate ever be too high?</source>
<translation>A* 使用曼哈頓距離。這個估計有可能太高嗎？</translation>
</message>
<message>
<source>A* searches from scratch at each tick at which the known map changes, which is just when D* Lite repairs.</source>
<translation>已知地圖每次改變，A* 都從頭搜尋；D* Lite 也正是在這些時刻修補。</translation>
</message>
<message>
<source>A* searches from scratch, and expands {count:,}.</source>
<translation>A* 從頭搜尋，展開 {count:,} 格。</translation>
</message>
<message>
<source>A* sets out from Arad for Bucharest. Can we save it some work?</source>
<translation>A* 從 Arad 出發前往 Bucharest。我們能幫它省點工嗎？</translation>
</message>
<message>
<source>A* solves a sliding puzzle. Watch how many boards it has to keep.</source>
<translation>A* 正在解滑塊拼圖。注意它得保留多少盤面。</translation>
</message>
<message>
<source>A* took 6 cities, and f never fell: 366, 393, 413, 415, 417, 418. Every city still waiting has a higher f, so none of them can lie on a better route.</source>
<translation>A* 取出 6 座城市，f 從未下降：366、393、413、415、417、418。仍在等候的城市 f 都更高，所以都不可能位於更好的路線上。</translation>
</message>
<message>
<source>A* tries the door too. But every bend adds to g, and soon the cells outside have the lower f. It expands 95 cells, and comes back with the route of 23.</source>
<translation>A* 也試了那扇門。但每個彎都讓 g 增加，很快地，外面的格子 f 就比較低了。它展開 95 格，帶回成本 23 的路線。</translation>
</message>
<message>
<source>A* when blocked</source>
<translation>受阻才跑 A*</translation>
</message>
<message>
<source>A* when blocked searches only if a change leaves it with no route, so it can miss a short cut.</source>
<translation>受阻才跑 A* 只在改變使它沒有路線時才搜尋，所以可能錯過捷徑。</translation>
</message>
<message>
<source>A*: stopped at {count:,}</source>
<translation>A*：停在 {count:,}</translation>
</message>
<message>
<source>A*: {count:,}</source>
<translation>A*：{count:,}</translation>
</message>
<message>
<source>AIMA</source>
<translation>AIMA</translation>
</message>
<message>
<source>AIspace search problem</source>
<translation>AIspace 搜尋問題</translation>
</message>
<message>
<source>About Search Explorer</source>
<translation>關於 Search Explorer</translation>
</message>
<message>
<source>Across the asteroids</source>
<translation>穿越小行星帶</translation>
</message>
<message>
<source>Across: {n}</source>
<translation>橫放：{n}</translation>
</message>
<message>
<source>Active king in the ending</source>
<translation>殘局中活躍的王</translation>
</message>
<message>
<source>Add a beat at this step</source>
<translation>在這一步加入停頓點</translation>
</message>
<message>
<source>Add a child</source>
<translation>新增子節點</translation>
</message>
<message>
<source>Add a landmark</source>
<translation>加入地標</translation>
</message>
<message>
<source>Add a loop</source>
<translation>新增自環</translation>
</message>
<message>
<source>Add a node</source>
<translation>新增節點</translation>
</message>
<message>
<source>Add a search</source>
<translation>新增搜尋</translation>
</message>
<message>
<source>Add goals</source>
<translation>加入目標</translation>
</message>
<message>
<source>Add late students</source>
<translation>加入新學生</translation>
</message>
<message>
<source>Add text or a picture</source>
<translation>加入文字或圖片</translation>
</message>
<message>
<source>Add the cost so far to the estimate of the rest, and f = g + h prices the whole trip through a node. A* finds the route of cost 40, as uniform cost did, with 267 expansions in place of 400.</source>
<translation>把目前的成本加上剩餘的估計，f = g + h 就是經過某節點的全程估價。A* 和均一成本一樣找到成本 40 的路線，但只展開 267 次，而非 400 次。</translation>
</message>
<message>
<source>Add to the goals</source>
<translation>加入目標</translation>
</message>
<message>
<source>Add what is on show to the lesson, or begin a lesson with it.</source>
<translation>把目前顯示的內容加入課程，或以它開始新課程。</translation>
</message>
<message>
<source>Added</source>
<translation>加入</translation>
</message>
<message>
<source>Added {count}</source>
<translation>加入 {count} 個</translation>
</message>
<message>
<source>Admissible but inconsistent</source>
<translation>可採納但不一致</translation>
</message>
<message>
<source>Admissible: h ≤ h* in every state.</source>
<translation>可採納：每個狀態都有 h ≤ h*。</translation>
</message>
<message>
<source>Advanced pawns</source>
<translation>挺進的兵</translation>
</message>
<message>
<source>After 20,000 simulations, the centre column has had 12,171 of them, and its mean for Red is 0.63. The visits gather where the results are good, so the move with the most visits is played.</source>
<translation>20,000 次模擬之後，中央那一行佔了 12,171 次，對紅方的平均是 0.63。造訪會集中在結果好的地方，所以走造訪最多的那一步。</translation>
</message>
<message>
<source>After {line}, no term of the evaluation has changed.</source>
<translation>走完 {line} 後，評估的各項都沒有改變。</translation>
</message>
<message>
<source>After {line}, the evaluation for {side} goes from {start} to {end}: {changes}.</source>
<translation>走完 {line} 後，{side}的評估值從 {start} 變成 {end}：{changes}。</translation>
</message>
<message>
<source>After {line}, the game is drawn.</source>
<translation>走完 {line} 後，雙方和局。</translation>
</message>
<message>
<source>After {line}, {file} makes the position worth {value} to {side}.</source>
<translation>走完 {line} 之後，{file} 認為此局面對{side}的價值是 {value}。</translation>
</message>
<message>
<source>After {line}, {side} has won.</source>
<translation>走完 {line} 後，{side}獲勝。</translation>
</message>
<message>
<source>Afterwards, turn the exploration dial up as well. The visits spread evenly, and the tree stays shallow.</source>
<translation>之後也把探索調高。造訪會平均分散，樹則長不深。</translation>
</message>
<message>
<source>Against best play, to its depth</source>
<translation>在其深度內，對最佳走法而言</translation>
</message>
<message>
<source>Against random replies, {move} is worth {value} to {side} on average. A win is {win}.</source>
<translation>對手隨機回應時，{move} 對{side}平均值 {value}。獲勝值 {win}。</translation>
</message>
<message>
<source>Algorithm</source>
<translation>演算法</translation>
</message>
<message>
<source>Algorithms</source>
<translation>演算法</translation>
</message>
<message>
<source>All at once</source>
<translation>一次完成</translation>
</message>
<message>
<source>All correct.</source>
<translation>全部正確。</translation>
</message>
<message>
<source>All files (*)</source>
<translation>所有檔案 (*)</translation>
</message>
<message>
<source>All hands face up</source>
<translation>全部亮牌</translation>
</message>
<message>
<source>All that can be opened ({endings})</source>
<translation>所有可開啟的檔案 ({endings})</translation>
</message>
<message>
<source>All {count:,} climbs got stuck, and this one got lowest.</source>
<translation>{count:,} 次爬山全都卡住，這一次的 h 最低。</translation>
</message>
<message>
<source>Allowed moves</source>
<translation>允許的走步</translation>
</message>
<message>
<source>Along the grid</source>
<translation>沿網格</translation>
</message>
<message>
<source>Alpha-beta</source>
<translation>Alpha-beta</translation>
</message>
<message>
<source>Alpha-beta and move order</source>
<translation>Alpha-beta 與走步順序</translation>
</message>
<message>
<source>Alpha-beta is exact at the root. Values further down may be only bounds.</source>
<translation>Alpha-beta 在根節點是精確的，下層的值可能只是界限。</translation>
</message>
<message>
<source>Alphabetical</source>
<translation>依字母順序</translation>
</message>
<message>
<source>Always heading for the goal can cost dearly, or never arrive at all.</source>
<translation>一味朝目標前進，可能代價高昂，甚至永遠到不了。</translation>
</message>
<message>
<source>Always take the node that has cost least so far. Which way will the search spread?</source>
<translation>每次都取出目前成本最低的節點。搜尋會往哪裡擴散？</translation>
</message>
<message>
<source>An 8-puzzle in five moves</source>
<translation>五步可解的 8 格滑塊拼圖</translation>
</message>
<message>
<source>An A* with a bug</source>
<translation>有錯誤的 A*</translation>
</message>
<message>
<source>An A* with a bug to find</source>
<translation>藏有錯誤的 A*</translation>
</message>
<message>
<source>An adjacency matrix needs one row and one column for each node, but this has {rows} rows and {columns} different columns.</source>
<translation>相鄰矩陣的每個節點都需要一列和一欄，但這裡有 {rows} 列和 {columns} 個不同的欄。</translation>
</message>
<message>
<source>An adjacency matrix needs the same names in its first row and first column.</source>
<translation>相鄰矩陣的第一列和第一欄必須有相同的名稱。</translation>
</message>
<message>
<source>An arc is “a”, the numbers of two nodes, and a cost of 0 or more.</source>
<translation>弧的格式是「a」、兩個節點的編號，以及至少為 0 的成本。</translation>
</message>
<message>
<source>An arc is “a”, two nodes from 1 to {last}, and a cost of 0 or more.</source>
<translation>弧的格式是「a」、兩個 1 到 {last} 的節點，以及不小於 0 的成本。</translation>
</message>
<message>
<source>An average needs exact values, so α and β start afresh.</source>
<translation>平均需要確切的值，所以 α 與 β 重新開始。</translation>
</message>
<message>
<source>An earlier row gives this node another h.</source>
<translation>前面有一列給了這個節點不同的 h。</translation>
</message>
<message>
<source>An edge must join exactly two nodes.</source>
<translation>一條邊必須恰好連接兩個節點。</translation>
</message>
<message>
<source>An edge needs the names of two nodes.</source>
<translation>一條邊需要兩個節點的名稱。</translation>
</message>
<message>
<source>An event must have named fields, such as type and id.</source>
<translation>事件必須有具名欄位，例如 type 和 id。</translation>
</message>
<message>
<source>An exam graph</source>
<translation>考題中的圖</translation>
</message>
<message>
<source>An example.</source>
<translation>這是範例。</translation>
</message>
<message>
<source>An exercise in alpha-beta</source>
<translation>Alpha-beta 練習題</translation>
</message>
<message>
<source>An exercise takes {low} to {high} steps.</source>
<translation>一道題目有 {low} 到 {high} 步。</translation>
</message>
<message>
<source>An exercise tree has no board.</source>
<translation>練習樹沒有盤面。</translation>
</message>
<message>
<source>An experiment needs a heuristic, a board, and depths of 1 or more.</source>
<translation>實驗需要啟發函數、盤面，以及至少為 1 的深度。</translation>
</message>
<message>
<source>An h for each cell visited</source>
<translation>每個走過的格子一個 h</translation>
</message>
<message>
<source>An h that is too high: first as an accident, then as a bargain.</source>
<translation>過高的 h：先是意外，再是交易。</translation>
</message>
<message>
<source>An h that never overestimates can still make A* do its work again.</source>
<translation>從不高估的 h，仍可能讓 A* 重做工作。</translation>
</message>
<message>
<source>An honest estimate</source>
<translation>誠實的估計</translation>
</message>
<message>
<source>An id or a name is one line of at most {most} characters.</source>
<translation>學號或姓名只能有一行，最多 {most} 個字元。</translation>
</message>
<message>
<source>An inconsistent heuristic</source>
<translation>不一致的啟發函數</translation>
</message>
<message>
<source>An inviting door</source>
<translation>誘人的門</translation>
</message>
<message>
<source>An opponent answers</source>
<translation>對手會回應</translation>
</message>
<message>
<source>An overestimate does harm only when it hides every best route.</source>
<translation>高估只有在遮住所有最佳路線時才有害。</translation>
</message>
<message>
<source>And then?</source>
<translation>然後呢？</translation>
</message>
<message>
<source>Animation</source>
<translation>動畫</translation>
</message>
<message>
<source>Another file…</source>
<translation>其他檔案…</translation>
</message>
<message>
<source>Another game begins here, but a KIF file holds only one.</source>
<translation>這裡開始了另一局，但一個 KIF 檔只能有一局。</translation>
</message>
<message>
<source>Another move here replaces the rest of the game.</source>
<translation>在這裡改走別步，會取代之後的對局。</translation>
</message>
<message>
<source>Answer key</source>
<translation>解答</translation>
</message>
<message>
<source>Answer:</source>
<translation>答案：</translation>
</message>
<message>
<source>Answering the centre</source>
<translation>如何回應中央</translation>
</message>
<message>
<source>Anticlockwise from up</source>
<translation>從上方起逆時針</translation>
</message>
<message>
<source>Any of these goals will do. What should h measure?</source>
<translation>到達任何一個目標都可以。h 該量什麼？</translation>
</message>
<message>
<source>Any solvable board</source>
<translation>任一有解的盤面</translation>
</message>
<message>
<source>Any solvable board…</source>
<translation>任一有解的盤面…</translation>
</message>
<message>
<source>Arabic (Windows-1256)</source>
<translation>阿拉伯文 (Windows-1256)</translation>
</message>
<message>
<source>Arad is the only city in the frontier. Work out f for each of its neighbours.</source>
<translation>邊界中只有 Arad。請算出它每個鄰居的 f。</translation>
</message>
<message>
<source>Arad to Bucharest</source>
<translation>從 Arad 到 Bucharest</translation>
</message>
<message>
<source>Are the rows or columns that hold only spaces part of the maze?</source>
<translation>只有空白的列或欄是迷宮的一部分嗎？</translation>
</message>
<message>
<source>Are “{one}” and “{other}” the same node?</source>
<translation>「{one}」和「{other}」是同一個節點嗎？</translation>
</message>
<message>
<source>Arrows to parents</source>
<translation>指向父節點的箭頭</translation>
</message>
<message>
<source>As in the search on show</source>
<translation>同目前顯示的搜尋</translation>
</message>
<message>
<source>As in the window</source>
<translation>與視窗相同</translation>
</message>
<message>
<source>As soon as α &gt; β at a node, cut off the rest of its children.</source>
<translation>節點一旦 α &gt; β，就剪去它其餘的子節點。</translation>
</message>
<message>
<source>As soon as α ≥ β at a node, cut off the rest of its children.</source>
<translation>節點一旦 α ≥ β，就剪去它其餘的子節點。</translation>
</message>
<message>
<source>As the file says</source>
<translation>依檔案所述</translation>
</message>
<message>
<source>As {algorithm}</source>
<translation>當作{algorithm}</translation>
</message>
<message>
<source>Ask for a cure. Raising the bound faster saves rounds, but the first route found may not be the best.</source>
<translation>請學生想辦法。界限升得快可以減少輪數，但先找到的路線未必最佳。</translation>
</message>
<message>
<source>Ask for a map on which the lucky rule loses.</source>
<translation>請學生設計一張讓這條幸運規則輸掉的地圖。</translation>
</message>
<message>
<source>Ask for a map on which the sum is far too high. Goals in a row will do.</source>
<translation>請學生想一張總和高得離譜的地圖。把目標排成一列就行了。</translation>
</message>
<message>
<source>Ask for each new h before you step. Hill climbing would stay in this dip.</source>
<translation>每走一步前，先問新的 h 是多少。爬山法會停在這個低谷。</translation>
</message>
<message>
<source>Ask for the proof: a misplaced tile is at least a move from home.</source>
<translation>請學生證明：錯位的方塊離原位至少一步。</translation>
</message>
<message>
<source>Ask for α and β</source>
<translation>要求填 α 和 β</translation>
</message>
<message>
<source>Ask how a test could catch this bug. It needs a problem whose best cost is known.</source>
<translation>問學生測試要怎麼抓到這個錯誤。它需要一個已知最佳成本的問題。</translation>
</message>
<message>
<source>Ask how these values were found. It took a whole search, backwards from the goal.</source>
<translation>問學生這些值是怎麼求出的。那需要從目標反向做一次完整的搜尋。</translation>
</message>
<message>
<source>Ask me next time</source>
<translation>下次再問我</translation>
</message>
<message>
<source>Ask the class to list the assumptions before you show them.</source>
<translation>先請全班列出用到的假設，再揭曉。</translation>
</message>
<message>
<source>Ask the class which way they would walk. They can see the walls, and h cannot.</source>
<translation>問全班會怎麼走。他們看得到牆，h 看不到。</translation>
</message>
<message>
<source>Ask the players in the class for their own rules of thumb.</source>
<translation>問班上會玩的人有什麼經驗法則。</translation>
</message>
<message>
<source>Ask what a person with a map knows that these searches do not. That is the heuristic, in the next lesson.</source>
<translation>問學生：拿著地圖的人知道什麼是這些搜尋不知道的？那就是下一課的啟發函數。</translation>
</message>
<message>
<source>Ask what is left if only the other rule is struck out. That gives Gaschnig’s heuristic.</source>
<translation>問學生如果只刪去另一條規則會如何。那就是 Gaschnig 啟發函數。</translation>
</message>
<message>
<source>Ask what the search may claim when it ends. Then raise the limit in the bar above the map.</source>
<translation>問大家搜尋結束時能下什麼結論。然後在地圖上方的列中提高限制。</translation>
</message>
<message>
<source>Ask what the students’ own code would do here.</source>
<translation>問學生他們自己的程式在這裡會怎麼做。</translation>
</message>
<message>
<source>Ask where a good guess could come from. A shallower search is the subject of the next lesson.</source>
<translation>問學生好的猜測從哪裡來。較淺的搜尋就是下一課的主題。</translation>
</message>
<message>
<source>Ask where on these curves a video game would sit, and where a delivery firm.</source>
<translation>問學生電玩遊戲會選曲線上的哪一點，貨運公司又會選哪一點。</translation>
</message>
<message>
<source>Ask whether every leaf had to be read. That leads to alpha-beta.</source>
<translation>問學生是否每個葉節點都非看不可。這就引出 alpha-beta。</translation>
</message>
<message>
<source>Ask which of the stored boards could be thrown away, and what that would cost.</source>
<translation>問學生哪些儲存的盤面可以丟掉，代價又是什麼。</translation>
</message>
<message>
<source>Ask who would take the second move anyway. With chance, the sizes of the values matter, and not only their order.</source>
<translation>問問誰仍會選第二步。有機率時，重要的不只是值的順序，還有大小。</translation>
</message>
<message>
<source>Ask why a few cells escape. At the goal, any multiple of h is still nothing.</source>
<translation>問學生為什麼有少數格子倖免。在目標處，h 乘上任何倍數仍是零。</translation>
</message>
<message>
<source>Ask why alternate squares are enough. Even the smallest ship covers both colours.</source>
<translation>問學生為什麼隔格射擊就夠了。連最小的船也會蓋到兩種顏色。</translation>
</message>
<message>
<source>Ask why counting discs is a poor guide. Discs can be flipped back, but corners cannot.</source>
<translation>問學生為什麼數棋子不可靠。棋子會被翻回去，角落不會。</translation>
</message>
<message>
<source>Ask why minimax cannot be used as it stands.</source>
<translation>問學生為什麼不能直接套用極小化極大。</translation>
</message>
<message>
<source>Ask why the distance to a fixed goal would not be admissible.</source>
<translation>問學生：為什麼到某個固定目標的距離不是可採納的？</translation>
</message>
<message>
<source>Ask why this extra search ends. Each capture takes a piece off the board.</source>
<translation>問學生這段額外的搜尋為什麼會結束。每次吃子都讓盤面少一顆棋子。</translation>
</message>
<message>
<source>Ask why we may take the greatest of several heuristics, but not their sum.</source>
<translation>問學生為什麼可以取多個啟發函數的最大值，卻不能取總和。</translation>
</message>
<message>
<source>Asteroid field</source>
<translation>小行星帶</translation>
</message>
<message>
<source>Asteroid, with its drift in {count} ticks</source>
<translation>小行星及其在 {count} 個時刻內的漂移</translation>
</message>
<message>
<source>Asteroids</source>
<translation>小行星</translation>
</message>
<message>
<source>Asteroids: {n}</source>
<translation>小行星：{n}</translation>
</message>
<message>
<source>At depth 2 the recapture is in sight, and White plays Nc3 instead. Deeper is better, but it took 509 nodes in place of 40. How deep can we afford to go, with the clock running?</source>
<translation>在深度 2 看得到回吃，白方改走 Nc3。越深越好，但這用了 509 個節點，而不是 40 個。時鐘在走，我們能負擔多深？</translation>
</message>
<message>
<source>At depth {n} the best move is {move}. The root's value: {value}.</source>
<translation>在深度 {n}，最佳走步是 {move}。根節點的值：{value}。</translation>
</message>
<message>
<source>At depth {n}, the best move for {side} is {move}.</source>
<translation>深度 {n} 時，{side}的最佳走步是 {move}。</translation>
</message>
<message>
<source>At each stop, ask what α is, and why it causes no cut.</source>
<translation>每次停頓都問 α 是多少，為什麼沒造成剪枝。</translation>
</message>
<message>
<source>At random</source>
<translation>隨機</translation>
</message>
<message>
<source>At step {step} you broke a tie in another way, which is allowed. The board keeps to the tie rule, so it stops before that step.</source>
<translation>你在第 {step} 步用了另一種方式處理同分，這是允許的。盤面遵守同分規則，所以停在該步之前。</translation>
</message>
<message>
<source>At the end of this tunnel no neighbour is new. The search retraces 3 moves, to the last cell with an untried neighbour, and sets off again. It fills every pocket that points at the goal, but it does get there.</source>
<translation>在這條隧道的盡頭，沒有新的鄰格。搜尋退回 3 步，到最近一個還有鄰格沒試過的格子，再次出發。它會填滿每個朝向目標的凹處，但終究會抵達。</translation>
</message>
<message>
<source>At the first stop, circle the cells that lead away from the goal. Nothing tells this search where the goal is.</source>
<translation>在第一個停頓處，圈出遠離目標的格子。這個搜尋完全不知道目標在哪裡。</translation>
</message>
<message>
<source>At the limit</source>
<translation>已達限制</translation>
</message>
<message>
<source>At the other end is h*, the true cost left, shown by colour: darker is further. It is the highest that an admissible heuristic can be. At the start it is 40, where Manhattan distance says 28.</source>
<translation>另一個極端是 h*，也就是實際剩餘成本，這裡以顏色表示：越深就越遠。它是可採納啟發函數的上限。在起點它是 40，而曼哈頓距離是 28。</translation>
</message>
<message>
<source>At the state {state}: {cause}</source>
<translation>在狀態 {state}：{cause}</translation>
</message>
<message>
<source>At {node}, on the best route, {estimate}, but the true cost left is {left}.</source>
<translation>在最佳路線上的 {node}，{estimate}，但實際剩餘成本是 {left}。</translation>
</message>
<message>
<source>Audit</source>
<translation>檢驗</translation>
</message>
<message>
<source>Auditing</source>
<translation>檢驗中</translation>
</message>
<message>
<source>Auditing…</source>
<translation>檢驗中…</translation>
</message>
<message>
<source>Automatic</source>
<translation>自動</translation>
</message>
<message>
<source>Average over the dice, or roll dice of your own when the tree is too large.</source>
<translation>對骰子取平均；樹太大時，就自己擲骰子。</translation>
</message>
<message>
<source>B is blank</source>
<translation>B 是空格</translation>
</message>
<message>
<source>B is next, and it leads to A, which has been expanded. What should the search do?</source>
<translation>下一個是 B，而它通往已經展開的 A。搜尋該怎麼做？</translation>
</message>
<message>
<source>B looks dear, with f = 5, so A goes first, by the direct road of cost 3. With a consistent h, a node that is taken has its best g. This one has not.</source>
<translation>B 的 f = 5，看起來很貴，所以 A 經由成本 3 的直達道路先被取出。若 h 一致，取出的節點必有其最佳的 g。這個節點卻沒有。</translation>
</message>
<message>
<source>B reaches A for only 2. A has been expanded already, but it must go back into the frontier, and be expanded again.</source>
<translation>經由 B 到 A 只要 2。A 雖已展開過，仍必須放回邊界，再展開一次。</translation>
</message>
<message>
<source>Back</source>
<translation>上一個</translation>
</message>
<message>
<source>Back up</source>
<translation>回傳</translation>
</message>
<message>
<source>Back up: each node on the way gains a visit, and {result} for {side}. The mean of move {move} is now {wins} / {visits} = {mean}.</source>
<translation>回傳：沿途每個節點多一次造訪，{side}得 {result}。走步 {move} 的平均現在是 {wins} / {visits} = {mean}。</translation>
</message>
<message>
<source>Backed up {count} to {node}.</source>
<translation>回溯 {count} 層到 {node}。</translation>
</message>
<message>
<source>Background</source>
<translation>背景</translation>
</message>
<message>
<source>Backing up</source>
<translation>回溯</translation>
</message>
<message>
<source>Backing up is what parts this search from hill climbing. Press Space to play the rest.</source>
<translation>會後退正是這種搜尋和爬山法的差別。按空白鍵播放其餘部分。</translation>
</message>
<message>
<source>Baltic (Windows-1257)</source>
<translation>波羅的海語系 (Windows-1257)</translation>
</message>
<message>
<source>Bare figure</source>
<translation>題目圖</translation>
</message>
<message>
<source>Battleship</source>
<translation>海戰棋</translation>
</message>
<message>
<source>Battleship needs one level or two, such as --players hard.</source>
<translation>海戰棋需要一或兩個等級，例如 --players hard。</translation>
</message>
<message>
<source>Battleship: a hunt to watch</source>
<translation>海戰棋：觀看一場獵殺</translation>
</message>
<message>
<source>Battleship: counting ships</source>
<translation>海戰棋：計算擺法</translation>
</message>
<message>
<source>Beam search</source>
<translation>集束搜尋</translation>
</message>
<message>
<source>Beats</source>
<translation>停頓點</translation>
</message>
<message>
<source>Before the last step, a node n of a best route waited with its least g.</source>
<translation>在最後一步之前，最佳路線上有個節點 n 以其最小的 g 等候。</translation>
</message>
<message>
<source>Begin</source>
<translation>開始</translation>
</message>
<message>
<source>Begin again, a little deeper</source>
<translation>從頭再來，再深一點</translation>
</message>
<message>
<source>Begin with α = −∞ and β = ∞, and hand both down to each child.</source>
<translation>從 α = −∞、β = ∞ 開始，並把兩者傳給每個子節點。</translation>
</message>
<message>
<source>Below g stands rhs: the best move’s cost, plus the g beyond it. Only cells where they differ need work. The route now costs 11, and the white cells were not touched at all.</source>
<translation>g 的下方是 rhs：最佳走步的成本加上那一格的 g。只有兩者不同的格子需要處理。路線現在的成本是 11，白色格子完全沒有被觸及。</translation>
</message>
<message>
<source>Berkeley CS188</source>
<translation>Berkeley CS188</translation>
</message>
<message>
<source>Beside it</source>
<translation>並排顯示</translation>
</message>
<message>
<source>Best first</source>
<translation>最佳在前</translation>
</message>
<message>
<source>Best line</source>
<translation>最佳變化</translation>
</message>
<message>
<source>Best line: {line}</source>
<translation>最佳變化：{line}</translation>
</message>
<message>
<source>Best move</source>
<translation>最佳走步</translation>
</message>
<message>
<source>Best move first</source>
<translation>最好的走步先看</translation>
</message>
<message>
<source>Best route</source>
<translation>最佳路線</translation>
</message>
<message>
<source>Best so far</source>
<translation>目前最佳</translation>
</message>
<message>
<source>Between admissible heuristics, the higher does less work. Far less.</source>
<translation>同為可採納的啟發函數，較高者的工作量較少，而且少得多。</translation>
</message>
<message>
<source>Between rounds it keeps only the next bound. Ask what else would be worth keeping.</source>
<translation>各輪之間它只保留下一個界限。問大家還有什麼值得保留。</translation>
</message>
<message>
<source>Beyond {most:,} nodes only the start and the goals can change.</source>
<translation>超過 {most:,} 個節點時，只能變更起點和目標。</translation>
</message>
<message>
<source>Bidirectional A*</source>
<translation>雙向 A*</translation>
</message>
<message>
<source>Bidirectional search must remember all states, to see where its sides meet.</source>
<translation>雙向搜尋必須記住所有狀態，才知道兩端在哪裡相遇。</translation>
</message>
<message>
<source>Bidirectional search needs a known goal and moves that can be reversed.</source>
<translation>雙向搜尋需要已知的目標和可逆的走步。</translation>
</message>
<message>
<source>Bishop</source>
<translation>象／角行</translation>
</message>
<message>
<source>Bishops</source>
<translation>象</translation>
</message>
<message>
<source>Black</source>
<translation>黑方</translation>
</message>
<message>
<source>Black and white</source>
<translation>黑白</translation>
</message>
<message>
<source>Black-and-white picture</source>
<translation>黑白圖片</translation>
</message>
<message>
<source>Blank the screen</source>
<translation>遮蔽畫面</translation>
</message>
<message>
<source>Blocked</source>
<translation>堵死</translation>
</message>
<message>
<source>Board</source>
<translation>盤面</translation>
</message>
<message>
<source>Boards</source>
<translation>盤面</translation>
</message>
<message>
<source>Boards a depth</source>
<translation>每個深度的盤面數</translation>
</message>
<message>
<source>Boneyard: {n}</source>
<translation>牌堆：{n}</translation>
</message>
<message>
<source>Boneyard: {tiles}.</source>
<translation>牌堆：{tiles}。</translation>
</message>
<message>
<source>Bonus</source>
<translation>加分</translation>
</message>
<message>
<source>Bookmark this scene</source>
<translation>將此場景加入書籤</translation>
</message>
<message>
<source>Both A and B can be reached from the start. Which will A* take first?</source>
<translation>從起點可以到 A，也可以到 B。A* 會先取哪一個？</translation>
</message>
<message>
<source>Both are too quick to time.</source>
<translation>兩者都快得無法計時。</translation>
</message>
<message>
<source>Both ends of the route. Moves: {moves:,}</source>
<translation>路線的頭尾。步數：{moves:,}</translation>
</message>
<message>
<source>Both find a route of 3 moves, which costs 450. Save a copy of the file, and you can turn it into A*.</source>
<translation>兩者都找到 3 步的路線，成本為 450。儲存一份檔案副本，就能把它改成 A*。</translation>
</message>
<message>
<source>Both fleets are hidden, and no shot has been fired.</source>
<translation>雙方艦隊已藏好，尚未開火。</translation>
</message>
<message>
<source>Both g and the parent change. A program that skips every state it has seen goes wrong here.</source>
<translation>g 和父節點都會改變。略過所有見過狀態的程式會在這裡出錯。</translation>
</message>
<message>
<source>Both heuristics start on the same board. How far apart will they finish?</source>
<translation>兩個啟發函數從同一個盤面出發。結束時會差多少？</translation>
</message>
<message>
<source>Both searches find a solution of 26 moves. With h₁ that takes 44,989 expansions, and with h₂ only 3,978.</source>
<translation>兩個搜尋都找到 26 步的解。用 h₁ 要展開 44,989 次，用 h₂ 只要 3,978 次。</translation>
</message>
<message>
<source>Bound</source>
<translation>界限</translation>
</message>
<message>
<source>Bound w·C*</source>
<translation>界限 w·C*</translation>
</message>
<message>
<source>Branch and bound</source>
<translation>分支定界</translation>
</message>
<message>
<source>Branch and bound looks only for routes that cost less than this. 0 stands for ∞.</source>
<translation>分支定界只尋找成本低於此值的路線。0 代表 ∞。</translation>
</message>
<message>
<source>Branch and bound: lower the bound</source>
<translation>分支定界：降低界限</translation>
</message>
<message>
<source>Breadth-first</source>
<translation>廣度優先</translation>
</message>
<message>
<source>Breadth-first, depth-first, uniform cost and iterative deepening on one graph.</source>
<translation>在同一張圖上比較廣度優先、深度優先、均一成本和疊代加深。</translation>
</message>
<message>
<source>Breadth-first: the oldest</source>
<translation>廣度優先：最舊的</translation>
</message>
<message>
<source>Break it</source>
<translation>讓它失效</translation>
</message>
<message>
<source>Brush size</source>
<translation>筆刷大小</translation>
</message>
<message>
<source>Brush {size}</source>
<translation>筆刷 {size}</translation>
</message>
<message>
<source>Budget of nodes</source>
<translation>節點上限</translation>
</message>
<message>
<source>Budget reached. {cause}</source>
<translation>已達預算。{cause}</translation>
</message>
<message>
<source>Budget reached: stopped at the node limit of {budget:,}, so a route may still exist.</source>
<translation>已達上限：在 {budget:,} 個節點時停止，所以路線仍可能存在。</translation>
</message>
<message>
<source>Budget reached: stopped at the node limit of {budget:,}. The best route so far costs {cost}, but a better one may exist.</source>
<translation>已達預算：在節點上限 {budget:,} 停止。目前最佳路線的成本是 {cost}，但可能還有更好的。</translation>
</message>
<message>
<source>But its route then costs {cost}, and not {own}.</source>
<translation>但這時它的路線成本是 {cost}，而不是 {own}。</translation>
</message>
<message>
<source>But make these first, in this order: {order}.</source>
<translation>但先依此順序產生：{order}。</translation>
</message>
<message>
<source>But make those with a cheaper move first.</source>
<translation>但走步成本較低的先產生。</translation>
</message>
<message>
<source>By name</source>
<translation>依名稱</translation>
</message>
<message>
<source>C fell from 8 to 7 while it waited. Nodes leave in order of cost, so the first route to be taken to G is the cheapest: 9, in 3 moves.</source>
<translation>C 在等待時從 8 降到 7。節點依成本順序取出，所以第一條取出的到 G 路線最便宜：成本 9，共 3 步。</translation>
</message>
<message>
<source>CSV</source>
<translation>CSV</translation>
</message>
<message>
<source>Can I do it by hand?</source>
<translation>我能自己手算嗎？</translation>
</message>
<message>
<source>Can be played</source>
<translation>可以出牌</translation>
</message>
<message>
<source>Can some difficulty be put back?</source>
<translation>能把一些難度加回來嗎？</translation>
</message>
<message>
<source>Can the easier problem be solved at a glance?</source>
<translation>較簡單的問題能一眼解出嗎？</translation>
</message>
<message>
<source>Cancel</source>
<translation>取消</translation>
</message>
<message>
<source>Cancelled before the search had finished.</source>
<translation>搜尋尚未完成就取消了。</translation>
</message>
<message>
<source>Candidates</source>
<translation>候選</translation>
</message>
<message>
<source>Caption</source>
<translation>標題</translation>
</message>
<message>
<source>Cause: a local minimum.</source>
<translation>原因：局部最小值。</translation>
</message>
<message>
<source>Cause: a plateau.</source>
<translation>原因：高原。</translation>
</message>
<message>
<source>Cause: an early goal test.</source>
<translation>原因：過早做目標測試。</translation>
</message>
<message>
<source>Cause: an overestimate.</source>
<translation>原因：高估。</translation>
</message>
<message>
<source>Cause: it ignores cost.</source>
<translation>原因：忽略成本。</translation>
</message>
<message>
<source>Cause: no reopening.</source>
<translation>原因：沒有重新開啟。</translation>
</message>
<message>
<source>Cause: repeated states.</source>
<translation>原因：重複的狀態。</translation>
</message>
<message>
<source>Cause: the beam’s width.</source>
<translation>原因：集束的寬度。</translation>
</message>
<message>
<source>Cause: the budget.</source>
<translation>原因：節點上限。</translation>
</message>
<message>
<source>Cause: the depth limit.</source>
<translation>原因：深度限制。</translation>
</message>
<message>
<source>Cause: the starting bound.</source>
<translation>原因：初始界限。</translation>
</message>
<message>
<source>Cell</source>
<translation>格子</translation>
</message>
<message>
<source>Cell {x}, “{cell}”, is neither a whole number up to {most} nor one of # . S G</source>
<translation>第 {x} 格「{cell}」既不是 {most} 以內的整數，也不是 # . S G 之一</translation>
</message>
<message>
<source>Cell {x}, “{mark}”, is not one of {marks}</source>
<translation>第 {x} 格的「{mark}」不是下列之一：{marks}</translation>
</message>
<message>
<source>Cells changed on the known map: {count:,}.</source>
<translation>已知地圖上有 {count:,} 格改變了。</translation>
</message>
<message>
<source>Cells expanded</source>
<translation>展開的格子</translation>
</message>
<message>
<source>Cells whose learnt h now overestimates: {count:,}. It was learnt beside an obstacle that has gone, and it falls only when the character stands there again.</source>
<translation>有 {count:,} 格學到的 h 現在高估了。那是在已消失的障礙物旁學到的，只有角色再站到那裡時才會下降。</translation>
</message>
<message>
<source>Central European (Windows-1250)</source>
<translation>中歐語系 (Windows-1250)</translation>
</message>
<message>
<source>Centre</source>
<translation>中央</translation>
</message>
<message>
<source>Chance</source>
<translation>機率</translation>
</message>
<message>
<source>Chance and Monte Carlo</source>
<translation>機率與蒙地卡羅</translation>
</message>
<message>
<source>Chance gives move {move}, with probability {p}.</source>
<translation>隨機出現走步 {move}，機率為 {p}。</translation>
</message>
<message>
<source>Chance is to move.</source>
<translation>這一步由機率決定。</translation>
</message>
<message>
<source>Chance moves at this level</source>
<translation>這一層由機率決定</translation>
</message>
<message>
<source>Chance moves first, so no move is best.</source>
<translation>由機率先走，所以沒有最佳走步。</translation>
</message>
<message>
<source>Chance moves first, so no move is best. The root's value: {value}.</source>
<translation>由機率先走，所以沒有最佳走步。根節點的值：{value}。</translation>
</message>
<message>
<source>Changed: {title}</source>
<translation>已變更：{title}</translation>
</message>
<message>
<source>Charge for something that it ignores.</source>
<translation>把它忽略的某項成本算進去。</translation>
</message>
<message>
<source>Cheaper, but not reopened</source>
<translation>成本較低，但未重新開啟</translation>
</message>
<message>
<source>Cheapest move first</source>
<translation>成本最低的走步優先</translation>
</message>
<message>
<source>Chebyshev</source>
<translation>切比雪夫</translation>
</message>
<message>
<source>Check</source>
<translation>檢查</translation>
</message>
<message>
<source>Check a trace</source>
<translation>檢查順序</translation>
</message>
<message>
<source>Check it against the true costs.</source>
<translation>與真實成本比對。</translation>
</message>
<message>
<source>Check tries the file on many problems, and shrinks one that fails. What must happen to G here?</source>
<translation>檢查會用許多問題測試檔案，並縮小其中失敗的一個。這裡的 G 應該怎麼處理？</translation>
</message>
<message>
<source>Checked every state that the start leads to: {count:,}.</source>
<translation>已檢查起點可到達的所有狀態：{count:,} 個。</translation>
</message>
<message>
<source>Checked every state: {count:,}.</source>
<translation>已檢查所有狀態：{count:,} 個。</translation>
</message>
<message>
<source>Checkers</source>
<translation>西洋跳棋</translation>
</message>
<message>
<source>Checkers record</source>
<translation>西洋跳棋棋譜</translation>
</message>
<message>
<source>Checking</source>
<translation>檢查中</translation>
</message>
<message>
<source>Checking…</source>
<translation>檢查中…</translation>
</message>
<message>
<source>Checklist</source>
<translation>檢核表</translation>
</message>
<message>
<source>Checkmate.</source>
<translation>將死。</translation>
</message>
<message>
<source>Chess</source>
<translation>西洋棋</translation>
</message>
<message>
<source>Chess record</source>
<translation>西洋棋棋譜</translation>
</message>
<message>
<source>Chess uses the library “chess”, which is under the GNU GPL, version 3 or later. Its terms apply to anyone who distributes this program together with it.</source>
<translation>西洋棋使用「chess」程式庫，其授權為 GNU GPL 第 3 版或更新版本。任何人將本程式與它一起散布，都須遵守其條款。</translation>
</message>
<message>
<source>Choose Quiz to work the tree out for yourself.</source>
<translation>選擇「測驗」，自己動手算這棵樹。</translation>
</message>
<message>
<source>Choose a file…</source>
<translation>選擇檔案…</translation>
</message>
<message>
<source>Choose a node to see when it was generated, taken or reopened.</source>
<translation>選擇一個節點，查看它何時產生、取出或重新開啟。</translation>
</message>
<message>
<source>Choose a piece and click squares; a right click removes. Or paste a position below.</source>
<translation>選擇棋子後點選格子；按右鍵移除。也可以在下方貼上局面。</translation>
</message>
<message>
<source>Choose an encoding…</source>
<translation>選擇編碼…</translation>
</message>
<message>
<source>Choose at least one algorithm for the key.</source>
<translation>請為解答選擇至少一個演算法。</translation>
</message>
<message>
<source>Choose at most {most} panels.</source>
<translation>最多只能選擇 {most} 個面板。</translation>
</message>
<message>
<source>Choose each node that the search takes, and work out its numbers.</source>
<translation>選出搜尋取出的每個節點，並算出它的數值。</translation>
</message>
<message>
<source>Choose one of your own pieces first.</source>
<translation>請先選一個自己的棋子。</translation>
</message>
<message>
<source>Choose panels</source>
<translation>選擇面板</translation>
</message>
<message>
<source>Choose the move whose worst outcome is the best.</source>
<translation>選擇最壞結果最好的那一步。</translation>
</message>
<message>
<source>Choose the node that is taken next.</source>
<translation>請選出下一個取出的節點。</translation>
</message>
<message>
<source>Choose what to save…</source>
<translation>選擇要儲存的內容…</translation>
</message>
<message>
<source>Choose, or click it</source>
<translation>選擇或點選</translation>
</message>
<message>
<source>Choose…</source>
<translation>選擇…</translation>
</message>
<message>
<source>Circle B and C, which wait all the time. Ask what would happen if the branch through A had no end.</source>
<translation>圈出一直在等待的 B 和 C。問學生如果經過 A 的分支沒有盡頭會怎樣。</translation>
</message>
<message>
<source>Circle Pitesti in the queue. Its f says that a cheaper route is still possible.</source>
<translation>圈出佇列中的 Pitesti。它的 f 表示仍可能有更便宜的路線。</translation>
</message>
<message>
<source>Circle the cells still waiting outside the door. Ask why they never get a turn.</source>
<translation>圈出還在門外等待的格子。問學生為什麼一直輪不到它們。</translation>
</message>
<message>
<source>Circle the dip. On some graphs, reopening takes exponentially many steps.</source>
<translation>圈出下陷處。在某些圖上，重新開啟需要指數級的步數。</translation>
</message>
<message>
<source>Circle the overlap. In a single game the weaker shooter can win.</source>
<translation>圈出重疊處。只比一局的話，較弱的射手也可能贏。</translation>
</message>
<message>
<source>Circle the western cities. Only uniform cost spends time on them.</source>
<translation>圈出西邊的城市。只有均一成本搜尋在那裡花時間。</translation>
</message>
<message>
<source>Class list</source>
<translation>班級名單</translation>
</message>
<message>
<source>Clear</source>
<translation>透明</translation>
</message>
<message>
<source>Clear all</source>
<translation>全部清除</translation>
</message>
<message>
<source>Clear the answers</source>
<translation>清除答案</translation>
</message>
<message>
<source>Clear the grid</source>
<translation>清空網格</translation>
</message>
<message>
<source>Clear the ink</source>
<translation>清除筆跡</translation>
</message>
<message>
<source>Clear this list</source>
<translation>清除此清單</translation>
</message>
<message>
<source>Click a cell to add a goal, or a goal to remove it.</source>
<translation>按一下格子可加入目標，按一下目標可移除它。</translation>
</message>
<message>
<source>Click a column.</source>
<translation>點一下某一直行。</translation>
</message>
<message>
<source>Click a node or an edge to delete it.</source>
<translation>點一下節點或邊即可刪除。</translation>
</message>
<message>
<source>Click a rule.</source>
<translation>點規則即可劃掉。</translation>
</message>
<message>
<source>Click a square for its placements. Drag a ship, or right-click to rotate it.</source>
<translation>點一下格子查看擺法。拖曳船艦，或按右鍵旋轉。</translation>
</message>
<message>
<source>Click a square for the placements that cover it.</source>
<translation>點一下格子，查看涵蓋它的擺法。</translation>
</message>
<message>
<source>Click a square to fire, or right-click it for its placements.</source>
<translation>點一下格子開火，或按右鍵查看擺法。</translation>
</message>
<message>
<source>Click a square.</source>
<translation>請點一個格子。</translation>
</message>
<message>
<source>Click a tile to slide it. Drag one onto another to swap them.</source>
<translation>點一下方塊即可滑動。把它拖到另一個上即可交換。</translation>
</message>
<message>
<source>Click a tile, or use ↑ ↓ and Enter.</source>
<translation>點一張牌，或用 ↑ ↓ 和 Enter。</translation>
</message>
<message>
<source>Click for a node; drag for an edge.</source>
<translation>點一下加節點；拖曳加邊。</translation>
</message>
<message>
<source>Click to add or remove a landmark. With none of yours, the program places them.</source>
<translation>按一下可加入或移除地標。若你沒有放置，就由程式放置。</translation>
</message>
<message>
<source>Click to bring the board back.</source>
<translation>按一下即可恢復盤面。</translation>
</message>
<message>
<source>Click to set the goal; with Shift, to add one.</source>
<translation>點一下設定目標；按住 Shift 則新增一個。</translation>
</message>
<message>
<source>Click to set the start.</source>
<translation>點一下設定起點。</translation>
</message>
<message>
<source>Click to show every move.</source>
<translation>按一下可顯示所有走步。</translation>
</message>
<message>
<source>Click to strike this rule out, or to put it back.</source>
<translation>點一下可劃掉這條規則，或將它恢復。</translation>
</message>
<message>
<source>Clockwise from up</source>
<translation>從上方起順時針</translation>
</message>
<message>
<source>Close the lesson</source>
<translation>關閉課程</translation>
</message>
<message>
<source>Close this file</source>
<translation>關閉這個檔案</translation>
</message>
<message>
<source>Closed list</source>
<translation>封閉串列</translation>
</message>
<message>
<source>Code for aima-python or the Pacman project runs as it is. Nobody has to add a print.</source>
<translation>為 aima-python 或 Pacman 專案寫的程式碼可以直接執行，不必加任何 print。</translation>
</message>
<message>
<source>Collect answers to the question. The oldest, the newest and the cheapest usually come up, and they are the next scenes.</source>
<translation>收集學生的答案。通常會出現最舊的、最新的和最便宜的，正好是接下來的場景。</translation>
</message>
<message>
<source>Column {name}</source>
<translation>第 {name} 直行</translation>
</message>
<message>
<source>Columns</source>
<translation>欄位</translation>
</message>
<message>
<source>Compare</source>
<translation>比較</translation>
</message>
<message>
<source>Compare searches</source>
<translation>比較搜尋</translation>
</message>
<message>
<source>Compare the classic four</source>
<translation>比較四種經典搜尋</translation>
</message>
<message>
<source>Compare the levels</source>
<translation>比較各等級</translation>
</message>
<message>
<source>Compare this plot with the first scene. Read the scale aloud.</source>
<translation>把這張圖和第一個場景比較，並唸出刻度。</translation>
</message>
<message>
<source>Comparison</source>
<translation>比較</translation>
</message>
<message>
<source>Complete</source>
<translation>完備</translation>
</message>
<message>
<source>Complete does not mean optimal. Ask what the memory would cost on a huge map.</source>
<translation>完備不等於最佳。問學生在巨大的地圖上，這份記憶要付出多少代價。</translation>
</message>
<message>
<source>Computer: {level}</source>
<translation>電腦：{level}</translation>
</message>
<message>
<source>Condition</source>
<translation>條件</translation>
</message>
<message>
<source>Connect Four</source>
<translation>四子棋</translation>
</message>
<message>
<source>Consistent: h(n) ≤ c + h(n′) on every move.</source>
<translation>一致：每一步都有 h(n) ≤ c + h(n′)。</translation>
</message>
<message>
<source>Contents</source>
<translation>目錄</translation>
</message>
<message>
<source>Conventions</source>
<translation>慣例</translation>
</message>
<message>
<source>Copy</source>
<translation>複製</translation>
</message>
<message>
<source>Copy details</source>
<translation>複製詳細資料</translation>
</message>
<message>
<source>Copy the board</source>
<translation>複製盤面</translation>
</message>
<message>
<source>Copy the list as text.</source>
<translation>將清單複製為文字。</translation>
</message>
<message>
<source>Copy the position</source>
<translation>複製局面</translation>
</message>
<message>
<source>Copy the tree</source>
<translation>複製樹</translation>
</message>
<message>
<source>Copy the window</source>
<translation>複製視窗</translation>
</message>
<message>
<source>Corner cutting</source>
<translation>切牆角</translation>
</message>
<message>
<source>Cornering a lone king</source>
<translation>圍困孤王</translation>
</message>
<message>
<source>Corners</source>
<translation>角</translation>
</message>
<message>
<source>Cost</source>
<translation>成本</translation>
</message>
<message>
<source>Cost from {tail} to {head}</source>
<translation>從 {tail} 到 {head} 的成本</translation>
</message>
<message>
<source>Cost of entering</source>
<translation>進入的成本</translation>
</message>
<message>
<source>Cost {cost}</source>
<translation>成本 {cost}</translation>
</message>
<message>
<source>Cost {cost} at any angle, against {grid} along the grid.</source>
<translation>任意角度的成本是 {cost}，沿網格則是 {grid}。</translation>
</message>
<message>
<source>Cost {cost}. The optimum is unknown: it is out of reach.</source>
<translation>成本 {cost}。最佳成本未知：超出可計算的範圍。</translation>
</message>
<message>
<source>Cost {cost}. Without the trace’s map, the optimum is unknown.</source>
<translation>成本 {cost}。沒有追蹤檔的地圖，無法得知最佳成本。</translation>
</message>
<message>
<source>Cost ÷ C*</source>
<translation>成本 ÷ C*</translation>
</message>
<message>
<source>Count the misplaced tiles</source>
<translation>數錯位的方塊</translation>
</message>
<message>
<source>Count the placements through a corner together. Each ship can lie along the row or down the column.</source>
<translation>一起數經過角落的擺法。每艘船可以橫放或直放。</translation>
</message>
<message>
<source>Count the tiles with the class. Ask why the blank must not be counted.</source>
<translation>和全班一起數方塊。問學生為什麼不能把空格算進去。</translation>
</message>
<message>
<source>Counterexample</source>
<translation>反例</translation>
</message>
<message>
<source>Counts as expanded</source>
<translation>計入已展開</translation>
</message>
<message>
<source>Counts the placements of the ships afloat that cover each square, and shoots the highest. Each hit that a placement runs through multiplies it by {factor}.</source>
<translation>計算尚存船艦涵蓋每一格的擺法數，射擊最高的一格。擺法每經過一個命中點就乘以 {factor}。</translation>
</message>
<message>
<source>Course</source>
<translation>科目</translation>
</message>
<message>
<source>Cross out the leaves that the class expects to be cut, and then press.</source>
<translation>先劃掉全班認為會被剪掉的葉節點，再按下去。</translation>
</message>
<message>
<source>Current</source>
<translation>目前</translation>
</message>
<message>
<source>Cut</source>
<translation>剪枝</translation>
</message>
<message>
<source>Cut any corner</source>
<translation>可切任何牆角</translation>
</message>
<message>
<source>Cut if α &gt; β</source>
<translation>α &gt; β 時剪枝</translation>
</message>
<message>
<source>Cut if α ≥ β</source>
<translation>α ≥ β 時剪枝</translation>
</message>
<message>
<source>Cut no corner</source>
<translation>不切牆角</translation>
</message>
<message>
<source>Cut off</source>
<translation>截斷</translation>
</message>
<message>
<source>Cut off {count} at or over the bound.</source>
<translation>截斷 {count} 個達到或超過界限的節點。</translation>
</message>
<message>
<source>Cut off {count} over the bound.</source>
<translation>截斷 {count} 個超過界限的節點。</translation>
</message>
<message>
<source>Cut off: no route is within the depth limit of {limit:,}, but a longer one may exist.</source>
<translation>截斷：深度限制 {limit:,} 之內沒有路線，但可能有更長的路線。</translation>
</message>
<message>
<source>Cut off: no route was found under the bound of {bound:,}, but one may still exist.</source>
<translation>截斷：在界限 {bound:,} 以下沒有找到路線，但路線仍可能存在。</translation>
</message>
<message>
<source>Cut one corner</source>
<translation>可切單側牆角</translation>
</message>
<message>
<source>Cut: MAX can get {value} here, but MIN already has β = {beta} elsewhere and need never come this way, so the other moves do not matter.</source>
<translation>剪枝：MAX 在此可得 {value}，但 MIN 在別處已有 β = {beta}，不必走到這裡，所以其餘走步無關緊要。</translation>
</message>
<message>
<source>Cut: MIN can hold this to {value}, but MAX already has α = {alpha} elsewhere and need never come this way, so the other moves do not matter.</source>
<translation>剪枝：MIN 在此可壓到 {value}，但 MAX 在別處已有 α = {alpha}，不必走到這裡，所以其餘走步無關緊要。</translation>
</message>
<message>
<source>Cuts</source>
<translation>剪枝</translation>
</message>
<message>
<source>Cyrillic (Windows-1251)</source>
<translation>西里爾字母 (Windows-1251)</translation>
</message>
<message>
<source>D* Lite</source>
<translation>D* Lite</translation>
</message>
<message>
<source>D* Lite finds routes as good as A*’s. It breaks ties another way, and so meets other asteroids.</source>
<translation>D* Lite 找到的路線和 A* 一樣好。它處理同分的方式不同，所以會遇到別的小行星。</translation>
</message>
<message>
<source>D* Lite repairs</source>
<translation>D* Lite 修補</translation>
</message>
<message>
<source>D* Lite repairs at each tick at which the known map changes. Each change of a cell’s g counts as an expansion.</source>
<translation>已知地圖每次改變，D* Lite 都會修補。格子的 g 每改變一次，算一次展開。</translation>
</message>
<message>
<source>D* Lite repairs g. Cells touched: {touched:,}; expansions: {count:,}.</source>
<translation>D* Lite 修補 g。觸及 {touched:,} 格，展開 {count:,} 次。</translation>
</message>
<message>
<source>D* Lite searches back from the goal, and expands {count:,}.</source>
<translation>D* Lite 從目標往回搜尋，展開 {count:,} 格。</translation>
</message>
<message>
<source>D* Lite searches back from the goal, so g is the cost that is left. What if the gap closes?</source>
<translation>D* Lite 從目標往回搜尋，所以 g 是剩下的成本。如果缺口關上了呢？</translation>
</message>
<message>
<source>D* Lite touches {touched:,}, but no g needs repair yet.</source>
<translation>D* Lite 觸及 {touched:,} 格，但還沒有 g 需要修補。</translation>
</message>
<message>
<source>DIMACS</source>
<translation>DIMACS</translation>
</message>
<message>
<source>Dark</source>
<translation>深色</translation>
</message>
<message>
<source>Dashed: cut off.</source>
<translation>虛線：已截斷。</translation>
</message>
<message>
<source>Dashed: dropped.</source>
<translation>虛線：已捨棄。</translation>
</message>
<message>
<source>Dashed: over the bound.</source>
<translation>虛線：超過界限。</translation>
</message>
<message>
<source>Decided rounds won (%), with 95% intervals</source>
<translation>分出勝負的回合勝率 (%)，附 95% 信賴區間</translation>
</message>
<message>
<source>Deepen to</source>
<translation>加深到</translation>
</message>
<message>
<source>Deepening</source>
<translation>加深</translation>
</message>
<message>
<source>Deepening against the clock</source>
<translation>與時間賽跑的加深</translation>
</message>
<message>
<source>Delete</source>
<translation>刪除</translation>
</message>
<message>
<source>Delete the course “{name}”?</source>
<translation>要刪除科目「{name}」嗎？</translation>
</message>
<message>
<source>Delete the scene</source>
<translation>刪除場景</translation>
</message>
<message>
<source>Delete…</source>
<translation>刪除…</translation>
</message>
<message>
<source>Depth</source>
<translation>深度</translation>
</message>
<message>
<source>Depth {depth}; nodes {nodes:,}; leaves {leaves:,}; {seconds} s</source>
<translation>深度 {depth}；節點 {nodes:,}；葉節點 {leaves:,}；{seconds} 秒</translation>
</message>
<message>
<source>Depth-first</source>
<translation>深度優先</translation>
</message>
<message>
<source>Depth-first search holds only its path. Here it may not go deep. Will it reach Bucharest?</source>
<translation>深度優先搜尋只保留自己的路徑。這裡它不能走得太深。它到得了 Bucharest 嗎？</translation>
</message>
<message>
<source>Depth-first, under a bound</source>
<translation>有界限的深度優先</translation>
</message>
<message>
<source>Depth-first: the newest</source>
<translation>深度優先：最新的</translation>
</message>
<message>
<source>Depth-limited</source>
<translation>深度限制</translation>
</message>
<message>
<source>Depth-limited search returns its first route, whatever it costs.</source>
<translation>深度限制搜尋傳回第一條路線，不管成本多少。</translation>
</message>
<message>
<source>Details</source>
<translation>詳細資料</translation>
</message>
<message>
<source>Dijkstra said that he designed it in his head, at a café in Amsterdam.</source>
<translation>Dijkstra 說這是他在阿姆斯特丹的咖啡館裡，不用紙筆想出來的。</translation>
</message>
<message>
<source>Disc</source>
<translation>棋子</translation>
</message>
<message>
<source>Discard</source>
<translation>捨棄</translation>
</message>
<message>
<source>Discard it</source>
<translation>捨棄</translation>
</message>
<message>
<source>Discs</source>
<translation>棋子數</translation>
</message>
<message>
<source>Discs beside an empty corner</source>
<translation>空角旁的棋子</translation>
</message>
<message>
<source>Discs: {n}</source>
<translation>棋子：{n}</translation>
</message>
<message>
<source>Distance</source>
<translation>距離</translation>
</message>
<message>
<source>Distance walked</source>
<translation>行走距離</translation>
</message>
<message>
<source>Do not guess: deepen</source>
<translation>別猜，加深就對了</translation>
</message>
<message>
<source>Do not promote</source>
<translation>不升變</translation>
</message>
<message>
<source>Do you want to save the changes to “{name}”?</source>
<translation>要儲存對「{name}」的變更嗎？</translation>
</message>
<message>
<source>Do you want to save the earlier work in this tab?</source>
<translation>要儲存這個分頁先前的內容嗎？</translation>
</message>
<message>
<source>Document, or a graph or grid in JSON</source>
<translation>文件，或 JSON 格式的圖或網格</translation>
</message>
<message>
<source>Does a deeper search change the move?</source>
<translation>搜得更深會改變走步嗎？</translation>
</message>
<message>
<source>Does f ever fall?</source>
<translation>f 會下降嗎？</translation>
</message>
<message>
<source>Does it pay?</source>
<translation>划算嗎？</translation>
</message>
<message>
<source>Does not count as expanded</source>
<translation>不計入已展開</translation>
</message>
<message>
<source>Dominance</source>
<translation>支配</translation>
</message>
<message>
<source>Domino table</source>
<translation>牌桌</translation>
</message>
<message>
<source>Dominoes</source>
<translation>多米諾骨牌</translation>
</message>
<message>
<source>Dominoes needs two levels, such as --players expert,hard.</source>
<translation>多米諾骨牌需要兩個等級，例如 --players expert,hard。</translation>
</message>
<message>
<source>Dominoes: a round to watch</source>
<translation>多米諾骨牌：觀看一回合</translation>
</message>
<message>
<source>Dominoes: sampling hands</source>
<translation>多米諾骨牌：抽樣手牌</translation>
</message>
<message>
<source>Done on purpose, this is weighted A*, and it has a guarantee: with a consistent h, the cost is at most w times the best. It is often far better than that. Here w = 1.25 keeps the route of 40, and cuts the work from 267 to 171.</source>
<translation>刻意這麼做就是加權 A*，而且有保證：若 h 一致，成本至多是最佳成本的 w 倍，實際上往往好得多。這裡 w = 1.25 保住了 40 的路線，並把工作量從 267 減到 171。</translation>
</message>
<message>
<source>Don’t save</source>
<translation>不要儲存</translation>
</message>
<message>
<source>Don’t save any</source>
<translation>全部不儲存</translation>
</message>
<message>
<source>Dotted: a skipped duplicate.</source>
<translation>點線：略過的重複狀態。</translation>
</message>
<message>
<source>Double</source>
<translation>對子</translation>
</message>
<message>
<source>Double-click a leaf or a probability to change it. Right-click for more.</source>
<translation>按兩下葉節點或機率即可修改。按右鍵有更多選項。</translation>
</message>
<message>
<source>Double-click a leaf to change it. Drag a node to reorder; right-click for more.</source>
<translation>按兩下葉節點可修改。拖曳節點可重新排序；按右鍵有更多功能。</translation>
</message>
<message>
<source>Down: {n}</source>
<translation>直放：{n}</translation>
</message>
<message>
<source>Drag a node, or right-click for more.</source>
<translation>拖曳節點，或按右鍵看更多。</translation>
</message>
<message>
<source>Drag a piece, or click it and a square.</source>
<translation>拖曳棋子，或先點棋子再點格子。</translation>
</message>
<message>
<source>Drag to change w in f = g + w·h. A* is in the middle.</source>
<translation>拖曳以改變 f = g + w·h 中的 w。A* 在正中間。</translation>
</message>
<message>
<source>Drag your ships, and right-click to rotate. Click the other sea to fire.</source>
<translation>拖曳你的船，按右鍵旋轉。點另一片海域開火。</translation>
</message>
<message>
<source>Draw a tile</source>
<translation>摸牌</translation>
</message>
<message>
<source>Draw nodes and edges</source>
<translation>繪製節點與邊</translation>
</message>
<message>
<source>Draw the class’s line on the board with the pen. Look for a double threat.</source>
<translation>用畫筆在盤面上畫出全班的走法。找找雙重威脅。</translation>
</message>
<message>
<source>Draw the levels with the pen. Here the goal is tested when it is taken; many books test it earlier in this search.</source>
<translation>用畫筆畫出各層。這裡在取出時才測試目標；許多書在這種搜尋中會更早測試。</translation>
</message>
<message>
<source>Draw the straight lines from Neamt and from Vaslui to Fagaras, and compare them.</source>
<translation>畫出 Neamt 和 Vaslui 到 Fagaras 的直線，比較長短。</translation>
</message>
<message>
<source>Draw the way home for a tile or so, and let the class add up the rest.</source>
<translation>畫出一個方塊回到原位的路，其餘讓全班加總。</translation>
</message>
<message>
<source>Drawing</source>
<translation>繪製中</translation>
</message>
<message>
<source>Drawing the tree…</source>
<translation>正在繪製樹…</translation>
</message>
<message>
<source>Drawing…</source>
<translation>繪製中…</translation>
</message>
<message>
<source>Drawn</source>
<translation>和局</translation>
</message>
<message>
<source>Dropped</source>
<translation>已捨棄</translation>
</message>
<message>
<source>Dropped at step {step:,}.</source>
<translation>在第 {step:,} 步捨棄。</translation>
</message>
<message>
<source>E improved G to 11, and only then was G taken. The argument needed an admissible h, and that n can wait with its best g. Either reopening or a consistent h ensures that.</source>
<translation>E 把 G 改善到 11，之後 G 才被取出。這個論證需要 h 可採納，且 n 能以其最佳的 g 等候。重新開啟或一致的 h 都能保證後者。</translation>
</message>
<message>
<source>E is next. What will it do to the goal that is waiting?</source>
<translation>下一個是 E。它會對等待中的目標造成什麼影響？</translation>
</message>
<message>
<source>Each MIN node takes the least of its children, and hands it up. The search goes depth-first, so it needs to hold only one line of play. So far the moves are worth 4 and 3.</source>
<translation>每個 MIN 節點取子節點中最小的值，再往上傳。搜尋是深度優先的，所以只需保存一條變化。目前為止，各走步的值是 4 和 3。</translation>
</message>
<message>
<source>Each call is a step, even on a node that had one before.</source>
<translation>每次呼叫都算一步，即使該節點先前呼叫過。</translation>
</message>
<message>
<source>Each cell needs an h from 0 to {most:,.0f}.</source>
<translation>每一格都需要一個 0 到 {most:,.0f} 的 h。</translation>
</message>
<message>
<source>Each character meets the same asteroids. Which searches least, and which walks least?</source>
<translation>每個角色面對同樣的小行星。誰搜尋得最少？誰走得最少？</translation>
</message>
<message>
<source>Each depth costs several times all those before it: the last took 89% of the nodes. Nor is the early work wasted. Its best move is tried first next time, which is just what alpha-beta needs.</source>
<translation>每個深度的花費是先前總和的好幾倍：最後一個佔了 89% 的節點。先前的工作也沒有白費，它的最佳走步下次會最先嘗試，這正是 alpha-beta 需要的。</translation>
</message>
<message>
<source>Each hand must be dealt seven tiles.</source>
<translation>每手必須發七張牌。</translation>
</message>
<message>
<source>Each level hunts the same fleet, and no shot has been fired.</source>
<translation>每個等級獵殺同一支艦隊，尚未開火。</translation>
</message>
<message>
<source>Each node has its h beside it.</source>
<translation>每個節點旁標有它的 h。</translation>
</message>
<message>
<source>Each node shows f.</source>
<translation>節點上的數字是 f。</translation>
</message>
<message>
<source>Each player has seven tiles. The highest double opens, or the heaviest.</source>
<translation>每人七張牌。由最大的對子開局，沒有則由點數最多的牌開局。</translation>
</message>
<message>
<source>Each press runs a round. In a bushy tree most nodes lie on the last level, so the repetition costs little.</source>
<translation>每按一下跑一輪。在茂密的樹中，多數節點位於最後一層，所以重複的代價很小。</translation>
</message>
<message>
<source>Each press runs a whole round. Have the class guess its size first. The last round stops early, at the goal.</source>
<translation>每按一下跑完一整輪。先讓全班猜它的大小。最後一輪找到目標就提早停止。</translation>
</message>
<message>
<source>Each press runs until another search finishes. Those that finish first have the worse routes.</source>
<translation>每按一下就跑到下一個搜尋結束。先結束的，路線比較差。</translation>
</message>
<message>
<source>Each range must run upwards, and a node needs a child.</source>
<translation>每個範圍都必須由小到大，且節點至少要有一個子節點。</translation>
</message>
<message>
<source>Each road has a length, and each city an h: its distance from Bucharest in a straight line. No road is shorter than the straight line, so h never overestimates. At Arad, f = 0 + 366.</source>
<translation>每條道路有長度，每座城市有 h：它到 Bucharest 的直線距離。沒有道路比直線更短，所以 h 絕不會高估。在 Arad，f = 0 + 366。</translation>
</message>
<message>
<source>Each round starts from nothing: the bounds are 18, 20, 22, 24 and 26. No bound skips a possible cost, so the first solution is a best one. The repetition is cheap, as the early rounds are small.</source>
<translation>每回合都從頭開始：界限依序是 18、20、22、24 和 26。界限不會跳過任何可能的成本，所以第一個解就是最佳解。前幾回合很小，因此重複的代價不高。</translation>
</message>
<message>
<source>Each round throws away all the work of the one before. Is that as wasteful as it sounds?</source>
<translation>每一輪都丟掉前一輪的全部成果。真的有聽起來那麼浪費嗎？</translation>
</message>
<message>
<source>Each route is; the whole walk is not</source>
<translation>每條路線是；整趟行走不是</translation>
</message>
<message>
<source>Each side must have one king.</source>
<translation>每方必須有一個王。</translation>
</message>
<message>
<source>Each side of the sea must be from 1 to {most}.</source>
<translation>海域的每邊必須介於 1 到 {most}。</translation>
</message>
<message>
<source>Each student gets a different exercise, and all are equally hard. The class list is a table with a column of ids and a column of names.</source>
<translation>每位學生拿到不同的題目，難度都相同。班級名單是含有學號欄與姓名欄的表格。</translation>
</message>
<message>
<source>Each tile must also travel its Manhattan distance, a square at a time. The sum, h₂, is 18 here: still too low, but much nearer to 26. Neither heuristic counts the blank.</source>
<translation>每個方塊還必須一格一格走完它的曼哈頓距離。總和 h₂ 在這裡是 18：仍然偏低，但更接近 26。兩個啟發函數都不計空格。</translation>
</message>
<message>
<source>Each tile that is out of place must move at least once. So their number, h₁, never overestimates. Here h₁ = 8, and the best solution takes 26 moves.</source>
<translation>每個錯位的方塊至少要移動一次，所以它們的數目 h₁ 絕不會高估。這裡 h₁ = 8，而最佳解要 26 步。</translation>
</message>
<message>
<source>Each visit is a step, and each round begins again at the start.</source>
<translation>每次造訪算一步，每一輪都從起點重新開始。</translation>
</message>
<message>
<source>Each visit is a step.</source>
<translation>每次造訪算一步。</translation>
</message>
<message>
<source>Easy</source>
<translation>簡單</translation>
</message>
<message>
<source>Easy shoots at random, Medium on alternate squares, and Hard counts. Which sinks the fleet first?</source>
<translation>簡單級隨機射擊，中等級隔格射擊，困難級靠計數。誰先擊沉艦隊？</translation>
</message>
<message>
<source>Easy shoots at random. Medium shoots on alternate squares, then round each hit. Hard counts, and has sunk the whole fleet by shot 43, while the others are still looking.</source>
<translation>「簡單」隨機射擊。「中等」隔格射擊，命中後再射周圍。「困難」會計數，到第 43 發已擊沉整支艦隊，而另外兩者還在找。</translation>
</message>
<message>
<source>Edge {number} needs a “source” and a “target”.</source>
<translation>第 {number} 條邊需要「source」和「target」。</translation>
</message>
<message>
<source>Edit the leaf</source>
<translation>編輯葉節點</translation>
</message>
<message>
<source>Edit the lesson</source>
<translation>編輯課程</translation>
</message>
<message>
<source>Edsger Dijkstra always extends the cheapest route so far. Watch it spread over roads, woods and a river.</source>
<translation>Edsger Dijkstra 總是延伸目前最便宜的路線。看它如何在道路、樹林和河流上擴散。</translation>
</message>
<message>
<source>Edsger Dijkstra finds shortest routes by always extending the cheapest so far. It is never wrong, but it has no idea where the goal is. On this terrain it expands 212 cells.</source>
<translation>Edsger Dijkstra 總是延伸目前成本最低的路線，藉此找出最短路線。這個方法從不出錯，卻完全不知道目標在哪裡。在這片地形上，它展開 212 格。</translation>
</message>
<message>
<source>Empty the board</source>
<translation>清空盤面</translation>
</message>
<message>
<source>Ending</source>
<translation>結局</translation>
</message>
<message>
<source>Enlarge</source>
<translation>放大</translation>
</message>
<message>
<source>Enter goes on to the next node, and Escape stops.</source>
<translation>Enter 到下一個節點，Esc 結束。</translation>
</message>
<message>
<source>Enter plays {move}.</source>
<translation>按 Enter 出牌：{move}。</translation>
</message>
<message>
<source>Erase</source>
<translation>擦除</translation>
</message>
<message>
<source>Euclidean</source>
<translation>歐幾里得</translation>
</message>
<message>
<source>Evaluation</source>
<translation>評估</translation>
</message>
<message>
<source>Event {n}: {cause}</source>
<translation>事件 {n}：{cause}</translation>
</message>
<message>
<source>Every cell of the grid is a wall.</source>
<translation>網格的每一格都是牆。</translation>
</message>
<message>
<source>Every depth has a horizon. Quiescence plays out the captures that lie beyond it before it trusts the evaluation. With that, even depth 1 leaves the pawn alone, for only 52 nodes.</source>
<translation>每個深度都有地平線。寧靜搜尋會先走完地平線之外的吃子，才採信評估值。有了它，連深度 1 都不會去碰那個兵，而且只要 52 個節點。</translation>
</message>
<message>
<source>Every edge is one-way, from its first node to its second</source>
<translation>每條邊都是單向，從第一個節點到第二個</translation>
</message>
<message>
<source>Every edge is two-way</source>
<translation>每條邊都是雙向</translation>
</message>
<message>
<source>Every game there is</source>
<translation>所有可能的對局</translation>
</message>
<message>
<source>Every goal has been visited.</source>
<translation>所有目標都已造訪。</translation>
</message>
<message>
<source>Every goal that is left must be reached. Which of them gives the best safe estimate?</source>
<translation>剩下的每個目標都必須到達。哪一個能給出最好又安全的估計？</translation>
</message>
<message>
<source>Every jump point</source>
<translation>所有跳點</translation>
</message>
<message>
<source>Every leaf must be a number.</source>
<translation>每個葉節點都必須是數字。</translation>
</message>
<message>
<source>Every move has now been tried. Should the search keep to the move that has won?</source>
<translation>每個走步都試過了。搜尋該只守著贏過的那一步嗎？</translation>
</message>
<message>
<source>Every move loses against best play.</source>
<translation>對手應對正確的話，每一步都會輸。</translation>
</message>
<message>
<source>Every node needs an INDEX of its own.</source>
<translation>每個節點都需要自己的 INDEX。</translation>
</message>
<message>
<source>Every node needs an id of its own.</source>
<translation>每個節點都需要自己的 id。</translation>
</message>
<message>
<source>Every node, on both sides</source>
<translation>兩端的所有節點</translation>
</message>
<message>
<source>Every node: exponential</source>
<translation>所有節點：指數成長</translation>
</message>
<message>
<source>Every other move is worse.</source>
<translation>其他走步都比較差。</translation>
</message>
<message>
<source>Every other move loses to {reply}.</source>
<translation>其他走步都會輸給 {reply}。</translation>
</message>
<message>
<source>Every other move loses.</source>
<translation>其他走步都會輸。</translation>
</message>
<message>
<source>Every position must be a pair of ordinary numbers.</source>
<translation>每個位置都必須是一對普通的數字。</translation>
</message>
<message>
<source>Every round but the last must be over.</source>
<translation>除了最後一回合，每回合都必須已結束。</translation>
</message>
<message>
<source>Every round must be between the same players.</source>
<translation>每回合的玩家必須相同。</translation>
</message>
<message>
<source>Every route has more moves than the limit of {limit:,}. The best one has {moves:,}, and is cut off after {node}.</source>
<translation>每條路線的走步數都超過限制 {limit:,}。最佳路線有 {moves:,} 步，在 {node} 之後被截斷。</translation>
</message>
<message>
<source>Every search begins at the start.</source>
<translation>每個搜尋都從起點開始。</translation>
</message>
<message>
<source>Every state reached: not linear</source>
<translation>所有到達過的狀態：非線性</translation>
</message>
<message>
<source>Every step is right.</source>
<translation>每一步都正確。</translation>
</message>
<message>
<source>Every step is right. {end}</source>
<translation>每一步都正確。{end}</translation>
</message>
<message>
<source>Everyone knows the answer. Ask who could prove it.</source>
<translation>大家都知道答案。問問誰能證明。</translation>
</message>
<message>
<source>Example alpha-beta for an exercise tree</source>
<translation>練習樹的 Alpha-beta 範例</translation>
</message>
<message>
<source>Example evaluation for a board game</source>
<translation>棋類遊戲的評估函式範例</translation>
</message>
<message>
<source>Example heuristic for a grid</source>
<translation>網格的範例啟發函數</translation>
</message>
<message>
<source>Example problem: water jugs</source>
<translation>範例問題：水壺問題</translation>
</message>
<message>
<source>Examples</source>
<translation>範例</translation>
</message>
<message>
<source>Exercise</source>
<translation>練習題</translation>
</message>
<message>
<source>Exercise tree</source>
<translation>練習樹</translation>
</message>
<message>
<source>Exercise {seed}</source>
<translation>練習題 {seed}</translation>
</message>
<message>
<source>Expand</source>
<translation>展開</translation>
</message>
<message>
<source>Expand: the game is over here, so there is no move to add.</source>
<translation>展開：對局在此結束，沒有走步可加。</translation>
</message>
<message>
<source>Expand: the tree may go no deeper, so no move is added.</source>
<translation>展開：樹不能再加深，所以不加走步。</translation>
</message>
<message>
<source>Expand: {side} has not tried move {move} here, so it joins the tree.</source>
<translation>展開：{side}在此還沒試過走步 {move}，所以把它加入樹中。</translation>
</message>
<message>
<source>Expanded</source>
<translation>已展開</translation>
</message>
<message>
<source>Expanded (thin: frontier)</source>
<translation>已展開（細線：邊界）</translation>
</message>
<message>
<source>Expanded from the goal</source>
<translation>從目標展開</translation>
</message>
<message>
<source>Expanded so far</source>
<translation>目前已展開</translation>
</message>
<message>
<source>Expanded states</source>
<translation>已展開的狀態</translation>
</message>
<message>
<source>Expanded {own:,}; with w = 1 the search is unfinished after {plain:,}.</source>
<translation>展開 {own:,} 個；w = 1 時，展開 {plain:,} 個後仍未完成。</translation>
</message>
<message>
<source>Expanded: g over rhs</source>
<translation>已展開：g 在 rhs 上方</translation>
</message>
<message>
<source>Expansions</source>
<translation>展開次數</translation>
</message>
<message>
<source>Expectimax</source>
<translation>期望極大化</translation>
</message>
<message>
<source>Expectimax puts chance in the place of MIN. It finds the averages 8, 4 and 9, and takes the last move. Minimax takes the first, which is sure of 3: against a careful MIN, the last move gets 0.</source>
<translation>期望極大化以機率取代 MIN。它算出平均 8、4 與 9，選最後一步。極小化極大選第一步，保證得 3：遇上謹慎的 MIN，最後一步只得 0。</translation>
</message>
<message>
<source>Experiment</source>
<translation>實驗</translation>
</message>
<message>
<source>Expert</source>
<translation>專家</translation>
</message>
<message>
<source>Expert deals the unseen tiles in 1,000 ways that fit, and plays each of its moves out in all of them. 2–2 wins 83% of the time, and the next best 82.1%. It never sees the real hand.</source>
<translation>「專家」把沒見過的牌以 1,000 種合理的方式分配，並在每一種之中模擬自己的每種走步。2–2 的勝率是 83%，次佳的是 82.1%。它從未看到真正的手牌。</translation>
</message>
<message>
<source>Exploration</source>
<translation>探索</translation>
</message>
<message>
<source>Exploration constant</source>
<translation>探索常數</translation>
</message>
<message>
<source>Exponential in d, each round</source>
<translation>每回合隨 d 呈指數成長</translation>
</message>
<message>
<source>Exponential in d, with repeats</source>
<translation>隨 d 呈指數成長，且會重複</translation>
</message>
<message>
<source>Exponential in d; less as h improves</source>
<translation>隨 d 呈指數成長；h 越好越少</translation>
</message>
<message>
<source>Export</source>
<translation>匯出</translation>
</message>
<message>
<source>Export to Moodle</source>
<translation>匯出到 Moodle</translation>
</message>
<message>
<source>Export to Moodle…</source>
<translation>匯出到 Moodle…</translation>
</message>
<message>
<source>Fagaras is next, and one of its roads leads to Bucharest. Why put the goal in the queue, only to take it out again? Let us test each node as it is generated.</source>
<translation>下一個是 Fagaras，它有一條路通往 Bucharest。何必把目標放進佇列再拿出來呢？我們改在每個節點產生時就測試。</translation>
</message>
<message>
<source>Fagaras looks nearer to the goal than Rimnicu Vilcea does: h is 176 against 193. A* counts the road behind as well, and that turns the order round: f is 415 against 413.</source>
<translation>Fagaras 看起來比 Rimnicu Vilcea 更接近目標：h 是 176 比 193。A* 還計入走過的路，順序因此反轉：f 是 415 比 413。</translation>
</message>
<message>
<source>Farthest goal</source>
<translation>最遠的目標</translation>
</message>
<message>
<source>Fewest children</source>
<translation>最少子節點數</translation>
</message>
<message>
<source>Fewest {fewest}, median {median}, most {most}</source>
<translation>最少 {fewest}，中位數 {median}，最多 {most}</translation>
</message>
<message>
<source>Fifty moves each have passed without a capture or a pawn's move.</source>
<translation>雙方各走五十步，都沒有吃子或動兵。</translation>
</message>
<message>
<source>Fill the window with the tree</source>
<translation>讓樹填滿視窗</translation>
</message>
<message>
<source>Find {file}</source>
<translation>尋找 {file}</translation>
</message>
<message>
<source>Findings</source>
<translation>檢驗結果</translation>
</message>
<message>
<source>Finish</source>
<translation>完成</translation>
</message>
<message>
<source>Finish one level before the next. In a level, the least h goes first.</source>
<translation>先完成一層再到下一層。同一層中，h 最小的優先。</translation>
</message>
<message>
<source>First in, first out</source>
<translation>先進先出</translation>
</message>
<message>
<source>First make it admissible.</source>
<translation>先讓它可採納。</translation>
</message>
<message>
<source>First player</source>
<translation>第一位玩家</translation>
</message>
<message>
<source>Fit the board</source>
<translation>顯示整個盤面</translation>
</message>
<message>
<source>Five goals to visit</source>
<translation>要造訪的五個目標</translation>
</message>
<message>
<source>Flip the board</source>
<translation>翻轉盤面</translation>
</message>
<message>
<source>Fog</source>
<translation>迷霧</translation>
</message>
<message>
<source>Fog beyond {n}</source>
<translation>{n} 格外有迷霧</translation>
</message>
<message>
<source>Fold long chains</source>
<translation>摺疊長鏈</translation>
</message>
<message>
<source>Folder</source>
<translation>資料夾</translation>
</message>
<message>
<source>Folder of the homework</source>
<translation>作業資料夾</translation>
</message>
<message>
<source>Follow the character</source>
<translation>跟隨角色</translation>
</message>
<message>
<source>Follow the current node</source>
<translation>跟隨目前的節點</translation>
</message>
<message>
<source>Follow the list of edges backwards.</source>
<translation>依邊的列出順序反向進行。</translation>
</message>
<message>
<source>Follow the search</source>
<translation>跟隨搜尋</translation>
</message>
<message>
<source>Follow the system</source>
<translation>跟隨系統</translation>
</message>
<message>
<source>Follow the waiting node of the best route. How high can its f be?</source>
<translation>追蹤最佳路線上正在等待的節點。它的 f 最高能到多少？</translation>
</message>
<message>
<source>For a matrix, --walls is the number that stands for a wall.</source>
<translation>對矩陣而言，--walls 是代表牆的數字。</translation>
</message>
<message>
<source>For a teacher: show the computer’s ships during a game.</source>
<translation>教師用：在遊戲中顯示電腦的船艦。</translation>
</message>
<message>
<source>For a teacher: show the computer’s tiles and scores in a game.</source>
<translation>教師用：在遊戲中顯示電腦的牌與評分。</translation>
</message>
<message>
<source>For every search: {rules}</source>
<translation>所有搜尋皆同：{rules}</translation>
</message>
<message>
<source>For grids</source>
<translation>網格專用</translation>
</message>
<message>
<source>For homework, have students put the same questions to a problem of their own.</source>
<translation>可以出作業，請學生對自己的問題提出同樣的幾個問題。</translation>
</message>
<message>
<source>For homework, this search cannot skip all repeated states.</source>
<translation>在作業中，這種搜尋不能略過所有重複狀態。</translation>
</message>
<message>
<source>For {side}</source>
<translation>對{side}而言</translation>
</message>
<message>
<source>Forgotten</source>
<translation>已遺忘</translation>
</message>
<message>
<source>Forgotten at step {step:,}.</source>
<translation>在第 {step:,} 步被遺忘。</translation>
</message>
<message>
<source>Format</source>
<translation>格式</translation>
</message>
<message>
<source>Forty moves each have passed without a capture or a man's move.</source>
<translation>雙方各走四十步，都沒有吃子或動兵。</translation>
</message>
<message>
<source>Found in the transposition table.</source>
<translation>在同形表中找到。</translation>
</message>
<message>
<source>Four in a row.</source>
<translation>四子連線。</translation>
</message>
<message>
<source>Frames a second</source>
<translation>每秒影格數</translation>
</message>
<message>
<source>From Dijkstra’s flood to a wobbling robot, and on to the proofs.</source>
<translation>從 Dijkstra 的洪水到搖搖晃晃的機器人，再到證明。</translation>
</message>
<message>
<source>From the goal, h is 0.</source>
<translation>從目標出發時，h 為 0。</translation>
</message>
<message>
<source>From the goal, h is measured to the start.</source>
<translation>從目標出發時，h 是到起點的估計。</translation>
</message>
<message>
<source>From the goal:</source>
<translation>從目標：</translation>
</message>
<message>
<source>From the start:</source>
<translation>從起點：</translation>
</message>
<message>
<source>From the table</source>
<translation>來自同形表</translation>
</message>
<message>
<source>From uniform cost to greedy</source>
<translation>從均一成本到貪婪</translation>
</message>
<message>
<source>From {tail} to {head}: {why}</source>
<translation>從 {tail} 到 {head}：{why}</translation>
</message>
<message>
<source>Frontier</source>
<translation>邊界</translation>
</message>
<message>
<source>Frontier and numbers (inferred)</source>
<translation>邊界與數值（推斷）</translation>
</message>
<message>
<source>Frontier, next first</source>
<translation>邊界（依取出順序）</translation>
</message>
<message>
<source>Frontier, or rhs changed</source>
<translation>邊界，或 rhs 改變</translation>
</message>
<message>
<source>Frontier, with inferred numbers</source>
<translation>邊界（數值為推斷）</translation>
</message>
<message>
<source>G first waits with g = 3. The route through A costs only 2, and must replace it. The file marks G as visited when it is added, and so throws that route away.</source>
<translation>G 起初以 g = 3 等待。經過 A 的路線成本只有 2，必須取代它。這個檔案在加入 G 時就標為已造訪，因此丟掉了那條路線。</translation>
</message>
<message>
<source>G has arrived by a bad route. At a goal h is nothing, so its f is its whole cost, 15. E waits on the best route with f = 11, and the lowest f goes first: the bad route cannot get past.</source>
<translation>G 經由一條差的路線到達。目標的 h 是零，所以它的 f 就是全部成本 15。E 在最佳路線上以 f = 11 等候，而 f 最小者優先：差的路線無法超前。</translation>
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
<translation>GML 的節點和邊之前需要有「graph [」。</translation>
</message>
<message>
<source>Game tree</source>
<translation>對局樹</translation>
</message>
<message>
<source>Game {n}: {cause}</source>
<translation>第 {n} 局：{cause}</translation>
</message>
<message>
<source>Games</source>
<translation>遊戲</translation>
</message>
<message>
<source>Games for each level</source>
<translation>每個等級的局數</translation>
</message>
<message>
<source>Games: {games}</source>
<translation>局數：{games}</translation>
</message>
<message>
<source>Games: {games}. Drawn: {draws}.</source>
<translation>局數：{games}。和局：{draws}。</translation>
</message>
<message>
<source>Gaschnig's heuristic</source>
<translation>Gaschnig 啟發函數</translation>
</message>
<message>
<source>Generals near their king</source>
<translation>靠近己方王的金銀</translation>
</message>
<message>
<source>Generate a tree</source>
<translation>產生樹</translation>
</message>
<message>
<source>Generated</source>
<translation>產生</translation>
</message>
<message>
<source>Generate…</source>
<translation>產生…</translation>
</message>
<message>
<source>Generating the goal shows only that a route exists. Here Bucharest joins the queue at 450, behind Pitesti at 417, which is about to find a better one.</source>
<translation>產生目標只表示有路線存在。這裡 Bucharest 以 450 加入佇列，排在 417 的 Pitesti 之後，而 Pitesti 即將找到更好的路線。</translation>
</message>
<message>
<source>Get a small problem to search by hand, or print this one as a sheet.</source>
<translation>產生可手算的小問題，或把目前的問題印成練習單。</translation>
</message>
<message>
<source>Give --add or --replace, not both.</source>
<translation>--add 與 --replace 只能擇一。</translation>
</message>
<message>
<source>Give --step or --steps, not both.</source>
<translation>請指定 --step 或 --steps，不能同時指定。</translation>
</message>
<message>
<source>Give A* an h that says nothing at all. Have you seen this search before?</source>
<translation>給 A* 一個毫無資訊的 h。你見過這種搜尋嗎？</translation>
</message>
<message>
<source>Give a depth or a time, not both.</source>
<translation>請指定深度或時間，不能同時指定。</translation>
</message>
<message>
<source>Give a name of 1 to {most} characters.</source>
<translation>請輸入 1 到 {most} 個字元的名稱。</translation>
</message>
<message>
<source>Give a number of simulations or a time, not both.</source>
<translation>請給模擬次數或時間，不要兩者都給。</translation>
</message>
<message>
<source>Give the node that each step takes. {how}</source>
<translation>寫出每一步取出的節點。{how}</translation>
</message>
<message>
<source>Give ties to the lower h, and A* walks straight down one best route: 41 cells, for 40 moves. The catch is that finding h* means solving the problem from every cell. A good heuristic is a cheap guess at this.</source>
<translation>同分時讓 h 小者優先，A* 就沿著一條最佳路線直走到底：41 格，40 步。問題是，求 h* 等於從每一格解一次問題。好的啟發函數就是對它的廉價猜測。</translation>
</message>
<message>
<source>Give ties to the lowest cell on the map, and the very same search slips under the rocks in 7 moves. That is luck, not wisdom: it never compares one route with another.</source>
<translation>同分時改選地圖最下方的格子，同一個搜尋就用 7 步從岩石下方溜過。這是運氣，不是智慧：它從不比較不同的路線。</translation>
</message>
<message>
<source>Gives the answer, once you have had a hint.</source>
<translation>看過提示後可顯示答案。</translation>
</message>
<message>
<source>Go back to the shallowest search, but play out the captures. Is the pawn still tempting?</source>
<translation>回到最淺的搜尋，但把吃子走完。那個兵還誘人嗎？</translation>
</message>
<message>
<source>Go down to the next successor that is not on the path, or else back up.</source>
<translation>往下走到下一個不在路徑上的後繼，否則回溯。</translation>
</message>
<message>
<source>Go down to the next successor that is within the bound, or else back up.</source>
<translation>往下走到界限內的下一個後繼節點；若沒有就回溯。</translation>
</message>
<message>
<source>Go down to the next successor whose f is under the bound, or else back up.</source>
<translation>往下走到下一個 f 低於界限的後繼，否則回溯。</translation>
</message>
<message>
<source>Go on from this step, and stop at the first step at which:</source>
<translation>從這一步繼續，停在第一個符合下列條件的步驟：</translation>
</message>
<message>
<source>Go to</source>
<translation>前往</translation>
</message>
<message>
<source>Go to a node…</source>
<translation>前往節點…</translation>
</message>
<message>
<source>Go to step {step:,}, where they first differ</source>
<translation>前往首次出現差異的第 {step:,} 步</translation>
</message>
<message>
<source>Go to step {step:,}, which no tie rule explains</source>
<translation>前往第 {step:,} 步：同分規則無法解釋</translation>
</message>
<message>
<source>Go to the step where they first differ</source>
<translation>前往首次出現差異的步驟</translation>
</message>
<message>
<source>Goal</source>
<translation>目標</translation>
</message>
<message>
<source>Goal test</source>
<translation>目標測試</translation>
</message>
<message>
<source>Goals</source>
<translation>目標</translation>
</message>
<message>
<source>Gold general</source>
<translation>金將</translation>
</message>
<message>
<source>Gote</source>
<translation>後手</translation>
</message>
<message>
<source>Graph</source>
<translation>圖</translation>
</message>
<message>
<source>Graph, grid or puzzle as text</source>
<translation>文字格式的圖、網格或滑塊拼圖</translation>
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
<translation>貪婪</translation>
</message>
<message>
<source>Greedy search always takes the cell that looks nearest to the goal. Through the door, or round the wall?</source>
<translation>貪婪搜尋總是取看起來離目標最近的格子。它會進門，還是繞過牆？</translation>
</message>
<message>
<source>Greedy search and A* part here. Point out that the road back to Arad is skipped.</source>
<translation>貪婪搜尋和 A* 在這裡分道揚鑣。指出回 Arad 的路被略過了。</translation>
</message>
<message>
<source>Greedy search goes by h alone, whatever the cost so far.</source>
<translation>貪婪搜尋只看 h，不管已花費多少成本。</translation>
</message>
<message>
<source>Greedy search goes from Iasi to Fagaras, with no memory of the cities visited. Which road will it take?</source>
<translation>貪婪搜尋從 Iasi 前往 Fagaras，不記得去過哪些城市。它會走哪條路？</translation>
</message>
<message>
<source>Greedy search takes only 4 cities, but drives 450. Uniform cost finds the route of 418, but takes 13 cities to be sure of it. A* was as sure after 6.</source>
<translation>貪婪搜尋只取出 4 座城市，卻走了 450。均一成本找到 418 的路線，但取出 13 座城市才能確定。A* 取出 6 座就同樣確定了。</translation>
</message>
<message>
<source>Greek (Windows-1253)</source>
<translation>希臘文 (Windows-1253)</translation>
</message>
<message>
<source>Grey: forgotten.</source>
<translation>灰色：已遺忘。</translation>
</message>
<message>
<source>Grid</source>
<translation>網格</translation>
</message>
<message>
<source>Growth</source>
<translation>成長</translation>
</message>
<message>
<source>Guided depth-first</source>
<translation>引導式深度優先</translation>
</message>
<message>
<source>Guided depth-first search</source>
<translation>引導式深度優先搜尋</translation>
</message>
<message>
<source>Hand out only the files in “sheets”. All the rest gives the answers.</source>
<translation>只發下「sheets」裡的檔案。其餘檔案都會洩漏答案。</translation>
</message>
<message>
<source>Handout</source>
<translation>講義</translation>
</message>
<message>
<source>Hard</source>
<translation>困難</translation>
</message>
<message>
<source>Hard scores each move from its own hand alone. It sheds the number that it holds most, likes doubles, and avoids opening an end that it cannot answer. 6–3 scores 4, the next best scores 3, and that settles it.</source>
<translation>「困難」只根據自己的手牌為每一步評分。它先出手中最多的數字，偏好對子，並避免露出自己接不上的一端。6–3 得 4 分，次佳的得 3 分，就這麼決定了。</translation>
</message>
<message>
<source>Have the class call out each value before you press.</source>
<translation>按下之前，先讓全班喊出每個值。</translation>
</message>
<message>
<source>Have the class check each h against the true cost. Consistency is the triangle inequality.</source>
<translation>請全班拿每個 h 和真實成本核對。一致性就是三角不等式。</translation>
</message>
<message>
<source>Have the class note the cost and the expansions. The next scene changes both.</source>
<translation>請全班記下成本和展開次數。下一個場景兩者都會改變。</translation>
</message>
<message>
<source>Have the class state the rules before you read them out.</source>
<translation>先請全班說出規則，再唸出來。</translation>
</message>
<message>
<source>Heat map</source>
<translation>熱度圖</translation>
</message>
<message>
<source>Hebrew (Windows-1255)</source>
<translation>希伯來文 (Windows-1255)</translation>
</message>
<message>
<source>Height</source>
<translation>高度</translation>
</message>
<message>
<source>Here are greedy search and uniform cost on the same map. What will each get wrong?</source>
<translation>同一張地圖上的貪婪搜尋和均一成本搜尋。它們各有什麼缺點？</translation>
</message>
<message>
<source>Here h* follows the grid’s moves. A route at any angle can cost less.</source>
<translation>這裡的 h* 依照網格的走法計算。任意角度的路線成本可能更低。</translation>
</message>
<message>
<source>Here is the same game with the best moves last. Each move looks better than those before it, so none can be dismissed. Alpha-beta reads all 9 leaves.</source>
<translation>這是同一個遊戲，但最好的走步排在最後。每一步看起來都比先前的好，所以都不能排除。Alpha-beta 讀了全部 9 個葉節點。</translation>
</message>
<message>
<source>Heuristic</source>
<translation>啟發函數</translation>
</message>
<message>
<source>Heuristic: {name}.</source>
<translation>啟發函數：{name}。</translation>
</message>
<message>
<source>Heuristics</source>
<translation>啟發函數</translation>
</message>
<message>
<source>Heuristics come from easier problems. Six questions for making your own.</source>
<translation>啟發函數來自較簡單的問題。自己設計時要問的六個問題。</translation>
</message>
<message>
<source>Heuristics, boards and seed</source>
<translation>啟發函數、盤面與種子</translation>
</message>
<message>
<source>Hide the ships, and show only what the shooter knows.</source>
<translation>隱藏船艦，只顯示射手知道的資訊。</translation>
</message>
<message>
<source>Hide this line</source>
<translation>隱藏這一行</translation>
</message>
<message>
<source>Higher everywhere, too high nowhere</source>
<translation>處處較高，卻從不過高</translation>
</message>
<message>
<source>Highest leaf</source>
<translation>葉節點最大值</translation>
</message>
<message>
<source>Hill climbing</source>
<translation>爬山法</translation>
</message>
<message>
<source>Hint</source>
<translation>提示</translation>
</message>
<message>
<source>Hit</source>
<translation>命中</translation>
</message>
<message>
<source>Hits</source>
<translation>命中</translation>
</message>
<message>
<source>Hits by shot</source>
<translation>各次射擊的累計命中</translation>
</message>
<message>
<source>Hits in a line</source>
<translation>連成一線的命中</translation>
</message>
<message>
<source>Homework</source>
<translation>作業</translation>
</message>
<message>
<source>How can h count every goal, and yet never be too high?</source>
<translation>h 要如何算進每個目標，又永遠不會太高？</translation>
</message>
<message>
<source>How can ships cover this square?</source>
<translation>船可以怎樣覆蓋這一格？</translation>
</message>
<message>
<source>How did the walk end, and why?</source>
<translation>行走如何結束？為什麼？</translation>
</message>
<message>
<source>How do I build my own h?</source>
<translation>如何設計自己的 h？</translation>
</message>
<message>
<source>How does the bound rise?</source>
<translation>界限如何提高？</translation>
</message>
<message>
<source>How far has it walked?</source>
<translation>它走了多遠？</translation>
</message>
<message>
<source>How fast are the ships found?</source>
<translation>多快能找到船？</translation>
</message>
<message>
<source>How fast does the search grow?</source>
<translation>搜尋成長得多快？</translation>
</message>
<message>
<source>How fast does the tree grow?</source>
<translation>樹成長得多快？</translation>
</message>
<message>
<source>How many moves in a row hill climbing may make with no fall in h.</source>
<translation>爬山法在 h 不下降時最多可連續走幾步。</translation>
</message>
<message>
<source>How many nodes are held?</source>
<translation>保留了多少節點？</translation>
</message>
<message>
<source>How many nodes of each level a beam keeps.</source>
<translation>集束在每一層保留幾個節點。</translation>
</message>
<message>
<source>How many shots does each level need?</source>
<translation>各等級需要射擊幾次？</translation>
</message>
<message>
<source>How many times hill climbing may begin again, by a random walk.</source>
<translation>爬山法可以用隨機漫步重新開始幾次。</translation>
</message>
<message>
<source>How much does pruning save?</source>
<translation>剪枝省下多少？</translation>
</message>
<message>
<source>How much searching does the walk take?</source>
<translation>這趟行走需要多少搜尋？</translation>
</message>
<message>
<source>How much work does h save?</source>
<translation>h 省下多少工作？</translation>
</message>
<message>
<source>IDA*</source>
<translation>IDA*</translation>
</message>
<message>
<source>IDA* and memory</source>
<translation>IDA* 與記憶體</translation>
</message>
<message>
<source>IDA* comes to the best cost from below, and this search from above. Stopped early, it still has a route to offer.</source>
<translation>IDA* 由下往上逼近最佳成本，這個搜尋則由上往下。即使提早停止，它仍有一條路線可用。</translation>
</message>
<message>
<source>IDA* finds the best route, at 418, and never holds more than 5 nodes. It pays in time. It needs 6 rounds and 21 expansions, where A* needs 6 expansions.</source>
<translation>IDA* 找到成本 418 的最佳路線，而且最多只保留 5 個節點。代價是時間。它需要 6 輪、21 次展開，而 A* 只需要 6 次展開。</translation>
</message>
<message>
<source>IDA* limits f in place of depth, and begins again with a higher bound. What does that cost?</source>
<translation>IDA* 限制的是 f 而不是深度，並以更高的界限重新開始。代價是什麼？</translation>
</message>
<message>
<source>IDA* remembers just the path that it is on, never more than 27 boards. It made 3,838 expansions, much as A* did. Its memory grows with the depth of the solution, and not with the size of the search.</source>
<translation>IDA* 只記住目前所在的路徑，從不超過 27 個盤面。它展開 3,838 次，和 A* 差不多。它的記憶體用量隨解的深度成長，而非隨搜尋的規模。</translation>
</message>
<message>
<source>IDA* searches depth-first, and cuts off any node whose f is over a bound. The first bound is the start’s h, 18. After 15 expansions the round has failed, and the lowest f that was cut off, 20, is the next bound.</source>
<translation>IDA* 以深度優先搜尋，並截斷 f 超過界限的節點。第一個界限是起點的 h，即 18。展開 15 次後這一回合失敗，被截斷的最小 f，即 20，成為下一個界限。</translation>
</message>
<message>
<source>IDA* searches depth-first, and cuts off any node whose f is over a bound. What if the bound is too low?</source>
<translation>IDA* 做深度優先搜尋，並截斷 f 超過界限的節點。如果界限太低呢？</translation>
</message>
<message>
<source>IDA*: raise a bound on f</source>
<translation>IDA*：提高 f 的界限</translation>
</message>
<message>
<source>Iasi is waiting again, beside Vaslui. Which goes next, and what then?</source>
<translation>Iasi 又和 Vaslui 一起在等待。下一個是誰？然後呢？</translation>
</message>
<message>
<source>Iasi, Neamt, Iasi, Neamt: both look better than Vaslui, the only way out, so Vaslui is never taken. The tree grows without end on a map of 20 cities. Only a budget stops it.</source>
<translation>Iasi、Neamt、Iasi、Neamt：兩者看起來都比唯一的出路 Vaslui 好，所以 Vaslui 永遠不會被取出。地圖只有 20 座城市，樹卻無止境地生長。只有節點上限能讓它停下。</translation>
</message>
<message>
<source>Icons and colours</source>
<translation>圖示與色彩</translation>
</message>
<message>
<source>If changes stop, and a route is left</source>
<translation>若不再改變，且仍有路線</translation>
</message>
<message>
<source>If h is admissible</source>
<translation>若 h 可採納</translation>
</message>
<message>
<source>If h is admissible, h(n) is at most the true cost left, h*(n). So f(n) is at most g(n) + h*(n), which is C*. Here n is B, and f = 3 + 7 = 10, within 11.</source>
<translation>若 h 可採納，h(n) 至多是實際剩餘成本 h*(n)。所以 f(n) 至多是 g(n) + h*(n)，也就是 C*。這裡 n 是 B，f = 3 + 7 = 10，不超過 11。</translation>
</message>
<message>
<source>If h is consistent</source>
<translation>若 h 一致</translation>
</message>
<message>
<source>If it skips all repeated states, the same search finds a route at step {expanded:,}.</source>
<translation>若略過所有重複的狀態，同樣的搜尋會在第 {expanded:,} 步找到路線。</translation>
</message>
<message>
<source>If it skips all repeated states, the same search finishes.</source>
<translation>若略過所有重複狀態，同一個搜尋就能完成。</translation>
</message>
<message>
<source>If the file’s letters were misread, another encoding may help.</source>
<translation>如果檔案的文字變成亂碼，可以試試其他編碼。</translation>
</message>
<message>
<source>If you do not save it, it is lost.</source>
<translation>若不儲存，這些內容就會遺失。</translation>
</message>
<message>
<source>If you do not save them, they are lost.</source>
<translation>如果不儲存，變更就會遺失。</translation>
</message>
<message>
<source>If you replace it, what it holds now is lost.</source>
<translation>如果取代，現有的內容就會遺失。</translation>
</message>
<message>
<source>If your search should find the best route, use Check to find its fault.</source>
<translation>如果你的搜尋應該找到最佳路線，請用「檢查」找出錯誤。</translation>
</message>
<message>
<source>Imagine, and play it out</source>
<translation>設想，再模擬到底</translation>
</message>
<message>
<source>Imagines {samples} hands that the opponent could hold, given the draws and passes seen, plays each move out against them, and picks the one that wins most.</source>
<translation>根據看到的摸牌與跳過，設想對手可能持有的 {samples} 手牌，逐一模擬每種走步，選出勝場最多的。</translation>
</message>
<message>
<source>Improved</source>
<translation>改善</translation>
</message>
<message>
<source>In a board game, the side to move is always MAX.</source>
<translation>在棋盤遊戲中，輪到走的一方一律是 MAX。</translation>
</message>
<message>
<source>In a real game</source>
<translation>在真正的遊戲中</translation>
</message>
<message>
<source>In an asteroid’s way</source>
<translation>小行星經過處</translation>
</message>
<message>
<source>In check</source>
<translation>被將軍</translation>
</message>
<message>
<source>In hand</source>
<translation>手牌</translation>
</message>
<message>
<source>In order, with the blank last</source>
<translation>依序排列，空格在最後</translation>
</message>
<message>
<source>In random order</source>
<translation>隨機順序</translation>
</message>
<message>
<source>In sight</source>
<translation>看得到</translation>
</message>
<message>
<source>In sight, but not taken</source>
<translation>看見了，但還沒取出</translation>
</message>
<message>
<source>In the brackets closed at character {n}:</source>
<translation>在第 {n} 個字元結束的括號中：</translation>
</message>
<message>
<source>In the order of successors, “{name}” is not a direction. List some of: {directions}. Or give one of: {orders}.</source>
<translation>後繼順序中的「{name}」不是方向。請從這些方向中列出：{directions}。或使用其中一種順序：{orders}。</translation>
</message>
<message>
<source>In the order of successors, “{name}” is not a node. List some nodes, or give one of: {orders}.</source>
<translation>後繼順序中的「{name}」不是節點。請列出一些節點，或使用其中一種順序：{orders}。</translation>
</message>
<message>
<source>In the sample, {winner} dominates {loser}.</source>
<translation>在樣本中，{winner} 支配 {loser}。</translation>
</message>
<message>
<source>In the search, after {line}</source>
<translation>搜尋中，走完 {line} 之後</translation>
</message>
<message>
<source>In what order were the nodes expanded?</source>
<translation>節點依什麼順序展開？</translation>
</message>
<message>
<source>Include</source>
<translation>包含</translation>
</message>
<message>
<source>Inferred: {sentence}</source>
<translation>推斷：{sentence}</translation>
</message>
<message>
<source>Inferred: {sentence}.</source>
<translation>推斷：{sentence}。</translation>
</message>
<message>
<source>Informed</source>
<translation>有資訊</translation>
</message>
<message>
<source>Informed search</source>
<translation>啟發式搜尋</translation>
</message>
<message>
<source>Invite any values at all for the leaves that were cut. None changes the move that MAX makes.</source>
<translation>請學生替被剪掉的葉節點任意填值。沒有一個會改變 MAX 的選擇。</translation>
</message>
<message>
<source>Ira Pohl puts a weight between g and h. Uniform cost, A* and greedy search turn out to be one algorithm at different settings, and the settings in between trade cost for work.</source>
<translation>Ira Pohl 在 g 和 h 之間加上權重。原來均一成本、A* 和貪婪搜尋是同一個演算法的不同設定，而介於其間的設定是在成本與工作量之間取捨。</translation>
</message>
<message>
<source>Is h admissible?</source>
<translation>h 可採納嗎？</translation>
</message>
<message>
<source>Is it really admissible?</source>
<translation>它真的可採納嗎？</translation>
</message>
<message>
<source>Is line {line}, “{text}”, part of the graph?</source>
<translation>第 {line} 行「{text}」是圖的一部分嗎？</translation>
</message>
<message>
<source>Is the decimal mark a point or a comma?</source>
<translation>小數點是句點還是逗號？</translation>
</message>
<message>
<source>Is this the best route?</source>
<translation>這是最佳路線嗎？</translation>
</message>
<message>
<source>It adds nothing.</source>
<translation>沒有加入任何節點。</translation>
</message>
<message>
<source>It calls itself again and again, until Python stops it.</source>
<translation>它一再呼叫自己，直到被 Python 停止。</translation>
</message>
<message>
<source>It can play the game out at random, and see who wins. Monte Carlo tree search selects a node, expands it by one move, simulates the rest of the game, and backs the result up. This playout is a draw, which counts as 0.5.</source>
<translation>它可以隨機下完整局，看誰獲勝。蒙地卡羅樹搜尋選擇一個節點，展開一個走步，模擬剩下的對局，再回傳結果。這次隨機對局是和局，算 0.5。</translation>
</message>
<message>
<source>It cannot beat the bound, so it is not expanded.</source>
<translation>它無法勝過界限，所以不展開。</translation>
</message>
<message>
<source>It did not ask for its successors.</source>
<translation>程式沒有要求它的後繼。</translation>
</message>
<message>
<source>It dives to the dead end E, backs up, and goes on through F. Its route takes 4 moves and costs 15. It is neither the shortest nor the cheapest.</source>
<translation>它一路深入到死路 E，後退，再經 F 前進。它的路線有 4 步，成本 15，既不是最短也不是最便宜。</translation>
</message>
<message>
<source>It does not fit its map. {cause}</source>
<translation>它與地圖不符。{cause}</translation>
</message>
<message>
<source>It expands {state} while {other} is waiting. {algorithm} takes {other} first.</source>
<translation>它在 {other} 還在等待時展開了 {state}。{algorithm}會先取出 {other}。</translation>
</message>
<message>
<source>It expands {state}, which no move has led to.</source>
<translation>它展開了 {state}，但還沒有任何走步到達那裡。</translation>
</message>
<message>
<source>It fails only where costs are fractions.</source>
<translation>它只在成本不是整數時出錯。</translation>
</message>
<message>
<source>It fails only where costs are large.</source>
<translation>它只在成本很大時出錯。</translation>
</message>
<message>
<source>It fails only where there are several goals.</source>
<translation>它只在有多個目標時出錯。</translation>
</message>
<message>
<source>It fails only where there is no route.</source>
<translation>它只在沒有路線時出錯。</translation>
</message>
<message>
<source>It finds no route, although the start is a goal.</source>
<translation>起點就是目標，它卻找不到路線。</translation>
</message>
<message>
<source>It finds no route, although there is one.</source>
<translation>它找不到路線，但路線確實存在。</translation>
</message>
<message>
<source>It finishes each level before the next, so it finds the route with the fewest moves: 2. It never looks at the costs, and this route costs 13.</source>
<translation>它做完一層才進入下一層，所以找到步數最少的路線：2 步。它從不看成本，而這條路線的成本是 13。</translation>
</message>
<message>
<source>It forgets the nodes, but keeps their lowest f. Rimnicu Vilcea goes from 413 to 417, and is expanded again when Fagaras turns out worse. RBFS finds the route of 418 in 7 expansions.</source>
<translation>它忘掉節點，但保留其中最低的 f。Rimnicu Vilcea 從 413 變成 417，並在 Fagaras 顯得較差時再次展開。RBFS 以 7 次展開找到成本 418 的路線。</translation>
</message>
<message>
<source>It goes on after it could have stopped at a goal. On a large problem that is slow.</source>
<translation>它在可以停在目標之後仍繼續。遇到大問題時會很慢。</translation>
</message>
<message>
<source>It goes right, left, right, right. Each visit raises h, until both cells of the dip have risen from 2 to 5. Then the way on looks best.</source>
<translation>它往右、左、右、右走。每次經過都提高 h，直到低谷的格子都從 2 升到 5。這時往前走看起來最好。</translation>
</message>
<message>
<source>It had no other move.</source>
<translation>它沒有別的走步。</translation>
</message>
<message>
<source>It has a move at any time</source>
<translation>隨時都有走步可用</translation>
</message>
<message>
<source>It has no id.</source>
<translation>它沒有 id。</translation>
</message>
<message>
<source>It holds from the tick on show, so you can paint while the character walks.</source>
<translation>從目前顯示的時刻起生效，所以可以在角色行走時塗畫。</translation>
</message>
<message>
<source>It is Hard’s turn. It sees its own hand and the table, but 20 tiles are hidden: 6 in the other hand, and 14 in the boneyard. There is no single position to search.</source>
<translation>輪到「困難」。它看得到自己的手牌和牌桌，但有 20 張牌是隱藏的：6 張在對手手中，14 張在牌堆。沒有單一的局面可以搜尋。</translation>
</message>
<message>
<source>It is a double.</source>
<translation>這是對子。</translation>
</message>
<message>
<source>It is boxed in, and a wall is going up on its cell.</source>
<translation>它被困住了，而且所在的格子正要變成牆。</translation>
</message>
<message>
<source>It is boxed in, and an asteroid is about to hit it.</source>
<translation>它被困住了，小行星就要撞上它。</translation>
</message>
<message>
<source>It is boxed in, with no move to make.</source>
<translation>它被困住了，無步可走。</translation>
</message>
<message>
<source>It is damaged: {cause}</source>
<translation>檔案已損壞：{cause}</translation>
</message>
<message>
<source>It is measured to the farthest goal that is left.</source>
<translation>量到剩下的目標中最遠的一個。</translation>
</message>
<message>
<source>It is measured to the nearest goal.</source>
<translation>量到最近的目標。</translation>
</message>
<message>
<source>It is not a double.</source>
<translation>這不是對子。</translation>
</message>
<message>
<source>It is not clear what “{name}” adds to the problem.</source>
<translation>無法確定「{name}」在這個問題中的用途。</translation>
</message>
<message>
<source>It is on the board. Now take the steps, or check a trace.</source>
<translation>題目已在盤面上。現在可以逐步作答或檢查順序。</translation>
</message>
<message>
<source>It is the blank that moves, and each move costs 1.</source>
<translation>移動的是空格，每一步的成本是 1。</translation>
</message>
<message>
<source>It is the computer's turn.</source>
<translation>輪到電腦。</translation>
</message>
<message>
<source>It is the goal.</source>
<translation>它是目標。</translation>
</message>
<message>
<source>It is the highest double in either hand.</source>
<translation>這是雙方手中最大的對子。</translation>
</message>
<message>
<source>It is the last tile in the hand.</source>
<translation>這是手中最後一張牌。</translation>
</message>
<message>
<source>It is your turn.</source>
<translation>輪到你了。</translation>
</message>
<message>
<source>It knows of no route just now.</source>
<translation>它目前不知道任何路線。</translation>
</message>
<message>
<source>It marks a state as visited when it is added to the stack. So its order can differ from that of the recursive search.</source>
<translation>它在把狀態放進堆疊時就標為已造訪，所以順序可能與遞迴搜尋不同。</translation>
</message>
<message>
<source>It moves to {chosen}, but {best} is better.</source>
<translation>它走到 {chosen}，但 {best} 更好。</translation>
</message>
<message>
<source>It must save more time than it takes.</source>
<translation>省下的時間必須多於花掉的時間。</translation>
</message>
<message>
<source>It never reads {leaves}, but minimax reads every leaf.</source>
<translation>它從未讀取 {leaves}，但極小化極大會讀取每個葉節點。</translation>
</message>
<message>
<source>It never reopens a state. With an h that is admissible but not consistent, it can miss the cheapest route.</source>
<translation>它從不重新開啟狀態。若 h 可採納但不一致，它可能錯過最便宜的路線。</translation>
</message>
<message>
<source>It never visits {nodes}.</source>
<translation>它從未拜訪 {nodes}。</translation>
</message>
<message>
<source>It opens a {number}, which the hand can answer.</source>
<translation>它露出 {number}，手牌接得上。</translation>
</message>
<message>
<source>It opens a {number}, which the hand cannot answer.</source>
<translation>它露出 {number}，手牌接不上。</translation>
</message>
<message>
<source>It passed over an old entry for {node}.</source>
<translation>略過了 {node} 的一個舊項目。</translation>
</message>
<message>
<source>It passed over old entries for {node} and {count} more.</source>
<translation>略過了 {node} 和另外 {count} 個的舊項目。</translation>
</message>
<message>
<source>It passes all {problems} problems.</source>
<translation>它通過了全部 {problems} 個問題。</translation>
</message>
<message>
<source>It picked at random from the squares left, of which there were {n}.</source>
<translation>它從剩下的 {n} 格中隨機選擇。</translation>
</message>
<message>
<source>It picked at random from {n} legal moves.</source>
<translation>它從 {n} 種合法走步中隨機選擇。</translation>
</message>
<message>
<source>It put its chance of winning at {best}%, against {second}% for the next best move.</source>
<translation>它估計勝率為 {best}%，次佳的走步為 {second}%。</translation>
</message>
<message>
<source>It reaches the goal at tick {tick:,}, having walked {distance}.</source>
<translation>它在時刻 {tick:,} 到達目標，共走了 {distance}。</translation>
</message>
<message>
<source>It reads the whole graph first, so its order cannot be seen. Only its routes were checked.</source>
<translation>它先讀完整張圖，因此看不出它的順序。只檢查了它的路線。</translation>
</message>
<message>
<source>It reads {leaves}, which alpha-beta cuts.</source>
<translation>它讀取了 {leaves}，而 Alpha-beta 會將其剪掉。</translation>
</message>
<message>
<source>It returned {answer}, which is not a route. Return a list of states or of actions, a node with state and parent, or None.</source>
<translation>程式回傳了 {answer}，這不是路線。請回傳狀態或動作的串列、具有 state 和 parent 的節點，或 None。</translation>
</message>
<message>
<source>It returns {answer}, but the root's value is {value}.</source>
<translation>它傳回 {answer}，但根節點的值是 {value}。</translation>
</message>
<message>
<source>It returns {answer}, which is neither a value nor a move.</source>
<translation>它傳回 {answer}，既不是值也不是走步。</translation>
</message>
<message>
<source>It searches again</source>
<translation>再次搜尋</translation>
</message>
<message>
<source>It seeks only routes that cost less than {bound:,}, and none does.</source>
<translation>它只尋找成本低於 {bound:,} 的路線，但沒有這樣的路線。</translation>
</message>
<message>
<source>It sees an asteroid’s next move, but plans as if nothing moved after that.</source>
<translation>它看得到小行星的下一步，但規劃時假設之後一切都不再移動。</translation>
</message>
<message>
<source>It sometimes expands a state again by a route that is no cheaper. That only costs time.</source>
<translation>它有時會經由並不更便宜的路線再次展開狀態。這只會多花時間。</translation>
</message>
<message>
<source>It steps out of harm’s way.</source>
<translation>它閃到一旁。</translation>
</message>
<message>
<source>It takes {own} s, against {blind} s.</source>
<translation>耗時 {own} 秒，對照 {blind} 秒。</translation>
</message>
<message>
<source>It takes {state} again, although no new route has led there. {algorithm} never goes back.</source>
<translation>沒有新路線到達 {state}，它卻再次取出。{algorithm}從不回頭。</translation>
</message>
<message>
<source>It tests for the goal when a state is generated. Textbooks allow that for this search.</source>
<translation>它在產生狀態時測試目標。教科書允許這種搜尋這樣做。</translation>
</message>
<message>
<source>It visits goal {name}, with {count} to go.</source>
<translation>它造訪目標 {name}，還剩 {count} 個。</translation>
</message>
<message>
<source>It waits.</source>
<translation>它等待。</translation>
</message>
<message>
<source>It walks in, sees the wall, and repairs its route. Each route was the best on the map that it knew. Yet it walks 25.1, where the best route costs 20.5.</source>
<translation>它走進去，看到牆，再修補路線。每條路線在它所知的地圖上都是最佳的。但它走了 25.1，而最佳路線的成本是 20.5。</translation>
</message>
<message>
<source>It was still searching after {calls:,} calls of the problem.</source>
<translation>呼叫問題 {calls:,} 次之後，程式仍在搜尋。</translation>
</message>
<message>
<source>It was stopped at the limit of {seconds} s.</source>
<translation>它達到 {seconds} 秒的上限而被停止。</translation>
</message>
<message>
<source>It was stopped at the limit of {size:,} MB of memory.</source>
<translation>它達到 {size:,} MB 的記憶體上限而被停止。</translation>
</message>
<message>
<source>It was taken only by a dearer route, with g = {g}, though it can be reached for {least}.</source>
<translation>它只經由成本較高的路線被取出，g = {g}，但其實以 {least} 就能到達。</translation>
</message>
<message>
<source>It was taken, but only under a bound of at least its f = {f}.</source>
<translation>它有被取出，但要等界限至少達到它的 f = {f} 才行。</translation>
</message>
<message>
<source>Iterative deepening</source>
<translation>疊代加深</translation>
</message>
<message>
<source>Its count of placements was {count}, the highest.</source>
<translation>這一格有 {count} 種擺法，為最多。</translation>
</message>
<message>
<source>Its count of placements was {count}, the highest; picked at random from {ties} tied.</source>
<translation>這一格有 {count} 種擺法，為最多；從 {ties} 個同分者中隨機選出。</translation>
</message>
<message>
<source>Its dates may be day/month or month/day, and that decides which answer is a student's last. Sort the rows by time, earliest first.</source>
<translation>日期可能是日/月或月/日，這會影響哪個才是學生最後的答案。請依時間由早到晚排序各列。</translation>
</message>
<message>
<source>Its estimate is more than the true cost left.</source>
<translation>它的估計超過實際剩餘成本。</translation>
</message>
<message>
<source>Its estimate is no more than the true cost left.</source>
<translation>它的估計不超過實際剩餘成本。</translation>
</message>
<message>
<source>Its limit is {limit}.</source>
<translation>其上限為 {limit}。</translation>
</message>
<message>
<source>Its route costs {cost}, and the cheapest costs {best}.</source>
<translation>它的路線成本為 {cost}，而最便宜的是 {best}。</translation>
</message>
<message>
<source>Its route has {moves} moves, and the shortest has {fewest}.</source>
<translation>它的路線有 {moves} 步，而最短的是 {fewest} 步。</translation>
</message>
<message>
<source>Its route is still open, so it walks on with no search.</source>
<translation>它的路線仍然暢通，所以不搜尋，繼續走。</translation>
</message>
<message>
<source>Its route leaves the best one at {node}.</source>
<translation>它的路線在 {node} 偏離了最佳路線。</translation>
</message>
<message>
<source>Its scores would show its tiles, so they appear when the round is over.</source>
<translation>評分會洩漏它的牌，所以回合結束後才顯示。</translation>
</message>
<message>
<source>Its time is up at tick {tick:,}.</source>
<translation>時間在時刻 {tick:,} 用完。</translation>
</message>
<message>
<source>Its two ends do not list it alike.</source>
<translation>它的兩端對它的記載不一致。</translation>
</message>
<message>
<source>Its value is missing.</source>
<translation>缺少它的值。</translation>
</message>
<message>
<source>Its view would show its tiles. Turn the hands face up, or finish the round.</source>
<translation>它的視角會洩漏手牌。請先亮牌，或打完這一回合。</translation>
</message>
<message>
<source>Japanese (Shift JIS)</source>
<translation>日文 (Shift JIS)</translation>
</message>
<message>
<source>Jim Doran and Donald Michie steer a search by an estimate of the distance left, and try it on sliding tiles. Its descendant is greedy search: fast, with no promise about the route. Here it pays 71, where 31 would do.</source>
<translation>Jim Doran 和 Donald Michie 用剩餘距離的估計來引導搜尋，並在滑塊拼圖上試驗。它的後代就是貪婪搜尋：很快，但不保證路線的好壞。這裡它付出 71，其實 31 就夠了。</translation>
</message>
<message>
<source>Jim Doran and Donald Michie steer by an estimate of the distance left. What will that do on this terrain?</source>
<translation>Jim Doran 和 Donald Michie 用剩餘距離的估計來引導搜尋。在這片地形上會怎樣？</translation>
</message>
<message>
<source>Jump point search</source>
<translation>跳點搜尋</translation>
</message>
<message>
<source>Jump point search can reach one goal, but cannot visit all.</source>
<translation>跳點搜尋能到達一個目標，但無法造訪全部。</translation>
</message>
<message>
<source>Jump point search needs a grid.</source>
<translation>跳點搜尋需要網格。</translation>
</message>
<message>
<source>Jump point search needs eight moves, diagonals of √2 and no corner cutting.</source>
<translation>跳點搜尋需要八個方向、斜走成本 √2，且不切牆角。</translation>
</message>
<message>
<source>Jump point search needs even terrain.</source>
<translation>跳點搜尋需要成本均一的地形。</translation>
</message>
<message>
<source>Just as good: {moves}.</source>
<translation>一樣好的走步：{moves}。</translation>
</message>
<message>
<source>Just drawn</source>
<translation>剛摸到</translation>
</message>
<message>
<source>KQRBN</source>
<translation>KQRBN</translation>
</message>
<message>
<source>Keep the perfect h, and give ties to the lower h. What is left to expand?</source>
<translation>保留完美的 h，同分時取 h 較低者。還剩什麼要展開？</translation>
</message>
<message>
<source>Keep the proportions</source>
<translation>維持比例</translation>
</message>
<message>
<source>Keep the tie rule</source>
<translation>遵守同分規則</translation>
</message>
<message>
<source>Keys</source>
<translation>按鍵</translation>
</message>
<message>
<source>King</source>
<translation>王</translation>
</message>
<message>
<source>King safety</source>
<translation>王的安全</translation>
</message>
<message>
<source>Kings</source>
<translation>王</translation>
</message>
<message>
<source>Kings closing in when ahead</source>
<translation>領先時王的逼近</translation>
</message>
<message>
<source>Knight</source>
<translation>馬</translation>
</message>
<message>
<source>Knights</source>
<translation>馬</translation>
</message>
<message>
<source>Knowing everything</source>
<translation>無所不知</translation>
</message>
<message>
<source>Knowing nothing</source>
<translation>一無所知</translation>
</message>
<message>
<source>Korean (Windows-949)</source>
<translation>韓文 (Windows-949)</translation>
</message>
<message>
<source>Korf later used IDA* with pattern databases to find shortest solutions of Rubik’s Cube.</source>
<translation>Korf 後來用 IDA* 搭配模式資料庫，找出魔術方塊的最短解。</translation>
</message>
<message>
<source>LRTA*</source>
<translation>LRTA*</translation>
</message>
<message>
<source>LRTA* expands one cell a tick: the one that it stands on.</source>
<translation>LRTA* 每個時刻展開一格：它所在的那一格。</translation>
</message>
<message>
<source>LRTA* fills this pocket with higher h, and leaves. What if the wall at its end then goes?</source>
<translation>LRTA* 把這個死角的 h 填高後離開。如果盡頭的牆之後消失了呢？</translation>
</message>
<message>
<source>LRTA* learns</source>
<translation>LRTA* 學習</translation>
</message>
<message>
<source>LRTA* makes no route. It steps to the best neighbour, and sets its own h to that cost + h. Can it get out of this dip?</source>
<translation>LRTA* 不規劃路線。它走到最佳鄰格，並把自己的 h 設為該成本 + h。它能走出這個低谷嗎？</translation>
</message>
<message>
<source>Label edges with the cost</source>
<translation>在邊上標出成本</translation>
</message>
<message>
<source>Label edges with the move</source>
<translation>在邊上標出移動方向</translation>
</message>
<message>
<source>Lance</source>
<translation>香車</translation>
</message>
<message>
<source>Landmark</source>
<translation>地標</translation>
</message>
<message>
<source>Landmarks</source>
<translation>地標</translation>
</message>
<message>
<source>Landmarks are for reaching one goal, not all.</source>
<translation>地標用於到達一個目標，而不是全部。</translation>
</message>
<message>
<source>Landmarks need a grid or a graph.</source>
<translation>地標需要網格或圖。</translation>
</message>
<message>
<source>Language</source>
<translation>語言</translation>
</message>
<message>
<source>Larger type</source>
<translation>放大字體</translation>
</message>
<message>
<source>Largest change</source>
<translation>最大變化</translation>
</message>
<message>
<source>Last in, first out</source>
<translation>後進先出</translation>
</message>
<message>
<source>Last move</source>
<translation>上一步</translation>
</message>
<message>
<source>Late students can be added, and get exercises like those of the class. If you replace the set, the sheets that were handed out can no longer be marked.</source>
<translation>可以加入新學生，他們會拿到與全班同類的題目。若取代整份作業，已發出的題目卷就無法再批改。</translation>
</message>
<message>
<source>Late students get what the class got, so leave out --{option}.</source>
<translation>新學生的設定與全班相同，請勿指定 --{option}。</translation>
</message>
<message>
<source>Latest shot</source>
<translation>最近一發</translation>
</message>
<message>
<source>Latest tile</source>
<translation>最近一張</translation>
</message>
<message>
<source>Lay out the graph</source>
<translation>自動排列</translation>
</message>
<message>
<source>Laying out the graph…</source>
<translation>正在排列圖…</translation>
</message>
<message>
<source>Lead</source>
<translation>領先</translation>
</message>
<message>
<source>Learning keeps h admissible only while no move gets cheaper.</source>
<translation>只有在沒有走步變便宜時，學習才能讓 h 保持可採納。</translation>
</message>
<message>
<source>Leave this empty for any state</source>
<translation>留空表示任何狀態</translation>
</message>
<message>
<source>Leaves</source>
<translation>葉節點</translation>
</message>
<message>
<source>Lecturer’s screen</source>
<translation>講者畫面</translation>
</message>
<message>
<source>Legal move</source>
<translation>合法走步</translation>
</message>
<message>
<source>Legal moves</source>
<translation>合法走步</translation>
</message>
<message>
<source>Legal moves: {moves}</source>
<translation>合法走步：{moves}</translation>
</message>
<message>
<source>Legend</source>
<translation>圖例</translation>
</message>
<message>
<source>Length</source>
<translation>長度</translation>
</message>
<message>
<source>Lesson</source>
<translation>課程</translation>
</message>
<message>
<source>Lessons</source>
<translation>課程</translation>
</message>
<message>
<source>Let a chess player in the class find Black’s answer.</source>
<translation>讓班上會下西洋棋的人找出黑方的回應。</translation>
</message>
<message>
<source>Let the class name the algorithm from its shape.</source>
<translation>讓全班從形狀認出這個演算法。</translation>
</message>
<message>
<source>Let the class pick a route by eye first. Most choose the road through Fagaras.</source>
<translation>先讓全班憑眼力選一條路線。多數人會選經過 Fagaras 的路。</translation>
</message>
<message>
<source>Let the computer move</source>
<translation>讓電腦走</translation>
</message>
<message>
<source>Let the goal wait its turn</source>
<translation>讓目標排隊</translation>
</message>
<message>
<source>Level</source>
<translation>等級</translation>
</message>
<message>
<source>Level {level:,} keeps its best {width:,}, and drops {dropped}.</source>
<translation>第 {level:,} 層保留最好的 {width:,} 個，捨棄 {dropped}。</translation>
</message>
<message>
<source>Levels below the root</source>
<translation>根以下的層數</translation>
</message>
<message>
<source>Libraries and their licences</source>
<translation>程式庫及其授權</translation>
</message>
<message>
<source>Light</source>
<translation>淺色</translation>
</message>
<message>
<source>Limit</source>
<translation>限制</translation>
</message>
<message>
<source>Line followed</source>
<translation>所走路線</translation>
</message>
<message>
<source>Line {line}</source>
<translation>第 {line} 行</translation>
</message>
<message>
<source>Line {line} asks for the moves of {player} at {node}.</source>
<translation>第 {line} 行詢問 {player} 在 {node} 的走步。</translation>
</message>
<message>
<source>Line {line} of {file}</source>
<translation>{file} 第 {line} 行</translation>
</message>
<message>
<source>Line {line} reads the leaf {node}: {value}.</source>
<translation>第 {line} 行讀取葉節點 {node}：{value}。</translation>
</message>
<message>
<source>Line {line} tested the goal as soon as it was generated.</source>
<translation>第 {line} 行在目標一產生時就測試了它。</translation>
</message>
<message>
<source>Line {line}: the file says {wanted}. {outcome}</source>
<translation>第 {line} 行：檔案記載為 {wanted}。{outcome}</translation>
</message>
<message>
<source>Line {line}: {cause}</source>
<translation>第 {line} 行：{cause}</translation>
</message>
<message>
<source>Line: {tiles}.</source>
<translation>牌列：{tiles}。</translation>
</message>
<message>
<source>Linear conflict</source>
<translation>線性衝突</translation>
</message>
<message>
<source>Linear conflict cuts the expansions from 3,978 to 2,314. But it is dearer to work out, and that price is paid at every node. A heuristic must save more time than it takes, so measure.</source>
<translation>線性衝突把展開次數從 3,978 減到 2,314。但它算起來較費時，而且每個節點都要付這個代價。啟發函數省下的時間必須多於它花的時間，所以要實際量測。</translation>
</message>
<message>
<source>Lines of sight from its parent {parent}: {clear} of {count} clear.</source>
<translation>從父節點 {parent} 出發的視線：{count} 條中有 {clear} 條暢通。</translation>
</message>
<message>
<source>List the directions in order, such as right, down, left, up. Any that you leave out come last.</source>
<translation>請以英文依序列出方向，例如 right, down, left, up。未列出的排在最後。</translation>
</message>
<message>
<source>List the nodes in order, with commas between. Any that you leave out come last.</source>
<translation>請依序列出節點，以半形逗號分隔。未列出的排在最後。</translation>
</message>
<message>
<source>Loading…</source>
<translation>載入中…</translation>
</message>
<message>
<source>Local</source>
<translation>局部</translation>
</message>
<message>
<source>Local minimum</source>
<translation>局部最小值</translation>
</message>
<message>
<source>Logarithmic scale</source>
<translation>對數刻度</translation>
</message>
<message>
<source>Look a few moves further ahead. How many positions will that take?</source>
<translation>再多往前看幾步。這需要多少局面？</translation>
</message>
<message>
<source>Looking 1 move ahead, White sees its queen take a pawn, with check, and chooses Qxe5+. The knight that takes the queen back is just over the horizon.</source>
<translation>往前看 1 步，白方看到后可以吃兵並將軍，於是選了 Qxe5+。而回吃后的那匹馬，恰好在地平線之外。</translation>
</message>
<message>
<source>Losing to {reply}: {moves}.</source>
<translation>會輸給 {reply} 的走步：{moves}。</translation>
</message>
<message>
<source>Losing: {moves}.</source>
<translation>會輸的走步：{moves}。</translation>
</message>
<message>
<source>Lower h first</source>
<translation>h 小者優先</translation>
</message>
<message>
<source>Lowest leaf</source>
<translation>葉節點最小值</translation>
</message>
<message>
<source>Lowest on the map first</source>
<translation>地圖最下方優先</translation>
</message>
<message>
<source>Luck decides many rounds, so it takes a long match to tell. In these 400 rounds Expert wins 71% of those that are decided. Sampling turns a game of hidden information into many games with none.</source>
<translation>許多回合取決於運氣，所以要很長的比賽才看得出高下。在這 400 回合中，「專家」贏了分出勝負者的 71%。抽樣把一個有隱藏資訊的遊戲，變成許多沒有隱藏資訊的遊戲。</translation>
</message>
<message>
<source>MAX</source>
<translation>MAX</translation>
</message>
<message>
<source>MAX and MIN take turns. Visit a node's children from left to right.</source>
<translation>MAX 與 MIN 輪流。由左至右造訪子節點。</translation>
</message>
<message>
<source>MAX is to move.</source>
<translation>輪到 MAX。</translation>
</message>
<message>
<source>MAX is {side}. Depth {n}.</source>
<translation>MAX 是{side}。深度 {n}。</translation>
</message>
<message>
<source>MAX moves at this level</source>
<translation>這一層由 MAX 走</translation>
</message>
<message>
<source>MAX moves first and wants a high score; MIN replies and wants a low one. The 9 is tempting, but MAX does not get to choose it. After that move, MIN would pick the 4.</source>
<translation>MAX 先走，想要高分；MIN 回應，想要低分。9 很誘人，但輪不到 MAX 來選。走了那一步之後，MIN 會選 4。</translation>
</message>
<message>
<source>MAX moves first and wants a high score; MIN replies and wants a low one. What is the first move worth?</source>
<translation>MAX 先走，想要高分；MIN 回應，想要低分。第一個走步值多少？</translation>
</message>
<message>
<source>MAX moves, then dice are thrown, and then MIN moves. What is a throw of the dice worth?</source>
<translation>MAX 先走，接著擲骰子，然後 MIN 走。擲一次骰子值多少？</translation>
</message>
<message>
<source>MAX takes the highest of its children's values: {value}.</source>
<translation>MAX 取子節點中最大的值：{value}。</translation>
</message>
<message>
<source>MIN</source>
<translation>MIN</translation>
</message>
<message>
<source>MIN has seen all its replies to the first move. Which value does it hand up?</source>
<translation>MIN 已看過對第一個走步的所有回應。它會往上傳哪個值？</translation>
</message>
<message>
<source>MIN is to move.</source>
<translation>輪到 MIN。</translation>
</message>
<message>
<source>MIN looks at its first reply to the next move. Does it need to see the others?</source>
<translation>MIN 看了對下一個走步的第一個回應。它還需要看其他的嗎？</translation>
</message>
<message>
<source>MIN moves at this level</source>
<translation>這一層由 MIN 走</translation>
</message>
<message>
<source>MIN takes the lowest of its children's values: {value}.</source>
<translation>MIN 取子節點中最小的值：{value}。</translation>
</message>
<message>
<source>MIN’s first reply holds this move to 3, below α = 4. The other replies could only make it worse for MAX, so they are never looked at. All that we learn is a bound, ≤ 3, and it is enough.</source>
<translation>MIN 的第一種回應把這一步壓到 3，低於 α = 4。其他回應只可能對 MAX 更不利，所以根本不必看。我們只知道一個界限 ≤ 3，而這就夠了。</translation>
</message>
<message>
<source>MIT 6.034</source>
<translation>MIT 6.034</translation>
</message>
<message>
<source>Make</source>
<translation>產生</translation>
</message>
<message>
<source>Make a maze</source>
<translation>產生迷宮</translation>
</message>
<message>
<source>Make a maze…</source>
<translation>產生迷宮…</translation>
</message>
<message>
<source>Make an exercise</source>
<translation>產生練習題</translation>
</message>
<message>
<source>Make homework</source>
<translation>產生作業</translation>
</message>
<message>
<source>Make homework…</source>
<translation>產生作業…</translation>
</message>
<message>
<source>Make it solvable</source>
<translation>改成有解</translation>
</message>
<message>
<source>Make one-way</source>
<translation>改為單向</translation>
</message>
<message>
<source>Make the successors in alphabetical order.</source>
<translation>依字母順序產生後繼。</translation>
</message>
<message>
<source>Make the successors in any order.</source>
<translation>以任意順序產生後繼。</translation>
</message>
<message>
<source>Make the successors in reverse alphabetical order.</source>
<translation>依字母的相反順序產生後繼。</translation>
</message>
<message>
<source>Make the successors in the order in which the edges are listed.</source>
<translation>依邊的列出順序產生後繼。</translation>
</message>
<message>
<source>Make the successors in this order: {order}.</source>
<translation>依此順序產生後繼：{order}。</translation>
</message>
<message>
<source>Make this scene what is on show now. Its title and note stay.</source>
<translation>把這個場景換成目前顯示的內容，標題和說明不變。</translation>
</message>
<message>
<source>Make this the goal</source>
<translation>設為目標</translation>
</message>
<message>
<source>Make this the start</source>
<translation>設為起點</translation>
</message>
<message>
<source>Make two-way</source>
<translation>改為雙向</translation>
</message>
<message>
<source>Making homework</source>
<translation>正在產生作業</translation>
</message>
<message>
<source>Man</source>
<translation>兵</translation>
</message>
<message>
<source>Manhattan</source>
<translation>曼哈頓</translation>
</message>
<message>
<source>Manhattan (h₂)</source>
<translation>曼哈頓 (h₂)</translation>
</message>
<message>
<source>Manhattan distance ignores the walls, so it is never too high. The audit compares it with the true cost, h*, in all 449 cells, and finds no overestimate. A* returns the best route, of cost 40.</source>
<translation>曼哈頓距離不理會牆，所以絕不會過高。檢驗在全部 449 格中把它和實際成本 h* 比較，沒有發現高估。A* 傳回成本 40 的最佳路線。</translation>
</message>
<message>
<source>Manhattan distance races linear conflict. How much work will the better h save?</source>
<translation>曼哈頓距離和線性衝突比賽。較好的 h 能省多少工？</translation>
</message>
<message>
<source>Manual</source>
<translation>手冊（英文）</translation>
</message>
<message>
<source>Many games</source>
<translation>多局統計</translation>
</message>
<message>
<source>Many goals</source>
<translation>多個目標</translation>
</message>
<message>
<source>Many orders of moves lead to the same position. How small can the proof become?</source>
<translation>許多不同的走步順序會通往同一局面。證明能縮到多小？</translation>
</message>
<message>
<source>Many programs never look at an expanded state again. Such a search throws the better route to A away, and returns 6 in place of 5. To be safe, reopen, or make sure that h is consistent.</source>
<translation>許多程式不會再看已展開的狀態。這樣的搜尋會丟掉通往 A 的更好路線，傳回 6 而不是 5。為求保險，請重新開啟，或確保 h 一致。</translation>
</message>
<message>
<source>Mark</source>
<translation>記號</translation>
</message>
<message>
<source>Mark homework</source>
<translation>批改作業</translation>
</message>
<message>
<source>Mark homework…</source>
<translation>批改作業…</translation>
</message>
<message>
<source>Marked: {marked} of {students}. Full marks: {full}.</source>
<translation>已批改 {marked} 人，共 {students} 人。滿分：{full} 人。</translation>
</message>
<message>
<source>Marking</source>
<translation>正在批改</translation>
</message>
<message>
<source>Marks</source>
<translation>成績</translation>
</message>
<message>
<source>Mark…</source>
<translation>批改…</translation>
</message>
<message>
<source>Matched {matched:,} of {total:,} in {seconds} s.</source>
<translation>{total:,} 個中有 {matched:,} 個相符，耗時 {seconds} 秒。</translation>
</message>
<message>
<source>Matches</source>
<translation>比賽</translation>
</message>
<message>
<source>Matches between levels</source>
<translation>等級間的比賽</translation>
</message>
<message>
<source>Material in hand</source>
<translation>持駒子力</translation>
</message>
<message>
<source>Material on the board</source>
<translation>盤上子力</translation>
</message>
<message>
<source>Maze…</source>
<translation>迷宮…</translation>
</message>
<message>
<source>Mean expanded</source>
<translation>平均展開數</translation>
</message>
<message>
<source>Mean for the mover, with a win as 1 and a draw as 0.5: {mean}</source>
<translation>輪到的一方的平均（勝為 1，和為 0.5）：{mean}</translation>
</message>
<message>
<source>Mean for {side}</source>
<translation>{side}的平均</translation>
</message>
<message>
<source>Mean for {side}: {mean}</source>
<translation>{side}的平均：{mean}</translation>
</message>
<message>
<source>Mean shots by {player}: {mean}</source>
<translation>{player}的平均射擊次數：{mean}</translation>
</message>
<message>
<source>Means are for {side}, and n is the visits.</source>
<translation>平均是對{side}而言，n 是造訪次數。</translation>
</message>
<message>
<source>Medium</source>
<translation>中等</translation>
</message>
<message>
<source>Memory</source>
<translation>記憶體</translation>
</message>
<message>
<source>Memory-bounded</source>
<translation>記憶體受限</translation>
</message>
<message>
<source>Men</source>
<translation>兵</translation>
</message>
<message>
<source>Men on the back row</source>
<translation>底線上的兵</translation>
</message>
<message>
<source>Men past halfway</source>
<translation>過中線的兵</translation>
</message>
<message>
<source>Milliseconds</source>
<translation>毫秒</translation>
</message>
<message>
<source>Minimax</source>
<translation>極小化極大</translation>
</message>
<message>
<source>Minimax and alpha-beta search the same position in Reversi. Will they agree?</source>
<translation>極小化極大和 alpha-beta 搜尋同一個黑白棋局面。結果會一致嗎？</translation>
</message>
<message>
<source>Minimax can play out every game of tic-tac-toe. Who wins with best play?</source>
<translation>極小化極大可以走完井字棋的每一局。雙方都下最好時誰會贏？</translation>
</message>
<message>
<source>Misplaced tiles (h₁)</source>
<translation>錯位方塊數 (h₁)</translation>
</message>
<message>
<source>Miss</source>
<translation>未命中</translation>
</message>
<message>
<source>Missing and unknown ids</source>
<translation>缺交與不明的學號</translation>
</message>
<message>
<source>Missing, with no answer: {ids}</source>
<translation>缺交：{ids}</translation>
</message>
<message>
<source>Mistake</source>
<translation>錯誤</translation>
</message>
<message>
<source>Mistakes</source>
<translation>錯誤</translation>
</message>
<message>
<source>Mixed units are a real bug: distance for h and time for g, for example. A sudden gain in speed is a warning.</source>
<translation>單位混用是真實會發生的錯誤，例如 h 用距離、g 用時間。速度突然變快就是警訊。</translation>
</message>
<message>
<source>Mobility</source>
<translation>機動性</translation>
</message>
<message>
<source>Monte Carlo</source>
<translation>蒙地卡羅</translation>
</message>
<message>
<source>Monte Carlo tree search needs a board game: a tree has no wins and losses.</source>
<translation>蒙地卡羅樹搜尋需要棋類遊戲：樹沒有勝負。</translation>
</message>
<message>
<source>Monte Carlo tree search plays games out, and takes no evaluation.</source>
<translation>蒙地卡羅樹搜尋靠模擬對局，不接受評估函數。</translation>
</message>
<message>
<source>Moodle XML</source>
<translation>Moodle XML</translation>
</message>
<message>
<source>Most children</source>
<translation>最多子節點數</translation>
</message>
<message>
<source>Most will say yes. Point out that every expanded cell has the same f.</source>
<translation>多數人會說會。指出每個展開的格子 f 都相同。</translation>
</message>
<message>
<source>Move</source>
<translation>走步</translation>
</message>
<message>
<source>Move left</source>
<translation>左移</translation>
</message>
<message>
<source>Move number {n} does not follow from the moves before it.</source>
<translation>走步編號 {n} 與前面的走步接不上。</translation>
</message>
<message>
<source>Move ordering</source>
<translation>走步排序</translation>
</message>
<message>
<source>Move right</source>
<translation>右移</translation>
</message>
<message>
<source>Move the scene earlier</source>
<translation>將場景前移</translation>
</message>
<message>
<source>Move the scene later</source>
<translation>將場景後移</translation>
</message>
<message>
<source>Move to the neighbour with the least h, except on a random walk.</source>
<translation>走到 h 最小的鄰居，隨機漫步時除外。</translation>
</message>
<message>
<source>Move {move} comes to {value}, after more nodes than could be kept.</source>
<translation>走步 {move} 的結果是 {value}，其間的節點多到無法全部保留。</translation>
</message>
<message>
<source>Move {move} gives {value}, MAX's best so far, so α rises to {best}.</source>
<translation>走步 {move} 得 {value}，是 MAX 目前最好的，所以 α 升到 {best}。</translation>
</message>
<message>
<source>Move {move} gives {value}, MIN's best so far, so β falls to {best}.</source>
<translation>走步 {move} 得 {value}，是 MIN 目前最好的，所以 β 降到 {best}。</translation>
</message>
<message>
<source>Move {move} gives {value}, so α = β = {best}. That is no cut: a cut needs α &gt; β.</source>
<translation>走步 {move} 得到 {value}，所以 α = β = {best}。這不會剪枝：剪枝需要 α &gt; β。</translation>
</message>
<message>
<source>Move {move} gives {value}, the best for {player} at this node so far.</source>
<translation>走步 {move} 得 {value}，是 {player} 在此節點目前最好的。</translation>
</message>
<message>
<source>Move {move} gives {value}, which for {player} is no better than {best}.</source>
<translation>走步 {move} 得 {value}，對 {player} 而言不比 {best} 好。</translation>
</message>
<message>
<source>Move {move} gives {value}. The expected value is {sum}.</source>
<translation>走步 {move} 得 {value}。期望值是 {sum}。</translation>
</message>
<message>
<source>Move {move} gives {value}. The sum so far is {sum}.</source>
<translation>走步 {move} 得 {value}。目前的總和是 {sum}。</translation>
</message>
<message>
<source>Move {move} gives {value}: only a bound, and no use to {player}.</source>
<translation>走步 {move} 得 {value}：只是界限，對 {player} 沒有用。</translation>
</message>
<message>
<source>Move {move} has the most visits, {visits:,} of {total:,}, so it is chosen. Its mean for {side} is {mean}.</source>
<translation>走步 {move} 的造訪最多，{total:,} 次中有 {visits:,} 次，所以選它。它對{side}的平均是 {mean}。</translation>
</message>
<message>
<source>Move {move} of {moves}</source>
<translation>第 {move} 步，共 {moves} 步</translation>
</message>
<message>
<source>Move {number:,}</source>
<translation>第 {number:,} 步</translation>
</message>
<message>
<source>Move {number} is against the rules.</source>
<translation>第 {number} 步違反規則。</translation>
</message>
<message>
<source>Move: {move}</source>
<translation>走步：{move}</translation>
</message>
<message>
<source>Moves</source>
<translation>走步</translation>
</message>
<message>
<source>Moves in the best solution</source>
<translation>最佳解的步數</translation>
</message>
<message>
<source>Moving AI map</source>
<translation>Moving AI 地圖</translation>
</message>
<message>
<source>Moving AI scenarios</source>
<translation>Moving AI 情境</translation>
</message>
<message>
<source>Moving world</source>
<translation>動態世界</translation>
</message>
<message>
<source>Multiply h by 3, and it overestimates. The node on the best route now has an f above C*, so it guards nothing. This search returns a route of cost 15.</source>
<translation>把 h 乘以 3，它就會高估。最佳路線上的節點，f 現在高於 C*，什麼也擋不住。這次搜尋傳回成本 15 的路線。</translation>
</message>
<message>
<source>Must be in the boneyard</source>
<translation>必在牌堆中</translation>
</message>
<message>
<source>Must the route reach any one of the goals, or visit all?</source>
<translation>路線要到達任一目標，還是造訪全部？</translation>
</message>
<message>
<source>Name</source>
<translation>名稱</translation>
</message>
<message>
<source>Name a node.</source>
<translation>請指定一個節點。</translation>
</message>
<message>
<source>Name a state.</source>
<translation>請指定一個狀態。</translation>
</message>
<message>
<source>Name each phase as it comes. The numbers on the board give the order of the random moves.</source>
<translation>每到一個階段就說出它的名稱。盤面上的數字是隨機走步的順序。</translation>
</message>
<message>
<source>Neither hand has a double, and it is the heaviest tile.</source>
<translation>雙方都沒有對子，而這張牌的點數最多。</translation>
</message>
<message>
<source>Neither is wrong. Each is best against the opponent that it assumes.</source>
<translation>兩者都沒錯。對各自假設的對手而言，它們都是最好的。</translation>
</message>
<message>
<source>Neither side can move.</source>
<translation>雙方都無棋可下。</translation>
</message>
<message>
<source>Neither side has enough pieces to mate.</source>
<translation>雙方的子力都不足以將死。</translation>
</message>
<message>
<source>Nested lists, such as [[3, 5], [2, 9]]. A chance node is [1/3: 6, 2/3: 9]. To say who moves, write max, min or chance before a bracket.</source>
<translation>巢狀串列，例如 [[3, 5], [2, 9]]。機率節點寫成 [1/3: 6, 2/3: 9]。要指定由誰走，請在括號前寫 max、min 或 chance。</translation>
</message>
<message>
<source>NetworkX edge list</source>
<translation>NetworkX 邊的清單</translation>
</message>
<message>
<source>Never reopen</source>
<translation>從不重新開啟</translation>
</message>
<message>
<source>Never stop in mid-exchange</source>
<translation>別在兌子途中停下</translation>
</message>
<message>
<source>Never too high, but jumpy</source>
<translation>從不過高，卻忽高忽低</translation>
</message>
<message>
<source>New</source>
<translation>新增</translation>
</message>
<message>
<source>New edges</source>
<translation>新的邊</translation>
</message>
<message>
<source>New exercise</source>
<translation>新練習題</translation>
</message>
<message>
<source>New game</source>
<translation>新遊戲</translation>
</message>
<message>
<source>New name of {name}</source>
<translation>{name} 的新名稱</translation>
</message>
<message>
<source>Next</source>
<translation>下一個</translation>
</message>
<message>
<source>Next algorithm</source>
<translation>下一個演算法</translation>
</message>
<message>
<source>Next cell</source>
<translation>下一格</translation>
</message>
<message>
<source>Next is n itself.</source>
<translation>下一個就是 n。</translation>
</message>
<message>
<source>Next is {node}: f = {f} ≤ {limit}</source>
<translation>下一個是 {node}：f = {f} ≤ {limit}</translation>
</message>
<message>
<source>Next node</source>
<translation>下一個節點</translation>
</message>
<message>
<source>Next round</source>
<translation>下一回合</translation>
</message>
<message>
<source>Next scene</source>
<translation>下一個場景</translation>
</message>
<message>
<source>Next scene: {title}</source>
<translation>下一個場景：{title}</translation>
</message>
<message>
<source>Next: beat {number} of {count}</source>
<translation>接下來：第 {number} 個停頓點，共 {count} 個</translation>
</message>
<message>
<source>Next: step {step:,}</source>
<translation>接下來：第 {step:,} 步</translation>
</message>
<message>
<source>No</source>
<translation>否</translation>
</message>
<message>
<source>No Python file could be read from it. Unpack it, or save it as .py.</source>
<translation>無法從中讀取任何 Python 檔案。請先解壓縮，或另存為 .py。</translation>
</message>
<message>
<source>No Python file is open.</source>
<translation>沒有開啟任何 Python 檔案。</translation>
</message>
<message>
<source>No answer was handed in.</source>
<translation>未繳交答案。</translation>
</message>
<message>
<source>No cell was touched at this tick.</source>
<translation>這個時刻沒有觸及任何格子。</translation>
</message>
<message>
<source>No column of answers was found. Put “answer” over it.</source>
<translation>找不到答案欄。請在該欄上方寫上「answer」。</translation>
</message>
<message>
<source>No column of ids was found. Put a row of titles above the students, with “id” over their ids, or give the title with --id-column.</source>
<translation>找不到學號欄。請在學生上方加一列標題，在學號上方寫「id」，或用 --id-column 指定標題。</translation>
</message>
<message>
<source>No course</source>
<translation>不指定科目</translation>
</message>
<message>
<source>No cut is ever made. Are α and β updated and handed down?</source>
<translation>從未發生剪枝。α 和 β 有更新並往下傳嗎？</translation>
</message>
<message>
<source>No dominance: each is the higher somewhere.</source>
<translation>沒有支配關係：兩者各有較高之處。</translation>
</message>
<message>
<source>No dominance: {name} is not admissible.</source>
<translation>沒有支配關係：{name} 不可採納。</translation>
</message>
<message>
<source>No fog</source>
<translation>沒有迷霧</translation>
</message>
<message>
<source>No g or rhs depends on that, so D* Lite has nothing to repair.</source>
<translation>沒有 g 或 rhs 受此影響，所以 D* Lite 不必修補。</translation>
</message>
<message>
<source>No h here exceeds the true cost, so h is admissible. Consistency asks more: along a move, h may fall by at most the move’s cost. From B to A it falls by 4, on a move that costs 1.</source>
<translation>這裡的 h 都不超過實際成本，所以 h 可採納。一致性要求更多：每走一步，h 的降幅至多是該步的成本。從 B 到 A，h 降了 4，而這一步的成本只有 1。</translation>
</message>
<message>
<source>No inconsistent move in the sample.</source>
<translation>樣本中沒有不一致的走步。</translation>
</message>
<message>
<source>No map</source>
<translation>沒有地圖</translation>
</message>
<message>
<source>No match has been played.</source>
<translation>尚未進行比賽。</translation>
</message>
<message>
<source>No move has been tried here yet.</source>
<translation>這裡還沒試過任何走步。</translation>
</message>
<message>
<source>No node has been taken yet.</source>
<translation>尚未取出任何節點。</translation>
</message>
<message>
<source>No node of this best route waits with its least g.</source>
<translation>這條最佳路線上，沒有節點以其最小的 g 等候。</translation>
</message>
<message>
<source>No node of this best route waits with its least g: one was expanded by a dearer route, and is not reopened. The proof fails here.</source>
<translation>這條最佳路線上，沒有節點以其最小的 g 等候：有一個經由成本較高的路線展開，且不會重新開啟。證明在此失效。</translation>
</message>
<message>
<source>No number is a wall</source>
<translation>沒有數字代表牆</translation>
</message>
<message>
<source>No one knows the best move before searching, but a guess will do: likely moves first, then those that have caused cuts elsewhere. The 5,914 nodes fall to 2,170, and the value is still 29.</source>
<translation>搜尋之前沒人知道最佳走步，但用猜的就行：先試有希望的，再試曾在別處造成剪枝的。節點從 5,914 個降到 2,170 個，值仍是 29。</translation>
</message>
<message>
<source>No order of moves leads to this position.</source>
<translation>沒有任何走步順序能走到這個局面。</translation>
</message>
<message>
<source>No other move is better.</source>
<translation>沒有更好的走步。</translation>
</message>
<message>
<source>No overestimate in the sample.</source>
<translation>樣本中沒有高估。</translation>
</message>
<message>
<source>No path found: nodes with h = ∞ were cut off, so a route may still exist.</source>
<translation>未找到路徑：h = ∞ 的節點被截斷，所以路線仍可能存在。</translation>
</message>
<message>
<source>No path found: not every route was tried, so one may still exist.</source>
<translation>未找到路徑：並未嘗試所有路線，所以路線仍可能存在。</translation>
</message>
<message>
<source>No path found: the beam dropped some nodes, so a route may still exist.</source>
<translation>找不到路徑：集束捨棄了一些節點，所以仍可能有路線。</translation>
</message>
<message>
<source>No path found: the climb is stuck, so a route may still exist.</source>
<translation>找不到路徑：爬山卡住了，所以仍可能有路線。</translation>
</message>
<message>
<source>No path: the goal cannot be reached from the start.</source>
<translation>無路徑：從起點無法到達目標。</translation>
</message>
<message>
<source>No pawn can just have passed the en passant square.</source>
<translation>不可能有兵剛越過這個吃過路兵的格子。</translation>
</message>
<message>
<source>No regrets</source>
<translation>絕不回頭</translation>
</message>
<message>
<source>No round has ended yet.</source>
<translation>還沒有回合結束。</translation>
</message>
<message>
<source>No round of dominoes could look like this.</source>
<translation>骨牌的回合不可能出現這種局面。</translation>
</message>
<message>
<source>No route has been found yet.</source>
<translation>還沒有找到路線。</translation>
</message>
<message>
<source>No route leads from the start to the goal at {cell}.</source>
<translation>沒有路線能從起點到達位於 {cell} 的目標。</translation>
</message>
<message>
<source>No route was found, but one of cost {cost} exists.</source>
<translation>沒有找到路線，但存在成本為 {cost} 的路線。</translation>
</message>
<message>
<source>No route was found.</source>
<translation>沒有找到路線。</translation>
</message>
<message>
<source>No route was found. Whether there is one is unknown.</source>
<translation>沒有找到路線。無法確定路線是否存在。</translation>
</message>
<message>
<source>No search has expanded {state} yet.</source>
<translation>還沒有搜尋展開過 {state}。</translation>
</message>
<message>
<source>No search has met the state {state}.</source>
<translation>還沒有搜尋遇到狀態 {state}。</translation>
</message>
<message>
<source>No ship can lie across a miss, so each one cools its row and its column. After three misses the best count is 32, and the shooter fires there, at G7.</source>
<translation>船不可能跨過未命中的格子，所以每次未命中都讓該列和該欄降溫。三次未命中後，最高的計數是 32，射手便朝那裡的 G7 開火。</translation>
</message>
<message>
<source>No shot has been fired.</source>
<translation>尚未開火。</translation>
</message>
<message>
<source>No state here has a finite h and h*.</source>
<translation>這裡沒有 h 和 h* 皆有限的狀態。</translation>
</message>
<message>
<source>No tile fits either end.</source>
<translation>沒有牌能接上任何一端。</translation>
</message>
<message>
<source>No waiting node can beat the meeting at {node}.</source>
<translation>等候中的節點都無法勝過在 {node} 的相遇。</translation>
</message>
<message>
<source>No.</source>
<translation>編號</translation>
</message>
<message>
<source>No: a state is a cell together with the goals visited, which are hollow. So 51 cells become 1,506 states. Uniform cost expands 1,428 of them, and its route of 43 passes some cells again.</source>
<translation>不夠：狀態是格子加上已造訪的目標（畫成空心）。於是 51 個格子變成 1,506 個狀態。均一成本搜尋展開其中 1,428 個，成本 43 的路線會重複經過一些格子。</translation>
</message>
<message>
<source>No: it can get stuck</source>
<translation>否：可能卡住</translation>
</message>
<message>
<source>No: it can loop for ever</source>
<translation>否：可能無限循環</translation>
</message>
<message>
<source>No: it can miss a shorter line</source>
<translation>否：可能錯過更短的直線</translation>
</message>
<message>
<source>No: it is a title or a count</source>
<translation>否：這是標題或數量</translation>
</message>
<message>
<source>No: it learns by wandering</source>
<translation>否：它邊繞邊學</translation>
</message>
<message>
<source>No: it may drop every route</source>
<translation>否：可能捨棄所有路線</translation>
</message>
<message>
<source>No: it misses a short cut that opens</source>
<translation>否：會錯過新開的捷徑</translation>
</message>
<message>
<source>No: the goal is tested too early</source>
<translation>否：過早做目標測試</translation>
</message>
<message>
<source>No: they are only spacing</source>
<translation>否：只是間隔</translation>
</message>
<message>
<source>No: they differ</source>
<translation>否：兩者不同</translation>
</message>
<message>
<source>Nobody chooses at a chance node, so it takes the average, weighted by the probabilities. The first move is worth 0.2 × 15 + 0.8 × 2 = 4.6. The second is safer, but worth only 4.2.</source>
<translation>機率節點上沒有人做選擇，所以取以機率加權的平均。第一步值 0.2 × 15 + 0.8 × 2 = 4.6。第二步比較安全，但只值 4.2。</translation>
</message>
<message>
<source>Node</source>
<translation>節點</translation>
</message>
<message>
<source>Node taken</source>
<translation>取出的節點</translation>
</message>
<message>
<source>Node taken (ties chosen by hand)</source>
<translation>取出的節點（同分時手動選擇）</translation>
</message>
<message>
<source>Node {node}</source>
<translation>節點 {node}</translation>
</message>
<message>
<source>Node {node} has no position.</source>
<translation>節點 {node} 沒有位置。</translation>
</message>
<message>
<source>Node {node} has no value yet.</source>
<translation>節點 {node} 還沒有值。</translation>
</message>
<message>
<source>Node {node} has no {letter} yet.</source>
<translation>節點 {node} 還沒有 {letter}。</translation>
</message>
<message>
<source>Node {node} has two positions.</source>
<translation>節點 {node} 有兩個位置。</translation>
</message>
<message>
<source>Node {node}: {reason}</source>
<translation>節點 {node}：{reason}</translation>
</message>
<message>
<source>Node {node}: {why}</source>
<translation>節點 {node}：{why}</translation>
</message>
<message>
<source>Node-link graph</source>
<translation>node-link 格式的圖</translation>
</message>
<message>
<source>Nodes</source>
<translation>節點</translation>
</message>
<message>
<source>Nodes by depth</source>
<translation>各深度的節點數</translation>
</message>
<message>
<source>Nodes held</source>
<translation>保存的節點</translation>
</message>
<message>
<source>Nodes {n:,}</source>
<translation>節點 {n:,}</translation>
</message>
<message>
<source>Nodes: {rows:,}.</source>
<translation>節點：{rows:,}。</translation>
</message>
<message>
<source>Nodes: {rows:,}. Waiting: {held:,}.</source>
<translation>節點：{rows:,}。等待中：{held:,}。</translation>
</message>
<message>
<source>None</source>
<translation>無</translation>
</message>
<message>
<source>Not admissible: h &gt; h* in {count:,} of {states:,} states.</source>
<translation>不可採納：{states:,} 個狀態中有 {count:,} 個 h &gt; h*。</translation>
</message>
<message>
<source>Not all of its children were kept.</source>
<translation>它的子節點沒有全部保留。</translation>
</message>
<message>
<source>Not consistent. Moves where h falls too far: {count:,}.</source>
<translation>不一致。h 下降過多的走步：{count:,}。</translation>
</message>
<message>
<source>Not consistent: h is above 0 at a goal.</source>
<translation>不一致：h 在目標上大於 0。</translation>
</message>
<message>
<source>Not optimal: cost {cost}, but even a grid route costs only {grid}.</source>
<translation>不是最佳：成本 {cost}，但連沿網格的路線都只要 {grid}。</translation>
</message>
<message>
<source>Not optimal: cost {cost}, but the best route costs {optimum}.</source>
<translation>非最佳：成本 {cost}，但最佳路線只要 {optimum}。</translation>
</message>
<message>
<source>Not that one.</source>
<translation>不是這一個。</translation>
</message>
<message>
<source>Not {node}. {hint}</source>
<translation>不是 {node}。{hint}</translation>
</message>
<message>
<source>Not {node}. {rule}</source>
<translation>不是 {node}。{rule}</translation>
</message>
<message>
<source>Not {node}: it belongs to the next level.</source>
<translation>不是 {node}：它屬於下一層。</translation>
</message>
<message>
<source>Not {node}: it has {own}, but {other} has {its}.</source>
<translation>不是 {node}：它是 {own}，而 {other} 是 {its}。</translation>
</message>
<message>
<source>Not {node}: on a random walk, the seed decides.</source>
<translation>不是 {node}：隨機漫步由種子決定。</translation>
</message>
<message>
<source>Not {node}: the deepest node goes first, and {other} is deeper.</source>
<translation>不是 {node}：最深的節點優先，而 {other} 更深。</translation>
</message>
<message>
<source>Not {node}: the search goes to the next successor that is within the bound, and backs up where there is none.</source>
<translation>不是 {node}：搜尋會前往下一個在界限內的後繼，沒有的話就回溯。</translation>
</message>
<message>
<source>Not {node}: {other} joined the queue at an earlier step.</source>
<translation>不是 {node}：{other} 在更早的步驟就加入了佇列。</translation>
</message>
<message>
<source>Note</source>
<translation>說明</translation>
</message>
<message>
<source>Nothing is left to try. Routes found: {count:,}.</source>
<translation>已沒有可嘗試的。找到的路線數：{count:,}。</translation>
</message>
<message>
<source>Nothing is reopened after this step.</source>
<translation>這一步之後沒有節點重新開啟。</translation>
</message>
<message>
<source>Nothing that it knows has changed, so it walks on with no search.</source>
<translation>它所知的都沒有變，所以不搜尋，繼續走。</translation>
</message>
<message>
<source>Nothing: every edge costs 1</source>
<translation>都不是：每條邊的成本為 1</translation>
</message>
<message>
<source>Now 4 cells overestimate. The one by the gap says 6, and its true cost is 4. Its h will fall only if the character stands there again.</source>
<translation>現在有 4 格高估了。缺口旁的那一格寫著 6，真實成本卻是 4。只有角色再站到那裡，它的 h 才會下降。</translation>
</message>
<message>
<source>Now A* meets the same door. Will it go in?</source>
<translation>現在換 A* 遇到同一扇門。它會進去嗎？</translation>
</message>
<message>
<source>Now White also sees Black’s reply. Does it still take the pawn?</source>
<translation>現在白方也看得到黑方的回應。它還會吃兵嗎？</translation>
</message>
<message>
<source>Now go from Iasi to Fagaras, with no memory of the cities visited. Neamt is nearer to Fagaras than Vaslui is, so greedy search goes there, into a dead end. From Neamt the only road leads back.</source>
<translation>現在從 Iasi 前往 Fagaras，且不記得去過哪些城市。Neamt 比 Vaslui 更靠近 Fagaras，所以貪婪搜尋往那裡去，走進死路。從 Neamt 出發，唯一的路就是折返。</translation>
</message>
<message>
<source>Now inflate h just a little, and on purpose. What do we gain, and what do we risk?</source>
<translation>現在故意把 h 放大一點點。我們得到什麼，又冒什麼險？</translation>
</message>
<message>
<source>Now let h overestimate. The proof fails, but will the search fail too?</source>
<translation>現在讓 h 高估。證明不成立了，但搜尋也會出錯嗎？</translation>
</message>
<message>
<source>Now sit in Expert’s seat. What does Hard give away when it draws?</source>
<translation>現在坐到專家級的座位。困難級抽牌時洩漏了什麼？</translation>
</message>
<message>
<source>Now take the node that looks nearest to the goal. Will that find the best route?</source>
<translation>現在改取看起來離目標最近的節點。這樣找得到最佳路線嗎？</translation>
</message>
<message>
<source>Now take the node with the lowest g, the cost so far. Watch what happens to C while it waits.</source>
<translation>現在取 g 最低的節點，g 是目前的成本。注意 C 在等待時發生了什麼。</translation>
</message>
<message>
<source>Now the best moves come first. Which leaves must still be read?</source>
<translation>現在最好的走步排在最前面。哪些葉節點仍然得看？</translation>
</message>
<message>
<source>Now the frontier is a stack: last in, first out. What happens at a dead end?</source>
<translation>現在邊界是堆疊：後進先出。遇到死路會怎樣？</translation>
</message>
<message>
<source>Now the route must visit every goal. Is a cell still enough to say where the search is?</source>
<translation>現在路線必須造訪每個目標。光靠格子還足以說明搜尋到了哪裡嗎？</translation>
</message>
<message>
<source>Now try IDA* on a road map. How much further does each round get?</source>
<translation>現在在道路地圖上試試 IDA*。每一輪能多走多遠？</translation>
</message>
<message>
<source>Now use both: the cost so far and the estimate of the rest. Can the search be quick and right?</source>
<translation>現在兩者都用：目前的成本加上剩餘的估計。搜尋能又快又對嗎？</translation>
</message>
<message>
<source>Number the expansions</source>
<translation>標出展開順序</translation>
</message>
<message>
<source>Numbered frames</source>
<translation>編號影格</translation>
</message>
<message>
<source>O</source>
<translation>O</translation>
</message>
<message>
<source>O has chosen an edge, and X now wins in 3 moves against any defence. A quicker win scores higher than a slower one, so the search does not dawdle.</source>
<translation>O 選了邊，現在不論怎麼防守，X 都能在 3 步內獲勝。越快獲勝分數越高，所以搜尋不會拖延。</translation>
</message>
<message>
<source>O has chosen an edge. Can you find the win for X?</source>
<translation>O 選了邊。你能找出 X 的勝法嗎？</translation>
</message>
<message>
<source>O(b), beside its route</source>
<translation>O(b)，路線另計</translation>
</message>
<message>
<source>O(b^(1 + C*/ε))</source>
<translation>O(b^(1 + C*/ε))</translation>
</message>
<message>
<source>O(b^(d/2)) at best</source>
<translation>最佳情況 O(b^(d/2))</translation>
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
<translation>最差情況 O(b^m)</translation>
</message>
<message>
<source>O(b^m), or its square root in the best order</source>
<translation>O(b^m)；順序最佳時為其平方根</translation>
</message>
<message>
<source>O(b^ℓ)</source>
<translation>O(b^ℓ)</translation>
</message>
<message>
<source>O(bd): linear</source>
<translation>O(bd)：線性</translation>
</message>
<message>
<source>O(bm) for each climb</source>
<translation>每次爬山 O(bm)</translation>
</message>
<message>
<source>O(bm): linear</source>
<translation>O(bm)：線性</translation>
</message>
<message>
<source>O(b·m)</source>
<translation>O(b·m)</translation>
</message>
<message>
<source>O(bℓ): linear</source>
<translation>O(bℓ)：線性</translation>
</message>
<message>
<source>O(kbm), for width k</source>
<translation>O(kbm)，k 為寬度</translation>
</message>
<message>
<source>O(km + kb): linear</source>
<translation>O(km + kb)：線性</translation>
</message>
<message>
<source>OK</source>
<translation>確定</translation>
</message>
<message>
<source>Octile</source>
<translation>八方向距離</translation>
</message>
<message>
<source>Of several answers, count</source>
<translation>多次作答時採計</translation>
</message>
<message>
<source>Of successors with equal f, take the one that was made first.</source>
<translation>後繼的 f 相同時，取出最早產生的。</translation>
</message>
<message>
<source>Of tied nodes, take any.</source>
<translation>同分時，任取一個節點。</translation>
</message>
<message>
<source>Of tied nodes, take one that a straight move reached, then the one that entered first.</source>
<translation>同分時，取出直走到達的節點，再相同則取最早進入的。</translation>
</message>
<message>
<source>Of tied nodes, take the first by name, then the one that entered first.</source>
<translation>同分時，取出名稱排在最前的節點，再相同則取最早進入的。</translation>
</message>
<message>
<source>Of tied nodes, take the lowest on the map, then the one that entered first.</source>
<translation>同分時，取出地圖上最下方的節點，再相同則取最早進入的。</translation>
</message>
<message>
<source>Of tied nodes, take the one that entered the frontier first.</source>
<translation>同分時，取出最早進入邊界的節點。</translation>
</message>
<message>
<source>Of tied nodes, take the one that entered the frontier last.</source>
<translation>同分時，取出最晚進入邊界的節點。</translation>
</message>
<message>
<source>Of tied nodes, take the one with the lowest h, then the one that entered first.</source>
<translation>同分時，取出 h 最低的節點，再相同則取最早進入的。</translation>
</message>
<message>
<source>Of {count} answers, the one on line {line} counts.</source>
<translation>共有 {count} 個答案，以第 {line} 行的為準。</translation>
</message>
<message>
<source>Of {states:,} states, {first} is higher in {higher:,}, equal in {equal:,} and lower in {lower:,}.</source>
<translation>在 {states:,} 個狀態中，{first} 較高的有 {higher:,} 個，相等的有 {equal:,} 個，較低的有 {lower:,} 個。</translation>
</message>
<message>
<source>On a road map nearly every f is different, so each round admits only one new city. IDA* needs 6 rounds and 21 expansions, where A* needs 6 expansions. It suits problems with few distinct costs.</source>
<translation>在道路地圖上，幾乎每個 f 都不同，所以每回合只多納入一座城市。IDA* 需要 6 回合、21 次展開，而 A* 只要 6 次展開。它適合成本種類不多的問題。</translation>
</message>
<message>
<source>On all 181,440 boards that can be solved, both are admissible, and h₂ is at least h₁. We say that h₂ dominates h₁. Ties at f = C* aside, A* then expands no board with h₂ that it would not with h₁.</source>
<translation>在全部 181,440 個有解的盤面上，兩者都可採納，且 h₂ 不小於 h₁。我們說 h₂ 支配 h₁。除了 f = C* 的同分情形，A* 用 h₂ 展開的盤面，用 h₁ 也一定會展開。</translation>
</message>
<message>
<source>On average h is {share}% of h*.</source>
<translation>h 平均為 h* 的 {share}%。</translation>
</message>
<message>
<source>On average, against random play</source>
<translation>對隨機走法而言，平均最佳</translation>
</message>
<message>
<source>On this map, the table of costs to so many goals would take more than {size} MB.</source>
<translation>在這張地圖上，到這麼多目標的成本表會超過 {size} MB。</translation>
</message>
<message>
<source>On which map was this search made?</source>
<translation>這次搜尋是在哪張地圖上進行的？</translation>
</message>
<message>
<source>One asteroid drifts away, and the trap becomes a highway of 8 moves. In a game a plan may not outlive the next frame, so a quick, rough search has its uses. Draw a rock in the way, and watch it think again.</source>
<translation>一顆小行星飄走，陷阱就成了 8 步的大道。在遊戲裡，計畫可能撐不過下一個影格，所以快速而粗略的搜尋也有用處。在路上畫一塊岩石，看它重新思考。</translation>
</message>
<message>
<source>One expansion a tick</source>
<translation>每個時刻展開一次</translation>
</message>
<message>
<source>One for each child of {node}, from the left, such as 1/3 or 0.25. They must add up to 1. Leave it empty to make them equal.</source>
<translation>{node} 的每個子節點一個，由左而右，例如 1/3 或 0.25。總和必須是 1。留白則全部相等。</translation>
</message>
<message>
<source>One game proves nothing</source>
<translation>一局證明不了什麼</translation>
</message>
<message>
<source>One line back</source>
<translation>上一行</translation>
</message>
<message>
<source>One line on</source>
<translation>下一行</translation>
</message>
<message>
<source>One loop</source>
<translation>同一個迴圈</translation>
</message>
<message>
<source>One move is left to look at. Which should MAX choose?</source>
<translation>還剩一個走步要看。MAX 該選哪一個？</translation>
</message>
<message>
<source>One move is left. Will it be cut too?</source>
<translation>還剩一個走步。它也會被剪枝嗎？</translation>
</message>
<message>
<source>One node for each simulation</source>
<translation>每次模擬一個節點</translation>
</message>
<message>
<source>One overestimate is enough</source>
<translation>一處高估就夠了</translation>
</message>
<message>
<source>One playout for each simulation</source>
<translation>每次模擬一場隨機對局</translation>
</message>
<message>
<source>One queue, three keys</source>
<translation>一個佇列，三種鍵值</translation>
</message>
<message>
<source>One search waits at the start, and another at the goal.</source>
<translation>一個搜尋在起點等候，另一個在目標。</translation>
</message>
<message>
<source>One simulation</source>
<translation>一次模擬</translation>
</message>
<message>
<source>One slip is enough</source>
<translation>一次失誤就夠了</translation>
</message>
<message>
<source>One-way</source>
<translation>單向</translation>
</message>
<message>
<source>Only American checkers, GameType 21, can be played.</source>
<translation>只支援美式跳棋（GameType 21）。</translation>
</message>
<message>
<source>Only a graph can have a table of h.</source>
<translation>只有圖才能有 h 值表。</translation>
</message>
<message>
<source>Only a problem, a game tree or a board game has a bare figure.</source>
<translation>只有問題、賽局樹或棋盤遊戲才有題目圖。</translation>
</message>
<message>
<source>Only a title or the size may stand above the rows, and this is neither.</source>
<translation>各列的上方只能放標題或大小，而這一行兩者都不是。</translation>
</message>
<message>
<source>Only a trace table has columns to choose.</source>
<translation>只有追蹤表可以選擇欄位。</translation>
</message>
<message>
<source>Only for the first {count:,} steps.</source>
<translation>僅限前 {count:,} 步。</translation>
</message>
<message>
<source>Only if all moves cost the same</source>
<translation>僅當每一步的成本相同</translation>
</message>
<message>
<source>Only if d ≤ ℓ = {limit:,}</source>
<translation>僅當 d ≤ ℓ = {limit:,}</translation>
</message>
<message>
<source>Only if f stays under {bound:,} on some route</source>
<translation>僅當某條路線上的 f 始終低於 {bound:,}</translation>
</message>
<message>
<source>Only if the states are finite</source>
<translation>僅當狀態有限</translation>
</message>
<message>
<source>Only in the limit, with enough exploration</source>
<translation>只在極限下，且探索要足夠</translation>
</message>
<message>
<source>Only leaves have values, so the depth must be {n} or more.</source>
<translation>只有葉節點有值，所以深度至少要 {n}。</translation>
</message>
<message>
<source>Only shortest-path problems are read: “p sp 4 6”, or “p aux sp co 4”.</source>
<translation>只能讀取最短路徑問題：「p sp 4 6」或「p aux sp co 4」。</translation>
</message>
<message>
<source>Only standard chess can be played, and this is a variant.</source>
<translation>只支援標準西洋棋，而這是變體。</translation>
</message>
<message>
<source>Only the children of a chance node have probabilities.</source>
<translation>只有機率節點的子節點才有機率。</translation>
</message>
<message>
<source>Only the first {count:,} nodes are drawn.</source>
<translation>只繪出前 {count:,} 個節點。</translation>
</message>
<message>
<source>Only the first {n:,} simulations have steps.</source>
<translation>只有前 {n:,} 次模擬有步驟。</translation>
</message>
<message>
<source>Only the nodes that entered the queue in one step are tied.</source>
<translation>只有在同一步進入佇列的節點才算同分。</translation>
</message>
<message>
<source>Only the path</source>
<translation>只記路徑</translation>
</message>
<message>
<source>Only the route and its siblings</source>
<translation>只顯示路線及其兄弟節點</translation>
</message>
<message>
<source>Only the standard sea and fleet can be kept in a document.</source>
<translation>只有標準的海域和艦隊能存入文件。</translation>
</message>
<message>
<source>Open</source>
<translation>開啟</translation>
</message>
<message>
<source>Open a table of h</source>
<translation>開啟 h 值表</translation>
</message>
<message>
<source>Open a table of h…</source>
<translation>開啟 h 值表…</translation>
</message>
<message>
<source>Open end</source>
<translation>開放端</translation>
</message>
<message>
<source>Open lines</source>
<translation>開放的線</translation>
</message>
<message>
<source>Open recent</source>
<translation>最近開啟的檔案</translation>
</message>
<message>
<source>Open {name}</source>
<translation>開啟 {name}</translation>
</message>
<message>
<source>Opening {name}…</source>
<translation>正在開啟 {name}…</translation>
</message>
<message>
<source>Open…</source>
<translation>開啟…</translation>
</message>
<message>
<source>Optimal</source>
<translation>最佳</translation>
</message>
<message>
<source>Optimal: no route costs less than {cost}.</source>
<translation>最佳：沒有路線的成本低於 {cost}。</translation>
</message>
<message>
<source>Optimal: the route is one straight line, of cost {cost}.</source>
<translation>最佳：路線是一條直線，成本 {cost}。</translation>
</message>
<message>
<source>Optimum C*</source>
<translation>最佳成本 C*</translation>
</message>
<message>
<source>Or add up their distances</source>
<translation>或加總它們的距離</translation>
</message>
<message>
<source>Order</source>
<translation>順序</translation>
</message>
<message>
<source>Order of expansion</source>
<translation>展開順序</translation>
</message>
<message>
<source>Other asteroids</source>
<translation>換一批小行星</translation>
</message>
<message>
<source>Otherwise any of the tied nodes is accepted.</source>
<translation>否則任何同分的節點都算對。</translation>
</message>
<message>
<source>Out of Arad</source>
<translation>離開 Arad</translation>
</message>
<message>
<source>Out of sight</source>
<translation>看不到</translation>
</message>
<message>
<source>Over 2,000 random fleets, Easy needs 95.5 shots on average, Medium 55.3 and Hard 44.6. The curves overlap, since luck still matters. None of them ever peeks.</source>
<translation>在 2,000 支隨機艦隊上，「簡單」平均需要 95.5 發，「中等」55.3 發，「困難」44.6 發。曲線互有重疊，因為運氣仍有影響。它們都不會偷看。</translation>
</message>
<message>
<source>Over random boards, both curves grow exponentially, but at different rates. At depth 28 the effective branching factor is 1.43 with h₁ and 1.31 with h₂. Compounded, that small difference is about 10 times the work.</source>
<translation>在隨機盤面上，兩條曲線都呈指數成長，但速率不同。在深度 28，有效分支因子用 h₁ 是 1.43，用 h₂ 是 1.31。這點小差異層層累積，工作量就差了約 10 倍。</translation>
</message>
<message>
<source>Over the bound</source>
<translation>超過界限</translation>
</message>
<message>
<source>Over the bound, so it is not expanded.</source>
<translation>超過界限，所以不展開。</translation>
</message>
<message>
<source>PDF</source>
<translation>PDF</translation>
</message>
<message>
<source>Pacman layout</source>
<translation>Pacman 版圖</translation>
</message>
<message>
<source>Page Down and Page Up walk a lesson, and F5 presents it. To make your own, press Ctrl+B at each scene.</source>
<translation>Page Down 和 Page Up 切換場景，F5 開始簡報。要自製課程，請在每個場景按 Ctrl+B。</translation>
</message>
<message>
<source>Pages</source>
<translation>頁面</translation>
</message>
<message>
<source>Paint terrain</source>
<translation>畫地形</translation>
</message>
<message>
<source>Paint walls</source>
<translation>畫牆</translation>
</message>
<message>
<source>Pajek</source>
<translation>Pajek</translation>
</message>
<message>
<source>Pajek needs a line such as “*Vertices 4” before its edges.</source>
<translation>Pajek 的邊之前需要有像「*Vertices 4」這樣的一行。</translation>
</message>
<message>
<source>Panels</source>
<translation>面板</translation>
</message>
<message>
<source>Parent</source>
<translation>父節點</translation>
</message>
<message>
<source>Pass</source>
<translation>跳過</translation>
</message>
<message>
<source>Past {n:,} nodes, only first moves are kept.</source>
<translation>超過 {n:,} 個節點後，只保留第一步。</translation>
</message>
<message>
<source>Paste a position</source>
<translation>貼上局面</translation>
</message>
<message>
<source>Paste a tree</source>
<translation>貼上樹</translation>
</message>
<message>
<source>Paste the picture</source>
<translation>貼上圖片</translation>
</message>
<message>
<source>Path</source>
<translation>路徑</translation>
</message>
<message>
<source>Path held</source>
<translation>保存的路徑</translation>
</message>
<message>
<source>Pattern databases</source>
<translation>模式資料庫</translation>
</message>
<message>
<source>Pawn</source>
<translation>兵</translation>
</message>
<message>
<source>Pawns</source>
<translation>兵</translation>
</message>
<message>
<source>Peak</source>
<translation>峰值</translation>
</message>
<message>
<source>Peak frontier</source>
<translation>邊界峰值</translation>
</message>
<message>
<source>Pen, or editing tools</source>
<translation>畫筆或編輯工具</translation>
</message>
<message>
<source>Perfect (h*)</source>
<translation>完美 (h*)</translation>
</message>
<message>
<source>Perpetual check loses for the side that gives it.</source>
<translation>長將的一方判負。</translation>
</message>
<message>
<source>Person</source>
<translation>真人</translation>
</message>
<message>
<source>Picture</source>
<translation>圖片</translation>
</message>
<message>
<source>Pieces near the other king</source>
<translation>靠近對方王的棋子</translation>
</message>
<message>
<source>Pieces out of their camp</source>
<translation>離開己陣的棋子</translation>
</message>
<message>
<source>Pieces stand on the dark squares only.</source>
<translation>棋子只能放在深色格子上。</translation>
</message>
<message>
<source>Pieces stand only on the dark squares.</source>
<translation>棋子只能放在深色格上。</translation>
</message>
<message>
<source>Pitesti also has a road to Bucharest, which is already waiting. What should happen?</source>
<translation>Pitesti 也有路通往已在等待的 Bucharest。該怎麼處理？</translation>
</message>
<message>
<source>Place landmarks</source>
<translation>放置地標</translation>
</message>
<message>
<source>Placements</source>
<translation>擺法</translation>
</message>
<message>
<source>Placements that cover {square}: {count}.</source>
<translation>涵蓋 {square} 的擺法：{count} 種。</translation>
</message>
<message>
<source>Placements that cover {square}: {count}. Each hit on the way multiplies a placement by {factor}, so together they weigh {weight}.</source>
<translation>涵蓋 {square} 的擺法：{count} 種。擺法每經過一個命中點就乘以 {factor}，合計權重為 {weight}。</translation>
</message>
<message>
<source>Placements through both hits outweigh all the rest, and G5 weighs 17,764. The shooter follows the line, and will sink the battleship with shot 8.</source>
<translation>同時經過兩個命中點的擺法壓過其餘所有擺法，G5 的權重是 17,764。射手沿線追擊，將在第 8 發擊沉戰艦。</translation>
</message>
<message>
<source>Placements through hits gave the square a weight of {weight}, and none had more.</source>
<translation>經過命中點的擺法使這一格的權重為 {weight}，沒有更高的了。</translation>
</message>
<message>
<source>Planned</source>
<translation>規劃</translation>
</message>
<message>
<source>Planned route</source>
<translation>規劃的路線</translation>
</message>
<message>
<source>Plateau</source>
<translation>高原</translation>
</message>
<message>
<source>Play</source>
<translation>對戰</translation>
</message>
<message>
<source>Play MIN yourself, against a student who goes for the highest leaf.</source>
<translation>你來當 MIN，和想拿最高葉節點的學生對弈。</translation>
</message>
<message>
<source>Play a match</source>
<translation>進行比賽</translation>
</message>
<message>
<source>Play a match…</source>
<translation>進行比賽…</translation>
</message>
<message>
<source>Play again</source>
<translation>再玩一局</translation>
</message>
<message>
<source>Play many games…</source>
<translation>進行多局…</translation>
</message>
<message>
<source>Play or pause</source>
<translation>播放或暫停</translation>
</message>
<message>
<source>Play out captures past the depth limit.</source>
<translation>超過深度限制後，繼續走完吃子。</translation>
</message>
<message>
<source>Play the solution</source>
<translation>播放解答</translation>
</message>
<message>
<source>Play-outs won: {won}; drawn: {drawn}; lost: {lost}.</source>
<translation>模擬結果：勝 {won}、和 {drawn}、負 {lost}。</translation>
</message>
<message>
<source>Player</source>
<translation>玩家</translation>
</message>
<message>
<source>Playing</source>
<translation>對戰中</translation>
</message>
<message>
<source>Playing…</source>
<translation>對戰中…</translation>
</message>
<message>
<source>Playout: {line}</source>
<translation>隨機對局：{line}</translation>
</message>
<message>
<source>Playouts</source>
<translation>隨機對局</translation>
</message>
<message>
<source>Playouts or leaves</source>
<translation>隨機對局或葉節點</translation>
</message>
<message>
<source>Plays any legal tile, at random.</source>
<translation>從能出的牌中隨機出牌。</translation>
</message>
<message>
<source>Plot of h against h*</source>
<translation>h 對 h* 的散佈圖</translation>
</message>
<message>
<source>Plot of the cost</source>
<translation>成本圖表</translation>
</message>
<message>
<source>Plot of the work</source>
<translation>工作量圖表</translation>
</message>
<message>
<source>Ply {n}: {cause}</source>
<translation>第 {n} 手：{cause}</translation>
</message>
<message>
<source>Point at a cell to see its route and its goals. Ask what another goal would do to the number of states.</source>
<translation>指向格子可看到它的路線與目標。問學生：再多一個目標，狀態數會怎樣？</translation>
</message>
<message>
<source>Point at each line of the code as it runs. Ask which line decides what kind of search this is.</source>
<translation>程式執行時逐行指出。問學生哪一行決定了這是哪一種搜尋。</translation>
</message>
<message>
<source>Point at the costly ground on the route. The estimate never sees it.</source>
<translation>指出路線上成本高的地面。估計值完全看不到它。</translation>
</message>
<message>
<source>Point at the cross of cooler squares round each miss.</source>
<translation>指出每次落空處周圍變冷的十字。</translation>
</message>
<message>
<source>Points</source>
<translation>得分</translation>
</message>
<message>
<source>Poole and Mackworth</source>
<translation>Poole 與 Mackworth</translation>
</message>
<message>
<source>Position</source>
<translation>局面</translation>
</message>
<message>
<source>Posthoc trace</source>
<translation>Posthoc 追蹤檔</translation>
</message>
<message>
<source>Practice</source>
<translation>練習</translation>
</message>
<message>
<source>Present</source>
<translation>簡報</translation>
</message>
<message>
<source>Present on</source>
<translation>簡報螢幕</translation>
</message>
<message>
<source>Press End to go on with the game.</source>
<translation>按 End 繼續遊戲。</translation>
</message>
<message>
<source>Press I for the editing tools, and let a student say where the rock goes.</source>
<translation>按 I 叫出編輯工具，讓學生決定岩石放哪裡。</translation>
</message>
<message>
<source>Press Space to let the hunt go on, and again to stop it.</source>
<translation>按空白鍵讓追擊繼續，再按一次暫停。</translation>
</message>
<message>
<source>Press Space, and paint a wall in its way. The grey cells are where an asteroid is, or will be next.</source>
<translation>按空白鍵，在它前方畫一面牆。灰色格子是小行星所在或即將到達之處。</translation>
</message>
<message>
<source>Press Space, and paint walls in its way while it walks.</source>
<translation>按空白鍵，並在它行走時畫牆擋路。</translation>
</message>
<message>
<source>Preview</source>
<translation>預覽</translation>
</message>
<message>
<source>Previous</source>
<translation>上一個</translation>
</message>
<message>
<source>Previous algorithm</source>
<translation>上一個演算法</translation>
</message>
<message>
<source>Previous scene</source>
<translation>上一個場景</translation>
</message>
<message>
<source>Private note</source>
<translation>講者備註</translation>
</message>
<message>
<source>Probabilities</source>
<translation>機率</translation>
</message>
<message>
<source>Probabilities…</source>
<translation>機率…</translation>
</message>
<message>
<source>Probability</source>
<translation>機率</translation>
</message>
<message>
<source>Problem</source>
<translation>問題</translation>
</message>
<message>
<source>Progress</source>
<translation>進度</translation>
</message>
<message>
<source>Projector</source>
<translation>投影機</translation>
</message>
<message>
<source>Promoted bishop</source>
<translation>龍馬</translation>
</message>
<message>
<source>Promoted knight</source>
<translation>成桂</translation>
</message>
<message>
<source>Promoted lance</source>
<translation>成香</translation>
</message>
<message>
<source>Promoted pawn</source>
<translation>成步</translation>
</message>
<message>
<source>Promoted rook</source>
<translation>龍王</translation>
</message>
<message>
<source>Promoted silver</source>
<translation>成銀</translation>
</message>
<message>
<source>Proof</source>
<translation>證明</translation>
</message>
<message>
<source>Pseudocode</source>
<translation>虛擬碼</translation>
</message>
<message>
<source>Purple: from the table.</source>
<translation>紫色：來自同形表。</translation>
</message>
<message>
<source>Put a name with spaces between quotation marks.</source>
<translation>含空白的名稱請加上引號。</translation>
</message>
<message>
<source>Put your code on the board, find its bug, and let the check name it.</source>
<translation>把你的程式碼放上盤面，找出錯誤，再讓檢查說出它是什麼。</translation>
</message>
<message>
<source>Puzzle</source>
<translation>滑塊拼圖</translation>
</message>
<message>
<source>Python</source>
<translation>Python</translation>
</message>
<message>
<source>Python files (*.py)</source>
<translation>Python 檔案 (*.py)</translation>
</message>
<message>
<source>Python problem or heuristic</source>
<translation>Python 問題或啟發函數</translation>
</message>
<message>
<source>Qt needs system libraries that are missing. On Debian or Ubuntu, run: {command}</source>
<translation>缺少 Qt 需要的系統程式庫。在 Debian 或 Ubuntu 上請執行：{command}</translation>
</message>
<message>
<source>Queen</source>
<translation>后</translation>
</message>
<message>
<source>Queens</source>
<translation>后</translation>
</message>
<message>
<source>Questions: {count}. In Moodle's question bank, import the file as Moodle XML.</source>
<translation>共 {count} 題。請在 Moodle 題庫中以 Moodle XML 格式匯入此檔案。</translation>
</message>
<message>
<source>Quiescence</source>
<translation>寧靜搜尋</translation>
</message>
<message>
<source>Quit</source>
<translation>結束</translation>
</message>
<message>
<source>Quiz</source>
<translation>測驗</translation>
</message>
<message>
<source>RBFS</source>
<translation>RBFS</translation>
</message>
<message>
<source>RBFS is called on {node}, with a limit of {limit}: {why}.</source>
<translation>對 {node} 呼叫 RBFS，上限為 {limit}：{why}。</translation>
</message>
<message>
<source>RBFS leaves a branch when another looks better. What should it remember of that branch?</source>
<translation>另一個分支看起來較好時，RBFS 就離開目前的分支。它該記住這個分支的什麼？</translation>
</message>
<message>
<source>RBFS(node, limit), from RBFS(start, ∞):</source>
<translation>RBFS(節點, 上限)，從 RBFS(起點, ∞) 開始：</translation>
</message>
<message>
<source>RBFS: remember what you forget</source>
<translation>RBFS：記住忘掉的東西</translation>
</message>
<message>
<source>Random fleet</source>
<translation>隨機艦隊</translation>
</message>
<message>
<source>Random games find the centre</source>
<translation>隨機對局找到中央</translation>
</message>
<message>
<source>Random slides from the goal</source>
<translation>從目標隨機滑動的次數</translation>
</message>
<message>
<source>Ratio</source>
<translation>比值</translation>
</message>
<message>
<source>Reach any goal</source>
<translation>到達任一目標</translation>
</message>
<message>
<source>Reaching any goal is easy. To visit them all, the state must remember more.</source>
<translation>到達任一目標很容易。要造訪全部，狀態就得記住更多。</translation>
</message>
<message>
<source>Read again</source>
<translation>重新讀取</translation>
</message>
<message>
<source>Read as {summary}.</source>
<translation>已讀取為{summary}。</translation>
</message>
<message>
<source>Read it another way</source>
<translation>改用其他方式讀取</translation>
</message>
<message>
<source>Read it another way…</source>
<translation>改用其他方式讀取…</translation>
</message>
<message>
<source>Read {name} another way</source>
<translation>改用其他方式讀取 {name}</translation>
</message>
<message>
<source>Reading stopped short, perhaps for lack of memory.</source>
<translation>讀取中途停止，可能是記憶體不足。</translation>
</message>
<message>
<source>Reading the picture…</source>
<translation>正在讀取圖片…</translation>
</message>
<message>
<source>Red</source>
<translation>紅方</translation>
</message>
<message>
<source>Red marks the cells where the estimate now exceeds the true cost: 447 of the 449. In the plot they lie above the diagonal.</source>
<translation>紅色標出估計值現在超過實際成本的格子：449 格中有 447 格。在圖表中，它們位於對角線上方。</translation>
</message>
<message>
<source>Red moves first, so it has as many discs as Yellow, or one more.</source>
<translation>紅方先下，所以棋子數與黃方相同或多一顆。</translation>
</message>
<message>
<source>Redo</source>
<translation>重做</translation>
</message>
<message>
<source>Redo in the lesson</source>
<translation>重做課程的變更</translation>
</message>
<message>
<source>Relaxation</source>
<translation>鬆弛</translation>
</message>
<message>
<source>Relaxed puzzle</source>
<translation>鬆弛後的滑塊拼圖</translation>
</message>
<message>
<source>Remember that an f can be revised.</source>
<translation>別忘了 f 可能被修正。</translation>
</message>
<message>
<source>Remove all painting</source>
<translation>移除所有塗畫</translation>
</message>
<message>
<source>Remove from the goals</source>
<translation>從目標中移除</translation>
</message>
<message>
<source>Remove the chosen search</source>
<translation>移除選取的搜尋</translation>
</message>
<message>
<source>Remove the landmark</source>
<translation>移除地標</translation>
</message>
<message>
<source>Remove the node</source>
<translation>移除節點</translation>
</message>
<message>
<source>Remove the picture</source>
<translation>移除圖片</translation>
</message>
<message>
<source>Rename…</source>
<translation>重新命名…</translation>
</message>
<message>
<source>Reopen on a cheaper route</source>
<translation>有成本更低的路線時重新開啟</translation>
</message>
<message>
<source>Reopened</source>
<translation>重新開啟</translation>
</message>
<message>
<source>Reopening</source>
<translation>重新開啟</translation>
</message>
<message>
<source>Repeated states</source>
<translation>重複的狀態</translation>
</message>
<message>
<source>Repeats</source>
<translation>重複</translation>
</message>
<message>
<source>Replace</source>
<translation>取代</translation>
</message>
<message>
<source>Replace {file}? Files that would be replaced: {count:,}.</source>
<translation>要取代 {file} 嗎？將被取代的檔案：{count:,} 個。</translation>
</message>
<message>
<source>Replaced before it was saved: {names} ({count} in all). To see it again, choose Cancel and then Undo.</source>
<translation>尚未儲存就被取代：{names}（共 {count} 項）。若要再看一次，請選「取消」，再按「復原」。</translation>
</message>
<message>
<source>Reply</source>
<translation>回應</translation>
</message>
<message>
<source>Resize the grid</source>
<translation>調整網格大小</translation>
</message>
<message>
<source>Resize the grid…</source>
<translation>調整網格大小…</translation>
</message>
<message>
<source>Resize…</source>
<translation>調整大小…</translation>
</message>
<message>
<source>Restart the clock</source>
<translation>重新計時</translation>
</message>
<message>
<source>Restart {number:,}: from {node}, a random walk of up to {moves:,} moves.</source>
<translation>第 {number:,} 次重新開始：從 {node} 隨機漫步最多 {moves:,} 步。</translation>
</message>
<message>
<source>Restarts</source>
<translation>重新開始</translation>
</message>
<message>
<source>Restore</source>
<translation>復原</translation>
</message>
<message>
<source>Restore the defaults</source>
<translation>恢復預設值</translation>
</message>
<message>
<source>Return to your own view to play.</source>
<translation>回到你自己的視角才能出牌。</translation>
</message>
<message>
<source>Reuse the value of a position that was met before.</source>
<translation>重複使用先前遇過的局面的值。</translation>
</message>
<message>
<source>Reveal its fleet</source>
<translation>顯示對方艦隊</translation>
</message>
<message>
<source>Reverse</source>
<translation>反轉</translation>
</message>
<message>
<source>Reversi</source>
<translation>黑白棋</translation>
</message>
<message>
<source>Richard Korf repeats a depth-first search under a rising bound on f. How much memory does that need?</source>
<translation>Richard Korf 在逐漸提高的 f 界限下重複深度優先搜尋。這需要多少記憶體？</translation>
</message>
<message>
<source>Richard Korf’s IDA* repeats a depth-first search under a rising bound on f, and brings larger puzzles within reach. It solves this one in the best 26 moves, and never holds more than 27 boards.</source>
<translation>Richard Korf 的 IDA* 在逐漸提高的 f 界限下重複深度優先搜尋，使更大的滑塊拼圖也能求解。它以最佳的 26 步解開這一題，且保存的盤面從不超過 27 個。</translation>
</message>
<message>
<source>Right as far as step {step}, but the search is not over.</source>
<translation>到第 {step} 步都正確，但搜尋尚未結束。</translation>
</message>
<message>
<source>Right first time: {right} of {asked}</source>
<translation>一次答對：{right}／{asked}</translation>
</message>
<message>
<source>Right.</source>
<translation>答對了。</translation>
</message>
<message>
<source>Right: {node} is taken.</source>
<translation>正確：取出 {node}。</translation>
</message>
<message>
<source>Roads, woods and a river</source>
<translation>道路、樹林與河流</translation>
</message>
<message>
<source>Rocks move</source>
<translation>岩石會移動</translation>
</message>
<message>
<source>Romania</source>
<translation>羅馬尼亞</translation>
</message>
<message>
<source>Rook</source>
<translation>車</translation>
</message>
<message>
<source>Rooks</source>
<translation>車</translation>
</message>
<message>
<source>Rotate the ship</source>
<translation>旋轉船艦</translation>
</message>
<message>
<source>Round</source>
<translation>回合</translation>
</message>
<message>
<source>Round {number} begins.</source>
<translation>第 {number} 回合開始。</translation>
</message>
<message>
<source>Round {round}, bound {bound}.</source>
<translation>第 {round} 回合，界限 {bound}。</translation>
</message>
<message>
<source>Rounds</source>
<translation>回合</translation>
</message>
<message>
<source>Route</source>
<translation>路線</translation>
</message>
<message>
<source>Route to the current node</source>
<translation>到目前節點的路線</translation>
</message>
<message>
<source>Route {number:,} costs {cost}, so {best} is still the best.</source>
<translation>第 {number:,} 條路線的成本是 {cost}，所以 {best} 仍是最佳。</translation>
</message>
<message>
<source>Route {number:,} costs {cost}, which beats {best}.</source>
<translation>第 {number:,} 條路線的成本是 {cost}，勝過 {best}。</translation>
</message>
<message>
<source>Routes</source>
<translation>路線</translation>
</message>
<message>
<source>Rows not shown: {count:,}</source>
<translation>未顯示的列：{count:,}</translation>
</message>
<message>
<source>Rules of thumb</source>
<translation>經驗法則</translation>
</message>
<message>
<source>Run</source>
<translation>執行</translation>
</message>
<message>
<source>Run a Python file</source>
<translation>執行 Python 檔案</translation>
</message>
<message>
<source>Run a Python file…</source>
<translation>執行 Python 檔案…</translation>
</message>
<message>
<source>Run again</source>
<translation>重新執行</translation>
</message>
<message>
<source>Run it again, and watch the memory. How high will the line go?</source>
<translation>再跑一次，注意記憶體用量。這條線會升到多高？</translation>
</message>
<message>
<source>Run it again, but never reopen a state. Is an admissible h still enough?</source>
<translation>再跑一次，但絕不重新開啟狀態。可採納的 h 還夠用嗎？</translation>
</message>
<message>
<source>Run the file, click Check and choose A*. It opens this same graph, and names the fault.</source>
<translation>執行檔案，按「檢查」並選擇 A*。它會開啟同一張圖，並說出錯誤。</translation>
</message>
<message>
<source>Run this file</source>
<translation>執行這個檔案</translation>
</message>
<message>
<source>Run until</source>
<translation>執行直到</translation>
</message>
<message>
<source>Run until…</source>
<translation>執行直到…</translation>
</message>
<message>
<source>Running A* to compare…</source>
<translation>正在執行 A* 以供比較…</translation>
</message>
<message>
<source>Running line {line}…</source>
<translation>正在執行第 {line} 行…</translation>
</message>
<message>
<source>Runs again whenever you save it.</source>
<translation>每次儲存都會重新執行。</translation>
</message>
<message>
<source>S A 3 is a two-way edge of cost 3, and S &gt; A 3 a one-way edge.
A = 4 gives A an h of 4. Name the ends with start: S and goal: G H.
Ctrl+Enter finishes.</source>
<translation>S A 3 是成本為 3 的雙向邊，S &gt; A 3 是單向邊。
A = 4 把 A 的 h 設為 4。用 start: S 和 goal: G H 指定起點與目標。
按 Ctrl+Enter 完成。</translation>
</message>
<message>
<source>S A 3 is two-way, S &gt; A 3 one-way, A = 4 an h. Also start: S and goal: G.</source>
<translation>S A 3 是雙向，S &gt; A 3 是單向，A = 4 是 h。另有 start: S 和 goal: G。</translation>
</message>
<message>
<source>Sampling has a blind spot: it never plays to gain information, or to hide it.</source>
<translation>抽樣有個盲點：它從不為了取得或隱藏資訊而出牌。</translation>
</message>
<message>
<source>Save</source>
<translation>儲存</translation>
</message>
<message>
<source>Save a PDF to fill in, and its answers as a second file.</source>
<translation>儲存一份供填寫的 PDF，答案另存為第二個檔案。</translation>
</message>
<message>
<source>Save a copy to edit</source>
<translation>另存副本來編輯</translation>
</message>
<message>
<source>Save a copy to edit…</source>
<translation>另存副本來編輯…</translation>
</message>
<message>
<source>Save as</source>
<translation>另存新檔</translation>
</message>
<message>
<source>Save as CSV</source>
<translation>存成 CSV</translation>
</message>
<message>
<source>Save as CSV…</source>
<translation>存成 CSV…</translation>
</message>
<message>
<source>Save as a Posthoc trace</source>
<translation>存成 Posthoc 追蹤檔</translation>
</message>
<message>
<source>Save as a Posthoc trace…</source>
<translation>存成 Posthoc 追蹤檔…</translation>
</message>
<message>
<source>Save as a course</source>
<translation>儲存為科目</translation>
</message>
<message>
<source>Save as a course…</source>
<translation>儲存為科目…</translation>
</message>
<message>
<source>Save as…</source>
<translation>另存新檔…</translation>
</message>
<message>
<source>Save in another format</source>
<translation>存成其他格式</translation>
</message>
<message>
<source>Save in another format…</source>
<translation>存成其他格式…</translation>
</message>
<message>
<source>Save the lesson</source>
<translation>儲存課程</translation>
</message>
<message>
<source>Save the marks</source>
<translation>儲存成績</translation>
</message>
<message>
<source>Save the sheet</source>
<translation>儲存練習單</translation>
</message>
<message>
<source>Saved {sheet} for students, and its answers as {key}.</source>
<translation>已儲存給學生的 {sheet}，答案存為 {key}。</translation>
</message>
<message>
<source>Save…</source>
<translation>儲存…</translation>
</message>
<message>
<source>Saving {name}…</source>
<translation>正在儲存 {name}…</translation>
</message>
<message>
<source>Say of each leaf whether it is evaluated or cut off.</source>
<translation>指出每個葉節點是被評估還是被剪枝。</translation>
</message>
<message>
<source>Say what the step did</source>
<translation>說明這一步做了什麼</translation>
</message>
<message>
<source>Say α as “at least” and β as “at most”.</source>
<translation>把 α 唸成「至少」，β 唸成「至多」。</translation>
</message>
<message>
<source>Scatter obstacles</source>
<translation>散佈障礙物</translation>
</message>
<message>
<source>Scatter obstacles…</source>
<translation>散佈障礙物…</translation>
</message>
<message>
<source>Scene</source>
<translation>場景</translation>
</message>
<message>
<source>Scene {number} of {count}</source>
<translation>場景 {number}／{count}</translation>
</message>
<message>
<source>Scenes</source>
<translation>場景</translation>
</message>
<message>
<source>Score</source>
<translation>分數</translation>
</message>
<message>
<source>Score your own tiles, or imagine the other hand and play it out.</source>
<translation>為自己的牌評分，或設想對手的手牌並模擬到底。</translation>
</message>
<message>
<source>Score: {n}</source>
<translation>分數：{n}</translation>
</message>
<message>
<source>Search</source>
<translation>搜尋</translation>
</message>
<message>
<source>Search Explorer closed before your work was saved. Do you want it back?</source>
<translation>Search Explorer 在你儲存之前就關閉了。要復原內容嗎？</translation>
</message>
<message>
<source>Search Explorer document</source>
<translation>Search Explorer 文件</translation>
</message>
<message>
<source>Search Explorer has met an error of its own.</source>
<translation>Search Explorer 發生了內部錯誤。</translation>
</message>
<message>
<source>Search Explorer {version}, on Qt {qt}.</source>
<translation>Search Explorer {version}，使用 Qt {qt}。</translation>
</message>
<message>
<source>Search a little deeper each time, and always have a move ready.</source>
<translation>每次搜尋得深一點，隨時都有一步可走。</translation>
</message>
<message>
<source>Search depth-first, but only down to a limit. If that fails, raise the limit and begin again.</source>
<translation>做深度優先搜尋，但只到某個界限。失敗就提高界限，從頭再來。</translation>
</message>
<message>
<source>Search from {start} to {goal} with {search}: {formula}.</source>
<translation>用{search}從 {start} 搜尋到 {goal}：{formula}。</translation>
</message>
<message>
<source>Search on paper, then type the nodes in the order in which you took them.</source>
<translation>先在紙上搜尋，再依取出的順序輸入節點。</translation>
</message>
<message>
<source>Search the manual</source>
<translation>搜尋手冊（英文）</translation>
</message>
<message>
<source>Search this problem with each weight from 0 to 5, and see what a greater w saves in work and adds to the cost.</source>
<translation>用 0 到 5 的各種權重搜尋這個問題，看看較大的 w 省下多少工作、增加多少成本。</translation>
</message>
<message>
<source>Search this tree with alpha-beta. The root is {root}.</source>
<translation>用 alpha-beta 搜尋這棵樹。根節點是 {root}。</translation>
</message>
<message>
<source>Search this tree with minimax. The root is {root}.</source>
<translation>用極小化極大搜尋這棵樹。根節點是 {root}。</translation>
</message>
<message>
<source>Search tic-tac-toe to the very end, and no estimate is needed.</source>
<translation>把井字遊戲搜尋到底，就不需要任何估計。</translation>
</message>
<message>
<source>Search to depth 1, then 2, then 3, and so on until the time is up. Whenever that comes, the last finished depth has a move ready. Here it changes from Qxe5+ to Nc3, and at depth 4 to Bc4.</source>
<translation>先搜尋到深度 1，再到 2，再到 3，直到時間用完。不論何時用完，最後完成的深度都備有一步。這裡它從 Qxe5+ 變成 Nc3，到深度 4 又變成 Bc4。</translation>
</message>
<message>
<source>Search tree</source>
<translation>搜尋樹</translation>
</message>
<message>
<source>Search with this heuristic</source>
<translation>用這個啟發函數搜尋</translation>
</message>
<message>
<source>Searches</source>
<translation>搜尋次數</translation>
</message>
<message>
<source>Searching</source>
<translation>搜尋中</translation>
</message>
<message>
<source>Searching in little memory</source>
<translation>用很少的記憶體搜尋</translation>
</message>
<message>
<source>Searching without a guide</source>
<translation>沒有指引的搜尋</translation>
</message>
<message>
<source>Searching…</source>
<translation>搜尋中…</translation>
</message>
<message>
<source>Second player</source>
<translation>第二位玩家</translation>
</message>
<message>
<source>Seconds</source>
<translation>秒數</translation>
</message>
<message>
<source>Sections found: {count}</source>
<translation>找到的章節：{count}</translation>
</message>
<message>
<source>See how search works, step by step, on grids, puzzles, road maps and games.</source>
<translation>在網格、滑塊拼圖、道路地圖和遊戲上，一步步看懂搜尋如何運作。</translation>
</message>
<message>
<source>See its own files</source>
<translation>請見其隨附檔案</translation>
</message>
<message>
<source>Seed</source>
<translation>種子</translation>
</message>
<message>
<source>Seen by: {player}</source>
<translation>視角：{player}</translation>
</message>
<message>
<source>Seen by: {player}. Opponent’s tiles: {held}. Boneyard: {left}.</source>
<translation>視角：{player}。對手的牌：{held}。牌堆：{left}。</translation>
</message>
<message>
<source>Select</source>
<translation>選擇</translation>
</message>
<message>
<source>Select a node.</source>
<translation>請選取節點。</translation>
</message>
<message>
<source>Select and move</source>
<translation>選取與移動</translation>
</message>
<message>
<source>Select and pan</source>
<translation>選取與平移</translation>
</message>
<message>
<source>Select each node and give its value. Mark any that are cut, then choose Check.</source>
<translation>選取每個節點並填入它的值。標出被剪掉的節點，再按「檢查」。</translation>
</message>
<message>
<source>Select each node and give the value that it hands up, with its α and β at that moment. Mark the nodes that are cut, then choose Check.</source>
<translation>選取每個節點，填入它回傳的值及當時的 α 和 β。標出被剪掉的節點，再按「檢查」。</translation>
</message>
<message>
<source>Select: for {side}, move {move} has the highest UCB: {mean} + {c} × √(ln {total} / {visits}) = {bound}.</source>
<translation>選擇：對{side}而言，走步 {move} 的 UCB 最高：{mean} + {c} × √(ln {total} / {visits}) = {bound}。</translation>
</message>
<message>
<source>Select: the root has a move that is not yet tried, so selection stops there.</source>
<translation>選擇：根節點還有沒試過的走步，所以選擇停在那裡。</translation>
</message>
<message>
<source>Selected</source>
<translation>已選取</translation>
</message>
<message>
<source>Selection adds a bonus to each mean, and the bonus shrinks with every visit. Move a3 has won both its playouts, but its UCB is now 2.33. Move b3 has had a single visit, and comes next with 2.39.</source>
<translation>選擇時每個平均都有加分，而加分隨每次造訪縮小。走步 a3 兩場隨機對局都贏了，但 UCB 現在是 2.33。走步 b3 只造訪過一次，以 2.39 成為下一個。</translation>
</message>
<message>
<source>Sell the shortcut with a straight face. It is safe in breadth-first search, where many students learned it.</source>
<translation>一本正經地推銷這個捷徑。它在廣度優先搜尋中是安全的，許多學生就是在那裡學到的。</translation>
</message>
<message>
<source>Sente</source>
<translation>先手</translation>
</message>
<message>
<source>Serpentine</source>
<translation>蜿蜒通道</translation>
</message>
<message>
<source>Set h…</source>
<translation>設定 h…</translation>
</message>
<message>
<source>Set the cost…</source>
<translation>設定成本…</translation>
</message>
<message>
<source>Set the goal</source>
<translation>設定目標</translation>
</message>
<message>
<source>Set the start</source>
<translation>設定起點</translation>
</message>
<message>
<source>Set up a position</source>
<translation>擺設局面</translation>
</message>
<message>
<source>Set up a position…</source>
<translation>擺設局面…</translation>
</message>
<message>
<source>Several neighbours tie. Ask the class which they would choose, and why.</source>
<translation>有幾個鄰居同分。問全班會選哪一個，為什麼。</translation>
</message>
<message>
<source>Several ways to hold few nodes, and what each gives up for it.</source>
<translation>幾種只保留少量節點的方法，以及各自的代價。</translation>
</message>
<message>
<source>Shakey the robot has to plan its way between obstacles. Peter Hart, Nils Nilsson and Bertram Raphael add the cost so far to the estimate, and prove that the route is then a best one. A* finds the route of 31 with 70 expansions.</source>
<translation>機器人 Shakey 必須在障礙物之間規劃路線。Peter Hart、Nils Nilsson 和 Bertram Raphael 把目前的成本加進估計，並證明這樣得到的是最佳路線。A* 展開 70 次就找到成本 31 的路線。</translation>
</message>
<message>
<source>Shakey the robot needs a good route, and soon. Can the cost so far and the estimate work together?</source>
<translation>機器人 Shakey 需要盡快找到好路線。目前的成本和估計值能合作嗎？</translation>
</message>
<message>
<source>Shakey was built at the Stanford Research Institute. Press A to switch algorithm on this map.</source>
<translation>Shakey 誕生於史丹佛研究院。按 A 可在這張地圖上切換演算法。</translation>
</message>
<message>
<source>Share</source>
<translation>佔比</translation>
</message>
<message>
<source>Share of walls</source>
<translation>牆的比例</translation>
</message>
<message>
<source>Sheds the number that its hand repeats most, with a slight preference for doubles, and avoids opening an end that its own hand cannot answer.</source>
<translation>先出手中重複最多的數字，略為偏好對子，並避免露出自己接不上的一端。</translation>
</message>
<message>
<source>Sheds the number that its hand repeats most, with a slight preference for doubles.</source>
<translation>先出手中重複最多的數字，略為偏好對子。</translation>
</message>
<message>
<source>Sheet…</source>
<translation>練習單…</translation>
</message>
<message>
<source>Shift and an arrow, or W, A, S and D, slide a tile of the start.</source>
<translation>Shift 加方向鍵，或 W、A、S、D，可滑動起點的方塊。</translation>
</message>
<message>
<source>Shift and the arrows move the selection. F2 renames the selected node, Delete deletes it, and Enter lists all that can be done to it.</source>
<translation>Shift 加方向鍵移動選取。F2 重新命名選取的節點，Delete 刪除它，Enter 列出所有可用的操作。</translation>
</message>
<message>
<source>Shift and the arrows select a cell. Enter paints it.</source>
<translation>Shift 加方向鍵可選取格子。Enter 會塗畫它。</translation>
</message>
<message>
<source>Shift and the arrows select a cell. Enter paints it; S or G puts an end there.</source>
<translation>Shift 加方向鍵選取格子。Enter 塗上；S 或 G 把起點或目標放在該處。</translation>
</message>
<message>
<source>Shift and the arrows select a square, and Enter fires at it. Ctrl and the arrows move the ship on it.</source>
<translation>Shift 加方向鍵選取格子，Enter 對它開火。Ctrl 加方向鍵移動該格上的船。</translation>
</message>
<message>
<source>Shift+G adds or removes a goal.</source>
<translation>Shift+G 可加入或移除目標。</translation>
</message>
<message>
<source>Shogi</source>
<translation>將棋</translation>
</message>
<message>
<source>Shogi record</source>
<translation>將棋棋譜</translation>
</message>
<message>
<source>Shooter’s view</source>
<translation>射手視角</translation>
</message>
<message>
<source>Shoots at random.</source>
<translation>隨機射擊。</translation>
</message>
<message>
<source>Shoots on alternate squares; after a hit, at its neighbours.</source>
<translation>隔格射擊；命中後改射相鄰的格子。</translation>
</message>
<message>
<source>Shots in {games:,} games</source>
<translation>{games:,} 局的射擊次數</translation>
</message>
<message>
<source>Shots over many games</source>
<translation>多局的射擊次數</translation>
</message>
<message>
<source>Show</source>
<translation>顯示</translation>
</message>
<message>
<source>Show every move</source>
<translation>顯示所有走步</translation>
</message>
<message>
<source>Show h</source>
<translation>顯示 h</translation>
</message>
<message>
<source>Show h*</source>
<translation>顯示 h*</translation>
</message>
<message>
<source>Show h* − h</source>
<translation>顯示 h* − h</translation>
</message>
<message>
<source>Show me</source>
<translation>看答案</translation>
</message>
<message>
<source>Show my notes on another screen</source>
<translation>在另一個螢幕顯示我的備忘稿</translation>
</message>
<message>
<source>Show search</source>
<translation>顯示搜尋</translation>
</message>
<message>
<source>Show skipped duplicates</source>
<translation>顯示略過的重複狀態</translation>
</message>
<message>
<source>Show that step</source>
<translation>顯示該步驟</translation>
</message>
<message>
<source>Show the answer</source>
<translation>顯示答案</translation>
</message>
<message>
<source>Show the file's code, and let the class look for the bug before you go on.</source>
<translation>顯示檔案的程式碼，先讓全班找錯誤，再繼續。</translation>
</message>
<message>
<source>Show the node to blame</source>
<translation>顯示癥結節點</translation>
</message>
<message>
<source>Show the whole tree</source>
<translation>顯示整棵樹</translation>
</message>
<message>
<source>Show what it printed</source>
<translation>顯示輸出</translation>
</message>
<message>
<source>Shuffle</source>
<translation>打亂</translation>
</message>
<message>
<source>Shuffle…</source>
<translation>打亂…</translation>
</message>
<message>
<source>Sibiu goes next. Which of its neighbours will have the lowest f?</source>
<translation>接下來是 Sibiu。它的哪個鄰居 f 最低？</translation>
</message>
<message>
<source>Side</source>
<translation>走棋方</translation>
</message>
<message>
<source>Sideways</source>
<translation>橫向走步</translation>
</message>
<message>
<source>Sight</source>
<translation>視野</translation>
</message>
<message>
<source>Silver general</source>
<translation>銀將</translation>
</message>
<message>
<source>Simplified Chinese (GBK)</source>
<translation>簡體中文 (GBK)</translation>
</message>
<message>
<source>Simulate: both sides play at random. Moves: {n}.</source>
<translation>模擬：雙方隨機走子。步數：{n}。</translation>
</message>
<message>
<source>Simulate: result {result}</source>
<translation>模擬：結果 {result}</translation>
</message>
<message>
<source>Simulate: there is nothing left to play.</source>
<translation>模擬：已經沒有可走的了。</translation>
</message>
<message>
<source>Simulations</source>
<translation>模擬次數</translation>
</message>
<message>
<source>Simulations {n:,}; nodes {nodes:,}; depth {depth}; {seconds} s</source>
<translation>模擬 {n:,}；節點 {nodes:,}；深度 {depth}；{seconds} 秒</translation>
</message>
<message>
<source>Size</source>
<translation>大小</translation>
</message>
<message>
<source>Size in pixels</source>
<translation>像素大小</translation>
</message>
<message>
<source>Sketch the geometric series. Its last term outweighs all the others together.</source>
<translation>畫出等比級數。最後一項比其餘各項的總和還大。</translation>
</message>
<message>
<source>Skip all (graph search)</source>
<translation>全部略過（圖搜尋）</translation>
</message>
<message>
<source>Skip any city that has been reached before, and Neamt is tried just once. The search must then take Vaslui, a step away from the goal, and it arrives. On a finite map, that memory makes greedy search complete.</source>
<translation>略過所有到達過的城市，Neamt 就只會試一次。接著搜尋只好取出離目標更遠一步的 Vaslui，最後抵達。在有限的地圖上，這份記憶使貪婪搜尋具有完備性。</translation>
</message>
<message>
<source>Skip none (tree search)</source>
<translation>都不略過（樹搜尋）</translation>
</message>
<message>
<source>Skip only the parent</source>
<translation>只略過父節點</translation>
</message>
<message>
<source>Skip those on the path</source>
<translation>略過路徑上的</translation>
</message>
<message>
<source>Skipped</source>
<translation>略過</translation>
</message>
<message>
<source>Skipped at step {step:,}, as a duplicate.</source>
<translation>因重複而在第 {step:,} 步略過。</translation>
</message>
<message>
<source>Skipped: already expanded</source>
<translation>略過：已展開</translation>
</message>
<message>
<source>Skipped: already waiting</source>
<translation>略過：已在等候</translation>
</message>
<message>
<source>Skipped: on the path</source>
<translation>略過：在路徑上</translation>
</message>
<message>
<source>Skipping all repeated states takes a table of them: memory is no longer linear.</source>
<translation>略過所有重複的狀態需要一張狀態表：記憶體用量就不再是線性的。</translation>
</message>
<message>
<source>Slide</source>
<translation>投影片</translation>
</message>
<message>
<source>Slides</source>
<translation>投影片</translation>
</message>
<message>
<source>Smaller type</source>
<translation>縮小字體</translation>
</message>
<message>
<source>Snap nodes to a grid</source>
<translation>節點對齊格線</translation>
</message>
<message>
<source>So a worse goal must wait</source>
<translation>所以較差的目標必須等候</translation>
</message>
<message>
<source>So f(n) is more than the optimum.</source>
<translation>所以 f(n) 超過最佳成本。</translation>
</message>
<message>
<source>So f(n) is no more than the optimum.</source>
<translation>所以 f(n) 不超過最佳成本。</translation>
</message>
<message>
<source>Solve random 8-puzzles of each depth with A*, and see how the work grows with each heuristic.</source>
<translation>用 A* 解各種深度的隨機 8 格滑塊拼圖，看看各啟發函數的工作量如何成長。</translation>
</message>
<message>
<source>Solved: cost {cost}, moves {moves}.</source>
<translation>已解出：成本 {cost}，共 {moves} 步。</translation>
</message>
<message>
<source>Some libraries contain others. Each library’s own licence files list those.</source>
<translation>有些程式庫包含其他程式庫，詳見各程式庫自己的授權檔。</translation>
</message>
<message>
<source>Some pixels are neither dark nor light. What are they?</source>
<translation>有些像素不深也不淺。它們是什麼？</translation>
</message>
<message>
<source>Some students share an answer, since these settings have few short searches. Different answers: {count}.</source>
<translation>這些設定下簡短的搜尋很少，因此有些學生的答案相同。不同的答案：{count}。</translation>
</message>
<message>
<source>Some ties were chosen by hand.</source>
<translation>部分同分是手動選擇的。</translation>
</message>
<message>
<source>Someone measures h in feet and g in yards, so h is 3 times too large. The search even seems improved: 150 expansions, down from 267. But its route costs 52, not 40, and the search itself cannot tell.</source>
<translation>有人用英尺量 h、用碼量 g，於是 h 成了 3 倍。搜尋甚至看似進步了：展開次數從 267 降到 150。但它的路線成本是 52 而不是 40，搜尋本身卻無從察覺。</translation>
</message>
<message>
<source>Someone measures h in feet and g in yards. Will anyone notice?</source>
<translation>有人用英尺量 h，卻用碼量 g。會有人發現嗎？</translation>
</message>
<message>
<source>Sort by g + w·h, and turn w. At 0 it is uniform cost, at 1 it is A*, and as w grows it becomes greedy. At w = 3 it expands 150 cells, and has already lost the best route: it pays 52.</source>
<translation>依 g + w·h 排序，再轉動 w。0 是均一成本，1 是 A*，w 越大越接近貪婪。w = 3 時展開 150 格，但已錯失最佳路線：付出 52。</translation>
</message>
<message>
<source>Spanning tree</source>
<translation>生成樹</translation>
</message>
<message>
<source>Speed</source>
<translation>速度</translation>
</message>
<message>
<source>Spotlight</source>
<translation>聚光燈</translation>
</message>
<message>
<source>Spreadsheet</source>
<translation>試算表</translation>
</message>
<message>
<source>Square {square} is given twice.</source>
<translation>格子 {square} 出現了兩次。</translation>
</message>
<message>
<source>Stalemate.</source>
<translation>逼和。</translation>
</message>
<message>
<source>Start</source>
<translation>起點</translation>
</message>
<message>
<source>Start at the root, with {player} to move, and search to depth {n}.</source>
<translation>從根節點開始，輪到 {player}，搜尋到深度 {n}。</translation>
</message>
<message>
<source>Start at {start} and visit every goal with {search}: {formula}.</source>
<translation>從 {start} 出發，用{search}造訪每個目標：{formula}。</translation>
</message>
<message>
<source>Start from the goal</source>
<translation>從目標開始</translation>
</message>
<message>
<source>Start with only the root. Each simulation selects, expands, simulates and backs up.</source>
<translation>一開始只有根節點。每次模擬依序選擇、展開、模擬、回傳。</translation>
</message>
<message>
<source>Starter file for a search</source>
<translation>搜尋的入門檔案</translation>
</message>
<message>
<source>State or number</source>
<translation>狀態或數字</translation>
</message>
<message>
<source>Step</source>
<translation>步驟</translation>
</message>
<message>
<source>Step back</source>
<translation>後退一步</translation>
</message>
<message>
<source>Step forward</source>
<translation>前進一步</translation>
</message>
<message>
<source>Step forward to take it, and see its successors.</source>
<translation>前進一步即可取出它，並看到它的後繼。</translation>
</message>
<message>
<source>Step {step:,}</source>
<translation>第 {step:,} 步</translation>
</message>
<message>
<source>Step {step:,}. {sentence}</source>
<translation>第 {step:,} 步。{sentence}</translation>
</message>
<message>
<source>Step {step} is wrong. {why}</source>
<translation>第 {step} 步錯了。{why}</translation>
</message>
<message>
<source>Steps</source>
<translation>步驟</translation>
</message>
<message>
<source>Steps chosen: {count:,}</source>
<translation>已選步驟：{count:,}</translation>
</message>
<message>
<source>Stop</source>
<translation>停止</translation>
</message>
<message>
<source>Stop at the rock. The character cannot jump to a better cell elsewhere, as greedy search can.</source>
<translation>在岩石前停下。角色不能像貪婪搜尋那樣跳到別處更好的格子。</translation>
</message>
<message>
<source>Stop at tick</source>
<translation>停止的時刻</translation>
</message>
<message>
<source>Stop early, and estimate</source>
<translation>提早停止，改用估計</translation>
</message>
<message>
<source>Stop presenting</source>
<translation>結束簡報</translation>
</message>
<message>
<source>Stop when the goal is first seen, and A* gives a wrong answer without a murmur.</source>
<translation>一看到目標就停止，A* 會不聲不響地給出錯誤答案。</translation>
</message>
<message>
<source>Stop when the lowest f of either side reaches the cost of the best meeting.</source>
<translation>任一側最低的 f 達到最佳相遇的成本時就停止。</translation>
</message>
<message>
<source>Stop when the lowest g of the two sides add up to the best meeting, or more.</source>
<translation>兩側最低的 g 相加達到最佳相遇的成本時就停止。</translation>
</message>
<message>
<source>Stop when the search changes its mind, and ask which f is backed up.</source>
<translation>在搜尋改變主意時暫停，問大家回傳的是哪個 f。</translation>
</message>
<message>
<source>Stopped: the code is using {size} GB of memory.</source>
<translation>已停止：程式碼用了 {size} GB 的記憶體。</translation>
</message>
<message>
<source>Stopped: there is not enough memory to go on, so a route may still exist.</source>
<translation>已停止：記憶體不足，無法繼續，所以路線仍可能存在。</translation>
</message>
<message>
<source>Straight ahead</source>
<translation>直直向前</translation>
</message>
<message>
<source>Straight line</source>
<translation>直線距離</translation>
</message>
<message>
<source>Straight moves first</source>
<translation>直走優先</translation>
</message>
<message>
<source>Stress that nothing was given up for this saving.</source>
<translation>強調這樣的節省沒有犧牲任何東西。</translation>
</message>
<message>
<source>Strike it out, and solve what is left exactly.</source>
<translation>刪去它，再精確求解剩下的問題。</translation>
</message>
<message>
<source>Striking out a rule only adds moves. More moves can never make the best route dearer.</source>
<translation>刪去規則只會增加走步，而走步變多絕不會讓最佳路線變貴。</translation>
</message>
<message>
<source>Struck out: superseded.</source>
<translation>劃掉：已被取代。</translation>
</message>
<message>
<source>Stuck</source>
<translation>卡住</translation>
</message>
<message>
<source>Stuck, it backs up</source>
<translation>卡住就回溯</translation>
</message>
<message>
<source>Students: {count}, with ids from “{title}”.</source>
<translation>學生 {count} 人，學號取自「{title}」。</translation>
</message>
<message>
<source>Successors</source>
<translation>後繼</translation>
</message>
<message>
<source>Successors shown: {shown} of {count:,}</source>
<translation>顯示 {count:,} 個後繼中的 {shown} 個</translation>
</message>
<message>
<source>Such as 0-10, 15, 20-end/5, where /5 takes every fifth.</source>
<translation>例如 0-10, 15, 20-end/5，其中 /5 表示每五步取一步。</translation>
</message>
<message>
<source>Such as {state}</source>
<translation>例如 {state}</translation>
</message>
<message>
<source>Sum over the goals</source>
<translation>各目標的總和</translation>
</message>
<message>
<source>Superseded by a better route at step {step:,}.</source>
<translation>在第 {step:,} 步被更好的路線取代。</translation>
</message>
<message>
<source>Superseded by a newer route at step {step:,}.</source>
<translation>在第 {step:,} 步被較新的路線取代。</translation>
</message>
<message>
<source>Suppose that MIN picks its moves at random. Should MAX still play as minimax does?</source>
<translation>假設 MIN 隨機走子。MAX 還該照極小化極大來走嗎？</translation>
</message>
<message>
<source>Suppose that this shot hits. How should the counts change?</source>
<translation>假設這一發命中。計數該怎麼變？</translation>
</message>
<message>
<source>Sweep of w</source>
<translation>掃描 w</translation>
</message>
<message>
<source>Tab goes from one control to the next. A control reached that way keeps Space and the arrows for itself; Page Up and Page Down still step from a button.</source>
<translation>Tab 在控制項之間移動。這樣選到的控制項會自己使用空白鍵和方向鍵；在按鈕上，Page Up 和 Page Down 仍可切換步驟。</translation>
</message>
<message>
<source>Table</source>
<translation>表格</translation>
</message>
<message>
<source>Table of answers</source>
<translation>答案表</translation>
</message>
<message>
<source>Table of h</source>
<translation>h 值表</translation>
</message>
<message>
<source>Table of the results</source>
<translation>結果表格</translation>
</message>
<message>
<source>Take a step to see the totals.</source>
<translation>前進一步即可看到總計。</translation>
</message>
<message>
<source>Take a vote before the last press. Then trace the cheaper route with the pen.</source>
<translation>按最後一下之前先讓全班表決，再用畫筆描出較便宜的路線。</translation>
</message>
<message>
<source>Take a vote. By symmetry, a corner and an edge are the only real choices.</source>
<translation>讓全班表決。由於對稱，真正的選擇只有角和邊。</translation>
</message>
<message>
<source>Take back a move</source>
<translation>悔棋</translation>
</message>
<message>
<source>Take guesses first. They are usually far too low.</source>
<translation>先請學生猜。通常都猜得太低。</translation>
</message>
<message>
<source>Take the bonus away, so that the best mean is always selected. What goes wrong?</source>
<translation>拿掉加分，永遠選平均最好的。會出什麼問題？</translation>
</message>
<message>
<source>Take the first node from a queue, the frontier. If it is the goal, stop; if not, put its successors in. All that is left to decide is the key by which the queue is sorted.</source>
<translation>從佇列（也就是邊界）取出第一個節點。若它是目標就停止；否則把它的後繼放進去。唯一要決定的，是佇列依什麼鍵值排序。</translation>
</message>
<message>
<source>Take the same step again, with no shortcut. Where in the queue will Bucharest go?</source>
<translation>不走捷徑，再做同一步。Bucharest 會排在佇列的哪裡？</translation>
</message>
<message>
<source>Take the steps</source>
<translation>逐步作答</translation>
</message>
<message>
<source>Taken</source>
<translation>取出</translation>
</message>
<message>
<source>Taken after backing up {count}</source>
<translation>回溯 {count} 層後取出</translation>
</message>
<message>
<source>Taken at step {step:,}.</source>
<translation>在第 {step:,} 步取出。</translation>
</message>
<message>
<source>Taken from the goal's side at step {step:,}.</source>
<translation>在第 {step:,} 步從目標端取出。</translation>
</message>
<message>
<source>Taken on the goal's side</source>
<translation>在目標端取出</translation>
</message>
<message>
<source>Taking the goal shows that nothing cheaper is left. The right answer, 418, needed just 2 more expansions. On many problems both tests agree, which is how the bug survives.</source>
<translation>取出目標，表示已經沒有成本更低的了。正確答案 418 只需多展開 2 次。在許多問題上兩種測試的結果相同，這個錯誤才得以存活。</translation>
</message>
<message>
<source>Terrain</source>
<translation>地形</translation>
</message>
<message>
<source>Test a guess at the result: start at the root with α = {alpha} and β = {beta}.</source>
<translation>檢驗對結果的猜測：從根節點開始，α = {alpha}，β = {beta}。</translation>
</message>
<message>
<source>Test when it is taken</source>
<translation>取出時才測試</translation>
</message>
<message>
<source>Text</source>
<translation>文字</translation>
</message>
<message>
<source>Text grid</source>
<translation>文字網格</translation>
</message>
<message>
<source>Text or picture</source>
<translation>文字或圖片</translation>
</message>
<message>
<source>Thai (Windows-874)</source>
<translation>泰文 (Windows-874)</translation>
</message>
<message>
<source>That column is full.</source>
<translation>這一行已經滿了。</translation>
</message>
<message>
<source>That does not happen in the {steps:,} steps on record.</source>
<translation>在記錄的 {steps:,} 步中沒有發生。</translation>
</message>
<message>
<source>That happens at step {step:,}, but not after this step.</source>
<translation>這發生在第 {step:,} 步，但在這一步之後不再發生。</translation>
</message>
<message>
<source>That happens at step {step:,}.</source>
<translation>這發生在第 {step:,} 步。</translation>
</message>
<message>
<source>That has not happened so far. The search is not over.</source>
<translation>這還沒有發生。搜尋尚未結束。</translation>
</message>
<message>
<source>That huge tree holds only 5,478 different positions. Alpha-beta proves the draw in 20,866 nodes, and with move ordering and a table of positions seen, in 2,279. A far greater search showed in 2007 that American checkers is a draw too.</source>
<translation>那棵大樹其實只有 5,478 種不同的局面。Alpha-beta 用 20,866 個節點證明和局，加上走步排序和同形表則只要 2,279 個。一次規模大得多的搜尋在 2007 年證明，美式跳棋也是和局。</translation>
</message>
<message>
<source>That is a sideways move.</source>
<translation>這是一次橫向走步。</translation>
</message>
<message>
<source>That is over the limit of {most:,} steps. Choose fewer, such as {fewer}.</source>
<translation>超過 {most:,} 步的上限。請少選一些，例如 {fewer}。</translation>
</message>
<message>
<source>That is the first route, and it costs {cost}.</source>
<translation>這是第一條路線，成本是 {cost}。</translation>
</message>
<message>
<source>That is the right node. Now give its {name}.</source>
<translation>節點正確。現在請填入它的 {name}。</translation>
</message>
<message>
<source>That is the sum of the true costs to each goal that is left.</source>
<translation>也就是到剩下每個目標的真實成本總和。</translation>
</message>
<message>
<source>That is the true cost to the farthest goal that is left.</source>
<translation>也就是到剩下最遠目標的真實成本。</translation>
</message>
<message>
<source>That is the true cost to the nearest goal that is left, plus the cheapest tree that joins all that are left.</source>
<translation>也就是到剩下最近目標的真實成本，加上連接所有剩下目標的最便宜的樹。</translation>
</message>
<message>
<source>That makes the route look as dear as {f}.</source>
<translation>這使該路線的成本看起來高達 {f}。</translation>
</message>
<message>
<source>That never happens in this run.</source>
<translation>這次搜尋中從未發生。</translation>
</message>
<message>
<source>That node is never overpriced</source>
<translation>那個節點不會被高估</translation>
</message>
<message>
<source>That node is not waiting at that step.</source>
<translation>該節點在那一步並未等待。</translation>
</message>
<message>
<source>That node is tied with another, so the rule for ties decides.</source>
<translation>該節點與另一個同分，所以由同分規則決定。</translation>
</message>
<message>
<source>That piece cannot go to {square}.</source>
<translation>這個棋子不能走到 {square}。</translation>
</message>
<message>
<source>The XML is damaged: {cause}.</source>
<translation>XML 已損毀：{cause}。</translation>
</message>
<message>
<source>The accident</source>
<translation>意外</translation>
</message>
<message>
<source>The answer is not a list of nodes.</source>
<translation>答案不是節點的清單。</translation>
</message>
<message>
<source>The answer names no leaf.</source>
<translation>答案中沒有任何葉節點。</translation>
</message>
<message>
<source>The audience never sees it.</source>
<translation>觀眾不會看到。</translation>
</message>
<message>
<source>The authors of A* publish a correction in 1972, and Rina Dechter and Judea Pearl settle its guarantees in 1985. With a consistent h, any search that is as sure, and knows no more, must also expand every node whose f is below C*.</source>
<translation>A* 的作者在 1972 年發表更正，Rina Dechter 和 Judea Pearl 在 1985 年確立了它的保證。若 h 一致，任何同樣可靠、所知又不更多的搜尋，也都必須展開每個 f 低於 C* 的節點。</translation>
</message>
<message>
<source>The best</source>
<translation>最好的一次</translation>
</message>
<message>
<source>The best move at each depth</source>
<translation>各深度的最佳走步</translation>
</message>
<message>
<source>The best move changes</source>
<translation>最佳走步改變</translation>
</message>
<message>
<source>The best move should come first, but finding it is the whole problem. Will a guess do?</source>
<translation>最好的走步應該先看，但找出它正是問題所在。用猜的行嗎？</translation>
</message>
<message>
<source>The best moves are close. Ask whether another sample could turn their order round.</source>
<translation>最好的幾個走步很接近。問學生換一批樣本會不會讓順序顛倒。</translation>
</message>
<message>
<source>The best neighbour gives {cost} + {beyond} = {now}</source>
<translation>最佳鄰格給出 {cost} + {beyond} = {now}</translation>
</message>
<message>
<source>The best of the worst</source>
<translation>最壞之中的最好</translation>
</message>
<message>
<source>The best route still has a node waiting. Only the bound on its f is lost.</source>
<translation>最佳路線上仍有節點在等待，失去的只是它 f 的上界。</translation>
</message>
<message>
<source>The board is full.</source>
<translation>盤面已滿。</translation>
</message>
<message>
<source>The board, small</source>
<translation>盤面縮圖</translation>
</message>
<message>
<source>The boards compared</source>
<translation>比較中的盤面</translation>
</message>
<message>
<source>The bound falls to {bound}.</source>
<translation>界限降到 {bound}。</translation>
</message>
<message>
<source>The bound is a promise for every map. Keeping the best route here is luck.</source>
<translation>這個上界對每張地圖都成立；在這裡保住最佳路線則是運氣。</translation>
</message>
<message>
<source>The bracket at character {n} has no partner.</source>
<translation>第 {n} 個字元的括號沒有配對。</translation>
</message>
<message>
<source>The brackets closed at character {n} are empty.</source>
<translation>在第 {n} 個字元結束的括號是空的。</translation>
</message>
<message>
<source>The budget is spent, so the move is that of the last finished depth, {depth}: {move}.</source>
<translation>額度用完了，所以採用最後完成的深度 {depth} 的走步：{move}。</translation>
</message>
<message>
<source>The budget of nodes must be a whole number, 1 or more.</source>
<translation>節點上限必須是至少為 1 的整數。</translation>
</message>
<message>
<source>The cause is unknown.</source>
<translation>原因不明。</translation>
</message>
<message>
<source>The cell</source>
<translation>格子</translation>
</message>
<message>
<source>The cell (0, 11) is on a best route, with 37 left to go. Its inflated h says 93, so it sits in the frontier while the worse route runs all the way to the goal.</source>
<translation>格子 (0, 11) 在最佳路線上，還剩 37 要走。膨脹的 h 卻說是 93，所以它一直待在邊界中，任由較差的路線一路跑到目標。</translation>
</message>
<message>
<source>The centre is known to be the only winning first move. The search has not proved that.</source>
<translation>已知中央是唯一必勝的第一步。搜尋並沒有證明這一點。</translation>
</message>
<message>
<source>The character has a route, but the asteroids drift. How long will that route last?</source>
<translation>角色有一條路線，但小行星在漂流。這條路線能維持多久？</translation>
</message>
<message>
<source>The character is at a cell</source>
<translation>角色位於某個格子</translation>
</message>
<message>
<source>The character sees only the circle, and takes the rest to be open. Will it avoid the pocket?</source>
<translation>角色只看得到圓圈內，並假設其餘都暢通。它會避開死角嗎？</translation>
</message>
<message>
<source>The character waits</source>
<translation>角色等待</translation>
</message>
<message>
<source>The check command also marks a whole folder. It runs the students' code, and is no sandbox.</source>
<translation>check 指令也能批改整個資料夾。它會執行學生的程式碼，而且不是沙箱。</translation>
</message>
<message>
<source>The check could not finish: {cause}</source>
<translation>檢查無法完成：{cause}</translation>
</message>
<message>
<source>The checkers proof was by Jonathan Schaeffer’s team. Chess is far out of reach.</source>
<translation>西洋跳棋的證明出自 Jonathan Schaeffer 的團隊。西洋棋則還遙不可及。</translation>
</message>
<message>
<source>The children of the earliest parent go first, in the order of the tie rule.</source>
<translation>最早展開的父節點，其子節點先取出，順序依同分規則決定。</translation>
</message>
<message>
<source>The claim is about nodes expanded, not about time. It says nothing of nodes whose f equals C*.</source>
<translation>這個結論談的是展開的節點，不是時間，也不涉及 f 等於 C* 的節點。</translation>
</message>
<message>
<source>The code asks for the value of a node that is not a leaf.</source>
<translation>程式碼詢問了非葉節點的值。</translation>
</message>
<message>
<source>The code begins at {start}: {why}.</source>
<translation>程式從 {start} 開始：{why}。</translation>
</message>
<message>
<source>The code called exit().</source>
<translation>程式碼呼叫了 exit()。</translation>
</message>
<message>
<source>The code cannot be read.</source>
<translation>無法讀取程式碼。</translation>
</message>
<message>
<source>The code goes round a loop here, and visits no further node.</source>
<translation>程式碼在這裡不斷繞迴圈，不再走訪任何節點。</translation>
</message>
<message>
<source>The code is done with {node}. Its calls show no value for it.</source>
<translation>程式碼已處理完 {node}。從它的呼叫看不出此節點的值。</translation>
</message>
<message>
<source>The code keeps coming back to this node, and never ends.</source>
<translation>程式碼不斷回到這個節點，永遠不會結束。</translation>
</message>
<message>
<source>The code returned no route.</source>
<translation>程式沒有回傳路線。</translation>
</message>
<message>
<source>The code returned “cutoff”, so a route may still exist.</source>
<translation>程式回傳了「cutoff」，所以可能仍有路線。</translation>
</message>
<message>
<source>The code returns {answer}.</source>
<translation>程式碼傳回 {answer}。</translation>
</message>
<message>
<source>The code says that the route costs {cost}.</source>
<translation>程式說這條路線的成本是 {cost}。</translation>
</message>
<message>
<source>The code takes {value} as the value of {node}.</source>
<translation>程式碼以 {value} 作為 {node} 的值。</translation>
</message>
<message>
<source>The computer is getting ready…</source>
<translation>電腦準備中…</translation>
</message>
<message>
<source>The computer is thinking for {side}…</source>
<translation>電腦正在為{side}思考…</translation>
</message>
<message>
<source>The computer is to move.</source>
<translation>輪到電腦。</translation>
</message>
<message>
<source>The computer must take at least one seat.</source>
<translation>至少要有一方是電腦。</translation>
</message>
<message>
<source>The computer played {move} on purpose.</source>
<translation>電腦故意走了 {move}。</translation>
</message>
<message>
<source>The computer's search appears here.</source>
<translation>電腦的搜尋會顯示在這裡。</translation>
</message>
<message>
<source>The cost from {tail} to {head} is {cost}. It must be from 0 to 10¹⁵.</source>
<translation>從 {tail} 到 {head} 的成本是 {cost}，但必須介於 0 到 10¹⁵。</translation>
</message>
<message>
<source>The cost is above w·C* = {w} × {optimum} = {bound}. That bound is promised for a consistent h, with the goal test at expansion.</source>
<translation>成本高於 w·C* = {w} × {optimum} = {bound}。只有在 h 一致且於展開時做目標測試時，才保證不超過這個界限。</translation>
</message>
<message>
<source>The cost is missing.</source>
<translation>缺少成本。</translation>
</message>
<message>
<source>The cost is within w·C* = {w} × {optimum} = {bound}.</source>
<translation>成本不超過 w·C* = {w} × {optimum} = {bound}。</translation>
</message>
<message>
<source>The cost “{cost}” is not a number from 0 to 10¹⁵.</source>
<translation>成本「{cost}」不是 0 到 10¹⁵ 的數字。</translation>
</message>
<message>
<source>The cost “{cost}” is not in the same unit as the first, “{first}”.</source>
<translation>成本「{cost}」的單位與第一個成本「{first}」不同。</translation>
</message>
<message>
<source>The costs run from {least} to {most}, too wide a range to add up exactly.</source>
<translation>成本從 {least} 到 {most}，範圍太大，無法精確加總。</translation>
</message>
<message>
<source>The count is {count}, but there are {nodes:,} nodes and {edges:,} edges.</source>
<translation>標示的數量是 {count}，但實際有 {nodes:,} 個節點和 {edges:,} 條邊。</translation>
</message>
<message>
<source>The count of expansions reaches a number</source>
<translation>展開次數達到某個數目</translation>
</message>
<message>
<source>The count of nodes reaches a number</source>
<translation>節點數達到某個數目</translation>
</message>
<message>
<source>The course of f</source>
<translation>f 的走勢</translation>
</message>
<message>
<source>The cure is memory</source>
<translation>解方是記憶</translation>
</message>
<message>
<source>The cut</source>
<translation>剪枝</translation>
</message>
<message>
<source>The dark ones</source>
<translation>深色的</translation>
</message>
<message>
<source>The dashes are a best route, of cost C* = 11. At first its start is in the frontier, and whenever one of its nodes is taken, the next goes in. So some node n of it always waits with its best g.</source>
<translation>虛線是一條最佳路線，成本 C* = 11。一開始它的起點在邊界中，而它的節點每被取出一個，下一個就會加入。所以路線上總有某個節點 n 以其最佳的 g 等候。</translation>
</message>
<message>
<source>The decimal mark is a comma: 1.234,5</source>
<translation>小數點是逗號：1.234,5</translation>
</message>
<message>
<source>The decimal mark is a point: 1,234.5</source>
<translation>小數點是句點：1,234.5</translation>
</message>
<message>
<source>The deepest nodes go first, and of those the one with the least h.</source>
<translation>最深的節點先取出，其中又以 h 最小者優先。</translation>
</message>
<message>
<source>The deepest waiting node goes first.</source>
<translation>等待中最深的節點先取出。</translation>
</message>
<message>
<source>The depth limit is {limit:,}.</source>
<translation>深度限制為 {limit:,}。</translation>
</message>
<message>
<source>The depth must be from 0 to {most} for this goal.</source>
<translation>對這個目標，深度必須介於 0 到 {most}。</translation>
</message>
<message>
<source>The depth must be from 1 to {most}.</source>
<translation>深度必須介於 1 到 {most}。</translation>
</message>
<message>
<source>The diagram needs nine rows, and has {n}.</source>
<translation>盤面圖需要九列，但這裡有 {n} 列。</translation>
</message>
<message>
<source>The document is damaged: {cause}</source>
<translation>文件已損毀：{cause}</translation>
</message>
<message>
<source>The document's packed data is damaged.</source>
<translation>文件的壓縮資料已損毀。</translation>
</message>
<message>
<source>The door lies straight on the way to the goal, so each step lowers h: from 15 at the start to 11 just inside. Greedy search looks at nothing else, so in it goes.</source>
<translation>這扇門正好在往目標的方向上，所以每一步都讓 h 下降：從起點的 15 到剛進門的 11。貪婪搜尋別的都不看，於是就進去了。</translation>
</message>
<message>
<source>The edge from {tail} to {head}: {cause}</source>
<translation>從 {tail} 到 {head} 的邊：{cause}</translation>
</message>
<message>
<source>The ending of {file} chooses the format, and must be one of: {endings}.</source>
<translation>{file} 的副檔名決定格式，必須是下列之一：{endings}。</translation>
</message>
<message>
<source>The evaluation is then level, which counts as a draw.</source>
<translation>此時評估持平，算和局。</translation>
</message>
<message>
<source>The evaluation then favours {side}, which counts as a win.</source>
<translation>此時評估對{side}有利，算獲勝。</translation>
</message>
<message>
<source>The exact cost of a relaxed problem is admissible, and consistent too. Your code for it may not be: counting the blank is a common slip. Check it against the true costs, here on all 181,440 boards.</source>
<translation>鬆弛問題的確切成本既可採納又一致，但你的程式碼未必：把空格也算進去就是常見的失誤。請和實際成本核對，這裡檢查了全部 181,440 個盤面。</translation>
</message>
<message>
<source>The experiment compares heuristics under A*.</source>
<translation>這項實驗以 A* 比較各啟發函數。</translation>
</message>
<message>
<source>The exploration constant must be from 0 to {most}.</source>
<translation>探索常數必須介於 0 到 {most}。</translation>
</message>
<message>
<source>The farthest goal</source>
<translation>最遠的目標</translation>
</message>
<message>
<source>The file could not be read: {cause}.</source>
<translation>無法讀取檔案：{cause}。</translation>
</message>
<message>
<source>The file ends before the graph does.</source>
<translation>圖還沒寫完，檔案就結束了。</translation>
</message>
<message>
<source>The file has both “{first}” and “{second}”.</source>
<translation>檔案同時有「{first}」和「{second}」。</translation>
</message>
<message>
<source>The file holds a character that YAML does not allow.</source>
<translation>檔案含有 YAML 不允許的字元。</translation>
</message>
<message>
<source>The file holds more than one graph.</source>
<translation>檔案裡有不只一個圖。</translation>
</message>
<message>
<source>The file holds neither edges nor a grid.</source>
<translation>檔案裡既沒有邊，也沒有網格。</translation>
</message>
<message>
<source>The file holds no board.</source>
<translation>檔案裡沒有盤面。</translation>
</message>
<message>
<source>The file holds no scenarios.</source>
<translation>檔案裡沒有情境。</translation>
</message>
<message>
<source>The file is empty.</source>
<translation>檔案是空的。</translation>
</message>
<message>
<source>The file is nested too deeply.</source>
<translation>檔案的巢狀層數太深。</translation>
</message>
<message>
<source>The file is not in the encoding “{name}”.</source>
<translation>檔案的編碼不是「{name}」。</translation>
</message>
<message>
<source>The file is over the limit for its format, {limit} MB.</source>
<translation>檔案超過此格式的上限 {limit} MB。</translation>
</message>
<message>
<source>The file marks several starts. Which is it to be?</source>
<translation>檔案標示了多個起點。要用哪一個？</translation>
</message>
<message>
<source>The first</source>
<translation>第一次</translation>
</message>
<message>
<source>The first goal taken is a best one</source>
<translation>第一個取出的目標就是最佳的</translation>
</message>
<message>
<source>The first move is searched in full, as in minimax. What does MAX know after that?</source>
<translation>第一個走步和極小化極大一樣完整搜尋。之後 MAX 知道了什麼？</translation>
</message>
<message>
<source>The first move is worth 4, so MAX need never accept less. That floor is α, and it is handed down into every later move. β is the same thing for MIN: a ceiling.</source>
<translation>第一種走步的值是 4，所以 MAX 不必接受更低的。這個下限就是 α，它會往下傳給之後的每種走步。β 對 MIN 也是同樣的道理：一個上限。</translation>
</message>
<message>
<source>The first node</source>
<translation>第一個節點</translation>
</message>
<message>
<source>The first press runs until Manhattan distance is done. Take guesses for the other.</source>
<translation>按第一下會跑到曼哈頓距離結束。請學生猜另一個還要多久。</translation>
</message>
<message>
<source>The first route costs 450, so any node with an f of 450 or more is cut off. The next route lowers the bound to 418, and nothing beats it. That takes 7 expansions, where trying all 10 routes takes 62.</source>
<translation>第一條路線的成本是 450，所以 f 達到 450 的節點都被截斷。下一條路線把界限降到 418，再也沒有更好的。這需要 7 次展開，而嘗試全部 10 條路線需要 62 次。</translation>
</message>
<message>
<source>The fleet is hidden, and no shot has been fired.</source>
<translation>艦隊已藏好，尚未開火。</translation>
</message>
<message>
<source>The fleet is sunk. Step back to see the counts.</source>
<translation>艦隊已被擊沉。退回前幾步可查看計數。</translation>
</message>
<message>
<source>The fleet must place each of its ships once, in order.</source>
<translation>艦隊的每艘船必須依序各擺一次。</translation>
</message>
<message>
<source>The folder {folder} cannot be written to.</source>
<translation>無法寫入資料夾 {folder}。</translation>
</message>
<message>
<source>The frontier holds only the start, {start}: {why}.</source>
<translation>邊界中只有起點 {start}：{why}。</translation>
</message>
<message>
<source>The frontier is a queue: first in, first out. Which route from S to G will that find?</source>
<translation>邊界是佇列：先進先出。這樣會找到哪一條從 S 到 G 的路線？</translation>
</message>
<message>
<source>The frontier is empty.</source>
<translation>邊界是空的。</translation>
</message>
<message>
<source>The frontier reaches a size</source>
<translation>邊界達到某個大小</translation>
</message>
<message>
<source>The frontier, the parents, g and f are inferred.</source>
<translation>邊界、父節點、g 和 f 都是推斷的。</translation>
</message>
<message>
<source>The function {name} has not been loaded.</source>
<translation>函式 {name} 尚未載入。</translation>
</message>
<message>
<source>The game has no ply {n} to mark as weak.</source>
<translation>這盤棋沒有第 {n} 手可以標為弱步。</translation>
</message>
<message>
<source>The game has reached 500 moves.</source>
<translation>對局已達 500 手。</translation>
</message>
<message>
<source>The game is drawn.</source>
<translation>和局。</translation>
</message>
<message>
<source>The game is over.</source>
<translation>遊戲結束。</translation>
</message>
<message>
<source>The game is over. Step back through it, or press F2 for a new one.</source>
<translation>遊戲結束。可以倒退回顧，或按 F2 開新局。</translation>
</message>
<message>
<source>The game is over. {reason}</source>
<translation>遊戲結束。{reason}</translation>
</message>
<message>
<source>The games were cancelled.</source>
<translation>對局已取消。</translation>
</message>
<message>
<source>The gap widens with depth</source>
<translation>越深，差距越大</translation>
</message>
<message>
<source>The goal</source>
<translation>目標</translation>
</message>
<message>
<source>The goal does not count as expanded.</source>
<translation>目標不計入已展開的節點。</translation>
</message>
<message>
<source>The goal is about to arrive by a bad route. What stops A* from taking it?</source>
<translation>目標即將經由一條差的路線到達。是什麼讓 A* 不去取出它？</translation>
</message>
<message>
<source>The goal is covered, so no route can end there.</source>
<translation>目標被蓋住了，所以沒有路線能到達。</translation>
</message>
<message>
<source>The goal is now at the front of the queue. Could a better route still be hiding?</source>
<translation>目標現在排在佇列最前面。還可能藏著更好的路線嗎？</translation>
</message>
<message>
<source>The goal test, too early</source>
<translation>過早的目標測試</translation>
</message>
<message>
<source>The goal was accepted without waiting its turn, so nothing is proved.</source>
<translation>目標還沒輪到就被接受，因此什麼也證明不了。</translation>
</message>
<message>
<source>The goal was generated, which ends the search.</source>
<translation>目標已產生，搜尋就此結束。</translation>
</message>
<message>
<source>The goal was taken, and its route is a best one.</source>
<translation>目標已取出，其路線是最佳路線。</translation>
</message>
<message>
<source>The goal {node} was accepted as soon as it was generated, with g = {g}, before a cheaper route could turn up.</source>
<translation>目標 {node} 一產生就被接受（g = {g}），來不及發現成本更低的路線。</translation>
</message>
<message>
<source>The graph has no nodes.</source>
<translation>圖中沒有節點。</translation>
</message>
<message>
<source>The graph is too large. The limits are {nodes:,} nodes and {edges:,} edges.</source>
<translation>圖太大了。上限是 {nodes:,} 個節點和 {edges:,} 條邊。</translation>
</message>
<message>
<source>The graph's edges, positions or estimates do not fit its nodes.</source>
<translation>圖的邊、位置或估計值與其節點不符。</translation>
</message>
<message>
<source>The graph's “{key}” is “{name}”, which is no node.</source>
<translation>圖的「{key}」是「{name}」，但沒有這個節點。</translation>
</message>
<message>
<source>The greedy loop</source>
<translation>貪婪的迴圈</translation>
</message>
<message>
<source>The greedy trap</source>
<translation>貪婪的陷阱</translation>
</message>
<message>
<source>The h of {node} is {h}. It must be from 0 to 10¹⁵, or infinite.</source>
<translation>{node} 的 h 是 {h}，但必須介於 0 到 10¹⁵，或為無限大。</translation>
</message>
<message>
<source>The h of {node}, “{h}”, is not a number.</source>
<translation>{node} 的 h「{h}」不是數字。</translation>
</message>
<message>
<source>The handicap “{name}” needs a diagram.</source>
<translation>讓子方式「{name}」需要盤面圖。</translation>
</message>
<message>
<source>The hardest 8-puzzle</source>
<translation>最難的 8 格滑塊拼圖</translation>
</message>
<message>
<source>The header gives a height of {height}, but the number of rows is {found}.</source>
<translation>標頭的高度是 {height}，但實際有 {found} 列。</translation>
</message>
<message>
<source>The header promises {nodes:,} nodes and {arcs:,} arcs, but the number of arcs in the file is {found:,}.</source>
<translation>標頭宣告 {nodes:,} 個節點和 {arcs:,} 條弧，但檔案中有 {found:,} 條弧。</translation>
</message>
<message>
<source>The heuristic is: {name}.</source>
<translation>啟發函數：{name}。</translation>
</message>
<message>
<source>The heuristic is: {name}. It does not count the blank.</source>
<translation>啟發函數：{name}。空格不計。</translation>
</message>
<message>
<source>The heuristic to compare with</source>
<translation>要比較的啟發函數</translation>
</message>
<message>
<source>The id “{id}” differs only by case from “{other}” on line {line}.</source>
<translation>學號「{id}」與第 {line} 行的「{other}」只有大小寫不同。</translation>
</message>
<message>
<source>The id “{id}” is also on line {line}, with another name.</source>
<translation>學號「{id}」也出現在第 {line} 行，但姓名不同。</translation>
</message>
<message>
<source>The inflated heuristic</source>
<translation>膨脹的啟發函數</translation>
</message>
<message>
<source>The key is g + h: A*</source>
<translation>鍵值是 g + h：A*</translation>
</message>
<message>
<source>The key is g: uniform cost</source>
<translation>鍵值是 g：均一成本</translation>
</message>
<message>
<source>The key is h: greedy</source>
<translation>鍵值是 h：貪婪</translation>
</message>
<message>
<source>The key “{key}” is not declared.</source>
<translation>鍵「{key}」未經宣告。</translation>
</message>
<message>
<source>The label “{label}” is not a cost.</source>
<translation>標籤「{label}」不是成本。</translation>
</message>
<message>
<source>The landmark</source>
<translation>地標</translation>
</message>
<message>
<source>The last</source>
<translation>最後一次</translation>
</message>
<message>
<source>The last move</source>
<translation>最後一個走步</translation>
</message>
<message>
<source>The last step</source>
<translation>最後一步</translation>
</message>
<message>
<source>The last version that loaded is still on show.</source>
<translation>目前顯示的仍是上次成功載入的版本。</translation>
</message>
<message>
<source>The leaf's value</source>
<translation>葉節點的值</translation>
</message>
<message>
<source>The leaves of a tree have values, so nothing is evaluated.</source>
<translation>樹的葉節點已有值，所以不需要評估。</translation>
</message>
<message>
<source>The light ones</source>
<translation>淺色的</translation>
</message>
<message>
<source>The limit for DOT is {most:,} edges.</source>
<translation>DOT 的上限是 {most:,} 條邊。</translation>
</message>
<message>
<source>The limit for Pajek is {most:,} edges.</source>
<translation>Pajek 的上限是 {most:,} 條邊。</translation>
</message>
<message>
<source>The limit for a sheet is {most:,} cells.</source>
<translation>工作表的上限是 {most:,} 個儲存格。</translation>
</message>
<message>
<source>The limit for a typed graph is {most:,} lines.</source>
<translation>以文字輸入的圖，上限是 {most:,} 行。</translation>
</message>
<message>
<source>The limit for this format is {most:,} edges. An edge list may have more.</source>
<translation>這種格式的上限是 {most:,} 條邊。邊的清單可以容納更多。</translation>
</message>
<message>
<source>The limit is {most:,} columns or attributes.</source>
<translation>上限是 {most:,} 個欄位或屬性。</translation>
</message>
<message>
<source>The limit is {most:,} pixels.</source>
<translation>上限是 {most:,} 像素。</translation>
</message>
<message>
<source>The limit is {most:,} scenarios.</source>
<translation>上限是 {most:,} 個情境。</translation>
</message>
<message>
<source>The lowest f is taken first, so a goal dearer than C* may go before n.</source>
<translation>f 最小者先取出，所以成本高於 C* 的目標可能排在 n 之前。</translation>
</message>
<message>
<source>The lowest f is taken first, so no goal dearer than C* can go before n.</source>
<translation>f 最小者先取出，所以成本高於 C* 的目標不可能排在 n 之前。</translation>
</message>
<message>
<source>The map of Romania and the textbook's 8-puzzle are from Russell and Norvig, Artificial Intelligence: A Modern Approach.</source>
<translation>羅馬尼亞地圖和課本上的 8 格滑塊拼圖出自 Russell 與 Norvig 的 Artificial Intelligence: A Modern Approach。</translation>
</message>
<message>
<source>The map of a trace must be a grid, a graph or a puzzle.</source>
<translation>追蹤檔的地圖必須是網格、圖或滑塊拼圖。</translation>
</message>
<message>
<source>The map will not keep still</source>
<translation>地圖不會靜止</translation>
</message>
<message>
<source>The map {map} must be in the same folder as this file.</source>
<translation>地圖 {map} 必須和這個檔案在同一個資料夾。</translation>
</message>
<message>
<source>The marked cell is on a best route. Will it ever get its turn?</source>
<translation>標出的格子在一條最佳路線上。會輪到它嗎？</translation>
</message>
<message>
<source>The matrix needs {rows:,} rows of {columns:,} numbers.</source>
<translation>矩陣需要 {rows:,} 列，每列 {columns:,} 個數字。</translation>
</message>
<message>
<source>The most moves that depth-limited search makes.</source>
<translation>深度限制搜尋最多走幾步。</translation>
</message>
<message>
<source>The move scored {best}, against {second} for the next best.</source>
<translation>這一步得 {best} 分，次佳的為 {second} 分。</translation>
</message>
<message>
<source>The move scored {best}, the highest; picked at random from {ties} tied.</source>
<translation>這一步得 {best} 分，為最高；從 {ties} 個同分者中隨機選出。</translation>
</message>
<message>
<source>The move to {state} costs {cost}, but a cost must be a finite number, 0 or more.</source>
<translation>走到 {state} 的成本是 {cost}，但成本必須是不小於 0 的有限數字。</translation>
</message>
<message>
<source>The moves are ranked when the search has finished.</source>
<translation>搜尋結束後才會排列走步。</translation>
</message>
<message>
<source>The moves, best first</source>
<translation>走步，由好到壞</translation>
</message>
<message>
<source>The moves, best first:</source>
<translation>走步，由好到壞：</translation>
</message>
<message>
<source>The moving world</source>
<translation>動態世界</translation>
</message>
<message>
<source>The next best is {move}.</source>
<translation>次佳的是 {move}。</translation>
</message>
<message>
<source>The next shot</source>
<translation>下一發</translation>
</message>
<message>
<source>The next step generates Bucharest, and the search will stop. Is that route the best?</source>
<translation>下一步會產生 Bucharest，搜尋就會停止。那條路線是最佳的嗎？</translation>
</message>
<message>
<source>The node that has waited longest goes first.</source>
<translation>等待最久的節點先取出。</translation>
</message>
<message>
<source>The node {id} has no whole x and y.</source>
<translation>節點 {id} 沒有整數的 x 和 y。</translation>
</message>
<message>
<source>The nodes, in the order taken</source>
<translation>依取出順序列出節點</translation>
</message>
<message>
<source>The note is hidden while a question is open.</source>
<translation>問題尚未作答時，說明會隱藏。</translation>
</message>
<message>
<source>The number of edges here is {found:,}, not {promised:,}.</source>
<translation>這裡的邊數是 {found:,}，而不是 {promised:,}。</translation>
</message>
<message>
<source>The number of nodes to keep cannot be negative.</source>
<translation>要保留的節點數不能是負數。</translation>
</message>
<message>
<source>The number of simulations must be from 1 to {most:,}.</source>
<translation>模擬次數必須介於 1 到 {most:,}。</translation>
</message>
<message>
<source>The number {number} can be read two ways.</source>
<translation>數字 {number} 有兩種讀法。</translation>
</message>
<message>
<source>The opponent may hold</source>
<translation>對手可能持有</translation>
</message>
<message>
<source>The option --{option} does not apply here.</source>
<translation>選項 --{option} 在此不適用。</translation>
</message>
<message>
<source>The other seat is to move, and this one cannot see its tiles.</source>
<translation>輪到另一方，而這一方看不到對方的牌。</translation>
</message>
<message>
<source>The page would have over {megabytes} MB. Keep fewer steps, such as {fewer}.</source>
<translation>網頁會超過 {megabytes} MB。請保留較少的步驟，例如 {fewer}。</translation>
</message>
<message>
<source>The parents of the node that it returned go round in a circle.</source>
<translation>回傳節點的父節點繞成了一個圈。</translation>
</message>
<message>
<source>The passage winds, but some cell in it always looks nearer than those left outside. The search is quick, with 33 expansions. Its route costs 31, and the dashed way round costs 23.</source>
<translation>通道彎彎曲曲，但裡面總有一格看起來比留在外面的更近。搜尋很快，只展開 33 次。它的路線成本是 31，而虛線的繞行路線只要 23。</translation>
</message>
<message>
<source>The path to this board. Moves: {moves:,}</source>
<translation>到這個盤面的路徑。步數：{moves:,}</translation>
</message>
<message>
<source>The perfect heuristic</source>
<translation>完美的啟發函數</translation>
</message>
<message>
<source>The picture has too many pixels to be read.</source>
<translation>圖片的像素太多，無法讀取。</translation>
</message>
<message>
<source>The picture is damaged, or is not one of: {kinds}.</source>
<translation>圖片已損毀，或不是下列格式之一：{kinds}。</translation>
</message>
<message>
<source>The picture is kept in the lesson. It is made smaller if it has over {megabytes} MB, or over {side:,} pixels on a side.</source>
<translation>圖片會存放在課程中。若超過 {megabytes} MB，或任一邊超過 {side:,} 像素，就會縮小。</translation>
</message>
<message>
<source>The picture on the clipboard</source>
<translation>剪貼簿中的圖片</translation>
</message>
<message>
<source>The piece on {square} has no legal move.</source>
<translation>{square} 上的棋子沒有合法的走步。</translation>
</message>
<message>
<source>The players have not shot in turn.</source>
<translation>玩家沒有輪流開火。</translation>
</message>
<message>
<source>The playouts after {move} average {value} for {side}. Most visited: {line}.</source>
<translation>{move} 之後的隨機對局對{side}平均為 {value}。造訪最多的：{line}。</translation>
</message>
<message>
<source>The plot shows the f of each node that is taken. Where will the next point go?</source>
<translation>圖中顯示每個被取出節點的 f。下一個點會落在哪裡？</translation>
</message>
<message>
<source>The position of {node}, “{position}”, is not two numbers.</source>
<translation>{node} 的位置「{position}」不是兩個數字。</translation>
</message>
<message>
<source>The price of looking ahead</source>
<translation>往前看的代價</translation>
</message>
<message>
<source>The problem alone</source>
<translation>只有問題</translation>
</message>
<message>
<source>The process that draws the pages ended early.</source>
<translation>繪製頁面的程序提早結束了。</translation>
</message>
<message>
<source>The proof is about one frontier ordered by cost. Choose A* or uniform cost.</source>
<translation>這個證明針對依成本排序的單一邊界。請選擇 A* 或均一成本。</translation>
</message>
<message>
<source>The proof is about routes made of moves, and Theta* leaves them.</source>
<translation>這個證明談的是由走步組成的路線，而 Theta* 不受走步限制。</translation>
</message>
<message>
<source>The proof needs a best route, and none is known here.</source>
<translation>證明需要一條最佳路線，但這裡沒有已知的。</translation>
</message>
<message>
<source>The proof needs a finished search.</source>
<translation>證明需要已完成的搜尋。</translation>
</message>
<message>
<source>The proof, followed through the frontier of a real search, and then broken.</source>
<translation>在實際搜尋的邊界中走一遍證明，再讓它失效。</translation>
</message>
<message>
<source>The record ends here; the search went on to {steps:,} steps.</source>
<translation>記錄到此為止；搜尋一直進行到 {steps:,} 步。</translation>
</message>
<message>
<source>The record is full at tick {tick:,}.</source>
<translation>紀錄在時刻 {tick:,} 已滿。</translation>
</message>
<message>
<source>The record stops early.</source>
<translation>紀錄提早結束。</translation>
</message>
<message>
<source>The record stops in this round.</source>
<translation>記錄在這一回合中止。</translation>
</message>
<message>
<source>The repetition is cheap</source>
<translation>重複的代價不高</translation>
</message>
<message>
<source>The reply {reply} shows that {move} is no better, so its value is only a bound: {value}.</source>
<translation>回應 {reply} 證明 {move} 不會更好，所以它的值只是界限：{value}。</translation>
</message>
<message>
<source>The rest of the route reaches some goal and then joins all the others. So h is the cost to the nearest, plus the cheapest tree that joins them. It says 36 at the start, and A* finds the route of 43 in 211 expansions.</source>
<translation>剩下的路線會先到某個目標，再連接其餘所有目標。所以 h 是到最近目標的成本，加上連接它們的最便宜的樹。它在起點是 36，而 A* 找到成本 43 的路線只需 211 次展開。</translation>
</message>
<message>
<source>The rest of the search is hidden until the question is answered.</source>
<translation>回答問題之前，搜尋的其餘部分會隱藏。</translation>
</message>
<message>
<source>The result cannot be written to {file}.</source>
<translation>無法把結果寫入 {file}。</translation>
</message>
<message>
<source>The result comes with the last beat</source>
<translation>結果會在最後一個停頓點揭曉</translation>
</message>
<message>
<source>The reverse order</source>
<translation>相反順序</translation>
</message>
<message>
<source>The right button erases, the middle button pans, and the wheel zooms.</source>
<translation>右鍵擦除，中鍵平移，滾輪縮放。</translation>
</message>
<message>
<source>The road to Bucharest</source>
<translation>通往布加勒斯特之路</translation>
</message>
<message>
<source>The root cannot be removed.</source>
<translation>根節點不能移除。</translation>
</message>
<message>
<source>The root is always searched.</source>
<translation>根節點一定會被搜尋。</translation>
</message>
<message>
<source>The root is worth 4, just as minimax found, from 7 of the 9 leaves. The last move escaped a cut only because its refutation, the 1, came last.</source>
<translation>根節點的值是 4，和極小化極大法相同，但 9 個葉節點只看了 7 個。最後一種走步沒被剪枝，只因為反駁它的 1 排在最後。</translation>
</message>
<message>
<source>The root's value is {value}, which is not between α and β. That is the next guess.</source>
<translation>根節點的值是 {value}，不在 α 與 β 之間。下一次就猜這個值。</translation>
</message>
<message>
<source>The round is blocked with equal pips, so nobody scores.</source>
<translation>這一回合堵死且點數相同，無人得分。</translation>
</message>
<message>
<source>The round is blocked: you hold fewer pips, and score {n}.</source>
<translation>這一回合堵死：你的點數較少，得 {n} 分。</translation>
</message>
<message>
<source>The round is blocked: {player} holds fewer pips, and scores {n}.</source>
<translation>這一回合堵死：「{player}」的點數較少，得 {n} 分。</translation>
</message>
<message>
<source>The round is over.</source>
<translation>這一回合結束了。</translation>
</message>
<message>
<source>The round is over; the next goes up to {bound}.</source>
<translation>這一回合結束；下一回合到 {bound} 為止。</translation>
</message>
<message>
<source>The route found. Moves: {moves:,}</source>
<translation>找到的路線。步數：{moves:,}</translation>
</message>
<message>
<source>The route left costs {cost}.</source>
<translation>剩下的路線成本為 {cost}。</translation>
</message>
<message>
<source>The route may end at any one of the goals.</source>
<translation>路線可以在任一目標結束。</translation>
</message>
<message>
<source>The route must at least reach the farthest goal, so that cost is admissible. But it is weak: at the start it says 9, and the truth is 43. A* still needs 1,026 expansions.</source>
<translation>路線至少得到達最遠的目標，所以這個成本是可採納的。但它很弱：在起點它是 9，真實值卻是 43。A* 仍需要 1,026 次展開。</translation>
</message>
<message>
<source>The route must visit every goal, in any order. A state is a cell together with the goals visited, so the route may pass a cell again.</source>
<translation>路線必須造訪每個目標，順序不限。狀態是格子加上已造訪的目標，所以路線可以再次經過同一格。</translation>
</message>
<message>
<source>The route needs all the goals, so why not add up the cost to each?</source>
<translation>路線需要所有目標，那何不把到每個目標的成本加起來？</translation>
</message>
<message>
<source>The route that it returned begins with {item}, which is neither the start, {state}, nor a move from there.</source>
<translation>回傳的路線以 {item} 開頭，它既不是起點 {state}，也不是從起點出發的走步。</translation>
</message>
<message>
<source>The route that it returned ends at {state}, which is no goal.</source>
<translation>回傳的路線結束於 {state}，而它不是目標。</translation>
</message>
<message>
<source>The route that it returned is not legal: no move leads from {state} to {item}.</source>
<translation>回傳的路線不合法：沒有從 {state} 到 {item} 的走步。</translation>
</message>
<message>
<source>The route that it returned is not legal: {state} has no action {item}.</source>
<translation>回傳的路線不合法：{state} 沒有動作 {item}。</translation>
</message>
<message>
<source>The route that it returned runs backwards, from the goal to the start.</source>
<translation>回傳的路線是反的，從目標走到起點。</translation>
</message>
<message>
<source>The route that it returns leaves out the start.</source>
<translation>它傳回的路線不含起點。</translation>
</message>
<message>
<source>The route. Moves: {moves}</source>
<translation>路線。步數：{moves}</translation>
</message>
<message>
<source>The row begins further left than the first row does.</source>
<translation>這一列的開頭比第一列更靠左。</translation>
</message>
<message>
<source>The row has more cells than the {width} of the others.</source>
<translation>這一列的欄位比其他列的 {width} 個多。</translation>
</message>
<message>
<source>The row has {found} costs, but there are {count} nodes.</source>
<translation>這一列有 {found} 個成本，但節點有 {count} 個。</translation>
</message>
<message>
<source>The row has {found} tiles, and not {width}. Write 0 for the blank.</source>
<translation>這一列有 {found} 個方塊，而不是 {width} 個。空格請寫 0。</translation>
</message>
<message>
<source>The row “{name}” has no column of its own.</source>
<translation>「{name}」這一列沒有對應的欄。</translation>
</message>
<message>
<source>The row's length is {found}, but the grid's width is {width}.</source>
<translation>這一列的長度是 {found}，但網格的寬度是 {width}。</translation>
</message>
<message>
<source>The row, then the column</source>
<translation>先列後欄</translation>
</message>
<message>
<source>The rows of a board must be equally long.</source>
<translation>盤面的每一列必須等長。</translation>
</message>
<message>
<source>The run is too long for a trace. The limit is {most:,} events.</source>
<translation>這次搜尋太長，無法存成追蹤檔。上限是 {most:,} 個事件。</translation>
</message>
<message>
<source>The same answer as minimax, without looking at moves that cannot matter.</source>
<translation>答案和極小化極大法相同，卻不必看無關緊要的走步。</translation>
</message>
<message>
<source>The same answer, for less</source>
<translation>同樣的答案，更少的工作</translation>
</message>
<message>
<source>The same game, with the best moves last. How many leaves can be skipped?</source>
<translation>同一個棋局，最好的走步排在最後。可以略過幾個葉節點？</translation>
</message>
<message>
<source>The same numbers always give the same tree.</source>
<translation>相同的數字一定產生相同的樹。</translation>
</message>
<message>
<source>The same position has occurred four times.</source>
<translation>同一局面已出現四次。</translation>
</message>
<message>
<source>The same position has occurred three times.</source>
<translation>同一局面已出現三次。</translation>
</message>
<message>
<source>The same proof, for less</source>
<translation>同樣的證明，更少的工作</translation>
</message>
<message>
<source>The same search, after an asteroid has drifted away. What changes?</source>
<translation>一顆小行星飄走之後，再做同樣的搜尋。有什麼不同？</translation>
</message>
<message>
<source>The same seed gives the same exercise.</source>
<translation>相同的種子產生相同的練習題。</translation>
</message>
<message>
<source>The same seed gives the same random choices.</source>
<translation>相同的種子會得到相同的隨機選擇。</translation>
</message>
<message>
<source>The same world for all</source>
<translation>大家都在同一個世界</translation>
</message>
<message>
<source>The scale is logarithmic, so a straight line means exponential growth. A better h lowers the slope.</source>
<translation>刻度是對數的，所以直線代表指數成長。較好的 h 會降低斜率。</translation>
</message>
<message>
<source>The scenario is for a map of another size than {map}.</source>
<translation>這個情境的地圖大小與 {map} 不同。</translation>
</message>
<message>
<source>The scenario must be from 1 to {last}.</source>
<translation>情境必須介於 1 到 {last}。</translation>
</message>
<message>
<source>The sea is too small for these ships.</source>
<translation>海域太小，容不下這些船。</translation>
</message>
<message>
<source>The search also needs to reopen states to find the best route.</source>
<translation>搜尋還必須重新開啟狀態，才能找到最佳路線。</translation>
</message>
<message>
<source>The search also needs to test the goal at expansion.</source>
<translation>搜尋還需要在展開時才做目標測試。</translation>
</message>
<message>
<source>The search chose {best}, but this level now and then plays the next best: {move}.</source>
<translation>搜尋選了 {best}，但這個等級偶爾會走次佳的一步：{move}。</translation>
</message>
<message>
<source>The search comes back to this node, whose value is now {value}.</source>
<translation>搜尋回到此節點，它現在的值是 {value}。</translation>
</message>
<message>
<source>The search comes back to this node.</source>
<translation>搜尋回到此節點。</translation>
</message>
<message>
<source>The search drops every cheaper route to a state that it has expanded.</source>
<translation>通往已展開狀態的路線即使成本更低，搜尋也一律捨棄。</translation>
</message>
<message>
<source>The search goes on until the goal is taken from the queue. How much more work is that?</source>
<translation>搜尋會持續到目標從佇列取出為止。這要多花多少工？</translation>
</message>
<message>
<source>The search has not come here yet.</source>
<translation>搜尋還沒到這裡。</translation>
</message>
<message>
<source>The search has not reached this board.</source>
<translation>搜尋尚未到達這個盤面。</translation>
</message>
<message>
<source>The search is inside, and the passage begins to wind. Will it ever turn back?</source>
<translation>搜尋已經進去了，通道開始彎曲。它會回頭嗎？</translation>
</message>
<message>
<source>The search is over by then. {end}</source>
<translation>那時搜尋已經結束。{end}</translation>
</message>
<message>
<source>The search knows only the rules of this game. Which column will it choose?</source>
<translation>搜尋只知道這個遊戲的規則。它會選哪一行？</translation>
</message>
<message>
<source>The search never comes here, so this node gets no numbers.</source>
<translation>搜尋不會到這裡，所以這個節點沒有數值。</translation>
</message>
<message>
<source>The search never comes to this node.</source>
<translation>搜尋不會到這個節點。</translation>
</message>
<message>
<source>The search never reached this state.</source>
<translation>搜尋從未到達這個狀態。</translation>
</message>
<message>
<source>The search reaches a depth</source>
<translation>搜尋到達某個深度</translation>
</message>
<message>
<source>The search runs backwards because the goal stays put, while the character moves. There is no heuristic here, so that the first search fills the map.</source>
<translation>搜尋反向進行，因為目標不動，而角色會動。這裡不用啟發函數，好讓第一次搜尋填滿地圖。</translation>
</message>
<message>
<source>The search starts again.</source>
<translation>搜尋重新開始。</translation>
</message>
<message>
<source>The search stopped as soon as its sides met, at {node}, before a cheaper meeting could turn up.</source>
<translation>兩端一在 {node} 相遇，搜尋就停止了，來不及發現成本更低的相遇點。</translation>
</message>
<message>
<source>The search stopped at its limit. Whether there is a route is unknown.</source>
<translation>搜尋達到上限而停止。無法確定路線是否存在。</translation>
</message>
<message>
<source>The search stops at once with a real route, of cost 450. Nothing crashes and nothing looks amiss. But the best route costs 418, and Pitesti, which leads to it, was still waiting with f = 417.</source>
<translation>搜尋立刻停止，得到一條確實可走、成本 450 的路線。程式沒有當掉，也看不出異狀。但最佳路線的成本是 418，而通往它的 Pitesti 還以 f = 417 等候著。</translation>
</message>
<message>
<source>The search takes f = 0, 3, 5, 2, 5. That dip is the mark of inconsistency: with a consistent h, f never falls. The answer, 5, is still the best, at the price of a repeated expansion.</source>
<translation>搜尋依序取出 f = 0、3、5、2、5。這個下陷就是不一致的標記：若 h 一致，f 絕不下降。答案 5 仍是最佳的，代價是重複展開一次。</translation>
</message>
<message>
<source>The search was cancelled. Choose a smaller depth, or a time.</source>
<translation>搜尋已取消。請選擇較小的深度，或改用時間限制。</translation>
</message>
<message>
<source>The searches compared</source>
<translation>各搜尋的比較</translation>
</message>
<message>
<source>The searches start together. Which finishes first, and which finds the best route?</source>
<translation>這些搜尋同時出發。哪個先結束？哪個找到最佳路線？</translation>
</message>
<message>
<source>The second node of its row</source>
<translation>該列的第二個節點</translation>
</message>
<message>
<source>The seed must be a whole number, 0 or more.</source>
<translation>種子必須是 0 以上的整數。</translation>
</message>
<message>
<source>The seed must be from 0 to {most:,}.</source>
<translation>種子必須介於 0 到 {most:,}。</translation>
</message>
<message>
<source>The ship may lie along the row or down the column. Where would you fire?</source>
<translation>船可能橫放，也可能直放。你會朝哪裡開火？</translation>
</message>
<message>
<source>The shooter fires at the highest count. What does it learn from a miss?</source>
<translation>射手朝計數最高的格子開火。沒打中時它學到什麼？</translation>
</message>
<message>
<source>The shooter sees no ships, so it has no tree to search. Instead it counts, for each square, the placements of each ship that would cover it. A corner has 10, and E5, in the middle, has 34.</source>
<translation>射手看不到船，所以沒有樹可搜尋。它改為計算每一格會被各船的多少種擺法涵蓋。角落有 10 種，中間的 E5 有 34 種。</translation>
</message>
<message>
<source>The shortcut at work</source>
<translation>捷徑的結果</translation>
</message>
<message>
<source>The side of the start goes first. Each side has its own nodes and its own g.</source>
<translation>起點這一側先走。兩側各有自己的節點與 g。</translation>
</message>
<message>
<source>The side that has just moved must have a piece.</source>
<translation>剛走完的一方必須有棋子。</translation>
</message>
<message>
<source>The side that is not to move is in check.</source>
<translation>沒輪到的一方正被將軍。</translation>
</message>
<message>
<source>The side to move already has three in a row.</source>
<translation>輪到的一方已經三子連線。</translation>
</message>
<message>
<source>The side to move has no move.</source>
<translation>輪到的一方無棋可走。</translation>
</message>
<message>
<source>The side to move is mated.</source>
<translation>輪到的一方被將死。</translation>
</message>
<message>
<source>The sides first meet at {node}.</source>
<translation>兩端首次在 {node} 相遇。</translation>
</message>
<message>
<source>The sides meet at a state that both have generated.</source>
<translation>兩側都產生過的狀態就是相遇處。</translation>
</message>
<message>
<source>The sides take turns, and {node} is on the other side.</source>
<translation>兩端輪流進行，而 {node} 在另一端。</translation>
</message>
<message>
<source>The size is given as {size}, but there are {height} rows of {width} cells.</source>
<translation>標示的大小是 {size}，但實際有 {height} 列，每列 {width} 格。</translation>
</message>
<message>
<source>The size {width}x{height} is out of range: each side is from {least} to {longest:,} pixels, and the whole is at most {most:,}.</source>
<translation>尺寸 {width}x{height} 超出範圍：每邊須為 {least} 到 {longest:,} 像素，總計最多 {most:,}。</translation>
</message>
<message>
<source>The smallest case</source>
<translation>最小的例子</translation>
</message>
<message>
<source>The spanning tree</source>
<translation>生成樹</translation>
</message>
<message>
<source>The square is next to a hit that no sunk ship is known to explain.</source>
<translation>這一格緊鄰一個命中點，而該點還不能確定屬於已沉的船。</translation>
</message>
<message>
<source>The square {x},{y} is off the board.</source>
<translation>格子 {x},{y} 在盤面之外。</translation>
</message>
<message>
<source>The start</source>
<translation>起點</translation>
</message>
<message>
<source>The start and the goal must be boards of the same shape.</source>
<translation>起點和目標必須是形狀相同的盤面。</translation>
</message>
<message>
<source>The start, {start}, is not under the bound: {why}.</source>
<translation>起點 {start} 不低於界限：{why}。</translation>
</message>
<message>
<source>The starter file</source>
<translation>入門檔案</translation>
</message>
<message>
<source>The starter file is a breadth-first search. Run it beside the built-in one. Do they agree?</source>
<translation>入門檔案是廣度優先搜尋。把它放在內建搜尋旁邊執行。兩者一致嗎？</translation>
</message>
<message>
<source>The steps at which the clicker stops before the next scene.</source>
<translation>進入下一個場景之前，簡報筆會停在這些步驟。</translation>
</message>
<message>
<source>The sum counts a shared stretch of road once for each goal. The audit finds it too high in 593 states. A* returns a route of 45, and the best is 43.</source>
<translation>總和把共用的路段為每個目標各算一次。檢驗發現它在 593 個狀態過高。A* 傳回成本 45 的路線，最佳的卻是 43。</translation>
</message>
<message>
<source>The table has h = 0 at {zero}, but the goal is {goal}. Which is the goal?</source>
<translation>表中 {zero} 的 h = 0，但目標是 {goal}。哪一個才是目標？</translation>
</message>
<message>
<source>The table of h was made for a goal that has been deleted.</source>
<translation>h 值表是為已刪除的目標製作的。</translation>
</message>
<message>
<source>The table of h was made for another goal, so it is not in use.</source>
<translation>h 值表是為別的目標製作的，所以沒有使用。</translation>
</message>
<message>
<source>The table of h was made for the goal {goal}, and no other.</source>
<translation>h 值表只適用於目標 {goal}。</translation>
</message>
<message>
<source>The table of h was made for {goal}, so it is not in use.</source>
<translation>h 值表是為 {goal} 製作的，所以沒有使用。</translation>
</message>
<message>
<source>The tables of the landmarks may take {size} MB. On this map that allows {most}.</source>
<translation>地標的表格最多可佔 {size} MB。在這張地圖上只夠放 {most} 個。</translation>
</message>
<message>
<source>The textbook’s 8-puzzle</source>
<translation>課本上的 8 格滑塊拼圖</translation>
</message>
<message>
<source>The three moves are worth 4, 3 and 1, and MAX takes the greatest. It is then sure of 4, whatever MIN does. If MIN slips, MAX only gains.</source>
<translation>三種走步的值是 4、3 和 1，MAX 取最大的。如此不論 MIN 怎麼走，都能確保 4。若 MIN 失誤，MAX 只會更好。</translation>
</message>
<message>
<source>The tie rule also decides which nodes are kept. A dropped node is forgotten.</source>
<translation>保留哪些節點也依同分規則決定。被捨棄的節點視同從未到達。</translation>
</message>
<message>
<source>The tie rule decides</source>
<translation>同分規則決定一切</translation>
</message>
<message>
<source>The tile {tile} is there twice.</source>
<translation>方塊 {tile} 出現了兩次。</translation>
</message>
<message>
<source>The tiles get in each other’s way, so strike out the blank. Now each slides home by itself, and the exact cost is the Manhattan distance, 18. Every real solution is still legal, so this cannot be too high.</source>
<translation>方塊會互相擋路，所以劃掉空格這條規則。現在每個方塊各自滑回原位，確切成本就是曼哈頓距離 18。所有真正的解仍然合法，所以這不可能過高。</translation>
</message>
<message>
<source>The trace ends without a route.</source>
<translation>追蹤檔結束時沒有路線。</translation>
</message>
<message>
<source>The trace has no event that generates or expands a node.</source>
<translation>追蹤檔中沒有產生或展開節點的事件。</translation>
</message>
<message>
<source>The trace is too long. The limit is {most:,} events.</source>
<translation>追蹤檔太長。上限是 {most:,} 個事件。</translation>
</message>
<message>
<source>The trace starts at {there}, and not at {here}.</source>
<translation>追蹤檔從 {there} 開始，而不是 {here}。</translation>
</message>
<message>
<source>The trace's route goes from {state} to {next}, which is no move on this board.</source>
<translation>追蹤檔的路線從 {state} 走到 {next}，但這個盤面沒有這個走步。</translation>
</message>
<message>
<source>The trace's route runs from {first} to {last}, and not from the start to a goal.</source>
<translation>追蹤檔的路線從 {first} 到 {last}，而不是從起點到目標。</translation>
</message>
<message>
<source>The trade</source>
<translation>取捨</translation>
</message>
<message>
<source>The tree has no node “{name}”.</source>
<translation>樹中沒有節點「{name}」。</translation>
</message>
<message>
<source>The two are the same in every state checked.</source>
<translation>在檢查過的每個狀態中，兩者都相同。</translation>
</message>
<message>
<source>The two sides take turns.</source>
<translation>兩側輪流進行。</translation>
</message>
<message>
<source>The usual order</source>
<translation>預設順序</translation>
</message>
<message>
<source>The value of {node}:</source>
<translation>{node} 的值：</translation>
</message>
<message>
<source>The verdict comes at the last step of a finished search.</source>
<translation>搜尋完成後，判定會出現在最後一步。</translation>
</message>
<message>
<source>The verdict comes when the walk ends.</source>
<translation>行走結束時才有判定。</translation>
</message>
<message>
<source>The walk was cancelled at tick {tick:,}.</source>
<translation>行走在時刻 {tick:,} 被取消。</translation>
</message>
<message>
<source>The walls still leave a route, so with more time it might arrive.</source>
<translation>牆之間仍有路線，時間多一些也許能到達。</translation>
</message>
<message>
<source>The walls that it knows cut it off from the goal for good.</source>
<translation>它所知的牆把它與目標永遠隔開了。</translation>
</message>
<message>
<source>The weight is a rule of thumb. These counts are not exact probabilities.</source>
<translation>這個權重只是經驗法則，這些計數不是精確的機率。</translation>
</message>
<message>
<source>The weight must be a number from 0 to {most}.</source>
<translation>權重必須是 0 到 {most} 的數字。</translation>
</message>
<message>
<source>The weight saved no work: expanded {own:,}, against {plain:,} with w = 1.</source>
<translation>權重沒有省下工作量：展開 {own:,} 個，w = 1 時為 {plain:,} 個。</translation>
</message>
<message>
<source>The weight saved {share}% of the work: expanded {own:,}, against {plain:,} with w = 1.</source>
<translation>權重省下 {share}% 的工作量：展開 {own:,} 個，w = 1 時為 {plain:,} 個。</translation>
</message>
<message>
<source>The whole fleet is sunk, on shot {n}.</source>
<translation>整支艦隊在第 {n} 發被擊沉。</translation>
</message>
<message>
<source>The whole lesson</source>
<translation>整個課程</translation>
</message>
<message>
<source>The whole table</source>
<translation>整個牌桌</translation>
</message>
<message>
<source>The whole window</source>
<translation>整個視窗</translation>
</message>
<message>
<source>The whole window cannot stand beside another view.</source>
<translation>整個視窗不能與其他檢視並排。</translation>
</message>
<message>
<source>The window cannot show “{domain}”.</source>
<translation>視窗無法顯示「{domain}」。</translation>
</message>
<message>
<source>The wrong turn is from {before} to {node}: no route that takes it costs less than {cost}.</source>
<translation>走錯的一步是從 {before} 到 {node}：經過這一步的路線，成本都不低於 {cost}。</translation>
</message>
<message>
<source>The {ship} does not fit on the board there.</source>
<translation>{ship}在那裡放不下。</translation>
</message>
<message>
<source>The {ship} overlaps the {other}.</source>
<translation>{ship}與{other}重疊。</translation>
</message>
<message>
<source>Theme</source>
<translation>佈景主題</translation>
</message>
<message>
<source>There are eight moves, and a diagonal costs {cost}.</source>
<translation>共有八種走步，斜走的成本是 {cost}。</translation>
</message>
<message>
<source>There are {count:,} goals, but a route can visit at most {most}: each goal doubles the number of states.</source>
<translation>有 {count:,} 個目標，但路線最多只能造訪 {most} 個：每多一個目標，狀態數就加倍。</translation>
</message>
<message>
<source>There can be at most {n} of the piece {kind}.</source>
<translation>棋子 {kind} 最多只能有 {n} 個。</translation>
</message>
<message>
<source>There is a route, but it remembers a wall that was erased out of its sight.</source>
<translation>其實有路線，但它記得的一面牆已在視野外被擦掉了。</translation>
</message>
<message>
<source>There is a start already.</source>
<translation>已經有起點了。</translation>
</message>
<message>
<source>There is already a course called “{name}”.</source>
<translation>已經有名為「{name}」的科目。</translation>
</message>
<message>
<source>There is already a node “{name}”.</source>
<translation>已經有名為「{name}」的節點。</translation>
</message>
<message>
<source>There is more than a start and a goal.</source>
<translation>除了起點和目標，還有多餘的內容。</translation>
</message>
<message>
<source>There is no Python file in it.</source>
<translation>其中沒有 Python 檔案。</translation>
</message>
<message>
<source>There is no display for the window. Run this on a desktop, or over `ssh -X`. The commands, such as `solve` and `render`, need none: see --help.</source>
<translation>沒有可顯示視窗的螢幕。請在桌面環境或透過 `ssh -X` 執行。`solve` 和 `render` 等指令不需要螢幕：請見 --help。</translation>
</message>
<message>
<source>There is no game in this file.</source>
<translation>這個檔案裡沒有對局。</translation>
</message>
<message>
<source>There is no goal “{name}”.</source>
<translation>沒有目標「{name}」。</translation>
</message>
<message>
<source>There is no move to make, and the value is {value}.</source>
<translation>沒有可走的步，值為 {value}。</translation>
</message>
<message>
<source>There is no move to search.</source>
<translation>沒有可搜尋的走步。</translation>
</message>
<message>
<source>There is no node “{name}”.</source>
<translation>沒有節點「{name}」。</translation>
</message>
<message>
<source>There is no node “{name}”. Did you mean “{guess}”?</source>
<translation>沒有節點「{name}」。你是指「{guess}」嗎？</translation>
</message>
<message>
<source>There is no picture on the clipboard.</source>
<translation>剪貼簿中沒有圖片。</translation>
</message>
<message>
<source>There is no route to find.</source>
<translation>不存在任何路線。</translation>
</message>
<message>
<source>There is no route, so there is nothing to prove.</source>
<translation>沒有路線，因此無從證明。</translation>
</message>
<message>
<source>There is no scene {number}: the scenes are 1 to {count}.</source>
<translation>沒有場景 {number}：場景是 1 到 {count}。</translation>
</message>
<message>
<source>There is no search to plot yet.</source>
<translation>還沒有可繪製的搜尋。</translation>
</message>
<message>
<source>There is no search to show until {file} has run.</source>
<translation>{file} 執行之前，沒有搜尋可以顯示。</translation>
</message>
<message>
<source>There is no search to show.</source>
<translation>沒有可顯示的搜尋。</translation>
</message>
<message>
<source>There is no step {text}: the steps are 0 to {last}.</source>
<translation>沒有步驟 {text}：步驟是 0 到 {last}。</translation>
</message>
<message>
<source>There is no such file or example. The examples are: {names}.</source>
<translation>沒有這個檔案或範例。範例有：{names}。</translation>
</message>
<message>
<source>There is no such file.</source>
<translation>沒有這個檔案。</translation>
</message>
<message>
<source>There is not enough memory to open it.</source>
<translation>記憶體不足，無法開啟。</translation>
</message>
<message>
<source>There is only one way to read this file.</source>
<translation>這個檔案只有一種讀法。</translation>
</message>
<message>
<source>There is unsaved work in: {names}.</source>
<translation>這些地方有尚未儲存的內容：{names}。</translation>
</message>
<message>
<source>These are positions. Their .gr file must be in the same folder.</source>
<translation>這些是位置資料。對應的 .gr 檔必須在同一個資料夾。</translation>
</message>
<message>
<source>These are the positions of nodes, with no edges.</source>
<translation>這些是節點的位置，沒有邊。</translation>
</message>
<message>
<source>These conventions will be in the list of courses, under this name.</source>
<translation>這些慣例會以此名稱出現在科目清單中。</translation>
</message>
<message>
<source>These searches differ only in how they break ties. How much can that matter?</source>
<translation>這些搜尋只差在同分時的處理方式。影響能有多大？</translation>
</message>
<message>
<source>These settings give only {count} different exercises.</source>
<translation>這些設定只能產生 {count} 道不同的題目。</translation>
</message>
<message>
<source>Theta*</source>
<translation>Theta*</translation>
</message>
<message>
<source>Theta* can reach one goal, but cannot visit all.</source>
<translation>Theta* 能到達一個目標，但無法造訪全部。</translation>
</message>
<message>
<source>Theta* needs a grid.</source>
<translation>Theta* 需要網格。</translation>
</message>
<message>
<source>Theta* needs even terrain.</source>
<translation>Theta* 需要均一的地形。</translation>
</message>
<message>
<source>Theta* tries only the lines that begin at a node’s parent.</source>
<translation>Theta* 只嘗試從節點的父節點出發的直線。</translation>
</message>
<message>
<source>They agree for 5 steps. Then the real A* takes Bucharest at 418, but the file goes on, and returns 450. On many other problems it is right, so the bug is easy to miss.</source>
<translation>前 5 步兩者一致。接著真正的 A* 以 418 取出 Bucharest，但這個檔案繼續搜尋，最後傳回 450。它在許多其他問題上是對的，所以錯誤很容易被忽略。</translation>
</message>
<message>
<source>They are free</source>
<translation>是空地</translation>
</message>
<message>
<source>They are the costs of two cells</source>
<translation>是兩個格子的成本</translation>
</message>
<message>
<source>They are walls</source>
<translation>是牆</translation>
</message>
<message>
<source>They differ by ties at most</source>
<translation>兩者至多只差在同分的處理</translation>
</message>
<message>
<source>They do not differ at any recorded step</source>
<translation>在記錄的步驟中沒有差異</translation>
</message>
<message>
<source>This XML begins with &lt;{found}&gt;, not &lt;{wanted}&gt;.</source>
<translation>這個 XML 以 &lt;{found}&gt; 開頭，而不是 &lt;{wanted}&gt;。</translation>
</message>
<message>
<source>This answer is the route, but the question asks for every node that is taken.</source>
<translation>這個答案是路線，但題目要的是每個被取出的節點。</translation>
</message>
<message>
<source>This cannot be kept in a lesson.</source>
<translation>這無法存入課程。</translation>
</message>
<message>
<source>This document uses {file}, which has not been run. Python code can do anything that you can, so run it only if you trust it.</source>
<translation>這份文件用到 {file}，但它尚未執行。你能做的事 Python 程式碼都能做，所以請只在信任它時才執行。</translation>
</message>
<message>
<source>This edge has “{name}” where others have a weight.</source>
<translation>其他邊有權重，這條邊卻是「{name}」。</translation>
</message>
<message>
<source>This file claims to be A*. Run it beside the real one. Where do they part?</source>
<translation>這個檔案自稱是 A*。把它放在真正的 A* 旁邊執行。兩者在哪裡分歧？</translation>
</message>
<message>
<source>This folder holds homework already.</source>
<translation>這個資料夾裡已有作業。</translation>
</message>
<message>
<source>This function is not written yet.</source>
<translation>這個函式還沒寫。</translation>
</message>
<message>
<source>This game has hidden information: use the match command.</source>
<translation>這個遊戲有隱藏資訊：請使用 match 指令。</translation>
</message>
<message>
<source>This game has no level “{name}”. Its levels are {levels}.</source>
<translation>這個遊戲沒有「{name}」等級。等級有：{levels}。</translation>
</message>
<message>
<source>This graph has no positions to measure a straight line by.</source>
<translation>這個圖沒有位置資料，無法量直線距離。</translation>
</message>
<message>
<source>This graph has no table of h.</source>
<translation>這個圖沒有 h 值表。</translation>
</message>
<message>
<source>This graph is too large to be edited by typing.</source>
<translation>這個圖太大，無法以文字編輯。</translation>
</message>
<message>
<source>This has {count:,} {things}, and TikZ is written for at most {limit:,}. A PDF or SVG picture has no such limit.</source>
<translation>這裡有 {count:,} {things}，而 TikZ 最多只能寫出 {limit:,}。PDF 或 SVG 圖片沒有這個限制。</translation>
</message>
<message>
<source>This heuristic is for visiting all of several goals.</source>
<translation>這個啟發函數用於造訪多個目標的全部。</translation>
</message>
<message>
<source>This holds a game, not a problem with a start and a goal.</source>
<translation>這裡面是遊戲，不是有起點和目標的問題。</translation>
</message>
<message>
<source>This holds a moving world, which is for “walk”.</source>
<translation>這裡是一個動態世界，請用「walk」。</translation>
</message>
<message>
<source>This holds only text or a picture, so there is nothing to search.</source>
<translation>這裡只有文字或圖片，沒有可以搜尋的內容。</translation>
</message>
<message>
<source>This is JSON, but it is not a Search Explorer document.</source>
<translation>這是 JSON，但不是 Search Explorer 文件。</translation>
</message>
<message>
<source>This is Python 2, and only Python 3 runs here: {code}</source>
<translation>這是 Python 2，這裡只能執行 Python 3：{code}</translation>
</message>
<message>
<source>This is a file of {format}, which is not supported. A graph can be saved as CSV or GraphML, and a grid as CSV or text.</source>
<translation>這是 {format} 檔案，不支援這種格式。圖可以存成 CSV 或 GraphML，網格可以存成 CSV 或文字檔。</translation>
</message>
<message>
<source>This is a folder or a device, not a file.</source>
<translation>這是資料夾或裝置，不是檔案。</translation>
</message>
<message>
<source>This is a relaxed problem, in which all the other goals are dropped.</source>
<translation>這是一個鬆弛問題：其他目標都被捨去了。</translation>
</message>
<message>
<source>This is an earlier step. Press End to go on with the game.</source>
<translation>這是先前的步驟。按 End 繼續遊戲。</translation>
</message>
<message>
<source>This is an induction on the steps. The start is the base case.</source>
<translation>這是對步數做歸納，起點就是基底情形。</translation>
</message>
<message>
<source>This is another search: {found}, and not {wanted}.</source>
<translation>這是另一種搜尋：{found}，而不是{wanted}。</translation>
</message>
<message>
<source>This is code. Only plain values are read, and nothing is run.</source>
<translation>這是程式碼。只會讀取單純的值，不會執行任何東西。</translation>
</message>
<message>
<source>This is neither JSON nor YAML: {cause}.</source>
<translation>這既不是 JSON 也不是 YAML：{cause}。</translation>
</message>
<message>
<source>This is not a FEN: {cause}</source>
<translation>這不是 FEN：{cause}</translation>
</message>
<message>
<source>This is not a Posthoc trace, since it has no list named “events”. No other YAML is supported.</source>
<translation>這不是 Posthoc 追蹤檔，因為沒有名為「events」的清單。不支援其他 YAML。</translation>
</message>
<message>
<source>This is not a node and its neighbours, as in S: A 3, B 2.</source>
<translation>這不是一個節點及其鄰居，格式應如 S: A 3, B 2。</translation>
</message>
<message>
<source>This is not a picture, or it is damaged.</source>
<translation>這不是圖片，或已損毀。</translation>
</message>
<message>
<source>This is not a workbook, or it is damaged.</source>
<translation>這不是活頁簿，或檔案已損毀。</translation>
</message>
<message>
<source>This is not an SFEN: {cause}</source>
<translation>這不是 SFEN：{cause}</translation>
</message>
<message>
<source>This is not an edge like the others. Put a name with spaces between quotation marks.</source>
<translation>這一行與其他邊的格式不同。含空白的名稱請加上引號。</translation>
</message>
<message>
<source>This is not an exercise of the homework.</source>
<translation>這不是這份作業的題目。</translation>
</message>
<message>
<source>This is not row {n} of a board of 9 × 9.</source>
<translation>這不是 9 × 9 盤面的第 {n} 列。</translation>
</message>
<message>
<source>This is not text, or its encoding must be given with --encoding.</source>
<translation>這不是文字，或必須以 --encoding 指定編碼。</translation>
</message>
<message>
<source>This is not the name of a node and its h.</source>
<translation>這不是節點名稱及其 h。</translation>
</message>
<message>
<source>This is not two nodes and their attributes. Put a name with spaces between quotation marks.</source>
<translation>這不是兩個節點及其屬性。含空白的名稱請加上引號。</translation>
</message>
<message>
<source>This is not well-formed Python or JSON: {cause}.</source>
<translation>這不是格式正確的 Python 或 JSON：{cause}。</translation>
</message>
<message>
<source>This is not what the scene shows. Press Update first.</source>
<translation>這不是場景所顯示的內容。請先按「更新」。</translation>
</message>
<message>
<source>This is searched: when its turn comes α = {alpha} is still below β = {beta}, so it could change the result.</source>
<translation>這個節點會被搜尋：輪到它時 α = {alpha} 仍小於 β = {beta}，所以它可能改變結果。</translation>
</message>
<message>
<source>This is searched: α and β are both {alpha}, and a cut needs α &gt; β.</source>
<translation>這裡會被搜尋：α 和 β 都是 {alpha}，而剪枝需要 α &gt; β。</translation>
</message>
<message>
<source>This is the difference between a state and a node. The map is finite, but the tree is not.</source>
<translation>這就是狀態和節點的差別。地圖是有限的，樹卻不是。</translation>
</message>
<message>
<source>This is the end of the lesson.</source>
<translation>課程到此結束。</translation>
</message>
<message>
<source>This is the iterative deepening of the first lecture, used to manage time and not memory.</source>
<translation>這就是第一課的疊代加深，只是用來管理時間而不是記憶體。</translation>
</message>
<message>
<source>This is the last step.</source>
<translation>這是最後一步。</translation>
</message>
<message>
<source>This is the only place where the proof uses admissibility. Say so, since the last scene breaks it.</source>
<translation>證明只在這裡用到可採納性。請特別說明，因為最後一個場景會破壞它。</translation>
</message>
<message>
<source>This is the real puzzle. Its exact cost is the perfect heuristic, which is as hard to work out as the search itself.</source>
<translation>這是真正的滑塊拼圖。它的確切成本就是完美啟發函數，求出它和搜尋本身一樣難。</translation>
</message>
<message>
<source>This is the robot’s problem, for which D* Lite was made: changes come only near the character.</source>
<translation>這就是機器人的問題，D* Lite 正是為此而生：改變只發生在角色附近。</translation>
</message>
<message>
<source>This is what you typed last time. It has not been applied.</source>
<translation>這是你上次輸入的內容，尚未套用。</translation>
</message>
<message>
<source>This is why textbooks ask for consistency in graph search, but only for admissibility in tree search.</source>
<translation>這就是教科書對圖搜尋要求一致性，對樹搜尋只要求可採納性的原因。</translation>
</message>
<message>
<source>This line belongs to a graph, but the rest is not a graph.</source>
<translation>這一行屬於圖，但其餘內容不是圖。</translation>
</message>
<message>
<source>This looks like a table of h. A table goes with a graph: open the graph first, or give this file with --heuristic.</source>
<translation>這看起來是 h 值表。h 值表要搭配圖使用：請先開啟圖，或用 --heuristic 指定這個檔案。</translation>
</message>
<message>
<source>This move comes after the end of the game.</source>
<translation>這一步出現在對局結束之後。</translation>
</message>
<message>
<source>This must be true or false.</source>
<translation>這裡必須是 true 或 false。</translation>
</message>
<message>
<source>This needs a search for a route, or the search of a game tree.</source>
<translation>這需要路線搜尋或賽局樹搜尋。</translation>
</message>
<message>
<source>This needs the Python file {file}, which has not been run. Code runs only when you choose it yourself.</source>
<translation>這需要 Python 檔案 {file}，但它尚未執行。只有你親自選擇的程式碼才會執行。</translation>
</message>
<message>
<source>This node hands up {value}, the best for its player among the children searched. Because of a cut, that is only a bound.</source>
<translation>這個節點回傳 {value}，是已搜尋的子節點中對該方最好的。由於剪枝，這只是界限。</translation>
</message>
<message>
<source>This node is the only goal. Make another a goal first.</source>
<translation>這個節點是唯一的目標。請先把別的節點設為目標。</translation>
</message>
<message>
<source>This node is the start. Make another the start first.</source>
<translation>這個節點是起點。請先把別的節點設為起點。</translation>
</message>
<message>
<source>This page leaves out step {step:,}.</source>
<translation>本頁省略了第 {step:,} 步。</translation>
</message>
<message>
<source>This page leaves out steps {first:,} to {last:,}.</source>
<translation>本頁省略了第 {first:,} 到 {last:,} 步。</translation>
</message>
<message>
<source>This page needs JavaScript, in a browser from 2023 or later.</source>
<translation>此網頁需要 JavaScript，以及 2023 年或更新的瀏覽器。</translation>
</message>
<message>
<source>This position breaks a rule: {cause}</source>
<translation>這個局面違反規則：{cause}</translation>
</message>
<message>
<source>This position has 11 moves, and each further level of the tree multiplies the work by about as much. Depth 5 takes 92,963 nodes. Chess has about 35 moves a position and shogi about 80, so minimax alone cannot see far.</source>
<translation>這個局面有 11 種走步，樹每多一層，工作量就大約乘上這麼多倍。深度 5 要 92,963 個節點。西洋棋每個局面約有 35 種走步，將棋約 80 種，所以單靠極小化極大法看不遠。</translation>
</message>
<message>
<source>This problem has too many states for the perfect heuristic.</source>
<translation>這個問題的狀態太多，無法使用完美啟發函數。</translation>
</message>
<message>
<source>This puzzle has too many boards to sort them by depth.</source>
<translation>這個滑塊拼圖的盤面太多，無法依深度分類。</translation>
</message>
<message>
<source>This row and its neighbours have a name and then numbers, as places or estimates do. An edge list has two names in each row, and nothing else.</source>
<translation>這一列和前後幾列都是一個名稱加上數字，像是地點或估計值。邊的清單每一列只有兩個名稱，沒有別的。</translation>
</message>
<message>
<source>This run</source>
<translation>這次搜尋</translation>
</message>
<message>
<source>This scene has no steps.</source>
<translation>這個場景沒有步驟。</translation>
</message>
<message>
<source>This scene has no text yet.</source>
<translation>這個場景還沒有文字。</translation>
</message>
<message>
<source>This search does not record what it skips.</source>
<translation>這種搜尋不會記錄略過的狀態。</translation>
</message>
<message>
<source>This search goes by {f}.</source>
<translation>這個搜尋依據 {f}。</translation>
</message>
<message>
<source>This search goes on after its first route. How can that route save work?</source>
<translation>這個搜尋找到第一條路線後還會繼續。這條路線如何能節省工作？</translation>
</message>
<message>
<source>This search has {count:,} steps, which is too many for one page. Choose the steps to keep, such as 0-{first} or {fewer}.</source>
<translation>這次搜尋有 {count:,} 步，對一個網頁來說太多了。請選擇要保留的步驟，例如 0-{first} 或 {fewer}。</translation>
</message>
<message>
<source>This table would list {count:,} nodes, and the limit is {limit:,}. Choose fewer steps, such as 0-100.</source>
<translation>這個表格會列出 {count:,} 個節點，而上限是 {limit:,}。請少選一些步驟，例如 0-100。</translation>
</message>
<message>
<source>This tie rule is nearly free, and it helps with ordinary heuristics too.</source>
<translation>這條同分規則幾乎沒有成本，對一般的啟發函數也有幫助。</translation>
</message>
<message>
<source>This tunnel points straight at the goal, but it is closed. What can the character do at its end?</source>
<translation>這條隧道正對著目標，卻是封死的。角色走到底能怎麼辦？</translation>
</message>
<message>
<source>This version of Search Explorer has no documents for “{domain}”.</source>
<translation>這個版本的 Search Explorer 沒有「{domain}」的文件格式。</translation>
</message>
<message>
<source>This was saved by a newer version of Search Explorer. Update to open it.</source>
<translation>這是由較新版的 Search Explorer 儲存的。請更新後再開啟。</translation>
</message>
<message>
<source>This would give the answer to the open question away.</source>
<translation>這會洩漏目前問題的答案。</translation>
</message>
<message>
<source>This “{bracket}” is never closed.</source>
<translation>這個「{bracket}」沒有對應的結尾。</translation>
</message>
<message>
<source>Threats of four</source>
<translation>四連的威脅</translation>
</message>
<message>
<source>Threats on favourable rows</source>
<translation>位於有利橫列的威脅</translation>
</message>
<message>
<source>Three cities now wait. Zerind is the nearest, only 75 away, but it lies in the wrong direction, and its f is 449. Sibiu has the lowest f, 140 + 253 = 393, so it goes next.</source>
<translation>現在有三座城市在等候。Zerind 最近，只有 75，但方向不對，它的 f 是 449。Sibiu 的 f 最小，140 + 253 = 393，所以下一個是它。</translation>
</message>
<message>
<source>Three in a row.</source>
<translation>三子連線。</translation>
</message>
<message>
<source>Three positions of one dial</source>
<translation>同一個旋鈕的三個位置</translation>
</message>
<message>
<source>Three ways to hunt one fleet</source>
<translation>獵殺同一支艦隊的三種方法</translation>
</message>
<message>
<source>Through Pitesti, Bucharest costs 418. The new route replaces the one of 450, and now nothing in the frontier is lower.</source>
<translation>經過 Pitesti 到 Bucharest 的成本是 418。新路線取代了 450 的那條，而邊界中已沒有更低的了。</translation>
</message>
<message>
<source>Tic-tac-toe</source>
<translation>井字遊戲</translation>
</message>
<message>
<source>Tic-tac-toe lasts at most 9 moves, so minimax can play out every game: 255,168 of them, in a tree of 549,946 nodes. The root is worth 0. That is a proof, not an estimate: best play draws.</source>
<translation>井字遊戲最多 9 步，所以極小化極大法能下完每一局：共 255,168 局，樹有 549,946 個節點。根節點的值是 0。這是證明而非估計：雙方都下得最好就是和局。</translation>
</message>
<message>
<source>Tick</source>
<translation>時刻</translation>
</message>
<message>
<source>Ticks</source>
<translation>時刻數</translation>
</message>
<message>
<source>Ticks spent waiting: {count:,}.</source>
<translation>等待了 {count:,} 個時刻。</translation>
</message>
<message>
<source>Ties</source>
<translation>同分</translation>
</message>
<message>
<source>Ties go to straight moves. Where will that lead?</source>
<translation>同分時優先直走。這會通往哪裡？</translation>
</message>
<message>
<source>TikZ can show this problem's search tree, but not its board. Choose the view tree.</source>
<translation>TikZ 可以顯示這個問題的搜尋樹，但不能顯示盤面。請選擇 tree 檢視。</translation>
</message>
<message>
<source>TikZ figure</source>
<translation>TikZ 圖</translation>
</message>
<message>
<source>Tiles in hand with a {number}: {n}.</source>
<translation>手中含 {number} 的牌：{n} 張。</translation>
</message>
<message>
<source>Tiles in their home row, but in the wrong order, cannot pass without one stepping aside. Charging for that gives linear conflict, which dominates Manhattan distance. And the greatest of several admissible heuristics is admissible too.</source>
<translation>方塊已在正確的列但順序相反時，必須有一個讓開才能錯身。把這項成本算進去就是線性衝突，它支配曼哈頓距離。此外，幾個可採納啟發函數的最大值也是可採納的。</translation>
</message>
<message>
<source>Time</source>
<translation>時間</translation>
</message>
<message>
<source>Timeline</source>
<translation>時間軸</translation>
</message>
<message>
<source>Title</source>
<translation>標題</translation>
</message>
<message>
<source>Title of the lesson</source>
<translation>課程標題</translation>
</message>
<message>
<source>Title of the scene</source>
<translation>場景標題</translation>
</message>
<message>
<source>To blame</source>
<translation>癥結</translation>
</message>
<message>
<source>To build a heuristic of your own, first write down all that a move requires. A tile may go from A to B if A is next to B, and B is blank. Under both rules this board takes 26 moves, and only a search can tell us so.</source>
<translation>要設計自己的啟發函數，先寫下走一步的所有條件。若 A 與 B 相鄰且 B 是空格，方塊就能從 A 移到 B。在這兩條規則下，這個盤面要 26 步，而這只有搜尋才能得知。</translation>
</message>
<message>
<source>To catch the slip, try a board that is a single move from the goal.</source>
<translation>要抓到這個疏失，可以試一個離目標只差一步的盤面。</translation>
</message>
<message>
<source>To collapse or open one branch, double-click its node.</source>
<translation>按兩下節點，可收合或打開該分支。</translation>
</message>
<message>
<source>To depth 5, minimax visits 92,963 nodes here, and alpha-beta only 5,914. Both give the value 29, and the same move.</source>
<translation>搜尋到深度 5，極小化極大法在這裡拜訪 92,963 個節點，alpha-beta 只要 5,914 個。兩者的值都是 29，走步也相同。</translation>
</message>
<message>
<source>To find this puzzle’s 26 moves, A* expands 3,978 boards and keeps them all, with 2,045 more in the frontier. That store grows exponentially with the depth. On a large problem, memory runs out long before patience does.</source>
<translation>為了找到這個滑塊拼圖的 26 步解，A* 展開 3,978 個盤面並全部保留，邊界中還有 2,045 個。儲存量隨深度呈指數成長。遇到大問題，記憶體會遠比耐心更早耗盡。</translation>
</message>
<message>
<source>To go on, give the next node or ask for a hint.</source>
<translation>要繼續，請選出下一個節點或查看提示。</translation>
</message>
<message>
<source>To move</source>
<translation>輪到</translation>
</message>
<message>
<source>To move: {player}. {note}</source>
<translation>輪到：{player}。{note}</translation>
</message>
<message>
<source>To the end</source>
<translation>到結尾</translation>
</message>
<message>
<source>To the next reopening</source>
<translation>到下一次重新開啟</translation>
</message>
<message>
<source>To the next rise of f</source>
<translation>到下一次 f 上升</translation>
</message>
<message>
<source>To the start</source>
<translation>到開頭</translation>
</message>
<message>
<source>Too high almost everywhere</source>
<translation>幾乎處處過高</translation>
</message>
<message>
<source>Too many nodes to fold.</source>
<translation>節點太多，無法摺疊。</translation>
</message>
<message>
<source>Took {node} at random: {why}.</source>
<translation>隨機取出 {node}：{why}。</translation>
</message>
<message>
<source>Took {node}: {why}, under the bound of {bound}.</source>
<translation>取出 {node}：{why}，低於界限 {bound}。</translation>
</message>
<message>
<source>Took {node}: {why}, with no bound yet.</source>
<translation>取出 {node}：{why}，還沒有界限。</translation>
</message>
<message>
<source>Took {node}: {why}, within the bound of {bound}.</source>
<translation>取出 {node}：{why}，在界限 {bound} 之內。</translation>
</message>
<message>
<source>Took {node}: {why}, within the limit of {bound}.</source>
<translation>取出 {node}：{why}，在深度限制 {bound} 之內。</translation>
</message>
<message>
<source>Took {node}: {why}, {reason}.</source>
<translation>取出 {node}：{why}，{reason}。</translation>
</message>
<message>
<source>Took {node}: {why}, {reason}; {rule}.</source>
<translation>取出 {node}：{why}，{reason}；{rule}。</translation>
</message>
<message>
<source>Took {node}: {why}.</source>
<translation>取出 {node}：{why}。</translation>
</message>
<message>
<source>Took {node}: {why}. That is the limit, so the search goes no deeper.</source>
<translation>取出 {node}：{why}。已達限制，所以搜尋不再深入。</translation>
</message>
<message>
<source>Total after {move}</source>
<translation>{move} 之後的總分</translation>
</message>
<message>
<source>Total at the start</source>
<translation>開局的總分</translation>
</message>
<message>
<source>Touched</source>
<translation>觸及</translation>
</message>
<message>
<source>Trace table</source>
<translation>追蹤表</translation>
</message>
<message>
<source>Trace the cheaper way to A with the pen. The search has not seen it yet.</source>
<translation>用畫筆描出到 A 較便宜的路。搜尋還沒看到它。</translation>
</message>
<message>
<source>Trace the rising line in the plot. It never falls because this h is consistent.</source>
<translation>描出圖中上升的線。因為這個 h 是一致的，它不會下降。</translation>
</message>
<message>
<source>Trades when ahead</source>
<translation>領先時兌子</translation>
</message>
<message>
<source>Traditional Chinese (Big5)</source>
<translation>繁體中文 (Big5)</translation>
</message>
<message>
<source>Transposition table</source>
<translation>同形表</translation>
</message>
<message>
<source>Tree</source>
<translation>樹</translation>
</message>
<message>
<source>True cost (h*)</source>
<translation>實際成本 (h*)</translation>
</message>
<message>
<source>Try again, but skip any city that has been reached before. What happens at Neamt?</source>
<translation>再試一次，但略過到達過的城市。在 Neamt 會發生什麼事？</translation>
</message>
<message>
<source>Try every route</source>
<translation>嘗試每條路線</translation>
</message>
<message>
<source>Try the likeliest moves first.</source>
<translation>先試最有希望的走步。</translation>
</message>
<message>
<source>Try your search on a few hundred small problems.</source>
<translation>用數百個小問題測試你的搜尋。</translation>
</message>
<message>
<source>Turkish (Windows-1254)</source>
<translation>土耳其文 (Windows-1254)</translation>
</message>
<message>
<source>Two columns that may hold the answers have the same title.</source>
<translation>有兩個可能是答案的欄位標題相同。</translation>
</message>
<message>
<source>Two in a line</source>
<translation>兩子一線</translation>
</message>
<message>
<source>Two nodes have the id “{name}”.</source>
<translation>有兩個節點的 id 都是「{name}」。</translation>
</message>
<message>
<source>Two nodes have the name “{name}”.</source>
<translation>有兩個節點都叫「{name}」。</translation>
</message>
<message>
<source>Two-way</source>
<translation>雙向</translation>
</message>
<message>
<source>Type a board…</source>
<translation>輸入盤面…</translation>
</message>
<message>
<source>Type a line</source>
<translation>輸入一行</translation>
</message>
<message>
<source>Type a move</source>
<translation>輸入走步</translation>
</message>
<message>
<source>Type a move…</source>
<translation>輸入走步…</translation>
</message>
<message>
<source>Type a node, or select one in any view</source>
<translation>輸入節點，或在任一畫面中選取</translation>
</message>
<message>
<source>Type a tree</source>
<translation>輸入樹</translation>
</message>
<message>
<source>Type an edge: S A 3</source>
<translation>輸入邊：S A 3</translation>
</message>
<message>
<source>Type an order</source>
<translation>輸入順序</translation>
</message>
<message>
<source>Type an order…</source>
<translation>輸入順序…</translation>
</message>
<message>
<source>Type at least one edge, such as S A 3.</source>
<translation>請至少輸入一條邊，例如 S A 3。</translation>
</message>
<message>
<source>Type h for each node</source>
<translation>輸入每個節點的 h</translation>
</message>
<message>
<source>Type the boards</source>
<translation>輸入盤面</translation>
</message>
<message>
<source>Type the graph</source>
<translation>輸入圖</translation>
</message>
<message>
<source>Type the graph…</source>
<translation>輸入圖…</translation>
</message>
<message>
<source>Type the nodes in the order in which they are taken.</source>
<translation>請依取出的順序輸入節點。</translation>
</message>
<message>
<source>Type…</source>
<translation>輸入…</translation>
</message>
<message>
<source>UCB</source>
<translation>UCB</translation>
</message>
<message>
<source>UCB stands for upper confidence bound: how good the move might still turn out to be.</source>
<translation>UCB 是信賴上界：這個走步最後還可能有多好。</translation>
</message>
<message>
<source>Undo</source>
<translation>復原</translation>
</message>
<message>
<source>Undo in the lesson</source>
<translation>復原課程的變更</translation>
</message>
<message>
<source>Unfinished: its best route so far costs {cost}, and the optimum is {optimum}.</source>
<translation>未完成：目前最佳路線的成本是 {cost}，最佳成本是 {optimum}。</translation>
</message>
<message>
<source>Unfinished: its best route so far costs {cost}.</source>
<translation>未完成：目前最佳路線的成本是 {cost}。</translation>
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
<translation>均一成本</translation>
</message>
<message>
<source>Uniform cost needs the same care. Ask students to find the goal test in their own code.</source>
<translation>均一成本搜尋也要同樣小心。請學生在自己的程式中找出目標測試。</translation>
</message>
<message>
<source>Uniform cost, greedy and A* are the same loop. Only the order of the queue differs.</source>
<translation>均一成本、貪婪和 A* 是同一個迴圈，只差在佇列的順序。</translation>
</message>
<message>
<source>Uniform cost, greedy, A*, and A* with w = 3.</source>
<translation>均一成本、貪婪、A*，以及 w = 3 的 A*。</translation>
</message>
<message>
<source>Uniform cost: the cheapest</source>
<translation>均一成本：最便宜的</translation>
</message>
<message>
<source>Uninformed</source>
<translation>無資訊</translation>
</message>
<message>
<source>Uninformed search</source>
<translation>無資訊搜尋</translation>
</message>
<message>
<source>Unknown</source>
<translation>未知</translation>
</message>
<message>
<source>Unknown id on line {line}, not marked: “{id}”</source>
<translation>第 {line} 行的學號不明，未批改：「{id}」</translation>
</message>
<message>
<source>Unsaved work would not survive a crash just now. {cause}</source>
<translation>目前若程式當掉，未儲存的內容將無法復原。{cause}</translation>
</message>
<message>
<source>Unsolvable: the start and the goal differ in parity, which no slide can change. Swapping any two tiles would make it solvable.</source>
<translation>無解：起點和目標的奇偶性不同，怎麼滑動都無法改變。任意交換兩個方塊就會有解。</translation>
</message>
<message>
<source>Untitled</source>
<translation>未命名</translation>
</message>
<message>
<source>Untitled lesson</source>
<translation>未命名課程</translation>
</message>
<message>
<source>Up and Down, or Shift and the arrows, go through your moves. Enter makes one.</source>
<translation>用上下鍵或 Shift 加方向鍵瀏覽你的走步，Enter 出牌。</translation>
</message>
<message>
<source>Up or Down shows a cursor, the arrows move it, and Enter chooses a piece or a square. Escape hides it, and gives Left and Right back to the timeline.</source>
<translation>上下鍵顯示游標，方向鍵移動游標，Enter 選擇棋子或格子。Esc 隱藏游標，並把左右鍵還給時間軸。</translation>
</message>
<message>
<source>Up or Down starts selecting nodes with the arrows, and Escape stops. Enter or a digit edits the selected node. Drag a node sideways to reorder it.</source>
<translation>按上下鍵開始用方向鍵選取節點，Esc 結束。Enter 或數字鍵編輯選取的節點。左右拖曳節點可重新排序。</translation>
</message>
<message>
<source>Up to the whole map</source>
<translation>最多整張地圖</translation>
</message>
<message>
<source>Up to {most:,} lines can be typed. Open a file.</source>
<translation>最多只能輸入 {most:,} 行。請改為開啟檔案。</translation>
</message>
<message>
<source>Update</source>
<translation>更新</translation>
</message>
<message>
<source>Use 0 for the blank and / between rows: 724/506/831 or 1,2,3/4,0,5.</source>
<translation>以 0 表示空格，各列之間加 /：724/506/831 或 1,2,3/4,0,5。</translation>
</message>
<message>
<source>Use it anyway</source>
<translation>仍要使用</translation>
</message>
<message>
<source>Use the next screen</source>
<translation>改用下一個螢幕</translation>
</message>
<message>
<source>Usual start</source>
<translation>標準開局</translation>
</message>
<message>
<source>Usual weights</source>
<translation>預設權重</translation>
</message>
<message>
<source>Value</source>
<translation>值</translation>
</message>
<message>
<source>Value at the root: {value}</source>
<translation>根節點的值：{value}</translation>
</message>
<message>
<source>Value for the mover: {value}</source>
<translation>對走棋方的值：{value}</translation>
</message>
<message>
<source>Value: {value}</source>
<translation>值：{value}</translation>
</message>
<message>
<source>Values rise from the leaves</source>
<translation>值從葉節點往上傳</translation>
</message>
<message>
<source>Vary quiescence</source>
<translation>改變寧靜搜尋</translation>
</message>
<message>
<source>Vary the algorithm</source>
<translation>改變演算法</translation>
</message>
<message>
<source>Vary the exploration</source>
<translation>改變探索</translation>
</message>
<message>
<source>Vary the ordering</source>
<translation>改變排序</translation>
</message>
<message>
<source>Vary the table</source>
<translation>改變同形表</translation>
</message>
<message>
<source>Verdict</source>
<translation>判定</translation>
</message>
<message>
<source>Verdict: {verdict}</source>
<translation>判定：{verdict}</translation>
</message>
<message>
<source>Vietnamese (Windows-1258)</source>
<translation>越南文 (Windows-1258)</translation>
</message>
<message>
<source>View</source>
<translation>畫面</translation>
</message>
<message>
<source>Violations</source>
<translation>違反之處</translation>
</message>
<message>
<source>Visit</source>
<translation>造訪</translation>
</message>
<message>
<source>Visit all goals</source>
<translation>造訪所有目標</translation>
</message>
<message>
<source>Visit the {most} nearest to the start</source>
<translation>造訪離起點最近的 {most} 個</translation>
</message>
<message>
<source>Visit them all</source>
<translation>全部造訪</translation>
</message>
<message>
<source>Visit {node}: {why}.</source>
<translation>拜訪 {node}：{why}。</translation>
</message>
<message>
<source>Visited</source>
<translation>已造訪</translation>
</message>
<message>
<source>Visits</source>
<translation>造訪</translation>
</message>
<message>
<source>Visits: {n:,}</source>
<translation>造訪：{n:,}</translation>
</message>
<message>
<source>Waiting in the frontier of the goal's side.</source>
<translation>在目標端的邊界中等候。</translation>
</message>
<message>
<source>Waiting in the frontier.</source>
<translation>在邊界中等候。</translation>
</message>
<message>
<source>Waiting, by name</source>
<translation>等候中（依名稱）</translation>
</message>
<message>
<source>Waits again</source>
<translation>再次等候</translation>
</message>
<message>
<source>Walk this map while obstacles move: A* again, D* Lite or LRTA*.</source>
<translation>在障礙物移動時走過這張地圖：重跑 A*、D* Lite 或 LRTA*。</translation>
</message>
<message>
<source>Walked</source>
<translation>已走</translation>
</message>
<message>
<source>Wall</source>
<translation>牆</translation>
</message>
<message>
<source>Wall not yet seen</source>
<translation>尚未看到的牆</translation>
</message>
<message>
<source>Walls cut off the goal, wherever the asteroids go.</source>
<translation>不論小行星移到哪裡，牆都隔開了目標。</translation>
</message>
<message>
<source>Walls cut off the goal. LRTA* cannot tell, and would raise h for ever.</source>
<translation>牆隔開了目標。LRTA* 無法察覺，會永遠提高 h。</translation>
</message>
<message>
<source>Walls opened for loops</source>
<translation>打通成迴路的牆</translation>
</message>
<message>
<source>Watch</source>
<translation>觀戰</translation>
</message>
<message>
<source>Watch a round begin from Hard’s seat. What can it know about the other hand?</source>
<translation>從困難級的座位看一局開始。它能知道對方手牌的什麼？</translation>
</message>
<message>
<source>Water</source>
<translation>水域</translation>
</message>
<message>
<source>We cannot know in advance how deep the clock will let us go. How can a move always be ready?</source>
<translation>我們無法預知時間容許搜多深。怎樣才能隨時有一步可走？</translation>
</message>
<message>
<source>We want a route from a **start** to a **goal**.

The **frontier** holds the nodes that wait their turn.

- Take a node from the frontier.
- If it is the goal, stop.
- If not, **expand** it: add its successors.

**Which node should we take next?**</source>
<translation>我們要找一條從**起點**到**目標**的路線。

**邊界**存放等待處理的節點。

- 從邊界取出一個節點。
- 如果是目標，就停止。
- 否則**展開**它：加入它的後繼。

**接下來該取哪個節點？**</translation>
</message>
<message>
<source>Web page</source>
<translation>網頁</translation>
</message>
<message>
<source>Weight</source>
<translation>權重</translation>
</message>
<message>
<source>Weights of the evaluation</source>
<translation>評估函數的權重</translation>
</message>
<message>
<source>Weights…</source>
<translation>權重…</translation>
</message>
<message>
<source>Went out</source>
<translation>出完</translation>
</message>
<message>
<source>Western European (Macintosh)</source>
<translation>西歐語系 (Macintosh)</translation>
</message>
<message>
<source>Western European (Windows-1252)</source>
<translation>西歐語系 (Windows-1252)</translation>
</message>
<message>
<source>What A* does when it knows nothing, and when it knows everything.</source>
<translation>A* 一無所知時會怎樣，無所不知時又會怎樣。</translation>
</message>
<message>
<source>What a seat knows</source>
<translation>一方所知的資訊</translation>
</message>
<message>
<source>What are the rules?</source>
<translation>規則是什麼？</translation>
</message>
<message>
<source>What comes next?</source>
<translation>下一步是什麼？</translation>
</message>
<message>
<source>What do {low} and {high} stand for?</source>
<translation>{low} 和 {high} 代表什麼？</translation>
</message>
<message>
<source>What does the file hold?</source>
<translation>檔案的內容是什麼？</translation>
</message>
<message>
<source>What h was worth</source>
<translation>h 的價值</translation>
</message>
<message>
<source>What happened</source>
<translation>發生的事</translation>
</message>
<message>
<source>What happens</source>
<translation>事件</translation>
</message>
<message>
<source>What happens at each step?</source>
<translation>每一步發生什麼事？</translation>
</message>
<message>
<source>What has been played?</source>
<translation>已經下了哪些走步？</translation>
</message>
<message>
<source>What is a search?</source>
<translation>什麼是搜尋？</translation>
</message>
<message>
<source>What is on show</source>
<translation>目前顯示的內容</translation>
</message>
<message>
<source>What is the board at this node?</source>
<translation>這個節點的盤面為何？</translation>
</message>
<message>
<source>What is the cost of an edge?</source>
<translation>哪一項是邊的成本？</translation>
</message>
<message>
<source>What is this position worth?</source>
<translation>這個局面值多少？</translation>
</message>
<message>
<source>What it learnt goes out of date</source>
<translation>學到的會過時</translation>
</message>
<message>
<source>What limits the search</source>
<translation>搜尋的限制方式</translation>
</message>
<message>
<source>What one seat knows</source>
<translation>一方所知的資訊</translation>
</message>
<message>
<source>What the board shows</source>
<translation>盤面顯示的內容</translation>
</message>
<message>
<source>What the code printed</source>
<translation>程式碼的輸出</translation>
</message>
<message>
<source>What this step did</source>
<translation>這一步做了什麼</translation>
</message>
<message>
<source>What to compare with</source>
<translation>比較的對象</translation>
</message>
<message>
<source>When Bucharest appears, ask whether we may stop. Stopping here is a common mistake in homework.</source>
<translation>Bucharest 出現時，問學生能不能停。在這裡停下是作業中常見的錯誤。</translation>
</message>
<message>
<source>When G first appears, ask whether we may stop. Not yet: D and C are cheaper, and might lead to a better route.</source>
<translation>G 第一次出現時，問學生能不能停。還不行：D 和 C 更便宜，可能通往更好的路線。</translation>
</message>
<message>
<source>When a node is generated</source>
<translation>產生節點時</translation>
</message>
<message>
<source>When a node is taken</source>
<translation>取出節點時</translation>
</message>
<message>
<source>When alpha-beta cuts</source>
<translation>Alpha-beta 何時剪枝</translation>
</message>
<message>
<source>When does this search stop?</source>
<translation>這個搜尋何時停止？</translation>
</message>
<message>
<source>When nothing is left, a new round begins at the start.</source>
<translation>沒有可走的節點時，從起點開始新的一輪。</translation>
</message>
<message>
<source>When the obstacles move: search again, repair the last search, or learn on the way.</source>
<translation>障礙物會移動時：重新搜尋、修補上一次搜尋，或邊走邊學。</translation>
</message>
<message>
<source>When was a node reached?</source>
<translation>何時到達某個節點？</translation>
</message>
<message>
<source>Where A* came from</source>
<translation>A* 的由來</translation>
</message>
<message>
<source>Where could a ship be?</source>
<translation>船可能在哪裡？</translation>
</message>
<message>
<source>Where did I go wrong?</source>
<translation>我哪裡錯了？</translation>
</message>
<message>
<source>Where does h come from?</source>
<translation>h 從何而來？</translation>
</message>
<message>
<source>Where h falls too far</source>
<translation>h 下降過多之處</translation>
</message>
<message>
<source>Where it does badly</source>
<translation>它不擅長的地方</translation>
</message>
<message>
<source>Where there is no route it raises an error or exits. None would be clearer.</source>
<translation>沒有路線時它會引發錯誤或結束程式。傳回 None 會更清楚。</translation>
</message>
<message>
<source>Where there is no route it returns an empty list, which also means that the start is a goal. None would be clearer.</source>
<translation>沒有路線時它傳回空串列，但這也表示起點就是目標。傳回 None 會更清楚。</translation>
</message>
<message>
<source>Where will the character move next, and why?</source>
<translation>角色下一步會走到哪裡？為什麼？</translation>
</message>
<message>
<source>Which cells did this tick touch?</source>
<translation>這個時刻觸及了哪些格子？</translation>
</message>
<message>
<source>Which column holds the answers?</source>
<translation>哪一欄是答案？</translation>
</message>
<message>
<source>Which comes first in the start and the goal?</source>
<translation>起點和目標的座標，哪一項在前？</translation>
</message>
<message>
<source>Which encoding has the file?</source>
<translation>這個檔案使用哪種編碼？</translation>
</message>
<message>
<source>Which game should be opened?</source>
<translation>要開啟哪一局？</translation>
</message>
<message>
<source>Which goes first?</source>
<translation>誰先？</translation>
</message>
<message>
<source>Which level wins more often?</source>
<translation>哪個等級較常獲勝？</translation>
</message>
<message>
<source>Which line is running?</source>
<translation>正在執行哪一行？</translation>
</message>
<message>
<source>Which line of my search made this step?</source>
<translation>我的搜尋是哪一行走了這一步？</translation>
</message>
<message>
<source>Which move does Monte Carlo try next?</source>
<translation>蒙地卡羅接下來試哪一步？</translation>
</message>
<message>
<source>Which move to try next</source>
<translation>接下來試哪一步</translation>
</message>
<message>
<source>Which moves did it search?</source>
<translation>搜尋了哪些走步？</translation>
</message>
<message>
<source>Which node is next?</source>
<translation>下一個是哪個節點？</translation>
</message>
<message>
<source>Which node will be taken next, and why?</source>
<translation>下一個取出的是哪個節點？為什麼？</translation>
</message>
<message>
<source>Which number stands for a wall?</source>
<translation>哪個數字代表牆？</translation>
</message>
<message>
<source>Which one, when?</source>
<translation>何時用哪一種？</translation>
</message>
<message>
<source>Which pixels are walls?</source>
<translation>哪些像素是牆？</translation>
</message>
<message>
<source>Which routes has it found?</source>
<translation>它找到了哪些路線？</translation>
</message>
<message>
<source>Which routes has it tried?</source>
<translation>試過哪些路線？</translation>
</message>
<message>
<source>Which rule makes it hard?</source>
<translation>哪條規則使它變難？</translation>
</message>
<message>
<source>Which scenario?</source>
<translation>哪一個情境？</translation>
</message>
<message>
<source>Which search does better?</source>
<translation>哪個搜尋表現較好？</translation>
</message>
<message>
<source>Which sheet should be opened?</source>
<translation>要開啟哪一個工作表？</translation>
</message>
<message>
<source>Which tiles are still unseen?</source>
<translation>哪些牌還沒出現？</translation>
</message>
<message>
<source>Which way do the edges run?</source>
<translation>邊的方向為何？</translation>
</message>
<message>
<source>While presenting</source>
<translation>簡報時</translation>
</message>
<message>
<source>White</source>
<translation>白方</translation>
</message>
<message>
<source>White looks no further than its own move. What will it play?</source>
<translation>白方只看自己的這一步。它會怎麼走？</translation>
</message>
<message>
<source>White paper</source>
<translation>白紙</translation>
</message>
<message>
<source>Who is ahead?</source>
<translation>誰領先？</translation>
</message>
<message>
<source>Who is at the root</source>
<translation>誰在根節點</translation>
</message>
<message>
<source>Who moves…</source>
<translation>由誰走…</translation>
</message>
<message>
<source>Whose h is in the column “{name}”?</source>
<translation>「{name}」欄是哪個節點的 h？</translation>
</message>
<message>
<source>Whose view</source>
<translation>誰的視角</translation>
</message>
<message>
<source>Why</source>
<translation>原因</translation>
</message>
<message>
<source>Why A* is optimal</source>
<translation>A* 為何是最佳的</translation>
</message>
<message>
<source>Why is A* optimal?</source>
<translation>為什麼 A* 是最佳的？</translation>
</message>
<message>
<source>Why this move, and what is wrong with the others?</source>
<translation>為什麼走這一步？其他走步有什麼問題？</translation>
</message>
<message>
<source>Why this move?</source>
<translation>為何走這步？</translation>
</message>
<message>
<source>Why this tile?</source>
<translation>為什麼出這張牌？</translation>
</message>
<message>
<source>Why?</source>
<translation>為什麼？</translation>
</message>
<message>
<source>Widen the beam. It then keeps the best route, and still returns the dearer one, because it goes by h alone.</source>
<translation>加寬集束。它會保留最佳路線，卻仍傳回較貴的那條，因為它只看 h。</translation>
</message>
<message>
<source>Width</source>
<translation>寬度</translation>
</message>
<message>
<source>Will A* keep to the branch that it is on? Watch the front of the queue.</source>
<translation>A* 會留在目前的分支上嗎？注意佇列的最前面。</translation>
</message>
<message>
<source>Winner</source>
<translation>勝方</translation>
</message>
<message>
<source>With</source>
<translation>使用</translation>
</message>
<message>
<source>With 5 goals, h is the distance to the nearest one, so it is still never too high. A* reaches a goal at a cost of 3, in 4 expansions.</source>
<translation>有 5 個目標時，h 是到最近目標的距離，所以仍然不會太高。A* 以成本 3 到達一個目標，只展開 4 次。</translation>
</message>
<message>
<source>With a 2 at both ends, Hard had to draw until it found one, and then played it. So it holds no other 2. Expert remembers: any that it has not seen must be in the boneyard.</source>
<translation>兩端都是 2，「困難」只好一直摸到有為止，然後把它打出。所以它手中沒有別的 2。「專家」記住了：還沒見過的那些必定在牌堆裡。</translation>
</message>
<message>
<source>With a budget of {budget:,}, the same search finds a route at step {expanded:,}.</source>
<translation>若上限為 {budget:,}，同樣的搜尋會在第 {expanded:,} 步找到路線。</translation>
</message>
<message>
<source>With a budget of {budget:,}, the same search finishes.</source>
<translation>預算為 {budget:,} 時，同一個搜尋就能完成。</translation>
</message>
<message>
<source>With a limit of 2 moves, the search ends without a route. That is a **cut-off**, not a failure: it left roads untried, so it cannot say that there is no route. A limit of 3 finds a route that costs 450.</source>
<translation>限制為 2 步時，搜尋結束而沒有路線。這是**截斷**，不是失敗：還有道路沒試過，所以不能說沒有路線。限制為 3 時會找到成本 450 的路線。</translation>
</message>
<message>
<source>With a random order, an exercise has no one right answer.</source>
<translation>順序若是隨機的，題目就沒有唯一的正確答案。</translation>
</message>
<message>
<source>With a width of 1, it drops Rimnicu Vilcea, which is on the best route, and returns 450. A beam never goes back for what it dropped. So it is quick, but it is neither optimal nor complete.</source>
<translation>寬度為 1 時，它捨棄了最佳路線上的 Rimnicu Vilcea，並傳回 450。集束從不回頭找捨棄的節點。所以它很快，但既不是最佳也不完備。</translation>
</message>
<message>
<source>With f = {f}, the node was never taken.</source>
<translation>由於 f = {f}，這個節點從未被取出。</translation>
</message>
<message>
<source>With h*, only the cells of a best route have the lowest f, 40. But open ground has many best routes, and all of them tie. Taking ties in order of arrival, A* expands 158 cells.</source>
<translation>用 h* 時，只有最佳路線上的格子有最小的 f，即 40。但空曠處有許多條最佳路線，全都同分。同分時依加入的先後取出，A* 展開 158 格。</translation>
</message>
<message>
<source>With no asteroids, fog or painting, the best route costs {cost}.</source>
<translation>沒有小行星、迷霧和塗畫時，最佳路線的成本為 {cost}。</translation>
</message>
<message>
<source>With no call of the goal test, it came to {node}: {why}.</source>
<translation>程式沒有呼叫目標測試，就來到 {node}：{why}。</translation>
</message>
<message>
<source>With no hit to follow up, it picked one of the alternate squares at random.</source>
<translation>沒有可追擊的命中點，它從間隔的格子中隨機選了一格。</translation>
</message>
<message>
<source>With no position to search, count the ways in which the fleet could lie.</source>
<translation>沒有局面可搜尋，就計算艦隊可能的擺法。</translation>
</message>
<message>
<source>With some tie rule, {name} makes the same steps.</source>
<translation>在某種同分規則下，{name} 的步驟完全相同。</translation>
</message>
<message>
<source>With the best moves first, one reply refutes each of the others, and 5 leaves are enough. In a deep tree that brings $b^d$ leaves down to about $b^{d/2}$: twice the depth for the same work.</source>
<translation>最好的走步排在最前時，其他每一步都只需一種回應就能反駁，5 個葉節點就夠了。在很深的樹中，這使葉節點從 $b^d$ 降到約 $b^{d/2}$：同樣的工作量，兩倍的深度。</translation>
</message>
<message>
<source>With the limits 0, 1 and 2, it finds the same route as breadth-first search. It repeats some work, but it has to remember only the path that it is on.</source>
<translation>界限依序為 0、1、2，它找到和廣度優先搜尋相同的路線。它重複了一些工作，但只需要記住目前的路徑。</translation>
</message>
<message>
<source>With the private notes</source>
<translation>包含講者備註</translation>
</message>
<message>
<source>With these settings no problem is short enough to do by hand.</source>
<translation>在這些設定下，沒有短到能手算的問題。</translation>
</message>
<message>
<source>With these settings, too few exercises take {steps} steps.</source>
<translation>在這些設定下，恰好 {steps} 步的題目太少。</translation>
</message>
<message>
<source>With ties going to straight moves, it walks into the pocket, feels its way along the rock, and climbs out. It arrives in 14 moves. The dashed route takes 7.</source>
<translation>同分時直走優先，於是它走進凹處，沿著岩石摸索，再繞出來。它用 14 步抵達。虛線的路線只要 7 步。</translation>
</message>
<message>
<source>Within {w}·C*, if h is admissible</source>
<translation>不超過 {w}·C*，若 h 可採納</translation>
</message>
<message>
<source>Within {w}·C*, if h is consistent</source>
<translation>不超過 {w}·C*，若 h 一致</translation>
</message>
<message>
<source>Without</source>
<translation>不使用</translation>
</message>
<message>
<source>Without an evaluation, how could a program tell whether a move is good?</source>
<translation>沒有評估函數，程式要怎麼知道一步棋好不好？</translation>
</message>
<message>
<source>Without exploration</source>
<translation>沒有探索</translation>
</message>
<message>
<source>Without reopening</source>
<translation>不重新開啟</translation>
</message>
<message>
<source>Without that cause, it finds the best route if it also skips all repeated states.</source>
<translation>排除該原因後，若再略過所有重複的狀態，就能找到最佳路線。</translation>
</message>
<message>
<source>Work one sum aloud, and leave the rest to the class. Ask which city uniform cost would take.</source>
<translation>先示範算一個，其餘交給全班。問學生均一成本搜尋會取哪個城市。</translation>
</message>
<message>
<source>Work out the rest on paper, or open this scene in Search Explorer.</source>
<translation>請在紙上完成其餘部分，或在 Search Explorer 中開啟這個場景。</translation>
</message>
<message>
<source>Work out {f} for each waiting node. The least goes first.</source>
<translation>為每個等待中的節點計算 {f}，最小的先取出。</translation>
</message>
<message>
<source>Working out the next move…</source>
<translation>正在計算下一步…</translation>
</message>
<message>
<source>Working out the optimum…</source>
<translation>正在計算最佳成本…</translation>
</message>
<message>
<source>World…</source>
<translation>世界…</translation>
</message>
<message>
<source>Worst first</source>
<translation>最差在前</translation>
</message>
<message>
<source>Worst move first</source>
<translation>最差的走步先看</translation>
</message>
<message>
<source>Wreck</source>
<translation>沉船</translation>
</message>
<message>
<source>Write `search(problem)`, and return the route. It may ask for:

- `problem.start`
- `problem.is_goal(state)`
- `problem.successors(state)`
- `problem.h(state)`

The board shows what your code asked for.</source>
<translation>撰寫 `search(problem)` 並傳回路線。它可以查詢：

- `problem.start`
- `problem.is_goal(state)`
- `problem.successors(state)`
- `problem.h(state)`

盤面會顯示你的程式碼查詢了什麼。</translation>
</message>
<message>
<source>Write a board row by row with 0 for the blank, such as 123/405/786, or as the blank's moves from the start in the letters U, D, L and R, such as UL.</source>
<translation>盤面請逐列寫出，以 0 代表空格，例如 123/405/786；或寫出空格從起點起的走步，用 U（上）、D（下）、L（左）、R（右），例如 UL。</translation>
</message>
<message>
<source>Write a cell as (x, y).</source>
<translation>格子請寫成 (x, y)。</translation>
</message>
<message>
<source>Write a node as its cell and the goals visited, such as (2, 3) AC.</source>
<translation>節點請寫成格子加上已造訪的目標，例如 (2, 3) AC。</translation>
</message>
<message>
<source>Write a node as its name.</source>
<translation>節點請寫名稱。</translation>
</message>
<message>
<source>Write an edge as S A 3 or S &gt; A 3, and an h as A = 4. Put a name with spaces between quotation marks.</source>
<translation>邊請寫成 S A 3 或 S &gt; A 3，h 寫成 A = 4。含空白的名稱請加上引號。</translation>
</message>
<message>
<source>Write down all that a move requires.</source>
<translation>寫下一次移動的所有條件。</translation>
</message>
<message>
<source>Write it in this form: {form}</source>
<translation>請寫成這種形式：{form}</translation>
</message>
<message>
<source>Write one probability before each child, as in [1/3:6, 2/3:9].</source>
<translation>請在每個子節點前寫一個機率，例如 [1/3:6, 2/3:9]。</translation>
</message>
<message>
<source>Write the chain on the board: f(n) ≤ C* &lt; f(G).</source>
<translation>在黑板上寫下這串不等式：f(n) ≤ C* &lt; f(G)。</translation>
</message>
<message>
<source>Wrong: {wrong}. Unanswered: {blank}.</source>
<translation>答錯：{wrong}。未作答：{blank}。</translation>
</message>
<message>
<source>X</source>
<translation>X</translation>
</message>
<message>
<source>X has taken the centre. Of O’s 8 replies, the 4 corners draw, and the 4 edges lose. A solved game has such an answer for every position.</source>
<translation>X 佔了中央。O 的 8 種回應中，4 個角是和局，4 個邊會輸。已破解的遊戲對每個局面都有這樣的答案。</translation>
</message>
<message>
<source>X has taken the centre. Should O take a corner or an edge?</source>
<translation>X 佔了中央。O 該下角還是邊？</translation>
</message>
<message>
<source>XML cannot hold the name “{name}”.</source>
<translation>XML 無法存放名稱「{name}」。</translation>
</message>
<message>
<source>XML that defines entities or types of its own is not read.</source>
<translation>不讀取自訂實體或型別的 XML。</translation>
</message>
<message>
<source>Yellow</source>
<translation>黃方</translation>
</message>
<message>
<source>Yes</source>
<translation>是</translation>
</message>
<message>
<source>Yes, if costs are above 0</source>
<translation>是，若成本大於 0</translation>
</message>
<message>
<source>Yes, if costs are above 0 or states finite</source>
<translation>是，若成本大於 0 或狀態有限</translation>
</message>
<message>
<source>Yes, if it reaches the end of the game</source>
<translation>是，只要搜到終局</translation>
</message>
<message>
<source>Yes: it is data</source>
<translation>是：這是資料</translation>
</message>
<message>
<source>Yes: letter case does not matter</source>
<translation>是：不分大小寫</translation>
</message>
<message>
<source>Yes: they are free</source>
<translation>是：它們是空地</translation>
</message>
<message>
<source>You</source>
<translation>你</translation>
</message>
<message>
<source>You add h into g, so the h of every state on a route is counted in its cost. Keep g apart from f.</source>
<translation>你把 h 加進了 g，所以路線上每個狀態的 h 都被算進成本。請把 g 和 f 分開。</translation>
</message>
<message>
<source>You are out, and score {n}.</source>
<translation>你出完了牌，得 {n} 分。</translation>
</message>
<message>
<source>You cannot play at {square}.</source>
<translation>不能下在 {square}。</translation>
</message>
<message>
<source>You cannot play or draw, so pass.</source>
<translation>你無牌可出也無牌可摸，請跳過。</translation>
</message>
<message>
<source>You cannot play, so draw.</source>
<translation>你無牌可出，請摸牌。</translation>
</message>
<message>
<source>You could not play and the boneyard is empty, so you passed.</source>
<translation>你無牌可出，牌堆也空了，所以跳過。</translation>
</message>
<message>
<source>You could not play, and drew a tile.</source>
<translation>你無牌可出，摸了一張牌。</translation>
</message>
<message>
<source>You could not play, and drew {tile}.</source>
<translation>你無牌可出，摸到 {tile}。</translation>
</message>
<message>
<source>You cut at MAX's nodes, but not at MIN's.</source>
<translation>你在 MAX 的節點剪枝，卻不在 MIN 的節點剪枝。</translation>
</message>
<message>
<source>You cut at MIN's nodes, but not at MAX's.</source>
<translation>你在 MIN 的節點剪枝，卻不在 MAX 的節點剪枝。</translation>
</message>
<message>
<source>You cut, so this is alpha-beta.</source>
<translation>你有剪枝，所以這是 Alpha-beta。</translation>
</message>
<message>
<source>You do not raise α at the root, so each of its moves is searched afresh.</source>
<translation>你沒有在根節點提高 α，所以它的每個走步都從頭搜尋。</translation>
</message>
<message>
<source>You find the cheaper route to {state} through {parent}, but {state} keeps its old place in the queue.</source>
<translation>你找到了經過 {parent} 到 {state} 的較便宜路線，但 {state} 仍留在佇列中的舊位置。</translation>
</message>
<message>
<source>You fired at {square} and hit.</source>
<translation>你射擊 {square}，命中。</translation>
</message>
<message>
<source>You fired at {square} and missed.</source>
<translation>你射擊 {square}，未命中。</translation>
</message>
<message>
<source>You fired at {square} and sank the {ship}.</source>
<translation>你射擊 {square}，擊沉了{ship}。</translation>
</message>
<message>
<source>You give each successor the g of its parent, without the cost of the move.</source>
<translation>你給每個後繼節點的是父節點的 g，沒有加上這一步的成本。</translation>
</message>
<message>
<source>You give each successor the h of its parent, and not its own.</source>
<translation>你給每個後繼的是其父節點的 h，而不是它自己的。</translation>
</message>
<message>
<source>You hand down only one of α and β, so a bound never reaches the deeper levels.</source>
<translation>你只往下傳 α 和 β 其中之一，所以界限到不了更深的層。</translation>
</message>
<message>
<source>You have MAX and MIN the wrong way round.</source>
<translation>你把 MAX 和 MIN 弄反了。</translation>
</message>
<message>
<source>You keep something from one call to the next, in a global variable or a default argument. The first search is right, and later ones go wrong.</source>
<translation>你用全域變數或預設引數，把資料從一次呼叫留到下一次。第一次搜尋是對的，之後的就會出錯。</translation>
</message>
<message>
<source>You leave a loop after the first child. Look at where you return, at your test for a cut, and at the order of α and β.</source>
<translation>你在第一個子節點之後就離開迴圈。請檢查回傳的位置、剪枝的條件，以及 α 和 β 的順序。</translation>
</message>
<message>
<source>You let a move that was cut tie with the best, though its value is only a bound.</source>
<translation>你讓被剪枝的走步與最佳走步同分，但它的值只是界限。</translation>
</message>
<message>
<source>You mark {state} as visited when it is added, so the cheaper route through {parent} is thrown away.</source>
<translation>你在加入 {state} 時就把它標為已造訪，所以經過 {parent} 的較便宜路線被丟掉了。</translation>
</message>
<message>
<source>You must get out of check.</source>
<translation>你必須先解除將軍。</translation>
</message>
<message>
<source>You must open with {tile}.</source>
<translation>你必須以 {tile} 開局。</translation>
</message>
<message>
<source>You never test whether the start is a goal.</source>
<translation>你從未測試起點是不是目標。</translation>
</message>
<message>
<source>You opened with {tile}.</source>
<translation>你以 {tile} 開局。</translation>
</message>
<message>
<source>You order the frontier by g alone, so h plays no part. That is uniform cost.</source>
<translation>你只依 g 排列邊界，所以 h 沒有作用。這是均一成本搜尋。</translation>
</message>
<message>
<source>You order the frontier by h alone, so the cost so far, g, plays no part.</source>
<translation>你只依 h 排列邊界，所以目前的成本 g 沒有作用。</translation>
</message>
<message>
<source>You played {tile} at end A.</source>
<translation>你在 A 端出牌 {tile}。</translation>
</message>
<message>
<source>You played {tile} at end B.</source>
<translation>你在 B 端出牌 {tile}。</translation>
</message>
<message>
<source>You replace the route to {state} with the one through {parent}, although it costs more.</source>
<translation>你把到 {state} 的路線換成經過 {parent} 的那一條，但它的成本更高。</translation>
</message>
<message>
<source>You return α or β in place of a value beyond them, and α = β is no cut. That is right, but together they lose some cuts.</source>
<translation>你以 α 或 β 取代超出範圍的值，而且 α = β 時不剪枝。這是對的，但兩者合用會少掉一些剪枝。</translation>
</message>
<message>
<source>You stop as soon as {goal} is generated, while a cheaper route is still waiting. Test for the goal when a state is taken.</source>
<translation>你一產生 {goal} 就停止，但還有更便宜的路線在等待。請在取出狀態時才測試目標。</translation>
</message>
<message>
<source>You subtract h from g. A* adds them.</source>
<translation>你從 g 減去 h。A* 是把兩者相加。</translation>
</message>
<message>
<source>You take states by their number of moves, so their cost, g, plays no part.</source>
<translation>你依走步數取出狀態，所以它們的成本 g 沒有作用。</translation>
</message>
<message>
<source>You take the highest value for MIN too.</source>
<translation>你對 MIN 也取最大值。</translation>
</message>
<message>
<source>You take the state with the highest priority value first. Take the lowest.</source>
<translation>你先取出優先值最高的狀態。請取出最低的。</translation>
</message>
<message>
<source>You test for the goal when a state is generated, and not when it is taken.</source>
<translation>你在產生狀態時測試目標，而不是在取出時。</translation>
</message>
<message>
<source>You win the round: +{n}</source>
<translation>你贏得這一回合：+{n}</translation>
</message>
<message>
<source>You win.</source>
<translation>你贏了。</translation>
</message>
<message>
<source>Your answer is the leaves that are evaluated, and then the value of the root.</source>
<translation>答案是被評估的葉節點，以及根節點的值。</translation>
</message>
<message>
<source>Your answer is the nodes in the order in which they are taken.</source>
<translation>答案是依取出順序排列的節點。</translation>
</message>
<message>
<source>Your answer is the values of {nodes}, in that order.</source>
<translation>答案是 {nodes} 的值，依此順序。</translation>
</message>
<message>
<source>Your best value begins at 0, and not at −∞ or ∞.</source>
<translation>你的最佳值從 0 開始，而不是 −∞ 或 ∞。</translation>
</message>
<message>
<source>Your code</source>
<translation>你的程式</translation>
</message>
<message>
<source>Your code stops with an error.</source>
<translation>你的程式碼因錯誤而停止。</translation>
</message>
<message>
<source>Your f gives h more weight than g, so it can overestimate.</source>
<translation>你的 f 給 h 的權重大於 g，所以可能高估。</translation>
</message>
<message>
<source>Your fleet</source>
<translation>你的艦隊</translation>
</message>
<message>
<source>Your g counts the moves. It should add up their costs.</source>
<translation>你的 g 計算的是走步數。它應該加總各步的成本。</translation>
</message>
<message>
<source>Your g is the cost of the last move only. Add the parent's g to it.</source>
<translation>你的 g 只是最後一步的成本。請加上父節點的 g。</translation>
</message>
<message>
<source>Your moves, as Hard scores them and as Expert rates your chance of winning.</source>
<translation>你的走步，附「困難」的評分與「專家」估計的勝率。</translation>
</message>
<message>
<source>Your own A*</source>
<translation>你自己的 A*</translation>
</message>
<message>
<source>Your own Python</source>
<translation>你自己的 Python</translation>
</message>
<message>
<source>Your own search needs a tree in which MAX and MIN take turns, with no chance.</source>
<translation>你自己的搜尋需要 MAX 與 MIN 輪流、且沒有機率節點的樹。</translation>
</message>
<message>
<source>Your own search runs on an exercise tree, from its root. In a board game, give your evaluation with --evaluate.</source>
<translation>你自己的搜尋要從練習樹的根節點執行。在棋類遊戲中，請用 --evaluate 指定你的評估函式。</translation>
</message>
<message>
<source>Your queue is ordered by the states’ names. Put the priority first in each entry, as in (priority, state).</source>
<translation>你的佇列是依狀態的名稱排序。請把優先值放在每個項目的最前面，例如 (優先值, 狀態)。</translation>
</message>
<message>
<source>Your search expands {state} again and again, and never ends. It must remember the states that it has expanded.</source>
<translation>你的搜尋一再展開 {state}，永遠不會結束。它必須記住已展開的狀態。</translation>
</message>
<message>
<source>Your search is right where there is a route. Elsewhere, return None.</source>
<translation>有路線時，你的搜尋是對的。沒有路線時，請傳回 None。</translation>
</message>
<message>
<source>Your search never ends.</source>
<translation>你的搜尋永遠不會結束。</translation>
</message>
<message>
<source>Your search takes the states in the right order, but returns the wrong route.</source>
<translation>你的搜尋以正確的順序取出狀態，但傳回的路線是錯的。</translation>
</message>
<message>
<source>Your searches and documents keep their conventions.</source>
<translation>你的搜尋和文件會保留原有的慣例。</translation>
</message>
<message>
<source>Your shots</source>
<translation>你的射擊</translation>
</message>
<message>
<source>Your turn</source>
<translation>輪到你了</translation>
</message>
<message>
<source>Your work is still open. Save it, and restart if anything looks wrong. If you report this, include the details below.</source>
<translation>你的工作仍然開著。請先儲存，若有異狀就重新啟動。回報問題時，請附上下方的詳細資料。</translation>
</message>
<message>
<source>Your {name} is wrong. {hint}</source>
<translation>你的 {name} 不對。{hint}</translation>
</message>
<message>
<source>Zero</source>
<translation>零</translation>
</message>
<message>
<source>Zoom in</source>
<translation>放大</translation>
</message>
<message>
<source>Zoom out</source>
<translation>縮小</translation>
</message>
<message>
<source>add it</source>
<translation>把它加入邊界</translation>
</message>
<message>
<source>adjacency list</source>
<translation>相鄰串列</translation>
</message>
<message>
<source>adjacency matrix</source>
<translation>相鄰矩陣</translation>
</message>
<message>
<source>against</source>
<translation>對</translation>
</message>
<message>
<source>all sunk on shot {n}</source>
<translation>第 {n} 發全數擊沉</translation>
</message>
<message>
<source>and</source>
<translation>且</translation>
</message>
<message>
<source>arrival {number:,}</source>
<translation>第 {number:,} 個加入</translation>
</message>
<message>
<source>arrived</source>
<translation>已到達</translation>
</message>
<message>
<source>at MAX: v = max(v, x)</source>
<translation>在 MAX：v = max(v, x)</translation>
</message>
<message>
<source>at MAX: v = max(v, x), and α = max(α, v)</source>
<translation>在 MAX：v = max(v, x)，α = max(α, v)</translation>
</message>
<message>
<source>at MIN: v = min(v, x)</source>
<translation>在 MIN：v = min(v, x)</translation>
</message>
<message>
<source>at MIN: v = min(v, x), and β = min(β, v)</source>
<translation>在 MIN：v = min(v, x)，β = min(β, v)</translation>
</message>
<message>
<source>at a new level: keep its best {width:,}, by h</source>
<translation>到新的一層：依 h 保留最好的 {width:,} 個</translation>
</message>
<message>
<source>at an end or the depth limit: return its value</source>
<translation>到終局或深度上限：傳回它的值</translation>
</message>
<message>
<source>at chance: v = v + p · value(child, −∞, ∞)</source>
<translation>在機率節點：v = v + p · 值(子節點, −∞, ∞)</translation>
</message>
<message>
<source>at chance: v = v + p · x</source>
<translation>在機率節點：v = v + p · x</translation>
</message>
<message>
<source>at each tick, until the goal:</source>
<translation>每個時刻，直到目標：</translation>
</message>
<message>
<source>b*</source>
<translation>b*</translation>
</message>
<message>
<source>b: moves from a position. m: depth. p: probability. n: a node's visits. N: its parent's visits.</source>
<translation>b：一個局面的走步數。m：深度。p：機率。n：節點的造訪次數。N：父節點的造訪次數。</translation>
</message>
<message>
<source>b: moves from a state. d: depth of the goal. m: greatest depth. ε: cheapest move.</source>
<translation>b：每個狀態的走步數。d：目標的深度。m：最大深度。ε：最小的單步成本。</translation>
</message>
<message>
<source>b^d, with b = {b}</source>
<translation>b^d，b = {b}</translation>
</message>
<message>
<source>back up: count the result on the way</source>
<translation>回傳：沿途計入結果</translation>
</message>
<message>
<source>battleship</source>
<translation>戰艦</translation>
</message>
<message>
<source>beside each change: rhs ← least cost + g</source>
<translation>在每個改變旁：rhs ← 最小的成本 + g</translation>
</message>
<message>
<source>best</source>
<translation>最佳</translation>
</message>
<message>
<source>best so far</source>
<translation>目前最佳</translation>
</message>
<message>
<source>best ← no route</source>
<translation>最佳 ← 沒有路線</translation>
</message>
<message>
<source>best ← the neighbour of least cost + h</source>
<translation>最佳 ← 成本 + h 最小的鄰格</translation>
</message>
<message>
<source>bound</source>
<translation>界限</translation>
</message>
<message>
<source>bound ← f of the start</source>
<translation>界限 ← 起點的 f</translation>
</message>
<message>
<source>bound ← the least f cut off; repeat</source>
<translation>界限 ← 被截斷者中最小的 f，再來一輪</translation>
</message>
<message>
<source>bound ← {bound:,}</source>
<translation>界限 ← {bound:,}</translation>
</message>
<message>
<source>bound ← ∞</source>
<translation>界限 ← ∞</translation>
</message>
<message>
<source>budget</source>
<translation>達上限</translation>
</message>
<message>
<source>cancelled</source>
<translation>已取消</translation>
</message>
<message>
<source>carrier</source>
<translation>航空母艦</translation>
</message>
<message>
<source>cells</source>
<translation>個格子</translation>
</message>
<message>
<source>cells along a side</source>
<translation>個格子排在一邊</translation>
</message>
<message>
<source>cells set apart by spaces</source>
<translation>格子以空白分隔</translation>
</message>
<message>
<source>chosen from {count} tied</source>
<translation>從 {count} 個同分者中選出</translation>
</message>
<message>
<source>column “{name}” left out</source>
<translation>已略去「{name}」欄</translation>
</message>
<message>
<source>cost {cost} = C*</source>
<translation>成本 {cost} = C*</translation>
</message>
<message>
<source>cost {cost} &gt; C* = {optimum}</source>
<translation>成本 {cost} &gt; C* = {optimum}</translation>
</message>
<message>
<source>costs from column {number}</source>
<translation>成本取自第 {number} 欄</translation>
</message>
<message>
<source>costs from “{name}”</source>
<translation>成本取自「{name}」</translation>
</message>
<message>
<source>costs in {unit}</source>
<translation>成本單位為 {unit}</translation>
</message>
<message>
<source>counts in line {line}</source>
<translation>第 {line} 行是數量</translation>
</message>
<message>
<source>cruiser</source>
<translation>巡洋艦</translation>
</message>
<message>
<source>cut off</source>
<translation>被隔開</translation>
</message>
<message>
<source>dark walls</source>
<translation>深色是牆</translation>
</message>
<message>
<source>deepest first, then f = h</source>
<translation>最深者優先，再依 f = h</translation>
</message>
<message>
<source>depth</source>
<translation>深度</translation>
</message>
<message>
<source>depth {depth}</source>
<translation>深度 {depth}</translation>
</message>
<message>
<source>destroyer</source>
<translation>驅逐艦</translation>
</message>
<message>
<source>dict of neighbours</source>
<translation>鄰居字典</translation>
</message>
<message>
<source>down</source>
<translation>下</translation>
</message>
<message>
<source>down-left</source>
<translation>左下</translation>
</message>
<message>
<source>down-right</source>
<translation>右下</translation>
</message>
<message>
<source>drawn at random from {count} tied</source>
<translation>從 {count} 個同分者中隨機抽出</translation>
</message>
<message>
<source>each event taken for a generated node</source>
<translation>每個事件都視為產生一個節點</translation>
</message>
<message>
<source>earlier loss</source>
<translation>較早的負局</translation>
</message>
<message>
<source>earlier win</source>
<translation>較早的勝局</translation>
</message>
<message>
<source>edge list</source>
<translation>邊的清單</translation>
</message>
<message>
<source>edges</source>
<translation>條邊</translation>
</message>
<message>
<source>edges name nodes by their places in the list</source>
<translation>邊以節點在清單中的位置指稱節點</translation>
</message>
<message>
<source>either skip it</source>
<translation>略過它</translation>
</message>
<message>
<source>else add it</source>
<translation>否則加入</translation>
</message>
<message>
<source>else for each successor:</source>
<translation>否則對每個後繼：</translation>
</message>
<message>
<source>else if expanded: reopen it</source>
<translation>否則，如果它已展開：重新開啟它</translation>
</message>
<message>
<source>else if it ties: move, {count:,} times at most</source>
<translation>否則若同分：走過去，最多 {count:,} 次</translation>
</message>
<message>
<source>else if waiting as cheaply: skip it</source>
<translation>否則，如果邊界中的同一狀態不比它貴：略過</translation>
</message>
<message>
<source>else if waiting: replace that entry</source>
<translation>否則，如果該狀態已在邊界中：用它取代</translation>
</message>
<message>
<source>else it is stuck: return no path</source>
<translation>否則就卡住了：傳回沒有路徑</translation>
</message>
<message>
<source>else restart, with a random walk</source>
<translation>否則以隨機漫步重新開始</translation>
</message>
<message>
<source>else work out its h</source>
<translation>否則算出它的 h</translation>
</message>
<message>
<source>empty cells are free</source>
<translation>空白的格子是空地</translation>
</message>
<message>
<source>evaluate gave {answer}, but must give a number.</source>
<translation>evaluate 傳回 {answer}，但必須傳回數字。</translation>
</message>
<message>
<source>evaluated</source>
<translation>評估</translation>
</message>
<message>
<source>every edge costs 1</source>
<translation>每條邊的成本都是 1</translation>
</message>
<message>
<source>expand: add one untried move</source>
<translation>展開：加入一個沒試過的走步</translation>
</message>
<message>
<source>expanded</source>
<translation>已展開</translation>
</message>
<message>
<source>expanded {count:,}</source>
<translation>展開 {count:,}</translation>
</message>
<message>
<source>expanded {expanded:,}   generated {generated:,}   frontier {held:,}</source>
<translation>已展開 {expanded:,}   已產生 {generated:,}   邊界 {held:,}</translation>
</message>
<message>
<source>expanded {expanded:,}   generated {generated:,}   path {held:,}</source>
<translation>已展開 {expanded:,}   已產生 {generated:,}   路徑 {held:,}</translation>
</message>
<message>
<source>f = depth</source>
<translation>f = 深度</translation>
</message>
<message>
<source>f = depth, the greatest first</source>
<translation>f = 深度，大者優先</translation>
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
<translation>各步的 f</translation>
</message>
<message>
<source>f does not rise after this step.</source>
<translation>這一步之後 f 不再上升。</translation>
</message>
<message>
<source>f is what this search goes by: here {sum}.</source>
<translation>f 是這個搜尋的排序依據：此處 {sum}。</translation>
</message>
<message>
<source>f of each node taken</source>
<translation>各取出節點的 f</translation>
</message>
<message>
<source>f of the node taken</source>
<translation>取出節點的 f</translation>
</message>
<message>
<source>f passes a value</source>
<translation>f 超過某個值</translation>
</message>
<message>
<source>first by name of {count} tied</source>
<translation>{count} 個同分者中名稱排最前</translation>
</message>
<message>
<source>first in of {count} tied</source>
<translation>{count} 個同分者中最先加入</translation>
</message>
<message>
<source>for each child: x = value(child)</source>
<translation>對每個子節點：x = 值(子節點)</translation>
</message>
<message>
<source>for each child: x = value(child, α, β)</source>
<translation>對每個子節點：x = 值(子節點, α, β)</translation>
</message>
<message>
<source>for each jump point:</source>
<translation>逐一處理每個跳點：</translation>
</message>
<message>
<source>for each side in turn:</source>
<translation>兩端輪流執行：</translation>
</message>
<message>
<source>for each successor:</source>
<translation>逐一處理每個後繼節點：</translation>
</message>
<message>
<source>for sliding puzzles</source>
<translation>用於滑塊拼圖</translation>
</message>
<message>
<source>forget the last search</source>
<translation>忘掉上一次搜尋</translation>
</message>
<message>
<source>frontier</source>
<translation>邊界</translation>
</message>
<message>
<source>frontier ← the start</source>
<translation>把起點放入邊界</translation>
</message>
<message>
<source>frontiers ← the start; the goal</source>
<translation>把起點和目標分別放入兩端的邊界</translation>
</message>
<message>
<source>g = {g}</source>
<translation>g = {g}</translation>
</message>
<message>
<source>g and f must be numbers, not {value}.</source>
<translation>g 和 f 必須是數字，不能是 {value}。</translation>
</message>
<message>
<source>g and rhs for each cell</source>
<translation>每格的 g 和 rhs</translation>
</message>
<message>
<source>g is the cost of the moves made so far.</source>
<translation>g 是目前為止所有移動的成本。</translation>
</message>
<message>
<source>g is the cost so far, and at the start that is 0.</source>
<translation>g 是目前為止的成本，在起點為 0。</translation>
</message>
<message>
<source>g is the cost so far, so the search spreads like a flood, as eagerly away from the goal as towards it. It finds the best route, of cost 40, but expands 400 of the 449 free cells.</source>
<translation>g 是目前為止的成本，所以搜尋像洪水般擴散，遠離目標和朝向目標一樣起勁。它找到成本 40 的最佳路線，卻展開了 449 個空格中的 400 個。</translation>
</message>
<message>
<source>g is the g of its parent, {parent}, plus the move.</source>
<translation>g 是父節點 {parent} 的 g 加上這次移動的成本。</translation>
</message>
<message>
<source>g is the parent's g plus the move: {before} at {parent}, plus {move}, is {g}.</source>
<translation>g 是父節點的 g 加上這一步的成本：{parent} 的 {before} 加 {move}，等於 {g}。</translation>
</message>
<message>
<source>g: cost so far
h: estimate</source>
<translation>g：目前的成本
h：估計值</translation>
</message>
<message>
<source>game {n} of {count:,}</source>
<translation>第 {n} 局（共 {count:,} 局）</translation>
</message>
<message>
<source>gave up</source>
<translation>放棄</translation>
</message>
<message>
<source>generated</source>
<translation>已產生</translation>
</message>
<message>
<source>ghosts left out</source>
<translation>已略去鬼</translation>
</message>
<message>
<source>goal from line {line}</source>
<translation>目標取自第 {line} 行</translation>
</message>
<message>
<source>goal {goal} chosen for you</source>
<translation>已為你選定目標 {goal}</translation>
</message>
<message>
<source>goals from the double circles</source>
<translation>目標取自雙圓圈</translation>
</message>
<message>
<source>greedy</source>
<translation>貪婪</translation>
</message>
<message>
<source>groups left out</source>
<translation>已略去群組</translation>
</message>
<message>
<source>h</source>
<translation>h</translation>
</message>
<message>
<source>h = 0 for {names}, where none is given</source>
<translation>未給 h 的 {names} 以 h = 0 計</translation>
</message>
<message>
<source>h = 0 is admissible, and useless. With it f is just g, and A* is uniform cost, step for step: 400 expansions.</source>
<translation>h = 0 可採納，卻毫無用處。這時 f 就是 g，A* 每一步都和均一成本相同：展開 400 次。</translation>
</message>
<message>
<source>h = h* in every state, so nothing is left to put back.</source>
<translation>每個狀態都是 h = h*，沒有可再加回的難度。</translation>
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
<translation>h 估計剩餘的成本。啟發函數是：{name}。</translation>
</message>
<message>
<source>h for every node</source>
<translation>每個節點都有 h</translation>
</message>
<message>
<source>h from the labels</source>
<translation>h 取自標籤</translation>
</message>
<message>
<source>h from “{name}”</source>
<translation>h 取自「{name}」</translation>
</message>
<message>
<source>h has risen</source>
<translation>h 已升高</translation>
</message>
<message>
<source>h is 0 where a node has none</source>
<translation>沒有 h 的節點以 0 計</translation>
</message>
<message>
<source>h is an estimate of the cost left, here the Manhattan distance. The search runs at the goal and expands only 73 cells. It never asks what it has spent, so it follows the winding passage and pays 52.</source>
<translation>h 是剩餘成本的估計，這裡用曼哈頓距離。搜尋直奔目標，只展開 73 格。它從不過問已經花了多少，所以順著蜿蜒的通道走，付出 52。</translation>
</message>
<message>
<source>h is needed at every node, so it must take no search.</source>
<translation>每個節點都要算 h，所以不能靠搜尋。</translation>
</message>
<message>
<source>h is needed at every node, so it must take no search. If it still does, strike out more. With no rules left, each misplaced tile jumps home in one move, and we need only count them: 8.</source>
<translation>每個節點都需要 h，所以求 h 不能靠搜尋。如果還需要，就再多劃掉一些。沒有任何規則時，每個錯位的方塊一步就能跳回原位，只要數一數：8。</translation>
</message>
<message>
<source>h is outdated</source>
<translation>h 已過時</translation>
</message>
<message>
<source>h is the estimate of what is left from {node}: {h}.</source>
<translation>h 是從 {node} 起剩餘成本的估計：{h}。</translation>
</message>
<message>
<source>h is {answer}, but must be a number, 0 or more.</source>
<translation>h 是 {answer}，但必須是不小於 0 的數字。</translation>
</message>
<message>
<source>h of {name}</source>
<translation>{name} 的 h</translation>
</message>
<message>
<source>h(here) ← that cost + h(best)</source>
<translation>h(此處) ← 該成本 + h(最佳)</translation>
</message>
<message>
<source>h* − h, red below 0</source>
<translation>h* − h，小於 0 為紅色</translation>
</message>
<message>
<source>hidden while you answer</source>
<translation>作答時隱藏</translation>
</message>
<message>
<source>highest mean + c × √(ln N / n)</source>
<translation>平均 + c × √(ln N / n) 最高者</translation>
</message>
<message>
<source>hit</source>
<translation>被撞上</translation>
</message>
<message>
<source>hits</source>
<translation>命中數</translation>
</message>
<message>
<source>if a change has left it no route:</source>
<translation>若改變使它沒有路線：</translation>
</message>
<message>
<source>if a cheaper meeting cannot be: stop</source>
<translation>如果不可能再有更短的相遇路線：停止</translation>
</message>
<message>
<source>if above the limit, for each successor:</source>
<translation>如果未達深度上限，逐一處理後繼節點：</translation>
</message>
<message>
<source>if expanded already: skip it</source>
<translation>如果它已展開過：略過</translation>
</message>
<message>
<source>if g &gt; rhs: g ← rhs; else g ← ∞</source>
<translation>若 g &gt; rhs：g ← rhs；否則 g ← ∞</translation>
</message>
<message>
<source>if it is a goal: keep its route, if better</source>
<translation>若是目標：路線較好就保留</translation>
</message>
<message>
<source>if it is a goal: keep its route; bound ← g</source>
<translation>若是目標：保留路線；界限 ← g</translation>
</message>
<message>
<source>if it is a goal: return its route</source>
<translation>如果它是目標：回傳到它的路線</translation>
</message>
<message>
<source>if it is on the path: skip it</source>
<translation>如果它已在目前的路徑上：略過</translation>
</message>
<message>
<source>if it is the parent: skip it</source>
<translation>如果它就是父節點：略過</translation>
</message>
<message>
<source>if its f is over the bound: cut it off</source>
<translation>如果它的 f 超過界限：截斷</translation>
</message>
<message>
<source>if its f is over the limit: return its f</source>
<translation>如果它的 f 超過上限：回傳這個 f</translation>
</message>
<message>
<source>if its f ≥ the bound: cut it off</source>
<translation>若 f ≥ 界限：截斷</translation>
</message>
<message>
<source>if nothing was cut off: return no path</source>
<translation>如果這一輪沒有截斷：回報找不到路線</translation>
</message>
<message>
<source>if reached as cheaply another way: skip it</source>
<translation>如果已有不比它貴的走法：略過</translation>
</message>
<message>
<source>if reached as cheaply: skip it</source>
<translation>如果先前的走法不比它貴：略過</translation>
</message>
<message>
<source>if reached as well this round: skip it</source>
<translation>如果這一輪已有不比它差的走法：略過</translation>
</message>
<message>
<source>if reached before: skip it</source>
<translation>如果先前到過這個狀態：略過</translation>
</message>
<message>
<source>if reached in as few moves: skip it</source>
<translation>若曾以同樣少的步數到達：略過</translation>
</message>
<message>
<source>if the best has a lower h: move to it</source>
<translation>若最好的一個 h 較低：走過去</translation>
</message>
<message>
<source>if the known map has changed:</source>
<translation>若已知地圖改變了：</translation>
</message>
<message>
<source>if the limit held any back: return cut-off</source>
<translation>若有節點被限制擋下：傳回截斷</translation>
</message>
<message>
<source>if the node’s parent sees it: link to that</source>
<translation>若節點的父節點看得到它：連到父節點</translation>
</message>
<message>
<source>if the sides have met: stop</source>
<translation>如果兩端已經相遇：停止</translation>
</message>
<message>
<source>if the start returns ∞: return no path</source>
<translation>如果起點回傳 ∞：回報找不到路線</translation>
</message>
<message>
<source>if the table settles it: return that value</source>
<translation>若同形表已有答案：傳回該值</translation>
</message>
<message>
<source>if this climb has been there: skip it</source>
<translation>若這次爬山到過：略過</translation>
</message>
<message>
<source>if waiting as cheaply: skip it</source>
<translation>若已以同樣低的成本等待：略過</translation>
</message>
<message>
<source>if {test}: skip the other children</source>
<translation>若 {test}：略過其他子節點</translation>
</message>
<message>
<source>improved</source>
<translation>改善</translation>
</message>
<message>
<source>input() cannot be answered here. Put the value in the file.</source>
<translation>這裡無法回應 input()。請把值寫在檔案裡。</translation>
</message>
<message>
<source>invisible edges left out</source>
<translation>已略去隱藏的邊</translation>
</message>
<message>
<source>invisible nodes left out</source>
<translation>已略去隱藏的節點</translation>
</message>
<message>
<source>its f ← RBFS(it, min(limit, next best f))</source>
<translation>其 f ← RBFS(它, min(上限, 次佳的 f))</translation>
</message>
<message>
<source>its g and f exchanged (the start had f = 0)</source>
<translation>g 與 f 已對調（起點的 f 原為 0）</translation>
</message>
<message>
<source>last in of {count} tied</source>
<translation>{count} 個同分者中最後加入</translation>
</message>
<message>
<source>leaves</source>
<translation>個葉節點</translation>
</message>
<message>
<source>left</source>
<translation>左</translation>
</message>
<message>
<source>levels</source>
<translation>層</translation>
</message>
<message>
<source>light walls</source>
<translation>淺色是牆</translation>
</message>
<message>
<source>limit ← 0</source>
<translation>深度限制 ← 0</translation>
</message>
<message>
<source>limit ← limit + 1; repeat</source>
<translation>深度限制 ← 深度限制 + 1；重複</translation>
</message>
<message>
<source>limit ← {limit:,}</source>
<translation>限制 ← {limit:,}</translation>
</message>
<message>
<source>line {line} taken for a title</source>
<translation>第 {line} 行視為標題</translation>
</message>
<message>
<source>lines {first} to {last} taken for titles</source>
<translation>第 {first} 到 {last} 行視為標題</translation>
</message>
<message>
<source>list of edges</source>
<translation>邊的清單</translation>
</message>
<message>
<source>look at the cells next to this one</source>
<translation>查看相鄰的格子</translation>
</message>
<message>
<source>look, and update the known map</source>
<translation>查看，並更新已知地圖</translation>
</message>
<message>
<source>loss</source>
<translation>負</translation>
</message>
<message>
<source>loss by {n}</source>
<translation>負 {n} 子</translation>
</message>
<message>
<source>loss in {n}</source>
<translation>{n} 步負</translation>
</message>
<message>
<source>lowest h of {count} tied</source>
<translation>{count} 個同分者中 h 最小</translation>
</message>
<message>
<source>lowest on the map of {count} tied</source>
<translation>{count} 個同分者中在地圖最下方</translation>
</message>
<message>
<source>matrix of cells</source>
<translation>格子矩陣</translation>
</message>
<message>
<source>mcts has no depth. Give --simulations or --seconds.</source>
<translation>mcts 沒有深度。請用 --simulations 或 --seconds。</translation>
</message>
<message>
<source>mean {value}</source>
<translation>平均 {value}</translation>
</message>
<message>
<source>move to best</source>
<translation>走到最佳</translation>
</message>
<message>
<source>move to the least cost + g</source>
<translation>走到成本 + g 最小處</translation>
</message>
<message>
<source>n = {node}, g = {g}</source>
<translation>n = {node}，g = {g}</translation>
</message>
<message>
<source>new</source>
<translation>新</translation>
</message>
<message>
<source>no</source>
<translation>否</translation>
</message>
<message>
<source>no map (the board holds only what it reaches)</source>
<translation>沒有地圖（盤面只有它到達的部分）</translation>
</message>
<message>
<source>no path</source>
<translation>無路徑</translation>
</message>
<message>
<source>node ← the start; repeat:</source>
<translation>節點 ← 起點；重複：</translation>
</message>
<message>
<source>nodes</source>
<translation>個節點</translation>
</message>
<message>
<source>nodes named by their ids, since labels repeat</source>
<translation>因標籤重複而以 id 為節點命名</translation>
</message>
<message>
<source>nodes numbered from 0</source>
<translation>節點從 0 開始編號</translation>
</message>
<message>
<source>nodes {nodes:,}   leaves {leaves:,}</source>
<translation>節點 {nodes:,}   葉節點 {leaves:,}</translation>
</message>
<message>
<source>nodes {nodes:,}   playouts {leaves:,}</source>
<translation>節點 {nodes:,}   隨機對局 {leaves:,}</translation>
</message>
<message>
<source>none</source>
<translation>無</translation>
</message>
<message>
<source>not for this algorithm</source>
<translation>不適用於此演算法</translation>
</message>
<message>
<source>on {map}</source>
<translation>地圖為 {map}</translation>
</message>
<message>
<source>open a Python file with a search</source>
<translation>開啟含有搜尋的 Python 檔案</translation>
</message>
<message>
<source>or add it</source>
<translation>或加入它</translation>
</message>
<message>
<source>order the new nodes by the tie rule</source>
<translation>依同分規則排列新節點</translation>
</message>
<message>
<source>out of time</source>
<translation>時間用完</translation>
</message>
<message>
<source>partitions and vectors left out</source>
<translation>已略去分割與向量</translation>
</message>
<message>
<source>pass</source>
<translation>跳過</translation>
</message>
<message>
<source>path</source>
<translation>路徑</translation>
</message>
<message>
<source>played</source>
<translation>實走</translation>
</message>
<message>
<source>positions from line {line}</source>
<translation>位置從第 {line} 行開始</translation>
</message>
<message>
<source>positions from {file}</source>
<translation>位置取自 {file}</translation>
</message>
<message>
<source>positions left out, since some nodes have none</source>
<translation>因部分節點沒有位置而略去所有位置</translation>
</message>
<message>
<source>raise its f to the node's f, if lower</source>
<translation>它的 f ← max(它的 f, 父節點的 f)</translation>
</message>
<message>
<source>raised</source>
<translation>已提高</translation>
</message>
<message>
<source>reach any of {count:,} goals</source>
<translation>到達 {count:,} 個目標中的任一個</translation>
</message>
<message>
<source>record full</source>
<translation>紀錄已滿</translation>
</message>
<message>
<source>recorded step</source>
<translation>記錄的步驟</translation>
</message>
<message>
<source>reopened</source>
<translation>重開</translation>
</message>
<message>
<source>repeat, from the root:</source>
<translation>從根節點開始，重複：</translation>
</message>
<message>
<source>repeat, with the best successor:</source>
<translation>反覆選出最好的後繼節點：</translation>
</message>
<message>
<source>return no path</source>
<translation>回報找不到路線</translation>
</message>
<message>
<source>return the best meeting, if any</source>
<translation>回傳兩端相遇的最佳路線（如果有）</translation>
</message>
<message>
<source>return the best route, if any</source>
<translation>傳回最佳路線（若有）</translation>
</message>
<message>
<source>return the move with the most visits</source>
<translation>傳回造訪最多的走步</translation>
</message>
<message>
<source>return v</source>
<translation>傳回 v</translation>
</message>
<message>
<source>rhs changed</source>
<translation>rhs 改變</translation>
</message>
<message>
<source>right</source>
<translation>右</translation>
</message>
<message>
<source>round {round}   score {first} – {second}</source>
<translation>第 {round} 回合   比分 {first} – {second}</translation>
</message>
<message>
<source>route ← A* from here to the goal</source>
<translation>路線 ← 從這裡到目標的 A*</translation>
</message>
<message>
<source>rows are from and columns to, and 0 is no edge</source>
<translation>列為出發點、欄為到達點，0 表示沒有邊</translation>
</message>
<message>
<source>select: while every move is tried, take the</source>
<translation>選擇：只要每步都試過，就走</translation>
</message>
<message>
<source>sheet “{name}”</source>
<translation>工作表「{name}」</translation>
</message>
<message>
<source>short rows filled out with free cells</source>
<translation>較短的列以空地補齊</translation>
</message>
<message>
<source>shots</source>
<translation>射擊次數</translation>
</message>
<message>
<source>shots {shots}   hits {hits}</source>
<translation>射擊 {shots}   命中 {hits}</translation>
</message>
<message>
<source>simulate: play on at random</source>
<translation>模擬：隨機走下去</translation>
</message>
<message>
<source>sliding puzzle</source>
<translation>滑塊拼圖</translation>
</message>
<message>
<source>start from the arrow</source>
<translation>起點取自箭頭</translation>
</message>
<message>
<source>start {start} and goal {goal} chosen for you</source>
<translation>已為你選定起點 {start} 和目標 {goal}</translation>
</message>
<message>
<source>start {start} chosen for you</source>
<translation>已為你選定起點 {start}</translation>
</message>
<message>
<source>starting bound</source>
<translation>初始界限</translation>
</message>
<message>
<source>step</source>
<translation>步驟</translation>
</message>
<message>
<source>submarine</source>
<translation>潛艇</translation>
</message>
<message>
<source>successors gave None. It must yield or return pairs: state, cost.</source>
<translation>successors 傳回 None。它必須產出或傳回成對的值：狀態、成本。</translation>
</message>
<message>
<source>successors gave {move}, which is not a pair: state, cost.</source>
<translation>successors 傳回 {move}，這不是成對的值：狀態、成本。</translation>
</message>
<message>
<source>table of h</source>
<translation>h 值表</translation>
</message>
<message>
<source>take a node</source>
<translation>取出一個節點</translation>
</message>
<message>
<source>take the deepest node</source>
<translation>取出最深的節點</translation>
</message>
<message>
<source>take the deepest node, lowest h first</source>
<translation>取出最深的節點，h 小者優先</translation>
</message>
<message>
<source>take the least min(g, rhs) + h</source>
<translation>取出 min(g, rhs) + h 最小者</translation>
</message>
<message>
<source>take the level’s node with the lowest h</source>
<translation>取出這一層 h 最低的節點</translation>
</message>
<message>
<source>take the node at the front of the queue</source>
<translation>取出佇列最前面的節點</translation>
</message>
<message>
<source>take the node with the lowest f</source>
<translation>取出 f 最小的節點</translation>
</message>
<message>
<source>take the node with the lowest g</source>
<translation>取出 g 最小的節點</translation>
</message>
<message>
<source>take the node with the lowest h</source>
<translation>取出 h 最小的節點</translation>
</message>
<message>
<source>take the route’s next move</source>
<translation>走路線的下一步</translation>
</message>
<message>
<source>taken</source>
<translation>取出</translation>
</message>
<message>
<source>text grid</source>
<translation>文字網格</translation>
</message>
<message>
<source>text in {encoding}</source>
<translation>文字編碼為 {encoding}</translation>
</message>
<message>
<source>the deepest</source>
<translation>為最深</translation>
</message>
<message>
<source>the front of the queue</source>
<translation>位於佇列最前面</translation>
</message>
<message>
<source>the lowest</source>
<translation>為最小</translation>
</message>
<message>
<source>the lowest neighbour</source>
<translation>最低的鄰居</translation>
</message>
<message>
<source>the lowest of its level</source>
<translation>同層中最低</translation>
</message>
<message>
<source>the lowest of the deepest</source>
<translation>為最深者中最小</translation>
</message>
<message>
<source>the usual goal chosen for you, with the blank last</source>
<translation>已為你選用一般的目標，空格在最後</translation>
</message>
<message>
<source>tick</source>
<translation>時刻</translation>
</message>
<message>
<source>tied</source>
<translation>同分</translation>
</message>
<message>
<source>times left out</source>
<translation>已略去時間資料</translation>
</message>
<message>
<source>titles in line {line}</source>
<translation>第 {line} 行是欄位標題</translation>
</message>
<message>
<source>turn on Compare</source>
<translation>請開啟「比較」</translation>
</message>
<message>
<source>typed graph</source>
<translation>以文字輸入的圖</translation>
</message>
<message>
<source>uniform cost</source>
<translation>均一成本</translation>
</message>
<message>
<source>unknown</source>
<translation>未知</translation>
</message>
<message>
<source>up</source>
<translation>上</translation>
</message>
<message>
<source>up-left</source>
<translation>左上</translation>
</message>
<message>
<source>up-right</source>
<translation>右上</translation>
</message>
<message>
<source>update the rhs of its neighbours</source>
<translation>更新鄰格的 rhs</translation>
</message>
<message>
<source>value(node):</source>
<translation>值(節點)：</translation>
</message>
<message>
<source>value(node, α, β):</source>
<translation>值(節點, α, β)：</translation>
</message>
<message>
<source>visit a node, from the start down:</source>
<translation>從起點開始，往下拜訪每個節點：</translation>
</message>
<message>
<source>visit all {count} goals</source>
<translation>造訪全部 {count} 個目標</translation>
</message>
<message>
<source>visit it</source>
<translation>拜訪它</translation>
</message>
<message>
<source>visits {visits:,}; mean {mean:.3f}</source>
<translation>造訪 {visits:,}；平均 {mean:.3f}</translation>
</message>
<message>
<source>vs {name}</source>
<translation>對比 {name}</translation>
</message>
<message>
<source>w</source>
<translation>w</translation>
</message>
<message>
<source>walked {far}   expanded {count:,}</source>
<translation>已走 {far}   已展開 {count:,}</translation>
</message>
<message>
<source>walked {far}, expanded {count:,}</source>
<translation>走了 {far}，展開 {count:,}</translation>
</message>
<message>
<source>weak</source>
<translation>弱步</translation>
</message>
<message>
<source>weak on purpose</source>
<translation>故意走弱</translation>
</message>
<message>
<source>while a cell with g ≠ rhs may matter:</source>
<translation>當 g ≠ rhs 的格子仍可能有影響：</translation>
</message>
<message>
<source>while the frontier is not empty:</source>
<translation>只要邊界中還有節點：</translation>
</message>
<message>
<source>win</source>
<translation>勝</translation>
</message>
<message>
<source>win by {n}</source>
<translation>勝 {n} 子</translation>
</message>
<message>
<source>win in {n}</source>
<translation>{n} 步勝</translation>
</message>
<message>
<source>with no move: wait</source>
<translation>若無步可走：等待</translation>
</message>
<message>
<source>with no route: wait, or dodge</source>
<translation>若沒有路線：等待或閃避</translation>
</message>
<message>
<source>without its comments and variations</source>
<translation>不含註解與變化</translation>
</message>
<message>
<source>without the events of type {types}</source>
<translation>不含類型為 {types} 的事件</translation>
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
<translation>先 x 後 y</translation>
</message>
<message>
<source>yes</source>
<translation>是</translation>
</message>
<message>
<source>{action} is not an action of the state {state}.</source>
<translation>{action} 不是狀態 {state} 的動作。</translation>
</message>
<message>
<source>{algorithm} searches every node.</source>
<translation>{algorithm}會搜尋每個節點。</translation>
</message>
<message>
<source>{before}, improved {count}</source>
<translation>{before}，改善 {count} 個</translation>
</message>
<message>
<source>{before}, reopened {count}</source>
<translation>{before}，重新開啟 {count} 個</translation>
</message>
<message>
<source>{before}, skipped {count}</source>
<translation>{before}，略過 {count} 個</translation>
</message>
<message>
<source>{best}, so h here falls from {before} to {now}.</source>
<translation>{best}，所以這裡的 h 從 {before} 降到 {now}。</translation>
</message>
<message>
<source>{best}, so h here rises from {before} to {now}.</source>
<translation>{best}，所以這裡的 h 從 {before} 升到 {now}。</translation>
</message>
<message>
<source>{best}, so h here stays as it is.</source>
<translation>{best}，所以這裡的 h 不變。</translation>
</message>
<message>
<source>{cause} (Nearest format: {kind}.)</source>
<translation>{cause}（最接近的格式：{kind}。）</translation>
</message>
<message>
<source>{cause} (in {file}, line {line})</source>
<translation>{cause}（位於 {file} 第 {line} 行）</translation>
</message>
<message>
<source>{cause} What should the route do?</source>
<translation>{cause}路線該怎麼做？</translation>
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
<translation>每秒 {count:,} 步</translation>
</message>
<message>
<source>{count:,} goals left out</source>
<translation>略過 {count:,} 個目標</translation>
</message>
<message>
<source>{count:,} nodes</source>
<translation>{count:,} 個節點</translation>
</message>
<message>
<source>{count:,} one-way edges</source>
<translation>{count:,} 條單向邊</translation>
</message>
<message>
<source>{count:,} two-way edges</source>
<translation>{count:,} 條雙向邊</translation>
</message>
<message>
<source>{count} expanded, cost {cost}</source>
<translation>展開 {count}，成本 {cost}</translation>
</message>
<message>
<source>{count} expanded, {ending}</source>
<translation>展開 {count}，{ending}</translation>
</message>
<message>
<source>{count} in all</source>
<translation>共 {count} 個</translation>
</message>
<message>
<source>{count} of the {total:,} waiting</source>
<translation>等候中 {total:,} 個裡的 {count} 個</translation>
</message>
<message>
<source>{count} tied, and straight moves go first</source>
<translation>{count} 個同分，直走者優先</translation>
</message>
<message>
<source>{effects}.</source>
<translation>{effects}。</translation>
</message>
<message>
<source>{end} ({x}, {y}) is on a wall.</source>
<translation>{end} ({x}, {y}) 在牆上。</translation>
</message>
<message>
<source>{end} ({x}, {y}) is outside the grid, which runs from (0, 0) to {last}.</source>
<translation>{end} ({x}, {y}) 在網格之外；網格從 (0, 0) 到 {last}。</translation>
</message>
<message>
<source>{entry} ({reason})</source>
<translation>{entry}（{reason}）</translation>
</message>
<message>
<source>{fate}, after backing up</source>
<translation>{fate}（回溯之後）</translation>
</message>
<message>
<source>{field}: {reason}</source>
<translation>{field}：{reason}</translation>
</message>
<message>
<source>{file} could not be read: {cause}</source>
<translation>無法讀取 {file}：{cause}</translation>
</message>
<message>
<source>{file} could not be saved: its name must end in one of {endings}</source>
<translation>無法儲存 {file}：副檔名必須是下列之一：{endings}</translation>
</message>
<message>
<source>{file} could not be saved: {cause}.</source>
<translation>無法儲存 {file}：{cause}。</translation>
</message>
<message>
<source>{file} crashed Python, or made it quit (exit code {code}).</source>
<translation>{file} 使 Python 當掉或結束（結束代碼 {code}）。</translation>
</message>
<message>
<source>{file} defines a heuristic, not a problem. Give it as the heuristic.</source>
<translation>{file} 定義的是啟發函數，不是問題。請把它指定為啟發函數。</translation>
</message>
<message>
<source>{file} defines a problem, not a heuristic.</source>
<translation>{file} 定義的是問題，不是啟發函數。</translation>
</message>
<message>
<source>{file} defines a search. Give it as the algorithm.</source>
<translation>{file} 定義的是搜尋。請把它指定為演算法。</translation>
</message>
<message>
<source>{file} defines neither a heuristic, h(state, goal), nor a search, search(problem), nor a problem: start, successors(state) and is_goal(state).</source>
<translation>{file} 沒有定義啟發函數 h(state, goal)，沒有定義搜尋 search(problem)，也沒有定義問題：start、successors(state) 和 is_goal(state)。</translation>
</message>
<message>
<source>{file} defines no function {name}(problem).</source>
<translation>{file} 沒有定義函式 {name}(problem)。</translation>
</message>
<message>
<source>{file} defines no function {name}(problem). Write {file}:NAME, with one of: {choices}.</source>
<translation>{file} 沒有定義函式 {name}(problem)。請寫成 {file}:名稱，名稱是下列之一：{choices}。</translation>
</message>
<message>
<source>{file} does not define evaluate(position).</source>
<translation>{file} 沒有定義 evaluate(position)。</translation>
</message>
<message>
<source>{file} does not define {name}. A problem needs start, successors(state) and is_goal(state).</source>
<translation>{file} 沒有定義 {name}。問題需要 start、successors(state) 和 is_goal(state)。</translation>
</message>
<message>
<source>{file} evaluates the leaves of this search. Select one.</source>
<translation>{file} 評估這次搜尋的葉節點。請選取一個。</translation>
</message>
<message>
<source>{file} exists already. Choose another folder.</source>
<translation>{file} 已存在。請選擇其他資料夾。</translation>
</message>
<message>
<source>{file} gave other successors than before. Run the file again.</source>
<translation>{file} 給出的後繼與先前不同。請重新執行檔案。</translation>
</message>
<message>
<source>{file} gives {value} for {side}, who is to move here.</source>
<translation>{file} 給輪到走步的{side} {value}。</translation>
</message>
<message>
<source>{file} has no function {name}.</source>
<translation>{file} 沒有函式 {name}。</translation>
</message>
<message>
<source>{file} holds something other than earlier marks. Give the marks another name.</source>
<translation>{file} 的內容不是先前的成績。請為成績檔另取名稱。</translation>
</message>
<message>
<source>{file} is larger than the limit of {most:,} bytes.</source>
<translation>{file} 超過 {most:,} 位元組的上限。</translation>
</message>
<message>
<source>{file} is the input. Give the output another name.</source>
<translation>{file} 是輸入檔。請為輸出檔另取名稱。</translation>
</message>
<message>
<source>{file} was read as {reading}</source>
<translation>{file} 已讀取為{reading}</translation>
</message>
<message>
<source>{file} was stopped at line {line}.</source>
<translation>{file} 已在第 {line} 行停止。</translation>
</message>
<message>
<source>{file} was stopped.</source>
<translation>{file} 已停止。</translation>
</message>
<message>
<source>{file}, line {line}, at the state {state}: {cause}</source>
<translation>{file}，第 {line} 行，狀態 {state}：{cause}</translation>
</message>
<message>
<source>{file}, line {line}: get() waits for ever on an empty queue.</source>
<translation>{file} 第 {line} 行：get() 在空佇列上永遠等待。</translation>
</message>
<message>
<source>{file}, line {line}: this loop goes on for ever.</source>
<translation>{file} 第 {line} 行：這個迴圈永遠不會結束。</translation>
</message>
<message>
<source>{file}, line {line}: {cause}</source>
<translation>{file}，第 {line} 行：{cause}</translation>
</message>
<message>
<source>{file}: DEPTH is {depth}, but must be a whole number from 1 to {most}.</source>
<translation>{file}：DEPTH 是 {depth}，但必須是 1 到 {most} 的整數。</translation>
</message>
<message>
<source>{file}: it is not clear what to pass as “{name}”. Give it a default value.</source>
<translation>{file}：不清楚該傳什麼給「{name}」。請給它預設值。</translation>
</message>
<message>
<source>{file}: {cause}</source>
<translation>{file}：{cause}</translation>
</message>
<message>
<source>{file}: {name} must be a function {form}.</source>
<translation>{file}：{name} 必須是函式 {form}。</translation>
</message>
<message>
<source>{file}: {question} Give one of: {options}.</source>
<translation>{file}：{question}請指定其中之一：{options}。</translation>
</message>
<message>
<source>{first} + {second}</source>
<translation>{first} + {second}</translation>
</message>
<message>
<source>{first} v {second}</source>
<translation>{first} 對 {second}</translation>
</message>
<message>
<source>{first} {second}</source>
<translation>{first}{second}</translation>
</message>
<message>
<source>{first}, {second}</source>
<translation>{first}，{second}</translation>
</message>
<message>
<source>{first}; {second}</source>
<translation>{first}；{second}</translation>
</message>
<message>
<source>{folder} holds homework already. Choose another folder, or give --add for late students, or --replace.</source>
<translation>{folder} 裡已有作業。請選擇其他資料夾，或用 --add 加入新學生，或用 --replace。</translation>
</message>
<message>
<source>{folder} holds no Python file to check.</source>
<translation>{folder} 中沒有可檢查的 Python 檔案。</translation>
</message>
<message>
<source>{folder} holds no homework: it has no {file}.</source>
<translation>{folder} 裡沒有作業：找不到 {file}。</translation>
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
<translation>{game}（需要套件「{package}」）</translation>
</message>
<message>
<source>{game} needs the package “{package}”, which is not installed. It has no version for Windows on Arm.</source>
<translation>{game}需要套件「{package}」，但尚未安裝。這個套件沒有 Arm 版 Windows 的版本。</translation>
</message>
<message>
<source>{kind}: {contents}</source>
<translation>{kind}：{contents}</translation>
</message>
<message>
<source>{level} aims at {square}. {count}</source>
<translation>「{level}」瞄準 {square}。{count}</translation>
</message>
<message>
<source>{level} {number}</source>
<translation>{level} {number}</translation>
</message>
<message>
<source>{marks} for walls</source>
<translation>{marks} 是牆</translation>
</message>
<message>
<source>{match}: {rate}% ({low} to {high}); rounds: {rounds:,}</source>
<translation>{match}：{rate}%（{low} 到 {high}）；回合數：{rounds:,}</translation>
</message>
<message>
<source>{moves} and {n} others</source>
<translation>{moves} 和其他 {n} 步</translation>
</message>
<message>
<source>{move} is just as good as {best}.</source>
<translation>{move} 和 {best} 一樣好。</translation>
</message>
<message>
<source>{move} is no better, so its value is only a bound: {value}.</source>
<translation>{move} 不會更好，所以它的值只是界限：{value}。</translation>
</message>
<message>
<source>{move} is the best move at depth {n}. Value for {side}: {value}.</source>
<translation>{move} 是深度 {n} 的最佳走步。對{side}的值：{value}。</translation>
</message>
<message>
<source>{move} is the only legal move.</source>
<translation>{move} 是唯一合法的走步。</translation>
</message>
<message>
<source>{names} left out, having no edge</source>
<translation>{names} 沒有邊，已略過</translation>
</message>
<message>
<source>{name}</source>
<translation>{name}</translation>
</message>
<message>
<source>{name} goes by h alone, whatever the cost so far.</source>
<translation>{name}只看 h，不管目前的成本。</translation>
</message>
<message>
<source>{name} is not a Python file or a folder. Give FILE.py or FILE.py:FUNCTION.</source>
<translation>{name} 不是 Python 檔案或資料夾。請給 FILE.py 或 FILE.py:FUNCTION。</translation>
</message>
<message>
<source>{name} is not right as {algorithm}.</source>
<translation>{name} 不是正確的{algorithm}。</translation>
</message>
<message>
<source>{name} is right as {algorithm}.</source>
<translation>{name} 是正確的{algorithm}。</translation>
</message>
<message>
<source>{name} is “{text}”, which is not a number.</source>
<translation>{name} 是「{text}」，不是數字。</translation>
</message>
<message>
<source>{name} search counts moves, whatever they cost.</source>
<translation>{name}搜尋只計步數，不管成本。</translation>
</message>
<message>
<source>{name} search takes the deepest node, whatever it cost.</source>
<translation>{name}搜尋取出最深的節點，不管成本。</translation>
</message>
<message>
<source>{name}. {scope}</source>
<translation>{name}。{scope}</translation>
</message>
<message>
<source>{name}: {done} of 6 done. Tick the boxes yourself.</source>
<translation>{name}：6 項中完成 {done} 項。方框請自行勾選。</translation>
</message>
<message>
<source>{name}: {told}</source>
<translation>{name}：{told}</translation>
</message>
<message>
<source>{name}: {value}</source>
<translation>{name}：{value}</translation>
</message>
<message>
<source>{name}: {value}.</source>
<translation>{name}：{value}。</translation>
</message>
<message>
<source>{node} backs up {f}: the lowest f below it is over its limit of {limit}.</source>
<translation>{node} 回傳 {f}：其下最低的 f 超過了上限 {limit}。</translation>
</message>
<message>
<source>{node} backs up ∞: nothing below it is left to try.</source>
<translation>{node} 回傳 ∞：其下已沒有可嘗試的節點。</translation>
</message>
<message>
<source>{node} has two values of h.</source>
<translation>{node} 有兩個 h 值。</translation>
</message>
<message>
<source>{node} is a dead end: it has no neighbour.</source>
<translation>{node} 是死路：沒有鄰居。</translation>
</message>
<message>
<source>{node} is a local minimum: {why}, and every neighbour is higher.</source>
<translation>{node} 是局部最小值：{why}，每個鄰居都更高。</translation>
</message>
<message>
<source>{node} is added: {why}.</source>
<translation>加入 {node}：{why}。</translation>
</message>
<message>
<source>{node} is cut off: {why}, over the bound.</source>
<translation>截斷 {node}：{why}，超過界限。</translation>
</message>
<message>
<source>{node} is cut off: {why}, which cannot beat the bound.</source>
<translation>{node} 被截斷：{why}，無法勝過界限。</translation>
</message>
<message>
<source>{node} is improved: its g falls from {old} to {g}.</source>
<translation>改善 {node}：g 從 {old} 降到 {g}。</translation>
</message>
<message>
<source>{node} is not among the choices.</source>
<translation>{node} 不在選項中。</translation>
</message>
<message>
<source>{node} is not the goal.</source>
<translation>{node} 不是目標。</translation>
</message>
<message>
<source>{node} is on a plateau: {why}, and no neighbour is lower.</source>
<translation>{node} 在高原上：{why}，沒有更低的鄰居。</translation>
</message>
<message>
<source>{node} is on the best route, but with {why} it was not among the best {width:,} of level {level:,}, and was dropped.</source>
<translation>{node} 在最佳路線上，但 {why}，不在第 {level:,} 層最好的 {width:,} 個之中，所以被捨棄。</translation>
</message>
<message>
<source>{node} is reopened: its g falls from {old} to {g}.</source>
<translation>重新開啟 {node}：g 從 {old} 降到 {g}。</translation>
</message>
<message>
<source>{node} is skipped although g = {g} beats {old}: nothing is reopened.</source>
<translation>雖然 g = {g} 比 {old} 好，仍略過 {node}：不重新開啟任何節點。</translation>
</message>
<message>
<source>{node} is skipped, with g = {g}.</source>
<translation>略過 {node}，其 g = {g}。</translation>
</message>
<message>
<source>{node} is skipped: g = {g} does not beat {old}.</source>
<translation>略過 {node}：g = {g} 不比 {old} 好。</translation>
</message>
<message>
<source>{node} is skipped: it has been expanded already.</source>
<translation>略過 {node}：它已經展開過。</translation>
</message>
<message>
<source>{node} is skipped: it is waiting already.</source>
<translation>略過 {node}：它已在等候。</translation>
</message>
<message>
<source>{node} is skipped: the path has just come through it.</source>
<translation>略過 {node}：路徑剛經過它。</translation>
</message>
<message>
<source>{node} is taken; the sentence below says why.</source>
<translation>取出 {node}；原因見下方的說明。</translation>
</message>
<message>
<source>{node} is the goal.</source>
<translation>{node} 是目標。</translation>
</message>
<message>
<source>{node} is tied, but the deepest node goes first, and then the one generated first.</source>
<translation>{node} 同分，但最深的節點優先，其次是最先產生的節點。</translation>
</message>
<message>
<source>{node} is tied, but the tie rule decides. {why}</source>
<translation>{node} 同分，但要依同分規則決定。{why}</translation>
</message>
<message>
<source>{node} returns {value}</source>
<translation>{node} 傳回 {value}</translation>
</message>
<message>
<source>{node} was expanded with g = {g}, though it can be reached for {least}. It was never reopened, so the cheaper route was lost.</source>
<translation>{node} 展開時 g = {g}，但其實只要 {least} 就能到達。它從未重新開啟，因此錯失了成本更低的路線。</translation>
</message>
<message>
<source>{node} was taken at step {step} and is not waiting again. Next is {right}.</source>
<translation>{node} 已在第 {step} 步取出，沒有再次等候。下一個是 {right}。</translation>
</message>
<message>
<source>{node} was waiting, and now waits deeper: {why}.</source>
<translation>{node} 原本就在等候，現在改在更深處等候：{why}。</translation>
</message>
<message>
<source>{number} is no edge</source>
<translation>{number} 表示沒有邊</translation>
</message>
<message>
<source>{number}: from {start} to {goal}, cost {cost}</source>
<translation>{number}：從 {start} 到 {goal}，成本 {cost}</translation>
</message>
<message>
<source>{n} cut</source>
<translation>剪枝 {n} 步</translation>
</message>
<message>
<source>{n} face down</source>
<translation>{n} 張蓋著</translation>
</message>
<message>
<source>{n} others</source>
<translation>其他 {n} 步</translation>
</message>
<message>
<source>{n}. {first} – {second} (plies: {plies})</source>
<translation>{n}. {first} – {second}（{plies} 手）</translation>
</message>
<message>
<source>{option} takes a list such as 2,4,8, not “{text}”.</source>
<translation>{option} 需要如 2,4,8 的列表，而不是「{text}」。</translation>
</message>
<message>
<source>{own} stops here, but {name} would go on to take {other} ({best}).</source>
<translation>{own} 在此停止，但 {name} 會繼續取出 {other}（{best}）。</translation>
</message>
<message>
<source>{own} takes {node} ({its}), but {name} would take {other} ({best}).</source>
<translation>{own} 取出 {node}（{its}），但 {name} 會取出 {other}（{best}）。</translation>
</message>
<message>
<source>{own} takes {node} again, and {name} would not.</source>
<translation>{own} 再次取出 {node}，而 {name} 不會。</translation>
</message>
<message>
<source>{own} takes {node}, but {name} has reached the goal and stops.</source>
<translation>{own} 取出 {node}，但 {name} 已到達目標並停止。</translation>
</message>
<message>
<source>{own} takes {node}, which is not in the frontier of {name}.</source>
<translation>{own} 取出 {node}，但它不在 {name} 的邊界中。</translation>
</message>
<message>
<source>{panel}: {question}</source>
<translation>{panel}：{question}</translation>
</message>
<message>
<source>{parent} cannot see {node}, so the route turns here.</source>
<translation>{parent} 看不到 {node}，所以路線在這裡轉彎。</translation>
</message>
<message>
<source>{parent} sees {node}, so one straight line joins them.</source>
<translation>{parent} 看得到 {node}，所以用一條直線相連。</translation>
</message>
<message>
<source>{place} took {node}: {why}.</source>
<translation>{place}取出 {node}：{why}。</translation>
</message>
<message>
<source>{place}: {side}, {piece}</source>
<translation>{place}：{side}，{piece}</translation>
</message>
<message>
<source>{player} could not play and the boneyard is empty, so it passed.</source>
<translation>「{player}」無牌可出，牌堆也空了，所以跳過。</translation>
</message>
<message>
<source>{player} could not play, and drew a tile.</source>
<translation>「{player}」無牌可出，摸了一張牌。</translation>
</message>
<message>
<source>{player} could not play, and drew {tile}.</source>
<translation>「{player}」無牌可出，摸到 {tile}。</translation>
</message>
<message>
<source>{player} fired at {square} and hit.</source>
<translation>「{player}」射擊 {square}，命中。</translation>
</message>
<message>
<source>{player} fired at {square} and missed.</source>
<translation>「{player}」射擊 {square}，未命中。</translation>
</message>
<message>
<source>{player} fired at {square} and sank the {ship}.</source>
<translation>「{player}」射擊 {square}，擊沉了{ship}。</translation>
</message>
<message>
<source>{player} first</source>
<translation>{player} 先走</translation>
</message>
<message>
<source>{player} is out, and scores {n}.</source>
<translation>「{player}」出完了牌，得 {n} 分。</translation>
</message>
<message>
<source>{player} opened with {tile}.</source>
<translation>「{player}」以 {tile} 開局。</translation>
</message>
<message>
<source>{player} played {tile} at end A.</source>
<translation>{player} 在 A 端出牌 {tile}。</translation>
</message>
<message>
<source>{player} played {tile} at end B.</source>
<translation>{player} 在 B 端出牌 {tile}。</translation>
</message>
<message>
<source>{player} sank the fleet on shot {n}.</source>
<translation>「{player}」在第 {n} 發擊沉了艦隊。</translation>
</message>
<message>
<source>{player} tries move {move} and reaches an end: {value}.</source>
<translation>{player} 試走 {move}，到達終局：{value}。</translation>
</message>
<message>
<source>{player} tries move {move}, and each reply is searched in turn.</source>
<translation>{player} 試走 {move}，接著逐一搜尋每種回應。</translation>
</message>
<message>
<source>{player} tries move {move}, and the rules alone tell enough about it: {value}.</source>
<translation>{player} 試走 {move}，單憑規則就足以判斷：{value}。</translation>
</message>
<message>
<source>{player} tries move {move}, and the table knows this position: {value}.</source>
<translation>{player} 試走 {move}，同形表中已有這個局面：{value}。</translation>
</message>
<message>
<source>{player} tries move {move}, but the other side needs no capture to refute it: {value}.</source>
<translation>{player} 試走 {move}，但對方不必吃子就能反駁：{value}。</translation>
</message>
<message>
<source>{player} tries move {move}, handing down α = {alpha} and β = {beta}.</source>
<translation>{player} 試走 {move}，往下傳 α = {alpha}、β = {beta}。</translation>
</message>
<message>
<source>{player} tries move {move}, where chance decides what comes next.</source>
<translation>{player} 嘗試走步 {move}，接下來由機率決定。</translation>
</message>
<message>
<source>{player} tries move {move}, which must be answered, so the search goes on.</source>
<translation>{player} 試走 {move}，對方必須回應，所以繼續搜尋。</translation>
</message>
<message>
<source>{player} tries move {move}; the evaluation says {value}, but captures come next.</source>
<translation>{player} 試走 {move}；評估值為 {value}，但接下來還有吃子。</translation>
</message>
<message>
<source>{player} tries move {move}; the search stops here and evaluates: {value}.</source>
<translation>{player} 試走 {move}；搜尋在此停止並評估：{value}。</translation>
</message>
<message>
<source>{player} wins the round: +{n}</source>
<translation>「{player}」贏得這一回合：+{n}</translation>
</message>
<message>
<source>{player} wins.</source>
<translation>「{player}」獲勝。</translation>
</message>
<message>
<source>{player} won {wins}: {rate} of those decided (95% interval {low} to {high}). Score: {score}.</source>
<translation>{player} 贏了 {wins} 局：佔分出勝負者的 {rate}（95% 信賴區間 {low} 到 {high}）。分數：{score}。</translation>
</message>
<message>
<source>{player}: {tiles}.</source>
<translation>{player}：{tiles}。</translation>
</message>
<message>
<source>{p} × {value}</source>
<translation>{p} × {value}</translation>
</message>
<message>
<source>{question} Give them with --steps.</source>
<translation>{question}請用 --steps 指定。</translation>
</message>
<message>
<source>{read_as} Sheets made: {count}. Each is marked out of {steps}.</source>
<translation>{read_as}已產生 {count} 份題目卷，每份滿分 {steps} 分。</translation>
</message>
<message>
<source>{search}, with its table: {count:,} or more</source>
<translation>{search}（含狀態表）：至少 {count:,}</translation>
</message>
<message>
<source>{search}: at most {count:,}</source>
<translation>{search}：最多 {count:,}</translation>
</message>
<message>
<source>{search}: {sentence}</source>
<translation>{search}：{sentence}</translation>
</message>
<message>
<source>{shown:,} of {total:,}</source>
<translation>{shown:,}／{total:,}</translation>
</message>
<message>
<source>{side} had to pass.</source>
<translation>{side}只能跳過。</translation>
</message>
<message>
<source>{side} has no move, and must pass.</source>
<translation>{side}無棋可走，必須跳過。</translation>
</message>
<message>
<source>{side} is MIN, so lower is better.</source>
<translation>{side}是 MIN，所以值越低越好。</translation>
</message>
<message>
<source>{side} is in check.</source>
<translation>{side}被將軍。</translation>
</message>
<message>
<source>{side} is to move.</source>
<translation>輪到{side}。</translation>
</message>
<message>
<source>{side} must jump.</source>
<translation>{side}必須跳吃。</translation>
</message>
<message>
<source>{side} played {move}, a weak move, on purpose.</source>
<translation>{side}故意走了弱步 {move}。</translation>
</message>
<message>
<source>{side} played {move}.</source>
<translation>{side}走了 {move}。</translation>
</message>
<message>
<source>{side} to move</source>
<translation>輪到{side}</translation>
</message>
<message>
<source>{side} wins.</source>
<translation>{side}獲勝。</translation>
</message>
<message>
<source>{side}: {piece}</source>
<translation>{side}：{piece}</translation>
</message>
<message>
<source>{square} has been shot already.</source>
<translation>{square} 已經射擊過了。</translation>
</message>
<message>
<source>{start} is the start and {goal} the goal</source>
<translation>{start} 是起點，{goal} 是目標</translation>
</message>
<message>
<source>{state} cannot be a state, since it is not hashable. Use a tuple for a list, and a frozenset for a set.</source>
<translation>{state} 不可雜湊，不能當作狀態。請用 tuple 代替 list，用 frozenset 代替 set。</translation>
</message>
<message>
<source>{sum}, but the code reports f = {f}</source>
<translation>{sum}，但程式回報 f = {f}</translation>
</message>
<message>
<source>{sum}, revised to {f}</source>
<translation>{sum}，已修正為 {f}</translation>
</message>
<message>
<source>{switch} off</source>
<translation>{switch}：關</translation>
</message>
<message>
<source>{switch} on</source>
<translation>{switch}：開</translation>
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
<translation>{text}（g 為推斷）</translation>
</message>
<message>
<source>{text} (inferred)</source>
<translation>{text}（推斷）</translation>
</message>
<message>
<source>{text} is not a list of steps, such as 0-10, 15, 20-end/5.</source>
<translation>{text} 不是步驟列表（例如 0-10, 15, 20-end/5）。</translation>
</message>
<message>
<source>{text} is not a size, such as 1920x1080.</source>
<translation>{text} 不是尺寸（例如 1920x1080）。</translation>
</message>
<message>
<source>{tile} at A</source>
<translation>{tile} 接 A 端</translation>
</message>
<message>
<source>{tile} at B</source>
<translation>{tile} 接 B 端</translation>
</message>
<message>
<source>{tile} fits both ends. Click one.</source>
<translation>{tile} 兩端都能接。請點選一端。</translation>
</message>
<message>
<source>{tile} fits neither end: they show {left} and {right}.</source>
<translation>{tile} 兩端都接不上：兩端是 {left} 和 {right}。</translation>
</message>
<message>
<source>{title}: answers</source>
<translation>{title}：解答</translation>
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
<translation>{value} 不是這個問題的狀態。</translation>
</message>
<message>
<source>{wall} is a wall, and {free} is free</source>
<translation>{wall} 是牆，{free} 是空地</translation>
</message>
<message>
<source>{what}, last changed {when}</source>
<translation>{what}，最後修改於 {when}</translation>
</message>
<message>
<source>{width} × {height} cells</source>
<translation>{width} × {height} 格</translation>
</message>
<message>
<source>{width} × {height} squares</source>
<translation>{width} × {height} 格</translation>
</message>
<message>
<source>{winner} dominates {loser}, and both are admissible.</source>
<translation>{winner} 支配 {loser}，且兩者皆可採納。</translation>
</message>
<message>
<source>{w} × {name}</source>
<translation>{w} × {name}</translation>
</message>
<message>
<source>α is what MAX already has</source>
<translation>α 是 MAX 已經到手的</translation>
</message>
<message>
<source>α is {value}, as handed down: a MIN node never changes α.</source>
<translation>α 是傳下來的 {value}：MIN 節點不會改變 α。</translation>
</message>
<message>
<source>α is {value}: the highest of the α handed down and the children's values.</source>
<translation>α 是 {value}：傳下來的 α 與子節點的值之中最大者。</translation>
</message>
<message>
<source>β is {value}, as handed down: a MAX node never changes β.</source>
<translation>β 是傳下來的 {value}：MAX 節點不會改變 β。</translation>
</message>
<message>
<source>β is {value}: the lowest of the β handed down and the children's values.</source>
<translation>β 是 {value}：傳下來的 β 與子節點的值之中最小者。</translation>
</message>
<message>
<source>“*Vertices” needs the number of nodes after it.</source>
<translation>「*Vertices」後面需要接節點數。</translation>
</message>
<message>
<source>“adjacency” needs a list of neighbours for each node.</source>
<translation>「adjacency」需要為每個節點列出鄰居清單。</translation>
</message>
<message>
<source>“{cell}” is neither one of two nodes nor a cost. Put a name with spaces between quotation marks.</source>
<translation>「{cell}」不是兩個節點之一，也不是成本。含空白的名稱請加上引號。</translation>
</message>
<message>
<source>“{mark}” is not X, O or -.</source>
<translation>「{mark}」不是 X、O 或 -。</translation>
</message>
<message>
<source>“{move}” could be any of: {moves}.</source>
<translation>「{move}」可能是下列任一步：{moves}。</translation>
</message>
<message>
<source>“{move}” is not a legal move here.</source>
<translation>「{move}」在這裡不是合法走步。</translation>
</message>
<message>
<source>“{move}” is not a move. The pieces must be K, Q, R, B and N.</source>
<translation>「{move}」不是走步。棋子必須寫成 K、Q、R、B 和 N。</translation>
</message>
<message>
<source>“{names}” left out</source>
<translation>已略去「{names}」</translation>
</message>
<message>
<source>“{name}” exists already.</source>
<translation>「{name}」已經存在。</translation>
</message>
<message>
<source>“{name}” has a cost in it, but other neighbours have none.</source>
<translation>「{name}」含有成本，但其他鄰居沒有。</translation>
</message>
<message>
<source>“{name}” has a cost in it. Write one edge on each line, with the same separator between all its cells.</source>
<translation>「{name}」裡含有成本。每行請只寫一條邊，各欄之間使用相同的分隔符號。</translation>
</message>
<message>
<source>“{name}” has been changed elsewhere since you opened it.</source>
<translation>「{name}」在你開啟後已被其他程式修改。</translation>
</message>
<message>
<source>“{name}” has no id.</source>
<translation>「{name}」沒有學號。</translation>
</message>
<message>
<source>“{name}” has no position.</source>
<translation>「{name}」沒有位置。</translation>
</message>
<message>
<source>“{name}” is a measurement and not the name of a node. Is this a table of places, or are the columns in another order?</source>
<translation>「{name}」是量測值，不是節點名稱。這是地點表，還是欄位的順序不同？</translation>
</message>
<message>
<source>“{name}” is not a player. Write mcts, mcts:1000 or mcts:1000:0.7.</source>
<translation>「{name}」不是玩家。請寫 mcts、mcts:1000 或 mcts:1000:0.7。</translation>
</message>
<message>
<source>“{name}” is not one of: {choices}.</source>
<translation>「{name}」不是下列之一：{choices}。</translation>
</message>
<message>
<source>“{name}” is not the name of a node.</source>
<translation>「{name}」不是節點的名稱。</translation>
</message>
<message>
<source>“{name}” is several nodes in one cell.</source>
<translation>「{name}」是寫在同一欄裡的多個節點。</translation>
</message>
<message>
<source>“{name}” is there twice in one table.</source>
<translation>「{name}」在同一張表中出現了兩次。</translation>
</message>
<message>
<source>“{name}” must be a list.</source>
<translation>「{name}」必須是清單。</translation>
</message>
<message>
<source>“{name}” must be a whole number from {least:,} to {most:,}, and not {value}.</source>
<translation>「{name}」必須是 {least:,} 到 {most:,} 的整數，而不是 {value}。</translation>
</message>
<message>
<source>“{option}” must be a whole number from {least:,} to {most:,}.</source>
<translation>「{option}」必須是 {least:,} 到 {most:,} 的整數。</translation>
</message>
<message>
<source>“{square}” is not a square from 1 to 32.</source>
<translation>「{square}」不是 1 到 32 的格子。</translation>
</message>
<message>
<source>“{text}” can be read two ways. Leave the comma out, or use a point.</source>
<translation>「{text}」有兩種讀法。請去掉逗號，或改用句點。</translation>
</message>
<message>
<source>“{text}” is not TICK,X,Y or TICK,X,Y,COST, in whole numbers.</source>
<translation>「{text}」不是以整數寫成的 TICK,X,Y 或 TICK,X,Y,COST。</translation>
</message>
<message>
<source>“{text}” is not a number.</source>
<translation>「{text}」不是數字。</translation>
</message>
<message>
<source>“{text}” is not a probability. Write a number from 0 to 1, such as 0.25 or 1/3.</source>
<translation>「{text}」不是機率。請寫 0 到 1 的數，例如 0.25 或 1/3。</translation>
</message>
<message>
<source>“{text}” is not an edge of a graph, or a row of a grid or of a puzzle.</source>
<translation>「{text}」不是圖的邊，也不是網格或滑塊拼圖的一列。</translation>
</message>
<message>
<source>“{text}” is not an h. Use a number from 0 to 10¹⁵, or inf.</source>
<translation>「{text}」不是 h 值。請用 0 到 10¹⁵ 的數字，或 inf。</translation>
</message>
<message>
<source>“{text}” is not like the lines around it.</source>
<translation>「{text}」與前後各行的格式不同。</translation>
</message>
<message>
<source>“{typed}” is not a number.</source>
<translation>「{typed}」不是數字。</translation>
</message>
<message>
<source>“{typed}” is not in the frontier. Next is {right}.</source>
<translation>「{typed}」不在邊界中。下一個是 {right}。</translation>
</message>
<message>
<source>“{value}” is not a cell. Give two whole numbers: x,y.</source>
<translation>「{value}」不是格子。請給兩個整數：x,y。</translation>
</message>
<message>
<source>“{value}” is not a choice of {option} here. The choices are: {choices}.</source>
<translation>「{value}」不是這裡 {option} 的選項。可選的有：{choices}。</translation>
</message>
<message>
<source>“{words}” comes after the end of the position.</source>
<translation>「{words}」出現在局面結束之後。</translation>
</message>
<message>
<source>“{words}” is not a move, a tag or a comment.</source>
<translation>「{words}」不是走步、標籤或註解。</translation>
</message>
<message>
<source>“{words}” is not a move, such as left 6-3, draw or pass.</source>
<translation>「{words}」不是走步（例如 left 6-3、draw 或 pass）。</translation>
</message>
<message>
<source>“{word}” does not say whether an edge is directed.</source>
<translation>「{word}」無法表示邊是否有方向。</translation>
</message>
<message>
<source>“{word}” is not a direction, such as yes, no, -&gt; or --.</source>
<translation>「{word}」不是方向（例如 yes、no、-&gt; 或 --）。</translation>
</message>
<message>
<source>“{word}” is not a tile from 1 to {last}, or the blank.</source>
<translation>「{word}」不是 1 到 {last} 的方塊，也不是空格。</translation>
</message>
<message>
<source>“{word}” is not a tile, such as 6-3.</source>
<translation>「{word}」不是骨牌（例如 6-3）。</translation>
</message>
<message>
<source>“{word}” is not a tile. Use numbers, with 0 for the blank.</source>
<translation>「{word}」不是方塊。請用數字，以 0 表示空格。</translation>
</message>
<message>
<source>“{word}” is not forward, back, both or none.</source>
<translation>「{word}」不是 forward、back、both 或 none。</translation>
</message>
<message>
<source>“{word}” is out of place in DOT.</source>
<translation>在 DOT 中，「{word}」不該出現在這裡。</translation>
</message>
<message>
<source>“{word}” is out of place.</source>
<translation>「{word}」不該出現在這裡。</translation>
</message>
<message>
<source>“{word}” lacks a quotation mark.</source>
<translation>「{word}」少了一個引號。</translation>
</message>
<message>
<source>↑: f was raised above g + h.</source>
<translation>↑：f 已提高到大於 g + h。</translation>
</message>
<message>
<source>↻: reopened.</source>
<translation>↻：重新開啟。</translation>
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
