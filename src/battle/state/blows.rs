//! Blows, from when they are made until they land.

use bevy::prelude::*;
use serde::Serialize;

use super::soldier::Serial;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum BlowKind {
    Melee,
    Arrow,
    /// The next three are a trait's damage: added to a melee blow, added to an arrow, or any other.
    Cleave,
    Pierce,
    Wound,
    /// The remaining kinds belong to the field rules.
    Charge,
    Blast,
    Art,
    Counter,
}

impl BlowKind {
    /// A trait's own damage sets off no trait, so no table can loop.
    pub fn is_from_trait(self) -> bool {
        matches!(self, Self::Cleave | Self::Pierce | Self::Wound)
    }

    pub fn is_melee(self) -> bool {
        matches!(self, Self::Melee | Self::Cleave | Self::Charge | Self::Art | Self::Counter)
    }
}

#[derive(Clone, Copy)]
pub(in crate::battle) struct Blow {
    pub attacker: Entity,
    pub serial: Serial,
    /// The soldier struck, or `None` for the enemy castle.
    pub victim: Option<Entity>,
    pub kind: BlowKind,
    pub attack: f64,
}

/// This tick's blows, until they land.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::battle) struct Blows(Vec<Blow>);
