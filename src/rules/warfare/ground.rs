//! The ground under a soldier: its cover, its slope and its edges.

use std::ops::RangeInclusive;

use crate::tables::{
    battle_rules::FieldRules,
    warfare::{Cover, Size, TerrainProfile, WarRules, rules::Hindrance},
};

/// A battle's ground. Places on it are in field units.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub rules: &'a WarRules,
    pub terrain: &'a TerrainProfile,
    pub field: &'a FieldRules,
}

impl<'a> Ground<'a> {
    pub fn cover(self, x: f64) -> Option<Cover> {
        let along = x / self.field.length;
        self.terrain
            .bands
            .iter()
            .find(|band| band.from <= along && along < band.to)
            .map(|band| band.cover)
    }

    pub fn hindrance(self, x: f64, size: Size) -> Option<&'a Hindrance> {
        match (self.cover(x)?, size >= Size::Medium) {
            (Cover::Forest, true) => Some(&self.rules.ground.forest),
            (Cover::Shallows, false) => Some(&self.rules.ground.shallows),
            _ => None,
        }
    }

    /// The rise for each step toward their wall.
    pub fn slope(self, x: f64) -> f64 {
        let along = x / self.field.length;
        let stretch = self
            .terrain
            .heights
            .array_windows()
            .find(|[near, far]| near.at <= along && along < far.at);
        stretch.map_or(0.0, |[near, far]| {
            (far.metres - near.metres) * self.rules.metre / ((far.at - near.at) * self.field.length)
        })
    }

    /// The ground's height, in field units.
    pub fn height(self, x: f64) -> f64 {
        let along = x / self.field.length;
        let Some(behind) = self
            .terrain
            .heights
            .iter()
            .rfind(|height| height.at <= along)
            .or(self.terrain.heights.first())
        else {
            return 0.0;
        };
        behind.metres * self.rules.metre + self.slope(x) * (x - behind.at * self.field.length)
    }

    pub fn slope_speed(self, slope: f64) -> f64 {
        1.0 - slope.clamp(-self.rules.ground.most_slope, self.rules.ground.most_slope)
    }

    /// The depths at which there is ground to stand on. It narrows toward a ledge.
    pub fn road(self, x: f64) -> RangeInclusive<f64> {
        let widths = self.terrain.bands.iter().filter_map(|band| {
            let Cover::Ledge(width) = band.cover else { return None };
            let away = (band.from * self.field.length - x).max(x - band.to * self.field.length);
            Some(width + (1.0 - width) * (away / self.rules.ground.funnel).max(0.0))
        });
        let margin = (1.0 - widths.fold(1.0, f64::min)) * self.field.depth / 2.0;
        margin..=self.field.depth - margin
    }
}
