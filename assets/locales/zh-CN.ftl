## Launch

title = 一字成兵
no-display = 一字成兵无法打开窗口：没有可用的显示器。请在桌面环境中运行；Linux 需要 X11 或 XWayland，以及 libxkbcommon-x11、libXcursor 和 libXi。
no-graphics = 一字成兵无法绘图：没有可用的显卡驱动。请安装 Vulkan、Metal 或 DirectX 12 驱动；Debian 和 Ubuntu 上是 mesa-vulkan-drivers。
no-assets = 一字成兵无法载入字体或图片。

## Numbers

numerals = 零一二三四五六七八九十百
big-units = 万 亿 万亿
stage = 第{ $number }阵

## Characters that are part of the picture, and their glosses

art-soldier = 兵
art-camp = 营
art-rock = 山
art-grain = 粮
art-won = 胜
art-lost = 败
gloss-rock = 山
gloss-grain = 粮
glyph-Blade = 刀
glyph-Bow = 弓
glyph-Shield = 盾
glyph-Horse = 骑
glyph-Zhao = 赵
glyph-Yun = 云
glyph-Huang = 黄
glyph-Zhong = 忠
glyph-Zhang = 张
glyph-Fei = 飞
glyph-Guan = 关
glyph-Yu = 羽
glyph-Command = 将
identity-Plain = 兵
identity-BladeShield = 刀盾
identity-HorseArcher = 骑射
identity-ZhaoYun = 赵云
identity-HuangZhong = 黄忠
identity-ZhangFei = 张飞
identity-GuanYu = 关羽
skill-ZhaoYun = 出手极快
skill-HuangZhong = 射程最远，箭可穿透
skill-ZhangFei = 血厚，能震晕敌兵
skill-GuanYu = 一刀横扫数敌

## The battle screen

castle-Ours = 我城
castle-Theirs = 敌城
paused = 已暂停
drill = 校场
drill-bonus = +{ $layers }层
next-wave = 我军下一波
next-wave-in = 我军下一波 · { $seconds }秒
no-wave = 尚无通路，不能出兵
soldier-strength = 秒伤{ $damage } 血{ $health }
soldier-reduction = 减伤{ $percent }%
soldier-range = 射程{ $range }
change-soldiers = 兵数
change-damage = 秒伤
change-health = 生命
change-reduction = 减伤
change-range = 射程
income = 每{ $seconds }秒 +{ $points }
reroll = 刷新
start = 开战
bin = 丢弃
watching = 正在回放：拖动圆点可以跳转
advice-lay = 把手牌拖上棋盘，从「营」铺一条路到边上的城门
advice-start = 路已通。可以再添几张牌，然后「开战」
advice-paused = 暂停时也可以买牌、改路
advice-grow = 同字相叠可升阶；岔路让每波多出一兵
about-Blade = 刀：提高近攻。与「盾」同路即成刀盾，近战更耐打
about-Bow = 弓：获得远攻。与「骑」同路即成骑射，射得更远
about-Shield = 盾：提高生命。与「刀」同路即成刀盾，近战更耐打
about-Horse = 骑：攻速、移速更快。与「弓」同路即成骑射
about-Command = 将：提高武将的攻击与生命
about-name = 「{ $first }」「{ $second }」同路即成{ $general }：{ $skill }
about-grain = 粮：点一下得 { $points } 建造点，不占格子
about-rock = 山：不能放牌
about-drill = 校场：放在这里的牌多给 { $layers } 层
about-camp = 营：每 { $seconds } 秒向上出一兵，沿路收字
about-bin = 丢弃的牌不退建造点
refused-TooDear = 建造点不够，还差 { $short }
refused-Blocked = 山和营上不能放牌
refused-TopTier = 这张牌已是最高阶
refused-NoRoom = 棋盘已满，原来的牌无处可让
refused-NoTile = 这一格没有牌
refused-WrongCard = 这张牌不能这样用
refused-NothingToUndo = 没有可撤销的购买
refused-Started = 开战后不能撤销
refused-Over = 战斗已结束

## Menus in battle

pause-title = 暂停
how-to-play = 用字牌从「营」铺路到城门。士兵沿路收字，遇岔路一分为二，出城后自行作战。先破敌城者胜；{ $on-time }
time-compares = 时间到，则城池剩余血量比例高者胜。
time-loses = 时间到还没破城，就算败。
keys =
    键盘：1–5 选牌 · 方向键、回车 放置 · Delete 丢弃
    R 刷新 · Z 撤销 · 空格 开战、暂停 · F 倍速
    Tab 选其他按钮，回车按下
other-language = English
resume = 继续
give-up = 放弃
give-up-title = 放弃这一战？
give-up-yes = 放弃
give-up-no = 继续打
no-road-title = 还没有通路
no-road-detail = 路没有连到城门，就出不了兵；敌军照样会来。
no-road-yes = 仍要开战
no-road-no = 继续铺路

## The result

