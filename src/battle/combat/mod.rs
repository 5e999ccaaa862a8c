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

#[cfg(test)]
pub(super) use self::aim::Aim;
pub(crate) use self::{point::Point, soldier::Serial, weapons::BlowKind};
pub(super) use self::{
    soldier::{Boosts, Elite, Life, Muster, Position, Recruiter, Soldier, Tally},
    stun::Stun,
    weapons::Blows,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        soldier::plugin,
        aim::plugin,
        weapons::plugin,
        skills::plugin,
        march::plugin,
        landing::plugin,
        stun::plugin,
    ));
}
