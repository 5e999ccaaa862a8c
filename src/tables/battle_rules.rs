//! `battle.ron`: the constants of every battle.

use serde::{Deserialize, Serialize};

use super::{
    ai::{BANDS, MAX_WAVE_SOLDIERS},
    bounds::{count, positive, up_to},
    map::Map,
    reader::Reader,
    shop_rules::ShopRules,
    ticks::Ticks,
};

pub(crate) const FILE: &str = "battle.ron";
/// The most soldiers that one side could field in a battle; more would stall the game.
pub(crate) const MAX_SIDE_SOLDIERS: u32 = 4000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BattleRules {
    pub version: u32,
    pub formula: Formula,
    pub board: BoardRules,
    pub shop: ShopRules,
    pub field: FieldRules,
    /// For how long after a stun a soldier cannot be stunned again.
    pub stun_resistance: Ticks,
    pub waves: WaveRules,
}

impl BattleRules {
    pub(super) fn read(reader: &Reader) -> Option<Self> {
        let rules: Self = reader.ron(FILE)?;
        reader.accept(FILE, rules.check())?;
        Some(rules)
    }

    /// What no single field's range can check.
    pub fn check(&self) -> Result<(), String> {
        if !self.waves.later_bands.is_sorted_by(|a, b| a < b) {
            return Err("expected later_bands to rise".into());
        }
        self.shop.check()
    }

    /// For an authored map.
    pub(super) fn check_map(&self, map: &Map, points: u32) -> Result<(), String> {
        if map.routes(self.shop.opening_tiles(points)).is_empty() {
            return Err(format!(
                "no road on this map can be laid with one hand and its points ({points})"
            ));
        }
        if map.laid.iter().flatten().any(|tile| u32::from(tile.tier) > self.board.max_tier) {
            return Err(format!("expected no tile above tier {}", self.board.max_tier));
        }
        Ok(())
    }

    pub fn check_crowd(&self, time_limit: Ticks) -> Result<(), String> {
        let ours = time_limit.0.div_ceil(self.board.wave_every.0) * self.board.max_roads;
        let theirs = time_limit.0.div_ceil(self.waves.every.0) * MAX_WAVE_SOLDIERS;
        if ours.max(theirs) > MAX_SIDE_SOLDIERS {
            return Err(format!(
                "the time limit and the time between waves allow more than the limit of {MAX_SIDE_SOLDIERS} soldiers a side"
            ));
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Formula {
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub weapon_bare: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub weapon_first_layer: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub weapon_further_layer: f64,
    /// Squared, this scales health by 盾 layers.
    pub health: Ramp,
    pub attack_speed: Ramp,
    pub march: Ramp,
    #[serde(deserialize_with = "positive")]
    pub march_speed: f64,
    #[serde(deserialize_with = "positive")]
    pub march_scale: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub per_command: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub per_star: f64,
    #[serde(deserialize_with = "positive")]
    pub interval: f64,
    #[serde(deserialize_with = "positive")]
    pub slowest_ratio: f64,
    pub shortest_interval: Ticks,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub least_damage: f64,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    pub least_share_taken: f64,
}

/// A factor that grows evenly with layers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ramp {
    #[serde(deserialize_with = "positive")]
    pub base: f64,
    #[serde(deserialize_with = "up_to::<_, 100>")]
    pub per_layer: f64,
}

impl Ramp {
    pub fn at(self, layers: u32) -> f64 {
        self.base + self.per_layer * f64::from(layers)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardRules {
    pub first_wave: Ticks,
    pub wave_every: Ticks,
    pub cell_time: Ticks,
    #[serde(deserialize_with = "count::<_, 1, 9>")]
    pub max_tier: u32,
    #[serde(deserialize_with = "count::<_, 1, 64>")]
    pub max_roads: u32,
    #[serde(deserialize_with = "count::<_, 0, 9>")]
    pub drill_layers: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FieldRules {
    #[serde(deserialize_with = "positive")]
    pub length: f64,
    #[serde(deserialize_with = "positive")]
    pub depth: f64,
    #[serde(deserialize_with = "positive")]
    pub melee_range: f64,
}

/// When the budget AI sends its waves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WaveRules {
    pub first: Ticks,
    pub every: Ticks,
    /// When each band after band 0 begins.
    pub later_bands: [Ticks; BANDS - 1],
}

impl WaveRules {
    pub fn sends_at(&self, tick: u32) -> bool {
        tick.checked_sub(self.first.0).is_some_and(|since| since.is_multiple_of(self.every.0))
    }

    pub fn band_at(&self, tick: u32) -> usize {
        self.later_bands.partition_point(|start| start.0 <= tick)
    }
}