ending-EnemyCastleFell = 攻破敌城
ending-AheadOnTime = 时尽，我城占优
ending-CastleFell = 我城失守
ending-OutOfTime = 时尽，未能占优
ending-GaveUp = 鸣金收兵
result-summary = { $stage } · 用时 { $time }
result-castles = 我城 { $ours }% · 敌城 { $theirs }%
result-roads = 各种士兵的伤害
result-no-soldiers = 没有一兵出城，不算战绩。先把路连到城门。
again = 再战一场
next-stage = 下一阵
result-legacy = 这一战开始于旧版规则，只结算金币。
score-up = 积分 +{ $points }
score-down = 积分 −{ $points }
tokens-gained = 将签 +{ $tokens }
promoted = 晋升 { $rank }
matchup =
    下一战：{ $stage }（{ $kind }）· 电脑 { $score } 分
    敌军 { $level } 级 · 我军最低一项 { $ours } 级
go-home = 回营
go-train = 去训练
go-train-why = 训练已开放：用金币让士兵更强。
recruit-free-why = 有名将前来投奔。
give-up-detail = 算作失败：积分 −{ $score }，没有金币，已用的 { $stamina } 点体力不退。
give-up-practice = 这是练习，放弃没有损失。

## The tutorial

art-skip = 略
skip = 跳过
guide-follow = 请照金框所示来做；也可以点「跳过」
guide-1-1 = 士兵从红色的「营」出发。把「刀」拖到营的上方
guide-1-2 = 黑色的开口相对，路就连上了。再接一张「刀」
guide-1-3 = 把路接到上边的城门。士兵会收下沿路的每个字
guide-1-4 = 路通了！点「开战」，士兵会自己去攻敌城
guide-2-1 = 买牌要花建造点。点一下「粮」，免费领一份
guide-2-2 = 先放一张「刀」
guide-2-3 = 「刀」「盾」同路即成刀盾：攻得更狠，受伤更少
guide-2-4 = 牌不能旋转。挑开口合适的这张，让路转向上方
guide-2-5 = 接到城门。放好的牌可以拖到别处，随时免费挪动
guide-2-6 = 开战！战斗中也能继续买牌
guide-3-1 = 「骑」让士兵出手、行军都更快
guide-3-2 = 「骑」「弓」同路即成骑射，能在远处放箭
guide-3-3 = 同字相叠可以升阶：路形不变，效果更强
guide-3-4 = 手里没有直路了。点「刷新」换一手牌
guide-3-5 = 有了。用它接到城门
guide-3-6 = 开战！开战后，下方会出现倍速按钮
guide-4-1 = 这一阵可以不照提示来。岔路之前的字，每条路都收得到：先放「骑」
guide-4-2 = 三个开口的是岔路：士兵在这里一分为二
guide-4-3 = 先接通一条。同字、同形的牌越买越贵
guide-4-4 = 再接另一条
guide-4-5 = 两条路都通，每波就出两个兵
guide-4-6 = 开战！训练过「弓」和「骑」，这一阵会更轻松
topic-Road = 铺路
topic-BladeShield = 刀盾
topic-HorseArcher = 骑射
topic-Forks = 岔路
topic-SideGates = 侧门
topic-Rock = 山地
topic-Walls = 封门
topic-DrillGrounds = 校场
topic-OffCentre = 偏营
topic-Rejoining = 合流
topic-Review = 出师
tip-Road = 用字牌从「营」铺路到城门，士兵沿路收字
tip-BladeShield = 「刀」「盾」同路即成刀盾，近战又耐打
tip-HorseArcher = 「骑」「弓」同路即成骑射；同字相叠可升阶
tip-Forks = 岔路把士兵一分为二，每条路各出一兵
tip-SideGates = 左右两边也有城门。敌军越来越多：开战后要继续买牌，用岔路多开一条路。
tip-Rock = 山上不能放牌，要绕过去
tip-Walls = 深色的墙封住了城门，只有带箭头的能出
tip-DrillGrounds = 放在校场上的牌多给一层，让每条路都经过它
tip-OffCentre = 营不在正中：近处的城门省牌，远处的多收字
tip-Rejoining = 等长的两条岔路可以合流，共用后面的牌，仍出两兵
tip-Review = 山、墙、校场都在这里。过了这一阵，地图每次都不同
tip-generated = 地图和手牌每次都不同，出战后才揭晓

## Home

art-title = 一字成兵
art-seal = 阵
subtitle = 一字成兵
art-Training = 练
art-Roster = 将
art-Recruit = 募
art-Practice = 温
art-Rank = 阶
art-Settings = 设
screen-Training = 训练
screen-Roster = 武将
screen-Recruit = 招募
screen-Practice = 温故
screen-Rank = 段位
screen-Settings = 设置
screen-Preview = 出征
stamina = 体力 { $points }/{ $full }
gold = 金币 { $gold }
tokens = 将签 { $tokens }
standing = { $rank } · { $score } 分
march = 出征 { $stage }
close = 好
cancel = 取消
denied-Locked = 胜{ $wins }场开放
denied-NoGold = 金币不够
denied-NoTokens = 将签不够
denied-NoShards = 碎片不够：抽到已有的武将可得碎片
denied-NoStamina = 体力不够
denied-TopLevel = 已到最高
denied-NotOwned = 还没有这位武将
denied-PoolFull = 四将俱满，无可再募
denied-FreeGeneralFirst = 请先招募免费的武将
denied-AlreadyTaken = 已经领过了
denied-BattleUnderWay = 还有一战未了
denied-NoVideoHere = 这里没有可领的奖励
denied-DailyLimit = 今日次数已用完
denied-VideoTooSoon = 请等 { $seconds } 秒再看下一段

