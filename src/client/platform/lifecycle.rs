//! Going into the background and coming back. The system may kill the game there without a word.

use bevy::{prelude::*, window::AppLifecycle};

use crate::client::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Suspended>()
        .init_resource::<StayAwake>()
        .add_systems(Update, follow.in_set(Frame::Input));
}

/// Only one frame runs after it is set, so all that follows from it must happen in that frame.
#[derive(Resource, Default, Deref)]
pub(crate) struct Suspended(bool);

/// Whether a phone must keep its screen on, since the player is watching and not touching.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct StayAwake(pub bool);

fn follow(mut changes: MessageReader<AppLifecycle>, mut suspended: ResMut<Suspended>) {
    if let Some(change) = changes.read().last() {
        suspended.0 = *change == AppLifecycle::Suspended;
    }
}
