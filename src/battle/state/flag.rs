//! The ranked game's flag (令旗). Only a battle that has one has this resource.

use bevy::prelude::*;
use serde::Serialize;

use crate::rules::build::Build;

#[derive(Resource, Default, Serialize)]
pub(in crate::battle) struct Flag {
    /// The line at which our soldiers stop, in field units from our wall.
    pub at: Option<u16>,
    /// The soldiers who wait in the castle, each with the tick at which he left camp.
    pub waiting: Vec<(Build, u32)>,
}

impl Flag {
    /// A flag on our own wall keeps new soldiers inside.
    pub fn bars_the_gate(&self) -> bool {
        self.at == Some(0)
    }

    /// How far a soldier of ours who stands at `x` may go. One who is past the line fights on.
    pub fn limit(&self, x: f64) -> f64 {
        self.at.map(f64::from).filter(|&line| x <= line).unwrap_or(f64::MAX)
    }
}