## A stage before it is fought

art-Welfare = 福
art-Check = 战
art-Wall = 险
kind-Welfare = 福利关
kind-Check = 常规关
kind-Wall = 难关
army-Ours = 我军
army-Theirs = 电脑
level = { $level }级
stakes = 胜：金币 +{ $gold }，积分 +{ $win }。败：积分 −{ $loss }，金币按坚持的时间给，撑到 { $full } 给全额。
practice-stakes = 练习：不耗体力，没有奖励，不计积分
far-back = 往前十阵
back-one = 上一阵
on-one = 下一阵
far-on = 往后十阵
fight = 出战
practise = 练习
stamina-cost = 体力 −{ $cost }（现有 { $held }）
no-stamina-cost = 不耗体力
generals-brought = 随军：{ $names }
no-generals = 未带武将
stamina-terms = 每战耗 { $cost } 点，每 { $every } 分钟恢复 1 点。练习不耗体力。
stamina-wait-battle = 再等 { $time } 可以出战
stamina-wait-point = { $time } 后恢复 1 点
stamina-full = 体力已满
practise-free = 免费练习

## Training

training-first = 训练永久提高所有士兵。先把「弓」升一级试试
training-about = 下一阵的敌军四项都是 { $level } 级
track-Blade = 刀 { $level }级
track-Bow = 弓 { $level }级
track-Shield = 盾 { $level }级
track-Horse = 骑 { $level }级
track-Blade-stat = 近攻
track-Bow-stat = 远攻
track-Shield-stat = 士兵与我城的生命
track-Horse-stat = 攻速
train = 训练
top-level = 满级

## Ranks

rank-0 = 兵卒
rank-1 = 伍长
rank-2 = 什长
rank-3 = 都伯
rank-4 = 军侯
rank-5 = 都尉
rank-6 = 校尉
rank-7 = 中郎将
rank-8 = 将军
rank-9 = 大将军
rank-10 = 无双
rank-step = { $title }{ $step }阶
rank-peerless = { $title } { $step }阶
rank-from = { $score } 分
rank-progress = { $score } 分 · 再得 { $more } 分晋升
rank-record = 胜 { $wins } 场 · 最高 { $best } 分
rank-terms = 胜 +{ $win }；败或放弃 −{ $loss }
token-sources = 第 { $wins } 胜得 1 将签；积分首次到 { $score } 得 { $tokens } 将签。

## Generals and recruiting

art-star = ★
art-no-star = ☆
roster-about =
    随军武将的姓会先摆上棋盘；带得越多，名字越难凑齐
    每星攻击、生命 +{ $percent }%
general-ZhaoYun = 攻击高，出手极快，专攻一敌
general-HuangZhong = 自带弓，射程最远；箭会穿透到身后一敌
general-ZhangFei = 生命极高；每隔几击震晕对手
general-GuanYu = 自带刀；每隔几击横扫周围数敌
joins-free = 胜 { $wins } 场后免费加入
joins-by-draw = 胜 { $wins } 场后可招募
joins-now = 可以招募
promote = 升星
shards = 碎片 { $held }/{ $cost }
top-star = 满星
top-star-detail = 无需碎片
brought = 随军
brought-detail = 点击留守
at-home = 留守
at-home-detail = 点击随军
free-general = { $general }来投
recruit-free = 免费招募
odds-title = 下一抽的概率
pool-new = 未拥有
pool-owned = 得碎片
pool-full = 已满
pity = 保底 { $count }/{ $limit }：{ $within } 抽内必得稀有武将
pity-frozen = 稀有武将已满，保底暂停
pity-all-rare = 只剩稀有武将，抽抽必得
recruit-terms = 稀有武将通常 { $percent }%，先出未拥有的。重复的武将化为 { $shards } 碎片；碎片够升满星，他便移出抽池。
draw-one = 招募一次
draw-many = 连募 { $count } 次
draw-one-cost = 将签 { $tokens }
draw-many-cost = 将签至多 { $tokens }
reveal-title = 招募所得
reveal-new = 新武将
reveal-shards = 碎片 +{ $shards }

## Videos

art-aid = 援
aid = 求援
aid-title = 求援
aid-about = 看一段战术讲解，换一次支援。只限前 { $stage } 阵和通天塔。
video-terms = 看 { $seconds } 秒战术讲解 · 今日还有 { $left } 次
video-double = 金币翻倍
video-stamina = 体力 +{ $points }
video-points = 建造点 +{ $points }
video-reroll = 免费刷新
video-left = 再看 { $seconds } 秒得奖励；提前关闭无奖励
video-close = 关闭
video-paid-Double = 金币已翻倍
video-paid-Stamina = 体力已补充
video-paid-Tower = 今日可多登塔一次
video-paid-InBattle = 援助已到
clip-shield-title = 刀盾当先
clip-shield = 「盾」的层数越多，生命涨得越快；再配一张「刀」成刀盾，一个能顶几个散兵。
clip-archer-title = 骑射先发
clip-archer = 骑射的射程比普通弓远。多叠「骑」射得更快，敌兵还没走近就倒下了。
clip-fork-title = 一路变三路
clip-fork = 岔路之前的字，每个士兵都收得到。好牌放在营门口，岔路放在后面。
clip-general-title = 姓名成将
clip-general = 「关」「羽」同路即成关羽，不论先后远近。敌兵扎堆时，他一刀横扫数人。

