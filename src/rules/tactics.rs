//! What a set of tactics adds up to.

use super::stats::Boost;
use crate::tables::{
    tactics::Tactic,
    traits::{Against, Change, Effect, Stat, Trait, Trigger},
};

pub(crate) struct Held<'a>(pub Vec<&'a Tactic>);

impl<'a> Held<'a> {
    pub fn new(all: &'a [Tactic], held: &[u8]) -> Self {
        Self(held.iter().filter_map(|&tactic| all.get(usize::from(tactic))).collect())
    }

    pub fn traits(&self) -> impl Iterator<Item = &'a Trait> + Clone {
        self.0.iter().flat_map(|tactic| &tactic.traits)
    }

    /// The army's income or free rerolls, after the tactics' changes.
    pub fn amount(&self, wanted: Stat, base: f64) -> f64 {
        let changes =
            self.traits().filter_map(Trait::standing_stat).filter(|&(stat, ..)| stat == wanted);
        Change::total(base, changes.map(|(_, change, _)| change))
    }

    fn on_win(&self) -> impl Iterator<Item = &'a Effect> + Clone {
        self.traits().filter(|each| each.trigger == Trigger::Win).map(|each| &each.effect)
    }

    /// The castle's repair after a cleared floor.
    pub fn repair(&self, base: f64) -> f64 {
        let change = |effect: &Effect| {
            if let Effect::Repair(change) = *effect { Some(change) } else { None }
        };
        Change::total(base, self.on_win().filter_map(change))
    }

    /// The build points that the tactics add for a cleared floor.
    pub fn points(&self) -> u32 {
        let paid = self
            .on_win()
            .map(|effect| if let Effect::Points { points } = *effect { points } else { 0 });
        self.0.iter().map(|tactic| u32::from(tactic.points)).chain(paid).sum()
    }

    /// The factor on one weapon from the tactics aimed at exactly this target.
    pub fn factor(&self, weapon: Stat, against: Against) -> f64 {
        let changes =
            self.changes(against).filter(|&(stat, _)| stat == weapon || stat == Stat::Damage);
        Change::total(1.0, changes.map(|(_, change)| change)).max(0.0)
    }

    /// The factors that show in a soldier's stats.
    pub fn boost(&self) -> Boost {
        Boost::of(self.changes(Against::Any))
    }

    fn changes(&self, against: Against) -> impl Iterator<Item = (Stat, Change)> + Clone {
        let changes = self
            .traits()
            .filter_map(Trait::standing_stat)
            .filter(move |&(.., aimed)| aimed == against);
        changes.map(|(stat, change, _)| (stat, change))
    }
}
