//! Damage and health.

use serde::Serialize;

use super::compare::{at_most, below};
use crate::tables::battle_rules::Formula;

/// What a blow of `attack` does to a target that takes `share_taken` of it.
pub(crate) fn damage(formula: &Formula, attack: f64, share_taken: f64) -> f64 {
    if attack > 0.0 {
        (attack * share_taken.max(formula.least_share_taken)).max(formula.least_damage)
    } else {
        0.0
    }
}

/// Health is kept as the total lost, since noise in a small remainder cannot be told from real health.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Health {
    full: f64,
    lost: f64,
}

impl Health {
    pub fn new(full: f64) -> Self {
        Self { full, lost: 0.0 }
    }

    /// Returns what was really lost, with no overkill.
    pub fn lose(&mut self, damage: f64) -> f64 {
        let lost = damage.min(self.left());
        self.lost += lost;
        lost
    }

    /// Returns what was really regained.
    pub fn regain(&mut self, health: f64) -> f64 {
        let regained = health.min(self.lost);
        self.lost -= regained;
        regained
    }

    /// The same share of another full health.
    pub fn resized(self, full: f64) -> Self {
        Self { full, lost: self.lost / self.full * full }
    }

    pub fn full(&self) -> f64 {
        self.full
    }

    pub fn is_gone(&self) -> bool {
        at_most(self.full, self.lost)
    }

    pub fn left(&self) -> f64 {
        if self.is_gone() { 0.0 } else { self.full - self.lost }
    }

    pub fn share_left(&self) -> f64 {
        self.left() / self.full
    }

    /// Whether strictly more of this is left, in proportion.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        below(self.lost / self.full, other.lost / other.full)
    }
}
