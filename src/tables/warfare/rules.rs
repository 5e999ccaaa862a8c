//! `warfare.ron`: the constants of the field rules.

use crate::tables::{bounds::*, glyph::Spelling, numbers, reader::Reader, ticks::Ticks};

pub(crate) const FILE: &str = "warfare.ron";
/// Fresh to exhausted. The translations name each.
pub(crate) const FATIGUE_LEVELS: usize = 6;

numbers! {
    struct WarRules {
        /// On the level 1 values of attack and health.
        scale: f64 = "positive",
        /// In field units.
        metre: f64 = "positive",
        by_rating: Ratings,
        harm: HarmRules,
        /// On a blow, by where its target stands.
        facing: Facing,
        fatigue: FatigueRules,
        ground: GroundRules,
        knocks: KnockRules,
        officers: OfficerRules,
        strikes: StrikeRules,
        hold_breaks_above: f64 = "share",
        rampart: RampartRules,
    }

    /// What each of an army type's ratings, from 1 to 4, is worth.
    struct Ratings {
        attack: [f64; 4] = "each_positive",
        armour: [f64; 4] = "each_positive",
        march: [f64; 4] = "each_positive",
    }

    struct HarmRules {
        most_resistance: u32 = "percent",
        most_fire_weakness: u32 = "percent",
        /// The percentage of base damage that 100 armour stops.
        armour_stops: u32 = "percent",
        blast_radius: f64 = "positive",
        blast_targets: u32 = "percent",
    }

    struct Facing { front: f64 = "factor", flank: f64 = "factor", rear: f64 = "factor" }

    /// Gains and rest are by the second.
    struct FatigueRules {
        most: u32 = "whole",
        rest: u32 = "whole",
        marching: u32 = "whole",
        shooting: u32 = "whole",
        fighting: u32 = "whole",
        uphill: Vec<ClimbFatigue>,
        levels: [FatiguePenalty; FATIGUE_LEVELS],
    }

    struct ClimbFatigue { above: f64 = "factor", extra: f64 = "factor" }

    struct FatiguePenalty {
        from: u32 = "whole",
        attack: f64 = "share",
        speed: f64 = "share",
        armour: f64 = "share",
    }

    struct GroundRules {
        forest: Hindrance,
        shallows: Hindrance,
        most_slope: f64 = "share",
        /// In metres.
        spotting: f64 = "positive",
        scouting: f64 = "positive",
        /// How far before a ledge the road begins to narrow.
        funnel: f64 = "positive",
        fall_damage: f64 = "positive",
    }

    struct Hindrance { speed: f64 = "share", melee: f64 = "share" }

    struct KnockRules {
        /// By size.
        masses: [f64; 5] = "each_positive",
        /// How far he must have run for a blow to be a charge.
        run_up: f64 = "positive",
        per_mass: f64 = "share",
        per_size: f64 = "share",
        /// The mass that a splash power of 1 is sure to fell.
        splash_mass: f64 = "positive",
        /// By where the blow comes from.
        from: Facing,
        /// On the chance that a charge fells one who holds the line.
        braced: f64 = "share",
        most: f64 = "share",
        throw: f64 = "positive",
        falling: Ticks,
        lying: Ticks,
        rising: Ticks,
    }

    /// Health and melee are for an ability of 100.
    struct OfficerRules {
        enters: Ticks,
        returns_after: Ticks,
        health: f64 = "positive",
        melee: f64 = "positive",
        interval: Ticks,
        armour: u32 = "whole",
        ward: u32 = "whole",
        /// For a strategy of 100.
        spell: u32 = "whole",
        fire: u32 = "whole",
        knock_resistance: u32 = "percent",
        splash: f64 = "factor",
        qi: f64 = "positive",
        qi_refill: f64 = "positive",
    }

    struct StrikeRules {
        every: u32 = "count::<_, 1, 100>",
        /// How many ordinary blows a power of 1000 is worth.
        blows_a_thousand: f64 = "factor",
        /// The share that each target after the first takes.
        others: f64 = "share",
        line_length: f64 = "positive",
        line_half_width: f64 = "positive",
        fan_radius: f64 = "positive",
        /// Of half its angle.
        fan_cosine: f64 = "share",
        ring_radius: f64 = "positive",
        /// Shares of health.
        rend_peaks_at: f64 = "share",
        execute_at: f64 = "share",
        most_healing: f64 = "share",
        strip_lasts: Ticks,
    }

    /// A stronghold's outer wall.
    struct RampartRules {
        /// Of the castle's health.
        share: f64 = "share",
        guards: u32 = "count::<_, 0, 20>",
        guard: Spelling,
    }
}

impl WarRules {
    pub(super) fn read(reader: &Reader) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        reader.accept(FILE, rules.check()).map(|()| rules)
    }

    pub fn check(&self) -> Result<(), String> {
        let FatigueRules { levels, uphill, .. } = &self.fatigue;
        if levels[0].from != 0 || !levels.is_sorted_by(|a, b| a.from < b.from) {
            Err("expected fatigue levels that rise from 0".into())
        } else if !uphill.is_sorted_by(|a, b| a.above < b.above) {
            Err("expected uphill slopes that rise".into())
        } else if self.strikes.rend_peaks_at == 1.0 {
            Err("expected rend_peaks_at below 1".into())
        } else {
            Ok(())
        }
    }
}
