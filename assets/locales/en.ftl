## Launch

title = 一字成兵 One Word, One Soldier
no-display = yizi cannot open a window: there is no display. Run it on a desktop; Linux needs X11 or XWayland, with libxkbcommon-x11, libXcursor and libXi.
no-graphics = yizi cannot draw: there is no graphics driver. Install one for Vulkan, Metal or DirectX 12; on Debian and Ubuntu that is mesa-vulkan-drivers.
no-assets = yizi cannot load its fonts or pictures.

## Numbers

numerals = 零一二三四五六七八九十百
big-units = K M B T
stage = Stage { $number }

## Characters that are part of the picture, and their glosses

art-soldier = 兵
art-camp = 营
art-rock = 山
art-grain = 粮
art-won = 胜
art-lost = 败
gloss-rock = Rock
gloss-grain = Grain
glyph-Blade = Blade
glyph-Bow = Bow
glyph-Shield = Shield
glyph-Horse = Horse
glyph-Zhao = Zhao
glyph-Yun = Yun
glyph-Huang = Huang
glyph-Zhong = Zhong
glyph-Zhang = Zhang
glyph-Fei = Fei
glyph-Guan = Guan
glyph-Yu = Yu
glyph-Command = Rank
identity-Plain = Soldier
identity-BladeShield = Shieldman
identity-HorseArcher = Horse archer
identity-ZhaoYun = Zhao Yun
identity-HuangZhong = Huang Zhong
identity-ZhangFei = Zhang Fei
identity-GuanYu = Guan Yu
skill-ZhaoYun = strikes very fast
skill-HuangZhong = shoots furthest, and his arrows pierce
skill-ZhangFei = is tough, and stuns
skill-GuanYu = cleaves several enemies at once

## The battle screen

castle-Ours = Our castle
castle-Theirs = Enemy
paused = Paused
drill = Drill
drill-bonus = +{ $layers }
next-wave = Next wave
next-wave-in = Next wave · { $seconds } s
no-wave = No road yet, so no soldiers
soldier-strength = { $damage }/s · { $health } HP
soldier-reduction = −{ $percent }%
soldier-range = range { $range }
change-soldiers = Soldiers
change-damage = Damage/s
change-health = Health
change-reduction = Reduction
change-range = Range
income = +{ $points } / { $seconds } s
reroll = Reroll
start = Fight
bin = Discard
advice-lay = Drag cards onto the board: lay a road from the red camp to a gate on the edge.
advice-start = The road is open. Add more cards if you like, then press Fight.
advice-paused = You can buy and move tiles while paused.
advice-grow = Stack a character on itself for more layers. Each fork adds a soldier.
about-Blade = 刀 Blade: more melee damage. With 盾 Shield it makes a tough Shieldman.
about-Bow = 弓 Bow: a ranged attack. With 骑 Horse it makes a long-range Horse archer.
about-Shield = 盾 Shield: more health. With 刀 Blade it makes a tough Shieldman.
about-Horse = 骑 Horse: faster blows and march. With 弓 Bow it makes a Horse archer.
about-Command = 将 Rank: more attack and health for a general.
about-name = { $first } and { $second } on one road make { $general }, who { $skill }.
about-grain = 粮 Grain: tap it for { $points } build points.
about-rock = 山 Rock: takes no tile.
about-drill = Drill ground: a tile here gives { $layers } more layer.
about-camp = 营 Camp: every { $seconds } s a soldier leaves by the top and collects the road.
about-bin = A discarded tile refunds nothing.
refused-TooDear = Not enough build points: { $short } more needed.
refused-Blocked = Rock and the camp take no tile.
refused-TopTier = That tile is at the top tier.
refused-NoRoom = The board is full: the old tile has nowhere to go.
refused-NoTile = There is no tile there.
refused-WrongCard = That card is not used that way.
refused-NothingToUndo = There is no purchase to undo.
refused-Started = No undo once the battle has begun.
refused-Over = The battle is over.

## Menus in battle

pause-title = Paused
how-to-play = Lay tiles from the camp to a gate. Soldiers collect the characters, are copied at each fork and fight on their own. Break the enemy castle, or have more of yours left when time runs out.
keys =
    Keys: 1–5 card · arrows, Enter place · Delete discard
    R reroll · Z undo · Space fight, pause · F speed
other-language = 中文
resume = Resume
give-up = Give up
give-up-title = Give up this battle?
give-up-detail = It counts as a loss and pays no gold.
give-up-yes = Give up
give-up-no = Fight on
no-road-title = There is no road
no-road-detail = Until a road reaches a gate, no soldier leaves camp. The enemy comes all the same.
no-road-yes = Fight anyway
no-road-no = Keep building

## The result

ending-EnemyCastleFell = Victory
ending-AheadOnTime = Won on time
ending-CastleFell = Defeat
ending-OutOfTime = Lost on time
ending-GaveUp = Retreat
result-summary = { $stage } · { $time }
result-castles = Ours { $ours }% · theirs { $theirs }%
result-roads = Damage by road
result-no-soldiers = No soldier passed a gate. Lay a road to one first.
again = Again
next-stage = Next stage
