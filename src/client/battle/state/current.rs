//! The battle that the player is in, and how fast it runs.

use bevy::prelude::*;

use crate::{
    client::{frame::Moving, ink::BattleRunner, ui::Screen},
    profile::Settlement,
};

pub(crate) const SPEEDS: [u32; 3] = [1, 2, 4];

/// Marks the runner of the battle that the player is in.
#[derive(Component)]
pub(crate) struct PlayerBattle;

#[derive(Resource, Default)]
pub(crate) struct Playback {
    pub paused: bool,
    /// An index into `SPEEDS`. It carries over to the next battle, but not to a replay.
    pub speed_index: usize,
    /// An alarm holds the battle at the lowest speed until this tick.
    pub slowed_until: Option<u32>,
}

impl Playback {
    pub fn speed(&self) -> u32 {
        SPEEDS[if self.slowed_until.is_some() { 0 } else { self.speed_index }]
    }
}

/// On the runner of a battle that the career knows nothing of, and that changes nothing.
#[derive(Component, Clone, Copy)]
pub(crate) struct NoStakes {
    pub came_from: Screen,
}

/// The systems that fill this screen's panels.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BattlePanels;

/// The battle that the player is in. A system that takes it is skipped when there is none.
pub(crate) type CurrentBattle<'w, 's> = Single<'w, 's, &'static BattleRunner, With<PlayerBattle>>;

/// On the runner of a battle that is over, and has been paid for.
#[derive(Component)]
#[require(Moving)]
pub(crate) struct Settled {
    /// `None` for an unstaked battle.
    pub settlement: Option<Settlement>,
    /// Whether the result has been shown, with its seals and sounds.
    pub announced: bool,
}
