//! What can be asked of the battle screen.

use bevy::prelude::*;

use super::current::NoStakes;
use crate::{
    battle::Recording,
    client::{ink::BattleRunner, ui::Screen},
    profile::Shortcut,
    record::Action,
};

/// Opens the battle screen.
#[derive(Event)]
pub(crate) struct OpenBattle {
    pub runner: Option<BattleRunner>,
    pub paused: bool,
    pub no_stakes: Option<NoStakes>,
}

impl OpenBattle {
    /// On a battle that the career has begun or resumed.
    pub fn new(battle: Recording, resumed: bool) -> Self {
        let paused = resumed && battle.is_running();
        Self { runner: Some(BattleRunner::new(battle)), paused, no_stakes: None }
    }

    pub fn no_stakes(runner: BattleRunner, came_from: Screen) -> Self {
        Self { runner: Some(runner), paused: false, no_stakes: Some(NoStakes { came_from }) }
    }
}

/// Winds the replay that is being watched to this tick.
#[derive(Event, Clone, Copy)]
pub(crate) struct Seek(pub u32);

/// Back was pressed in a battle with no menu open.
#[derive(Event)]
pub(crate) struct BackInBattle;

/// Leaves a battle that is over, or has no stakes, for the screen that it came from.
#[derive(Event, Clone)]
pub(crate) struct LeaveBattle;

/// The player wants this done in the battle.
#[derive(Event, Clone, Copy)]
pub(crate) struct DoAction(pub Action);

#[derive(Event, Clone, Copy)]
pub(crate) enum BattleCommand {
    /// 开战 before the start, which warns if there is no road; pause or resume after it.
    Go,
    NextSpeed,
    /// An action that a menu asked about.
    Confirm(Action),
    /// The same unstaked battle, from its beginning.
    Restart,
    /// A replay, by this many seconds.
    Skip(i32),
}

/// A shortcut that the shared screen has no use for, and a mode may have.
#[derive(Event, Clone, Copy)]
pub(crate) struct ModeShortcut(pub Shortcut);
