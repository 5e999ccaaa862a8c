//! Turns pointers and keys into actions in the battle.

mod commands;
mod keyboard;
mod pointer;

use bevy::prelude::*;

pub(crate) use self::pointer::soldier_ring;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, pointer::plugin, keyboard::plugin));
}
