//! Watching a replay.

mod seeking;
mod timeline;

use bevy::prelude::*;

pub(crate) use self::timeline::spawn_timeline;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((seeking::plugin, timeline::plugin));
}
