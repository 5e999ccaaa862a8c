//! Stamina (体力), which returns with real time.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Denied;
use crate::tables::career_rules::StaminaRules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stamina {
    pub points: u32,
    /// When the next point began to return; `None` while full.
    since: Option<Timestamp>,
}

impl Stamina {
    pub(super) fn full(rules: &StaminaRules) -> Self {
        Self { points: rules.full, since: None }
    }

    pub(super) fn observe(&mut self, rules: &StaminaRules, now: Timestamp) {
        // If the clock has gone back, the points stay and the next one counts from now.
        let since = self.since.map_or(now, |since| since.min(now));
        let every = i64::from(rules.regain_every);
        let regained = (now.duration_since(since).as_secs() / every)
            .min(rules.full.saturating_sub(self.points).into());
        self.points += regained as u32;
        self.since =
            (self.points < rules.full).then(|| since + SignedDuration::from_secs(regained * every));
    }

    pub(super) fn spend(&mut self, points: u32) -> Result<(), Denied> {
        self.points = self.points.checked_sub(points).ok_or(Denied::NoStamina)?;
        Ok(())
    }

    /// May pass the full amount.
    pub(super) fn add(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
    }

    /// Seconds until there are `wanted` points.
    pub fn wait_for(&self, rules: &StaminaRules, wanted: u32, now: Timestamp) -> u32 {
        let passed = self.since.map_or(0, |since| {
            now.duration_since(since).as_secs().clamp(0, rules.regain_every.into())
        });
        wanted
            .saturating_sub(self.points)
            .saturating_mul(rules.regain_every)
            .saturating_sub(passed as u32)
    }
}
