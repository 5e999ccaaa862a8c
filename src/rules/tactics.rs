//! What a set of tactics adds up to.

use super::panel::Boost;
use crate::tables::tactics::{Operation, Stat, Tactic, Target};

/// Keeps a factor from reaching 0, which would stop a timer or leave a soldier no health.
const LEAST_FACTOR: f64 = 0.01;

pub(crate) struct Held<'a>(pub Vec<&'a Tactic>);

impl<'a> Held<'a> {
    pub fn new(all: &'a [Tactic], held: &[u8]) -> Self {
        Self(held.iter().filter_map(|&tactic| all.get(usize::from(tactic))).collect())
    }

    /// Additions come first, then multiplications.
    fn apply(&self, base: f64, counts: impl Fn(&Tactic) -> bool) -> f64 {
        let values = |operation| {
            self.0
                .iter()
                .filter(move |tactic| tactic.operation == operation)
                .filter(|tactic| counts(tactic))
                .map(|tactic| tactic.value)
        };
        (base + values(Operation::Add).sum::<f64>()) * values(Operation::Multiply).product::<f64>()
    }

    pub fn value(&self, stat: Stat, base: f64) -> f64 {
        self.apply(base, |tactic| tactic.stat == stat)
    }

    /// What they add to a cleared floor's build points.
    pub fn points(&self) -> u32 {
        self.0.iter().map(|tactic| u32::from(tactic.points)).sum()
    }

    /// The factor on one weapon from the tactics aimed at exactly this target.
    pub fn against(&self, weapon: Stat, target: Target) -> f64 {
        self.apply(1.0, |tactic| {
            tactic.target == target && (tactic.stat == weapon || tactic.stat == Stat::Damage)
        })
    }

    /// All that shows on a soldier's panel.
    pub fn boost(&self) -> Boost {
        let factor = |stat| self.value(stat, 1.0).max(LEAST_FACTOR);
        Boost {
            melee: self.against(Stat::Melee, Target::Any),
            ranged: self.against(Stat::Ranged, Target::Any),
            health: factor(Stat::Health),
            damage_taken: factor(Stat::DamageTaken),
            attack_speed: factor(Stat::AttackSpeed),
            range: factor(Stat::Range),
            march: factor(Stat::March),
        }
    }
}
