//! The board, its tiles and the soldiers who walk its roads.

mod painter;
mod tile;
mod walkers;

use bevy::prelude::*;

pub(crate) use self::{
    painter::BoardPicture,
    tile::{TileLook, draw_gloss},
    walkers::Walkers,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((painter::plugin, walkers::plugin));
}
