//! How a battle ended.

use serde::Serialize;

use super::{Carry, Chronicle, Remnant, Snapshot};
use crate::rules::{build::Build, reward::loss_reward};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    EnemyCastleFell,
    AheadOnTime,
    CastleFell,
    OutOfTime,
    GaveUp,
    /// The remaining endings are an expedition's. An army with no men is destroyed, and one with no morale routs.
    EnemyDestroyed,
    Destroyed,
    EnemyRouted,
    Routed,
    Undecided,
}

/// What the soldiers of one road did. Roads that make the same soldier count as one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct RoadReport {
    pub build: Build,
    pub made: u32,
    /// The damage that they dealt, with no overkill.
    pub damage: f64,
}

/// The result of a finished battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) ticks: u32,
    /// The share of our castle left, then of theirs.
    pub(crate) castles_left: [f64; 2],
    pub(crate) roads: Vec<RoadReport>,
    pub(crate) chronicle: Chronicle,
    /// How a tower floor ended.
    pub(crate) carry: Option<Carry>,
    /// What is left of each army in an expedition: ours, then theirs.
    pub(crate) remnants: Option<[Remnant; 2]>,
}

impl Outcome {
    pub fn won(&self) -> bool {
        matches!(
            self.ending,
            Ending::EnemyCastleFell
                | Ending::AheadOnTime
                | Ending::EnemyDestroyed
                | Ending::EnemyRouted
        )
    }

    /// A loss pays gold only if the battle was fought.
    pub(crate) fn was_fought(&self) -> bool {
        self.ending != Ending::GaveUp && !self.roads.is_empty()
    }

    /// The gold that this result earns.
    pub(crate) fn reward(&self, snapshot: &Snapshot) -> u64 {
        match snapshot.full_loss_reward_at {
            _ if self.won() => snapshot.reward,
            Some(full_at) if self.was_fought() => loss_reward(snapshot.reward, self.ticks, full_at),
            _ => 0,
        }
    }
}
