//! Tests of the pure formulas. The battle's tests hold the same rules through the running ECS.

mod budget;
mod damage;
mod deals;
mod identity;
mod maps;
mod prices;
mod roads;
mod roads_at_random;
mod stats;

use super::build::Build;
use crate::{bundled::tables, tables::glyph::Spelling};

fn build(spelling: &str) -> Build {
    Build::spelled(&tables().content, &spelling.parse::<Spelling>().unwrap())
}

/// Allows 4.5 standard deviations of a fair draw.
#[track_caller]
fn assert_odds<T>(draws: &[T], chance: f64, counts: impl Fn(&T) -> bool) {
    let total = draws.len() as f64;
    let share = draws.iter().filter(|draw| counts(draw)).count() as f64 / total;
    let allowed = 4.5 * (chance * (1.0 - chance) / total).sqrt();
    assert!((share - chance).abs() <= allowed, "found {share}, expected {chance} ± {allowed}");
}
mod warfare;
