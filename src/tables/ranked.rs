//! `ranked.ron`: the frame of a ranked battle.

use serde::Deserialize;

use super::{
    battle_rules::BattleRules, bounds::count, outline::Outline, reader::Reader, ticks::Ticks,
};

const FILE: &str = "ranked.ron";
pub(super) const MAX_ROWS: u32 = 10_000;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RankedRules {
    #[serde(deserialize_with = "count::<_, 1, MAX_ROWS>")]
    pub last_stage: u32,
    #[serde(deserialize_with = "count::<_, 1, MAX_ROWS>")]
    pub max_level: u32,
    pub tutorial_stages: u32,
    pub free_general_wins: u32,
    pub time_limit: Ticks,
    pub full_loss_reward_at: Ticks,
    pub generated_points: u32,
    #[serde(deserialize_with = "count::<_, 3, 5>")]
    pub generated_road_tiles: u32,
    /// Of the maps from the seed, in every mode, unless a region has its own.
    #[serde(default)]
    pub board: Outline,
    /// Whether a map from the seed starts with a brought general's surname laid.
    #[serde(default)]
    pub banner: bool,
}

impl RankedRules {
    pub(super) fn read(reader: &Reader, battle: Option<&BattleRules>) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        if let Some(battle) = battle {
            reader.accept(FILE, battle.check_crowd(rules.time_limit));
            let opening = battle.shop.check_opening(rules.generated_points);
            reader.accept(FILE, opening.map_err(|fault| format!("generated_points: {fault}")));
        }
        Some(rules)
    }
}
