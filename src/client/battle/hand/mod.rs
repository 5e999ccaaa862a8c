//! The hand of cards, the bin that covers it, and the piece that is being dragged.

mod cards;
mod dragged;

use bevy::prelude::*;

pub(crate) use self::{
    cards::{Hand, HandPicture},
    dragged::carried_node,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cards::plugin, dragged::plugin));
}
