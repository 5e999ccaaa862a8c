//! The two armies, their random stream, and the order in which this mode's systems run.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    record::{Host, Side},
    rules::random::Stream,
    tables::expedition::SiegeRules,
};

/// Where this mode's systems stand among those of the field rules.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum SiegeStep {
    Waves,
    Detach,
    Form,
    IdleConfused,
    Skills,
    Stratagems,
    Confuse,
    Morale,
}

#[derive(Resource)]
pub(super) struct Armies {
    pub rules: Arc<SiegeRules>,
    pub hosts: [Host; 2],
}

impl Armies {
    pub fn host(&self, side: Side) -> &Host {
        &self.hosts[side as usize]
    }
}

#[derive(Resource, Serialize)]
pub(super) struct SiegeRandom(pub Stream);

impl SiegeRandom {
    pub fn rolls(&mut self, chance: f64) -> bool {
        self.0.fraction() < chance
    }
}
