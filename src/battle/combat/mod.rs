//! The field: soldiers aim, strike, march and fall.

mod aim;
mod burial;
mod landing;
mod march;
mod recruiter;
mod stun;
mod weapons;

use bevy::prelude::*;

pub(super) use self::{
    aim::Aim,
    recruiter::Recruiter,
    stun::{Stun, StunAttempts},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((recruiter::plugin, weapons::plugin, stun::plugin, burial::plugin));
}

/// Aiming, marching and landing blows on level ground, for a mode that has no ways of its own.
pub(super) fn plain_plugin(app: &mut App) {
    app.add_plugins((aim::plugin, march::plugin, landing::plugin));
}