## Settings and saves

language = 语言 Language
this-language = 中文
full-screen = 全屏
reduced-motion = 减少动效
damage-numbers = 伤害数字
on = 开
off = 关
save-about = 进度随时自动保存。导出的存档可以带到另一台设备。
save-throwaway = 这是临时档案，不会保存。
save-summary = 胜 { $wins } 场 · 金币 { $gold } · { $score } 分
export = 导出
import = 导入
exported = 已导出到 { $file }
export-failed = 导出失败：{ $cause }
import-about-Desktop = 把存档文件拖进窗口，或放进下面的文件夹再选。
imported = 已导入。原存档保存在 { $file }
import-failed = 未导入：无法先备份现有存档（{ $cause }）
replace-title = 换成这份存档？
replace-detail =
    现在：{ $present }
    导入：{ $new }
    现有存档会先导出一份。
replace-yes = 替换
replace-no = 不换
file-damaged = 这不是存档，或已损坏
file-newer = 这份存档来自更新的版本
file-too-large = 文件超过 { $limit } MiB，不是存档
cause-full = 磁盘已满
cause-denied = 没有权限
write-failed = 无法保存（{ $cause }）。上一份存档完好，正在重试。
blocked-title = 无法打开存档
blocked-in-use = 游戏已经在另一个窗口运行。关掉它再重试。
blocked-newer = 存档来自更新的版本，没有被改动。请更新游戏。
blocked-unusable = 存档文件夹无法使用（{ $cause }）。存档没有被改动。
quit = 退出
retry = 重试
notice-title = 关于存档
notice-backup = 存档已损坏或丢失，已改用上一份备份。最近一次变动可能没有保留。
notice-afresh = 存档已损坏，又没有可用的备份，只能重新开始。导出过的存档可以在设置里导入。
notice-kept = 损坏的文件保留为 { $files }
notice-battle-lost = 上一战无法继续，不计胜负，退还体力 { $refund } 点。
notice-run-lost = 通天塔的这一轮无法继续，已退还一次登塔机会。已得的奖励不受影响。

## The tower

art-Tower = 塔
screen-Tower = 通天塔
floor = 第{ $number }层
denied-NeedsScore = { $score }分开放
denied-NoRun = 还没有登塔
refused-TacticDue = 请先选择战术
refused-NoSuchTactic = 现在不能这样选战术
tower-entries = 今日可登 { $left } 次
tower-best = 最高 { $floor } 层
tower-today = 今日已过 { $floors } 层，得金币 { $gold }
tower-about = 一层层打上去，限时内不破城即败。棋盘和建造点带到下一层，每层再得 { $points } 点；每 { $every } 层选一次战术。每层每天首次通过给金币。
tower-state = 我城 { $castle }/{ $full } · 建造点 { $points }
tower-token = 将签
tower-paid = 今日已领
tower-no-entry = 今日机会已用完，{ $hour }:00 恢复
video-tower = 再登一次
climb = 登塔
climb-on = 登{ $floor }
retire = 收兵
retire-title = 结束这一轮？
retire-detail = 这一轮到此为止，棋盘和战术不保留，登塔机会不退。已得的奖励不受影响。
retire-yes = 收兵
retire-no = 再想想
run-over = 这一轮结束了，已得的奖励都在。
floor-rest = 建造点 +{ $points }，我城已修补
go-tower = 回塔
next-floor = 下一层
sweep = 扫荡
sweep-about = 直到我城受击或要选战术
sweep-stop = 停下
sweep-hit = 我城受击，已暂停
swept = 扫过 { $floors } 层 · 金币 +{ $gold }
tactic-title = 选择战术
tactic-about = 整轮有效，最多持有 { $slots } 个
tactic-held = 已有：{ $names }
tactic-pass = 都不要
tactic-replace-title = 换掉哪一个？
stat-Melee = 近攻
stat-Ranged = 远攻
stat-Damage = 伤害
stat-Health = 生命
stat-DamageTaken = 所受伤害
stat-AttackSpeed = 攻速
stat-Range = 射程
stat-March = 移速
stat-Income = 每次收入
stat-FreeRerolls = 每层免费刷新
stat-Repair = 每层修城
tactic-points = 每层建造点 +{ $points }
against-Soldier = 对士兵的{ $stat }
against-Elite = 对精英的{ $stat }
against-Castle = 对城的{ $stat }

## Trials

trial = 试用
try-first = 先试用
trial-of = 试用{ $general }
go-roster = 返回
tip-ZhaoYun = 把「赵」「云」铺在同一条路上，看他速斩强敌
tip-HuangZhong = 把「黄」「忠」铺在同一条路上，看他一箭穿两敌
tip-ZhangFei = 把「张」「飞」铺在同一条路上，看他震晕强敌
tip-GuanYu = 把「关」「羽」铺在同一条路上，看他横扫敌群

