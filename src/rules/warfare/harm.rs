//! Resistances, armour and rounding: what is left of a blow.

use serde::Serialize;

use crate::tables::warfare::rules::{HarmRules, StrikeRules};

/// A soldier's resistances, as percentages. One may be below 0 for a while, and then counts as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Resistances {
    pub ward: i32,
    pub physical: i32,
    pub spell: i32,
    pub fire: i32,
    pub missile: i32,
    pub fire_weakness: i32,
}

/// The kind of a blow's damage. A blow that is not a spell is physical.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Nature {
    pub spell: bool,
    pub fire: bool,
    pub missile: bool,
}

impl Resistances {
    /// The total resistance to such a blow. It is below 0 when fire does extra harm.
    pub fn against(&self, rules: &HarmRules, nature: Nature) -> i32 {
        let applying = [
            (true, self.ward),
            (!nature.spell, self.physical),
            (nature.spell, self.spell),
            (nature.fire, self.fire),
            (nature.missile, self.missile),
        ];
        let sum: i32 =
            applying.iter().filter(|(applies, _)| *applies).map(|(_, each)| each.max(&0)).sum();
        let weakness =
            if nature.fire { self.fire_weakness.min(rules.most_fire_weakness as i32) } else { 0 };
        (sum - weakness).min(rules.most_resistance as i32)
    }

    pub fn stripped(self, points: i32) -> Self {
        let [ward, physical, spell, fire, missile] =
            [self.ward, self.physical, self.spell, self.fire, self.missile]
                .map(|each| (each - points).max(0));
        Self { ward, physical, spell, fire, missile, ..self }
    }
}

/// A blow in whole points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DamageParts {
    pub base: u64,
    pub piercing: u64,
}

pub(crate) struct Dealt {
    pub damage: f64,
    /// Whether either part had a fraction.
    pub rounded: bool,
}

impl DamageParts {
    pub fn of(attack: f64, piercing_share: f64) -> Self {
        let (whole, piercing) = (attack.round() as u64, (attack * piercing_share).round() as u64);
        Self { base: whole - piercing, piercing }
    }

    /// The arithmetic is in whole numbers, since 5 × 0.1 must round up on every machine.
    pub fn dealt(self, rules: &HarmRules, armour: u32, resistance: i32) -> Dealt {
        const ALL: u128 = 100 * 100;
        const ONE: u128 = ALL * 100;
        let past_armour = ALL.saturating_sub(u128::from(armour) * u128::from(rules.armour_stops));
        let taken = (100 - resistance) as u128;
        let parts =
            [u128::from(self.base) * past_armour * taken, u128::from(self.piercing) * ALL * taken];
        Dealt {
            damage: parts.iter().map(|part| (part + ONE / 2) / ONE).sum::<u128>() as f64,
            rounded: parts.iter().any(|part| part % ONE > 0),
        }
    }
}

/// 撕裂's factor rises from 1 on an unhurt victim to `most` on one who is nearly dead.
pub(crate) fn rend(rules: &StrikeRules, most: f64, health_left: f64) -> f64 {
    ((1.0 - health_left) / (1.0 - rules.rend_peaks_at)).min(1.0) * (most - 1.0) + 1.0
}
