//! What the tutorial wants of the player now.

use bevy::prelude::*;

use crate::record::Action;

#[derive(Resource, Default)]
pub(crate) struct TutorialGuide {
    pub skipped: bool,
    /// In the last lesson the steps are only advice, and leaving them ends it.
    pub lenient: bool,
    /// The action that is wanted now, and what the guide says about it.
    pub step: Option<(Action, String)>,
}

impl TutorialGuide {
    pub fn forbids(&self, action: Action) -> bool {
        // Once the road is open, what is left of the points is the player's to spend.
        let insists = |wanted| !self.lenient && wanted != Action::Start;
        self.step.as_ref().is_some_and(|&(wanted, _)| {
            insists(wanted) && action != wanted && action != Action::GiveUp
        })
    }
}
