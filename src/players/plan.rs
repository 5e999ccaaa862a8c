//! A run of actions, and what it is worth.

use crate::{record::Action, rules::compare::below};

pub(super) struct Plan {
    pub actions: Vec<Action>,
    pub cost: u32,
    /// The share of the wave's strength that it adds, for each 100 points.
    pub gain_per_hundred: f64,
}

impl Plan {
    pub fn new(actions: Vec<Action>, cost: u32, present: f64, strength: f64) -> Self {
        Self { actions, cost, gain_per_hundred: gain_per_hundred(cost, present, strength) }
    }

    /// Picks the better plan, or `self` if they are as good.
    pub fn better(self, other: Self) -> Self {
        if below(self.gain_per_hundred, other.gain_per_hundred) { other } else { self }
    }
}

/// With no road yet, any strength is a gain past every threshold.
pub(super) fn gain_per_hundred(cost: u32, present: f64, strength: f64) -> f64 {
    (strength - present) / present.max(f64::EPSILON) * 100.0 / f64::from(cost.max(1))
}
