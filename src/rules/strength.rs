//! One number for how strong a wave is, to rank placements by. No battle result depends on it.

use super::{
    roads::Road,
    stats::{SoldierStats, StatSources},
};
use crate::tables::battle_rules::Formula;

/// The geometric mean of a wave's damage a second and the damage that it can take.
#[derive(Default)]
pub(crate) struct Strength {
    pub offence: f64,
    pub defence: f64,
}

impl Strength {
    /// Each unit of range adds `range_worth` of a bow's damage, for the shots that it gets in first.
    pub fn add(&mut self, formula: &Formula, stats: &SoldierStats, range_worth: f64, weight: f64) {
        self.offence += weight
            * (stats.damage_per_second()
                + stats.ranged / stats.interval * stats.range * range_worth);
        self.defence += weight * stats.toughness(formula);
    }

    pub fn value(&self) -> f64 {
        (self.offence * self.defence).sqrt()
    }
}

pub(crate) fn wave_strength(stat_sources: &StatSources, roads: &[Road], range_worth: f64) -> f64 {
    let mut strength = Strength::default();
    roads.iter().for_each(|road| {
        strength.add(stat_sources.formula, &stat_sources.stats(&road.build), range_worth, 1.0)
    });
    strength.value()
}