## Sound and size

music = 音乐
effects = 音效
ui-scale = 界面大小

## A soldier on the field

side-Ours = 我军
side-Theirs = 敌军
elite = 精英
soldier-state = 生命 { $left }/{ $full } · 秒伤 { $damage }

## After a loss

counsel-unspent = 结束时还剩 { $points } 建造点。开战后也能买牌，暂停着买也行。
counsel-uncombined = { $made } 个兵里有 { $plain } 个没成组合。在岔路之前凑出「刀盾」或「骑弓」。
counsel-untrained = 你的「{ $track }」是 { $ours } 级，敌军是 { $theirs } 级。先去训练。
counsel-idle = 有 { $tiles } 块牌不在任何通路上。挪牌不花钱，把它们接进去。
counsel-one-road = 每波只出一个兵。用三个开口的牌分出第二条路，兵力就翻倍。
counsel-unformed = { $general }没有成将。让「{ $first }」「{ $second }」同路，最好先成组合。
counsel-stack = 有 { $roads } 条路经过同一块「{ $glyph }」。把它叠高，这些兵一起变强。

## Replays

art-Replays = 录
screen-Replays = 回放
replays-about = 最近的战斗会留在这里，可以重看或导出。
replay-won = { $date } · 用时 { $time }
replay-lost = { $date } · 坚持 { $time }
replay-damaged = 这场回放已损坏，无法播放。
watch-again = 再看一遍
leave = 返回
wind-back = −{ $seconds }秒
wind-on = +{ $seconds }秒

## The daily puzzle

art-Puzzle = 弈
screen-Puzzle = 每日一局
puzzle = 每日一局
puzzle-army = 我军 { $ours } 级，敌军 { $theirs } 级
puzzle-about = 今天所有人的地图、发牌和训练都一样。不耗体力，没有奖励，次数不限，只比破城的快慢。地图取自后期关卡，可先看图鉴。每天 { $hour } 点换题。
puzzle-best = 今日最佳 { $time }
puzzle-unsolved = 今日尚未破城

## The codex

art-Codex = 鉴
screen-Codex = 图鉴
chapter-Characters = 字
chapter-Pairs = 组合
chapter-Generals = 武将
chapter-Board = 棋盘
chapter-Battle = 战斗
chapter-Career = 成长
stance-Close = 不会停下，一直冲到近身。
stance-Hold = 停在射程上放箭。
stance-ByWeapons = 弓多于刀则远射，否则近身。
codex-Blade = 近攻。空手只有 { $none } 倍伤害；带上一把刀是 { $one } 倍，两把 { $two } 倍，三把 { $three } 倍。
codex-Bow = 远攻，射程 { $range }。一、二、三层依次是训练值的 { $one }、{ $two }、{ $three } 倍。刀和弓各打各的，可以同时用。
codex-Shield = 生命，越叠涨得越多。没有盾是训练值的 { $none } 倍；一、二、三层依次是 { $one }、{ $two }、{ $three } 倍。
codex-Horse = 攻速。没有骑是 { $none } 倍；一、二、三层依次是 { $one }、{ $two }、{ $three } 倍。每层还加 { $march }% 移速。
codex-Plain = 没凑成组合的兵。收到的每一层字照样有效。
codex-BladeShield = 刀＋盾。近攻再加训练值的 { $melee }%，所受伤害减少 { $reduction }%。
codex-HorseArcher = 骑＋弓。攻击 { $attack } 倍，射程 { $range }，行进中也放箭。
codex-ZhaoYun = 赵＋云。攻击 { $attack } 倍，攻速 { $rate } 倍。
codex-HuangZhong = 黄＋忠。自带弓，射程 { $range }。攻击 { $attack } 倍，攻速 { $rate } 倍；箭再以 { $pierce }% 伤害穿透身后之敌。
codex-ZhangFei = 张＋飞。攻击 { $attack } 倍，攻速 { $rate } 倍，生命再加训练值的 { $health }%。每 { $stun-every } 击震晕对手 { $stun } 秒。
codex-GuanYu = 关＋羽。自带刀，攻击 { $attack } 倍。每 { $cleave-every } 击横扫附近至多 { $cleave-targets } 敌，各受 { $cleave }% 伤害。
art-codex-order = 序
codex-order-title = 先后
codex-order = 只算先凑成的组合。先成组合再成将，可保留减伤或射程。武将多收的名字每层加 { $command }% 攻击和生命，每升一星加 { $star }%。
art-codex-roads = 路
codex-roads-title = 通路
codex-roads = 牌不能旋转，开口相对才相连。每 { $every } 秒从营里出一波，每格走 { $cell } 秒。改路从我军下一波生效。
art-codex-forks = 岔
codex-forks-title = 岔路
codex-forks = 士兵在岔路带着已收的字一分为二，每条通路出一个兵，至多 { $roads } 个。等长的支路可以再汇合。
art-codex-tiers = 阶
codex-tiers-title = 牌阶与地形
codex-tiers = 同字相叠升一阶，最高 { $tier } 阶，每阶给一层。校场上的牌多给 { $drill } 层，山上不能放牌。挪牌免费。
art-codex-prices = 价
codex-prices-title = 牌价
codex-prices = 基础字牌 { $plain } 点起，岔路 { $fork } 点起。每买一次，同字、同形的那部分涨 { $growth }%。刷新从 { $reroll } 点涨到 { $dearest } 点。
art-codex-points = 粮
codex-points-title = 建造点
codex-points = 开战后每 { $every } 秒得 { $income } 点；点一下「粮」得 { $grain } 点。击杀不给点。暂停时也能买牌。
art-codex-field = 战
codex-field-title = 战场
codex-field = 两城相距 { $length }，近攻距离 { $melee }。士兵自行攻击最近的敌人或城墙。长按或指向士兵可看他的属性。
art-codex-enemy = 敌
codex-enemy-title = 敌军
codex-enemy = 深色方块是敌兵，每 { $every } 秒来一波，越打越多、越强。敌将没有技能。
art-codex-victory = 胜
codex-victory-title = 胜负
codex-victory = 先破城者胜。{ $limit } 秒后比城血比例，相同算败。出过兵的败仗按时长给金币，{ $full } 秒给满。
art-codex-stamina = 力
codex-stamina-title = 体力
codex-stamina = 出征一次耗 { $cost } 点，每 { $minutes } 分钟恢复 1 点，至多 { $full } 点。温故、试用、通天塔和每日一局不耗体力。
art-codex-training = 练
codex-training-title = 训练
codex-training = 用金币永久提升刀、弓、盾、骑，最高 { $top } 级。盾还决定我城的血量；骑落后于敌军时，出手会变慢。
art-codex-banner = 旗
codex-banner-title = 将旗
codex-banner = 胜 { $wins } 场后武将加入。第 { $stage } 阵起和通天塔里，随军武将的姓会先摆在棋盘上，再抽到他的名即可成将。
art-codex-tower = 塔
codex-tower-title = 通天塔
codex-tower = 积分到 { $score } 开放。每层 { $limit } 秒内须破城，棋盘带到下一层。每 { $every } 层有一名精英，之后选一个战术。

