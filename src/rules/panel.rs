//! A soldier's stats (面板), from his build and his army's training.

use std::collections::BTreeMap;

use serde::Serialize;

use super::build::Build;
use crate::tables::{
    Tables,
    battle_rules::Formula,
    glyph::{General, Glyph, Identity},
    identities::{IdentityTable, Stance, Traits},
    ticks::seconds,
    training::{Levels, Training},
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

    /// The damage that it takes to kill him.
    pub fn toughness(&self, formula: &Formula) -> f64 {
        self.health / (1.0 - self.reduction).max(formula.least_share_taken).max(f64::EPSILON)
    }
}

/// A mode's factors on one side's panels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Boost {
    pub melee: f64,
    pub ranged: f64,
    pub health: f64,
    pub damage_taken: f64,
    pub attack_speed: f64,
    pub range: f64,
    pub march: f64,
}

impl Boost {
    pub const NONE: Self = Self {
        melee: 1.0,
        ranged: 1.0,
        health: 1.0,
        damage_taken: 1.0,
        attack_speed: 1.0,
        range: 1.0,
        march: 1.0,
    };

    /// Reductions multiply, up to the formula's limit. Attack speed is not here: it comes before the interval's limits.
    pub fn apply(&self, formula: &Formula, panel: Panel) -> Panel {
        let reduction = panel.reduction + (1.0 - panel.reduction) * (1.0 - self.damage_taken);
        Panel {
            melee: panel.melee * self.melee,
            ranged: panel.ranged * self.ranged,
            range: panel.range * self.range,
            health: panel.health * self.health,
            speed: panel.speed * self.march,
            reduction: reduction.min(1.0 - formula.least_share_taken),
            ..panel
        }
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
    pub boost: Boost,
}

/// The steps from a build to its panel.
pub(crate) struct Factors<'a> {
    pub traits: &'a Traits,
    /// Of the weapon's layers. 刀's has the identity's extra melee in it; 弓's is 0 with no bow.
    pub blade: f64,
    pub bow: f64,
    /// Of the 盾 layers, with the identity's extra health.
    pub bulk: f64,
    /// Of the 骑 layers, on attack speed and on the march.
    pub haste: f64,
    pub stride: f64,
    pub command: f64,
    pub stars: f64,
    /// The attack speed index, and the factor on the interval that it gives.
    pub attack_speed: f64,
    pub slowness: f64,
}

fn effective_layers(build: &Build, traits: &Traits, weapon: Glyph) -> u32 {
    build.layers(weapon).max(u32::from(traits.weapon == Some(weapon)))
}

impl<'a> Armoury<'a> {
    /// An army outside any battle, against an enemy of `reference_level`.
    pub fn trained(
        tables: &'a Tables,
        levels: Levels,
        reference_level: u32,
        stars: &'a BTreeMap<General, u8>,
    ) -> Self {
        Self {
            formula: &tables.battle.formula,
            identities: &tables.identities,
            training: tables.training.at(levels),
            reference_horse: tables.training.at([reference_level; 4]).horse,
            stars,
            boost: Boost::NONE,
        }
    }

    #[inline]
    pub fn factors(&self, build: &Build) -> Factors<'_> {
        let (formula, traits) = (self.formula, self.identities.of(build.identity()));
        let [blades, bows] =
            [Glyph::Blade, Glyph::Bow].map(|weapon| effective_layers(build, traits, weapon));
        let stars = build
            .general()
            .and_then(|general| self.stars.get(&general))
            .map_or(0, |stars| stars.saturating_sub(1));
        let toughness = formula.health.at(build.layers(Glyph::Shield));
        let haste = formula.attack_speed.at(build.layers(Glyph::Horse));
        let attack_speed =
            self.training.horse * haste * traits.attack_rate * self.boost.attack_speed;
        Factors {
            traits,
            blade: weapon_factor(formula, blades) + traits.extra_melee,
            bow: if bows > 0 { weapon_factor(formula, bows) } else { 0.0 },
            bulk: toughness * toughness + traits.extra_health,
            haste,
            stride: formula.march.at(build.layers(Glyph::Horse)),
            command: 1.0 + formula.per_command * f64::from(build.command()),
            stars: 1.0 + formula.per_star * f64::from(stars),
            attack_speed,
            slowness: (self.reference_horse / attack_speed).min(formula.slowest_ratio),
        }
    }

    pub fn panel(&self, build: &Build) -> Panel {
        let (Self { formula, training, .. }, factors) = (self, self.factors(build));
        let (traits, rank) = (factors.traits, factors.command * factors.stars);
        // A general keeps the reduction or range of the combination that came first.
        let earlier = build
            .combination()
            .map_or(traits, |pair| self.identities.of(Identity::Combination(pair)));
        let [blades, bows] =
            [Glyph::Blade, Glyph::Bow].map(|weapon| effective_layers(build, traits, weapon));
        let panel = Panel {
            melee: training.blade * traits.attack * factors.blade * rank,
            ranged: training.bow * traits.attack * factors.bow * rank,
            range: if bows > 0 { traits.bow_range.max(earlier.bow_range) } else { 0.0 },
            health: training.shield * factors.bulk * rank,
            interval: (formula.interval * factors.slowness)
                .max(seconds(formula.shortest_interval.0)),
            speed: formula.march_speed * factors.stride * formula.march_scale,
            reduction: traits.reduction.max(earlier.reduction),
            closes: match traits.stance {
                Stance::Close => true,
                Stance::Hold => bows == 0,
                Stance::ByWeapons => blades >= bows,
            },
        };
        self.boost.apply(formula, panel)
    }
}

pub(crate) fn weapon_factor(formula: &Formula, layers: u32) -> f64 {
    formula.weapon_bare
        + formula.weapon_first_layer * f64::from(layers.min(1))
        + formula.weapon_further_layer * f64::from(layers.saturating_sub(1))
}
