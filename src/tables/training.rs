//! `training.csv`: each level's four stats and what the next level costs.

use serde::{Deserialize, Serialize};

use super::{
    bounds::amount,
    ranked::{MAX_ROWS, RankedRules},
    reader::Reader,
    sheet::Sheet,
};

pub(crate) const FILE: &str = "training.csv";
/// Stat and cost columns, in the order 刀弓盾骑.
pub(crate) const TRACKS: [(&str, &str); 4] = [
    ("blade", "blade_cost"),
    ("bow", "bow_cost"),
    ("shield", "shield_cost"),
    ("horse", "horse_cost"),
];
const MAX_STAT: f64 = 1e20;

pub(crate) fn columns() -> Vec<&'static str> {
    ["level"].into_iter().chain(TRACKS.into_iter().flat_map(<[_; 2]>::from)).collect()
}

/// An army's four training levels, in the order 刀弓盾骑.
pub(crate) type Levels = [u32; 4];

/// What an army's levels are worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Training {
    #[serde(deserialize_with = "amount")]
    pub blade: f64,
    #[serde(deserialize_with = "amount")]
    pub bow: f64,
    #[serde(deserialize_with = "amount")]
    pub shield: f64,
    #[serde(deserialize_with = "amount")]
    pub horse: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) struct LevelRow {
    pub stats: [f64; 4],
    /// From this level to the next; `None` at the top.
    pub costs: [Option<u64>; 4],
}

#[derive(Debug, PartialEq)]
pub(crate) struct TrainingTable(Vec<LevelRow>);

impl TrainingTable {
    pub(super) fn read(reader: &Reader, ranked: Option<&RankedRules>) -> Option<Self> {
        let top = ranked.map(|ranked| ranked.max_level);
        let sheet = Sheet::open(reader, FILE, &columns())?;
        let rows = sheet.keyed("level", |row| {
            let level = row.key("level", 1..=top.unwrap_or(MAX_ROWS));
            let stats = TRACKS.map(|(stat, _)| row.decimal(stat, 0.001..=MAX_STAT));
            let costs = TRACKS.map(|(_, cost)| match (level.zip(top), row.text(cost)) {
                (Some((level, top)), _) if level < top => Some(row.gold(cost)),
                (Some(_), text) if !text.is_empty() => {
                    row.reject(cost, "an empty cell, since the top level has no next");
                    None
                }
                _ => None,
            });
            Some((level?, LevelRow { stats, costs }))
        });
        sheet.every("level", 1..=top?, rows).map(Self)
    }

    pub fn rows(&self) -> &[LevelRow] {
        &self.0
    }

    /// Levels past the top read the top row: nothing is extrapolated.
    pub fn row(&self, level: u32) -> &LevelRow {
        &self.0[(level as usize).clamp(1, self.0.len()) - 1]
    }

    pub fn at(&self, levels: Levels) -> Training {
        let [blade, bow, shield, horse] =
            [0, 1, 2, 3].map(|track| self.row(levels[track]).stats[track]);
        Training { blade, bow, shield, horse }
    }
}