## On a phone

frame-rate = 帧率
frames-Thirty = 30 省电
frames-Sixty = 60 流畅
exported-Ios = 已导出。在“文件”App 的“一字成兵”里：{ $file }
import-about-Ios = 在“文件”App 里把存档放进“一字成兵”的 exports 文件夹，再回来选它。
import-about-Android = 选一个存档文件，或本机导出过的存档。
pick-file = 选择文件

## Turns of a battle

stakes-tutorial = 胜：金币 +{ $gold }，积分 +{ $win }。败：积分 −{ $loss }
stage-scales = 本阵我城 { $ours }，敌城 { $theirs }。双方出手快慢，看「骑」比敌军高多少。
alarm-castle = 我城遭袭！快添兵
alarm-waves = 敌军增兵了
advice-spend = 建造点攒够了：现在就能买牌，暂停着买也行
cuts-road = 会断路！
displaces = 原来的牌会被挤到空格。
formed = { $name }成军！
refused-NoSuchOrder = 这一战不能下这道令

## The skirmish

art-Skirmish = 演
screen-Skirmish = 演武
choose-land = 地形
choose-enemy = 敌军
choose-army = 我军
choose-officer = 主将
led-by = 主将 { $officer }
change-terms = 换个阵势
veterancy = 资历 { $rank } · 经验 { $experience }/{ $next }
veteran-arm = { $arm } · 资历 { $rank }
experience-gained = { $arm }军经验 +{ $experience }
experience-rank = { $arm }军经验 +{ $experience }，资历升到 { $rank }！
ratings = 攻 { $attack } · 防 { $defence } · 机动 { $speed }
land-Plain = 平原
land-Forest = 森林
land-Ford = 浅滩
land-Hill = 山坡
land-Pass = 关隘
about-land-Plain = 一马平川，骑兵可以放开冲锋。
about-land-Forest = 林中的兵，敌人走近才看得见。骑兵和战具在林中又慢又弱。
about-land-Ford = 步兵在水中又慢又弱，骑兵和战具不受影响。
about-land-Hill = 上坡又慢又累。先到山顶列阵，以逸待劳。
about-land-Pass = 山道狭窄，在崖边被击倒会坠崖。
about-rampart = 敌城有外墙，墙塌之前打不到墙上的守兵。
arm-Standard = 标准
arm-Mobile = 机动
arm-Heavy = 重装
arm-Rattan = 藤甲
arm-Siege = 战具
art-arm-Standard = 步
art-arm-Mobile = 骑
art-arm-Heavy = 甲
art-arm-Rattan = 藤
art-arm-Siege = 车
art-engine = 车
about-arm-Standard = 轻装耐劳，没有短处。
about-arm-Mobile = 人人骑马，冲锋能撞倒步兵。怕森林。
about-arm-Heavy = 甲厚，不易被撞倒，但走得慢、累得快。
about-arm-Rattan = 刀箭难入，却最怕火。从不算作大型，林中自如。
about-arm-Siege = 拿「弓」的兵成为战具：远抛火罐，炸倒一片，善于攻城。
grade-Levy = 丁
grade-Militia = 丙
grade-Trained = 次乙
grade-Regular = 乙
grade-Crack = 次甲
grade-Elite = 甲
knack-Scout = 侦察
knack-Steady = 阵势
about-knack-Scout = 能从远处发现林中的敌人。
about-knack-Steady = 敌将冲不散他的阵线。
style-Physical = 刚猛
style-Magical = 阴柔
style-Fire = 烈阳
style-Piercing = 锐利
reach-Single = 单体
reach-Line = 直线
reach-Fan = 扇形
reach-Ring = 环身
strike-summary =
    威力 { $power } · 真气 { $cost } · { $style } · { $reach }
    { $effect }
