//! The field: soldiers aim, strike, march and fall.

mod aim;
mod arrows;
mod deaths;
mod ground;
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
    app.add_plugins((recruiter::plugin, weapons::plugin, stun::plugin, deaths::plugin));
}

/// Adds aiming, marching and landing blows, for a mode that does not bring its own.
pub(super) fn plain_plugin(app: &mut App) {
    app.add_plugins((aim::plugin, arrows::plugin, ground::plugin, march::plugin, landing::plugin));
}
