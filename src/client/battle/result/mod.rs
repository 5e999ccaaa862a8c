//! The end of a battle: paying for it, and the dialog that says how it went.

mod advice;
mod dialog;
mod rewards;
mod settling;
mod share;

use bevy::prelude::*;

pub(crate) use self::rewards::{draw_gains, draw_insight, draw_no_stakes, home_button};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((settling::plugin, dialog::plugin, share::plugin));
}
