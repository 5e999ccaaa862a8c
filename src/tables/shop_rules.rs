//! The `shop` part of `battle.ron`: income, prices and the odds of a deal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    bounds::count, content::Content, glyph::Glyph, shape::Shape, ticks::Ticks, unique::unique,
};

pub(crate) const HAND: usize = 5;
/// From a camp in the middle, no gate is nearer.
const SHORTEST_ROAD: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShopRules {
    pub income: u16,
    pub income_every: Ticks,
    pub grain: u16,
    pub two_openings: u16,
    pub three_openings: u16,
    pub basic_character: u16,
    pub name_character: u16,
    #[serde(deserialize_with = "count::<_, 100, 1000>")]
    pub growth_percent: u32,
    /// Earlier purchases count toward a price only up to this many.
    #[serde(default)]
    pub growth_cap: Option<u32>,
    pub first_reroll: u16,
    pub reroll_step: u16,
    pub dearest_reroll: u16,
    #[serde(deserialize_with = "count::<_, 0, 50>")]
    pub grain_percent: u32,
    #[serde(deserialize_with = "count::<_, 0, 100>")]
    pub name_percent: u32,
    #[serde(deserialize_with = "count::<_, 1, 100>")]
    pub missing_half_weight: u32,
    #[serde(deserialize_with = "unique")]
    pub shape_weights: BTreeMap<Shape, u16>,
    #[serde(deserialize_with = "unique")]
    pub basic_weights: BTreeMap<Glyph, u16>,
}

impl ShopRules {
    pub(super) fn check(&self) -> Result<(), String> {
        if self.shape_weights.values().all(|&weight| weight == 0) {
            return Err("expected a weight above 0 in shape_weights".into());
        }
        if self.basic_weights.values().all(|&weight| weight == 0) {
            return Err("expected a weight above 0 in basic_weights".into());
        }
        Ok(())
    }

    pub(super) fn check_basics(&self, content: &Content) -> Result<(), String> {
        match self.basic_weights.keys().find(|&&glyph| content.is_name(glyph)) {
            Some(glyph) => Err(format!(
                "found {glyph} in basic_weights, expected a character of characters.csv other than 将"
            )),
            None => Ok(()),
        }
    }

    /// The price of a first basic card with two openings.
    pub fn plain_price(&self) -> u32 {
        u32::from(self.two_openings) + u32::from(self.basic_character)
    }

    /// What the 粮 of one reroll pays on average, counting the cards that replace it.
    pub fn grain_a_reroll(&self) -> f64 {
        let a_slot = f64::from(self.grain_percent) / f64::from(100 - self.grain_percent);
        HAND as f64 * a_slot * f64::from(self.grain)
    }

    /// For a map that comes from the seed.
    pub(super) fn check_opening(&self, points: u32) -> Result<(), String> {
        if self.opening_tiles(points) < SHORTEST_ROAD {
            return Err(format!(
                "found {points}, expected enough points to pay for a road of {SHORTEST_ROAD} tiles"
            ));
        }
        Ok(())
    }

    /// The most tiles that an opening hand can put into a road.
    pub fn opening_tiles(&self, points: u32) -> usize {
        points.checked_div(self.plain_price()).map_or(HAND, |tiles| HAND.min(tiles as usize))
    }
}
