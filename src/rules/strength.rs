//! One number for how strong a wave is, to rank placements by. No battle result depends on it.

use super::{panel::Armoury, roads::Road};

/// The geometric mean of the wave's damage a second and the damage that it can take.
/// Each unit of range adds `range_worth` of a bow's damage, for the shots that it gets in first.
pub(crate) fn wave_strength(armoury: &Armoury, roads: &[Road], range_worth: f64) -> f64 {
    let (mut offence, mut defence) = (0.0, 0.0);
    for panel in roads.iter().map(|road| armoury.panel(&road.build())) {
        offence +=
            panel.damage_per_second() + panel.ranged / panel.interval * panel.range * range_worth;
        defence += panel.toughness(armoury.formula);
    }
    (offence * defence).sqrt()
}
