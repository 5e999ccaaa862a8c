//! A press counts only on a page that is up to date, and that the player has had time to see.

use std::time::Duration;

use bevy::prelude::*;

use super::keyboard::Keystrokes;
use crate::client::{
    frame::Frame,
    ui::navigation::{Menu, Screen},
};

/// A press this soon after a dialog has come up by itself was meant for what lay under it.
const TIME_TO_SEE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PressGate>()
        .add_systems(Update, (begin_frame, guard_new_dialog).before(Frame::Input))
        .add_systems(Last, end_frame);
}

#[derive(Resource, Default)]
pub(crate) struct PressGate {
    page: PressedPage,
    guarded_until: Option<Duration>,
}

/// A button's closure holds what was true when it was drawn, such as an art's place on the shelf.
#[derive(Default, PartialEq)]
enum PressedPage {
    #[default]
    Current,
    Pressed,
    Redrawing,
}

impl PressGate {
    pub fn is_guarding(&self) -> bool {
        self.guarded_until.is_some()
    }

    /// Whether a press counts now. If it does, no other will until the page has been drawn again.
    pub fn admit(world: &mut World) -> bool {
        let is_leaving = !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged)
            || !matches!(world.resource::<NextState<Menu>>(), NextState::Unchanged);
        let mut gate = world.resource_mut::<Self>();
        let admitted = !is_leaving && !gate.is_guarding() && gate.page == PressedPage::Current;
        if admitted {
            gate.page = PressedPage::Pressed;
        }
        admitted
    }
}

fn begin_frame(mut gate: ResMut<PressGate>) {
    if gate.page == PressedPage::Pressed {
        gate.page = PressedPage::Redrawing;
    }
}

fn end_frame(mut gate: ResMut<PressGate>) {
    if gate.page == PressedPage::Redrawing {
        gate.page = PressedPage::Current;
    }
}

/// Keys that keep coming are all dropped, since a player who is typing is not looking at the buttons.
fn guard_new_dialog(
    time: Res<Time<Real>>,
    menu: Res<State<Menu>>,
    mut keys: ResMut<Keystrokes>,
    mut gate: ResMut<PressGate>,
) {
    gate.guarded_until.take_if(|until| *until <= time.elapsed() || menu.is_changed());
    if menu.is_changed() && menu.opens_by_itself() || gate.is_guarding() && !keys.is_empty() {
        gate.guarded_until = Some(time.elapsed() + TIME_TO_SEE);
        keys.clear();
    }
}
