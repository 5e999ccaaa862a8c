//! The coming waves, as a model reads them off the time line.

use crate::{
    battle::View,
    record::Side,
    rules::{build::Build, stats::SoldierStats},
};

/// Each wave's tick and soldiers.
pub(super) struct Forecast(Vec<(u32, Vec<SoldierStats>)>);

impl Forecast {
    pub fn read(view: View) -> Self {
        let sources = view.stat_sources(Side::Theirs);
        let stats = |spelling| sources.stats(&Build::spelled(sources.content, spelling));
        let waves = view.snapshot().waves();
        Self(
            waves
                .iter()
                .map(|wave| (wave.at.0, wave.soldiers.iter().map(stats).collect()))
                .collect(),
        )
    }

    /// The waves of the next so many ticks.
    pub fn next(&self, now: u32, ticks: u32) -> impl Iterator<Item = &[SoldierStats]> + Clone {
        let is_due = move |(at, _): &&(u32, _)| (now + 1..=now + ticks).contains(at);
        self.0.iter().filter(is_due).map(|(_, soldiers)| &soldiers[..])
    }
}
