//! `targets.csv` and `targets.ron`: what the lab holds the tables to.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::Deserialize;

use super::{
    bounds::{count, up_to},
    ranked::MAX_ROWS,
    reader::Reader,
    sheet::Sheet,
};

pub(crate) const FILE: &str = "targets.csv";
pub(crate) const COLUMNS: [&str; 8] = [
    "stage",
    "win_rate_min",
    "win_rate_max",
    "win_seconds_min",
    "win_seconds_max",
    "low",
    "mid",
    "high",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StageTarget {
    pub win_rate: RangeInclusive<f64>,
    pub win_seconds: RangeInclusive<f64>,
    /// Low, mid and high.
    pub training: [u32; 3],
}

#[derive(Debug, PartialEq)]
pub(crate) struct Targets {
    /// A stage may have none.
    pub stages: BTreeMap<u32, StageTarget>,
    pub game: GameTargets,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GameTargets {
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub most_ending_on_time: f64,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub expert_over_novice: f64,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub high_over_low: f64,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub most_combination_lead: f64,
    pub campaigns: Vec<CampaignTarget>,
    pub tower: Vec<TowerTarget>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CampaignTarget {
    #[serde(deserialize_with = "count::<_, 1, MAX_ROWS>")]
    pub to: u32,
    pub most_mean_losses: Option<f64>,
    pub longest_streak: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TowerTarget {
    #[serde(deserialize_with = "count::<_, 1, MAX_ROWS>")]
    pub level: u32,
    pub floors: (u32, u32),
}

impl Targets {
    pub(super) fn read(reader: &Reader) -> Option<Self> {
        let game = reader.ron("targets.ron");
        let stages = Sheet::open(reader, FILE, &COLUMNS)?.keyed("stage", |row| {
            let band = |least: &str, most: &str, limit: f64| {
                let low = row.decimal(least, 0.0..=limit);
                low..=row.decimal(most, low..=limit)
            };
            let (stage, low) = (row.key("stage", 1..=MAX_ROWS), row.whole("low", 1..=MAX_ROWS));
            let mid = row.whole("mid", low..=MAX_ROWS);
            let target = StageTarget {
                win_rate: band("win_rate_min", "win_rate_max", 1.0),
                win_seconds: band("win_seconds_min", "win_seconds_max", 3600.0),
                training: [low, mid, row.whole("high", mid..=MAX_ROWS)],
            };
            Some((stage?, target))
        });
        Some(Self { stages, game: game? })
    }
}
