//! Simulated time, which stands still until 开战.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    hash::HashedState,
    schedule::{Phase, Tick},
};
use crate::record::Refusal;

pub(in crate::battle) fn plugin(app: &mut App) {
    app.insert_hashed(Clock::default()).add_systems(Tick, advance.in_set(Phase::Clock));
}

#[derive(Resource, Default, Serialize)]
pub(in crate::battle) struct Clock {
    pub started: bool,
    /// The tick being run, or between ticks the number that have passed.
    pub tick: u32,
}

fn advance(mut clock: ResMut<Clock>) {
    clock.tick += 1;
}

pub(in crate::battle) fn start_clock(world: &mut World) -> Result<(), Refusal> {
    let mut clock = world.resource_mut::<Clock>();
    if clock.started {
        return Err(Refusal::Started);
    }
    clock.started = true;
    Ok(())
}
