//! Which presses count: none that became a scroll, and none made while another finger was at work.

use bevy::{picking::pointer::PointerId, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActivePresses>().add_observer(
        |press: On<Pointer<Press>>, mut presses: ResMut<ActivePresses>| {
            presses.press(press.pointer_id)
        },
    );
}

#[derive(Resource, Default)]
pub(crate) struct ActivePresses {
    /// The one that holds a piece. A thumb that only rests on the screen holds nothing, and blocks nothing.
    pub working: Option<PointerId>,
    /// The last whose press is not to become a tap.
    cancelled: Option<PointerId>,
}

impl ActivePresses {
    fn press(&mut self, finger: PointerId) {
        self.cancelled.take_if(|cancelled| *cancelled == finger);
        if !self.may_drag(finger) {
            self.cancel_tap(finger);
        }
    }

    pub fn cancel_tap(&mut self, finger: PointerId) {
        self.cancelled = Some(finger);
    }

    pub fn may_drag(&self, finger: PointerId) -> bool {
        self.working.is_none_or(|working| working == finger)
    }

    pub fn may_tap(&self, finger: PointerId) -> bool {
        self.cancelled != Some(finger) && self.may_drag(finger)
    }
}