does-None = 无特殊效果
does-Rend = 撕裂：敌人血越少越痛，最多 ×{ $amount }
does-Execute = 斩杀：生命不足 { $percent }% 的敌人立毙
does-KnockDown = 击倒：几率 +{ $percent }%
does-Splash = 击飞：击飞力度 ×{ $amount }
does-Heal = 回血：为一队友军回复伤害的 { $percent }%
does-Revive = 复生：回复伤害的 { $percent }%，有余则救起阵亡者
does-Tire = 疲敌：疲劳 +{ $amount }
does-Strip = 破抗：各项抗性 −{ $amount }

## The field rules in battle

tip-field = 铺好路，再把小旗拖到战场上：士兵会在那里列阵，休息、等齐人。
flag-idle = 列阵
flag-planted = 点此进军
about-rustle = 林中有动静。走近才能看清。
badge-Rustle = ？
badge-Hidden = 伏
badge-Tired = 疲
badge-Exhausted = 竭
ruling-Executed = 斩杀
ruling-Broke = 阵破
ruling-Plunged = 坠崖
ruling-Buried = 墙塌
ruling-Healed = 回血
ruling-Revived = 复生
ruling-Rent = 撕裂
ruling-Scorched = 惧火
ruling-Stripped = 破抗
ruling-Wearied = 疲敌
ruling-StoodFirm = 站稳
ruling-Spared = 免伤
ruling-Spotted = 现身
ruling-Hindered = 受阻
size-VerySmall = 极小
size-Small = 小
size-Medium = 中
size-Large = 大
size-VeryLarge = 极大
fatigue-0 = 精神饱满
fatigue-1 = 活跃
fatigue-2 = 气喘
fatigue-3 = 疲劳
fatigue-4 = 非常疲劳
fatigue-5 = 筋疲力尽
resist-ward = 全抗
resist-physical = 物抗
resist-spell = 法抗
resist-fire = 火抗
resist-missile = 远抗
resist-weakness = 惧火
no-resistance = 没有抗性
dossier-body = 体型 { $size } · 护甲 { $armour } · { $fatigue }
dossier-qi = 真气 { $qi }
dossier-squad = 本队 { $living } 人 · 平均{ $fatigue } · 还可回血 { $healing }

## The codex of the field rules

chapter-Field = 野战
chapter-Armies = 兵种
art-codex-resistances = 抗
codex-resistances-title = 抗性
codex-resistances = 全抗、物抗、法抗、火抗、远抗，用得上的直接相加，各项不低于 0。火伤再减去惧火（最多算 { $weakness }）。合计最多 { $most }%。刀盾的减伤算物抗。
art-codex-armour = 甲
codex-armour-title = 护甲与取整
codex-armour = 伤害分基础、破甲两份。每 100 护甲挡掉 { $stops }% 的基础伤害，破甲不受影响。两份各自四舍五入，没有保底，可以是 0。
art-codex-fatigue = 疲
codex-fatigue-title = 疲劳
codex-fatigue = 行军、射箭、肉搏都积累疲劳，最多 { $most }；站定则恢复。筋疲力尽时攻击 −{ $attack }%，速度 −{ $speed }%，护甲 −{ $armour }%，在一切加成之后计算。
art-codex-cover = 林
codex-cover-title = 森林与浅滩
codex-cover = 中型以上的兵在森林里速度 −{ $forest-speed }%，近攻 −{ $forest-melee }%。更小的兵在浅滩里速度 −{ $ford-speed }%，近攻 −{ $ford-melee }%。受阻时不能冲锋。
art-codex-spotting = 伏
codex-spotting-title = 隐蔽与侦测
codex-spotting = 林中的兵不会被攻击，直到敌人走近 { $spotting } 米；主将会「侦察」则是 { $scouting } 米。1 米合射程 { $metre }。
art-codex-slope = 坡
codex-slope-title = 坡度
codex-slope = 速度乘以（1 − 坡度），增减最多 { $most }%。上坡越陡越累，最多多累 { $tires }%。
art-codex-veterancy = 历
codex-veterancy-title = 资历
codex-veterancy = 军队每打一仗都长经验。资历最高 { $rank }：攻击 +{ $attack }%，生命 +{ $health }%，也更耐劳。
art-codex-sizes = 体
codex-sizes-title = 体型
codex-sizes = 丁级新兵极小，步兵小，骑兵中，重骑大，战具极大；质量从 { $least } 到 { $most }。
art-codex-knocks = 撞
codex-knocks-title = 击倒
codex-knocks = 助跑 { $run } 以上即是冲锋：体型、质量差得越多，越容易撞倒对方。有击飞力度的攻击只看对方多轻。侧面 ×{ $flank }，背面 ×{ $rear }。击倒抗性可以免去，主将有 { $officer }%。
art-codex-down = 倒
codex-down-title = 倒地
codex-down = 倒下的 { $falling } 秒照常受伤；趴着的 { $lying } 秒不吃近战；起身的 { $rising } 秒什么都不吃。
art-codex-hold = 阵
codex-hold-title = 列阵
codex-hold = 把小旗拖到战场上（H、[、] 键也行），士兵就在那里合为一队，休息，被撞倒的几率 −{ $braced }%。超过 { $share }% 的人接战，或被敌将击中，阵就散了。
art-codex-falls = 坠
codex-falls-title = 坠落
codex-falls = 被撞下悬崖受 { $damage } 点伤害，无法减免。城池失去 { $wall }% 生命时外墙倒塌，墙上的兵全部阵亡。
art-codex-officers = 将
codex-officers-title = 主将
codex-officers = 每 { $every } 次攻击使一次武学，耗真气。威力 1000 约合 { $blows } 次普攻。倒下 { $returns } 秒后重新上阵。
art-codex-finishing = 斩
codex-finishing-title = 撕裂与斩杀
codex-finishing = 撕裂：敌人血越少伤害越高，剩 { $peak }% 时到顶。斩杀：敌人生命不超过 { $execute }% 就立毙，无视抗性，但斩不了正在起身的人。
art-codex-healing = 愈
codex-healing-title = 回血与复生
codex-healing = 同一波出营的兵是一队。一队每战最多回复总生命的 { $most }%。活着的都满血后才能复生，人数不会超过原来。
art-codex-facing = 向
codex-facing-title = 朝向
codex-facing = 打正面的敌人是全力，打侧面 { $flank }%，打身后 { $rear }%。防御与朝向无关。
dossier-holds = 列阵中

