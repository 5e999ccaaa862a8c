//! Simulated time, which stands still until 开战.

use bevy::prelude::*;
use serde::Serialize;

use super::hash::HashedState;
use crate::record::Refusal;

pub(in crate::battle) fn plugin(app: &mut App) {
    app.insert_hashed(Clock::default());
}

#[derive(Resource, Default, Serialize)]
pub(in crate::battle) struct Clock {
    pub started: bool,
    /// The tick being run, or between ticks the number that have passed.
    pub tick: u32,
}

impl Clock {
    /// Moves on to the next tick. Before the start it stands still, and returns false.
    pub fn advance(&mut self) -> bool {
        self.tick += u32::from(self.started);
        self.started
    }
}

pub(in crate::battle) fn start_clock(world: &mut World) -> Result<(), Refusal> {
    let mut clock = world.resource_mut::<Clock>();
    if clock.started {
        return Err(Refusal::Started);
    }
    clock.started = true;
    Ok(())
}
