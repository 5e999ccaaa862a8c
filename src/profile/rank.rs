//! Ranks (段位), which follow from the score.

use crate::tables::career_rules::ScoreRules;

/// The named ranks below 无双, and the steps in each. The translations name every one.
pub(crate) const RANKS: u32 = 10;
pub(crate) const STEPS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    /// From 0 for 兵卒; `RANKS` is 无双.
    pub title: u32,
    /// From 1. 无双 has no last step.
    pub step: u32,
}

impl Rank {
    pub fn of(rules: &ScoreRules, score: u32) -> Self {
        let steps = score / rules.step;
        let title = (steps / STEPS).min(RANKS);
        Self { title, step: (steps - title * STEPS).saturating_add(1) }
    }
}
