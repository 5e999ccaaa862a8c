//! What a tower floor adds to a snapshot, and what it hands to the next.

use serde::{Deserialize, Serialize};

use crate::{
    rules::prices::{Card, Purchases},
    tables::{
        amount,
        map::Map,
        shop_rules::HAND,
        tactics::{MAX_TACTICS, Tactic},
        ticks::Ticks,
        tower::{EliteStats, FloorTemplate, TacticRules},
        traits::{OwnerKind, check_all},
    },
};

/// A floor's enemy, and the scales that its pressure gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Garrison {
    pub template: FloorTemplate,
    pub elite: Option<EliteStats>,
    pub elite_stun: Ticks,
    #[serde(deserialize_with = "amount")]
    pub health_scale: f64,
    #[serde(deserialize_with = "amount")]
    pub attack_scale: f64,
}

/// Our side of a floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FloorTactics {
    pub tactics: Vec<Tactic>,
    pub tactic_rules: TacticRules,
    /// What the last floor handed on, or `None` on the first floor.
    pub kept: Option<Kept>,
}

/// What carries over between floors, besides the board and the points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Kept {
    pub hand: [Card; HAND],
    pub purchases: Purchases,
    #[serde(deserialize_with = "amount")]
    pub castle: f64,
    /// The tactics held, as indices into the run's list.
    pub held: Vec<u8>,
}

/// All that a floor starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Carry {
    /// The map, with the player's tiles as its laid ones.
    pub map: Map,
    pub points: u32,
    pub kept: Kept,
}

impl FloorTactics {
    pub(super) fn check(&self) -> Result<(), String> {
        let held = self.kept.as_ref().map_or(&[][..], |kept| &kept.held);
        let known = held.iter().all(|&tactic| usize::from(tactic) < self.tactics.len());
        if self.tactics.len() > MAX_TACTICS
            || !known
            || held.len() > self.tactic_rules.slots as usize
        {
            return Err("it holds too many tactics, or an unknown one".into());
        }
        self.tactics.iter().try_for_each(|tactic| check_all(&tactic.traits, OwnerKind::Tactic))?;
        self.kept.as_ref().map_or(Ok(()), |kept| kept.purchases.check())
    }
}
