//! What the tutorial suggests now. It forbids nothing.

use bevy::prelude::*;

use crate::record::Action;

#[derive(Resource, Default)]
pub(crate) struct TutorialGuide {
    pub skipped: bool,
    /// The actions of which it suggests one, and what it says about them.
    pub step: Option<(Vec<Action>, String)>,
}
