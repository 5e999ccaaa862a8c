//! The field: soldiers aim, strike, march and fall.

mod aim;
mod landing;
mod march;
mod point;
mod skills;
mod soldier;
mod stun;
mod weapons;

use bevy::prelude::*;

pub(super) use self::{
    aim::Aim,
    soldier::{
        Arrivals, Boosts, Elite, Life, Muster, Position, Recruiter, Reserves, Soldier, Tally,
    },
    stun::Stun,
    weapons::{Blow, Blows},
};
pub(crate) use self::{point::Point, soldier::Serial, weapons::BlowKind};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((soldier::plugin, weapons::plugin, skills::plugin, stun::plugin));
}

/// Aiming, marching and landing blows on level ground, for a mode that has no ways of its own.
pub(super) fn plain_plugin(app: &mut App) {
    app.add_plugins((aim::plugin, march::plugin, landing::plugin));
}
