//! Gathers a finished battle's result from its plugins.

use bevy::prelude::*;

use super::{
    state::{Castles, Chronicler, Clock, Tally, Verdict},
    tower,
    warfare::siege,
};
use crate::record::{Chronicle, Outcome};

pub(super) fn of(world: &World) -> Option<Outcome> {
    Some(Outcome {
        ending: world.resource::<Verdict>().0?,
        ticks: world.resource::<Clock>().tick,
        castles_left: world.resource::<Castles>().0.map(|castle| castle.share_left()),
        roads: world.resource::<Tally>().0.clone(),
        chronicle: Chronicle::clone(world.resource::<Chronicler>()),
        carry: tower::carry(world),
        remnants: siege::remnants(world),
    })
}
