//! One stage and its neighbours, before and after a change: what the editor asks of the lab.

use std::{
    ops::RangeInclusive,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{
    OnEachRun,
    diff::{StageChange, compare, differs},
    sim::Batch,
    tune::{GAINS, tune},
};
use crate::{record::Replay, tables::Tables};

pub(crate) struct Study<'a> {
    pub stage: u32,
    pub runs: u32,
    pub seed: u64,
    pub progress: OnEachRun<'a>,
    pub cancel: &'a AtomicBool,
}

impl<'a> Study<'a> {
    fn stages(&self, tables: &Tables) -> RangeInclusive<u32> {
        (self.stage - 1).max(1)..=(self.stage + 1).min(tables.ranked.last_stage)
    }

    /// How often `progress` is called by `compare`, after `tune` if `tuning`.
    pub fn battles(&self, tables: &Tables, tuning: bool) -> u32 {
        let tuning_rounds = if tuning { GAINS.len() + 1 } else { 0 };
        self.runs * (2 * self.stages(tables).count() + tuning_rounds) as u32
    }

    fn batch(&self, tables: &'a Tables) -> Batch<'a> {
        Batch {
            cancel: self.cancel,
            ..Batch::standard(tables, self.progress, self.runs, self.seed)
        }
    }

    /// Plays the same seeds with both sets of tables. Returns `None` if it was cancelled.
    pub fn compare(&self, before: &'a Tables, after: &'a Tables) -> Option<Vec<StageChange>> {
        let [old, new] = [before, after].map(|tables| self.batch(tables));
        let stages = self.stages(after);
        let changes = stages.map(|stage| compare(&old, &new, stage, differs(&old, &new, stage)));
        Some(changes.collect()).filter(|_| !self.cancel.load(Ordering::Relaxed))
    }

    /// Tunes the stage alone, on seeds that `compare` does not play.
    pub fn tune(&self, tables: &mut Tables) {
        tune(tables, self.progress, self.cancel, self.stage, self.runs, self.seed.wrapping_add(1));
    }
}

/// The worst run with the changed tables, which `after` must be.
pub(crate) fn worst_run(after: &Tables, change: &StageChange) -> Replay {
    Batch::standard(after, &|| {}, 1, 0).record(change.stage, change.new.notable[2])
}
