//! What a region's rules of ground do at a place and a time.

use std::borrow::Cow;

use crate::tables::{
    grid::Gate,
    grounds::{GroundEffect, GroundRule, Stretch},
    map::Map,
    ticks::Ticks,
};

#[derive(Clone, Copy)]
pub(crate) struct GroundRules<'a> {
    pub rules: &'a [GroundRule],
    pub field_length: f64,
}

/// A stretch that burns for the last `lasts` of each `every`.
#[derive(Clone, Copy)]
pub(crate) struct Fire {
    pub at: Stretch,
    pub burn: f64,
    every: Ticks,
    lasts: Ticks,
}

impl Fire {
    /// The ticks until it breaks out, or 0 while it burns.
    pub fn due_in(self, tick: u32) -> u32 {
        self.every.0.saturating_sub(self.lasts.0).saturating_sub(tick % self.every.0)
    }
}

impl GroundRules<'_> {
    fn find<T>(self, wanted: impl Fn(GroundEffect) -> Option<T>) -> Option<T> {
        self.rules.iter().find_map(|rule| wanted(rule.effect))
    }

    /// The woods, and how far a bow reaches into them.
    pub fn woods(self) -> Option<(Stretch, f64)> {
        self.find(|effect| match effect {
            GroundEffect::Woods { at, sight } => Some((at, sight)),
            _ => None,
        })
    }

    /// The marsh, and the share of his pace that a soldier keeps in it.
    pub fn marsh(self) -> Option<(Stretch, f64)> {
        self.find(|effect| match effect {
            GroundEffect::Marsh { at, pace } => Some((at, pace)),
            _ => None,
        })
    }

    pub fn fire(self) -> Option<Fire> {
        self.find(|effect| match effect {
            GroundEffect::Fire { at, burn, every, lasts } => Some(Fire { at, burn, every, lasts }),
            _ => None,
        })
    }

    /// The ticks that a flood takes to rise by a row.
    pub fn flood(self) -> Option<u32> {
        self.find(|effect| match effect {
            GroundEffect::Flood { every } => Some(every.0),
            _ => None,
        })
    }

    pub fn pace_at(self, x: f64) -> f64 {
        self.marsh().filter(|(at, _)| at.holds(x, self.field_length)).map_or(1.0, |(_, pace)| pace)
    }

    /// The tick from which that gate is under water, if it ever is.
    pub fn floods_at(self, map: &Map, gate: Gate) -> Option<u32> {
        let (Gate::Left(row) | Gate::Right(row)) = gate else { return None };
        Some(self.flood()? * u32::from(map.grid.rows + 1 - row))
    }

    /// The map with its flooded gates walled.
    pub fn map_at(self, map: &Map, tick: u32) -> Cow<'_, Map> {
        let mut now = Cow::Borrowed(map);
        let is_flooded = |&gate: &Gate| self.floods_at(map, gate).is_some_and(|from| from <= tick);
        for gate in map.grid.gates().filter(is_flooded).filter(|gate| !map.walls.contains(gate)) {
            now.to_mut().walls.push(gate);
        }
        now
    }
}
