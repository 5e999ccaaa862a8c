//! `players.ron`: how the lab's model players behave.

use serde::Deserialize;

use super::{
    bounds::{count, up_to},
    ticks::Ticks,
};

pub(super) const FILE: &str = "players.ron";

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerModels {
    /// Low and high training are this many levels from the stage's own.
    pub training_spread: u32,
    pub normal: PlayerModel,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerModel {
    pub delay: Ticks,
    #[serde(deserialize_with = "count::<_, 1, 5>")]
    pub plans_ahead: u32,
    pub saves_up_to: u16,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub least_gain: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub full_range_worth: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub least_tactic_worth: f64,
}