## Martial arts

art-Forge = 武
screen-Forge = 武学
insight = 心得 { $insight }
insight-cost = 心得 −{ $cost }
insight-gained = 心得 +{ $insight }
denied-NoInsight = 心得不够。演武和征战都能得到心得。
denied-NoSuchArt = 架上没有这门武学。
denied-ShelfFull = 架子满了，先舍弃一门。
denied-PointsLeft = 点数还没分完。
forge-tab-Create = 自创
forge-tab-Shelf = 改良
forge-tab-Search = 搜寻
dimension-0 = 意念
dimension-1 = 气劲
dimension-2 = 形态
dimension-3 = 神韵
points-spare = 还有 { $points } 点没分
create-about = 同样的兵器和四维，总是得到同一门武学。改良次数越多，最后越强。
create-art = 创成此招
weapon-Fist = 拳
weapon-Sabre = 刀
weapon-Sword = 剑
weapon-Spear = 枪
weapon-Staff = 棍
weapon-Dart = 暗器
art-weapon-Fist = 拳
art-weapon-Sabre = 刀
art-weapon-Sword = 剑
art-weapon-Spear = 枪
art-weapon-Staff = 棍
art-weapon-Dart = 暗
quality-Grey = 灰品
quality-Green = 绿品
quality-Blue = 蓝品
quality-Purple = 紫品
quality-Gold = 金品
art-growth = 成长 { $growth } · 还可改良 { $left } 次
art-finished = 已臻大成
shelf-empty = 架上还没有武学。先去「自创」一门。
locks-about = 每次改良都会重掷风格、范围和效果。点一下锁住想留的，每锁一项多花 { $cost } 心得。
trait-locked =
    { $trait }
    已锁
trait-free =
    { $trait }
    未锁
improve-art = 改良
give-art = 传给
give-about = 他会在演武和征战中改用这一招。
discard-art = 舍弃
discard-art-title = 舍弃这门武学？
discard-art-detail = 「{ $art }」会永远消失，心得不退。
discard-art-yes = 舍弃
discard-art-no = 留着
effect-None = 无效果
effect-Rend = 撕裂
effect-Execute = 斩杀
effect-KnockDown = 击倒
effect-Splash = 击飞
effect-Heal = 回血
effect-Revive = 复生
effect-Tire = 疲敌
effect-Strip = 破抗
wanted-improvements = 改良次数
wanted-style = 风格
wanted-reach = 范围
wanted-effect = 效果
wanted-any = 不限
search-about = 查遍所有四维。点条件可以切换，点结果就拿去自创。
found = 找到 { $count } 种
found-best = 最好的 { $listed } 种
found-all = 全部列出
found-split =
    { $split }
    改良 { $improvements } 次
wish-title = 推演
wish-chance = 如愿 { $percent }% · 约 { $cost } 心得
wish-about = 选出想要的。模拟 { $runs } 遍剩下的改良，一出现就锁住。
wish-never = 没有一遍如愿
final-growth = 最终成长
final-power = 最终威力
art-codex-forge = 武
codex-forge-title = 自创武学
codex-forge = 把 { $points } 点分给四维，花 { $create } 心得创一门武学，再每次 { $improve } 心得改良。紫品起才会出现撕裂、破抗、斩杀、复生；效果越强，威力越低。演武胜一场得 { $win } 心得。
mean-and-deviation = { $mean } ± { $deviation }
