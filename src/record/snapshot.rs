//! Everything that a battle reads, frozen before it begins.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Climb, Engagement, Garrison};
use crate::{
    rules::panel::{Armoury, Boost},
    tables::{
        ai::Budgets,
        amount,
        battle_rules::BattleRules,
        glyph::General,
        identities::IdentityTable,
        lessons::{ScriptedWave, check_script},
        map::{Face, Map},
        tactics::Tactic,
        ticks::Ticks,
        training::{Levels, Training},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Side {
    Ours,
    Theirs,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Ours, Self::Theirs];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Army {
    pub levels: Levels,
    pub training: Training,
    /// The generals brought, with their stars.
    pub generals: BTreeMap<General, u8>,
    #[serde(deserialize_with = "amount")]
    pub castle: f64,
}

/// Where the enemy's soldiers come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Enemy {
    Budget(Budgets),
    Script(Vec<ScriptedWave>),
    Garrison(Box<Garrison>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mode {
    #[default]
    Ranked,
    Trial(General),
    Tower(Box<Climb>),
    Puzzle,
    /// Under the field rules.
    Field(Box<Engagement>),
}

/// A battle before its first action: the rules, both armies, the map and the seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    #[serde(default)]
    pub(crate) mode: Mode,
    /// In the tower, the floor.
    pub(crate) stage: u32,
    pub(crate) seed: u64,
    pub(crate) ours: Army,
    pub(crate) theirs: Army,
    #[serde(deserialize_with = "amount")]
    pub(crate) reference_horse: f64,
    pub(crate) map: Map,
    pub(crate) points: u32,
    /// Dealt in order before any card is drawn by chance.
    pub(crate) cards: Vec<Face>,
    pub(crate) enemy: Enemy,
    pub(crate) time_limit: Ticks,
    pub(crate) reward: u64,
    /// `None` where a loss pays nothing.
    pub(crate) full_loss_reward_at: Option<Ticks>,
    pub(crate) rules: Arc<BattleRules>,
    pub(crate) identities: IdentityTable,
}

impl Snapshot {
    pub(crate) fn army(&self, side: Side) -> &Army {
        match side {
            Side::Ours => &self.ours,
            Side::Theirs => &self.theirs,
        }
    }

    pub(crate) fn tactics(&self) -> &[Tactic] {
        if let Mode::Tower(climb) = &self.mode { &climb.tactics } else { &[] }
    }

    pub(crate) fn engagement(&self) -> Option<&Engagement> {
        if let Mode::Field(engagement) = &self.mode { Some(engagement) } else { None }
    }

    /// Without the mode's boosts, which a battle's view adds.
    pub(crate) fn armoury(&self, side: Side) -> Armoury<'_> {
        Armoury {
            formula: &self.rules.formula,
            identities: &self.identities,
            training: self.army(side).training,
            reference_horse: self.reference_horse,
            stars: &self.army(side).generals,
            boost: Boost::NONE,
        }
    }

    /// For a snapshot read from a file: what the tables' reader would have refused.
    pub(crate) fn check(&self) -> Result<(), String> {
        self.rules.check()?;
        self.rules.check_crowd(self.time_limit)?;
        if let Mode::Tower(climb) = &self.mode {
            climb.check()?;
        }
        self.engagement().map_or(Ok(()), Engagement::check)?;
        match &self.enemy {
            Enemy::Garrison(garrison) => garrison.template.check(self.time_limit),
            Enemy::Budget(_) => Ok(()),
            Enemy::Script(waves) => check_script(waves),
        }
    }
}
