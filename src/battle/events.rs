//! What happened in one tick, for the picture.

use bevy::prelude::*;

use super::combat::{BlowKind, Serial};
use crate::record::Side;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Events>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Hit { attacker: Serial, victim: Victim, kind: BlowKind, damage: f64 },
    Stunned(Serial),
    Fell(Serial),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Victim {
    Soldier(Serial),
    Castle(Side),
}

/// Not Bevy messages: nothing clears those when one schedule is looped.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Events(Vec<Event>);
