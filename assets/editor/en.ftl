## Panels

ed-tables = Tables
ed-maps = Maps
ed-plots = Plots
ed-unit = Unit
ed-battle = Battle
ed-lab = Lab

## Saving

ed-save = Save
ed-undo = Undo
ed-redo = Redo
ed-unsaved = { $file } was not saved: { $cause }. If it is open in Excel, close it there first.
ed-conflict = { $file } has changed on disk since you began to edit it. Your edits are not saved.
ed-take-disk = Take the disk's version
ed-overwrite = Overwrite it with mine
ed-closing = These edits are not saved
ed-save-and-close = Save and quit
ed-discard = Quit without saving
ed-stay = Keep editing

## Problems

ed-loaded = Loaded{ $count ->
    [0] {""}
    [one] , with a warning
    *[other] , with { $count } warnings
    }
ed-errors-kept = Errors: { $count }. The last good tables are still in use. Click an error to go to it.
ed-errors = Errors: { $count }. The game starts once they are mended. Click an error to go to it.

## Tables

ed-fields = What each field means
ed-not-text = This file cannot be edited here; the reason is below.
ed-as-text = As text
ed-copy-row = Copy row
ed-delete-row = Delete row

## Maps

ed-open = Open
ed-rock = Rock
ed-gap = No cell
ed-drill = Drill ground
ed-river = River
ed-workshop = Workshop
ed-camp = Camp
ed-tile = Tile
ed-tier = Tier
ed-paint-help = Click to paint, right-click to clear. Click a gate to wall or open it. The camp stays in the bottom row.
ed-no-boards = This file does not parse. Mend it under Tables first.

## Plots

ed-plot-training = Training
ed-plot-economy = Economy
ed-plot-budgets = AI budgets
ed-plot-pressure = Pressure
ed-plot-help = Dashes are the baseline. Drag to pan, Ctrl+wheel to zoom, double-click to reset.
ed-chart-stats = Training value by level (log scale)
ed-chart-costs = Gold for the next level (log scale)
ed-chart-gold = Income so far, and the cost of the enemy's level, by stage (log scale)
ed-chart-cover = Income ÷ cost by stage; below 1, the enemy's level is out of reach
ed-chart-budgets = Budgets by stage, the mean of the seven bands
ed-chart-bands = This stage's budgets by band
ed-chart-stages = What the enemy brings a second, by stage (log scale)
ed-chart-floors = The same by tower floor (log scale)
ed-blade = 刀 Blade
ed-bow = 弓 Bow
ed-shield = 盾 Shield
ed-horse = 骑 Horse
ed-cost = Cost
ed-income = Income
ed-cover = Income ÷ cost
ed-soldiers = Soldiers a wave
ed-basics = Basics a soldier
ed-names = Names a soldier
ed-damage = Damage

## A soldier

ed-spelling = Characters, in road order
ed-clear = Clear
ed-training = Training
ed-stars = Stars
ed-reference-level = Reference level
ed-melee = Melee
ed-ranged = Ranged
ed-health = Health
ed-quickness = Quickness
ed-interval = Interval, s
ed-speed = March
ed-range = Range
ed-reduction = Reduction
ed-damage-rate = Damage/s
ed-toughness = Toughness
ed-term-training = training
ed-term-identity = identity
ed-term-blade = 刀 + extra
ed-term-bow = 弓 layers
ed-term-bulk = 盾 + extra
ed-term-horse = 骑 layers
ed-term-command = 将 layers
ed-term-stars = stars
ed-term-mode = tactic, floor
ed-term-base = base
ed-term-slowness = slowness
ed-term-scale = scale
ed-slowness = Slowness is the reference 骑 value { $reference } ÷ quickness { $quickness }, and at most { $most }.

## Battles

ed-a-stage = Ranked
ed-a-floor = Tower
ed-a-trial = Trial
ed-stage = Stage
ed-floor = Floor
ed-any-tactic = Usual tactics
ed-usual-army = Usual army
ed-seed = Seed
ed-bad-seed = A seed is a whole number, 0 or more.
ed-play = Play
ed-watch-model = Watch the model play
ed-replay-path = A replay file's path
ed-load-replay = Load replay
ed-bad-replay = The replay { $fault }
ed-stale = This battle was frozen with other numbers.
ed-restart = Restart with the same seed
ed-no-battle = No battle is on screen.
ed-pause = Pause
ed-resume = Resume
ed-tick-back = −1 tick
ed-tick-on = +1 tick
ed-second-on = +1 second
ed-moment = Tick { $tick }, { $seconds } s
ed-pick-soldier = Click a soldier on the field or in the list.
ed-elite = Elite
ed-elite-stats = An elite has no formula: his stats are those of tower.ron, times the floor's scales.
ed-components = Components

## The lab

ed-runs = Battles a stage
ed-simulate = Simulate it and its neighbours
ed-tune = Tune
ed-pin = Make this the baseline
ed-lab-help = Results of the normal model at mid training, not player data. Simulate compares the baseline with the present tables; Tune compares the present ones with its proposal.
ed-cancel = Cancel
ed-stage-number = Stage { $stage }
ed-unchanged = unchanged
ed-within-noise = changed, within noise
ed-beyond-noise = changed, beyond noise
ed-worst-run = Watch the worst run
ed-target = Target
ed-win-rate = win rate, 95% interval
ed-before = Before
ed-after = After
ed-met = on target
ed-unsure = off, within noise
ed-missed = misses
ed-apply = Apply these changes
ed-lab-stale = The tables have changed since.
