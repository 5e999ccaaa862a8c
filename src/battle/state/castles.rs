//! The two castles' health, and the verdict.

use bevy::prelude::*;
use serde::Serialize;

use crate::{record::Ending, rules::damage::Health};

/// Each castle's health: ours, then theirs.
#[derive(Resource, Serialize)]
pub(in crate::battle) struct Castles(pub [Health; 2]);

#[derive(Resource, Deref, Serialize)]
pub(in crate::battle) struct Verdict(pub Option<Ending>);
