//! What a trait does to its targets.

use serde::{Deserialize, Serialize};

use crate::tables::{choice, glyph::Spelling, ticks::Ticks};

/// With no `lasts`, a change holds until the soldier falls, or under `always` while he is in reach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Effect {
    /// A share of the blow that set it off, or else of the bearer's stronger weapon; at once, or spread over a time.
    Damage {
        share: f64,
        over: Option<Ticks>,
    },
    /// A share of the target's full health, as are `Shield` and `Rise`.
    Heal {
        share: f64,
    },
    Shield {
        share: f64,
    },
    Rise {
        share: f64,
    },
    Stun {
        lasts: Ticks,
    },
    /// Takes this share off both march and attack speed.
    Slow {
        share: f64,
        lasts: Option<Ticks>,
    },
    /// Toward his own wall.
    Push {
        distance: f64,
    },
    Stat {
        stat: Stat,
        change: Change,
        against: Against,
        lasts: Option<Ticks>,
    },
    /// The next blows of weapons miss him.
    Dodge {
        blows: u32,
    },
    Summon {
        soldiers: u32,
        spelling: Spelling,
    },
    Points {
        points: u32,
    },
    Repair(Change),
    /// Of each of these characters, or with none of the tile's own.
    AddLayers {
        layers: u32,
        characters: Spelling,
    },
    /// Of all that he has collected so far.
    CopyLayers {
        copies: u32,
    },
    Send {
        soldiers: u32,
    },
    /// On the speed at which he walks the board.
    Pace {
        factor: f64,
    },
    /// Of the cards with these characters, or with none of every card.
    Price {
        change: Change,
        characters: Spelling,
    },
    Weight {
        factor: f64,
        characters: Spelling,
    },
}

impl Effect {
    /// What it does to a soldier's stats.
    pub fn changes(&self) -> impl Iterator<Item = (Stat, Change)> + Clone + use<> {
        let changes = match *self {
            Self::Stat { stat, change, .. } => [Some((stat, change)), None],
            Self::Slow { share, .. } => [Stat::March, Stat::AttackSpeed]
                .map(|stat| Some((stat, Change::times(1.0 - share)))),
            _ => [None; 2],
        };
        changes.into_iter().flatten()
    }
}

choice! {
    Stat {
        Melee "melee" "近攻", Ranged "ranged" "远攻",
        /// Both weapons.
        Damage "damage" "伤害",
        Health "health" "生命", DamageTaken "damage_taken" "所受伤害", AttackSpeed "attack_speed" "攻速",
        Range "range" "射程", March "march" "移速", Income "income" "收入",
        FreeRerolls "free_rerolls" "免费刷新",
    }
}

impl Stat {
    /// Whether it is an amount of the army's. To the others `add` adds a share: 0.2 is +20%.
    pub fn is_amount(self) -> bool {
        matches!(self, Self::Income | Self::FreeRerolls)
    }

    pub fn is_weapon(self) -> bool {
        matches!(self, Self::Melee | Self::Ranged | Self::Damage)
    }
}

choice! {
    Operation { Add "add" "加", Multiply "multiply" "乘" }
}

choice! {
    /// Whom a blow must hit for a change to count. `Soldier` leaves out elites.
    Against { Any "any" "任意", Soldier "soldier" "士兵", Elite "elite" "精英", Castle "castle" "城" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Change {
    pub operation: Operation,
    pub value: f64,
}

impl Change {
    pub fn times(value: f64) -> Self {
        Self { operation: Operation::Multiply, value }
    }

    /// Additions come first, then multiplications.
    pub fn total(base: f64, changes: impl Iterator<Item = Self> + Clone) -> f64 {
        let values = |operation| {
            changes
                .clone()
                .filter(move |change| change.operation == operation)
                .map(|change| change.value)
        };
        (base + values(Operation::Add).sum::<f64>()) * values(Operation::Multiply).product::<f64>()
    }
}
