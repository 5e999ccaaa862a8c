//! Moves a stage's soldier budget and castle factor toward the middle of its target.

use std::{ops::RangeInclusive, sync::atomic::AtomicBool};

use serde::Serialize;

use super::{
    OnEachRun,
    sim::{Batch, StageResult},
};
use crate::tables::{
    Tables,
    ai::{Budget, MAX_WAVE_SOLDIERS, WHOLE},
};

/// Each round plays new seeds. Later rounds correct by less, which averages the noise out.
pub(super) const GAINS: [f64; 5] = [1.0, 0.9, 0.6, 0.4, 0.3];
/// How much the log-odds of a win fall as the log of the soldier budget rises, as measured on the shipped tables.
const ODDS_PER_BUDGET: f64 = 3.5;
/// A win's length grows about as the square root of the castle factor.
const CASTLE_PER_LENGTH: f64 = 2.0;
const GREATEST_STEP: f64 = 2.0;
/// The share of a band of seconds, at each end, that a win's length is kept out of.
const LENGTH_MARGIN: f64 = 0.1;
/// Budgets are rounded to this, so that a designer can read them.
const BUDGET_STEP: u32 = WHOLE / 100;

#[derive(Serialize)]
pub(super) struct Tuned {
    pub stage: u32,
    pub budget_factor: f64,
    pub castle_factor: [f64; 2],
    pub before: StageResult,
    /// The result on seeds that were not used for tuning.
    pub after: StageResult,
}

/// Tunes one stage. Returns `None` if it has no target or no budget.
pub(super) fn tune(
    tables: &mut Tables,
    progress: OnEachRun,
    cancel: &AtomicBool,
    stage: u32,
    runs: u32,
    seed: u64,
) -> Option<Tuned> {
    let target = tables
        .targets
        .stages
        .get(&stage)
        .filter(|_| stage > tables.ranked.tutorial_stages && stage <= tables.ranked.last_stage)?
        .clone();
    let group = own_group(tables, stage);
    let (original, first_castle) =
        (*tables.ai.group(group)?, tables.difficulty.row(stage).castle_factor);
    let play = |tables: &Tables, round: usize| {
        Batch { cancel, ..Batch::standard(tables, progress, runs, seed.wrapping_add(round as u64)) }
            .stage(stage)
    };
    let (mut budget_factor, mut castle, mut before) = (1.0, first_castle, None);
    for (round, gain) in GAINS.into_iter().enumerate() {
        let result = play(tables, round);
        let step =
            |log_change: f64| (gain * log_change).exp().clamp(1.0 / GREATEST_STEP, GREATEST_STEP);
        // Half a win each way keeps the odds finite.
        let odds = (f64::from(result.wins) + 0.5) / (f64::from(runs - result.wins) + 0.5);
        let wanted = ((target.win_rate.start() + target.win_rate.end()) / 2.0).clamp(0.01, 0.99);
        budget_factor *= step((odds / (wanted / (1.0 - wanted))).ln() / ODDS_PER_BUDGET);
        if let Some(length) = result.median_win_s {
            castle *= step(
                (nearest_inside(&target.win_seconds, length) / length).ln() * CASTLE_PER_LENGTH,
            );
        }
        let scaled = |soldiers: u32| {
            ((f64::from(soldiers / BUDGET_STEP) * budget_factor).round() as u32)
                .saturating_mul(BUDGET_STEP)
                .min(MAX_WAVE_SOLDIERS * WHOLE)
        };
        tables.ai.0.insert(
            group,
            original.map(|budget| Budget { soldiers: scaled(budget.soldiers), ..budget }),
        );
        if castle != first_castle {
            tables.difficulty.0[stage as usize - 1].castle_factor =
                castle.round().clamp(1.0, 100_000.0);
        }
        before.get_or_insert(result);
    }
    let castle_factor = [first_castle, tables.difficulty.row(stage).castle_factor];
    Some(Tuned {
        stage,
        budget_factor,
        castle_factor,
        before: before?,
        after: play(tables, GAINS.len()),
    })
}

fn nearest_inside(band: &RangeInclusive<f64>, value: f64) -> f64 {
    let margin = (band.end() - band.start()) * LENGTH_MARGIN;
    value.clamp(band.start() + margin, band.end() - margin).max(f64::EPSILON)
}

/// A group that other stages use too is copied first, so that they stay as they are.
fn own_group(tables: &mut Tables, stage: u32) -> u32 {
    let group = tables.difficulty.row(stage).ai_group;
    let shared = tables.difficulty.rows().iter().filter(|row| row.ai_group == group).count() > 1;
    let unused = (stage..).find(|group| tables.ai.group(*group).is_none());
    match (shared, unused, tables.ai.group(group).copied()) {
        (true, Some(unused), Some(budgets)) => {
            tables.ai.0.insert(unused, budgets);
            tables.difficulty.0[stage as usize - 1].ai_group = unused;
            unused
        }
        _ => group,
    }
}
