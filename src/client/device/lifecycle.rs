//! Going into the background and coming back. The system may kill the game there without a word.

use bevy::{prelude::*, window::AppLifecycle};

use crate::client::{Frame, account::Account, runner::BattleRunner, screen::Revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Suspended>()
        .init_resource::<StayAwake>()
        .add_systems(Update, (follow.in_set(Frame::Input), stay_awake.in_set(Frame::Animate)));
}

/// Only one frame runs after it is set, so all that follows from it must happen in that frame.
#[derive(Resource, Default, Deref)]
pub(in crate::client) struct Suspended(bool);

/// Whether a phone must keep its screen on, since the player is watching and not touching.
#[derive(Resource, Default, Deref, PartialEq)]
pub(in crate::client) struct StayAwake(bool);

fn stay_awake(runners: Query<&BattleRunner>, mut awake: ResMut<StayAwake>) {
    awake.set_if_neq(StayAwake(runners.iter().any(BattleRunner::is_moving)));
}

fn follow(
    mut changes: MessageReader<AppLifecycle>,
    mut suspended: ResMut<Suspended>,
    mut revision: ResMut<Revision>,
    account: Option<ResMut<Account>>,
) {
    let Some(change) = changes.read().last() else { return };
    suspended.0 = *change == AppLifecycle::Suspended;
    match account {
        Some(mut account) if suspended.0 => account.retry_writes(),
        // The player may have put a save in the folder meanwhile.
        _ => revision.set_changed(),
    }
}
