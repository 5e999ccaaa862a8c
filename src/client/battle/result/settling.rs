//! When the battle is over: settle it, keep its replay, let the last blow be seen, then show the result.

use bevy::prelude::*;

use crate::{
    career::LAST_REPLAY,
    client::{
        account::Account,
        battle::state::{NoStakes, PlayerBattle, Settled},
        frame::{Frame, Moving},
        ink::{BattleRunner, FieldPicture},
        platform::{self, DataFolder, Platform},
        ui::{Menu, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (settle, show_result.run_if(in_state(Menu::None))).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Battle)).in_set(Frame::React));
}

fn settle(
    mut commands: Commands,
    (platform, folder): (Res<Platform>, Res<DataFolder>),
    mut account: ResMut<Account>,
    played: Single<
        (Entity, &mut BattleRunner, Has<NoStakes>),
        (With<PlayerBattle>, Without<Settled>),
    >,
) {
    let (entity, mut runner, no_stakes) = played.into_inner();
    if !runner.battle.is_over() {
        return;
    }

    if no_stakes {
        commands.entity(entity).insert(Settled { settlement: None, announced: false });
        return;
    }
    // A floor's reward day is the day that it is cleared.
    let now = platform::now();
    account.observe(&now);
    let Some(settlement) = account.settle(&mut runner.battle) else { return };
    account.archive(&runner.battle, settlement.kind, &now);
    commands.entity(entity).insert(Settled { settlement: Some(settlement), announced: false });
    // A throwaway career has no files, but its battle can be replayed too.
    if platform.is_throwaway {
        folder.write(LAST_REPLAY, runner.battle.to_replay());
    }
}

/// The result waits until it is saved, or known not to be. It also comes back when a menu that was
/// opened from it closes.
fn show_result(
    mut commands: Commands,
    account: Res<Account>,
    next: Res<NextState<Screen>>,
    settled: Single<(Entity, &Settled, &BattleRunner, &FieldPicture)>,
) {
    let (entity, settled, runner, field) = *settled;
    let is_due = field.has_ended(runner.battle.view());
    if is_due
        && (settled.announced || !account.is_writing())
        && matches!(*next, NextState::Unchanged)
    {
        commands.set_state(Menu::Result);
        commands.entity(entity).remove::<Moving>();
    }
}
