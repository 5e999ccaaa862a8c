//! `players.ron`: how the lab's model players behave.

use serde::Deserialize;

use super::{
    bounds::{count, up_to},
    ticks::{TICKS_PER_SECOND, Ticks},
};

pub(super) const FILE: &str = "players.ron";

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerModels {
    /// Low and high training are this many levels from mid.
    pub training_spread: u32,
    #[serde(deserialize_with = "count::<_, 0, 11>")]
    pub first_visit_hour: u32,
    #[serde(deserialize_with = "count::<_, 12, 23>")]
    pub last_visit_hour: u32,
    #[serde(deserialize_with = "count::<_, 0, 3600>")]
    pub between_battles: u32,
    pub novice: PlayerModel,
    pub normal: PlayerModel,
    pub expert: PlayerModel,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerModel {
    pub delay: Ticks,
    #[serde(deserialize_with = "count::<_, 1, 5>")]
    pub plans_ahead: u32,
    pub saves_up_to: u16,
    pub moves_tiles: bool,
    #[serde(deserialize_with = "count::<_, 0, 100_000>")]
    pub relays: u32,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub least_gain: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub full_range_worth: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub least_tactic_worth: f64,
    #[serde(default, deserialize_with = "up_to::<_, 1>")]
    pub skill_hits: f64,
    /// The seconds over which he spreads a trait that fires once in a soldier's life.
    #[serde(default = "usual_life")]
    pub soldier_lives: Ticks,
    #[serde(default, deserialize_with = "up_to::<_, 1>")]
    pub stun_worth: f64,
    #[serde(default = "even_weight", deserialize_with = "up_to::<_, 1>")]
    pub toughness_weight: f64,
    #[serde(default, deserialize_with = "count::<_, 0, 3600>")]
    pub holds_for: u32,
    #[serde(default, deserialize_with = "up_to::<_, 1>")]
    pub holds_at: f64,
}

fn usual_life() -> Ticks {
    Ticks(20 * TICKS_PER_SECOND)
}

fn even_weight() -> f64 {
    0.5
}
