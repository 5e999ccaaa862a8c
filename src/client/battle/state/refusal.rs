//! Why the last action was refused, for as long as that is shown.

use bevy::prelude::*;

const SHOWN_SECONDS: f32 = 2.5;

/// Why the last action was refused, and when that stops being shown.
#[derive(Resource, Default)]
pub(crate) struct ShownRefusal(Option<(String, f32)>);

impl ShownRefusal {
    pub fn raise(&mut self, reason: Option<String>, time: &Time) {
        self.0 = reason.map(|reason| (reason, time.elapsed_secs() + SHOWN_SECONDS));
    }

    pub fn reason(&self, time: &Time) -> Option<String> {
        self.0.clone().filter(|&(_, until)| time.elapsed_secs() < until).map(|(reason, _)| reason)
    }
}
