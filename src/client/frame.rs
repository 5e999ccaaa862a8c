//! The parts of a frame, and what keeps frames coming.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Frame::*;
    app.configure_sets(Update, (Input, React, Clear, Build, Work, Draw, Animate).chain());
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    Input,
    /// The game's state follows from the input.
    React,
    /// Pages that are out of date are taken down.
    Clear,
    /// Whole screens are built.
    Build,
    /// Jobs get their share of the frame.
    Work,
    /// Panels are filled.
    Draw,
    Animate,
}

/// While one exists, every frame is drawn.
#[derive(Component, Default)]
pub(crate) struct Moving;
