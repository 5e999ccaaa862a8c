## Panels

ed-tables = 表格
ed-maps = 地图
ed-plots = 曲线
ed-unit = 兵种计算
ed-battle = 战斗
ed-lab = 模拟与调参

## Saving

ed-save = 保存
ed-undo = 撤销
ed-redo = 重做
ed-unsaved = { $file } 未能保存：{ $cause }。若它正在 Excel 中打开，请先关闭
ed-conflict = { $file } 在你修改之后又被别处改动，尚未保存
ed-take-disk = 改用磁盘上的
ed-overwrite = 用我的覆盖
ed-closing = 有修改尚未保存
ed-save-and-close = 保存并退出
ed-discard = 不保存
ed-stay = 继续编辑

## Problems

ed-loaded = 已载入{ $count ->
    [0] {""}
    *[other] ，{ $count } 条提醒
    }
ed-errors-kept = { $count } 处错误，仍在使用上一套正确的表。点击可定位
ed-errors = { $count } 处错误，改正后游戏才会启动。点击可定位

## Tables

ed-fields = 字段说明
ed-not-text = 这个文件无法在此编辑，原因见下方
ed-as-text = 按文本编辑
ed-copy-row = 复制为新行
ed-delete-row = 删除此行

## Maps

ed-open = 空地
ed-rock = 山
ed-gap = 无格
ed-drill = 校场
ed-river = 河
ed-workshop = 作坊
ed-camp = 营
ed-tile = 字牌
ed-tier = 牌阶
ed-paint-help = 左键涂画，右键清空；点击边上的城门可开可封。营只能在最下一行
ed-no-boards = 这个文件有语法错误，请先在「表格」里改正

## Plots

ed-plot-training = 训练
ed-plot-economy = 收支
ed-plot-budgets = 敌军预算
ed-plot-pressure = 压力
ed-plot-help = 虚线是基准。拖动平移，Ctrl＋滚轮缩放，双击复原
ed-chart-stats = 各级训练值（对数）
ed-chart-costs = 升到下一级的金币（对数）
ed-chart-gold = 各关的累计收入，与练到敌军等级的花费（对数）
ed-chart-cover = 累计收入 ÷ 花费；低于 1 即练不起
ed-chart-budgets = 各关预算，七个时段的平均
ed-chart-bands = 本关各时段的预算
ed-chart-stages = 各关敌军每秒带来的生命与伤害（对数）
ed-chart-floors = 通天塔各层（对数）
ed-blade = 刀
ed-bow = 弓
ed-shield = 盾
ed-horse = 骑
ed-cost = 花费
ed-income = 收入
ed-cover = 收入 ÷ 花费
ed-soldiers = 每波人数
ed-basics = 每兵基础字
ed-names = 每兵姓名字
ed-damage = 伤害

## A soldier

ed-spelling = 字（按路上的顺序）
ed-clear = 清空
ed-training = 训练
ed-stars = 星级
ed-reference-level = 参考攻速等级
ed-melee = 近攻
ed-ranged = 远攻
ed-health = 生命
ed-quickness = 攻速指数
ed-interval = 间隔（秒）
ed-speed = 移速
ed-range = 射程
ed-reduction = 减伤
ed-damage-rate = 每秒伤害
ed-toughness = 可承伤害
ed-term-training = 训练
ed-term-identity = 身份
ed-term-blade = 刀层＋额外
ed-term-bow = 弓层
ed-term-bulk = 盾层＋额外
ed-term-horse = 骑层
ed-term-command = 将层
ed-term-stars = 星级
ed-term-mode = 战术或层
ed-term-base = 基数
ed-term-slowness = 迟缓
ed-term-scale = 比例
ed-slowness = 迟缓＝参考骑值 { $reference } ÷ 攻速指数 { $quickness }，至多 { $most }

## Battles

ed-a-stage = 关卡
ed-a-floor = 通天塔
ed-a-trial = 试用
ed-stage = 关
ed-floor = 层
ed-any-tactic = 战术照常
ed-usual-army = 恢复默认
ed-seed = 种子
ed-bad-seed = 种子须是非负整数
ed-play = 试玩
ed-watch-model = 看模型玩家打
ed-replay-path = 回放文件的路径
ed-load-replay = 载入回放
ed-bad-replay = 无法播放：{ $fault }
ed-stale = 这场战斗用的是另一套数值
ed-restart = 用同一种子重开
ed-no-battle = 当前没有战斗
ed-pause = 暂停
ed-resume = 继续
ed-tick-back = −1 帧
ed-tick-on = +1 帧
ed-second-on = +1 秒
ed-moment = 第 { $tick } 帧，{ $seconds } 秒
ed-pick-soldier = 在战场上或上方列表里点选一名士兵
ed-elite = 精英
ed-elite-stats = 精英不用身份公式：属性是 tower.ron 的底值乘以本层倍率
ed-components = 组件

## The lab

ed-runs = 每关场数
ed-simulate = 模拟本关及前后关
ed-tune = 自动调参
ed-pin = 以当前为基准
ed-lab-help = normal 模型玩家、中档训练的结果，不是真人数据。模拟比较基准与当前的表；调参比较当前的表与建议值
ed-cancel = 取消
ed-stage-number = 第 { $stage } 关
ed-unchanged = 未改动
ed-within-noise = 变化在误差之内
ed-beyond-noise = 变化显著
ed-worst-run = 看最差的一场
ed-target = 目标
ed-win-rate = 胜率及 95% 区间
ed-before = 之前
ed-after = 之后
ed-met = 达标
ed-unsure = 偏出，尚在误差内
ed-missed = 未达标
ed-apply = 采用这些修改
ed-lab-stale = 这之后表格又有改动
