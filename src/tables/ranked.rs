//! `ranked.ron`: the frame of a ranked battle.

use serde::Deserialize;

use super::{battle_rules::BattleRules, bounds::count, source::Reader, ticks::Ticks};

const FILE: &str = "ranked.ron";
pub(super) const MAX_ROWS: u32 = 10_000;
/// From a camp in the middle, no gate is nearer.
const SHORTEST_ROAD: usize = 3;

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
}

impl RankedRules {
    pub(super) fn read(reader: &Reader, battle: Option<&BattleRules>) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        if let Some(battle) = battle {
            reader.accept(FILE, battle.check_crowd(rules.time_limit));
            if battle.shop.opening_tiles(rules.generated_points) < SHORTEST_ROAD {
                let message =
                    format!("expected generated_points to pay for a road of {SHORTEST_ROAD} tiles");
                reader.accept::<()>(FILE, Err(message));
            }
        }
        Some(rules)
    }
}
