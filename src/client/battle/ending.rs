//! When the battle is over: settle it, keep its replay, let the last blow be seen, then show the result.

use std::{fs, io, path::Path};

use bevy::prelude::*;

use super::{Played, Unstaked};
use crate::{
    battle::Recording,
    career::LAST_REPLAY,
    client::{
        Frame,
        account::Account,
        device,
        options::Options,
        redraw::Moving,
        runner::BattleRunner,
        screen::{Menu, Screen},
    },
    profile::Settlement,
};

const LINGER_SECONDS: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (settle, show_result.run_if(in_state(Menu::None))).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Battle)).in_set(Frame::React));
}

#[derive(Component)]
#[require(Moving)]
pub(super) struct Settled {
    /// `None` for an unstaked battle.
    pub settlement: Option<Settlement>,
    /// Whether the result has been shown, with its seals and sounds.
    pub announced: bool,
    linger: Timer,
}

fn settle(
    mut commands: Commands,
    options: Res<Options>,
    mut account: ResMut<Account>,
    played: Single<(Entity, &mut BattleRunner, Has<Unstaked>), (With<Played>, Without<Settled>)>,
) {
    let (entity, mut runner, unstaked) = played.into_inner();
    if !runner.battle.is_over() {
        return;
    }
    let linger = Timer::from_seconds(LINGER_SECONDS, TimerMode::Once);
    if unstaked {
        commands.entity(entity).insert(Settled { settlement: None, announced: false, linger });
        return;
    }
    // A floor's reward day is the day that it is cleared.
    let now = device::now();
    account.observe(&now);
    let Some(settlement) = account.settle(&mut runner.battle) else { return };
    commands.entity(entity).insert(Settled {
        settlement: Some(settlement),
        announced: false,
        linger,
    });
    account.archive(&runner.battle, settlement.bout, &now);
    // A throwaway career has no files, but its battle can be replayed too.
    if let Some(dir) = options.data_dir().filter(|_| options.is_throwaway()) {
        write_last(&dir, &runner.battle)
            .unwrap_or_else(|error| warn!("cannot keep the replay: {error}"));
    }
}

fn write_last(data_dir: &Path, battle: &Recording) -> io::Result<()> {
    let path = data_dir.join(LAST_REPLAY);
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    battle.to_replay().save(&path)
}

/// Also brings the result back when a menu that was opened from it closes.
fn show_result(
    mut commands: Commands,
    time: Res<Time>,
    next: Res<NextState<Screen>>,
    settled: Single<(Entity, &mut Settled)>,
) {
    let (entity, mut settled) = settled.into_inner();
    if settled.linger.tick(time.delta()).is_finished() && matches!(*next, NextState::Unchanged) {
        commands.set_state(Menu::Result);
        commands.entity(entity).remove::<Moving>();
    }
}
