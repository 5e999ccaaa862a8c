//! The one source of a tower floor's strength: two anchors, from which its scales are solved.

use super::{
    build::Build,
    stats::{SoldierStats, StatSources},
};
use crate::tables::{
    ticks::seconds,
    tower::{EliteStats, TowerRules},
};

/// This limit is far past what any army can beat, and far short of overflow.
const GREATEST_SCALE: f64 = 1e20;
const LEAST_SCALE: f64 = 1e-6;

/// A pair of figures, for health and for attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pressure {
    pub health: f64,
    pub attack: f64,
}

pub(crate) fn elite_stats(row: &EliteStats) -> SoldierStats {
    let has_bow = row.ranged > 0.0 && row.range > 0.0;
    SoldierStats {
        melee: row.melee,
        ranged: if has_bow { row.ranged } else { 0.0 },
        range: if has_bow { row.range } else { 0.0 },
        health: row.health,
        interval: seconds(row.interval.0),
        speed: row.speed,
        reduction: row.reduction,
        closes: !has_bow || row.melee >= row.ranged,
    }
}

/// What the anchors ask of a floor that has a template.
pub(crate) fn wanted(rules: &TowerRules, floor: u32) -> Pressure {
    let next =
        rules.anchors.partition_point(|anchor| anchor.floor < floor).min(rules.anchors.len() - 1);
    let (low, high) = (rules.anchors[next.saturating_sub(1)], rules.anchors[next]);
    let share = f64::from(floor.clamp(low.floor, high.floor) - low.floor)
        / f64::from((high.floor - low.floor).max(1));
    Pressure {
        health: low.health + (high.health - low.health) * share,
        attack: low.damage + (high.damage - low.damage) * share,
    }
}

/// What a floor's template brings a second, unscaled. Its elite is spread over the whole time limit.
pub(crate) fn brought(rules: &TowerRules, stat_sources: &StatSources, floor: u32) -> Pressure {
    let template = rules.template(floor);
    let soldiers = template.waves.iter().flat_map(|wave| &wave.soldiers);
    let arrivals = soldiers.map(|soldier| {
        (stat_sources.stats(&Build::spelled(stat_sources.content, soldier)), template.repeat)
    });
    let elite = rules.elite_of(template).map(|elite| (elite_stats(elite), rules.time_limit));
    arrivals.chain(elite).fold(Pressure { health: 0.0, attack: 0.0 }, |sum, (stats, every)| {
        Pressure {
            health: sum.health + stats.toughness(stat_sources.formula) / seconds(every.0),
            attack: sum.attack + stats.damage_per_second() / seconds(every.0),
        }
    })
}

/// The growth of a floor past the last template; 1 up to there.
pub(crate) fn later_growth(rules: &TowerRules, floor: u32) -> Pressure {
    let later = floor.saturating_sub(rules.floors.len() as u32);
    Pressure { health: power(rules.later_health, later), attack: power(rules.later_attack, later) }
}

/// The factors on every enemy's health and attack.
pub(crate) fn scales(rules: &TowerRules, stat_sources: &StatSources, floor: u32) -> Pressure {
    let (wanted, brought, growth) =
        (wanted(rules, floor), brought(rules, stat_sources, floor), later_growth(rules, floor));
    let solve = |wanted: f64, brought: f64, growth: f64| {
        (wanted / brought.max(LEAST_SCALE) * growth).clamp(LEAST_SCALE, GREATEST_SCALE)
    };
    Pressure {
        health: solve(wanted.health, brought.health, growth.health),
        attack: solve(wanted.attack, brought.attack, growth.attack),
    }
}

/// Raises by squaring, since the library's powers differ between platforms.
fn power(base: f64, exponent: u32) -> f64 {
    let square = |value: f64| value * value;
    match exponent {
        0 => 1.0,
        _ if exponent.is_multiple_of(2) => square(power(base, exponent / 2)),
        _ => base * power(base, exponent - 1),
    }
    .clamp(LEAST_SCALE, GREATEST_SCALE)
}
