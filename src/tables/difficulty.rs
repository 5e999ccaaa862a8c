//! `difficulty.csv`: each stage's reward and enemy.

use super::{
    ai::{self, AiTable},
    ranked::{MAX_ROWS, RankedRules},
    reader::Reader,
    sheet::Sheet,
};

pub(crate) const FILE: &str = "difficulty.csv";
pub(crate) const COLUMNS: [&str; 6] =
    ["stage", "reward", "level", "kind", "ai_group", "castle_factor"];

/// A label only: 福利, 验证 or 卡点. The values are the table's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StageKind {
    Welfare = 0,
    Check = 1,
    Wall = 3,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Difficulty {
    pub reward: u64,
    pub level: u32,
    pub kind: StageKind,
    pub ai_group: u32,
    pub castle_factor: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) struct DifficultyTable(pub Vec<Difficulty>);

impl DifficultyTable {
    pub(super) fn read(
        reader: &Reader,
        ranked: Option<&RankedRules>,
        ai: Option<&AiTable>,
    ) -> Option<Self> {
        let sheet = Sheet::open(reader, FILE, &COLUMNS)?;
        let rows = sheet.keyed("stage", |row| {
            let stage = row.key("stage", 1..=ranked.map_or(MAX_ROWS, |ranked| ranked.last_stage));
            let reward = row.gold("reward");
            let level = row.whole("level", 1..=ranked.map_or(MAX_ROWS, |ranked| ranked.max_level));
            let kind = match row.whole("kind", 0..=3) {
                0 => StageKind::Welfare,
                1 => StageKind::Check,
                3 => StageKind::Wall,
                _ => {
                    row.reject("kind", "0 (welfare), 1 (check) or 3 (wall)");
                    StageKind::Check
                }
            };
            let ai_group = row.key("ai_group", ai::GROUPS);
            if ai.zip(ai_group).is_some_and(|(ai, group)| ai.group(group).is_none()) {
                row.reject("ai_group", format!("a group that {} has", ai::FILE));
            }
            let castle_factor = row.decimal("castle_factor", 0.01..=100_000.0);
            Some((
                stage?,
                Difficulty { reward, level, kind, ai_group: ai_group.unwrap_or(0), castle_factor },
            ))
        });
        sheet.every("stage", 1..=ranked?.last_stage, rows).map(Self)
    }

    pub fn rows(&self) -> &[Difficulty] {
        &self.0
    }

    /// Stages past the last reuse its row.
    pub fn row(&self, stage: u32) -> &Difficulty {
        &self.0[(stage as usize).clamp(1, self.0.len()) - 1]
    }
}
