//! What a soldier is made of.

use bevy::prelude::*;
use serde::Serialize;

use super::point::Point;
use crate::{
    record::Side,
    rules::{build::Build, stats::SoldierStats},
};

/// A soldier's number, in order of entering the field. It breaks every tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Serial(pub u32);

#[derive(Component, Serialize)]
pub(in crate::battle) struct Soldier {
    pub serial: Serial,
    pub side: Side,
    pub build: Build,
    /// His current stats, with any modifiers.
    pub stats: SoldierStats,
}

#[derive(Component, Serialize)]
pub(in crate::battle) struct Position(pub Point);

/// The soldiers who have just come onto the field, each with the tick at which his wave left camp. Only a
/// mode that reads them has this resource.
#[derive(Resource, Default)]
pub(in crate::battle) struct Arrivals(pub Vec<(Entity, u32)>);

/// How many more soldiers each side can send. It is there only in a mode that counts them.
#[derive(Resource, Serialize)]
pub(in crate::battle) struct Reserves(pub [u32; 2]);

/// An enemy with stats of his own.
#[derive(Component, Serialize)]
pub(in crate::battle) struct Elite {
    /// The ticks for which a stun holds him.
    pub stun: u32,
}

/// Each side's living soldiers in order of serial number, which a query's order is not.
#[derive(Resource, Default)]
pub(in crate::battle) struct SoldierIndex(pub [Vec<Entity>; 2]);

impl SoldierIndex {
    pub fn of(&self, side: Side) -> &[Entity] {
        &self.0[side as usize]
    }

    pub fn all(&self) -> impl Iterator<Item = Entity> {
        self.0.iter().flatten().copied()
    }
}

pub(in crate::battle) fn wall(side: Side, field_length: f64) -> f64 {
    match side {
        Side::Ours => 0.0,
        Side::Theirs => field_length,
    }
}
