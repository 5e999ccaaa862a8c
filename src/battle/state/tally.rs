//! What our roads have made and done.

use bevy::prelude::*;
use serde::Serialize;

use crate::{record::RoadReport, rules::build::Build};

#[derive(Resource, Serialize)]
pub(in crate::battle) struct Tally(pub Vec<RoadReport>);

impl Tally {
    /// Adds the damage to the road that makes such a soldier, if there is one.
    pub fn credit(&mut self, build: Build, damage: f64) {
        self.0.iter_mut().filter(|road| road.build == build).for_each(|road| road.damage += damage);
    }

    pub fn of(&mut self, build: Build) -> &mut RoadReport {
        let at = self.0.iter().position(|road| road.build == build).unwrap_or_else(|| {
            self.0.push(RoadReport { build, made: 0, damage: 0.0 });
            self.0.len() - 1
        });
        &mut self.0[at]
    }
}
