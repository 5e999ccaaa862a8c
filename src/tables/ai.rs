//! `ai.csv`: the budget of each enemy group in each band of time.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{bounds::count, reader::Reader, sheet::Sheet};

pub(crate) const FILE: &str = "ai.csv";
pub(crate) const COLUMNS: [&str; 5] = ["group", "band", "soldiers", "basics", "names"];
pub(super) const GROUPS: RangeInclusive<u32> = 0..=999_999;
pub(crate) const BANDS: usize = 7;
/// Budgets are fixed-point, in millionths.
pub(crate) const WHOLE: u32 = 1_000_000;
pub(crate) const MAX_WAVE_SOLDIERS: u32 = 50;
const MAX_LAYERS: u32 = 100;

/// Soldiers a wave, and basic and name characters a soldier, each in millionths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Budget {
    #[serde(deserialize_with = "count::<_, 0, { MAX_WAVE_SOLDIERS * WHOLE }>")]
    pub soldiers: u32,
    #[serde(deserialize_with = "count::<_, 0, { MAX_LAYERS * WHOLE }>")]
    pub basics: u32,
    #[serde(deserialize_with = "count::<_, 0, { MAX_LAYERS * WHOLE }>")]
    pub names: u32,
}

pub(crate) type Budgets = [Budget; BANDS];

#[derive(Debug, PartialEq)]
pub(crate) struct AiTable(pub BTreeMap<u32, Budgets>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BandOfGroup {
    group: u32,
    band: u32,
}

impl fmt::Display for BandOfGroup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of group {}", self.band, self.group)
    }
}

impl AiTable {
    pub(super) fn read(reader: &Reader) -> Option<Self> {
        let sheet = Sheet::open(reader, FILE, &COLUMNS)?;
        let rows = sheet.keyed("band", |row| {
            let (group, band) = (row.key("group", GROUPS), row.key("band", 0..=BANDS as u32 - 1));
            let millionths = |column, most| {
                (row.decimal(column, 0.0..=f64::from(most)) * f64::from(WHOLE)).round() as u32
            };
            let budget = Budget {
                soldiers: millionths("soldiers", MAX_WAVE_SOLDIERS),
                basics: millionths("basics", MAX_LAYERS),
                names: millionths("names", MAX_LAYERS),
            };
            Some((BandOfGroup { group: group?, band: band? }, budget))
        });
        let mut groups: Vec<_> = rows.keys().map(|key| key.group).collect();
        groups.dedup();
        let keys = groups
            .iter()
            .flat_map(|&group| (0..BANDS as u32).map(move |band| BandOfGroup { group, band }));
        let budgets = sheet.every("band", keys, rows)?;
        Some(Self(groups.into_iter().zip(budgets.as_chunks().0.iter().copied()).collect()))
    }

    pub fn group(&self, group: u32) -> Option<&Budgets> {
        self.0.get(&group)
    }

    pub fn groups(&self) -> impl Iterator<Item = u32> {
        self.0.keys().copied()
    }
}
