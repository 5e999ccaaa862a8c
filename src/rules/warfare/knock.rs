//! 击倒: the chance that a blow fells a soldier, and his time on the ground.

use crate::tables::warfare::{
    Size,
    rules::{Facing, KnockRules},
};

/// Within 60° of straight ahead is the front, and likewise the rear.
const QUARTER_COSINE: f64 = 0.5;

impl Facing {
    /// `ahead` is the cosine of the angle from the way that he faces.
    pub fn at(&self, ahead: f64) -> f64 {
        if ahead >= QUARTER_COSINE {
            self.front
        } else if ahead > -QUARTER_COSINE {
            self.flank
        } else {
            self.rear
        }
    }
}

/// The chance that a charge knocks its victim down. Only a larger soldier can do so.
pub(crate) fn by_charge(rules: &KnockRules, charger: Size, victim: Size) -> f64 {
    if charger <= victim {
        return 0.0;
    }
    let [charger_mass, victim_mass] = [charger, victim].map(|size| rules.masses[size as usize]);
    rules.per_mass * (charger_mass / victim_mass - 1.0).max(0.0)
        + rules.per_size * (charger as usize - victim as usize) as f64
}

/// The chance that a splash blow knocks its victim down. The attacker's own mass does not count.
pub(crate) fn by_splash(rules: &KnockRules, power: f64, victim: Size) -> f64 {
    power * rules.splash_mass / rules.masses[victim as usize]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Down {
    Falling,
    Lying,
    Rising,
}

impl Down {
    /// His state so many ticks after he was knocked down, or `None` once he stands again.
    pub fn after(rules: &KnockRules, ticks: u32) -> Option<Self> {
        let lies_until = rules.falling.0 + rules.lying.0;
        let ends = [
            (Self::Falling, rules.falling.0),
            (Self::Lying, lies_until),
            (Self::Rising, lies_until + rules.rising.0),
        ];
        ends.into_iter().find(|&(_, end)| ticks < end).map(|(phase, _)| phase)
    }

    pub fn is_safe_from(self, melee: bool) -> bool {
        self == Self::Rising || self == Self::Lying && melee
    }
}
