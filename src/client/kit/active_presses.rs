//! Which presses count: none that became a scroll, and none made while another finger was at work.

use bevy::{picking::pointer::PointerId, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActivePresses>().add_observer(
        |press: On<Pointer<Press>>, mut fingers: ResMut<ActivePresses>| {
            fingers.press(press.pointer_id)
        },
    );
}

#[derive(Resource, Default)]
pub(in crate::client) struct ActivePresses {
    /// The one that holds a piece. A thumb that only rests on the screen holds nothing, and blocks nothing.
    pub working: Option<PointerId>,
    /// The last whose press is not to become a tap.
    spoilt: Option<PointerId>,
}

impl ActivePresses {
    fn press(&mut self, finger: PointerId) {
        self.spoilt.take_if(|spoilt| *spoilt == finger);
        if !self.may_drag(finger) {
            self.spoil(finger);
        }
    }

    pub fn spoil(&mut self, finger: PointerId) {
        self.spoilt = Some(finger);
    }

    pub fn may_drag(&self, finger: PointerId) -> bool {
        self.working.is_none_or(|working| working == finger)
    }

    pub fn may_tap(&self, finger: PointerId) -> bool {
        self.spoilt != Some(finger) && self.may_drag(finger)
    }
}
