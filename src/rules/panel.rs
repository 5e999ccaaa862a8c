//! A soldier's stats (面板), from his build and his army's training.

use std::collections::BTreeMap;

use serde::Serialize;

use super::build::Build;
use crate::tables::{
    battle_rules::Formula,
    glyph::{General, Glyph, Identity},
    identities::{IdentityTable, Stance},
    ticks::seconds,
    training::Training,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Panel {
    pub melee: f64,
    /// 0 with no bow, as is `range`.
    pub ranged: f64,
    pub range: f64,
    pub health: f64,
    /// Seconds between two blows of one weapon.
    pub interval: f64,
    pub speed: f64,
    pub reduction: f64,
    /// Whether he closes to melee rather than holding at bow range.
    pub closes: bool,
}

impl Panel {
    /// Of the weapons that reach from where he stops.
    pub fn damage_per_second(&self) -> f64 {
        let melee = if self.closes { self.melee } else { 0.0 };
        (melee + self.ranged) / self.interval
    }
}

/// Everything but the build that decides a panel.
#[derive(Clone, Copy)]
pub(crate) struct Armoury<'a> {
    pub formula: &'a Formula,
    pub identities: &'a IdentityTable,
    pub training: Training,
    /// The 骑 value of the reference level.
    pub reference_horse: f64,
    /// A general who is not listed has one star.
    pub stars: &'a BTreeMap<General, u8>,
}

impl Armoury<'_> {
    pub fn panel(&self, build: &Build) -> Panel {
        let Self { formula, training, .. } = self;
        let traits = self.identities.of(build.identity());
        // A general keeps the reduction or range of the combination that came first.
        let earlier = build
            .combination()
            .map_or(traits, |pair| self.identities.of(Identity::Combination(pair)));
        let effective = |weapon| build.layers(weapon).max(u32::from(traits.weapon == Some(weapon)));
        let (blades, bows, horses) =
            (effective(Glyph::Blade), effective(Glyph::Bow), build.layers(Glyph::Horse));

        let stars = build
            .general()
            .and_then(|general| self.stars.get(&general))
            .map_or(0, |stars| stars.saturating_sub(1));
        let rank = (1.0 + formula.per_command * f64::from(build.command()))
            * (1.0 + formula.per_star * f64::from(stars));
        let toughness = formula.health.at(build.layers(Glyph::Shield));
        let attack_speed = training.horse * formula.attack_speed.at(horses) * traits.attack_rate;
        let slowness = (self.reference_horse / attack_speed).min(formula.slowest_ratio);
        let if_bow = |value| if bows > 0 { value } else { 0.0 };

        Panel {
            melee: training.blade
                * traits.attack
                * (weapon_factor(formula, blades) + traits.extra_melee)
                * rank,
            ranged: if_bow(training.bow * traits.attack * weapon_factor(formula, bows) * rank),
            range: if_bow(traits.bow_range.max(earlier.bow_range)),
            health: training.shield * (toughness * toughness + traits.extra_health) * rank,
            interval: (formula.interval * slowness).max(seconds(formula.shortest_interval.0)),
            speed: formula.march_speed * formula.march.at(horses) * formula.march_scale,
            reduction: traits.reduction.max(earlier.reduction),
            closes: match traits.stance {
                Stance::Close => true,
                Stance::Hold => bows == 0,
                Stance::ByWeapons => blades >= bows,
            },
        }
    }
}

pub(super) fn weapon_factor(formula: &Formula, layers: u32) -> f64 {
    formula.weapon_bare
        + formula.weapon_first_layer * f64::from(layers.min(1))
        + formula.weapon_further_layer * f64::from(layers.saturating_sub(1))
}
