//! Gathers a finished battle's result from its plugins.

use bevy::prelude::*;

use super::{
    state::{Castles, Clock, Tally, Verdict},
    tower,
    warfare::siege,
};
use crate::record::Outcome;

pub(super) fn of(world: &World) -> Option<Outcome> {
    Some(Outcome {
        ending: world.resource::<Verdict>().0?,
        ticks: world.resource::<Clock>().tick,
        castles_left: world.resource::<Castles>().0.map(|castle| castle.share_left()),
        roads: world.resource::<Tally>().0.clone(),
        carry: tower::carry(world),
        remnants: siege::remnants(world),
    })
}
