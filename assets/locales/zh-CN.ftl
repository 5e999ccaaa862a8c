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
next-wave = 下一波
next-wave-in = 下一波 · { $seconds }秒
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
reroll = 换批
start = 开战
bin = 丢弃
advice-lay = 把手牌拖上棋盘，从「营」铺一条路到边上的城门
advice-start = 路已通。可以再添几张牌，然后「开战」
advice-paused = 暂停时也可以买牌、改路
advice-grow = 同字相叠可升阶；岔路让每波多出一兵
about-Blade = 刀：提高近攻。与「盾」同路即成刀盾，减伤近战
about-Bow = 弓：获得远攻。与「骑」同路即成骑射，射得更远
about-Shield = 盾：提高生命。与「刀」同路即成刀盾，减伤近战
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
how-to-play = 用字牌从「营」铺路到城门。士兵沿路收字，遇岔路一分为二，出城后自行作战。先破敌城者胜；时间到，则城血比例高者胜。
keys =
    键盘：1–5 选牌 · 方向键、回车 放置 · Delete 丢弃
    R 换批 · Z 撤销 · 空格 开战、暂停 · F 倍速
other-language = English
resume = 继续
give-up = 放弃
give-up-title = 放弃这一战？
give-up-detail = 放弃算作失败，没有金币。
give-up-yes = 放弃
give-up-no = 再战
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
result-roads = 各路伤害
result-no-soldiers = 没有一兵出城。先把路连到城门。
again = 再战一场
next-stage = 下一阵
